//! The frame around every screen but the table: the bar at the top, and the tabs at the bottom.

use super::kit::{Button, Tone, Ui};
use super::theme::*;
use super::{Action, Screen};
use crate::geometry::{Rect, Vec2};
use crate::gfx::{Art, Canvas};
use crate::ui::color::{Paint, WHITE};
use crate::ui::widgets::Response;

const WIDEST: f32 = 720.;

/// The bar, and the room under it.
pub fn split(ui: &Ui) -> (Rect, Rect) {
    let mut room = ui.metrics.safe.pad((ui.metrics.safe.w - WIDEST).max(0.) / 2., 0.);
    (room.cut_top(BUTTON).pad(MARGIN, (BUTTON - TOUCH) / 2.), room)
}

/// Draws the bar's buttons, and returns what is left of it for the purse.
pub fn bar(ui: &mut Ui, canvas: &mut Canvas, mut bar: Rect, screen: Screen) -> Rect {
    let (id, button) = match screen {
        Screen::Counter => {
            ("settings", Button::icon("settings", ui.strings.get("tab.settings"), Action::Open(Screen::Settings)))
        }
        _ => ("back", Button::icon("back", ui.strings.get("button.back"), Action::Back)),
    };
    ui.button(canvas, id, bar.cut_left(TOUCH), button);
    bar.cut_left(GAP);
    if ui.session.saver.is_unsaved() {
        let mark = Button::icon("warning", ui.strings.get("button.unsaved"), Action::ShowNotice);
        ui.button(canvas, "unsaved", bar.cut_right(TOUCH), Button { tone: Tone::Gold, ..mark });
        bar.cut_right(GAP);
    }
    bar
}

/// Draws the tabs at the bottom of `room`, and returns what is left.
pub fn tabs(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, screen: Screen) -> Rect {
    let strip = room.cut_bottom(if ui.metrics.landscape && room.h < 400. { TOUCH } else { 60. });
    let window = ui.metrics.window;
    canvas.fill(Rect { y: strip.y, h: window.bottom() - strip.y, ..window }, Paint(NIGHT.lighter(0.05), NIGHT));
    canvas.fill(Rect { y: strip.y, h: 1., ..window }, WHITE.fade(0.16));
    let is_fair_open = ui.session.is_fair_open();
    let tabs = Screen::TABS.into_iter().filter(|(tab, _)| is_fair_open || !matches!(tab, Screen::Fair(_)));
    for (index, (tab, icon)) in tabs.clone().enumerate() {
        let (mut area, name) = (strip.column(index, tabs.clone().count(), 0.), ui.strings.named("tab", tab.id()));
        let pressed =
            ui.touchable(canvas, format_args!("tab-{}", tab.id()), name, area, Response::Tap(Action::Open(tab)));
        let paint = if tab == screen || pressed { GOLD } else { MUTED.into() };
        if tab == screen {
            canvas.rounded(Rect::centred(area.at(0.5, 0.) + Vec2::Y * 1.5, Vec2::new(area.w * 0.6, 3.)), 1.5, GOLD);
        }
        area.cut_bottom(3.);
        canvas.text_in(name, area.cut_bottom(19.), ui.text(SMALL, paint));
        canvas.art(Art::icon(icon), Rect::square(area.centre() + Vec2::Y * 2., 24.), paint);
    }
    room
}

/// A button across the bottom of `room`, in thumb reach. Returns its place.
pub fn foot(room: &mut Rect) -> Rect {
    room.cut_bottom(BUTTON + 2. * GAP).pad(MARGIN, GAP)
}

/// Leads back to a ticket that is not finished. Returns what is left of `room`.
pub fn way_back(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect) -> Rect {
    if ui.session.stage().is_some_and(|stage| !stage.is_collected()) {
        let area = room.cut_bottom(TOUCH + GAP).pad(MARGIN, GAP / 2.);
        ui.button(
            canvas,
            "table",
            area,
            Button::new(ui.strings.get("button.table"), Action::Open(Screen::Table), Tone::Green),
        );
    }
    room
}
