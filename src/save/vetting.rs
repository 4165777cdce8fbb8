//! Anyone can give a made-up code a right checksum, so its numbers are checked before the game relies on them.
//! Its faces are checked by their mechanics, in `Career::reconcile`.

use crate::career::Career;
use crate::fair::Tour;

/// No run has more tickets, and no ticket a larger prize.
const MAX_PRINTED: u64 = 1 << 32;
/// Far past any play, yet sums of thousands of such counts still fit.
const MAX_COUNT: u64 = 1 << 50;

/// More charms, offers or tickets than a tour ever has at once.
const MOST_IN_A_ROW: usize = 12;
const MOST_PIECES: usize = 2000;

pub fn is_plausible_tour(tour: &Tour) -> bool {
    let hands = || tour.best.iter().chain([&tour.hand]);
    let rows = [tour.charms.len(), tour.offers.len(), tour.shop.charms.len(), tour.tickets_left as usize];
    rows.into_iter().chain(hands().map(|hand| hand.charms.len())).all(|length| length <= MOST_IN_A_ROW)
        && hands()
            .map(|hand| hand.pieces.len() + hand.spare.len())
            .chain([tour.bag.len()])
            .all(|size| size <= MOST_PIECES)
}

pub fn is_plausible(career: &Career) -> bool {
    let mut runs = career.welcome.iter().chain(career.stock.values().flat_map(|stock| &stock.run));
    let ledger = &career.ledger;
    let kinds = ledger.records.values().flat_map(|record| [record.played, record.spent, record.won]);
    let points = ledger.points.iter().flat_map(|point| [point.tickets, point.coins, point.won, point.expected]);
    let prizes = career.table.iter().flat_map(|held| [held.deal.owed, held.expected, held.stage.prize().unwrap_or(0)]);
    let best = career.album.values().map(|entry| entry.prize);
    let totals = ledger.totals.into_iter().chain([career.dealt, career.level.experience]);
    runs.all(|run| {
        let rows = run.left.iter().flat_map(|row| [row.prize, row.count]);
        rows.chain([run.losers, run.sold]).all(|number| number <= MAX_PRINTED)
    }) && totals.chain(kinds).chain(points).chain(prizes).chain(best).all(|count| count <= MAX_COUNT)
        && career.coins == ledger.sum()
        && ledger.points.is_sorted_by_key(|point| point.tickets)
        && career.level.number > 0
        && career.owns(career.tool)
}
