//! The fingers on the ticket: their strokes, their crumbs and the signal for sound and haptics.

use super::sheet::Sheet;
use crate::feedback::Rub;
use crate::foil::Tool;
use crate::foil::{Brush, Pen};
use crate::geometry::Vec2;
use crate::rules::ticket::CARD;
use crate::ui::gestures::MOST_FINGERS;
use crate::ui::tween::approach;
use arrayvec::ArrayVec;

/// Where a tool is, in ticket units.
#[derive(Clone, Copy, Default)]
pub struct Tip {
    pub at: Vec2,
    /// Smoothed, a second.
    pub velocity: Vec2,
}

#[derive(Default)]
struct Finger {
    id: u64,
    pen: Option<Pen>,
    tip: Tip,
    travel: Vec2,
}

#[derive(Default)]
pub struct Hands {
    fingers: ArrayVec<Finger, MOST_FINGERS>,
    /// Since the last frame: the way rubbed on the card and the foil removed.
    distance: f32,
    removed: f32,
}

impl Hands {
    pub fn down(&mut self, id: u64) {
        let _ = self.fingers.try_push(Finger { id, ..Finger::default() });
    }

    pub fn up(&mut self, id: u64) {
        self.fingers.retain(|finger| finger.id != id);
    }

    /// Each finger's next sample is joined to nothing.
    pub fn restart_strokes(&mut self) {
        self.fingers.iter_mut().for_each(|finger| finger.pen = None);
    }

    pub fn rub(&mut self, id: u64, at: Vec2, sheet: &mut Sheet, tool: Tool) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        let scratch = |from, to| self.removed += sheet.scratch(tool, from, to);
        match &mut finger.pen {
            Some(pen) => {
                pen.move_to(at, scratch);
                let step = (at - finger.tip.at).clamp(-CARD.size(), CARD.size());
                finger.travel += step;
                self.distance += if CARD.contains(at) { step.length() } else { 0. };
            }
            None => finger.pen = Some(Pen::down(at, scratch)),
        }
        finger.tip.at = at;
    }

    pub fn finish_frame(&mut self, dt: f32, sheet: &mut Sheet, tool: Tool, reduced_motion: bool) -> Option<Rub> {
        let (brush, magnification) = (Brush::of(tool), sheet.ticket.magnification);
        for finger in &mut self.fingers {
            let velocity = (std::mem::take(&mut finger.travel) / dt.max(1e-3)).clamp_length_max(4000.);
            finger.tip.velocity = finger.tip.velocity.lerp(velocity, approach(dt, 0.04));
            if velocity != Vec2::ZERO && !reduced_motion {
                sheet.crumbs.brush(finger.tip.at, brush.width / magnification * 0.6, velocity * 0.5);
            }
        }
        let thrown = self.tips().next().map_or(Vec2::ZERO, |tip| tip.velocity * 0.25);
        for at in sheet.foil.crumbs.drain(..).filter(|_| !reduced_motion) {
            sheet.crumbs.throw(at, thrown, brush.crumb / magnification);
        }
        let (distance, removed) = (std::mem::take(&mut self.distance), std::mem::take(&mut self.removed));
        let (distance, removed) = (distance * magnification, removed * magnification * magnification);
        (distance + removed > 0.).then_some(Rub { distance, removed, stall: sheet.ticket.stall, tool })
    }

    pub fn tips(&self) -> impl Iterator<Item = Tip> + '_ {
        self.fingers.iter().filter(|finger| finger.pen.is_some()).map(|finger| finger.tip)
    }

    pub fn is_empty(&self) -> bool {
        self.fingers.is_empty()
    }

    pub fn is_moving(&self) -> bool {
        self.tips().any(|tip| tip.velocity.length() > 20.)
    }
}
