//! Cells that any chance ticket may add to its mechanic: a multiplier, and a bonus symbol.

use super::amounts::Amounts;
use super::draw::any;
use super::form::{holds, holds_only, Kind, MOST_TIMES};
use super::promise::Promise;
use super::view::View;
use crate::language::Phrase;
use crate::rules::face::{Face, Figure, Print};
use crate::rules::file::{Cover, Fault, Node, Setup};
use crate::rules::mechanics::{Built, Chance, Reading, Win};
use crate::rules::{Coins, Random};
use rand::RngExt;

/// Each is both a group of one cell and a key of `rules`.
pub const EXTRAS: [&str; 2] = ["multiplier", "bonus"];

pub fn with_extras(mut inner: Box<dyn Chance>, setup: &Setup) -> Built<dyn Chance> {
    let amounts = || Amounts::new(setup, 1);
    if let Some((cell, node)) = cell_and_rule(setup, "multiplier")? {
        let times = node.list(2..=20, |node| node.whole(1..=MOST_TIMES))?;
        if !times.contains(&1) {
            return Err(node.fault("the list needs a 1, for prizes that no multiplier divides"));
        }
        inner = Box::new(Extra { inner, cell, amounts: amounts(), effect: Effect::Multiplier(times) });
    }
    if let Some((cell, node)) = cell_and_rule(setup, "bonus")? {
        inner =
            Box::new(Extra { inner, cell, amounts: amounts(), effect: Effect::Bonus(setup.symbols(node, 2..=20)?) });
    }
    Ok(inner)
}

fn cell_and_rule<'a>(setup: &Setup<'a>, name: &str) -> Result<Option<(usize, &'a Node)>, Fault> {
    if setup.rules.optional(name).is_none() && setup.grids(name, Cover::Covered)?.is_empty() {
        return Ok(None);
    }
    Ok(Some((setup.cells(name, Cover::Covered, 1..=1)?[0], setup.rules.get(name)?)))
}

struct Extra {
    inner: Box<dyn Chance>,
    cell: usize,
    amounts: Amounts,
    effect: Effect,
}

enum Effect {
    /// One of these multiplies what the other cells win.
    Multiplier(Vec<u32>),
    /// The first of these symbols wins the amount under it.
    Bonus(Vec<String>),
}

impl Extra {
    fn with(&self, mut face: Face, print: Print) -> Face {
        face[self.cell] = print;
        face
    }
}

impl Chance for Extra {
    fn objection_to(&self, prize: Coins) -> Option<String> {
        self.inner.objection_to(prize)
    }

    fn promises(&self) -> Vec<Promise> {
        let mut promises = self.inner.promises();
        match &self.effect {
            Effect::Multiplier(times) => promises.extend(times.iter().filter(|&&times| times > 1).map(|&times| {
                Promise::new("multiplier", format!("×{times}"), &[self.cell], move |print| {
                    print.figure == Figure::Times(times)
                })
            })),
            Effect::Bonus(_) => promises.push(Promise::new("bonus", "the bonus", &[self.cell], |_| true)),
        }
        promises
    }

    fn blind(&self, random: &mut Random) -> Face {
        let print = match &self.effect {
            Effect::Multiplier(times) => Figure::Times(any(times, random)).into(),
            Effect::Bonus(symbols) => Figure::Symbol(any(symbols, random)).over(self.amounts.any(random)),
        };
        self.with(self.inner.blind(random), print)
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        // This cell draws from a stream of its own, so that the bare cells, drawn next, do not depend on the prize.
        let own: &mut Random = &mut rand::SeedableRng::from_rng(random);
        let (print, rest) = match &self.effect {
            Effect::Multiplier(times) => {
                let divides = |&times: &u32| self.amounts.share(prize, times.into()).is_some();
                let fitting: Vec<u32> = times.iter().copied().filter(|t| prize == 0 || *t == 1 || divides(t)).collect();
                let times = any(&fitting, own);
                (Figure::Times(times).into(), prize / u64::from(times))
            }
            Effect::Bonus(symbols) if prize > 0 && own.random_ratio(1, symbols.len() as u32) => {
                let part = self.amounts.split(prize, 2, own)[0];
                (Figure::Symbol(symbols[0].clone()).over(part), prize - part)
            }
            Effect::Bonus(symbols) => (Figure::Symbol(any(&symbols[1..], own)).over(self.amounts.any(own)), prize),
        };
        self.with(self.inner.print(rest, random), print)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        self.inner.accepts(face)
            && match self.effect {
                Effect::Multiplier(_) => holds_only(face, &[self.cell], Kind::Times),
                Effect::Bonus(_) => holds(face, [self.cell], &[], &[Kind::Symbol]),
            }
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let mut reading = self.inner.judge(face, showing);
        let before = reading.prize;
        match (&self.effect, view.figure(self.cell)) {
            (_, None) => {
                reading.next = reading.next.or(reading.finished.then_some(self.cell));
                reading.finished = false;
            }
            (_, Some(&Figure::Times(times))) if times > 1 && before > 0 => {
                reading.wins.iter_mut().for_each(|win| win.amount *= u64::from(times));
                reading.prize *= u64::from(times);
                reading.marked.push(self.cell);
                reading.status = Phrase::new("chance.multiplied", &[reading.prize, before, times.into()]);
            }
            (Effect::Bonus(symbols), Some(Figure::Symbol(symbol))) if *symbol == symbols[0] => {
                let amount = view.amount(self.cell).unwrap_or(0);
                reading.wins.push(Win { cells: vec![self.cell], amount, line: None });
                reading.prize += amount;
                reading.marked.push(self.cell);
                let key = if before > 0 { "chance.bonus-too" } else { "chance.bonus" };
                reading.status = Phrase::new(key, &[amount, before]);
            }
            _ => {}
        }
        reading
    }
}
