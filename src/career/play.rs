//! The ticket on the table.

use crate::rules::face::{Face, Print};
use crate::rules::mechanics::{Move, Reading};
use crate::rules::run::Serial;
use crate::rules::ticket::Ticket;
use crate::rules::Coins;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub ticket: String,
    /// Run 0 is for welcome and daily tickets.
    pub serial: Serial,
    pub origin: Origin,
    pub face: Face,
    pub moves: Vec<Move>,
    pub stage: Stage,
    /// What its run returned on average when it was dealt, in hundredths of a coin. 0 for a skill ticket.
    pub expected: u64,
    /// What to pay if an update takes the ticket away. It gives the prize away, so no screen may use it.
    pub owed: Coins,
    /// Of the ticket's mechanic, layout and skill rules when it was dealt.
    pub fingerprint: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Bought,
    Welcome,
    Free,
    Daily,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Scratching,
    Revealed { prize: Coins },
    Collected { prize: Coins },
}

impl Play {
    /// Known from the reveal on.
    pub fn prize(&self) -> Option<Coins> {
        match self.stage {
            Stage::Scratching => None,
            Stage::Revealed { prize } | Stage::Collected { prize } => Some(prize),
        }
    }
}

pub(super) fn is_legal(reading: &Reading, chosen: Move) -> bool {
    !reading.finished
        && match chosen {
            Move::Open { cell } => reading.openable.contains(&cell.into()),
            Move::Choose { choice, cleared } => cleared <= 1000 && reading.choices.iter().any(|it| it.id == choice),
        }
}

/// What the judge awards, unless it is a skill ticket with moves still to make.
pub(super) fn read(ticket: &Ticket, face: &[Print], moves: &[Move]) -> Option<Coins> {
    let reading = ticket.rules.read_whole(face, moves);
    (reading.finished || !ticket.is_skill()).then_some(reading.prize)
}
