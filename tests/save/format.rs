//! What a save holds, how large it grows, and what it says to the player.

use crate::player::{Player, CATALOGUE, VETERAN};
use nanoserde::DeJson;
use silverlining::assets::STRINGS;
use silverlining::career::{Command, Day, Event};
use silverlining::language::Language;
use silverlining::round::Stage;
use silverlining::rules::catalogue::{shipped_files, Catalogue};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::save::{decode, encode, export, import, ImportError, Notice, Save};
use std::collections::HashMap;

#[test]
fn every_change_comes_back_exactly() {
    let mut player = Player::resume(VETERAN.clone());
    assert!(decode(&encode(&player.save)).as_ref() == Ok(&*VETERAN));
    player.save.album_scratches.clear();
    for _ in 0..1000 {
        player.step();
        assert!(decode(&encode(&player.save)).as_ref() == Ok(&player.save));
    }
}

#[test]
fn a_save_stops_growing() {
    let save = Player::resume(VETERAN.clone()).play(90_000).with_scratched_album();
    let [early, late] = [&*VETERAN, &save].map(|save| {
        let career = encode(&Save { career: save.career.clone(), ..Save::default() }).len();
        let (whole, code) = (encode(save).len(), export(save));
        println!("{} tickets: {whole} bytes, {career} without scratches, a code of {}", save.career.dealt, code.len());
        assert!(whole < 256_000 && code.len() < 4000);
        assert!(import(&code).unwrap().career.album == save.career.album);
        career
    });
    assert!(late < early + 1500, "only the digits of the totals and the daily tickets' dates may grow");
}

#[test]
fn a_save_opens_after_its_ticket_changes_or_goes() {
    let mut player = Player::resume(VETERAN.clone());
    let on_table = |player: &Player| player.save.career.table.clone().unwrap();
    let is_chance = |id: &str| matches!(CATALOGUE.get(id).unwrap().rules, Rules::Chance { .. });
    while !(on_table(&player).stage == Stage::Scratching
        && on_table(&player).deal.owed > 0
        && is_chance(&on_table(&player).deal.ticket))
    {
        player.step();
    }
    let (held, bytes) = (on_table(&player), encode(&player.save));
    let tickets = || shipped_files().map(|(name, text)| Ticket::parse(name, text).unwrap());
    let longer_runs = Catalogue::new(tickets().map(|mut ticket| {
        if let Rules::Chance { table, .. } = &mut ticket.rules {
            table.tickets += 10;
        }
        ticket
    }));
    for catalogue in [longer_runs, Catalogue::new(tickets().filter(|ticket| ticket.id != held.deal.ticket))] {
        let mut career = decode(&bytes).unwrap().career;
        let mut events = career.reconcile(&catalogue);
        for command in [Command::Settle, Command::Collect] {
            events.extend(career.apply(&catalogue, command, Day(0)).unwrap_or_default());
        }
        let paid = events.iter().filter_map(|event| match event {
            Event::Paid { prize: coins, .. } | Event::Refunded { coins, .. } => Some(*coins),
            _ => None,
        });
        assert_eq!(paid.collect::<Vec<_>>(), [held.deal.owed]);
    }
}

#[test]
fn every_message_is_in_both_languages() {
    use {ImportError as Import, Notice::*};
    let faults = [true, false].map(|restored| [Damaged { restored }, Oversized { restored }, Unreadable { restored }]);
    let notices = faults.concat().into_iter().chain([
        Newer,
        Displaced,
        SpareKept,
        NotSaving,
        SecondInstance,
        DiskFull,
        CannotWrite,
    ]);
    let errors = [Import::NoCode, Import::TooLong, Import::Incomplete, Import::Damaged, Import::Newer];
    let phrases: Vec<_> = notices.map(Notice::phrase).chain(errors.map(Import::phrase)).collect();
    for language in Language::ALL {
        let file = STRINGS.get_file(format!("{}/save.json", language.code())).unwrap();
        let texts = HashMap::<String, String>::deserialize_json(file.contents_utf8().unwrap()).unwrap();
        assert_eq!(texts.len(), phrases.len());
        assert!(phrases.iter().all(|phrase| texts[&phrase.key].contains("{0}") != phrase.numbers.is_empty()));
    }
}
