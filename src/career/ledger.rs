//! Where every coin came from and went.

use super::Career;
use crate::rules::Coins;
use std::collections::BTreeMap;

const MAX_POINTS: usize = 64;
/// So many of the latest points are never merged.
const RECENT_POINTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Prizes,
    Goals,
    Levels,
    Refunds,
    Tickets,
    Tools,
    Fair,
}

impl Account {
    pub const ALL: [Account; 7] = [
        Account::Prizes,
        Account::Goals,
        Account::Levels,
        Account::Refunds,
        Account::Tickets,
        Account::Tools,
        Account::Fair,
    ];

    pub fn id(self) -> &'static str {
        ["prizes", "goals", "levels", "refunds", "tickets", "tools", "fair"][self as usize]
    }

    pub fn is_income(self) -> bool {
        !matches!(self, Account::Tickets | Account::Tools)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// In the order of `Account::ALL`.
    pub totals: [Coins; 7],
    /// By ticket id.
    pub records: BTreeMap<String, Record>,
    /// Oldest first, 64 at most. The chart starts from `ChartPoint::default()`, which is not among them.
    pub points: Vec<ChartPoint>,
}

/// How one kind of ticket has done, over those collected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub played: u64,
    pub spent: Coins,
    pub won: Coins,
}

/// Running totals after so many tickets, so that merging two points is dropping the earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChartPoint {
    pub tickets: u64,
    pub coins: Coins,
    /// On chance tickets: what a skill ticket pays is not luck alone.
    pub won: Coins,
    /// What the backs of those tickets promised on average, in hundredths of a coin.
    pub expected: u64,
}

impl ChartPoint {
    /// Whole coins won beyond expectation.
    pub fn luck(self) -> f64 {
        (self.won as f64 - self.expected as f64 / 100.).round()
    }
}

impl Ledger {
    pub fn total(&self, account: Account) -> Coins {
        self.totals[account as usize]
    }

    /// Income less spending, which is always the player's balance.
    pub fn sum(&self) -> Coins {
        self.side(true).saturating_sub(self.side(false))
    }

    pub fn latest(&self) -> ChartPoint {
        self.points.last().copied().unwrap_or_default()
    }

    fn side(&self, income: bool) -> Coins {
        let accounts = Account::ALL.into_iter().filter(|account| account.is_income() == income);
        accounts.fold(0, |sum, account| sum.saturating_add(self.total(account)))
    }

    /// As much of `amount` as the totals can still count. Spending never passes income, so neither can overflow.
    pub(super) fn room_for(&self, amount: Coins) -> Coins {
        amount.min(Coins::MAX - self.side(true))
    }

    pub(super) fn record(&mut self, ticket: &str, spent: Coins, won: Coins, expected: Option<u64>) {
        let record = self.records.entry(ticket.into()).or_default();
        record.played = record.played.saturating_add(1);
        record.spent = record.spent.saturating_add(spent);
        record.won = record.won.saturating_add(won);

        let mut point = self.latest();
        point.tickets = point.tickets.saturating_add(1);
        point.coins = self.sum();
        if let Some(expected) = expected {
            point.won = point.won.saturating_add(won);
            point.expected = point.expected.saturating_add(expected);
        }
        self.plot(point);
    }

    fn plot(&mut self, point: ChartPoint) {
        self.points.push(point);
        if self.points.len() > MAX_POINTS {
            // Dropping the point whose neighbours are closest keeps the old ones evenly spread.
            let span = |index: usize| self.points[index + 1].tickets.saturating_sub(self.points[index - 1].tickets);
            let crowded = (1..self.points.len() - RECENT_POINTS).min_by_key(|&index| span(index));
            self.points.remove(crowded.unwrap_or(0));
        }
    }
}

impl Career {
    /// Every change of the balance goes through here. Returns the coins that moved.
    pub(super) fn book(&mut self, account: Account, amount: Coins) -> Coins {
        let amount = if account.is_income() { self.ledger.room_for(amount) } else { amount };
        let total = &mut self.ledger.totals[account as usize];
        *total = total.saturating_add(amount);
        self.coins =
            if account.is_income() { self.coins.saturating_add(amount) } else { self.coins.saturating_sub(amount) };
        let point = ChartPoint { coins: self.coins, ..self.ledger.latest() };
        match (account, self.ledger.points.as_mut_slice()) {
            // A ticket's price and prize show on the chart together, when it is recorded.
            (Account::Tickets | Account::Prizes, _) | (_, []) => {}
            // A gift raises the latest point, unless that would hide the fall that a tool made.
            (_, [.., before, last]) if before.tickets == last.tickets => self.ledger.plot(point),
            (Account::Tools, _) => self.ledger.plot(point),
            (_, [.., last]) => *last = point,
        }
        amount
    }
}
