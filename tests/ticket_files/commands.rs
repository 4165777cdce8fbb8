use crate::{edited, SAMPLE};
use nanoserde::DeJson;
use silverlining::rules::catalogue::Catalogue;
use std::process::Command;

/// Runs the game in a folder that holds these files, and gives what it printed: its output, or its errors.
fn run(arguments: &str, files: &[(&str, &[u8])]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_silverlining"));
    let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    output.status.success().then(|| text(output.stdout)).ok_or_else(|| text(output.stderr))
}

#[derive(DeJson)]
struct Odds {
    tickets: u64,
    winners: u64,
    fund: u64,
    odds: f64,
    payout: f64,
}

/// The table and totals of Française des Jeux's Banco, as its rules of 2012 publish them.
#[test]
fn odds_gives_the_published_totals_of_a_real_lottery() {
    let rows = [(2000, 2), (200, 268), (50, 1000), (20, 1500), (10, 42_000), (2, 115_000), (1, 158_000)];
    let rows = rows.map(|(prize, count)| format!(r#"{{"prize": {prize}, "count": {count}}}"#)).join(",");
    let table = format!(r#"{{"price": 1, "tickets": 1500000, "prizes": [{rows}]}}"#);
    let odds = Odds::deserialize_json(&run("odds t.json --json", &[("t.json", table.as_bytes())]).unwrap()).unwrap();
    assert_eq!((odds.tickets, odds.winners, odds.fund), (1_500_000, 317_770, 945_600));
    assert_eq!(format!("{:.4} {:.4}", odds.odds, odds.payout), "4.7204 0.6304");
}

#[test]
fn odds_reads_ticket_files_and_ids_and_its_fund_cannot_overflow() {
    let report = run("odds t.json", &[("t.json", SAMPLE.as_bytes())]).unwrap();
    assert!(report.contains("1 in 4.0000") && report.contains("80.00%"), "{report}");
    assert!(run("odds lucky-clover --json", &[]).unwrap().starts_with("{\"tickets\":"));
    assert!(run("odds no-such", &[]).unwrap_err().contains("no-such: no such file or ticket"));
    assert!(run("odds compass-lines", &[]).unwrap_err().contains("a skill ticket has no print run"));
    let huge = br#"{"price": 1, "tickets": 1e12, "prizes": [{"prize": 1e12, "count": 1e12}]}"#;
    assert!(run("odds t.json --json", &[("t.json", huge)])
        .unwrap()
        .contains(&format!("\"fund\":1{},", "0".repeat(24))));
}

#[test]
fn tickets_lists_the_catalogue() {
    #[derive(DeJson)]
    struct Entry {
        id: String,
        mechanic: String,
        kind: String,
        price: u64,
    }
    let entries = Vec::<Entry>::deserialize_json(&run("tickets --json", &[]).unwrap()).unwrap();
    let catalogue = Catalogue::shipped();
    assert!(entries.iter().map(|it| (&it.id, it.price)).eq(catalogue.tickets.iter().map(|it| (&it.id, it.price))));
    let kind = |mechanic| entries.iter().find(|entry| entry.mechanic == mechanic).map(|entry| entry.kind.as_str());
    assert_eq!([kind("bingo"), kind("safe-cracker")], [Some("chance"), Some("skill")]);
}

#[test]
fn a_file_saved_as_utf_16_reads_as_a_clean_one() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(order).collect();
        assert_eq!(run("check a", &[("a", &bytes)]).unwrap(), "a: ok (sample, match-three)\n");
    }
}

#[test]
fn check_finds_words_that_cannot_be_printed() {
    let clover = include_str!("../../assets/tickets/lucky-clover.json");
    for (title, cause) in [("Lucky ☂", "the typefaces lack `☂`"), (&"W".repeat(24), "too long for its place")] {
        let error = run("check a", &[("a", edited(clover, "Lucky Clover", title).as_bytes())]).unwrap_err();
        assert!(error.contains("a: the \"en\" text") && error.contains(cause), "{error}");
        assert_eq!(run("--ticket a", &[("a", edited(clover, "Lucky Clover", title).as_bytes())]), Err(error));
    }
    let twice = edited(&edited(clover, "Lucky Clover", "☂"), "刮出", "龘");
    assert_eq!(run("check a", &[("a", twice.as_bytes())]).unwrap_err().matches("the typefaces lack").count(), 2);
}

#[test]
fn check_reports_every_bad_file() {
    let (misspelt, large) = (edited(SAMPLE, "\"level\"", "\"levle\""), vec![b' '; 1_000_001]);
    let files =
        [("a", SAMPLE.as_bytes()), ("b", misspelt.as_bytes()), ("c", &large), ("d", b"{\n\"id\": \"caf\xe9\"}")];
    assert_eq!(run("check a", &files).unwrap(), "a: ok (sample, match-three)\n");
    let errors = run("check b c a d", &files).unwrap_err();
    for expected in ["b: line 7, \"levle\"", "c: the file is over 1 MB", "d: line 2: this is not UTF-8"] {
        assert!(errors.contains(expected), "{errors}");
    }
}
