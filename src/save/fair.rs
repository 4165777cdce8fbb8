//! What is kept of the Night Fair.

use super::{simplify, MAX_ALBUM_ENTRY_BYTES};
use crate::fair::{Collection, Tour};
use crate::foil::Scratches;
use crate::rules::Coins;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedFair {
    /// The one under way, or else the last one.
    pub tour: Option<Tour>,
    pub collection: Collection,
    /// Of the tour's ticket. While that is being played, its round has them instead.
    pub scratches: Scratches,
    /// Of the tour's best ticket.
    pub best_scratches: Scratches,
    /// The player is at the fair, so the game opens there.
    pub is_open: bool,
    /// What the tour's nights have paid the career.
    pub coins_earned: Coins,
}

impl SavedFair {
    pub fn keep_best_scratches(&mut self, scratches: &Scratches) {
        self.best_scratches = simplify::to_fit(scratches, MAX_ALBUM_ENTRY_BYTES);
    }

    /// What an export code carries. The steps say which cells were nicked and opened, so no foil comes back.
    pub(super) fn without_scratches(&self) -> SavedFair {
        SavedFair {
            scratches: Scratches::default(),
            best_scratches: Scratches::default(),
            is_open: false,
            ..self.clone()
        }
    }
}
