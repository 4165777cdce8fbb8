//! Safe cracker: a clue for each row and column gives away the traps, and every other cell pays.

use super::referee::{bank, choose, lost, open, paid, Referee, Refereed, Turns};
use super::safe_solver::{deduce, Spots, Strip};
use super::{is_printed_on, loot, number, plain};
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Node, Setup};
use crate::rules::mechanics::{Build, Built, Mechanic, Move, Reading, Skill, Win};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use rand::RngExt;
use std::iter::{once, repeat, repeat_n};

pub const MECHANIC: Mechanic = Mechanic {
    name: "safe-cracker",
    rules: &["clues", "trap", "traps", "each", "treasures", "bank"],
    groups: &["locks", "row-clues", "column-clues", "treasures"],
    build: Build::Skill(build),
};

struct SafeCracker {
    /// The treasures, of which one is inside.
    printed: Face,
    /// The cell of each spot, which is the solver's index for a place in the grid.
    locks: Vec<usize>,
    /// The rows, then the columns, with the cells of their clues.
    strips: Vec<Strip>,
    clue_cells: Vec<usize>,
    weighted: bool,
    trap: Print,
    traps: usize,
    each: Print,
    treasures: Vec<Print>,
    treasure_cells: Vec<usize>,
    may_bank: bool,
}

fn build(setup: &Setup) -> Built<dyn Skill> {
    let rules = &setup.rules;
    // In a larger grid too few layouts can be solved without a guess, and dealing would be slow.
    let grid = setup.grid("locks", Cover::Covered, 3..=5)?;
    let (columns, rows) = (grid.columns, grid.rows);
    let mut clue_cells = setup.cells("row-clues", Cover::Bare, rows..=rows)?;
    clue_cells.extend(setup.cells("column-clues", Cover::Bare, columns..=columns)?);
    let weighted = rules.get("clues")?.one_of(&[("count", false), ("sum", true)])?;
    let across = (0..rows).map(|row| Strip::new(row * columns..(row + 1) * columns, weighted));
    let down = (0..columns).map(|column| Strip::new((column..rows * columns).step_by(columns), weighted));

    let read_loot = |node: &Node| loot(setup, &node.object(&["symbol", "percent"])?);
    let treasures = rules.get("treasures")?.list(1..=12, read_loot)?;
    let treasure_cells = setup.cells("treasures", Cover::Bare, treasures.len()..=treasures.len())?;
    let mut printed = setup.blank_face();
    fill(&mut printed, &treasure_cells, treasures.clone());
    Ok(Box::new(Referee(SafeCracker {
        printed,
        locks: grid.cells().collect(),
        strips: across.chain(down).collect(),
        clue_cells,
        weighted,
        trap: plain(setup, rules.get("trap")?)?,
        traps: rules.get("traps")?.whole(1..=rows * columns / 2)?,
        each: read_loot(rules.get("each")?)?,
        treasures,
        treasure_cells,
        may_bank: rules.or("bank", false, Node::flag)?,
    })))
}

impl SafeCracker {
    fn safe_count(&self) -> usize {
        self.locks.len() - self.traps
    }

    /// The clues for traps at these spots, if logic alone finds every safe cell from them.
    fn fair_clues(&self, traps: &[usize]) -> Option<Vec<u32>> {
        let traps: Spots = traps.iter().map(|spot| 1 << spot).sum();
        let clues: Vec<u32> = self.strips.iter().map(|strip| strip.clue(traps)).collect();
        (deduce(&self.strips, &clues).len() == self.safe_count()).then_some(clues)
    }

    /// The cells that the printed clues prove safe and that are still closed, easiest first.
    fn proved(&self, face: &[Print], turns: &Turns) -> Vec<usize> {
        let clues: Vec<u32> = self.clue_cells.iter().map(|&cell| number(&face[cell])).collect();
        turns.closed(&deduce(&self.strips, &clues).into_iter().map(|spot| self.locks[spot]).collect::<Vec<_>>())
    }

    /// The clues whose line has no safe cell left: those that are wholly open, and those with traps under foil.
    /// Only the first may be ticked, since a tick would invite the player into the line.
    fn spent_clues(&self, face: &[Print], opened: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let closed: Spots = !opened.iter().fold(0, |spots, cell| spots | 1 << (cell - self.locks[0]));
        let clues = self.strips.iter().zip(&self.clue_cells);
        let spent = clues.filter(|&(strip, &cell)| strip.clue(closed) == number(&face[cell])).map(|(_, &cell)| cell);
        spent.partition(|&cell| number(&face[cell]) == 0)
    }

    /// Where to begin. With counts and no 0 among them, logic can only begin at a line that is all traps.
    fn opening_hint(&self, face: &[Print]) -> &'static str {
        match self.weighted {
            true => "skill.safe.sum-hint",
            false if self.clue_cells.iter().any(|&cell| number(&face[cell]) == 0) => "skill.safe.zero-hint",
            false => "skill.safe.full-hint",
        }
    }
}

impl Refereed for SafeCracker {
    fn top_prize(&self) -> Coins {
        let treasure = self.treasures.iter().filter_map(|print| print.prize).fold(0, Coins::max);
        treasure + self.each.prize.unwrap_or(0) * (self.safe_count() as Coins - 1)
    }

    /// Lays traps at random until logic alone finds them all. It ends, since some layouts always qualify:
    /// those whose traps fill one row after another.
    fn deal(&self, random: &mut Random) -> Face {
        let mut spots: Vec<usize> = (0..self.locks.len()).collect();
        let clues = loop {
            spots.shuffle(random);
            if let Some(clues) = self.fair_clues(&spots[..self.traps]) {
                break clues;
            }
        };
        let treasure = &self.treasures[random.random_range(0..self.treasures.len())];
        let prints = repeat_n(&self.trap, self.traps).chain(once(treasure)).chain(repeat(&self.each));
        let mut face = self.printed.clone();
        fill(&mut face, &spots.iter().map(|&spot| self.locks[spot]).collect::<Vec<_>>(), prints.cloned());
        fill(&mut face, &self.clue_cells, clues.into_iter().map(Figure::Number));
        face
    }

    fn accepts(&self, face: &[Print]) -> bool {
        if !is_printed_on(face, &self.printed, &[&self.locks[..], &self.clue_cells].concat()) {
            return false;
        }
        let (traps, safe): (Vec<usize>, Vec<usize>) =
            (0..self.locks.len()).partition(|&spot| face[self.locks[spot]] == self.trap);
        let unusual: Vec<&Print> =
            safe.iter().map(|&spot| &face[self.locks[spot]]).filter(|&print| *print != self.each).collect();
        let has_one_treasure = match unusual[..] {
            [] => self.treasures.contains(&self.each),
            [print] => self.treasures.contains(print),
            _ => false,
        };
        let are_printed = |clues: Vec<u32>| {
            self.clue_cells.iter().zip(clues).all(|(&cell, clue)| face[cell] == Figure::Number(clue).into())
        };
        traps.len() == self.traps && has_one_treasure && self.fair_clues(&traps).is_some_and(are_printed)
    }

    fn read(&self, face: &[Print], turns: &Turns) -> Reading {
        let (traps, safe): (Vec<usize>, Vec<usize>) = turns.opened.iter().partition(|&&cell| face[cell] == self.trap);
        let pot: Coins = safe.iter().filter_map(|&cell| face[cell].prize).sum();
        let left = self.safe_count() - safe.len();
        let (mut marked, blocked) = self.spent_clues(face, &safe);
        marked
            .extend(self.treasure_cells.iter().filter(|&&listed| safe.iter().any(|&cell| face[cell] == face[listed])));
        let reading = if !traps.is_empty() {
            lost(traps, Phrase::new(if pot > 0 { "skill.wiped" } else { "skill.trapped" }, &[pot]))
        } else if left == 0 || !turns.chosen.is_empty() {
            let key = if left == 0 { "skill.safe.cracked" } else { "skill.banked" };
            paid(Win { cells: safe, amount: pot, line: None }, Phrase::new(key, &[pot]))
        } else {
            let key = if safe.is_empty() { self.opening_hint(face) } else { "skill.safe.playing" };
            let choices = (self.may_bank && pot > 0).then(|| bank(pot)).into_iter().collect();
            let status = Phrase::new(key, &[pot, left as u64]);
            Reading { status, openable: turns.closed(&self.locks), choices, blocked, ..Reading::default() }
        };
        Reading { marked, ..reading }
    }

    fn best_move(&self, face: &[Print], turns: &Turns) -> Move {
        self.proved(face, turns).first().map_or(choose(0), |&cell| open(cell))
    }

    fn missed(&self, face: &[Print], turns: &Turns) -> Option<(Phrase, Vec<usize>)> {
        let cells = self.proved(face, turns);
        (!cells.is_empty()).then(|| (Phrase::new("skill.safe.missed", &[]), cells))
    }
}
