//! Foil comes off just as far as edge has paid for it.

use super::{fresh, laid, touring, with_charms};
use crate::allocations;
use crate::player::{Player, FRAME};
use rand::{RngExt, SeedableRng};
use silverlining::fair::{CellSet, Content, Phase, Start, Tour};
use silverlining::feedback::Cue;
use silverlining::geometry::Vec2;
use silverlining::platform::Input;
use silverlining::rules::Random;

fn kits() -> impl Iterator<Item = String> {
    Content::shipped().kits.iter().map(|kit| kit.entry.id.clone())
}

#[test]
fn a_tap_takes_a_fifth_for_one_edge_with_every_tool_and_a_second_takes_nothing() {
    for kit in kits() {
        let mut tour = laid(&[]);
        tour.hand.kit = kit.clone();
        let mut player = touring(tour);
        let (edge, may_print) = (player.board().edge(), player.round().may_print(9));
        assert!(!may_print && player.board().seen(9).is_none());
        for _ in 0..2 {
            player.nick(9);
            assert_eq!((player.board().edge(), player.board().seen(9).map(|it| it.id())), (edge - 1, Some("coin")));
            assert!((0.18..=0.2).contains(&player.cleared(9)), "{kit} took {}", player.cleared(9));
        }
    }
}

#[test]
fn rubbing_a_cell_open_costs_four_with_a_click_for_each_whether_or_not_it_was_nicked() {
    let mut player = touring(laid(&[]));
    player.open(0);
    player.nick(1);
    player.open(1);
    assert_eq!((player.board().edge(), player.board().open_cells()), (16, CellSet(0b11)));
    assert_eq!(player.take_cues().iter().filter(|&&cue| cue == Cue::Edge).count(), 8);
    // Two coins of 4 points, and 1 more mult for the second.
    assert_eq!(player.board().score(), 16);
}

#[test]
fn a_stroke_stops_biting_where_the_edge_runs_out_however_fast_it_is() {
    for (left, reach) in [(1, 0.2), (2, 0.4), (3, 0.6)] {
        let mut player = touring(laid(&[]));
        // A cell that is paid for and still shut keeps the ticket from being scored.
        let mut rows = (0..).map(|row| 0.05 + row as f32 * 0.04);
        while player.board().cell(0).paid < 4 {
            let down = rows.next().unwrap();
            player.stroke(&[player.in_cell(0, 0., down), player.in_cell(0, 1., down)]);
        }
        (1..5).for_each(|cell| player.open(cell));
        (5..9 - left).for_each(|cell| player.nick(cell));
        assert_eq!((player.board().edge(), player.tour().phase), (left as u32, Phase::Scratching));
        player.open(14);
        assert!((reach - 0.004..=reach + 1e-6).contains(&player.cleared(14)), "{left} took {}", player.cleared(14));
        player.open(15);
        player.nick(13);
        assert_eq!((player.board().edge(), player.cleared(15), player.cleared(13)), (0, 0., 0.));
        assert!(!player.round().may_print(15) && player.take_cues().contains(&Cue::Refused));
    }
}

#[test]
fn a_stroke_works_only_where_it_began_unless_a_ruler_lets_it_follow_its_row() {
    for (charms, reached) in [(&[][..], 0b0001_0000), (&["ruler"], 0b1111_0000)] {
        let mut player = touring(with_charms(laid(&[]), charms));
        player.stroke(&[player.in_cell(4, 0.1, 0.5), player.in_cell(7, 0.9, 0.5), player.in_cell(15, 0.9, 0.5)]);
        assert_eq!(player.board().seen_cells(), CellSet(reached));
        assert_eq!(CellSet::ALL.filter(|&cell| player.cleared(cell.into()) > 0.).count() as u32, reached.count_ones());
    }
    let mut player = touring(laid(&[]));
    player.stroke(&[player.in_cell(0, 0.5, -0.6), player.in_cell(12, 0.5, 0.5)]);
    assert_eq!((player.board().edge(), player.round().foil().cleared()), (24, 0.));
}

#[test]
fn with_tap_to_open_a_second_tap_opens_for_the_same_price_or_else_costs_nothing() {
    let mut player = touring(laid(&[]));
    player.game.session.save.settings.tap_to_open = true;
    for cell in 0..5 {
        player.nick(cell);
        assert!(!player.board().cell(cell as u8).open);
        player.nick(cell);
        player.wait(0.2);
        assert_eq!((player.board().cell(cell as u8).open, player.board().edge()), (true, 20 - 4 * cell as u32));
    }
    let mut tour = with_charms(laid(&[]), &["magnifier"]);
    tour.hand.steps = player.tour().hand.steps.clone();
    let mut player = touring(tour);
    player.game.session.save.settings.tap_to_open = true;
    [5, 6, 6].into_iter().for_each(|cell| player.nick(cell));
    assert_eq!((player.board().edge(), player.board().cell(6).paid), (2, 1));
}

#[test]
fn the_foil_follows_what_the_rules_nick_and_open_for_free() {
    let mut player = touring(with_charms(laid(&["cloud", "coin", "diamond"]), &["paper-lantern"]));
    assert!([5, 6, 9, 10].into_iter().all(|cell| player.cleared(cell) > 0.18));
    player.nick(0);
    player.open(2);
    player.wait(0.2);
    let cleared = [0, 1, 3].map(|cell| player.cleared(cell));
    assert!(cleared[0] == 1. && cleared[1] > 0.18 && cleared[2] > 0.18, "{cleared:?}");
    assert_eq!(player.board().edge(), 24 - 1 - 4);
}

#[test]
fn a_resting_palm_and_a_cancelled_touch_cost_nothing() {
    let mut player = touring(laid(&[]));
    let (at, wobble) = (player.in_cell(5, 0.5, 0.5), Vec2::splat(5.));
    player.frame(&[Input::Down(0, at), Input::Down(1, at + 90.), Input::Move(0, at + wobble)], FRAME);
    player.frame(&[Input::Cancel(1)], 1.5);
    player.frame(&[Input::Up(0, at)], FRAME);
    player.settle();
    assert_eq!((player.tour().hand.steps.len(), player.round().foil().cleared()), (0, 0.));
}

/// What has to hold after every frame, whatever the fingers did.
pub fn assert_nothing_is_unpaid(player: &Player, case: &str) {
    let board = player.tour().board();
    for cell in CellSet::ALL.filter(|_| !board.is_scored()) {
        let (view, cleared) = (board.cell(cell), player.cleared(cell.into()));
        let paid_for = if view.paid < view.parts { 0.8 * f32::from(view.paid) / f32::from(view.parts) } else { 1. };
        assert!(cleared <= paid_for + 1e-6, "{case}: {cleared} of {view:?} is gone");
        assert!(view.seen.is_some() || !player.round().may_print(cell.into()), "{case}: cell {cell} is printed");
    }
}

#[test]
fn no_tool_charm_twist_or_stroke_takes_foil_that_is_not_paid_for() {
    let (content, mut scored) = (Content::shipped(), 0);
    for (seed, kit) in (0..96).zip(kits().collect::<Vec<_>>().into_iter().cycle()) {
        let random = &mut Random::seed_from_u64(seed);
        let charms = [(); 3].map(|()| content.charms[random.random_range(0..content.charms.len())].entry.id.as_str());
        let mut tour = with_charms(Tour::new(Start { kit, ..Start::with_every_charm(seed) }), &charms);
        tour.hand.twist = content.twists.get(seed as usize % 13).map(|twist| twist.id.clone());
        let mut player = touring(tour);
        for turn in 0..150 {
            let finger = random.random_range(0..3);
            let at = player.on_card(player.round().foil().area.at(random.random(), random.random()));
            let mut near = || at + Vec2::new(random.random_range(-90. ..90.), random.random_range(-90. ..90.));
            let inputs = match turn % 4 {
                0 => vec![Input::Down(finger, at), Input::Up(finger, at)],
                1 => vec![Input::Move(finger, at), Input::Up(finger, near())],
                _ => [Input::Down(finger, at)].into_iter().chain((0..9).map(|_| Input::Move(finger, near()))).collect(),
            };
            player.frame(&inputs, 0.11);
            assert_nothing_is_unpaid(&player, &format!("seed {seed}, turn {turn}"));
            if turn == 20 {
                player.reopen();
            }
            if player.tour().phase == Phase::Scored {
                assert_eq!(player.round().prize(), Some(player.tour().hand.score), "seed {seed}");
                scored += 1;
                break;
            }
        }
    }
    assert!(scored > 60, "only {scored} tickets were played to their end");
}

#[test]
fn rubbing_allocates_only_when_it_spends_edge() {
    let mut player = touring(with_charms(fresh(1), &["magnifier", "candle"]));
    let mut counted = 0;
    for (cell, is_warm) in [(0, false), (5, true)] {
        player.nick(cell);
        player.settle();
        player.frame(&[Input::Down(0, player.in_cell(cell, 0.05, 0.15))], FRAME);
        for step in 0..90 {
            let (changes, at) =
                (player.game.session.fair.changes, player.in_cell(cell, 0.05 + step as f32 * 0.01, 0.15));
            let (before, steps) = (allocations::so_far(), player.tour().hand.steps.len());
            player.frame(&[Input::Move(0, at)], FRAME);
            if is_warm && (changes, steps) == (player.game.session.fair.changes, player.tour().hand.steps.len()) {
                assert_eq!(allocations::so_far() - before, 0, "step {step}");
                counted += 1;
            }
        }
        player.game.let_go();
        player.take_cues();
    }
    assert!(counted > 80);
}
