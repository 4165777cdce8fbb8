//! The names and explanations of things, as phrases of the string tables.

use super::content::{Category, Content, Entry, Family, Rarity};
use super::hand::Piece;
use super::rule::{Effect, Measure};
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
