//! One kind of ticket, played many times at a practice table.

use super::Bot;
use crate::practice::Practice;
use crate::rules::ticket::Ticket;
use crate::rules::tier::Tier;
use crate::rules::Random;
use nanoserde::SerJson;
use rand::SeedableRng;
use std::sync::Arc;

/// Sums over tickets, with prizes as multiples of the price.
#[derive(Default)]
pub struct Sample {
    prizes: f64,
    squares: f64,
    /// In the order of `Tier`.
    tiers: [u64; 5],
}

impl Sample {
    pub fn play(bot: Bot, ticket: &Arc<Ticket>, seed: u64, tickets: u64) -> Result<Sample, String> {
        let (mut practice, random) = (Practice::new(ticket.clone(), None, seed)?, &mut Random::seed_from_u64(!seed));
        let mut sample = Sample::default();
        for _ in 0..tickets {
            bot.play_out(ticket, &mut practice.deal, random);
            let stuck = || format!("the {} bot is stuck on {} with seed {seed}", bot.id(), ticket.id);
            let prize = practice.deal.prize(ticket).ok_or_else(stuck)?;
            let multiple = prize as f64 / ticket.price as f64;
            sample.prizes += multiple;
            sample.squares += multiple * multiple;
            sample.tiers[Tier::of(ticket, prize) as usize] += 1;
            practice.settle(prize);
            practice.deal_next();
        }
        Ok(sample)
    }
}

#[derive(Debug, PartialEq, SerJson)]
pub struct Returns {
    pub bot: String,
    /// Prizes over prices.
    pub payout: f64,
    /// Of `payout`, if the tickets were independent. Those of one print run vary less.
    pub standard_error: f64,
    pub wins: u64,
    /// With the jackpots.
    pub big_wins: u64,
    pub jackpots: u64,
}

impl Returns {
    pub fn of(bot: Bot, samples: &[Sample]) -> Returns {
        let from = |least: Tier| samples.iter().flat_map(|sample| &sample.tiers[least as usize..]).sum::<u64>();
        let tickets = from(Tier::Loss) as f64;
        let mean = |sum: fn(&Sample) -> f64| samples.iter().map(sum).sum::<f64>() / tickets;
        let payout = mean(|sample| sample.prizes);
        Returns {
            bot: bot.id().into(),
            payout,
            standard_error: ((mean(|sample| sample.squares) - payout * payout).max(0.) / tickets).sqrt(),
            wins: from(Tier::MoneyBack),
            big_wins: from(Tier::Big),
            jackpots: from(Tier::Jackpot),
        }
    }
}
