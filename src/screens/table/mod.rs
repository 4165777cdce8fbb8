//! The table, where a ticket is scratched.

mod camera;
mod celebration;
mod controls;
mod hands;
mod layout;
mod reveal;
mod sheet;
mod view;

pub use layout::Layout;
pub use sheet::Sheet;

use crate::feedback::{Cue, Rub};
use crate::geometry::{Affine2, Vec2};
use crate::gfx::paint_layer::PaintLayer;
use crate::gfx::Surface;
use crate::platform::Input;
use crate::rules::ticket::CARD;
use crate::session::Session;
use crate::ui::metrics::Metrics;
use crate::ui::tween::approach;
use camera::Camera;
use hands::Hands;

/// A long while before the game began.
const LONG_AGO: f64 = -100.;
/// Seconds within which a second touch is taken for a slip.
const DOUBLE_TAP: f64 = 0.3;

/// What the table's parts need of the rest of the game during a frame.
pub struct Context<'a> {
    pub session: &'a mut Session,
    pub cues: &'a mut Vec<Cue>,
    pub now: f64,
    pub reduced_motion: bool,
}

pub struct Table {
    pub sheet: Sheet,
    /// The paint layer as last drawn.
    pub layer: Option<PaintLayer>,
    /// The card as last drawn, and the one that slides away before it.
    card: Option<Surface>,
    leaving: Option<Surface>,
    dealt_at: f64,
    /// When the ticket was last turned face up.
    pub turned_at: f64,
    commits_from: f64,
    camera: Camera,
    hands: Hands,
    /// The layout and its pixels per unit, while the window has room.
    stage: Option<(Layout, f32)>,
    /// From ticket units to window pixels, leaving out any slide.
    pub to_pixels: Affine2,
    /// Where the sheen is, in ticket units, and where it is going.
    light: Vec2,
    lamp: Vec2,
}

impl Table {
    /// A table for the session's ticket, if it has one. It slides in if `before` had another.
    pub fn new(session: &Session, before: Option<&Table>, now: f64) -> Option<Table> {
        let sheet = Sheet::new(session, now)?;
        let lamp = CARD.at(0.38, 0.54);
        Some(Table {
            camera: Camera::new(sheet.ticket.magnification, now),
            sheet,
            layer: None,
            card: None,
            leaving: before.and_then(|table| table.card),
            dealt_at: if before.is_some() { now } else { LONG_AGO },
            turned_at: LONG_AGO,
            commits_from: LONG_AGO,
            hands: Hands::default(),
            stage: None,
            to_pixels: Affine2::IDENTITY,
            light: if before.is_some() { CARD.at(-0.6, 0.) } else { lamp },
            lamp,
        })
    }

    /// Fits the ticket to the window. Strokes start afresh if it has moved, so the brush stays under each finger.
    pub fn place(&mut self, metrics: Option<&Metrics>) {
        self.stage = metrics.map(|metrics| (Layout::new(metrics), metrics.scale));
        self.follow_camera();
    }

    fn follow_camera(&mut self) {
        let Some((layout, scale)) = &self.stage else { return self.hands.restart_strokes() };
        let to_pixels = Affine2::from_scale(Vec2::splat(*scale)) * self.camera.transform(layout);
        if std::mem::replace(&mut self.to_pixels, to_pixels) != to_pixels {
            self.hands.restart_strokes();
        }
    }

    pub fn touch(&mut self, input: Input, context: &mut Context) {
        // A finger on a moving ticket would scratch beside itself.
        (self.dealt_at, self.turned_at) = (LONG_AGO, LONG_AGO);
        if self.camera.take(input.clone(), self.stage.as_ref()) {
            self.hands = Hands::default();
            return self.follow_camera();
        }
        match input {
            Input::Down(finger, at) => {
                self.hands.down(finger);
                if let Some(point) = self.on_ticket(at).filter(|_| context.now >= self.commits_from) {
                    self.sheet.commit_at(point, context);
                }
                self.rub(finger, at, context);
            }
            Input::Move(finger, at) => self.rub(finger, at, context),
            Input::Up(finger, _) | Input::Cancel(finger) => {
                self.hands.up(finger);
                self.sheet.lift(context);
            }
            Input::Wheel(..) | Input::Back | Input::Paste(_) => {}
        }
    }

    fn rub(&mut self, finger: u64, at: Vec2, context: &Context) {
        match self.on_ticket(at) {
            Some(point) => self.hands.rub(finger, point, &mut self.sheet, context.session.career().tool),
            None => self.hands.restart_strokes(),
        }
    }

    /// A window position in ticket units, unless that part of the ticket is out of sight.
    fn on_ticket(&self, at: Vec2) -> Option<Vec2> {
        let (layout, scale) = self.stage.as_ref()?;
        let shows = !self.camera.is_zoomed() || layout.stage.contains(at / *scale);
        shows.then(|| self.to_pixels.inverse().transform_point2(at))
    }

    pub fn tap(&mut self, at: Vec2, context: &mut Context) {
        self.sheet.skip_reveal(context.now);
        if let Some(point) = self.on_ticket(at) {
            self.sheet.tap(point, context);
        }
    }

    /// The player has come by a button that lay where cells now do, and a double tap must not commit one.
    pub fn arrive(&mut self, now: f64) {
        self.commits_from = now + DOUBLE_TAP;
    }

    pub fn toggle_zoom(&mut self) {
        self.camera.toggle_zoom();
    }

    /// `share` is a place on the minimap.
    pub fn look_at(&mut self, share: Vec2) {
        self.camera.look_at(self.sheet.foil.area.at(share.x, share.y));
    }

    /// Returns this frame's rubbing, and whether anything still moves.
    pub fn update(&mut self, dt: f32, context: &mut Context) -> (Option<Rub>, bool) {
        let rub = self.hands.finish_frame(dt, &mut self.sheet, context.session.career().tool, context.reduced_motion);
        let mut moving = self.sheet.update(dt, self.hands.is_empty(), context) || self.hands.is_moving();
        if self.hands.is_empty() {
            self.camera.follow(self.sheet.focus(), context.now);
            moving |= self.camera.update(dt, context.now, context.reduced_motion);
        }
        self.lamp = self.hands.tips().next().map_or(self.lamp, |tip| tip.at.clamp(Vec2::ZERO, CARD.max()));
        let far = self.light.distance(self.lamp) > 2. && !context.reduced_motion;
        self.light = if far {
            self.light.lerp(self.lamp, approach(dt, 0.11))
        } else if context.reduced_motion {
            CARD.centre()
        } else {
            self.lamp
        };
        (rub, moving || far || context.now < self.commits_from)
    }
}
