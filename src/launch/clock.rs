//! The operating system's time and date.

use crate::platform::Clock;
use std::time::{Duration, Instant};

pub struct SystemClock(Instant);

impl SystemClock {
    pub fn start() -> SystemClock {
        SystemClock(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn today(&self) -> i32 {
        chrono::Local::now().date_naive().to_epoch_days()
    }
}
