//! The generators, the judges and the tables agree.

use crate::{seeded, subjects, Subject};
use rand::seq::SliceRandom;
use silverlining::language::Language;
use silverlining::rules::face::{Face, Figure};
use silverlining::rules::mechanics::Reading;
use silverlining::rules::run::PrintRun;
use silverlining::ui::strings::Strings;
use std::collections::{BTreeMap, HashMap};

#[test]
fn over_whole_runs_the_judge_pays_what_was_dealt_and_the_totals_are_the_tables() {
    for subject @ Subject { ticket, rules, table } in subjects() {
        for number in 1..=3 {
            let (mut run, random) = (PrintRun::new(table, number), &mut seeded(number.into()));
            let mut paid = BTreeMap::new();
            while let Some(sale) = run.deal(random) {
                let face = rules.print(sale.prize, random);
                let reading = subject.read(&face);
                assert_eq!(reading.prize, sale.prize, "{} {}: {face:?}", ticket.id, sale.serial);
                assert_eq!(reading.wins.iter().map(|win| win.amount).sum::<u64>(), sale.prize, "{}", ticket.id);
                assert!(reading.finished, "{}", ticket.id);
                assert_eq!(face.len(), ticket.cells.len(), "{}", ticket.id);
                assert!(subject.cells(true).iter().all(|&cell| face[cell].figure != Figure::Blank), "{}", ticket.id);
                *paid.entry(reading.prize).or_insert(0) += 1;
            }
            assert_eq!(paid.values().sum::<u64>(), table.tickets, "{}", ticket.id);
            paid.remove(&0);
            assert_eq!(paid, table.prizes.iter().map(|row| (row.prize, row.count)).collect(), "{}", ticket.id);
        }
    }
}

/// A run holds its top prize once or twice, which would leave the rare ways to print it untried.
#[test]
fn every_prize_is_printed_right_many_times_over() {
    for subject @ Subject { ticket, rules, table } in subjects() {
        let random = &mut seeded(4);
        for prize in table.prizes.iter().flat_map(|row| [row.prize; 60]) {
            assert_eq!(subject.read(&rules.print(prize, random)).prize, prize, "{}", ticket.id);
        }
    }
}

/// Scratches faces of every prize a cell at a time, in any order, and hands over each step.
fn scratch_through(mut check: impl FnMut(Subject, &Face, &[bool], Reading)) {
    for subject @ Subject { ticket, rules, table } in subjects() {
        let random = &mut seeded(5);
        for prize in table.prizes.iter().map(|row| row.prize).chain([0]).flat_map(|prize| [prize; 8]) {
            let face = rules.print(prize, random);
            let mut showing: Vec<bool> = ticket.cells.iter().map(|cell| !cell.covered).collect();
            let mut order = subject.cells(true);
            order.shuffle(random);
            check(subject, &face, &showing, rules.judge(&face, &showing));
            for cell in order {
                showing[cell] = true;
                check(subject, &face, &showing, rules.judge(&face, &showing));
            }
        }
    }
}

#[test]
fn the_judge_reads_nothing_through_the_foil() {
    let mut others = HashMap::new();
    scratch_through(|Subject { ticket, rules, table }, face, showing, reading| {
        let other = others.entry(&ticket.id).or_insert_with(|| rules.print(table.top_prize(), &mut seeded(6)));
        let swapped: Face =
            (0..face.len()).map(|at| if showing[at] { &face[at] } else { &other[at] }.clone()).collect();
        assert_eq!(rules.judge(&swapped, showing), reading, "{}", ticket.id);
        let lit = reading.wins.iter().flat_map(|win| &win.cells).chain(&reading.marked);
        assert!(lit.into_iter().all(|&cell| showing[cell]), "{} marks a covered cell", ticket.id);
    });
}

#[test]
fn a_win_is_never_taken_back_and_a_finished_ticket_is_final() {
    scratch_through(|subject, face, _, reading| {
        let last = subject.read(face).prize;
        assert!(reading.prize <= last && (reading.prize == last || !reading.finished), "{}", subject.ticket.id);
    });
}

#[test]
fn every_status_is_short_and_in_both_languages() {
    scratch_through(|_, _, _, Reading { status, .. }| {
        for strings in Language::ALL.map(Strings::of) {
            let mut indices =
                strings.get(&status.key).split('{').skip(1).map(|rest| rest[..1].parse::<usize>().unwrap());
            assert!(indices.all(|index| index < status.numbers.len()), "{status:?} lacks a number");
            let text = strings.phrase(&status);
            assert!(text.chars().count() < 40, "{text}");
        }
    });
}
