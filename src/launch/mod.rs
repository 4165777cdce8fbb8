//! Starts the game on each system, and gives it what `platform` asks for.

mod clock;
mod disk;
mod engine;
#[cfg(not(target_os = "android"))]
mod engine_input;
#[cfg(any(target_os = "ios", test))]
mod ios_logic;
mod mixer;
mod no_threads;
mod threads;

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop/mod.rs")]
mod system;

pub use disk::Disk;
pub use mixer::open_mixer;
pub use no_threads::NoThreads;
pub use system::main;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use system::{System, Window};
pub use threads::Threads;

use crate::platform::Services;
use crate::save::{self, Opened};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

/// The services of a system that has threads and sound.
pub fn services() -> Services {
    Services {
        clock: Arc::new(clock::SystemClock::start()),
        workers: Arc::new(Threads),
        fresh_seed: || RandomState::new().hash_one(()),
        open_mixer: Some(open_mixer),
    }
}

/// Opens the save in a folder, with a thread to write it.
pub fn open_save(folder: impl AsRef<Path>) -> Opened {
    save::open(Disk::new(folder.as_ref()), &Threads)
}
