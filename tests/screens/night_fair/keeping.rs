//! A tour is as safe as a ticket: no restart refunds edge or draws anything again.

use super::edge::assert_nothing_is_unpaid;
use super::pages::moments;
use super::{fresh, laid, opening, save_at, touring};
use crate::careers::{self, ticket};
use crate::player::{Player, FRAME};
use crate::slow_disk::{on_gated_disk, run_until_rest};
use silverlining::fair::{CellSet, Phase};
use silverlining::launch::open_save;
use silverlining::platform::Input;
use silverlining::save::{self, Save};
use silverlining::screens::fair::Page;
use silverlining::screens::Screen;

#[test]
fn every_moment_of_a_tour_comes_back_the_same_from_a_restart_and_from_a_code() {
    for tour in moments() {
        let mut player = touring(tour.clone());
        let (screen, widgets) = (player.game.screen, player.widgets());
        player.reopen();
        player.settle();
        assert_eq!((player.tour(), player.game.screen, player.widgets()), (&tour, screen, widgets));

        let mut other = Player::new(careers::newcomer(5));
        other.paste(&save::export(&player.game.session.whole_save()));
        other.press("confirm-import");
        let [there, here] = [&other, &player].map(|it| &it.game.session.save.fair);
        assert_eq!((&there.tour, &there.collection), (&here.tour, &here.collection));
    }
}

#[test]
fn the_fair_and_the_ticket_in_hand_each_keep_their_own_scratches() {
    let mut save = Save { career: careers::holding(ticket("lucky-clover"), 1), ..save_at(fresh(1)) };
    save.fair.is_open = false;
    let mut player = opening(save);
    player.rub(player.cell(0));
    let of_ticket = player.round().foil().scratches().clone();
    player.back();
    player.press("fair");
    player.stroke(&[player.in_cell(3, 0., 0.2), player.in_cell(3, 1., 0.3)]);
    let of_fair = player.round().foil().scratches().clone();
    for _ in 0..2 {
        player.reopen();
        assert_eq!((player.game.screen, player.round().foil().scratches()), (Screen::Fair(Page::Ticket), &of_fair));
        (0..2).for_each(|_| player.back());
        player.reopen();
        assert_eq!((player.game.screen, player.round().foil().scratches()), (Screen::Table, &of_ticket));
        player.back();
        player.press("fair");
    }
}

#[test]
fn nothing_that_a_step_or_a_reroll_shows_is_drawn_before_it_is_stored() {
    let (mut player, gate, _folder) = on_gated_disk(save_at(laid(&["diamond"])));
    let closed = gate.lock().unwrap();
    player.open(0);
    player.tap("score");
    player.wait(1.);
    assert_eq!((player.tour().phase, player.board().seen_cells()), (Phase::Scored, CellSet::NONE));
    assert!((0..16).all(|cell| !player.round().may_print(cell)) && player.cleared(1) == 0.);
    assert!(player.table().reveal.is_none() && !player.shows("Diamond"));
    drop(closed);
    run_until_rest(&mut player);
    assert!(player.round().shows(15) && player.has("next"));

    let shop = moments().into_iter().find(|tour| tour.phase == Phase::Shop).unwrap();
    let (mut player, gate, _folder) = on_gated_disk(save_at(shop));
    let (closed, words) = (gate.lock().unwrap(), player.canvas.words.clone());
    for _ in 0..2 {
        player.tap("reroll");
        player.wait(1.);
    }
    assert_eq!((player.tour().shop.rerolls, &player.canvas.words), (1, &words));
    drop(closed);
    run_until_rest(&mut player);
    assert_ne!(player.canvas.words, words);
}

#[test]
fn a_kill_at_any_frame_keeps_all_that_was_seen_and_refunds_no_edge() {
    let (mut player, _gate, folder) = on_gated_disk(save_at(fresh(4)));
    let (mut kills, mut kills_in_a_write) = (0, 0);
    for cell in 0..16 {
        let at = player.in_cell(cell, 0.5, 0.5);
        let mut inputs = if cell % 3 == 0 { player.rubbing(player.cell(cell)) } else { vec![Input::Down(0, at)] };
        inputs.push(Input::Up(0, at));
        for some in inputs.chunks(4) {
            player.frame(some, FRAME);
            let (shown, copy) = (player.board().clone(), tempfile::tempdir().unwrap());
            kills_in_a_write += u32::from(player.game.session.is_writing());
            // A write moves through these in this order, so whichever is the newest is caught in one of them.
            for name in ["save.new", "save.dat", "save.old"] {
                std::fs::copy(folder.path().join(name), copy.path().join(name)).ok();
            }
            let Some(save) = open_save(&copy).save else { continue };
            let after = opening(save);
            assert!(
                after.board().edge() <= shown.edge() && (shown.seen_cells() & !after.board().seen_cells()).is_empty()
            );
            assert_eq!(after.tour().hand.pieces, player.tour().hand.pieces);
            assert_nothing_is_unpaid(&after, "after a kill");
            kills += 1;
        }
    }
    assert!(kills > 80 && kills_in_a_write > 8, "{kills_in_a_write} of {kills} kills fell inside a write");
}

#[test]
fn foil_that_an_update_no_longer_counts_as_paid_comes_back() {
    let mut player = touring(laid(&[]));
    player.stroke(&[player.in_cell(0, 0., 0.12), player.in_cell(0, 1., 0.88)]);
    player.open(1);
    assert!((0.33..0.4).contains(&player.cleared(0)), "{}", player.cleared(0));
    let mut save = player.game.session.whole_save();
    // Thicker foil makes each part smaller.
    save.fair.tour.as_mut().unwrap().hand.twist = Some("frost".into());
    let mut player = opening(save);
    assert_nothing_is_unpaid(&player, "after an update");
    player.open(0);
    assert_eq!(player.board().open_cells(), CellSet(0b11));
}
