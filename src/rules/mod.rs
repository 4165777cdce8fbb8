//! The game itself: no I/O, clock or engine. Rules are handed their random numbers and the date.

pub mod catalogue;
pub mod face;
pub mod file;
pub mod mechanics;
pub mod run;
pub mod ticket;
pub mod tier;

pub type Coins = u64;

/// A generator whose streams are the same on every platform and in every release.
pub type Random = rand_pcg::Pcg32;
