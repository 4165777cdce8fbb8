//! Album entries are small, and look as they were scratched.

use crate::player::{rubbing, CATALOGUE, VETERAN};
use rand::{RngExt, SeedableRng};
use silverlining::foil::Tool;
use silverlining::foil::{Scratches, Stroke};
use silverlining::geometry::{vec2, Vec2};
use silverlining::rules::Random;
use silverlining::save::{encode, Save};
use std::collections::HashSet;

/// The points of a grid, 4 ticket units apart, that the narrowest brush clears.
fn cleared(scratches: &Scratches) -> HashSet<(i32, i32)> {
    const RADIUS: f32 = 7.5;
    let mut cleared = HashSet::new();
    for stroke in Stroke::joining(&scratches.pieces, 1) {
        let points: Vec<Vec2> = stroke.points.iter().map(|&[x, y]| vec2(x.into(), y.into()) / 8.).collect();
        for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            let (least, most) = ((from.min(to) - RADIUS).as_ivec2(), (from.max(to) + RADIUS).as_ivec2());
            let grid = (least.x..=most.x).flat_map(|x| (least.y..=most.y).map(move |y| (x, y)));
            cleared.extend(grid.filter(|&(x, y)| {
                let point = vec2(x as f32, y as f32);
                let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-6);
                point.distance(from.lerp(to, share.clamp(0., 1.))) <= RADIUS
            }));
        }
    }
    cleared
}

/// Keeps the scratches with the largest face, checks the entry's size, and returns what was kept.
fn kept(scratches: Scratches) -> Scratches {
    let inflated = |save: &Save| miniz_oxide::inflate::decompress_to_vec(&encode(save)[8..]).unwrap().len();
    let id = &CATALOGUE.tickets.iter().max_by_key(|ticket| ticket.cells.len()).unwrap().id;
    let mut save = Save::default();
    let without = inflated(&save);
    save.career.album.insert(id.clone(), VETERAN.career.album[id].clone());
    save.keep_album_scratches(id, &scratches);
    assert!(inflated(&save) - without <= 4000);
    Scratches::clone(&save.album_scratches[id])
}

#[test]
fn an_entry_takes_4_kb_at_most_and_looks_the_same() {
    let mut random = Random::seed_from_u64(4);
    for (strokes, points, most_changed) in
        [(5, 150, 0.), (12, 200, 0.002), (25, 200, 0.01), (60, 250, 0.01), (900, 3, 0.01)]
    {
        let scratches = rubbing(&mut random, strokes, points);
        let (before, after) = (cleared(&scratches), cleared(&kept(scratches)));
        let changed = before.symmetric_difference(&after).count() as f32 / before.len() as f32;
        println!("{strokes} strokes of {points} points: {:.2}% of the cleared area differs", changed * 100.);
        assert!(changed <= most_changed);
    }
}

#[test]
fn even_noise_fits() {
    let mut random = Random::seed_from_u64(5);
    let mut stroke = |cell, points| {
        let points = (0..points).map(|_| [0; 2].map(|_| random.random_range(-3000..3000))).collect();
        Stroke { brush: Tool::Key.into(), cell: Some(cell), points }
    };
    let strokes: Vec<_> = (0..2000).map(|cell| stroke(cell, if cell == 0 { 3000 } else { cell % 3 })).collect();
    assert!(!kept(Scratches::of_strokes(&strokes, vec![1])).pieces.is_empty());
}
