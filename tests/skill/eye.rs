//! A model of a player who knows every picture, and sees only what real strokes have uncovered.
//!
//! It compares those pixels with each of the four candidates at every turn, zoom and shift on a coarse grid, and
//! names the nearest. Its sight is blurred and noisy, but its memory is better than any person's.

use rand::RngExt;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use silverlining::assets;
use silverlining::foil::{Dab, Foil, Imprint, Piece, Scratches, Tool, Wipe, STEPS_PER_UNIT};
use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::rules::face::Figure;
use silverlining::rules::ticket::Ticket;
use silverlining::rules::Random;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Ticket units between the points that it looks at: about 4 dp.
const SPACING: f32 = 12.;
/// Pixels across a drawing as it is seen, and as it is remembered.
const SEEN: usize = 96;
const REMEMBERED: usize = 40;
/// The most by which it misjudges each channel of a colour, of 255.
const NOISE: i32 = 24;
const TURNS: u16 = 36;

type Rgb = [i32; 3];

/// A drawing on white, row by row, and then one white pixel for all that lies outside it.
fn rasterise(symbol: &str, side: usize) -> Vec<Rgb> {
    let source = assets::art(&format!("symbols/{symbol}.svg")).unwrap();
    let tree = Tree::from_str(source, &Options::default(), &Default::default()).unwrap();
    let mut picture = Pixmap::new(side as u32, side as u32).unwrap();
    picture.fill(Color::WHITE);
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    let pixels = picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()].map(i32::from));
    pixels.chain([[255; 3]]).collect()
}

/// How a drawing lies in the window, as in `Figure::Picture`.
#[derive(Clone, Copy)]
struct Pose {
    degrees: f32,
    zoom: f32,
    shift: Vec2,
}

impl Pose {
    /// The pixel of a drawing that shows at a point, which is in percent of the window from its middle.
    fn pixel(self, point: Vec2, side: usize) -> usize {
        let place = Vec2::from_angle(-self.degrees.to_radians()).rotate(point - self.shift) / self.zoom + 0.5;
        match place.min_element() >= 0. && place.max_element() < 1. {
            true => (place.y * side as f32) as usize * side + (place.x * side as f32) as usize,
            false => side * side,
        }
    }

    fn grid(zooms: RangeInclusive<u16>) -> Vec<Pose> {
        let mut poses = Vec::new();
        for third in [1., 3., 5.] {
            let zoom = f32::from(*zooms.start()) + f32::from(zooms.end() - zooms.start()) * third / 6.;
            for place in 0..25 {
                let shift = (vec2((place % 5) as f32, (place / 5) as f32) - 2.) * (zoom - 100.) / 10.;
                poses.extend((0..TURNS).map(|turn| Pose { degrees: f32::from(turn * 360 / TURNS), zoom, shift }));
            }
        }
        poses
    }
}

/// A fingernail's spiral from the middle of the window, stopped before it passes `limit` thousandths of the foil.
/// Gives the thousandths that it took, as the game counts them, and its dabs.
fn spiral(ticket: &Ticket, window: usize, limit: u16) -> (u16, Vec<Dab>) {
    let point = |step: u16| {
        let angle = (f32::from(step) * 0.6).sqrt();
        let at = ticket.cells[window].rect.centre() + Vec2::from_angle(angle) * angle * 22.;
        (at * STEPS_PER_UNIT).round().to_array().map(|steps| steps as i16)
    };
    let (mut foil, mut within) = (Foil::new(ticket, &Scratches::default()), (0, Vec::new()));
    for step in 0..400 {
        foil.scratch(Piece {
            brush: Tool::Fingernail.into(),
            cell: Some(window as u16),
            from: point(step),
            to: point(step + 1),
        });
        foil.check(0.);
        let cleared = (foil.cleared() * 1000.).ceil() as u16;
        if cleared > limit {
            break;
        }
        let dabs =
            foil.wipes_after([0, 0]).filter_map(|wipe| if let Wipe::Dab { dab, .. } = wipe { Some(dab) } else { None });
        within = (cleared, dabs.collect());
    }
    within
}

fn uncovers(dab: &Dab, point: Vec2) -> bool {
    let texel = (dab.place.inverse().transform_point2(point) + 1.) / 2. * Imprint::SIDE as f32;
    let is_within = texel.min_element() >= 0. && texel.max_element() < Imprint::SIDE as f32;
    is_within && Imprint::of(dab.tool).alpha[texel.y as usize * Imprint::SIDE + texel.x as usize] > 0
}

/// What one more stretch of scratching uncovers.
struct Stage {
    cleared: u16,
    points: Vec<Vec2>,
    /// For each pose, the remembered pixel under each point.
    pixels: Vec<Vec<u16>>,
}

/// What the model makes of the picture after a stage.
pub struct Opinion {
    pub cleared: u16,
    /// The candidates, likeliest first.
    pub ranking: [u8; 4],
    /// How many times worse than the first the second fits.
    pub margin: f32,
}

pub struct Eye {
    stages: Vec<Stage>,
    drawings: HashMap<(String, usize), Vec<Rgb>>,
}

impl Eye {
    /// It stops to look just short of each of `limits`, which are thousandths of the foil.
    pub fn new(ticket: &Ticket, window: usize, zooms: RangeInclusive<u16>, limits: &[u16]) -> Eye {
        let (rect, poses): (Rect, _) = (ticket.cells[window].rect, Pose::grid(zooms));
        let across = (rect.w / SPACING) as usize;
        let mut covered: Vec<Vec2> = (0..across * across)
            .map(|n| rect.min() + (vec2((n % across) as f32, (n / across) as f32) + 0.5) * SPACING)
            .collect();
        let stage = |&limit: &u16| {
            let (cleared, dabs) = spiral(ticket, window, limit);
            let uncovered = covered.extract_if(.., |point| dabs.iter().any(|dab| uncovers(dab, *point)));
            let points: Vec<Vec2> = uncovered.map(|point| (point - rect.centre()) / rect.w * 100.).collect();
            let pixels_of = |pose: &Pose| points.iter().map(|&point| pose.pixel(point, REMEMBERED) as u16).collect();
            Stage { cleared, pixels: poses.iter().map(pixels_of).collect(), points }
        };
        let sizes =
            assets::drawings("symbols").flat_map(|name| [SEEN, REMEMBERED].map(|side| (name.to_string(), side)));
        let drawings = sizes.map(|(name, side)| ((name.clone(), side), rasterise(&name, side))).collect();
        Eye { stages: limits.iter().map(stage).collect(), drawings }
    }

    /// The colours that the stages uncover. This is all that the model learns of the picture.
    pub fn see(&self, picture: &Figure, random: &mut Random) -> Vec<Vec<Rgb>> {
        let &Figure::Picture { ref symbol, degrees, zoom, right, down } = picture else { panic!("no picture") };
        let pose = Pose { degrees: degrees.into(), zoom: zoom.into(), shift: vec2(right.into(), down.into()) };
        let drawing = &self.drawings[&(symbol.clone(), SEEN)];
        let mut colour =
            |&point: &Vec2| drawing[pose.pixel(point, SEEN)].map(|it| it + random.random_range(-NOISE..=NOISE));
        self.stages.iter().map(|stage| stage.points.iter().map(&mut colour).collect()).collect()
    }

    /// An opinion after each stage.
    pub fn consider(&self, seen: &[Vec<Rgb>], candidates: [&str; 4]) -> Vec<Opinion> {
        let mut errors = candidates.map(|_| vec![0; self.stages[0].pixels.len()]);
        let opinion = |(stage, seen): (&Stage, &Vec<Rgb>)| {
            for (errors, name) in errors.iter_mut().zip(candidates) {
                let drawing = &self.drawings[&(name.to_string(), REMEMBERED)];
                errors
                    .iter_mut()
                    .zip(&stage.pixels)
                    .for_each(|(error, pixels)| *error += difference(drawing, pixels, seen));
            }
            let least = |choice: u8| *errors[usize::from(choice)].iter().min().unwrap();
            let mut ranking = [0, 1, 2, 3];
            ranking.sort_by_cached_key(|&choice| least(choice));
            Opinion { cleared: stage.cleared, ranking, margin: least(ranking[1]) as f32 / least(ranking[0]) as f32 }
        };
        self.stages.iter().zip(seen).map(opinion).collect()
    }
}

fn difference(drawing: &[Rgb], pixels: &[u16], seen: &[Rgb]) -> u32 {
    let mut total = 0;
    for (&pixel, seen) in pixels.iter().zip(seen) {
        let known = &drawing[usize::from(pixel)];
        total += known[0].abs_diff(seen[0]) + known[1].abs_diff(seen[1]) + known[2].abs_diff(seen[2]);
    }
    total
}
