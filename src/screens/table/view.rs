//! Draws the table and the ticket on it.

use super::layout::Layout;
use super::reveal::{Reveal, IRIS, SWEEP};
use super::{celebration, controls, Table};
use crate::career::Origin;
use crate::foil::Tool;
use crate::geometry::{vec2, Affine2, Rect, Vec2};
use crate::gfx::paint_layer::{Metal, PaintLayer};
use crate::gfx::ticket::{marks, Look, Printing, SOLID};
use crate::gfx::{Art, Canvas, Mask, Surface};
use crate::round::Round;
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

/// The key of the paint layer's surface.
pub const FOIL_SURFACE: &str = "foil";

/// Two cards take turns, so that the last one can slide away.
fn card_surface(round_number: u64) -> (&'static str, u64) {
    ("card", round_number % 2)
}

fn printing<'a>(ui: &Ui, round: &'a Round) -> Printing<'a> {
    let free = ui.session.origin().is_some_and(|origin| origin != Origin::Bought);
    let (ticket, deal) = (&round.ticket, round.deal());
    Printing { ticket, face: &deal.face, serial: Some(deal.serial), free, strings: ui.strings }
}

/// Layout units per ticket unit at the closest zoom.
fn sharpest(ui: &Ui, layout: &Layout, round: &Round) -> f32 {
    (layout.card.w / CARD.w * round.ticket.magnification).min(FINEST / ui.metrics.scale)
}

/// Pictures are made once, for the closest zoom, which has `sharpest` layout units to a ticket unit.
fn in_ticket_units(canvas: &mut Canvas, place: Affine2, sharpest: f32, draw: &mut dyn FnMut(&mut Canvas)) {
    let units = Affine2::from_scale(Vec2::splat(sharpest));
    canvas.moved(place * units.inverse(), |canvas| canvas.in_units(units, draw));
}

impl Table {
    pub fn draw(&self, ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, round: &Round) {
        let (ticket, printing) = (&round.ticket, printing(ui, round));
        let sharpest = sharpest(ui, layout, round);
        let (card, layer) = self.paint_surfaces(ui, canvas, layout, round);

        let at_rest = self.camera.transform(layout);
        let (place, settled) = self.placement(ui, layout);
        let in_ticket =
            |canvas: &mut Canvas, draw: &mut dyn FnMut(&mut Canvas)| in_ticket_units(canvas, place, sharpest, draw);

        // The counter between the ticket and the words under it.
        let words = if ui.metrics.landscape { ui.metrics.window.bottom() } else { layout.status.y + 10. };
        let gloss =
            Rect::between(layout.card.at(-0.04, 1.), vec2(layout.card.at(1.04, 1.).x, words)).mapped(at_rest.inverse());
        if !celebration::hides_table(ui, self) {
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
                    self.draw_card(ui, canvas, round, card, layer);
                    self.draw_marks(ui, canvas, round);
                    celebration::on_ticket(ui, canvas, self, round, &printing, card, gloss);
                    controls::choices(ui, canvas, round);
                });
            });
            if self.camera.is_zoomed() {
                if !ui.metrics.landscape {
                    canvas
                        .fill(Rect { h: layout.bar.bottom() + 6., ..window }, Paint(NIGHT.fade(0.92), NIGHT.fade(0.8)));
                    canvas.fill(Rect { y: frame.bottom() - 14., h: 14., ..window }, Paint(CLEAR, BLACK.fade(0.5)));
                }
                self.draw_minimap(ui, canvas, layout, round, card, layer);
            }
            controls::draw(ui, canvas, layout, self, round);
        }
        in_ticket(canvas, &mut |canvas| {
            celebration::over_table(ui, canvas, self, ui.metrics.window.mapped(at_rest.inverse()));
            if controls::is_first_ticket(ui) {
                self.draw_hint(ui, canvas, round);
            }
        });
        controls::main_button(ui, canvas, layout, self, round);
        self.draw_tools(ui, canvas, layout, round, at_rest);
    }

    /// Just the part of the ticket that lies in `face`, and the tools. `over` draws on it, in ticket units.
    pub fn draw_alone(
        &self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        face: Rect,
        round: &Round,
        over: &mut dyn FnMut(&mut Ui, &mut Canvas),
    ) {
        let Some((layout, _)) = &self.stage else { return };
        let (card, layer) = self.paint_surfaces(ui, canvas, layout, round);
        let (place, sharpest) = (self.placement(ui, layout).0, sharpest(ui, layout, round));
        canvas.clipped(Rect { y: face.y, ..ui.metrics.window }, |canvas| {
            in_ticket_units(canvas, place, sharpest, &mut |canvas| {
                canvas.soft(round.ticket.outline().inset(6.).shifted(vec2(0., 10.)), 44., BLACK.fade(0.55), true);
                self.draw_card(ui, canvas, round, card, layer);
                self.crumbs.draw(canvas, Metal::of(round.ticket.stall));
                over(ui, canvas);
            })
        });
        self.draw_tools(ui, canvas, layout, round, self.camera.transform(layout));
    }

    /// From ticket units to layout units as the ticket slides in or turns, and whether it has come to rest.
    fn placement(&self, ui: &Ui, layout: &Layout) -> (Affine2, bool) {
        let (slid, turned) = (cubic_out(ui.motion(self.dealt_at, SLIDE)), quad_out(ui.motion(self.turned_at, 0.16)));
        let (at_rest, pivot) = (self.camera.transform(layout), Affine2::from_translation(layout.card.at(0.5, 1.)));
        let arriving = Affine2::from_scale_angle_translation(
            vec2(turned, 1.),
            0.2 * (1. - slid),
            Vec2::X * ui.metrics.window.w * (1. - slid),
        );
        let settled = slid == 1. && turned == 1.;
        (if settled { at_rest } else { pivot * arriving * pivot.inverse() * at_rest }, settled)
    }

    /// The card, and its foil unless that has all been swept off.
    fn paint_surfaces(
        &self,
        ui: &Ui,
        canvas: &mut Canvas,
        layout: &Layout,
        round: &Round,
    ) -> (Surface, Option<PaintLayer>) {
        let (ticket, resolution) = (&round.ticket, sharpest(ui, layout, round) * ui.metrics.scale);
        let key = (card_surface(self.round_number), self.round_number);
        let card = printing(ui, round).card(canvas, key, resolution, |cell| round.may_print(cell));
        let resolution = resolution.max(COARSEST_FOIL * ticket.magnification);
        if self.shown_prize(ui.now).is_some() {
            PaintLayer::bare(canvas, FOIL_SURFACE, ticket, round.foil(), resolution);
            return (card, None);
        }
        let key = (FOIL_SURFACE, self.round_number);
        (card, Some(PaintLayer::update(canvas, key, ticket, round.foil(), resolution, round.scratches_wait())))
    }

    /// The front of the ticket as it now looks, for turning over. Positions are ticket units.
    pub fn draw_front(&self, ui: &Ui, canvas: &mut Canvas, round: &Round) {
        match self.paint_surfaces(ui, canvas, &Layout::new(&ui.metrics), round) {
            (card, Some(layer)) => layer.draw_card(canvas, card, self.light),
            (card, None) => canvas.image(card, CARD, WHITE),
        }
    }

    fn draw_leaving(&self, ui: &Ui, canvas: &mut Canvas, layout: &Layout) {
        let gone = quad_in(ui.motion(self.dealt_at, SLIDE * 0.7));
        if let Some(card) = (gone < 1.).then(|| canvas.find(card_surface(self.round_number + 1))).flatten() {
            let area = layout.card.shifted(Vec2::NEG_X * ui.metrics.window.w * gone);
            canvas.about(area.at(0.5, 1.), 1., -0.25 * gone, |canvas| canvas.image(card, area, WHITE));
        }
    }

    fn draw_card(&self, ui: &Ui, canvas: &mut Canvas, round: &Round, card: Surface, layer: Option<PaintLayer>) {
        match (layer, &self.reveal) {
            (None, _) => canvas.image(card, CARD, WHITE),
            (Some(layer), None) => layer.draw_card(canvas, card, self.light),
            (Some(layer), Some(reveal)) if reveal.elapsed(ui.now) < 0. => layer.draw_card(canvas, card, self.light),
            (Some(layer), Some(reveal)) if ui.reduced_motion => {
                layer.draw_card(canvas, card, self.light);
                canvas.image_part(card, CARD, round.foil().area, WHITE.fade(ui.fade(reveal.start, reveal.prize_at())));
            }
            (Some(layer), Some(reveal)) => {
                ui.fade(reveal.start, reveal.prize_at());
                canvas.image(card, CARD, WHITE);
                let swept = |canvas: &mut Canvas| draw_sweep(canvas, round, reveal, reveal.elapsed(ui.now));
                canvas.masked(Mask::SHAPE.inverted(), swept, |canvas| layer.draw(canvas, card, self.light));
            }
        }
    }

    fn draw_marks(&self, ui: &Ui, canvas: &mut Canvas, round: &Round) {
        let cells = &round.ticket.cells;
        // On a settled skill ticket, the cells that the player left alone are dimmed.
        if let Some(reveal) =
            self.reveal.as_ref().filter(|reveal| reveal.review.is_some() && !round.ticket.pays_by_foil())
        {
            let shade = Look::of(&round.ticket)
                .ground
                .1
                .fade(0.3 * ui.fade(reveal.start + f64::from(reveal.sweep_at()), SWEEP));
            let alone = cells.iter().zip(0..).filter(|&(cell, index)| cell.covered && !round.is_committed(index));
            let pays = |index: usize| round.reading().wins.iter().any(|win| win.cells.contains(&index));
            alone.filter(|&(_, index)| !pays(index)).for_each(|(cell, _)| marks::tint(canvas, cell, shade));
        }
        marks::draw(canvas, &round.ticket, ui.strings, round.reading(), |cell| ui.motion(self.marks[cell].since, 0.3));
        let begun = round.committed().filter(|&cell| !round.foil().is_open(cell));
        for cell in begun.chain(round.reading().next).chain(round.prize_rung()).filter(|_| self.reveal.is_none()) {
            marks::attention(canvas, &cells[cell]);
        }
        let review =
            self.reveal.as_ref().filter(|reveal| reveal.shows_prize(ui.now)).and_then(|reveal| reveal.review.as_ref());
        for &cell in review.iter().flat_map(|review| &review.cells) {
            marks::advice(canvas, &cells[cell]);
        }
        self.crumbs.draw(canvas, Metal::of(round.ticket.stall));
    }

    /// A hand that rubs for a few seconds and then rests, until the first scratch.
    fn draw_hint(&self, ui: &Ui, canvas: &mut Canvas, round: &Round) {
        if round.foil().scratches().progress() == 0 && self.reveal.is_none() {
            let time = ui.motion(self.laid_at, HINT) * std::f32::consts::TAU;
            let tip = round.foil().area.at(0.55 + 0.2 * (time * 5.).sin(), 0.6 - 0.14 * (time / 2.).sin());
            let hand = Rect::square(tip + vec2(0.15, 0.45) * 230., 230.);
            canvas.art(Art::icon("hand"), hand.shifted(vec2(10., 16.)), BLACK.fade(0.3));
            canvas.art(Art::icon("hand"), hand, WHITE);
        }
    }

    /// The tool under each finger, leaning as it is dragged.
    fn draw_tools(&self, ui: &Ui, canvas: &mut Canvas, layout: &Layout, round: &Round, place: Affine2) {
        let tool = round.brush.tool;
        let side = (round.brush.width() + 110.) * layout.card.w / CARD.w;
        for tip in self.hands.tips().filter(|tip| round.ticket.outline().contains(tip.at) && self.reveal.is_none()) {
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
        round: &Round,
        card: Surface,
        layer: Option<PaintLayer>,
    ) {
        let area = round.foil().area;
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
            for &cell in round.reading().marked.iter().chain(&round.reading().next) {
                canvas.disc(to_map.transform_point2(round.ticket.cells[cell].rect.centre()), 2.5, marks::ADVICE);
            }
            let seen = layout.stage.mapped(to_map * self.camera.transform(layout).inverse());
            canvas.border(seen.inset(-1.), 4., 4., BLACK.fade(0.8));
            canvas.border(seen, 3., 2., WHITE);
        });
    }
}

/// The shapes that take the foil: an iris in each remaining cell, then a band, an iris or a star over all.
fn draw_sweep(canvas: &mut Canvas, round: &Round, reveal: &Reveal, elapsed: f32) {
    for (place, &cell) in reveal.cells.iter().enumerate() {
        let (cell, open) = (round.ticket.cells[cell].rect, quad_out(span(elapsed, reveal.turn(place), IRIS)));
        let radius = cell.size().length() / 2. * open;
        let within = |n: usize| {
            (cell.centre() + Vec2::from_angle(n as f32 * std::f32::consts::TAU / 32.) * radius)
                .clamp(cell.min(), cell.max())
        };
        canvas.fan(cell.centre(), (0..32).map(within), WHITE, WHITE);
    }
    let (area, swept) = (round.foil().area, span(elapsed, reveal.sweep_at(), SWEEP));
    let reach = area.size().length() / 2.;
    match round.ticket.stall {
        Stall::Meadow | Stall::Harbour => {
            let (slant, start) = (Vec2::X * area.h * 0.4, area.min() - Vec2::X * area.h * 0.4);
            let (across, down) = (Vec2::X * (area.w + slant.x) * sine_in_out(swept), Vec2::Y * area.h);
            canvas.fill_quad([start + slant, start + slant + across, start + across + down, start + down], [WHITE; 4]);
        }
        Stall::Parlour => canvas.star(area.centre(), reach * quad_in(swept), 0.96, 24, 0., WHITE),
        Stall::Midnight => canvas.star(area.centre(), reach * 2. * cubic_in(swept), 0.5, 5, swept * 1.2, WHITE),
    }
}
