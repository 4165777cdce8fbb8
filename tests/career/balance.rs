//! The figures of docs/career.md, guarded on a few careers, and the command that measures them.

use super::*;
use silverlining::cli::simulate::{Outcome, Summary};
use std::process::{self, Output};

#[test]
fn the_bots_meet_the_targets() {
    let [casual, sharp, freeloader] = Bot::ALL.map(|bot| {
        let outcomes: Vec<Outcome> = (1..=15).map(|seed| Outcome::play(bot, &SHIPPED, seed, 1_000)).collect();
        Summary::of(bot, &SHIPPED, &outcomes)
    });
    let within = |figure: Option<u64>, least, most| figure.is_some_and(|figure| (least..=most).contains(&figure));
    assert!(within(casual.first_unlock, 4, 10) && within(casual.longest_wait, 1, 40), "{casual:?}");
    assert!(within(casual.last_stall, 400, 900) && casual.all_open.is_some(), "{casual:?}");
    assert!(within(casual.big_win_after_welcome, 1, 30) && within(casual.top_prize, 1, 300), "{casual:?}");
    assert!(casual.free_share < 0.05, "{casual:?}");
    assert!(sharp.worth.unwrap() >= 3 * casual.worth.unwrap(), "{sharp:?} {casual:?}");
    assert!(
        [&sharp.best_ticket, &sharp.best_mechanic].iter().all(|best| best.as_ref().unwrap().share <= 0.3),
        "{sharp:?}"
    );
    assert!(freeloader.free_share > 0.1 && freeloader.all_open > casual.all_open, "{freeloader:?}");
    assert!(freeloader.level < casual.level.min(sharp.level) && freeloader.worth < casual.worth, "{freeloader:?}");
    assert_eq!([casual.stuck, sharp.stuck, freeloader.stuck], [0; 3]);
}

fn simulate(arguments: &str) -> Output {
    process::Command::new(env!("CARGO_BIN_EXE_silverlining"))
        .arg("simulate")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn simulate_measures_what_the_table_promises() {
    let Rules::Chance { table, .. } = &ticket(STARTER).rules else { unreachable!() };
    let report = String::from_utf8(simulate("--ticket lucky-clover --tickets 2000").stdout).unwrap();
    assert!(report.contains(&format!(" {:.1}%\n", table.odds().payout() * 100.)), "{report}");
}

#[test]
fn simulate_repeats_itself_for_a_seed_and_names_a_bad_ticket() {
    let report = |seed: u64| simulate(&format!("--careers 3 --tickets 60 --json --seed {seed}")).stdout;
    assert!(report(1).starts_with(br#"{"careers":3,"tickets":60,"bots":[{"bot":"casual""#));
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(100));
    let failed = simulate("--ticket nonesuch");
    assert!(!failed.status.success() && String::from_utf8(failed.stderr).unwrap().contains("nonesuch"));
}
