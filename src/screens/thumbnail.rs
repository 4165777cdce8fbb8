//! Still pictures of tickets, painted one a frame so that a list never stutters.

use super::kit::Ui;
use crate::career::AlbumEntry;
use crate::foil::Scratches;
use crate::geometry::{Rect, Vec2};
use crate::gfx::ticket::{Look, Printing};
use crate::gfx::{Canvas, Surface};
use crate::rules::mechanics::Reading;
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Random;
use crate::ui::color::{Color, BLACK, WHITE};
use rand::SeedableRng;
use std::hash::Hash;

/// A ticket with whole foil, as on a rack.
pub fn on_sale(ui: &mut Ui, canvas: &mut Canvas, ticket: &Ticket, area: Rect, tint: Color) {
    let strings = ui.strings;
    show(ui, canvas, (("on sale", &ticket.id), strings.language), ticket, area, tint, |canvas, surface| {
        let random = &mut Random::seed_from_u64(1);
        let face = match &ticket.rules {
            Rules::Chance { rules, .. } => rules.print(0, random),
            Rules::Skill(rules) => rules.deal(random),
            Rules::Metered => Vec::new(),
        };
        Printing { ticket, face: &face, serial: None, free: false, strings }.snapshot(
            canvas,
            surface,
            Some(&Scratches::default()),
            &Reading::default(),
        );
    });
}

/// An album's ticket, as it was scratched.
pub fn kept(ui: &mut Ui, canvas: &mut Canvas, ticket: &Ticket, entry: &AlbumEntry, area: Rect) {
    let (strings, scratches) = (ui.strings, ui.session.save.album_scratches.get(&ticket.id));
    let version = (strings.language, entry.prize, entry.serial.run, entry.serial.position, scratches.is_some());
    show(ui, canvas, (("kept", &ticket.id, area.w as u32), version), ticket, area, WHITE, |canvas, surface| {
        let reading = ticket.rules.read_whole(&entry.face, &entry.moves);
        // A ticket that was opened without a stroke is shown bare, unless leaving its foil on was the feat.
        let scratches = scratches.map(|it| &**it).filter(|it| !it.pieces.is_empty() || ticket.pays_by_foil());
        Printing { ticket, face: &entry.face, serial: Some(entry.serial), free: false, strings }
            .snapshot(canvas, surface, scratches, &reading);
    });
}

fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    (key, version): (impl Hash, impl Hash),
    ticket: &Ticket,
    area: Rect,
    tint: Color,
    paint: impl FnOnce(&mut Canvas, Surface),
) {
    if canvas.showing(area).is_none() {
        return;
    }
    let pixels = (area.size() * canvas.resolution()).round();
    canvas.soft(area.inset(1.).shifted(Vec2::Y * 3.), 10., BLACK.fade(0.5), true);
    if ui.painted && !canvas.has_surface(&key, &version, pixels) {
        ui.moving.set(true);
        return canvas.rounded(area, 4., Look::of(ticket).ground.1);
    }
    let (surface, fresh) = canvas.surface(key, version, pixels);
    if fresh {
        ui.painted = true;
        paint(canvas, surface);
    }
    let corner = canvas.snap(area.min());
    canvas.image(surface, Rect::between(corner, corner + pixels / canvas.resolution()), tint);
}
