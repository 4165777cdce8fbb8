//! `silverlining check`: validates ticket files.

use super::say;
use super::source::load;
use std::path::PathBuf;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Ticket files
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

/// Checks every file, and reports all that fail.
pub fn run(args: Args) -> Result<(), String> {
    let mut errors = Vec::new();
    for file in &args.files {
        match load(file) {
            Ok(ticket) => say(&format!("{}: ok ({}, {})", file.display(), ticket.id, ticket.mechanic))?,
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() {
        Ok(())
    } else {
        Err(errors.join("\n"))
    }
}
