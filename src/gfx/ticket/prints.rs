//! What is printed in a cell.

use super::{Look, Printing};
use crate::foil::Patch;
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Sprite, Style};
use crate::rules::face::{Figure, Print};
use crate::rules::ticket::{Cell, Ticket};
use crate::rules::Coins;
use crate::ui::color::{hex, Color, Paint, WHITE};
use crate::ui::strings::{text, Strings};
use crate::ui::typeface::Typeface;
use std::f32::consts::FRAC_PI_4;

const RED: Color = hex(0xc8102e);
const GOLD: Paint = Paint(hex(0xfff2a0), hex(0xffae1a));

pub fn draw(canvas: &mut Canvas, printing: &Printing, cell: &Cell, print: &Print) {
    draw_in(canvas, printing.ticket, printing.strings, cell, print, Look::of(printing.ticket).ink);
}

/// Covers a cell of a pay table with a slip that shows, in red, what it now pays.
pub fn correct(canvas: &mut Canvas, ticket: &Ticket, strings: Strings, cell: &Cell, print: &Print) {
    canvas.rounded(cell.rect, Patch::of_cell(cell).radius, Look::of(ticket).paper.lighter(0.6));
    draw_in(canvas, ticket, strings, cell, print, RED.darker(0.2));
}

fn draw_in(canvas: &mut Canvas, ticket: &Ticket, strings: Strings, cell: &Cell, print: &Print, color: Color) {
    let look = Look::of(ticket);
    let side = cell.rect.size().min_element();
    let mut area = cell.rect.inset(side * if cell.round { 0.14 } else { 0.08 });
    if let Some(prize) = print.prize {
        let caption = match print.figure {
            Figure::Blank => area,
            _ if area.w > 2.2 * area.h => area.cut_right(area.w * 0.6).pad(0., area.h * 0.1),
            _ => area.cut_bottom((area.h * 0.42).min(48.)),
        };
        coins(canvas, strings, prize, caption, color);
    }
    let ink =
        Style::new(Typeface::Heavy, area.h.min(150.) * 0.92, Paint(color.mix(look.ground.0, 0.3), color)).down_to(1.);
    let special = Style { size: ink.size * 0.86, ..ink.painted(GOLD).raised(RED.darker(0.35), 0.08, 0.05) };
    match &print.figure {
        Figure::Blank => {}
        Figure::Amount(amount) => treasure(canvas, strings, *amount, ticket.price, area, ink),
        Figure::Number(number) => {
            // Sized for the widest pair of digits, so that the numbers in a grid match.
            let pair = area.w * 0.96 / Typeface::Heavy.width("00");
            canvas.text_in(&text(number), area, Style { size: ink.size.min(pair), ..ink });
        }
        Figure::Letter(letter) => _ = canvas.text_in(&text(char::from(*letter)), area, ink),
        Figure::Symbol(name) => canvas.art(Art::symbol(name), area.fit(Vec2::ONE), WHITE),
        Figure::Card { rank, suit } => playing_card(canvas, *rank, *suit, area),
        Figure::Arrow { heading, steps: 0 } => arrow(canvas, *heading, area.inset(side * 0.08), color),
        Figure::Arrow { heading, steps } => {
            arrow(canvas, *heading, Rect::square(area.at(0.33, 0.5), area.w * 0.68), RED);
            canvas.text(&text(steps), area.at(0.84, 0.5), Style { size: area.w * 0.52, ..ink });
        }
        Figure::Times(times) => _ = canvas.text_in(&text(format_args!("×{times}")), area.pad(side * 0.04, 0.), special),
        Figure::WinAll => _ = canvas.text_in(strings.get("ticket.win-all"), area, Style { leading: 0.95, ..special }),
        Figure::Picture { symbol, degrees, zoom, right, down } => {
            let middle = cell.rect.centre() + vec2((*right).into(), (*down).into()) * side / 100.;
            let whole = Rect::square(middle, side * f32::from(*zoom) / 100.);
            let sprite = canvas.sprite(Art::symbol(symbol), whole);
            window(canvas, Patch::of_cell(cell), sprite, whole, f32::from(*degrees).to_radians());
            canvas.border(cell.rect.inset(1.), Patch::of_cell(cell).radius, 5., color);
        }
    }
}

/// A coin and an amount, on one line.
fn coins(canvas: &mut Canvas, strings: Strings, amount: Coins, area: Rect, ink: Color) {
    let digits = strings.number(amount);
    // Where it is tight, the digits need the coin's room.
    let lead = if area.w / (Typeface::Heavy.width(&digits) + 0.9) < (area.h * 0.8).min(34.) { 0. } else { 0.9 };
    let width = Typeface::Heavy.width(&digits) + lead;
    let size = (area.h * 0.95).min(area.w / width).min(110.);
    let left = area.centre() - Vec2::X * size * width / 2.;
    if lead > 0. {
        canvas.art(Art::symbol("coin"), Rect::square(left + Vec2::X * size * 0.4, size * 0.8), WHITE);
    }
    canvas.text(&digits, left + Vec2::X * size * lead, Style::new(Typeface::Heavy, size, ink).left());
}

/// An amount under a picture of its worth.
fn treasure(canvas: &mut Canvas, strings: Strings, amount: Coins, price: Coins, mut area: Rect, ink: Style) {
    if area.h < 110. {
        return coins(canvas, strings, amount, area, ink.paint.1);
    }
    let symbol = match amount / price.max(1) {
        0..2 => "coin",
        2..3 => "coins",
        3..5 => "moneybag",
        5..10 => "goldbar",
        10..20 => "chest",
        20..40 => "diamond",
        _ => "crown",
    };
    let digits = area.cut_bottom(area.h * 0.4);
    canvas.art(Art::symbol(symbol), area.fit(Vec2::ONE), WHITE);
    canvas.text_in(&strings.number(amount), digits, Style { size: digits.h, ..ink });
}

/// `heading` is in eighths of a turn.
pub fn arrow(canvas: &mut Canvas, heading: u8, area: Rect, color: Color) {
    let angle = f32::from(heading) * FRAC_PI_4;
    canvas.about(area.centre(), 1., angle, |canvas| canvas.art(Art::icon("arrow"), area.fit(Vec2::ONE), color));
}

/// The cell itself is the card.
fn playing_card(canvas: &mut Canvas, rank: u8, suit: u8, area: Rect) {
    let wide = area.w > area.h * 1.15;
    let card = if wide { area.fit(vec2(1.4, 1.)) } else { area.fit(vec2(0.8, 1.)) };
    let (side, suit) = (card.size().min_element(), usize::from(suit % 4));
    let color = if suit == 1 || suit == 2 { RED } else { hex(0x1a1c2c) };
    let name = ["J", "Q", "K", "A"].get(usize::from(rank).wrapping_sub(11)).map_or(text(rank), text);
    let (rank_at, suit_at) =
        if wide { (card.at(0.3, 0.5), card.at(0.75, 0.5)) } else { (card.at(0.5, 0.29), card.at(0.5, 0.73)) };
    canvas.text(&name, rank_at, Style::new(Typeface::Slab, side * 0.68, color));
    canvas.art(Art::icon(["spade", "heart", "diamond", "club"][suit]), Rect::square(suit_at, side * 0.62), color);
}

/// Shows the part of a turned picture that lies inside a patch, as a grid whose corners are drawn in to its edge.
fn window(canvas: &mut Canvas, patch: Patch, sprite: Sprite, whole: Rect, angle: f32) {
    const STEPS: u32 = 32;
    let (inner, unturn) = (patch.rect.inset(patch.radius), Vec2::from_angle(-angle));
    let corners = (0..(STEPS + 1).pow(2)).map(|n| {
        let on_grid = whole.at((n % (STEPS + 1)) as f32 / STEPS as f32, (n / (STEPS + 1)) as f32 / STEPS as f32);
        let turned = whole.centre() + Vec2::from_angle(angle).rotate(on_grid - whole.centre());
        let nearest = turned.max(inner.min()).min(inner.max());
        let inside = nearest + (turned - nearest).clamp_length_max(patch.radius - 2.);
        let uv = unturn.rotate(inside - whole.centre()) / whole.size() + 0.5;
        (inside, uv.clamp(Vec2::ZERO, Vec2::ONE), WHITE)
    });
    let first_corners = (0..STEPS * STEPS).map(|square| square / STEPS * (STEPS + 1) + square % STEPS);
    canvas.mesh(
        sprite,
        corners,
        first_corners.flat_map(|n| [n, n + 1, n + STEPS + 2, n, n + STEPS + 2, n + STEPS + 1]),
    );
}
