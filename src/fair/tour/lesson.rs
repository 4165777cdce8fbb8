//! A first ticket that is laid to teach.

use super::{Start, Tour};
use crate::fair::collection::Collection;
use crate::fair::hand::Piece;

/// Two coins side by side: one to nick and open, then its like.
pub const LESSON_PAIR: [u8; 2] = [5, 6];
/// A toadstool, to nick and leave shut.
pub const LESSON_TRAP: u8 = 9;

/// Whichever way the player goes on from the pair, there is a third coin or a bee by a sunflower to find.
#[rustfmt::skip]
const LAYOUT: [&str; 16] = [
    "clover",    "coin",      "clover",    "coin",
    "coin",      "coin",      "coin",      "diamond",
    "clover",    "toadstool", "bee",       "sunflower",
    "toadstool", "bee",       "sunflower", "bee",
];

impl Tour {
    /// A tour with the first kit and stake, whose first ticket has [`LESSON_PAIR`] and [`LESSON_TRAP`].
    pub fn lesson(seed: u64, collection: &Collection) -> Tour {
        let mut tour = Tour { lesson: true, ..Tour::new(Start::new(seed, collection)) };
        let mut spare = tour.bag.clone();
        let pieces = LAYOUT.map(Piece::plain);
        for piece in &pieces {
            if let Some(index) = spare.iter().position(|other| other == piece) {
                spare.remove(index);
            }
        }
        (tour.hand.pieces, tour.hand.spare) = (pieces.into(), spare);
        tour
    }

    /// Whether the ticket that was laid to teach is being scratched.
    pub fn is_teaching(&self) -> bool {
        self.lesson && self.tickets_scored == 0 && !self.is_over()
    }
}
