//! The amounts that a ticket prints.

use super::draw::{any, some};
use crate::rules::file::Setup;
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use rand::RngExt;

/// The table's prizes, lowest first, so that a face shows only amounts that can be won.
pub struct Amounts(Vec<Coins>);

impl Amounts {
    /// A table with fewer than `least` prizes is filled up with multiples of its lowest.
    pub fn new(setup: &Setup, least: usize) -> Amounts {
        let mut amounts = setup.prizes.clone();
        let multiples = (2..).map(|times| setup.prizes[0] * times).filter(|amount| !setup.prizes.contains(amount));
        amounts.extend(multiples.take(least.saturating_sub(amounts.len())));
        amounts.sort_unstable();
        Amounts(amounts)
    }

    pub fn any(&self, random: &mut Random) -> Coins {
        any(&self.0, random)
    }

    /// An amount for each prize cell: the next of `parts` for one that is won, and any for the others.
    pub fn for_prize_cells(&self, won: &[bool], mut parts: Vec<Coins>, random: &mut Random) -> Vec<Coins> {
        won.iter().map(|&won| parts.pop_if(|_| won).unwrap_or_else(|| self.any(random))).collect()
    }

    /// `prize` divided by `times`, if that is one of the amounts.
    pub fn share(&self, prize: Coins, times: u64) -> Option<Coins> {
        self.0.iter().copied().find(|amount| amount * times == prize)
    }

    /// Up to `most` amounts that add up to `prize`: none for 0, and most often one or two.
    pub fn split(&self, prize: Coins, most: usize, random: &mut Random) -> Vec<Coins> {
        if prize == 0 {
            return Vec::new();
        }
        let parts = any(&[1, 1, 2, 2, 3, 4], random).min(most);
        self.split_exactly(prize, parts, random).unwrap_or_else(|| vec![prize])
    }

    /// An amount, and up to `most` others that make `prize` with `times` of it, if there are such.
    pub fn split_around(
        &self,
        prize: Coins,
        times: u64,
        most: usize,
        random: &mut Random,
    ) -> Option<(Coins, Vec<Coins>)> {
        let fitting = self.0.iter().copied().filter(|amount| amount * times <= prize);
        some(fitting, usize::MAX, random).into_iter().find_map(|amount| match prize - amount * times {
            0 => Some((amount, Vec::new())),
            rest => Some((amount, (1..=most.min(3)).find_map(|parts| self.split_exactly(rest, parts, random))?)),
        })
    }

    /// Exactly `parts` amounts that add up to `prize`, if a few tries find them.
    pub fn split_exactly(&self, prize: Coins, parts: usize, random: &mut Random) -> Option<Vec<Coins>> {
        (0..20).find_map(|_| {
            let (mut split, mut rest) = (Vec::new(), prize);
            for later in (1..parts as u64).rev() {
                let fitting = self.0.partition_point(|amount| amount + later * self.0[0] <= rest);
                split.push(*self.0[..fitting].get(random.random_range(0..fitting.max(1)))?);
                rest -= split[split.len() - 1];
            }
            split.push(self.share(rest, 1)?);
            split.shuffle(random);
            Some(split)
        })
    }
}

/// Why a prize cannot be printed when the pay table has too few cells.
pub fn no_pay_cell(cells: usize) -> String {
    format!("each prize needs a cell in the group \"pays\", which has {cells}")
}
