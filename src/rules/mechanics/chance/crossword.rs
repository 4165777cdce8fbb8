//! Crossword: your letters complete words in a grid, and the number of whole words sets the prize.

use super::amounts::no_pay_cell;
use super::draw::{filled, members, set_of, some, Set};
use super::form::{holds, holds_only, Kind};
use super::promise::Promise;
use super::view::{ends, View};
use super::weave::Weave;
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Fault, Grid, Node, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading, Win};
use crate::rules::{Coins, Random};
use rand::SeedableRng;

pub const MECHANIC: Mechanic = Mechanic {
    name: "crossword",
    rules: &["words", "words_in_grid", "words_to_win"],
    groups: &["letters", "grid", "pays"],
    build: Build::Chance(build),
};

const ALPHABET: usize = 26;
/// Tries at a set of letters before its grid is given up, and at a grid before its ticket is.
const TRIES: usize = 60;

struct Crossword {
    /// With the pay table on it.
    blank: Face,
    letters: Vec<usize>,
    grid: Grid,
    pay_cells: Vec<usize>,
    /// What `words_to_win` words pay, and then each word more.
    pays: Vec<Coins>,
    words: Vec<String>,
    words_in_grid: usize,
    words_to_win: usize,
}

/// A grid, with a set of letters that loses on it and then one for each prize.
struct Puzzle {
    grid: Vec<u8>,
    hands: Vec<Set>,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let grid = setup.grid("grid", Cover::Bare, 5..=15)?;
    let pay_cells = setup.cells("pays", Cover::Bare, 1..=12)?;
    let pays: Vec<Coins> = setup.prizes.iter().copied().take(pay_cells.len()).collect();
    let words_to_win = setup.rules.get("words_to_win")?.whole(1..=10)?;
    let in_grid = setup.rules.get("words_in_grid")?;
    let mut words = setup.rules.get("words")?.list(10..=2000, |node| word(node, grid.columns.max(grid.rows)))?;
    words.sort_unstable();
    words.dedup();
    let mut blank = setup.blank_face();
    fill(
        &mut blank,
        &pay_cells,
        (words_to_win as u32..).zip(&pays).map(|(words, &pay)| Figure::Number(words).over(pay)),
    );
    let words_in_grid = in_grid.whole(words_to_win + pays.len() - 1..=30)?;
    let letters = setup.cells("letters", Cover::Covered, 8..=22)?;
    let crossword = Crossword { blank, letters, grid, pay_cells, pays, words, words_in_grid, words_to_win };
    // One success shows that printing, which tries until it succeeds, will end.
    let random = &mut Random::seed_from_u64(0);
    if !(0..TRIES).any(|_| crossword.attempt(random).is_some()) {
        return Err(in_grid.fault("no grid of this many words was found that can lose and can win every prize"));
    }
    Ok(Box::new(crossword))
}

fn word(node: &Node, longest: usize) -> Result<String, Fault> {
    match node.text()? {
        word if (3..=longest).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            Ok(word.to_ascii_uppercase())
        }
        _ => Err(node.fault(format!("a word needs 3 to {longest} letters from A to Z"))),
    }
}

impl Crossword {
    /// The grid is bare, so it must not hint at the prize: it is kept only if it can lose and can win every prize.
    fn attempt(&self, random: &mut Random) -> Option<Puzzle> {
        let weave = Weave::attempt(&self.words, self.words_in_grid, (self.grid.columns, self.grid.rows), random)?;
        let letters = |word: &&[u8]| set_of(word.iter().map(|letter| usize::from(letter - b'A')));
        let words: Vec<Set> = weave.words.iter().map(letters).collect();
        let mut hand = |forced: usize, counts: std::ops::Range<usize>| {
            (0..TRIES).find_map(|_| {
                let needed = some(&words, forced, random).into_iter().fold(0, |set, word| set | word);
                let hand = filled(needed, self.letters.len(), ALPHABET, random);
                let whole = words.iter().filter(|&&word| word & !hand == 0).count();
                (hand.count_ones() as usize == self.letters.len() && counts.contains(&whole)).then_some(hand)
            })
        };
        let loser = hand(0, 0..self.words_to_win);
        let winners = (self.words_to_win..).take(self.pays.len()).map(|count| hand(count, count..count + 1));
        Some(Puzzle { hands: [loser].into_iter().chain(winners).collect::<Option<_>>()?, grid: weave.letters })
    }

    fn face(&self, random: &mut Random, hand: impl Fn(&Puzzle, &mut Random) -> Set) -> Face {
        let puzzle = loop {
            if let Some(puzzle) = self.attempt(random) {
                break puzzle;
            }
        };
        let mut face = self.blank.clone();
        let letters = members(hand(&puzzle, random), random);
        fill(&mut face, &self.letters, letters.into_iter().map(|letter| Figure::Letter(b'A' + letter as u8)));
        for (cell, letter) in self.grid.cells().zip(puzzle.grid).filter(|&(_, letter)| letter != 0) {
            face[cell] = Figure::Letter(letter).into();
        }
        face
    }

    /// The runs of two letters or more, across and down.
    fn words_on(&self, face: &[Print]) -> Vec<Vec<usize>> {
        let Grid { columns, rows, .. } = self.grid;
        let across = (0..rows).map(|row| self.grid.row(row));
        let down = (0..columns).map(|column| (0..rows).map(|row| self.grid.at(column, row)).collect());
        let lines: Vec<Vec<usize>> = across.chain(down).collect();
        let runs = lines.iter().flat_map(|line| line.split(|&cell| face[cell].figure == Figure::Blank));
        runs.filter(|run| run.len() > 1).map(<[usize]>::to_vec).collect()
    }
}

impl Chance for Crossword {
    fn objection_to(&self, prize: Coins) -> Option<String> {
        (prize > 0 && !self.pays.contains(&prize)).then(|| no_pay_cell(self.pay_cells.len()))
    }

    fn promises(&self) -> Vec<Promise> {
        let rows = (self.words_to_win..).zip(&self.pay_cells).take(self.pays.len());
        rows.map(|(words, &cell)| Promise::new("words_to_win", format!("{words} words"), &[cell], |_| true)).collect()
    }

    fn blind(&self, random: &mut Random) -> Face {
        self.face(random, |_, random| filled(0, self.letters.len(), ALPHABET, random))
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        self.face(random, |puzzle, _| puzzle.hands[self.pays.partition_point(|&pay| pay <= prize)])
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len()
            && holds_only(face, &self.letters, Kind::Letter)
            && holds(face, self.grid.cells(), &[Kind::Letter, Kind::Blank], &[])
            && holds(face, self.pay_cells.iter().copied(), &[Kind::Blank], &[Kind::Number])
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let held: Vec<&Figure> = self.letters.iter().filter_map(|&cell| view.figure(cell)).collect();
        let is_held = |cell: &usize| held.contains(&&face[*cell].figure);
        let whole: Vec<_> = self.words_on(face).into_iter().filter(|word| word.iter().all(is_held)).collect();
        let reached =
            |&&cell: &&usize| matches!(face[cell].figure, Figure::Number(words) if words as usize <= whole.len());
        let mut wins = Vec::new();
        if let Some(&cell) = self.pay_cells.iter().rfind(reached) {
            // The pay table's cell carries the amount; the words are struck through beside it.
            wins.extend(whole.iter().map(|word| Win { cells: word.clone(), amount: 0, line: ends(word) }));
            wins.push(Win { cells: vec![cell], amount: face[cell].prize.unwrap_or(0), line: None });
        }
        let mut reading = view.reading("words", self.grid.cells().filter(is_held).collect(), wins, &[]);
        let key = if reading.prize > 0 { "chance.words.won" } else { &reading.status.key };
        reading.status = Phrase::new(key, &[reading.prize, whole.len() as u64, self.words_to_win as u64]);
        reading
    }
}
