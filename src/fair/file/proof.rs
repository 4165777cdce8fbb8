//! Checks that an entry has its drawing, and words that print its numbers.

use crate::fair::content::Entry;
use crate::language::Phrase;

/// What lies outside the fair's own files.
pub trait Lookup {
    /// `path` is under assets/art.
    fn has_drawing(&self, path: &str) -> bool;
    /// For each language that must have the key, its code and the string if it has one.
    fn strings(&self, key: &str) -> Vec<(String, Option<String>)>;
}

pub fn flaw(entry: &Entry, lookup: &dyn Lookup) -> Option<String> {
    if let Some(path) = entry.drawing().filter(|path| !lookup.has_drawing(path)) {
        return Some(format!("there is no drawing assets/art/{path}"));
    }
    [entry.name(), entry.line()].iter().find_map(|phrase| {
        lookup.strings(&phrase.key).into_iter().find_map(|(language, template)| match template {
            None => Some(format!("assets/strings/{language} has no string \"{}\"", phrase.key)),
            Some(template) => {
                misprint(phrase, &template).map(|it| format!("the {language} string \"{}\" {it}", phrase.key))
            }
        })
    })
}

/// A line that leaves out a number of its rules, or asks for one more, cannot be true.
fn misprint(phrase: &Phrase, template: &str) -> Option<String> {
    let places = template.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()?.parse().ok());
    let (places, numbers): (Vec<usize>, _) = (places.collect(), &phrase.numbers);
    if let Some(place) = places.iter().find(|&&place| place >= numbers.len()) {
        return Some(format!("uses {{{place}}}, but its numbers are {numbers:?}"));
    }
    let unused = (0..numbers.len()).find(|place| !places.contains(place))?;
    Some(format!("does not use {{{unused}}}; its numbers are {numbers:?}"))
}
