//! Decides what each finger is doing, from where it came down: pressing, dragging, scrolling or scratching.

use super::scroll::Scroll;
use super::widgets::{Response, WidgetId, Widgets};
use crate::geometry::Vec2;
use crate::platform::Input;
use arrayvec::ArrayVec;

pub const MOST_FINGERS: usize = 10;
/// Units that a finger may slip and still tap.
const SLOP: f32 = 8.;
/// Units that a notch of the wheel scrolls.
const WHEEL_STEP: f32 = 56.;
/// Further positions are brought in to this, so that no later sum overflows.
const FARTHEST: f32 = 1e30;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture<A> {
    Act(A),
    /// Input that no widget or list took.
    Surface(Input),
    /// Follows the `Up` of a finger that came down on the surface and hardly moved.
    SurfaceTap(Vec2),
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Pressing(WidgetId),
    Dragging(WidgetId),
    Scrolling,
    Surface,
}

struct Finger {
    id: u64,
    grip: Grip,
    start: Vec2,
    at: Vec2,
    slipped: bool,
    in_list: bool,
}

#[derive(Default)]
pub struct Gestures {
    fingers: ArrayVec<Finger, MOST_FINGERS>,
}

/// What gestures act on.
pub struct Targets<'a, A> {
    pub widgets: &'a Widgets<A>,
    pub scroll: &'a mut Scroll,
    /// Pixels per unit.
    pub scale: f32,
    pub out: &'a mut Vec<Gesture<A>>,
}

impl Gestures {
    pub fn is_pressing(&self, id: &str) -> bool {
        self.fingers
            .iter()
            .any(|finger| matches!(finger.grip, Grip::Pressing(held) | Grip::Dragging(held) if &held == id))
    }

    pub fn fingers(&self) -> ArrayVec<u64, MOST_FINGERS> {
        self.fingers.iter().map(|finger| finger.id).collect()
    }

    pub fn feed<A: Copy>(&mut self, input: Input, to: &mut Targets<A>) {
        let near = |at: Vec2| at.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        match input {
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
            Input::Wheel(..) | Input::Back | Input::Paste(_) => to.out.push(Gesture::Surface(input)),
        }
    }

    fn begin<A: Copy>(&mut self, id: u64, at: Vec2, to: &mut Targets<A>) {
        // The system lost this finger's lift.
        self.end(id, false, to);
        if self.fingers.is_full() {
            return;
        }
        let in_list = to.widgets.list.is_some_and(|list| list.contains(at));
        let grip = match to.widgets.at(at) {
            // A touch stops a gliding list, and presses nothing in it.
            _ if in_list && to.scroll.is_moving() => Grip::Scrolling,
            Some(widget) if !in_list && matches!(widget.response, Response::Drag(_)) => Grip::Dragging(widget.id),
            Some(widget) => Grip::Pressing(widget.id),
            None if in_list => Grip::Scrolling,
            None => Grip::Surface,
        };
        match grip {
            Grip::Surface => to.out.push(Gesture::Surface(Input::Down(id, at))),
            Grip::Dragging(widget) => respond(&widget, at, to),
            _ if in_list => to.scroll.hold(),
            _ => {}
        }
        self.fingers.push(Finger { id, grip, start: at, at, slipped: false, in_list });
    }

    fn follow<A: Copy>(&mut self, id: u64, at: Vec2, to: &mut Targets<A>) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        let travel = at - finger.start;
        finger.slipped |= travel.length() > SLOP * to.scale;
        if let Grip::Pressing(held) = finger.grip {
            let widget = to.widgets.find(&held);
            let slides = widget.is_some_and(|widget| matches!(widget.response, Response::Drag(_)));
            if finger.in_list && finger.slipped {
                finger.grip =
                    if slides && travel.x.abs() > travel.y.abs() { Grip::Dragging(held) } else { Grip::Scrolling };
            } else if !widget.is_some_and(|widget| widget.rect.inset(-SLOP * to.scale).contains(at)) {
                // A stroke that began on a button still scratches.
                (finger.grip, finger.slipped) = (Grip::Surface, true);
                to.out.push(Gesture::Surface(Input::Down(id, finger.at)));
            }
        }
        match finger.grip {
            Grip::Surface => to.out.push(Gesture::Surface(Input::Move(id, at))),
            Grip::Dragging(widget) => respond(&widget, at, to),
            Grip::Scrolling => to.scroll.drag((finger.at.y - at.y).clamp(-1e4, 1e4)),
            Grip::Pressing(_) => {}
        }
        finger.at = at;
    }

    fn end<A: Copy>(&mut self, id: u64, lifted: bool, to: &mut Targets<A>) {
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = self.fingers.remove(index);
        if finger.in_list {
            to.scroll.release();
        }
        match finger.grip {
            Grip::Surface if lifted => {
                to.out.push(Gesture::Surface(Input::Up(id, finger.at)));
                to.out.extend((!finger.slipped).then_some(Gesture::SurfaceTap(finger.at)));
            }
            Grip::Surface => to.out.push(Gesture::Surface(Input::Cancel(id))),
            Grip::Pressing(widget) if lifted => respond(&widget, finger.at, to),
            _ => {}
        }
    }
}

fn respond<A: Copy>(id: &str, at: Vec2, to: &mut Targets<A>) {
    if let Some(widget) = to.widgets.find(id).filter(|widget| widget.enabled) {
        to.out.push(Gesture::Act(match widget.response {
            Response::Tap(action) => action,
            Response::Drag(action) => {
                action(((at - widget.rect.min()) / widget.rect.size()).clamp(Vec2::ZERO, Vec2::ONE))
            }
        }));
    }
}
