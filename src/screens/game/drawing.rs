//! Draws the current screen, with the bar and the banners over it.

use super::Game;
use crate::geometry::{Affine2, Rect, Vec2};
use crate::gfx::Canvas;
use crate::platform::Display;
use crate::save::Save;
use crate::screens::kit::Ui;
use crate::screens::table::Layout;
use crate::screens::theme::GAP;
use crate::screens::{
    album, backdrop, counter, fair, goals, ledger, menu, settings, ticket_back, tools, transfer, Action, Screen,
};
use crate::ui::tween::cubic_out;
use crate::ui::widgets::Widgets;
use std::cell::Cell;

impl Game {
    /// Says whether the picture is still changing.
    pub(super) fn draw(&self, canvas: &mut Canvas, display: &Display, widgets: &mut Widgets<Action>) -> bool {
        widgets.clear();
        let Some(metrics) = self.metrics else {
            canvas.frame(display.size, |_| {});
            return false;
        };
        let Game { session, gestures, purse, banners, incoming, .. } = self;
        let Game { screen, entered_at: since, strings, now, reduced_motion, .. } = *self;
        let (scrolled, moving) = (self.scroll.offset, Cell::new(false));
        let ui = &mut Ui {
            session,
            strings,
            metrics,
            widgets,
            gestures,
            scrolled,
            now,
            reduced_motion,
            moving,
            painted: false,
        };

        let table = self.table.as_ref().zip(session.round.as_ref());
        let draw = |canvas: &mut Canvas| {
            if let Screen::Fair(page) = screen {
                let place = self.booth.draw(ui, canvas, page, self.table.as_ref(), since);
                place.inspect(|&place| _ = purse.draw(ui, canvas, place));
                let bar = fair::Layout::new(&metrics, page).bar;
                return banners.draw(ui, canvas, Rect { y: bar.bottom() + GAP, ..bar });
            }
            let (bar, prize) = match table.filter(|_| screen.is_table()) {
                Some((table, round)) => {
                    let layout = Layout::new(&metrics);
                    table.draw(ui, canvas, &layout, round);
                    (layout.bar, layout.card.at(0.5, 0.94))
                }
                None => {
                    backdrop::draw(canvas, metrics.window, None, None);
                    let (bar, room) = menu::split(ui);
                    match (screen, table) {
                        (Screen::TableBack, Some((table, round))) => {
                            ticket_back::of_table(ui, canvas, room, table, round, since)
                        }
                        (Screen::CounterBack(index), _) => ticket_back::on_sale(ui, canvas, room, index, since),
                        _ => page(ui, canvas, room, (screen, since), incoming.as_ref()),
                    }
                    (bar, room.centre())
                }
            };
            let purse_place = menu::bar(ui, canvas, bar, screen);
            let coin = purse.draw(ui, canvas, purse_place);
            banners.draw(ui, canvas, Rect { y: bar.bottom() + GAP, ..bar });
            purse.draw_flight(ui, canvas, prize, coin);
        };
        canvas.frame(display.size, |canvas| canvas.in_units(Affine2::from_scale(Vec2::splat(metrics.scale)), draw));
        ui.moving.get()
    }
}

/// A screen that fades in.
fn page(ui: &mut Ui, canvas: &mut Canvas, mut room: Rect, (screen, since): (Screen, f64), incoming: Option<&Save>) {
    if screen.is_tab() {
        if ui.session.in_career() {
            room = menu::tabs(ui, canvas, room, screen);
        }
        room = menu::way_back(ui, canvas, room);
    }
    canvas.faded(0.2 + 0.8 * cubic_out(ui.fade(since, 0.18)), |canvas| match (screen, incoming) {
        (Screen::Tools, _) => tools::draw(ui, canvas, room),
        (Screen::Goals, _) => goals::draw(ui, canvas, room),
        (Screen::Album, _) => album::draw(ui, canvas, room),
        (Screen::AlbumPage(index), _) => album::page(ui, canvas, room, index),
        (Screen::Ledger, _) => ledger::draw(ui, canvas, room),
        (Screen::Settings, _) => settings::draw(ui, canvas, room),
        (Screen::Import, Some(save)) => transfer::draw(ui, canvas, room, save),
        _ => counter::draw(ui, canvas, room),
    });
}
