//! Prints any ticket from its file, its look and its dealt face. All positions are ticket units.

mod cardboard;
mod look;
pub mod marks;
mod pattern;
pub mod prints;

pub use look::{lettering, Look};

use super::paint_layer::PaintLayer;
use super::{Canvas, Surface};
use crate::foil::{Foil, Scratches};
use crate::geometry::{rect, Rect};
use crate::rules::face::Print;
use crate::rules::mechanics::Reading;
use crate::rules::run::Serial;
use crate::rules::ticket::{Ticket, CARD};
use crate::ui::color::WHITE;
use crate::ui::strings::Strings;
use std::hash::Hash;

/// The part of every card that the die cut and the perforation leave whole.
pub const SOLID: Rect = rect(36., 50., 928., 1370.);

/// The scene and the title.
pub const HEADER: Rect = rect(0., 0., 1000., 430.);

/// One dealt ticket.
#[derive(Clone, Copy)]
pub struct Printing<'a> {
    pub ticket: &'a Ticket,
    pub face: &'a [Print],
    pub serial: Option<Serial>,
    /// It cost nothing, and says so in place of its price.
    pub free: bool,
    pub strings: Strings,
}

impl Printing<'_> {
    /// Keeps the card under its foil in a surface. A cell is left bare until it is `allowed`.
    pub fn card(
        &self,
        canvas: &mut Canvas,
        (key, version): (impl Hash, impl Hash),
        resolution: f32,
        allowed: impl Fn(usize) -> bool,
    ) -> Surface {
        let (surface, fresh) = canvas.surface(key, (version, self.strings.language), CARD.size() * resolution);
        canvas.paint_area(surface, fresh, CARD, |canvas| {
            if fresh {
                cardboard::draw(canvas, self);
            }
            for (index, (cell, print)) in self.ticket.cells.iter().zip(self.face).enumerate() {
                let printed = canvas.store.note(surface, index);
                if *printed == 0 && allowed(index) {
                    *printed = 1;
                    prints::draw(canvas, self, cell, print);
                }
            }
        });
        surface
    }

    pub fn header(&self, canvas: &mut Canvas, area: Rect) {
        let (surface, fresh) =
            canvas.surface("header", (&self.ticket.id, self.strings.language), area.size() * canvas.resolution());
        if fresh {
            canvas.paint_area(surface, true, HEADER, |canvas| cardboard::header(canvas, self));
        }
        canvas.image(surface, area, WHITE);
    }

    /// Paints a still picture of the ticket: as `scratches` left it, or with no foil if there are none.
    pub fn snapshot(&self, canvas: &mut Canvas, into: Surface, scratches: Option<&Scratches>, reading: &Reading) {
        let resolution = into.size.x as f32 / CARD.w;
        let untouched = scratches.is_some_and(|scratches| *scratches == Scratches::default());
        let version = (canvas.frame_number(), &self.ticket.id);
        let card = self.card(canvas, ("snapshot card", version), resolution, |cell| {
            !(untouched && self.ticket.cells[cell].covered)
        });
        let layer = scratches.map(|scratches| {
            let mut foil = Foil::new(self.ticket, scratches);
            reading.wins.iter().flat_map(|win| &win.cells).for_each(|&cell| foil.open(cell));
            PaintLayer::update(canvas, ("snapshot foil", version), self.ticket, &foil, resolution, false)
        });
        canvas.paint_area(into, true, CARD, |canvas| {
            match layer {
                Some(layer) => layer.draw_card(canvas, card, CARD.at(0.35, 0.55)),
                None => canvas.image(card, CARD, WHITE),
            }
            marks::draw(canvas, self.ticket, self.strings, reading, |_| 1.);
        });
    }
}
