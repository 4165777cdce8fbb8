//! Pick a line: scratch a few of the hidden digits, then choose the line whose sum is to pay.

use super::line_solver::{Known, Line, Solver, LOWEST_SUM, MOST_CELLS, MOST_LINES};
use super::referee::{choose, open, paid, Referee, Refereed, Turns, TIE};
use super::{coins, is_printed_on, number};
use crate::geometry::{Rect, Vec2};
use crate::language::Phrase;
use crate::rules::face::{fill, Face, Figure, Print};
use crate::rules::file::{Cover, Fault, Node, Setup};
use crate::rules::mechanics::{Build, Built, Choice, Mechanic, Move, Reading, Skill, Win};
use crate::rules::{Coins, Random};
use rand::seq::SliceRandom;
use std::f32::consts::FRAC_PI_4;

pub const MECHANIC: Mechanic = Mechanic {
    name: "pick-a-line",
    rules: &["picks", "arrows", "pays"],
    groups: &["digits", "arrows", "pays"],
    build: Build::Skill(build),
};

const HEADINGS: [(&str, u8); 8] = [
    ("up", 0),
    ("up-right", 1),
    ("right", 2),
    ("down-right", 3),
    ("down", 4),
    ("down-left", 5),
    ("left", 6),
    ("up-left", 7),
];

struct PickALine {
    /// The arrows and the pay table.
    printed: Face,
    /// The cell of each spot, which is the solver's index for a place in the grid.
    digits: Vec<usize>,
    covered: Vec<usize>,
    picks: usize,
    lines: Vec<Line>,
    arrow_cells: Vec<usize>,
    choices: Vec<Choice>,
    pays: Vec<Coins>,
    pay_cells: Vec<usize>,
}

fn build(setup: &Setup) -> Built<dyn Skill> {
    let cells = setup.all_cells();
    let digits = setup.cells("digits", Cover::Either, 5..=MOST_CELLS)?;
    let covered: Vec<usize> = digits.iter().copied().filter(|&cell| cells[cell].covered).collect();
    if covered.is_empty() {
        return Err(setup.fault("digits", "needs a covered cell"));
    }
    // A fourth pick would be too much for the solver to finish within a frame.
    let picks = setup.rules.get("picks")?.whole(1..=covered.len().min(3))?;

    let sums = 3 * digits.len() - 2 - LOWEST_SUM;
    let pays = setup.rules.get("pays")?.list(sums..=sums, |node| coins(setup, node))?;
    let pay_cells = setup.cells("pays", Cover::Bare, sums..=sums)?;
    let mut printed = setup.blank_face();
    let rows =
        (LOWEST_SUM as u32..).zip(&pays).map(|(sum, &pay)| Print { figure: Figure::Number(sum), prize: Some(pay) });
    fill(&mut printed, &pay_cells, rows);

    let arrow_cells = setup.cells("arrows", Cover::Bare, 2..=MOST_LINES)?;
    let spots: Vec<Rect> = digits.iter().map(|&cell| cells[cell].rect).collect();
    let mut choices = Vec::new();
    let lines = setup.rules.get("arrows")?.list(arrow_cells.len()..=arrow_cells.len(), |node| {
        let (id, cell) = (choices.len() as u8, arrow_cells[choices.len()]);
        let (heading, line) = read_arrow(node, cells[cell].rect, &spots)?;
        printed[cell] = Figure::Arrow { heading, steps: 0 }.into();
        let label = Phrase::new("skill.line.choice", &[u64::from(id) + 1]);
        choices.push(Choice { id, label, place: Some(cells[cell].rect), arrow: Some(heading) });
        Ok(line)
    })?;
    Ok(Box::new(Referee(PickALine { printed, digits, covered, picks, lines, arrow_cells, choices, pays, pay_cells })))
}

/// An arrow's line is whatever it points at, so the card cannot show one line and pay another.
fn read_arrow(node: &Node, arrow: Rect, spots: &[Rect]) -> Result<(u8, Line), Fault> {
    let entry = node.object(&["points", "times"])?;
    let heading = entry.get("points")?.one_of(&HEADINGS)?;
    let direction = Vec2::from_angle(f32::from(heading) * FRAC_PI_4).rotate(Vec2::NEG_Y);
    let offset = |spot: usize| spots[spot].centre() - arrow.centre();
    let ahead = |spot: usize| direction.dot(offset(spot));
    let aside = |spot: usize| direction.perp_dot(offset(spot)).abs();
    let mut line: Vec<usize> =
        (0..spots.len()).filter(|&spot| ahead(spot) > 0. && aside(spot) < spots[spot].w / 4.).collect();
    line.sort_by(|&one, &other| ahead(one).total_cmp(&ahead(other)));
    let wrong = |line: Vec<usize>| node.fault(format!("this arrow points at {} digits, and needs 3", line.len()));
    Ok((heading, Line { spots: line.try_into().map_err(wrong)?, times: entry.or("times", 1, |n| n.whole(1..=10))? }))
}

impl PickALine {
    fn cells_of(&self, line: usize) -> [usize; 3] {
        self.lines[line].spots.map(|spot| self.digits[spot])
    }

    /// Each legal move of a player who has scratched `opened`, with its average prize under best play.
    fn options(&self, solver: &mut Solver, face: &[Print], opened: &[usize]) -> Vec<(Move, f64)> {
        let hidden = |cell: &usize| self.covered.contains(cell) && !opened.contains(cell);
        let shown = self.digits.iter().enumerate().filter(|(_, cell)| !hidden(cell));
        let known = shown
            .fold(Known::default(), |known, (spot, &cell)| solver.learn(known, spot, number(&face[cell]) as usize));
        match self.picks - opened.len() {
            0 => self.choices.iter().map(|choice| choose(choice.id)).zip(solver.line_values(known)).collect(),
            picks => {
                let values = self.digits.iter().zip(solver.pick_values(known, picks));
                values.filter(|(cell, _)| hidden(cell)).map(|(&cell, value)| (open(cell), value)).collect()
            }
        }
    }

    fn solver(&self) -> Solver {
        Solver::new(self.digits.len(), &self.lines, &self.pays)
    }
}

/// The first of the options that are worth most.
fn best(options: &[(Move, f64)]) -> (Move, f64) {
    options.iter().fold(options[0], |best, &option| if option.1 > best.1 + TIE { option } else { best })
}

impl Refereed for PickALine {
    fn top_prize(&self) -> Coins {
        let times = self.lines.iter().map(|line| Coins::from(line.times)).fold(1, Coins::max);
        self.pays.iter().copied().fold(0, Coins::max) * times
    }

    fn deal(&self, random: &mut Random) -> Face {
        let (mut face, mut cells) = (self.printed.clone(), self.digits.clone());
        cells.shuffle(random);
        fill(&mut face, &cells, (1..).map(Figure::Number));
        face
    }

    fn accepts(&self, face: &[Print]) -> bool {
        let is_there = |digit: u32| self.digits.iter().any(|&cell| face[cell] == Figure::Number(digit).into());
        is_printed_on(face, &self.printed, &self.digits) && (1..=self.digits.len() as u32).all(is_there)
    }

    fn read(&self, face: &[Print], turns: &Turns) -> Reading {
        let Some(line) = turns.chosen.first().map(|&line| usize::from(line)) else {
            let (status, openable, choices) = match (self.picks - turns.opened.len()) as u64 {
                0 => (Phrase::new("skill.line.choose", &[]), Vec::new(), self.choices.clone()),
                picks => (Phrase::new("skill.line.picks", &[picks]), turns.closed(&self.covered), Vec::new()),
            };
            return Reading { status, openable, choices, ..Reading::default() };
        };
        let cells = self.cells_of(line);
        let sum: u32 = cells.iter().map(|&cell| number(&face[cell])).sum();
        let (row, times) = (sum as usize - LOWEST_SUM, Coins::from(self.lines[line].times));
        let amount = self.pays[row] * times;
        let key = if times > 1 { "skill.line.paid-times" } else { "skill.line.paid" };
        let win = Win { cells: cells.to_vec(), amount, line: Some((cells[0], cells[2])) };
        let marked = [&cells[..], &[self.arrow_cells[line], self.pay_cells[row]]].concat();
        let corrections =
            (times > 1).then(|| (self.pay_cells[row], Figure::Number(sum).over(amount))).into_iter().collect();
        Reading { marked, corrections, ..paid(win, Phrase::new(key, &[amount, sum.into(), self.pays[row], times])) }
    }

    fn best_move(&self, face: &[Print], turns: &Turns) -> Move {
        best(&self.options(&mut self.solver(), face, &turns.opened)).0
    }

    /// The costliest of the player's moves, judged by what was showing at the time.
    fn missed(&self, face: &[Print], turns: &Turns) -> Option<(Phrase, Vec<usize>)> {
        let mut solver = self.solver();
        let made = turns.opened.iter().map(|&cell| open(cell)).chain(turns.chosen.iter().map(|&line| choose(line)));
        let losses = made.enumerate().filter_map(|(turn, made)| {
            let options = self.options(&mut solver, face, &turns.opened[..turn]);
            let (better, value) = best(&options);
            let loss = value - options.iter().find(|option| option.0 == made)?.1;
            (loss > TIE).then_some((loss, turn, better))
        });
        let (_, turn, better) = losses.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(match better {
            Move::Open { cell } => (Phrase::new("skill.line.better-pick", &[turn as u64 + 1]), vec![cell.into()]),
            Move::Choose { choice, .. } => {
                (Phrase::new("skill.line.better-line", &[]), self.cells_of(choice.into()).to_vec())
            }
        })
    }
}
