//! Effects that outlast a ticket: growth, tokens and changes to the bag.

use super::Tour;
use crate::fair::board::{Board, Subject};
use crate::fair::cells::CELLS;
use crate::fair::content::Content;
use crate::fair::event::{Event, Source};
use crate::fair::hand::Piece;
use crate::fair::rule::{Effect, Rule, When};

/// For each cell, its piece as it now is in the bag.
type Traced = [Option<Piece>; CELLS];

impl Tour {
    /// Applies the rules of one moment, and gives the tokens that they pay.
    pub(super) fn apply_lasting(&mut self, when: When, board: &Board, events: &mut Vec<Event>) -> i64 {
        let of_cells = board.open_cells().flat_map(|cell| {
            let rules = board.rules_of(cell).into_iter().flatten().filter(|rule| rule.when == when);
            rules.map(move |rule| (rule, Source::Cell(cell), board.subject(cell)))
        });
        let clauses = board.terms().clauses(when).iter();
        let others = clauses.map(|it| (it.rule, it.source, Subject { cell: 0, stored: it.stored }));
        let mut traced: Traced = std::array::from_fn(|cell| board.seen(cell as u8).map(|piece| piece.piece()));
        let mut tokens = 0i64;
        for (rule, source, mut subject) in of_cells.chain(others) {
            if let Some(&mut stored) = self.store_of(source, &traced) {
                subject.stored = stored;
            }
            let Some(value) = board.weigh(rule, subject).map(|measured| rule.amount.value(measured)) else { continue };
            let mut caused = Vec::new();
            let acted = match rule.effect {
                Effect::Tokens => {
                    tokens = tokens.saturating_add(value);
                    value != 0
                }
                Effect::Store => {
                    let stored = i64::from(subject.stored).saturating_add(value).clamp(0, u32::MAX.into());
                    self.store(source, stored as u32, &mut traced)
                }
                Effect::Forget => self.store(source, 0, &mut traced),
                _ => {
                    self.change_bag(rule, board, subject, &mut traced, &mut caused);
                    !caused.is_empty()
                }
            };
            events.extend(acted.then_some(Event::Fired(source)).into_iter().chain(caused));
        }
        tokens
    }

    fn store_of(&mut self, source: Source, traced: &Traced) -> Option<&mut u32> {
        match source {
            Source::Charm(slot) => self.charms.get_mut(usize::from(slot)).map(|charm| &mut charm.stored),
            Source::Cell(cell) => {
                let index = self.find(&traced[usize::from(cell)])?;
                Some(&mut self.bag[index].stored)
            }
            _ => None,
        }
    }

    /// Whether it changed anything.
    fn store(&mut self, source: Source, value: u32, traced: &mut Traced) -> bool {
        let changed = self.store_of(source, traced).is_some_and(|stored| std::mem::replace(stored, value) != value);
        if let Source::Cell(cell) = source {
            traced[usize::from(cell)].iter_mut().for_each(|piece| piece.stored = value);
        }
        changed
    }

    /// Equal pieces cannot be told apart, so the first will do.
    fn find(&self, piece: &Option<Piece>) -> Option<usize> {
        self.bag.iter().position(|held| Some(held) == piece.as_ref())
    }

    fn change_bag(
        &mut self,
        rule: &Rule,
        board: &Board,
        subject: Subject,
        traced: &mut Traced,
        events: &mut Vec<Event>,
    ) {
        if let Effect::AddSymbol(index) = rule.effect {
            let piece = Piece::plain(&Content::shipped().symbols[usize::from(index)].entry.id);
            return (0..rule.amount.by).for_each(|_| self.add_piece(piece.clone(), events));
        }
        for cell in board.select(&rule.on, subject.cell).map(usize::from) {
            let Some(index) = self.find(&traced[cell]) else { continue };
            match rule.effect {
                Effect::Copy => self.add_piece(self.bag[index].clone(), events),
                Effect::Cut if self.bag.len() > CELLS => {
                    traced[cell] = None;
                    events.push(Event::Removed { symbol: self.bag.remove(index).symbol });
                }
                Effect::Treat(treatment) if self.bag[index].treatment.is_none() => {
                    self.bag[index].treatment = Some(treatment);
                    traced[cell] = Some(self.bag[index].clone());
                    events.push(Event::Treated { symbol: self.bag[index].symbol.clone() });
                }
                _ => {}
            }
        }
    }

    pub(super) fn add_piece(&mut self, piece: Piece, events: &mut Vec<Event>) {
        events.push(Event::Added { symbol: piece.symbol.clone() });
        self.bag.push(piece);
    }
}
