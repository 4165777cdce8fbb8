//! The scratching so far, in flat lists so that neither adding to it nor handing it to the saver allocates.

use super::scratches::{Scratches, Stroke, StrokePoint};
use super::Tool;

/// Over a minute of rubbing in which every touch sample takes foil.
const USUAL_PIECES: usize = 8192;
const USUAL_CELLS: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub tool: Tool,
    pub cell: Option<u16>,
    pub from: StrokePoint,
    pub to: StrokePoint,
}

pub struct Trace {
    /// Each piece of a stroke that removed foil.
    pub(super) pieces: Vec<Piece>,
    pub(super) opened: Vec<u16>,
}

impl Default for Trace {
    fn default() -> Trace {
        Trace { pieces: Vec::with_capacity(USUAL_PIECES), opened: Vec::with_capacity(USUAL_CELLS) }
    }
}

/// A trace that a save has yet to take in.
#[derive(Default)]
pub struct Amendment {
    trace: Trace,
    pending: bool,
}

impl Amendment {
    pub fn set(&mut self, trace: &Trace) {
        self.trace.pieces.clone_from(&trace.pieces);
        self.trace.opened.clone_from(&trace.opened);
        self.pending = true;
    }

    pub fn take(&mut self) -> Option<Scratches> {
        std::mem::take(&mut self.pending).then(|| self.trace.scratches())
    }
}

impl Trace {
    pub fn scratches(&self) -> Scratches {
        /// Pieces of this many fingers, or cells under one finger, can be interleaved and still join up.
        const INTERLEAVED: usize = 10;
        let mut strokes: Vec<Stroke> = Vec::new();
        for &Piece { tool, cell, from, to } in &self.pieces {
            let joins = |stroke: &&mut Stroke| {
                (stroke.tool, stroke.cell) == (tool, cell)
                    && stroke.points.len() > 1
                    && stroke.points.last() == Some(&from)
            };
            match strokes.iter_mut().rev().take(INTERLEAVED).find(joins) {
                Some(stroke) if from != to => stroke.points.push(to),
                _ => strokes.push(Stroke { tool, cell, points: if from == to { vec![to] } else { vec![from, to] } }),
            }
        }
        Scratches { strokes, opened: self.opened.clone() }
    }
}
