//! What can be touched, as the last frame drew it.

use crate::geometry::{Rect, Vec2};
use arrayvec::ArrayString;
use std::fmt::{Display, Write};

pub type WidgetId = ArrayString<96>;

/// Seconds for which a widget that has just appeared or changed its meaning may be taking a touch meant for another.
pub const SETTLING: f64 = 0.5;

/// What a widget asks for.
pub trait Intent: Copy + PartialEq {
    /// It spends, commits or replaces something, so a slip would cost the player.
    fn is_weighty(self) -> bool;
}

#[derive(Clone, Copy, Debug)]
pub enum Response<A> {
    Tap(A),
    /// Acts as the finger comes down, so it serves a tap and a hold alike. It is never weighty.
    Touch(A),
    /// Follows a finger: the action is made from its position, as shares of the widget's width and height.
    Drag(fn(Vec2) -> A),
}

#[derive(Clone, Copy, Debug)]
pub struct Widget<A> {
    pub id: WidgetId,
    pub label: ArrayString<160>,
    /// The part that shows, in pixels.
    pub rect: Rect,
    pub enabled: bool,
    /// Some of it is hidden, by a list's edge or because its label does not fit.
    pub clipped: bool,
    pub response: Response<A>,
    /// When it took its place with this meaning.
    pub since: f64,
    /// A program is about to tap it by name.
    pub is_aimed_at: bool,
}

impl<A> Widget<A> {
    pub fn new(id: impl Display, label: &str, rect: Rect, response: Response<A>) -> Widget<A> {
        let mut widget = Widget {
            id: WidgetId::new(),
            label: ArrayString::new(),
            rect,
            enabled: true,
            clipped: false,
            response,
            since: f64::MIN,
            is_aimed_at: false,
        };
        let _ = write!(widget.id, "{id}");
        let _ = label.chars().try_for_each(|character| widget.label.try_push(character));
        widget
    }
}

pub struct Widgets<A> {
    /// Back to front.
    pub all: Vec<Widget<A>>,
    /// Where the screen's list is, in pixels.
    pub list: Option<Rect>,
    /// Pixels by which that list is longer than its place.
    pub overflow: f32,
    /// The screen has changed since they were drawn, so none can be touched.
    pub stale: bool,
}

impl<A> Default for Widgets<A> {
    fn default() -> Widgets<A> {
        Widgets { all: Vec::new(), list: None, overflow: 0., stale: false }
    }
}

impl<A> Widgets<A> {
    pub fn clear(&mut self) {
        self.all.clear();
        (self.list, self.stale) = (None, false);
    }

    pub fn at(&self, point: Vec2) -> Option<&Widget<A>> {
        self.all.iter().rev().find(|widget| widget.rect.contains(point)).filter(|_| !self.stale)
    }

    pub fn find(&self, id: &str) -> Option<&Widget<A>> {
        self.all.iter().find(|widget| widget.id.as_str() == id)
    }
}

impl<A: Intent> Widget<A> {
    fn is(&self, other: &Widget<A>) -> bool {
        let same_meaning = match (self.response, other.response) {
            (Response::Tap(one), Response::Tap(other)) => one == other,
            _ => true,
        };
        self.id == other.id && self.enabled == other.enabled && same_meaning
    }

    pub fn is_settling(&self, now: f64) -> bool {
        now - self.since < SETTLING
    }
}

impl<A: Intent> Widgets<A> {
    /// Dates each widget by the frame before. One that another has just uncovered counts as new too.
    pub fn follow(&mut self, before: &Widgets<A>, now: f64) {
        if before.all.is_empty() {
            return;
        }
        for widget in &mut self.all {
            widget.since = before.all.iter().find(|old| old.is(widget)).map_or(now, |old| old.since);
        }
        for (place, gone) in before.all.iter().enumerate() {
            if self.find(&gone.id).is_none() {
                for under in
                    before.all[..place].iter().filter(|under| under.rect.inset(1.).intersect(gone.rect).is_some())
                {
                    self.all.iter_mut().filter(|widget| widget.id == under.id).for_each(|widget| widget.since = now);
                }
            }
        }
    }

    /// The middle of a widget that a program asks for by name. Such a tap is no slip, however new the widget is.
    pub fn aim_at(&mut self, id: &str) -> Option<Vec2> {
        let widget = self.all.iter_mut().find(|widget| widget.id.as_str() == id)?;
        widget.is_aimed_at = true;
        Some(widget.rect.centre())
    }
}
