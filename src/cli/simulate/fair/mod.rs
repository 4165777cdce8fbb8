//! `silverlining simulate --fair`: bots play tours of the Night Fair, seeing only what a player sees.

mod bots;
mod builds;
mod figures;
mod forecast;
mod planner;
mod scratching;
mod studies;

pub use bots::{greedy_choice, Bot};
pub use builds::{Build, BUILDS};
pub use figures::Figures;

use super::in_parallel;
use crate::fair::Content;
use indicatif::ProgressBar;
use nanoserde::SerJson;

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
pub enum Study {
    /// The planner's wins when it aims for each build
    Builds,
    /// What each charm adds to its build, on paired seeds
    Charms,
    /// The planner's wins with each kit
    Kits,
    /// The planner's wins at each stake
    Stakes,
    /// The planner's wins with a new player's charms, and with them all
    Pools,
}

/// The seeds to play.
pub struct Trial {
    first_seed: u64,
    tours: u64,
    bar: ProgressBar,
}

impl Trial {
    /// With no progress bar.
    pub fn new(first_seed: u64, tours: u64) -> Trial {
        Trial { first_seed, tours, bar: ProgressBar::hidden() }
    }

    fn each_seed<T: Send>(&self, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
        in_parallel(self.tours, &self.bar, |index| job(self.first_seed.wrapping_add(index)))
    }
}

pub fn report(first_seed: u64, tours: u64, study: Option<Study>, json: bool) -> String {
    let passes = match study {
        None => Figures::PASSES,
        Some(Study::Builds | Study::Charms) => BUILDS.len() as u64,
        Some(Study::Kits) => Content::shipped().kits.len() as u64,
        Some(Study::Stakes) => Content::shipped().stakes.len() as u64,
        Some(Study::Pools) => 2,
    };
    let trial = Trial { first_seed, tours, bar: ProgressBar::new(passes * tours) };
    let report = match study {
        None => print(&Figures::measure(&trial), json, Figures::table),
        Some(Study::Builds) => print(&studies::builds(&trial), json, |it| studies::records_table(it)),
        Some(Study::Charms) => print(&studies::charms(&trial), json, |it| studies::helps_table(it)),
        Some(Study::Kits) => print(&studies::kits(&trial), json, |it| studies::records_table(it)),
        Some(Study::Stakes) => print(&studies::stakes(&trial), json, |it| studies::records_table(it)),
        Some(Study::Pools) => print(&studies::pools(&trial), json, |it| studies::records_table(it)),
    };
    trial.bar.finish_and_clear();
    report
}

fn print<T: SerJson>(figures: &T, json: bool, table: impl Fn(&T) -> String) -> String {
    match json {
        true => figures.serialize_json(),
        false => table(figures),
    }
}
