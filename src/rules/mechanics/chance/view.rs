//! A face as a player sees it, for the judges.

use crate::language::Phrase;
use crate::rules::face::{Figure, Print};
use crate::rules::mechanics::{Reading, Win};
use crate::rules::Coins;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub face: &'a [Print],
    pub showing: &'a [bool],
}

impl<'a> View<'a> {
    pub fn print(self, cell: usize) -> Option<&'a Print> {
        self.face.get(cell).filter(|_| self.showing.get(cell) == Some(&true))
    }

    pub fn figure(self, cell: usize) -> Option<&'a Figure> {
        self.print(cell).map(|print| &print.figure)
    }

    pub fn number(self, cell: usize) -> Option<u32> {
        match self.figure(cell)? {
            Figure::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The amount in a cell, in large type or small.
    pub fn amount(self, cell: usize) -> Option<Coins> {
        match self.print(cell)? {
            Print { figure: Figure::Amount(amount), .. } => Some(*amount),
            print => print.prize,
        }
    }

    /// A win of the amount in `prize_cell`, once that shows, earned by `cells`.
    pub fn win(self, cells: &[usize], prize_cell: usize, line: Option<(usize, usize)>) -> Option<Win> {
        let amount = self.amount(prize_cell)?;
        let others = cells.iter().copied().filter(|&cell| cell != prize_cell);
        Some(Win { cells: others.chain([prize_cell]).collect(), amount, line })
    }

    pub fn all_showing(self) -> bool {
        self.showing.iter().all(|&showing| showing)
    }

    /// A reading whose status is `chance.MECHANIC.` and then `playing`, `lost`, `won` or `won-several`.
    /// Its `{0}` is the prize, `{1}` the number of wins, and `numbers` follow.
    pub fn reading(self, mechanic: &str, mut marked: Vec<usize>, wins: Vec<Win>, numbers: &[u64]) -> Reading {
        let finished = self.all_showing();
        let state = match (wins.len(), finished) {
            (0, false) => "playing",
            (0, true) => "lost",
            (1, _) => "won",
            _ => "won-several",
        };
        marked.extend(wins.iter().flat_map(|win| &win.cells));
        marked.sort_unstable();
        marked.dedup();
        let prize = wins.iter().map(|win| win.amount).sum();
        let numbers = [&[prize, wins.len() as u64], numbers].concat();
        let status = Phrase::new(format!("chance.{mechanic}.{state}"), &numbers);
        Reading { marked, wins, prize, status, finished, ..Reading::default() }
    }
}

/// The ends of a straight run of cells.
pub fn ends(cells: &[usize]) -> Option<(usize, usize)> {
    Some((*cells.first()?, *cells.last()?))
}

impl Reading {
    /// Tells the player to scratch the prize, when cells have matched and their amount is still under foil.
    pub(super) fn or_awaiting_prize(mut self) -> Reading {
        if self.wins.is_empty() && !self.marked.is_empty() {
            self.status = Phrase::new("chance.awaiting-prize", &[]);
        }
        self
    }
}
