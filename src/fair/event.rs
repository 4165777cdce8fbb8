//! What a step or a command caused, for the screens, the sound and the career.

/// What a rule belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The symbol in this cell, or its treatment.
    Cell(u8),
    /// A set of like symbols.
    Likes,
    /// The charm in this slot, from 0 at the left.
    Charm(u8),
    Twist,
    Kit,
    Stake,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A part of a cell's foil was paid for.
    Scraped {
        cell: u8,
        cost: u32,
    },
    /// A cell's symbol can now be told. `by` names what nicked or opened it for free.
    Seen {
        cell: u8,
        by: Option<Source>,
    },
    /// `by` names what opened it for free.
    Opened {
        cell: u8,
        by: Option<Source>,
    },
    /// Follows `Seen`, for a trap.
    TrapSeen {
        cell: u8,
    },
    /// Follows `Opened`, for a trap.
    TrapOpened {
        cell: u8,
    },
    /// A rule acted outside the count-out. What it did follows.
    Fired(Source),
    EdgeChanged {
        change: i32,
        by: Source,
    },
    Scored {
        score: u64,
    },
    /// The ticket beat the whole rent alone.
    Ablaze,
    /// A new ticket is in hand.
    Dealt,
    NightBegan {
        night: u32,
    },
    /// `tour.takings` has what it paid.
    NightSurvived {
        night: u32,
    },
    /// A symbol joined the bag.
    Added {
        symbol: String,
    },
    /// A symbol left the bag.
    Removed {
        symbol: String,
    },
    Treated {
        symbol: String,
    },
    Bought {
        charm: String,
    },
    Sold {
        charm: String,
        tokens: u32,
    },
    CharmMoved,
    Rerolled,
    Won,
    /// Also ends a won tour that went on, which `tour.won` tells apart.
    Lost,
}
