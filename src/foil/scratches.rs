//! The record of a ticket's scratching, from which its foil can be made again.

use super::Brush;
use crate::geometry::{vec2, Vec2};

/// Stroke points are whole numbers of these parts of a ticket unit.
pub const STEPS_PER_UNIT: f32 = 2.;
/// Over a minute of rubbing in which every touch sample takes foil.
const USUAL_PIECES: usize = 8192;
const USUAL_CELLS: usize = 256;

pub type StrokePoint = [i16; 2];

/// Flat lists, so that neither adding to them nor handing them to the saver allocates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scratches {
    /// Those that removed foil.
    pub pieces: Vec<Piece>,
    /// Cells whose leftover foil has dropped, in order.
    pub opened: Vec<u16>,
    /// On a ticket that pays by the foil removed: the most thousandths of it that the player can have seen under.
    /// It counts even if the pieces were left behind, by an export code or a kill.
    pub seen: u16,
}

/// A straight piece of a stroke. With both ends alike it is a dab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub brush: Brush,
    /// The cell to which the brush was clipped, on a skill ticket.
    pub cell: Option<u16>,
    pub from: StrokePoint,
    pub to: StrokePoint,
}

/// Pieces joined end to end, as they are stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub brush: Brush,
    pub cell: Option<u16>,
    /// One point alone is a dab.
    pub points: Vec<StrokePoint>,
}

pub fn quantise(position: Vec2) -> StrokePoint {
    (position * STEPS_PER_UNIT).round().to_array().map(|steps| steps as i16)
}

pub fn position([x, y]: StrokePoint) -> Vec2 {
    vec2(x.into(), y.into()) / STEPS_PER_UNIT
}

impl Stroke {
    /// The pieces of up to `fingers` strokes may take turns and still join up. With 1, their order is kept.
    pub fn joining(pieces: &[Piece], fingers: usize) -> Vec<Stroke> {
        let mut strokes: Vec<Stroke> = Vec::new();
        for &Piece { brush, cell, from, to } in pieces {
            let joins = |stroke: &&mut Stroke| {
                (stroke.brush, stroke.cell) == (brush, cell)
                    && stroke.points.len() > 1
                    && stroke.points.last() == Some(&from)
            };
            match strokes.iter_mut().rev().take(fingers).find(joins) {
                Some(stroke) if from != to => stroke.points.push(to),
                _ => strokes.push(Stroke { brush, cell, points: if from == to { vec![to] } else { vec![from, to] } }),
            }
        }
        strokes
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        let lone = self.points.first().filter(|_| self.points.len() == 1).map(|&point| (point, point));
        let ends = self.points.windows(2).map(|pair| (pair[0], pair[1])).chain(lone);
        ends.map(|(from, to)| Piece { brush: self.brush, cell: self.cell, from, to })
    }
}

impl Scratches {
    /// None yet, with room for a usual ticket's.
    pub fn with_room() -> Scratches {
        Scratches { pieces: Vec::with_capacity(USUAL_PIECES), opened: Vec::with_capacity(USUAL_CELLS), seen: 0 }
    }

    pub fn of_strokes(strokes: &[Stroke], opened: Vec<u16>) -> Scratches {
        Scratches { pieces: strokes.iter().flat_map(Stroke::pieces).collect(), opened, seen: 0 }
    }

    /// Allocates only if there is not room.
    pub fn copy_from(&mut self, other: &Scratches) {
        self.pieces.clone_from(&other.pieces);
        self.opened.clone_from(&other.opened);
        self.seen = other.seen;
    }

    /// Grows whenever more foil comes off.
    pub fn progress(&self) -> usize {
        self.pieces.len() + self.opened.len()
    }
}
