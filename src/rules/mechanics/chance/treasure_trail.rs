//! Treasure trail: arrows lead from the start to a prize or to a dead end.

use super::amounts::Amounts;
use super::draw::{any, some};
use super::form::{holds, Kind, MOST_STEPS};
use super::promise::Promise;
use super::view::View;
use crate::rules::face::{Face, Figure, Print};
use crate::rules::file::{Cover, Grid, Node, Setup};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic, Reading};
use crate::rules::{Coins, Random};
use rand::seq::IndexedRandom;
use rand::RngExt;
use std::f32::consts::FRAC_PI_4;

pub const MECHANIC: Mechanic = Mechanic {
    name: "treasure-trail",
    rules: &["length", "steps", "diagonals", "pickups", "treasure", "dead_ends"],
    groups: &["start", "map"],
    build: Build::Chance(build),
};

/// Left to chance, one cell off the trail in this many is an end,
const END_ODDS: u32 = 8;
/// one end in this many is treasure,
const TREASURE_ODDS: u32 = 3;
/// and one arrow in this many has an amount to pick up, on a ticket with those.
const PICKUP_ODDS: u32 = 24;

struct TreasureTrail {
    /// With the start's arrow on it.
    blank: Face,
    start: usize,
    map: Grid,
    /// The cell of the map that is nearest the start.
    entry: usize,
    /// The fewest and the most arrows on a trail.
    length: (usize, usize),
    /// Headings and steps.
    arrows: Vec<(u8, u8)>,
    pickups: bool,
    treasure: String,
    dead_ends: Vec<String>,
    amounts: Amounts,
}

fn build(setup: &Setup) -> Built<dyn Chance> {
    let rules = setup.rules;
    let map = setup.grid("map", Cover::Covered, 5..=19)?;
    let start = setup.cells("start", Cover::Bare, 1..=1)?[0];
    let way_to = |cell: usize| setup.all_cells()[cell].rect.centre() - setup.all_cells()[start].rect.centre();
    let entry = map.cells().min_by_key(|&cell| way_to(cell).length() as u32).unwrap_or(map.first);
    let heading = ((way_to(entry).x.atan2(-way_to(entry).y) / FRAC_PI_4).round() + 8.) as u8 % 8;
    let mut blank = setup.blank_face();
    blank[start] = Figure::Arrow { heading, steps: 1 }.into();
    // A longer trail would mostly wall itself in.
    let length = rules.get("length")?.list(2..=2, |node| node.whole(4..=map.cells().len().min(120) / 3))?;
    let most_steps = rules.or("steps", 1, |node| node.whole(1..=MOST_STEPS))?;
    let headings = (0..8).step_by(if rules.or("diagonals", false, Node::flag)? { 1 } else { 2 });
    let treasure = setup.symbol(rules.get("treasure")?)?;
    let dead_ends = setup.symbols(rules.get("dead_ends")?, 1..=8)?;
    if dead_ends.contains(&treasure) {
        return Err(rules.get("dead_ends")?.fault("the treasure cannot also be a dead end"));
    }
    Ok(Box::new(TreasureTrail {
        blank,
        start,
        map,
        entry,
        length: (length[0].min(length[1]), length[0].max(length[1])),
        arrows: headings.flat_map(|heading| (1..=most_steps).map(move |steps| (heading, steps))).collect(),
        pickups: rules.or("pickups", false, Node::flag)?,
        treasure,
        dead_ends,
        amounts: Amounts::new(setup, 1),
    }))
}

impl TreasureTrail {
    /// Any arrow from a cell that lands on the map but not on `trail`, and where it lands. It turns no more than a
    /// right angle from the trail's last arrow, so that a trail travels.
    fn arrow(&self, face: &[Print], cell: usize, trail: &[usize], random: &mut Random) -> Option<(Figure, usize)> {
        let onward = |&&(heading, _): &&(u8, u8)| match trail.last().map(|&last| &face[last].figure) {
            Some(Figure::Arrow { heading: last, .. }) => !(3..=5).contains(&heading.abs_diff(*last)),
            _ => true,
        };
        let land = |&(heading, steps): &(u8, u8)| Some((heading, steps, self.map.step(cell, heading, steps.into())?));
        let free: Vec<_> =
            self.arrows.iter().filter(onward).filter_map(land).filter(|to| !trail.contains(&to.2)).collect();
        free.choose(random).map(|&(heading, steps, to)| (Figure::Arrow { heading, steps }, to))
    }

    fn dead_end(&self, random: &mut Random) -> Print {
        Figure::Symbol(any(&self.dead_ends, random)).into()
    }

    fn any_end(&self, random: &mut Random) -> Print {
        match random.random_ratio(1, TREASURE_ODDS) {
            true => Figure::Symbol(self.treasure.clone()).over(self.amounts.any(random)),
            false => self.dead_end(random),
        }
    }

    fn any_pickup(&self, random: &mut Random) -> Option<Coins> {
        (self.pickups && random.random_ratio(1, PICKUP_ODDS)).then(|| self.amounts.any(random))
    }

    /// A map, the cells of its trail's arrows, and its end. The trail has no amounts yet, and ignores the prize.
    fn draw_map(&self, random: &mut Random) -> (Face, Vec<usize>, usize) {
        let length = random.random_range(self.length.0..=self.length.1);
        let mut face = self.blank.clone();
        let (mut trail, mut here) = (Vec::new(), self.entry);
        while trail.len() < length {
            match self.arrow(&face, here, &trail, random) {
                Some((arrow, to)) => {
                    face[here] = arrow.into();
                    trail.push(std::mem::replace(&mut here, to));
                }
                None => (trail, here) = (Vec::new(), self.entry),
            }
        }
        for cell in self.map.cells().filter(|cell| !trail.contains(cell)) {
            face[cell] = match self.arrow(&face, cell, &[], random).filter(|_| !random.random_ratio(1, END_ODDS)) {
                Some((figure, _)) => Print { figure, prize: self.any_pickup(random) },
                None => self.any_end(random),
            };
        }
        (face, trail, here)
    }
}

impl Chance for TreasureTrail {
    fn promises(&self) -> Vec<Promise> {
        let map: Vec<usize> = self.map.cells().collect();
        let paying = |on_arrow: bool| {
            move |print: &Print| print.prize.is_some() && matches!(print.figure, Figure::Arrow { .. }) == on_arrow
        };
        let pickup = self.pickups.then(|| Promise::new("pickups", "a pickup", &map, paying(true)));
        [Promise::new("treasure", "the treasure", &map, paying(false))].into_iter().chain(pickup).collect()
    }

    fn blind(&self, random: &mut Random) -> Face {
        let (mut face, trail, end) = self.draw_map(random);
        trail.into_iter().for_each(|cell| face[cell].prize = self.any_pickup(random));
        face[end] = self.any_end(random);
        face
    }

    fn print(&self, prize: Coins, random: &mut Random) -> Face {
        let (mut face, trail, end) = self.draw_map(random);
        let mut parts = self.amounts.split(prize, if self.pickups { trail.len() } else { 1 }, random);
        face[end] = match parts.pop_if(|_| !self.pickups || random.random_ratio(3, 4)) {
            Some(part) => Figure::Symbol(self.treasure.clone()).over(part),
            None => self.dead_end(random),
        };
        some(trail, parts.len(), random).into_iter().zip(parts).for_each(|(cell, part)| face[cell].prize = Some(part));
        face
    }

    fn accepts(&self, face: &[Print]) -> bool {
        let kinds = [Kind::Arrow, Kind::Symbol];
        face.len() == self.blank.len()
            && face[self.start] == self.blank[self.start]
            && holds(face, self.map.cells(), &kinds, &kinds)
    }

    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading {
        let view = View { face, showing };
        let (mut walked, mut next) = (vec![self.start], Some(self.entry));
        while let Some((cell, figure)) = next.and_then(|cell| Some((cell, view.figure(cell)?))) {
            walked.push(cell);
            next = match *figure {
                Figure::Arrow { heading, steps } => self.map.step(cell, heading, steps.into()),
                _ => None,
            };
            next = next.filter(|next| !walked.contains(next));
        }
        let wins = walked.iter().filter_map(|&cell| view.win(&[], cell, None)).collect();
        let dead_end = walked.last().copied().filter(|&end| next.is_none() && view.amount(end).is_none());
        let mut reading = Reading {
            next,
            blocked: dead_end.into_iter().collect(),
            path: walked.clone(),
            finished: next.is_none(),
            ..view.reading("trail", walked, wins, &[])
        };
        match (reading.finished, reading.prize) {
            (true, 0) => reading.status.key = "chance.trail.lost".into(),
            (false, 1..) => reading.status.key = "chance.trail.carrying".into(),
            _ => {}
        }
        reading
    }
}
