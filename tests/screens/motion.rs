//! The order and length of what moves, and the cues that go with it.

use crate::careers::{self, big_prize, holding_prize, skill_rules, ticket, tickets, top_prize};
use crate::player::{Player, FRAME, LONG_FRAME};
use silverlining::feedback::{Cue, Feedback};
use silverlining::platform::{HapticKind, Input};
use silverlining::round::Stage;
use silverlining::rules::tier::Tier;
use silverlining::ui::widgets::SETTLING;

fn winning(id: &str) -> Player {
    Player::new(holding_prize(ticket(id), top_prize(ticket(id)), 1))
}

/// Every animation, each begun by its last frame.
fn animations() -> Vec<(&'static str, Player)> {
    let tapping = |mut player: Player, way: &[&str]| {
        way[..way.len() - 1].iter().for_each(|id| player.press(id));
        player.tap(way[way.len() - 1]);
        player
    };
    let clover = |prize| Player::new(holding_prize(ticket("lucky-clover"), prize, 1));
    let (mut crumbs, mut still) = (clover(0), winning("lucky-clover"));
    crumbs.rub(crumbs.cell(0));
    still.display.reduced_motion = true;
    vec![
        ("the hint", Player::opening(careers::newcomer(1))),
        ("crumbs", crumbs),
        ("a loss", tapping(clover(0), &["reveal-all"])),
        ("a big win", tapping(clover(big_prize(ticket("lucky-clover"))), &["reveal-all"])),
        ("a jackpot", tapping(winning("moon-bingo"), &["reveal-all"])),
        ("a jackpot with reduced motion", tapping(still, &["reveal-all"])),
        ("coins and goals", tapping(winning("moon-bingo"), &["reveal-all", "collect"])),
        ("a deal", tapping(clover(0), &["reveal-all", "collect", "again"])),
        ("a jumbo's deal", tapping(winning("star-voyage"), &["reveal-all", "collect", "again"])),
        ("a zoom", tapping(winning("star-voyage"), &["zoom"])),
        ("a turn", tapping(clover(0), &["flip", "back", "flip"])),
        ("a tab", tapping(clover(0), &["counter", "tab-ledger"])),
    ]
}

#[test]
fn animations_last_as_long_at_any_frame_rate_and_under_five_seconds() {
    let lengths = |rate: f32| -> Vec<_> {
        animations().into_iter().map(|(name, mut player)| (name, player.seconds_to_rest(1. / rate))).collect()
    };
    let usual = lengths(60.);
    for rate in [30., 120.] {
        for (&(name, usual), (_, length)) in usual.iter().zip(lengths(rate)) {
            assert!(length > 0.1 && length.max(usual) <= 5., "{name} lasts {length} s at {rate} Hz");
            assert!((length - usual).abs() <= 2. / 30., "{name} lasts {length} s at {rate} Hz and {usual} s at 60");
        }
    }
}

#[test]
fn every_ticket_rests_within_five_seconds_of_a_touch() {
    for ticket in tickets() {
        let mut player = match skill_rules(ticket) {
            Some(_) => Player::new(careers::holding(ticket, 1)),
            None => winning(&ticket.id),
        };
        while let Some(best) = careers::best_move(player.career()) {
            player.make(best);
        }
        for id in ["reveal-all", "collect", "again"] {
            if player.has(id) && (id != "collect" || !player.busy) {
                player.tap(id);
            }
            let seconds = player.seconds_to_rest(LONG_FRAME / 2.);
            assert!(seconds <= 5., "{} moves for {seconds} s after {id}", ticket.id);
        }
        assert_eq!(player.held().stage, Stage::Scratching);
    }
}

#[test]
fn a_tap_skips_a_celebration_at_any_moment_and_keeps_the_prize() {
    let clover = ticket("lucky-clover");
    for prize in [2 * clover.price, big_prize(clover), top_prize(clover)] {
        for wait in [0.1, 0.9, 1.4, 2., 2.5] {
            let mut player = Player::new(holding_prize(clover, prize, 1));
            player.tap("reveal-all");
            player.frame(&[], wait);
            assert!(player.busy);
            player.tap_at(player.on_card(player.cell(0).centre()));
            // Only the sheen, the last cell's mark and the new button are left to settle.
            assert!(player.seconds_to_rest(FRAME) < SETTLING as f32 + 0.05, "{prize} goes on after a tap at {wait} s");
            assert_eq!(player.held().stage, Stage::Revealed { prize });
            assert!(player.game.widgets.find("collect").unwrap().label.ends_with(&prize.to_string()));
            assert_eq!(player.take_cues().iter().filter(|cue| matches!(cue, Cue::Prize(_))).count(), 1);
        }
    }
}

#[test]
fn the_reveal_waits_for_the_lift_opens_cells_in_turn_and_shows_the_prize_last() {
    let mut player = winning("harbour-bingo");
    let area = player.round().foil().area;
    for input in player.rubbing(area) {
        if player.held().stage.prize().is_none() {
            player.frame(&[input], LONG_FRAME);
        }
    }
    assert!(player.held().stage.prize().is_some() && !player.round().foil().is_all_open());
    player.settle();
    assert!(player.table().reveal.is_none() && !player.has("collect"));
    assert!(!player.take_cues().iter().any(|cue| matches!(cue, Cue::Sweep | Cue::Prize(_))));

    player.frame(&[Input::Cancel(0)], FRAME);
    let mut cues = Vec::new();
    while !cues.contains(&Cue::Prize(Tier::Jackpot)) {
        let label = player.game.widgets.find("collect").unwrap().label;
        assert!(player.busy && !label.contains(|it: char| it.is_ascii_digit()), "{label} shows before the prize");
        player.frame(&[], FRAME);
        cues.extend(player.take_cues());
    }
    assert_eq!((cues[0], cues[cues.len() - 1]), (Cue::Sweep, Cue::Prize(Tier::Jackpot)));
    assert!(cues.len() > 3, "the cells did not open one by one: {cues:?}");
}

#[test]
fn scratching_is_heard_and_felt_and_a_resting_finger_is_not() {
    let (mut player, mut feedback) = (winning("lucky-clover"), Feedback::muted());
    // The foil removed, the way rubbed, and the frames on which the motor ticked.
    let mut feel = |player: &mut Player, inputs: &[Input]| {
        let (mut removed, mut distance, mut ticks) = (0., 0., Vec::new());
        for (frame, input) in inputs.iter().enumerate() {
            player.frame(std::slice::from_ref(input), FRAME);
            player.game.rub.inspect(|rub| (removed, distance) = (removed + rub.removed, distance + rub.distance));
            feedback.update(FRAME, player.game.rub);
            ticks.extend(feedback.take_haptic().filter(|haptic| haptic.kind == HapticKind::Tick).map(|_| frame));
        }
        (removed, distance, ticks)
    };
    let (cell, rubbing) = (player.cell(0), player.rubbing(player.cell(0)));
    let (removed, _, ticks) = feel(&mut player, &rubbing);
    assert!(removed > cell.w * cell.h / 2. && ticks.len() > 3, "{removed} removed, with ticks at {ticks:?}");
    assert!(ticks.windows(2).all(|pair| (pair[1] - pair[0]) as f32 * FRAME >= 0.05), "{ticks:?}");
    assert!(player.take_cues().contains(&Cue::CellOpen(0)));

    let resting = vec![rubbing[rubbing.len() - 1].clone(); 20];
    feel(&mut player, &resting);
    assert_eq!(feel(&mut player, &resting), (0., 0., vec![]));

    let over_bare_card = player.rubbing(cell.inset(cell.w * 0.4));
    let (removed, distance, ticks) = feel(&mut player, &over_bare_card);
    assert!(removed == 0. && distance > 0. && ticks.is_empty(), "{removed} removed, with ticks at {ticks:?}");
}
