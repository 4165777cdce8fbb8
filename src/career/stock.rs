//! What the stalls hold, and the other customers who buy it.

use super::reconcile::table_fingerprint;
use super::{Career, Event, Origin, Stream};
use crate::rules::catalogue::Catalogue;
use crate::rules::run::{PrintRun, Serial};
use crate::rules::ticket::{PrizeRow, PrizeTable, Rules, Ticket};
use crate::rules::tier::BIG;
use crate::rules::Coins;
use rand::RngExt;

/// One skill ticket is restocked for this many chance tickets bought.
pub const RESTOCK_EVERY: u32 = 5;
const MOST_OF_A_SKILL_TICKET: u32 = 3;
/// For each ticket of the player's, others buy up to this many hundredths of every run on sale.
const CUSTOMERS_PERCENT: u64 = 2;
/// Keeps a reveal quick when a run is huge.
const MOST_CUSTOMERS: u64 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stock {
    /// A chance ticket's. The ticket on the table stays in it until it is revealed.
    pub run: Option<PrintRun>,
    /// Of the prize table from which the run was printed.
    pub fingerprint: u32,
    /// How many of a skill ticket are on the shelf.
    pub count: u32,
    pub back_read: bool,
    /// The tickets dealt when `count` last changed. Of two equally scarce, the one that has waited longer is restocked.
    pub changed_at: u64,
}

/// Three winners: the two smallest prizes that make a profit, and the smallest big one.
pub(super) fn welcome_run(ticket: &Ticket) -> Option<PrintRun> {
    let Rules::Chance { table, .. } = &ticket.rules else { return None };
    let least_over = |floor: Coins| table.prizes.iter().rfind(|row| row.prize > floor).or(table.prizes.first());
    let small = least_over(ticket.price)?.prize;
    let middle = least_over(small)?.prize;
    let big = least_over(middle.max(ticket.price.saturating_mul(BIG).saturating_sub(1)))?.prize;
    let left = [big, middle, small].map(|prize| PrizeRow { prize, count: 1 }).to_vec();
    Some(PrintRun { number: 0, sold: 0, left, losers: 0 })
}

fn has_prizes(run: &PrintRun) -> bool {
    run.left.iter().any(|row| row.count > 0)
}

fn successor(run: Option<&PrintRun>, table: &PrizeTable) -> PrintRun {
    PrintRun::new(table, run.and_then(|run| run.number.checked_add(1)).unwrap_or(1))
}

/// An imported run might not be one that this table can leave.
fn is_rest_of(run: &PrintRun, table: &PrizeTable) -> bool {
    let fresh = PrintRun::new(table, run.number);
    run.left.len() == fresh.left.len()
        && run
            .left
            .iter()
            .zip(&fresh.left)
            .all(|(row, printed)| row.prize == printed.prize && row.count <= printed.count)
        && run.losers <= fresh.losers
        && run.sold == table.tickets - run.remaining()
}

/// Takes a ticket out of the run that it was dealt from, unless that run has since been replaced.
pub fn take_from_run(run: &mut PrintRun, serial: Serial, prize: Coins) {
    if run.number == serial.run {
        let row = run.left.iter_mut().find(|row| row.prize == prize && row.count > 0);
        let count = row.map_or(&mut run.losers, |row| &mut row.count);
        *count = count.saturating_sub(1);
        run.sold = run.sold.saturating_add(1);
    }
}

impl Career {
    /// Gives every ticket its stock, and a new run to each whose table has changed.
    pub(super) fn stock_up(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) {
        for ticket in &catalogue.tickets {
            let count = ticket.is_skill().into();
            let stock = self.stock.entry(ticket.id.clone()).or_insert(Stock { count, ..Stock::default() });
            let Rules::Chance { table, .. } = &ticket.rules else {
                stock.run = None;
                continue;
            };
            let (run, fingerprint) = (stock.run.as_ref(), table_fingerprint(table));
            if stock.fingerprint != fingerprint || !run.is_some_and(|run| is_rest_of(run, table) && has_prizes(run)) {
                events.extend(run.map(|_| Event::NewRun { ticket: ticket.id.clone() }));
                (stock.run, stock.fingerprint) = (Some(successor(run, table)), fingerprint);
            }
        }
    }

    pub(super) fn mark_sold(&mut self, ticket: &str, origin: Origin, serial: Serial, prize: Coins) {
        let run = match origin {
            Origin::Welcome => self.welcome.as_mut(),
            _ => self.stock.get_mut(ticket).and_then(|stock| stock.run.as_mut()),
        };
        run.into_iter().for_each(|run| take_from_run(run, serial, prize));
    }

    /// Lets others buy from every run on sale, and replaces each that has no prize left.
    pub(super) fn serve_customers(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) {
        let mut random = self.random(Stream::Customers);
        // Nobody else shops while the welcome run hides the others.
        let busy = self.welcome.is_none();
        for ticket in &catalogue.tickets {
            let busy = busy && self.has_unlocked(ticket);
            let run = self.stock.get_mut(&ticket.id).and_then(|stock| stock.run.as_mut());
            let (Rules::Chance { table, .. }, Some(run)) = (&ticket.rules, run) else { continue };
            let most = (table.tickets / 100 * CUSTOMERS_PERCENT).clamp(1, MOST_CUSTOMERS);
            for _ in 0..if busy { random.random_range(0..=most) } else { 0 } {
                run.deal(&mut random);
            }
            if !has_prizes(run) {
                *run = successor(Some(run), table);
                events.push(Event::NewRun { ticket: ticket.id.clone() });
            }
        }
    }

    /// Counts a chance ticket. Every fifth restocks one of the scarcest skill tickets.
    pub(super) fn count_towards_restock(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) {
        self.restock = self.restock.saturating_add(1) % RESTOCK_EVERY;
        if self.restock > 0 {
            return;
        }
        let first = self.shelves(catalogue).min_by_key(|&(_, place)| place).map(|(ticket, _)| ticket);
        let Some((ticket, stock)) = first.and_then(|ticket| Some((ticket, self.stock.get_mut(&ticket.id)?))) else {
            return;
        };
        if stock.count < MOST_OF_A_SKILL_TICKET {
            (stock.count, stock.changed_at) = (stock.count + 1, self.dealt);
            events.push(Event::Restocked { ticket: ticket.id.clone() });
        }
    }

    /// The skill tickets on sale, each with its place in the queue for restocking. The least comes first.
    fn shelves<'a>(
        &self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (&'a Ticket, (u32, u64, usize))> + use<'a, '_> {
        let skills = self.unlocked(catalogue).filter(|ticket| ticket.is_skill()).enumerate();
        skills.filter_map(|(index, ticket)| {
            self.stock.get(&ticket.id).map(|stock| (&**ticket, (stock.count, stock.changed_at, index)))
        })
    }

    pub(super) fn shelf_count(&self, ticket: &Ticket) -> u32 {
        self.stock.get(&ticket.id).map_or(0, |stock| stock.count)
    }

    /// Chance tickets still to be bought before there is one more of this skill ticket. None if its shelf is full.
    pub fn until_restock(&self, catalogue: &Catalogue, ticket: &Ticket) -> Option<u32> {
        let (_, own) = self.shelves(catalogue).find(|(other, _)| other.id == ticket.id)?;
        // A scarcer ticket is brought up to this one's count, and then queues behind it.
        let turns_ahead = |(_, other): (_, (u32, u64, usize))| match own.0.checked_sub(other.0) {
            Some(0) => u32::from(other < own),
            fewer => fewer.unwrap_or(0),
        };
        (own.0 < MOST_OF_A_SKILL_TICKET).then(|| {
            let ahead: u32 = self.shelves(catalogue).map(turns_ahead).sum();
            RESTOCK_EVERY.saturating_sub(self.restock) + RESTOCK_EVERY * ahead
        })
    }

    /// Welcome tickets not yet revealed.
    pub fn welcome_left(&self) -> u64 {
        self.welcome.as_ref().map_or(0, PrintRun::remaining)
    }
}
