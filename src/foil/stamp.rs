//! A dab laid over the coverage mask, in fixed point so that a block's samples find their texels together.

use super::brush::Dab;
use super::grid::{Block, ACROSS, BATCH, DOWN, LANES, STEPS};
use super::imprint::{Filtered, Imprint};
use crate::geometry::{Affine2, Vec2};
use wide::{f32x4, i16x16, i16x8};

/// Bits below a texel of the filtered table. A block spans under 3 units of the brush's square, so `i16` has room.
const FRACTION: u32 = 5;
/// From the brush's square to fixed point.
const SCALE: f32 = (Imprint::SIDE << FRACTION) as f32;

pub struct Stamp {
    table: &'static Filtered,
    /// From a block's corner on the ticket to its middle in the brush's square.
    to_square: Affine2,
    /// The dab misses a block whose middle is outside this squared radius.
    reach: f32,
    /// Each sample's way from the middle, along the stroke and across it.
    offsets: [i16x16; 2],
}

impl Stamp {
    /// `step` is the grid's.
    #[inline]
    pub fn new(dab: &Dab, step: f32) -> Stamp {
        const LAST: f32 = STEPS - 1.;
        let (imprint, mut to_square) = (Imprint::of(dab.tool), dab.place.inverse());
        let [across, down] = [to_square.x_axis, to_square.y_axis].map(|axis| axis * (step / 2.));
        to_square.translation += (across + down) * LAST;
        let spread = (across + down).length_squared().max((across - down).length_squared()).sqrt() * LAST;
        let half_steps = |steps| i16x16::from_array(steps) * 2 - LAST as i16;
        let slopes = (f32x4::from_array([across.x, down.x, across.y, down.y]) * SCALE).fast_round_int().to_array();
        let offset =
            |first: usize| half_steps(ACROSS) * slopes[first] as i16 + half_steps(DOWN) * slopes[first + 1] as i16;
        let offsets = [offset(0), offset(2)];
        Stamp { table: &imprint.filtered, to_square, reach: (imprint.reach + spread).powi(2), offsets }
    }

    /// Whether the dab may touch the block at `corner`.
    #[inline]
    pub fn reaches(&self, corner: Vec2) -> bool {
        self.to_square.transform_point2(corner).length_squared() < self.reach
    }

    /// What the dab takes of each sample, in up to `BATCH` blocks that it reaches.
    #[inline]
    pub fn erasures(&self, corners: impl Iterator<Item = Vec2>, erasures: &mut [Block]) {
        let mut texels = [[0u16; LANES]; BATCH];
        for (texels, corner) in texels.iter_mut().zip(corners) {
            let middle = (self.to_square.transform_point2(corner) + 1.) * SCALE;
            let middle = f32x4::from_array([middle.x, middle.y, 0., 0.]).fast_trunc_int().to_array();
            // Narrowing clamps to the table's rim, which is empty.
            let on_axis = |axis: usize| {
                let [low, high]: [i16x8; 2] = bytemuck::cast((self.offsets[axis] + middle[axis] as i16) >> FRACTION);
                Block::narrow_i16x8(low, high)
            };
            let (along, across) = (on_axis(0), on_axis(1));
            *texels = bytemuck::cast([along.interleave_low(across), along.interleave_high(across)]);
        }
        for (erasure, &texel) in bytemuck::cast_slice_mut(erasures).iter_mut().zip(texels.as_flattened()) {
            *erasure = self.table[usize::from(texel)];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::grid::Grid;
    use super::*;
    use crate::foil::Tool;
    use crate::geometry::{noise, vec2, Rect};

    /// The brush's table as GL_LINEAR reads it, at a point of the square from -1 to 1.
    fn bilinear(imprint: &Imprint, at: Vec2) -> f32 {
        let texels = (at + 1.) * Imprint::SIDE as f32 / 2. - 0.5;
        let weighted = |texel: Vec2| {
            let [column, row] = texel.to_array().map(|n| (n as usize).min(Imprint::SIDE - 1));
            f32::from(imprint.alpha[row * Imprint::SIDE + column]) * (1. - (texels - texel).abs()).element_product()
        };
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| weighted(texels.floor() + corner)).iter().sum()
    }

    #[test]
    fn a_stamp_takes_what_the_gpu_does_at_every_angle_and_spacing() {
        for (tool, (spacing, magnification)) in
            Tool::ALL.into_iter().flat_map(|tool| [(7., 1.), (1.2, 1.), (1.75, 4.)].map(|case| (tool, case)))
        {
            let (area, imprint) = (Rect::square(Vec2::ZERO, 400.), Imprint::of(tool));
            let (grid, mut ours, mut exact) = (Grid::new(area, spacing), 0., 0.);
            for n in 0..(spacing * 30.) as u32 {
                let to = ((vec2(noise(2 * n), noise(2 * n + 1)) - 0.5) * 60. / magnification)
                    .to_array()
                    .map(|steps| steps as i16);
                let dab = Dab::along(tool.into(), [0, 0], to, magnification).next().unwrap();
                let (stamp, to_square) = (Stamp::new(&dab, grid.step), dab.place.inverse());
                grid.rows_in(dab.bounds().inset(-20.)).flatten().map(|index| grid.corners[index]).for_each(|corner| {
                    let mut block = [Block::ZERO];
                    if stamp.reaches(corner) {
                        stamp.erasures([corner].into_iter(), &mut block);
                    }
                    for (lane, erasure) in block[0].to_array().into_iter().enumerate() {
                        let wanted = bilinear(imprint, to_square.transform_point2(grid.point(corner, lane)));
                        assert!(
                            (f32::from(erasure) - wanted).abs() < 160.,
                            "{tool:?} at {spacing}: {erasure} for {wanted}"
                        );
                        (ours, exact) = (ours + f64::from(erasure), exact + f64::from(wanted));
                    }
                });
            }
            // An edge that lay half a texel out would make 1.6%.
            assert!((ours / exact - 1.).abs() < 0.002, "{tool:?} at {spacing}: {ours} for {exact}");
        }
    }
}
