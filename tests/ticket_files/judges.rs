//! Faces written out by hand, with what a player would say that they win.

use crate::with_prizes;
use rand::SeedableRng;
use silverlining::rules::face::{Figure, Print};
use silverlining::rules::mechanics::Reading;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;

/// `7` is a number, `$7` an amount, `#7` a card, `x7` a multiplier, `>2,1` an arrow, `A` a letter, `.` a blank and
/// `bee` a symbol. `/50` after one puts an amount under it.
fn print(text: &str) -> Print {
    let (figure, prize) = text.split_once('/').map_or((text, None), |(figure, prize)| (figure, prize.parse().ok()));
    let figure = match figure.split_at(1) {
        ("$", amount) => Figure::Amount(amount.parse().unwrap()),
        ("#", rank) => Figure::Card { rank: rank.parse().unwrap(), suit: 0 },
        ("x", times) => Figure::Times(times.parse().unwrap()),
        (">", arrow) => Figure::Arrow { heading: arrow[..1].parse().unwrap(), steps: arrow[2..].parse().unwrap() },
        ("*", _) => Figure::WinAll,
        (".", _) => Figure::Blank,
        (letter, "") if letter.as_bytes()[0].is_ascii_uppercase() => Figure::Letter(letter.as_bytes()[0]),
        _ => figure.parse().map_or_else(|_| Figure::Symbol(figure.into()), Figure::Number),
    };
    Print { figure, prize }
}

/// Judges a face on which only the given prints show, each list filling its group from the start.
fn judged(id: &str, groups: &[(&str, &str)]) -> Reading {
    let ticket = Ticket::parse(id, &with_prizes(id, &[10, 20, 30, 40, 50, 60, 70, 80])).unwrap();
    let Rules::Chance { rules, .. } = &ticket.rules else { unreachable!() };
    let mut face = rules.print(0, &mut Random::seed_from_u64(3));
    let mut showing: Vec<bool> = ticket.cells.iter().map(|cell| !cell.covered).collect();
    for (group, prints) in groups {
        let cells = (0..face.len()).filter(|&cell| ticket.cells[cell].group == *group);
        for (cell, text) in cells.zip(prints.split_whitespace()) {
            (face[cell], showing[cell]) = (print(text), true);
        }
    }
    rules.judge(&face, &showing)
}

#[test]
fn match_three_pays_threes_times_the_multiplier() {
    assert_eq!(judged("lucky-clover", &[("amounts", "$20 $50 $20 $50 $10")]).prize, 0);
    let reading = judged("cherry-on-top", &[("amounts", "$20 $50 $20 $50 $20"), ("multiplier", "x3")]);
    assert_eq!((reading.prize, reading.wins[0].cells.clone(), reading.finished), (60, vec![1, 3, 5], false));
}

#[test]
fn lucky_numbers_pay_matches_multipliers_and_win_all() {
    let prize = |yours| judged("neon-sevens", &[("winning", "3 14"), ("yours", yours)]).prize;
    assert_eq!([prize("4/10 13/20"), prize("14/10 5/20 3/40"), prize("x7/10 5/20")], [0, 50, 70]);
    assert_eq!(prize("9/10 */20 3/40"), 70);
}

#[test]
fn a_line_is_marked_at_once_and_paid_when_its_prize_shows() {
    let symbols = ("symbols", "honey honey bee honey bee ladybird bee");
    let waiting = judged("busy-bees", &[symbols]);
    assert_eq!((waiting.prize, waiting.marked, &*waiting.status.key), (0, vec![2, 4, 6], "chance.awaiting-prize"));
    let paid = judged("busy-bees", &[symbols, ("prize", "$30")]);
    assert_eq!((paid.prize, paid.wins[0].line), (30, Some((2, 6))));
    let wrapped = ("symbols", "sweet cupcake lollipop lollipop lollipop");
    assert_eq!(judged("candy-lines", &[wrapped, ("prize", "$30"), ("bonus", "heart/20")]).prize, 20);
}

#[test]
fn the_dealer_wins_ties() {
    let prizes = ("prizes", "$10 $20 $40 $80");
    assert_eq!(judged("captains-table", &[("dealer", "#12"), ("hands", "#12 #14 #11 #13"), prizes]).prize, 100);
    // 20 ties 20, 21 beats 20, two aces make 12 against 13, and 19 beats 12.
    let (hands, dealer) = ("#13 #12 #14 #11 #14 #14 #9 #10", "#10 #10 #13 #13 #6 #7 #14 #14");
    assert_eq!(judged("royal-night", &[("hands", hands), ("dealer", dealer), prizes]).prize, 100);
}

#[test]
fn only_an_exact_total_wins() {
    let groups = [("target", "10"), ("numbers", "3 3 3 6 3 1 5 5 1 4 6"), ("prizes", "$10 $20 $40 $80")];
    assert_eq!(judged("sunflower-sums", &groups).prize, 20);
}

#[test]
fn a_crossword_counts_whole_words_across_and_down() {
    let grid = format!("S E A L . . . . .  U . . I . . . . .  N E T D . . . . . {}", ". ".repeat(54));
    let prize = |letters| judged("message-bottle", &[("grid", &grid), ("letters", letters)]).prize;
    assert_eq!([prize("S E A U N"), prize("S E A L U N"), prize("S E A L U N I D T")], [0, 10, 30]);
}

#[test]
fn a_bingo_card_pays_its_best_pattern_only() {
    let number = |number: u32| if number % 25 == 13 { "anchor ".into() } else { format!("{number} ") };
    let cards: String = (1..=50).map(number).collect();
    let prize = |calls| judged("harbour-bingo", &[("cards", &cards), ("calls", calls)]).prize;
    assert_eq!([prize("1 2 3 4 6"), prize("11 12 14 15"), prize("26 30 46 50")], [0, 10, 40]);
    assert_eq!([prize("1 7 19 25 5 9 17 21"), prize("1 2 3 4 5 26 27 28 29 30 31 36 41 46")], [70, 10 + 60]);
}

#[test]
fn a_trail_is_followed_from_its_start_and_no_further_than_it_shows() {
    let trail = |row| judged("treasure-isle", &[("map", row)]);
    let partway = trail("chest/80 crab crab crab crab >2,2 chest/70");
    assert_eq!((partway.prize, partway.next, partway.finished), (0, Some(8), false));
    let won = trail("chest/80 crab chest/20 >6,1 skull >6,2 chest/70");
    assert_eq!(won.path, [0, 6, 4, 3]);
    assert_eq!((won.prize, won.marked, won.finished), (20, vec![0, 3, 4, 6], true));
    let lost = trail("chest/80 crab chest/20 >6,1 skull >6,1");
    assert_eq!((partway.blocked, won.blocked, lost.blocked), (vec![], vec![], vec![5]));
    assert_eq!((lost.prize, lost.finished, &*lost.status.key), (0, true, "chance.trail.lost"));
}
