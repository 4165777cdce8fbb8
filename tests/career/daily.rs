//! The daily ticket, under clocks that cannot be trusted.

use super::*;
use rand::RngExt;
use std::collections::BTreeSet;

fn claim(career: &mut Career, day: i32) -> bool {
    let taken = career.apply(&SHIPPED, Command::TakeDaily, Day(day)).is_ok();
    if taken {
        finish(career, &SHIPPED);
    }
    taken
}

#[test]
fn everyone_gets_the_same_skill_ticket_for_nothing() {
    let mut kinds = BTreeSet::new();
    for day in TODAY.0..TODAY.0 + 8 {
        let [novice, veteran] = [played(1, 3), wealthy(2)].map(|mut career| {
            let coins = career.coins;
            career.apply(&SHIPPED, Command::TakeDaily, Day(day)).unwrap();
            assert_eq!(career.coins, coins);
            career.table.unwrap()
        });
        assert_eq!(novice, veteran);
        assert!(is_skill(ticket(&novice.deal.ticket)) && kinds.insert(novice.deal.ticket));
    }
}

#[test]
fn each_date_pays_once_however_the_clock_jumps() {
    let (mut career, mut random, mut claimed) = (played(1, 3), Random::seed_from_u64(1), BTreeSet::new());
    for _ in 0..400 {
        let day = [0, TODAY.0, TODAY.0 + 3_650][random.random_range(0..3)] + random.random_range(0..70);
        assert_eq!(claim(&mut career, day), claimed.insert(day), "day {day}");
    }
    assert_eq!(career.dailies.count(), claimed.len() as u64);
}

#[test]
fn a_corrected_clock_locks_nothing() {
    let mut career = played(1, 3);
    let wrong = [TODAY.0 + 2, 65_535, 65_536, i32::MAX, -1, i32::MIN].map(|day| claim(&mut career, day));
    assert_eq!(wrong, [true, true, false, false, false, false]);
    assert_eq!([0, 1, 2, 3].map(|later| claim(&mut career, TODAY.0 + later)), [true, true, false, true]);
}
