//! Numbers and tables as people type and paste them, and files with several mistakes.

use crate::{edited, with_prizes, SAMPLE};
use silverlining::rules::file::Node;
use silverlining::rules::ticket::{PrizeTable, Ticket};

/// The lines of the error, without the file's name.
fn errors(text: &str) -> Vec<String> {
    let error = Ticket::parse_with_art("my.json", text).err().expect("the file was accepted").to_string();
    error.lines().map(|line| line.strip_prefix("my.json: line ").unwrap().into()).collect()
}

#[track_caller]
fn assert_errors(text: &str, expected: &[&str]) {
    let errors = errors(text);
    let agree = errors.iter().zip(expected).all(|(error, start)| error.starts_with(start));
    assert!(agree && errors.len() == expected.len(), "{errors:#?}");
}

#[test]
fn a_number_that_json_would_misread_is_refused_with_its_cause() {
    for (written, cause) in [
        ("25.000", "is ambiguous, since a point may separate thousands: write 25000 or 25"),
        ("1.500", "is ambiguous, since a point may separate thousands: write 1500 or 1.5"),
        ("380,976", "has a separator between its thousands: write 380976"),
        ("1.500.000", "has a separator between its thousands: write 1500000"),
        ("1 000", "has a separator between its thousands: write 1000"),
        ("1\u{202f}000", "has a separator between its thousands: write 1000"),
        ("1'000", "has a separator between its thousands: write 1000"),
        ("2,50", "has a decimal comma: write 2.50"),
        ("1,000.00", "has separators: write digits only, with a point before any decimals"),
        ("1,00,000", "has separators: write digits only, with a point before any decimals"),
        ("$25", "has a unit: write the number alone"),
        ("25 €", "has a unit: write the number alone"),
    ] {
        assert_eq!(errors(&edited(SAMPLE, "120", written)), [format!("19, \"prize\": {written} {cause}")]);
        assert!(Node::parse(&format!("{{\"a\": {written}}}"))
            .and_then(|it| it.object(&["a"])?.get("a")?.whole(0..=u64::MAX))
            .is_err());
    }
    assert_errors(&edited(SAMPLE, "100, 900", "100, 1.000"), &["12, \"rect\": 1.000 is ambiguous"]);
}

#[test]
fn a_number_with_only_one_meaning_is_read() {
    for written in ["120.0", "120.00", "120.0000", "1.200e2"] {
        assert_eq!(PrizeTable::parse("my.json", &edited(SAMPLE, "120", written)).unwrap().top_prize(), 120);
    }
    let text = edited(SAMPLE, "\"level\": 1,", "\"level\":1,\"threshold\":0.750,\"magnification\":2.000,");
    let ticket = Ticket::parse("my.json", &text.replace(", ", ",")).unwrap();
    assert_eq!((ticket.threshold, ticket.magnification), (0.75, 2.));
}

#[test]
fn what_comes_along_with_pasted_text_is_named() {
    assert_errors(&format!("```json\n{SAMPLE}```"), &["1: '`' does not belong here: remove the ``` lines"]);
    assert_errors(
        &edited(SAMPLE, "Match three", "Match\u{a0}three"),
        &["4, \"en\": this holds the invisible character '\\u{a0}'"],
    );
    assert_errors(&edited(SAMPLE, "1,", "1，"), &["7, \"level\": '，' does not belong here: type it in half width"]);
    assert!(errors(&edited(SAMPLE, "120", "\"120\""))[0].ends_with("a number takes no quotes"));
}

#[test]
fn a_pasted_spreadsheet_is_called_one() {
    let own_rows = "{\"prize\": 10, \"count\": 20},\n    {\"prize\": 120, \"count\": 5}";
    for separator in ["\t", ";", ",", ", "] {
        for rows in ["10|20\n120|5", "Prize|Count\n10|20\n120|5", "\"Prize\"|\"Count\"\n$10|20", "奖金|数量\n10|20"]
        {
            let rows = rows.replace('|', separator);
            assert_errors(
                &edited(SAMPLE, own_rows, &rows),
                &["18, \"prizes\": this looks like a table from a spreadsheet"],
            );
            let error = PrizeTable::parse("t.csv", &format!("Odds\n\n{rows}\n")).unwrap_err().to_string();
            assert!(error.starts_with("t.csv: line 3: this looks like a table from a spreadsheet"), "{error}");
        }
    }
}

#[test]
fn any_three_mistakes_are_all_reported() {
    let mistakes = [
        ("\"sample\"", "\"My Sample\"", "2, \"id\""),
        (", \"zh\": \"彩票\"", "", "3, \"title\""),
        ("lucky-clover\",", "lucky-clover\"", "6, \"art\": expected a comma"),
        ("\"meadow\"", "meadow", "6, \"stall\""),
        ("\"level\"", "\"levle\"", "7, \"levle\""),
        ("\"price\": 10", "\"price\": 10.000", "8, \"price\""),
        ("match-three", "match-four", "9, \"mechanic\""),
        ("100, 900", "400, 900", "12, \"rect\""),
        ("\"clover\"", "\"glover\"", "14, \"symbol\""),
        ("[[90, 590,", "[[90,", "15, \"panels\""),
        ("\"count\": 20", "\"count\": 380,976", "18, \"count\""),
        ("\"prize\": 120", "\"prize\": -120", "19, \"prize\""),
    ];
    for last in 0..mistakes.len() {
        for (first, second) in (0..last).flat_map(|second| (0..second).map(move |first| (first, second))) {
            let three = [first, second, last].map(|index| mistakes[index]);
            let text = three.iter().fold(SAMPLE.into(), |text: String, (from, to, _)| edited(&text, from, to));
            assert_errors(&text, &three.map(|mistake| mistake.2));
        }
    }
}

#[test]
fn a_bare_table_reports_each_bad_row_up_to_a_limit() {
    let faults = |rows: usize| {
        let rows = "{\"prize\": 25.000, \"count\": 1},\n".repeat(rows);
        PrizeTable::parse("t", &format!("{{\"price\": 1, \"tickets\": 900, \"prizes\": [{rows}]}}")).unwrap_err().faults
    };
    assert_eq!([faults(3).len(), faults(100).len()], [3, 20]);
}

#[test]
fn a_way_to_win_that_the_table_never_deals_is_refused() {
    let never = "no prize of this table is ever won with";
    for (id, prizes, expected) in [
        ("neon-sevens", &[100, 200, 500][..], &[("times", "×7"), ("win_all", "the win-all symbol")][..]),
        ("cherry-on-top", &[60, 120, 300], &[("multiplier", "×3")]),
        ("moon-bingo", &[150, 300], &[("multiplier", "×5")]),
    ] {
        let errors = errors(&with_prizes(id, prizes));
        let names =
            |(error, (key, name)): (&String, &(&str, &str))| error.contains(&format!("\"{key}\": {never} {name}:"));
        assert!(errors.len() == expected.len() && errors.iter().zip(expected).all(names), "{errors:#?}");
    }
}
