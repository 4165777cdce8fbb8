//! News that drops in at the top of any screen. A tap on it puts it away, and reaches nothing under it.

use super::kit::{panel, Ui};
use super::theme::*;
use super::Action;
use crate::geometry::{Affine2, Rect, Vec2};
use crate::gfx::{Art, Canvas};
use crate::language::Phrase;
use crate::ui::color::{BLACK, WHITE};
use crate::ui::strings::{text, Text};
use crate::ui::tween::{back_out, span};
use crate::ui::widgets::Response;
use std::collections::VecDeque;

/// Seconds for which a message shows, and for which it does so while others wait or have waited.
const SHOWN_FOR: f32 = 3.4;
const HURRIED: f32 = 2.3;
const IDS: [&str; 3] = ["message", "second-message", "third-message"];

struct Message {
    number: u64,
    symbol: Art<'static>,
    title: Text,
    detail: Text,
    /// When it came to show, and for how long.
    shown: Option<(f64, f32)>,
}

#[derive(Default)]
pub struct Banners {
    /// The first few show, and the rest wait their turn.
    messages: VecDeque<Message>,
    sent: u64,
    /// Trouble with the save, which stays until it is dismissed.
    pub notice: Option<Phrase>,
}

impl Banners {
    pub fn new(notice: Option<Phrase>) -> Banners {
        Banners { notice, ..Banners::default() }
    }

    /// What has been shown of the last screen's news would only cover the next.
    pub fn clear_shown(&mut self) {
        self.messages.retain(|message| message.shown.is_none());
    }

    pub fn send(&mut self, symbol: Art<'static>, title: Text, detail: Text) {
        self.messages.retain(|message| (message.title, message.detail) != (title, detail));
        self.messages.push_back(Message { number: self.sent, symbol, title, detail, shown: None });
        self.sent += 1;
    }

    pub fn dismiss(&mut self, number: u64) {
        self.messages.retain(|message| message.number != number);
    }

    pub fn update(&mut self, now: f64) {
        let is_crowded = self.messages.len() > IDS.len();
        self.messages.retain(|message| message.shown.is_none_or(|(since, length)| ((now - since) as f32) < length));
        for message in self.messages.iter_mut().take(IDS.len()) {
            message.shown.get_or_insert((now, if is_crowded { HURRIED } else { SHOWN_FOR }));
        }
    }

    pub fn draw(&self, ui: &mut Ui, canvas: &mut Canvas, mut column: Rect) {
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
        for (message, id) in self.messages.iter().zip(IDS) {
            let Some((since, length)) = message.shown else { continue };
            let age = ui.fade(since, length) * length;
            let (title, detail) = (ui.heavy(17., GOLD).left(), ui.text(SMALL, TEXT).left());
            let width = column.w - 68.;
            let heights =
                [(&message.title, title), (&message.detail, detail)].map(|(words, style)| match words.is_empty() {
                    true => 0.,
                    false => style.height(words, width) + 4.,
                });
            let area = Rect { h: (heights[0] + heights[1] + 12.).max(TOUCH), ..column };
            let leaving = span(age, length - 0.25, 0.25);
            let words = text(format_args!("{} {}", message.title, message.detail));
            ui.touchable(canvas, id, words.trim(), area, Response::Tap(Action::DismissMessage(message.number)));
            column.cut_top((area.h + 4.) * if ui.reduced_motion { 1. } else { 1. - leaving });
            let drop = Vec2::Y * -30. * (1. - back_out(ui.motion(since, 0.3)));
            canvas.faded(span(age, 0., 0.15) - leaving, |canvas| {
                canvas.moved(Affine2::from_translation(drop), |canvas| {
                    let mut inside = card(canvas, area);
                    canvas.art(message.symbol, Rect::square(inside.cut_left(58.).centre(), 36.), WHITE);
                    inside = Rect { w: width, ..inside.pad(0., (area.h - heights[0] - heights[1]) / 2.) };
                    canvas.text_in(&message.title, inside.cut_top(heights[0]), title);
                    canvas.text_in(&message.detail, inside, detail);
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
