//! Answers the questions that rules ask about a ticket.

use super::Board;
use crate::fair::cells::{CellSet, SIDE};
use crate::fair::rule::{Kind, Measure, Place, Rule, Selector, State, Test};

/// What a rule is about: the cell that it belongs to or that set it off, and what its owner has stored.
#[derive(Clone, Copy, Default)]
pub struct Subject {
    pub cell: u8,
    pub stored: u32,
}

impl Board {
    pub(in crate::fair) fn subject(&self, cell: u8) -> Subject {
        Subject { cell, stored: self.piece(cell).stored }
    }

    /// The cells that a player can tell are meant. Scores and prices use only this, so they give nothing away.
    pub(in crate::fair) fn select(&self, selector: &Selector, this: u8) -> CellSet {
        let known = if selector.kind == Kind::Any { CellSet::ALL } else { self.seen };
        self.reach(selector, this) & known
    }

    /// The cells that are meant, seen or not: for effects that go on to show them.
    pub(super) fn reach(&self, selector: &Selector, this: u8) -> CellSet {
        let own = match selector.this {
            None => CellSet::ALL,
            Some(true) => CellSet::only(this),
            Some(false) => !CellSet::only(this),
        };
        let cells = self.in_state(selector.state) & selector.area & own & self.in_place(selector.place, this);
        cells & self.of_kind(selector.kind, cells, this)
    }

    fn in_state(&self, state: State) -> CellSet {
        match state {
            State::Any => CellSet::ALL,
            State::Open => self.open,
            State::Nicked => self.seen & !self.open,
            State::Seen => self.seen,
            State::Untouched => !self.seen,
            State::Shut => !self.open,
            State::Free => self.free,
        }
    }

    fn in_place(&self, place: Place, this: u8) -> CellSet {
        let only = CellSet::only(this);
        let opened = |turn: u32| match turn {
            0 => CellSet::NONE,
            _ => CellSet::only(self.order[turn as usize - 1]) & self.open,
        };
        match place {
            Place::Any => CellSet::ALL,
            Place::Beside => only.beside(),
            Place::Diagonal => only.diagonal(),
            Place::Around => only.beside() | only.diagonal(),
            Place::Above => only.above(),
            Place::Row => CellSet::row(this / SIDE),
            Place::Column => CellSet::column(this % SIDE),
            Place::InLine => CellSet::row(this / SIDE) | CellSet::column(this % SIDE),
            Place::Mirrored => CellSet::only(this ^ (SIDE - 1)),
            Place::Previous => opened(self.turn(this).saturating_sub(1)),
            Place::First => opened(1),
            Place::Last => opened(self.open.size()),
            Place::LastRow => opened(self.open.size()).next().map_or(CellSet::NONE, |last| CellSet::row(last / SIDE)),
            Place::BesideOpen => self.open.beside(),
            Place::AwayFromOpen if self.open.is_empty() => CellSet::NONE,
            Place::AwayFromOpen => !(self.open | self.open.beside()),
            Place::Ringed => !(!self.open).beside(),
        }
    }

    fn of_kind(&self, kind: Kind, among: CellSet, this: u8) -> CellSet {
        match kind {
            Kind::Any => CellSet::ALL,
            Kind::Symbol(index) => {
                CellSet(among.fold(0, |found, cell| found | u16::from(self.piece(cell).index == index) << cell))
            }
            Kind::Family(family) => self.layout.families[family as usize],
            Kind::MainFamily => self.layout.families[self.terms.main_family as usize],
            Kind::Trap => self.layout.traps,
            Kind::Rare => self.layout.rare,
            Kind::Treated => self.layout.treated,
            Kind::Alike => self.layout.alike[usize::from(this)],
        }
    }

    /// 1 for the first cell to open, and 0 for a shut one.
    fn turn(&self, cell: u8) -> u32 {
        let order = &self.order[..self.open.size() as usize];
        order.iter().position(|&opened| opened == cell).map_or(0, |index| index as u32 + 1)
    }

    /// The open symbols in sets of like ones, lone ones included.
    pub(super) fn sets(&self) -> impl Iterator<Item = CellSet> + '_ {
        let mut left = self.open;
        std::iter::from_fn(move || {
            let set = self.layout.alike[usize::from(left.clone().next()?)] & left;
            left = left & !set;
            Some(set)
        })
    }

    fn measure(&self, measure: &Measure, subject: Subject) -> u64 {
        let rows = |wanted: &dyn Fn(CellSet) -> bool| (0..SIDE).filter(|&row| wanted(CellSet::row(row))).count() as u32;
        u64::from(match measure {
            Measure::Cells(selector) => self.select(selector, subject.cell).size(),
            Measure::EdgeLeft => self.edge,
            Measure::EdgeSpent => self.edge_spent,
            Measure::Tokens => self.terms.tokens,
            Measure::Stored => subject.stored,
            Measure::BagSize => self.terms.bag.len() as u32,
            Measure::Ticket => self.terms.ticket,
            Measure::Night => self.terms.night,
            Measure::Twists => self.terms.twisted.into(),
            Measure::Turn => self.turn(subject.cell),
            Measure::Kinds => self.open.fold(0u128, |kinds, cell| kinds | 1 << self.piece(cell).index).count_ones(),
            Measure::Families => self.layout.families.iter().map(|&it| u32::from(!(it & self.open).is_empty())).sum(),
            Measure::Likes => self.sets().map(|set| set.size() - 1).sum(),
            Measure::Pairs => self.sets().filter(|set| set.size() == 2).count() as u32,
            Measure::BiggestSet => self.sets().map(CellSet::size).max().unwrap_or(0),
            Measure::FullRows => rows(&|row| row & self.open == row),
            Measure::OpenRows => rows(&|row| !(row & self.open).is_empty()),
            Measure::UntouchedRows => rows(&|row| (row & self.seen).is_empty()),
            Measure::Score => return self.score(),
        })
    }

    pub(in crate::fair) fn passes(&self, test: &Test, subject: Subject) -> bool {
        test.passes(self.measure(&test.measure, subject))
    }

    /// What the rule's `per` comes to, or 1 if it has none. Nothing if its test fails.
    pub(in crate::fair) fn weigh(&self, rule: &Rule, subject: Subject) -> Option<u64> {
        if rule.test.as_ref().is_some_and(|test| !self.passes(test, subject)) {
            return None;
        }
        Some(rule.amount.per.as_ref().map_or(1, |per| self.measure(per, subject)))
    }

    /// The cells that a measure counts, for the count-out to light.
    pub(super) fn cells_counted(&self, rule: &Rule, this: u8) -> CellSet {
        match rule.amount.per.or(rule.test.map(|test| test.measure)) {
            Some(Measure::Cells(selector)) => self.select(&selector, this),
            _ => CellSet::NONE,
        }
    }
}
