//! A ticket from its first frame to its payment, and on to the next.

use crate::harness::Game;
use crate::saves::{about_to_buy, folder_with, held, holding, stored, twin, without_motion, CATALOGUE};
use crate::table::{differences, grid, middle_of, Table};
use rand::{RngExt, SeedableRng};
use silverlining::foil::Tool;
use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::rules::catalogue::shipped_files;
use silverlining::rules::Random;
use silverlining::save::encode;
use tempfile::TempDir;

#[test]
fn every_untouched_ticket_is_0_percent_clear_and_shows_nothing_in_its_first_frame() {
    for ticket in &CATALOGUE.tickets {
        let save = holding(&ticket.id, Tool::default(), 1);
        let [one, other] = [&save, &twin(&save)].map(|save| {
            let data = folder_with(save);
            let mut game = Game::career(data.path(), "");
            let (state, shot) = (game.state(), game.shot());
            assert_eq!(state.gl.frames, 1);
            // A touch beside the foil makes the game check.
            let shown = game.stroke(&[vec2(1., 1.)]).ticket();
            assert!(shown.id == ticket.id && shown.cleared == 0. && !shown.revealed, "{shown:?}");
            assert!(shown.cells.iter().all(|cell| cell.cleared == 0. && !cell.open), "{shown:?}");
            shot
        });
        assert_eq!(differences(&one, &other).next(), None, "{} shows what is under its foil", ticket.id);
    }
}

#[test]
fn the_first_frame_of_a_restored_ticket_shows_only_what_was_scratched() {
    let mut table = Table::saved(&without_motion("lucky-clover"), "");
    let layer = table.stroke(&table.path([(0.1, 0.1), (0.9, 0.85)])).game.send("pause").foil();
    let save = stored(table.folder()).unwrap();
    let [one, other] = [&save, &twin(&save)].map(|save| Table::saved(save, "").game.shot());
    let is_scratched = |&at: &Vec2| {
        let mut within_a_pixel = grid((9, 9)).map(|step| table.to_units(at + (middle_of(step) - 4.5) / 4.));
        within_a_pixel.any(|near| table.alpha(&layer, near) < table.alpha(&table.whole, near))
    };
    let (scratched, covered): (Vec<_>, Vec<_>) = differences(&one, &other).partition(is_scratched);
    assert!(
        scratched.len() > 20 && covered.is_empty(),
        "{} pixels differ, and {covered:?} under foil",
        scratched.len()
    );
}

#[test]
fn a_ticket_that_slides_in_shows_nothing_in_any_frame() {
    let mut tables = about_to_buy().map(|save| Table::saved(&save, ""));
    tables.iter_mut().for_each(|table| _ = table.game.tap("again"));
    for frame in 0..30 {
        let [one, other] = tables.each_mut().map(|table| table.game.shot());
        assert_eq!(differences(&one, &other).next(), None, "frame {frame}");
        tables.iter_mut().for_each(|table| _ = table.game.frame());
    }
    let [one, other] = tables.each_ref().map(|table| stored(table.folder()).unwrap());
    assert_ne!(held(&one).deal.face, held(&other).deal.face);
}

#[test]
fn the_next_ticket_of_the_same_kind_has_whole_foil() {
    let mut table = Table::practice("lucky-clover");
    for (share, pause) in [(0.3, 0), (1., 0), (1., 300), (1., 5000)] {
        table.scrub(Rect { h: table.area.h * share, ..table.area }).game.wait(pause);
        let serial = table.shown.serial.clone();
        table.next_ticket();
        assert!(table.shown.serial != serial && table.shown.cleared == 0. && !table.shown.revealed);
        assert!(table.shown.cells.iter().all(|cell| !cell.open) && table.game.foil() == table.whole);
    }
}

#[test]
fn a_threshold_of_1_reveals_once_every_bit_is_scratched() {
    let folder = TempDir::new().unwrap();
    for id in ["lucky-clover", "cherry-on-top"] {
        let (name, text) = shipped_files().find(|(name, _)| name.starts_with(id)).unwrap();
        let file = folder.path().join(name);
        std::fs::write(&file, text.replacen('{', "{\"threshold\": 1.0,", 1)).unwrap();
        let mut table = Table::of(Game::start("", |command| _ = command.arg("--ticket").arg(&file)));
        let cells = table.covered_cells();
        for cell in &cells[1..] {
            table.scrub(cell.inset(20.));
        }
        assert!(table.look().cleared > 0.8 && !table.shown.revealed, "{:?}", table.shown);
        assert!(table.scrub(table.area).look().revealed && table.shown.cleared == 1., "{:?}", table.shown);
    }
}

#[test]
fn rubbing_on_after_the_reveal_reveals_and_pays_once() {
    let mut table = Table::practice("lucky-clover --prize 20");
    let (coins, rubbing) = (table.game.state().coins, table.zigzag(table.area));
    table.drag(&rubbing).game.wait(1500);
    assert_eq!(table.look().prize, Some(20));
    assert!(table.game.state().find("collect").is_none(), "the sweep has to wait for the finger");
    for pause in [0, 200, 3000] {
        let state = table.stroke(&rubbing).game.wait(pause).state();
        assert_eq!((state.coins, state.find("collect").is_some()), (coins, true));
    }
    table.game.tap("collect");
    for _ in 0..3 {
        let state = table.stroke(&rubbing).game.wait(200).state();
        assert_eq!((state.coins, state.find("collect")), (coins + 20, None));
    }
}

/// Frame time itself is the benchmark's business. What it grows with is counted here.
#[test]
fn rubbing_one_spot_10_000_times_adds_no_progress_work_memory_or_save() {
    // A finger that wobbles does find a little more foil at the rim, and each such piece is saved.
    for (wobble, more_cleared, more_bytes) in [(0., 0., 0), (2., 0.001, 1000)] {
        let (mut table, mut random) = (Table::saved(&without_motion("lucky-clover"), ""), Random::seed_from_u64(1));
        let ends = table.path([(0.48, 0.5), (0.52, 0.51)]);
        let mut after_rubs = |rubs: usize| {
            for rub in 0..rubs {
                let path = [0, 1, 0].map(|end| ends[end] + vec2(random.random(), random.random()) * wobble);
                table.drag(&path).touch("up", 0, path[2]).game.wait((rub % 100 == 0).into());
            }
            let (state, memory) = (table.game.rest().state(), table.game.process.status("VmRSS"));
            let save = encode(&stored(table.folder()).unwrap()).len();
            (state.ticket.unwrap().cleared, state.gl, memory, save)
        };
        // The brush's soft rim takes a few hundred passes to wear through.
        let (cleared, gl, memory, save) = after_rubs(2000);
        let (cleared_later, gl_later, memory_later, save_later) = after_rubs(10_000);
        assert!(cleared > 0.005 && cleared_later <= cleared + more_cleared, "from {cleared} to {cleared_later}");
        assert_eq!((gl_later.draw_calls, gl_later.objects), (gl.draw_calls, gl.objects));
        assert!(memory_later < memory + 1024, "from {memory} kB to {memory_later}");
        assert!(save_later <= save + more_bytes, "from {save} bytes to {save_later}");
    }
}
