//! What the words of each skill ticket say that a player's moves win.

use super::card::{Card, Spot};
use super::Reader;
use silverlining::rules::face::Figure;

#[rustfmt::skip]
pub const READERS: &[Reader] = &[
    Reader {
        id: "compass-lines",
        words: [
            "Scratch 3 digits, then pick any line. Win the prize for its sum. | Digits 1 to 9, once each | \
             Sum · prize | Scratch three, | then tap an arrow",
            "刮开三个数字，再任选一条线，按线上三数之和得奖。 | 数字 1 至 9 各一个 | 总和 · 奖金 | 刮开三格， | \
             再点一个箭头",
        ],
        prize: |card| chosen_line(card, 1),
    },
    Reader {
        id: "constellation",
        words: [
            "Scratch 3 stars, pick any line, win its sum's prize. Rows pay double. | ×2 | Digits 1 to 7 | once each",
            "刮开三颗星，再任选一条线，按线上三数之和得奖；横排奖金加倍。 | ×2 | 数字 1 至 7 | 各有一个",
        ],
        prize: |card| chosen_line(card, 2),
    },
    Reader {
        id: "mushroom-hunt",
        words: [
            "Each find adds to the pot. Bank it before a toadstool wipes it. | \
             (toadstool) 2 traps hide among these finds:",
            "刮出的金额计入奖池，随时收手；刮到毒蘑菇则全部落空。 | (toadstool) 藏着 2 个毒蘑菇，以及：",
        ],
        prize: |card| pot(card, "hidden", "toadstool", 2),
    },
    Reader {
        id: "chocolate-box",
        words: [
            "Bank your finds before a chilli wipes them. Each ×2 doubles the lot. | (chilli) 3 chillies hidden | \
             (icecream) cools the next chilli",
            "见好就收，辣椒会清空奖池。每个 ×2 都使整个奖池加倍，不分先后。 | (chilli) 藏着 3 个辣椒 | \
             (icecream) 抵消下一个辣椒",
        ],
        prize: chocolate_box,
    },
    Reader {
        id: "sunken-safe",
        words: [
            "Each find adds to the pot. Bank it before one of 6 skulls wipes it. | \
             (skull) Clues count the skulls in each line | One is inside",
            "刮出的金额计入奖池，随时收手；6 个骷髅，刮到一个就全部落空。 | (skull) 数字是该行或该列的骷髅数 | \
             内藏其一",
        ],
        prize: sunken_safe,
    },
    Reader {
        id: "diamond-vault",
        words: [
            "Open all but the 7 bombs to win it all. Clues add up bomb positions. | 1 | 2 | 3 | 4 | 5 | \
             One is inside:",
            "刮开 7 枚炸弹以外的每一格，才赢得全部金额。线索是该行或该列炸弹的编号之和。 | 1 | 2 | 3 | 4 | 5 | \
             内藏其一：",
        ],
        prize: diamond_vault,
    },
    Reader {
        id: "garden-peek",
        words: [
            "Name the picture in one guess. Scratch less to win more. | Foil removed | Up to 4% | Up to 10% | \
             Up to 20% | More",
            "只猜一次图案的名字：刮得越少，奖金越高。 | 刮开的面积 | 4% 以内 | 10% 以内 | 20% 以内 | 更多",
        ],
        prize: |card| named_picture(card, &[4., 10., 20.], &[1]),
    },
    Reader {
        id: "gift-wrap",
        words: [
            "Name the gift in two guesses at most. Scratch less to win more. | \
             Foil removed · a second guess pays half | To 3% | To 8% | To 15% | To 30% | More",
            "认出礼物，最多猜两次：刮得越少，奖金越高。 | 按刮开面积得奖 · 第二次猜中奖金减半 | 3% 以内 | 8% 以内 | \
             15% 以内 | 30% 以内 | 更多",
        ],
        prize: |card| named_picture(card, &[3., 8., 15., 30.], &[1, 2]),
    },
];

fn chosen_line(card: &Card, rows_pay: u64) -> u64 {
    let digits = card.all("digits");
    assert_eq!(card.scratched().len(), 3);
    assert!((1..=digits.len() as u64).all(|digit| digits.iter().any(|spot| spot.value() == digit)));
    let arrow = card.tapped()[0].0;
    let way = arrow.arrow().unwrap().0;
    let is_pointed_at = |spot: &&Spot| (spot.rect.centre() - arrow.rect.centre()).angle_between(way).abs() < 0.1;
    let sum: u64 = digits.iter().filter(is_pointed_at).map(Spot::value).sum();
    let prize = card.all("pays").iter().find(|row| row.value() == sum).unwrap().under.unwrap();
    prize * if way.y == 0. { rows_pay } else { 1 }
}

fn finds(card: &Card) -> u64 {
    card.scratched().iter().filter_map(|spot| spot.under).sum()
}

fn count(spots: &[Spot], symbol: &str) -> usize {
    spots.iter().filter(|spot| spot.is(symbol)).count()
}

fn pot(card: &Card, group: &str, trap: &str, traps: usize) -> u64 {
    assert_eq!(count(&card.all(group), trap), traps);
    finds(card) * u64::from(count(&card.scratched(), trap) == 0)
}

fn chocolate_box(card: &Card) -> u64 {
    assert_eq!(count(&card.all("hidden"), "chilli"), 3);
    let (mut is_cooled, mut times) = (false, 1);
    for spot in card.scratched() {
        match spot.figure {
            Figure::Times(2) => times *= 2,
            _ if spot.is("icecream") => is_cooled = true,
            _ if spot.is("chilli") && is_cooled => is_cooled = false,
            _ if spot.is("chilli") => return 0,
            _ => {}
        }
    }
    finds(card) * times
}

/// Holds a safe to its clues, in which a trap at a position counts `weight` of it, and to "one is inside".
fn check_safe(card: &Card, trap: &str, weight: fn(u64) -> u64) {
    let rows = card.rows("locks");
    let columns = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect::<Vec<_>>());
    let clues = card.all("row-clues").into_iter().chain(card.all("column-clues"));
    for (line, clue) in rows.iter().cloned().chain(columns).zip(clues) {
        let traps = (1..).zip(line).filter(|(_, spot)| spot.is(trap));
        assert_eq!(traps.map(|(position, _)| weight(position)).sum::<u64>(), clue.value());
    }
    let is_listed =
        |spot: &&Spot| card.all("treasures").iter().any(|it| (it.figure, it.under) == (spot.figure, spot.under));
    assert_eq!(card.all("locks").iter().filter(is_listed).count(), 1);
}

fn sunken_safe(card: &Card) -> u64 {
    check_safe(card, "skull", |_| 1);
    pot(card, "locks", "skull", 6)
}

fn diamond_vault(card: &Card) -> u64 {
    check_safe(card, "bomb", |position| position);
    pot(card, "locks", "bomb", 7) * u64::from(card.scratched().len() == card.all("locks").len() - 7)
}

/// `limits` are the ladder's labels, and `divisors` what each guess in turn divides the prize by.
fn named_picture(card: &Card, limits: &[f32], divisors: &[u64]) -> u64 {
    let Figure::Picture { symbol, .. } = card.one("window").figure else { panic!("no picture") };
    let guesses = card.tapped();
    let Some(((_, removed), divisor)) = guesses.iter().zip(divisors).find(|((name, _), _)| name.is(symbol)) else {
        assert_eq!(guesses.len(), divisors.len());
        return 0;
    };
    card.all("ladder")[limits.iter().filter(|&limit| removed > limit).count()].value() / divisor
}
