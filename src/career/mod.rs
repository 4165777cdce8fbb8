//! A player's progress, changed only by commands. docs/career.md gives the rules.

mod album;
mod back;
mod command;
mod counter;
mod daily;
mod deal;
mod goals;
mod in_hand;
mod ledger;
mod level;
mod reconcile;
mod settle;
mod stock;
mod tool;

pub use album::AlbumEntry;
pub use back::{Back, BackRow};
pub use command::{Command, Event, Refusal};
pub use counter::{starter, Availability, Offer};
pub use daily::{Day, DaySet};
pub use goals::{Goal, GoalView, Tally, GOALS};
pub use in_hand::{InHand, Origin};
pub use ledger::{Account, ChartPoint, Ledger, Record};
pub use level::Level;
pub use stock::{take_from_run, Stock, RESTOCK_EVERY};
pub use tool::tool_price;

use crate::foil::Tool;
use crate::rules::catalogue::Catalogue;
use crate::rules::run::PrintRun;
use crate::rules::{Coins, Random};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet};

/// Plain data, whose size depends on the catalogue and not on how long it has been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub seed: u64,
    /// Tickets dealt so far. With the seed, this is all the random state.
    pub dealt: u64,
    pub coins: Coins,
    pub level: Level,
    /// The latest ticket. It stays after collection, until the next is taken.
    pub table: Option<InHand>,
    /// The run of winners that starts a career, one ticket a row. It is dropped once the table has moved past it.
    pub welcome: Option<PrintRun>,
    /// By ticket id, locked tickets too.
    pub stock: BTreeMap<String, Stock>,
    /// Chance tickets bought and revealed since a skill ticket was last restocked.
    pub restock: u32,
    pub tool: Tool,
    /// The tools that were bought, which the fingernail never is.
    pub tools: BTreeSet<Tool>,
    pub tally: Tally,
    pub goals_done: BTreeSet<String>,
    pub album: BTreeMap<String, AlbumEntry>,
    pub ledger: Ledger,
    /// The dates whose daily ticket has been taken.
    pub dailies: DaySet,
}

/// Each has a stream of its own, so that no use of random numbers shifts another.
#[derive(Clone, Copy)]
enum Stream {
    Prize,
    Face,
    Customers,
}

impl Career {
    /// A new player, with the first welcome ticket on the table.
    pub fn new(seed: u64, catalogue: &Catalogue) -> Career {
        let mut career = Career { seed, ..Career::default() };
        career.stock_up(catalogue, &mut Vec::new());
        career.welcome = counter::starter(catalogue).and_then(|ticket| stock::welcome_run(ticket));
        if let Some(offer) = career.again(catalogue) {
            career.deal(offer, Day(0), &mut Vec::new());
        }
        career
    }

    /// Does what the player asks and tells what happened. A refusal changes nothing.
    pub fn apply(&mut self, catalogue: &Catalogue, command: Command, today: Day) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match command {
            Command::Buy(id) => self.take(catalogue, self.offer(catalogue, &id), today, &mut events)?,
            Command::Again => {
                self.take(catalogue, self.again(catalogue).ok_or(Refusal::NotSold), today, &mut events)?
            }
            Command::TakeFree => {
                self.take(catalogue, self.free(catalogue).ok_or(Refusal::NotBroke), today, &mut events)?
            }
            Command::TakeDaily => {
                self.take(catalogue, self.daily(catalogue, today).ok_or(Refusal::NoDaily), today, &mut events)?
            }
            Command::Settle => self.settle(catalogue, &mut events)?,
            Command::Collect => self.collect(catalogue, &mut events)?,
            Command::BuyTool(tool) => {
                self.buy_tool(tool)?;
                self.pay_goals(&mut events);
            }
            Command::UseTool(tool) if self.owns(tool) => self.tool = tool,
            Command::UseTool(_) => return Err(Refusal::ToolNotOwned),
            Command::PayNight(night) => self.pay_night(catalogue, night, &mut events),
            Command::ReadBack(id) => {
                self.stock.get_mut(&id).ok_or(Refusal::NotSold)?.back_read = true;
                self.pay_goals(&mut events);
            }
        }
        Ok(events)
    }

    /// The random numbers of the ticket dealt last. Nothing that a player does between tickets changes them.
    fn random(&self, stream: Stream) -> Random {
        Random::seed_from_u64(stream_seed(self.seed, self.dealt, stream as u64))
    }
}

/// The seed of one of up to four streams of random numbers that belong to a ticket.
pub fn stream_seed(seed: u64, dealt: u64, stream: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    seed.wrapping_add((dealt.wrapping_mul(4) | stream).wrapping_mul(GOLDEN_RATIO))
}
