//! Fewer points for the same scratches.

use super::format::scratches_bytes;
use crate::foil::{Piece, Scratches, Stroke, STEPS_PER_UNIT};
use crate::geometry::{vec2, Vec2};
use std::collections::HashSet;

/// In steps: a twelfth of the narrowest brush. Past it, a bent stroke shows more than a missing repeat of one.
const VISIBLE_ERROR: f32 = 6. * STEPS_PER_UNIT;
/// In steps: strokes that pass through the same square of this size clear much the same foil.
const SQUARE: f32 = 24. * STEPS_PER_UNIT;

const MOST_FINGERS: usize = 10;

/// The closest likeness that takes at most `room` bytes in a save.
pub fn to_fit(scratches: &Scratches, room: usize) -> Scratches {
    let whole = Stroke::joining(&scratches.pieces, MOST_FINGERS);
    let with = |strokes: &[Stroke]| Scratches::of_strokes(strokes, scratches.opened.clone());
    let is_too_large = |strokes: &[Stroke]| scratches_bytes(&with(strokes)) > room;
    let (mut strokes, mut tolerance) = (whole.clone(), 0.7);
    while is_too_large(&strokes) && tolerance < VISIBLE_ERROR {
        strokes = whole.iter().map(|stroke| straightened(stroke, tolerance)).collect();
        tolerance *= 1.6;
    }
    let mut square = SQUARE;
    while is_too_large(&strokes) && square < f32::from(u16::MAX) {
        strokes = without_repeats(&strokes, square);
        square *= 1.25;
    }
    while is_too_large(&strokes) && !strokes.is_empty() {
        strokes.truncate(strokes.len() * 3 / 4);
    }
    with(&strokes)
}

fn place([x, y]: [i16; 2]) -> Vec2 {
    vec2(x.into(), y.into())
}

/// Ramer, Douglas and Peucker's method, measured to the segment so that a turn back along a line is kept.
fn straightened(stroke: &Stroke, tolerance: f32) -> Stroke {
    let all = &stroke.points;
    let mut points: Vec<_> = all.first().copied().into_iter().collect();
    // Short spans bound the work on a zigzag, which the method would otherwise split one point at a time.
    let mut spans: Vec<_> = (1..all.len()).step_by(256).map(|at| (at - 1, all.len().min(at + 256) - 1)).rev().collect();
    while let Some((first, last)) = spans.pop() {
        let (start, along) = (place(all[first]), place(all[last]) - place(all[first]));
        let error = |index: usize| {
            let offset = place(all[index]) - start;
            offset.distance(along * (offset.dot(along) / along.length_squared().max(1.)).clamp(0., 1.))
        };
        match (first + 1..last).map(|index| (error(index), index)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((error, worst)) if error > tolerance => spans.extend([(worst, last), (first, worst)]),
            _ => points.push(all[last]),
        }
    }
    Stroke { points, ..*stroke }
}

/// Leaves out the segments that pass only through squares which the same brush has already been through.
fn without_repeats(strokes: &[Stroke], square: f32) -> Vec<Stroke> {
    let mut visited = HashSet::new();
    let mut kept: Vec<Stroke> = Vec::new();
    for stroke in strokes {
        let mut joined = false;
        for Piece { from, to, .. } in stroke.pieces() {
            let samples = (place(from).distance(place(to)) / square).ceil().max(1.);
            let squares = (0..=samples as u32).map(|at| place(from).lerp(place(to), at as f32 / samples) / square);
            let before = visited.len();
            visited.extend(squares.map(|at| (stroke.brush, stroke.cell, at.floor().as_ivec2())));
            let fresh = visited.len() > before;
            if fresh && !joined {
                kept.push(Stroke { points: vec![from], ..*stroke });
            }
            if let Some(last) = kept.last_mut().filter(|_| fresh && from != to) {
                last.points.push(to);
            }
            joined = fresh;
        }
    }
    kept
}
