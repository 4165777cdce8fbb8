//! Shows what an import will replace, before it does.

use super::kit::{panel, row, Button, Tone, Ui};
use super::purse::short;
use super::theme::*;
use super::{menu, Action};
use crate::career::Career;
use crate::geometry::Rect;
use crate::gfx::Canvas;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, incoming: &Career) {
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
        for (title, career) in [("import.this", ui.session.career()), ("import.that", incoming)] {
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
                ui.entry(canvas, inside.cut_top(ui.grown(26.)), strings.get(name), &short(value), [MUTED, TEXT]);
            }
        }
        ui.paragraph(canvas, column, strings.get("import.kept"), ui.text(SMALL, MUTED).left());
    });
}
