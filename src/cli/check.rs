//! `silverlining check`: validates ticket files and those of the fair.

use super::say;
use super::source::{load, read};
use crate::assets;
use crate::fair;
use crate::gfx::ticket::Printing;
use crate::gfx::Canvas;
use crate::language::Language;
use crate::rules::ticket::{Ticket, CARD};
use crate::ui::strings::Strings;
use crate::ui::typeface::Typeface;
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
    let ticket = load(file)?;
    proofread(&ticket, file).map(|()| format!("{}, {}", ticket.id, ticket.mechanic))
}

/// The drawings and strings that are compiled into the game.
struct Shipped;

impl fair::file::Lookup for Shipped {
    fn has_drawing(&self, path: &str) -> bool {
        assets::art(path).is_some()
    }

    fn strings(&self, key: &str) -> Vec<(String, Option<String>)> {
        let string = |language: Language| (language.code().into(), Strings::of(language).table.get(key).cloned());
        Language::ALL.map(string).into()
    }
}

/// Prints the card in each language, with no window, to find words that overflow or that the typefaces lack.
fn proofread(ticket: &Ticket, file: &Path) -> Result<(), String> {
    for language in Language::ALL {
        let (mut canvas, printing) =
            (Canvas::default(), Printing { ticket, face: &[], serial: None, strings: Strings::of(language) });
        canvas.frame(CARD.size(), |canvas| _ = printing.card(canvas, ((), ()), 1., &mut [], |_| false));
        if let Some(words) = canvas.bad_texts.first() {
            let cause = match words.chars().find(|&character| Typeface::Text.glyph(character).is_none()) {
                Some(character) => format!("the typefaces lack `{character}`; docs/art.md says how to bake them"),
                None => "it is too long for its place on the card".into(),
            };
            return Err(format!("{}: the \"{}\" text \"{words}\": {cause}", file.display(), language.code()));
        }
    }
    Ok(())
}
