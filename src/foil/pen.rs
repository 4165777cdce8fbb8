//! Turns one finger's samples into a smooth line, with no wait for the next sample.

use super::scratches::{quantise, StrokePoint};
use crate::geometry::Vec2;
use crate::rules::ticket::CARD;
use glam::DVec2;

/// Shorter moves, in ticket units, add up until they have a direction.
const SHORTEST_MOVE: f32 = 4.;
/// A sharper turn, in radians, is a corner that the player meant.
const SHARPEST_CURVE: f32 = 1.2;
/// How far, in ticket units, the pieces of a curve may stray from it.
const FLATNESS: f32 = 0.7;
/// The line is followed this far from the middle of the card, which is beyond any brush's reach of it.
const FOLLOWED: f64 = 1100.;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    at: Vec2,
    before: Option<Vec2>,
    /// The last move was drawn straight for want of a sample before it.
    began: bool,
}

impl Pen {
    /// Puts the pen down, which leaves a dab. `draw` is given the ends of straight pieces.
    pub fn down(at: Vec2, mut draw: impl FnMut(StrokePoint, StrokePoint)) -> Pen {
        if is_followed(at) {
            draw(quantise(at), quantise(at));
        }
        Pen { at, before: None, began: false }
    }

    pub fn move_to(&mut self, to: Vec2, mut draw: impl FnMut(StrokePoint, StrokePoint)) {
        let step = to - self.at;
        if step.length() < SHORTEST_MOVE {
            return;
        }
        let bend = self.before.map_or(0., |before| bend(self.at - before, step));
        if let Some(before) = self.before.filter(|_| self.began && bend != 0.) {
            curve(before, self.at, bend, &mut draw);
        }
        curve(self.at, to, bend, &mut draw);
        *self = Pen { at: to, before: Some(self.at), began: self.before.is_none() };
    }
}

fn is_followed(point: Vec2) -> bool {
    point.distance_squared(CARD.centre()) < (FOLLOWED * FOLLOWED) as f32
}

/// The angle between a move and the arc that carries on from the one before it.
/// A short move next to a long one is more likely jitter than a curve, and bends less.
fn bend(before: Vec2, step: Vec2) -> f32 {
    let (turn, lengths) = (before.angle_between(step), [before.length(), step.length()]);
    let on_the_card = lengths[0] + lengths[1] < 2. * FOLLOWED as f32;
    if on_the_card && turn.abs() < SHARPEST_CURVE {
        turn * lengths[0].min(lengths[1]) / (lengths[0] + lengths[1])
    } else {
        0.
    }
}

fn curve(from: Vec2, to: Vec2, bend: f32, draw: &mut impl FnMut(StrokePoint, StrokePoint)) {
    if bend == 0. {
        return line(from, to, draw);
    }
    let bulge = (to - from).perp() * -bend.tan();
    let pieces = (bulge.length() / 4. / FLATNESS).sqrt().ceil().max(1.);
    let point = |piece: u32| {
        let part = piece as f32 / pieces;
        from * (1. - part) + to * part + bulge * part * (1. - part)
    };
    (0..pieces as u32).for_each(|piece| line(point(piece), point(piece + 1), draw));
}

/// Draws the part of a line that is near the card. It is measured from the card, so that huge ends lose no precision.
fn line(from: Vec2, to: Vec2, draw: &mut impl FnMut(StrokePoint, StrokePoint)) {
    if is_followed(from) && is_followed(to) {
        return draw(quantise(from), quantise(to));
    }
    let middle = CARD.centre().as_dvec2();
    let ends = [from, to].map(|end| end.as_dvec2() - middle);
    let Some(heading) = (ends[1] - ends[0]).try_normalize() else { return };
    let miss = -ends[0].perp_dot(ends[1]) / ends[0].distance(ends[1]);
    let [start, stop] = ends.map(|end| end.dot(heading));
    if miss.abs() < FOLLOWED && start < FOLLOWED && stop > -FOLLOWED {
        let near = |end: DVec2, along: f64| match along.abs() < FOLLOWED {
            true => end,
            false => heading.perp() * miss + heading * FOLLOWED.copysign(along),
        };
        draw(quantise((near(ends[0], start) + middle).as_vec2()), quantise((near(ends[1], stop) + middle).as_vec2()));
    }
}

#[cfg(test)]
mod tests {
    use super::super::scratches::position;
    use super::*;
    use crate::geometry::vec2;

    fn trace(samples: &[Vec2]) -> Vec<(Vec2, Vec2)> {
        let mut pieces = Vec::new();
        let mut pen = Pen::down(samples[0], |_, _| {});
        samples[1..].iter().for_each(|&to| pen.move_to(to, |from, to| pieces.push((position(from), position(to)))));
        pieces
    }

    #[test]
    fn eight_samples_make_a_circle_in_either_direction() {
        for way in [1., -1.] {
            let on_circle =
                |n: usize| CARD.centre() + Vec2::from_angle(way * n as f32 * std::f32::consts::FRAC_PI_4) * 300.;
            let pieces = trace(&(0..=8).map(on_circle).collect::<Vec<_>>());
            assert!(pieces.len() > 32);
            for (from, to) in &pieces[1..] {
                let radius = from.lerp(*to, 0.5).distance(CARD.centre());
                assert!((radius - 300.).abs() < 2., "{radius}; an octagon comes in to 277");
            }
        }
    }

    #[test]
    fn a_corner_stays_a_corner() {
        let corner = [vec2(100., 600.), vec2(700., 600.), vec2(700., 1200.)];
        assert_eq!(trace(&corner), [(corner[0], corner[1]), (corner[1], corner[2])]);
    }

    #[test]
    fn huge_ends_keep_the_line_where_it_crosses_the_card() {
        for far in [1e4, 1e9, 1e30] {
            assert_eq!(trace(&[vec2(-far, 900.), vec2(far, 900.)]), [(vec2(-600., 900.), vec2(1600., 900.))]);
            assert_eq!(trace(&[vec2(300., 900.), vec2(300., far)]), [(vec2(300., 900.), vec2(300., 1850.))]);
            assert_eq!(trace(&[vec2(far, far), vec2(far, -far)]), []);
        }
    }
}
