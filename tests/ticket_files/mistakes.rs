use crate::{edited, with_prizes, SAMPLE};
use rand::{RngExt, SeedableRng};
use silverlining::geometry::rect;
use silverlining::rules::catalogue::shipped_files;
use silverlining::rules::ticket::{PrizeRow, PrizeTable, Rules, Ticket};
use silverlining::rules::Random;

fn error(text: &str) -> String {
    Ticket::parse_with_art("my.json", text).err().expect("the file was accepted").to_string()
}

#[test]
fn grids_become_cells_and_prizes_are_sorted() {
    let ticket = Ticket::parse("my.json", SAMPLE).unwrap();
    assert_eq!((ticket.cells.len(), ticket.cells[4].rect), (6, rect(310., 900., 200., 200.)));
    assert_eq!((ticket.threshold, ticket.magnification, ticket.title.zh.as_str()), (0.8, 1., "彩票"));
    let prizes = vec![PrizeRow { prize: 120, count: 5 }, PrizeRow { prize: 10, count: 20 }];
    assert_eq!(PrizeTable::parse("my.json", SAMPLE), Ok(PrizeTable { price: 10, tickets: 100, prizes }));
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let read = |text: &str| {
        let ticket = Ticket::parse("my.json", text).unwrap();
        (ticket.title, ticket.cells, ticket.labels, PrizeTable::parse("my.json", text))
    };
    for text in [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace("  ", "\t"),
        edited(SAMPLE, "\"price\": 10,", "\"price\": 10.0, // coins"),
        edited(SAMPLE, "\"tickets\": 100", "\"tickets\": 1e2"),
        edited(SAMPLE, "\"count\": 5}", "\"count\": 2}, {\"prize\": 120, \"count\": 3},"),
        edited(SAMPLE, "彩票", "\\u5f69\\u7968"),
    ] {
        assert_eq!(read(&text), read(SAMPLE), "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_key() {
    #[rustfmt::skip]
    let cases = [
        ("\"level\"", "\"levle\"", "7, \"levle\": unknown key; the keys here are id, title,"),
        ("\"gap\"", "\"gapp\"", "11, \"gapp\": unknown key"),
        ("\"level\": 1,", "\"rules\": {\"wild\": 1},", "7, \"wild\": unknown key; the keys here are multiplier, bonus"),
        ("\"tickets\"", "\"price\"", "16, \"price\": this key is repeated"),
        ("\"count\": 5", "\"count\": 5, \"count\": 6", "19, \"count\": this key is repeated"),
        (", \"zh\": \"彩票\"", "", "3, \"title\": the key \"zh\" is missing"),
        ("\"count\": 5", "\"count\": 81", "19, \"count\": the counts reach 101 here, but the run has only 100"),
        ("\"count\": 5", "\"count\": -5", "19, \"count\": expected a whole number from 1 to"),
        ("\"price\": 10", "\"price\": 2.5", "8, \"price\": expected a whole number from 1 to 1000000000000, found 2.5"),
        ("\"price\": 10", "\"price\": \"10\"", "8, \"price\": expected a whole number"),
        ("120", "99999999999999999999999", "19, \"prize\": cannot read this number"),
        ("120", "5000000000", "19, \"prize\": this ticket cannot print 5000000000"),
        ("100, 900", "100, 790", "12, \"cells\": these cells overlap those on line 11"),
        ("100, 900", "400, 900", "12, \"rect\": this leaves the play area"),
        ("\"columns\": 3", "\"columns\": 30", "11, \"cells\": these cells come out under 20 units"),
        ("\"columns\": 3", "\"columns\": 14", "11, \"cells\": the group \"amounts\" has 17 cells, and needs 4 to 16"),
        ("\"amounts\"", "\"amount\"", "11, \"group\": expected one of amounts, multiplier, bonus, found the text"),
        ("100, 500", "100, 570", "14, \"labels\": this label overlaps the cells on line 11"),
        ("90, 590", "90, 550", "15, \"panels\": this overlaps the label \"HERE\""),
        ("\"gap\": 10", "\"covered\": false", "11, \"cells\": the group \"amounts\" must be covered\n\
            my.json: line 15, \"panels\": this panel hides the uncovered cells on line 11"),
        ("lucky-clover", "lucky-glover", "5, \"art\": the drawing assets/art/tickets/lucky-glover.svg is missing"),
        ("\"clover\"", "\"glover\"", "14, \"symbol\": the drawing assets/art/symbols/glover.svg is missing"),
        ("match-three", "match-four", "9, \"mechanic\": expected one of match-three, lucky-numbers,"),
        ("\"meadow\"", "meadow", "6, \"stall\": \"meadow\" is no number, and text needs quotes"),
        ("\"meadow\"", "“meadow”", "6, \"stall\": '“' does not belong here"),
        ("\"meadow\",", "\"meadow\"", "7, \"stall\": expected a comma or }"),
        ("  ]\n}", "  ]\n}\n{}", "22: there is more text after the closing bracket"),
    ];
    for (from, to, expected) in cases {
        for ending in ["\n", "\r\n"] {
            let error = error(&edited(SAMPLE, from, to).replace('\n', ending));
            assert!(error.starts_with(&format!("my.json: line {expected}")), "{to} gave: {error}");
        }
    }
}

#[test]
fn a_prize_with_no_place_in_the_pay_table_is_refused() {
    for id in ["message-bottle", "harbour-bingo"] {
        let text = with_prizes(id, &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        let expected =
            format!("line {}, \"prize\": this ticket cannot print 9: each prize needs", text.lines().count());
        assert!(error(&text).contains(&expected), "{}", error(&text));
    }
}

#[test]
fn no_mechanic_takes_a_prize_that_is_too_long_for_a_cell() {
    for (name, text) in shipped_files().filter(|(name, text)| !Ticket::parse(name, text).unwrap().is_skill()) {
        let top = Ticket::parse(name, text).unwrap().rules.top_prize();
        let error = error(&edited(text, &format!("\"prize\": {top},"), "\"prize\": 1000000000,"));
        assert!(
            error.ends_with("cannot print 1000000000: no amount above 999999999 fits in a cell"),
            "{name}: {error}"
        );
    }
}

#[test]
fn rules_that_could_never_be_printed_are_refused() {
    for (id, from, to, expected) in [
        ("message-bottle", "\"words_in_grid\": 10", "\"words_in_grid\": 30", "no grid of this many words"),
        ("orchard-numbers", "\"highest\": 20", "\"highest\": 9", "a whole number from 10 to 99"),
        ("busy-bees", "\"honey\"", "\"bee\"", "\"bee\" is listed twice"),
        ("harbour-bingo", "\"line\", \"corners\"", "\"corners\", \"line\"", "list each once, in this order"),
        ("cherry-on-top", "[1, 1, 1, ", "[", "the list needs a 1"),
        ("treasure-isle", "[9, 13]", "[9, 90]", "a whole number from 4 to 33"),
    ] {
        let error = Ticket::parse(id, &edited(&with_prizes(id, &[10, 20]), from, to)).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn size_and_nesting_are_limited() {
    assert!(error(&(SAMPLE.to_string() + &" ".repeat(1_000_000))).ends_with("the file is over 1 MB"));
    assert!(error(&"[".repeat(900_000)).ends_with("nested more than 16 deep"));
    assert!(error("").ends_with("expected a value, but the file ends"));
    assert!(Ticket::parse("my.json", &("//\n".repeat(300_000) + SAMPLE)).is_ok());
}

/// Whatever a slip of the finger does to a digit, the file is refused or still pays what it deals.
#[test]
fn a_mistyped_digit_never_crashes_or_hangs() {
    let random = &mut Random::seed_from_u64(2);
    for (name, text) in shipped_files() {
        let layout = text.find("\"prizes\": [").unwrap_or(text.len());
        for (at, _) in text[..layout].match_indices(|letter: char| letter.is_ascii_digit()) {
            let text = format!("{}{}{}", &text[..at], random.random_range(0..10), &text[at + 1..]);
            let Ok(Ticket { rules: Rules::Chance { rules, table }, .. }) = Ticket::parse(name, &text) else { continue };
            for prize in [0, table.top_prize()] {
                let face = rules.print(prize, random);
                assert_eq!(rules.judge(&face, &vec![true; face.len()]).prize, prize, "{text}");
            }
        }
    }
}
