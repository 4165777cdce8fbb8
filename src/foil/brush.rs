//! What a stroke is made with, and the dabs that it comes to.

use super::scratches::{position, StrokePoint};
use super::{Imprint, Tool};
use crate::geometry::{noise, vec2, Affine2, Rect};
use std::ops::RangeInclusive;

/// The longest piece of a stroke that one dab covers, as a share of the brush's width.
const REACH: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Brush {
    pub tool: Tool,
    /// Percent of the tool's own size, within `Brush::SIZES`.
    pub size: u8,
}

impl Brush {
    /// Any smaller, and a block of the mask would span more of a dab than `Stamp` has room for.
    pub const SIZES: RangeInclusive<u8> = 60..=200;

    /// Ticket units across the stroke, on a ticket of the usual size.
    pub fn width(self) -> f32 {
        Imprint::of(self.tool).width * self.scale()
    }

    fn scale(self) -> f32 {
        f32::from(self.size) / 100.
    }
}

impl From<Tool> for Brush {
    fn from(tool: Tool) -> Brush {
        Brush { tool, size: 100 }
    }
}

impl Default for Brush {
    fn default() -> Brush {
        Tool::default().into()
    }
}

/// One stamp of a brush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dab {
    pub tool: Tool,
    /// From the brush's square, -1 to 1, to ticket units.
    pub place: Affine2,
}

impl Dab {
    pub(super) fn bounds(&self) -> Rect {
        Rect::centred(self.place.translation, (self.place.x_axis.abs() + self.place.y_axis.abs()) * 2.)
    }

    /// The stamps that cover a straight piece of a stroke, on a ticket that is `magnification` times larger than usual.
    pub(super) fn along(
        brush: Brush,
        from: StrokePoint,
        to: StrokePoint,
        magnification: f32,
    ) -> impl Iterator<Item = Dab> {
        let (tool, imprint, magnification) = (brush.tool, Imprint::of(brush.tool), magnification / brush.scale());
        let (start, travel) = (position(from), position(to) - position(from));
        let heading = travel.try_normalize().unwrap_or(vec2(0.8, 0.6));
        let count = (travel.length() * magnification / (imprint.width * REACH)).ceil().max(1.);
        // The width wavers with the position, so that the edge tears the same way when the stroke is replayed.
        let seed = (to[0] as u16 as u32) << 16 | to[1] as u16 as u32;
        (0..count as u32).map(move |n| {
            let half_length = (travel.length() / count + imprint.depth / magnification) / 2.;
            let half_width = imprint.width / magnification * (0.495 + 0.035 * noise(seed.wrapping_add(n)));
            // The edge rocks from side to side, which breaks its streaks up.
            let half_width = half_width.copysign(noise(seed.wrapping_add(n) ^ 0x5bd1) - 0.36);
            let centre = start + travel * (n as f32 + 0.5) / count;
            Dab { tool, place: Affine2::from_cols(heading * half_length, heading.perp() * half_width, centre) }
        })
    }
}
