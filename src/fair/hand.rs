//! A dealt ticket as plain data, with all that its score depends on.

use super::board::{Board, Step};
use super::terms::{Printed, Terms};
use std::sync::Arc;

/// One of the things in the bag.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub symbol: String,
    pub treatment: Option<Treatment>,
    /// How far it has grown, if its symbol grows.
    pub stored: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Treatment {
    #[default]
    Gilded,
    Holographic,
    Thin,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeldCharm {
    pub id: String,
    /// The tokens that it cost.
    pub paid: u32,
    /// How far it has grown, if it grows.
    pub stored: u32,
}

/// It keeps its own copy of the charms and tokens, so it counts out the same however the tour goes on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    /// The 16 cells in reading order, seen or not.
    pub pieces: Vec<Piece>,
    /// The rest of the bag.
    pub spare: Vec<Piece>,
    pub steps: Vec<Step>,
    pub charms: Vec<HeldCharm>,
    pub kit: String,
    pub stake: String,
    pub twist: Option<String>,
    pub tokens: u32,
    /// From 1.
    pub night: u32,
    /// Which ticket of the night it is, from 1.
    pub ticket: u32,
    /// 0 until it is scored.
    pub score: u64,
}

impl Piece {
    pub fn plain(symbol: &str) -> Piece {
        Piece { symbol: symbol.into(), ..Piece::default() }
    }
}

impl Treatment {
    pub const ALL: [Treatment; 3] = [Treatment::Gilded, Treatment::Holographic, Treatment::Thin];

    pub fn id(self) -> &'static str {
        ["gilded", "holographic", "thin"][self as usize]
    }
}

impl HeldCharm {
    pub fn sale_price(&self) -> u32 {
        (self.paid / 2).max(1)
    }
}

impl Hand {
    /// The ticket after its steps. They stand even if the rules have changed since, and would now refuse them.
    pub fn board(&self) -> Board {
        let cells = std::array::from_fn(|cell| self.pieces.get(cell).map(Printed::of).unwrap_or_default());
        let mut board = Board::new(Arc::new(Terms::of(self)), cells);
        self.steps.iter().for_each(|&step| board.replay(step));
        board
    }
}
