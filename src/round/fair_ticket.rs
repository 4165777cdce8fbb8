//! A hand of the Night Fair as a ticket, a deal and a brush.

use super::Deal;
use crate::fair::{Hand, CELLS, SIDE};
use crate::foil::{Brush, Imprint, Tool};
use crate::geometry::{rect, vec2, Vec2};
use crate::language::Localized;
use crate::rules::face::Figure;
use crate::rules::run::Serial;
use crate::rules::ticket::{Cell, Rules, Stall, Ticket, PLAY_AREA};

/// Wider than the margin that goes with an opened cell, so that a brush clipped to one cannot reach the next.
const GAP: f32 = 8.;
/// Ticket units. It takes three passes to open a cell, so a rub can stop between two points of edge.
const BRUSH_WIDTH: f32 = 72.;

pub fn ticket(rent: u64) -> Ticket {
    let pitch = (PLAY_AREA.size() + GAP) / f32::from(SIDE);
    let cell = |index: u8| {
        let corner = PLAY_AREA.min() + vec2((index % SIDE).into(), (index / SIDE).into()) * pitch;
        let Vec2 { x: w, y: h } = pitch - GAP;
        Cell { rect: rect(corner.x, corner.y, w, h), round: false, covered: true, group: String::new() }
    };
    Ticket {
        id: "night-fair".into(),
        title: Localized::default(),
        how: Localized::default(),
        art: "night-fair".into(),
        stall: Stall::Midnight,
        level: 1,
        price: rent,
        threshold: 1.,
        magnification: 1.,
        cells: (0..CELLS as u8).map(cell).collect(),
        panels: Vec::new(),
        labels: Vec::new(),
        mechanic: "fair",
        rules: Rules::Metered,
    }
}

pub fn deal(ticket: &Ticket, hand: &Hand) -> Deal {
    let face = hand.pieces.iter().map(|piece| Figure::Symbol(piece.symbol.clone()).into()).collect();
    Deal::new(ticket, Serial { run: hand.night, position: hand.ticket.into() }, face, 0)
}

/// The kit's tool, as near to one width as it can be made.
pub fn brush(hand: &Hand) -> Brush {
    let tool = Tool::named(&hand.kit).unwrap_or_default();
    Brush { tool, size: ((100. * BRUSH_WIDTH / Imprint::of(tool).width) as u8).max(*Brush::SIZES.start()) }
}
