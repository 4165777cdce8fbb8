//! How large a prize is for its ticket, which sets its celebration.

use crate::rules::ticket::{Rules, Ticket};
use crate::rules::Coins;

/// A big win is this many times the price, or more.
pub const BIG: Coins = 5;
/// A skill ticket's top prize is a jackpot only from this many times the price.
const SKILL_JACKPOT: Coins = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Loss,
    /// No more than the price.
    MoneyBack,
    Small,
    Big,
    Jackpot,
}

impl Tier {
    pub fn of(ticket: &Ticket, prize: Coins) -> Tier {
        let times = |factor: Coins| ticket.price.saturating_mul(factor);
        let jackpot = match &ticket.rules {
            Rules::Chance { table, .. } => table.top_prize(),
            Rules::Skill(rules) => rules.top_prize().max(times(SKILL_JACKPOT)),
            // Its price is the night's rent.
            Rules::Metered if prize >= ticket.price => return Tier::Big,
            Rules::Metered => Coins::MAX,
        };
        match prize {
            0 => Tier::Loss,
            _ if prize <= ticket.price => Tier::MoneyBack,
            _ if prize >= jackpot => Tier::Jackpot,
            _ if prize >= times(BIG) => Tier::Big,
            _ => Tier::Small,
        }
    }
}
