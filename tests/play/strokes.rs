//! Gestures that break other scratch cards: where foil comes off, and where it must not.

use crate::saves::without_motion;
use crate::table::{differences, Table};
use silverlining::geometry::{vec2, Vec2};
use std::f32::consts::TAU;

/// One panel of foil over cells so large that no single stroke opens one.
fn table() -> Table {
    Table::practice("lucky-clover")
}

#[test]
fn a_swipe_in_two_samples_is_unbroken_and_counted_in_any_direction() {
    let mut table = table();
    for eighth in 0..8 {
        let reach = Vec2::from_angle(eighth as f32 * TAU / 8. + 0.1 * (eighth % 3) as f32) * table.area.h * 0.48;
        let swipe = [table.area.centre() - reach, table.area.centre() + reach];
        table.touch("down", 0, swipe[0]).touch("up", 0, swipe[1]).game.frame();
        table.assert_scratched(&[&swipe]);
        table.assert_counted();
        table.next_ticket();
    }
}

#[test]
fn a_circle_in_eight_samples_is_no_octagon() {
    let mut table = table();
    for (start, way) in [(0., 1.), (0.4, -1.), (2., 1.)] {
        let (centre, radius) = (table.area.centre(), table.area.h * 0.43);
        let circle = |samples: u32| -> Vec<Vec2> {
            let angle = |n: u32| start + way * TAU * n as f32 / samples as f32;
            (0..=samples).map(|n| centre + Vec2::from_angle(angle(n)) * radius).collect()
        };
        // The first move is erased at once, before any sample can tell that it was a curve.
        table.stroke(&circle(8)).assert_scratched(&[&circle(64), &circle(8)[..2]]);
        table.next_ticket();
    }
}

#[test]
fn a_tap_leaves_one_dab() {
    let mut table = table();
    let [quick, held] = table.path([(0.2, 0.3), (0.7, 0.6)]);
    table.stroke(&[quick]).assert_scratched(&[&[quick]]);
    table.touch("down", 0, held).game.wait(300);
    table.stroke(&[held, held, held]).assert_scratched(&[&[quick], &[held]]);
    table.assert_counted();
}

#[test]
fn fingers_that_move_in_turn_leave_a_stroke_each_and_nothing_between() {
    for fingers in [2, 10] {
        let mut table = table();
        let line = |finger: usize| {
            let (across, top) = (0.1 + 0.2 * (finger % 5) as f32, 0.1 + 0.5 * (finger % 2) as f32);
            table.path([0., 0.1, 0.2, 0.3].map(|down| (across, top + down)))
        };
        let lines: Vec<_> = (0..fingers).map(|finger| line(finger * 3)).collect();
        for (step, phase) in ["down", "move", "move", "up"].into_iter().enumerate() {
            lines.iter().enumerate().for_each(|(finger, line)| _ = table.touch(phase, finger, line[step]));
            table.game.frame();
        }
        table.assert_scratched(&lines.iter().map(|line| &line[..]).collect::<Vec<_>>());
        table.assert_counted();
    }
}

#[test]
fn a_finger_that_comes_down_outside_scratches_from_where_it_enters() {
    let mut table = table();
    let sides = [(-0.1, 0.5), (1.1, 0.4), (0.5, -0.4), (0.4, 1.1)].map(|(across, down)| table.area.at(across, down));
    let buttons = table.game.state().widgets.into_iter().map(|widget| table.to_units(widget.rect.centre()));
    for start in sides.into_iter().chain(buttons).collect::<Vec<_>>() {
        let path = [start, table.area.centre()];
        table.stroke(&path).assert_scratched(&[&path]);
        table.next_ticket();
    }
}

#[test]
fn one_stroke_scratches_every_cell_that_it_crosses() {
    for id in ["lucky-clover", "cherry-on-top", "harbour-bingo"] {
        let mut table = Table::practice(id);
        let cells = table.covered_cells();
        let row: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell].y == cells[cells.len() - 1].y).collect();
        let (ends, cells) = ([row[0], row[row.len() - 1]].map(|cell| cells[cell].centre()), cells.len());
        let shown = table.stroke(&ends).look();
        assert!(row.len() >= 3 && row.len() < cells, "{id}");
        assert!(row.iter().all(|&cell| shown.cells[cell].cleared > 0.1), "{shown:?}");
    }
}

#[test]
fn a_stroke_that_lifts_on_a_button_does_not_press_it() {
    for id in ["lucky-clover", "garden-peek"] {
        let mut table = Table::practice(id);
        let (widgets, start) = (table.game.state().widgets, table.shown.cells[0].rect.centre());
        assert!(widgets.len() >= 4);
        for widget in &widgets {
            table.game.touch("down", 0, start).frame().touch("move", 0, widget.rect.centre()).wait(50);
            let after = table.game.touch("up", 0, widget.rect.centre()).frame().state();
            assert_eq!((after.screen.as_str(), &after.widgets), ("table", &widgets), "{} was pressed", widget.id);
        }
        assert!(table.look().cleared > 0. && !table.shown.revealed);
    }
}

#[test]
fn no_line_joins_a_touch_that_ended_without_a_lift_to_the_next() {
    let mut table = table();
    for ending in ["cancel 0", "pause\nresume", "move 0 NaN 5", "up 0 NaN NaN", "# the lift is lost"] {
        let (first, second) = (table.path([(0.1, 0.1), (0.4, 0.15)]), table.path([(0.9, 0.9), (0.6, 0.8)]));
        table.drag(&first).game.send(ending);
        if !ending.starts_with('#') {
            table.touch("move", 0, table.area.centre());
        }
        table.stroke(&second).assert_scratched(&[&first, &second]);
        table.assert_counted();
        table.next_ticket();
    }
}

#[test]
fn a_finger_is_followed_off_the_window_however_far() {
    let mut table = table();
    for far in [2e3, 1e6, 1e12, 3e38, f32::INFINITY] {
        let (out, back) = (table.path([(0.3, 0.2), (2., 0.2)]), table.path([(2., 0.8), (-1., 0.8)]));
        let (start, lower) = (table.to_pixels(out[0]), table.to_pixels(back[0]).y);
        table.game.stroke(&[start, vec2(far, start.y), vec2(far, lower), vec2(-far, lower), vec2(-far, -far)]);
        table.game.stroke(&[vec2(far, -far)]).stroke(&[Vec2::NAN, start + 30.]);
        table.assert_scratched(&[&out, &back]);
        table.assert_counted();
        table.next_ticket();
    }
}

#[test]
fn each_sample_is_erased_in_the_frame_in_which_it_arrives() {
    let mut table = Table::saved(&without_motion("lucky-clover"), "");
    let path = table.path([(0.1, 0.9), (0.35, 0.9), (0.6, 0.9), (0.6, 0.5), (0.9, 0.5)]);
    for (index, &point) in path.iter().enumerate() {
        let (frames, before) = (table.game.state().gl.frames, table.game.shot());
        table.touch(if index == 0 { "down" } else { "move" }, 0, point).game.frame();
        assert_eq!(table.game.state().gl.frames, frames + 1);
        table.assert_scratched(&[&path[..=index]]);
        assert!(differences(&before, &table.game.shot()).any(|at| at.distance(table.to_pixels(point)) < 2.));
    }
}

#[test]
fn a_thousand_samples_in_one_frame_are_all_used() {
    let mut table = table();
    let wave = |n: u32| table.area.at(0.05 + 0.0009 * n as f32, 0.5 + 0.42 * (n as f32 * TAU / 400.).sin());
    let path: Vec<Vec2> = (0..1000).map(wave).collect();
    table.stroke(&path).assert_scratched(&[&path.iter().copied().step_by(3).collect::<Vec<_>>()]);
    table.assert_counted();
}

#[test]
fn resizing_mid_stroke_keeps_the_scratches_and_the_brush_under_the_finger() {
    let mut table = Table::saved(&without_motion("lucky-clover"), "");
    let changes = [
        "resize 420 240",
        "resize 0 0\nwait 200\nresize 300 500",
        "resize 900 1500",
        "resize 1 1\nresize 240 420",
        "insets 60 0 30 20",
    ];
    let line =
        |row: usize| table.path([0.05, 0.3].map(|across| (across + 0.6 * (row % 2) as f32, 0.08 + 0.15 * row as f32)));
    let lines: Vec<_> = (0..=changes.len()).map(line).collect();
    table.drag(&lines[0]);
    for (done, change) in changes.into_iter().enumerate() {
        table.game.wait(100);
        let before = table.look().clone();
        table.game.send(change);
        assert!(table.look().area != before.area && table.shown.cleared == before.cleared, "{change}");
        lines[done + 1].iter().for_each(|&point| _ = table.touch("move", 0, point));
        table.game.frame();
        table.assert_scratched(&lines[..done + 2].iter().map(|line| &line[..]).collect::<Vec<_>>());
    }
    table.game.send("cancel 0").frame();
    table.assert_counted();
    table.assert_brush_lands_on(table.shown.area.at(0.48, 0.45));
}
