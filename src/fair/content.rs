//! What the fair is made of, as read from assets/fair.

use super::hand::Treatment;
use super::rule::{Effect, Rule, Switch, Test};
use std::sync::OnceLock;

#[derive(Debug)]
pub struct Content {
    pub symbols: Vec<Symbol>,
    pub charms: Vec<Charm>,
    pub twists: Vec<Entry>,
    /// From the easiest. Each has the rules of those before it too.
    pub stakes: Vec<Entry>,
    pub kits: Vec<Kit>,
    /// In the order of [`Treatment::ALL`].
    pub treatments: Vec<Treating>,
    pub feats: Vec<Feat>,
    /// For each night of a tour, before stakes and twists.
    pub rents: Vec<u64>,
}

/// What everything in the fair has: an id, words and rules.
#[derive(Debug)]
pub struct Entry {
    pub category: Category,
    pub id: String,
    /// The numbers of its line, in the order in which its file gives them.
    pub numbers: Vec<u64>,
    pub(super) rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Symbol,
    Charm,
    Twist,
    Stake,
    Kit,
    Treatment,
    Feat,
}

#[derive(Debug)]
pub struct Symbol {
    pub entry: Entry,
    pub family: Family,
    pub rarity: Rarity,
    pub points: u32,
    pub trap: bool,
}

#[derive(Debug)]
pub struct Charm {
    pub entry: Entry,
    pub rarity: Rarity,
    pub price: u32,
    /// Charms of one theme go well together, so holding one makes the others likelier in the shop.
    pub theme: String,
}

#[derive(Debug)]
pub struct Kit {
    /// Its id is that of a career's tool.
    pub entry: Entry,
    /// A symbol's id for each piece.
    pub bag: Vec<String>,
}

/// What a treatment does and costs.
#[derive(Debug)]
pub struct Treating {
    pub entry: Entry,
    pub price: u32,
}

#[derive(Debug)]
pub struct Feat {
    pub entry: Entry,
    /// The charm that it opens.
    pub charm: String,
    pub(super) test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Treasure,
    Garden,
    Sea,
    Sweets,
    Sky,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

impl Charm {
    /// Whether it multiplies the mult, and so does most when it is to the right of those that add to it.
    pub fn multiplies(&self) -> bool {
        self.entry.rules.iter().any(|rule| rule.effect == Effect::Times)
    }

    pub(super) fn copies_the_next(&self) -> bool {
        self.entry.rules.iter().any(|rule| rule.effect == Effect::Switch(Switch::CopyNextCharm))
    }

    pub(super) fn only_pays_tokens(&self) -> bool {
        self.entry.rules.iter().all(|rule| matches!(rule.effect, Effect::Tokens | Effect::Store))
    }

    pub fn adds_mult(&self) -> bool {
        self.entry.rules.iter().any(|rule| rule.effect == Effect::Mult)
    }
}

impl Category {
    pub const ALL: [Category; 7] = {
        use Category::*;
        [Symbol, Charm, Twist, Stake, Kit, Treatment, Feat]
    };

    pub fn id(self) -> &'static str {
        ["symbol", "charm", "twist", "stake", "kit", "treatment", "feat"][self as usize]
    }
}

impl Family {
    pub const ALL: [Family; 5] = [Family::Treasure, Family::Garden, Family::Sea, Family::Sweets, Family::Sky];

    pub fn id(self) -> &'static str {
        ["treasure", "garden", "sea", "sweets", "sky"][self as usize]
    }
}

impl Rarity {
    pub const ALL: [Rarity; 3] = [Rarity::Common, Rarity::Uncommon, Rarity::Rare];

    pub fn id(self) -> &'static str {
        ["common", "uncommon", "rare"][self as usize]
    }
}

impl Content {
    pub fn shipped() -> &'static Content {
        static SHIPPED: OnceLock<Content> = OnceLock::new();
        SHIPPED.get_or_init(|| super::file::read_shipped().unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn symbol(&self, id: &str) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.entry.id == id)
    }

    pub fn charm(&self, id: &str) -> Option<&Charm> {
        self.charms.iter().find(|charm| charm.entry.id == id)
    }

    pub fn twist(&self, id: &str) -> Option<&Entry> {
        self.twists.iter().find(|twist| twist.id == id)
    }

    pub fn stake(&self, id: &str) -> Option<&Entry> {
        self.stakes.iter().find(|stake| stake.id == id)
    }

    /// 0 for the easiest.
    pub fn stake_rank(&self, id: &str) -> Option<usize> {
        self.stakes.iter().position(|stake| stake.id == id)
    }

    pub fn kit(&self, id: &str) -> Option<&Kit> {
        self.kits.iter().find(|kit| kit.entry.id == id)
    }

    pub fn treatment(&self, treatment: Treatment) -> &Treating {
        &self.treatments[treatment as usize]
    }

    pub fn feat(&self, id: &str) -> Option<&Feat> {
        self.feats.iter().find(|feat| feat.entry.id == id)
    }

    /// The feat that opens a charm, unless it is open from the first.
    pub fn feat_for(&self, charm: &str) -> Option<&Feat> {
        self.feats.iter().find(|feat| feat.charm == charm)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        (self.symbols.iter().map(|it| &it.entry))
            .chain(self.charms.iter().map(|it| &it.entry))
            .chain(&self.twists)
            .chain(&self.stakes)
            .chain(self.kits.iter().map(|it| &it.entry))
            .chain(self.treatments.iter().map(|it| &it.entry))
            .chain(self.feats.iter().map(|it| &it.entry))
    }
}
