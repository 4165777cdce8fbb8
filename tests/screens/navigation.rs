//! Back, lists, and touches that must not land on the wrong thing.

use crate::careers::{self, holding, ticket};
use crate::player::{phone, Player, FRAME};
use silverlining::career::Origin;
use silverlining::geometry::{vec2, Vec2};
use silverlining::platform::Input;
use silverlining::practice::Practice;
use silverlining::round::Stage;
use silverlining::save::{self, Notice};
use silverlining::screens::{Request, Screen};
use silverlining::session::Session;

fn at_the_counter() -> Player {
    let mut player = Player::new(careers::veteran(1));
    player.back();
    player
}

#[test]
fn back_goes_up_one_level_and_leaves_only_from_the_counter() {
    let ways: [(&[&str], &[&str]); 10] = [
        (&["tab-tools"], &["tools"]),
        (&["tab-tools", "tab-ledger", "tab-goals"], &["goals"]),
        (&["tab-album", "album-busy-bees"], &["album-page", "album"]),
        (&["ticket-busy-bees"], &["ticket-back"]),
        (&["ticket-busy-bees", "buy-busy-bees"], &["table"]),
        (&["buy-busy-bees", "flip"], &["ticket-back", "table"]),
        (&["buy-busy-bees", "goal"], &["goals", "table"]),
        (&["buy-busy-bees", "goal", "table", "counter", "tab-ledger", "table"], &["table"]),
        (&["settings", "import"], &["import", "settings"]),
        (&["settings", "import", "confirm-import"], &[]),
    ];
    for ((way, levels), by_button) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut player = at_the_counter();
        for id in way {
            player.press(id);
            if player.game.requests.pop() == Some(Request::Paste) {
                player.paste(&save::export(&player.game.session.save));
                player.settle();
            }
        }
        for level in levels {
            assert_eq!(player.game.screen.id(), *level, "after {way:?}");
            match by_button {
                true => player.press("back"),
                false => player.back(),
            }
        }
        assert_eq!((player.game.screen, player.game.requests.len()), (Screen::Counter, 0), "after {way:?}");
        player.back();
        assert_eq!(player.game.requests, [Request::Leave]);
    }
}

#[test]
fn the_counter_is_where_it_was_left() {
    let mut player = at_the_counter();
    player.scroll_to("ticket-moon-bingo");
    let place = player.place_of("ticket-moon-bingo");
    player.press("ticket-moon-bingo");
    player.back();
    assert_eq!(player.place_of("ticket-moon-bingo"), place);
}

/// Drags from a widget at `speed` pixels a second for a tenth of a second, and lifts after `rest` more frames.
fn flick(player: &mut Player, id: &str, speed: f32, rest: usize) {
    let mut at = player.place_of(id).centre();
    player.frame(&[Input::Down(0, at)], FRAME);
    for _ in 0..6 {
        at.y -= speed * FRAME;
        player.frame(&[Input::Move(0, at)], FRAME);
    }
    (0..rest).for_each(|_| player.frame(&[], FRAME));
    player.frame(&[Input::Up(0, at)], FRAME);
}

#[test]
fn a_flick_glides_on_and_a_drag_that_rests_does_not() {
    for (rest, glides) in [(0, true), (20, false)] {
        let mut player = at_the_counter();
        flick(&mut player, "ticket-sunflower-sums", 600., rest);
        let lifted = player.place_of("ticket-sunflower-sums").y;
        player.seconds_to_rest(FRAME);
        let glide = lifted - player.place_of("ticket-sunflower-sums").y;
        assert!(if glides { glide > 100. } else { glide == 0. }, "it glided {glide} after {rest} frames of rest");
    }
}

#[test]
fn a_scroll_presses_nothing_and_nor_does_the_touch_that_stops_it() {
    let mut player = at_the_counter();
    let before = player.game.session.save.clone();
    player.scroll(0.15);
    player.settle();
    flick(&mut player, "buy-sunflower-sums", 600., 0);
    player.tap("buy-sunflower-sums");
    let stopped = player.place_of("buy-sunflower-sums");
    player.settle();
    assert_eq!((player.game.screen, player.place_of("buy-sunflower-sums")), (Screen::Counter, stopped));

    player.press("settings");
    for id in ["large-text", "haptics"] {
        flick(&mut player, id, 400., 20);
    }
    assert_eq!(player.game.session.save, before);
}

#[test]
fn a_slider_follows_a_finger_that_moves_along_it() {
    let mut player = at_the_counter();
    player.press("settings");
    let track = player.place_of("haptics");
    player.frame(&[Input::Down(0, track.at(0.9, 0.5))], FRAME);
    for (across, percent) in [(0.5, 50), (-3., 0), (3., 100)] {
        player.frame(&[Input::Move(0, track.at(across, 0.6))], FRAME);
        assert_eq!(player.game.session.save.settings.haptics, percent);
    }
}

#[test]
fn a_stroke_that_runs_over_a_button_presses_nothing() {
    let mut player = Player::new(careers::newcomer(1));
    let (card, button) = (player.on_card(player.cell(0).centre()), player.place_of("reveal-all").centre());
    for (from, to) in [(card, button), (button, card)] {
        let progress = player.round().foil().scratches().progress();
        player.frame(&[Input::Down(0, from), Input::Move(0, to + vec2(200., 0.)), Input::Up(0, to)], FRAME);
        assert!(player.round().foil().scratches().progress() > progress);
        assert_eq!(player.held().stage, Stage::Scratching);
    }
}

#[test]
fn a_broke_player_has_a_free_ticket_one_tap_away() {
    for id in ["again", "free"] {
        let mut player = Player::opening(careers::with_coins(careers::beginner(1), 0));
        let back = (id == "free").then_some(Input::Back);
        player.frame(back.as_slice(), FRAME);
        player.tap(id);
        assert_eq!(player.game.screen, Screen::Table);
        assert_eq!((player.held().origin, player.held().stage), (Origin::Free, Stage::Scratching));
    }
}

#[test]
fn a_notice_keeps_a_tap_from_what_it_hides() {
    let mut player = Player::new(holding(ticket("busy-bees"), 1));
    let hidden = player.place_of("goal").at(0.3, 0.5);
    player.game.banners.notice = Some(Notice::DiskFull.phrase());
    player.settle();
    player.tap_at(hidden);
    assert_eq!(player.game.screen, Screen::Table);
}

#[test]
fn a_tap_beside_a_zoomed_ticket_opens_no_cell_that_is_out_of_sight() {
    let mut player = Player::new(holding(ticket("treasure-isle"), 1));
    player.game.session.save.settings.tap_to_open = true;
    let map = player.place_of("minimap");
    player.tap_at(map.at(0.5, 0.05));
    player.settle();
    let status = player.place_of("reveal-all").at(0.5, -0.3);
    (0..20).for_each(|n| player.tap_at(vec2(player.display.size.x * n as f32 / 20., status.y)));
    assert_eq!(player.round().foil().opened(), [0; 0]);
}

#[test]
fn a_jumbo_ticket_still_scratches_after_a_lift_in_a_window_with_no_room() {
    let mut player = Player::new(holding(ticket("treasure-isle"), 1));
    player.frame(&[Input::Down(7, player.display.size / 2.)], FRAME);
    player.display.size = Vec2::ZERO;
    player.frame(&[Input::Cancel(7)], FRAME);
    player.display = phone();
    player.settle();
    let next = player.round().reading().next.unwrap();
    player.rub(player.cell(next));
    assert!(player.round().foil().is_open(next));
}

#[test]
fn a_touch_does_not_stop_a_jumbo_view_on_its_way() {
    let mut player = Player::new(holding(ticket("treasure-isle"), 1));
    let zoomed = player.on_card(vec2(1000., 0.)).x - player.on_card(Vec2::ZERO).x;
    for (way, width) in [("zoom", zoomed / 2.), ("zoom", zoomed), ("reveal-all", zoomed / 2.)] {
        player.tap(way);
        (0..3).for_each(|_| player.frame(&[], FRAME));
        player.tap_at(player.place_of("flip").at(0.5, -0.3));
        player.settle();
        let seen = player.on_card(vec2(1000., 0.)).x - player.on_card(Vec2::ZERO).x;
        assert!((seen - width).abs() < 1., "after {way}: {seen} and not {width}");
    }
}

#[test]
fn a_practice_table_has_no_progress_to_export() {
    let practice = Session::practising(Practice::new(careers::CATALOGUE.tickets[0].clone(), None, 1).unwrap());
    for (mut player, exports) in [(Player::of(practice), false), (Player::new(careers::veteran(1)), true)] {
        player.back();
        player.press("settings");
        player.scroll(100.);
        assert_eq!(player.has("export"), exports);
    }
}

#[test]
fn a_double_tap_on_the_main_button_neither_buys_a_ticket_nor_reveals_the_next() {
    for across in [0.05, 0.5, 0.95] {
        let mut player = Player::new(holding(ticket("lucky-clover"), 1));
        let (at, dealt) = (player.place_of("reveal-all").at(across, 0.5), player.career().dealt);
        let mut double_tap = || {
            player.tap_at(at);
            (0..10).for_each(|_| player.frame(&[], FRAME));
            player.tap_at(at + 9.);
            player.settle();
            (player.held().stage, player.career().dealt - dealt)
        };
        assert!(matches!(double_tap(), (Stage::Revealed { .. }, 0)), "{across}");
        assert!(matches!(double_tap(), (Stage::Collected { .. }, 0)), "{across}");
        assert_eq!(double_tap(), (Stage::Scratching, 1), "{across}");
    }
}
