//! Background work, in terms that a system with no threads can also meet.

use std::time::Duration;

/// Work that is done in turns. Each turn says how soon it wants the next, if nothing wakes it before.
pub type Chore = Box<dyn FnMut() -> Option<Duration> + Send>;

pub trait Workers: Send + Sync {
    /// Gives `chore` a first turn, and more for as long as the worker is kept.
    fn start(&self, chore: Chore) -> Box<dyn Worker>;

    /// Runs `work` here and on at most `helpers` other cores at once. Returns when all have finished.
    fn share(&self, helpers: usize, work: &(dyn Fn() + Sync));

    /// Asks until another thread has made `ready` true, or `patience` is over.
    fn wait_until(&self, patience: Duration, ready: &mut dyn FnMut() -> bool);

    /// Called after every frame. Runs the turns that no thread will, and says how soon the next such turn is due.
    fn catch_up(&self) -> Option<Duration>;
}

/// Runs one chore. Dropping it waits for the turn that is under way or has been asked for.
pub trait Worker: Send + Sync {
    /// Asks for a turn that begins after this call. It neither waits nor allocates.
    fn wake(&self);

    /// Returns once no turn is under way or asked for, or `patience` is over.
    fn wait(&self, patience: Duration);
}
