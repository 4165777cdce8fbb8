//! No screen tells a secret, and no way of playing pays more or less than another.

use crate::careers::{self, best_move, big_prize, holding, holding_prize, skill_rules, ticket, tickets, top_prize};
use crate::player::{Player, FRAME};
use silverlining::career::Career;
use silverlining::geometry::Rect;
use silverlining::platform::Input;
use silverlining::round::Stage;
use silverlining::rules::mechanics::Move;
use silverlining::rules::ticket::Ticket;

fn chance_tickets() -> impl Iterator<Item = &'static Ticket> {
    tickets().filter(|ticket| skill_rules(ticket).is_none())
}

fn skill_tickets() -> impl Iterator<Item = &'static Ticket> {
    tickets().filter(|ticket| skill_rules(ticket).is_some())
}

#[test]
fn an_unscratched_winner_and_loser_look_and_sound_alike_on_every_screen() {
    for ticket in chance_tickets() {
        let [loser, winner] = [0, top_prize(ticket)].map(|prize| {
            let (mut player, mut seen) = (Player::new(holding_prize(ticket, prize, 3)), Vec::new());
            player.tap_at(player.on_card(player.cell(player.covered_cells()[0]).centre()));
            for id in ["flip", "back", "back", "tab-goals", "tab-ledger", "tab-album", "tab-tools", "table", "flip"] {
                seen.push(format!("{:?} {:?} {:?}", player.widgets(), player.take_cues(), player.round().reading()));
                player.press(id);
            }
            seen.push(format!("{:?}", player.career().table_back(&careers::CATALOGUE)));
            seen
        });
        assert_eq!(loser, winner, "{}", ticket.id);
    }
}

#[test]
fn the_news_that_a_run_is_over_waits_for_the_prize() {
    let (clover, prize) = (ticket("lucky-clover"), big_prize(ticket("lucky-clover")));
    let mut career = holding_prize(clover, prize, 1);
    let run = career.stock.get_mut(&clover.id).unwrap().run.as_mut().unwrap();
    let before = run.remaining();
    run.left.iter_mut().for_each(|row| row.count = (row.prize == prize).into());
    run.sold += before - run.remaining();

    let mut player = Player::new(career);
    player.frame(&player.rubbing(player.round().foil().area), FRAME);
    assert!(player.held().stage.prize().is_some());
    assert!(player.seconds_to_rest(FRAME) < 2., "a toast shows while the finger is still down");
}

fn collected(mut player: Player) -> Career {
    player.settle();
    player.press("collect");
    player.career().clone()
}

fn with_tap_to_open(career: Career) -> Player {
    let mut player = Player::new(career);
    player.game.session.save.settings.tap_to_open = true;
    player.zoom_out();
    player
}

#[test]
fn rubbing_tapping_and_reveal_all_pay_the_same() {
    for (ticket, prize) in chance_tickets().flat_map(|ticket| [(ticket, 0), (ticket, big_prize(ticket))]) {
        let career = holding_prize(ticket, prize, 4);
        let (mut rubber, mut tapper) = (Player::new(career.clone()), with_tap_to_open(career.clone()));
        rubber.zoom_out();
        rubber.rub(rubber.round().foil().area);
        for cell in tapper.covered_cells() {
            if tapper.held().stage.prize().is_none() {
                tapper.tap_at(tapper.on_card(tapper.cell(cell).centre()));
            }
        }
        let mut hasty = Player::new(career.clone());
        hasty.tap("reveal-all");

        let [rubbed, tapped, revealed] = [rubber, tapper, hasty].map(collected);
        assert_eq!(rubbed.ledger.records[&ticket.id].won - won_on(&career, ticket), prize, "{}", ticket.id);
        assert!(rubbed == tapped && rubbed == revealed, "{} pays differently", ticket.id);
    }
}

fn won_on(career: &Career, ticket: &Ticket) -> u64 {
    career.ledger.records.get(&ticket.id).map_or(0, |record| record.won)
}

#[test]
fn tapping_a_skill_ticket_pays_the_same_as_rubbing_it() {
    for ticket in skill_tickets() {
        let (mut rubber, mut tapper) = (Player::new(holding(ticket, 5)), with_tap_to_open(holding(ticket, 5)));
        while let Some(best) = best_move(rubber.career()) {
            match best {
                // A picture pays by the foil removed, so both take a small peek.
                Move::Open { cell } => {
                    tapper.tap_at(tapper.on_card(tapper.cell(cell.into()).centre()));
                    if rubber.round().ticket.pays_by_foil() {
                        rubber.pick(cell.into(), 0.5, 0.5);
                        assert_eq!(rubber.held().deal.moves, [best]);
                    } else {
                        rubber.make(best);
                    }
                }
                Move::Choose { .. } => [&mut rubber, &mut tapper].into_iter().for_each(|player| player.make(best)),
            }
        }
        let [rubbed, tapped] = [rubber, tapper].map(collected);
        assert!((rubbed.coins, rubbed.ledger) == (tapped.coins, tapped.ledger), "{} pays differently", ticket.id);
    }
}

#[test]
fn a_stroke_over_a_whole_skill_ticket_uncovers_only_the_cell_where_it_began() {
    for ticket in skill_tickets() {
        let mut player = Player::new(holding(ticket, 6));
        let Some(Move::Open { cell: first }) = best_move(player.career()) else { panic!("{}", ticket.id) };
        let mut inputs = player.rubbing(player.round().foil().area);
        inputs[0] = Input::Down(0, player.on_card(player.cell(first.into()).centre()));
        player.frame(&inputs, FRAME);
        player.settle();
        assert!(player.round().foil().is_open(first.into()));
        for cell in player.covered_cells().into_iter().filter(|&cell| cell != usize::from(first)) {
            let (cleared, printed) = (player.round().foil().cell_cleared(cell), player.round().may_print(cell));
            assert_eq!((cleared, printed), (0., false), "cell {cell} of {}", ticket.id);
        }
    }
}

#[test]
fn a_committed_cell_tells_nothing_until_it_is_scratched() {
    for ticket in skill_tickets() {
        let fresh = Player::new(holding(ticket, 7));
        for cell in fresh.covered_cells() {
            let mut player = Player::new(fresh.career().clone());
            player.pick(cell, 0.5, 0.02);
            player.settle();
            assert_eq!(player.held().deal.moves.len(), 1);
            let (finish, widgets): (Vec<_>, Vec<_>) =
                player.widgets().into_iter().partition(|widget| widget.starts_with("finish-cell"));
            assert_eq!((player.round().reading(), widgets), (fresh.round().reading(), fresh.widgets()));
            assert_eq!(finish.len(), usize::from(!ticket.pays_by_foil()));
            assert_eq!((player.take_cues(), player.held().stage), (vec![], Stage::Scratching));
        }
    }
}

#[test]
fn a_glimpse_of_a_trap_is_too_late_to_bank() {
    let (mushrooms, career) = (ticket("mushroom-hunt"), holding(ticket("mushroom-hunt"), 1));
    for reopens in [false, true] {
        let mut player = Player::new(career.clone());
        let is_trap = |&cell: &usize| {
            skill_rules(mushrooms)
                .unwrap()
                .judge(&player.held().deal.face, &[Move::Open { cell: cell as u16 }])
                .finished
        };
        let (traps, safe): (Vec<_>, Vec<_>) = player.covered_cells().into_iter().partition(is_trap);
        player.rub(player.cell(safe[0]));
        let bank = player.place_of("choice-0").centre();
        player.pick(traps[0], 0.5, 0.5);
        if reopens {
            player.reopen();
        }
        assert!(!player.has("choice-0"));
        player.settle();
        player.tap_at(bank);
        player.settle();
        assert_eq!(player.held().stage, Stage::Revealed { prize: 0 });
    }
}

#[test]
fn reopening_or_walking_away_from_a_skill_ticket_changes_nothing() {
    for (ticket, seed) in skill_tickets().flat_map(|ticket| [(ticket, 8), (ticket, 9)]) {
        let [steady, fickle] = [false, true].map(|wanders| {
            let mut player = Player::new(holding(ticket, seed));
            while player.held().stage.prize().is_none() {
                // The first cell on offer is sooner or later a trap.
                let open = player.round().reading().openable.first().map(|&cell| Move::Open { cell: cell as u16 });
                match open.or(best_move(player.career())).unwrap() {
                    Move::Open { cell } if player.round().ticket.pays_by_foil() => {
                        player.rub(Rect::square(player.cell(cell.into()).centre(), 150.));
                        wander(&mut player, wanders);
                        player.make(best_move(player.career()).unwrap());
                    }
                    chosen => player.make(chosen),
                }
                wander(&mut player, wanders);
            }
            collected(player)
        });
        assert!(steady == fickle, "{} ends differently", ticket.id);
    }
}

/// Tries to leave the ticket for another, and then to start afresh.
fn wander(player: &mut Player, wanders: bool) {
    if wanders && player.held().stage.prize().is_none() {
        player.back();
        ["daily", "buy-lucky-clover"].into_iter().for_each(|id| player.press(id));
    }
    if wanders {
        player.reopen();
    }
}

#[test]
fn a_prize_is_paid_once_to_two_fingers_and_across_a_restart() {
    let (clover, prize) = (ticket("lucky-clover"), big_prize(ticket("lucky-clover")));
    let mut player = Player::new(holding_prize(clover, prize, 1));
    let before = won_on(player.career(), clover);
    player.press("reveal-all");
    player.reopen();
    let at = player.place_of("collect").centre();
    player.frame(&[Input::Down(0, at), Input::Down(1, at), Input::Up(0, at), Input::Up(1, at)], FRAME);
    player.reopen();
    assert!(player.has("again") && !player.has("collect"));
    assert_eq!(won_on(player.career(), clover), before + prize);
}

#[test]
fn a_daily_ticket_is_offered_once() {
    let mut player = Player::new(careers::beginner(1));
    player.back();
    player.press("daily");
    while let Some(best) = best_move(player.career()) {
        player.make(best);
    }
    player.reopen();
    player.press("collect");
    player.back();
    assert!(player.has("buy-lucky-clover") && !player.has("daily"));
}

#[test]
fn no_choice_is_offered_while_a_committed_cell_is_still_covered() {
    for ticket in skill_tickets().filter(|ticket| !ticket.pays_by_foil()) {
        let mut player = Player::new(holding(ticket, 5));
        while let Some(Move::Open { cell }) = best_move(player.career()) {
            player.pick(cell.into(), 0.5, 0.02);
            player.settle();
            assert!(player.widgets().iter().all(|widget| !widget.starts_with("choice")), "{}", ticket.id);
            player.press("finish-cell");
            let truth = skill_rules(ticket).unwrap().judge(&player.held().deal.face, &player.held().deal.moves);
            assert_eq!(*player.round().reading(), truth, "{}", ticket.id);
            assert!(truth.choices.iter().all(|choice| player.has(&format!("choice-{}", choice.id))), "{}", ticket.id);
        }
        assert!(player.held().deal.moves.len() > 1, "{}", ticket.id);
    }
}
