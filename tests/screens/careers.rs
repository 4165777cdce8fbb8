//! Careers to start from, made by the rules alone.

use silverlining::career::{Account, Career, Command, Day};
use silverlining::practice::Practice;
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::mechanics::{Move, Skill};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::tier::Tier;
use silverlining::rules::Coins;
use std::sync::LazyLock;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);
pub const TODAY: Day = Day(20_820);

pub fn ticket(id: &str) -> &'static Ticket {
    CATALOGUE.get(id).unwrap()
}

pub fn tickets() -> impl Iterator<Item = &'static Ticket> {
    CATALOGUE.tickets.iter().map(|ticket| &**ticket)
}

pub fn skill_rules(ticket: &Ticket) -> Option<&dyn Skill> {
    match &ticket.rules {
        Rules::Skill(rules) => Some(&**rules),
        Rules::Chance { .. } | Rules::Metered => None,
    }
}

pub fn top_prize(ticket: &Ticket) -> Coins {
    match &ticket.rules {
        Rules::Metered => unreachable!("not in the catalogue"),
        Rules::Skill(rules) => rules.top_prize(),
        Rules::Chance { table, .. } => table.top_prize(),
    }
}

/// A chance ticket's least prize that counts as a big win.
pub fn big_prize(ticket: &Ticket) -> Coins {
    let Rules::Chance { table, .. } = &ticket.rules else { panic!("{} has no prize table", ticket.id) };
    table.prizes.iter().rfind(|row| Tier::of(ticket, row.prize) >= Tier::Big).unwrap().prize
}

pub fn apply(career: &mut Career, command: Command) {
    career.apply(&CATALOGUE, command, TODAY).unwrap();
}

/// The solver's move on the table's ticket, if it is a skill ticket that is not settled.
pub fn best_move(career: &Career) -> Option<Move> {
    let held = career.table.as_ref()?;
    let rules = skill_rules(ticket(&held.deal.ticket))?;
    (!rules.judge(&held.deal.face, &held.deal.moves).finished)
        .then(|| rules.best_move(&held.deal.face, &held.deal.moves))
}

pub fn finish(career: &mut Career) {
    while let Some(best) = best_move(career) {
        let deal = &mut career.table.as_mut().unwrap().deal;
        deal.make(ticket(&deal.ticket), best).unwrap();
    }
    apply(career, Command::Settle);
    apply(career, Command::Collect);
}

/// Sets the balance, and books the difference.
pub fn with_coins(mut career: Career, coins: Coins) -> Career {
    let account = if coins > career.coins { Account::Goals } else { Account::Tools };
    career.ledger.totals[account as usize] += coins.abs_diff(career.coins);
    Career { coins, ..career }
}

pub fn newcomer(seed: u64) -> Career {
    Career::new(seed, &CATALOGUE)
}

/// Past the welcome run, with the last ticket collected.
pub fn beginner(seed: u64) -> Career {
    let mut career = newcomer(seed);
    finish(&mut career);
    while career.welcome_left() > 0 {
        apply(&mut career, Command::Again);
        finish(&mut career);
    }
    career
}

/// Rich, with every ticket open and in stock.
pub fn regular(seed: u64) -> Career {
    let mut career = with_coins(beginner(seed), 888_888);
    career.level.number = tickets().map(|ticket| ticket.level).max().unwrap();
    career.stock.values_mut().filter(|stock| stock.run.is_none()).for_each(|stock| stock.count = 3);
    career
}

/// A regular who has played every ticket and read every back.
pub fn veteran(seed: u64) -> Career {
    let mut career = regular(seed);
    for ticket in tickets() {
        apply(&mut career, Command::ReadBack(ticket.id.clone()));
        apply(&mut career, Command::Buy(ticket.id.clone()));
        finish(&mut career);
    }
    career
}

/// A regular with this ticket on the table, untouched.
pub fn holding(ticket: &Ticket, seed: u64) -> Career {
    let mut career = regular(seed);
    apply(&mut career, Command::Buy(ticket.id.clone()));
    career
}

/// As `holding`, with a chance ticket that wins `prize`.
pub fn holding_prize(ticket: &Ticket, prize: Coins, seed: u64) -> Career {
    let printed = Practice::new(CATALOGUE.get(&ticket.id).unwrap().clone(), Some(prize), seed).unwrap();
    let mut career = holding(ticket, seed);
    let held = career.table.as_mut().unwrap();
    (held.deal.face, held.deal.owed) = (printed.deal.face, prize);
    career
}
