//! The career's rules, its survival of updates, and its balance.

mod balance;
mod daily;
mod monkey;
mod practice;
mod progress;
mod selling;
mod updates;

use rand::SeedableRng;
use silverlining::career::InHand;
use silverlining::career::{Account, Career, Command, Day, Event, Refusal};
use silverlining::cli::simulate::{Bot, Player};
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::{Coins, Random};
use std::sync::LazyLock;

static SHIPPED: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);
const TODAY: Day = Day(20_820);
const STARTER: &str = "lucky-clover";

fn ticket(id: &str) -> &'static Ticket {
    SHIPPED.get(id).unwrap()
}

fn is_skill(ticket: &Ticket) -> bool {
    matches!(ticket.rules, Rules::Skill(_))
}

fn table(career: &Career) -> &InHand {
    career.table.as_ref().unwrap()
}

fn apply(career: &mut Career, command: Command) -> Vec<Event> {
    career.apply(&SHIPPED, command, TODAY).unwrap()
}

fn refusal(career: &mut Career, command: Command) -> Refusal {
    career.apply(&SHIPPED, command, TODAY).unwrap_err()
}

fn buy(id: &str) -> Command {
    Command::Buy(id.into())
}

/// Makes blind moves until the ticket on the table can be revealed.
fn make_moves(career: &mut Career, catalogue: &Catalogue) {
    let (mut random, deal) = (Random::seed_from_u64(career.dealt), &mut career.table.as_mut().unwrap().deal);
    Bot::Casual.play_out(catalogue.get(&deal.ticket).unwrap(), deal, &mut random);
}

/// Plays the ticket on the table to its collection.
fn finish(career: &mut Career, catalogue: &Catalogue) -> Vec<Event> {
    make_moves(career, catalogue);
    [Command::Settle, Command::Collect].map(|command| career.apply(catalogue, command, TODAY).unwrap()).concat()
}

fn played(seed: u64, tickets: u64) -> Career {
    let mut player = Player::new(Bot::Casual, Career::new(seed, &SHIPPED), &SHIPPED);
    (0..tickets).for_each(|_| drop(player.play_ticket().unwrap()));
    player.career
}

fn set_coins(career: &mut Career, coins: Coins) {
    career.coins = coins;
    career.ledger.totals = Default::default();
    career.ledger.totals[Account::Goals as usize] = coins;
}

/// A career past its welcome, with every ticket open and coins to spare.
fn wealthy(seed: u64) -> Career {
    let mut career = played(seed, 3);
    career.level.number = 24;
    set_coins(&mut career, 1_000_000);
    career
}
