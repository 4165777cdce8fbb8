//! Shows what an import will replace, before it does.

use super::kit::{panel, row, Button, Tone, Ui};
use super::purse::short;
use super::theme::*;
use super::{menu, Action};
use crate::geometry::Rect;
use crate::gfx::Canvas;
use crate::save::Save;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, incoming: &Save) {
    let (strings, buttons) = (ui.strings, menu::foot(&mut room));
    ui.button(
        canvas,
        "cancel-import",
        buttons.column(0, 2, GAP),
        Button::new(strings.get("import.cancel"), Action::Back, Tone::Slate),
    );
    ui.button(
        canvas,
        "confirm-import",
        buttons.column(1, 2, GAP),
        Button::new(strings.get("import.confirm"), Action::ConfirmImport, Tone::Gold),
    );
    ui.list(canvas, room, |ui, canvas, column| {
        for (title, career) in [("import.this", ui.session.career()), ("import.that", &incoming.career)] {
            ui.heading(canvas, column, strings.get(title));
            let facts = [
                ("import.level", career.level.number.into()),
                ("import.coins", career.coins),
                ("import.tickets", career.ledger.latest().tickets),
                ("import.goals", career.goals_done_count() as u64),
            ];
            let area = row(column, ui.grown(26.) * facts.len() as f32 + 16.);
            panel(canvas, area);
            let mut inside = area.pad(14., 8.);
            for (name, value) in facts {
                ui.entry(
                    canvas,
                    inside.cut_top(ui.grown(26.)),
                    strings.get(name),
                    &short(strings, value),
                    [MUTED, TEXT],
                );
            }
        }
        let (small, album) = (ui.text(SMALL, MUTED).left(), &incoming.career.album);
        let faceless = album.values().filter(|entry| entry.face.is_empty()).count();
        let unscratched =
            album.iter().filter(|(id, it)| !it.face.is_empty() && !incoming.album_scratches.contains_key(*id));
        for (key, count) in [("import.unscratched", unscratched.count()), ("import.faceless", faceless)] {
            if count > 0 {
                ui.paragraph(canvas, column, &strings.count(key, &[count as u64]), small);
            }
        }
        ui.paragraph(canvas, column, strings.get("import.kept"), small);
    });
}
