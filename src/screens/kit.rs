//! The parts that screens are built from: text styles, panels, buttons, bars and the scrolling list.

use super::theme::*;
use super::Action;
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Style};
use crate::session::Session;
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::gestures::Gestures;
use crate::ui::metrics::Metrics;
use crate::ui::strings::Strings;
use crate::ui::tween::span;
use crate::ui::typeface::Typeface;
use crate::ui::widgets::{Response, Widget, Widgets};
use std::cell::Cell;
use std::fmt::Display;

/// What a screen has beside its canvas while it draws. It reads the game, and writes only down what it drew.
pub struct Ui<'a> {
    pub session: &'a Session,
    pub strings: Strings,
    pub metrics: Metrics,
    pub widgets: &'a mut Widgets<Action>,
    pub gestures: &'a Gestures<Action>,
    /// Pixels by which the list is scrolled.
    pub scrolled: f32,
    pub now: f64,
    pub reduced_motion: bool,
    /// Something drawn in this frame will look different in the next.
    pub moving: Cell<bool>,
    /// A thumbnail was painted in this frame, which is enough.
    pub painted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Gold,
    Green,
    Slate,
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    pub label: &'a str,
    pub action: Action,
    pub tone: Tone,
    pub icon: Option<Art<'a>>,
    /// The icon stands alone, and the label only names the widget.
    pub wordless: bool,
    /// The icon stands over the label.
    pub stacked: bool,
    pub enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, action: Action, tone: Tone) -> Button<'a> {
        Button { label, action, tone, icon: None, wordless: false, stacked: false, enabled: true }
    }

    pub fn icon(name: &'a str, label: &'a str, action: Action) -> Button<'a> {
        Button { icon: Some(Art::icon(name)), wordless: true, ..Button::new(label, action, Tone::Slate) }
    }

    pub fn with(self, icon: Art<'a>) -> Button<'a> {
        Button { icon: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button<'a> {
        Button { enabled, ..self }
    }
}

pub const COIN: Art = Art::symbol("coin");

impl Ui<'_> {
    /// How far an animation that began at `start` has come, from 0 to 1. Frames go on until it ends.
    pub fn fade(&self, start: f64, seconds: f32) -> f32 {
        let progress = span((self.now - start) as f32, 0., seconds);
        self.moving.set(self.moving.get() || progress < 1.);
        progress
    }

    /// As `fade`, for a movement, which reduced motion leaves out.
    pub fn motion(&self, start: f64, seconds: f32) -> f32 {
        if self.reduced_motion {
            1.
        } else {
            self.fade(start, seconds)
        }
    }

    /// A length that grows with the player's text size.
    pub fn grown(&self, length: f32) -> f32 {
        length * self.metrics.text_scale
    }

    pub fn text(&self, size: f32, paint: impl Into<Paint>) -> Style {
        Style::new(Typeface::Text, self.grown(size), paint).down_to(SMALL)
    }

    pub fn heavy(&self, size: f32, paint: impl Into<Paint>) -> Style {
        Style { typeface: Typeface::Heavy, ..self.text(size, paint) }
    }

    /// Makes an area touchable. Says whether a finger is on it.
    pub fn touchable(
        &mut self,
        canvas: &Canvas,
        id: impl Display,
        label: &str,
        area: Rect,
        response: Response<Action>,
    ) -> bool {
        // A sliver at a list's edge cannot be hit.
        let Some(showing) = canvas.showing(area).filter(|part| part.size().min_element() >= 2.) else { return false };
        let whole = canvas.to_pixels(area);
        let widget = Widget {
            clipped: (whole.size() - showing.size()).max_element() > 0.5,
            ..Widget::new(id, label, showing, response)
        };
        self.widgets.all.push(widget);
        self.gestures.is_pressing(&widget.id)
    }

    pub fn button(&mut self, canvas: &mut Canvas, id: impl Display, area: Rect, button: Button) {
        if canvas.showing(area).is_none() {
            return;
        }
        let before = self.widgets.all.len();
        let pressed = self.touchable(canvas, id, button.label, area, Response::Tap(button.action)) && button.enabled;
        let (paint, ink) = match button.tone {
            _ if !button.enabled => (PANEL, MUTED),
            Tone::Gold => (GOLD, ON_GOLD),
            Tone::Green => (GREEN, ON_GOLD),
            Tone::Slate => (SLATE, TEXT),
        };
        let face = key_cap(canvas, area, paint, pressed);
        let fits = match button.icon {
            Some(icon) if button.wordless => {
                canvas.art(icon, Rect::square(face.centre(), 26.), ink);
                true
            }
            Some(icon) if button.stacked => {
                canvas.art(icon, Rect::square(face.at(0.5, 0.33), 22.), ink);
                canvas.text_in(
                    button.label,
                    Rect::centred(face.at(0.5, 0.75), vec2(face.w - 4., 18.)),
                    self.heavy(SMALL, ink),
                )
            }
            icon => label(
                canvas,
                icon,
                button.label,
                face.pad(6., 2.),
                self.heavy(if area.h > TOUCH + 1. { 20. } else { 17. }, ink),
            ),
        };
        if let Some(widget) = self.widgets.all.get_mut(before) {
            widget.enabled = button.enabled;
            widget.clipped |= !fits;
        }
    }

    /// A scrolling list. `rows` cuts what it needs from the top of the column that it is given.
    pub fn list(&mut self, canvas: &mut Canvas, area: Rect, rows: impl FnOnce(&mut Ui, &mut Canvas, &mut Rect)) {
        let scale = self.metrics.scale;
        let top = area.y - self.scrolled.round() / scale;
        let mut column = Rect { y: top + GAP, ..area.pad(MARGIN, 0.) };
        self.widgets.list = Some(canvas.to_pixels(area));
        canvas.clipped(area, |canvas| rows(self, canvas, &mut column));
        let length = column.y + GAP - top;
        self.widgets.overflow = (length - area.h) * scale;
        if length > area.h {
            let thumb = Rect {
                x: area.right() - 6.,
                y: area.y + area.h * (area.y - top) / length,
                w: 3.,
                h: area.h * area.h / length,
            };
            canvas.rounded(thumb, 1.5, MUTED.fade(0.4));
        }
    }

    /// Wrapped text, cut from the top of a column.
    pub fn paragraph(&self, canvas: &mut Canvas, column: &mut Rect, words: &str, style: Style) {
        let area = row(column, style.height(words, column.w));
        if canvas.showing(area).is_some() {
            canvas.text_in(words, area, style);
        }
    }

    pub fn heading(&self, canvas: &mut Canvas, column: &mut Rect, words: &str) {
        column.cut_top(GAP);
        self.paragraph(canvas, column, words, self.heavy(HEADING, GOLD).left());
    }

    /// A name on the left and its value on the right.
    pub fn entry(&self, canvas: &mut Canvas, mut area: Rect, name: &str, value: &str, colors: [Color; 2]) {
        let style = self.heavy(BODY + 1., colors[1]).right();
        canvas.text_in(value, area.cut_right((style.width(value) + 1.).min(area.w * 0.6)), style);
        area.cut_right(GAP);
        canvas.text_in(name, area, self.text(BODY - 1., colors[0]).left());
    }
}

/// Cuts a row and the gap after it from the top of a column.
pub fn row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_top(height);
    column.cut_top(GAP);
    row
}

/// Draws a raised button and returns its top face.
pub fn key_cap(canvas: &mut Canvas, area: Rect, paint: Paint, pressed: bool) -> Rect {
    let (depth, radius) = (area.h.min(60.) / 14., (area.h * 0.28).min(40.));
    let face = Rect { y: area.y + if pressed { depth * 0.8 } else { 0. }, h: area.h - depth, ..area };
    canvas.rounded(Rect::between(area.at(0., 1.) - Vec2::Y * radius * 2., area.max()), radius, paint.1.darker(0.42));
    canvas.rounded(face, radius, paint);
    canvas.border(face, radius, depth * 0.35, Paint(WHITE.fade(0.55), WHITE.fade(0.04)));
    face
}

/// Text with a picture before it, the two centred together. Says whether they fitted.
pub fn label(canvas: &mut Canvas, icon: Option<Art>, words: &str, mut area: Rect, style: Style) -> bool {
    let Some(icon) = icon else { return canvas.text_in(words, area, style) };
    let on_one_line = (area.w - 6.) / (style.typeface.width(words) + 1.25);
    let style = Style { size: style.size.min(on_one_line).max(style.smallest), ..style };
    let side = (style.size * 1.25).min(area.h);
    let style = style.fitted(words, Rect { w: area.w - side - 5., ..area }).0;
    let spare = (area.w - side - 5.5 - style.width(words)).max(0.);
    area.cut_left(spare * style.align);
    let tint = if icon.folder == "icons" { style.paint } else { WHITE.into() };
    canvas.art(icon, area.cut_left(side).fit(Vec2::ONE), tint);
    area.cut_left(5.);
    canvas.text_in(words, area, style.left())
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, 16., PANEL);
    canvas.border(area, 16., 1., Paint(WHITE.fade(0.2), WHITE.fade(0.04)));
}

/// A sunken, dark pill.
pub fn well(canvas: &mut Canvas, area: Rect) {
    let radius = (area.h / 2.).min(20.);
    canvas.rounded(area, radius, BLACK.fade(0.42));
    canvas.border(area, radius, 1., Paint(WHITE.fade(0.05), WHITE.fade(0.2)));
}

pub fn progress_bar(canvas: &mut Canvas, area: Rect, share: f32, paint: Paint) {
    canvas.rounded(area, area.h / 2., BLACK.fade(0.5));
    if share > 0. {
        canvas.rounded(Rect { w: (area.w * share.min(1.)).max(area.h), ..area }, area.h / 2., paint);
    }
}

/// A dot on a button's corner: there is something new behind it.
pub fn news_badge(canvas: &mut Canvas, corner: Vec2) {
    let middle = corner + vec2(-5., 4.);
    canvas.disc(middle, 10., Paint(hex(0xff6b6b), hex(0xd81e3a)));
    canvas.art(Art::icon("sparkle"), Rect::square(middle, 14.), WHITE);
}
