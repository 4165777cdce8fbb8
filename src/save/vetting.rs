//! Anyone can give a made-up code a right checksum, so its career is checked before the game relies on it.

use crate::career::{Career, Command, Day, Level, Origin, Play, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::face::{Figure, Print, PICTURE_ZOOM};
use crate::rules::ticket::Rules;
use crate::rules::Random;
use rand::{RngExt, SeedableRng};
use std::sync::LazyLock;

/// No ticket prints more, and no judge's sums and multipliers overflow below it.
const MAX_PRINTED: u64 = 1 << 32;
/// Far past any play, yet sums of thousands of such counts still fit.
const MAX_COUNT: u64 = 1 << 50;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);

/// The career, if it is safe to play.
pub fn vetted(career: Career) -> Option<Career> {
    let mut career = Some(career).filter(is_plausible)?;
    // A judge may assume a face that its own mechanic dealt, and only the judge knows what that means.
    #[expect(clippy::disallowed_methods)]
    std::panic::catch_unwind(move || {
        withdraw_strange_game(&mut career);
        rehearse(career.clone());
        career
    })
    .ok()
}

/// A skill game has too many ways to go for a rehearsal, so it stays only if this version would have dealt it.
/// `reconcile` buys back any other.
fn withdraw_strange_game(career: &mut Career) {
    let is_skill = |play: &Play| CATALOGUE.get(&play.ticket).is_some_and(|it| it.is_skill());
    let Some(play) = career.table.as_mut().filter(|play| play.stage == Stage::Scratching && is_skill(play)) else {
        return;
    };
    let (dealt, level) = (career.dealt.wrapping_sub(1), Level { number: u32::MAX, experience: 0 });
    let mut twin = Career { seed: career.seed, dealt, level, coins: MAX_COUNT, ..Career::default() };
    twin.reconcile(&CATALOGUE);
    let command = if play.origin == Origin::Daily { Command::TakeDaily } else { Command::Buy(play.ticket.clone()) };
    // A daily ticket's serial is its date. A refusal leaves the table empty.
    let _ = twin.apply(&CATALOGUE, command, Day(play.serial.position as i32));
    if twin.table.is_none_or(|twin| (&twin.ticket, &twin.face) != (&play.ticket, &play.face)) {
        play.face.clear();
    }
}

/// Puts before the judges what the game would.
fn rehearse(mut career: Career) {
    career.reconcile(&CATALOGUE);
    let Some(play) = career.table else { return };
    match CATALOGUE.get(&play.ticket).map(|ticket| &ticket.rules) {
        Some(Rules::Skill(rules)) if play.stage != Stage::Scratching => drop(rules.review(&play.face, &play.moves)),
        Some(Rules::Chance { rules, .. }) => {
            let mut random = Random::seed_from_u64(0);
            for percent in 0..100 {
                let showing: Vec<bool> = play.face.iter().map(|_| random.random_ratio(percent, 100)).collect();
                rules.judge(&play.face, &showing);
            }
        }
        _ => {}
    }
}

fn is_plausible(career: &Career) -> bool {
    let faces = career.table.iter().map(|play| &play.face).chain(career.album.values().map(|entry| &entry.face));
    let mut runs = career.welcome.iter().chain(career.stock.values().flat_map(|stock| &stock.run));
    let ledger = &career.ledger;
    let kinds = ledger.records.values().flat_map(|record| [record.played, record.spent, record.won]);
    let points = ledger.points.iter().flat_map(|point| [point.tickets, point.coins, point.won, point.expected]);
    let prizes = career.table.iter().flat_map(|play| [play.owed, play.expected, play.prize().unwrap_or(0)]);
    let best = career.album.values().map(|entry| entry.prize);
    let totals = ledger.totals.into_iter().chain([career.dealt, career.level.experience]);
    faces.flatten().all(can_be_printed)
        && runs.all(|run| {
            let rows = run.left.iter().flat_map(|row| [row.prize, row.count]);
            rows.chain([run.losers, run.sold]).all(|number| number <= MAX_PRINTED)
        })
        && totals.chain(kinds).chain(points).chain(prizes).chain(best).all(|count| count <= MAX_COUNT)
        && career.coins == ledger.sum()
        && ledger.points.is_sorted_by_key(|point| point.tickets)
        && career.level.number > 0
        && career.owns(career.tool)
}

fn can_be_printed(print: &Print) -> bool {
    print.prize.is_none_or(|prize| prize <= MAX_PRINTED)
        && match print.figure {
            Figure::Amount(coins) => coins <= MAX_PRINTED,
            Figure::Number(number) | Figure::Times(number) => number <= 1_000_000,
            Figure::Letter(letter) => letter.is_ascii_uppercase(),
            Figure::Card { rank, suit } => (2..=14).contains(&rank) && suit < 4,
            Figure::Arrow { heading, .. } => heading < 8,
            Figure::Picture { zoom, .. } => PICTURE_ZOOM.contains(&zoom),
            Figure::Blank | Figure::Symbol(_) | Figure::WinAll => true,
        }
}
