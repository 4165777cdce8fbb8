//! A round of the Night Fair, whose commands go through the meter.

use super::meter::{Meter, Work};
use super::{fair_ticket, Command, Event, Round, Stage};
use crate::fair::{Board, CellSet, Hand};
use crate::foil::{Piece, Scratches};
use std::sync::Arc;

impl Round {
    /// Takes up a hand of the Night Fair, which has to be stored as it stands.
    pub fn metered(hand: &Hand, rent: u64, scratches: &Scratches) -> Round {
        let (ticket, meter) = (Arc::new(fair_ticket::ticket(rent)), Meter::new(hand.board()));
        let stage = if meter.stored.is_scored() { Stage::Revealed { prize: hand.score } } else { Stage::Scratching };
        let (foil, deal) = (meter.foil(&ticket, scratches), fair_ticket::deal(&ticket, hand));
        let round = Round::on(foil, ticket, deal, stage, fair_ticket::brush(hand));
        let mut round = Round { meter: Some(meter), has_unstored_steps: true, ..round };
        round.show_stored_steps();
        round.foil.check(f64::MIN);
        _ = round.take_shavings();
        round
    }

    pub(super) fn apply_metered(&mut self, command: Command) {
        if matches!(command, Command::Lift | Command::Score) {
            self.foil.check(self.now);
        }
        let Round { ticket, foil, brush, events, meter: Some(meter), prize: prize @ None, .. } = self else { return };
        let (work, is_cell) = (&mut Work { ticket, foil, brush: *brush, events }, |cell| cell < ticket.cells.len());
        let before = work.events.len();
        meter.follow_foil(work);
        match command {
            Command::Scrape { cell, from, to } if is_cell(cell) => {
                self.removed += meter.scrape(cell as u8, Piece { brush: *brush, cell: None, from, to }, work)
            }
            Command::Nick(cell) if is_cell(cell) => self.removed += meter.nick(cell as u8, work),
            Command::Open(cell) if is_cell(cell) => meter.open(cell as u8, work),
            // A tap that slid has paid for a nick, and should leave one.
            Command::Lift => self.removed += meter.follow_board(0.5, work),
            Command::Score => {
                let score = *prize.insert(meter.score(work));
                work.events.push(Event::Revealed { prize: score });
            }
            _ => {}
        }
        self.has_unstored_steps |= work.events[before..].iter().any(|event| matches!(event, Event::Paid(_)));
    }

    pub(super) fn show_stored_steps(&mut self) {
        let Round { ticket, foil, brush, events, meter: Some(meter), .. } = self else { return };
        if std::mem::take(&mut self.has_unstored_steps) {
            meter.note_stored();
            self.removed += meter.follow_board(0., &mut Work { ticket, foil, brush: *brush, events });
            let allowed = if meter.stored.is_scored() { CellSet::ALL } else { meter.stored.seen_cells() };
            self.showing.allow_cells(allowed.map(usize::from));
        }
    }

    /// The charms of a metered ticket have changed places, and every step so far is stored.
    pub fn reorder(&mut self, hand: &Hand) {
        (self.meter, self.has_unstored_steps) = (Some(Meter::new(hand.board())), true);
    }

    /// A metered ticket's board, as far as it may be shown.
    pub fn board(&self) -> Option<&Board> {
        self.meter.as_ref().map(|meter| &meter.stored)
    }

    /// Opens on the board what the check has opened, and scores a ticket that has nothing more to give.
    pub(super) fn update_metered(&mut self) {
        self.apply_metered(Command::Rest);
        if self.meter.as_ref().is_some_and(Meter::is_spent) {
            self.apply_metered(Command::Score);
        }
    }
}
