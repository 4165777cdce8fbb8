//! The string tables against each other, the source and the typefaces.

use crate::careers::tickets;
use nanoserde::DeJson;
use silverlining::assets::{drawings, STRINGS};
use silverlining::language::Language;
use silverlining::ui::strings::Strings;
use silverlining::ui::typeface::Typeface;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Table = BTreeMap<String, String>;

fn files(language: Language) -> Vec<&'static str> {
    STRINGS.get_dir(language.code()).unwrap().files().map(|file| file.contents_utf8().unwrap()).collect()
}

fn table(files: &[&str]) -> Table {
    files.iter().flat_map(|file| Table::deserialize_json(file).unwrap()).collect()
}

/// The Rust under a folder, without its unit tests.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => {
            fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into()
        }
        Err(_) => String::new(),
    }
}

fn game_source() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The keys that one table lacks, or whose placeholders differ.
fn disagreements(one: &Table, other: &Table) -> BTreeSet<String> {
    let placeholders = |text: &String| {
        text.split(['{', '}']).skip(1).step_by(2).map(|it| it.split('|').next().unwrap().into()).collect()
    };
    let of = |table: &Table, key: &str| -> Option<BTreeSet<String>> { table.get(key).map(placeholders) };
    one.keys().chain(other.keys()).filter(|key| of(one, key) != of(other, key)).cloned().collect()
}

/// Counts in the text, since a parsed table keeps only the last of two.
fn repeated(files: &[&str]) -> Vec<String> {
    let times = |key: &String| files.iter().map(|file| file.matches(&format!("\"{key}\":")).count()).sum::<usize>();
    table(files).into_keys().filter(|key| times(key) != 1).collect()
}

/// A key is used if the source spells it out, or builds keys of its group and spells out each later part.
fn unused(table: &Table, source: &str) -> Vec<String> {
    let quoted = |words: &str| source.contains(&format!("\"{words}\""));
    let built = |key: &str| {
        let (group, rest) = key.split_once('.').unwrap_or((key, ""));
        let builds = source.contains(&format!("named(\"{group}\"")) || source.contains(&format!("\"{group}.{{"));
        builds
            && if group == "symbol" {
                drawings("symbols").any(|name| name == rest)
            } else {
                rest.split('.').all(quoted)
            }
    };
    table.keys().filter(|key| !quoted(key) && !built(key)).cloned().collect()
}

/// The keys that the source spells out and the table lacks. This reaches those that no screen in the tests shows.
fn missing(table: &Table, source: &str) -> BTreeSet<String> {
    let groups: BTreeSet<_> = table.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |words: &&str| {
        let plain =
            words.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-".contains(&byte));
        plain && !words.ends_with(".dat") && words.split_once('.').is_some_and(|(group, _)| groups.contains(group))
    };
    source.split('"').filter(is_key).filter(|&key| !table.contains_key(key)).map(String::from).collect()
}

/// Every typeface falls back on the text face and the Chinese one, so what those hold can be set in any.
fn without_glyph<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<char> {
    let characters = texts.into_iter().flat_map(|text| text.split(['{', '}']).step_by(2)).flat_map(str::chars);
    characters.filter(|&character| character != '\n' && Typeface::Text.glyph(character).is_none()).collect()
}

#[test]
fn the_languages_have_the_same_keys_and_placeholders() {
    let [english, chinese] = Language::ALL.map(|language| table(&files(language)));
    assert_eq!(disagreements(&english, &chinese), BTreeSet::new());
}

#[test]
fn no_key_is_repeated_unused_or_missing() {
    let source = game_source();
    for language in Language::ALL {
        let files = files(language);
        assert_eq!(repeated(&files), [""; 0]);
        assert_eq!(unused(&table(&files), &source), [""; 0]);
        assert_eq!(missing(&table(&files), &source), BTreeSet::new());
        assert!(drawings("symbols").all(|name| !Strings::of(language).named("symbol", name).is_empty()));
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
    assert_eq!(Vec::from_iter(without_glyph(["金币 {0}", "a 龘"])), ['龘']);

    let (mut english, source) = (table(&files(Language::English)), game_source());
    english.extend(["button.spare", "goal.spare", "symbol.spare"].map(|key| (key.into(), "x".into())));
    english.remove("button.back");
    assert_eq!(unused(&english, &source), ["button.spare", "symbol.spare"]);
    assert_eq!(Vec::from_iter(missing(&english, &source)), ["button.back"]);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "lack button.spare")]
fn a_screen_that_asks_for_a_missing_string_fails() {
    Strings::of(Language::Chinese).get("button.spare");
}
