//! Random commands, sensible or not, never break a tour.

use crate::scene::held;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silverlining::fair::{Collection, Command, Content, Phase, Start, Step, Tour};
use silverlining::rules::Random;

fn any_command(tour: &Tour, random: &mut Random) -> Command {
    let (small, other, piece) = (random.random_range(0..6), random.random_range(0..6), random.random_range(0..30));
    // It mostly stays on one cell, or it would seldom open any.
    let cell = match tour.hand.steps.last() {
        Some(&Step::Scrape(cell)) if random.random_bool(0.85) => cell,
        _ => random.random_range(0..18),
    };
    match random.random_range(0..60) {
        0..=29 => Command::Step(Step::Scrape(cell)),
        30..=43 => Command::Step(Step::Open(cell)),
        44 => Command::Step(Step::Score),
        45..=47 => Command::Next,
        48..=49 => Command::Pick(small),
        50..=52 => Command::Buy(small),
        53 => Command::Sell(small),
        54..=55 => Command::MoveCharm { from: small, to: other },
        56 => Command::Remove(piece),
        57 => Command::Treat(piece),
        58 => Command::Reroll,
        _ => Command::GoOn,
    }
}

fn check_change(before: &Tour, command: Command, tour: &Tour) {
    assert!(tour.bag.len() >= 16 && tour.hand.pieces.len() == 16 && tour.charms.len() <= tour.slots() as usize);
    let (was, board) = (before.board(), tour.board());
    assert_eq!(board.score(), board.count_out().last().map_or(0, |line| line.mult.of(line.points)));
    assert_eq!(board.is_scored(), tour.phase != Phase::Scratching);
    assert!(!board.is_scored() || board.score() == tour.hand.score);
    match command {
        Command::MoveCharm { .. } => {
            assert!(was.edge() == board.edge() && (0..16).all(|cell| was.cell(cell) == board.cell(cell)))
        }
        Command::Step(_) => assert!((was.seen_cells() & !board.seen_cells()).is_empty()),
        _ => {}
    }
    let mut reconciled = tour.clone();
    reconciled.reconcile();
    assert_eq!(&reconciled, tour);
}

#[test]
fn a_monkey_breaks_nothing() {
    let (content, mut collection) = (Content::shipped(), Collection::default());
    for seed in 0..60 {
        let random = &mut Random::seed_from_u64(seed);
        let kit = content.kits.choose(random).unwrap().entry.id.clone();
        let stake = content.stakes.choose(random).unwrap().id.clone();
        let mut tour = Tour::new(Start { kit, stake, ..Start::with_every_charm(seed) });
        tour.charms = content.charms.sample(random, 4).map(|charm| held(&charm.entry.id)).collect();
        tour.hand.charms = tour.charms.clone();
        for _ in 0..2_500 {
            if tour.phase == Phase::Scored && tour.tickets_left == 0 {
                tour.earned = tour.rent;
            }
            let (before, command) = (tour.clone(), any_command(&tour, random));
            let outcome = tour.apply(command);
            assert_eq!(before.allows(command).err(), outcome.as_ref().err().copied(), "seed {seed}, {command:?}");
            match outcome {
                Ok(events) => {
                    collection.note(&tour, &events);
                    check_change(&before, command, &tour);
                }
                Err(_) => assert_eq!(tour, before),
            }
        }
    }
    assert!(collection.tours_won > 20 && collection.twists.len() == content.twists.len());
}
