//! The ticket on the table, as the career accounts for it.

use crate::round::{Deal, Stage};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InHand {
    /// As its round last handed it back.
    pub deal: Deal,
    pub origin: Origin,
    pub stage: Stage,
    /// What its run returned on average when it was dealt, in hundredths of a coin. 0 for a skill ticket.
    pub expected: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Bought,
    Welcome,
    Free,
    Daily,
}
