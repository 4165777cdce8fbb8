//! The string tables against each other, the typefaces, and what the game asks for.

#[cfg(debug_assertions)]
mod asked;
#[cfg(debug_assertions)]
mod tours;

use crate::careers::tickets;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use nanoserde::DeJson;
use silverlining::assets::STRINGS;
use silverlining::language::Language;
use silverlining::ui::strings::Strings;
use silverlining::ui::typeface::Typeface;
use std::collections::{BTreeMap, BTreeSet};

type Table = BTreeMap<String, String>;

fn files(language: Language) -> Vec<&'static str> {
    STRINGS.get_dir(language.code()).unwrap().files().map(|file| file.contents_utf8().unwrap()).collect()
}

fn table(files: &[&str]) -> Table {
    files.iter().flat_map(|file| Table::deserialize_json(file).unwrap()).collect()
}

/// What stands between each pair of braces.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split(['{', '}']).skip(1).step_by(2)
}

/// The keys that one table lacks, or whose placeholders differ.
fn disagreements(one: &Table, other: &Table) -> BTreeSet<String> {
    let indices = |text: &String| placeholders(text).map(|it| it.split('|').next().unwrap().into()).collect();
    let of = |table: &Table, key: &str| -> Option<BTreeSet<String>> { table.get(key).map(indices) };
    one.keys().chain(other.keys()).filter(|key| of(one, key) != of(other, key)).cloned().collect()
}

/// The keys with a stray brace, an index that is no number, or forms other than one for each of the language's plurals.
fn malformed(table: &Table, language: Language) -> Vec<&str> {
    let rules = PluralRules::try_new_cardinal(Locale::try_from_str(language.code()).unwrap().into()).unwrap();
    let categories: Vec<_> = rules.categories().map(Some).collect();
    let is_sound = |placeholder: &str| {
        let mut parts = placeholder.split('|');
        let index = parts.next().unwrap();
        let forms: Vec<_> = parts.map(|form| PluralCategory::get_for_cldr_string(form.split_once(':')?.0)).collect();
        let is_whole = forms.len() == categories.len() && categories.iter().all(|it| forms.contains(it));
        index.parse::<usize>().is_ok() && (forms.is_empty() || is_whole)
    };
    let is_paired = |text: &str| text.matches(['{', '}']).collect::<String>().replace("{}", "").is_empty();
    let faulty = table.iter().filter(|(_, text)| !is_paired(text) || !placeholders(text).all(is_sound));
    faulty.map(|(key, _)| key.as_str()).collect()
}

/// Counts in the text, since a parsed table keeps only the last of two.
fn repeated(files: &[&str]) -> Vec<String> {
    let times = |key: &String| files.iter().map(|file| file.matches(&format!("\"{key}\":")).count()).sum::<usize>();
    table(files).into_keys().filter(|key| times(key) != 1).collect()
}

/// Every typeface falls back on the text face and the Chinese one, so what those hold can be set in any.
fn without_glyph<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<char> {
    let characters = texts.into_iter().flat_map(str::chars).filter(|&character| !"\n{|}".contains(character));
    characters.filter(|&character| Typeface::Text.glyph(character).is_none()).collect()
}

#[test]
fn the_languages_have_the_same_keys_and_placeholders() {
    let [english, chinese] = Language::ALL.map(|language| table(&files(language)));
    assert_eq!(disagreements(&english, &chinese), BTreeSet::new());
}

#[test]
fn no_key_is_repeated_and_no_placeholder_is_malformed() {
    for language in Language::ALL {
        let files = files(language);
        assert_eq!(repeated(&files), [""; 0]);
        assert_eq!(malformed(&table(&files), language), [""; 0]);
    }
}

#[test]
fn every_character_has_a_glyph() {
    for language in Language::ALL {
        let labels = tickets().flat_map(|ticket| &ticket.labels).map(|label| &label.text);
        let printed = tickets().flat_map(|ticket| [&ticket.title, &ticket.how]).chain(labels);
        let strings = Strings::of(language).table().values().map(String::as_str);
        assert_eq!(without_glyph(printed.map(|text| text.get(language)).chain(strings)), BTreeSet::new());
    }
}

#[test]
fn each_check_finds_a_planted_fault() {
    let one = r#"{"a.same": "{0} of {1}", "a.count": "{0}", "a.lone": "x"}"#;
    let other = r#"{"a.same": "{1}: {0}", "a.count": "{1}", "b.lone": "x"}"#;
    assert_eq!(Vec::from_iter(disagreements(&table(&[one]), &table(&[other]))), ["a.count", "a.lone", "b.lone"]);
    assert_eq!(repeated(&[one, other]), ["a.count", "a.same"]);
    assert_eq!(repeated(&[r#"{"a.twice": "x", "a.twice": "y"}"#]), ["a.twice"]);
    assert_eq!(Vec::from_iter(without_glyph(["金币 {0}", "a 龘", "{0|other:龖}"])), ['龖', '龘']);

    let forms = table(&[r#"{
        "both": "{0} {0|one:a|other:b}", "brace": "{0", "few": "{0|one:a|few:b|other:c}", "index": "{a}",
        "other": "{0|other:b}", "twice": "{0|one:a|one:b}", "unnamed": "{0|a|b}"
    }"#]);
    assert_eq!(malformed(&forms, Language::English), ["brace", "few", "index", "other", "twice", "unnamed"]);
    assert_eq!(malformed(&forms, Language::Chinese), ["both", "brace", "few", "index", "twice", "unnamed"]);
}
