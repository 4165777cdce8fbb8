//! `silverlining check`: validates ticket files and those of the fair.

use super::say;
use super::source::{load, read};
use crate::assets;
use crate::fair;
use crate::language::Language;
use crate::ui::strings::Strings;
use std::path::{Path, PathBuf};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Ticket files, or files like those in assets/fair
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

/// Checks every file, and reports all that fail.
pub fn run(args: Args) -> Result<(), String> {
    let mut errors = Vec::new();
    for file in &args.files {
        match check(file) {
            Ok(summary) => say(&format!("{}: ok ({summary})", file.display()))?,
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() {
        Ok(())
    } else {
        Err(errors.join("\n"))
    }
}

/// Says what a valid file holds.
fn check(file: &Path) -> Result<String, String> {
    let (name, text) = read(file)?;
    if let Some(category) = fair::file::category_of(&name, &text) {
        let content = fair::file::check(category, &name, &text, &Shipped).map_err(|error| error.to_string())?;
        let count = content.entries().filter(|entry| entry.category == category).count();
        return Ok(format!("the fair's {}s: {count}", category.id()));
    }
    load(file).map(|ticket| format!("{}, {}", ticket.id, ticket.mechanic))
}

/// The drawings and strings that are compiled into the game.
struct Shipped;

impl fair::file::Lookup for Shipped {
    fn has_drawing(&self, path: &str) -> bool {
        assets::art(path).is_some()
    }

    fn strings(&self, key: &str) -> Vec<(String, Option<String>)> {
        let string = |language: Language| (language.code().into(), Strings::of(language).table().get(key).cloned());
        Language::ALL.map(string).into()
    }
}
