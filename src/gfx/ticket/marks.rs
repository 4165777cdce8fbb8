//! The marks that show why a ticket wins or loses. Each differs in shape as well as in colour.

use super::prints;
use crate::foil::Patch;
use crate::geometry::{vec2, Rect};
use crate::gfx::{Art, Canvas, Material};
use crate::rules::mechanics::Reading;
use crate::rules::ticket::{Cell, Ticket};
use crate::ui::color::{hex, Color, Paint, WHITE};
use crate::ui::strings::Strings;
use crate::ui::tween::back_out;

const MATCH: Color = hex(0x17b866);
const WIN: Paint = Paint(hex(0xffc933), hex(0xf07f00));
const WIN_EDGE: Color = hex(0x4a2400);
const TRAP: Color = hex(0xd81e3a);
pub const ADVICE: Color = hex(0x2f8cff);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    /// A frame with a tick.
    Match,
    /// The round blot of a bingo dauber, for a match on a square too small for a tick.
    Blot,
    /// A frame with a star.
    Win,
    /// A frame with a cross.
    Trap,
    /// A frame with a no-entry sign.
    Blocked,
}

impl Mark {
    fn of(reading: &Reading, index: usize, cell: &Cell) -> Option<Mark> {
        let is_lost = !reading.traps.is_empty() && reading.prize == 0;
        Some(match () {
            _ if reading.traps.contains(&index) => Mark::Trap,
            _ if reading.wins.iter().any(|win| win.cells.contains(&index)) => Mark::Win,
            _ if reading.blocked.contains(&index) => Mark::Blocked,
            // A tick beside a trap would read as praise.
            _ if is_lost || !reading.marked.contains(&index) => return None,
            _ if is_small(cell) && !cell.round => Mark::Blot,
            _ => Mark::Match,
        })
    }

    fn paint(self) -> Paint {
        match self {
            Mark::Match | Mark::Blot => MATCH.into(),
            Mark::Win => WIN,
            Mark::Trap | Mark::Blocked => TRAP.into(),
        }
    }
}

/// `grown` tells how far a cell's mark has appeared, from 0 to 1.
pub fn draw(canvas: &mut Canvas, ticket: &Ticket, strings: Strings, reading: &Reading, grown: impl Fn(usize) -> f32) {
    for (cell, print) in &reading.corrections {
        prints::correct(canvas, ticket, strings, &ticket.cells[*cell], print);
    }
    let cells = ticket.cells.iter().enumerate();
    let marks = cells.filter_map(|(index, cell)| Some((cell, Mark::of(reading, index, cell)?, grown(index))));
    canvas.with_material(Material::Multiply, |canvas| {
        for (from, to) in reading.wins.iter().filter_map(|win| win.line) {
            let ([start, end], drawn) = ([from, to].map(|cell| ticket.cells[cell].rect), grown(from).min(grown(to)));
            let width = (start.size().min_element() * 0.3).min(34.);
            canvas.capsule(start.centre(), start.centre().lerp(end.centre(), drawn), width, WIN.0.fade(0.4));
        }
        for (cell, mark, grown) in marks.clone() {
            let side = cell.rect.size().min_element();
            match mark {
                Mark::Blot => canvas.disc(cell.rect.centre(), side * 0.48 * back_out(grown), MATCH.fade(0.55)),
                _ => tint(canvas, cell, mark.paint().0.fade(grown * if is_small(cell) { 0.4 } else { 0.24 })),
            }
        }
    });
    for step in reading.path.windows(2) {
        footsteps(canvas, &ticket.cells, [step[0], step[1]].map(|cell| ticket.cells[cell].rect), grown(step[1]));
    }
    // All the frames go first, so that none crosses the badge of a neighbour.
    for part in [frame, sign] {
        for (cell, mark, grown) in marks.clone().filter(|&(_, mark, _)| mark != Mark::Blot) {
            canvas.about(cell.rect.centre(), 1.25 - 0.25 * back_out(grown), 0., |canvas| {
                canvas.faded((grown * 3.).min(1.), |canvas| part(canvas, cell, mark));
            });
        }
    }
}

/// Dots from one cell of a trail to the next. They keep off every cell, since the trail may yet land on one it jumps.
fn footsteps(canvas: &mut Canvas, cells: &[Cell], [from, to]: [Rect; 2], drawn: f32) {
    let (side, way) = (from.size().min_element(), to.centre() - from.centre());
    let open = way.length() - side * 1.05;
    let gaps = (open / (side * 0.24)).round();
    for dot in 0..=(gaps * drawn) as u32 {
        let at = from.centre().midpoint(to.centre()) + way.normalize() * side * 0.24 * (dot as f32 - gaps.max(0.) / 2.);
        if cells.iter().all(|cell| cell.rect.centre().distance(at) > side * 0.42) {
            canvas.disc(at, side * 0.095, WHITE);
            canvas.disc(at, side * 0.07, MATCH.darker(0.25));
        }
    }
}

/// Rings the cell that the player should look to now. It has to stand out on any foil and any ground.
pub fn attention(canvas: &mut Canvas, cell: &Cell) {
    let Patch { rect, radius } = Patch::of_cell(cell);
    let width = (rect.size().min_element() * 0.14).min(11.);
    canvas.border(rect.inset(-width * 0.8), radius + width * 0.8, width * 1.5, WHITE);
    canvas.border(rect.inset(-width * 0.6), radius + width * 0.6, width * 1.1, ADVICE.darker(0.2));
}

pub fn tint(canvas: &mut Canvas, cell: &Cell, color: Color) {
    canvas.rounded(cell.rect, Patch::of_cell(cell).radius, color);
}

/// Points out a better move. It takes the corner that other marks leave free.
pub fn advice(canvas: &mut Canvas, cell: &Cell) {
    let Patch { rect, radius } = Patch::of_cell(cell);
    canvas.border(rect.inset(-6.), radius + 5., 6., ADVICE);
    icon_badge(canvas, cell, -1., ADVICE, Art::icon("info"));
}

fn is_small(cell: &Cell) -> bool {
    cell.rect.size().min_element() < 76.
}

fn frame(canvas: &mut Canvas, cell: &Cell, mark: Mark) {
    let Patch { rect, radius } = Patch::of_cell(cell);
    let width = (rect.size().min_element() * 0.06).clamp(3.5, 9.);
    if mark == Mark::Win && is_small(cell) {
        // Gold is as pale as paper in greyscale, and would be fainter than the blots around it.
        canvas.border(rect.inset(-2.), radius, width + 4.5, WIN_EDGE);
    }
    canvas.border(rect.inset(-1.), radius, width, mark.paint());
}

/// The badge on a frame's corner.
fn sign(canvas: &mut Canvas, cell: &Cell, mark: Mark) {
    match mark {
        Mark::Win => {
            let area = badge(canvas, cell, 1., if is_small(cell) { WIN_EDGE } else { WIN.1 });
            canvas.art(Art::symbol("star"), area.inset(area.w * -0.1), WHITE);
        }
        Mark::Blocked => {
            let area = badge(canvas, cell, 1., TRAP);
            canvas.fill(area.pad(area.w * 0.18, area.h * 0.4), WHITE);
        }
        Mark::Trap => icon_badge(canvas, cell, 1., TRAP, Art::icon("cross")),
        Mark::Match if !is_small(cell) => icon_badge(canvas, cell, 1., MATCH, Art::icon("check")),
        Mark::Match | Mark::Blot => {}
    }
}

fn icon_badge(canvas: &mut Canvas, cell: &Cell, side: f32, color: Color, icon: Art) {
    let area = badge(canvas, cell, side, color);
    canvas.art(icon, area.inset(area.w * 0.14), WHITE);
}

/// Draws a disc and gives its bounds. `side` is -1 for the top left corner and 1 for the top right.
fn badge(canvas: &mut Canvas, cell: &Cell, side: f32, color: Color) -> Rect {
    let Patch { rect, radius } = Patch::of_cell(cell);
    let size = (rect.size().min_element() * 0.3).clamp(28., 54.);
    let inwards = if is_small(cell) { radius * 0.3 } else { (size + radius) * 0.2 };
    let middle = rect.at(0.5 + side / 2., 0.) + vec2(-side, 1.) * inwards;
    canvas.disc(middle, size / 2., color);
    Rect::square(middle, size)
}
