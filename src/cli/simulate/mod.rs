//! `silverlining simulate`: bots play careers, single tickets or tours of the fair, on the real rules.

mod bot;
mod careers;
pub mod fair;
mod player;
mod report;
mod single;

pub use bot::Bot;
pub use careers::{Outcome, Summary};
pub use player::Player;

use super::say;
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::{Rules, Ticket};
use clap::value_parser;
use indicatif::ProgressBar;
use nanoserde::SerJson;
use single::{Returns, Sample};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// With `--ticket`, each practice table plays this many.
const BATCH: u64 = 1_000;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Play only this ticket, instead of careers
    #[arg(long, value_name = "ID|FILE")]
    pub ticket: Option<PathBuf>,
    /// Play this many tours of the Night Fair for each bot, instead of careers
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000))]
    #[arg(conflicts_with_all = ["ticket", "careers", "tickets", "bot"])]
    pub fair: Option<u64>,
    /// With --fair, play N tours for each build, charm, kit, stake or pool of charms
    #[arg(long, requires = "fair")]
    pub study: Option<fair::Study>,
    /// Careers for each bot
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..=10_000), conflicts_with = "ticket")]
    pub careers: u64,
    /// Tickets in a career [default: 1000], or in all with --ticket [default: 10000]
    #[arg(long, value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub tickets: Option<u64>,
    /// Use only these bots
    #[arg(long, value_delimiter = ',')]
    pub bot: Vec<Bot>,
    /// The seed of the first career; the others count up from it
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: Args) -> Result<(), String> {
    if let Some(tours) = args.fair {
        return say(&fair::report(args.seed, tours, args.study, args.json));
    }
    say(&match &args.ticket {
        None => play_careers(&args),
        Some(source) => {
            let (name, text) = super::source::read(source)?;
            play_single(&args, Ticket::parse(&name, &text).map_err(|error| error.to_string())?)?
        }
    })
}

fn play_careers(args: &Args) -> String {
    let (catalogue, careers, tickets) = (Catalogue::shipped(), args.careers, args.tickets.unwrap_or(1_000));
    let bots = if args.bot.is_empty() { &Bot::ALL[..] } else { &args.bot };
    let bar = ProgressBar::new(bots.len() as u64 * careers);
    let summarise = |&bot: &Bot| {
        let play = |index| Outcome::play(bot, &catalogue, args.seed.wrapping_add(index), tickets);
        Summary::of(bot, &catalogue, &in_parallel(careers, &bar, play))
    };
    let summaries: Vec<Summary> = bots.iter().map(summarise).collect();
    bar.finish_and_clear();
    match args.json {
        true => format!(r#"{{"careers":{careers},"tickets":{tickets},"bots":{}}}"#, summaries.serialize_json()),
        false => format!("{careers} careers of {tickets} tickets for each bot\n\n{}", report::careers(&summaries)),
    }
}

fn play_single(args: &Args, ticket: Ticket) -> Result<String, String> {
    let catalogue = Catalogue::new([ticket]);
    let (ticket, tickets) = (&catalogue.tickets[0], args.tickets.unwrap_or(10_000));
    let bots = match ticket.rules {
        _ if !args.bot.is_empty() => &args.bot[..],
        Rules::Chance { .. } | Rules::Metered => &[Bot::Casual],
        Rules::Skill(_) => &[Bot::Casual, Bot::Sharp],
    };
    let batches = tickets.div_ceil(BATCH);
    let bar = ProgressBar::new(bots.len() as u64 * batches);
    let summarise = |&bot: &Bot| {
        let play = |index| Sample::play(bot, ticket, args.seed.wrapping_add(index), BATCH.min(tickets - index * BATCH));
        let samples: Result<Vec<Sample>, String> = in_parallel(batches, &bar, play).into_iter().collect();
        Ok(Returns::of(bot, &samples?))
    };
    let returns: Result<Vec<Returns>, String> = bots.iter().map(summarise).collect();
    bar.finish_and_clear();
    let (id, returns) = (&ticket.id, returns?);
    Ok(match args.json {
        true => format!(r#"{{"ticket":"{id}","tickets":{tickets},"bots":{}}}"#, returns.serialize_json()),
        false => format!("{tickets} tickets of {id} for each bot\n\n{}", report::single(&returns)),
    })
}

/// Runs numbered jobs on every core. The results are in order, so the number of cores changes no figure.
fn in_parallel<T: Send>(jobs: u64, bar: &ProgressBar, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < jobs);
        indices.map(|index| (index, job(index))).inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<(u64, T)> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..thread::available_parallelism().map_or(1, NonZero::get)).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
