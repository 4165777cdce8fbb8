//! Whole careers, and the figures by which the game is balanced.

use super::{Bot, Player};
use crate::career::{Account, Career, Event};
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::Ticket;
use crate::rules::tier::Tier;
use nanoserde::SerJson;
use std::collections::BTreeMap;
use std::slice;

/// One career. Its milestones are counted in tickets.
pub struct Outcome {
    career: Career,
    unlocks: Vec<u64>,
    last_stall: Option<u64>,
    big_win: Option<u64>,
    big_win_after_welcome: Option<u64>,
    top_prize: Option<u64>,
    stuck: bool,
}

impl Outcome {
    pub fn play(bot: Bot, catalogue: &Catalogue, seed: u64, tickets: u64) -> Outcome {
        let mut player = Player::new(bot, Career::new(seed, catalogue), catalogue);
        let final_stall = catalogue.tickets.iter().map(|ticket| ticket.stall).max();
        let welcome = player.career.welcome_left();
        let (mut unlocks, mut last_stall, mut wins, mut stuck) = (Vec::new(), None, Vec::new(), false);
        for played in 1..=tickets {
            let Ok(events) = player.play_ticket() else {
                stuck = true;
                break;
            };
            for event in events {
                match event {
                    Event::Revealed { tier, .. } if tier >= Tier::Big => wins.push((played, tier)),
                    Event::LevelUp { tickets, stall, .. } if !tickets.is_empty() => {
                        unlocks.push(played);
                        last_stall = last_stall.or((stall == final_stall).then_some(played));
                    }
                    _ => {}
                }
            }
        }
        let first = |after, least| wins.iter().find(|&&(at, tier)| at > after && tier >= least).map(|&(at, _)| at);
        Outcome {
            career: player.career,
            unlocks,
            last_stall,
            big_win: first(0, Tier::Big),
            big_win_after_welcome: first(welcome, Tier::Big),
            top_prize: first(0, Tier::Jackpot),
            stuck,
        }
    }

    fn all_open(&self, catalogue: &Catalogue) -> Option<u64> {
        self.unlocks.last().copied().filter(|_| self.career.next_unlock(catalogue).is_none())
    }

    /// With tickets still locked, the wait at the end counts too.
    fn longest_wait(&self, catalogue: &Catalogue) -> u64 {
        let end = self.all_open(catalogue).unwrap_or(self.career.ledger.latest().tickets);
        let starts = [0].iter().chain(&self.unlocks);
        starts.zip(self.unlocks.iter().chain([&end])).map(|(from, to)| to - from).max().unwrap_or(0)
    }

    fn worth(&self) -> u64 {
        self.career.coins + self.career.ledger.total(Account::Tools)
    }
}

/// Medians over the careers, unless a field says otherwise. A milestone that most careers missed is `None`.
#[derive(Debug, PartialEq, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Summary {
    pub bot: String,
    pub first_unlock: Option<u64>,
    pub longest_wait: Option<u64>,
    pub last_stall: Option<u64>,
    pub all_open: Option<u64>,
    pub big_win: Option<u64>,
    pub big_win_after_welcome: Option<u64>,
    pub top_prize: Option<u64>,
    pub level: Option<u64>,
    pub goals: Option<u64>,
    pub tools: Option<u64>,
    /// Coins, plus what was spent on tools.
    pub worth: Option<u64>,
    /// Of all careers' tickets, those taken free for want of coins.
    pub free_share: f64,
    /// All careers' prizes from tickets, over what they spent on tickets, if anything.
    pub payout: Option<f64>,
    /// The ticket that made the most profit over all careers, if tickets made one.
    pub best_ticket: Option<Share>,
    pub best_mechanic: Option<Share>,
    /// Within one career, the percentage of its profit that its own best ticket made.
    pub luckiest_ticket_percent: Option<u64>,
    /// The number of careers in which a command was refused.
    pub stuck: usize,
}

#[derive(Debug, PartialEq, SerJson)]
pub struct Share {
    pub name: String,
    pub share: f64,
}

impl Summary {
    pub fn of(bot: Bot, catalogue: &Catalogue, outcomes: &[Outcome]) -> Summary {
        let median = |figure: &dyn Fn(&Outcome) -> Option<u64>| {
            let mut figures: Vec<_> = outcomes.iter().map(figure).collect();
            figures.sort_by_key(|figure| figure.unwrap_or(u64::MAX));
            figures.get(figures.len() / 2).copied().flatten()
        };
        let total = |figure: fn(&Career) -> u64| outcomes.iter().map(|it| figure(&it.career) as f64).sum::<f64>();
        let spent = total(|it| it.ledger.total(Account::Tickets));
        Summary {
            bot: bot.id().into(),
            first_unlock: median(&|it| it.unlocks.first().copied()),
            longest_wait: median(&|it| Some(it.longest_wait(catalogue))),
            last_stall: median(&|it| it.last_stall),
            all_open: median(&|it| it.all_open(catalogue)),
            big_win: median(&|it| it.big_win),
            big_win_after_welcome: median(&|it| it.big_win_after_welcome),
            top_prize: median(&|it| it.top_prize),
            level: median(&|it| Some(it.career.level.number.into())),
            goals: median(&|it| Some(it.career.goals_done_count() as u64)),
            tools: median(&|it| Some(it.career.tools.len() as u64)),
            worth: median(&|it| Some(it.worth())),
            free_share: total(|it| it.tally.free_tickets) / total(|it| it.ledger.latest().tickets).max(1.),
            payout: (spent > 0.).then(|| total(|it| it.ledger.total(Account::Prizes)) / spent),
            best_ticket: largest_share(catalogue, outcomes, |ticket| &ticket.id),
            best_mechanic: largest_share(catalogue, outcomes, |ticket| ticket.mechanic),
            luckiest_ticket_percent: median(&|it| {
                largest_share(catalogue, slice::from_ref(it), |ticket| &ticket.id)
                    .map(|best| (best.share * 100.).round() as u64)
            }),
            stuck: outcomes.iter().filter(|outcome| outcome.stuck).count(),
        }
    }
}

fn largest_share(catalogue: &Catalogue, outcomes: &[Outcome], kind: fn(&Ticket) -> &str) -> Option<Share> {
    let mut profits: BTreeMap<&str, i128> = BTreeMap::new();
    for (id, record) in outcomes.iter().flat_map(|outcome| &outcome.career.ledger.records) {
        *profits.entry(kind(catalogue.get(id)?)).or_default() += i128::from(record.won) - i128::from(record.spent);
    }
    let whole = Some(profits.values().sum::<i128>()).filter(|&whole| whole > 0)?;
    let (name, profit) = profits.into_iter().max_by_key(|&(_, profit)| profit)?;
    Some(Share { name: name.into(), share: profit as f64 / whole as f64 })
}
