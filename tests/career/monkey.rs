//! Commands at random, legal or not.

use super::*;
use rand::seq::IndexedRandom;
use rand::RngExt;
use silverlining::career::tool_price;
use silverlining::foil::Tool;
use silverlining::round::Stage;
use silverlining::rules::mechanics::Move;

fn any_command(random: &mut Random) -> Command {
    let id = SHIPPED.tickets.choose(random).map(|ticket| ticket.id.clone()).filter(|_| random.random_bool(0.95));
    let tool = *Tool::ALL.choose(random).unwrap();
    match random.random_range(0..13) {
        0..=2 => Command::Buy(id.unwrap_or_default()),
        3 => Command::Again,
        4 => Command::TakeFree,
        5 => Command::TakeDaily,
        6 => Command::BuyTool(tool),
        7 => Command::UseTool(tool),
        8 => Command::ReadBack(id.unwrap_or_default()),
        9..=11 => Command::Settle,
        _ => Command::Collect,
    }
}

fn any_move(random: &mut Random) -> Move {
    match random.random_ratio(3, 7) {
        true => Move::Choose { choice: random.random_range(0..9), cleared: random.random_range(0..1100) },
        false => Move::Open { cell: random.random_range(0..40) },
    }
}

/// The change of balance that the events announce.
fn announced(events: &[Event]) -> i128 {
    let change = |event: &Event| match *event {
        Event::Dealt { cost, .. } => -i128::from(cost),
        Event::Paid { prize: coins, .. } | Event::LevelUp { coins, .. } | Event::GoalDone { coins, .. } => coins.into(),
        _ => 0,
    };
    events.iter().map(change).sum()
}

fn run(mut career: Career, steps: i32) -> Career {
    let mut random = Random::seed_from_u64(career.seed);
    let (mut unrevealed, mut unpaid) = [(0, 0), (1, 1)][usize::from(table(&career).stage == Stage::Scratching)];
    for step in 0..steps {
        if let Some(held) = career.table.as_mut().filter(|held| held.stage == Stage::Scratching) {
            let before = held.deal.clone();
            let made = held.deal.make(ticket(&before.ticket), any_move(&mut random));
            assert_eq!(made.is_none(), held.deal == before);
        }
        let (before, command) = (career.clone(), any_command(&mut random));
        let promised = before.again(&SHIPPED).expect("there is always a next ticket");
        let Ok(events) = career.apply(&SHIPPED, command.clone(), Day(TODAY.0 + step / 500)) else {
            assert_eq!(career, before, "{command:?} was refused");
            continue;
        };
        let tool = if let Command::BuyTool(tool) = command { tool_price(tool) } else { 0 };
        assert_eq!(i128::from(career.coins), i128::from(before.coins) + announced(&events) - i128::from(tool));
        assert_eq!(career.coins, career.ledger.sum());
        if command == Command::Again {
            let (ticket, origin, cost) = (promised.ticket.id.clone(), promised.origin, promised.cost);
            assert_eq!(events.last(), Some(&Event::Dealt { ticket, origin, cost }));
        }
        for event in &events {
            match event {
                Event::Dealt { .. } => (unrevealed, unpaid) = (unrevealed + 1, unpaid + 1),
                Event::Revealed { .. } => unrevealed -= 1,
                Event::Paid { .. } => unpaid -= 1,
                _ => {}
            }
            assert!(0 <= unrevealed && unrevealed <= unpaid && unpaid <= 1, "{events:?}");
        }
        if step % 7 == 0 {
            let mut reopened = career.clone();
            assert_eq!((reopened.reconcile(&SHIPPED), &reopened), (vec![], &career));
        }
    }
    career
}

#[test]
fn every_coin_is_announced_and_every_ticket_is_paid_once() {
    let starts = [Career::new(1, &SHIPPED), wealthy(2)];
    for start in starts {
        assert!(run(start, 5_000).ledger.latest().tickets > 50);
    }
}

#[test]
fn money_stops_at_its_limit() {
    let mut career = wealthy(4);
    set_coins(&mut career, Coins::MAX - 500);
    let career = run(career, 3_000);
    let income = Account::ALL.into_iter().filter(|account| account.is_income());
    assert_eq!(income.map(|account| u128::from(career.ledger.total(account))).sum::<u128>(), Coins::MAX.into());
}
