//! What a player may ask for, and the answers.

use super::{Goal, Origin};
use crate::foil::Tool;
use crate::language::Phrase;
use crate::rules::ticket::Stall;
use crate::rules::tier::Tier;
use crate::rules::Coins;

/// The four that take a ticket are refused while one is unrevealed, and collect a revealed one first.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Buy(String),
    /// Takes what `Career::again` offers.
    Again,
    TakeFree,
    TakeDaily,
    /// The round is over: the judge decides the prize, and the ticket leaves its run.
    Settle,
    Collect,
    /// Buys it and picks it up.
    BuyTool(Tool),
    UseTool(Tool),
    /// The player has turned this ticket over.
    ReadBack(String),
    /// Pays for surviving this night of the Night Fair.
    PayNight(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Dealt {
        ticket: String,
        origin: Origin,
        cost: Coins,
    },
    Revealed {
        prize: Coins,
        tier: Tier,
    },
    /// The ticket was collected, if only for nothing.
    Paid {
        prize: Coins,
    },
    /// The ticket just collected went into the album.
    AlbumBest {
        ticket: String,
    },
    /// `stall` is one that opens with these `tickets`.
    LevelUp {
        level: u32,
        coins: Coins,
        tickets: Vec<String>,
        stall: Option<Stall>,
    },
    NightPaid {
        coins: Coins,
    },
    GoalDone {
        goal: &'static Goal,
        coins: Coins,
    },
    NewRun {
        ticket: String,
    },
    Restocked {
        ticket: String,
    },
    /// An update took the ticket off the table, and this was paid for it.
    Refunded {
        ticket: String,
        coins: Coins,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotSold,
    Locked {
        level: u32,
    },
    SoldOut,
    TooDear {
        short: Coins,
    },
    NotBroke,
    NoDaily,
    /// The ticket on the table has to be finished first.
    Unfinished,
    /// There is no ticket at the stage that the command needs.
    NotNow,
    ToolOwned,
    ToolNotOwned,
}

impl Refusal {
    pub fn phrase(self) -> Phrase {
        let (name, number) = match self {
            Refusal::NotSold => ("not-sold", None),
            Refusal::Locked { level } => ("locked", Some(level.into())),
            Refusal::SoldOut => ("sold-out", None),
            Refusal::TooDear { short } => ("too-dear", Some(short)),
            Refusal::NotBroke => ("not-broke", None),
            Refusal::NoDaily => ("no-daily", None),
            Refusal::Unfinished => ("unfinished", None),
            Refusal::NotNow => ("not-now", None),
            Refusal::ToolOwned => ("tool-owned", None),
            Refusal::ToolNotOwned => ("tool-not-owned", None),
        };
        Phrase::new(format!("refusal.{name}"), number.as_slice())
    }
}
