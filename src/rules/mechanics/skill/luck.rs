//! Push your luck: each cell adds to the pot or wipes it, and the player may bank at any time.

use super::luck_solver::{hauls, Effect, Haul, Pile, Solver};
use super::referee::{bank, choose, lost, open, paid, Referee, Refereed, Turns, TIE};
use super::{is_printed_on, loot, plain};
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Setup};
use crate::rules::mechanics::{Build, Built, Mechanic, Move, Reading, Skill, Win};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use std::iter::repeat_n;

pub const MECHANIC: Mechanic = Mechanic {
    name: "push-your-luck",
    rules: &["finds", "doublers", "shield", "trap", "traps"],
    groups: &["hidden", "contents"],
    build: Build::Skill(build),
};

/// As many different hauls as the solver gets through within a frame.
const MOST_HAULS: usize = 5000;

struct PushYourLuck {
    /// The list of what is hidden, traps apart.
    printed: Face,
    hidden: Vec<usize>,
    contents: Vec<usize>,
    /// Traps come last.
    piles: Vec<Pile>,
    /// How each pile looks.
    prints: Vec<Print>,
}

fn build(setup: &Setup) -> Built<dyn Skill> {
    let rules = &setup.rules;
    let finds = rules.get("finds")?;
    let mut kinds = finds.list(1..=8, |node| {
        let entry = node.object(&["symbol", "percent", "count"])?;
        let print = loot(setup, &entry)?;
        let count = entry.or("count", 1, |node| node.whole(1..=20))?;
        Ok((Pile { effect: Effect::Add(print.prize.unwrap_or(0)), count }, print))
    })?;
    if let Some(node) = rules.optional("doublers") {
        kinds.push((Pile { effect: Effect::Double, count: node.whole(1..=4)? }, Figure::Times(2).into()));
    }
    if let Some(node) = rules.optional("shield") {
        kinds.push((Pile { effect: Effect::Shield, count: 1 }, plain(setup, node)?));
    }
    let traps = rules.get("traps")?.whole(1..=10)?;
    kinds.push((Pile { effect: Effect::Trap, count: traps }, plain(setup, rules.get("trap")?)?));

    let (piles, prints): (Vec<Pile>, Vec<Print>) = kinds.into_iter().unzip();
    if (1..prints.len()).any(|index| prints[..index].iter().any(|print| print.figure == prints[index].figure)) {
        return Err(finds.fault("each find, the shield and the trap need a symbol of their own"));
    }
    if hauls(&piles) > MOST_HAULS {
        return Err(finds.fault(format!("these make over {MOST_HAULS} different hauls: use fewer kinds")));
    }
    let total: usize = piles.iter().map(|pile| pile.count).sum();
    let hidden = setup.cells("hidden", Cover::Covered, total..=total)?;
    let contents = setup.cells("contents", Cover::Bare, total - traps..=total - traps)?;
    let mut printed = setup.blank_face();
    fill(&mut printed, &contents, one_by_one(&piles, &prints));
    Ok(Box::new(Referee(PushYourLuck { printed, hidden, contents, piles, prints })))
}

fn one_by_one<'a>(piles: &'a [Pile], prints: &'a [Print]) -> impl Iterator<Item = Print> + 'a {
    piles.iter().zip(prints).flat_map(|(pile, print)| repeat_n(print.clone(), pile.count))
}

impl PushYourLuck {
    /// How many of each pile are among the `opened` cells.
    fn found(&self, face: &[Print], opened: &[usize]) -> Vec<usize> {
        self.prints.iter().map(|print| opened.iter().filter(|&&cell| face[cell] == *print).count()).collect()
    }

    fn everything(&self) -> Haul {
        Haul::of(&self.piles, &self.piles.iter().map(|pile| pile.count).collect::<Vec<_>>())
    }

    /// The entries of the printed list that have been found, so that the rest shows what is left.
    fn ticked(&self, found: &[usize]) -> Vec<usize> {
        let ticks = self.piles.iter().zip(found).flat_map(|(pile, &found)| (0..pile.count).map(move |n| n < found));
        self.contents.iter().zip(ticks).filter_map(|(&cell, ticked)| ticked.then_some(cell)).collect()
    }
}

impl Refereed for PushYourLuck {
    fn top_prize(&self) -> Coins {
        self.everything().pot
    }

    fn deal(&self, random: &mut Random) -> Face {
        let (mut face, mut cells) = (self.printed.clone(), self.hidden.clone());
        cells.shuffle(random);
        fill(&mut face, &cells, one_by_one(&self.piles, &self.prints));
        face
    }

    fn accepts(&self, face: &[Print]) -> bool {
        is_printed_on(face, &self.printed, &self.hidden)
            && self.found(face, &self.hidden).into_iter().eq(self.piles.iter().map(|pile| pile.count))
    }

    fn read(&self, face: &[Print], turns: &Turns) -> Reading {
        let found = self.found(face, &turns.opened);
        let (haul, all) = (Haul::of(&self.piles, &found), self.everything());
        let pot = haul.pot;
        let reading = if haul.wiped() {
            let key = if pot > 0 { "skill.wiped" } else { "skill.trapped" };
            lost(turns.opened.last().copied().into_iter().collect(), Phrase::new(key, &[pot]))
        } else if pot == all.pot || !turns.chosen.is_empty() {
            let cells = turns.opened.iter().copied().filter(|&cell| self.prints.last() != Some(&face[cell])).collect();
            let key = if pot == all.pot { "skill.luck.cleared" } else { "skill.banked" };
            paid(Win { cells, amount: pot, line: None }, Phrase::new(key, &[pot]))
        } else {
            let key = if haul.shields > haul.traps { "skill.luck.shielded" } else { "skill.luck.playing" };
            let status = Phrase::new(key, &[pot, (all.traps - haul.traps) as u64]);
            let choices = (pot > 0).then(|| bank(pot)).into_iter().collect();
            Reading { status, openable: turns.closed(&self.hidden), choices, ..Reading::default() }
        };
        Reading { marked: self.ticked(&found), ..reading }
    }

    fn best_move(&self, face: &[Print], turns: &Turns) -> Move {
        let worth_it = Solver::new(&self.piles).gain(&mut self.found(face, &turns.opened)) > 0.;
        turns.closed(&self.hidden).first().filter(|_| worth_it).map_or(choose(0), |&cell| open(cell))
    }

    fn missed(&self, face: &[Print], turns: &Turns) -> Option<(Phrase, Vec<usize>)> {
        let mut solver = Solver::new(&self.piles);
        for turn in 1..turns.opened.len() {
            let mut found = self.found(face, &turns.opened[..turn]);
            if solver.gain(&mut found) < -TIE {
                let advice = Phrase::new("skill.luck.too-late", &[Haul::of(&self.piles, &found).pot]);
                return Some((advice, vec![turns.opened[turn - 1]]));
            }
        }
        let too_soon = !turns.chosen.is_empty() && solver.gain(&mut self.found(face, &turns.opened)) > TIE;
        too_soon.then(|| (Phrase::new("skill.luck.too-soon", &[]), Vec::new()))
    }
}
