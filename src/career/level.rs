//! Experience, and the levels that open tickets.

use super::{Account, Career, Event, Origin};
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::{Stall, Ticket};
use crate::rules::Coins;
use std::sync::Arc;

/// The experience from each level to the next. The last figure serves for all later levels.
const STEPS: [u64; 24] = [
    110, 200, 300, 410, 500, 570, 630, 680, 730, 770, 800, 840, 870, 900, 940, 970, 1010, 1060, 1110, 1160, 1210, 1260,
    1340, 1800,
];
/// What any paid ticket earns, before the part that grows with its price.
const BASE_EXPERIENCE: u64 = 20;
const BEST_PAID_NIGHT: u32 = 8;
const NEW_FOR_LEVELS: u32 = 3;
/// A new level's gift buys this many of the dearest ticket on sale.
const GIFT_TICKETS: Coins = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    pub number: u32,
    /// Earned since this level began, so that a change to the steps never takes a level away.
    pub experience: u64,
}

impl Default for Level {
    fn default() -> Level {
        Level { number: 1, experience: 0 }
    }
}

impl Level {
    /// The experience at which the next level begins.
    pub fn needed(self) -> u64 {
        STEPS[(self.number as usize).clamp(1, STEPS.len()) - 1]
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        (self.experience as f32 / self.needed() as f32).min(1.)
    }
}

impl Career {
    pub fn has_unlocked(&self, ticket: &Ticket) -> bool {
        ticket.level <= self.level.number
    }

    pub fn unlocked<'a>(&self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Arc<Ticket>> + Clone + use<'a> {
        let level = self.level.number;
        catalogue.tickets.iter().take_while(move |ticket| ticket.level <= level)
    }

    /// It opened within the last few levels, and has never been played.
    pub fn is_new(&self, ticket: &Ticket) -> bool {
        let is_recent = self.level.number.checked_sub(ticket.level).is_some_and(|levels| levels < NEW_FOR_LEVELS);
        is_recent && !self.ledger.records.contains_key(&ticket.id)
    }

    pub fn has_opened(&self, catalogue: &Catalogue, stall: Stall) -> bool {
        self.unlocked(catalogue).any(|ticket| ticket.stall == stall)
    }

    /// The locked ticket that opens first.
    pub fn next_unlock<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Arc<Ticket>> {
        catalogue.tickets.iter().find(|ticket| !self.has_unlocked(ticket))
    }

    fn dearest_unlocked(&self, catalogue: &Catalogue) -> Coins {
        self.unlocked(catalogue).map(|ticket| ticket.price).max().unwrap_or(0)
    }

    pub(super) fn experience_for(&self, catalogue: &Catalogue, ticket: &Ticket, origin: Origin) -> u64 {
        match origin {
            Origin::Free => BASE_EXPERIENCE / 2,
            // The daily may be a far dearer ticket than the player has reached.
            _ => BASE_EXPERIENCE + ticket.price.min(self.dearest_unlocked(catalogue)) / 5,
        }
    }

    /// Later nights pay more, up to the last of a tour, and all keep pace with the dearest ticket on sale.
    pub(super) fn pay_night(&mut self, catalogue: &Catalogue, night: u32, events: &mut Vec<Event>) {
        let weight = u64::from(night.min(BEST_PAID_NIGHT));
        let coins = self.book(Account::Fair, self.dearest_unlocked(catalogue).saturating_mul(weight).div_ceil(4));
        events.push(Event::NightPaid { coins });
        self.gain(catalogue, BASE_EXPERIENCE + 5 * weight, events);
        self.pay_goals(events);
    }

    pub(super) fn gain(&mut self, catalogue: &Catalogue, experience: u64, events: &mut Vec<Event>) {
        self.level.experience = self.level.experience.saturating_add(experience);
        // One level a ticket at most, so that each is announced by itself.
        let Some(spare) = self.level.experience.checked_sub(self.level.needed()) else { return };
        let closed = Stall::ALL.map(|stall| (!self.has_opened(catalogue, stall)).then_some(stall));
        self.level = Level { number: self.level.number.saturating_add(1), experience: spare };
        let stall = closed.into_iter().flatten().find(|&stall| self.has_opened(catalogue, stall));
        let opened = catalogue.tickets.iter().filter(|ticket| ticket.level == self.level.number);
        let tickets = opened.map(|ticket| ticket.id.clone()).collect();
        let coins = self.book(Account::Levels, self.dearest_unlocked(catalogue).saturating_mul(GIFT_TICKETS));
        events.push(Event::LevelUp { level: self.level.number, coins, tickets, stall });
    }
}
