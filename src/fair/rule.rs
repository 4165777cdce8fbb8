//! The language in which symbols, charms, twists, stakes and kits are written: when, if, then.

use super::cells::CellSet;
use super::content::Family;
use super::hand::Treatment;

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub when: When,
    pub test: Option<Test>,
    pub effect: Effect,
    pub amount: Amount,
    /// The cells that the effect works on, if it works on cells.
    pub on: Selector,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// For as long as it is held.
    Always,
    /// Once, as the tour begins.
    Tour,
    /// As a ticket is dealt.
    Start,
    Nick,
    Open,
    /// In the count-out. A symbol has to be open.
    Count,
    /// In the count-out, for a symbol that is nicked and left shut.
    Shut,
    /// After the count-out.
    Scored,
    /// When the rent is paid.
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Points,
    Mult,
    /// Its amount is in tenths.
    Times,
    Halve,
    Tokens,
    Again,
    Edge,
    Nick,
    Open,
    Store,
    Forget,
    Copy,
    Cut,
    Treat(Treatment),
    AddSymbol(u8),
    Thicken,
    Discount,
    NickCost,
    Bar,
    Mute,
    Tickets,
    Slots,
    RentPercent,
    Prices,
    Switch(Switch),
}

/// A standing change that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    HarmlessTraps,
    FamiliesAlike,
    NoLikeMult,
    NoTwist,
    FirstCharmOff,
    CopyNextCharm,
    RowStrokes,
}

/// Holds when the measure lies in `least..=most` and is a multiple of `multiple`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test {
    pub measure: Measure,
    pub least: u64,
    pub most: u64,
    pub multiple: u64,
}

impl Test {
    pub fn passes(&self, value: u64) -> bool {
        (self.least..=self.most).contains(&value) && (self.multiple == 1 || value.is_multiple_of(self.multiple))
    }
}

/// `from`, plus `by` for every `every` of `per`, up to `limit`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    pub from: Option<i64>,
    pub by: i64,
    pub per: Option<Measure>,
    pub every: u64,
    pub limit: i64,
}

impl Amount {
    pub fn steps(&self, measured: u64) -> u64 {
        match self.every {
            1 => measured,
            every => measured / every,
        }
    }

    /// An amount that falls from a starting value stops at 0.
    pub fn value(&self, measured: u64) -> i64 {
        let change = self.by.saturating_mul(i64::try_from(self.steps(measured)).unwrap_or(i64::MAX));
        self.from.map_or(change, |from| from.saturating_add(change).max(0)).min(self.limit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Cells(Selector),
    EdgeLeft,
    EdgeSpent,
    Tokens,
    /// What the charm or piece has stored.
    Stored,
    BagSize,
    /// Which ticket of the night this is, from 1.
    Ticket,
    Night,
    Twists,
    /// How many cells were open once this one was.
    Turn,
    Kinds,
    Families,
    Likes,
    Pairs,
    BiggestSet,
    FullRows,
    OpenRows,
    UntouchedRows,
    Score,
}

/// The cells that meet all of several conditions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selector {
    pub state: State,
    pub area: CellSet,
    pub place: Place,
    pub kind: Kind,
    /// Whether it has to be the cell that the rule is about, or any other.
    pub this: Option<bool>,
}

impl Selector {
    pub const ALL: Selector =
        Selector { state: State::Any, area: CellSet::ALL, place: Place::Any, kind: Kind::Any, this: None };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Any,
    Open,
    /// Seen and still shut.
    Nicked,
    Seen,
    Untouched,
    Shut,
    /// Opened by a rule.
    Free,
}

/// Where a cell lies, from the cell that the rule is about or from the scratching so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Any,
    Beside,
    Diagonal,
    Around,
    Above,
    Row,
    Column,
    InLine,
    Mirrored,
    Previous,
    First,
    Last,
    LastRow,
    BesideOpen,
    AwayFromOpen,
    Ringed,
}

impl Place {
    pub fn needs_a_cell(self) -> bool {
        use Place::*;
        matches!(self, Beside | Diagonal | Around | Above | Row | Column | InLine | Mirrored | Previous)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Any,
    Symbol(u8),
    Family(Family),
    /// The family with the most pieces in the bag.
    MainFamily,
    Trap,
    Rare,
    Treated,
    /// Like the symbol that the rule is about.
    Alike,
}
