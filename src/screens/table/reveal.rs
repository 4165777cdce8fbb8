//! The order and timing of a reveal: the remaining cells one by one, the leftover foil, and last the prize.

use crate::fair::{Board, Change, CountLine};
use crate::feedback::Cue;
use crate::round::{Command, Round};
use crate::rules::mechanics::Review;
use crate::rules::tier::Tier;
use crate::rules::Coins;

/// Seconds for a cell's foil to open, between cells at most, and for all cells together at most.
pub const IRIS: f32 = 0.26;
const CELL_STEP: f32 = 0.13;
const ALL_CELLS: f32 = 0.75;
/// Seconds for the sweep that takes the leftover foil.
pub const SWEEP: f32 = 0.42;

/// Seconds for a line of the fair's count-out at most, and for all its lines together at most.
const COUNT_STEP: f32 = 0.26;
const ALL_LINES: f32 = 3.6;

pub struct Reveal {
    /// The fair's count-out, which comes before `start`.
    pub lines: Vec<CountLine>,
    pub start: f64,
    /// The cells that were still covered, in the order in which they open.
    pub cells: Vec<usize>,
    pub prize: Coins,
    pub tier: Tier,
    pub review: Option<Review>,
    /// How many of the lines, the sweep and the prize have been heard.
    heard: usize,
}

impl Reveal {
    pub fn of(round: &Round, prize: Coins, start: f64) -> Reveal {
        let (ticket, deal) = (&round.ticket, round.deal());
        // Past the end of a trail there is no suspense left to keep.
        let in_turn = ticket.is_skill() || !(round.reading().finished || ticket.is_metered());
        let lines = round.board().map(Board::count_out).unwrap_or_default();
        Reveal {
            start: start + f64::from(count_step(&lines) * lines.len() as f32),
            lines,
            cells: (0..ticket.cells.len()).filter(|&cell| in_turn && !round.shows(cell)).collect(),
            prize,
            tier: Tier::of(ticket, prize),
            review: ticket.rules.review(&deal.face, &deal.moves),
            heard: 0,
        }
    }

    /// As `of`, with nothing left to hear.
    pub fn heard(round: &Round, prize: Coins, start: f64) -> Reveal {
        Reveal { heard: usize::MAX, ..Reveal::of(round, prize, start) }
    }

    /// Gives the cue of the latest stage that has been reached, once.
    pub fn sound(&mut self, now: f64, cues: &mut Vec<Cue>) {
        let counted = (self.counted(now) as usize).min(self.lines.len());
        let (stage, cue) = match self.lines.get(counted) {
            Some(line) if line.change == Change::Halved => (counted, Cue::Refused),
            Some(_) => (counted, Cue::Count(counted * 14 / self.lines.len().max(14))),
            None if self.shows_prize(now) => (counted + 1, Cue::Prize(self.tier)),
            None => (counted, Cue::Sweep),
        };
        if stage >= self.heard {
            self.heard = stage + 1;
            cues.push(cue);
        }
    }

    /// The lines counted so far, with a share of the next. It goes on growing after the last.
    pub fn counted(&self, now: f64) -> f32 {
        (self.lines.len() as f32 + self.elapsed(now) / count_step(&self.lines)).max(0.)
    }

    /// Tells the round which cells have lost their foil by now.
    pub fn sweep(&self, round: &mut Round, now: f64) {
        let is_open = |&(place, _): &(usize, &usize)| self.elapsed(now) >= self.turn(place) + IRIS / 2.;
        self.cells.iter().enumerate().filter(is_open).for_each(|(_, &cell)| round.apply(Command::Sweep(Some(cell))));
        if self.shows_prize(now) {
            round.apply(Command::Sweep(None));
        }
    }

    /// Seconds from the start until the cell in this place begins to open.
    pub fn turn(&self, place: usize) -> f32 {
        place as f32 * CELL_STEP.min(ALL_CELLS / self.cells.len().max(1) as f32)
    }

    pub fn sweep_at(&self) -> f32 {
        self.turn(self.cells.len())
    }

    pub fn prize_at(&self) -> f32 {
        self.sweep_at() + SWEEP
    }

    /// Seconds from the prize until all is still.
    pub fn celebration(&self) -> f32 {
        match self.tier {
            Tier::Loss => 0.,
            Tier::MoneyBack => 0.6,
            Tier::Small => 1.6,
            Tier::Big => 2.8,
            Tier::Jackpot => 3.6,
        }
    }

    pub fn length(&self) -> f32 {
        self.prize_at() + self.celebration()
    }

    pub fn elapsed(&self, now: f64) -> f32 {
        (now - self.start) as f32
    }

    pub fn shows_prize(&self, now: f64) -> bool {
        self.elapsed(now) >= self.prize_at()
    }

    pub fn skip(&mut self, now: f64) {
        self.start = self.start.min(now - f64::from(self.length()) - 0.01);
    }
}

fn count_step(lines: &[CountLine]) -> f32 {
    COUNT_STEP.min(ALL_LINES / lines.len().max(1) as f32)
}
