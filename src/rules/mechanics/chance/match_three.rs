//! Match three: three like amounts win that amount.

use super::amounts::Amounts;
use super::draw::draw_until;
use super::form::{holds_only, Kind};
use super::view::View;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading, Win};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use std::collections::BTreeMap;

pub const MECHANIC: Mechanic =
    Mechanic { name: "match-three", rules: &[], groups: &["amounts"], build: Build::Chance(build) };

struct MatchThree {
    blank: Face,
    cells: Vec<usize>,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let cells = setup.cells("amounts", Cover::Covered, 4..=16)?;
    // With fewer amounts a loser would be nothing but pairs.
    let amounts = Amounts::new(setup, (cells.len() * 2).div_ceil(3));
    Ok(Box::new(MatchThree { blank: setup.blank_face(), cells, amounts }))
}

impl MatchThree {
    fn draw(&self, count: usize, random: &mut Random) -> Vec<Coins> {
        (0..count).map(|_| self.amounts.any(random)).collect()
    }

    fn face(&self, amounts: Vec<Coins>) -> Face {
        let mut face = self.blank.clone();
        fill(&mut face, &self.cells, amounts.into_iter().map(Figure::Amount));
        face
    }
}

impl Chance for MatchThree {
    fn blind(&self, random: &mut Random) -> Face {
        self.face(self.draw(self.cells.len(), random))
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let winners = vec![prize; if prize > 0 { 3 } else { 0 }];
        let harmless = |others: &Vec<Coins>| {
            others.iter().all(|&one| one != prize && others.iter().filter(|&&other| other == one).count() < 3)
        };
        let mut amounts = draw_until(|| self.draw(self.cells.len() - winners.len(), random), harmless);
        amounts.extend(winners);
        amounts.shuffle(random);
        self.face(amounts)
    }

    fn accepts(&self, face: &[Print]) -> bool {
        face.len() == self.blank.len() && holds_only(face, &self.cells, Kind::Amount)
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let mut alike: BTreeMap<Coins, Vec<usize>> = BTreeMap::new();
        for (amount, cell) in self.cells.iter().filter_map(|&cell| Some((view.amount(cell)?, cell))) {
            alike.entry(amount).or_default().push(cell);
        }
        let threes = alike.into_iter().filter(|(_, cells)| cells.len() >= 3);
        view.reading("match", vec![], threes.map(|(amount, cells)| Win { cells, amount, line: None }).collect(), &[])
    }
}
