//! Makes steps, and sets off the rules that answer them.

use super::{Board, Step, Subject};
use crate::fair::cells::{CellSet, CELLS};
use crate::fair::event::{Event, Source};
use crate::fair::refusal::Refusal;
use crate::fair::rule::{Effect, Rule, When};

/// Where events go. Bots make millions of steps and want none.
trait Log {
    fn tell(&mut self, event: impl FnOnce() -> Event);
}

impl Log for Vec<Event> {
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

impl Log for () {
    fn tell(&mut self, _: impl FnOnce() -> Event) {}
}

impl Board {
    /// Changes only this board. A tour's ticket is changed by `Tour::apply`.
    pub fn step(&mut self, step: Step) -> Result<Vec<Event>, Refusal> {
        self.allows(step)?;
        let mut events = Vec::new();
        self.make(step, &mut events);
        Ok(events)
    }

    /// A step with no events, for looking ahead.
    pub fn step_quietly(&mut self, step: Step) -> Result<(), Refusal> {
        self.allows(step).map(|()| self.make(step, &mut ()))
    }

    /// Scrapes a cell until it is paid up and opens it, with no events. It stops at the first refusal.
    pub fn open_quietly(&mut self, cell: u8) -> Result<(), Refusal> {
        if self.allows(Step::Open(cell)).is_err() {
            self.step_quietly(Step::Scrape(cell))?;
        }
        if !self.open.has(cell) {
            // Only a nick or an opening changes prices, so the rest can be paid at once.
            let cost = self.cost_to_open(cell);
            Refusal::NoEdge.unless(cost <= self.edge)?;
            self.spend(cost);
            self.open_cell(cell, None, &mut ());
        }
        Ok(())
    }

    /// Makes a step that was allowed when it was first made.
    pub(in crate::fair) fn replay(&mut self, step: Step) {
        match step {
            _ if self.scored => {}
            Step::Scrape(cell) | Step::Open(cell) if usize::from(cell) >= CELLS || self.open.has(cell) => {}
            Step::Scrape(cell) if self.paid[usize::from(cell)] >= self.parts[usize::from(cell)] => {}
            _ => self.make(step, &mut ()),
        }
    }

    pub(super) fn begin(&mut self) {
        for index in 0..self.terms.clauses(When::Start).len() {
            let clause = self.terms.clauses(When::Start)[index];
            self.fire(clause.rule, clause.source, Subject { cell: 0, stored: clause.stored }, &mut ());
        }
    }

    fn make(&mut self, step: Step, log: &mut impl Log) {
        match step {
            Step::Scrape(cell) => {
                let cost = self.next_cost(&self.prices(), cell);
                self.spend(cost);
                log.tell(|| Event::Scraped { cell, cost });
                match self.seen.has(cell) {
                    true => self.paid[usize::from(cell)] += 1,
                    false => self.nick(cell, None, log),
                }
            }
            Step::Open(cell) => self.open_cell(cell, None, log),
            Step::Score => {
                self.scored = true;
                log.tell(|| Event::Scored { score: self.score() });
            }
        }
    }

    fn spend(&mut self, cost: u32) {
        self.edge = self.edge.saturating_sub(cost);
        self.edge_spent += cost;
    }

    fn show(&mut self, cell: u8, by: Option<Source>, log: &mut impl Log) {
        self.seen |= CellSet::only(cell);
        log.tell(|| Event::Seen { cell, by });
        if self.layout.traps.has(cell) {
            log.tell(|| Event::TrapSeen { cell });
        }
    }

    fn nick(&mut self, cell: u8, by: Option<Source>, log: &mut impl Log) {
        self.paid[usize::from(cell)] = 1;
        self.show(cell, by, log);
        self.answer(When::Nick, cell, log);
    }

    fn open_cell(&mut self, cell: u8, by: Option<Source>, log: &mut impl Log) {
        if !self.seen.has(cell) {
            self.show(cell, by, log);
        }
        self.paid[usize::from(cell)] = self.parts[usize::from(cell)];
        self.order[self.open.size() as usize] = cell;
        self.open |= CellSet::only(cell);
        if by.is_some() {
            self.free |= CellSet::only(cell);
        }
        log.tell(|| Event::Opened { cell, by });
        if self.layout.traps.has(cell) {
            log.tell(|| Event::TrapOpened { cell });
        }
        self.answer(When::Open, cell, log);
    }

    /// A chain always ends, since each cell is nicked and opened once at most.
    fn answer(&mut self, when: When, cell: u8, log: &mut impl Log) {
        for rules in self.rules_of(cell) {
            for rule in rules.iter().filter(|rule| rule.when == when) {
                self.fire(rule, Source::Cell(cell), self.subject(cell), log);
            }
        }
        for index in 0..self.terms.clauses(when).len() {
            let clause = self.terms.clauses(when)[index];
            self.fire(clause.rule, clause.source, Subject { cell, stored: clause.stored }, log);
        }
    }

    fn fire(&mut self, rule: &Rule, by: Source, subject: Subject, log: &mut impl Log) {
        let Some(measured) = self.weigh(rule, subject) else { return };
        if rule.effect == Effect::Edge {
            let change = rule.amount.value(measured).clamp(-i64::from(self.edge), 9_999) as i32;
            if change != 0 {
                self.edge = self.edge.saturating_add_signed(change);
                log.tell(|| Event::Fired(by));
                log.tell(|| Event::EdgeChanged { change, by });
            }
            return;
        }
        self.note_all_shown(&rule.on, subject.cell);
        let done = |board: &Board| if rule.effect == Effect::Nick { board.seen } else { board.open };
        let cells = self.reach(&rule.on, subject.cell) & !done(self);
        if !cells.is_empty() {
            log.tell(|| Event::Fired(by));
        }
        for cell in cells {
            match rule.effect {
                _ if done(self).has(cell) => {}
                Effect::Nick => self.nick(cell, Some(by), log),
                _ => self.open_cell(cell, Some(by), log),
            }
        }
    }
}
