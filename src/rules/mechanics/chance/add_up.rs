//! Add up: each row that totals the target wins its prize.

use super::amounts::Amounts;
use super::draw::draw_until;
use super::form::{holds_only, Kind};
use super::view::{ends, View};
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use rand::RngExt;

pub const MECHANIC: Mechanic = Mechanic {
    name: "add-up",
    rules: &["highest"],
    groups: &["target", "numbers", "prizes"],
    build: Build::Chance(build),
};

struct AddUp {
    blank: Face,
    target: usize,
    rows: Vec<Vec<usize>>,
    prizes: Vec<usize>,
    highest: u32,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let grids = setup.grids("numbers", Cover::Covered)?;
    let rows: Vec<_> = grids.iter().flat_map(|grid| (0..grid.rows).map(|row| grid.row(row))).collect();
    if rows.is_empty() || rows.iter().any(|row| row.len() != rows[0].len() || !(2..=4).contains(&row.len())) {
        return Err(setup.fault("numbers", "needs rows of one length, from 2 to 4"));
    }
    Ok(Box::new(AddUp {
        blank: setup.blank_face(),
        target: setup.cells("target", Cover::Either, 1..=1)?[0],
        prizes: setup.cells("prizes", Cover::Covered, rows.len()..=rows.len())?,
        rows,
        highest: setup.rules.get("highest")?.whole(3..=20)?,
        amounts: Amounts::new(setup, 1),
    }))
}

impl AddUp {
    fn row(&self, random: &mut Random) -> Vec<u32> {
        self.rows[0].iter().map(|_| random.random_range(1..=self.highest)).collect()
    }

    /// A total from the middle half of the range, where a row stands a fair chance. It may be bare, so it is
    /// drawn without regard to the prize.
    fn draw_target(&self, random: &mut Random) -> u32 {
        let least = self.rows[0].len() as u32;
        let spread = least * (self.highest - 1);
        least + random.random_range(spread / 4..=spread - spread / 4)
    }

    fn face(&self, target: u32, rows: Vec<Vec<u32>>, parts: Vec<Coins>, random: &mut Random) -> Face {
        let mut face = self.blank.clone();
        let won: Vec<bool> = rows.iter().map(|row| row.iter().sum::<u32>() == target).collect();
        face[self.target] = Figure::Number(target).into();
        fill(&mut face, &self.rows.concat(), rows.into_iter().flatten().map(Figure::Number));
        fill(
            &mut face,
            &self.prizes,
            self.amounts.for_prize_cells(&won, parts, random).into_iter().map(Figure::Amount),
        );
        face
    }
}

impl Chance for AddUp {
    fn blind(&self, random: &mut Random) -> Face {
        self.face(self.draw_target(random), self.rows.iter().map(|_| self.row(random)).collect(), vec![], random)
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let target = self.draw_target(random);
        let parts = self.amounts.split(prize, self.rows.len(), random);
        let mut row = |wins: bool| draw_until(|| self.row(random), |row| (row.iter().sum::<u32>() == target) == wins);
        let mut rows: Vec<_> = (0..self.rows.len()).map(|index| row(index < parts.len())).collect();
        rows.shuffle(random);
        self.face(target, rows, parts, random)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len()
            && holds_only(face, &[self.target], Kind::Number)
            && holds_only(face, &self.rows.concat(), Kind::Number)
            && holds_only(face, &self.prizes, Kind::Amount)
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let target = view.number(self.target);
        let total = |row: &[usize]| row.iter().map(|&cell| view.number(cell)).sum::<Option<u32>>();
        let hits = self.rows.iter().zip(&self.prizes).filter(|(row, _)| target.is_some() && total(row) == target);
        let wins = hits.clone().filter_map(|(row, &prize)| view.win(row, prize, ends(row))).collect();
        let marked = hits.flat_map(|(row, _)| row.clone()).collect();
        view.reading("sum", marked, wins, &[target.unwrap_or(0).into()]).or_awaiting_prize()
    }
}
