//! Saves that a release wrote open whole, and play on as they would have there. The files are never remade.

use crate::careers::{best_move, CATALOGUE};
use crate::night_fair;
use crate::player::Player;
use nanoserde::DeJson;
use silverlining::foil::Stroke;
use silverlining::save::{self, Opened, Save, Saver};
use silverlining::session::Session;
use std::path::Path;

/// What the release itself read in a file. `prize` is what the ticket in hand paid there, played best.
#[derive(DeJson)]
struct Facts {
    file: String,
    coins: u64,
    level: u32,
    dealt: u64,
    goals: usize,
    ticket: String,
    serial: String,
    moves: usize,
    cleared: f32,
    open: Vec<u16>,
    prize: u64,
    /// Each page's ticket, prize and points of scratching.
    album: Vec<(String, u64, usize)>,
}

fn assert_opens_whole(save: Save, facts: &Facts) {
    let (file, opened) = (&facts.file, Opened { save: Some(save), notice: None, saver: Saver::none() });
    let session = Session::resume(CATALOGUE.clone(), opened, 0);
    assert_eq!(session.news, [], "{file}");
    let mut player = Player::of(session);
    player.settle();

    let (career, round) = (player.career(), player.round());
    let totals = (career.coins, career.level.number, career.dealt, career.goals_done.len());
    assert_eq!(totals, (facts.coins, facts.level, facts.dealt, facts.goals), "{file}");
    let deal = (&round.deal().ticket, round.deal().serial.to_string(), round.deal().moves.len(), round.foil().opened());
    assert_eq!(deal, (&facts.ticket, facts.serial.clone(), facts.moves, &facts.open[..]), "{file}");
    assert!((round.foil().cleared() - facts.cleared).abs() < 1e-3, "{file} is {} clear", round.foil().cleared());
    let points = |id: &String| {
        let strokes = player.game.session.save.album_scratches.get(id).map(|it| Stroke::joining(&it.pieces, 1));
        strokes.iter().flatten().map(|stroke| stroke.points.len()).sum()
    };
    let album: Vec<(String, u64, usize)> =
        career.album.iter().map(|(id, it)| (id.clone(), it.prize, points(id))).collect();
    assert_eq!(album, facts.album, "{file}");

    while player.round().prize().is_none() {
        match best_move(player.career()) {
            _ if player.has("finish-cell") => player.press("finish-cell"),
            Some(best) => player.make(best),
            None => player.press("reveal-all"),
        }
    }
    assert_eq!(player.round().prize(), Some(facts.prize), "{file}");

    player.back();
    player.press("tab-album");
    for ticket in CATALOGUE.tickets.iter().filter(|it| facts.album.iter().any(|page| page.0 == it.id)) {
        player.press(&format!("album-{}", ticket.id));
        assert_eq!(player.game.screen.id(), "album-page", "{file}");
        player.back();
    }
    assert!(player.bad_texts.is_empty(), "{file}: {:?}", player.bad_texts);
}

#[test]
fn every_save_of_format_1_opens_whole_and_stays_so_once_rewritten() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let all = Vec::<Facts>::deserialize_json(str::from_utf8(&read("facts.json")).unwrap()).unwrap();
    assert_eq!(all.len(), 12);
    for facts in &all {
        let save = match facts.file.ends_with(".txt") {
            true => save::import(str::from_utf8(&read(&facts.file)).unwrap()).unwrap(),
            false => save::decode(&read(&facts.file)).unwrap(),
        };
        assert_opens_whole(save::decode(&save::encode(&save)).unwrap(), facts);
        assert_opens_whole(save, facts);
    }
}

#[test]
fn a_tour_in_format_2_opens_on_its_half_scratched_ticket() {
    let player = night_fair::opening(save::decode(include_bytes!("../fixtures/format-2/tour.dat")).unwrap());
    let (tour, board) = (player.tour(), player.board());
    assert_eq!((tour.seed, tour.night, tour.rent, tour.tokens, player.career().coins), (1, 2, 400, 6, 3));
    assert_eq!((tour.charms[0].id.as_str(), tour.twist.as_deref(), tour.bag.len()), ("spinning-top", Some("rain"), 22));
    assert_eq!([4, 5, 6].map(|cell| board.seen(cell).unwrap().id()), ["coin", "diamond", "toadstool"]);
    assert!(board.cell(5).open && board.cell(2).paid == 2 && (0.2..0.4).contains(&player.cleared(2)));
}
