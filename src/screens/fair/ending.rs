//! The end of a tour: its best ticket as it was scratched, its figures, and a result to copy.

use super::parts::{self, command};
use super::ware::{self, Ware};
use super::{gate, ticket, Booth, FairAction, Layout, Page};
use crate::fair::{seed, CellSet, Command, Content, Hand, Phase, Tour, Unlocked, NIGHTS};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::paint_layer::PaintLayer;
use crate::gfx::ticket::Printing;
use crate::gfx::{Art, Canvas, Style};
use crate::round::Round;
use crate::rules::ticket::{CARD, SHORT_CARD};
use crate::screens::kit::{row, Button, Tone, Ui};
use crate::screens::purse::short;
use crate::screens::theme::*;
use crate::screens::{Action, Screen};
use crate::ui::color::{hex, WHITE};
use crate::ui::strings::{text, Strings};
use crate::ui::tween::{back_out, cubic_out, scatter, span};
use crate::ui::typeface::Typeface;
use std::f32::consts::TAU;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour) {
    let strings = ui.strings;
    let facts = [
        ("fair.end.nights", strings.number(tour.nights_survived.into())),
        ("fair.end.best", short(strings, tour.best.as_ref().map_or(0, |best| best.score))),
        ("fair.end.coins", short(strings, ui.session.save.fair.coins_earned)),
        ("fair.end.seed", text(seed::text(tour.seed))),
    ];
    ui.list(canvas, layout.room, |ui, canvas, column| {
        let height = gate::facts_height(ui, facts.len());
        if let Some(best) = &tour.best {
            let side = (layout.room.h - height - 4. * GAP - TOUCH - 4.).clamp(180., column.w);
            // What has been unlocked should show without scrolling.
            let area = row(column, if booth.unlocked.is_empty() { side } else { 180. }).fit(SHORT_CARD.size());
            best_ticket(ui, canvas, area, best);
            parts::badge(canvas, strings.get("fair.end.best"), area.at(1., 0.) + vec2(4., 7.), GOLD.0);
        }
        gate::facts(ui, canvas, column, &facts);
        booth.unlocked.iter().rev().for_each(|it| _ = unlocked(ui, canvas, column, it));
        let copy = Button::new(strings.get("fair.copy"), Action::Fair(FairAction::CopyResult), Tone::Slate);
        ui.button(canvas, "copy-result", row(column, TOUCH), copy.with(Art::icon("copy")));
    });
    let mut buttons = layout.buttons;
    if tour.phase == Phase::Won {
        let button = Button::new(strings.get("fair.go-on"), command(ui, Command::GoOn), Tone::Green);
        ui.button(canvas, "go-on", buttons.column(0, 2, GAP), button);
        buttons = buttons.column(1, 2, GAP);
    }
    let again = Button::new(strings.get("fair.new-tour"), Action::Open(Screen::Fair(Page::Gate)), Tone::Gold);
    ui.button(canvas, "new-tour", buttons, again);
}

fn unlocked(ui: &Ui, canvas: &mut Canvas, column: &mut Rect, unlocked: &Unlocked) -> Option<Rect> {
    let (content, strings) = (Content::shipped(), ui.strings);
    let (entry, more) = match unlocked {
        Unlocked::Charm { charm, feat } => (
            &content.charm(charm)?.entry,
            strings.fill("fair.opened-by", &[&strings.phrase(&content.feat(feat)?.entry.line())]),
        ),
        Unlocked::Stake(stake) => (content.stake(stake)?, text(strings.get("fair.opened-stake"))),
    };
    let ware =
        Ware { entry, tag: (strings.get("fair.opened"), GOOD), color: GOOD, more: &more, has_button: false, share: 0. };
    Some(ware::draw(ui, canvas, column, ware))
}

fn best_ticket(ui: &Ui, canvas: &mut Canvas, area: Rect, best: &Hand) {
    let version = (ui.session.fair.changes, ui.strings.language);
    let (surface, fresh) = canvas.surface("best ticket", version, area.size() * canvas.resolution());
    if fresh {
        let round = Round::metered(best, 0, &ui.session.save.fair.best_scratches);
        let (ticket, resolution) = (&*round.ticket, surface.size.x as f32 / CARD.w);
        let printing = Printing { ticket, face: &round.deal().face, serial: None, free: false, strings: ui.strings };
        let version = canvas.frame_number();
        let card = printing.card(canvas, ("best card", version), resolution, |_| true);
        let layer = PaintLayer::update(canvas, ("best foil", version), ticket, round.foil(), resolution, false);
        canvas.paint_area(surface, true, SHORT_CARD, |canvas| {
            layer.draw_card(canvas, card, CARD.at(0.35, 0.55));
            for (board, index) in
                round.board().into_iter().flat_map(|board| CellSet::ALL.map(move |index| (board, index)))
            {
                ticket::mark(ui, canvas, &ticket.cells[usize::from(index)], board.cell(index), board, 0.);
            }
        });
    }
    let corner = canvas.snap(area.min());
    canvas.image(surface, Rect::between(corner, corner + surface.size.as_vec2() / canvas.resolution()), WHITE);
}

/// Over a tour that has just been won.
pub fn fireworks(ui: &Ui, canvas: &mut Canvas, layout: &Layout, since: f64) {
    const LENGTH: f32 = 4.5;
    const SPARKS: usize = 36;
    let (time, window) = (ui.fade(since, LENGTH) * LENGTH, ui.metrics.window);
    let showing = span(time, 0., 0.2) - span(time, LENGTH - 0.6, 0.6);
    if showing <= 0. {
        return;
    }
    canvas.fill(window, NIGHT.fade(0.82 * showing));
    for rocket in (0..16).filter(|_| !ui.reduced_motion) {
        let burst = span(time, rocket as f32 * 0.2, 1.3);
        let middle = window.at(0.1 + 0.8 * scatter(rocket, 0), 0.08 + 0.7 * scatter(rocket, 1));
        let color = hex([0xffd24a, 0xff5f8f, 0x5fe0ff, 0x8dff7a][rocket % 4]).glow(1. - burst * burst);
        for spark in (0..SPARKS).filter(|_| burst > 0. && burst < 1.) {
            let reach = Vec2::from_angle(spark as f32 * TAU / SPARKS as f32) * (70. + 60. * scatter(spark + rocket, 2));
            let at = |burst: f32| middle + reach * cubic_out(burst) + Vec2::Y * 50. * burst * burst;
            canvas.capsule(at(burst * 0.72), at(burst), 2.5, color);
            canvas.spot(Rect::square(at(burst), 16.), color);
        }
    }
    let side = layout.room.w.min(window.h * 0.6);
    let (middle, grown) = (window.at(0.5, 0.52), if ui.reduced_motion { 1. } else { back_out(span(time, 0., 0.5)) });
    let style = Style::new(Typeface::Slab, side * 0.15, GOLD).down_to(SMALL).raised(hex(0x4a0a08), 0.09, 0.08);
    canvas.faded(showing, |canvas| {
        canvas.about(middle, grown, 0., |canvas| {
            canvas.art(
                Art::new("fair", "keeper-pleased"),
                Rect::square(middle - Vec2::Y * side * 0.3, side * 0.6),
                WHITE,
            );
            canvas.text_in(
                ui.strings.get("fair.won"),
                Rect::centred(middle + Vec2::Y * side * 0.2, vec2(0.9, 0.4) * side),
                style,
            );
        })
    });
}

/// A few lines to send to a friend, who can paste all of them as a seed.
pub fn result(strings: Strings, tour: &Tour) -> String {
    let content = Content::shipped();
    let nights =
        (1..=tour.nights_survived.clamp(NIGHTS, 20)).map(|night| if night <= tour.nights_survived { '●' } else { '○' });
    let entries = [content.kit(&tour.kit).map(|kit| &kit.entry), content.stake(&tour.stake)];
    let charms = tour.charms.iter().filter_map(|held| content.charm(&held.id)).map(|charm| &charm.entry);
    let names: Vec<String> =
        entries.into_iter().flatten().chain(charms).map(|entry| strings.phrase(&entry.name()).to_string()).collect();
    let best = tour.best.as_ref().map_or(0, |best| best.score);
    let summary = strings.count("fair.result", &[tour.nights_survived.into(), best]);
    format!("{summary}\n{}\n{}\n{}", String::from_iter(nights), names.join(" · "), seed::text(tour.seed))
}
