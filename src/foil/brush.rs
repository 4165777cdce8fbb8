//! The mark that each tool leaves. The mask and the GPU sample the same table in the same way.

use super::scratches::{position, StrokePoint};
use super::Tool;
use crate::geometry::{noise, vec2, Affine2, Rect};
use std::sync::OnceLock;

/// The longest piece of a stroke that one dab covers, as a share of the brush's width.
const REACH: f32 = 0.36;

pub struct Brush {
    /// Ticket units across the stroke.
    pub width: f32,
    /// Ticket units along the stroke, at rest.
    depth: f32,
    /// How large its crumbs are, around 1.
    pub crumb: f32,
    /// Outside this radius of the unit square nothing is erased.
    pub(super) reach: f32,
    /// `SIDE` rows across the stroke, each running along it.
    pub alpha: Vec<u8>,
    pub(super) filtered: Box<Filtered>,
}

/// `alpha` as GL_LINEAR reads it, at twice the resolution, so that the mask needs one look-up a sample.
pub(super) type Filtered = [u8; 4 * Brush::SIDE * Brush::SIDE];

struct Shape {
    width: f32,
    depth: f32,
    /// 2 is an ellipse; more is squarer and less is pointed.
    squareness: f32,
    /// Nicks on each side of the edge, which leave streaks of foil.
    nicks: usize,
    crumb: f32,
}

fn shape(tool: Tool) -> Shape {
    let (width, depth, squareness, nicks, crumb) = match tool {
        Tool::Fingernail => (92., 58., 2.3, 2, 0.9),
        Tool::Penny => (104., 52., 2.6, 2, 1.),
        Tool::Key => (72., 50., 1.8, 3, 0.7),
        Tool::Pick => (112., 70., 1.9, 1, 1.2),
        Tool::BottleCap => (132., 56., 2.8, 5, 0.8),
        Tool::SilverDollar => (140., 62., 2.6, 4, 1.2),
        Tool::Card => (176., 44., 6., 1, 1.7),
        Tool::Sovereign => (160., 78., 2.4, 2, 1.35),
    };
    Shape { width, depth, squareness, nicks, crumb }
}

impl Brush {
    pub const SIDE: usize = 128;

    pub fn of(tool: Tool) -> &'static Brush {
        static BRUSHES: [OnceLock<Brush>; Tool::ALL.len()] = [const { OnceLock::new() }; Tool::ALL.len()];
        BRUSHES[tool as usize].get_or_init(|| Brush::new(&shape(tool), tool as u32 * 1000))
    }

    fn new(shape: &Shape, seed: u32) -> Brush {
        let texel = 2. / Brush::SIDE as f32;
        let centre_of = |index: usize| (index as f32 + 0.5) * texel - 1.;
        let nick = |n: usize| {
            let outwards = ((n / 2) as f32 + 0.2 + 0.6 * noise(seed + n as u32)) / shape.nicks as f32;
            (0.56 + 0.36 * outwards) * if n.is_multiple_of(2) { 1. } else { -1. }
        };
        let (mut alpha, mut reach) = (Vec::new(), 0f32);
        for row in 0..Brush::SIDE {
            let across = centre_of(row);
            let in_nick = (0..shape.nicks * 2).any(|n| (across - nick(n)).abs() < 2.3 * 2. / shape.width);
            let front = 0.97 - 0.16 * noise(seed + 100 + row as u32 / 3);
            for column in 0..Brush::SIDE {
                let along = centre_of(column);
                let side = 0.97 - 0.07 * noise(seed + 300 + column as u32 / 9 + 50 * u32::from(across > 0.));
                let spread =
                    (along / front).abs().powf(shape.squareness) + (across / side).abs().powf(shape.squareness);
                let erases = spread < 1. && !in_nick;
                alpha.push(if erases { 255 } else { 0 });
                if erases {
                    reach = reach.max(vec2(along, across).length() + 1.5 * texel);
                }
            }
        }
        Brush { width: shape.width, depth: shape.depth, crumb: shape.crumb, reach, filtered: filter(&alpha), alpha }
    }
}

fn filter(alpha: &[u8]) -> Box<Filtered> {
    // A finer texel's centre is a quarter of the way from one texel's to the next.
    let taps = |fine: usize| [(fine / 2, 3), ((fine + fine % 2 * 2).saturating_sub(1) / 2, 1)];
    let at = |row: usize, column: usize| {
        u32::from(alpha[row.min(Brush::SIDE - 1) * Brush::SIDE + column.min(Brush::SIDE - 1)])
    };
    Box::new(std::array::from_fn(|texel| {
        let row = |row: usize| {
            taps(texel % (2 * Brush::SIDE)).map(|(column, weight)| at(row, column) * weight).iter().sum::<u32>()
        };
        ((taps(texel / (2 * Brush::SIDE)).map(|(near, weight)| row(near) * weight).iter().sum::<u32>() + 8) / 16) as u8
    }))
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
        tool: Tool,
        from: StrokePoint,
        to: StrokePoint,
        magnification: f32,
    ) -> impl Iterator<Item = Dab> {
        let brush = Brush::of(tool);
        let (start, travel) = (position(from), position(to) - position(from));
        let heading = travel.try_normalize().unwrap_or(vec2(0.8, 0.6));
        let count = (travel.length() * magnification / (brush.width * REACH)).ceil().max(1.);
        // The width wavers with the position, so that the edge tears the same way when the stroke is replayed.
        let seed = (to[0] as u16 as u32) << 16 | to[1] as u16 as u32;
        (0..count as u32).map(move |n| {
            let half_length = (travel.length() / count + brush.depth / magnification) / 2.;
            let half_width = brush.width / magnification * (0.495 + 0.035 * noise(seed.wrapping_add(n)));
            // The edge rocks from side to side, which breaks its streaks up.
            let half_width = half_width.copysign(noise(seed.wrapping_add(n) ^ 0x5bd1) - 0.36);
            let centre = start + travel * (n as f32 + 0.5) / count;
            Dab { tool, place: Affine2::from_cols(heading * half_length, heading.perp() * half_width, centre) }
        })
    }
}
