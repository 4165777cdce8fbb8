//! What a system offers before it has a window, and on any thread.

use super::{OpenMixer, Workers};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Services {
    pub clock: Arc<dyn Clock>,
    pub workers: Arc<dyn Workers>,
    /// Gives another number at each call, and at each start of the game.
    pub fresh_seed: fn() -> u64,
    /// With none, the game is muted.
    pub open_mixer: Option<OpenMixer>,
}

pub trait Clock: Send + Sync {
    /// The time since some moment of this run. It never goes back.
    fn now(&self) -> Duration;

    /// The date where the player is, in days since 1 January 1970.
    fn today(&self) -> i32;
}
