//! News that drops in at the top of any screen, and never stands in the player's way.

use super::kit::{panel, Ui};
use super::theme::*;
use super::Action;
use crate::geometry::{Affine2, Rect, Vec2};
use crate::gfx::{Art, Canvas};
use crate::language::Phrase;
use crate::ui::color::{BLACK, WHITE};
use crate::ui::strings::Text;
use crate::ui::tween::{back_out, span};
use crate::ui::widgets::Response;
use arrayvec::ArrayVec;

const SHOWN_FOR: f32 = 3.4;

struct Toast {
    symbol: Art<'static>,
    title: Text,
    detail: Text,
    since: f64,
}

pub struct Banners {
    toasts: ArrayVec<Toast, 3>,
    /// Trouble with the save, which stays until it is dismissed.
    pub notice: Option<Phrase>,
}

impl Banners {
    pub fn new(notice: Option<Phrase>) -> Banners {
        Banners { toasts: ArrayVec::new(), notice }
    }

    /// News of the last screen would only cover the next.
    pub fn clear_toasts(&mut self) {
        self.toasts.clear();
    }

    pub fn toast(&mut self, symbol: Art<'static>, title: Text, detail: Text, now: f64) {
        self.toasts.retain(|toast| (toast.title, toast.detail) != (title, detail));
        if self.toasts.is_full() {
            // Small or old news gives way first. A level is announced before its goals, and outranks them.
            let least = self.toasts.iter().position(|toast| toast.title.is_empty() || toast.since < now);
            self.toasts.remove(least.unwrap_or(self.toasts.len() - 1));
        }
        self.toasts.push(Toast { symbol, title, detail, since: now });
    }

    pub fn draw(&mut self, ui: &mut Ui, canvas: &mut Canvas, mut column: Rect) {
        if let Some(notice) = &self.notice {
            let (words, style) = (ui.strings.phrase(notice), ui.text(SMALL, TEXT).left());
            let height = style.height(&words, column.w - TOUCH - 3. * MARGIN).max(TOUCH) + 2. * MARGIN;
            let area = card(canvas, column.cut_top(height));
            ui.touchable(
                canvas,
                "dismiss",
                ui.strings.get("button.dismiss"),
                area,
                Response::Tap(Action::DismissNotice),
            );
            let mut inside = area.inset(MARGIN);
            canvas.art(Art::icon("close"), Rect::square(inside.cut_right(TOUCH).centre(), 24.), TEXT);
            inside.cut_right(MARGIN);
            canvas.text_in(&words, inside, style);
            column.cut_top(4.);
        }
        self.toasts.retain(|toast| ui.fade(toast.since, SHOWN_FOR) < 1.);
        for toast in &self.toasts {
            let age = (ui.now - toast.since) as f32;
            let (title, detail) = (ui.heavy(17., GOLD).left(), ui.text(SMALL, TEXT).left());
            let width = column.w - 68.;
            let heights =
                [(&toast.title, title), (&toast.detail, detail)].map(|(words, style)| match words.is_empty() {
                    true => 0.,
                    false => style.height(words, width) + 4.,
                });
            let area = Rect { h: (heights[0] + heights[1] + 12.).max(TOUCH), ..column };
            let leaving = span(age, SHOWN_FOR - 0.25, 0.25);
            column.cut_top((area.h + 4.) * if ui.reduced_motion { 1. } else { 1. - leaving });
            let drop = Vec2::Y * -30. * (1. - back_out(ui.motion(toast.since, 0.3)));
            canvas.faded(span(age, 0., 0.15) - leaving, |canvas| {
                canvas.moved(Affine2::from_translation(drop), |canvas| {
                    let mut inside = card(canvas, area);
                    canvas.art(toast.symbol, Rect::square(inside.cut_left(58.).centre(), 36.), WHITE);
                    inside = Rect { w: width, ..inside.pad(0., (area.h - heights[0] - heights[1]) / 2.) };
                    canvas.text_in(&toast.title, inside.cut_top(heights[0]), title);
                    canvas.text_in(&toast.detail, inside, detail);
                });
            });
        }
    }
}

fn card(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.soft(area.shifted(Vec2::Y * 3.), 14., BLACK.fade(0.55), true);
    panel(canvas, area);
    canvas.border(area, 16., 1.5, GOLD);
    area
}
