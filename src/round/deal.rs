//! A dealt ticket and the moves made on it, as plain data that a mode can keep and a save can hold.

use crate::rules::face::{Face, Print};
use crate::rules::mechanics::{Move, Reading};
use crate::rules::run::Serial;
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Coins;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    pub ticket: String,
    /// Run 0 is for welcome and daily tickets.
    pub serial: Serial,
    pub face: Face,
    pub moves: Vec<Move>,
    /// What to pay if an update takes the ticket away. It gives the prize away, so no screen may use it.
    pub owed: Coins,
    /// Of the ticket's layout when it was dealt.
    pub fingerprint: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Scratching,
    Revealed {
        prize: Coins,
    },
    Collected {
        prize: Coins,
    },
}

impl Stage {
    /// Known from the reveal on.
    pub fn prize(self) -> Option<Coins> {
        match self {
            Stage::Scratching => None,
            Stage::Revealed { prize } | Stage::Collected { prize } => Some(prize),
        }
    }

    pub fn is_collected(self) -> bool {
        matches!(self, Stage::Collected { .. })
    }
}

impl Deal {
    /// `owed` is a chance ticket's prize, or a skill ticket's price.
    pub fn new(ticket: &Ticket, serial: Serial, face: Face, owed: Coins) -> Deal {
        Deal { ticket: ticket.id.clone(), serial, face, moves: Vec::new(), owed, fingerprint: fingerprint(ticket) }
    }

    /// Makes a move on a skill ticket, and returns the judge's reading after it. An illegal one changes nothing.
    pub fn make(&mut self, ticket: &Ticket, chosen: Move) -> Option<Reading> {
        let Rules::Skill(rules) = &ticket.rules else { return None };
        rules.judge(&self.face, &self.moves).allows(chosen).then(|| {
            self.moves.push(chosen);
            let reading = rules.judge(&self.face, &self.moves);
            self.owed = if reading.finished { reading.prize } else { reading.prize.max(ticket.price) };
            reading
        })
    }

    /// What the judge awards, unless it is a skill ticket with moves still to make.
    pub fn prize(&self, ticket: &Ticket) -> Option<Coins> {
        prize_of(ticket, &self.face, &self.moves)
    }

    /// Whether today's ticket can go on with it, and would pay what it did.
    pub fn fits(&self, ticket: &Ticket, stage: Stage) -> bool {
        self.fingerprint == fingerprint(ticket)
            && could_be_played(ticket, &self.face, &self.moves)
            && match (self.prize(ticket), stage.prize()) {
                (Some(judged), known) => judged == known.unwrap_or(self.owed),
                (None, known) => known.is_none(),
            }
    }
}

pub fn prize_of(ticket: &Ticket, face: &[Print], moves: &[Move]) -> Option<Coins> {
    let reading = ticket.rules.read_whole(face, moves);
    (reading.finished || !ticket.is_skill()).then_some(reading.prize)
}

/// The mechanic accepts the face, and each move was legal in its turn. No judge may see a saved face before this has.
pub fn could_be_played(ticket: &Ticket, face: &[Print], moves: &[Move]) -> bool {
    ticket.rules.accepts(face)
        && match &ticket.rules {
            Rules::Chance { .. } | Rules::Metered => moves.is_empty(),
            Rules::Skill(rules) => (0..moves.len()).all(|made| rules.judge(face, &moves[..made]).allows(moves[made])),
        }
}

/// Of a ticket's mechanic and cells, as its file names them. Saves hold it, so it never changes for the same file.
pub fn fingerprint(ticket: &Ticket) -> u32 {
    let mut bytes = Vec::from(ticket.mechanic);
    for cell in &ticket.cells {
        // Whole units, so that the arithmetic of another processor gives the same.
        for side in [cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h] {
            bytes.extend_from_slice(&(side as i16).to_le_bytes());
        }
        bytes.push(cell.covered.into());
        bytes.extend_from_slice(cell.group.as_bytes());
    }
    crc32fast::hash(&bytes)
}
