//! Pans and zooms a jumbo ticket. Any other ticket stays where the layout puts it.

use super::hands::RESTING;
use super::layout::Layout;
use crate::geometry::{Affine2, Vec2};
use crate::platform::Input;
use crate::rules::ticket::CARD;
use crate::ui::gestures::{MOST_FINGERS, SLOP};
use crate::ui::tween::approach;
use arrayvec::ArrayVec;
use glam::Vec3;

/// Seconds for which a new ticket is shown whole.
const FIRST_LOOK: f64 = 0.8;

/// Positions are layout units.
#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    at: Vec2,
    /// When and where it last went further than jitter does.
    moved: (f64, Vec2),
}

pub struct Camera {
    magnification: f32,
    /// The ticket point in the middle of the stage, and the zoom; now and where they are going.
    view: Vec3,
    goal: Vec3,
    followed: Option<Vec2>,
    waits_until: f64,
    fingers: ArrayVec<Finger, MOST_FINGERS>,
    /// From a second finger's touch until the last one's lift, nothing scratches.
    pinching: bool,
}

impl Camera {
    pub fn new(magnification: f32, now: f64) -> Camera {
        let view = CARD.centre().extend(1.);
        let waits_until = if magnification > 1. { now + FIRST_LOOK } else { now };
        Camera {
            magnification,
            view,
            goal: view,
            followed: None,
            waits_until,
            fingers: ArrayVec::new(),
            pinching: false,
        }
    }

    pub fn is_jumbo(&self) -> bool {
        self.magnification > 1.
    }

    pub fn is_zoomed(&self) -> bool {
        self.view.z > 1.01
    }

    /// From ticket units to layout units. The ticket fills the stage wherever it can.
    pub fn transform(&self, layout: &Layout) -> Affine2 {
        let scale = layout.card.w / CARD.w * self.view.z;
        let (size, stage) = (CARD.size() * scale, layout.stage);
        let wanted = stage.centre() - self.view.truncate() * scale;
        let resting = layout.card.at(0.5, 1.) - size * Vec2::new(0.5, 1.);
        let corner =
            Vec2::select(size.cmpgt(stage.size() + 2.), wanted.min(stage.min()).max(stage.max() - size), resting);
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0., corner)
    }

    /// Says whether the input was the camera's. `stage` is the layout and its pixels per unit, if the window has room.
    pub fn take(&mut self, input: &Input, stage: Option<&(Layout, f32)>, now: f64) -> bool {
        let Some(&(ref layout, scale)) = stage.filter(|_| self.is_jumbo()) else {
            (self.fingers, self.pinching) = Default::default();
            return false;
        };
        let near = |at: Vec2| (at / scale).clamp(Vec2::splat(-1e4), Vec2::splat(1e4));
        let mut was_pinching = self.pinching;
        match *input {
            Input::Down(id, at) => {
                // A resting hand is no half of a pinch.
                self.fingers.retain(|finger| now - finger.moved.0 < RESTING);
                let _ = self.fingers.try_push(Finger { id, at: near(at), moved: (now, near(at)) });
                (self.waits_until, self.pinching, was_pinching) = (f64::MIN, self.fingers.len() > 1, false);
            }
            Input::Move(id, at) => {
                let before = self.grip();
                for finger in self.fingers.iter_mut().filter(|finger| finger.id == id) {
                    finger.at = near(at);
                    if finger.at.distance(finger.moved.1) > SLOP {
                        finger.moved = (now, finger.at);
                    }
                }
                if let Some(((from, narrow), (to, wide))) = before.zip(self.grip()) {
                    self.pull(from, to, wide / narrow, layout);
                }
            }
            Input::Up(id, _) | Input::Cancel(id) => {
                self.fingers.retain(|finger| finger.id != id);
                self.pinching &= !self.fingers.is_empty();
            }
            Input::Wheel(notches, at) => {
                self.pull(near(at), near(at), 1.15f32.powf(notches), layout);
                return self.fingers.is_empty();
            }
            Input::Back | Input::Paste(_) => {}
        }
        was_pinching || self.pinching
    }

    /// The middle of the first two fingers, and their spread.
    fn grip(&self) -> Option<(Vec2, f32)> {
        let [Finger { at: a, .. }, Finger { at: b, .. }, ..] = self.fingers[..] else { return None };
        Some((a.midpoint(b), a.distance(b).max(24.)))
    }

    /// Zooms by `factor`, and brings what was under `from` to `to`.
    fn pull(&mut self, from: Vec2, to: Vec2, factor: f32, layout: &Layout) {
        let held = self.transform(layout).inverse().transform_point2(from);
        let zoom = (self.view.z * factor).clamp(1., self.magnification * 1.3);
        self.view = (held + (layout.stage.centre() - to) / (layout.card.w / CARD.w * zoom)).extend(zoom);
        self.goal = self.view;
    }

    pub fn toggle_zoom(&mut self) {
        let zoom = if self.goal.z > 1.01 { 1. } else { self.magnification };
        self.goal = self.followed.unwrap_or(self.goal.truncate()).extend(zoom);
    }

    pub fn look_at(&mut self, point: Vec2) {
        self.goal = point.extend(self.goal.z);
    }

    /// Moves on when the trail does, and shows the whole ticket once there is nothing to follow.
    pub fn follow(&mut self, focus: Option<Vec2>, now: f64) {
        if self.is_jumbo() && now >= self.waits_until && focus != self.followed {
            let zoom = if self.followed.is_none() { self.magnification } else { self.goal.z };
            self.goal = focus.map_or(self.goal.truncate().extend(1.), |focus| focus.extend(zoom));
            self.followed = focus;
        }
    }

    /// Says whether it is still on its way.
    pub fn update(&mut self, dt: f32, now: f64, reduced_motion: bool) -> bool {
        let arrived = reduced_motion || ((self.view - self.goal) * Vec3::new(1., 1., 500.)).length() < 0.5;
        self.view = if arrived { self.goal } else { self.view.lerp(self.goal, approach(dt, 0.08)) };
        !arrived || now < self.waits_until
    }
}
