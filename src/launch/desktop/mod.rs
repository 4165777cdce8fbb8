//! The desktop: the command line says what to play, and a window shows it.

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod server;
mod window;

pub use window::{System, Window};

use super::{Disk, NoThreads};
use crate::cli::{self, Options};
use std::path::PathBuf;
use std::sync::Arc;

pub fn main() {
    cli::main(play)
}

fn play(options: Options) -> Result<(), String> {
    let mut services = super::services();
    services.open_mixer.take_if(|_| options.mute);
    if options.no_threads {
        services.workers = Arc::new(NoThreads::new(services.clock.clone()));
    }
    let disk = Disk::new(&options.data_dir.clone().unwrap_or_else(default_data_dir));
    let (size, language) = (options.size, options.lang);
    let plan = options.check(services)?;
    let window = Window::new(size, language)?;
    let ready = plan.begin(disk, window.display());
    window.open(async move |system| ready.run(system).await);
    Ok(())
}

fn default_data_dir() -> PathBuf {
    directories::ProjectDirs::from("", "", "silverlining").map_or(".".into(), |dirs| dirs.data_dir().into())
}
