//! All that the fair holds: what has been found, and what opens the rest.

use super::parts::{self, drawing, explain};
use super::{Booth, Layout, Subject};
use crate::fair::{Content, Entry};
use crate::geometry::Rect;
use crate::gfx::{Art, Canvas};
use crate::screens::kit::Ui;
use crate::screens::theme::*;
use crate::ui::color::{hex, WHITE};
use crate::ui::strings::text;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth) {
    let (content, found) = (Content::shipped(), &ui.session.save.fair.collection);
    let charms = content.charms.iter().map(|charm| &charm.entry).enumerate();
    let symbols = content.symbols.iter().map(|symbol| &symbol.entry).enumerate();
    let shelves: [(_, Vec<(Subject, &Entry)>, _); 3] = [
        ("fair.found.charms", charms.map(|(index, it)| (Subject::Charm(index), it)).collect(), &found.charms),
        ("fair.found.symbols", symbols.map(|(index, it)| (Subject::Symbol(index), it)).collect(), &found.symbols),
        ("fair.found.twists", (0..).map(Subject::Twist).zip(&content.twists).collect(), &found.twists),
    ];
    ui.list(canvas, layout.room, |ui, canvas, column| {
        for (heading, things, known) in shelves {
            let count = things.iter().filter(|(_, entry)| known.contains(&entry.id)).count();
            ui.heading(canvas, column, &ui.strings.count(heading, &[count as u64, things.len() as u64]));
            parts::grid(column, 52., things.into_iter(), |(subject, entry), area| {
                if canvas.showing(area).is_none() {
                    return;
                }
                let is_known = known.contains(&entry.id);
                let name = if is_known { ui.strings.phrase(&entry.name()) } else { text("?") };
                ui.touchable(
                    canvas,
                    format_args!("{}-{}", entry.category.id(), entry.id),
                    &name,
                    area,
                    explain(subject),
                );
                parts::tile(canvas, area, booth.explained == Some(subject));
                canvas.art(drawing(entry), area.inset(5.), if is_known { WHITE } else { hex(0x2c2c58) });
                if matches!(subject, Subject::Charm(_)) && !found.is_charm_open(&entry.id) {
                    canvas.art(Art::icon("lock"), Rect::square(area.max() - 13., 17.), GOLD);
                }
            });
        }
    });
}
