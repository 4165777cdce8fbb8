//! The table's status line and buttons.

use super::camera::Camera;
use super::celebration;
use super::layout::Layout;
use super::sheet::Sheet;
use super::DOUBLE_TAP;
use crate::career::{Origin, Stage};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::ticket::{prints, Look};
use crate::gfx::{Art, Canvas, Style};
use crate::rules::ticket::{Rules, Ticket};
use crate::screens::kit::{key_cap, news_badge, Button, Tone, Ui, COIN};
use crate::screens::theme::*;
use crate::screens::{counter, goals, ticket_back, Action, Screen};
use crate::ui::strings::{text, Text};
use crate::ui::typeface::Typeface;
use crate::ui::widgets::Response;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, sheet: &Sheet, camera: &Camera) {
    let (strings, career) = (ui.strings, ui.session.career());
    if career.practice.is_none() && (ui.metrics.landscape || !camera.is_zoomed()) {
        goals::nearest(ui, canvas, layout.goals);
    }
    canvas.text_in(&status(ui, sheet), layout.status, Style { leading: 1.15, ..ui.text(BODY, TEXT) });

    let mut row = layout.buttons;
    let mut side_button = |ui: &mut Ui, canvas: &mut Canvas, id: &str, button: Button| {
        let area = row.cut_left(BUTTON);
        row.cut_left(GAP);
        ui.button(canvas, id, area, button);
        area
    };
    if camera.is_jumbo() && sheet.reveal.is_none() {
        let icon = if camera.is_zoomed() { "zoom-out" } else { "zoom-in" };
        side_button(ui, canvas, "zoom", Button::icon(icon, strings.get("button.zoom"), Action::Zoom));
    } else {
        let shop = side_button(
            ui,
            canvas,
            "counter",
            Button::icon("shop", strings.get("tab.counter"), Action::Open(Screen::Counter)),
        );
        if counter::has_news(ui) {
            news_badge(canvas, shop.at(1., 0.));
        }
    }
    // Until the ticket is collected, a change in its run's figure would give the prize away.
    let collected = career.table.as_ref().is_some_and(|play| matches!(play.stage, Stage::Collected { .. }));
    let percent = ticket_back::known_payout(ui, &sheet.ticket).filter(|_| collected && career.welcome_left() == 0);
    let words = percent.map_or(text(strings.get("button.flip")), |percent| text(format_args!("{percent}%")));
    let tone = if percent > Some(100) { Tone::Green } else { Tone::Slate };
    let button = Button { stacked: true, ..Button::new(&words, Action::Open(Screen::TableBack), tone) };
    let flip = side_button(ui, canvas, "flip", button.with(Art::icon("flip")));
    if career.practice.is_none() && career.dealt > 1 && career.stock.values().all(|stock| !stock.back_read) {
        news_badge(canvas, flip.at(1., 0.));
    }
}

/// Reveal, collect or take another: always in the same place, over any celebration.
pub fn main_button(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, sheet: &Sheet) {
    let Some((_, play)) = ui.session.table() else { return };
    let (strings, mut row) = (ui.strings, layout.buttons);
    if !celebration::hides_table(ui, sheet) {
        row.cut_left(2. * (BUTTON + GAP));
    }
    let earlier = ui.widgets.all.len();
    let shown = sheet.reveal.as_ref().filter(|reveal| reveal.shows_prize(ui.now));
    match (play.stage, &sheet.ticket.rules) {
        (Stage::Collected { .. }, _) => again(ui, canvas, row),
        (Stage::Revealed { .. }, _) if sheet.reveal.is_some() => {
            let (words, tone) = match shown.map(|reveal| reveal.prize) {
                None => (text(strings.get("button.skip")), Tone::Slate),
                Some(0) => (text(strings.get("button.collect-experience")), Tone::Slate),
                Some(prize) => (strings.count("button.collect", &[prize]), Tone::Green),
            };
            ui.button(canvas, "collect", row, Button::new(&words, Action::Collect, tone));
        }
        (stage, Rules::Chance { .. }) => {
            let button = Button::new(strings.get("button.reveal-all"), Action::RevealAll, Tone::Slate);
            ui.button(canvas, "reveal-all", row, button.enabled(stage == Stage::Scratching));
        }
        _ if sheet.awaits_cell() => {
            let button = Button::new(strings.get("button.finish-cell"), Action::FinishCell, Tone::Slate);
            ui.button(canvas, "finish-cell", row, button);
        }
        (_, Rules::Skill(_)) => match sheet.reading.choices.iter().find(|choice| choice.place.is_none()) {
            Some(choice) => {
                let words = strings.phrase(&choice.label);
                ui.button(
                    canvas,
                    format_args!("choice-{}", choice.id),
                    row,
                    Button::new(&words, Action::Choose(choice.id), Tone::Green),
                );
            }
            None if sheet.reading.choices.is_empty() => {
                _ = canvas.text_in(strings.get("status.skill"), row, ui.text(SMALL, MUTED))
            }
            None => {}
        },
    }
    spare_double_tap(ui, earlier);
}

/// The button changes its meaning at each tap, and a double tap must not buy or reveal a ticket.
/// So for a moment it answers only beside the place that was tapped.
fn spare_double_tap(ui: &mut Ui, widget: usize) {
    let ((when, at), finger) = (ui.tapped, TOUCH / 2. * ui.metrics.scale);
    let Some(area) = ui.widgets.all.get(widget).map(|widget| widget.rect) else { return };
    if area.inset(-finger).contains(at) && ui.fade(when, DOUBLE_TAP as f32) < 1. {
        ui.widgets.all[widget].rect = match at.x < area.centre().x {
            true => Rect::between(vec2(at.x + finger, area.y), area.max()),
            false => Rect::between(area.min(), vec2(at.x - finger, area.bottom())),
        };
    }
}

/// The button that deals the next ticket.
fn again(ui: &mut Ui, canvas: &mut Canvas, area: Rect) {
    let Some(offer) = ui.session.career().again(&ui.session.catalogue) else { return };
    let same = ui.session.table().is_some_and(|(ticket, _)| ticket.id == offer.ticket.id);
    let words = match offer.origin {
        Origin::Bought => ui.strings.count(if same { "button.again" } else { "button.next" }, &[offer.cost]),
        Origin::Practice => text(ui.strings.get("button.again-practice")),
        _ => text(ui.strings.get("button.free")),
    };
    let icon = if offer.cost > 0 { COIN } else { Art::icon("gift") };
    ui.button(canvas, "again", area, Button::new(&words, Action::Again, Tone::Gold).with(icon));
}

fn status(ui: &Ui, sheet: &Sheet) -> Text {
    let state = ui.strings.phrase(&sheet.reading.status);
    match &sheet.reveal {
        Some(reveal) if reveal.shows_prize(ui.now) => {
            let advice = reveal.review.as_ref().map(|review| ui.strings.phrase(&review.advice));
            advice.or_else(|| tip(ui, sheet)).map_or(state, |advice| text(format_args!("{state}\n{advice}")))
        }
        None if sheet.awaits_cell() => text(ui.strings.get("status.finish-cell")),
        None if sheet.ticket.pays_by_foil() && sheet.foil.progress() > 0 => {
            let removed = ui.strings.count("status.removed", &[(sheet.foil.cleared() * 100.).ceil() as u64]);
            text(format_args!("{state}\n{removed}"))
        }
        None if sheet.foil.progress() == 0
            && ui.session.career().dealt == 1
            && ui.session.career().practice.is_none() =>
        {
            text(ui.strings.get("status.hint"))
        }
        _ => state,
    }
}

/// Between tickets, a better buy: one never played, or a run known to pay over 100%.
fn tip(ui: &Ui, sheet: &Sheet) -> Option<Text> {
    let (career, catalogue) = (ui.session.career(), &ui.session.catalogue);
    career.table.as_ref().filter(|play| matches!(play.stage, Stage::Collected { .. }) && career.welcome_left() == 0)?;
    let others = career.sales(catalogue).map(|offer| offer.ticket).filter(|ticket| ticket.id != sheet.ticket.id);
    let title = |ticket: &Ticket| text(ticket.title.get(ui.strings.language));
    if let Some(new) = others.clone().find(|ticket| counter::is_new(ui, ticket)) {
        return Some(ui.strings.fill("status.new-ticket", &[&title(new)]));
    }
    let known = others.filter_map(|ticket| Some((ticket, ticket_back::known_payout(ui, ticket)?)));
    let (best, percent) = known.max_by_key(|&(_, percent)| percent).filter(|&(_, percent)| percent > 100)?;
    Some(ui.strings.fill("status.good-run", &[&title(best), &percent]))
}

/// The choices that lie on the card, in ticket units.
pub fn choices(ui: &mut Ui, canvas: &mut Canvas, sheet: &Sheet) {
    let offered = sheet.reading.choices.iter().filter(|_| !sheet.awaits_cell());
    let placed = offered.filter_map(|choice| Some((choice, choice.place?)));
    for (choice, area) in placed.clone() {
        let least = TOUCH * ui.metrics.scale / canvas.resolution();
        let target = within_reach(area, least, placed.clone().map(|(_, other)| other));
        let words = ui.strings.phrase(&choice.label);
        let response = Response::Tap(Action::Choose(choice.id));
        let pressed = ui.touchable(canvas, format_args!("choice-{}", choice.id), &words, target, response);
        // The key is rounder than the printed cell, whose corners have to sink into the panel.
        canvas.rounded(area.inset(-1.), 10., Look::of(&sheet.ticket).panel().at(0.7));
        let face = key_cap(canvas, area, GOLD, pressed).pad(9., 14.);
        match choice.arrow {
            Some(heading) => prints::arrow(canvas, heading, face, ON_GOLD),
            None => _ = canvas.text_in(&words, face, Style::new(Typeface::Heavy, 62., ON_GOLD).down_to(44.)),
        }
    }
}

/// A small button's target: `least` units a side, but no further than halfway to any of the `others`.
fn within_reach(button: Rect, least: f32, others: impl Iterator<Item = Rect>) -> Rect {
    let grown = Rect::centred(button.centre(), button.size().max(Vec2::splat(least)));
    let (mut min, mut max) = (grown.min(), grown.max());
    for other in others.filter(|&other| other != button) {
        let apart = other.centre() - button.centre();
        let gap = apart.abs() - (other.size() + button.size()) / 2.;
        let axis = usize::from(gap.y > gap.x);
        match apart[axis] > 0. {
            true => max[axis] = max[axis].min(button.max()[axis] + gap[axis] / 2.),
            false => min[axis] = min[axis].max(button.min()[axis] - gap[axis] / 2.),
        }
    }
    Rect::between(min, max)
}
