//! Panning and zooming a ticket that is larger than the screen.

use crate::saves::without_motion;
use crate::table::Table;
use silverlining::geometry::{vec2, Vec2};

const SIZE: Vec2 = vec2(360., 640.);
const MIDDLE: Vec2 = vec2(SIZE.x / 2., SIZE.y / 2.);

/// Zoomed in on the middle of the map, with room to pan every way.
fn zoomed_in(id: &str) -> Table {
    let mut table = Table::saved(&without_motion(id), &format!("--size {}x{}", SIZE.x, SIZE.y));
    let whole = table.shown.area.w;
    let minimap = table.game.rest().state().widget("minimap");
    table.game.stroke(&[minimap.at(0.5, 0.3)]).rest();
    assert!(whole < SIZE.x && table.look().area.w > SIZE.x * 1.5, "{id} zooms in by itself after a first look");
    table
}

fn wheel(table: &mut Table, notches: i8, at: Vec2) {
    table.game.send(format_args!("wheel {notches} {} {}", at.x, at.y)).frame();
    table.look();
}

/// Two fingers move from one pair of pixels to another, in turns.
fn pinch(table: &mut Table, from: [Vec2; 2], to: [Vec2; 2]) {
    for step in 0..=10 {
        let phase = if step == 0 { "down" } else { "move" };
        (0..2).for_each(|finger| _ = table.game.touch(phase, finger, from[finger].lerp(to[finger], step as f32 / 10.)));
        table.game.frame();
    }
    table.game.touch("up", 0, to[0]).touch("up", 1, to[1]).rest();
    table.look();
}

#[track_caller]
fn assert_lies_at(table: &Table, point: Vec2, pixel: Vec2) {
    assert!(table.to_pixels(point).distance(pixel) < 1., "{point} is at {}, not {pixel}", table.to_pixels(point));
}

#[test]
fn two_fingers_pan_and_zoom_and_hold_on_to_the_ticket() {
    let mut table = zoomed_in("treasure-isle");
    let from = [MIDDLE - vec2(60., 20.), MIDDLE + vec2(60., 20.)];
    for (shift, spread) in [(vec2(40., 25.), 1.), (vec2(-30., -10.), 1.2), (Vec2::ZERO, 0.75)] {
        let (to, held) = (from.map(|at| MIDDLE + (at - MIDDLE) * spread + shift), from.map(|at| table.to_units(at)));
        let cleared = table.shown.cleared;
        pinch(&mut table, from, to);
        (0..2).for_each(|finger| assert_lies_at(&table, held[finger], to[finger]));
        assert_eq!(table.shown.cleared, cleared, "a pinch scratched");
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_within_limits() {
    let mut table = zoomed_in("star-voyage");
    let pointer = MIDDLE + vec2(-40., 30.);
    for notches in [1, -1, -1] {
        let (held, width) = (table.to_units(pointer), table.shown.area.w);
        wheel(&mut table, notches, pointer);
        assert!((table.shown.area.w / width - 1.) * f32::from(notches) > 0.05);
        assert_lies_at(&table, held, pointer);
    }
    wheel(&mut table, 100, pointer);
    assert!(table.shown.area.w < SIZE.x * 4.);
    wheel(&mut table, -100, pointer);
    let area = table.shown.area;
    assert!(area.x >= 0. && area.right() <= SIZE.x && area.w > SIZE.x / 2., "{area:?}");
}

#[test]
fn the_button_shows_the_whole_ticket_and_goes_back() {
    let mut table = zoomed_in("treasure-isle");
    let close = table.shown.area.w;
    let state = table.game.tap("zoom").rest().state();
    assert!(state.find("minimap").is_none() && table.look().area.w < SIZE.x);
    table.game.tap("zoom").rest();
    assert!((table.look().area.w - close).abs() < 1.);
}

#[test]
fn the_minimap_brings_any_cell_into_view_and_scratches_nothing() {
    let mut table = zoomed_in("star-voyage");
    let minimap = table.game.state().widget("minimap");
    table.game.touch("down", 0, minimap.centre());
    for (across, down) in [(0.05, 0.05), (0.95, 0.95), (0.95, 0.05), (0.05, 0.95), (0.4, 0.3)] {
        table.game.touch("move", 0, minimap.at(across, down)).rest();
        let at = table.look().area.at(across, down);
        assert!(at.cmpgt(Vec2::ZERO).all() && at.cmplt(SIZE).all(), "({across}, {down}) is at {at}");
    }
    assert!((table.shown.area.at(0.4, 0.3).x - MIDDLE.x).abs() < 1.);
    assert!(table.game.send("cancel 0").frame().foil() == table.whole);
}

#[test]
fn the_brush_stays_under_the_finger_at_any_zoom() {
    for id in ["treasure-isle", "star-voyage"] {
        let mut table = zoomed_in(id);
        let cells = table.covered_cells();
        let mut unused: Vec<Vec2> = cells.iter().step_by(2).map(|cell| cell.centre()).collect();
        let mut dabs = Vec::new();
        for notches in [0, 2, -3, -2, -9] {
            wheel(&mut table, notches, MIDDLE);
            unused.sort_by_key(|&at| -table.to_pixels(at).distance(MIDDLE + vec2(-50., 60.)) as i32);
            let dab = [unused.pop().unwrap()];
            table.assert_brush_lands_on(table.to_pixels(dab[0]));
            dabs.push(dab);
        }
        table.assert_scratched(&dabs.iter().map(|dab| &dab[..]).collect::<Vec<_>>());
    }
}

#[test]
fn zooming_under_a_finger_draws_no_line_to_where_the_ticket_was() {
    let mut table = zoomed_in("treasure-isle");
    let finger = MIDDLE + vec2(-120., 100.);
    let before = [finger - vec2(20., 0.), finger];
    table.game.touch("down", 0, before[0]).touch("move", 0, finger).wait(150);
    let before = before.map(|at| table.to_units(at));
    wheel(&mut table, -3, MIDDLE + vec2(100., 0.));
    let after = [finger, finger + vec2(20., 0.)];
    table.game.touch("move", 0, after[0]).touch("up", 0, after[1]).frame();
    table.assert_scratched(&[&before, &after.map(|at| table.to_units(at))]);
}
