//! Tickets, their mechanics and their print runs. No I/O, clock or engine: random numbers are handed in.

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
