//! Lucky numbers: each of yours that matches a winning number wins the amount under it.

use super::amounts::Amounts;
use super::draw::{any, some};
use super::form::{holds, holds_only, Kind, MOST_TIMES};
use super::promise::Promise;
use super::view::View;
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Node, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading, Win};
use crate::rules::{Coins, Random};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::RngExt;

pub const MECHANIC: Mechanic = Mechanic {
    name: "lucky-numbers",
    rules: &["highest", "times", "win_all"],
    groups: &["winning", "yours"],
    build: Build::Chance(build),
};

/// Left to chance, one of your cells in this many holds a symbol instead of a number.
const SYMBOL_ODDS: u32 = 60;

struct LuckyNumbers {
    blank: Face,
    winning: Vec<usize>,
    yours: Vec<usize>,
    highest: u32,
    /// `Times` wins its amount so many times over, and `WinAll` wins every amount.
    symbols: Vec<Figure>,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let winning = setup.cells("winning", Cover::Covered, 1..=10)?;
    let yours = setup.cells("yours", Cover::Covered, 1..=40)?;
    let highest = setup.rules.get("highest")?.whole((winning.len() + yours.len()) as u32..=99)?;
    let times = |node: &Node| node.list(0..=8, |node| node.whole(2..=MOST_TIMES).map(Figure::Times));
    let mut symbols = setup.rules.or("times", vec![], times)?;
    symbols.extend(setup.rules.or("win_all", false, Node::flag)?.then_some(Figure::WinAll));
    let amounts = Amounts::new(setup, 1);
    Ok(Box::new(LuckyNumbers { blank: setup.blank_face(), winning, yours, highest, symbols, amounts }))
}

impl LuckyNumbers {
    fn numbers(&self, count: usize, random: &mut Random) -> Vec<Figure> {
        some((1..=self.highest).map(Figure::Number), count, random)
    }

    fn face(&self, winning: Vec<Figure>, yours: Vec<Print>) -> Face {
        let mut face = self.blank.clone();
        fill(&mut face, &self.winning, winning);
        fill(&mut face, &self.yours, yours);
        face
    }

    /// A multiplier over its amount, and up to `most` amounts that make up the rest of `prize`. Seven times an amount
    /// is seldom a prize itself, so the multiplier is drawn first and the prize is split around it.
    fn multiplied(&self, prize: Coins, most: usize, random: &mut Random) -> Option<(Print, Vec<Coins>)> {
        let &Figure::Times(times) = self.symbols.choose(random)? else { return None };
        let (amount, rest) = self.amounts.split_around(prize, times.into(), most, random)?;
        Some((Figure::Times(times).over(amount), rest))
    }

    /// An amount for every cell, if this face is to win them all.
    fn win_all(&self, prize: Coins, random: &mut Random) -> Option<Vec<Coins>> {
        let wanted = self.symbols.contains(&Figure::WinAll) && random.random_ratio(2, 3);
        wanted.then(|| self.amounts.split_exactly(prize, self.yours.len(), random))?
    }
}

impl Chance for LuckyNumbers {
    fn promises(&self) -> Vec<Promise> {
        let promise = |symbol: Figure| {
            let (key, name) = match symbol {
                Figure::Times(times) => ("times", format!("×{times}")),
                _ => ("win_all", "the win-all symbol".into()),
            };
            Promise::new(key, name, &self.yours, move |print| print.figure == symbol)
        };
        self.symbols.iter().cloned().map(promise).collect()
    }

    fn blind(&self, random: &mut Random) -> Face {
        let winning = self.numbers(self.winning.len(), random);
        let yours = self.numbers(self.yours.len(), random).into_iter().map(|number| {
            let symbol = !self.symbols.is_empty() && random.random_ratio(1, SYMBOL_ODDS);
            if symbol { any(&self.symbols, random) } else { number }.over(self.amounts.any(random))
        });
        self.face(winning, yours.collect())
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let mut winning = self.numbers(self.winning.len() + self.yours.len(), random);
        let misses = winning.split_off(self.winning.len());
        let mut yours: Vec<Print> = misses.into_iter().map(|number| number.over(self.amounts.any(random))).collect();
        if let Some(parts) = self.win_all(prize, random) {
            yours.iter_mut().zip(parts).for_each(|(print, part)| print.prize = Some(part));
            yours[0].figure = Figure::WinAll;
        } else {
            let most = winning.len().min(yours.len());
            let (multiplier, parts) = match self.multiplied(prize, most.min(yours.len() - 1), random) {
                Some((multiplier, rest)) => (Some(multiplier), rest),
                None => (None, self.amounts.split(prize, most, random)),
            };
            let matches = winning.iter().zip(parts).map(|(number, part)| number.clone().over(part));
            yours.iter_mut().zip(matches.chain(multiplier)).for_each(|(print, winner)| *print = winner);
        }
        winning.shuffle(random);
        yours.shuffle(random);
        self.face(winning, yours)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len()
            && holds_only(face, &self.winning, Kind::Number)
            && holds(face, self.yours.iter().copied(), &[], &[Kind::Number, Kind::Times, Kind::WinAll])
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let all = self.yours.iter().any(|&cell| view.figure(cell) == Some(&Figure::WinAll));
        let mut multiplier = None;
        let win = |&cell: &usize| {
            let figure = view.figure(cell)?;
            if let &Figure::Times(times) = figure {
                multiplier = Some(u64::from(times));
                return view.win(&[], cell, None).map(|win| Win { amount: win.amount * u64::from(times), ..win });
            }
            let matched = self.winning.iter().copied().find(|&winning| view.figure(winning) == Some(figure));
            view.win(matched.as_slice(), cell, None).filter(|_| all || matched.is_some())
        };
        let mut reading = view.reading("numbers", vec![], self.yours.iter().filter_map(win).collect(), &[]);
        if all {
            reading.status = Phrase::new("chance.numbers.all", &[reading.prize]);
        } else if let (Some(times), 1) = (multiplier, reading.wins.len()) {
            reading.status = Phrase::new("chance.numbers.times", &[reading.prize, times]);
        }
        reading
    }
}
