//! Coming back to what was left, and what the player sees when the disk is slow or at fault.

use crate::harness::{eventually, Game};
use crate::saves::{about_to_buy, folder_with, held, holding, stored, twin, without_motion};
use crate::state::Ticket;
use crate::table::{differences, Table};
use silverlining::foil::Tool;
use silverlining::geometry::{vec2, Vec2};
use silverlining::save::{encode, Notice};
use silverlining::ui::strings::Strings;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

fn words(notice: Notice) -> Option<String> {
    Some(Strings::of(Default::default()).phrase(&notice.phrase()).to_string())
}

/// Loops that cross themselves, as a hand's do.
fn scribble(middle: Vec2, reach: f32) -> Vec<Vec2> {
    (0..150).map(|n| middle + vec2((n as f32 * 0.31).sin(), (n as f32 * 0.043).sin()) * reach).collect()
}

#[test]
fn quitting_half_way_and_reopening_gives_the_same_ticket_with_the_same_scratches() {
    for (id, tool) in [
        ("lucky-clover", Tool::BottleCap),
        ("moon-bingo", Tool::Key),
        ("treasure-isle", Tool::Penny),
        ("gift-wrap", Tool::Pick),
    ] {
        let mut table = Table::saved(&holding(id, tool, 1), "");
        let cells = table.covered_cells();
        table.stroke(&scribble(cells[cells.len() / 2].centre(), 110.)).look();
        // The last stroke is still going on when the game is told to quit.
        table.drag(&[cells[0].centre(), table.area.max()]).game.wait(120);
        let (before, layer) = (table.look().clone(), table.game.foil());
        assert!(before.cleared > 0.05 && !before.revealed, "{before:?}");

        let mut table = table.reopen("--seed 99");
        let cells = |ticket: &Ticket| ticket.cells.iter().map(|cell| (cell.open, cell.cleared)).collect::<Vec<_>>();
        assert_eq!(
            (&table.shown.id, &table.shown.serial, table.shown.cleared),
            (&before.id, &before.serial, before.cleared)
        );
        assert_eq!(cells(&table.shown), cells(&before), "{id}");
        // A piece of a stroke that took nothing from the mask is not saved, though it may have shaved a texel.
        let changed = differences(&layer, &table.game.foil()).count() as f32 / layer.pixels().len() as f32;
        assert!(changed < 0.002, "{id}: {changed} of the restored layer differs");
        println!("{id}: {:.3}% of the restored layer differs", changed * 100.);
    }
}

#[test]
fn a_long_rub_is_saved_each_second_without_a_lift() {
    let mut table = Table::saved(&without_motion("lucky-clover"), "--size 120x210");
    let path: Vec<Vec2> = (0..150).map(|frame| table.area.at(0.05 + 0.006 * frame as f32, 0.5)).collect();
    table.touch("down", 0, path[0]);
    let mut ratios = Vec::new();
    for &point in &path {
        table.touch("move", 0, point).game.frame();
        ratios.push(table.look().cleared);
    }
    table.game.kill();
    let kept = Game::career(table.data.as_ref().unwrap().path(), "").ticket().cleared;
    assert!(kept >= ratios[150 - 60] && kept > 0., "{kept} was kept of {ratios:?}");
}

#[test]
fn a_kill_under_the_finger_does_not_undo_a_peek_at_a_picture() {
    for id in ["garden-peek", "gift-wrap"] {
        let mut table = Table::saved(&without_motion(id), "");
        let [start, end] = table.path([(0.3, 0.5), (0.7, 0.5)]);
        table.touch("down", 0, start).game.frame();
        table.touch("move", 0, end).game.wait(200);
        let seen = table.look().cleared;
        table.game.kill();
        assert!(seen > 0.05, "{id}");
        assert_eq!(Game::career(table.data.as_ref().unwrap().path(), "").ticket().cleared, seen, "{id}");
    }
}

/// A named pipe in the place of the file that a write begins with: the write stands still until the pipe is read.
struct HeldWrite(PathBuf);

impl HeldWrite {
    fn new(table: &Table) -> HeldWrite {
        let pipe = table.folder().join("save.new");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        HeldWrite(pipe)
    }

    /// A pipe cannot be synced, so that write fails, and the next goes to a real file.
    fn release(self) {
        let mut pipe = fs::File::open(&self.0).unwrap();
        fs::remove_file(self.0).unwrap();
        assert!(std::io::copy(&mut pipe, &mut std::io::sink()).unwrap() > 0, "no write was waiting");
    }
}

/// Plays both tables alike with their writes held. They may differ in the window only once the writes have ended.
fn assert_hidden_until_written(mut tables: [Table; 2], play: impl Fn(&mut Table)) {
    let writes = tables.each_ref().map(HeldWrite::new);
    let before = tables.each_ref().map(|table| stored(table.folder()));
    for table in &mut tables {
        play(table);
        table.game.wait(600);
        assert!(table.look().cleared > 0.05, "foil has to come off at once");
        table.assert_counted();
    }
    let [one, other] = tables.each_mut().map(|table| table.game.shot());
    assert_eq!(differences(&one, &other).next(), None, "{} shows too soon", tables[0].ticket.id);

    for ((table, write), before) in tables.iter_mut().zip(writes).zip(before) {
        assert!(stored(table.folder()) == before);
        write.release();
        eventually("the write ends", || stored(table.folder()).is_some_and(|now| Some(now) != before));
        table.game.wait(600);
    }
    let [one, other] = tables.each_mut().map(|table| table.game.shot());
    assert!(differences(&one, &other).filter(|&at| tables[0].shown.area.contains(at)).count() > 20);
}

#[test]
fn nothing_of_a_new_ticket_is_drawn_before_its_write_ends() {
    for share in [0.4, 1.] {
        assert_hidden_until_written(about_to_buy().map(|save| Table::saved(&save, "")), |table| {
            table.whole = table.game.tap("again").foil();
            table.scrub(table.area.pad(0., table.area.h * (1. - share) / 2.));
        });
    }
}

#[test]
fn nothing_of_a_newly_committed_cell_is_drawn_before_its_write_ends() {
    for id in ["mushroom-hunt", "compass-lines", "garden-peek"] {
        let saves = [without_motion(id), twin(&without_motion(id))];
        let tables = saves.each_ref().map(|save| Table::saved(save, ""));
        let [one, other] = saves.each_ref().map(|save| &held(save).deal.face);
        let cell = tables[0].ticket.cells[(0..one.len()).find(|&cell| one[cell] != other[cell]).unwrap()].rect;
        assert_hidden_until_written(tables, |table| _ = table.scrub(cell));
    }
}

#[test]
fn a_save_that_cannot_be_written_is_reported_while_play_goes_on_and_is_tried_again() {
    // Permissions do not stop root, who often runs tests, so something else stands in the way of the write.
    for (target, notice) in [("/dev/full", Notice::DiskFull), (".", Notice::CannotWrite)] {
        let save = without_motion("lucky-clover");
        let mut table = Table::saved(&save, "");
        let obstacle = table.folder().join("save.new");
        std::os::unix::fs::symlink(target, &obstacle).unwrap();
        let state = table.game.tap("reveal-all").tap("collect").tap("again").frame().state();
        assert_eq!((state.notice, state.ticket.unwrap().revealed), (words(notice), false));
        assert!(stored(table.folder()).as_ref() == Some(&save));

        fs::remove_file(obstacle).unwrap();
        eventually("it is saved", || stored(table.folder()).is_some_and(|now| now.career.dealt > save.career.dealt));
        eventually("the notice goes", || table.game.stroke(&[Vec2::ZERO]).state().notice.is_none());
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    for restored in [true, false] {
        let save = without_motion("busy-bees");
        let (data, mut damaged) = (folder_with(&save), encode(&save));
        damaged[40] ^= 4;
        fs::write(data.path().join("save.dat"), &damaged).unwrap();
        if restored {
            fs::write(data.path().join("save.old"), encode(&save)).unwrap();
        }
        let mut game = Game::career(data.path(), "");
        let state = game.rest().state();
        assert_eq!(state.notice, words(Notice::Damaged { restored }));
        assert_eq!(state.coins == save.career.coins, restored);
        assert_eq!(game.tap("dismiss").tap("reveal-all").state().notice, None);
        game.quit();
        assert_eq!(fs::read(data.path().join("set-aside-1.dat")).unwrap(), damaged);
        let state = Game::career(data.path(), "").state();
        assert!(state.notice.is_none() && state.ticket.unwrap().revealed);
    }
}

#[test]
fn a_second_instance_is_told_and_leaves_the_first_ones_save_alone() {
    let save = without_motion("lucky-clover");
    let mut first = Table::saved(&save, "");
    let mut second = Game::career(first.folder(), "");
    assert_eq!(second.state().notice, words(Notice::SecondInstance));
    second.tap("reveal-all").tap("collect").tap("again").state();
    assert!(stored(first.folder()).as_ref() == Some(&save));

    let scratched = first.stroke(&first.path([(0.1, 0.1), (0.9, 0.9)])).look().clone();
    second.tap("reveal-all");
    second.quit();
    let mut first = first.reopen("");
    assert_eq!((first.game.state().notice, first.shown), (None, scratched));
}

/// One test, since the display has one clipboard.
#[test]
fn progress_moves_to_another_game_through_the_clipboard() {
    let (save, new) = (holding("moon-bingo", Tool::Sovereign, 5), TempDir::new().unwrap());
    let (mut old, mut game) = (Table::saved(&save, ""), Game::career(new.path(), ""));
    let fresh = game.tap("counter").tap("settings").state().coins;
    old.game.send("back").tap("settings").scroll_and_tap("export").state();

    std::thread::scope(|scope| {
        let pasting = scope.spawn(|| game.scroll_and_tap("import").frame().state());
        // On X11 the program that copied has to answer, and a scripted game takes events only while it has work.
        eventually("the code is pasted", || {
            old.game.send("resize 240 420").state();
            pasting.is_finished()
        });
        let state = pasting.join().unwrap();
        assert_eq!((state.screen.as_str(), state.coins), ("import", fresh), "nothing changes before it is confirmed");
    });
    assert_eq!(game.tap("confirm-import").state().coins, save.career.coins);
    game.quit();
    assert_eq!(stored(new.path()).unwrap().career, save.career);

    let mut game = Game::career(new.path(), "");
    assert_eq!(game.ticket().serial, old.shown.serial);
    game.send("back").tap("settings").scroll_and_tap("restore-1").frame().tap("confirm-import");
    assert_eq!(game.state().coins, fresh, "the save that was replaced is kept");
}
