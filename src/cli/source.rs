//! Finds and checks the ticket that an argument names, in the same way for every command.

use crate::gfx::ticket::Printing;
use crate::gfx::Canvas;
use crate::language::Language;
use crate::rules::catalogue::shipped_files;
use crate::rules::file::{MAX_FILE, TOO_LARGE};
use crate::rules::ticket::{Ticket, CARD};
use crate::ui::strings::Strings;
use crate::ui::typeface::Typeface;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// A shipped ticket or a designer's file, after every check.
pub fn load(id_or_path: impl AsRef<Path>) -> Result<Arc<Ticket>, String> {
    let (name, text) = read(id_or_path.as_ref())?;
    let ticket = Ticket::parse_with_art(&name, &text).map_err(|error| error.to_string())?;
    let misprints = Language::ALL.into_iter().flat_map(|language| proofread(&ticket, language));
    match misprints.map(|misprint| format!("{name}: {misprint}")).collect::<Vec<_>>() {
        errors if errors.is_empty() => Ok(Arc::new(ticket)),
        errors => Err(errors.join("\n")),
    }
}

/// Prints the card with no window, to find words that overflow or that the typefaces lack.
fn proofread(ticket: &Ticket, language: Language) -> Vec<String> {
    let (mut canvas, printing) =
        (Canvas::default(), Printing { ticket, face: &[], serial: None, free: false, strings: Strings::of(language) });
    canvas.frame(CARD.size(), |canvas| _ = printing.card(canvas, ((), ()), 1., |_| false));
    let mut misprints = Vec::new();
    for words in &canvas.bad_texts {
        let cause = match words.chars().find(|&character| Typeface::Text.glyph(character).is_none()) {
            Some(character) => format!("the typefaces lack `{character}`; docs/art.md says how to bake them"),
            None => "it is too long for its place on the card".into(),
        };
        let misprint = format!("the \"{}\" text \"{words}\": {cause}", language.code());
        if !misprints.contains(&misprint) {
            misprints.push(misprint);
        }
    }
    misprints
}

/// The name and text of the shipped ticket with this id, or else of the file at this path.
pub fn read(id_or_path: &Path) -> Result<(String, String), String> {
    let name = id_or_path.display().to_string();
    if let Some((file, text)) = shipped_files().find(|(file, _)| file.strip_suffix(".json") == Some(&name)) {
        return Ok((file.into(), text.into()));
    }
    let mut bytes = Vec::new();
    let read = File::open(id_or_path).and_then(|file| file.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => format!("{name}: no such file or ticket; `silverlining tickets` lists the ids"),
        _ => format!("{name}: {error}"),
    })?;
    if bytes.len() > MAX_FILE {
        return Err(format!("{name}: {TOO_LARGE}"));
    }
    // A byte-order mark may name UTF-16, as Windows writes it.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().split('\n').count();
        return Err(format!("{name}: line {line}: this is not UTF-8 text; save the file as UTF-8"));
    }
    Ok((name, text.into()))
}
