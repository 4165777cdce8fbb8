//! What a player can work out about the cells that are not yet seen.

use super::{Board, Layout};
use crate::fair::content::{Rarity, Symbol};
use crate::fair::rule::{Effect, Kind, Measure, Rule, Selector, State, Switch, When};
use crate::fair::seed;
use crate::fair::terms::Printed;
use crate::rules::Random;

impl Board {
    /// The pieces of the bag that have not been seen, whether or not they are on the ticket. Like ones are together.
    pub fn unseen(&self) -> Vec<Printed> {
        let mut pieces = self.terms.bag.clone();
        for cell in self.seen {
            if let Ok(index) = pieces.binary_search(&self.piece(cell)) {
                pieces.remove(index);
            }
        }
        pieces
    }

    /// This ticket with its unseen cells dealt afresh. Bots look ahead on these, and so cannot peek.
    pub fn imagined(&self, random: &mut Random) -> Board {
        let mut unseen = self.unseen();
        unseen.retain(|piece| self.all_shown >> piece.index & 1 == 0);
        let mut pieces = self.layout.pieces;
        for cell in !self.seen {
            pieces[usize::from(cell)] = match unseen.len() {
                0 => Printed::default(),
                left => unseen.swap_remove(seed::below(random, left)),
            };
        }
        Board { layout: Layout::new(&self.terms, pieces), ..self.clone() }
    }

    /// What the ticket would score with this nicked cell open, unless that is out of reach or would show more cells.
    pub fn score_if_opened(&self, cell: u8) -> Option<u64> {
        let mut board = self.imagined(&mut Random::new(0, 0));
        board.open_quietly(cell).ok()?;
        (board.seen == self.seen).then(|| board.score())
    }

    /// After a rule that shows every trap, say, the traps that are still unseen are not on the ticket.
    pub(super) fn note_all_shown(&mut self, shown: &Selector, this: u8) {
        if shown.kind == Kind::Any || *shown != (Selector { kind: shown.kind, ..Selector::ALL }) {
            return;
        }
        let is_shown = |index: u8, symbol: &Symbol| match shown.kind {
            Kind::Trap => symbol.trap,
            Kind::Rare => symbol.rarity == Rarity::Rare,
            Kind::Alike if self.terms.is_on(Switch::FamiliesAlike) => symbol.family == self.symbol(this).family,
            Kind::Alike => index == self.piece(this).index,
            Kind::Family(family) => symbol.family == family,
            Kind::Symbol(wanted) => index == wanted,
            Kind::MainFamily => symbol.family == self.terms.main_family,
            Kind::Any | Kind::Treated => false,
        };
        let symbols = (0..).zip(&self.terms.content.symbols);
        self.all_shown |= symbols.fold(0, |bits, (index, symbol)| bits | u128::from(is_shown(index, symbol)) << index);
    }

    /// Whether any rule in force, or in the bag, could reward a nick that is never opened.
    pub(super) fn nicks_may_pay(&self) -> bool {
        let counts_nicks = |measure: Option<Measure>| match measure {
            Some(Measure::Cells(cells)) => matches!(cells.state, State::Nicked | State::Seen),
            other => other == Some(Measure::EdgeSpent),
        };
        let rewards = |rule: &Rule| {
            let counted = counts_nicks(rule.amount.per) && rule.amount.by > 0;
            let by_sight = rule.effect == Effect::Discount && rule.on.kind != Kind::Any;
            counted || by_sight
        };
        let on_sight = |rule: &Rule| matches!(rule.when, When::Nick | When::Shut);
        let content = self.terms.content;
        let pays_on_sight = |piece: &Printed| {
            let treatment = piece.treatment.iter().flat_map(|&it| &content.treatment(it).entry.rules);
            piece.symbol().entry.rules.iter().chain(treatment).any(on_sight)
        };
        let mut clauses = [When::Always, When::Count, When::Scored].into_iter().flat_map(|it| self.terms.clauses(it));
        !self.terms.clauses(When::Nick).is_empty()
            || clauses.any(|clause| rewards(clause.rule))
            || self.open.flat_map(|cell| self.rules_of(cell)).flatten().any(rewards)
            || self.unseen().iter().any(pays_on_sight)
    }
}
