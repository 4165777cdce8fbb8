//! Sets of a ticket's cells, and the shapes that rules speak of.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

pub const SIDE: u8 = 4;
pub const CELLS: usize = 16;

/// One bit for each cell, in reading order. It iterates over its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub u16);

impl CellSet {
    pub const NONE: CellSet = CellSet(0);
    pub const ALL: CellSet = CellSet(0xffff);
    pub const CORNERS: CellSet = CellSet(0x9009);
    pub const MIDDLE: CellSet = CellSet(0x0660);

    pub fn only(cell: u8) -> CellSet {
        CellSet(1 << cell)
    }

    pub fn row(row: u8) -> CellSet {
        CellSet(0xf << (row * SIDE))
    }

    pub fn column(column: u8) -> CellSet {
        CellSet(0x1111 << column)
    }

    pub fn has(self, cell: u8) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells that share a side with any of these.
    pub fn beside(self) -> CellSet {
        self.sideways() | self.above() | self.below()
    }

    /// The cells that touch any of these at a corner.
    pub fn diagonal(self) -> CellSet {
        self.sideways().above() | self.sideways().below()
    }

    pub fn above(self) -> CellSet {
        CellSet(self.0 >> SIDE)
    }

    fn below(self) -> CellSet {
        CellSet(self.0 << SIDE)
    }

    fn sideways(self) -> CellSet {
        CellSet((self.0 & 0x7777) << 1 | (self.0 & 0xeeee) >> 1)
    }
}

impl Iterator for CellSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let cell = (self.0 != 0).then_some(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: CellSet) {
        self.0 |= other.0;
    }
}

impl Not for CellSet {
    type Output = CellSet;

    fn not(self) -> CellSet {
        CellSet(!self.0)
    }
}
