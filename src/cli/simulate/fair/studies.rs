//! The slower checks of balance: each build, charm, kit, stake and pool of charms.

use super::bots::{scratch_with_a_plan, Bot};
use super::builds::{Build, BUILDS, CHARMS_OF_A_BUILD};
use super::figures::{percent, share};
use super::planner::Planner;
use super::Trial;
use crate::fair::{Collection, Command, Content, HeldCharm, Phase, Start, Tour};
use crate::rules::Random;
use nanoserde::SerJson;
use rand::SeedableRng;

/// A charm is tried from the shop after this night.
const NIGHTS_BEFORE: u32 = 3;
const NIGHTS_TRIED: u32 = 3;

/// How the planner does with one build, kit, stake or pool.
#[derive(Debug, SerJson)]
pub struct Record {
    pub name: String,
    pub wins: f64,
    /// For a build, the share of tours that are won holding two or more of its charms.
    pub wins_as_built: Option<f64>,
}

/// What one more charm does for its build, on paired seeds.
#[derive(Debug, SerJson)]
pub struct Help {
    pub charm: String,
    pub build: String,
    /// The geometric mean of the score with it over the score without.
    pub score_ratio: f64,
    pub more_tokens: f64,
    /// Whether the score or the tokens rise by more than two standard errors.
    pub helps: bool,
}

pub fn builds(trial: &Trial) -> Vec<Record> {
    let record = |build: &'static Build| {
        let tours = trial.each_seed(|seed| Bot::Planner(Some(build)).play(Tour::new(Start::with_every_charm(seed))));
        let as_built = share(&tours, |tour| tour.won && build.charms_held(tour) >= CHARMS_OF_A_BUILD);
        Record { name: build.name.into(), wins: share(&tours, |tour| tour.won), wins_as_built: Some(as_built) }
    };
    BUILDS.iter().map(record).collect()
}

pub fn kits(trial: &Trial) -> Vec<Record> {
    let ids = Content::shipped().kits.iter().map(|kit| &kit.entry.id);
    ids.map(|id| record(trial, id, |start| Start { kit: id.clone(), ..start })).collect()
}

pub fn stakes(trial: &Trial) -> Vec<Record> {
    let ids = Content::shipped().stakes.iter().map(|stake| &stake.id);
    ids.map(|id| record(trial, id, |start| Start { stake: id.clone(), ..start })).collect()
}

/// How a new player's charms compare with them all.
pub fn pools(trial: &Trial) -> Vec<Record> {
    let first = record(trial, "first charms", |start| Start::new(start.seed, &Collection::default()));
    vec![first, record(trial, "every charm", |start| start)]
}

fn record(trial: &Trial, name: &str, vary: impl Fn(Start) -> Start + Sync) -> Record {
    let won = trial.each_seed(|seed| Bot::Planner(None).play(Tour::new(vary(Start::with_every_charm(seed)))).won);
    Record { name: name.into(), wins: share(&won, |&won| won), wins_as_built: None }
}

pub fn charms(trial: &Trial) -> Vec<Help> {
    let mut helps = Vec::new();
    for build in &BUILDS {
        let gains = trial.each_seed(|seed| gains(build, seed));
        for (index, charm) in build.charms().iter().enumerate() {
            let [score, tokens] = [0, 1].map(|it| Mean::of(gains.iter().filter_map(|all| Some(all[index]?[it]))));
            helps.push(Help {
                charm: charm.to_string(),
                build: build.name.into(),
                score_ratio: score.mean.exp(),
                more_tokens: tokens.mean,
                helps: score.is_above_zero() || tokens.is_above_zero(),
            });
        }
    }
    helps
}

/// For each of a build's charms, the logarithm of its gain in score and its gain in tokens, unless it is held already.
fn gains(build: &'static Build, seed: u64) -> Vec<Option<[f64; 2]>> {
    let in_the_shop = |tour: &Tour| tour.phase == Phase::Shop && tour.night == NIGHTS_BEFORE;
    let tour = Bot::Planner(Some(build)).play_until(Tour::new(Start::with_every_charm(seed)), in_the_shop);
    if tour.is_over() {
        return vec![None; build.charms().len()];
    }
    let without = play_on(tour.clone());
    let gain = |charm: &&str| {
        tour.charms.iter().all(|held| held.id != *charm).then(|| {
            let mut tour = tour.clone();
            tour.charms.push(HeldCharm { id: charm.to_string(), ..HeldCharm::default() });
            let with = play_on(tour);
            [(with[0] / without[0]).ln(), with[1] - without[1]]
        })
    };
    build.charms().iter().map(gain).collect()
}

/// The score and tokens from some nights in which every ticket is played, and nothing is picked or bought.
fn play_on(mut tour: Tour) -> [f64; 2] {
    let (random, mut planner) = (&mut Random::seed_from_u64(tour.seed), Planner::aiming_for(None));
    let before = tour.total;
    while tour.nights_survived < NIGHTS_BEFORE + NIGHTS_TRIED {
        let command = match tour.phase {
            Phase::Scratching => scratch_with_a_plan(&mut tour, &mut planner, random),
            _ => Command::Next,
        };
        if tour.phase == Phase::Scored {
            tour.rent = if tour.tickets_left == 0 { 0 } else { u64::MAX };
        }
        tour.apply(command).expect("a night with no rent is never lost");
    }
    [(tour.total - before).max(1) as f64, tour.tokens.into()]
}

struct Mean {
    mean: f64,
    standard_error: f64,
}

impl Mean {
    fn of(values: impl Iterator<Item = f64>) -> Mean {
        let values: Vec<f64> = values.collect();
        let count = values.len().max(1) as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.);
        Mean { mean, standard_error: (variance / count).sqrt() }
    }

    fn is_above_zero(&self) -> bool {
        self.mean > 2. * self.standard_error
    }
}

pub fn records_table(records: &[Record]) -> String {
    let row = |record: &Record| {
        let as_built = record.wins_as_built.map(|share| format!(", {} with two or more of its charms", percent(share)));
        format!("{:<16}{:>6} won{}", record.name, percent(record.wins), as_built.unwrap_or_default())
    };
    records.iter().map(row).collect::<Vec<_>>().join("\n")
}

pub fn helps_table(helps: &[Help]) -> String {
    let row = |Help { charm, build, score_ratio, more_tokens, helps }: &Help| {
        let verdict = if *helps { "helps" } else { "no help measured" };
        format!("{charm:<18}{build:<9}score ×{score_ratio:.2}  tokens {more_tokens:+5.1}  {verdict}")
    };
    helps.iter().map(row).collect::<Vec<_>>().join("\n")
}
