//! The score, and the count-out that shows how it came about.
//!
//! The order is: each cell's points and added mult, in reading order; the sets of like symbols; the stake,
//! kit, charms from the left and twist; the cells that multiply the mult; and last the traps.

use super::{Board, Subject};
use crate::fair::cells::{CellSet, CELLS};
use crate::fair::event::Source;
use crate::fair::mult::Mult;
use crate::fair::rule::{Effect, Rule, Selector, State, Switch, When};

/// Beyond this many multiplications by the least factor there is no larger number.
const MOST_FACTORS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub points: u64,
    pub mult: Mult,
    /// Gained or lost when the ticket is scored.
    pub tokens: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Points(u64),
    /// Added to the mult.
    Mult(u64),
    /// The mult is multiplied by this.
    Times(Mult),
    /// The points are halved, rounding down.
    Halved,
    Tokens(i64),
    /// The line's cells will score this many more times.
    Again(u32),
    /// The line's cells give no points.
    Muted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountLine {
    pub source: Source,
    /// The cells that it is on account of, such as a set's. There may be none.
    pub cells: CellSet,
    pub change: Change,
    /// The running points and mult, after the change.
    pub points: u64,
    pub mult: Mult,
}

impl Tally {
    pub fn score(&self) -> u64 {
        self.mult.of(self.points)
    }
}

impl Board {
    /// What the ticket would score now.
    pub fn score(&self) -> u64 {
        self.tally().score()
    }

    pub fn tally(&self) -> Tally {
        Counter::<false>::count(self).tally
    }

    /// The seen cells whose points a rule would cancel.
    pub fn muted_cells(&self) -> CellSet {
        let rules = self.terms.clauses(When::Count).iter().map(|clause| clause.rule);
        let seen = |rule: &Rule| self.select(&Selector { state: State::Seen, ..rule.on }, 0);
        rules.filter(|rule| rule.effect == Effect::Mute).fold(CellSet::NONE, |cells, rule| cells | seen(rule))
    }

    /// Every change, in order, starting from 0 points and a mult of 1. It may be asked for before scoring too.
    pub fn count_out(&self) -> Vec<CountLine> {
        Counter::<true>::count(self).lines
    }
}

/// With no `LINES` it allocates nothing.
struct Counter<'a, const LINES: bool> {
    board: &'a Board,
    tally: Tally,
    lines: Vec<CountLine>,
    repeats: [u8; CELLS],
    muted: CellSet,
}

impl<'a, const LINES: bool> Counter<'a, LINES> {
    fn count(board: &'a Board) -> Self {
        let tally = Tally { points: 0, mult: Mult::ONE, tokens: 0 };
        let mut counter = Counter { board, tally, lines: Vec::new(), repeats: [1; CELLS], muted: CellSet::NONE };
        let clauses = board.terms.clauses(When::Count);
        let prepares = |effect| matches!(effect, Effect::Again | Effect::Mute);
        for clause in clauses.iter().filter(|clause| prepares(clause.rule.effect)) {
            counter.apply(clause.rule, clause.source, Subject { cell: 0, stored: clause.stored });
        }
        (board.open & board.layout.repeaters).for_each(|cell| counter.cell_rules(cell, prepares));
        for cell in board.open | board.seen & board.layout.shut_scorers {
            (0..counter.repeats[usize::from(cell)]).for_each(|_| counter.add_cell(cell));
        }
        if !board.terms.is_on(Switch::NoLikeMult) {
            for set in board.sets().filter(|set| set.size() > 1) {
                counter.change(Source::Likes, set, Change::Mult(u64::from(set.size() - 1)));
            }
        }
        for clause in clauses.iter().filter(|clause| !prepares(clause.rule.effect)) {
            counter.apply(clause.rule, clause.source, Subject { cell: 0, stored: clause.stored });
        }
        // After the charms, so that a symbol multiplies all of the mult that the player sees.
        for cell in board.seen & board.layout.multipliers {
            (0..counter.repeats[usize::from(cell)]).for_each(|_| counter.cell_rules(cell, |it| it == Effect::Times));
        }
        if !board.terms.is_on(Switch::HarmlessTraps) {
            for cell in board.open & board.layout.traps {
                counter.change(Source::Cell(cell), CellSet::NONE, Change::Halved);
            }
        }
        counter
    }

    fn add_cell(&mut self, cell: u8) {
        let (points, muted) = (self.board.symbol(cell).points, self.muted.has(cell));
        if self.board.open.has(cell) && points > 0 && !muted {
            self.change(Source::Cell(cell), CellSet::NONE, Change::Points(points.into()));
        }
        self.cell_rules(cell, |it| matches!(it, Effect::Mult | Effect::Tokens) || it == Effect::Points && !muted);
    }

    fn cell_rules(&mut self, cell: u8, wanted: impl Fn(Effect) -> bool) {
        let when = if self.board.open.has(cell) { When::Count } else { When::Shut };
        for rules in self.board.rules_of(cell) {
            for rule in rules {
                if rule.when == when && wanted(rule.effect) {
                    self.apply(rule, Source::Cell(cell), self.board.subject(cell));
                }
            }
        }
    }

    fn apply(&mut self, rule: &Rule, source: Source, subject: Subject) {
        let Some(measured) = self.board.weigh(rule, subject) else { return };
        let value = rule.amount.value(measured);
        let cells = if LINES { self.board.cells_counted(rule, subject.cell) } else { CellSet::NONE };
        match rule.effect {
            Effect::Points if value > 0 => self.change(source, cells, Change::Points(value as u64)),
            Effect::Mult if value > 0 => self.change(source, cells, Change::Mult(value as u64)),
            Effect::Tokens if value != 0 => self.change(source, cells, Change::Tokens(value)),
            Effect::Halve => self.change(source, cells, Change::Halved),
            Effect::Times if rule.amount.from.is_none() => {
                for _ in 0..rule.amount.steps(measured).min(MOST_FACTORS) {
                    self.change(source, cells, Change::Times(Mult::tenths(rule.amount.by as u64)));
                }
            }
            Effect::Times if value > 10 => self.change(source, cells, Change::Times(Mult::tenths(value as u64))),
            Effect::Again | Effect::Mute => {
                let cells = self.board.select(&rule.on, subject.cell) & self.board.open;
                let times = value.clamp(0, 9) as u32;
                if !cells.is_empty() {
                    self.change(
                        source,
                        cells,
                        if rule.effect == Effect::Mute { Change::Muted } else { Change::Again(times) },
                    );
                }
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn change(&mut self, source: Source, cells: CellSet, change: Change) {
        let Tally { points, mult, tokens } = &mut self.tally;
        match change {
            Change::Points(more) => *points = points.saturating_add(more),
            Change::Mult(more) => *mult = mult.plus(Mult::whole(more)),
            Change::Times(factor) => *mult = mult.times(factor),
            Change::Halved => *points /= 2,
            Change::Tokens(more) => *tokens = tokens.saturating_add(more),
            Change::Again(times) => cells
                .map(usize::from)
                .for_each(|cell| self.repeats[cell] = self.repeats[cell].saturating_add(times as u8)),
            Change::Muted => self.muted |= cells,
        }
        if LINES {
            self.lines.push(CountLine { source, cells, change, points: *points, mult: *mult });
        }
    }
}
