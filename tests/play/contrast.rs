//! All text stands out from what is drawn behind it, by WCAG's ratios.

use crate::harness::Game;
use crate::proof::{measure, Reader};
use crate::saves::{apply, folder_with, held, holding, CATALOGUE};
use rand::SeedableRng;
use silverlining::career::{Career, Command};
use silverlining::cli::simulate::fair::Bot;
use silverlining::fair::{Phase, Start, Tour};
use silverlining::foil::Tool;
use silverlining::language::Language;
use silverlining::practice::Practice;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;
use silverlining::save::{export, Save, SavedFair};
use std::fs;

/// The shortest phone on which a ticket's back has its picture.
const PHONE: &str = "--size 360x680";

/// The save to start from, the script that leads from the table to the scene, and words that show it was reached.
type Scene = (fn() -> Save, &'static str, &'static str);

/// Each is read at rest, and to the end of its list.
const SCREENS: &[Scene] = &[
    (newcomer, "", "Rub the silver"),
    (newcomer, "back", "Meadow Market"),
    (newcomer, "back; tap tab-ledger", "Collect a ticket"),
    (newcomer, "back; tap tab-tools", "In hand"),
    (veteran, "", "Another"),
    (veteran, "resize 680 360", "Another"),
    (veteran, "resize 360 560; tap flip", "Pays back"),
    (veteran, "back", "Daily ticket"),
    (veteran, "back; tap tab-tools", "Use"),
    (veteran, "back; tap tab-tools; tap tool-key", "try it here"),
    (veteran, "back; tap tab-goals", "Done:"),
    (veteran, "back; tap tab-album", "Album:"),
    (veteran, "back; tap tab-album; tap album-lucky-clover", "Best prize"),
    (veteran, "back; tap tab-ledger", "Luck"),
    (veteran, "back; tap settings", "Large text"),
    (|| at_fair(Phase::Scratching), "", "Tonight"),
    (|| at_fair(Phase::Scored), "", "Next"),
    (|| at_fair(Phase::Picking), "tap charm-0", "Take none"),
    (|| at_fair(Phase::Shop), "", "Reroll"),
    (|| at_fair(Phase::Shop), "tap bag", "Close the bag"),
    (|| at_fair(Phase::Shop), "back", "Keep playing"),
    (|| at_fair(Phase::Lost), "", "Nights survived"),
    (|| at_fair(Phase::Lost), "back", "Begin a tour"),
];

/// Each is read at the moment when its script ends.
const MOMENTS: &[Scene] = &[
    (newcomer, "paste milk; wait 600", "no progress code"),
    (|| winning(30), "tap flip; wait 900", "Goal done"),
    (|| winning(30), "tap reveal-all; wait 100", "Skip"),
    (|| winning(10), "tap reveal-all; wait 5000", "MONEY"),
    (|| winning(100), "tap reveal-all; wait 2600", "BIG WIN"),
    (|| winning(300), "tap reveal-all; wait 2600", "JACKPOT"),
];

fn newcomer() -> Save {
    Save { career: Career::new(1, &CATALOGUE), ..Save::default() }
}

/// Has played every ticket and read every back.
fn veteran() -> Save {
    let mut save = holding("lucky-clover", Tool::Penny, 1);
    for ticket in CATALOGUE.tickets.iter().rev() {
        save = revealed(save, true);
        save.career.stock.get_mut(&ticket.id).unwrap().count = 2;
        apply(&mut save.career, Command::ReadBack(ticket.id.clone()));
        apply(&mut save.career, Command::Buy(ticket.id.clone()));
    }
    save = revealed(save, true);
    apply(&mut save.career, Command::Collect);
    save
}

/// On the second night, which has a twist, or else at the tour's end.
fn at_fair(phase: Phase) -> Save {
    let tour =
        Bot::Greedy.play_until(Tour::new(Start::with_every_charm(2)), |tour| tour.night == 2 && tour.phase == phase);
    assert_eq!(tour.phase, phase);
    Save { fair: SavedFair { tour: Some(tour), is_open: true, ..SavedFair::default() }, ..newcomer() }
}

fn winning(prize: u64) -> Save {
    holding_prize(CATALOGUE.get("lucky-clover").unwrap(), prize)
}

fn holding_prize(ticket: &Ticket, prize: u64) -> Save {
    let printed = Practice::new(CATALOGUE.get(&ticket.id).unwrap().clone(), Some(prize), 1).unwrap();
    let mut save = holding(&ticket.id, Tool::default(), 1);
    let deal = &mut save.career.table.as_mut().unwrap().deal;
    (deal.face, deal.owed) = (printed.deal.face, prize);
    save
}

/// Makes up to so many `moves` on the ticket in hand, if it takes any: the best, or else blind ones.
fn played(mut save: Save, moves: usize, well: bool) -> Save {
    let (ticket, random) = (CATALOGUE.get(&held(&save).deal.ticket).unwrap(), &mut Random::seed_from_u64(1));
    let deal = &mut save.career.table.as_mut().unwrap().deal;
    if let Rules::Skill(rules) = &ticket.rules {
        while deal.moves.len() < moves && !rules.judge(&deal.face, &deal.moves).finished {
            let (face, made) = (&deal.face, &deal.moves);
            let next = if well { rules.best_move(face, made) } else { rules.blind_move(face, made, random) };
            deal.make(ticket, next).unwrap();
        }
    }
    save
}

fn revealed(save: Save, well: bool) -> Save {
    let mut save = played(save, usize::MAX, well);
    apply(&mut save.career, Command::Settle);
    save
}

fn play(save: &Save, script: &str, then: impl FnOnce(&mut Game)) {
    let folder = folder_with(save);
    then(Game::career(folder.path(), PHONE).send(script.replace(';', "\n")));
}

#[test]
fn every_screen_can_be_read() {
    let mut reader = Reader::default();
    for (save, script, words) in SCREENS {
        play(&save(), script, |game| reader.look_through(script, words, game));
    }
    reader.finish();
}

#[test]
fn messages_notices_and_celebrations_can_be_read() {
    let mut reader = Reader::default();
    for (save, script, words) in MOMENTS {
        play(&save(), script, |game| reader.look(script, words, game));
    }
    play(&newcomer(), &format!("paste {}", export(&veteran())), |game| {
        reader.look_through("an import", "will be replaced", game);
        game.tap("confirm-import").rest().tap("settings").rest().send("wheel -100 0 0").rest();
        reader.look("a kept career", "Restore", game);
    });
    let folder = folder_with(&newcomer());
    fs::write(folder.path().join("save.dat"), "damaged").unwrap();
    reader.look("a notice", "was damaged", Game::career(folder.path(), PHONE).rest());
    reader.finish();
}

/// Half of the tickets, so that two tests share the work.
fn tickets_can_be_read(half: usize) {
    let mut reader = Reader::default();
    for ticket in CATALOGUE.tickets.iter().skip(half).step_by(2) {
        let (id, fresh) = (&ticket.id, holding(&ticket.id, Tool::default(), 1));
        play(&fresh, "", |game| {
            reader.look(&format!("fresh {id}"), "Odds", game.rest());
            reader.look_through(&format!("the back of {id}"), "Turn it over", game.tap("flip"));
        });
        // Chinese is set in other places, and so on other parts of the art.
        // No cell is left half scratched, since thin foil is meant to veil its print.
        let mut begun = played(fresh.clone(), 1, true);
        begun.settings.language = Some(Language::Chinese);
        play(&begun, "", |game| {
            let state = game.rest().state();
            if state.find("minimap").is_some() {
                game.tap("zoom").rest();
            }
            reader.look(&format!("{id} in play"), &state.find("flip").unwrap().label, game.rest());
        });
        let endings = match &ticket.rules {
            Rules::Metered => unreachable!("not in the catalogue"),
            Rules::Chance { table, .. } => vec![revealed(holding_prize(ticket, table.top_prize()), true)],
            Rules::Skill(_) => [true, false].map(|well| revealed(fresh.clone(), well)).into(),
        };
        for save in endings {
            play(&save, "", |game| reader.look(&format!("revealed {id}"), "WIN UP TO", game.rest()));
        }
    }
    reader.finish();
}

#[test]
fn even_tickets_can_be_read() {
    tickets_can_be_read(0);
}

#[test]
fn odd_tickets_can_be_read() {
    tickets_can_be_read(1);
}

#[test]
fn planted_faults_are_found() {
    let mut game = Game::practice(&format!("lucky-clover {PHONE}"));
    // On white, 767676 is the palest grey that reaches 4.5:1, and 949494 the palest that reaches 3:1.
    for (planted, passes) in [
        ("14 767676 ffffff", true),
        ("14 787878 ffffff", false),
        ("14 ffffff ffffff", false),
        ("23 949494 ffffff", false),
        ("25 949494 ffffff", true),
        ("25 969696 ffffff", false),
        ("25 ffffff ffffff 000000", true),
        ("25 ffffff 000000 cccccc", false),
    ] {
        let mut reader = Reader::default();
        reader.look("planted", "Planted", game.rest().send(format_args!("plant {planted}")));
        let found = reader.faults.iter().any(|fault| fault.contains("Planted"));
        assert_eq!(found, !passes, "{planted}: {:?}", reader.faults);
    }
}

#[test]
fn a_proof_has_the_print_that_shows_and_none_that_is_under_foil_and_changes_nothing() {
    let mut game = Game::practice(&format!("lucky-clover --prize 20 {PHONE}"));
    let count = |game: &mut Game, words: &str| measure(game).iter().filter(|line| line.words == words).count();
    let before = game.rest().shot();
    assert_eq!(["Reveal all", "WIN UP TO 300", "20"].map(|words| count(&mut game, words)), [1, 1, 0]);
    assert!(game.shot() == before);
    // Three cells, and the plaque.
    assert_eq!(count(game.tap("reveal-all").rest(), "20"), 4);
}
