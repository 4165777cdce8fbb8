//! Names and explanations.

use crate::scene::{coins, ticket};
use nanoserde::DeJson;
use silverlining::fair::{Content, Family, Rarity, Refusal, Treatment};
use silverlining::language::Phrase;
use std::collections::HashMap;

fn table(language: &str) -> HashMap<String, String> {
    let path = format!("{}/assets/strings/{language}/fair-rules.json", env!("CARGO_MANIFEST_DIR"));
    HashMap::deserialize_json(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn english(phrase: &Phrase) -> String {
    let template = &table("en")[&phrase.key];
    let fill = |place: &str| {
        let forms: Vec<&str> = place.split('|').collect();
        let number = phrase.numbers[forms[0].parse::<usize>().unwrap()];
        let form = forms.iter().find_map(|form| form.strip_prefix(if number == 1 { "one:" } else { "other:" }));
        form.map_or(number.to_string(), String::from)
    };
    template.split(['{', '}']).enumerate().map(|(n, part)| if n % 2 == 1 { fill(part) } else { part.into() }).collect()
}

#[test]
fn the_fair_has_all_its_content() {
    let Content { symbols, charms, twists, stakes, kits, feats, .. } = Content::shipped();
    assert_eq!(
        [symbols.len(), charms.len(), twists.len(), stakes.len(), kits.len(), feats.len()],
        [40, 60, 12, 5, 8, 20]
    );
}

#[test]
fn every_line_fits_a_phone() {
    for line in Content::shipped().entries().map(|entry| english(&entry.line())) {
        assert!(line.chars().count() <= 76, "{line}");
    }
}

#[test]
fn refusals_families_and_rarities_have_words() {
    let phrases =
        [&Refusal::ALL.map(Refusal::phrase)[..], &Family::ALL.map(Family::name), &Rarity::ALL.map(Rarity::name)];
    for table in ["en", "zh"].map(table) {
        phrases.concat().iter().for_each(|phrase| assert!(table.contains_key(&phrase.key), "{}", phrase.key));
    }
}

#[test]
fn lines_take_their_numbers_from_the_data() {
    let line = |charm| english(&Content::shipped().charm(charm).unwrap().entry.line());
    assert_eq!(line("candle"), "×3 mult. Burns down by 0.2 with each ticket, to ×1.");
    assert_eq!(line("mousetrap"), "Each nicked trap left shut pays 1 token.");
}

#[test]
fn what_grows_tells_its_present_value() {
    let mut tour = ticket("acorn").with("candle").with("snow-globe").tokens(7).open([0]).nick(1..4).scored().tour;
    let now = |charm| tour.present_value(charm).map(|phrase| english(&phrase));
    let values = ["candle", "snow-globe", "lucky-cat", "piggy-bank"].map(|charm| now(charm).unwrap());
    assert_eq!(values, ["Now ×2.8 mult", "Now +6 points", "Now ×1.7 mult", "Now 2 tokens"]);
    assert_eq!(coins().tour.present_value("rubber-duck"), None);
    tour.bag[0].treatment = Some(Treatment::Gilded);
    assert_eq!(
        tour.bag[0].lines()[1..].iter().map(english).collect::<Vec<_>>(),
        ["Now +10 points", "+25 points when open."]
    );
}
