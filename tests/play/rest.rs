//! Nothing moves, and no frame is drawn, 5 s after the last touch.

use crate::harness::Game;
use crate::saves::{folder_with, holding};
use silverlining::foil::Tool;
use silverlining::geometry::vec2;
use tempfile::TempDir;

const SMALL: &str = "--size 120x210";

#[track_caller]
fn assert_rests_on(game: &mut Game, screen: &str) {
    let state = game.rest().state();
    assert_eq!(state.screen, screen);
    assert_eq!(game.wait(60_000).state().gl.frames, state.gl.frames);
}

#[test]
fn the_first_ticket_rests_after_its_hint_and_under_a_finger_that_stays_still() {
    let data = TempDir::new().unwrap();
    let mut game = Game::career(data.path(), SMALL);
    assert!(!game.wait(1000).state().resting, "the hint moves at first");
    assert!(game.wait(4000).state().resting);
    let area = game.ticket().area;
    assert_rests_on(game.touch("down", 0, area.min()).frame().touch("move", 0, area.max()), "table");
}

#[test]
fn every_screen_rests() {
    let data = folder_with(&holding("lucky-clover", Tool::default(), 1));
    let mut game = Game::career(data.path(), SMALL);
    for (widget, screen) in [
        ("flip", "ticket-back"),
        ("back", "table"),
        ("counter", "counter"),
        ("ticket-busy-bees", "ticket-back"),
        ("back", "counter"),
        ("tab-tools", "tools"),
        ("tab-goals", "goals"),
        ("tab-ledger", "ledger"),
        ("tab-album", "album"),
        ("album-lucky-clover", "album-page"),
        ("back", "album"),
        ("tab-counter", "counter"),
        ("settings", "settings"),
        ("export", "settings"),
        ("import", "import"),
        ("confirm-import", "counter"),
    ] {
        assert_rests_on(game.scroll_and_tap(widget), screen);
    }
    let widgets = game.state().widgets;
    let start = widgets.iter().find(|widget| widget.id.starts_with("ticket-")).unwrap().rect.centre();
    game.touch("down", 0, start).frame().touch("move", 0, start - vec2(0., 60.)).frame().touch(
        "up",
        0,
        vec2(start.x, 0.),
    );
    assert!(!game.wait(100).state().resting, "a flung list glides");
    assert_rests_on(&mut game, "counter");
}

#[test]
fn a_jackpot_rests_and_so_does_its_payment() {
    for id in ["lucky-clover", "harbour-bingo", "cherry-on-top", "star-voyage"] {
        let mut game = Game::practice(&format!("{id} --prize top {SMALL}"));
        assert!(!game.tap("reveal-all").wait(3000).state().resting, "{id} is still celebrating");
        assert!(game.wait(2000).state().resting, "{id}");
        assert_rests_on(game.tap("collect"), "table");
    }
}
