//! One ticket's foil: what has come off, and the throttled check of how much.

use super::brush::Dab;
use super::coverage::Coverage;
use super::patch::Patch;
use super::scratches::{Piece, Scratches};
use crate::geometry::{Rect, Vec2};
use crate::rules::ticket::Ticket;

/// A cell opens once more than this share of its foil is gone.
pub const CELL_THRESHOLD: f32 = 0.8;
/// The least time between two checks while a finger is down, in seconds.
pub const CHECK_INTERVAL: f64 = 0.1;

/// Something for the paint layer to erase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wipe {
    Dab { dab: Dab, clip: Option<Rect> },
    Hole(Patch),
}

pub struct Foil {
    /// The bounds of the foil, in ticket units.
    pub area: Rect,
    /// Places where foil has come off, for crumbs to start from.
    pub crumbs: Vec<Vec2>,
    magnification: f32,
    cells: Vec<Option<Rect>>,
    coverage: Coverage,
    scratches: Scratches,
    changed: bool,
    checked_at: f64,
    cleared: f32,
}

impl Foil {
    /// A ticket's foil as `scratches` left it.
    pub fn new(ticket: &Ticket, scratches: &Scratches) -> Foil {
        let area = Patch::all(ticket).map(|patch| patch.rect).reduce(Rect::union).unwrap_or_default();
        let cells: Vec<_> = ticket.cells.iter().map(|cell| cell.covered.then_some(cell.rect)).collect();
        let mut foil = Foil {
            area,
            crumbs: Vec::with_capacity(256),
            magnification: ticket.magnification,
            coverage: Coverage::new(area, Patch::all(ticket), &cells, ticket.magnification),
            scratches: Scratches { seen: scratches.seen, ..Scratches::with_room() },
            changed: false,
            checked_at: f64::MIN,
            cleared: 0.,
            cells,
        };
        scratches.pieces.iter().for_each(|&piece| _ = foil.scratch(piece));
        scratches.opened.iter().for_each(|&cell| foil.open(cell.into()));
        foil.check(f64::MIN);
        foil.crumbs.clear();
        foil
    }

    /// Returns the square units removed.
    pub fn scratch(&mut self, piece: Piece) -> f32 {
        let dabs = dabs_of(piece, &self.cells, self.area, self.magnification);
        let removed = dabs.map(|(dab, clip)| self.coverage.erase(&dab, clip, &mut self.crumbs)).sum();
        if removed > 0. {
            self.scratches.pieces.push(piece);
            self.changed = true;
        }
        removed
    }

    /// A cell's clear ratio with every stroke so far, checked or not, and with a piece that is only being tried.
    pub fn cell_cleared_with(&mut self, cell: usize, piece: Option<Piece>) -> f32 {
        let clipped = piece.into_iter().map(|piece| Piece { cell: Some(cell as u16), ..piece });
        let dabs = clipped.flat_map(|piece| dabs_of(piece, &self.cells, self.area, self.magnification));
        self.coverage.cell_cleared_after(cell, dabs, &mut self.crumbs)
    }

    /// Drops a covered cell's leftover foil.
    pub fn open(&mut self, cell: usize) {
        if let Some(&Some(rect)) = self.cells.get(cell).filter(|_| !self.is_open(cell)) {
            self.coverage.remove(Patch::hole(rect), &mut self.crumbs);
            self.scratches.opened.push(cell as u16);
            self.changed = true;
        }
    }

    /// Checks if foil has changed and the interval has passed.
    pub fn check_if_due(&mut self, now: f64) {
        // Frame times add up to a hair under a round interval.
        if now - self.checked_at >= CHECK_INTERVAL - 1e-6 {
            self.check(now);
        }
    }

    /// Opens the cells that are clear enough and then measures the ticket, if foil has changed.
    pub fn check(&mut self, now: f64) {
        if !self.changed {
            return;
        }
        self.coverage.measure_cells();
        for cell in 0..self.cells.len() {
            if self.coverage.cell_cleared(cell) > CELL_THRESHOLD {
                self.open(cell);
            }
        }
        self.coverage.measure_cells();
        (self.cleared, self.changed, self.checked_at) = (self.coverage.cleared(), false, now);
    }

    pub fn awaits_check(&self) -> bool {
        self.changed
    }

    /// The ticket's clear ratio at the last check.
    pub fn cleared(&self) -> f32 {
        self.cleared
    }

    /// The ticket's clear ratio with every stroke so far, checked or not.
    pub fn cleared_now(&self) -> f32 {
        self.coverage.cleared()
    }

    pub fn cell_cleared(&self, cell: usize) -> f32 {
        self.coverage.cell_cleared(cell)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.scratches.opened.contains(&(cell as u16))
    }

    /// The open cells, in the order in which they opened.
    pub fn opened(&self) -> &[u16] {
        &self.scratches.opened
    }

    pub fn is_all_open(&self) -> bool {
        self.scratches.opened.len() == self.cells.iter().flatten().count()
    }

    pub fn scratches(&self) -> &Scratches {
        &self.scratches
    }

    pub fn set_seen(&mut self, thousandths: u16) {
        self.scratches.seen = thousandths;
    }

    /// What a paint layer has still to erase, if it has had so many pieces and so many open cells.
    pub fn wipes_after(&self, [pieces, opened]: [usize; 2]) -> impl Iterator<Item = Wipe> + '_ {
        let holes = self.scratches.opened.iter().skip(opened).filter_map(|&cell| self.cells[cell as usize]);
        let dabs = |&piece| dabs_of(piece, &self.cells, self.area, self.magnification);
        let dabs = self.scratches.pieces.iter().skip(pieces).flat_map(dabs).map(|(dab, clip)| Wipe::Dab { dab, clip });
        dabs.chain(holes.map(Patch::hole).map(Wipe::Hole))
    }
}

/// The dabs of a piece that touch foil which it may scratch, each with the rectangle that clips it.
fn dabs_of(
    piece: Piece,
    cells: &[Option<Rect>],
    area: Rect,
    magnification: f32,
) -> impl Iterator<Item = (Dab, Option<Rect>)> {
    let clip = piece.cell.map(|cell| Patch::hole(cells.get(cell as usize).copied().flatten().unwrap_or_default()).rect);
    Dab::along(piece.brush, piece.from, piece.to, magnification)
        .filter(move |dab| dab.bounds().intersect(clip.unwrap_or(area)).is_some())
        .map(move |dab| (dab, clip))
}
