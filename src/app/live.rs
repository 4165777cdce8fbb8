//! The running game, shared with the system's thread so that a pause needs no frame.

use crate::feedback::Feedback;
use crate::platform::{Lifecycle, Services};
use crate::screens::Game;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct Live {
    pub game: Game,
    pub feedback: Feedback,
}

/// A frame holds the lock while it records, and not while it draws.
pub struct Shared {
    live: Mutex<Live>,
    pub(super) services: Services,
}

impl Shared {
    pub fn new(live: Live, services: Services) -> Shared {
        Shared { live: Mutex::new(live), services }
    }

    pub fn lock(&self) -> MutexGuard<'_, Live> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lifecycle for Shared {
    fn pause(&self, patience: Duration) {
        let Services { clock, workers, .. } = &self.services;
        let start = clock.now();
        workers.wait_until(patience, &mut || {
            let Ok(mut live) = self.live.try_lock() else { return false };
            live.feedback.pause();
            live.game.let_go();
            live.game.session.saver.flush(patience.saturating_sub(clock.now() - start));
            true
        });
        // No frame follows a pause, and the sound has to stop.
        workers.catch_up();
    }

    fn resume(&self) {
        self.lock().feedback.resume();
    }

    fn restart_sound(&self) {
        self.lock().feedback.restart();
    }
}
