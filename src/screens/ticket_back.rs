//! A ticket's back: its prize table, what is left of it, and what that is worth.

use super::kit::{row, Button, Tone, Ui};
use super::table::Table;
use super::theme::*;
use super::{counter, menu, Action};
use crate::career::{Availability, Back};
use crate::geometry::{vec2, Affine2, Rect, Vec2};
use crate::gfx::ticket::{lettering, Look, Printing, HEADER};
use crate::gfx::{Canvas, Style};
use crate::round::Round;
use crate::rules::run::Odds;
use crate::rules::ticket::{Rules, Ticket, CARD};
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::strings::{text, Text};
use crate::ui::tween::{quad_in, quad_out};

/// Seconds for each half of a turn.
const HALF_TURN: f32 = 0.15;
const PROFIT: Color = hex(0x0a6b34);

/// The average return in percent, rounded so that a profit, and only a profit, shows as over 100.
fn payout(odds: Odds) -> u64 {
    let percent = odds.payout() * 100.;
    percent.round().max(if percent > 100. { 101. } else { 0. }) as u64
}

/// What a ticket's run pays back now, once the player has read its back.
pub fn known_payout(ui: &Ui, ticket: &Ticket) -> Option<u64> {
    let career = ui.session.career();
    career.stock.get(&ticket.id).filter(|stock| stock.back_read)?;
    career.back(&ui.session.catalogue, ticket).map(|back| payout(back.odds()))
}

pub fn of_table(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, table: &Table, round: &Round, since: f64) {
    let button = Button::new(ui.strings.get("button.turn-back"), Action::Back, Tone::Gold);
    ui.button(canvas, "flip", menu::foot(&mut room), button);
    let turned = ui.motion(since, HALF_TURN);
    if turned < 1. {
        let narrowing = Affine2::from_scale_angle_translation(
            vec2(1. - quad_in(turned), 1.),
            0.,
            Vec2::X * CARD.w / 2. * quad_in(turned),
        );
        let place = Affine2::from_scale(Vec2::splat(1. / ui.metrics.scale)) * table.to_pixels * narrowing;
        return canvas.moved(place, |canvas| table.draw_front(ui, canvas, round));
    }
    card(ui, canvas, room, &round.ticket, ui.session.back(), since + f64::from(HALF_TURN));
}

pub fn on_sale(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, index: usize, since: f64) {
    let ticket = &ui.session.catalogue.tickets[index];
    counter::buy(ui, canvas, (index, ticket), menu::foot(&mut room), true);
    card(ui, canvas, room, ticket, ui.session.career().back(&ui.session.catalogue, ticket), since);
}

fn card(ui: &mut Ui, canvas: &mut Canvas, room: Rect, ticket: &Ticket, back: Option<Back>, since: f64) {
    let (look, area) = (Look::of(ticket), room.pad(MARGIN.max((room.w - 440.) / 2.), 2.));
    let width = quad_out(ui.motion(since, HALF_TURN));
    let widening = Affine2::from_scale_angle_translation(vec2(width, 1.), 0., Vec2::X * area.centre().x * (1. - width));
    canvas.moved(widening, |canvas| {
        canvas.soft(area.shifted(Vec2::Y * 3.), 14., BLACK.fade(0.5), true);
        canvas.rounded(area.inset(2.), 12., Paint(look.paper, look.paper.mix(look.ground.0, 0.12)));
        canvas.border(area, 14., 5., look.ground);
        ui.list(canvas, area.inset(5.), |ui, canvas, column| {
            title(ui, canvas, column, ticket, area.h > 520.);
            let small = ui.text(SMALL, look.ink);
            match (back, &ticket.rules) {
                (Some(back), _) => odds(ui, canvas, column, back, look),
                (None, Rules::Skill(rules)) => {
                    figures(
                        ui,
                        canvas,
                        column,
                        look,
                        [
                            ("back.top-prize", &ui.strings.number(rules.top_prize()), look.ink),
                            ("back.in-stock", &stock(ui, ticket), look.ink),
                        ],
                    );
                    // The bounds that tests/skill holds every ticket to.
                    figures(
                        ui,
                        canvas,
                        column,
                        look,
                        [("back.blind", "<90%", look.ink), ("back.best", ">115%", PROFIT)],
                    );
                    ui.paragraph(canvas, column, ui.strings.get("back.skill"), small);
                    let until = ui.session.career().until_restock(&ui.session.catalogue, ticket);
                    if let Some(until) = until.filter(|_| ui.session.in_career()) {
                        ui.paragraph(canvas, column, &ui.strings.count("back.restock", &[until.into()]), small);
                    }
                    ui.paragraph(canvas, column, ui.strings.named("tip", ticket.mechanic), small);
                }
                (None, Rules::Chance { .. } | Rules::Metered) => {}
            }
            canvas.fill(row(column, 1.), look.ink.fade(0.3));
            ui.paragraph(canvas, column, ticket.how.get(ui.strings.language), small);
        });
    });
}

/// The ticket's own picture if the card is `tall`, and otherwise just its name.
fn title(ui: &Ui, canvas: &mut Canvas, column: &mut Rect, ticket: &Ticket, tall: bool) {
    let look = Look::of(ticket);
    if tall {
        column.cut_top(-GAP);
        let area = row(column, (column.w + 2. * MARGIN) * HEADER.h / HEADER.w).pad(-MARGIN, 0.);
        Printing { ticket, face: &[], serial: None, free: false, strings: ui.strings }.header(canvas, area);
        canvas.fill(Rect { y: area.bottom() - 2., h: 3., ..area }, look.accent);
        column.cut_top(4.);
    } else {
        let banner = row(column, 50.);
        canvas.rounded(banner, 9., look.ground);
        let style =
            Style::new(lettering(ticket.stall), 28., look.letters).down_to(16.).raised(look.outline, 0.08, 0.07);
        canvas.text_in(ticket.title.get(ui.strings.language), banner.pad(10., 8.), style);
    }
}

fn stock(ui: &Ui, ticket: &Ticket) -> Text {
    match ui.session.career().availability(ticket) {
        Availability::Scarce { count } => text(count),
        _ => text("–"),
    }
}

/// Two large figures side by side, each over its name.
fn figures(ui: &Ui, canvas: &mut Canvas, column: &mut Rect, look: &Look, figures: [(&str, &str, Color); 2]) {
    let area = row(column, 48. + ui.grown(20.));
    for (index, (name, value, color)) in figures.into_iter().enumerate() {
        let mut tile = area.column(index, 2, GAP);
        canvas.rounded(tile, 9., WHITE.fade(0.8));
        canvas.border(
            tile,
            9.,
            if color == PROFIT { 2.5 } else { 1. },
            if color == PROFIT { color } else { look.ink.fade(0.3) },
        );
        tile = tile.inset(4.);
        canvas.text_in(ui.strings.get(name), tile.cut_bottom(ui.grown(20.)), ui.text(SMALL, look.ink));
        canvas.text_in(value, tile, ui.heavy(28., color));
    }
}

/// A bar from 0 to 200%, with breaking even in the middle.
fn gauge(ui: &Ui, canvas: &mut Canvas, mut area: Rect, percent: u64, look: &Look) {
    let bar = area.cut_top(12.);
    canvas.rounded(bar, 6., look.ink.fade(0.14));
    let color = if percent > 100 { hex(0x1fae5a) } else { hex(0xe08a1e) };
    canvas.rounded(Rect { w: bar.w * percent.min(200) as f32 / 200., ..bar }, 6., color);
    canvas.fill(Rect::centred(bar.centre(), vec2(2., 18.)), look.ink);
    canvas.text("100%", area.centre() + Vec2::Y * 3., ui.text(SMALL, look.ink));
}

fn odds(ui: &Ui, canvas: &mut Canvas, column: &mut Rect, back: Back, look: &Look) {
    let (strings, odds) = (ui.strings, back.odds());
    let percent = payout(odds);
    let one_in = match odds.one_in() {
        None => text("–"),
        Some(1.) => text(strings.get("back.all-win")),
        Some(one_in) => strings.fill("back.one-in", &[&strings.tenths((one_in * 10.).round() as u64)]),
    };
    let color = if percent > 100 { PROFIT } else { look.ink };
    figures(
        ui,
        canvas,
        column,
        look,
        [("back.returns", &strings.count("number.percent", &[percent]), color), ("back.wins", &one_in, look.ink)],
    );
    gauge(ui, canvas, row(column, 14. + ui.grown(18.)), percent, look);
    let verdict = match () {
        _ if back.welcome => "back.welcome",
        _ if percent > 100 => "back.profit",
        _ => "back.loss",
    };
    ui.paragraph(canvas, column, strings.get(verdict), ui.text(SMALL, color));

    let height = ui.grown(25.);
    let mut line = |canvas: &mut Canvas, name: &str, value: &str, left: Option<f32>| {
        let area = column.cut_top(height);
        if let Some(left) = left {
            let bar = Rect { x: area.x + area.w * 0.34, y: area.centre().y - 4., w: area.w * 0.26, h: 8. };
            canvas.rounded(bar, 4., look.ink.fade(0.14));
            canvas.rounded(Rect { w: bar.w * left, ..bar }, 4., look.ground.0.mix(look.ink, 0.3));
        }
        ui.entry(canvas, area.pad(4., 0.), name, value, [look.ink; 2]);
        if left == Some(0.) {
            let struck = ui.text(BODY - 1., look.ink).width(name) + 6.;
            canvas.fill(Rect { x: area.x + 1., y: area.centre().y - 0.75, w: struck, h: 1.5 }, look.ink);
        }
    };
    line(canvas, strings.get("back.prize"), strings.get("back.left"), None);
    for prize in back.rows() {
        let left = prize.left as f32 / prize.printed.max(1) as f32;
        line(
            canvas,
            &ui.strings.number(prize.prize),
            &strings.count("back.of", &[prize.left, prize.printed]),
            Some(left),
        );
    }
    let left = odds.tickets as f32 / back.printed().max(1) as f32;
    line(canvas, strings.get("back.tickets"), &strings.count("back.of", &[odds.tickets, back.printed()]), Some(left));
    column.cut_top(GAP);
    if !back.welcome {
        let fresh = payout(back.table.odds());
        ui.paragraph(
            canvas,
            column,
            &strings.count("back.run", &[back.run.number.into(), fresh]),
            ui.text(SMALL, look.ink),
        );
    }
}
