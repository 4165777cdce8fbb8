//! The games pay what their cards print, whatever the moves, and can be read and played on a phone.

use super::*;
use rand::RngExt;
use silverlining::assets;
use silverlining::language::{Language, Phrase};
use silverlining::ui::strings::Strings;

#[test]
fn best_play_is_reviewed_as_perfect_and_blind_play_mostly_is_not() {
    for mut table in tables() {
        let mut faulted = 0;
        for _ in 0..60 {
            let (face, moves, _) = table.play(&mut best);
            assert!(table.game().review(&face, &moves).perfect, "{}: {moves:?}", table.ticket.id);
            let (face, moves, _) = table.play(&mut blind);
            faulted += u32::from(!table.game().review(&face, &moves).perfect);
        }
        assert!(faulted > 20, "{}: {faulted}", table.ticket.id);
    }
}

#[test]
fn any_moves_at_all_leave_a_sound_reading() {
    for mut table in tables() {
        for _ in 0..60 {
            let (face, mut moves, game) = (table.deal(), Vec::new(), game(&table.ticket));
            let mut before = game.judge(&face, &moves);
            for _ in 0..50 {
                let random = &mut table.random;
                let step = match random.random_range(0..10) {
                    0 => Move::Open { cell: random.random() },
                    1 => Move::Choose { choice: random.random_range(0..10), cleared: random.random_range(0..1200) },
                    _ => open(random.random_range(0..face.len())),
                };
                moves.push(step);
                let reading = game.judge(&face, &moves);
                assert!(before.allows(step) || reading == before, "an illegal move changed the game");
                assert_eq!(reading.finished, reading.openable.is_empty() && reading.choices.is_empty());
                assert_eq!(reading.prize, reading.wins.iter().map(|win| win.amount).sum());
                assert!(reading.prize <= game.top_prize() && (reading.finished || reading.prize == 0));
                before = reading;
            }
            assert!(game.review(&face, &moves).cells.iter().all(|&cell| cell < face.len()));
        }
    }
}

#[test]
fn a_reading_allows_only_what_it_offers() {
    let mut table = table("garden-peek");
    let (face, window) = (table.deal(), table.group("window")[0]);
    let name = |choice, cleared| Move::Choose { choice, cleared };
    let reading = table.game().judge(&face, &[]);
    assert!([open(window), name(0, 0), name(3, 1000)].iter().all(|&step| reading.allows(step)));
    assert!([open(window + 1), name(4, 0), name(3, 1001)].iter().all(|&step| !reading.allows(step)));
    assert!(!table.game().judge(&face, &[open(window)]).allows(open(window)));
    assert!(!Reading { finished: true, ..reading }.allows(open(window)));
}

#[test]
fn a_line_pays_what_the_card_prints_for_its_sum() {
    let lines: [&[([usize; 3], u64)]; 2] = [
        &[
            ([0, 4, 8], 1),
            ([0, 3, 6], 1),
            ([1, 4, 7], 1),
            ([2, 5, 8], 1),
            ([0, 1, 2], 1),
            ([3, 4, 5], 1),
            ([6, 7, 8], 1),
        ],
        &[([0, 3, 6], 1), ([1, 3, 5], 1), ([2, 3, 4], 1), ([0, 1, 2], 2), ([6, 5, 4], 2)],
    ];
    for (mut table, lines) in LINE.map(table).into_iter().zip(lines) {
        for (choice, (cells, times)) in (0..).zip(lines) {
            let face = table.deal();
            let sum: usize = cells.iter().map(|&cell| number(&face[cell])).sum();
            let row = table.group("pays").into_iter().find(|&cell| number(&face[cell]) == sum).unwrap();
            let reading = table.game().judge(&face, &[open(0), open(1), open(2), Move::Choose { choice, cleared: 0 }]);
            assert_eq!(reading.wins[0].cells, cells);
            assert_eq!(reading.prize, face[row].prize.unwrap() * times);
        }
    }
}

#[test]
fn ice_cream_cools_only_a_later_chilli_and_doublers_count_for_the_whole_pot() {
    let mut table = table("chocolate-box");
    let face = table.deal();
    let after = |figures: &[&Figure]| {
        let mut cells = table.group("hidden");
        let mut take = |figure| cells.remove(cells.iter().position(|&cell| face[cell].figure == figure).unwrap());
        let moves: Vec<Move> = figures.iter().map(|&figure| open(take(figure.clone()))).chain([BANK]).collect();
        table.game().judge(&face, &moves).prize
    };
    let [sweet, ice, chilli] = &["sweet", "icecream", "chilli"].map(|name| Figure::Symbol(name.into()));
    let one = face.iter().find(|print| print.figure == *sweet).unwrap().prize.unwrap();
    assert_eq!(after(&[sweet, ice, chilli, sweet]), 2 * one);
    assert_eq!(after(&[sweet, chilli, ice]), 0);
    assert_eq!(after(&[sweet, ice, chilli, chilli]), 0);
    assert_eq!(after(&[&Figure::Times(2), sweet, &Figure::Times(2), sweet]), 8 * one);
}

#[test]
fn a_picture_pays_the_ladder_on_its_card() {
    for mut table in PICTURE.map(table) {
        let face = table.deal();
        let window = open(table.group("window")[0]);
        let Move::Choose { choice, .. } = table.game().best_move(&face, &[window]) else { panic!("no answer") };
        let pays = |cleared| table.game().judge(&face, &[window, Move::Choose { choice, cleared }]).prize;
        let percents = table.ticket.labels.iter().filter_map(|label| label.text.en.strip_suffix('%'));
        let limits: Vec<u16> = percents.map(|text| text.rsplit(' ').next().unwrap().parse().unwrap()).collect();
        let rungs = table.group("ladder");
        assert_eq!(limits.len() + 1, rungs.len());
        for (limit, pair) in limits.into_iter().zip(rungs.windows(2)) {
            assert_eq!(Figure::Amount(pays(limit * 10)), face[pair[0]].figure);
            assert_eq!(Figure::Amount(pays(limit * 10 + 1)), face[pair[1]].figure);
        }
        let guesses = [(choice + 1) % 4, choice].map(|choice| Move::Choose { choice, cleared: 0 });
        let second = if table.ticket.id == "gift-wrap" { pays(0).div_ceil(2) } else { 0 };
        assert_eq!(table.game().judge(&face, &guesses).prize, second);
    }
}

#[test]
fn targets_fit_a_thumb_and_pay_tables_can_be_read() {
    for mut table in tables() {
        let (face, ticket) = (table.deal(), &table.ticket);
        assert!(ticket.panels.is_empty() && ticket.how.en.len() < 70);
        assert!(ticket.labels.iter().all(|label| label.rect.h >= 40.));
        for (index, (cell, print)) in ticket.cells.iter().zip(face).enumerate() {
            let least = match cell.group.as_str() {
                "arrows" => 120.,
                group if cell.covered || group == "names" => 144.,
                _ if print.prize.is_some() => 80.,
                _ => 70.,
            };
            assert!(cell.rect.size().min_element() > least - 0.01, "{}: {cell:?}", ticket.id);
            let near = cell.rect.inset(-9.99);
            assert!(ticket.cells[..index].iter().all(|other| near.intersect(other.rect).is_none()), "{cell:?}");
        }
    }
}

#[test]
fn all_that_the_games_say_is_translated_and_short() {
    let check = |phrase: &Phrase, most: usize| {
        for strings in Language::ALL.map(Strings::of) {
            let mut indices =
                strings.get(&phrase.key).split('{').skip(1).map(|rest| rest[..1].parse::<usize>().unwrap());
            assert!(indices.all(|index| index < phrase.numbers.len()), "{phrase:?} lacks a number");
            let text = strings.phrase(phrase);
            assert!(text.chars().count() < most, "{text}");
        }
    };
    assets::drawings("symbols").for_each(|name| check(&Phrase::new(format!("symbol.{name}"), &[]), 14));
    for mut table in tables() {
        for round in 0..100 {
            let (face, moves, _) = if round < 10 { table.play(&mut best) } else { table.play(&mut blind) };
            check(&table.game().review(&face, &moves).advice, 48);
            for reading in (0..=moves.len()).map(|turn| table.game().judge(&face, &moves[..turn])) {
                check(&reading.status, 40);
                reading.choices.iter().for_each(|choice| check(&choice.label, 14));
            }
        }
    }
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_cause() {
    for (id, from, to, cause) in [
        ("compass-lines", "\"picks\": 3", "\"picks\": 4", "picks"),
        ("compass-lines", "\"up-right\"", "\"up-left\"", "points at 0 digits"),
        ("constellation", "[400, ", "[", "pays"),
        ("mushroom-hunt", "\"traps\": 2", "\"traps\": 3", "has 12 cells"),
        ("mushroom-hunt", "\"pear\"", "\"toadstool\"", "a symbol of their own"),
        ("sunken-safe", "\"traps\": 6", "\"traps\": 16", "traps"),
        ("diamond-vault", "\"sum\"", "\"total\"", "total"),
        ("garden-peek", "\"up-to\": 100", "\"up-to\": 90", "must rise to 100"),
        ("garden-peek", "\"bee\"", "\"clover\"", "listed twice"),
    ] {
        let error = Ticket::parse(id, &text(id).replace(from, to)).err().expect(to).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
