//! Why a step or a command is not allowed.

use crate::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It belongs to another phase.
    NotNow,
    /// There is no such cell, slot, offer or piece.
    NoSuchThing,
    NoEdge,
    /// A rule keeps the cell from being scraped.
    Barred,
    AlreadyOpen,
    /// Every part is paid, and the cell only waits to be opened.
    PaidUp,
    Unpaid,
    NoTokens,
    NoSlot,
    BagTooSmall,
    AlreadyTreated,
    SoldOut,
    /// The twist has switched the first charm off, and it stays first for the ticket.
    OrderFixed,
}

impl Refusal {
    pub const ALL: [Refusal; 13] = {
        use Refusal::*;
        [
            NotNow,
            NoSuchThing,
            NoEdge,
            Barred,
            AlreadyOpen,
            PaidUp,
            Unpaid,
            NoTokens,
            NoSlot,
            BagTooSmall,
            AlreadyTreated,
            SoldOut,
            OrderFixed,
        ]
    };

    pub fn phrase(self) -> Phrase {
        let name = match self {
            Refusal::NotNow => "not-now",
            Refusal::NoSuchThing => "no-such-thing",
            Refusal::NoEdge => "no-edge",
            Refusal::Barred => "barred",
            Refusal::AlreadyOpen => "already-open",
            Refusal::PaidUp => "paid-up",
            Refusal::Unpaid => "unpaid",
            Refusal::NoTokens => "no-tokens",
            Refusal::NoSlot => "no-slot",
            Refusal::BagTooSmall => "bag-too-small",
            Refusal::AlreadyTreated => "already-treated",
            Refusal::SoldOut => "sold-out",
            Refusal::OrderFixed => "order-fixed",
        };
        Phrase::new(format!("fair.refusal.{name}"), &[])
    }

    /// `Ok` if `allowed`, or else this refusal.
    pub(super) fn unless(self, allowed: bool) -> Result<(), Refusal> {
        allowed.then_some(()).ok_or(self)
    }
}
