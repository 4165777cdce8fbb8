//! A kind of ticket, as its file describes it.

use super::face::Print;
use super::mechanics::{Chance, Move, Reading, Review, Skill};
use super::Coins;
use crate::geometry::{rect, Rect};
use crate::language::Localized;

/// A ticket's outline, in ticket units.
pub const CARD: Rect = rect(0., 0., 1000., 1500.);
/// The outline of the Night Fair's, which leaves room for the charms over it.
pub const SHORT_CARD: Rect = rect(0., 290., 1000., 1060.);
/// Where cells, labels and choices may lie. The title is above it; the rule line and the stub are below.
pub const PLAY_AREA: Rect = rect(50., 470., 900., 840.);

pub struct Ticket {
    pub id: String,
    pub title: Localized,
    /// How to win, in a line on the face.
    pub how: Localized,
    /// The name of its scene and colours in assets/art/tickets.
    pub art: String,
    pub stall: Stall,
    /// The player's level at which it goes on sale.
    pub level: u32,
    pub price: Coins,
    /// A chance ticket reveals once more than this share of its foil is gone.
    pub threshold: f32,
    /// 1 for a ticket that fits the screen; a jumbo ticket is this many times larger.
    pub magnification: f32,
    pub cells: Vec<Cell>,
    /// Foil over whole groups of cells. A covered cell outside every panel has a patch of its own.
    pub panels: Vec<Rect>,
    pub labels: Vec<Label>,
    pub mechanic: &'static str,
    pub rules: Rules,
}

pub enum Rules {
    Chance {
        rules: Box<dyn Chance>,
        table: PrizeTable,
    },
    Skill(Box<dyn Skill>),
    /// The Night Fair's: foil costs edge, and the fair's board judges it. No file makes one, so no catalogue has one.
    Metered,
}

impl Rules {
    pub fn top_prize(&self) -> Coins {
        match self {
            Rules::Chance { table, .. } => table.top_prize(),
            Rules::Skill(rules) => rules.top_prize(),
            Rules::Metered => Coins::MAX,
        }
    }

    /// Whether a face from a save or an import is safe to judge and to draw. A chance face may carry the amounts of
    /// an older prize table. A skill face must be one that these rules could deal, or its clues could mislead.
    pub fn accepts(&self, face: &[Print]) -> bool {
        match self {
            Rules::Chance { rules, .. } => rules.accepts(face),
            Rules::Skill(rules) => rules.accepts(face),
            Rules::Metered => false,
        }
    }

    /// The judge's reading with no foil left.
    pub fn read_whole(&self, face: &[Print], moves: &[Move]) -> Reading {
        match self {
            Rules::Chance { rules, .. } => rules.judge(face, &vec![true; face.len()]),
            Rules::Skill(rules) => rules.judge(face, moves),
            Rules::Metered => Reading::default(),
        }
    }

    /// What the player of a finished skill ticket could have done better.
    pub fn review(&self, face: &[Print], moves: &[Move]) -> Option<Review> {
        match self {
            Rules::Chance { .. } | Rules::Metered => None,
            Rules::Skill(rules) => Some(rules.review(face, moves)),
        }
    }
}

impl Ticket {
    pub fn pays_by_foil(&self) -> bool {
        matches!(&self.rules, Rules::Skill(rules) if rules.prize_rung(0).is_some())
    }

    pub fn is_metered(&self) -> bool {
        matches!(self.rules, Rules::Metered)
    }

    /// The card's outline.
    pub fn outline(&self) -> Rect {
        if self.is_metered() {
            SHORT_CARD
        } else {
            CARD
        }
    }

    pub fn is_skill(&self) -> bool {
        matches!(self.rules, Rules::Skill(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrizeTable {
    pub price: Coins,
    pub tickets: u64,
    /// Highest prize first.
    pub prizes: Vec<PrizeRow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrizeRow {
    pub prize: Coins,
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub rect: Rect,
    pub round: bool,
    /// Under foil. Other cells can be read before scratching.
    pub covered: bool,
    /// Its role in the mechanic, such as `yours` or `winning`.
    pub group: String,
}

/// Fixed text on the card, outside the foil.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    pub text: Localized,
    /// A symbol drawn before the text, as in a legend.
    pub symbol: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stall {
    Meadow,
    Harbour,
    Parlour,
    Midnight,
}

impl Stall {
    pub const ALL: [Stall; 4] = [Stall::Meadow, Stall::Harbour, Stall::Parlour, Stall::Midnight];

    pub fn id(self) -> &'static str {
        ["meadow", "harbour", "parlour", "midnight"][self as usize]
    }
}
