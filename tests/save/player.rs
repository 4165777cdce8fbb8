//! Saves as play leaves them.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use silverlining::career::{Career, Command, Day, Event, InHand};
use silverlining::foil::Tool;
use silverlining::foil::{Scratches, Stroke};
use silverlining::round::Stage;
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::Rules;
use silverlining::rules::Random;
use silverlining::save::Save;
use std::sync::LazyLock;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);

/// Every ticket in the album, scratched at length, after 10,000 tickets.
pub static VETERAN: LazyLock<Save> = LazyLock::new(|| Player::new(1).play(10_000).with_scratched_album());

pub struct Player {
    pub save: Save,
    pub random: Random,
}

impl Player {
    pub fn new(seed: u64) -> Player {
        Player::resume(Save { career: Career::new(seed, &CATALOGUE), ..Save::default() })
    }

    pub fn resume(mut save: Save) -> Player {
        save.career.reconcile(&CATALOGUE);
        Player { random: Random::seed_from_u64(save.career.seed), save }
    }

    /// Makes one change that the game would save.
    pub fn step(&mut self) -> Vec<Event> {
        let Some(command) = self.choose() else { return Vec::new() };
        let career = &mut self.save.career;
        let today = Day(20_000 + (career.dealt / 25 % 40_000) as i32);
        let events = career.apply(&CATALOGUE, command, today).unwrap_or_default();
        if events.iter().any(|event| matches!(event, Event::Dealt { .. })) {
            self.save.scratches = rubbing(&mut self.random, 1, 8);
        }
        events
    }

    /// None if the change was a move on a skill ticket.
    fn choose(&mut self) -> Option<Command> {
        let (career, random) = (&mut self.save.career, &mut self.random);
        Some(match &mut career.table {
            Some(InHand { stage: Stage::Revealed { .. }, .. }) => Command::Collect,
            Some(InHand { stage: Stage::Scratching, deal, .. }) => {
                let ticket = CATALOGUE.get(&deal.ticket).unwrap();
                match &ticket.rules {
                    Rules::Skill(rules) if deal.prize(ticket).is_none() => {
                        deal.make(ticket, rules.blind_move(&deal.face, &deal.moves, random)).unwrap();
                        return None;
                    }
                    _ => Command::Settle,
                }
            }
            _ => match (random.random_range(0..20), career.sales(&CATALOGUE).choose(random)) {
                (0, _) => Command::TakeDaily,
                (1, _) => Command::BuyTool(Tool::ALL[random.random_range(0..8)]),
                (2, Some(offer)) => Command::ReadBack(offer.ticket.id.clone()),
                (_, Some(offer)) => Command::Buy(offer.ticket.id.clone()),
                (_, None) => Command::Again,
            },
        })
    }

    /// Plays until this many more tickets have been dealt.
    pub fn play(mut self, tickets: u64) -> Player {
        let end = self.save.career.dealt + tickets;
        while self.save.career.dealt < end {
            // Random play goes broke, and would then fill the save with nothing but the free ticket.
            if self.save.career.coins < 500 && self.save.career.dealt > 50 {
                self.save.career.coins += 5000;
                self.save.career.ledger.totals[1] += 5000;
            }
            self.step();
        }
        self
    }

    pub fn with_scratched_album(mut self) -> Save {
        for ticket in &CATALOGUE.tickets {
            assert!(self.save.career.album.contains_key(&ticket.id), "{} was never played", ticket.id);
            self.save.scratches = rubbing(&mut self.random, 20, 200);
            self.save.keep_album_scratches(&ticket.id, &self.save.scratches.clone());
        }
        self.save
    }
}

/// A finger that swings to and fro as it drifts over the play area, sampled 120 times a second.
pub fn rubbing(random: &mut Random, strokes: usize, points: usize) -> Scratches {
    let mut stroke = || {
        let [x, y, swing, slant, drift] =
            [400.0..1600., 1200.0..2300., 80.0..300., -0.8..0.8, -1.5..1.5f32].map(|range| random.random_range(range));
        let point = |index: usize| {
            let across = swing * (index as f32 * 0.23).sin();
            let place = [x + across, y + across * slant + drift * (index % 400) as f32];
            place.map(|place| (place + random.random_range(-2.0..2.)) as i16)
        };
        Stroke { brush: Tool::Penny.into(), cell: None, points: (0..points).map(point).collect() }
    };
    Scratches::of_strokes(&(0..strokes).map(|_| stroke()).collect::<Vec<_>>(), vec![0, 3, 4])
}

/// Saves that differ only in this number.
pub fn numbered(number: u64) -> Save {
    Save { career: Career { dealt: number, ..Career::default() }, ..Save::default() }
}

/// Gives altered bytes the checksum of a sound file.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (checked, sum) = bytes.split_last_chunk_mut().unwrap();
    *sum = crc32fast::hash(checked).to_le_bytes();
    bytes
}

pub fn from_the_future(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes[6] += 1;
    resealed(bytes)
}
