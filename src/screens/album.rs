//! The best ticket of each kind, as it was scratched.

use super::kit::{label, Ui, COIN};
use super::theme::*;
use super::{counter, thumbnail, Action, Screen};
use crate::geometry::{Rect, Vec2};
use crate::gfx::ticket::Look;
use crate::gfx::{Art, Canvas};
use crate::rules::ticket::CARD;
use crate::ui::color::{BLACK, WHITE};
use crate::ui::widgets::Response;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (career, tickets) = (ui.session.career(), &ui.session.catalogue.tickets);
    let kept = tickets.iter().filter(|ticket| career.album.contains_key(&ticket.id)).count();
    ui.list(canvas, room, |ui, canvas, column| {
        ui.heading(canvas, column, &ui.strings.count("album.kept", &[kept as u64, tickets.len() as u64]));
        ui.paragraph(canvas, column, ui.strings.get("album.about"), ui.text(SMALL, MUTED).left());
        counter::rack(column, tickets.iter().enumerate(), ui.grown(24.), |(index, ticket), card, foot| {
            if canvas.showing(card.union(foot)).is_none() {
                return;
            }
            let entry = career.album.get(&ticket.id);
            match entry.filter(|entry| entry.drawable) {
                Some(entry) => {
                    let open = Response::Tap(Action::Open(Screen::AlbumPage(index)));
                    ui.touchable(
                        canvas,
                        format_args!("album-{}", ticket.id),
                        ticket.title.get(ui.strings.language),
                        card,
                        open,
                    );
                    thumbnail::kept(ui, canvas, ticket, entry, card);
                }
                None => {
                    canvas.rounded(card, 8., BLACK.fade(0.3));
                    canvas.border(card, 8., 1., WHITE.fade(0.14));
                    let emblem = Art::symbol(&Look::of(ticket).emblem).engraved();
                    canvas.art(emblem, Rect::square(card.centre(), card.w * 0.55), MUTED.fade(0.4));
                }
            }
            if let Some(entry) = entry {
                label(
                    canvas,
                    Some(COIN),
                    &ui.strings.number(entry.prize),
                    foot.shifted(Vec2::Y * 4.),
                    ui.heavy(BODY, GOLD),
                );
            }
        });
    });
}

pub fn page(ui: &mut Ui, canvas: &mut Canvas, room: Rect, index: usize) {
    let (career, ticket) = (ui.session.career(), &ui.session.catalogue.tickets[index]);
    let Some(entry) = career.album.get(&ticket.id).filter(|entry| entry.drawable) else { return };
    let mut room = room.inset(MARGIN);
    let mut words = if ui.metrics.landscape {
        room.cut_right(room.w / 2.).pad(0., room.h / 2. - 44.)
    } else {
        room.cut_bottom(88.)
    };
    thumbnail::kept(ui, canvas, ticket, entry, room.fit(CARD.size()));
    label(canvas, Some(COIN), &ui.strings.count("album.best", &[entry.prize]), words.cut_top(44.), ui.heavy(24., GOLD));
    let record = career.ledger.records.get(&ticket.id).copied().unwrap_or_default();
    canvas.text_in(
        &ui.strings.count("album.record", &[record.played, record.spent, record.won]),
        words,
        ui.text(SMALL, MUTED),
    );
}
