//! The order and timing of a reveal: the remaining cells one by one, the leftover foil, and last the prize.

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

pub struct Reveal {
    pub start: f64,
    /// The cells that were still covered, in the order in which they open.
    pub cells: Vec<usize>,
    pub prize: Coins,
    pub tier: Tier,
    pub review: Option<Review>,
    /// The prize's sound has been played.
    pub announced: bool,
}

impl Reveal {
    pub fn of(round: &Round, prize: Coins, start: f64) -> Reveal {
        let (ticket, deal) = (&round.ticket, round.deal());
        // Past the end of a trail there is no suspense left to keep.
        let in_turn = ticket.is_skill() || !round.reading().finished;
        Reveal {
            start,
            cells: (0..ticket.cells.len()).filter(|&cell| in_turn && !round.shows(cell)).collect(),
            prize,
            tier: Tier::of(ticket, prize),
            review: ticket.rules.review(&deal.face, &deal.moves),
            announced: false,
        }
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
