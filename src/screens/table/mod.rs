//! The table, where a round is played: touches become its commands, and its events become motion and sound.

mod camera;
mod celebration;
mod controls;
mod hands;
mod layout;
mod reveal;
mod view;

pub use layout::Layout;
pub use reveal::SWEEP;
pub use view::FOIL_SURFACE;

use crate::fair::Refusal;
use crate::feedback::{Cue, Rub};
use crate::foil::Imprint;
use crate::geometry::{Affine2, Vec2};
use crate::gfx::crumbs::Crumbs;
use crate::platform::Input;
use crate::round::{Command, Event, Round};
use crate::rules::ticket::CARD;
use crate::session::Session;
use crate::ui::gestures::Haste;
use crate::ui::tween::approach;
use camera::Camera;
use hands::{Hands, Miss, Workpiece};
use reveal::Reveal;

/// A long while before the game began.
const LONG_AGO: f64 = -100.;

/// What the table needs of the rest of the game during a frame.
pub struct Context<'a> {
    pub session: &'a mut Session,
    pub cues: &'a mut Vec<Cue>,
    pub now: f64,
    pub reduced_motion: bool,
}

/// Whether a cell is marked as a match, a win and a trap, and since when.
#[derive(Clone, Copy)]
struct Mark {
    kinds: [bool; 3],
    since: f64,
}

pub struct Table {
    /// The session's count of the round that lies here.
    pub round_number: u64,
    /// From ticket units to window pixels, leaving out any slide.
    pub to_pixels: Affine2,
    pub reveal: Option<Reveal>,
    /// When the ticket was last turned face up.
    pub turned_at: f64,
    laid_at: f64,
    /// When it began to slide in.
    dealt_at: f64,
    marks: Vec<Mark>,
    /// The last touch that took no foil, and when.
    miss: Option<(Miss, f64)>,
    refused_at: f64,
    crumbs: Crumbs,
    camera: Camera,
    hands: Hands,
    /// The layout and its pixels per unit, while the window has room.
    stage: Option<(Layout, f32)>,
    /// Where the sheen is, in ticket units, and where it is going.
    light: Vec2,
    lamp: Vec2,
}

impl Table {
    /// A table for the session's round, if it has one.
    pub fn new(session: &mut Session, slides_in: bool, now: f64) -> Option<Table> {
        let round = session.round.as_mut()?;
        let reveal = round.prize().map(|prize| Reveal::heard(round, prize, LONG_AGO));
        reveal.iter().for_each(|reveal| reveal.sweep(round, now));
        let lamp = CARD.at(0.38, 0.54);
        let mut table = Table {
            round_number: session.round_number,
            to_pixels: Affine2::IDENTITY,
            reveal,
            turned_at: LONG_AGO,
            laid_at: now,
            dealt_at: if slides_in { now } else { LONG_AGO },
            marks: vec![Mark { kinds: [false; 3], since: LONG_AGO }; round.ticket.cells.len()],
            miss: None,
            refused_at: LONG_AGO,
            crumbs: Crumbs::default(),
            camera: Camera::new(round.ticket.magnification, now),
            hands: Hands::default(),
            stage: None,
            light: if slides_in { CARD.at(-0.6, 0.) } else { lamp },
            lamp,
        };
        // What a restored ticket already shows is neither heard nor animated.
        session.update(now, false, |_| {});
        table.follow_marks(session.round.as_ref()?, LONG_AGO);
        Some(table)
    }

    /// Fits the ticket to the window. Strokes start afresh if it has moved, so the brush stays under each finger.
    pub fn place(&mut self, stage: Option<(Layout, f32)>) {
        self.stage = stage;
        self.follow_camera();
    }

    fn follow_camera(&mut self) {
        let Some((layout, scale)) = &self.stage else { return self.hands.restart_strokes() };
        let to_pixels = Affine2::from_scale(Vec2::splat(*scale)) * self.camera.transform(layout);
        if std::mem::replace(&mut self.to_pixels, to_pixels) != to_pixels {
            self.hands.restart_strokes();
        }
    }

    fn workpiece<'a>(&self, context: &'a mut Context) -> Option<Workpiece<'a>> {
        let dp = self.stage.as_ref().map_or(1., |(_, scale)| scale / self.to_pixels.x_axis.x);
        Some(Workpiece { round: context.session.round.as_mut()?, dp, now: context.now })
    }

    pub fn touch(&mut self, input: &Input, context: &mut Context) {
        // A finger on a moving ticket would scratch beside itself.
        (self.dealt_at, self.turned_at) = (LONG_AGO, LONG_AGO);
        if self.camera.take(input, self.stage.as_ref(), context.now) {
            self.hands = Hands::default();
            return self.follow_camera();
        }
        let Some(on) = &mut self.workpiece(context) else { return };
        match *input {
            Input::Down(finger, at) | Input::Move(finger, at) => {
                let point = self.on_ticket(at);
                if matches!(input, Input::Down(..)) {
                    self.hands.down(finger, point, on);
                }
                match point {
                    Some(point) => self.hands.follow(finger, point, on),
                    None => self.hands.restart_strokes(),
                }
            }
            Input::Up(finger, _) => self.hands.up(finger, true, on),
            Input::Cancel(finger) => self.hands.up(finger, false, on),
            Input::Wheel(..) | Input::Back | Input::Paste(_) => {}
        }
    }

    /// A window position in ticket units, unless that part of the ticket is out of sight.
    fn on_ticket(&self, at: Vec2) -> Option<Vec2> {
        let (layout, scale) = self.stage.as_ref()?;
        let shows = !self.camera.is_zoomed() || layout.stage.contains(at / *scale);
        shows.then(|| self.to_pixels.inverse().transform_point2(at))
    }

    /// A tap that may have been meant for a button neither picks a cell nor pays for one.
    pub fn tap(&mut self, finger: u64, haste: Haste, context: &mut Context) {
        if context.session.at_fair() && haste == Haste::DoubleTap {
            return;
        }
        self.skip_reveal(context.now);
        let opens = context.session.save.settings.tap_to_open;
        if let Some(round) =
            context.session.round.as_mut().filter(|round| haste == Haste::None || !round.ticket.is_skill())
        {
            self.hands.tap(finger, opens, round);
        }
    }

    /// Gives the round the command of a button.
    pub fn command(&mut self, command: Command, context: &mut Context) {
        self.hands.stand_down();
        context.session.play(command);
    }

    pub fn skip_reveal(&mut self, now: f64) {
        self.reveal.iter_mut().for_each(|reveal| reveal.skip(now));
    }

    /// The metered cell on which a finger has come down since the last call.
    pub fn take_touched_cell(&mut self) -> Option<usize> {
        self.hands.touched.take()
    }

    pub fn toggle_zoom(&mut self) {
        self.camera.toggle_zoom();
    }

    /// `share` is a place on the minimap.
    pub fn look_at(&mut self, share: Vec2, round: &Round) {
        self.camera.look_at(round.foil().area.at(share.x, share.y));
    }

    /// The reveal, once it has come to the prize.
    fn shown_prize(&self, now: f64) -> Option<&Reveal> {
        self.reveal.as_ref().filter(|reveal| reveal.shows_prize(now))
    }

    /// The rules know the prize, and the player has yet to be shown it.
    pub fn is_in_suspense(&self, round: &Round, now: f64) -> bool {
        round.prize().is_some() && self.shown_prize(now).is_none()
    }

    /// Returns this frame's rubbing, and whether anything still moves.
    pub fn update(&mut self, dt: f32, context: &mut Context) -> (Option<Rub>, bool) {
        let (now, reduced_motion) = (context.now, context.reduced_motion);
        let rub = self.finish_rubbing(dt, context);
        let mut moving = self.update_round(context) | self.crumbs.update(dt) | self.hands.is_moving(now);
        if let Some(round) = context.session.round.as_ref().filter(|_| !self.hands.is_at_work(now)) {
            self.camera.follow(self.reveal.is_none().then(|| focus(round)), now);
            moving |= self.camera.update(dt, now, reduced_motion);
        }
        self.lamp = self.hands.tips().last().map_or(self.lamp, |tip| tip.at.clamp(Vec2::ZERO, CARD.max()));
        let far = self.light.distance(self.lamp) > 2. && !reduced_motion;
        self.light = match () {
            _ if far => self.light.lerp(self.lamp, approach(dt, 0.11)),
            _ if reduced_motion => CARD.centre(),
            _ => self.lamp,
        };
        (rub, moving || far)
    }

    /// Moves the crumbs, and measures the frame's rubbing for sound and haptics.
    fn finish_rubbing(&mut self, dt: f32, context: &mut Context) -> Option<Rub> {
        let has_crumbs = !context.reduced_motion;
        let on = &mut self.workpiece(context)?;
        let (brush, stall, magnification) = (on.round.brush, on.round.ticket.stall, on.round.ticket.magnification);
        let push = |at, velocity: Vec2| self.crumbs.brush(at, brush.width() / magnification * 0.6, velocity * 0.5);
        let distance = self.hands.finish_frame(dt, on, push) * magnification;
        self.miss = self.hands.miss.take().map(|miss| (miss, on.now)).or(self.miss);

        let thrown = self.hands.tips().last().map_or(Vec2::ZERO, |tip| tip.velocity * 0.25);
        let (removed, crumbs) = on.round.take_shavings();
        for at in crumbs.filter(|_| has_crumbs) {
            self.crumbs.throw(at, thrown, Imprint::of(brush.tool).crumb / magnification);
        }
        let removed = removed * magnification * magnification;
        (distance + removed > 0.).then_some(Rub { distance, removed, stall, tool: brush.tool })
    }

    /// Says whether the round needs another frame.
    fn update_round(&mut self, Context { session, cues, now, .. }: &mut Context) -> bool {
        let (now, rubbing) = (*now, self.hands.is_rubbing());
        if let Some((reveal, round)) = self.reveal.as_ref().zip(session.round.as_mut()) {
            reveal.sweep(round, now);
        }
        session.update(now, rubbing, |event| match event {
            Event::CellShown(before) => cues.push(Cue::CellOpen(before)),
            Event::Won => cues.push(Cue::Match),
            Event::Trapped => cues.push(Cue::Trap),
            Event::Moved => self.miss = None,
            Event::Refused(Refusal::NoEdge | Refusal::Barred) => {
                // One stroke is refused at every sample.
                cues.extend((now - std::mem::replace(&mut self.refused_at, now) > 0.6).then_some(Cue::Refused))
            }
            Event::Peeked | Event::Paid(_) | Event::Refused(_) | Event::Revealed { .. } => {}
        });
        let Some(round) = &session.round else { return false };
        self.follow_marks(round, now);
        let due = round.prize().filter(|_| self.reveal.is_none() && !rubbing);
        if let Some(prize) =
            due.filter(|_| session.secrets_are_stored() && round.board().is_none_or(|board| board.is_scored()))
        {
            self.reveal = Some(Reveal::of(round, prize, now));
            self.crumbs.blow_away();
        }
        self.reveal.iter_mut().for_each(|reveal| reveal.sound(now, cues));
        due.is_some() || session.is_busy()
    }

    fn follow_marks(&mut self, round: &Round, now: f64) {
        let reading = round.reading();
        for (cell, mark) in self.marks.iter_mut().enumerate() {
            let wins = reading.wins.iter().any(|win| win.cells.contains(&cell));
            let kinds = [reading.marked.contains(&cell), wins, reading.traps.contains(&cell)];
            if kinds != mark.kinds {
                *mark = Mark { kinds, since: now };
            }
        }
    }
}

/// Where a trail leads next.
fn focus(round: &Round) -> Vec2 {
    let area = round.foil().area;
    let next = round.reading().next.map_or(area, |cell| round.ticket.cells[cell].rect);
    // Past the middle of the foil, the view would show more margin than map.
    let inner = area.pad(area.w * 0.2, area.h * 0.3);
    next.centre().clamp(inner.min(), inner.max())
}
