//! No hint or mark leads to a loss, and the marks show what is paid.

use super::*;

#[test]
fn a_clue_is_ticked_only_when_its_line_is_open_and_barred_when_only_traps_are_left() {
    for mut table in SAFE.map(table) {
        let (locks, cells) = (table.group("locks"), table.ticket.cells.clone());
        let clues = [table.group("row-clues"), table.group("column-clues")].concat();
        for (face, moves, _) in (0..100).map(|_| table.play(&mut best)).collect::<Vec<_>>() {
            for (made, &clue) in (0..moves.len()).flat_map(|made| clues.iter().map(move |clue| (made, clue))) {
                let reading = table.game().judge(&face, &moves[..made]);
                let is_in_line =
                    |cell: usize| (cells[cell].rect.centre() - cells[clue].rect.centre()).abs().min_element() < 1.;
                let closed: Vec<_> =
                    locks.iter().filter(|&&cell| is_in_line(cell) && reading.allows(open(cell))).collect();
                let only_traps = !closed.is_empty() && closed.iter().all(|&&cell| face[cell].prize.is_none());
                assert_eq!(reading.marked.contains(&clue), closed.is_empty(), "{face:?}");
                assert_eq!(reading.blocked.contains(&clue), only_traps, "{face:?}");
            }
        }
    }
}

#[test]
fn the_opening_hint_names_a_line_that_is_there() {
    // Six skulls always leave a line with none. Eight need not.
    for (traps, hints) in [(6, 1), (8, 2)] {
        let text = text("sunken-safe").replace("\"traps\": 6", &format!("\"traps\": {traps}"));
        let mut table = Table { ticket: Ticket::parse("safe", &text).unwrap(), ..table("sunken-safe") };
        let clues = [table.group("row-clues"), table.group("column-clues")].concat();
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..300 {
            let face = table.deal();
            let hint = table.game().judge(&face, &[]).status.key;
            let wanted = if hint == "skill.safe.zero-hint" { 0 } else { 4 };
            assert!(clues.iter().any(|&clue| number(&face[clue]) == wanted), "{hint}: {face:?}");
            seen.insert(hint);
        }
        assert_eq!(seen.len(), hints);
    }
}

#[test]
fn the_marked_row_of_a_pay_table_shows_what_is_paid() {
    for (ids, group) in [(LINE, "pays"), (PICTURE, "ladder")] {
        for mut table in ids.map(table) {
            let rows = table.group(group);
            for (mut face, _, reading) in (0..200).map(|_| table.play(&mut blind)).filter(|game| game.2.prize > 0) {
                reading.corrections.into_iter().for_each(|(cell, print)| face[cell] = print);
                let amount =
                    |print: &Print| if let Figure::Amount(amount) = print.figure { Some(amount) } else { print.prize };
                let shown = rows.iter().filter(|row| reading.marked.contains(row)).map(|&row| amount(&face[row]));
                assert_eq!(shown.collect::<Vec<_>>(), [Some(reading.prize)]);
            }
        }
    }
}

#[test]
fn a_wrong_name_keeps_its_cross_and_halves_the_ladder_at_once() {
    let mut table = table("gift-wrap");
    let (face, window) = (table.deal(), open(table.group("window")[0]));
    let right @ Move::Choose { choice, .. } = table.game().best_move(&face, &[window]) else { panic!("no answer") };
    let wrong = (choice + 1) % 4;
    let moves = [window, Move::Choose { choice: wrong, cleared: 0 }, right];
    for reading in [2, 3].map(|made| table.game().judge(&face, &moves[..made])) {
        assert_eq!(reading.traps, [table.group("names")[usize::from(wrong)]]);
        let halves: Vec<_> = reading.corrections.into_iter().map(|(_, print)| print.figure).collect();
        assert_eq!(halves, [80, 68, 56, 36, 16].map(Figure::Amount));
    }
}
