//! The table's status line and buttons.

use super::hands::Miss;
use super::layout::Layout;
use super::{celebration, Table};
use crate::career::Origin;
use crate::geometry::{Rect, Vec2};
use crate::gfx::ticket::{prints, Look};
use crate::gfx::{Art, Canvas, Style};
use crate::round::{Round, Stage};
use crate::rules::ticket::Ticket;
use crate::screens::kit::{key_cap, news_badge, Button, Tone, Ui, COIN};
use crate::screens::theme::*;
use crate::screens::{counter, goals, ticket_back, tools, Action, Screen};
use crate::session::Mode;
use crate::ui::strings::{text, Text};
use crate::ui::typeface::Typeface;
use crate::ui::widgets::Response;

/// Seconds for which the status says why a touch took no foil.
const MISS_SHOWN: f32 = 2.5;

pub fn is_first_ticket(ui: &Ui) -> bool {
    ui.session.origin() == Some(Origin::Welcome) && ui.session.career().dealt == 1
}

/// The career's ticket has been collected, and the welcome is over.
fn is_between_tickets(ui: &Ui) -> bool {
    ui.session.in_career()
        && ui.session.stage().is_some_and(Stage::is_collected)
        && ui.session.career().welcome_left() == 0
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, table: &Table, round: &Round) {
    let (strings, career, camera) = (ui.strings, ui.session.career(), &table.camera);
    if ui.session.in_career() && (ui.metrics.landscape || !camera.is_zoomed()) {
        goals::nearest(ui, canvas, layout.goals);
    }
    canvas.text_in(&status(ui, table, round), layout.status, Style { leading: 1.15, ..ui.text(BODY, TEXT) });

    let [first, second] =
        [0., BUTTON + GAP].map(|left| Rect { x: layout.buttons.x + left, w: BUTTON, ..layout.buttons });
    if let Mode::Trial(_) = ui.session.mode {
        ui.button(canvas, "tools", first, Button::icon("tools", strings.get("tab.tools"), Action::Back));
        return ui.button(
            canvas,
            "again",
            second,
            Button::icon("reroll", strings.get("button.again-practice"), Action::Again),
        );
    }
    if camera.is_jumbo() && table.reveal.is_none() {
        let icon = if camera.is_zoomed() { "zoom-out" } else { "zoom-in" };
        ui.button(canvas, "zoom", first, Button::icon(icon, strings.get("button.zoom"), Action::Zoom));
    } else {
        ui.button(
            canvas,
            "counter",
            first,
            Button::icon("shop", strings.get("tab.counter"), Action::Open(Screen::Counter)),
        );
        if counter::has_news(ui) {
            news_badge(canvas, first.at(1., 0.));
        }
    }
    // Until the ticket is collected, a change in what its run pays back would give the prize away.
    let percent = ticket_back::known_payout(ui, &round.ticket).filter(|_| is_between_tickets(ui));
    let words = percent.map_or(text(strings.get("button.flip")), |percent| strings.count("number.percent", &[percent]));
    let tone = if percent > Some(100) { Tone::Green } else { Tone::Slate };
    let button = Button { stacked: true, ..Button::new(&words, Action::Open(Screen::TableBack), tone) };
    ui.button(canvas, "flip", second, button.with(Art::icon("flip")));
    if ui.session.in_career() && career.dealt > 1 && career.stock.values().all(|stock| !stock.back_read) {
        news_badge(canvas, second.at(1., 0.));
    }
}

/// Reveal, collect or take another: always in the same place, over any celebration.
pub fn main_button(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, table: &Table, round: &Round) {
    let (strings, mut row) = (ui.strings, layout.buttons);
    if !celebration::hides_table(ui, table) {
        row.cut_left(2. * (BUTTON + GAP));
    }
    match ui.session.stage().unwrap_or_default() {
        _ if matches!(ui.session.mode, Mode::Trial(_)) => tools::confirm(ui, canvas, row, round.brush.tool),
        Stage::Collected { .. } => again(ui, canvas, row, &round.ticket),
        Stage::Revealed { .. } if table.reveal.is_some() => {
            let (words, tone) = match table.shown_prize(ui.now).map(|reveal| reveal.prize) {
                None => (text(strings.get("button.skip")), Tone::Slate),
                Some(0) => (text(strings.get("button.collect-experience")), Tone::Slate),
                Some(prize) => (strings.count("button.collect", &[prize]), Tone::Green),
            };
            ui.button(canvas, "collect", row, Button::new(&words, Action::Collect, tone));
        }
        stage if !round.ticket.is_skill() => {
            let button = Button::new(strings.get("button.reveal-all"), Action::RevealAll, Tone::Slate);
            ui.button(canvas, "reveal-all", row, button.enabled(stage == Stage::Scratching));
        }
        _ if round.awaits_cell() => {
            let button = Button::new(strings.get("button.finish-cell"), Action::FinishCell, Tone::Slate);
            ui.button(canvas, "finish-cell", row, button);
        }
        _ => match round.reading().choices.iter().find(|choice| choice.place.is_none()) {
            Some(choice) => {
                let words = strings.phrase(&choice.label);
                let button = Button::new(&words, Action::Choose(choice.id), Tone::Green);
                ui.button(canvas, format_args!("choice-{}", choice.id), row, button);
            }
            None if round.reading().choices.is_empty() => {
                _ = canvas.text_in(strings.get("status.skill"), row, ui.text(SMALL, MUTED))
            }
            None => {}
        },
    }
}

/// The button that deals the next ticket.
fn again(ui: &mut Ui, canvas: &mut Canvas, area: Rect, last: &Ticket) {
    let offer = ui.session.career().again(&ui.session.catalogue).filter(|_| ui.session.in_career());
    let (words, icon) = match offer {
        Some(offer) if offer.cost > 0 => {
            let key = if offer.ticket.id == last.id { "button.again" } else { "button.next" };
            (ui.strings.count(key, &[offer.cost]), COIN)
        }
        Some(_) => (text(ui.strings.get("button.free")), Art::icon("gift")),
        None => (text(ui.strings.get("button.again-practice")), Art::icon("gift")),
    };
    ui.button(canvas, "again", area, Button::new(&words, Action::Again, Tone::Gold).with(icon));
}

fn status(ui: &Ui, table: &Table, round: &Round) -> Text {
    let (strings, state) = (ui.strings, ui.strings.phrase(&round.reading().status));
    let untouched = round.foil().scratches().progress() == 0;
    let miss = table.miss.filter(|&(_, since)| ui.fade(since, MISS_SHOWN) < 1.).map(|(miss, _)| match miss {
        Miss::OnlyTapped => "status.only-tapped",
        Miss::BeganElsewhere => "status.began-elsewhere",
        Miss::NoPickLeft => "status.no-pick-left",
    });
    match (&table.reveal, miss, round.seen()) {
        _ if matches!(ui.session.mode, Mode::Trial(_)) => {
            strings.fill("status.trial", &[&strings.named("tool", round.brush.tool.id())])
        }
        (Some(reveal), ..) if reveal.shows_prize(ui.now) => {
            let advice = reveal.review.as_ref().map(|review| strings.phrase(&review.advice));
            advice.or_else(|| tip(ui, &round.ticket)).map_or(state, |advice| text(format_args!("{state}\n{advice}")))
        }
        (Some(_), ..) => state,
        (None, Some(key), _) => text(strings.get(key)),
        _ if round.awaits_cell() => text(strings.get("status.finish-cell")),
        (.., Some(seen @ 1..)) => {
            text(format_args!("{state}\n{}", strings.count("status.removed", &[seen.div_ceil(10).into()])))
        }
        _ if untouched && is_first_ticket(ui) => text(strings.get("status.hint")),
        _ => state,
    }
}

/// Between tickets, a better buy than the `last`: one newly opened, a run known to pay over 100%, or the fair.
fn tip(ui: &Ui, last: &Ticket) -> Option<Text> {
    let (career, catalogue) = (ui.session.career(), &ui.session.catalogue);
    let others =
        career.sales(catalogue).map(|offer| offer.ticket).filter(|it| it.id != last.id && is_between_tickets(ui));
    let title = |ticket: &Ticket| text(ticket.title.get(ui.strings.language));
    if let Some(new) = others.clone().filter(|ticket| career.is_new(ticket)).last() {
        return Some(ui.strings.fill("status.new-ticket", &[&title(new)]));
    }
    let known = others.filter_map(|ticket| Some((ticket, ticket_back::known_payout(ui, ticket)?)));
    let Some((best, percent)) = known.max_by_key(|&(_, percent)| percent).filter(|&(_, percent)| percent > 100) else {
        let is_new = is_between_tickets(ui) && ui.session.is_fair_open() && ui.session.save.fair.tour.is_none();
        return is_new.then(|| text(ui.strings.get("status.fair")));
    };
    Some(ui.strings.fill("status.good-run", &[&title(best), &ui.strings.number(percent)]))
}

/// The choices that lie on the card, in ticket units.
pub fn choices(ui: &mut Ui, canvas: &mut Canvas, round: &Round) {
    let offered = round.reading().choices.iter().filter(|_| !round.awaits_cell());
    let placed = offered.filter_map(|choice| Some((choice, choice.place?)));
    for (choice, area) in placed.clone() {
        let least = TOUCH * ui.metrics.scale / canvas.resolution();
        let target = within_reach(area, least, placed.clone().map(|(_, other)| other));
        let words = ui.strings.phrase(&choice.label);
        let response = Response::Tap(Action::Choose(choice.id));
        let pressed = ui.touchable(canvas, format_args!("choice-{}", choice.id), &words, target, response);
        // The key is rounder than the printed cell, whose corners have to sink into the panel.
        canvas.rounded(area.inset(-1.), 10., Look::of(&round.ticket).panel().at(0.7));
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
