//! The mark that each tool leaves. The mask and the GPU sample the same table in the same way.

use super::Tool;
use crate::geometry::{noise, vec2};
use std::sync::OnceLock;

pub struct Imprint {
    /// Ticket units across the stroke.
    pub width: f32,
    /// Ticket units along the stroke, at rest.
    pub(super) depth: f32,
    /// How large its crumbs are, around 1.
    pub crumb: f32,
    /// Outside this radius of the unit square nothing is erased.
    pub(super) reach: f32,
    /// `SIDE` rows across the stroke, each running along it.
    pub alpha: Vec<u8>,
    pub(super) filtered: Box<Filtered>,
}

/// `alpha` as GL_LINEAR reads it, at twice the resolution, so that the mask needs one look-up a sample.
pub(super) type Filtered = [u8; 4 * Imprint::SIDE * Imprint::SIDE];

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

impl Imprint {
    pub const SIDE: usize = 128;

    pub fn of(tool: Tool) -> &'static Imprint {
        static IMPRINTS: [OnceLock<Imprint>; Tool::ALL.len()] = [const { OnceLock::new() }; Tool::ALL.len()];
        IMPRINTS[tool as usize].get_or_init(|| Imprint::new(&shape(tool), tool as u32 * 1000))
    }

    fn new(shape: &Shape, seed: u32) -> Imprint {
        let texel = 2. / Imprint::SIDE as f32;
        let centre_of = |index: usize| (index as f32 + 0.5) * texel - 1.;
        let nick = |n: usize| {
            let outwards = ((n / 2) as f32 + 0.2 + 0.6 * noise(seed + n as u32)) / shape.nicks as f32;
            (0.56 + 0.36 * outwards) * if n.is_multiple_of(2) { 1. } else { -1. }
        };
        let (mut alpha, mut reach) = (Vec::new(), 0f32);
        for row in 0..Imprint::SIDE {
            let across = centre_of(row);
            let in_nick = (0..shape.nicks * 2).any(|n| (across - nick(n)).abs() < 2.3 * 2. / shape.width);
            let front = 0.97 - 0.16 * noise(seed + 100 + row as u32 / 3);
            for column in 0..Imprint::SIDE {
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
        Imprint { width: shape.width, depth: shape.depth, crumb: shape.crumb, reach, filtered: filter(&alpha), alpha }
    }
}

fn filter(alpha: &[u8]) -> Box<Filtered> {
    // A finer texel's centre is a quarter of the way from one texel's to the next.
    let taps = |fine: usize| [(fine / 2, 3), ((fine + fine % 2 * 2).saturating_sub(1) / 2, 1)];
    let at = |row: usize, column: usize| {
        u32::from(alpha[row.min(Imprint::SIDE - 1) * Imprint::SIDE + column.min(Imprint::SIDE - 1)])
    };
    Box::new(std::array::from_fn(|texel| {
        let row = |row: usize| {
            taps(texel % (2 * Imprint::SIDE)).map(|(column, weight)| at(row, column) * weight).iter().sum::<u32>()
        };
        ((taps(texel / (2 * Imprint::SIDE)).map(|(near, weight)| row(near) * weight).iter().sum::<u32>() + 8) / 16)
            as u8
    }))
}
