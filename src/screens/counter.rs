//! The counter: today's gifts, and the four stalls with their tickets.

use super::kit::{label, news_badge, panel, row, Button, Tone, Ui, COIN};
use super::theme::*;
use super::{fair, thumbnail, ticket_back, Action, Screen};
use crate::career::{Availability, Offer, Origin, Refusal};
use crate::geometry::{rect, vec2, Rect};
use crate::gfx::ticket::lettering;
use crate::gfx::{Art, Canvas, Style};
use crate::rules::ticket::{Stall, Ticket, CARD};
use crate::ui::color::{hex, Paint, BLACK, WHITE};
use crate::ui::strings::text;
use crate::ui::widgets::Response;

const ROOM_FOR_FAIR: f32 = 620.;
const RACK_GAP: f32 = 10.;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (career, catalogue) = (ui.session.career(), &ui.session.catalogue);
    ui.list(canvas, room, |ui, canvas, column| {
        if !ui.session.in_career() {
            return practice(ui, canvas, column);
        }
        if let Some(offer) =
            career.again(catalogue).filter(|offer| matches!(offer.origin, Origin::Free | Origin::Welcome))
        {
            let action = if offer.origin == Origin::Free { Action::TakeFree } else { Action::Again };
            gift(ui, canvas, column, ("free", "gift"), offer, action);
        }
        if let Some(offer) = career.daily(catalogue, ui.session.today) {
            gift(ui, canvas, column, ("daily", "rainbow"), offer, Action::TakeDaily(ui.session.today));
        }
        let banner = |column: &mut Rect| row(column, (column.w * 0.3).min(room.h * 0.3).max(90.)).fit(vec2(10., 3.));
        // On a short screen the fair's sign would push the first tickets out of sight.
        let after_fair = if room.h >= ROOM_FOR_FAIR { Stall::Meadow } else { Stall::Harbour };
        for stall in Stall::ALL {
            if stall == after_fair && ui.session.is_fair_open() {
                fair::sign(ui, canvas, banner(column));
                column.cut_top(GAP / 2.);
            }
            sign(ui, canvas, banner(column), stall);
            let tickets = catalogue.tickets.iter().enumerate().filter(|(_, ticket)| ticket.stall == stall);
            let caption = ui.grown(20.);
            rack(column, tickets, caption + TOUCH + 4., |(index, ticket), card, mut foot| {
                if canvas.showing(card.union(foot)).is_some() {
                    shelf(ui, canvas, (index, ticket), card, foot.cut_top(caption + 4.), foot);
                }
            });
            column.cut_top(GAP);
        }
    });
}

/// Lays tickets out in rows. `place` is given each with its card's place and the room under it.
pub fn rack<T>(column: &mut Rect, items: impl Iterator<Item = T>, foot: f32, mut place: impl FnMut(T, Rect, Rect)) {
    let across = if column.w > 630. { 6 } else { 3 };
    let card = column.column(0, across, RACK_GAP).w * 1.5;
    let mut line = *column;
    for (index, item) in items.enumerate() {
        if index % across == 0 {
            line = row(column, card + foot + 4.);
        }
        let mut slot = line.column(index % across, across, RACK_GAP);
        place(item, slot.cut_top(card), Rect { h: foot, ..slot });
    }
}

/// A new ticket or the fair has opened, or a daily one waits.
pub fn has_news(ui: &Ui) -> bool {
    let (career, catalogue) = (ui.session.career(), &ui.session.catalogue);
    let on_table = |ticket: &Ticket| career.table.as_ref().is_some_and(|held| held.deal.ticket == ticket.id);
    let unplayed = career.unlocked(catalogue).any(|ticket| career.is_new(ticket) && !on_table(ticket));
    ui.session.in_career()
        && career.welcome_left() == 0
        && (unplayed || ui.session.save.fair.tour.is_none() || career.daily(catalogue, ui.session.today).is_some())
}

/// At a practice table the counter has only that ticket, for nothing.
fn practice(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect) {
    let ticket = &ui.session.catalogue.tickets[0];
    ui.paragraph(canvas, column, ui.strings.get("counter.practice"), ui.text(BODY, MUTED));
    thumbnail::on_sale(ui, canvas, ticket, row(column, 240.).fit(CARD.size()), WHITE);
    let button = Button::new(ui.strings.get("button.again-practice"), Action::Buy(0), Tone::Gold);
    ui.button(canvas, format_args!("buy-{}", ticket.id), row(column, TOUCH), button);
}

fn gift(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, (id, symbol): (&str, &str), offer: Offer, action: Action) {
    let area = row(column, ui.grown(44.) + 24.);
    panel(canvas, area);
    let mut inside = area.pad(10., (area.h - TOUCH) / 2.);
    canvas.art(Art::symbol(symbol), Rect::square(inside.cut_left(52.).at(0.44, 0.5), 44.), WHITE);
    ui.button(canvas, id, inside.cut_right(72.), Button::new(ui.strings.get("button.take"), action, Tone::Green));
    let mut words = Rect { y: area.y + 10., h: area.h - 20., w: inside.w - 4., ..inside };
    canvas.text_in(ui.strings.named("gift", id), words.cut_top(words.h / 2.), ui.heavy(18., GOLD).left());
    canvas.text_in(offer.ticket.title.get(ui.strings.language), words, ui.text(SMALL, MUTED).left());
}

fn sign(ui: &Ui, canvas: &mut Canvas, area: Rect, stall: Stall) {
    if canvas.showing(area).is_none() {
        return;
    }
    let open = ui.session.career().has_opened(&ui.session.catalogue, stall);
    canvas.art(Art::new("stalls", stall.id()), area, if open { WHITE } else { hex(0x8488b0) });
    canvas.border(area.inset(-2.), 6., 3., Paint(hex(0xd9b35c), hex(0x7d5a1c)));
    let board = rect(area.x + area.w * 0.27, area.y + area.h * 0.35, area.w * 0.46, area.h * 0.33);
    let style = Style::new(lettering(stall), board.h * 0.8, Paint(WHITE, GOLD.0)).down_to(10.).raised(
        BLACK.fade(0.6),
        0.04,
        0.05,
    );
    canvas.text_in(ui.strings.named("stall", stall.id()), board, style);
}

fn shelf(ui: &mut Ui, canvas: &mut Canvas, (index, ticket): (usize, &Ticket), card: Rect, caption: Rect, button: Rect) {
    let (career, strings) = (ui.session.career(), ui.strings);
    let availability = career.availability(ticket);
    let open_back = Response::Tap(Action::Open(Screen::CounterBack(index)));
    let pressed =
        ui.touchable(canvas, format_args!("ticket-{}", ticket.id), ticket.title.get(strings.language), card, open_back);
    let locked = matches!(availability, Availability::Locked { .. });
    canvas.about(card.centre(), if pressed { 0.96 } else { 1. }, 0., |canvas| {
        thumbnail::on_sale(ui, canvas, ticket, card, if locked { hex(0x585c88) } else { WHITE });
    });
    let (words, color) = match availability {
        Availability::Locked { level } => {
            canvas.art(Art::icon("lock"), Rect::square(card.at(0.5, 0.58), 36.), WHITE);
            canvas.text_in(
                &strings.count("hud.level", &[level.into()]),
                caption.shifted(vec2(0., 4.)),
                ui.heavy(BODY, MUTED),
            );
            label(canvas, Some(COIN), &ui.strings.number(ticket.price), button.pad(0., 12.), ui.heavy(BODY, MUTED));
            return;
        }
        Availability::Scarce { count: 0 } => (text(strings.get("counter.sold-out")), MUTED),
        Availability::Scarce { count } => (strings.count("counter.skill", &[count.into()]), GOLD.0),
        Availability::InStock => match ticket_back::known_payout(ui, ticket) {
            Some(percent) => (strings.count("counter.pays", &[percent]), if percent > 100 { GOOD } else { MUTED }),
            None => (text(strings.get("counter.odds")), MUTED),
        },
    };
    if color == GOOD {
        canvas.border(card.inset(-3.), 6., 2.5, GOOD);
    }
    canvas.text_in(&words, caption.pad(-RACK_GAP / 2., 0.), ui.text(SMALL, color));
    if career.is_new(ticket) {
        news_badge(canvas, card.at(1., 0.));
    }
    buy(ui, canvas, (index, ticket), button, false);
}

/// The button that buys a ticket. It stays live when it would be refused, so that the player is told why.
pub fn buy(ui: &mut Ui, canvas: &mut Canvas, (index, ticket): (usize, &Ticket), area: Rect, in_words: bool) {
    let offer = ui.session.career().offer(&ui.session.catalogue, &ticket.id);
    let cost = offer.as_ref().map_or(ticket.price, |offer| offer.cost);
    let (words, icon) = match (offer.as_ref().err(), cost) {
        (Some(refusal @ Refusal::Locked { .. }), _) => (ui.strings.phrase(&refusal.phrase()), Art::icon("lock")),
        (Some(Refusal::SoldOut), _) if in_words => (text(ui.strings.get("counter.sold-out")), Art::icon("lock")),
        (_, 0) => (text(ui.strings.get("counter.free")), Art::icon("gift")),
        _ if in_words => (ui.strings.count("button.buy", &[cost]), COIN),
        _ => (ui.strings.number(cost), COIN),
    };
    let button = Button::new(&words, Action::Buy(index), if offer.is_ok() { Tone::Gold } else { Tone::Slate });
    ui.button(canvas, format_args!("buy-{}", ticket.id), area, button.with(icon));
}
