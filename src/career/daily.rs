//! The free skill ticket of each date.

use super::{Career, Offer, Origin};
use crate::rules::catalogue::Catalogue;
use crate::rules::Random;
use rand::SeedableRng;
use std::collections::BTreeMap;

/// A date on the player's calendar, in days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub(super) fn random(self) -> Random {
        Random::seed_from_u64(self.0 as u64)
    }

    /// Its block and bit in a `DaySet`, which ends in 2149.
    fn place(self) -> Option<(u16, u64)> {
        let day = u16::try_from(self.0).ok()?;
        Some((day / 64, 1 << (day % 64)))
    }
}

/// One bit for each date. Remembering only the latest would let a clock that once ran ahead lock out the days between.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DaySet {
    /// Bit `day % 64` of block `day / 64`, in 1,024 blocks at most.
    pub blocks: BTreeMap<u16, u64>,
}

impl DaySet {
    pub fn count(&self) -> u64 {
        self.blocks.values().map(|bits| u64::from(bits.count_ones())).sum()
    }

    fn has_room_for(&self, day: Day) -> bool {
        day.place().is_some_and(|(block, bit)| self.blocks.get(&block).is_none_or(|bits| bits & bit == 0))
    }

    pub(super) fn insert(&mut self, day: Day) {
        if let Some((block, bit)) = day.place() {
            *self.blocks.entry(block).or_default() |= bit;
        }
    }
}

impl Career {
    /// Today's ticket, unless it has been taken. The skill tickets take turns, whatever the player's level.
    pub fn daily<'a>(&self, catalogue: &'a Catalogue, today: Day) -> Option<Offer<'a>> {
        if self.welcome_left() > 0 || !self.dailies.has_room_for(today) {
            return None;
        }
        let mut skills = catalogue.tickets.iter().filter(|ticket| ticket.is_skill());
        let turn = (today.0 as usize).checked_rem(skills.clone().count())?;
        Some(Offer { ticket: skills.nth(turn)?, origin: Origin::Daily, cost: 0 })
    }
}
