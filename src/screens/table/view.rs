//! Draws the table and the ticket on it.

use super::layout::Layout;
use super::reveal::{Reveal, IRIS, SWEEP};
use super::{celebration, controls, Table};
use crate::career::Origin;
use crate::foil::Brush;
use crate::foil::Tool;
use crate::geometry::{vec2, Affine2, Rect, Vec2};
use crate::gfx::paint_layer::{Metal, PaintLayer};
use crate::gfx::ticket::{marks, Look, Printing, SOLID};
use crate::gfx::{Art, Canvas, Mask, Surface};
use crate::rules::ticket::{Stall, CARD};
use crate::screens::kit::Ui;
use crate::screens::theme::{MARGIN, NIGHT};
use crate::screens::{backdrop, Action};
use crate::ui::color::{Paint, BLACK, CLEAR, WHITE};
use crate::ui::tween::{cubic_in, cubic_out, quad_in, quad_out, sine_in_out, span};
use crate::ui::widgets::Response;

/// The most pixels per ticket unit, and the fewest for the paint layer: below that a small cell cannot be measured.
const FINEST: f32 = 2.4;
const COARSEST_FOIL: f32 = 0.7;
const SLIDE: f32 = 0.38;
const HINT: f32 = 4.;

impl Table {
    pub fn draw(&mut self, ui: &mut Ui, canvas: &mut Canvas, layout: &Layout) {
        let Some((_, play)) = ui.session.table() else { return };
        let ticket = self.sheet.ticket.clone();
        let printing = Printing { ticket: &ticket, face: &play.face, serial: Some(play.serial), strings: ui.strings };
        let sharpest = (layout.card.w / CARD.w * ticket.magnification).min(FINEST / ui.metrics.scale);
        let (card, layer) = self.paint_surfaces(canvas, &printing, sharpest * ui.metrics.scale, ui.now);

        let at_rest = self.camera.transform(layout);
        let (slid, turned) = (cubic_out(ui.motion(self.dealt_at, SLIDE)), quad_out(ui.motion(self.turned_at, 0.16)));
        let pivot = Affine2::from_translation(layout.card.at(0.5, 1.));
        let arriving = Affine2::from_scale_angle_translation(
            vec2(turned, 1.),
            0.2 * (1. - slid),
            Vec2::X * ui.metrics.window.w * (1. - slid),
        );
        let settled = slid == 1. && turned == 1.;
        let place = if settled { at_rest } else { pivot * arriving * pivot.inverse() * at_rest };
        // Pictures are made once, for the closest zoom.
        let in_ticket = |canvas: &mut Canvas, draw: &mut dyn FnMut(&mut Canvas)| {
            let units = Affine2::from_scale(Vec2::splat(sharpest));
            canvas.moved(place * units.inverse(), |canvas| canvas.in_units(units, draw));
        };

        // The counter between the ticket and the words under it.
        let words = if ui.metrics.landscape { ui.metrics.window.bottom() } else { layout.status.y + 10. };
        let gloss =
            Rect::between(layout.card.at(-0.04, 1.), vec2(layout.card.at(1.04, 1.).x, words)).mapped(at_rest.inverse());
        if !celebration::hides_table(ui, &self.sheet) {
            // Zoomed in, the ticket runs on under the bar.
            let window = ui.metrics.window;
            let frame = match (self.camera.is_zoomed(), ui.metrics.landscape) {
                (false, _) => window,
                (true, false) => Rect { h: layout.stage.bottom(), ..window },
                (true, true) => Rect { w: layout.stage.right(), ..window },
            };
            let hidden = SOLID.mapped(at_rest).intersect(frame).filter(|_| settled);
            backdrop::draw(canvas, ui.metrics.window, Some((ticket.stall, layout.counter)), hidden);
            self.draw_leaving(ui, canvas, layout);

            canvas.clipped(frame, |canvas| {
                in_ticket(canvas, &mut |canvas| {
                    canvas.soft(CARD.inset(6.).shifted(vec2(0., 10.)), 44., BLACK.fade(0.55), true);
                    self.draw_card(ui, canvas, card, layer);
                    self.draw_marks(ui, canvas);
                    celebration::on_ticket(ui, canvas, &self.sheet, &printing, card, gloss);
                    controls::choices(ui, canvas, &self.sheet);
                });
            });
            if self.camera.is_zoomed() {
                if !ui.metrics.landscape {
                    canvas
                        .fill(Rect { h: layout.bar.bottom() + 6., ..window }, Paint(NIGHT.fade(0.92), NIGHT.fade(0.8)));
                    canvas.fill(Rect { y: frame.bottom() - 14., h: 14., ..window }, Paint(CLEAR, BLACK.fade(0.5)));
                }
                self.draw_minimap(ui, canvas, layout, card, layer);
            }
            controls::draw(ui, canvas, layout, &self.sheet, &self.camera);
        }
        in_ticket(canvas, &mut |canvas| {
            celebration::over_table(ui, canvas, &self.sheet, ui.metrics.window.mapped(at_rest.inverse()));
            if self.hands.is_empty() && play.origin == Origin::Welcome && ui.session.career().dealt == 1 {
                self.draw_hint(ui, canvas);
            }
        });
        controls::main_button(ui, canvas, layout, &self.sheet);
        self.draw_tools(ui, canvas, layout, at_rest);
    }

    fn paint_surfaces(
        &mut self,
        canvas: &mut Canvas,
        printing: &Printing,
        resolution: f32,
        now: f64,
    ) -> (Surface, Option<PaintLayer>) {
        let sheet = &mut self.sheet;
        // Two cards take turns, so that the last one can slide away.
        let card =
            printing.card(canvas, (("card", sheet.number % 2), sheet.number), resolution, &mut sheet.printed, |cell| {
                sheet.allowed[cell]
            });
        let resolution = resolution.max(COARSEST_FOIL * sheet.ticket.magnification);
        let swept = sheet.reveal.as_ref().is_some_and(|reveal| reveal.shows_prize(now));
        let layer = match swept {
            true => PaintLayer::bare(canvas, "foil", &sheet.ticket, &sheet.foil, resolution),
            false => PaintLayer::update(canvas, ("foil", sheet.number), &sheet.ticket, &mut sheet.foil, resolution),
        };
        (self.card, self.layer) = (Some(card), Some(layer));
        (card, (!swept).then_some(layer))
    }

    /// The front of the ticket as it now looks, for turning over.
    pub fn draw_front(&self, canvas: &mut Canvas) {
        if let Some((card, layer)) = self.card.zip(self.layer) {
            layer.draw_card(canvas, card, self.light);
        }
    }

    fn draw_leaving(&self, ui: &Ui, canvas: &mut Canvas, layout: &Layout) {
        let gone = quad_in(ui.motion(self.dealt_at, SLIDE * 0.7));
        if let Some(card) = self.leaving.filter(|&card| gone < 1. && canvas.keep(card)) {
            let area = layout.card.shifted(Vec2::NEG_X * ui.metrics.window.w * gone);
            canvas.about(area.at(0.5, 1.), 1., -0.25 * gone, |canvas| canvas.image(card, area, WHITE));
        }
    }

    fn draw_card(&self, ui: &Ui, canvas: &mut Canvas, card: Surface, layer: Option<PaintLayer>) {
        match (layer, &self.sheet.reveal) {
            (None, _) => canvas.image(card, CARD, WHITE),
            (Some(layer), None) => layer.draw_card(canvas, card, self.light),
            (Some(layer), Some(reveal)) if ui.reduced_motion => {
                layer.draw_card(canvas, card, self.light);
                canvas.image_part(
                    card,
                    CARD,
                    self.sheet.foil.area,
                    WHITE.fade(ui.fade(reveal.start, reveal.prize_at())),
                );
            }
            (Some(layer), Some(reveal)) => {
                ui.fade(reveal.start, reveal.prize_at());
                canvas.image(card, CARD, WHITE);
                let swept = |canvas: &mut Canvas| self.draw_sweep(canvas, reveal, reveal.elapsed(ui.now));
                canvas.masked(Mask::SHAPE.inverted(), swept, |canvas| layer.draw(canvas, card, self.light));
            }
        }
    }

    /// The shapes that take the foil: an iris in each remaining cell, then a band, an iris or a star over all.
    fn draw_sweep(&self, canvas: &mut Canvas, reveal: &Reveal, elapsed: f32) {
        for (place, &cell) in reveal.cells.iter().enumerate() {
            let (cell, open) = (self.sheet.ticket.cells[cell].rect, quad_out(span(elapsed, reveal.turn(place), IRIS)));
            let radius = cell.size().length() / 2. * open;
            let within = |n: usize| {
                (cell.centre() + Vec2::from_angle(n as f32 * std::f32::consts::TAU / 32.) * radius)
                    .clamp(cell.min(), cell.max())
            };
            canvas.fan(cell.centre(), (0..32).map(within), WHITE, WHITE);
        }
        let (area, swept) = (self.sheet.foil.area, span(elapsed, reveal.sweep_at(), SWEEP));
        let reach = area.size().length() / 2.;
        match self.sheet.ticket.stall {
            Stall::Meadow | Stall::Harbour => {
                let (slant, start) = (Vec2::X * area.h * 0.4, area.min() - Vec2::X * area.h * 0.4);
                let (across, down) = (Vec2::X * (area.w + slant.x) * sine_in_out(swept), Vec2::Y * area.h);
                canvas.fill_quad(
                    [start + slant, start + slant + across, start + across + down, start + down],
                    [WHITE; 4],
                );
            }
            Stall::Parlour => canvas.star(area.centre(), reach * quad_in(swept), 0.96, 24, 0., WHITE),
            Stall::Midnight => canvas.star(area.centre(), reach * 2. * cubic_in(swept), 0.5, 5, swept * 1.2, WHITE),
        }
    }

    fn draw_marks(&self, ui: &Ui, canvas: &mut Canvas) {
        let (sheet, cells) = (&self.sheet, &self.sheet.ticket.cells);
        // On a settled skill ticket, the cells that the player left alone are dimmed.
        if let Some(reveal) =
            sheet.reveal.as_ref().filter(|reveal| reveal.review.is_some() && !sheet.ticket.pays_by_foil())
        {
            let shade = Look::of(&sheet.ticket)
                .ground
                .1
                .fade(0.3 * ui.fade(reveal.start + f64::from(reveal.sweep_at()), SWEEP));
            let alone = cells.iter().zip(0..).filter(|(cell, index)| cell.covered && !sheet.committed.contains(index));
            let pays = |index: u16| sheet.reading.wins.iter().any(|win| win.cells.contains(&index.into()));
            alone.filter(|&(_, index)| !pays(index)).for_each(|(cell, _)| marks::tint(canvas, cell, shade));
        }
        marks::draw(canvas, &sheet.ticket, &sheet.reading, |cell| ui.motion(sheet.marked_at[cell], 0.3));
        let begun = sheet.committed.iter().map(|&cell| usize::from(cell)).filter(|&cell| !sheet.foil.is_open(cell));
        for cell in begun.chain(sheet.reading.next).chain(sheet.prize_rung()).filter(|_| sheet.reveal.is_none()) {
            marks::attention(canvas, &cells[cell]);
        }
        let review =
            sheet.reveal.as_ref().filter(|reveal| reveal.shows_prize(ui.now)).and_then(|reveal| reveal.review.as_ref());
        for &cell in review.iter().flat_map(|review| &review.cells) {
            marks::advice(canvas, &cells[cell]);
        }
        sheet.crumbs.draw(canvas, Metal::of(sheet.ticket.stall));
    }

    /// A hand that rubs for a few seconds and then rests, until the first scratch.
    fn draw_hint(&self, ui: &Ui, canvas: &mut Canvas) {
        if self.sheet.foil.progress() == 0 && self.sheet.reveal.is_none() {
            let time = ui.motion(self.sheet.laid_at, HINT) * std::f32::consts::TAU;
            let tip = self.sheet.foil.area.at(0.55 + 0.2 * (time * 5.).sin(), 0.6 - 0.14 * (time / 2.).sin());
            let hand = Rect::square(tip + vec2(0.15, 0.45) * 230., 230.);
            canvas.art(Art::icon("hand"), hand.shifted(vec2(10., 16.)), BLACK.fade(0.3));
            canvas.art(Art::icon("hand"), hand, WHITE);
        }
    }

    /// The tool under each finger, leaning as it is dragged.
    fn draw_tools(&self, ui: &Ui, canvas: &mut Canvas, layout: &Layout, place: Affine2) {
        let tool = ui.session.career().tool;
        let side = (Brush::of(tool).width + 110.) * layout.card.w / CARD.w;
        for tip in self.hands.tips().filter(|tip| CARD.contains(tip.at) && self.sheet.reveal.is_none()) {
            let at = place.transform_point2(tip.at);
            // A finger reaches up from the hand; anything else is held from above.
            let held = if tool == Tool::Fingernail { std::f32::consts::PI - 0.45 } else { 0.5 };
            let lean = held - if ui.reduced_motion { 0. } else { (tip.velocity.x / 7000.).clamp(-0.35, 0.35) };
            let (art, area) = (Art::new("tools", tool.id()), Rect::square(at - Vec2::Y * side * 0.46, side));
            canvas.about(at, 1., lean + 0.22, |canvas| canvas.art(art, area, BLACK.fade(0.25)));
            canvas.about(at, 1., lean, |canvas| canvas.art(art, area, WHITE));
        }
    }

    /// A second live view of the foil, clipped by the scissor test, with the part that the stage shows.
    fn draw_minimap(
        &self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        layout: &Layout,
        card: Surface,
        layer: Option<PaintLayer>,
    ) {
        let area = self.sheet.foil.area;
        let size = area.size() * 84. / area.w;
        let corner = layout.stage.at(1., 0.) + vec2(-MARGIN, MARGIN);
        let map = Rect::between(corner - Vec2::X * size.x, corner + Vec2::Y * size.y);
        ui.touchable(canvas, "minimap", ui.strings.get("button.minimap"), map, Response::Drag(Action::LookAt));
        let to_map = Affine2::from_scale_angle_translation(size / area.size(), 0., map.min())
            * Affine2::from_translation(-area.min());
        canvas.soft(map.inset(-4.), 12., BLACK.fade(0.7), true);
        canvas.rounded(map.inset(-2.5), 5., WHITE);
        canvas.clipped(map, |canvas| {
            canvas.moved(to_map, |canvas| match layer {
                Some(layer) => layer.draw(canvas, card, self.light),
                None => canvas.image(card, CARD, WHITE),
            });
            for &cell in self.sheet.reading.marked.iter().chain(&self.sheet.reading.next) {
                canvas.disc(to_map.transform_point2(self.sheet.ticket.cells[cell].rect.centre()), 2.5, marks::ADVICE);
            }
            let seen = layout.stage.mapped(to_map * self.camera.transform(layout).inverse());
            canvas.border(seen.inset(-1.), 4., 4., BLACK.fade(0.8));
            canvas.border(seen, 3., 2., WHITE);
        });
    }
}
