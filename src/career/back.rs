//! The live odds on a chance ticket's back.

use super::counter::starter;
use super::{Career, Origin};
use crate::rules::catalogue::Catalogue;
use crate::rules::run::{Odds, PrintRun};
use crate::rules::ticket::{PrizeTable, Rules, Ticket};
use crate::rules::Coins;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Back<'a> {
    /// The ticket's ordinary table, which the welcome run does not follow.
    pub table: &'a PrizeTable,
    pub run: &'a PrintRun,
    pub welcome: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BackRow {
    pub prize: Coins,
    pub printed: u64,
    pub left: u64,
}

impl<'a> Back<'a> {
    /// Highest prize first.
    pub fn rows(self) -> impl Iterator<Item = BackRow> + 'a {
        self.run.left.iter().enumerate().map(move |(index, row)| {
            let printed = self.table.prizes.get(index).filter(|_| !self.welcome).map_or(1, |row| row.count);
            BackRow { prize: row.prize, printed, left: row.count }
        })
    }

    /// The size of the run when it was new.
    pub fn printed(self) -> u64 {
        self.run.sold + self.run.remaining()
    }

    /// Of the tickets that are left: their number, the chance of a win and the average return.
    pub fn odds(self) -> Odds {
        self.run.odds(self.table.price)
    }
}

impl Career {
    /// The run that the next ticket of this kind would come from. A skill ticket has none.
    pub fn back<'a>(&'a self, catalogue: &Catalogue, ticket: &'a Ticket) -> Option<Back<'a>> {
        let is_starter = || starter(catalogue).is_some_and(|starter| starter.id == ticket.id);
        self.back_of(ticket, self.welcome_left() > 0 && is_starter())
    }

    /// The back of the ticket on the table.
    pub fn table_back<'a>(&'a self, catalogue: &'a Catalogue) -> Option<Back<'a>> {
        let held = self.table.as_ref()?;
        self.back_of(catalogue.get(&held.deal.ticket)?, held.origin == Origin::Welcome && self.welcome.is_some())
    }

    pub(super) fn back_of<'a>(&'a self, ticket: &'a Ticket, welcome: bool) -> Option<Back<'a>> {
        let Rules::Chance { table, .. } = &ticket.rules else { return None };
        let run = if welcome { &self.welcome } else { &self.stock.get(&ticket.id)?.run };
        Some(Back { table, run: run.as_ref()?, welcome })
    }
}
