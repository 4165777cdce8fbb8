//! Nothing shows through the foil, and logic is always enough.

use super::*;
use rand::seq::SliceRandom;
use std::collections::{HashMap, HashSet};

/// Whether a player's move ever changes when the cells that are still covered change places.
fn peeks(table: &mut Table, mut player: impl Player) -> bool {
    (0..40).any(|_| {
        let (face, moves, _) = table.play(&mut blind);
        (0..moves.len()).any(|turn| {
            let (moves, cells) = (&moves[..turn], &table.ticket.cells);
            let hidden: Vec<usize> =
                (0..cells.len()).filter(|&cell| cells[cell].covered && !moves.contains(&open(cell))).collect();
            // A lone picture has nothing to change places with, so it is replaced.
            let source = if table.group("window").is_empty() { face.clone() } else { table.deal() };
            let (mut other, mut from) = (face.clone(), hidden.clone());
            from.shuffle(&mut table.random);
            hidden.iter().zip(from).for_each(|(&cell, from)| other[cell] = source[from].clone());
            let game = game(&table.ticket);
            player(game, &face, moves, &mut table.random) != player(game, &other, moves, &mut table.random)
        })
    })
}

#[test]
fn the_solver_does_not_see_under_the_foil() {
    for mut table in tables() {
        assert!(!peeks(&mut table, best), "{}", table.ticket.id);
        let cheat = |game: &dyn Skill, face: &[Print], moves: &[Move], _: &mut Random| {
            let openable = game.judge(face, moves).openable;
            let prints = openable.iter().map(|&cell| format!("{:?}", face[cell])).collect::<String>();
            Move::Choose { choice: 0, cleared: crc32fast::hash(prints.as_bytes()) as u16 }
        };
        assert!(peeks(&mut table, cheat), "{}: the test would miss a cheat", table.ticket.id);
    }
}

/// Counts the ways to lay traps that give these clues, by trying them all: nothing like the game's own solver.
fn layouts(rows: &[usize], columns: &[usize], row: usize, weight: fn(usize) -> usize) -> usize {
    let Some(&clue) = rows.get(row) else { return columns.iter().all(|&left| left == 0).into() };
    let ways = (0..1usize << columns.len()).filter_map(|traps| {
        let laid = |column: usize| traps >> column & 1;
        let left = columns.iter().enumerate().map(|(column, left)| left.checked_sub(laid(column) * weight(row)));
        let fits = (0..columns.len()).map(|column| laid(column) * weight(column)).sum::<usize>() == clue;
        left.collect::<Option<Vec<_>>>().filter(|_| fits)
    });
    ways.map(|columns| layouts(rows, &columns, row + 1, weight)).sum()
}

#[test]
fn a_safe_never_forces_a_guess() {
    let weights: [fn(usize) -> usize; 2] = [|_| 1, |index| index + 1];
    assert_eq!(layouts(&[1, 1], &[1, 1], 0, weights[0]), 2);
    for (mut table, weight) in SAFE.map(table).into_iter().zip(weights) {
        let mut puzzles = HashSet::new();
        for _ in 0..300 {
            let (face, _, reading) = table.play(&mut best);
            let clues = |group| table.group(group).into_iter().map(|cell| number(&face[cell])).collect::<Vec<_>>();
            let (rows, columns) = (clues("row-clues"), clues("column-clues"));
            assert_eq!(layouts(&rows, &columns, 0, weight), 1, "{rows:?} {columns:?}");
            assert_eq!(reading.prize, table.group("locks").into_iter().filter_map(|cell| face[cell].prize).sum());
            puzzles.insert((rows, columns));
        }
        assert!(puzzles.len() > 200, "{}: only {} puzzles", table.ticket.id, puzzles.len());
    }
}

#[test]
fn the_four_names_say_nothing_about_the_picture() {
    for mut table in PICTURE.map(table) {
        let (mut places, mut offered) = ([0f64; 4], HashMap::<String, (f64, f64)>::new());
        for _ in 0..20_000 {
            let face = table.deal();
            let Figure::Picture { symbol, .. } = &face[table.group("window")[0]].figure else { panic!("no picture") };
            let names: Vec<String> = table.game().judge(&face, &[]).choices.into_iter().map(|c| c.label.key).collect();
            assert_eq!(names.iter().collect::<HashSet<_>>().len(), 4);
            let answer = names.iter().position(|name| *name == format!("symbol.{symbol}")).unwrap();
            places[answer] += 1.;
            for (place, name) in names.into_iter().enumerate() {
                let (right, times) = offered.entry(name).or_default();
                (*right, *times) = (*right + f64::from(place == answer), *times + 1.);
            }
        }
        assert!(offered.len() >= 40);
        for (right, times) in offered.into_values().chain(places.map(|right| (right, 20_000.))) {
            assert!((right - times / 4.).abs() < 4. * (times * 3. / 16.).sqrt(), "right {right} times in {times}");
        }
    }
}
