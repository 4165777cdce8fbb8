//! Revealed tickets, one for each way in which a game can end.

use crate::careers::{apply, holding, skill_rules, top_prize};
use rand::SeedableRng;
use silverlining::career::{Career, Command};
use silverlining::rules::mechanics::{Move, Skill};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;
use std::collections::BTreeMap;

/// A skill ticket won outright, by a player who sees through the foil.
fn won_outright(ticket: &Ticket, rules: &dyn Skill) -> Career {
    let play_out = |seed| {
        let (face, mut moves) = (rules.deal(&mut Random::seed_from_u64(seed)), Vec::new());
        loop {
            let reading = rules.judge(&face, &moves);
            if reading.finished {
                return (reading.prize == rules.top_prize()).then_some((face, moves));
            }
            let after = |next: &Move| rules.judge(&face, &[&moves[..], &[*next]].concat());
            let mut cells = reading.openable.iter().map(|&cell| Move::Open { cell: cell as u16 });
            let choices = reading.choices.iter().map(|choice| Move::Choose { choice: choice.id, cleared: 0 });
            let safe = cells.find(|next| after(next).traps.is_empty());
            moves.push(safe.or_else(|| choices.max_by_key(|next| after(next).prize))?);
        }
    };
    let mut career = holding(ticket, 1);
    let held = career.table.as_mut().unwrap();
    (held.deal.face, held.deal.moves) = (0..5000).find_map(play_out).expect("a deal that pays the top prize");
    apply(&mut career, Command::Settle);
    career
}

/// A revealed ticket for each way in which its status and advice can read, the lowest prize first and the highest last.
pub fn endings(ticket: &Ticket) -> Vec<Career> {
    let mut found: BTreeMap<(String, String), (u64, Career)> = BTreeMap::new();
    let fresh = holding(ticket, 1);
    let mut lowest = (u64::MAX, fresh.clone());
    for seed in 0..200 {
        let (random, mut career) = (&mut Random::seed_from_u64(seed), fresh.clone());
        let held = career.table.as_mut().unwrap();
        let (reading, advice) = match &ticket.rules {
            Rules::Metered => unreachable!("not in the catalogue"),
            Rules::Chance { rules, table } => {
                let row = table.prizes.get(seed as usize % (table.prizes.len() + 1));
                held.deal.face = rules.print(row.map_or(0, |row| row.prize), random);
                (rules.judge(&held.deal.face, &vec![true; held.deal.face.len()]), String::new())
            }
            Rules::Skill(rules) => {
                held.deal.face = rules.deal(random);
                while !rules.judge(&held.deal.face, &held.deal.moves).finished {
                    let (face, moves) = (&held.deal.face, &held.deal.moves);
                    let is_best = seed % 8 == 0 || seed % 8 == 1 && moves.len() < 3;
                    let next =
                        if is_best { rules.best_move(face, moves) } else { rules.blind_move(face, moves, random) };
                    held.deal.moves.push(next);
                }
                (
                    rules.judge(&held.deal.face, &held.deal.moves),
                    rules.review(&held.deal.face, &held.deal.moves).advice.key,
                )
            }
        };
        apply(&mut career, Command::Settle);
        if reading.prize < lowest.0 {
            lowest = (reading.prize, career.clone());
        }
        let kept = found.entry((reading.status.key, advice)).or_insert((reading.prize, career.clone()));
        if reading.prize > kept.0 {
            *kept = (reading.prize, career);
        }
    }
    let mut endings: Vec<_> = [lowest].into_iter().chain(found.into_values()).collect();
    endings.extend(skill_rules(ticket).map(|rules| (rules.top_prize(), won_outright(ticket, rules))));
    endings.sort_by_key(|(prize, _)| *prize);
    assert_eq!(endings[endings.len() - 1].0, top_prize(ticket));
    endings.into_iter().map(|(_, career)| career).collect()
}
