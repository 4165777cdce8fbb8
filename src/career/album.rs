//! The best ticket of each kind.

use super::reconcile::layout_fingerprint;
use super::{Career, Play};
use crate::rules::face::Face;
use crate::rules::mechanics::Move;
use crate::rules::run::Serial;
use crate::rules::ticket::Ticket;
use crate::rules::Coins;

#[derive(Clone, Debug, PartialEq)]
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
    pub(super) fn offer_to_album(&mut self, ticket: &Ticket, play: &Play, prize: Coins) -> bool {
        let best = self.album.get(&play.ticket).is_none_or(|kept| (prize, true) > (kept.prize, kept.drawable));
        if best {
            let fingerprint = layout_fingerprint(ticket);
            let Play { ticket, serial, face, moves, .. } = play.clone();
            self.album.insert(ticket, AlbumEntry { prize, serial, face, moves, fingerprint, drawable: true });
        }
        best
    }
}
