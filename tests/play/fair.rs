//! The Night Fair through `--fair` and the script, with its foil read back from the paint layer.

use crate::harness::Game;
use crate::state::Fair;
use silverlining::geometry::{vec2, Rect};
use tempfile::TempDir;

fn scrub(game: &mut Game, cell: Rect) {
    let path: Vec<_> = (0..16).map(|turn| cell.at((turn % 2) as f32, 0.03 + turn as f32 / 16.)).collect();
    game.stroke(&path).wait(50);
}

#[test]
fn a_nick_and_a_rub_take_from_the_paint_layer_what_they_pay_for_and_a_kill_refunds_nothing() {
    let data = TempDir::new().unwrap();
    let mut game = Game::career(data.path(), "--fair 7");
    let (state, fresh) = (game.state(), game.ticket());
    let begun = Fair { night: 1, rent: 150, score: 0, edge: 24, tickets_left: 3, charms: Vec::new(), over: None };
    assert_eq!((state.screen.as_str(), state.fair), ("table", Some(begun)));
    assert!(fresh.cells.len() == 16 && fresh.cells.iter().all(|cell| cell.seen.is_none()));

    let whole = game.foil();
    game.stroke(&[fresh.cells[0].rect.centre()]).wait(50);
    scrub(&mut game, fresh.cells[15].rect);
    let (layer, shown) = (game.foil(), game.ticket());
    for (cell, gone) in shown.cells.iter().zip([0.2].into_iter().chain([0.; 14]).chain([1.])) {
        let part = cell.rect.within(shown.area);
        let left = |layer: &image::RgbaImage| -> f32 {
            let size = vec2(layer.width() as f32, layer.height() as f32);
            let inside =
                layer.enumerate_pixels().filter(|(x, y, _)| part.contains((vec2(*x as f32, *y as f32) + 0.5) / size));
            inside.map(|(.., pixel)| f32::from(pixel[3])).sum()
        };
        assert!((1. - left(&layer) / left(&whole) - gone).abs() < 0.02, "{cell:?}");
        assert_eq!((cell.seen.is_some(), cell.open), (gone > 0., gone == 1.));
    }
    let before = game.state().fair;
    assert_eq!(before.as_ref().map(|fair| fair.edge), Some(19));
    game.kill();

    // Another seed does not replace a tour that is under way.
    let mut game = Game::career(data.path(), "--fair 8");
    assert_eq!(game.state().fair, before);
    assert!(game.ticket().cells.iter().zip(&shown.cells).all(|(now, was)| now.seen == was.seen));
}

#[test]
fn score_and_next_alone_lose_a_tour_and_outside_one_there_is_no_state_of_it() {
    let data = TempDir::new().unwrap();
    let mut game = Game::career(data.path(), "--fair -12345678901234567890123");
    game.send("tap score\ntap next\ntap next\n".repeat(2) + "tap score\ntap next");
    assert_eq!(game.state().fair.and_then(|fair| fair.over).as_deref(), Some("lost"));
    assert_eq!(game.send("back\nback").state().fair, None);
}
