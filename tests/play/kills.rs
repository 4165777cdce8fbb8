//! SIGKILL at random moments of play and inside writes, against the same career played with the rules alone.

use crate::harness::{eventually, Game};
use crate::saves::{apply, folder_with, held, holding, stored};
use crate::table::Table;
use rand::{RngExt, SeedableRng};
use silverlining::career::{Career, Command};
use silverlining::foil::Tool;
use silverlining::geometry::Vec2;
use silverlining::round::Stage;
use silverlining::rules::Random;
use silverlining::save::decode;
use std::ffi::CString;
use std::fs;
use std::io::Write;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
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
            Stage::Scratching => (Command::Settle, "reveal-all"),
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

/// A point inside a write.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Created,
    Written,
    BetweenRenames,
}

/// Where kills fall, in turn. With none, at a random moment.
const AIMS: [Option<Step>; 5] = [None, Some(Step::Created), Some(Step::Written), None, Some(Step::BetweenRenames)];

impl Step {
    /// Has the kernel kill the game as it takes this step, for as long as the result is kept.
    fn kill_at(self, game: &Game, folder: &Path) -> OwnedFd {
        /// The `libc` crate lacks it.
        const F_SETSIG: i32 = 10;
        let event = match self {
            Step::Created => libc::IN_CREATE,
            Step::Written => libc::IN_CLOSE_WRITE,
            Step::BetweenRenames => libc::IN_MOVED_FROM,
        };
        let folder = CString::new(folder.as_os_str().as_bytes()).unwrap();
        // SAFETY: the descriptor is new and has no other owner, and the string outlives the call.
        unsafe {
            let descriptor = libc::inotify_init1(libc::IN_CLOEXEC);
            assert!(descriptor >= 0, "{}", std::io::Error::last_os_error());
            let watch = OwnedFd::from_raw_fd(descriptor);
            let game = game.process.0.id() as i32;
            for (setting, value) in [(libc::F_SETFL, libc::O_ASYNC), (libc::F_SETOWN, game), (F_SETSIG, libc::SIGKILL)]
            {
                assert_eq!(libc::fcntl(watch.as_raw_fd(), setting, value), 0);
            }
            assert!(libc::inotify_add_watch(watch.as_raw_fd(), folder.as_ptr(), event) >= 0);
            watch
        }
    }

    /// Where the last write stopped, as its files tell.
    fn reached(folder: &Path) -> Option<Step> {
        Some(match (decode(&fs::read(folder.join("save.new")).ok()?), folder.join("save.dat").exists()) {
            (Err(_), _) => Step::Created,
            (Ok(_), true) => Step::Written,
            (Ok(_), false) => Step::BetweenRenames,
        })
    }
}

/// `may_lose` is how many of the changes that the game has confirmed a kill may undo.
fn survives_kills(id: &str, seed: u64, options: &str, may_lose: usize) {
    let options = &format!("{TINY} {options}");
    let (save, mut random) = (holding(id, Tool::default(), seed), Random::seed_from_u64(seed));
    let cells: Vec<Vec2> = Table::saved(&save, TINY).shown.cells.iter().map(|cell| cell.rect.centre()).collect();
    let data = folder_with(&save);
    let mut allowed = vec![Position { career: save.career.clone(), dabs: 0 }];
    let (mut kills, mut mid_write) = (0, Vec::new());
    loop {
        let mut game = Game::career(data.path(), options);
        let (state, found) = (game.state(), stored(data.path()).expect("a save"));
        let mut position = Position { dabs: found.scratches.pieces.len(), career: found.career.clone() };
        assert!(allowed.contains(&position), "after kill {kills}, {position:?} is none of {allowed:?}");
        let ticket = state.ticket.expect("the ticket on the table");
        assert_eq!((state.notice, state.coins), (None, found.career.coins), "after kill {kills}");
        assert_eq!((ticket.prize, ticket.serial), (held(&found).stage.prize(), held(&found).deal.serial.to_string()));
        assert_eq!(ticket.cleared > 0., position.dabs > 0);
        if kills == KILLS_PER_CAREER {
            assert!(found.career.dealt > save.career.dealt + 10, "the career hardly moved");
            for step in AIMS.into_iter().flatten() {
                assert!(mid_write.contains(&step), "no kill fell at {step:?}");
            }
            assert!(mid_write.len() >= 2 * kills / AIMS.len(), "only {mid_write:?} fell inside writes");
            return println!("{id}: {} of {kills} kills cut a write short", mid_write.len());
        }

        let mut history = vec![position.clone()];
        let mut script = Vec::new();
        for _ in 0..CHANGES_SENT {
            script.push(position.advance(&cells, &mut random) + "\nstate\n");
            history.push(position.clone());
        }
        let (awaited, aim) = (random.random_range(0..6), AIMS[kills % AIMS.len()]);
        let (first, rest) = script.split_at(if aim.is_some() { awaited } else { CHANGES_SENT });
        game.send(first.concat());
        (0..awaited).for_each(|_| _ = game.answer());
        let unread = if let Some(step) = aim {
            let _watch = step.kill_at(&game, data.path());
            // A write that was under way may have ended the game already.
            let _ = game.process.0.stdin.as_ref().unwrap().write_all(rest.concat().as_bytes());
            eventually("the kill comes", || game.process.0.try_wait().unwrap().is_some());
            assert_eq!(game.process.0.wait().unwrap().signal(), Some(libc::SIGKILL));
            // The rename that was caught may have been a write's second.
            let reached = Step::reached(data.path());
            assert!(reached == aim || (step, reached) == (Step::BetweenRenames, None), "{reached:?} for {step:?}");
            mid_write.extend(reached);
            game.answers_left()
        } else {
            std::thread::sleep(Duration::from_micros(random.random_range(0..4000)));
            game.kill()
        };
        // The change after the last that the game confirmed may have been made.
        let made = awaited + unread;
        allowed = history.into_iter().take(made + 2).skip(made.saturating_sub(may_lose)).collect();
        kills += 1;

        if random.random_ratio(1, 5) {
            // And once more, while it opens what the last kill left.
            let game = Game::career(data.path(), options);
            std::thread::sleep(Duration::from_micros(random.random_range(0..30_000)));
            game.kill();
        }
    }
}

#[test]
fn two_hundred_kills_never_crash_pay_twice_or_lose_more_than_the_last_change() {
    std::thread::scope(|scope| {
        for (seed, id) in (0..).zip(["lucky-clover", "busy-bees", "captains-table", "cherry-on-top"]) {
            scope.spawn(move || survives_kills(id, seed, "", 1));
        }
    });
}

#[test]
fn with_no_threads_a_kill_loses_no_change_that_was_shown() {
    survives_kills("lucky-clover", 4, "--no-threads", 0);
}
