//! Sound, comfort, language, moving to another phone, and the credits.

use super::action::Setting;
use super::kit::{label, panel, progress_bar, row, Button, Tone, Ui, COIN};
use super::purse::short;
use super::theme::*;
use super::Action;
use crate::geometry::{Rect, Vec2};
use crate::gfx::{Art, Canvas};
use crate::language::Language;
use crate::save::{Kept, Reason};
use crate::ui::color::{Paint, BLACK, WHITE};
use crate::ui::widgets::Response;

/// A slider moves in steps of this many percent.
const STEP: f32 = 5.;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (settings, strings) = (ui.session.save.settings, ui.strings);
    ui.list(canvas, room, |ui, canvas, column| {
        slider(ui, canvas, column, "sound", settings.sound, |at| Action::Set(Setting::Sound(percent(at))));
        slider(ui, canvas, column, "haptics", settings.haptics, |at| Action::Set(Setting::Haptics(percent(at))));
        switch(ui, canvas, column, "large-text", settings.large_text, Setting::LargeText);
        switch(ui, canvas, column, "reduced-motion", settings.reduced_motion, Setting::ReducedMotion);
        switch(ui, canvas, column, "tap-to-open", settings.tap_to_open, Setting::TapToOpen);

        ui.heading(canvas, column, strings.get("settings.language"));
        let line = row(column, TOUCH);
        for (index, language) in [None, Some(Language::English), Some(Language::Chinese)].into_iter().enumerate() {
            let code = language.map_or("system", Language::code);
            let button =
                Button::new(strings.named("language", code), Action::Set(Setting::Language(language)), Tone::Slate);
            let button = if settings.language == language {
                Button { tone: Tone::Gold, ..button.with(Art::icon("check")) }
            } else {
                button
            };
            ui.button(canvas, format_args!("language-{code}"), line.column(index, 3, GAP), button);
        }

        // A practice table has no progress to move.
        if ui.session.in_career() {
            transfer(ui, canvas, column);
            kept(ui, canvas, column);
        }

        let small = ui.text(SMALL, MUTED).left();
        ui.heading(canvas, column, strings.get("settings.credits"));
        ui.paragraph(canvas, column, &strings.fill("credits.game", &[&env!("CARGO_PKG_VERSION")]), small);
        for part in ["credits.code", "credits.typefaces"] {
            ui.paragraph(canvas, column, strings.get(part), small);
        }
    });
}

fn transfer(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect) {
    let (strings, small) = (ui.strings, ui.text(SMALL, MUTED).left());
    ui.heading(canvas, column, strings.get("settings.transfer"));
    ui.paragraph(canvas, column, strings.get("settings.transfer-about"), small);
    let line = row(column, TOUCH);
    for (index, (id, icon, action)) in
        [("export", "copy", Action::Export), ("import", "paste", Action::Paste)].into_iter().enumerate()
    {
        ui.button(
            canvas,
            id,
            line.column(index, 2, GAP),
            Button::new(strings.named("settings", id), action, Tone::Slate).with(Art::icon(icon)),
        );
    }
}

/// Every other career in the save's folder, each with a button that brings it back.
fn kept(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect) {
    let (strings, all) = (ui.strings, ui.session.saver.kept());
    if !all.is_empty() {
        ui.heading(canvas, column, strings.get("settings.kept"));
    }
    for (place, Kept { reason, save }) in all.iter().enumerate() {
        let reason = strings.get(match reason {
            Reason::Replaced => "kept.replaced",
            Reason::SetAside => "kept.set-aside",
            Reason::Spare => "kept.spare",
        });
        let area = row(column, ui.grown(66.) + 16.);
        if canvas.showing(area).is_none() {
            continue;
        }
        panel(canvas, area);
        let mut inside = area.pad(14., 8.);
        let button = Rect::centred(inside.cut_right(96.).centre(), Vec2::new(96., TOUCH));
        let restore = Button::new(strings.get("settings.restore"), Action::Restore(place), Tone::Slate);
        ui.button(canvas, format_args!("restore-{}", place + 1), button, restore);
        let level = strings.count("hud.level", &[save.career.level.number.into()]);
        canvas.text_in(&level, inside.cut_top(ui.grown(22.)), ui.heavy(18., TEXT).left());
        label(
            canvas,
            Some(COIN),
            &short(strings, save.career.coins),
            inside.cut_top(ui.grown(24.)),
            ui.heavy(18., GOLD).left(),
        );
        canvas.text_in(reason, inside, ui.text(SMALL, MUTED).left());
    }
}

/// The track is shorter than the widget by half a knob at each end.
const TRACK_INSET: f32 = 0.07;

fn percent(at: Vec2) -> u8 {
    (((at.x - TRACK_INSET) / (1. - 2. * TRACK_INSET)).clamp(0., 1.) * 100. / STEP).round() as u8 * STEP as u8
}

fn slider(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, id: &str, value: u8, set: fn(Vec2) -> Action) {
    let mut area = row(column, ui.grown(20.) + 10. + TOUCH);
    let name = ui.strings.named("settings", id);
    panel(canvas, area);
    let reach = area.cut_bottom(TOUCH);
    area.cut_top(10.);
    let mut heading = area.pad(14., 0.);
    canvas.art(Art::icon(id), Rect::square(heading.cut_left(30.).at(0.35, 0.5), 20.), MUTED);
    ui.entry(canvas, heading, name, &ui.strings.count("number.percent", &[value.into()]), [TEXT, GOLD.0]);
    let held = ui.touchable(canvas, id, name, reach, Response::Drag(set));
    let (track, share) = (reach.pad(reach.w * TRACK_INSET, 20.), f32::from(value) / 100.);
    progress_bar(canvas, track, share, GOLD);
    knob(canvas, track.at(share, 0.5), if held { 14. } else { 12. });
}

fn switch(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, id: &str, on: bool, set: fn(bool) -> Setting) {
    let (area, name) = (row(column, BUTTON), ui.strings.named("settings", id));
    panel(canvas, area);
    ui.touchable(canvas, id, name, area, Response::Tap(Action::Set(set(!on))));
    let mut inside = area.pad(14., 4.);
    let track = Rect::centred(inside.cut_right(54.).centre(), Vec2::new(54., 30.));
    canvas.text_in(name, inside, ui.text(BODY - 1., TEXT).left());
    canvas.rounded(track, 15., if on { GREEN } else { BLACK.fade(0.5).into() });
    if on {
        canvas.art(Art::icon("check"), Rect::square(track.at(0.27, 0.5), 15.), ON_GOLD);
    }
    knob(canvas, track.at(if on { 0.72 } else { 0.28 }, 0.5), 12.);
}

fn knob(canvas: &mut Canvas, middle: Vec2, radius: f32) {
    canvas.disc(middle + Vec2::Y * 1.5, radius + 0.5, BLACK.fade(0.35));
    canvas.disc(middle, radius, Paint(WHITE, MUTED));
}
