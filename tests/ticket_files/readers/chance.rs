//! What the words of each chance ticket say that it wins.

use super::card::{lines, Card, Spot};
use super::Reader;
use silverlining::rules::face::Figure;
use std::collections::BTreeSet;

#[rustfmt::skip]
pub const READERS: &[Reader] = &[
    Reader {
        id: "lucky-clover",
        words: [
            "Match 3 amounts to win that amount.",
            "刮出三个相同金额，即赢得该金额。",
        ],
        prize: matched_amounts,
    },
    Reader {
        id: "cherry-on-top",
        words: [
            "Match 3 amounts to win that amount times the number on top. | (cherry) TIMES",
            "刮出三个相同金额，即赢得该金额乘以顶上的倍数。 | (cherry) 倍数",
        ],
        prize: |card| matched_amounts(card) * card.one("multiplier").value(),
    },
    Reader {
        id: "orchard-numbers",
        words: [
            "Each of your numbers that matches a winning one wins its prize. | WINNING NUMBERS | YOUR NUMBERS",
            "你的号码与中奖号码相同，即赢得其下方奖金。 | 中奖号码 | 你的号码",
        ],
        prize: matched_numbers,
    },
    Reader {
        id: "neon-sevens",
        words: [
            "Each number you match wins its prize. WIN ALL wins all 15 prizes. | (seven) WINNING NUMBERS | \
             YOUR NUMBERS · ×2 or ×7 wins 2 or 7 times its own prize",
            "每个对中的号码赢得其下方奖金；刮出全中，赢得全部 15 个奖金。 | (seven) 中奖号码 | \
             你的号码 · ×2、×7 即中本格奖金的 2 倍、7 倍",
        ],
        prize: neon_sevens,
    },
    Reader {
        id: "busy-bees",
        words: [
            "Each row, column or diagonal of 3 matching symbols wins the prize. | PRIZE",
            "每行、每列或对角线上三个图案相同，即赢得一次框中奖金。 | 奖金",
        ],
        prize: lines_of_three,
    },
    Reader {
        id: "candy-lines",
        words: [
            "Each unbroken line of 3 like sweets wins the prize. Diagonals count. | PRIZE | BONUS | (heart) ADDS | \
             ITS AMOUNT",
            "沿行、列或对角方向，每有三颗相同糖果相连，即赢得一次框中奖金。 | 奖金 | 加奖 | (heart) 另得 | 下方金额",
        ],
        prize: |card| lines_of_three(card) + bonus(card, "heart"),
    },
    Reader {
        id: "captains-table",
        words: [
            "Each card higher than the dealer's wins its prize. Aces are high. | (wheel) DEALER WINS TIES | \
             YOUR CARDS",
            "每张大过庄家的牌都赢得其下方奖金。A 最大，不比花色。 | (wheel) 庄家 · 平局庄家赢 | 你的牌",
        ],
        prize: higher_cards,
    },
    Reader {
        id: "royal-night",
        words: [
            "Each row that beats the dealer wins. J, Q, K = 10; A = 11; 2nd A = 1. | YOUR TOTAL | \
             DEALER WINS TIES | PRIZE",
            "每行点数大过庄家即赢得该行奖金。J、Q、K 算 10，A 算 11，第二张 A 算 1。 | 你的点数 | \
             庄家 · 平局庄家赢 | 奖金",
        ],
        prize: higher_totals,
    },
    Reader {
        id: "sunflower-sums",
        words: [
            "Each row that adds up to exactly the target wins its prize. | TARGET | PRIZE",
            "每行数字之和正好等于目标数，即赢得该行奖金。 | 目标 | 奖金",
        ],
        prize: |card| sums(card, 3),
    },
    Reader {
        id: "tea-time",
        words: [
            "Each pair that adds up to exactly the target wins the prize by it. | TARGET | (teapot) ADDS ITS AMOUNT",
            "每对数字之和正好等于目标数，即赢得旁边的奖金。 | 目标 | (teapot) 另得下方金额",
        ],
        prize: |card| sums(card, 2) + bonus(card, "teapot"),
    },
    Reader {
        id: "message-bottle",
        words: [
            "Your letters light the grid. Count the whole words for your prize. | WORDS · PRIZE",
            "你的字母点亮所有相同的方格，按拼出的单词总数赢得一项奖金。 | 单词数与奖金",
        ],
        prize: whole_words,
    },
    Reader {
        id: "sweet-talk",
        words: [
            "Count the whole words your letters light. TIMES multiplies the prize. | WORDS · PRIZE | TIMES",
            "你的字母点亮所有相同的方格，按单词总数赢得一项奖金，再乘以倍数。 | 单词数与奖金 | 倍数",
        ],
        prize: |card| whole_words(card) * card.one("multiplier").value(),
    },
    Reader {
        id: "harbour-bingo",
        words: [
            "Calls and anchors mark the cards. Each pays its best pattern only. | ANY LINE OF 5 | 4 CORNERS | \
             ANY TWO LINES | X SHAPE",
            "开出的号码和船锚都算标中。每张卡只赢得其最高一项图形的奖金。 | 任一行、列、对角线 | 四个角 | \
             任两条线 | X 形",
        ],
        prize: |card| bingo(card, 5, &[any_line, corners, two_lines, x_shape]),
    },
    Reader {
        id: "moon-bingo",
        words: [
            "Calls mark the cards. Each pays its best pattern, times the moon. | (moon) TIMES | ANY LINE | \
             CORNERS | X SHAPE",
            "开出的号码标在卡上。每张卡只计最高一项图形，奖金再乘以倍数。 | (moon) 倍数 | 任一条线 | 四个角 | X 形",
        ],
        prize: |card| bingo(card, 4, &[any_line, corners, x_shape]) * card.one("multiplier").value(),
    },
    Reader {
        id: "treasure-isle",
        words: [
            "Jump from START as far as arrows say. Land on a chest for its prize. | (boat) START | (chest) = PRIZE",
            "从起点沿箭头前进，数字是步数。正好落在宝箱上，即赢得其奖金。 | (boat) 起点 | (chest) = 奖金",
        ],
        prize: |card| landings(card).iter().filter(|spot| spot.is("chest")).filter_map(|spot| spot.under).sum(),
    },
    Reader {
        id: "star-voyage",
        words: [
            "Jump from START as far as arrows say. Win every amount you land on. | (rocket) START | (planet) = PRIZE",
            "从起点沿箭头前进，数字是步数。落脚处的奖金全部归你。 | (rocket) 起点 | (planet) = 奖金",
        ],
        prize: |card| landings(card).iter().filter_map(|spot| spot.under).sum(),
    },
];

fn bonus(card: &Card, symbol: &str) -> u64 {
    let spot = card.one("bonus");
    spot.under.filter(|_| spot.is(symbol)).unwrap_or(0)
}

fn matched_amounts(card: &Card) -> u64 {
    let amounts: Vec<u64> = card.all("amounts").iter().map(Spot::value).collect();
    let is_matched = |amount: &&u64| amounts.iter().filter(|other| other == amount).count() >= 3;
    amounts.iter().filter(is_matched).collect::<BTreeSet<_>>().into_iter().sum()
}

fn is_among(spot: &Spot, others: &[Spot]) -> bool {
    others.iter().any(|other| other.figure == spot.figure)
}

fn matched_numbers(card: &Card) -> u64 {
    card.all("yours").iter().filter(|spot| is_among(spot, &card.all("winning"))).filter_map(|spot| spot.under).sum()
}

fn neon_sevens(card: &Card) -> u64 {
    let yours = card.all("yours");
    assert_eq!(yours.len(), 15);
    let wins_all = yours.iter().any(|spot| *spot.figure == Figure::WinAll);
    let times = |spot: &Spot| match spot.figure {
        Figure::Times(2) => 2,
        Figure::Times(7) => 7,
        _ => u64::from(wins_all || is_among(spot, &card.all("winning"))),
    };
    yours.iter().map(|spot| times(spot) * spot.under.unwrap()).sum()
}

fn lines_of_three(card: &Card) -> u64 {
    let is_alike = |line: &&Vec<Spot>| line.iter().all(|spot| spot.figure == line[0].figure);
    lines(&card.rows("symbols"), 3).iter().filter(is_alike).count() as u64 * card.one("prize").value()
}

/// An ace's rank is the highest.
fn higher_cards(card: &Card) -> u64 {
    let columns = card.all("hands").into_iter().zip(card.all("prizes"));
    columns.filter(|(yours, _)| yours.value() > card.one("dealer").value()).map(|(_, prize)| prize.value()).sum()
}

fn higher_totals(card: &Card) -> u64 {
    let total = |hand: &[Spot]| -> u64 {
        let points = |place: usize| match hand[place].value() {
            11..=13 => 10,
            14 if hand[..place].iter().any(|earlier| earlier.value() == 14) => 1,
            14 => 11,
            pips => pips,
        };
        (0..hand.len()).map(points).sum()
    };
    let rows = card.rows("hands").into_iter().zip(card.rows("dealer")).zip(card.all("prizes"));
    rows.filter(|((yours, dealer), _)| total(yours) > total(dealer)).map(|(_, prize)| prize.value()).sum()
}

/// Each prize stands to the right of its `count` numbers.
fn sums(card: &Card, count: usize) -> u64 {
    let (numbers, target) = (card.all("numbers"), card.one("target").value());
    let sets = numbers.chunks(count).zip(card.all("prizes"));
    sets.filter(|(set, _)| set.iter().map(Spot::value).sum::<u64>() == target).map(|(_, prize)| prize.value()).sum()
}

fn whole_words(card: &Card) -> u64 {
    let (across, letters) = (card.rows("grid"), card.all("letters"));
    let down: Vec<Vec<Spot>> = (0..across[0].len()).map(|at| across.iter().map(|row| row[at]).collect()).collect();
    let words = across.iter().chain(&down).flat_map(|line| line.split(|spot| *spot.figure == Figure::Blank));
    let count = words.filter(|word| word.len() > 1 && word.iter().all(|spot| is_among(spot, &letters))).count() as u64;
    // No dealt ticket runs off the end of its table, but a face left to chance may.
    let rows = card.all("pays").into_iter().filter(|row| row.under.is_some() && row.value() <= count);
    rows.max_by_key(Spot::value).and_then(|row| row.under).unwrap_or(0)
}

/// Which squares of a card are marked, row by row.
type Marks = [Vec<bool>];

fn diagonals(marks: &Marks) -> [bool; 2] {
    let side = marks.len();
    [(0..side).all(|n| marks[n][n]), (0..side).all(|n| marks[n][side - 1 - n])]
}

fn full_lines(marks: &Marks) -> usize {
    let rows = marks.iter().map(|row| !row.contains(&false));
    let columns = (0..marks.len()).map(|column| marks.iter().all(|row| row[column]));
    rows.chain(columns).chain(diagonals(marks)).filter(|&full| full).count()
}

fn any_line(marks: &Marks) -> bool {
    full_lines(marks) >= 1
}

fn two_lines(marks: &Marks) -> bool {
    full_lines(marks) >= 2
}

fn corners(marks: &Marks) -> bool {
    let last = marks.len() - 1;
    marks[0][0] && marks[0][last] && marks[last][0] && marks[last][last]
}

fn x_shape(marks: &Marks) -> bool {
    diagonals(marks) == [true; 2]
}

/// The cards stand side by side, each over its column of prizes. `patterns` are the labels of that table's rows.
fn bingo(card: &Card, side: usize, patterns: &[fn(&Marks) -> bool]) -> u64 {
    let (calls, squares, pays) = (card.all("calls"), card.rows("cards"), card.rows("pays"));
    let is_marked = |square: &Spot| square.is("anchor") || is_among(square, &calls);
    let best = |number: usize| {
        let marks: Vec<Vec<bool>> =
            squares.iter().map(|row| row[number * side..][..side].iter().map(is_marked).collect()).collect();
        patterns.iter().zip(&pays).filter(|(is_made, _)| is_made(&marks)).map(|(_, row)| row[number].value()).max()
    };
    (0..pays[0].len()).filter_map(best).sum()
}

fn landings<'a>(card: &Card<'a>) -> Vec<Spot<'a>> {
    let (grid, map) = (card.rows("map"), card.all("map"));
    let pitch = grid[1][1].rect.centre() - grid[0][0].rect.centre();
    let mut landed = vec![card.one("start")];
    while let Some((way, steps)) = landed[landed.len() - 1].arrow() {
        let to = landed[landed.len() - 1].rect.centre() + way * pitch * steps;
        landed.push(*map.iter().find(|spot| spot.rect.contains(to)).expect("an arrow that stays on the map"));
        assert!(landed.len() < map.len(), "the trail goes round in a circle");
    }
    landed
}
