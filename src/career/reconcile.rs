//! Fitting a saved career to today's catalogue.

use super::counter::starter;
use super::stock::welcome_run;
use super::{Account, Career, Event, InHand};
use crate::round::{could_be_played, fingerprint, prize_of, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::{PrizeTable, Rules};
use crc32fast::Hasher;

pub(super) fn table_fingerprint(table: &PrizeTable) -> u32 {
    let mut hasher = Hasher::new();
    let rows = table.prizes.iter().flat_map(|row| [row.prize, row.count]);
    [table.price, table.tickets].into_iter().chain(rows).for_each(|number| hasher.update(&number.to_le_bytes()));
    hasher.finalize()
}

impl Career {
    /// To be called after loading. If the catalogue is the one that the career was played with, nothing changes.
    pub fn reconcile(&mut self, catalogue: &Catalogue) -> Vec<Event> {
        let mut events = Vec::new();
        for (id, entry) in &mut self.album {
            entry.drawable = catalogue.get(id).is_some_and(|ticket| {
                entry.fingerprint == fingerprint(ticket)
                    && could_be_played(ticket, &entry.face, &entry.moves)
                    && prize_of(ticket, &entry.face, &entry.moves) == Some(entry.prize)
            });
        }
        let fits = |held: &InHand| catalogue.get(&held.deal.ticket).is_some_and(|it| held.deal.fits(it, held.stage));
        if let Some(held) = self.table.take_if(|held| !fits(held)) {
            self.buy_back(held, &mut events);
        }
        self.stock_up(catalogue, &mut events);
        self.reprint_welcome(catalogue);
        events
    }

    fn buy_back(&mut self, InHand { deal, origin, stage, .. }: InHand, events: &mut Vec<Event>) {
        if !stage.is_collected() {
            let coins = self.book(Account::Refunds, stage.prize().unwrap_or(deal.owed));
            events.push(Event::Refunded { ticket: deal.ticket.clone(), coins });
        }
        if stage == Stage::Scratching {
            self.mark_sold(&deal.ticket, origin, deal.serial, deal.owed);
        }
    }

    /// Gives the welcome run prizes that today's first ticket can print, if its own are not.
    fn reprint_welcome(&mut self, catalogue: &Catalogue) {
        let Some(run) = &mut self.welcome else { return };
        let Some((Rules::Chance { rules, .. }, fresh)) =
            starter(catalogue).and_then(|it| Some((&it.rules, welcome_run(it)?)))
        else {
            self.welcome = None;
            return;
        };
        for (row, fresh) in
            run.left.iter_mut().zip(fresh.left).filter(|(row, _)| rules.cannot_print(row.prize).is_some())
        {
            row.prize = fresh.prize;
        }
    }
}
