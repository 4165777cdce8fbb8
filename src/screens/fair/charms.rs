//! The charms that dangle from the awning, and the buttons that move and sell them.

use super::count_out::{self, Lit};
use super::parts::{self, command, drawing, explain, TOKEN};
use super::{Booth, FairAction, Layout, Subject};
use crate::fair::{Command, Content, Phase, Source, Tour};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas};
use crate::screens::kit::{Button, Tone, Ui};
use crate::screens::theme::*;
use crate::screens::Action;
use crate::ui::color::{hex, BLACK, WHITE};
use crate::ui::tween::swell;

/// Seconds for which a charm swings after it has acted.
const SWING: f32 = 1.1;

pub fn place(layout: &Layout, slots: usize, slot: usize) -> Rect {
    let row = layout.charms.pad((layout.charms.w - slots as f32 * 84.).max(0.) / 2., 0.);
    row.column(slot, slots, 0.)
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour, lit: Option<Lit>) {
    let slots = booth.slots.max(tour.charms.len());
    for slot in 0..slots {
        let (area, source) = (place(layout, slots, slot), Source::Charm(slot as u8));
        let figure = Rect::square(area.centre(), area.w.min(area.h) - 4.);
        let hook = vec2(area.centre().x, layout.awning.bottom().min(figure.y) - 6.);
        let Some(charm) = tour.charms.get(slot).and_then(|held| Content::shipped().charm(&held.id)) else {
            canvas.capsule(hook, figure.at(0.5, 0.3), 1.5, hex(0xb08a4a).fade(0.7));
            canvas.border(Rect::square(figure.at(0.5, 0.3) + Vec2::Y * 6., 12.), 6., 2., hex(0xb08a4a).fade(0.7));
            continue;
        };
        let name = ui.strings.named("fair.charm", &charm.entry.id);
        ui.touchable(canvas, format_args!("charm-{slot}"), name, area, explain(Subject::Held(slot)));
        let lit = lit.filter(|lit| lit.line.source == source);
        let swung = booth.fired_at(source).map_or(1., |since| ui.motion(since, SWING));
        let angle = (swung * 14.).sin() * 0.3 * (1. - swung).powi(2);
        let grown = lit.filter(|_| !ui.reduced_motion).map_or(0., |lit| swell(lit.progress) * 0.22);
        let is_fired = booth.fired_at(source).is_some_and(|since| ui.fade(since, SWING) < 1.);
        let is_bright = lit.is_some() || is_fired || booth.explained == Some(Subject::Held(slot));
        canvas.about(hook, 1. + grown, angle, |canvas| {
            canvas.capsule(hook, figure.centre(), 1.5, hex(0xe8c27a));
            canvas.spot(figure.inset(-10.), BLACK.fade(0.55));
            canvas.spot(figure.inset(-12.), GOLD.1.glow(if is_bright { 0.75 } else { 0.12 }));
            let is_off = slot == 0 && booth.first_charm_is_off;
            canvas.art(drawing(&charm.entry), figure, if is_off { hex(0x585c88) } else { WHITE });
            if is_off {
                canvas.art(Art::icon("cross"), figure.inset(figure.w * 0.2), BAD);
            }
            lit.inspect(|lit| count_out::shine(ui, canvas, drawing(&charm.entry), figure, lit.progress));
        });
        if let Some(value) = booth.values.get(slot).filter(|value| !value.is_empty()) {
            parts::badge(canvas, value, area.at(1., 0.) + Vec2::Y * 15., GOLD.0);
        }
    }
}

/// Draws the buttons for the charm that is being explained, if one is. They keep clear of the button that goes on.
pub fn buttons(ui: &mut Ui, canvas: &mut Canvas, row: Rect, booth: &Booth, tour: &Tour) -> bool {
    let Some(Subject::Held(slot)) = booth.explained.filter(|_| tour.phase != Phase::Scored) else { return false };
    let Some(held) = tour.charms.get(slot) else { return false };
    for (place, side, has_room) in [(0, "left", slot > 0), (1, "right", slot + 1 < tour.charms.len())] {
        let action = Action::Fair(FairAction::Shift { right: place == 1 });
        let button = Button::new(ui.strings.named("fair.move", side), action, Tone::Slate).with(Art::icon(side));
        ui.button(canvas, format_args!("move-{side}"), row.column(place, 3, GAP / 2.), button.enabled(has_room));
    }
    let (sale, words) = (Command::Sell(slot as u32), ui.strings.count("fair.sell", &[held.sale_price().into()]));
    let button = Button::new(&words, command(ui, sale), Tone::Slate).with(TOKEN).enabled(tour.allows(sale).is_ok());
    ui.button(canvas, "sell", row.column(2, 3, GAP / 2.), button);
    true
}
