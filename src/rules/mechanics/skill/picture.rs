//! What's under there? Name a turned and cropped picture; the less foil removed, the more it pays.

use super::referee::{lost, open, paid, Referee, Refereed, Turns};
use super::{coins, is_printed_on};
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print, PICTURE_ZOOM};
use crate::rules::file::{Cover, Fault, Setup};
use crate::rules::mechanics::{Build, Built, Choice, Mechanic, Move, Reading, Skill, Win, ALL_CLEARED};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use rand::RngExt;
use std::ops::RangeInclusive;

pub const MECHANIC: Mechanic = Mechanic {
    name: "whats-under-there",
    rules: &["pictures", "zoom", "ladder", "expert", "second-guess"],
    groups: &["window", "names", "ladder"],
    build: Build::Skill(build),
};

const NAMES: usize = 4;

struct WhatsUnderThere {
    /// The prizes of the ladder.
    printed: Face,
    window: usize,
    /// Each holds one of the candidates, which its button hides until the round is over.
    names: Vec<(usize, Rect)>,
    /// The candidates all come from one set.
    sets: Vec<Vec<String>>,
    zoom: RangeInclusive<u16>,
    ladder: Vec<Rung>,
    /// The thousandths of the foil that a player who knows every picture has to remove.
    expert: u16,
    /// A wrong name may be followed by another, for half the prize.
    second_guess: bool,
}

struct Rung {
    /// In thousandths of the foil.
    up_to: u16,
    prize: Coins,
    cell: usize,
}

fn build(setup: &Setup) -> Built<dyn Skill> {
    let rules = &setup.rules;
    let ladder = read_ladder(setup)?;
    let mut printed = setup.blank_face();
    ladder.iter().for_each(|rung| printed[rung.cell] = Figure::Amount(rung.prize).into());
    let names = setup.cells("names", Cover::Bare, NAMES..=NAMES)?;
    let zoom = rules.get("zoom")?.list(2..=2, |node| node.whole(PICTURE_ZOOM))?;
    Ok(Box::new(Referee(WhatsUnderThere {
        printed,
        window: setup.cells("window", Cover::Covered, 1..=1)?[0],
        names: names.into_iter().map(|cell| (cell, setup.all_cells()[cell].rect)).collect(),
        sets: rules.get("pictures")?.list(1..=50, |set| setup.symbols(set, NAMES..=200))?,
        zoom: zoom[0].min(zoom[1])..=zoom[0].max(zoom[1]),
        ladder,
        expert: rules.get("expert")?.whole(1..=100u16)? * 10,
        second_guess: rules.or("second-guess", false, |node| node.flag())?,
    })))
}

fn read_ladder(setup: &Setup) -> Result<Vec<Rung>, Fault> {
    let cells = setup.cells("ladder", Cover::Bare, 2..=8)?;
    let node = setup.rules.get("ladder")?;
    let rungs = node.list(cells.len()..=cells.len(), |node| {
        let entry = node.object(&["up-to", "percent"])?;
        Ok((entry.get("up-to")?.whole(1..=100u16)? * 10, coins(setup, entry.get("percent")?)?))
    })?;
    if rungs.windows(2).any(|pair| pair[0].0 >= pair[1].0 || pair[0].1 < pair[1].1)
        || rungs[rungs.len() - 1].0 < ALL_CLEARED
    {
        return Err(node.fault("\"up-to\" must rise to 100, and \"percent\" must not rise"));
    }
    Ok(rungs.into_iter().zip(cells).map(|((up_to, prize), cell)| Rung { up_to, prize, cell }).collect())
}

/// How far a picture may be moved: by half of what overhangs each side. Any further, and the window could show
/// mostly bare card.
fn shifts(zoom: u16) -> RangeInclusive<i16> {
    let reach = (zoom as i16 - 100) / 4;
    -reach..=reach
}

fn symbol(print: &Print) -> &str {
    match &print.figure {
        Figure::Symbol(symbol) | Figure::Picture { symbol, .. } => symbol,
        _ => "",
    }
}

impl WhatsUnderThere {
    fn rung(&self, cleared: u16) -> &Rung {
        self.ladder.iter().find(|rung| cleared <= rung.up_to).unwrap_or(&self.ladder[self.ladder.len() - 1])
    }

    fn name_cell(&self, choice: u8) -> usize {
        self.names[usize::from(choice)].0
    }

    fn answer(&self, face: &[Print]) -> u8 {
        let right = |&choice: &u8| symbol(&face[self.name_cell(choice)]) == symbol(&face[self.window]);
        (0..NAMES as u8).find(right).unwrap_or(0)
    }

    /// Any set, weighted by its size, so that every picture comes up as often as any other.
    fn any_set(&self, random: &mut Random) -> &[String] {
        let owners: Vec<&Vec<String>> = self.sets.iter().flat_map(|set| set.iter().map(move |_| set)).collect();
        owners[random.random_range(0..owners.len())]
    }
}

impl Refereed for WhatsUnderThere {
    fn top_prize(&self) -> Coins {
        self.ladder[0].prize
    }

    fn prize_rung(&self, cleared: u16) -> Option<usize> {
        Some(self.rung(cleared).cell)
    }

    /// The answer is drawn after the candidates, so they say nothing about it.
    fn deal(&self, random: &mut Random) -> Face {
        let mut candidates: Vec<&String> = self.any_set(random).iter().collect();
        candidates.shuffle(random);
        let mut face = self.printed.clone();
        let cells: Vec<usize> = self.names.iter().map(|name| name.0).collect();
        fill(&mut face, &cells, candidates.iter().map(|&name| Figure::Symbol(name.clone())));
        let symbol = candidates[random.random_range(0..NAMES)].clone();
        let (degrees, zoom) = (random.random_range(0..360), random.random_range(self.zoom.clone()));
        let (right, down) = (random.random_range(shifts(zoom)), random.random_range(shifts(zoom)));
        face[self.window] = Figure::Picture { symbol, degrees, zoom, right, down }.into();
        face
    }

    fn accepts(&self, face: &[Print]) -> bool {
        let cells: Vec<usize> = self.names.iter().map(|name| name.0).collect();
        if !is_printed_on(face, &self.printed, &[&cells[..], &[self.window]].concat()) {
            return false;
        }
        let Print { figure: Figure::Picture { symbol, degrees, zoom, right, down }, prize: None } = &face[self.window]
        else {
            return false;
        };
        let is_named = |name: &String| cells.iter().any(|&cell| face[cell] == Figure::Symbol(name.clone()).into());
        self.sets.iter().any(|set| set.iter().filter(|name| is_named(name)).count() == NAMES)
            && is_named(symbol)
            && *degrees < 360
            && self.zoom.contains(zoom)
            && [right, down].iter().all(|shift| shifts(*zoom).contains(shift))
    }

    fn read(&self, face: &[Print], turns: &Turns) -> Reading {
        let answer = self.answer(face);
        let wrong: Vec<usize> = turns.chosen.iter().filter(|&&id| id != answer).map(|&id| self.name_cell(id)).collect();
        if wrong.len() > usize::from(self.second_guess) {
            return lost(wrong, Phrase::new("skill.picture.wrong", &[]));
        }
        let is_halved = !wrong.is_empty();
        let pay = |rung: &Rung| if is_halved { rung.prize.div_ceil(2) } else { rung.prize };
        let reading = if turns.chosen.contains(&answer) {
            let rung = self.rung(turns.cleared);
            let key = if is_halved { "skill.picture.right-second" } else { "skill.picture.right" };
            let status = Phrase::new(key, &[pay(rung), turns.cleared.div_ceil(10).into()]);
            let cells = vec![self.name_cell(answer), rung.cell];
            Reading { marked: cells.clone(), ..paid(Win { cells, amount: pay(rung), line: None }, status) }
        } else {
            let untried = (0..).zip(&self.names).filter(|(id, _)| !turns.chosen.contains(id));
            let choices = untried.map(|(id, &(cell, place))| {
                let label = Phrase::new(format!("symbol.{}", symbol(&face[cell])), &[]);
                Choice { id, label, place: Some(place), arrow: None }
            });
            let status = Phrase::new(if is_halved { "skill.picture.again" } else { "skill.picture.playing" }, &[]);
            Reading { status, openable: turns.closed(&[self.window]), choices: choices.collect(), ..Reading::default() }
        };
        let halves = self.ladder.iter().filter(|_| is_halved).map(|rung| (rung.cell, Figure::Amount(pay(rung)).into()));
        Reading { traps: wrong, corrections: halves.collect(), ..reading }
    }

    fn best_move(&self, face: &[Print], turns: &Turns) -> Move {
        if turns.opened.is_empty() {
            return open(self.window);
        }
        Move::Choose { choice: self.answer(face), cleared: self.expert }
    }

    fn missed(&self, face: &[Print], turns: &Turns) -> Option<(Phrase, Vec<usize>)> {
        let (answer, enough) = (self.answer(face), self.rung(self.expert));
        if turns.chosen.first() != Some(&answer) {
            return Some((Phrase::new("skill.picture.missed", &[]), vec![self.name_cell(answer)]));
        }
        let advice = Phrase::new("skill.picture.too-much", &[u64::from(enough.up_to / 10), enough.prize]);
        (self.rung(turns.cleared).prize < enough.prize).then(|| (advice, vec![enough.cell]))
    }
}
