//! The record of a ticket's scratching, from which its foil can be made again.

use super::Tool;
use crate::geometry::{vec2, Vec2};

/// Stroke points are whole numbers of these parts of a ticket unit.
pub const STEPS_PER_UNIT: f32 = 2.;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scratches {
    pub strokes: Vec<Stroke>,
    /// Cells whose leftover foil has dropped.
    pub opened: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub tool: Tool,
    /// The cell to which the brush was clipped, on a skill ticket.
    pub cell: Option<u16>,
    /// Joined by straight lines. One point alone is a dab.
    pub points: Vec<StrokePoint>,
}

pub type StrokePoint = [i16; 2];

pub(super) fn quantise(position: Vec2) -> StrokePoint {
    (position * STEPS_PER_UNIT).round().to_array().map(|steps| steps as i16)
}

pub(super) fn position([x, y]: StrokePoint) -> Vec2 {
    vec2(x.into(), y.into()) / STEPS_PER_UNIT
}

impl Stroke {
    /// The ends of each straight piece.
    pub fn pieces(&self) -> impl Iterator<Item = (StrokePoint, StrokePoint)> + '_ {
        let lone = self.points.first().filter(|_| self.points.len() == 1).map(|&point| (point, point));
        self.points.windows(2).map(|pair| (pair[0], pair[1])).chain(lone)
    }
}
