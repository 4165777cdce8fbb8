//! Stencil masks in a window that has no stencil buffer, against geometry worked out here.

use crate::harness::Game;
use crate::table::{differences, distance_to, grid, middle_of};
use image::{Rgba, RgbaImage};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;
use silverlining::assets;
use silverlining::geometry::{vec2, Vec2};
use silverlining::rules::Random;
use std::f32::consts::TAU;

const SIDE: u32 = 128;
const MIDDLE: Vec2 = Vec2::splat(SIDE as f32 / 2.);

/// Its words in a script, and whether it lets each pixel through. None is too close to its edge to say.
#[derive(Clone)]
struct Mask {
    words: String,
    passes: Vec<Option<bool>>,
}

impl Mask {
    fn new(words: String, passes: impl Fn(Vec2) -> Option<bool>) -> Mask {
        Mask { words, passes: grid((SIDE, SIDE)).map(middle_of).map(passes).collect() }
    }

    /// A regular polygon, or a star if its odd corners are `pinched` in.
    fn polygon(centre: Vec2, radius: f32, corners: usize, turn: f32, pinched: f32) -> Mask {
        let corner = |n: usize| {
            let reach = if n % 2 == 1 { radius * pinched } else { radius };
            centre + Vec2::from_angle(turn + TAU * n as f32 / corners as f32) * reach
        };
        let outline: Vec<Vec2> = (0..corners).chain([0]).map(corner).collect();
        let words: String = outline[1..].iter().map(|at| format!(" {} {}", at.x, at.y)).collect();
        Mask::new(format!("polygon{words}"), |at| {
            let crosses = |ends: &&[Vec2]| {
                let (from, to) = (ends[0] - at, ends[1] - at);
                (from.y > 0.) != (to.y > 0.) && from.perp_dot(to) * (to.y - from.y) > 0.
            };
            (distance_to(&outline, at) > 0.1).then(|| outline.windows(2).filter(crosses).count() % 2 == 1)
        })
    }

    fn random_polygon(random: &mut Random) -> Mask {
        let centre = MIDDLE + vec2(random.random_range(-25.0..25.), random.random_range(-25.0..25.));
        let (corners, pinched) = *[(3, 1.), (4, 1.), (7, 1.), (10, 0.5), (16, 0.7)].choose(random).unwrap();
        Mask::polygon(centre, random.random_range(35.0..60.), corners, random.random_range(0.0..TAU), pinched)
    }

    /// Where the drawing is at least half opaque.
    fn symbol(name: &str, corner: Vec2, side: f32) -> Mask {
        let source = assets::art(&format!("symbols/{name}.svg")).unwrap();
        let tree = Tree::from_str(source, &Default::default(), &Default::default()).unwrap();
        let (scale, mut picture) = (side / tree.size().width(), Pixmap::new(SIDE, SIDE).unwrap());
        resvg::render(&tree, Transform::from_row(scale, 0., 0., scale, corner.x, corner.y), &mut picture.as_mut());
        Mask::new(format!("symbol {name} {} {} {side}", corner.x, corner.y), |at| {
            let alpha = picture.pixel(at.x as u32, at.y as u32).unwrap().alpha();
            (!(48..208).contains(&alpha)).then_some(alpha >= 128)
        })
    }

    fn inverted_if(self, inverted: bool) -> Mask {
        let words = format!("{}{}", if inverted { "not " } else { "" }, self.words);
        Mask { words, passes: self.passes.iter().map(|passes| passes.map(|passes| passes != inverted)).collect() }
    }
}

/// White is wherever all the masks of any one group let it through.
fn expected(groups: &[Vec<Mask>]) -> Vec<Option<bool>> {
    let nested =
        |group: &Vec<Mask>, pixel: usize| group.iter().try_fold(true, |all, mask| Some(all & mask.passes[pixel]?));
    let white = |pixel| groups.iter().try_fold(false, |any, group| Some(any | nested(group, pixel)?));
    (0..(SIDE * SIDE) as usize).map(white).collect()
}

/// Each card has to come out right with the stencil test, and wrong without it.
fn assert_drawn(cards: impl IntoIterator<Item = Vec<Vec<Mask>>>) {
    let mut game = Game::practice(&format!("lucky-clover --size {SIDE}x{SIDE}"));
    let gl = game.state().gl;
    assert!(gl.version.starts_with("OpenGL ES") && gl.window_stencil_bits == 0, "{gl:?}");
    for groups in cards {
        let nested = |group: &Vec<Mask>| group.iter().map(|mask| mask.words.as_str()).collect::<Vec<_>>().join(", ");
        let (words, expected) = (groups.iter().map(nested).collect::<Vec<_>>().join("; "), expected(&groups));
        assert!(expected.iter().flatten().count() * 10 > expected.len() * 9, "too many pixels are unsure: {words}");
        let mut wrong_pixels = |stencil: &str| {
            let shot = game.send(format_args!("stencil {stencil}\nmasks {words}")).shot();
            let wrong = |(pixel, white): &(&Rgba<u8>, &Option<bool>)| {
                white.is_some_and(|white| pixel.0[..3] != [u8::from(white) * 255; 3])
            };
            shot.pixels().zip(&expected).filter(wrong).count()
        };
        assert_eq!(wrong_pixels("on"), 0, "{words}");
        assert!(wrong_pixels("off") > 500, "{words} passes with no stencil test");
    }
}

fn polygons(inverted: bool) -> impl Iterator<Item = Vec<Vec<Mask>>> {
    let mut random = Random::seed_from_u64(inverted.into());
    (0..12).map(move |_| vec![vec![Mask::random_polygon(&mut random).inverted_if(inverted)]])
}

fn symbols(inverted: bool) -> impl Iterator<Item = Vec<Vec<Mask>>> {
    let names = assets::drawings("symbols").skip(inverted.into()).step_by(4);
    names.map(move |name| vec![vec![Mask::symbol(name, vec2(17., 6.), 104.).inverted_if(inverted)]])
}

#[test]
fn a_shape_lets_through_what_it_covers() {
    assert_drawn(polygons(false));
}

#[test]
fn a_sprite_lets_through_its_outline_and_not_its_rectangle() {
    assert_drawn(symbols(false));
}

#[test]
fn an_inverted_mask_lets_through_the_rest() {
    assert_drawn(polygons(true).chain(symbols(true)));
}

#[test]
fn masks_nest_eight_deep_and_every_level_counts() {
    // Each level takes a part of its own: a hole if it is inverted, and otherwise one side of an octagon.
    let level = |level: u8, inverted: bool| {
        let turn = 0.2 + TAU * f32::from(level) / 8.;
        let (offset, radius) = if inverted { (30., 11.) } else { (50. - 200., 200. * 2f32.sqrt()) };
        Mask::polygon(MIDDLE + Vec2::from_angle(turn) * offset, radius, 4, turn + TAU / 8., 1.).inverted_if(inverted)
    };
    assert_drawn([0u8, 0xff, 0x55, 0xaa, 0x80, 0x7f, 0x01, 0x36].map(|inversions| {
        let group: Vec<Mask> = (0..8).map(|depth| level(depth, inversions >> depth & 1 == 1)).collect();
        let all = expected(std::slice::from_ref(&group));
        for depth in 0..8 {
            let without = expected(&[[&group[..depth], &group[depth + 1..]].concat()]);
            assert!(
                all.iter().zip(without).filter(|&(&all, without)| (all, without) == (Some(false), Some(true))).count()
                    > 50
            );
        }
        vec![group]
    }));
}

#[test]
fn siblings_reuse_a_bit_without_seeing_each_other() {
    let (mut random, horseshoe) = (Random::seed_from_u64(2), Mask::symbol("horseshoe", vec2(10., 12.), 110.));
    let mut group = |depth: usize| -> Vec<Mask> {
        let mask = |level: usize| {
            let mask = if random.random_ratio(1, 5) { horseshoe.clone() } else { Mask::random_polygon(&mut random) };
            mask.inverted_if(level > 0 && random.random())
        };
        (0..depth).map(mask).collect()
    };
    assert_drawn((0..12).map(|card| vec![group(2 + card % 3), group(2), group(1 + card % 4)]));
}

#[test]
fn the_finishing_sweep_takes_the_foil_cell_by_cell_with_the_stencil() {
    for id in ["lucky-clover", "captains-table", "cherry-on-top", "neon-sevens"] {
        let mut game = Game::practice(&format!("{id} --prize 0"));
        let (cells, foil) = (game.ticket().cells, game.shot());
        let middles =
            [&cells[0], &cells[cells.len() - 1]].map(|cell| cell.rect.inset(cell.rect.w.min(cell.rect.h) * 0.3));
        let gone = |shot: &RgbaImage| {
            middles.map(|middle| {
                differences(&foil, shot).filter(|&at| middle.contains(at)).count() as f32 / (middle.w * middle.h)
            })
        };
        game.tap("reveal-all");
        assert_eq!(gone(&game.shot()), [0.; 2], "{id}: the foil went before the sweep began");
        let [first, last] = gone(&game.wait(300).shot());
        assert!(
            first > 0.8 && last == 0.,
            "{id}: in mid-flight, {first} of the first cell is bare and {last} of the last"
        );
        // Setting the insets draws the same moment again.
        let [first, _] = gone(&game.send("stencil off\ninsets 0 0 0 0").shot());
        assert_eq!(first, 0., "{id}: the sweep works with no stencil test");
        assert!(gone(&game.send("stencil on").rest().shot()).iter().all(|&share| share > 0.8), "{id}");
    }
}
