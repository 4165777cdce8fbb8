//! The price and the prize table of a file.

use super::faults::Faults;
use super::{Fault, Node, Object};
use crate::rules::mechanics::Chance;
use crate::rules::ticket::{PrizeRow, PrizeTable};
use crate::rules::Coins;

/// The highest price or prize. Every cell of a face could hold it, multiplied, within 64 bits.
pub const MAX_COINS: Coins = 1_000_000_000_000;
const MAX_TICKETS: u64 = 1_000_000_000_000;

pub const KEYS: [&str; 3] = ["price", "tickets", "prizes"];

pub fn price(file: &Object) -> Result<Coins, Fault> {
    file.get("price")?.whole(1..=MAX_COINS)
}

/// Reads the rows that are sound. Those with the same prize are added up, since published tables list each way to
/// win it apart. A faulty figure is noted and stood in for, so that the rest of the file can still be checked.
pub fn read(file: &Object, faults: &mut Faults) -> PrizeTable {
    let price = faults.note(price(file)).unwrap_or(1);
    let tickets = faults.note(file.get("tickets").and_then(|node| node.whole(1..=MAX_TICKETS)));
    let mut prizes: Vec<PrizeRow> = Vec::new();
    let mut winners = 0;
    for (row, [_, count]) in rows(file, faults) {
        if let Some(tickets) = tickets.filter(|tickets| (winners..winners + row.count).contains(tickets)) {
            let reached = winners + row.count;
            faults.add(count.fault(format!("the counts reach {reached} here, but the run has only {tickets} tickets")));
        }
        winners += row.count;
        match prizes.iter_mut().find(|earlier| earlier.prize == row.prize) {
            Some(earlier) => earlier.count += row.count,
            None => prizes.push(row),
        }
    }
    prizes.sort_by_key(|row| std::cmp::Reverse(row.prize));
    PrizeTable { price, tickets: tickets.unwrap_or(winners), prizes }
}

pub fn check_printable(file: &Object, rules: &(dyn Chance + 'static), faults: &mut Faults) {
    for (PrizeRow { prize, .. }, [node, _]) in rows(file, faults) {
        if let Some(cause) = rules.cannot_print(prize) {
            faults.add(node.fault(format!("this ticket cannot print {prize}: {cause}")));
        }
    }
}

/// Whether every row can be read and printed.
pub fn is_sound(file: &Object, rules: &(dyn Chance + 'static)) -> bool {
    let mut faults = Faults::default();
    check_printable(file, rules, &mut faults);
    faults.into_list().is_empty()
}

/// Each sound row, with the nodes of its prize and its count.
fn rows<'a>(file: &Object<'a>, faults: &mut Faults) -> Vec<(PrizeRow, [&'a Node; 2])> {
    let nodes = faults.items(file.get("prizes"), 1..=200);
    let read = |node: &'a Node| {
        let row = faults.object(node, &["prize", "count"])?;
        let mut figure = |key, most| faults.note(row.get(key).and_then(|node| Ok((node.whole(1..=most)?, node))));
        let ((prize, prize_node), (count, count_node)) =
            figure("prize", MAX_COINS).zip(figure("count", MAX_TICKETS))?;
        Some((PrizeRow { prize, count }, [prize_node, count_node]))
    };
    nodes.into_iter().filter_map(read).collect()
}
