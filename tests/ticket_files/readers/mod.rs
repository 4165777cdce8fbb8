//! Each ticket's judge against a reader that knows only the words on the card.
//!
//! The words stand beside each reader. When a ticket's words change, read them as a stranger would, in both
//! languages, and make the reader do no more than they say.

mod card;
mod chance;
mod skill;

use card::Card;
use rand::{RngExt, SeedableRng};
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::face::Face;
use silverlining::rules::mechanics::Move;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;

pub struct Reader {
    id: &'static str,
    /// The rule line and then each different label, in English and in Chinese.
    words: [&'static str; 2],
    prize: fn(&Card) -> u64,
}

fn readers() -> impl Iterator<Item = &'static Reader> {
    chance::READERS.iter().chain(skill::READERS)
}

fn words(ticket: &Ticket) -> [String; 2] {
    let mut words = [vec![ticket.how.en.clone()], vec![ticket.how.zh.clone()]];
    for label in &ticket.labels {
        let symbol = label.symbol.as_ref().map_or(String::new(), |name| format!("({name}) "));
        let [english, chinese] = [&label.text.en, &label.text.zh].map(|text| format!("{symbol}{text}"));
        if !words[0].contains(&english) || !words[1].contains(&chinese) {
            words[0].push(english);
            words[1].push(chinese);
        }
    }
    words.map(|texts| texts.join(" | "))
}

#[test]
fn every_ticket_has_a_reader_of_the_words_that_it_prints() {
    for ticket in Catalogue::shipped().tickets {
        let reader = readers().find(|reader| reader.id == ticket.id);
        assert_eq!(reader.map(|reader| reader.words.map(String::from)), Some(words(&ticket)), "{}", ticket.id);
    }
}

/// A finished ticket. Chance faces take each prize in turn, and some are left wholly to chance.
fn finished(ticket: &Ticket, number: usize, random: &mut Random) -> (Face, Vec<Move>) {
    match &ticket.rules {
        Rules::Metered => unreachable!("not in the catalogue"),
        Rules::Chance { rules, table } => match table.prizes.get(number % (table.prizes.len() + 4)) {
            Some(row) => (rules.print(row.prize, random), vec![]),
            None if number.is_multiple_of(2) => (rules.print(0, random), vec![]),
            None => (rules.blind(random), vec![]),
        },
        Rules::Skill(rules) => {
            let (face, mut moves) = (rules.deal(random), Vec::new());
            let mut cleared = 0;
            while !rules.judge(&face, &moves).finished {
                // Only logic ever opens a whole safe.
                let is_careful = ticket.mechanic == "safe-cracker" && random.random_ratio(9, 10);
                let step =
                    if is_careful { rules.best_move(&face, &moves) } else { rules.blind_move(&face, &moves, random) };
                cleared = (cleared + random.random_range(0..160)).min(1000);
                moves.push(if let Move::Choose { choice, .. } = step {
                    Move::Choose { choice, cleared }
                } else {
                    step
                });
            }
            (face, moves)
        }
    }
}

#[test]
fn every_judge_pays_what_the_words_say() {
    let (catalogue, random) = (Catalogue::shipped(), &mut Random::seed_from_u64(1));
    for reader in readers() {
        let (ticket, mut winners) = (catalogue.get(reader.id).unwrap(), 0);
        for number in 0..2000 {
            let (face, moves) = &finished(ticket, number, random);
            let paid = ticket.rules.read_whole(face, moves).prize;
            assert_eq!(paid, (reader.prize)(&Card { ticket, face, moves }), "{}: {face:?} {moves:?}", reader.id);
            winners += usize::from(paid > 0);
        }
        assert!(winners > 100, "{}: {winners}", reader.id);
    }
}
