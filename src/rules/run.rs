//! Finite print runs, dealt without replacement.

use super::ticket::{PrizeRow, PrizeTable};
use super::{Coins, Random};
use rand::RngExt;
use std::fmt;

/// What is left of a run. Only counts are kept, so the order of its tickets does not exist until they are dealt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintRun {
    /// Counts from 1, for each kind of ticket.
    pub number: u32,
    pub sold: u64,
    /// Highest prize first. A prize that is gone stays, with a count of 0.
    pub left: Vec<PrizeRow>,
    pub losers: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sale {
    /// 0 for a loser.
    pub prize: Coins,
    pub serial: Serial,
}

/// The run's number and the position of the sale in it, shown as `001-0042`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Serial {
    pub run: u32,
    pub position: u64,
}

impl fmt::Display for Serial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:03}-{:04}", self.run, self.position)
    }
}

impl PrintRun {
    pub fn new(table: &PrizeTable, number: u32) -> PrintRun {
        PrintRun { number, sold: 0, left: table.prizes.clone(), losers: table.tickets - winners(&table.prizes) }
    }

    pub fn remaining(&self) -> u64 {
        self.losers + winners(&self.left)
    }

    /// Sells any one of the remaining tickets, each as likely as the next, or nothing if the run is sold out.
    pub fn deal(&mut self, random: &mut Random) -> Option<Sale> {
        let remaining = Some(self.remaining()).filter(|&remaining| remaining > 0)?;
        let mut place = random.random_range(0..remaining);
        let winners = self.left.iter_mut().map(|row| (row.prize, &mut row.count));
        for (prize, count) in winners.chain([(0, &mut self.losers)]) {
            if place < *count {
                *count -= 1;
                self.sold += 1;
                return Some(Sale { prize, serial: Serial { run: self.number, position: self.sold } });
            }
            place -= *count;
        }
        None
    }

    /// The odds of the remaining tickets.
    pub fn odds(&self, price: Coins) -> Odds {
        Odds::of(price, self.remaining(), &self.left)
    }
}

impl PrizeTable {
    pub fn odds(&self) -> Odds {
        Odds::of(self.price, self.tickets, &self.prizes)
    }

    pub fn top_prize(&self) -> Coins {
        self.prizes.first().map_or(0, |row| row.prize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub price: Coins,
    pub tickets: u64,
    pub winners: u64,
    /// All the prizes together, which 64 bits might not hold.
    pub fund: u128,
}

impl Odds {
    fn of(price: Coins, tickets: u64, prizes: &[PrizeRow]) -> Odds {
        let fund = prizes.iter().map(|row| u128::from(row.prize) * u128::from(row.count)).sum();
        Odds { price, tickets, winners: winners(prizes), fund }
    }

    /// One ticket in this many wins, if any does.
    pub fn one_in(&self) -> Option<f64> {
        (self.winners > 0).then(|| self.tickets as f64 / self.winners as f64)
    }

    /// What a ticket wins on average.
    pub fn mean_prize(&self) -> f64 {
        self.fund as f64 / self.tickets.max(1) as f64
    }

    /// The share of the price that comes back on average: 1 breaks even.
    pub fn payout(&self) -> f64 {
        self.mean_prize() / self.price.max(1) as f64
    }
}

fn winners(prizes: &[PrizeRow]) -> u64 {
    prizes.iter().map(|row| row.count).sum()
}
