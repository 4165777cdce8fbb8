//! What can be seen before scratching does not predict the prize.

use crate::statistics::{strongest_tell, Traits, CHANCE_LIMIT};
use crate::{best_of_three, seeded, subjects, subjects_of, Subject};
use silverlining::rules::face::{Face, Figure};
use silverlining::rules::{Coins, Random};
use std::collections::BTreeMap;

const SAMPLE: usize = 600;

/// What is in each bare cell, how often each thing is printed, and how many things are printed once.
fn in_plain_sight(subject: Subject, face: &Face) -> Traits {
    let (mut traits, mut counts) = (Traits::new(), BTreeMap::new());
    for cell in subject.cells(false) {
        let print = format!("{:?}", face[cell]);
        traits.insert(format!("cell {cell} holds {print}"));
        *counts.entry(print).or_insert(0) += 1;
    }
    let once = counts.values().filter(|&&count| count == 1).count();
    traits.extend((0..once).map(|least| format!("over {least} things are printed once")));
    traits.extend((0..counts.len()).map(|least| format!("over {least} different things are printed")));
    traits.extend(counts.iter().map(|(print, count)| format!("{print} is printed {count} times")));
    traits
}

/// A trail is walked before its end is seen, so its course counts as in sight.
fn course(subject: Subject, face: &Face) -> Traits {
    let walked = subject.read(face).marked;
    let lengths = (0..walked.len()).map(|least| format!("the trail is over {least} long"));
    lengths.chain(walked.iter().map(|cell| format!("the trail visits {cell}"))).collect()
}

/// The best way to tell losers from the lowest prize, or from the highest.
fn tell(
    subject: Subject,
    notice: fn(Subject, &Face) -> Traits,
    print: impl Fn(Coins, &mut Random) -> Face,
) -> (f64, String) {
    let random = &mut seeded(7);
    let mut sample = |prize| (0..SAMPLE).map(|_| notice(subject, &print(prize, random))).collect::<Vec<_>>();
    let losers = sample(0);
    let prizes = [subject.table.top_prize(), subject.table.prizes.last().unwrap().prize];
    let [top, lowest] = prizes.map(|prize| strongest_tell(&losers, &sample(prize)));
    std::cmp::max_by(top, lowest, |one, other| one.0.total_cmp(&other.0))
}

fn assert_honest(subject: Subject, notice: fn(Subject, &Face) -> Traits) {
    let (size, name) = tell(subject, notice, |prize, random| subject.rules.print(prize, random));
    assert!(size < CHANCE_LIMIT, "{}: winners show, by {size:.1} standard errors, in: {name}", subject.ticket.id);
}

/// The crooked generator gives its winners the faces that `score` highest.
fn assert_caught(mechanic: &str, notice: fn(Subject, &Face) -> Traits, score: impl Fn(Subject, &Face) -> usize) {
    let subject = subjects_of(mechanic)[0];
    let crooked = |prize, random: &mut Random| match prize {
        0 => subject.rules.print(0, random),
        _ => best_of_three(|| subject.rules.print(prize, random), |face| score(subject, face)),
    };
    assert!(tell(subject, notice, crooked).0 > CHANCE_LIMIT, "a crooked {mechanic} passed");
}

#[test]
fn bare_cells_do_not_predict_the_prize() {
    subjects().for_each(|subject| assert_honest(subject, in_plain_sight));
}

#[test]
fn the_course_of_a_trail_does_not_predict_the_prize() {
    subjects_of("treasure-trail").into_iter().for_each(|subject| assert_honest(subject, course));
}

/// Stronger than any sample: from one seed, every prize gets the very same bare cells.
#[test]
fn bare_cells_are_drawn_before_the_prize_is_looked_at() {
    for subject @ Subject { ticket, rules, table } in subjects() {
        for seed in 0..20 {
            let sight = |prize| in_plain_sight(subject, &rules.print(prize, &mut seeded(seed)));
            let loser = sight(0);
            assert!(table.prizes.iter().all(|row| sight(row.prize) == loser), "{}", ticket.id);
        }
    }
}

#[test]
fn a_crossword_whose_winners_need_fewer_letters_is_caught() {
    assert_caught("crossword", in_plain_sight, |subject, face| {
        let grid: Vec<_> = subject.cells(false).into_iter().map(|cell| &face[cell].figure).collect();
        (b'A'..=b'Z').filter(|&letter| !grid.contains(&&Figure::Letter(letter))).count()
    });
}

#[test]
fn a_trail_whose_winners_are_longer_is_caught() {
    assert_caught("treasure-trail", course, |subject, face| subject.read(face).marked.len());
}

/// The flaw of a real ticket of 2003: winners could be told by how many numbers were printed only once.
#[test]
fn a_bingo_whose_losers_repeat_a_number_now_and_then_is_caught() {
    let subject = subjects_of("bingo")[0];
    let crooked = |prize, random: &mut Random| {
        let mut face = subject.rules.print(prize, random);
        let marked = subject.read(&face).marked;
        let idle = |cell: &usize| matches!(face[*cell].figure, Figure::Number(_)) && !marked.contains(cell);
        let idle: Vec<usize> = subject.cells(false).into_iter().filter(idle).collect();
        if prize == 0 && rand::RngExt::random_ratio(random, 1, 10) {
            face[idle[0]] = face[idle[idle.len() - 1]].clone();
        }
        face
    };
    assert!(tell(subject, in_plain_sight, crooked).0 > CHANCE_LIMIT);
}
