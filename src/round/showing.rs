//! What the player may see of a deal so far, and what the judge makes of just that.

use super::{committed, Deal, Event};
use crate::rules::mechanics::{Move, Reading};
use crate::rules::ticket::{Rules, Ticket};

#[derive(Clone, Copy, Default)]
struct CellState {
    /// The save holds whatever uncovers it.
    allowed: bool,
    swept: bool,
    shows: bool,
}

pub(super) struct Showing {
    cells: Vec<CellState>,
    reading: Reading,
    /// The moves that the save holds, and how many of them `reading` knows.
    moves_stored: usize,
    moves_read: usize,
    awaits_peek: bool,
    sweeping: bool,
    /// The sweep has taken what was left all at once, which is not told cell by cell.
    swept_whole: bool,
}

impl Showing {
    pub fn new(ticket: &Ticket, deal: &Deal) -> Showing {
        let bare = |covered: bool| CellState { allowed: !covered, swept: false, shows: !covered };
        let mut showing = Showing {
            cells: ticket.cells.iter().map(|cell| bare(cell.covered)).collect(),
            reading: Reading::default(),
            moves_stored: 0,
            moves_read: 0,
            awaits_peek: false,
            sweeping: false,
            swept_whole: false,
        };
        showing.reading = showing.read(ticket, deal);
        showing
    }

    /// The deal is stored as it stands.
    pub fn allow(&mut self, ticket: &Ticket, deal: &Deal, revealed: bool) {
        (self.moves_stored, self.awaits_peek) = (deal.moves.len(), false);
        match ticket.is_skill() && !revealed {
            true => committed(deal).for_each(|cell| self.cells[cell].allowed = true),
            false => self.cells.iter_mut().for_each(|cell| cell.allowed = true),
        }
    }

    pub fn allow_cells(&mut self, cells: impl Iterator<Item = usize>) {
        cells.for_each(|cell| self.cells[cell].allowed = true);
    }

    /// While nothing is printed under the foil there is nothing to peek at, and no need to wait.
    pub fn await_peek(&mut self) {
        self.awaits_peek = self.moves_stored > 0;
    }

    pub fn sweep(&mut self, cell: Option<usize>) {
        self.sweeping = true;
        self.swept_whole |= cell.is_none();
        let swept = cell.map_or(0..self.cells.len(), |cell| cell..cell + 1);
        self.cells[swept].iter_mut().for_each(|cell| cell.swept = true);
    }

    /// Judges again if more has come to show.
    pub fn judge(&mut self, ticket: &Ticket, deal: &Deal, opened: &[u16], events: &mut Vec<Event>) {
        let before = self.count(ticket);
        for (index, cell) in (0..).zip(&mut self.cells).filter(|(_, cell)| !cell.shows && cell.allowed) {
            cell.shows = cell.swept || opened.contains(&index);
        }
        let count = self.count(ticket);
        if count == before && self.moves_read == self.moves_stored {
            return;
        }
        self.moves_read = self.moves_stored;
        let reading = self.read(ticket, deal);
        events.extend(match () {
            _ if reading.traps.len() > self.reading.traps.len() => Some(Event::Trapped),
            _ if reading.wins.len() > self.reading.wins.len() && reading.prize > ticket.price => Some(Event::Won),
            _ => (count > before && !self.swept_whole).then(|| Event::CellShown(count - 1)),
        });
        self.reading = reading;
    }

    fn read(&self, ticket: &Ticket, deal: &Deal) -> Reading {
        match &ticket.rules {
            Rules::Chance { rules, .. } => {
                rules.judge(&deal.face, &self.cells.iter().map(|cell| cell.shows).collect::<Vec<_>>())
            }
            Rules::Metered => Reading::default(),
            Rules::Skill(rules) => {
                let is_seen = |made: &Move| !matches!(*made, Move::Open { cell } if !self.shows(cell.into()));
                let seen: Vec<Move> = deal.moves[..self.moves_stored].iter().copied().filter(is_seen).collect();
                rules.judge(&deal.face, &seen)
            }
        }
    }

    /// Of the cells that were covered.
    fn count(&self, ticket: &Ticket) -> usize {
        ticket.cells.iter().zip(&self.cells).filter(|(cell, state)| cell.covered && state.shows).count()
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn shows(&self, cell: usize) -> bool {
        self.cells[cell].shows
    }

    pub fn may_print(&self, ticket: &Ticket, cell: usize) -> bool {
        // A button with words on it hides what its cell holds, such as the picture that goes with a name.
        let mut lids = self.reading.choices.iter().filter(|choice| choice.arrow.is_none());
        self.cells[cell].allowed && !lids.any(|choice| choice.place == Some(ticket.cells[cell].rect))
    }

    pub fn awaits_peek(&self) -> bool {
        self.awaits_peek
    }

    pub fn is_being_swept(&self) -> bool {
        self.sweeping
    }
}
