//! The fingers on the ticket: which of them are rubbing, their strokes, and the cells that they pick.

use crate::foil::{Patch, Pen, StrokePoint};
use crate::geometry::{Rect, Vec2};
use crate::round::{Command, Round};
use crate::rules::ticket::CARD;
use crate::ui::gestures::{MOST_FINGERS, SLOP};
use crate::ui::tween::approach;
use arrayvec::ArrayVec;

/// Dp of a cell's foil that a finger has to cross to pick it, and dp from the foil at which it may start.
const PICKING_RUB: f32 = 10.;
const PICKING_REACH: f32 = 8.;
/// On a jumbo ticket a second finger may yet make a pinch, until the first has had so many seconds or gone so many dp.
const PINCH_WAIT: (f64, f32) = (0.12, 48.);
/// Seconds after which a finger that has not moved is resting.
pub const RESTING: f64 = 0.5;

/// Where a tool is, in ticket units.
#[derive(Clone, Copy, Default)]
pub struct Tip {
    pub at: Vec2,
    /// Smoothed, a second.
    pub velocity: Vec2,
}

/// Why a touch on a skill ticket took no foil.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    OnlyTapped,
    BeganElsewhere,
    NoPickLeft,
}

/// What a finger works on.
pub struct Workpiece<'a> {
    pub round: &'a mut Round,
    /// Ticket units in a dp.
    pub dp: f32,
    pub now: f64,
}

#[derive(Default)]
struct Finger {
    id: u64,
    pen: Option<Pen>,
    /// Its first samples, which are rubbed once it is known that they are meant.
    early: ArrayVec<Vec2, 32>,
    tip: Tip,
    travel: Vec2,
    down_at: f64,
    /// When it last went further than jitter does, and where that took it.
    moved: Option<f64>,
    moved_to: Vec2,
    /// The cell that it may yet pick, and the bounds of its way over that cell's foil.
    aim: Option<(usize, Option<Rect>)>,
    /// The moves that had been made when it came down. After any other, it no longer knows the ticket.
    moves_known: usize,
    has_picked: bool,
    /// On a metered ticket, the cell in which it came down.
    home: Option<usize>,
    /// It has moved over foil, so the reveal waits for it.
    is_rubbing: bool,
}

#[derive(Default)]
pub struct Hands {
    fingers: ArrayVec<Finger, MOST_FINGERS>,
    /// Ticket units rubbed on the card since the last frame.
    distance: f32,
    /// For the caller to take.
    pub miss: Option<Miss>,
    pub touched: Option<usize>,
}

impl Finger {
    fn is_active(&self, now: f64) -> bool {
        now - self.moved.unwrap_or(self.down_at) < RESTING
    }

    /// Where a touch could cost a prize or edge, or be half of a pinch, foil waits until the finger has shown what it means.
    fn may_begin(&self, on: &Workpiece) -> bool {
        let gone = self.tip.at.distance(self.early[0]) / on.dp;
        match () {
            _ if on.round.ticket.magnification > 1. => {
                self.moved.is_some() && (on.now - self.down_at >= PINCH_WAIT.0 || gone > PINCH_WAIT.1)
            }
            _ => self.moved.is_some() || (on.round.seen().is_none() && !on.round.ticket.is_metered()),
        }
    }

    fn rub_early_samples(&mut self, round: &mut Round) {
        let mut scratch = stroke(self.home, round);
        let Some((&first, rest)) = self.early.split_first() else { return };
        let pen = self.pen.insert(Pen::down(first, &mut scratch));
        rest.iter().for_each(|&at| pen.move_to(at, &mut scratch));
    }

    /// The cell that it aimed at, once the way from `from` has taken it far enough over that cell's foil.
    fn has_crossed(&mut self, from: Vec2, on: &Workpiece) -> Option<usize> {
        let (cell, bounds) = self.aim.as_mut()?;
        let (foil, way) =
            (Patch::of_cell(&on.round.ticket.cells[*cell]), (self.tip.at - from).clamp(-CARD.size(), CARD.size()));
        let steps = (way.length() / on.dp).ceil().clamp(1., 512.);
        let mut points =
            (0..=steps as u32).map(|step| from + way * step as f32 / steps).filter(|&at| foil.contains(at));
        let mut reach_with = |at: Vec2| {
            let point = Rect::square(at, 0.);
            bounds.insert(bounds.map_or(point, |bounds| bounds.union(point))).size().length()
        };
        points.any(|at| reach_with(at) >= PICKING_RUB * on.dp).then_some(*cell)
    }
}

impl Hands {
    pub fn down(&mut self, id: u64, at: Option<Vec2>, on: &Workpiece) {
        let near = at.and_then(|at| on.round.cell_near(at, PICKING_REACH * on.dp));
        let (cell, home) = (near.filter(|_| on.round.ticket.is_skill()), near.filter(|_| on.round.ticket.is_metered()));
        self.touched = home.or(self.touched);
        let _ = self.fingers.try_push(Finger {
            id,
            home,
            down_at: on.now,
            aim: cell.filter(|&cell| !on.round.is_committed(cell)).map(|cell| (cell, None)),
            has_picked: cell.is_some_and(|cell| on.round.is_committed(cell)),
            moves_known: on.round.deal().moves.len(),
            ..Finger::default()
        });
    }

    pub fn follow(&mut self, id: u64, at: Vec2, on: &mut Workpiece) {
        let another_works =
            self.fingers.iter().any(|it| it.id != id && it.has_picked && it.is_rubbing && it.is_active(on.now));
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        if finger.early.is_empty() {
            (finger.tip.at, finger.moved_to) = (at, at);
        }
        let from = std::mem::replace(&mut finger.tip.at, at);
        let step = (at - from).clamp(-CARD.size(), CARD.size());
        finger.travel += step;
        self.distance += if CARD.contains(at) { step.length() } else { 0. };
        if at.distance(finger.moved_to) > SLOP * on.dp {
            (finger.moved, finger.moved_to) = (Some(on.now), at);
        }
        if finger.early.try_push(at).is_err() {
            finger.early[31] = at;
        }

        let before = on.round.foil().scratches().progress();
        let crossed = finger.has_crossed(from, on);
        if let Some(cell) = crossed.filter(|_| !another_works && finger.moves_known == on.round.deal().moves.len()) {
            on.round.apply(Command::Commit(cell));
            (finger.aim, finger.has_picked) = (None, on.round.is_committed(cell));
            finger.rub_early_samples(on.round);
        } else if let Some(pen) = &mut finger.pen {
            pen.move_to(at, stroke(finger.home, on.round));
        } else if finger.may_begin(on) {
            finger.rub_early_samples(on.round);
        }
        finger.is_rubbing |= finger.moved.is_some() && on.round.foil().scratches().progress() > before;

        let is_astray =
            !finger.has_picked && !finger.is_rubbing && at.distance(finger.early[0]) > 2. * PICKING_RUB * on.dp;
        if is_astray && on.round.ticket.is_skill() {
            self.miss = miss_at(at, on.round, Miss::BeganElsewhere).or(self.miss);
        }
    }

    /// The finger is about to lift without having moved. With `opens`, that opens or picks the cell under it.
    /// A metered cell is nicked first.
    pub fn tap(&mut self, id: u64, opens: bool, round: &mut Round) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id && !finger.early.is_empty()) else {
            return;
        };
        if finger.moves_known != round.deal().moves.len() {
            return;
        }
        if let Some(board) = round.board() {
            let command = |cell: usize| match board.seen(cell as u8) {
                Some(_) if opens => Command::Open(cell),
                _ => Command::Nick(cell),
            };
            return finger.home.map(command).into_iter().for_each(|command| round.apply(command));
        }
        match round.cell_near(finger.tip.at, 0.) {
            Some(cell) if opens => {
                [Command::Commit(cell), Command::Open(cell)].into_iter().for_each(|it| round.apply(it))
            }
            _ => {}
        }
        if round.ticket.is_skill() {
            self.miss = miss_at(finger.tip.at, round, Miss::OnlyTapped);
        }
        if finger.pen.is_none() {
            finger.rub_early_samples(round);
        }
    }

    pub fn up(&mut self, id: u64, lifted: bool, on: &mut Workpiece) {
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let mut finger = self.fingers.remove(index);
        if lifted && finger.pen.is_none() && finger.moved.is_some() {
            finger.rub_early_samples(on.round);
        }
        // A hand that once slid over the foil and now lies still must not hold the reveal up.
        self.fingers.iter_mut().for_each(|other| other.is_rubbing &= other.is_active(on.now));
        on.round.apply(Command::Lift);
    }

    /// The player has turned to something else, so no finger that is down counts as rubbing until it takes more foil.
    pub fn stand_down(&mut self) {
        self.fingers.iter_mut().for_each(|finger| finger.is_rubbing = false);
    }

    /// Each finger's next sample is joined to nothing.
    pub fn restart_strokes(&mut self) {
        for finger in &mut self.fingers {
            (finger.pen, finger.aim) = (None, None);
            finger.early.clear();
        }
    }

    /// Returns the ticket units rubbed on the card in this frame, and tells `sweep` of each tip that moved.
    pub fn finish_frame(&mut self, dt: f32, on: &mut Workpiece, mut sweep: impl FnMut(Vec2, Vec2)) -> f32 {
        for finger in &mut self.fingers {
            if finger.pen.is_none() && !finger.early.is_empty() && finger.may_begin(on) {
                finger.rub_early_samples(on.round);
            }
            let velocity = (std::mem::take(&mut finger.travel) / dt.max(1e-3)).clamp_length_max(4000.);
            finger.tip.velocity = finger.tip.velocity.lerp(velocity, approach(dt, 0.04));
            if velocity != Vec2::ZERO {
                sweep(finger.tip.at, velocity);
            }
        }
        std::mem::take(&mut self.distance)
    }

    pub fn tips(&self) -> impl Iterator<Item = Tip> + '_ {
        self.fingers.iter().filter(|finger| finger.pen.is_some()).map(|finger| finger.tip)
    }

    pub fn is_rubbing(&self) -> bool {
        self.fingers.iter().any(|finger| finger.is_rubbing)
    }

    /// A finger is rubbing, or may be about to.
    pub fn is_at_work(&self, now: f64) -> bool {
        self.fingers.iter().any(|finger| finger.is_rubbing || now - finger.down_at < RESTING)
    }

    pub fn is_moving(&self, now: f64) -> bool {
        let may_yet_rest = |finger: &Finger| finger.is_active(now);
        self.fingers.iter().any(may_yet_rest) || self.tips().any(|tip| tip.velocity.length() > 20.)
    }
}

/// Hands the pieces of a stroke to the round.
fn stroke(home: Option<usize>, round: &mut Round) -> impl FnMut(StrokePoint, StrokePoint) + '_ {
    move |from, to| round.apply(home.map_or(Command::Scratch { from, to }, |cell| Command::Scrape { cell, from, to }))
}

/// `usual` is the reason while picks are left. There is none unless the point is on foil that has not been picked.
fn miss_at(point: Vec2, round: &Round, usual: Miss) -> Option<Miss> {
    round.cell_near(point, 0.).filter(|&cell| !round.is_committed(cell) && round.prize().is_none())?;
    Some(if round.reading().openable.is_empty() { Miss::NoPickLeft } else { usual })
}
