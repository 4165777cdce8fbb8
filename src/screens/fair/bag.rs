//! The bag: a strip under the ticket, and a page where a piece is looked at, removed or treated.

use super::parts::{self, command, drawing, explain, BAG, TOKEN};
use super::{charms, Booth, Errand, Layout, Page, Subject};
use crate::fair::{Board, Command, Content, Phase, Printed, Tour};
use crate::geometry::{vec2, Rect};
use crate::gfx::Canvas;
use crate::screens::kit::{well, Button, Tone, Ui};
use crate::screens::theme::*;
use crate::screens::{Action, Screen};
use crate::ui::color::WHITE;
use crate::ui::strings::text;
use crate::ui::widgets::Response;

/// The narrowest place in which a symbol and its count can be told.
const CHIP: f32 = 24.;

/// Like pieces together, the commonest first. On a `board` they keep their places, and count only what is not yet seen.
pub fn counted(tour: &Tour, board: Option<&Board>) -> Vec<(Printed, usize)> {
    let mut pieces: Vec<Printed> = match board {
        Some(_) => tour.hand.pieces.iter().chain(&tour.hand.spare).map(Printed::of).collect(),
        None => tour.bag.iter().map(Printed::of).collect(),
    };
    pieces.sort_unstable();
    let mut kinds: Vec<_> = pieces.chunk_by(PartialEq::eq).map(|alike| (alike[0], alike.len())).collect();
    kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if let Some(unseen) = board.map(Board::unseen) {
        kinds.iter_mut().for_each(|(kind, count)| *count = unseen.iter().filter(|&piece| piece == kind).count());
    }
    kinds
}

/// With the twist beside it: tonight's, or else tomorrow's. A touched charm's buttons take their place.
pub fn strip(ui: &mut Ui, canvas: &mut Canvas, mut area: Rect, booth: &Booth, tour: &Tour) {
    if charms::buttons(ui, canvas, area, booth, tour) {
        return;
    }
    let tonight = tour.twist.as_ref().filter(|_| tour.phase != Phase::Shop);
    let mut twists = Content::shipped().twists.iter().enumerate();
    if let Some((index, twist)) = twists.find(|(_, twist)| Some(&twist.id) == tonight.or(tour.next_twist.as_ref())) {
        let place = area.cut_right(TOUCH);
        area.cut_right(GAP / 2.);
        ui.touchable(canvas, "twist", ui.strings.named("fair.twist", &twist.id), place, explain(Subject::Twist(index)));
        parts::tile(canvas, place, tonight.is_some());
        canvas.art(drawing(twist), place.inset(4.), WHITE.fade(if tonight.is_some() { 1. } else { 0.6 }));
    }
    let open = Response::Tap(Action::Open(Screen::Fair(Page::Bag(Errand::Look))));
    ui.touchable(canvas, "bag", ui.strings.get("fair.bag"), area, open);
    well(canvas, area);
    canvas.art(BAG, Rect::square(area.cut_left(38.).at(0.56, 0.5), 32.), WHITE);
    area.cut_right(8.);
    let kinds = booth.strip.len();
    let rows = if kinds as f32 * CHIP > area.w { 2 } else { 1 };
    let across = kinds.div_ceil(rows).max(1);
    let size = vec2((area.w / across as f32).min(44.), area.h / rows as f32);
    for (index, &(piece, count)) in booth.strip.iter().enumerate() {
        let corner = area.min() + size * vec2((index % across) as f32, (index / across) as f32);
        let chip = Rect::between(corner, corner + size);
        let side = if rows == 1 { size.x.min(28.) - 1. } else { 20. };
        let figure = Rect::square(chip.at(0.45, if rows == 1 { 0.42 } else { 0.5 }), side);
        canvas.faded(if count > 0 { 1. } else { 0.22 }, |canvas| parts::piece(canvas, piece, figure));
        if count > 1 {
            parts::badge(canvas, &text(count), chip.max() - vec2(0., if rows == 1 { 4. } else { 0. }), TEXT);
        }
    }
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour, errand: Errand) {
    let treatment = tour.shop.treatment.filter(|_| errand == Errand::Treat);
    ui.list(canvas, layout.room, |ui, canvas, column| {
        if let Some(entry) = treatment.map(|treatment| &Content::shipped().treatment(treatment).entry) {
            ui.heading(canvas, column, &ui.strings.phrase(&entry.name()));
            ui.paragraph(canvas, column, &ui.strings.phrase(&entry.line()), ui.text(BODY, TEXT).left());
        }
        parts::grid(column, 60., booth.strip.iter().enumerate(), |(index, &(piece, count)), area| {
            let name = ui.strings.named("symbol", piece.id());
            ui.touchable(canvas, format_args!("piece-{index}"), name, area, explain(Subject::Piece(piece)));
            parts::tile(canvas, area, booth.explained == Some(Subject::Piece(piece)));
            parts::piece(canvas, piece, area.inset(area.w * 0.16));
            parts::badge(canvas, &text(count), area.max() - 4., TEXT);
        });
        ui.paragraph(canvas, column, ui.strings.get("fair.legend"), ui.text(SMALL, MUTED).left());
    });

    let chosen = tour.bag.iter().position(|piece| booth.explained == Some(Subject::Piece(Printed::of(piece))));
    let index = chosen.unwrap_or(0) as u32;
    let (key, price, order) = match errand {
        Errand::Look => {
            let button = Button::new(ui.strings.get("fair.close-bag"), Action::Back, Tone::Gold);
            return ui.button(canvas, "close-bag", layout.buttons, button);
        }
        Errand::Remove => ("fair.confirm-remove", tour.shop.removal_price, Command::Remove(index)),
        Errand::Treat => ("fair.confirm-treat", tour.shop.treatment_price, Command::Treat(index)),
    };
    let words = ui.strings.count(key, &[price.into()]);
    let tone = if tour.allows(order).is_ok() { Tone::Gold } else { Tone::Slate };
    let button = Button::new(&words, command(ui, order), tone).with(TOKEN).enabled(chosen.is_some());
    ui.button(canvas, "confirm", layout.buttons, button);
}
