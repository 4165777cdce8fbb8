//! Decides what each finger is doing, from where it came down: pressing, dragging, scrolling or scratching.
//!
//! Only a deliberate touch is a tap. It is brief, it hardly moves, it is not cancelled, nothing else was tapped in the
//! meantime, and its widget was there before the finger set out.

use super::scroll::Scroll;
use super::widgets::{Intent, Response, Widget, WidgetId, Widgets, SETTLING};
use crate::geometry::Vec2;
use crate::platform::Input;
use arrayvec::ArrayVec;

pub const MOST_FINGERS: usize = 10;
/// Units that a finger may slip and still count as not having moved.
pub const SLOP: f32 = 8.;
/// Units that a finger may travel on a button before it is rubbing it.
const LONGEST_SLIDE: f32 = 28.;
/// Seconds after which a finger that has not lifted is resting, and not tapping.
const LONGEST_TAP: f64 = 1.;
/// Units from a tap within which the next may be the second half of a double tap.
const DOUBLE_TAP_REACH: f32 = 64.;
/// Units that a notch of the wheel scrolls.
const WHEEL_STEP: f32 = 56.;
/// Further positions are brought in to this, so that no later sum overflows.
const FARTHEST: f32 = 1e30;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture<A> {
    Act(A),
    /// Input that no widget or list took.
    Surface(Input),
    /// Comes just before the `Up` of a finger that tapped the surface.
    SurfaceTap {
        finger: u64,
        haste: Haste,
    },
}

/// Whether a tap on the surface may have been meant for a widget that was tapped a moment ago.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Haste {
    None,
    /// It came soon after, and somewhere else.
    Soon,
    DoubleTap,
}

#[derive(Clone, Copy)]
enum Grip<A> {
    /// With what the widget meant when the finger came down.
    Pressing(WidgetId, Response<A>),
    Dragging(WidgetId),
    Scrolling,
    Surface,
}

struct Finger<A> {
    id: u64,
    grip: Grip<A>,
    start: Vec2,
    at: Vec2,
    down_at: f64,
    /// Its travel in pixels, counted in steps too long to be jitter, and where the last step ended.
    slid: f32,
    stepped_to: Vec2,
    slipped: bool,
    may_tap: bool,
    in_list: bool,
}

pub struct Gestures<A> {
    fingers: ArrayVec<Finger<A>, MOST_FINGERS>,
    /// When and where a widget was last tapped, and which.
    tapped: (f64, Vec2, WidgetId),
}

impl<A> Default for Gestures<A> {
    fn default() -> Gestures<A> {
        Gestures { fingers: ArrayVec::new(), tapped: (f64::MIN, Vec2::ZERO, WidgetId::new()) }
    }
}

/// What gestures act on.
pub struct Targets<'a, A> {
    pub widgets: &'a Widgets<A>,
    pub scroll: &'a mut Scroll,
    /// Pixels per unit.
    pub scale: f32,
    pub now: f64,
    pub out: &'a mut Vec<Gesture<A>>,
}

impl<A: Intent> Gestures<A> {
    pub fn is_pressing(&self, id: &str) -> bool {
        self.fingers.iter().any(|finger| match finger.grip {
            Grip::Pressing(held, _) => finger.may_tap && &held == id,
            Grip::Dragging(held) => &held == id,
            Grip::Scrolling | Grip::Surface => false,
        })
    }

    pub fn fingers(&self) -> ArrayVec<u64, MOST_FINGERS> {
        self.fingers.iter().map(|finger| finger.id).collect()
    }

    /// Says whether time still matters. The game's clock stands still at rest, so frames have to go on until then.
    pub fn update(&mut self, now: f64) -> bool {
        self.fingers.iter_mut().for_each(|finger| finger.may_tap &= now - finger.down_at < LONGEST_TAP);
        let is_undecided = |finger: &Finger<A>| !finger.slipped && now - finger.down_at < LONGEST_TAP;
        self.fingers.iter().any(is_undecided) || now - self.tapped.0 < SETTLING
    }

    pub fn feed(&mut self, input: &Input, to: &mut Targets<A>) {
        let near = |at: Vec2| at.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        match *input {
            Input::Down(id, at) | Input::Move(id, at) | Input::Up(id, at) if at.is_nan() => self.end(id, false, to),
            Input::Down(id, at) => self.begin(id, near(at), to),
            Input::Move(id, at) => self.follow(id, near(at), to),
            Input::Up(id, at) => {
                self.follow(id, near(at), to);
                self.end(id, true, to);
            }
            Input::Cancel(id) => self.end(id, false, to),
            Input::Wheel(notches, _) if to.widgets.list.is_some() => {
                to.scroll.move_by(-notches * WHEEL_STEP * to.scale)
            }
            Input::Wheel(..) | Input::Back | Input::Paste(_) => to.out.push(Gesture::Surface(input.clone())),
        }
    }

    fn begin(&mut self, id: u64, at: Vec2, to: &mut Targets<A>) {
        // The system lost this finger's lift.
        self.end(id, false, to);
        if self.fingers.is_full() {
            return;
        }
        let (widget, list) = (to.widgets.at(at), to.widgets.list.filter(|_| !to.widgets.stale));
        let in_list = list.is_some_and(|list| list.contains(at));
        let may_tap = !widget.is_some_and(|widget| self.is_slip(widget, at, to));
        let grip = match widget {
            // A touch stops a gliding list, and presses nothing in it.
            _ if in_list && to.scroll.is_moving() => Grip::Scrolling,
            Some(widget) if !in_list && matches!(widget.response, Response::Drag(_)) => Grip::Dragging(widget.id),
            Some(widget) => Grip::Pressing(widget.id, widget.response),
            None if in_list => Grip::Scrolling,
            None => Grip::Surface,
        };
        match grip {
            Grip::Surface => to.out.push(Gesture::Surface(Input::Down(id, at))),
            Grip::Dragging(widget) => drag(&widget, at, to),
            _ if in_list => to.scroll.hold(),
            _ => {}
        }
        if let Grip::Pressing(_, Response::Touch(action)) = grip {
            to.out.push(Gesture::Act(action));
        }
        let (down_at, slid, slipped) = (to.now, 0., false);
        self.fingers.push(Finger { id, grip, start: at, at, down_at, slid, stepped_to: at, slipped, may_tap, in_list });
    }

    /// Whether a touch was likely meant for what was in a widget's place a moment ago.
    fn is_slip(&self, widget: &Widget<A>, at: Vec2, to: &Targets<A>) -> bool {
        let is_weighty = matches!(widget.response, Response::Tap(action) if action.is_weighty());
        let (is_new, is_second_tap) = (widget.is_settling(to.now), self.follows_tap(to.now, at, to.scale));
        // The first tap may have changed the layout, as large text does.
        let has_moved_in = widget.id != self.tapped.2 && widget.rect.contains(self.tapped.1);
        !widget.is_aimed_at && (is_new && is_weighty || is_second_tap && (is_new || has_moved_in))
    }

    /// Whether a touch may be the second half of a double tap on a widget.
    fn follows_tap(&self, down_at: f64, at: Vec2, scale: f32) -> bool {
        down_at - self.tapped.0 < SETTLING && at.distance(self.tapped.1) < DOUBLE_TAP_REACH * scale
    }

    fn follow(&mut self, id: u64, at: Vec2, to: &mut Targets<A>) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        let (travel, step) = (at - finger.start, at.distance(finger.stepped_to));
        finger.slipped |= travel.length() > SLOP * to.scale;
        if step > SLOP / 2. * to.scale {
            (finger.slid, finger.stepped_to) = (finger.slid + step, at);
        }
        if let Grip::Pressing(held, response) = finger.grip {
            let is_on_it = to.widgets.find(&held).is_some_and(|it| it.rect.inset(-SLOP * to.scale).contains(at));
            if finger.in_list && finger.slipped {
                let slides = matches!(response, Response::Drag(_)) && travel.x.abs() > travel.y.abs();
                finger.grip = if slides { Grip::Dragging(held) } else { Grip::Scrolling };
            } else if finger.slipped && (!is_on_it || finger.slid > LONGEST_SLIDE * to.scale) {
                // A stroke that began on a button still scratches.
                finger.grip = Grip::Surface;
                to.out.push(Gesture::Surface(Input::Down(id, finger.at)));
            }
        }
        match finger.grip {
            Grip::Surface => to.out.push(Gesture::Surface(Input::Move(id, at))),
            Grip::Dragging(widget) => drag(&widget, at, to),
            Grip::Scrolling if finger.slipped => to.scroll.drag((finger.at.y - at.y).clamp(-1e4, 1e4)),
            Grip::Scrolling | Grip::Pressing(..) => {}
        }
        finger.at = at;
    }

    fn end(&mut self, id: u64, lifted: bool, to: &mut Targets<A>) {
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = self.fingers.remove(index);
        if finger.in_list {
            to.scroll.release();
        }
        let taps = lifted && finger.may_tap && to.now - finger.down_at < LONGEST_TAP;
        match finger.grip {
            Grip::Surface => {
                let haste = match () {
                    _ if self.follows_tap(finger.down_at, finger.start, to.scale) => Haste::DoubleTap,
                    _ if finger.down_at - self.tapped.0 < SETTLING => Haste::Soon,
                    _ => Haste::None,
                };
                to.out.extend((taps && !finger.slipped).then_some(Gesture::SurfaceTap { finger: id, haste }));
                to.out.push(Gesture::Surface(if lifted { Input::Up(id, finger.at) } else { Input::Cancel(id) }));
            }
            Grip::Pressing(held, response) if taps && to.widgets.find(&held).is_some_and(|it| it.enabled) => {
                match response {
                    Response::Tap(action) => to.out.push(Gesture::Act(action)),
                    Response::Touch(_) => return,
                    Response::Drag(_) => drag(&held, finger.at, to),
                }
                self.tapped = (to.now, finger.at, held);
                self.fingers.iter_mut().for_each(|other| other.may_tap = false);
            }
            _ => {}
        }
    }
}

fn drag<A: Copy>(id: &str, at: Vec2, to: &mut Targets<A>) {
    if let Some(&Widget { response: Response::Drag(action), rect, .. }) = to.widgets.find(id) {
        to.out.push(Gesture::Act(action(((at - rect.min()) / rect.size()).clamp(Vec2::ZERO, Vec2::ONE))));
    }
}
