//! What the player can take next, and at what cost.

use super::{Career, Origin, Refusal};
use crate::round::Stage;
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Coins;
use std::sync::Arc;

/// When "again" has to change tickets, it picks one that the purse buys this many times.
const COMFORTABLE: Coins = 5;

#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub ticket: &'a Arc<Ticket>,
    pub origin: Origin,
    pub cost: Coins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Locked {
        level: u32,
    },
    /// A chance ticket, which never runs out.
    InStock,
    /// So many of a skill ticket, perhaps none.
    Scarce {
        count: u32,
    },
}

/// The ticket of the welcome run, and the free one.
pub fn starter(catalogue: &Catalogue) -> Option<&Arc<Ticket>> {
    catalogue.tickets.iter().find(|ticket| !ticket.is_skill())
}

impl Career {
    pub fn availability(&self, ticket: &Ticket) -> Availability {
        match ticket.rules {
            _ if !self.has_unlocked(ticket) => Availability::Locked { level: ticket.level },
            Rules::Chance { .. } | Rules::Metered => Availability::InStock,
            Rules::Skill(_) => Availability::Scarce { count: self.shelf_count(ticket) },
        }
    }

    /// The coins that can go on the next ticket, since taking it collects a revealed prize.
    pub fn purse(&self) -> Coins {
        match self.table.as_ref().map(|held| held.stage) {
            Some(Stage::Revealed { prize }) => self.coins.saturating_add(self.ledger.room_for(prize)),
            _ => self.coins,
        }
    }

    /// What `Command::Buy` would deal, once the table is free.
    pub fn offer<'a>(&self, catalogue: &'a Catalogue, id: &str) -> Result<Offer<'a>, Refusal> {
        let ticket = catalogue.get(id).ok_or(Refusal::NotSold)?;
        match self.welcome_offer(catalogue) {
            Some(offer) if offer.ticket.id == id => Ok(offer),
            _ => self.sale(ticket),
        }
    }

    /// What `Command::Again` would deal. There is always something, if the catalogue has a chance ticket.
    pub fn again<'a>(&self, catalogue: &'a Catalogue) -> Option<Offer<'a>> {
        let last = self.table.as_ref().and_then(|held| catalogue.get(&held.deal.ticket));
        let limit = last.map_or(Coins::MAX, |ticket| ticket.price).min(self.purse() / COMFORTABLE);
        let sales = self.sales(catalogue);
        let plain = sales.clone().filter(|offer| !offer.ticket.is_skill());
        self.welcome_offer(catalogue)
            .or_else(|| self.sale(last?).ok())
            .or_else(|| plain.filter(|offer| offer.cost <= limit).max_by_key(|offer| offer.cost))
            .or_else(|| sales.min_by_key(|offer| offer.cost))
            .or_else(|| self.free(catalogue))
    }

    /// The free ticket, for a player who can afford no other.
    pub fn free<'a>(&self, catalogue: &'a Catalogue) -> Option<Offer<'a>> {
        let broke = self.welcome_offer(catalogue).is_none() && self.sales(catalogue).next().is_none();
        starter(catalogue).filter(|_| broke).map(|ticket| Offer { ticket, origin: Origin::Free, cost: 0 })
    }

    /// Every ticket that is unlocked, in stock and within the purse.
    pub fn sales<'a, 'b>(&'b self, catalogue: &'a Catalogue) -> impl Iterator<Item = Offer<'a>> + Clone + use<'a, 'b> {
        self.unlocked(catalogue).filter_map(|ticket| self.sale(ticket).ok())
    }

    fn sale<'a>(&self, ticket: &'a Arc<Ticket>) -> Result<Offer<'a>, Refusal> {
        match self.availability(ticket) {
            Availability::Locked { level } => Err(Refusal::Locked { level }),
            Availability::Scarce { count: 0 } => Err(Refusal::SoldOut),
            _ if ticket.price > self.purse() => Err(Refusal::TooDear { short: ticket.price - self.purse() }),
            _ => Ok(Offer { ticket, origin: Origin::Bought, cost: ticket.price }),
        }
    }

    fn welcome_offer<'a>(&self, catalogue: &'a Catalogue) -> Option<Offer<'a>> {
        let ticket = starter(catalogue).filter(|_| self.welcome_left() > 0)?;
        Some(Offer { ticket, origin: Origin::Welcome, cost: 0 })
    }
}
