//! The string tables against what the game asks for on its tours.

use super::tours::TOURS;
use super::{files, table, Table};
use crate::careers::newcomer;
use crate::player::Player;
use silverlining::language::{Language, Phrase};
use silverlining::ui::strings::lookups::{self, Lookups};
use silverlining::ui::strings::Strings;
use std::sync::LazyLock;

/// Parts of the keys whose counts are never 1, and so need no plural forms: the numbers of a goal or a rule are fixed, and one win has
/// a string of its own. The tours check that none is given a 1.
const NEVER_ONE: [&str; 3] = ["goal.", ".line", ".won-several"];
/// Words that end in s and may follow a number, but are not plural nouns.
const NOT_PLURALS: [&str; 8] = ["beats", "bonus", "is", "less", "makes", "pays", "was", "wins"];

/// The languages have the same keys, so tours in English speak for all.
static ASKED: LazyLock<Lookups> = LazyLock::new(|| lookups::during(|| TOURS.iter().for_each(|tour| tour())));

fn english() -> Table {
    table(&files(Language::English))
}

fn never_asked<'a>(table: &'a Table, asked: &Lookups) -> Vec<&'a str> {
    table.keys().filter(|key| !asked.contains_key(*key)).map(String::as_str).collect()
}

/// The placeholders of an English text that a plural noun follows within three words, as in `{0} more skill tickets`.
fn bare_counts(text: &str) -> impl Iterator<Item = usize> + '_ {
    text.split('{').skip(1).filter_map(|part| {
        let (index, after) = part.split_once('}')?;
        let clause = after.split(|letter: char| letter != ' ' && !letter.is_alphabetic()).next()?;
        let is_plural = |word: &str| word.ends_with('s') && !NOT_PLURALS.contains(&word);
        clause.to_lowercase().split_whitespace().take(3).any(is_plural).then(|| index.parse().ok())?
    })
}

/// The keys that can read like "1 coins".
fn wrong_at_one<'a>(table: &'a Table, asked: &Lookups) -> Vec<&'a str> {
    let can_be_one = |key: &str, index: usize| {
        !NEVER_ONE.iter().any(|part| key.contains(part)) || asked.get(key).is_some_and(|ones| ones.contains(&index))
    };
    let wrong = table.iter().filter(|(key, text)| bare_counts(text).any(|index| can_be_one(key, index)));
    wrong.map(|(key, _)| key.as_str()).collect()
}

#[test]
fn the_game_asks_for_every_string() {
    assert_eq!(never_asked(&english(), &ASKED), [""; 0], "delete these, or add a tour that shows them");
}

#[test]
fn a_count_that_can_be_one_has_plural_forms() {
    assert_eq!(wrong_at_one(&english(), &ASKED), [""; 0]);
}

#[test]
fn each_check_finds_a_planted_fault() {
    let asked = lookups::during(|| {
        Player::new(newcomer(1));
        Strings::of(Language::English).count("goal.scratch-3", &[1]);
    });
    let planted = table(&[r#"{"button.back": "Back", "button.collect": "Not yet shown", "button.spare": "Unknown"}"#]);
    assert_eq!(never_asked(&planted, &asked), ["button.collect", "button.spare"]);

    let planted = table(&[r#"{
        "a.bare": "Won: {0} coins.", "a.far": "{0} more skill tickets", "a.forms": "{0} {0|one:coin|other:coins}",
        "a.verb": "{0} pays {1}", "goal.scratch-3": "Scratch {0} tickets", "goal.scratch-10": "Scratch {0} tickets"
    }"#]);
    assert_eq!(wrong_at_one(&planted, &asked), ["a.bare", "a.far", "goal.scratch-3"]);
}

/// So any tour fails on a string that is missing.
#[test]
#[should_panic(expected = "lack save.planted")]
fn a_screen_that_asks_for_a_missing_string_fails() {
    let mut player = Player::opening(newcomer(1));
    player.game.banners.notice = Some(Phrase::new("save.planted", &[]));
    player.settle();
}
