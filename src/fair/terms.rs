//! The rules in force on a ticket, with every id looked up once so that scoring is quick.

use super::cells::CELLS;
use super::content::{Content, Entry, Family, Symbol};
use super::event::Source;
use super::hand::{Hand, Piece, Treatment};
use super::rule::{Effect, Rule, Switch, When};

/// A [`Piece`] that is cheap to copy. It is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Printed {
    pub(super) index: u8,
    pub treatment: Option<Treatment>,
    pub stored: u32,
}

impl Printed {
    /// A symbol that no longer exists prints as the first one.
    pub fn of(piece: &Piece) -> Printed {
        let index = Content::shipped().symbols.iter().position(|symbol| symbol.entry.id == piece.symbol);
        Printed { index: index.unwrap_or(0) as u8, treatment: piece.treatment, stored: piece.stored }
    }

    pub fn symbol(self) -> &'static Symbol {
        &Content::shipped().symbols[usize::from(self.index)]
    }

    pub fn id(self) -> &'static str {
        &self.symbol().entry.id
    }

    pub fn piece(self) -> Piece {
        Piece { symbol: self.id().into(), treatment: self.treatment, stored: self.stored }
    }
}

/// A rule of the kit, a stake, a charm or the twist.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clause {
    pub rule: &'static Rule,
    pub source: Source,
    pub stored: u32,
    /// The id of what it is written in.
    owner: &'static str,
}

#[derive(Clone, Debug)]
pub struct Terms {
    pub(super) content: &'static Content,
    /// Sorted, so that its order tells nothing.
    pub(super) bag: Vec<Printed>,
    pub(super) main_family: Family,
    pub(super) tokens: u32,
    pub(super) night: u32,
    pub(super) ticket: u32,
    pub(super) twisted: bool,
    clauses: [Vec<Clause>; When::Night as usize + 1],
    switches: u8,
}

impl Terms {
    /// The order of the hand's pieces and its steps make no difference.
    pub fn of(hand: &Hand) -> Terms {
        let content = Content::shipped();
        let mut bag: Vec<Printed> = hand.pieces.iter().chain(&hand.spare).map(Printed::of).collect();
        bag.resize(bag.len().max(CELLS), Printed::default());
        bag.sort_unstable();
        let size = |family: &Family| bag.iter().filter(|piece| piece.symbol().family == *family).count();
        let main_family = Family::ALL.into_iter().rev().max_by_key(size).unwrap_or(Family::Treasure);
        let Hand { tokens, night, ticket, .. } = *hand;
        let (twisted, clauses) = (hand.twist.is_some(), Default::default());
        let mut terms = Terms { content, bag, main_family, tokens, night, ticket, twisted, clauses, switches: 0 };

        let mut charms: Vec<_> = hand.charms.iter().map(|held| content.charm(&held.id).map(|it| &it.entry)).collect();
        let masked = charms.iter().flatten().any(|charm| charm.switches_on(Switch::NoTwist));
        let twist = hand.twist.as_ref().and_then(|id| content.twist(id)).filter(|_| !masked);
        if twist.is_some_and(|twist| twist.switches_on(Switch::FirstCharmOff)) && !charms.is_empty() {
            charms[0] = None;
        }
        for stake in &content.stakes[..=content.stake_rank(&hand.stake).unwrap_or(0)] {
            terms.add(stake, Source::Stake, 0, |_| true);
        }
        if let Some(kit) = content.kit(&hand.kit) {
            terms.add(&kit.entry, Source::Kit, 0, |_| true);
        }
        for (slot, charm) in charms.iter().enumerate() {
            let (Some(charm), source) = (charm, Source::Charm(slot as u8)) else { continue };
            terms.add(charm, source, hand.charms[slot].stored, |_| true);
            if let (true, Some(Some(next))) = (charm.switches_on(Switch::CopyNextCharm), charms.get(slot + 1)) {
                let scoring = |rule: &Rule| rule.when == When::Count && rule.effect != Effect::Tokens;
                terms.add(next, source, hand.charms[slot + 1].stored, scoring);
            }
        }
        if let Some(twist) = twist {
            terms.add(twist, Source::Twist, 0, |_| true);
        }
        // Steps are replayed, so moving a charm must not change what they nicked or opened.
        for when in [When::Start, When::Nick, When::Open] {
            terms.clauses[when as usize].sort_by_key(|clause| (clause.rule.effect == Effect::Open, clause.owner));
        }
        terms
    }

    fn add(&mut self, entry: &'static Entry, source: Source, stored: u32, wanted: impl Fn(&Rule) -> bool) {
        for rule in entry.rules.iter().filter(|rule| wanted(rule)) {
            match rule.effect {
                Effect::Switch(switch) => self.switches |= 1 << switch as u8,
                _ => self.clauses[rule.when as usize].push(Clause { rule, source, stored, owner: &entry.id }),
            }
        }
    }

    pub(super) fn clauses(&self, when: When) -> &[Clause] {
        &self.clauses[when as usize]
    }

    pub(super) fn is_on(&self, switch: Switch) -> bool {
        self.switches >> switch as u8 & 1 == 1
    }

    pub fn first_charm_is_off(&self) -> bool {
        self.is_on(Switch::FirstCharmOff)
    }

    /// The sum of the standing rules with this effect.
    pub(super) fn standing(&self, effect: Effect) -> i64 {
        let clauses = self.clauses(When::Always).iter().filter(|clause| clause.rule.effect == effect);
        clauses.map(|clause| clause.rule.amount.by).sum()
    }
}

impl Entry {
    fn switches_on(&self, switch: Switch) -> bool {
        self.rules.iter().any(|rule| rule.effect == Effect::Switch(switch))
    }
}
