//! What a screen says is so, and what moves to another device is all accounted for.

use crate::careers::{self, holding, ticket, tickets, TODAY};
use crate::player::{Player, FRAME};
use silverlining::career::{Day, Event, GOALS};
use silverlining::geometry::Rect;
use silverlining::platform::Input;
use silverlining::save::{self, Save};
use std::collections::BTreeSet;

#[test]
fn the_daily_ticket_is_the_one_named_even_past_midnight() {
    let mut player = Player::new(careers::beginner(1));
    player.back();
    let (named, button) = (player.career().daily(&careers::CATALOGUE, TODAY).unwrap().ticket, player.place_of("daily"));
    player.game.session.today = Day(TODAY.0 + 1);
    player.frame(&[Input::Down(0, button.centre())], FRAME);
    player.frame(&[Input::Up(0, button.centre())], FRAME);
    assert_eq!(player.round().ticket.id, named.id);
}

#[test]
fn every_goal_that_pays_at_once_is_announced() {
    for count in [4, 6, 11] {
        let (mut player, mut announced) = (Player::new(careers::beginner(1)), BTreeSet::new());
        player.game.session.news.extend(GOALS[..count].iter().map(|goal| Ok(Event::GoalDone { goal, coins: 1 })));
        player.busy = true;
        while player.busy {
            player.frame(&[], 0.2);
            announced.extend(player.game.widgets.all.iter().filter(|it| it.id.ends_with("message")).map(|it| it.label));
        }
        assert_eq!(announced.len(), count);
    }
}

#[test]
fn only_the_latest_unlock_is_called_new() {
    for (level, new) in [(4, Some("orchard-numbers")), (24, Some("star-voyage")), (28, None)] {
        let mut career = careers::with_coins(careers::beginner(1), 5000);
        career.level.number = level;
        let player = Player::new(career);
        let line = |ticket: &&silverlining::rules::ticket::Ticket| player.shows(&format!("New: {}", ticket.title.en));
        assert_eq!(tickets().find(line).map(|ticket| ticket.id.as_str()), new);
    }
}

#[test]
fn one_coin_short_is_one_coin() {
    let mut player = Player::new(careers::with_coins(careers::beginner(1), 9));
    player.back();
    player.tap("buy-lucky-clover");
    assert_eq!(player.game.widgets.find("message").unwrap().label.as_str(), "You need 1 more coin");
}

#[test]
fn a_free_ticket_says_so_and_a_locked_one_names_its_level() {
    for (career, is_free) in [(careers::newcomer(1), true), (holding(ticket("lucky-clover"), 1), false)] {
        let mut player = Player::opening(career);
        player.frame(&[], FRAME);
        assert_eq!(player.says("ticket.free"), is_free);
    }
    let mut player = Player::new(careers::beginner(1));
    player.back();
    player.press("ticket-star-voyage");
    assert_eq!(player.game.widgets.find("buy-star-voyage").unwrap().label.as_str(), "Opens at level 24");
}

#[test]
fn the_picture_under_a_name_is_not_printed_until_its_button_has_gone() {
    for ticket in tickets().filter(|ticket| ticket.pays_by_foil()) {
        let mut player = Player::new(holding(ticket, 1));
        let names: Vec<usize> = (0..ticket.cells.len()).filter(|&cell| ticket.cells[cell].group == "names").collect();
        assert!(names.len() == 4 && names.iter().all(|&cell| !player.round().may_print(cell)));
        while let Some(best) = careers::best_move(player.career()) {
            player.make(best);
        }
        assert!(names.iter().all(|&cell| player.round().may_print(cell)));
    }
}

fn peeking(id: &str, side: f32) -> Player {
    let mut player = Player::new(holding(ticket(id), 1));
    player.rub(Rect::square(player.round().foil().area.centre(), side));
    player.settle();
    player
}

fn name_it(player: &mut Player) -> u64 {
    player.make(careers::best_move(player.career()).unwrap());
    player.settle();
    player.round().prize().unwrap()
}

/// Leaves the player at the question of whether to replace the career.
fn paste_from(player: &mut Player, save: &Save) {
    player.back();
    player.press("settings");
    player.paste(&save::export(save));
}

#[test]
fn a_peek_counts_on_another_device_and_adds_to_the_next() {
    for side in [20., 120., 900.] {
        let (mut old, mut new) = (peeking("gift-wrap", side), Player::new(careers::beginner(2)));
        paste_from(&mut new, &old.game.session.whole_save());
        ["confirm-import", "table"].into_iter().for_each(|id| new.press(id));
        assert_eq!((new.round().seen(), new.round().foil().cleared()), (old.round().seen(), 0.));
        new.pick(new.covered_cells()[0], 0.2, 0.2);
        old.pick(old.covered_cells()[0], 0.2, 0.2);
        new.reopen();
        assert!(new.round().seen().unwrap().abs_diff(old.round().seen().unwrap()) <= 1);
        assert_eq!(name_it(&mut new), name_it(&mut old));
    }
}

#[test]
fn the_album_keeps_a_picture_ticket_with_just_its_peek() {
    let mut player = peeking("garden-peek", 40.);
    let peek = player.round().foil().scratches().pieces.len();
    name_it(&mut player);
    player.press("collect");
    let kept = &player.game.session.save.album_scratches["garden-peek"];
    assert_eq!((kept.pieces.len(), kept.opened.len()), (peek, 0));
}

#[test]
fn an_import_keeps_the_settings_and_scratches_of_the_device_and_says_what_a_code_lacks() {
    let mut own = peeking("garden-peek", 40.);
    name_it(&mut own);
    ["collect", "counter", "buy-lucky-clover"].into_iter().for_each(|id| own.press(id));
    own.rub(own.cell(0));
    own.game.session.save.settings.sound = 5;
    let before = own.game.session.whole_save();

    let mut other = Player::new(careers::beginner(2));
    paste_from(&mut other, &before);
    assert!(other.shows("no scratches, so 2 album pages"));
    other.press("confirm-import");
    assert_eq!((other.career(), other.game.session.save.settings.sound), (&before.career, 80));

    paste_from(&mut own, &other.game.session.whole_save());
    assert!(own.shows("no scratches, so 1 album page "));
    own.press("confirm-import");
    assert!(own.game.session.whole_save() == before);
}
