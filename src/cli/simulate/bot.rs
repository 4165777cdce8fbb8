//! Players that stand in for people. They use only what the screens show.

use crate::career::tool_price;
use crate::career::{Career, Command, Day, Offer};
use crate::foil::Tool;
use crate::round::Deal;
use crate::rules::catalogue::Catalogue;
use crate::rules::mechanics::{Move, Skill};
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Random;
use rand::seq::IteratorRandom;
use rand::RngExt;

/// How often the casual bot taps "again" instead of going to the counter.
const AGAIN: f64 = 0.6;
/// At the counter it picks among this many of the dearest tickets that it finds comfortable.
const FAVOURITES: usize = 8;
/// A ticket is comfortable if the purse buys it this many times.
const COMFORTABLE: u64 = 5;
/// What the bots reckon a skill ticket returns. These only decide the order in which they buy.
const BEST_RETURN: f64 = 1.35;
const BLIND_RETURN: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Bot {
    /// Buys on a whim and plays skill tickets blindly
    Casual,
    /// Reads the backs and plays skill tickets as the solver does
    Sharp,
    /// Spends its coins on the worst buys, in order to live on free tickets
    Freeloader,
}

impl Bot {
    pub const ALL: [Bot; 3] = [Bot::Casual, Bot::Sharp, Bot::Freeloader];

    pub fn id(self) -> &'static str {
        ["casual", "sharp", "freeloader"][self as usize]
    }

    /// Something to do before the next ticket: turning one over for a goal, or buying a tool.
    pub fn errand(self, career: &Career, catalogue: &Catalogue) -> Option<Command> {
        let unread =
            career.unlocked(catalogue).find(|ticket| career.stock.get(&ticket.id).is_some_and(|it| !it.back_read));
        if let Some(ticket) = unread.filter(|_| career.goals().any(|view| view.goal.is_about_backs())) {
            return Some(Command::ReadBack(ticket.id.clone()));
        }
        let tool = Tool::ALL.into_iter().find(|&tool| !career.owns(tool))?;
        let reserve = if self == Bot::Freeloader { 0 } else { tool_price(tool) * 2 };
        (career.coins >= tool_price(tool) + reserve).then_some(Command::BuyTool(tool))
    }

    pub fn next_ticket(self, career: &Career, catalogue: &Catalogue, today: Day, random: &mut Random) -> Command {
        if career.daily(catalogue, today).is_some() {
            return Command::TakeDaily;
        }
        if career.free(catalogue).is_some() {
            return Command::TakeFree;
        }
        let sales = career.sales(catalogue);
        let within = |offer: &Offer, times: u64| offer.cost.saturating_mul(times) <= career.coins;
        let comfortable = sales.clone().filter(|offer| within(offer, COMFORTABLE));
        let untried = || sales.clone().find(|offer| within(offer, 2) && !career.album.contains_key(&offer.ticket.id));
        let profit = |offer: &Offer| self.expected_profit(career, catalogue, offer.ticket);
        let by_profit = |one: &Offer, other: &Offer| profit(one).total_cmp(&profit(other));
        let cheapest = || sales.clone().min_by_key(|offer| offer.cost);
        let choice = match self {
            Bot::Casual => untried().or_else(|| {
                let again =
                    career.again(catalogue).filter(|offer| within(offer, COMFORTABLE) && random.random_bool(AGAIN));
                let plainer = comfortable.clone().count().saturating_sub(FAVOURITES);
                again.or_else(|| comfortable.skip(plainer).choose(random)).or_else(cheapest)
            }),
            Bot::Sharp => untried().or_else(|| comfortable.max_by(by_profit)).or_else(cheapest),
            Bot::Freeloader => sales.clone().min_by(by_profit),
        };
        choice.map_or(Command::Again, |offer| Command::Buy(offer.ticket.id.clone()))
    }

    /// Makes every move that a skill ticket needs. An illegal one leaves it unfinished.
    pub fn play_out(self, ticket: &Ticket, deal: &mut Deal, random: &mut Random) {
        let Rules::Skill(rules) = &ticket.rules else { return };
        let mut reading = Some(rules.judge(&deal.face, &deal.moves));
        while reading.as_ref().is_some_and(|reading| !reading.finished) {
            reading = deal.make(ticket, self.next_move(&**rules, deal, random));
        }
    }

    fn next_move(self, rules: &dyn Skill, deal: &Deal, random: &mut Random) -> Move {
        match self {
            Bot::Sharp => rules.best_move(&deal.face, &deal.moves),
            Bot::Casual | Bot::Freeloader => rules.blind_move(&deal.face, &deal.moves, random),
        }
    }

    fn expected_profit(self, career: &Career, catalogue: &Catalogue, ticket: &Ticket) -> f64 {
        let payout = match ticket.rules {
            Rules::Chance { .. } => career.back(catalogue, ticket).map_or(0., |back| back.odds().payout()),
            Rules::Skill(_) if self == Bot::Sharp => BEST_RETURN,
            Rules::Skill(_) | Rules::Metered => BLIND_RETURN,
        };
        ticket.price as f64 * (payout - 1.)
    }
}
