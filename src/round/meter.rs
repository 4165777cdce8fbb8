//! Foil that costs edge: no more of a cell comes off than the fair's board has been paid for.

use super::Event;
use crate::fair::{Board, CellSet, Refusal, Step, CELLS};
use crate::foil::{position, quantise, Brush, Foil, Piece, Scratches, CELL_THRESHOLD};
use crate::geometry::{noise, Vec2};
use crate::rules::ticket::Ticket;
use arrayvec::ArrayVec;

/// The share of a cell's foil that a nick takes, at most.
const NICK: f32 = 0.2;
/// Halvings that find where a stroke's edge runs out. They leave under a unit of a stroke across the card.
const HALVINGS: u32 = 10;

pub(super) struct Meter {
    board: Board,
    /// As the save holds it. Nothing may show of later steps.
    pub stored: Board,
    is_spent: bool,
}

/// What a meter works on.
pub(super) struct Work<'a> {
    pub ticket: &'a Ticket,
    pub foil: &'a mut Foil,
    pub brush: Brush,
    pub events: &'a mut Vec<Event>,
}

impl Meter {
    pub fn new(board: Board) -> Meter {
        Meter { is_spent: board.is_spent(), stored: board.clone(), board }
    }

    /// The foil as `scratches` left it, but for cells where more is gone than today's rules count as paid.
    pub fn foil(&self, ticket: &Ticket, scratches: &Scratches) -> Foil {
        let foil = Foil::new(ticket, scratches);
        let is_paid = |cell: u16| {
            usize::from(cell) < ticket.cells.len() && foil.cell_cleared(cell.into()) <= self.allowance(cell as u8)
        };
        let mut paid = scratches.clone();
        paid.pieces.retain(|piece| piece.cell.is_some_and(is_paid));
        paid.opened.retain(|&cell| is_paid(cell));
        if paid == *scratches {
            foil
        } else {
            Foil::new(ticket, &paid)
        }
    }

    /// The share of a cell's foil that may be gone. Its parts divide what has to come off for it to open.
    fn allowance(&self, cell: u8) -> f32 {
        let view = self.board.cell(cell);
        match view.paid < view.parts {
            true => CELL_THRESHOLD * f32::from(view.paid) / f32::from(view.parts),
            false => 1.,
        }
    }

    /// Says whether the board took the step.
    fn pay(&mut self, step: Step, events: &mut Vec<Event>) -> bool {
        let paid = self.board.step_quietly(step);
        events.push(paid.map_or_else(Event::Refused, |()| Event::Paid(step)));
        self.is_spent = if paid.is_ok() { self.board.is_spent() } else { self.is_spent };
        paid.is_ok()
    }

    /// Rubs with a piece of a stroke that began in the cell `home`. Returns the square units removed.
    pub fn scrape(&mut self, home: u8, piece: Piece, work: &mut Work) -> f32 {
        let (from, to) = (position(piece.from), position(piece.to));
        let mut cells = ArrayVec::<u8, CELLS>::new();
        cells.extend(CellSet::ALL.filter(|&cell| {
            // The brush's side brushing a neighbour is no reason to pay for it.
            let is_entered =
                |step: u8| work.ticket.cells[usize::from(cell)].rect.contains(from.lerp(to, f32::from(step) / 32.));
            cell == home || (self.board.may_cross(home, cell) && (0..=32).any(is_entered))
        }));
        cells.sort_unstable_by_key(|&cell| work.ticket.cells[usize::from(cell)].rect.centre().distance(from) as u32);
        let mut removed = 0.;
        for cell in cells {
            let wanted = work.foil.cell_cleared_with(cell.into(), Some(piece));
            while wanted > self.allowance(cell) && self.pay(Step::Scrape(cell), work.events) {}
            let part = |share: f32| Piece { to: quantise(from.lerp(to, share)), ..piece };
            removed += scratch_within(work.foil, cell, self.allowance(cell), part);
        }
        removed
    }

    /// Pays for an untouched cell's first part, and takes it off. Returns the square units removed.
    pub fn nick(&mut self, cell: u8, work: &mut Work) -> f32 {
        match self.board.seen(cell).is_none() && self.pay(Step::Scrape(cell), work.events) {
            true => self.cut_nick(cell, work),
            false => 0.,
        }
    }

    /// A slash through the middle of the cell, where its symbol is.
    fn cut_nick(&self, cell: u8, work: &mut Work) -> f32 {
        let rect = work.ticket.cells[usize::from(cell)].rect;
        let reach = Vec2::from_angle(-0.55 - 0.5 * noise(cell.into())) * rect.h * 0.6;
        let brush = work.brush;
        scratch_within(work.foil, cell, self.allowance(cell).min(NICK), |share| {
            let [from, to] = [-share, share].map(|way| quantise(rect.centre() + reach * way));
            Piece { brush, cell: None, from, to }
        })
    }

    /// Pays for all that is left of a cell and drops its foil, or else pays for nothing.
    pub fn open(&mut self, cell: u8, work: &mut Work) {
        let view = self.board.cell(cell);
        if !self.board.openable().has(cell) {
            let refusal = view.refusal.unwrap_or(Refusal::NoEdge);
            return work.events.extend((!view.open).then_some(Event::Refused(refusal)));
        }
        while self.allowance(cell) < 1. && self.pay(Step::Scrape(cell), work.events) {}
        if self.allowance(cell) == 1. {
            work.foil.open(cell.into());
        }
    }

    /// Tells the board of the cells that the check has opened.
    pub fn follow_foil(&mut self, work: &mut Work) {
        for &cell in work.foil.opened() {
            if !self.board.open_cells().has(cell as u8) && !self.board.is_scored() {
                self.pay(Step::Open(cell as u8), work.events);
            }
        }
    }

    /// Takes off the foil that the rules gave free, and makes a nick of any seen cell with no more than `least` of
    /// its nick gone. Returns the square units removed.
    pub fn follow_board(&self, least: f32, work: &mut Work) -> f32 {
        let mut removed = 0.;
        for cell in self.stored.seen_cells() {
            if self.stored.open_cells().has(cell) {
                work.foil.open(cell.into());
            } else if work.foil.cell_cleared_with(cell.into(), None) <= least * self.allowance(cell).min(NICK) {
                removed += self.cut_nick(cell, work);
            }
        }
        removed
    }

    /// The save holds every step so far.
    pub fn note_stored(&mut self) {
        self.stored.clone_from(&self.board);
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn score(&mut self, work: &mut Work) -> u64 {
        self.follow_foil(work);
        self.pay(Step::Score, work.events);
        self.board.score()
    }
}

/// Scratches the largest share of a piece that leaves the cell no clearer than `limit`.
fn scratch_within(foil: &mut Foil, cell: u8, limit: f32, part: impl Fn(f32) -> Piece) -> f32 {
    let mut fits = |share: f32| foil.cell_cleared_with(cell.into(), Some(part(share))) <= limit;
    let (mut fitting, mut too_much) = (0., 1.);
    if fits(1.) {
        fitting = 1.;
    } else if !fits(0.) {
        return 0.;
    } else {
        for _ in 0..HALVINGS {
            let middle = (fitting + too_much) / 2.;
            *(if fits(middle) { &mut fitting } else { &mut too_much }) = middle;
        }
    }
    foil.scratch(Piece { cell: Some(cell.into()), ..part(fitting) })
}
