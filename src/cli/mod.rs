//! The desktop's command line: the game with its options, and the tools that open no window.

mod check;
mod odds;
mod play;
pub mod script;
pub mod simulate;
mod source;
mod tickets;

pub use play::{Options, Plan, Ready, Size};

use clap::{Parser, Subcommand};
use std::io::{ErrorKind, Write};

/// Silver Lining, a scratch-card game. With no command, it plays: the mouse is a finger and Escape is Back.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Options,
}

#[derive(Subcommand)]
enum Command {
    /// List the catalogue
    Tickets(tickets::Args),
    /// Work out the odds of a ticket or a prize table
    Odds(odds::Args),
    /// Validate ticket files
    Check(check::Args),
    /// Let bots play careers or single tickets
    Simulate(simulate::Args),
}

/// `play` opens the window, which is the launcher's work.
pub fn main(play: impl FnOnce(Options) -> Result<(), String>) {
    let cli = Cli::parse();
    exit_on_error(match cli.command {
        None => play(cli.play),
        Some(Command::Tickets(args)) => tickets::run(args),
        Some(Command::Odds(args)) => odds::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
    });
}

/// Prints a line. `println!` would panic when a reader such as `head` has had enough.
fn say(line: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}")),
        _ => Ok(()),
    }
}

fn exit_on_error(result: Result<(), String>) {
    if let Err(cause) = result {
        eprintln!("error: {cause}");
        std::process::exit(1);
    }
}
