//! A downsampled copy of the paint layer's alpha, kept on the CPU so that no pixel is ever read back.

use super::brush::Dab;
use super::grid::{Block, Grid, BATCH, LANES};
use super::patch::Patch;
use super::stamp::Stamp;
use crate::geometry::{Rect, Vec2};
use wide::{i16x8, u16x8};

/// Bounds, in ticket units, on the distance between samples.
const SPACING: (f32, f32) = (1., 7.);
/// Square ticket units of foil that make one crumb.
const FOIL_PER_CRUMB: f32 = 1100.;

pub struct Coverage {
    grid: Grid,
    alpha: Vec<Block>,
    ticket: AlphaSum,
    /// An uncovered cell has no blocks.
    cells: Vec<CellSamples>,
    /// The bounds of what has been erased since the cells were last measured.
    stale: Option<Rect>,
    /// Room for the indices of the blocks that one wipe touches.
    touched: Vec<u32>,
    /// Alpha that has still to come off before the next crumb does.
    until_crumb: i32,
    /// Room for one cell's blocks while dabs are tried on it.
    spare: Vec<Block>,
}

/// Sums of alpha.
#[derive(Clone, Copy, Default)]
struct AlphaSum {
    left: u32,
    whole: u32,
}

#[derive(Default)]
struct CellSamples {
    rect: Rect,
    /// Each block that reaches into the cell, and which of its samples do.
    blocks: Vec<(u32, Block)>,
    total: AlphaSum,
}

impl Coverage {
    /// `cells` has an entry for each of the ticket's cells, and a rectangle for the covered ones.
    pub fn new(
        area: Rect,
        patches: impl Iterator<Item = Patch>,
        cells: &[Option<Rect>],
        magnification: f32,
    ) -> Coverage {
        let smallest = cells.iter().flatten().map(|cell| cell.size().min_element()).fold(f32::MAX, f32::min);
        let grid = Grid::new(area, (smallest / samples_along(smallest)).clamp(SPACING.0, SPACING.1 / magnification));
        let mut alpha = vec![Block::ZERO; grid.corners.len()];
        for patch in patches {
            grid.rows_in(patch.rect)
                .flatten()
                .for_each(|index| alpha[index] |= grid.inside(grid.corners[index], patch));
        }
        let samples_of = |rect: Rect| {
            let inside = |index: usize| (index as u32, grid.inside(grid.corners[index], Patch::square(rect)));
            let cell =
                CellSamples { rect, blocks: grid.rows_in(rect).flatten().map(inside).collect(), ..Default::default() };
            CellSamples { total: AlphaSum::new(cell.sum(&alpha)), ..cell }
        };
        let cells = cells.iter().map(|cell| cell.map(samples_of).unwrap_or_default()).collect();
        let ticket = AlphaSum::new(alpha.iter().map(|&block| sum(block)).sum());
        let spare = Vec::with_capacity(alpha.len());
        Coverage { touched: vec![0; alpha.len()], spare, grid, alpha, ticket, cells, stale: None, until_crumb: 0 }
    }

    /// Erases as the blend Zero / OneMinusSrcAlpha does, inside `clip`, and returns the square units removed.
    /// `crumbs` gains places where foil came off, in proportion to that.
    pub fn erase(&mut self, dab: &Dab, clip: Option<Rect>, crumbs: &mut Vec<Vec2>) -> f32 {
        let stamp = Stamp::new(dab, self.grid.step);
        let bounds = clip.map_or(dab.bounds(), |clip| dab.bounds().intersect(clip).unwrap_or_default());
        let erasures = |grid: &Grid, blocks: &[u32], erasures: &mut [Block]| {
            stamp.erasures(blocks.iter().map(|&index| grid.corners[index as usize]), erasures);
            if let Some(clip) = clip {
                for (erasure, &index) in erasures.iter_mut().zip(blocks) {
                    *erasure &= grid.inside(grid.corners[index as usize], Patch::square(clip));
                }
            }
        };
        self.wipe(bounds, |corner| stamp.reaches(corner), erasures, crumbs) as f32 * self.area_per_alpha()
    }

    /// The clear ratio that a cell would have after dabs that are clipped to it. Nothing is erased.
    pub fn cell_cleared_after(
        &mut self,
        cell: usize,
        dabs: impl Iterator<Item = (Dab, Option<Rect>)>,
        crumbs: &mut Vec<Vec2>,
    ) -> f32 {
        let before = (self.ticket, self.stale, self.until_crumb, crumbs.len());
        self.spare.extend(self.cells[cell].blocks.iter().map(|&(index, _)| self.alpha[index as usize]));
        dabs.for_each(|(dab, clip)| _ = self.erase(&dab, clip, crumbs));
        let cell = &self.cells[cell];
        let cleared = AlphaSum { left: cell.sum(&self.alpha), ..cell.total }.cleared();
        cell.blocks
            .iter()
            .zip(self.spare.drain(..))
            .for_each(|(&(index, _), block)| self.alpha[index as usize] = block);
        (self.ticket, self.stale, self.until_crumb) = (before.0, before.1, before.2);
        crumbs.truncate(before.3);
        cleared
    }

    pub fn remove(&mut self, patch: Patch, crumbs: &mut Vec<Vec2>) {
        let erasures = |grid: &Grid, blocks: &[u32], erasures: &mut [Block]| {
            for (erasure, &index) in erasures.iter_mut().zip(blocks) {
                *erasure = grid.inside(grid.corners[index as usize], patch);
            }
        };
        self.wipe(patch.rect, |_| true, erasures, crumbs);
    }

    /// Erases the blocks within `bounds` whose corner it `reaches`. Returns the alpha removed.
    #[inline]
    fn wipe(
        &mut self,
        bounds: Rect,
        reaches: impl Fn(Vec2) -> bool,
        fill_erasures: impl Fn(&Grid, &[u32], &mut [Block]),
        crumbs: &mut Vec<Vec2>,
    ) -> u32 {
        let (per_crumb, mut removed) = ((FOIL_PER_CRUMB / self.area_per_alpha()) as i32, 0);
        let (grid, alpha, touched, mut count) = (&self.grid, &mut self.alpha[..], &mut self.touched[..], 0);
        for row in grid.rows_in(bounds) {
            for ((index, &block), &corner) in row.clone().zip(&alpha[row.clone()]).zip(&grid.corners[row]) {
                // A branch here could not be predicted.
                touched[count] = index as u32;
                count += usize::from((block != Block::ZERO) & reaches(corner));
            }
        }
        let (mut erasures, mut until_crumb) = ([Block::ZERO; BATCH], self.until_crumb);
        for batch in touched[..count].chunks(BATCH) {
            fill_erasures(grid, batch, &mut erasures[..batch.len()]);
            for (index, &erasure) in batch.iter().map(|&index| index as usize).zip(&erasures) {
                let taken = product(alpha[index], erasure);
                alpha[index] -= taken;
                (removed, until_crumb) = (removed + sum(taken), until_crumb - sum(taken) as i32);
                if until_crumb < 0 {
                    until_crumb += per_crumb;
                    let lane = taken.simd_ne(Block::ZERO).to_bitmask().trailing_zeros();
                    crumbs.push(grid.point(grid.corners[index], lane as usize % LANES));
                }
            }
        }
        (self.until_crumb, self.ticket.left) = (until_crumb, self.ticket.left - removed);
        self.stale = Some(self.stale.map_or(bounds, |stale| stale.union(bounds)));
        removed
    }

    fn area_per_alpha(&self) -> f32 {
        self.grid.step * self.grid.step * (LANES as f32 / 255.)
    }

    /// Brings `cell_cleared` up to date.
    pub fn measure_cells(&mut self) {
        let Some(stale) = self.stale.take() else { return };
        for cell in self.cells.iter_mut().filter(|cell| cell.total.left > 0 && cell.rect.intersect(stale).is_some()) {
            cell.total.left = cell.sum(&self.alpha);
        }
    }

    pub fn cleared(&self) -> f32 {
        self.ticket.cleared()
    }

    /// As last measured.
    pub fn cell_cleared(&self, cell: usize) -> f32 {
        self.cells[cell].total.cleared()
    }
}

impl CellSamples {
    fn sum(&self, alpha: &[Block]) -> u32 {
        self.blocks.iter().map(|&(index, inside)| sum(alpha[index as usize] & inside)).sum()
    }
}

impl AlphaSum {
    fn new(whole: u32) -> AlphaSum {
        AlphaSum { left: whole, whole }
    }

    fn cleared(self) -> f32 {
        1. - self.left as f32 / self.whole.max(1) as f32
    }
}

#[inline]
fn sum(block: Block) -> u32 {
    block.to_array().into_iter().map(u32::from).sum()
}

/// 255 stands for 1.
#[inline]
fn product(one: Block, other: Block) -> Block {
    let half = |widen: fn(Block) -> u16x8| -> i16x8 { ((widen(one) * widen(other) + 255) >> 8u32).cast_signed() };
    Block::narrow_i16x8(half(u16x8::from_u8x16_low), half(u16x8::from_u8x16_high))
}

/// Samples along a cell's side that keep its ratio within 2 points. Streaks weigh more in a small cell.
fn samples_along(side: f32) -> f32 {
    29. + 2000. / side
}

#[cfg(test)]
mod tests {
    use super::super::scratches::quantise;
    use super::*;
    use crate::foil::Tool;
    use crate::geometry::{noise, rect};

    /// The finest mask stands in for the paint layer, which tests/play reads back.
    #[test]
    fn straight_strokes_in_any_direction_leave_a_large_cell_within_2_points() {
        let cell = rect(100., 500., 276., 256.);
        let mask =
            |beside: Option<Rect>| Coverage::new(cell, [Patch::square(cell)].into_iter(), &[Some(cell), beside], 1.);
        for case in 0..960 {
            let (mut coarse, mut fine) = (mask(None), mask(Some(rect(0., 0., 60., 60.))));
            let way = Vec2::from_angle((case / 8 % 24) as f32 * std::f32::consts::PI / 24.) * 250.;
            for stroke in 0..3 {
                let middle = cell.at(noise(6 * case + stroke), noise(6 * case + stroke + 3));
                let [from, to] = [middle - way, middle + way].map(quantise);
                for dab in Dab::along(Tool::ALL[case as usize % 8].into(), from, to, 1.) {
                    coarse.erase(&dab, None, &mut Vec::new());
                    fine.erase(&dab, None, &mut Vec::new());
                }
                let error = coarse.cleared() - fine.cleared();
                assert!(error.abs() < 0.02, "case {case} is off by {error}");
            }
        }
    }
}
