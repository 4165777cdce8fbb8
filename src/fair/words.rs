//! The names and explanations of things, as phrases of the string tables.

use super::content::{Category, Content, Entry, Family, Rarity};
use super::hand::Piece;
use super::rule::{Effect, Kind, Measure};
use super::terms::Terms;
use super::tour::Tour;
use crate::language::Phrase;

impl Entry {
    /// Symbols and kits have the names that the career gave their drawings and tools.
    pub fn name(&self) -> Phrase {
        let key = match self.category {
            Category::Symbol => format!("symbol.{}", self.id),
            Category::Kit => format!("tool.{}", self.id),
            category => format!("fair.{}.{}", category.id(), self.id),
        };
        Phrase::new(key, &[])
    }

    /// What it does, in one line.
    pub fn line(&self) -> Phrase {
        Phrase::new(format!("fair.{}.{}.line", self.category.id(), self.id), &self.numbers)
    }

    /// Its path under assets/art, if it has a drawing.
    pub fn drawing(&self) -> Option<String> {
        let folder = match self.category {
            Category::Symbol => "symbols",
            Category::Charm => "charms",
            Category::Twist => "twists",
            Category::Kit => "tools",
            Category::Stake | Category::Treatment | Category::Feat => return None,
        };
        Some(format!("{folder}/{}.svg", self.id))
    }

    /// What the first rule that goes by a known measure gives now.
    fn present_value(&self, known: impl Fn(Measure) -> Option<u64>) -> Option<Phrase> {
        self.rules.iter().find_map(|rule| {
            let value = rule.amount.value(known(rule.amount.per?)?).unsigned_abs();
            Some(match rule.effect {
                Effect::Points => Phrase::new("fair.now.points", &[value]),
                Effect::Mult => Phrase::new("fair.now.mult", &[value]),
                Effect::Edge => Phrase::new("fair.now.edge", &[value]),
                Effect::Tokens => Phrase::new("fair.now.tokens", &[value]),
                Effect::Times if rule.amount.from.is_some() => {
                    Phrase::new("fair.now.times", &[value.max(10) / 10, value.max(10) % 10])
                }
                _ => return None,
            })
        })
    }
}

impl Family {
    pub fn name(self) -> Phrase {
        Phrase::new(format!("fair.family.{}", self.id()), &[])
    }
}

impl Rarity {
    pub fn name(self) -> Phrase {
        Phrase::new(format!("fair.rarity.{}", self.id()), &[])
    }
}

impl Piece {
    /// Its symbol's line, then what it has grown to and its treatment's line, where it has them.
    pub fn lines(&self) -> Vec<Phrase> {
        let content = Content::shipped();
        let Some(symbol) = content.symbol(&self.symbol) else { return Vec::new() };
        let grown = symbol.entry.present_value(|measure| (measure == Measure::Stored).then_some(self.stored.into()));
        let treated = self.treatment.map(|treatment| content.treatment(treatment).entry.line());
        [Some(symbol.entry.line()), grown, treated].into_iter().flatten().collect()
    }
}

impl Tour {
    /// The family that a twist would hit with the bag as it is, if it hits one.
    pub fn family_hit_by(&self, twist: &Entry) -> Option<Family> {
        let hits_one = twist.rules.iter().any(|rule| rule.on.kind == Kind::MainFamily);
        hits_one.then(|| Terms::of(&self.blank_hand(None)).main_family)
    }

    /// The slot of a charm that multiplies the mult before another has added to it, which wastes some of it.
    pub fn misplaced_charm(&self) -> Option<usize> {
        let charms: Vec<_> = self.charms.iter().filter_map(|held| Content::shipped().charm(&held.id)).collect();
        charms[..charms.iter().rposition(|charm| charm.adds_mult())?].iter().position(|charm| charm.multiplies())
    }

    /// As in "Now +12 mult", for a charm that grows or goes by the tokens or the bag. It need not be held.
    pub fn present_value(&self, charm: &str) -> Option<Phrase> {
        let stored = self.charms.iter().find(|held| held.id == charm).map_or(0, |held| held.stored);
        Content::shipped().charm(charm)?.entry.present_value(|measure| match measure {
            Measure::Stored => Some(stored.into()),
            Measure::Tokens => Some(self.tokens.into()),
            Measure::BagSize => Some(self.bag.len() as u64),
            _ => None,
        })
    }
}
