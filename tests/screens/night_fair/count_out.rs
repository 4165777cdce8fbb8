//! The count-out, from the last cell to the fire.

use super::{laid, touring, with_charms};
use crate::player::{Player, FRAME};
use silverlining::fair::{Phase, Tour};
use silverlining::feedback::Cue;
use silverlining::rules::tier::Tier;

fn scored(charms: &[&str], cells: usize) -> Player {
    let mut player = touring(with_charms(laid(&[]), charms));
    (0..cells).for_each(|cell| player.open(cell));
    player.take_cues();
    if player.has("score") {
        player.tap("score");
    }
    player.frame(&[], FRAME);
    player
}

#[test]
fn a_ticket_scores_itself_when_no_cell_can_be_opened_and_not_before() {
    let mut player = touring(laid(&[]));
    (0..5).for_each(|cell| player.open(cell));
    assert_eq!(player.tour().phase, Phase::Scratching);
    player.open(5);
    // Six coins of 4 points, with 5 more mult.
    assert_eq!((player.tour().phase, player.tour().earned), (Phase::Scored, 144));
}

#[test]
fn each_line_is_heard_higher_than_the_last_and_then_what_was_missed_shows() {
    let mut player = scored(&["rubber-duck"], 3);
    assert!(!player.round().shows(15));
    player.seconds_to_rest(FRAME);
    // Three coins, their set and the charm.
    let heard: Vec<Cue> = (0..5).map(Cue::Count).chain([Cue::Sweep, Cue::Prize(Tier::MoneyBack)]).collect();
    assert_eq!(player.take_cues(), heard);
    assert!(player.round().shows(15));
}

#[test]
fn only_a_ticket_that_beats_the_whole_rent_burns() {
    for (charms, burns) in [(&[][..], false), (&["rubber-duck"], true)] {
        for reduced_motion in [false, true] {
            let (mut player, mut burnt) = (scored(charms, 6), false);
            player.display.reduced_motion = reduced_motion;
            while player.busy {
                player.frame(&[], 0.1);
                burnt |= player.says("fair.ablaze");
            }
            assert_eq!((burnt, player.tour().hand.score >= 150), (burns, burns));
        }
    }
}

#[test]
fn a_ticket_that_completes_the_rent_is_stamped() {
    for earned in [145, 146] {
        let mut player = touring(Tour { earned, ..laid(&[]) });
        player.open(0);
        player.tap("score");
        player.wait(1.2);
        assert_eq!(player.says("fair.paid"), earned + 4 >= 150);
    }
}

#[test]
fn a_tap_skips_it_but_a_double_tap_on_score_goes_no_further() {
    let mut player = scored(&[], 5);
    player.tap_at(player.place_of("next").centre());
    player.wait(0.6);
    assert!(player.tour().phase == Phase::Scored && player.says("fair.say.counting"));
    player.nick(15);
    assert!(player.round().shows(15) && !player.says("fair.say.counting"));

    let next = player.place_of("next").centre();
    for _ in 0..2 {
        player.tap_at(next);
        player.wait(0.2);
    }
    assert_eq!(player.tour().phase, Phase::Picking);
}
