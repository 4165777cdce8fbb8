//! The figures of the balance table.

use super::bots::{scratch, scratch_with_a_plan, Bot};
use super::planner::Planner;
use super::scratching::{blind_move, nick_all_move};
use super::Trial;
use crate::fair::{Content, Start, Tour, NIGHTS};
use crate::rules::Random;
use nanoserde::SerJson;
use rand::SeedableRng;

/// Shares are from 0 to 1.
#[derive(Debug, SerJson)]
pub struct Figures {
    pub tours: u64,
    /// How many charms there are.
    pub charms: u32,
    pub wins: Wins,
    pub planner_wins_at_last_stake: f64,
    /// The planner's mean score with the first bag, over the better of never nicking and nicking all.
    pub nick_gain: f64,
    /// The share of the planner's wins that end with the commonest charm.
    pub commonest_charm: f64,
    pub commonest_charm_id: String,
    /// What the best 1% of the planner's last nights score at least, in rents.
    pub best_last_nights: f64,
    /// The share of the planner's tours that are lost on each night.
    pub planner_losses: Vec<f64>,
}

#[derive(Debug, SerJson)]
pub struct Wins {
    pub blind: f64,
    pub greedy: f64,
    pub planner: f64,
}

impl Figures {
    /// How many times the seeds are gone through.
    pub const PASSES: u64 = 5;

    pub fn measure(trial: &Trial) -> Figures {
        let content = Content::shipped();
        let play = |bot: Bot, stake: &str| {
            trial.each_seed(|seed| bot.play(Tour::new(Start { stake: stake.into(), ..Start::with_every_charm(seed) })))
        };
        let wins = |tours: &[Tour]| share(tours, |tour| tour.won);
        let (first, last) = (&content.stakes[0].id, &content.stakes[content.stakes.len() - 1].id);
        let planned = play(Bot::Planner(None), first);
        let won: Vec<&Tour> = planned.iter().filter(|tour| tour.won).collect();
        let held = |id: &String| share(&won, |tour| tour.charms.iter().any(|held| held.id == *id));
        let shares = content.charms.iter().map(|charm| (held(&charm.entry.id), &charm.entry.id));
        let commonest = shares.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are charms");
        let lost_on = |night| share(&planned, |tour| !tour.won && tour.night == night);
        Figures {
            tours: trial.tours,
            charms: content.charms.len() as u32,
            wins: Wins {
                blind: wins(&play(Bot::Blind, first)),
                greedy: wins(&play(Bot::Greedy, first)),
                planner: wins(&planned),
            },
            planner_wins_at_last_stake: wins(&play(Bot::Planner(None), last)),
            nick_gain: nick_gain(trial),
            commonest_charm: commonest.0,
            commonest_charm_id: commonest.1.clone(),
            best_last_nights: best_last_nights(&planned),
            planner_losses: (1..=NIGHTS).map(lost_on).collect(),
        }
    }

    pub fn table(&self) -> String {
        let losses: Vec<String> = self.planner_losses.iter().map(|&share| percent(share)).collect();
        let rows = [
            ("blind wins", percent(self.wins.blind)),
            ("greedy wins", percent(self.wins.greedy)),
            ("planner wins", percent(self.wins.planner)),
            ("  at the last stake", percent(self.planner_wins_at_last_stake)),
            ("  lost on each night", losses.join(" ")),
            ("gain from nicking", format!("{:.2}", self.nick_gain)),
            ("commonest charm in wins", format!("{} ({})", percent(self.commonest_charm), self.commonest_charm_id)),
            ("best 1% of last nights", format!("{:.1} rents", self.best_last_nights)),
        ];
        let rows = rows.map(|(label, figure)| format!("{label:<26}{figure}"));
        format!("{} tours for each bot, with {} charms\n\n{}", self.tours, self.charms, rows.join("\n"))
    }
}

pub fn share<T>(items: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| counts(item)).count() as f64 / items.len().max(1) as f64
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100. * share)
}

/// Each way of playing meets the same first tickets.
fn nick_gain(trial: &Trial) -> f64 {
    let scores = trial.each_seed(|seed| {
        let random = &mut Random::seed_from_u64(!seed);
        let mut tours: [Tour; 3] = std::array::from_fn(|_| Tour::new(Start::with_every_charm(seed)));
        scratch_with_a_plan(&mut tours[0], &mut Planner::aiming_for(None), random);
        scratch(&mut tours[1], blind_move);
        scratch(&mut tours[2], |board| nick_all_move(board, random));
        tours.map(|tour| tour.board().score() as f64)
    });
    let [planned, never, all] = [0, 1, 2].map(|way| scores.iter().map(|scores| scores[way]).sum::<f64>());
    planned / never.max(all).max(1.)
}

fn best_last_nights(tours: &[Tour]) -> f64 {
    let last_nights = tours.iter().filter(|tour| tour.night == NIGHTS);
    let mut rents: Vec<f64> = last_nights.map(|tour| tour.earned as f64 / tour.rent as f64).collect();
    rents.sort_by(|a, b| b.total_cmp(a));
    rents.get(rents.len().div_ceil(100).saturating_sub(1)).copied().unwrap_or(0.)
}
