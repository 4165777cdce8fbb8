//! What the screens tell the ear and the hand.

use crate::foil::Tool;
use crate::rules::ticket::Stall;
use crate::rules::tier::Tier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Tap,
    Back,
    Refused,
    /// A slider's notch or a switch.
    Notch,
    Purchase,
    Slide,
    Flip,
    /// A cell's foil drops; the pitch climbs with the number already open.
    CellOpen(usize),
    /// A point of the fair's edge is spent.
    Edge,
    /// A line of the fair's count-out; the pitch climbs with the number of lines before it.
    Count(usize),
    Match,
    Trap,
    Sweep,
    Prize(Tier),
    /// One flying coin lands.
    Coin,
    Goal,
    LevelUp,
}

/// One frame of scratching, over all fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rub {
    /// Ticket units moved on the card; it is 1,000 wide, and brisk rubbing is 3,000 a second.
    pub distance: f32,
    /// Square ticket units of foil removed; a brush is 72 to 176 wide.
    pub removed: f32,
    /// Decides the foil: silver, gold, rose or holographic.
    pub stall: Stall,
    pub tool: Tool,
}
