//! The options for playing.

use super::{exit_on_error, script, source};
use crate::app::{App, Opening};
use crate::fair::seed;
use crate::language::Language;
use crate::platform::{Display, Platform, Services, Storage};
use crate::practice::Practice;
use crate::rules::Coins;
use crate::save;
use crate::session::Session;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// Where the save lives [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size in pixels, and pixels per dp
    #[arg(long, value_name = "WxH[@D]", value_parser = size)]
    pub size: Option<Size>,
    /// The seed of a new save or a practice table
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language, in place of the system's
    #[arg(long, value_name = "en|zh", value_parser = language)]
    pub lang: Option<Language>,
    /// Open no sound device
    #[arg(long)]
    pub mute: bool,
    /// Save, paint and make sounds between frames, as a system with no threads does
    #[arg(long)]
    pub no_threads: bool,
    /// A practice table with this ticket: free, and nothing is saved
    #[arg(long, value_name = "ID|FILE")]
    ticket: Option<PathBuf>,
    /// The prize that the practice table deals
    #[arg(long, value_name = "N|top", requires = "ticket", value_parser = prize)]
    prize: Option<Prize>,
    /// Open on a tour of the Night Fair from this seed, or on the one under way
    #[arg(long, value_name = "SEED", conflicts_with = "ticket", allow_negative_numbers = true, value_parser = tour_seed)]
    fair: Option<u64>,
    /// Play a script instead of taking input
    #[arg(long, value_name = "FILE|-")]
    script: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub pixels: (u32, u32),
    /// Pixels per dp.
    pub density: f32,
}

impl Size {
    /// The longest side, in pixels, that an option or a script may ask for.
    pub const LARGEST: u32 = 4096;
}

#[derive(Clone, Copy)]
enum Prize {
    Of(Coins),
    Top,
}

fn size(text: &str) -> Result<Size, String> {
    let (sides, density) = text.split_once('@').unwrap_or((text, "1"));
    let (width, height) = sides.split_once('x').ok_or("expected a size like 1080x2400 or 1080x2400@3")?;
    let side = |side: &str| side.parse().ok().filter(|side| (1..=Size::LARGEST).contains(side));
    let size =
        side(width).zip(side(height)).ok_or(format!("each side is a whole number from 1 to {}", Size::LARGEST))?;
    let density = density.parse().ok().filter(|density| (0.25..=8.).contains(density));
    Ok(Size { pixels: size, density: density.ok_or("pixels per dp are a number from 0.25 to 8")? })
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::ALL.into_iter().find(|language| language.code() == code).ok_or("the languages are en and zh")
}

fn tour_seed(text: &str) -> Result<u64, &'static str> {
    seed::parse(text).ok_or("expected a whole number, or a seed like NF-3K9XQ2")
}

fn prize(text: &str) -> Result<Prize, &'static str> {
    match text {
        "top" => Ok(Prize::Top),
        _ => text.parse().map(Prize::Of).map_err(|_| "expected a whole number of coins, or top"),
    }
}

/// What the options ask for, with their files read.
pub struct Plan {
    services: Services,
    seed: u64,
    practice: Option<Session>,
    fair: Option<u64>,
    script: Option<script::Source>,
}

/// A game that lacks only its window.
pub struct Ready {
    opening: Opening,
    script: Option<script::Source>,
}

impl Options {
    pub fn check(self, services: Services) -> Result<Plan, String> {
        let script = self.script.as_deref().map(script::Source::open).transpose()?;
        let seed = self.seed.unwrap_or_else(services.fresh_seed);
        let practice = self.ticket.as_deref().map(|ticket| practice(ticket, self.prize, seed)).transpose()?;
        Ok(Plan { services, seed, practice, fair: self.fair, script })
    }
}

impl Plan {
    /// Begins to open the game for the `expected` display.
    pub fn begin(self, storage: impl Storage, expected: Display) -> Ready {
        let Plan { services, seed, practice, fair, script } = self;
        let opening = Opening::begin(services, expected, move |services| {
            let mut session = practice.unwrap_or_else(|| Session::open(save::open(storage, &*services.workers), seed));
            fair.inspect(|&seed| session.visit_fair(seed));
            session
        });
        Ready { opening, script }
    }
}

impl Ready {
    /// Call this inside the engine's loop.
    pub async fn run(self, system: impl Platform + 'static) {
        match self.script {
            Some(source) => exit_on_error(script::run(source, script::Scripted::new(system), self.opening).await),
            None => App::new(system, self.opening).run().await,
        }
    }
}

fn practice(ticket: &Path, prize: Option<Prize>, seed: u64) -> Result<Session, String> {
    let ticket = source::load(ticket)?;
    let prize = prize.map(|prize| match prize {
        Prize::Of(coins) => coins,
        Prize::Top => ticket.rules.top_prize(),
    });
    Practice::new(ticket, prize, seed).map(Session::practising)
}
