//! One ticket's foil: what has come off, and the throttled check of how much.

use super::brush::Dab;
use super::coverage::Coverage;
use super::patch::Patch;
use super::scratches::{Scratches, StrokePoint};
use super::trace::{Piece, Trace};
use super::Tool;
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
    /// What the paint layer has yet to erase.
    pub wipes: Vec<Wipe>,
    /// Places where foil has come off, for crumbs to start from.
    pub crumbs: Vec<Vec2>,
    magnification: f32,
    cells: Vec<Option<Rect>>,
    coverage: Coverage,
    trace: Trace,
    changed: bool,
    checked_at: f64,
    cleared: f32,
}

impl Foil {
    /// A ticket's foil as `scratches` left it. Its `wipes` start empty: a new paint layer is made from `history`.
    pub fn new(ticket: &Ticket, scratches: &Scratches) -> Foil {
        let area = Patch::all(ticket).map(|patch| patch.rect).reduce(Rect::union).unwrap_or_default();
        let cells: Vec<_> = ticket.cells.iter().map(|cell| cell.covered.then_some(cell.rect)).collect();
        let mut foil = Foil {
            area,
            wipes: Vec::with_capacity(256),
            crumbs: Vec::with_capacity(256),
            magnification: ticket.magnification,
            coverage: Coverage::new(area, Patch::all(ticket), &cells, ticket.magnification),
            trace: Trace::default(),
            changed: false,
            checked_at: f64::MIN,
            cleared: 0.,
            cells,
        };
        for stroke in &scratches.strokes {
            for (from, to) in stroke.pieces() {
                foil.scratch(stroke.tool, stroke.cell, from, to);
            }
        }
        scratches.opened.iter().for_each(|&cell| foil.open(cell.into()));
        foil.check(f64::MIN);
        foil.wipes.clear();
        foil.crumbs.clear();
        foil
    }

    /// Erases a straight piece of a stroke, only inside `cell` if one is given. Returns the square units removed.
    pub fn scratch(&mut self, tool: Tool, cell: Option<u16>, from: StrokePoint, to: StrokePoint) -> f32 {
        let piece = Piece { tool, cell, from, to };
        let mut removed = 0.;
        for wipe in wipes_of(piece, &self.cells, self.area, self.magnification) {
            if let Wipe::Dab { dab, clip } = &wipe {
                removed += self.coverage.erase(dab, *clip, &mut self.crumbs);
            }
            self.wipes.push(wipe);
        }
        if removed > 0. {
            self.trace.pieces.push(piece);
            self.changed = true;
        }
        removed
    }

    /// Drops a covered cell's leftover foil.
    pub fn open(&mut self, cell: usize) {
        if let Some(&Some(rect)) = self.cells.get(cell).filter(|_| !self.is_open(cell)) {
            self.coverage.remove(Patch::hole(rect), &mut self.crumbs);
            self.wipes.push(Wipe::Hole(Patch::hole(rect)));
            self.trace.opened.push(cell as u16);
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

    pub fn cell_cleared(&self, cell: usize) -> f32 {
        self.coverage.cell_cleared(cell)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.trace.opened.contains(&(cell as u16))
    }

    /// The open cells, in the order in which they opened.
    pub fn opened(&self) -> &[u16] {
        &self.trace.opened
    }

    pub fn is_all_open(&self) -> bool {
        self.trace.opened.len() == self.cells.iter().flatten().count()
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Grows whenever there is more to save.
    pub fn progress(&self) -> usize {
        self.trace.pieces.len() + self.trace.opened.len()
    }

    /// Everything that a new paint layer has to erase.
    pub fn history(&self) -> impl Iterator<Item = Wipe> + '_ {
        let holes =
            self.trace.opened.iter().filter_map(|&cell| self.cells[cell as usize]).map(Patch::hole).map(Wipe::Hole);
        self.trace
            .pieces
            .iter()
            .flat_map(|&piece| wipes_of(piece, &self.cells, self.area, self.magnification))
            .chain(holes)
    }
}

/// The dabs of a piece that touch foil which it may scratch.
fn wipes_of(piece: Piece, cells: &[Option<Rect>], area: Rect, magnification: f32) -> impl Iterator<Item = Wipe> {
    let clip = piece.cell.map(|cell| Patch::hole(cells.get(cell as usize).copied().flatten().unwrap_or_default()).rect);
    Dab::along(piece.tool, piece.from, piece.to, magnification)
        .filter(move |dab| dab.bounds().intersect(clip.unwrap_or(area)).is_some())
        .map(move |dab| Wipe::Dab { dab, clip })
}
