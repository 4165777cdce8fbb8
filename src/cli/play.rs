//! The options for playing.

use super::{exit_on_error, script, source};
use crate::app::{fresh_seed, App, Opening};
use crate::career::Career;
use crate::language::Language;
use crate::platform::{self, System, Window};
use crate::rules::catalogue::Catalogue;
use crate::rules::Coins;
use crate::session::Session;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Where the save lives [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The window's size in pixels, and pixels per dp
    #[arg(long, value_name = "WxH[@D]", value_parser = size)]
    size: Option<Window>,
    /// The seed of a new save or a practice table
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language, in place of the system's
    #[arg(long, value_name = "en|zh", value_parser = language)]
    lang: Option<Language>,
    /// Open no sound device
    #[arg(long)]
    mute: bool,
    /// A practice table with this ticket: free, and nothing is saved
    #[arg(long, value_name = "ID|FILE")]
    ticket: Option<PathBuf>,
    /// The prize that the practice table deals
    #[arg(long, value_name = "N|top", requires = "ticket", value_parser = prize)]
    prize: Option<Prize>,
    /// Play a script instead of taking input
    #[arg(long, value_name = "FILE|-")]
    script: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Prize {
    Of(Coins),
    Top,
}

fn size(text: &str) -> Result<Window, String> {
    let (sides, density) = text.split_once('@').unwrap_or((text, "1"));
    let (width, height) = sides.split_once('x').ok_or("expected a size like 1080x2400 or 1080x2400@3")?;
    let side = |side: &str| side.parse().ok().filter(|side| (1..=Window::LARGEST).contains(side));
    let size =
        side(width).zip(side(height)).ok_or(format!("each side is a whole number from 1 to {}", Window::LARGEST))?;
    let density = density.parse().ok().filter(|density| (0.25..=8.).contains(density));
    Ok(Window { size, density: Some(density.ok_or("pixels per dp are a number from 0.25 to 8")?), ..Window::default() })
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::ALL.into_iter().find(|language| language.code() == code).ok_or("the languages are en and zh")
}

fn prize(text: &str) -> Result<Prize, &'static str> {
    match text {
        "top" => Ok(Prize::Top),
        _ => text.parse().map(Prize::Of).map_err(|_| "expected a whole number of coins, or top"),
    }
}

pub fn run(args: Args) -> Result<(), String> {
    let script = args.script.as_deref().map(script::Source::open).transpose()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let practice = args.ticket.as_deref().map(|ticket| practice(ticket, args.prize, seed)).transpose()?;
    let window = Window { language: args.lang, ..args.size.unwrap_or_default() };
    let opening = Opening::begin(window.display(), move || {
        practice.unwrap_or_else(|| Session::open(&args.data_dir.unwrap_or_else(platform::default_data_dir), seed))
    });
    window.open(async move |system: System| match script {
        Some(source) => exit_on_error(script::run(source, system, opening, args.mute).await),
        None => App::new(system, opening, args.mute).run().await,
    })
}

fn practice(ticket: &Path, prize: Option<Prize>, seed: u64) -> Result<Session, String> {
    let ticket = source::load(ticket)?;
    let prize = prize.map(|prize| match prize {
        Prize::Of(coins) => coins,
        Prize::Top => ticket.rules.top_prize(),
    });
    let catalogue = Catalogue::new([ticket.clone()]);
    let career = Career::practice(&catalogue, &ticket.id, prize, seed)?;
    Ok(Session::unsaved(catalogue, career))
}
