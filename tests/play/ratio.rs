//! The reported ratios against a full read-back of the paint layer, and when they are checked.

use crate::saves::holding;
use crate::table::{Table, CELL_TOLERANCE, TICKET_TOLERANCE};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silverlining::foil::Tool;
use silverlining::geometry::{vec2, Vec2};
use silverlining::rules::Random;

/// The largest errors seen, which `--nocapture` prints.
#[derive(Default)]
struct Errors {
    ticket: f32,
    cell: f32,
    read_backs: usize,
}

impl Errors {
    /// Returns the ticket's ratio as read back.
    fn measure(&mut self, table: &mut Table, case: &str) -> f32 {
        let layer = table.game.foil();
        let read = table.cleared_in(&layer, table.area);
        self.ticket = self.ticket.max((table.look().cleared - read).abs());
        for (cell, shown) in table.covered_cells().into_iter().zip(&table.shown.cells) {
            self.cell = self.cell.max((shown.cleared - table.cleared_in(&layer, cell)).abs());
            assert_eq!(shown.open, shown.cleared > 0.8, "{case}: {shown:?}");
        }
        self.read_backs += 1;
        assert!(self.ticket < TICKET_TOLERANCE && self.cell < CELL_TOLERANCE, "{case}: {}", self.report());
        read
    }

    fn report(&self) -> String {
        let [ticket, cell] = [self.ticket, self.cell].map(|error| error * 100.);
        format!("off by {ticket:.2} points for the ticket and {cell:.2} for a cell in {} read-backs", self.read_backs)
    }
}

/// From a cell that is still closed: a swipe, a level or upright line, or rubbing that goes over itself many times.
fn random_stroke(table: &Table, random: &mut Random) -> Vec<Vec2> {
    let cells = table.covered_cells().into_iter().zip(&table.shown.cells);
    let closed: Vec<_> = cells.filter(|(_, shown)| !shown.open).map(|(cell, _)| cell).collect();
    let start = closed.choose(random).unwrap_or(&table.area).at(random.random(), random.random());
    let (kind, width) = (random.random_range(0..4), table.brush_width());
    let mut offset = |reach: f32| vec2(random.random_range(-reach..reach), random.random_range(-reach..reach));
    match kind {
        0 => vec![start, start + offset(400.), start + offset(400.)],
        1 => vec![start, start + offset(600.) * if start.x.fract() < 0.5 { Vec2::X } else { Vec2::Y }],
        _ => {
            let (swing, drift) = (offset(2. * width), offset(width / 40.));
            (0..60).map(|n| start + swing * (n as f32 * 0.9).sin() + drift * n as f32 + offset(3.)).collect()
        }
    }
}

/// Several strokes in one frame, with a jumbo ticket zoomed out so that all of it is within reach.
fn rub(table: &mut Table, strokes: usize, random: &mut Random) {
    table.game.send("wheel -20 0 0").frame();
    table.look();
    for _ in 0..strokes {
        let path = random_stroke(table, random);
        table.drag(&path).touch("up", 0, path[path.len() - 1]);
    }
    table.game.frame();
}

fn holds_for_every_tool_up_to_the_reveal(id: &str, strokes: usize) {
    let mut errors = Errors::default();
    for tool in Tool::ALL {
        // These seeds include the hardest strokes found for the jumbo ticket's small round cells.
        let (seed, case) = (516 + tool as u64, format!("{id} with {tool:?}"));
        let (mut table, mut random) = (Table::saved(&holding(id, tool, seed), ""), Random::seed_from_u64(seed));
        for round in 0.. {
            assert!(round < 100, "{case} never reveals");
            rub(&mut table, strokes, &mut random);
            let over = errors.measure(&mut table, &case) - table.ticket.threshold;
            if table.shown.revealed {
                let is_trail = table.ticket.magnification > 1.;
                assert!(
                    over > -TICKET_TOLERANCE || is_trail || table.shown.cells.iter().all(|cell| cell.open),
                    "{case}"
                );
                break;
            }
            assert!(over < TICKET_TOLERANCE, "{case} is past its threshold");
        }
    }
    println!("{id}, every tool: {}", errors.report());
}

#[test]
fn holds_for_every_tool_on_large_cells() {
    holds_for_every_tool_up_to_the_reveal("lucky-clover", 4);
}

#[test]
fn holds_for_every_tool_on_small_cells() {
    holds_for_every_tool_up_to_the_reveal("harbour-bingo", 1);
}

#[test]
fn holds_for_every_tool_on_round_cells() {
    holds_for_every_tool_up_to_the_reveal("sweet-talk", 2);
}

#[test]
fn holds_for_every_tool_on_a_jumbo_ticket() {
    holds_for_every_tool_up_to_the_reveal("star-voyage", 16);
}

#[test]
fn holds_at_any_window_size() {
    let mut errors = Errors::default();
    for (seed, size) in (0..).zip(["97x161", "640x360", "640x1136@2", "1080x2400@3"]) {
        for (id, strokes) in
            [("lucky-clover", 4), ("harbour-bingo", 1), ("sweet-talk", 2), ("treasure-isle", 12), ("gift-wrap", 2)]
        {
            let case = format!("{id} --size {size}");
            let (mut table, mut random) = (Table::practice(&case), Random::seed_from_u64(100 + seed));
            for _ in 0..2 {
                rub(&mut table, strokes, &mut random);
                assert!(errors.measure(&mut table, &case) > 0., "{case}");
            }
        }
    }
    println!("every size: {}", errors.report());
}

#[test]
fn the_check_runs_every_100_ms_under_a_finger_and_at_once_on_a_lift() {
    let mut table = Table::practice("lucky-clover");
    let along = |frame: u32| table.area.at(0.05 + 0.02 * frame as f32, 0.5);
    let path: Vec<Vec2> = (0..=40).map(along).collect();
    let mut checks = Vec::new();
    table.touch("down", 0, path[0]);
    for (frame, &point) in path.iter().enumerate().take(39) {
        let before = table.shown.cleared;
        table.touch("move", 0, point).game.frame();
        checks.extend((table.look().cleared != before).then_some(frame));
    }
    assert_eq!(checks, [0, 6, 12, 18, 24, 30, 36], "frames are 1/60 s");

    let stale = table.shown.cleared;
    table.touch("up", 0, path[40]).game.frame();
    assert!(table.look().cleared > stale + TICKET_TOLERANCE);
    table.assert_counted();
}

#[test]
fn a_finger_that_stops_without_lifting_is_still_checked() {
    let mut table = Table::practice("lucky-clover");
    let [start, end] = table.path([(0.1, 0.2), (0.9, 0.7)]);
    table.touch("down", 0, start).game.frame();
    table.touch("move", 0, end).game.frame();
    assert!(table.look().cleared < 0.02);
    table.game.wait(100);
    table.assert_counted();
}
