//! SIGKILL at random moments of play, against the same career played with the rules alone.

use crate::harness::Game;
use crate::saves::{apply, folder_with, holding, play, stored};
use crate::table::Table;
use rand::{RngExt, SeedableRng};
use silverlining::career::{Career, Command, Stage};
use silverlining::foil::Tool;
use silverlining::geometry::Vec2;
use silverlining::rules::Random;
use std::time::Duration;

const TINY: &str = "--size 96x168";
const KILLS_PER_CAREER: usize = 50;
/// More than can be played before the kill comes.
const CHANGES_SENT: usize = 24;

/// What a save should hold.
#[derive(Clone, Debug, PartialEq)]
struct Position {
    career: Career,
    dabs: usize,
}

impl Position {
    /// Makes one change, and returns the script that makes it in the game.
    fn advance(&mut self, cells: &[Vec2], random: &mut Random) -> String {
        let (command, button) = match self.career.table.as_ref().unwrap().stage {
            Stage::Scratching if self.dabs < 3 && random.random_ratio(2, 3) => {
                let Vec2 { x, y } = cells[self.dabs];
                self.dabs += 1;
                return format!("down 0 {x} {y}\nup 0 {x} {y}\nwait 1");
            }
            Stage::Scratching => (Command::Reveal, "reveal-all"),
            Stage::Revealed { .. } => (Command::Collect, "collect"),
            Stage::Collected { .. } => {
                self.dabs = 0;
                (Command::Again, "again")
            }
        };
        apply(&mut self.career, command);
        format!("tap {button}")
    }
}

fn survives_kills(id: &str, seed: u64) {
    let (save, mut random) = (holding(id, Tool::default(), seed), Random::seed_from_u64(seed));
    let cells: Vec<Vec2> = Table::saved(&save, TINY).shown.cells.iter().map(|cell| cell.rect.centre()).collect();
    let data = folder_with(&save);
    let mut allowed = vec![Position { career: save.career.clone(), dabs: 0 }];
    let (mut kills, mut mid_write) = (0, 0);
    loop {
        let mut game = Game::career(data.path(), TINY);
        let (state, found) = (game.state(), stored(data.path()).expect("a save"));
        let mut position = Position { dabs: found.scratches.strokes.len(), career: found.career.clone() };
        assert!(allowed.contains(&position), "after kill {kills}, {position:?} is none of {allowed:?}");
        let ticket = state.ticket.expect("the ticket on the table");
        assert_eq!((state.notice, state.coins), (None, found.career.coins), "after kill {kills}");
        assert_eq!((ticket.prize, ticket.serial), (play(&found).prize(), play(&found).serial.to_string()));
        assert_eq!(ticket.cleared > 0., position.dabs > 0);
        if kills == KILLS_PER_CAREER {
            assert!(found.career.dealt > save.career.dealt + 10, "the career hardly moved");
            return println!("{id}: {mid_write} of {kills} kills cut a write short");
        }

        let mut history = vec![position.clone()];
        for _ in 0..CHANGES_SENT {
            game.send(position.advance(&cells, &mut random) + "\nstate");
            history.push(position.clone());
        }
        let awaited = random.random_range(0..6);
        (0..awaited).for_each(|_| _ = game.answer());
        std::thread::sleep(Duration::from_micros(random.random_range(0..4000)));
        let made = awaited + game.kill();
        // The last change that the game confirmed may be lost, and the one after it may have been made.
        allowed = history.into_iter().take(made + 2).skip(made.saturating_sub(1)).collect();
        kills += 1;
        mid_write += usize::from(data.path().join("save.new").exists());

        if random.random_ratio(1, 5) {
            // And once more, while it opens what the last kill left.
            let game = Game::career(data.path(), TINY);
            std::thread::sleep(Duration::from_micros(random.random_range(0..30_000)));
            game.kill();
        }
    }
}

#[test]
fn two_hundred_kills_never_crash_pay_twice_or_lose_more_than_the_last_change() {
    std::thread::scope(|scope| {
        for (seed, id) in (0..).zip(["lucky-clover", "busy-bees", "captains-table", "cherry-on-top"]) {
            scope.spawn(move || survives_kills(id, seed));
        }
    });
}
