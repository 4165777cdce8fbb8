//! The best ticket of each kind.

use super::Career;
use crate::round::Deal;
use crate::rules::face::Face;
use crate::rules::mechanics::Move;
use crate::rules::run::Serial;
use crate::rules::Coins;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AlbumEntry {
    pub prize: Coins,
    pub serial: Serial,
    pub face: Face,
    pub moves: Vec<Move>,
    /// Of the ticket's mechanic and layout.
    pub fingerprint: u32,
    /// The face still fits the ticket of today's catalogue. `Career::reconcile` works this out.
    pub drawable: bool,
}

impl Career {
    /// Tells whether the ticket went in.
    pub(super) fn offer_to_album(&mut self, deal: &Deal, prize: Coins) -> bool {
        let best = self.album.get(&deal.ticket).is_none_or(|kept| (prize, true) > (kept.prize, kept.drawable));
        if best {
            let Deal { ticket, serial, face, moves, fingerprint, .. } = deal.clone();
            self.album.insert(ticket, AlbumEntry { prize, serial, face, moves, fingerprint, drawable: true });
        }
        best
    }
}
