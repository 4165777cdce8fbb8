//! Bingo: the calls mark the cards, and each card wins what its best pattern pays.

use super::amounts::no_pay_cell;
use super::draw::{any, draw_until, filled, members, set_of, some, Set};
use super::form::{holds, holds_only, Kind};
use super::promise::Promise;
use super::view::{ends, View};
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Grid, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading, Win};
use crate::rules::{Coins, Random};
use rand::seq::IndexedRandom;
use rand::RngExt;

pub const MECHANIC: Mechanic = Mechanic {
    name: "bingo",
    rules: &["patterns", "free"],
    groups: &["calls", "cards", "pays"],
    build: Build::Chance(build),
};

/// In the order of their pay. No pattern contains a later one, so each can be a card's best.
const PATTERNS: [&str; 5] = ["line", "corners", "two-lines", "cross", "frame"];

/// One row of a card's pay table.
struct Pay {
    card: usize,
    pattern: &'static str,
    /// Each set of cells that makes the pattern.
    shapes: Vec<Vec<usize>>,
    cell: usize,
    amount: Coins,
}

struct Bingo {
    /// With the pay tables and the free squares on it.
    blank: Face,
    calls: Vec<usize>,
    cards: Vec<Grid>,
    pays: Vec<Pay>,
}

/// Each cell's number as a set of one member, counted from 0, to test against the calls. A free square's is empty.
type Numbers = Vec<Set>;

fn build(setup: &Setup) -> Built<dyn Chance> {
    let cards = setup.grids("cards", Cover::Bare)?;
    let side = cards.first().map_or(0, |card| card.columns);
    if cards.len() > 4 || !(4..=5).contains(&side) || cards.iter().any(|card| [card.columns, card.rows] != [side; 2]) {
        return Err(setup.fault("cards", "needs 1 to 4 grids, all 4 by 4 or all 5 by 5"));
    }
    let mut blank = setup.blank_face();
    if let Some(node) = setup.rules.optional("free") {
        let symbol = Some(setup.symbol(node)?).filter(|_| side == 5).ok_or(node.fault("these cards have no centre"))?;
        cards.iter().for_each(|card| blank[card.at(2, 2)] = Figure::Symbol(symbol.clone()).into());
    }
    let listed = setup.rules.get("patterns")?;
    let patterns = listed.list(1..=PATTERNS.len(), |node| node.one_of(&PATTERNS.map(|name| (name, name))))?;
    if !PATTERNS.iter().filter(|name| patterns.contains(name)).eq(&patterns) {
        return Err(listed.fault(format!("list each once, in this order: {}", PATTERNS.join(", "))));
    }
    let count = cards.len() * patterns.len();
    let mut pays = Vec::new();
    for (index, cell) in setup.cells("pays", Cover::Bare, count..=count)?.into_iter().enumerate() {
        let (card, rung) = (index / patterns.len(), index % patterns.len());
        // The table's prizes climb from card to card, and then from pattern to pattern.
        let amount = setup.prizes[(rung * cards.len() + card) * setup.prizes.len().min(count) / count];
        blank[cell] = Figure::Amount(amount).into();
        pays.push(Pay { card, pattern: patterns[rung], shapes: shapes(patterns[rung], &cards[card]), cell, amount });
    }
    // With more calls hardly a face would lose.
    let most = cards.len() * side * side * 2 / 5;
    let largest = pays.iter().flat_map(|pay| &pay.shapes).map(Vec::len).max().unwrap_or(0);
    if largest > most {
        return Err(listed.fault("these patterns need more cards"));
    }
    Ok(Box::new(Bingo { blank, calls: setup.cells("calls", Cover::Covered, largest..=most)?, cards, pays }))
}

fn shapes(pattern: &str, card: &Grid) -> Vec<Vec<usize>> {
    let (lines, last) = (card.lines(card.columns), card.columns - 1);
    let only = |wanted: &dyn Fn(usize, usize) -> bool| {
        let places = (0..=last).flat_map(|row| (0..=last).map(move |column| (column, row)));
        vec![places.filter(|&(column, row)| wanted(column, row)).map(|(column, row)| card.at(column, row)).collect()]
    };
    let both = |one: &Vec<usize>, other: &Vec<usize>| {
        card.cells().filter(|cell| one.contains(cell) || other.contains(cell)).collect()
    };
    match pattern {
        "line" => lines,
        "corners" => only(&|column, row| column % last == 0 && row % last == 0),
        "cross" => only(&|column, row| column == row || column + row == last),
        "frame" => only(&|column, row| column % last == 0 || row % last == 0),
        _ => (0..lines.len())
            .flat_map(|n| (0..n).map(move |m| (n, m)))
            .map(|(n, m)| both(&lines[n], &lines[m]))
            .collect(),
    }
}

impl Bingo {
    fn pool(&self) -> usize {
        self.cards.len() * self.cards[0].cells().len()
    }

    /// The cards share out each column's numbers. No number is on two cards, so any cards can carry any prize.
    fn draw_cards(&self, random: &mut Random) -> Numbers {
        let mut numbers = vec![0; self.blank.len()];
        let side = self.cards[0].columns;
        let span = self.pool() / side;
        for column in 0..side {
            let cells = self.cards.iter().flat_map(|card| (0..side).map(move |row| card.at(column, row)));
            for (cell, number) in cells.zip(some(column * span..(column + 1) * span, span, random)) {
                numbers[cell] = set_of((self.blank[cell].figure == Figure::Blank).then_some(number));
            }
        }
        numbers
    }

    fn worth(&self, numbers: &Numbers, calls: Set) -> Coins {
        let made = |pay: &&Pay| pay.shapes.iter().any(|shape| shape.iter().all(|&cell| numbers[cell] & !calls == 0));
        let cards = self.pays.chunk_by(|one, next| one.card == next.card);
        cards.filter_map(|pays| pays.iter().rfind(made)).map(|pay| pay.amount).sum()
    }

    /// Numbers that make a pattern which pays `prize`, or now and then two that do so together.
    fn aim(&self, prize: Coins, numbers: &Numbers, random: &mut Random) -> Set {
        let pairs = self.pays.iter().flat_map(|one| self.pays.iter().map(move |other| [one, other]));
        let twice = random.random_ratio(1, 3);
        let fits = |[one, other]: &[&Pay; 2]| match one.cell == other.cell {
            true => one.amount == prize,
            false => twice && one.card < other.card && one.amount + other.amount == prize,
        };
        let ways: Vec<_> = pairs.filter(fits).collect();
        let mut pays = ways.choose(random).map_or(vec![], |pair| pair.to_vec());
        pays.dedup_by_key(|pay| pay.cell);
        pays.iter().flat_map(|pay| any(&pay.shapes, random)).fold(0, |set, cell| set | numbers[cell])
    }

    fn face(&self, numbers: &Numbers, calls: Set, random: &mut Random) -> Face {
        let mut face = self.blank.clone();
        for (print, number) in face.iter_mut().zip(numbers).filter(|(_, &number)| number != 0) {
            print.figure = Figure::Number(number.trailing_zeros() + 1);
        }
        fill(&mut face, &self.calls, members(calls, random).into_iter().map(|call| Figure::Number(call as u32 + 1)));
        face
    }
}

impl Chance for Bingo {
    fn objection_to(&self, prize: Coins) -> Option<String> {
        (prize > 0 && !self.pays.iter().any(|pay| pay.amount == prize)).then(|| no_pay_cell(self.pays.len()))
    }

    fn promises(&self) -> Vec<Promise> {
        let name = |pay: &Pay| format!("\"{}\" on card {}", pay.pattern, pay.card + 1);
        self.pays.iter().map(|pay| Promise::new("patterns", name(pay), &[pay.cell], |_| true)).collect()
    }

    fn blind(&self, random: &mut Random) -> Face {
        self.face(&self.draw_cards(random), filled(0, self.calls.len(), self.pool(), random), random)
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        assert!(self.objection_to(prize).is_none(), "no calls would ever win {prize}");
        let numbers = self.draw_cards(random);
        let calls = draw_until(
            || filled(self.aim(prize, &numbers, random), self.calls.len(), self.pool(), random),
            |&calls| calls.count_ones() as usize == self.calls.len() && self.worth(&numbers, calls) == prize,
        );
        self.face(&numbers, calls, random)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        let square = |cell: usize| {
            let is_free = self.blank[cell].figure != Figure::Blank;
            holds_only(face, &[cell], if is_free { Kind::Symbol } else { Kind::Number })
        };
        face.len() == self.blank.len()
            && holds_only(face, &self.calls, Kind::Number)
            && self.cards.iter().flat_map(Grid::cells).all(square)
            && holds(face, self.pays.iter().map(|pay| pay.cell), &[Kind::Amount], &[])
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let called: Vec<u32> = self.calls.iter().filter_map(|&cell| view.number(cell)).collect();
        let is_marked =
            |cell: &usize| !matches!(face[*cell].figure, Figure::Number(number) if !called.contains(&number));
        let marked: Vec<usize> = self.cards.iter().flat_map(Grid::cells).filter(is_marked).collect();
        let made = |pay: &Pay| {
            let shape = pay.shapes.iter().find(|shape| shape.iter().all(|cell| marked.binary_search(cell).is_ok()))?;
            let Figure::Amount(amount) = face[pay.cell].figure else { return None };
            let line = ends(shape).filter(|_| pay.pattern == "line");
            Some((pay.pattern, Win { cells: [shape, &[pay.cell][..]].concat(), amount, line }))
        };
        let cards = self.pays.chunk_by(|one, next| one.card == next.card);
        let (patterns, wins): (Vec<_>, _) = cards.filter_map(|pays| pays.iter().rev().find_map(made)).unzip();
        let mut reading = view.reading("bingo", marked, wins, &[]);
        if let [pattern] = patterns[..] {
            reading.status.key = format!("chance.bingo.{pattern}");
        }
        reading
    }
}
