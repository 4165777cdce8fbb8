//! The fair's pages, what can be explained on them, and what their widgets ask for.

use crate::career::Day;
use crate::fair::{Command, Phase, Printed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    /// Where a tour is begun or taken up again.
    Gate,
    Collection,
    /// Asks before a tour is given up.
    GivingUp,
    Ticket,
    Picks,
    Shop,
    Ending,
    Bag(Errand),
}

/// Why the bag was opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Look,
    Remove,
    Treat,
}

impl Page {
    pub fn of(phase: Phase) -> Page {
        match phase {
            Phase::Scratching | Phase::Scored => Page::Ticket,
            Phase::Picking => Page::Picks,
            Phase::Shop => Page::Shop,
            Phase::Won | Phase::Lost => Page::Ending,
        }
    }

    /// The tour's phase decides which of these shows.
    pub fn follows_tour(self) -> bool {
        matches!(self, Page::Ticket | Page::Picks | Page::Shop | Page::Ending)
    }

    /// Where Back leads, within the fair.
    pub fn parent(self) -> Option<Page> {
        match self {
            Page::Gate => None,
            Page::Bag(_) => Some(Page::Ticket),
            _ => Some(Page::Gate),
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Page::Gate => "fair",
            Page::Collection => "fair-collection",
            Page::GivingUp => "fair-give-up",
            Page::Ticket => "table",
            Page::Picks => "fair-picks",
            Page::Shop => "fair-shop",
            Page::Ending => "fair-end",
            Page::Bag(_) => "fair-bag",
        }
    }
}

/// What the keeper can explain. Numbers are places in the fair's content, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// Of the ticket on the table.
    Cell(u8),
    Piece(Printed),
    /// The charm in this slot.
    Held(usize),
    Symbol(usize),
    Charm(usize),
    Twist(usize),
    Kit(usize),
    Rent,
    Tokens,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FairAction {
    /// With the tour's turn, so that a button which stays in place for the next turn counts as new.
    Command(Command, u64),
    Score,
    /// Moves the charm that is being explained to the right, or else to the left.
    Shift {
        right: bool,
    },
    Explain(Subject),
    ChooseStake(usize),
    Begin,
    BeginDaily(Day),
    CopyResult,
}

impl FairAction {
    pub fn is_weighty(self) -> bool {
        matches!(self, FairAction::Command(..) | FairAction::Score | FairAction::Begin | FairAction::BeginDaily(_))
    }
}
