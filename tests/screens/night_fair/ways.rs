//! The ways into the fair and through it.

use super::pages::moments;
use super::{fresh, laid, opening, save_at, touring, with_charms};
use crate::careers::{self, TODAY};
use crate::player::Player;
use silverlining::career::Account;
use silverlining::cli::simulate::fair::{greedy_choice, Bot};
use silverlining::fair::{seed, Command, Phase, Start, Step, Tour};
use silverlining::foil::Tool;
use silverlining::screens::fair::Page;
use silverlining::screens::{Request, Screen};

fn at_the_gate() -> Player {
    let mut player = touring(fresh(1));
    ["back", "give-up", "confirm-give-up", "new-tour"].into_iter().for_each(|id| player.press(id));
    player
}

#[test]
fn the_fair_opens_after_the_welcome_and_teaches_by_doing() {
    let mut player = Player::new(careers::newcomer(1));
    player.back();
    assert!(!player.has("fair"));

    let mut player = Player::new(careers::beginner(1));
    player.back();
    player.press("fair");
    let coins = player.career().coins;
    for (line, cell, opens) in
        [("nick", 5, false), ("rub", 5, true), ("pair", 6, true), ("look", 9, false), ("trap", 4, true)]
    {
        assert!(
            player.shows(&player.game.strings.count(&format!("fair.lesson.{line}"), &[150])),
            "{line}: {}",
            player.canvas.words
        );
        if opens {
            player.open(cell)
        } else {
            player.nick(cell)
        }
    }
    assert!(player.shows("4 points."));
    assert_eq!(player.career().coins, coins);
}

#[test]
fn going_on_with_nothing_scratched_loses_the_first_night() {
    let mut player = touring(fresh(1));
    for id in ["score", "next", "next", "score", "next", "next", "score", "next"] {
        player.tap(id);
        player.frame(&[], 0.);
    }
    assert_eq!((player.tour().phase, player.game.screen), (Phase::Lost, Screen::Fair(Page::Ending)));
}

/// The widgets that give a command between tickets.
fn widgets_for(player: &mut Player, command: Command) -> Vec<String> {
    match command {
        Command::Pick(offer) => vec![format!("pick-{offer}")],
        Command::Buy(offer) => vec![format!("offer-{offer}")],
        Command::Sell(slot) => vec![format!("charm-{slot}"), "sell".into()],
        Command::Remove(_) | Command::Treat(_) => {
            // Equal pieces share a tile, which stands for the first of them, and the bag's order decides the deals.
            player.game.session.command_tour(command);
            player.settle();
            Vec::new()
        }
        _ => vec!["next".into()],
    }
}

#[test]
fn a_bots_winning_tour_can_be_played_by_touch_to_the_same_scores_and_pays_each_night_once() {
    let won = (1..).map(|seed| Bot::Greedy.play(fresh(seed))).find(|tour| tour.won).unwrap();
    let mut player = touring(fresh(won.seed));
    player.game.session.save.settings.tap_to_open = true;
    while !player.tour().is_over() {
        let scored = player.tour().tickets_scored;
        let next = Bot::Greedy.play_until(fresh(won.seed), |tour| tour.tickets_scored > scored);
        match player.tour().phase {
            Phase::Scratching => {
                for &step in &next.hand.steps {
                    match step {
                        Step::Scrape(cell) if player.board().seen(cell).is_none() => player.nick(cell.into()),
                        Step::Open(cell) => player.open(cell.into()),
                        Step::Score if player.has("score") => player.press("score"),
                        _ => {}
                    }
                }
                assert_eq!(player.tour().hand.score, next.hand.score);
            }
            _ => {
                let command = greedy_choice(player.tour());
                for id in widgets_for(&mut player, command) {
                    player.scroll(-100.);
                    player.press(&id);
                }
            }
        }
    }
    assert_eq!((player.tour().phase, player.tour().total), (Phase::Won, won.total));
    let paid = player.career().ledger.total(Account::Fair);
    player.reopen();
    player.press("go-on");
    assert!(paid >= 90 && player.career().level.number > 1, "8 nights pay 36 quarters of a ticket of 10 or more");
    assert_eq!(
        (player.career().ledger.total(Account::Fair), player.career().ledger.sum()),
        (paid, player.career().coins)
    );
    assert_eq!(player.tour().phase, Phase::Picking);
}

#[test]
fn charms_are_explained_moved_and_sold_and_a_move_changes_the_score() {
    let mut player = touring(with_charms(laid(&[]), &["candle", "rubber-duck"]));
    player.open(0);
    let before = player.board().score();
    player.press("charm-0");
    assert!(player.shows("Burns down") && !player.has("move-left") && !player.has("sell"));
    player.press("move-right");
    assert!(player.tour().charms[1].id == "candle" && player.board().score() > before && player.shows("Burns down"));
    ["score", "next"].into_iter().for_each(|id| player.press(id));
    let onwards = player.place_of("next");
    player.press("charm-0");
    assert!(player.place_of("next") == onwards && player.place_of("sell").intersect(onwards).is_none());
    player.press("sell");
    assert_eq!((player.tour().charms.len(), player.tour().tokens), (1, 3 + 2));
}

#[test]
fn the_keeper_tells_what_a_nicked_cell_would_add_unless_that_depends_on_hidden_cells() {
    let mut player = touring(laid(&["coin", "coin", "toadstool", "lightning"]));
    player.open(0);
    // From 4 points to 8 × 2, and from 4 to half of it.
    for (cell, words) in [(1, Some("Open: +12")), (2, Some("Open: −2")), (3, None)] {
        player.nick(cell);
        assert_eq!(player.shows(words.unwrap_or("Open:")), words.is_some(), "{}", player.canvas.words);
    }
}

#[test]
fn a_night_that_brings_a_level_says_so_on_the_next_page_and_its_coins_in_the_shop() {
    let mut save = save_at(Tour { rent: 1, ..laid(&[]) });
    save.career.level.experience = save.career.level.needed() - 1;
    let mut player = opening(save);
    player.open(0);
    player.press("score");
    player.tap("next");
    player.wait(1.);
    assert!(player.game.screen == Screen::Fair(Page::Picks) && player.shows("Level 2"), "{}", player.canvas.words);
    player.press("next");
    // A quarter of the dearest ticket's 10 coins, rounded up.
    assert!(player.shows("+3 coins"));
}

#[test]
fn the_shop_removes_and_treats_the_piece_that_was_chosen() {
    let shop = moments().into_iter().find(|tour| tour.phase == Phase::Shop).unwrap();
    for id in ["remove", "treat"] {
        let mut player = touring(Tour { tokens: 50, ..shop.clone() });
        player.press(id);
        assert!(!player.has("confirm"));
        let toadstool = player.game.widgets.all.iter().find(|widget| &widget.label == "Toadstool").unwrap().id;
        [&toadstool, "confirm"].into_iter().for_each(|id| player.press(id));
        let plain =
            |tour: &Tour| tour.bag.iter().filter(|it| it.symbol == "toadstool" && it.treatment.is_none()).count();
        assert_eq!((plain(player.tour()), player.game.screen), (plain(&shop) - 1, Screen::Fair(Page::Shop)));
    }
}

#[test]
fn a_copied_result_pastes_as_the_same_tour_and_the_daily_is_the_days() {
    let mut player = touring(fresh(77));
    ["back", "copy-result"].into_iter().for_each(|id| player.press(id));
    let Some(Request::Copy(result)) = player.game.requests.pop() else { panic!("nothing was copied") };
    let mut friend = at_the_gate();
    friend.paste("milk");
    assert!(friend.says("fair.no-seed"));
    friend.paste(&result);
    friend.settle();
    assert!(friend.shows(&seed::text(77)));
    friend.press("begin");
    assert_eq!(friend.tour().hand, player.tour().hand);

    let mut player = at_the_gate();
    player.press("daily-tour");
    assert_eq!(player.tour(), &Tour::new(Start::daily(TODAY.0 as u32)));
}

#[test]
fn only_open_kits_and_stakes_can_be_chosen() {
    let mut lost = fresh(1);
    lost.apply(Command::GiveUp).unwrap();
    for (is_open, kit, stake) in [(false, "fingernail", "paper"), (true, "penny", "copper")] {
        let mut save = save_at(lost.clone());
        if is_open {
            save.career.tools.insert(Tool::Penny);
            save.fair.collection.highest_stake_won = Some("paper".into());
        }
        let mut player = opening(save);
        ["new-tour", "kit-penny", "stake-copper", "begin"].into_iter().for_each(|id| player.press(id));
        assert_eq!((player.tour().kit.as_str(), player.tour().stake.as_str()), (kit, stake));
    }
}
