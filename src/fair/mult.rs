//! The multiplier, in whole hundredths so that every platform counts alike.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mult {
    pub hundredths: u64,
}

impl Mult {
    pub const ONE: Mult = Mult::whole(1);

    pub const fn whole(number: u64) -> Mult {
        Mult { hundredths: number.saturating_mul(100) }
    }

    pub(super) fn tenths(tenths: u64) -> Mult {
        Mult { hundredths: tenths.saturating_mul(10) }
    }

    pub(super) fn plus(self, other: Mult) -> Mult {
        Mult { hundredths: self.hundredths.saturating_add(other.hundredths) }
    }

    pub(super) fn times(self, other: Mult) -> Mult {
        Mult { hundredths: other.of(self.hundredths) }
    }

    /// That many times `number`, rounded down.
    pub fn of(self, number: u64) -> u64 {
        match number.checked_mul(self.hundredths) {
            Some(product) => product / 100,
            None => u64::try_from(u128::from(number) * u128::from(self.hundredths) / 100).unwrap_or(u64::MAX),
        }
    }
}

/// As in `3`, `1.5` or `2.25`.
impl fmt::Display for Mult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.hundredths / 100, self.hundredths % 100) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, rest) if rest % 10 == 0 => write!(out, "{whole}.{}", rest / 10),
            (whole, rest) => write!(out, "{whole}.{rest:02}"),
        }
    }
}
