//! Keeps a saved tour playable after an update has changed what the fair holds.

use super::{Phase, Tour};
use crate::fair::board::Step;
use crate::fair::cells::CELLS;
use crate::fair::content::Content;
use crate::fair::hand::{Hand, Piece};

impl Tour {
    /// A charm that is gone is refunded, a symbol that is gone becomes the first symbol, and a twist that is gone is
    /// lifted. Steps and scores stand. A tour that needs none of this is left as it is.
    pub fn reconcile(&mut self) {
        let content = Content::shipped();
        let refund: i64 =
            self.charms.iter().filter(|it| content.charm(&it.id).is_none()).map(|it| i64::from(it.paid)).sum();
        self.add_tokens(refund);
        self.charms.retain(|held| content.charm(&held.id).is_some());
        self.pool.retain(|id| content.charm(id).is_some());
        self.shop.charms.retain(|offer| content.charm(&offer.charm).is_some());
        self.offers.retain(|id| content.symbol(id).is_some());
        mend_choices(&mut self.kit, &mut self.stake);
        mend_twist(&mut self.twist);
        mend_twist(&mut self.next_twist);
        mend_pieces(&mut self.bag, CELLS);
        self.best.iter_mut().chain([&mut self.hand]).for_each(mend_hand);
        (self.night, self.rent) = (self.night.max(1), self.rent.max(1));
        if self.phase == Phase::Scratching {
            self.hand.steps.retain(|&step| step != Step::Score);
        }
    }
}

fn mend_hand(hand: &mut Hand) {
    hand.charms.retain(|held| Content::shipped().charm(&held.id).is_some());
    mend_choices(&mut hand.kit, &mut hand.stake);
    mend_twist(&mut hand.twist);
    mend_pieces(&mut hand.pieces, CELLS);
    hand.spare.extend(hand.pieces.drain(CELLS..));
    mend_pieces(&mut hand.spare, 0);
}

fn mend_choices(kit: &mut String, stake: &mut String) {
    let content = Content::shipped();
    *kit = content.kit(kit).unwrap_or(&content.kits[0]).entry.id.clone();
    *stake = content.stake(stake).unwrap_or(&content.stakes[0]).id.clone();
}

fn mend_twist(twist: &mut Option<String>) {
    twist.take_if(|id| Content::shipped().twist(id).is_none());
}

fn mend_pieces(pieces: &mut Vec<Piece>, at_least: usize) {
    let content = Content::shipped();
    pieces.resize(pieces.len().max(at_least), Piece::default());
    for piece in pieces.iter_mut().filter(|piece| content.symbol(&piece.symbol).is_none()) {
        piece.symbol.clone_from(&content.symbols[0].entry.id);
    }
}
