//! What each ticket returns to blind play and to best play. `--nocapture` prints the figures of docs/skill.md.

use super::*;
use rand::seq::IndexedRandom;
use std::collections::BTreeMap;

impl Table {
    fn percent(&self, coins: f64) -> f64 {
        100. * coins / self.ticket.price as f64
    }

    fn average(&mut self, games: u32, mut player: impl Player) -> f64 {
        let total: u64 = (0..games).map(|_| self.play(&mut player).2.prize).sum();
        self.percent(total as f64 / f64::from(games))
    }

    /// A player's exact return where the deal is a plain shuffle of `group`: every print that a cell could
    /// turn out to hold is followed in turn, and the player is asked once for each thing that it could see.
    fn exact(&self, face: &Face, group: &str, player: &impl Fn(&[Print], &[Move]) -> Move) -> f64 {
        let cells = self.group(group);
        let shown: Vec<usize> = cells.iter().copied().filter(|&cell| !self.ticket.cells[cell].covered).collect();
        self.percent(self.expect(face, &[], &cells, &shown, player))
    }

    fn expect(
        &self,
        face: &Face,
        moves: &[Move],
        unseen: &[usize],
        turning: &[usize],
        player: &impl Fn(&[Print], &[Move]) -> Move,
    ) -> f64 {
        if let Some((&cell, later)) = turning.split_first() {
            let rest: Vec<usize> = unseen.iter().copied().filter(|&other| other != cell).collect();
            let firsts = (0..unseen.len()).filter(|&i| unseen[..i].iter().all(|&c| face[c] != face[unseen[i]]));
            let branches = firsts.map(|index| {
                let copies = unseen.iter().filter(|&&other| face[other] == face[unseen[index]]).count();
                let mut face = face.clone();
                face.swap(cell, unseen[index]);
                copies as f64 * self.expect(&face, moves, &rest, later, player)
            });
            return branches.sum::<f64>() / unseen.len() as f64;
        }
        let reading = self.game().judge(face, moves);
        if reading.finished {
            let paying: Vec<usize> = reading.wins.iter().flat_map(|win| win.cells.clone()).collect();
            return match paying.iter().find(|cell| unseen.contains(cell)) {
                Some(&cell) => self.expect(face, moves, unseen, &[cell], player),
                None => reading.prize as f64,
            };
        }
        let step = player(face, moves);
        let turning = if let Move::Open { cell } = step { vec![cell.into()] } else { Vec::new() };
        self.expect(face, &[moves, &[step]].concat(), unseen, &turning, player)
    }

    /// The exact return of a player of push your luck. Games that have found the same things are followed as one.
    fn pushed(&self, face: &Face, stops: impl Fn(&[Print], &[Move]) -> bool) -> f64 {
        let (cells, game) = (self.group("hidden"), self.game());
        let kind = |print: &Print| cells.iter().position(|&cell| face[cell] == *print);
        let (mut games, mut moves, mut total) = (vec![(1., face.clone())], Vec::new(), 0.);
        for (turn, &cell) in cells.iter().enumerate() {
            moves.push(open(cell));
            let mut merged = BTreeMap::new();
            for ((chance, before), &from) in games.iter().flat_map(|game| cells[turn..].iter().map(move |c| (game, c)))
            {
                let (chance, mut face) = (chance / (cells.len() - turn) as f64, before.clone());
                face.swap(cell, from);
                let banked = game.judge(&face, &[&moves[..], &[BANK]].concat());
                if game.judge(&face, &moves).finished || banked.finished && stops(&face, &moves) {
                    total += chance * banked.prize as f64;
                } else {
                    let mut found: Vec<_> = cells[..=turn].iter().map(|&cell| kind(&face[cell])).collect();
                    found.sort_unstable();
                    merged.entry(found).or_insert((0., face)).0 += chance;
                }
            }
            games = merged.into_values().collect();
        }
        self.percent(total)
    }
}

fn check_returns(id: &str, blind: f64, best: f64) {
    println!("{id}: blind {blind:.1}%, best {best:.1}%");
    assert!(blind < 90. && (125. ..150.).contains(&best), "{id}: blind {blind}%, best {best}%");
}

#[test]
fn pick_a_line_returns_beat_the_price_only_with_skill() {
    for mut table in LINE.map(table) {
        let (face, lines) = (table.deal(), table.group("arrows").len() as u8);
        let game = table.game();
        let always = |choice| {
            let chosen = Move::Choose { choice, cleared: 0 };
            let any_cell = |face: &[Print], moves: &[Move]| game.judge(face, moves).openable.first().copied();
            table.exact(&face, "digits", &|face, moves| any_cell(face, moves).map_or(chosen, open))
        };
        // Lines differ only in their multiplier, and the first and the last cover both kinds.
        let blind = always(0).max(always(lines - 1));
        let best = table.exact(&face, "digits", &|face, moves| game.best_move(face, moves));
        check_returns(&table.ticket.id, blind, best);
    }
}

#[test]
fn push_your_luck_beats_every_rule_of_stopping_after_so_many_cells() {
    for mut table in LUCK.map(table) {
        let face = table.deal();
        let best = table.pushed(&face, |face, moves| table.game().best_move(face, moves) == BANK);
        let fixed = (1..=table.group("hidden").len()).map(|count| table.pushed(&face, |_, moves| moves.len() >= count));
        check_returns(&table.ticket.id, fixed.fold(0., f64::max), best);
    }
}

#[test]
fn safe_cracker_pays_for_logic_and_not_for_guesses() {
    for mut table in SAFE.map(table) {
        let stop_after = |count: usize| {
            move |game: &dyn Skill, face: &[Print], moves: &[Move], random: &mut Random| {
                let reading = game.judge(face, moves);
                let stop = moves.len() >= count && reading.allows(BANK);
                reading.openable.choose(random).filter(|_| !stop).map_or(BANK, |&cell| open(cell))
            }
        };
        let blind = (1..=10).map(|count| table.average(1000, stop_after(count))).fold(0., f64::max);
        let best = table.average(2000, best);
        check_returns(&table.ticket.id, blind, best);
    }
}

#[test]
fn a_picture_pays_neither_for_a_bare_guess_nor_for_scratching_it_all() {
    for mut table in PICTURE.map(table) {
        let thorough = table.average(50, |game: &dyn Skill, face: &[Print], moves: &[Move], _: &mut Random| match game
            .best_move(face, moves)
        {
            Move::Choose { choice, .. } => Move::Choose { choice, cleared: 1000 },
            opening => opening,
        });
        println!("{}: all scratched {thorough:.1}%", table.ticket.id);
        assert!(thorough < 90.);
        let face = table.deal();
        let pairs = (0..4).flat_map(|first| (1..4).map(move |further| [first, (first + further) % 4]));
        let guesses = pairs.map(|pair| pair.map(|choice| Move::Choose { choice, cleared: 0 }));
        let total: u64 = guesses.map(|guesses| table.game().judge(&face, &guesses).prize).sum();
        let blind = table.percent(total as f64 / 12.);
        println!("{}: blind {blind:.1}%", table.ticket.id);
        assert!(blind < 90., "{}: {blind}%", table.ticket.id);
    }
}

#[test]
fn the_blind_player_of_the_simulations_loses() {
    for mut table in tables() {
        let blind = table.average(4000, blind);
        assert!(blind < 90., "{}: {blind}%", table.ticket.id);
    }
}
