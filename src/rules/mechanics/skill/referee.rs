//! What the skill mechanics share: they are handed only the legal moves, already sorted into cells and choices.

use crate::language::Phrase;
use crate::rules::face::{Face, Print};
use crate::rules::mechanics::{Choice, Move, Reading, Review, Skill, Win};
use crate::rules::{Coins, Random};
use rand::seq::IndexedRandom;
use rand::RngExt;

/// The legal moves of a round so far.
#[derive(Default)]
pub struct Turns {
    pub opened: Vec<usize>,
    pub chosen: Vec<u8>,
    /// The thousandths of the foil that were gone at the last choice.
    pub cleared: u16,
}

/// `Skill`, for a mechanic that need not check its moves.
pub trait Refereed: Send + Sync {
    fn top_prize(&self) -> Coins;
    fn prize_rung(&self, _cleared: u16) -> Option<usize> {
        None
    }
    fn deal(&self, random: &mut Random) -> Face;
    fn accepts(&self, face: &[Print]) -> bool;
    fn read(&self, face: &[Print], turns: &Turns) -> Reading;
    fn best_move(&self, face: &[Print], turns: &Turns) -> Move;
    /// The advice and cells for the better move that was missed, if there was one.
    fn missed(&self, face: &[Print], turns: &Turns) -> Option<(Phrase, Vec<usize>)>;
}

pub struct Referee<R>(pub R);

impl<R: Refereed> Referee<R> {
    /// Makes the moves in turn, skipping any that the reading before it does not allow.
    fn replay(&self, face: &[Print], moves: &[Move]) -> (Turns, Reading) {
        let mut turns = Turns::default();
        let mut reading = self.0.read(face, &turns);
        for &step in moves {
            match step {
                _ if !reading.allows(step) => continue,
                Move::Open { cell } => turns.opened.push(cell.into()),
                Move::Choose { choice, cleared } => {
                    turns.chosen.push(choice);
                    turns.cleared = turns.cleared.max(cleared);
                }
            }
            reading = self.0.read(face, &turns);
        }
        (turns, reading)
    }
}

impl<R: Refereed> Skill for Referee<R> {
    fn top_prize(&self) -> Coins {
        self.0.top_prize()
    }

    fn prize_rung(&self, cleared: u16) -> Option<usize> {
        self.0.prize_rung(cleared)
    }

    fn deal(&self, random: &mut Random) -> Face {
        self.0.deal(random)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        self.0.accepts(face)
    }

    fn judge(&self, face: &[Print], moves: &[Move]) -> Reading {
        self.replay(face, moves).1
    }

    fn best_move(&self, face: &[Print], moves: &[Move]) -> Move {
        self.0.best_move(face, &self.replay(face, moves).0)
    }

    /// Any cell or any choice, and a choice one time in three when there are both.
    fn blind_move(&self, face: &[Print], moves: &[Move], random: &mut Random) -> Move {
        let reading = self.judge(face, moves);
        let choice = reading.choices.choose(random).map(|choice| choose(choice.id));
        match reading.openable.choose(random) {
            Some(&cell) if choice.is_none() || random.random_ratio(2, 3) => open(cell),
            _ => choice.unwrap_or(choose(0)),
        }
    }

    fn review(&self, face: &[Print], moves: &[Move]) -> Review {
        let (turns, reading) = self.replay(face, moves);
        if let Some((advice, cells)) = self.0.missed(face, &turns) {
            return Review { perfect: false, advice, cells };
        }
        let key = if reading.prize > 0 { "skill.perfect" } else { "skill.unlucky" };
        Review { perfect: true, advice: Phrase::new(key, &[]), cells: Vec::new() }
    }
}

/// Averages that differ by less than this are equal but for rounding.
pub const TIE: f64 = 1e-6;

pub fn open(cell: usize) -> Move {
    Move::Open { cell: cell as u16 }
}

pub fn choose(choice: u8) -> Move {
    Move::Choose { choice, cleared: 0 }
}

impl Turns {
    /// Those of `cells` that are still under foil.
    pub fn closed(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|cell| !self.opened.contains(cell)).collect()
    }
}

/// The choice that stops a round and keeps its pot.
pub fn bank(pot: Coins) -> Choice {
    Choice { id: 0, label: Phrase::new("skill.bank", &[pot]), place: None, arrow: None }
}

/// The end of a round that pays `win`.
pub fn paid(win: Win, status: Phrase) -> Reading {
    Reading { prize: win.amount, wins: vec![win], status, finished: true, ..Reading::default() }
}

/// The end of a round that was lost at `cells`.
pub fn lost(cells: Vec<usize>, status: Phrase) -> Reading {
    Reading { traps: cells, status, finished: true, ..Reading::default() }
}
