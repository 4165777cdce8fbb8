//! One ticket being played, in any mode: its face, foil and moves, what shows of it, and when it reveals.
//!
//! A mode deals a `Deal` and settles it. In between, a `Round` takes commands and gives events.

mod deal;
mod fair_ticket;
mod meter;
mod metered;
mod peek;
mod showing;

pub use deal::{could_be_played, fingerprint, prize_of, Deal, Stage};

use crate::fair::{Refusal, Step};
use crate::foil::{Brush, Foil, Patch, Piece, Scratches, StrokePoint};
use crate::geometry::Vec2;
use crate::rules::mechanics::{Move, Reading};
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Coins;
use meter::Meter;
use peek::Peek;
use showing::Showing;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// A straight piece of a stroke. On a skill ticket it works only in committed cells.
    Scratch {
        from: StrokePoint,
        to: StrokePoint,
    },
    /// As `Scratch`, on a metered ticket, of a stroke that began in `cell`.
    Scrape {
        cell: usize,
        from: StrokePoint,
        to: StrokePoint,
    },
    /// Takes the first part of a metered cell's foil.
    Nick(usize),
    /// Ends a metered ticket as it stands.
    Score,
    /// Picks a skill ticket's cell, for good.
    Commit(usize),
    /// Drops a cell's foil at once, if rubbing it off would be allowed, and for what that would cost.
    Open(usize),
    OpenCommitted,
    /// Takes a line, a name or the pot.
    Choose(u8),
    RevealAll,
    /// A finger has lifted, so the foil is checked at once.
    Lift,
    /// Nothing has been rubbed for a while, or the game is about to stop.
    Rest,
    /// The save holds everything so far, so a kill could no longer undo it and it may show.
    Stored,
    /// The reveal has taken this cell's foil, or all of it.
    Sweep(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The deal has a new move, which has to be stored before its result may show.
    Moved,
    /// More of a picture has been seen than the save counts. It has to be stored before it may show.
    Peeked,
    /// A metered ticket has a new step, which has to be stored before its result may show.
    Paid(Step),
    Refused(Refusal),
    /// The ticket is over, and the mode has to settle it. This comes once.
    Revealed {
        prize: Coins,
    },
    /// A cell has come to show, after so many others.
    CellShown(usize),
    /// What shows now wins more than the ticket's price.
    Won,
    Trapped,
}

pub struct Round {
    pub ticket: Arc<Ticket>,
    /// The mode may change it at any time.
    pub brush: Brush,
    /// For the caller to take.
    pub events: Vec<Event>,
    deal: Deal,
    foil: Foil,
    prize: Option<Coins>,
    showing: Showing,
    /// Only on a ticket that pays by the foil removed.
    peek: Option<Peek>,
    /// Only on a metered ticket.
    meter: Option<Meter>,
    /// The meter has steps that the save is not known to hold.
    has_unstored_steps: bool,
    /// Square units of foil removed since the caller last asked.
    removed: f32,
    /// Seconds, as of the last update.
    now: f64,
}

impl Round {
    /// Takes up a deal where its scratches and its stage left it.
    pub fn new(ticket: Arc<Ticket>, deal: Deal, scratches: &Scratches, stage: Stage, brush: Brush) -> Round {
        let foil = Foil::new(&ticket, scratches);
        Round::on(foil, ticket, deal, stage, brush)
    }

    fn on(foil: Foil, ticket: Arc<Ticket>, deal: Deal, stage: Stage, brush: Brush) -> Round {
        Round {
            meter: None,
            has_unstored_steps: false,
            brush,
            events: Vec::with_capacity(64),
            prize: stage.prize(),
            showing: Showing::new(&ticket, &deal),
            peek: ticket.pays_by_foil().then(|| Peek::resume(&foil)),
            removed: 0.,
            now: 0.,
            ticket,
            deal,
            foil,
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Sweep(cell) if self.prize.is_some() => self.showing.sweep(cell),
            Command::Sweep(_) => {}
            Command::Stored if self.meter.is_some() => self.show_stored_steps(),
            Command::Stored => self.showing.allow(&self.ticket, &self.deal, self.prize.is_some()),
            _ if self.meter.is_some() => self.apply_metered(command),
            Command::Scrape { .. } | Command::Nick(_) | Command::Score => {}
            Command::Scratch { from, to } => self.scratch(from, to),
            Command::Commit(cell) => self.commit(cell),
            Command::Open(cell) if self.prize.is_none() && self.opens_freely(cell) => self.foil.open(cell),
            Command::OpenCommitted if self.peek.is_none() => {
                committed(&self.deal).for_each(|cell| self.foil.open(cell))
            }
            Command::Open(_) | Command::OpenCommitted => {}
            Command::Choose(choice) => self.choose(choice),
            Command::RevealAll if !self.ticket.is_skill() => self.reveal(),
            Command::RevealAll => {}
            Command::Lift => self.foil.check(self.now),
            Command::Rest => self.peek.iter().for_each(|peek| peek.count_exactly(&mut self.foil)),
        }
    }

    /// Runs the throttled check, judges what has come to show, and reveals if that is due.
    pub fn update(&mut self, now: f64) {
        self.now = now;
        self.foil.check_if_due(now);
        self.showing.judge(&self.ticket, &self.deal, self.foil.opened(), &mut self.events);
        if self.meter.is_some() {
            return self.update_metered();
        }
        let scratched_off = self.foil.cleared() > self.ticket.threshold || self.foil.is_all_open();
        if self.reading().finished || (scratched_off && !self.ticket.is_skill()) {
            self.reveal();
        }
    }

    fn scratch(&mut self, from: StrokePoint, to: StrokePoint) {
        if self.showing.is_being_swept() {
            return;
        }
        let piece = Piece { brush: self.brush, cell: None, from, to };
        let Rules::Skill(rules) = &self.ticket.rules else {
            self.removed += self.foil.scratch(piece);
            return;
        };
        for cell in committed(&self.deal) {
            self.removed += self.foil.scratch(Piece { cell: Some(cell as u16), ..piece });
        }
        if self.prize.is_none() && self.peek.as_ref().is_some_and(|peek| peek.count_ahead(&mut self.foil, &**rules)) {
            self.showing.await_peek();
            self.events.push(Event::Peeked);
        }
    }

    fn commit(&mut self, cell: usize) {
        if !self.is_committed(cell) {
            // Being refused a pick would give away an earlier one, so those are shown first.
            self.apply(Command::OpenCommitted);
            self.make(Move::Open { cell: cell as u16 });
        }
    }

    fn choose(&mut self, choice: u8) {
        self.foil.check(self.now);
        let cleared = self.seen().unwrap_or_else(|| (self.foil.cleared() * 1000.).ceil() as u16);
        if self.make(Move::Choose { choice, cleared }).is_some_and(|reading| reading.finished) {
            self.apply(Command::OpenCommitted);
        }
    }

    fn make(&mut self, chosen: Move) -> Option<Reading> {
        self.deal.make(&self.ticket, chosen).inspect(|_| self.events.push(Event::Moved))
    }

    fn opens_freely(&self, cell: usize) -> bool {
        !self.ticket.is_skill() || (self.is_committed(cell) && self.peek.is_none())
    }

    fn reveal(&mut self) {
        if self.prize.is_none() {
            self.foil.check(self.now);
            self.prize = self.deal.prize(&self.ticket);
            self.events.extend(self.prize.map(|prize| Event::Revealed { prize }));
        }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn foil(&self) -> &Foil {
        &self.foil
    }

    /// Known from the reveal on.
    pub fn prize(&self) -> Option<Coins> {
        self.prize
    }

    /// Of the cells that show, and no others.
    pub fn reading(&self) -> &Reading {
        self.showing.reading()
    }

    /// Its foil is gone, and its print can be read.
    pub fn shows(&self, cell: usize) -> bool {
        self.showing.shows(cell)
    }

    /// Whether a cell's print may be drawn at all, even under foil or a button.
    pub fn may_print(&self, cell: usize) -> bool {
        self.showing.may_print(&self.ticket, cell)
    }

    /// The latest scratches would show more of a picture than the save counts, so they may not be drawn yet.
    pub fn scratches_wait(&self) -> bool {
        self.showing.awaits_peek()
    }

    pub fn committed(&self) -> impl Iterator<Item = usize> + '_ {
        committed(&self.deal)
    }

    pub fn is_committed(&self, cell: usize) -> bool {
        self.committed().any(|committed| committed == cell)
    }

    /// A cell is committed and still covered. Until it opens, the reading is a move behind and must offer nothing.
    pub fn awaits_cell(&self) -> bool {
        self.prize.is_none() && self.peek.is_none() && self.committed().any(|cell| !self.shows(cell))
    }

    /// On a ticket that pays by the foil removed, the thousandths of it that count as gone.
    pub fn seen(&self) -> Option<u16> {
        self.peek.as_ref().map(|peek| peek.seen(&self.foil))
    }

    /// On such a ticket, the cell that shows what it would pay now.
    pub fn prize_rung(&self) -> Option<usize> {
        let Rules::Skill(rules) = &self.ticket.rules else { return None };
        rules.prize_rung(self.seen()?)
    }

    /// The covered cell whose foil is nearest to a point, if that is within `reach` ticket units.
    pub fn cell_near(&self, point: Vec2, reach: f32) -> Option<usize> {
        let covered = self.ticket.cells.iter().enumerate().filter(|(_, cell)| cell.covered);
        let distances = covered.map(|(index, cell)| (index, Patch::of_cell(cell).distance(point)));
        distances.filter(|&(_, distance)| distance <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }

    /// The square units of foil removed since the last call, and the places where crumbs came off.
    pub fn take_shavings(&mut self) -> (f32, impl Iterator<Item = Vec2> + '_) {
        (std::mem::take(&mut self.removed), self.foil.crumbs.drain(..))
    }
}

fn committed(deal: &Deal) -> impl Iterator<Item = usize> + '_ {
    deal.moves.iter().filter_map(|made| match *made {
        Move::Open { cell } => Some(cell.into()),
        Move::Choose { .. } => None,
    })
}
