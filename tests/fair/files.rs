//! `silverlining check` on the fair's files.

use silverlining::assets;
use silverlining::fair::Category;
use std::process::Command;

/// What the game prints for a file: its output, or its errors.
fn check(name: &str, text: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_silverlining"));
    let output = command.args(["check", name]).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    output.status.success().then(|| text(output.stdout)).ok_or_else(|| text(output.stderr))
}

/// Makes one mistake in a shipped file. The error has to name the file, the cause and the mistake's line less `above`.
fn assert_caught(name: &str, (right, wrong): (&str, &str), above: usize, cause: &str) {
    let text = assets::fair(name).unwrap();
    let line = text[..text.find(right).expect(right)].matches('\n').count() + 1 - above;
    let error = check(name, &text.replacen(right, wrong, 1)).expect_err(wrong);
    assert!(error.contains(&format!("{name}: line {line},")) && error.contains(cause), "{wrong}: {error}");
}

#[test]
fn the_shipped_files_have_every_drawing_and_string() {
    for name in Category::ALL.map(|category| format!("{}s.json", category.id())) {
        assert!(check(&name, assets::fair(&name).unwrap()).unwrap().contains(": ok"));
    }
    assert_eq!(
        check("mine.json", assets::fair("charms.json").unwrap()).unwrap(),
        "mine.json: ok (the fair's charms: 60)\n"
    );
}

#[test]
fn a_mistake_in_a_rule_is_placed() {
    let rule = r#"{"when": "count", "then": "mult", "by": 7}"#;
    for (wrong, cause) in [
        (r#"{"when": "count", "then": "mul", "by": 7}"#, "expected one of points, mult"),
        (r#"{"when": "nick", "then": "mult", "by": 7}"#, "expected one of count"),
        (r#"{"when": "count", "then": "mult", "bye": 7}"#, "unknown key"),
        (r#"{"when": "count", "then": "mult", "by": 7, "on": "all"}"#, "unknown key"),
        (r#"{"when": "count", "then": "mult", "by": 7.5}"#, "a whole number"),
        (r#"{"when": "count", "then": "times", "by": 1.25}"#, "one decimal place"),
        (r#"{"when": "count", "then": "times", "by": 0}"#, "a number from 1.1"),
        (r#"{"when": "count", "then": "mult", "per": "open be"}"#, "\"be\" is no symbol"),
        (r#"{"when": "count", "then": "mult", "per": "open shut"}"#, "clashes"),
        (r#"{"when": "count", "then": "mult", "per": "open beside"}"#, "need a cell"),
        (r#"{"when": "count", "then": "mult", "per": "score"}"#, "only once the ticket is scored"),
        (r#"{"when": "count", "if": "open", "least": 3, "most": 2, "then": "mult"}"#, "can never hold"),
        (r#"{"when": "open", "then": "nick"}"#, "\"on\" is missing"),
        (r#"{"when": "count" "then": "mult"}"#, "expected a comma"),
    ] {
        assert_caught("charms.json", (rule, wrong), 0, cause);
    }
}

#[test]
fn a_mistake_in_an_entry_is_placed() {
    assert_caught("charms.json", ("\"drum\"", "\"magnifier\""), 0, "another charm has the id");
    assert_caught("charms.json", ("\"drum\"", "\"Drum\""), 0, "small letters");
    assert_caught("symbols.json", ("\"sea\"", "\"ocean\""), 0, "expected one of treasure");
    assert_caught("kits.json", ("\"coin\": 6", "\"coin\": 1"), 0, "needs 16 pieces");
    assert_caught("feats.json", ("\"popcorn\"", "\"pop\""), 0, "no charm \"pop\"");
    assert_caught("treatments.json", ("\"gilded\"", "\"thin\""), 0, "expected one of gilded");
    assert_caught("stakes.json", ("\"rents\": [", "\"rents\": [1, "), 0, "a list of 8");
}

#[test]
fn a_missing_drawing_or_string_is_placed() {
    assert_caught("charms.json", ("\"drum\"", "\"gong\""), 0, "no drawing assets/art/charms/gong.svg");
    assert_caught("symbols.json", ("\"boat\"", "\"bottle\""), 0, "no string \"fair.symbol.bottle.line\"");
    let rule = r#""then": "mult", "by": 7"#;
    assert_caught("charms.json", (rule, r#""then": "times", "by": 1.5"#), 1, "does not use {1}");
    assert_caught("charms.json", (rule, r#""then": "mult""#), 1, "uses {0}");
}
