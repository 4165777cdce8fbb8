//! Only a deliberate touch spends, commits or destroys.

use crate::careers::{self, holding, skill_rules, ticket, tickets};
use crate::player::{Player, FRAME};
use silverlining::career::tool_price;
use silverlining::foil::Tool;
use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::gfx::Art;
use silverlining::platform::Input::{Cancel, Down, Move, Up};
use silverlining::round::Stage;
use silverlining::rules::ticket::Ticket;
use silverlining::save::{export, Save};
use silverlining::screens::Screen;
use silverlining::ui::strings::text;

const PALM: u64 = 9;

fn at(id: &str, tap_to_open: bool) -> Player {
    let mut player = Player::new(holding(ticket(id), 1));
    player.game.session.save.settings.tap_to_open = tap_to_open;
    player
}

fn skill_tickets() -> impl Iterator<Item = &'static Ticket> {
    tickets().filter(|ticket| skill_rules(ticket).is_some())
}

fn middle(player: &Player, nth: usize) -> Vec2 {
    player.on_card(player.cell(player.covered_cells()[nth]).centre())
}

#[track_caller]
fn assert_untouched(player: &Player) {
    let round = player.round();
    assert_eq!((round.deal().moves.len(), round.foil().scratches().progress()), (0, 0), "{}", round.ticket.id);
}

#[test]
fn a_resting_palm_holds_up_no_ticket() {
    for (id, palm) in
        ["lucky-clover", "treasure-isle", "sunken-safe"].into_iter().flat_map(|id| [0, 1, 2].map(|n| (id, n)))
    {
        let mut player = at(id, false);
        player.zoom_out();
        let place = [vec2(2., 800.), middle(&player, 0), player.place_of("flip").centre()][palm];
        player.frame(&[Down(PALM, place), Move(PALM, place + 3.)], FRAME);
        player.settle();
        while player.round().prize().is_none() {
            match careers::best_move(player.career()) {
                Some(best) => player.make(best),
                None => player.rub(player.round().foil().area),
            }
            assert!(player.round().foil().cleared() > 0.03, "{id} takes no rub beside palm {palm}");
        }
        player.settle();
        player.press("collect");
        player.frame(&[Up(PALM, place)], FRAME);
        assert!(player.game.screen == Screen::Table && player.held().stage.is_collected(), "{id}, palm {palm}");
    }
}

#[test]
fn reveal_all_works_beside_a_finger_that_has_rubbed_and_stayed() {
    let mut player = at("lucky-clover", false);
    player.frame(&[Down(PALM, middle(&player, 0)), Move(PALM, middle(&player, 1))], FRAME);
    player.press("reveal-all");
    assert!(player.has("collect"));
}

#[test]
fn a_finger_that_rests_on_a_button_and_then_lifts_presses_nothing() {
    let mut player = Player::new(careers::veteran(1));
    let (again, dealt) = (player.place_of("again").centre(), player.career().dealt);
    for (seconds, bought) in [(1.5, 0), (0.6, 1)] {
        player.frame(&[Down(0, again)], FRAME);
        player.wait(seconds);
        player.frame(&[Up(0, again + 12.)], FRAME);
        assert_eq!(player.career().dealt - dealt, bought);
    }
}

#[test]
fn a_touch_that_is_no_rub_picks_no_cell_and_takes_no_foil() {
    for ticket in skill_tickets() {
        let mut player = at(&ticket.id, false);
        let (cell, corner) = (middle(&player, 0), player.on_card(player.cell(player.covered_cells()[0]).at(0.2, 0.2)));
        for place in [cell, corner] {
            for end in [Up(0, place + 4.), Cancel(0)] {
                player.frame(&[Down(0, place), Move(0, place + 6.), Move(0, place - 6.)], FRAME);
                player.frame(&[end], FRAME);
            }
        }
        assert_untouched(&player);
    }
}

#[test]
fn two_fingers_pick_one_cell_at_most() {
    for (ticket, taps) in skill_tickets().filter(|it| !it.pays_by_foil()).flat_map(|it| [(it, false), (it, true)]) {
        let mut player = at(&ticket.id, taps);
        let (one, other, way) = (middle(&player, 0), middle(&player, 1), Vec2::Y * if taps { 0. } else { 30. });
        player.frame(&[Down(0, one)], FRAME);
        player.frame(&[Down(1, other)], 0.03);
        player.frame(&[Move(0, one + way), Move(1, other + way)], FRAME);
        player.frame(&[Up(0, one - way), Up(1, other - way)], FRAME);
        assert_eq!(player.round().deal().moves.len(), 1, "{}", ticket.id);
    }
}

#[test]
fn the_bare_card_off_a_round_cell_is_no_part_of_it() {
    for ticket in tickets() {
        let mut player = at(&ticket.id, true);
        player.zoom_out();
        for cell in player.covered_cells().into_iter().filter(|&cell| ticket.cells[cell].round) {
            player.tap_at(player.on_card(player.cell(cell).at(0.03, 0.03)));
        }
        assert_eq!((player.round().deal().moves.len(), player.round().foil().opened().len()), (0, 0), "{}", ticket.id);
    }
}

#[test]
fn a_rub_that_begins_just_outside_a_cell_picks_it() {
    for ticket in skill_tickets() {
        let mut player = at(&ticket.id, false);
        let cell = player.covered_cells()[0];
        let mut inputs = player.rubbing(player.cell(cell));
        inputs[0] = Down(0, player.on_card(player.cell(cell).at(0.5, 0.)) - Vec2::Y * 3. * player.display.density);
        player.frame(&inputs, FRAME);
        player.settle();
        assert!(player.round().foil().is_open(cell), "{}", ticket.id);
    }
}

#[test]
fn a_touch_that_picks_nothing_is_told_why() {
    let mut player = at("compass-lines", false);
    player.tap_at(middle(&player, 0));
    assert!(player.says("status.only-tapped"));
    player.frame(&[Down(0, player.on_card(vec2(500., 200.))), Up(0, middle(&player, 0))], FRAME);
    assert!(player.says("status.began-elsewhere"));
    (0..3).for_each(|nth| player.rub(player.cell(player.covered_cells()[nth])));
    assert!(!player.says("status.began-elsewhere"));
    player.rub(player.cell(player.covered_cells()[3]));
    assert!(player.says("status.no-pick-left"));
}

#[test]
fn a_double_tap_on_buy_answers_nothing_and_picks_nothing_wherever_it_lands() {
    for ticket in skill_tickets() {
        let mut player = Player::new(careers::veteran(1));
        player.game.session.save.settings.tap_to_open = true;
        player.back();
        player.scroll_to(&format!("buy-{}", ticket.id));
        player.tap(&format!("buy-{}", ticket.id));
        player.wait(0.15);
        let choices = player.round().reading().choices.iter().filter_map(|choice| choice.place);
        let places: Vec<Vec2> =
            choices.map(|place| player.on_card(place.centre())).chain([middle(&player, 0)]).collect();
        places.into_iter().for_each(|place| player.tap_at(place));
        assert_untouched(&player);
        player.settle();
        player.tap_at(middle(&player, 0));
        assert_eq!(player.round().deal().moves.len(), 1, "{}", ticket.id);
    }
}

#[test]
fn rubbing_a_name_is_no_answer_and_a_clumsy_tap_is() {
    let mut player = at("garden-peek", false);
    let name = player.place_of("choice-0");
    let rub = [0.3, 0.5, 0.3, 0.5].map(|across| Move(0, name.at(across, 0.5)));
    player.frame(&[&[Down(0, name.centre())], &rub[..], &[Up(0, name.centre())]].concat(), FRAME);
    assert_untouched(&player);
    player.frame(&[Down(0, name.centre()), Up(0, name.centre() + vec2(28., 12.))], FRAME);
    assert_eq!(player.round().deal().moves.len(), 1);
}

#[test]
fn a_second_tap_anywhere_on_the_main_button_buys_nothing() {
    for (first, pause) in [(false, 0.4), (true, 0.1), (true, 0.4)] {
        let mut player = at("lucky-clover", false);
        let (button, dealt) = (player.place_of("reveal-all"), player.career().dealt);
        player.tap("reveal-all");
        player.wait(if first { 5. } else { 0.55 });
        player.tap_at(button.at(0.05, 0.5));
        player.wait(pause);
        player.tap_at(button.at(0.95, 0.5));
        assert!(player.held().stage.is_collected() && player.career().dealt == dealt);
        player.wait(0.5);
        player.tap_at(button.centre());
        assert_eq!((player.held().stage, player.career().dealt), (Stage::Scratching, dealt + 1));
    }
}

#[test]
fn a_message_takes_the_tap_and_its_double_too() {
    let mut player = Player::new(careers::veteran(1));
    player.back();
    player.scroll(0.51);
    player.settle();
    (0..3).for_each(|n| player.game.banners.send(Art::symbol("bell"), text(n), text("")));
    player.wait(1.);
    let messages: Vec<Rect> = ["message", "second-message", "third-message"].map(|id| player.place_of(id)).into();
    let buys = player.game.widgets.all.iter().filter(|widget| widget.id.starts_with("buy-"));
    let mut hidden = buys.flat_map(|buy| messages.iter().rev().filter_map(|message| message.intersect(buy.rect)));
    let (place, before) = (hidden.next().expect("a message over a price").centre(), player.career().clone());
    (0..4).for_each(|_| player.tap_at(place));
    assert!(!player.has("third-message") && *player.career() == before);
}

#[test]
fn a_tool_is_tried_and_then_confirmed_and_the_ticket_in_hand_waits() {
    let mut player = at("sunken-safe", false);
    player.make(careers::best_move(player.career()).unwrap());
    player.back();
    let before = player.game.session.whole_save();
    for buys in [false, true] {
        ["tab-tools", "tool-card"].into_iter().for_each(|id| player.press(id));
        player.rub(player.round().foil().area);
        player.settle();
        assert!(
            player.round().prize().is_some() && player.round().foil().scratches().pieces[0].brush.tool == Tool::Card
        );
        assert!(player.game.session.whole_save() == before);
        player.press(if buys { "confirm-tool" } else { "back" });
        assert_eq!((player.game.screen, player.round().foil().scratches()), (Screen::Tools, &before.scratches));
    }
    let career = player.career();
    assert_eq!((career.coins + tool_price(Tool::Card), player.round().brush.tool), (before.career.coins, Tool::Card));
}

#[test]
fn a_pinch_only_zooms() {
    for (id, delay) in ["treasure-isle", "star-voyage"].into_iter().flat_map(|id| [0., 0.1, 0.3].map(|it| (id, it))) {
        let mut player = at(id, true);
        let (centre, width) = (player.display.size / 2., player.table().to_pixels.x_axis.x);
        let drift = if delay < 0.2 { 30. } else { 4. };
        player.frame(&[Down(0, centre - 120.)], FRAME);
        player.frame(&[Move(0, centre - 120. + drift)], delay);
        player.frame(&[Down(1, centre + 120.), Move(1, centre + 40.)], 0.);
        player.frame(&[Up(1, centre + 40.), Up(0, centre - 120. + drift)], FRAME);
        player.settle();
        assert_untouched(&player);
        assert!(player.table().to_pixels.x_axis.x < width * 0.9, "{id} did not zoom");
    }
}

#[test]
fn a_second_paste_does_not_change_the_career_on_offer() {
    let mut player = at("lucky-clover", false);
    let [first, second] = [1, 2].map(|seed| Save { career: careers::beginner(seed), ..Save::default() });
    [&first, &second].into_iter().for_each(|save| player.paste(&export(save)));
    player.press("confirm-import");
    assert_eq!(*player.career(), first.career);
}
