//! Small things that several of the fair's pages draw.

use super::{FairAction, Subject};
use crate::fair::{Category, Command, Entry, Printed, Rarity, Treatment};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Style};
use crate::screens::kit::{row, Ui};
use crate::screens::theme::*;
use crate::screens::Action;
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::typeface::Typeface;
use crate::ui::widgets::Response;

pub const TOKEN: Art = Art::new("fair", "token");
pub const EDGE: Art = Art::new("fair", "edge");
pub const BAG: Art = Art::new("fair", "bag");
pub const RENT: Art = Art::new("fair", "rent");

pub const POINTS: Paint = Paint(hex(0x1f6fd6), hex(0x1650ad));
pub const MULT: Paint = Paint(hex(0xd42648), hex(0xa5163a));
pub const DANGER: Color = hex(0xe0203c);

pub fn drawing(entry: &Entry) -> Art<'_> {
    match entry.category {
        Category::Symbol => Art::symbol(&entry.id),
        Category::Charm => Art::new("charms", &entry.id),
        Category::Twist => Art::new("twists", &entry.id),
        Category::Kit => Art::new("tools", &entry.id),
        Category::Stake | Category::Treatment | Category::Feat => RENT,
    }
}

pub fn command(ui: &Ui, command: Command) -> Action {
    Action::Fair(FairAction::Command(command, ui.session.fair.turn))
}

pub fn explain(subject: Subject) -> Response<Action> {
    Response::Touch(Action::Fair(FairAction::Explain(subject)))
}

pub fn rarity_color(rarity: Rarity) -> Color {
    [MUTED, hex(0x7df0d8), hex(0xffb3f0)][rarity as usize]
}

pub fn treatment_paint(treatment: Treatment) -> Paint {
    match treatment {
        Treatment::Gilded => GOLD,
        Treatment::Holographic => Paint(hex(0x6ff3ff), hex(0xff6fe0)),
        Treatment::Thin => Paint(WHITE, hex(0x9aa3b1)),
    }
}

/// A sparkle on a treated piece.
pub fn treatment_mark(canvas: &mut Canvas, piece: Printed, area: Rect) {
    if let Some(treatment) = piece.treatment {
        canvas.disc(area.centre(), area.w / 2., NIGHT.fade(0.85));
        canvas.art(Art::icon("sparkle"), area.inset(area.w * 0.08), treatment_paint(treatment));
    }
}

/// A symbol with its treatment, on a red disc if it is a trap.
pub fn piece(canvas: &mut Canvas, piece: Printed, area: Rect) {
    if piece.symbol().trap {
        canvas.disc(area.centre(), area.w * 0.56, DANGER.darker(0.35));
    }
    if let Some(treatment) = piece.treatment {
        canvas.border(area.inset(-area.w * 0.1), area.w * 0.25, area.w * 0.1, treatment_paint(treatment));
    }
    canvas.art(Art::symbol(piece.id()), area, WHITE);
    treatment_mark(canvas, piece, Rect::square(area.at(0.12, 0.14), area.w * 0.46));
}

/// A short figure on a dark pill, whose bottom right corner is given.
pub fn badge(canvas: &mut Canvas, words: &str, corner: Vec2, color: Color) {
    let style = Style::new(Typeface::Heavy, SMALL, color);
    let area = Rect::between(corner - vec2((style.width(words) + 6.).max(15.), 15.), corner);
    canvas.rounded(area, 7.5, NIGHT);
    canvas.text(words, area.centre(), style);
}

/// A square that can be chosen.
pub fn tile(canvas: &mut Canvas, area: Rect, is_chosen: bool) {
    canvas.rounded(area, 12., if is_chosen { SLATE } else { BLACK.fade(0.42).into() });
    canvas.border(area, 12., if is_chosen { 2.5 } else { 1. }, if is_chosen { GOLD } else { WHITE.fade(0.14).into() });
}

/// Cuts rows of squares, at least `side` wide, from the top of a column.
pub fn grid<T>(column: &mut Rect, side: f32, items: impl Iterator<Item = T>, mut place: impl FnMut(T, Rect)) {
    let across = (((column.w + GAP) / (side + GAP)) as usize).max(1);
    let mut line = *column;
    for (index, item) in items.enumerate() {
        if index % across == 0 {
            line = row(column, column.column(0, across, GAP).w);
        }
        place(item, line.column(index % across, across, GAP));
    }
}
