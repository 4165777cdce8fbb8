//! Series that both formats store as differences, which are small: a chart's points and a stroke's.

use super::wire::{List, Number};
use crate::career::ChartPoint;
use crate::foil::StrokePoint;

pub type ChartSteps = List<[Number; 4]>;
pub type StrokeSteps = List<[Number; 2]>;

pub fn chart_steps(points: &[ChartPoint]) -> ChartSteps {
    let mut before = [0; 4];
    let steps = points.iter().map(|&ChartPoint { tickets, coins, won, expected }| {
        let now = [tickets, coins, won, expected];
        let before = std::mem::replace(&mut before, now);
        std::array::from_fn(|index| Number::signed(now[index].wrapping_sub(before[index]) as i64))
    });
    List(steps.collect())
}

pub fn chart_points(steps: ChartSteps) -> Vec<ChartPoint> {
    let mut now = [0u64; 4];
    let points = steps.0.into_iter().map(|step| {
        now = std::array::from_fn(|index| now[index].wrapping_add_signed(step[index].as_signed()));
        let [tickets, coins, won, expected] = now;
        ChartPoint { tickets, coins, won, expected }
    });
    points.collect()
}

/// `pen` is where the stroke before ended.
pub fn stroke_steps(points: &[StrokePoint], pen: &mut StrokePoint) -> StrokeSteps {
    let step_to = |point: &StrokePoint| {
        let from = std::mem::replace(pen, *point);
        [0, 1].map(|axis| Number::signed(i64::from(point[axis]) - i64::from(from[axis])))
    };
    List(points.iter().map(step_to).collect())
}

/// None if a step leads out of range.
pub fn stroke_points(steps: StrokeSteps, pen: &mut StrokePoint) -> Option<Vec<StrokePoint>> {
    let take_step = |step: [Number; 2]| {
        let moved = |axis: usize| step[axis].as_signed().checked_add(pen[axis].into())?.try_into().ok();
        *pen = [moved(0)?, moved(1)?];
        Some(*pen)
    };
    steps.0.into_iter().map(take_step).collect()
}
