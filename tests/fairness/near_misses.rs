//! Losing faces come no nearer to winning than the losers among faces left to chance.

use crate::statistics::{excess, in_errors, CHANCE_LIMIT};
use crate::{best_of_three, seeded, subjects, subjects_of, Subject};
use silverlining::rules::face::{Face, Figure, Print};
use silverlining::rules::Random;
use std::iter::repeat_with;

const SAMPLE: usize = 1000;
/// A crooked generator is caught with fewer.
const CROOKED_SAMPLE: usize = 300;

/// Three ways in which a loser can tease, none of which knows the game.
struct Gauge {
    subject: Subject,
    donor: Face,
}

type Measure = fn(&Gauge, &Face) -> usize;

const MEASURES: [(&str, Measure); 3] =
    [("one cell short", Gauge::one_cell_short), ("off by one", Gauge::off_by_one), ("top prizes", Gauge::top_prizes)];

impl Gauge {
    fn new(subject: Subject) -> Gauge {
        Gauge { subject, donor: subject.rules.print(subject.table.top_prize(), &mut seeded(8)) }
    }

    /// How many single changes make the face win. Where a judge marks covered cells, as on a trail, only those change.
    fn winning_changes(&self, face: &Face, change: impl Fn(usize) -> Option<Print>) -> usize {
        let (covered, marked) = (self.subject.cells(true), self.subject.read(face).marked);
        let on_trail: Vec<usize> = covered.iter().copied().filter(|cell| marked.contains(cell)).collect();
        let mut changed = face.clone();
        let wins = |&cell: &usize| {
            let Some(print) = change(cell) else { return false };
            let before = std::mem::replace(&mut changed[cell], print);
            let prize = self.subject.read(&changed).prize;
            changed[cell] = before;
            prize > 0
        };
        if on_trail.is_empty() { covered } else { on_trail }.into_iter().filter(wins).count()
    }

    /// Changes that copy a cell from a winning face.
    fn one_cell_short(&self, face: &Face) -> usize {
        self.winning_changes(face, |cell| Some(self.donor[cell].clone()))
    }

    /// Changes that move a number, a card or an arrow to the next.
    fn off_by_one(&self, face: &Face) -> usize {
        let nudged = |cell: usize, by: i8| {
            let figure = match face[cell].figure {
                Figure::Number(number) => Figure::Number(number.saturating_add_signed(by.into())),
                Figure::Card { rank, suit } => Figure::Card { rank: rank.saturating_add_signed(by).clamp(2, 14), suit },
                Figure::Arrow { heading, steps } => {
                    Figure::Arrow { heading: heading.wrapping_add_signed(2 * by) % 8, steps }
                }
                _ => return None,
            };
            Some(Print { figure, prize: face[cell].prize })
        };
        [-1, 1].into_iter().map(|by| self.winning_changes(face, |cell| nudged(cell, by))).sum()
    }

    fn top_prizes(&self, face: &Face) -> usize {
        let top = self.subject.table.top_prize();
        face.iter().filter(|print| print.figure == Figure::Amount(top) || print.prize == Some(top)).count()
    }

    fn of(&self, measure: Measure, faces: &[Face]) -> Vec<usize> {
        faces.iter().map(|face| measure(self, face)).collect()
    }
}

fn losers_by_chance(subject: Subject, count: usize, random: &mut Random) -> Vec<Face> {
    repeat_with(|| subject.rules.blind(random)).filter(|face| subject.read(face).prize == 0).take(count).collect()
}

#[test]
fn losers_tease_no_more_than_chance_does() {
    for subject in subjects() {
        let (gauge, random) = (Gauge::new(subject), &mut seeded(9));
        let printed: Vec<Face> = repeat_with(|| subject.rules.print(0, random)).take(SAMPLE).collect();
        let natural = losers_by_chance(subject, SAMPLE, random);
        for (name, measure) in MEASURES {
            let excess = excess(&gauge.of(measure, &printed), &gauge.of(measure, &natural));
            assert!(excess < CHANCE_LIMIT, "{}: {name}, by {excess:.1} standard errors", subject.ticket.id);
        }
    }
}

#[test]
fn a_generator_that_picks_its_most_teasing_losers_is_caught_on_every_ticket() {
    for subject in subjects() {
        let (gauge, random) = (Gauge::new(subject), &mut seeded(10));
        let natural = losers_by_chance(subject, CROOKED_SAMPLE, random);
        let caught = MEASURES[..2].iter().any(|&(_, measure)| {
            let crooked = || best_of_three(|| subject.rules.print(0, random), |face| measure(&gauge, face));
            let printed: Vec<Face> = repeat_with(crooked).take(CROOKED_SAMPLE).collect();
            excess(&gauge.of(measure, &printed), &gauge.of(measure, &natural)) > CHANCE_LIMIT
        });
        assert!(caught, "a crooked {} passed", subject.ticket.id);
    }
}

#[test]
fn a_generator_that_dangles_the_top_prize_is_caught() {
    let subject = subjects_of("lucky-numbers")[0];
    let (gauge, random) = (Gauge::new(subject), &mut seeded(11));
    let crooked = || best_of_three(|| subject.rules.print(0, random), |face| gauge.top_prizes(face));
    let printed: Vec<Face> = repeat_with(crooked).take(CROOKED_SAMPLE).collect();
    let natural = losers_by_chance(subject, CROOKED_SAMPLE, random);
    assert!(excess(&gauge.of(Gauge::top_prizes, &printed), &gauge.of(Gauge::top_prizes, &natural)) > CHANCE_LIMIT);
}

/// The same question answered by counting, with no generator as the yardstick.
#[test]
fn match_three_losers_hold_as_many_pairs_as_counting_gives() {
    for subject in subjects_of("match-three") {
        let random = &mut seeded(12);
        let amounts = |face: Face| {
            let amount = |print: Print| if let Figure::Amount(amount) = print.figure { Some(amount) } else { None };
            face.into_iter().filter_map(amount).collect::<Vec<_>>()
        };
        let faces: Vec<_> = repeat_with(|| amounts(subject.rules.print(0, random))).take(10 * SAMPLE).collect();
        let different = |amounts: &[u64]| amounts.iter().collect::<std::collections::BTreeSet<_>>().len();
        let (cells, kinds) = (faces[0].len(), different(&faces.concat()));
        // Faces with p pairs number C(kinds, p) × C(kinds − p, cells − 2p) × cells! ÷ 2^p.
        let choose =
            |from: usize, count: usize| (0..count).map(|i| (from as f64 - i as f64) / (i + 1) as f64).product();
        let ways = |p: usize| -> f64 {
            [choose(kinds, p), choose(kinds - p, cells - 2 * p), 0.5f64.powi(p as i32)].iter().product()
        };
        for pairs in 0..=cells / 2 {
            let share = ways(pairs) / (0..=cells / 2).map(ways).sum::<f64>();
            let seen = faces.iter().filter(|face| cells - different(face) == pairs).count() as f64;
            let expected = share * faces.len() as f64;
            assert!(in_errors(seen - expected, expected * (1. - share)).abs() < CHANCE_LIMIT, "{pairs} pairs: {seen}");
        }
    }
}
