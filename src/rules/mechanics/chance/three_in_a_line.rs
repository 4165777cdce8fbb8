//! Three in a line: each line of three like symbols wins the prize in the box.

use super::amounts::Amounts;
use super::draw::draw_until;
use super::form::{holds_only, Kind};
use super::view::{ends, View};
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading};
use crate::rules::{Coins, Random};
use rand::RngExt;

pub const MECHANIC: Mechanic = Mechanic {
    name: "three-in-a-line",
    rules: &["symbols"],
    groups: &["symbols", "prize"],
    build: Build::Chance(build),
};

struct ThreeInALine {
    blank: Face,
    cells: Vec<usize>,
    lines: Vec<Vec<usize>>,
    prize: usize,
    symbols: Vec<String>,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let grid = setup.grid("symbols", Cover::Covered, 3..=5)?;
    Ok(Box::new(ThreeInALine {
        blank: setup.blank_face(),
        cells: grid.cells().collect(),
        lines: grid.lines(3),
        prize: setup.cells("prize", Cover::Covered, 1..=1)?[0],
        // With fewer symbols hardly a grid would lose, and with more hardly one would win.
        symbols: setup.symbols(setup.rules.get("symbols")?, grid.columns.max(grid.rows)..=8)?,
        amounts: Amounts::new(setup, 1),
    }))
}

impl ThreeInALine {
    /// The index of a symbol for each cell of the grid.
    fn draw(&self, random: &mut Random) -> Vec<usize> {
        self.cells.iter().map(|_| random.random_range(0..self.symbols.len())).collect()
    }

    /// Four in a row are never wanted: a player could take them for one line or two.
    fn has_lines(&self, drawn: &[usize], count: usize) -> bool {
        let symbol = |cell: usize| drawn[cell - self.cells[0]];
        let alike = |line: &&Vec<usize>| line.iter().all(|&cell| symbol(cell) == symbol(line[0]));
        let lines: Vec<_> = self.lines.iter().filter(alike).collect();
        lines.len() == count && !lines.iter().any(|one| lines.iter().any(|other| one[1..] == other[..2]))
    }

    fn face(&self, drawn: &[usize], amount: Coins) -> Face {
        let mut face = self.blank.clone();
        fill(&mut face, &self.cells, drawn.iter().map(|&symbol| Figure::Symbol(self.symbols[symbol].clone())));
        face[self.prize] = Figure::Amount(amount).into();
        face
    }
}

impl Chance for ThreeInALine {
    fn blind(&self, random: &mut Random) -> Face {
        self.face(&self.draw(random), self.amounts.any(random))
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let (lines, amount) = match self.amounts.share(prize, 2) {
            Some(half) if random.random_ratio(1, 3) => (2, half),
            _ if prize > 0 => (1, prize),
            _ => (0, self.amounts.any(random)),
        };
        self.face(&draw_until(|| self.draw(random), |drawn| self.has_lines(drawn, lines)), amount)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len()
            && holds_only(face, &self.cells, Kind::Symbol)
            && holds_only(face, &[self.prize], Kind::Amount)
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let alike = |line: &&Vec<usize>| line.iter().all(|&cell| view.figure(cell) == Some(&face[line[0]].figure));
        let lines = self.lines.iter().filter(alike);
        let wins = lines.clone().filter_map(|line| view.win(line, self.prize, ends(line))).collect();
        view.reading("line", lines.flatten().copied().collect(), wins, &[]).or_awaiting_prize()
    }
}
