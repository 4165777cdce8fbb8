//! The fair's gate, where a tour is chosen, taken up again or given up.

use super::parts::{self, command, drawing, explain};
use super::{Booth, FairAction, Layout, Page, Subject};
use crate::fair::{Command, Content, Tour, NIGHTS};
use crate::foil::Tool;
use crate::geometry::{vec2, Rect};
use crate::gfx::{Art, Canvas, Style};
use crate::screens::kit::{news_badge, panel, row, Button, Tone, Ui};
use crate::screens::purse::short;
use crate::screens::theme::*;
use crate::screens::{Action, Screen};
use crate::session::Session;
use crate::ui::color::{hex, Paint, BLACK, WHITE};
use crate::ui::strings::{text, Text};
use crate::ui::typeface::Typeface;
use crate::ui::widgets::Response;

const STAKE_COLORS: [u32; 5] = [0xfff3d6, 0xe39a62, 0xd5dbe6, 0xffc93a, 0xb79bff];

pub fn is_kit_open(session: &Session, kit: usize) -> bool {
    Tool::named(&Content::shipped().kits[kit].entry.id).is_some_and(|tool| session.career().owns(tool))
}

/// The way in, at the counter.
pub fn sign(ui: &mut Ui, canvas: &mut Canvas, area: Rect) {
    let (session, title) = (ui.session, ui.strings.get("fair.title"));
    let page = if session.has_tour_under_way() { Page::Ticket } else { Page::Gate };
    let pressed = ui.touchable(canvas, "fair", title, area, Response::Tap(Action::Open(Screen::Fair(page))));
    let line = match session.save.fair.tour.as_ref().filter(|tour| !tour.is_over()) {
        Some(tour) => ui.strings.count("fair.sign.under-way", &[tour.night.into()]),
        None => text(ui.strings.get("fair.sign.free")),
    };
    canvas.about(area.centre(), if pressed { 0.97 } else { 1. }, 0., |canvas| {
        canvas.art(Art::new("fair", "sign"), area, WHITE);
        canvas.border(area.inset(-2.), 6., 3., GOLD);
        let mut board = Rect::between(area.at(0.26, 0.33), area.at(0.74, 0.71));
        canvas.text(&line, board.cut_bottom(14.).centre(), Style::new(Typeface::Text, SMALL, TEXT));
        let style = Style::new(Typeface::Slab, board.h * 0.9, GOLD).down_to(SMALL).raised(BLACK.fade(0.6), 0.04, 0.05);
        canvas.text(title, board.centre(), style);
    });
    if session.save.fair.tour.is_none() {
        news_badge(canvas, area.at(1., 0.));
    }
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth) {
    let (strings, saved) = (ui.strings, &ui.session.save.fair);
    let under_way = ui.session.fair.tour.as_ref().filter(|tour| !tour.is_over());
    ui.list(canvas, layout.room, |ui, canvas, column| {
        match under_way {
            Some(tour) => so_far(ui, canvas, column, tour),
            None => choices(ui, canvas, column, booth),
        }
        let to_collection = Action::Open(Screen::Fair(Page::Collection));
        let button = Button::new(strings.get("fair.collection"), to_collection, Tone::Slate).with(Art::icon("album"));
        ui.button(canvas, "fair-collection", row(column, TOUCH), button);
        let found = &saved.collection;
        let records = [
            (
                "fair.record.won",
                text(format_args!(
                    "{} / {}",
                    strings.number(found.tours_won.into()),
                    strings.number(found.tours_played.into())
                )),
            ),
            ("fair.record.night", strings.number(found.best_night.into())),
            ("fair.end.best", short(strings, found.best_score)),
        ];
        facts(ui, canvas, column, &records);
    });
    let (id, button) = match under_way {
        Some(_) => (
            "continue",
            Button::new(strings.get("fair.continue"), Action::Open(Screen::Fair(Page::Ticket)), Tone::Green),
        ),
        None => ("begin", Button::new(strings.get("fair.begin"), Action::Fair(FairAction::Begin), Tone::Gold)),
    };
    ui.button(canvas, id, layout.buttons, button);
}

pub fn facts(ui: &Ui, canvas: &mut Canvas, column: &mut Rect, facts: &[(&str, Text)]) {
    let area = row(column, facts_height(ui, facts.len()));
    panel(canvas, area);
    let mut inside = area.pad(14., 6.);
    for (name, value) in facts {
        ui.entry(canvas, inside.cut_top(ui.grown(25.)), ui.strings.get(name), value, [MUTED, TEXT]);
    }
}

pub fn facts_height(ui: &Ui, count: usize) -> f32 {
    ui.grown(25.) * count as f32 + 12.
}

fn so_far(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, tour: &Tour) {
    let (strings, content) = (ui.strings, Content::shipped());
    let key = if tour.night > NIGHTS { "fair.night" } else { "fair.night-of" };
    ui.heading(canvas, column, &strings.count(key, &[tour.night.into(), NIGHTS.into()]));
    let stakes = content.stakes.iter().take(content.stake_rank(&tour.stake).map_or(0, |rank| rank + 1));
    for entry in content.kit(&tour.kit).map(|kit| &kit.entry).into_iter().chain(stakes) {
        let words = strings.fill("fair.named-line", &[&strings.phrase(&entry.name()), &strings.phrase(&entry.line())]);
        ui.paragraph(canvas, column, &words, ui.text(15., TEXT).left());
    }
    let buttons = row(column, TOUCH);
    let copy = Button::new(strings.get("fair.copy-seed"), Action::Fair(FairAction::CopyResult), Tone::Slate);
    ui.button(canvas, "copy-result", buttons.column(0, 2, GAP), copy);
    let button = Button::new(strings.get("fair.give-up"), Action::Open(Screen::Fair(Page::GivingUp)), Tone::Slate);
    ui.button(canvas, "give-up", buttons.column(1, 2, GAP), button);
}

fn choices(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, booth: &Booth) {
    let (strings, content, session) = (ui.strings, Content::shipped(), ui.session);
    let name = strings.phrase(&content.kits[booth.kit].entry.name());
    ui.paragraph(canvas, column, &strings.fill("fair.kit", &[&name]), ui.heavy(18., GOLD).left());
    let mut line = *column;
    for (index, kit) in content.kits.iter().enumerate() {
        line = if index % 4 == 0 { row(column, 54.) } else { line };
        let (area, is_open) = (line.column(index % 4, 4, 6.), is_kit_open(session, index));
        let id = format_args!("kit-{}", kit.entry.id);
        ui.touchable(canvas, id, strings.named("tool", &kit.entry.id), area, explain(Subject::Kit(index)));
        parts::tile(canvas, area, index == booth.kit);
        canvas.art(drawing(&kit.entry), Rect::square(area.centre(), 44.), if is_open { WHITE } else { hex(0x585c88) });
        if !is_open {
            canvas.art(Art::icon("lock"), Rect::square(area.max() - 13., 16.), MUTED);
        }
    }

    let (open, stake) = (session.save.fair.collection.open_stakes().len(), &content.stakes[booth.stake]);
    ui.paragraph(canvas, column, &strings.phrase(&stake.name()), ui.heavy(18., GOLD).left());
    let (across, mut line) = (if column.w < 280. { 3 } else { content.stakes.len() }, *column);
    for (index, stake) in content.stakes.iter().enumerate() {
        line = if index % across == 0 { row(column, TOUCH) } else { line };
        let (area, choose) = (line.column(index % across, across, GAP), Action::Fair(FairAction::ChooseStake(index)));
        ui.touchable(
            canvas,
            format_args!("stake-{}", stake.id),
            &strings.phrase(&stake.name()),
            area,
            Response::Tap(choose),
        );
        parts::tile(canvas, area, index == booth.stake);
        let color = hex(STAKE_COLORS[index % STAKE_COLORS.len()]);
        canvas.disc(area.centre(), 16., Paint(color.lighter(0.3), color.darker(0.12)));
        match index < open {
            true => {
                canvas.text(&text(index + 1), area.centre() + vec2(0., 0.5), Style::new(Typeface::Heavy, 18., NIGHT))
            }
            false => canvas.art(Art::icon("lock"), Rect::square(area.centre(), 17.), NIGHT),
        }
    }
    for stake in &content.stakes[..=booth.stake] {
        ui.paragraph(canvas, column, &strings.phrase(&stake.line()), ui.text(SMALL, MUTED).left());
    }

    let (buttons, day, found) = (row(column, TOUCH), session.today, &session.save.fair.collection);
    let icon = if found.days_played.contains(&day.0.unsigned_abs()) { "check" } else { "gift" };
    let daily = Button::new(strings.get("fair.daily"), Action::Fair(FairAction::BeginDaily(day)), Tone::Slate);
    ui.button(canvas, "daily-tour", buttons.column(0, 2, GAP), daily.with(Art::icon(icon)));
    let paste = Button::new(strings.get("fair.paste-seed"), Action::Paste, Tone::Slate);
    ui.button(canvas, "paste-seed", buttons.column(1, 2, GAP), paste.with(Art::icon("paste")));
}

pub fn giving_up(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout) {
    let confirm = Button::new(ui.strings.get("fair.give-up"), command(ui, Command::GiveUp), Tone::Slate);
    ui.button(canvas, "confirm-give-up", layout.buttons.column(0, 2, GAP), confirm);
    let stay = Button::new(ui.strings.get("fair.continue"), Action::Open(Screen::Fair(Page::Ticket)), Tone::Green);
    ui.button(canvas, "continue", layout.buttons.column(1, 2, GAP), stay);
}
