//! Silver Lining, a scratch-card game. docs/architecture.md maps the modules.

// clippy.toml lists what a browser lacks. Only `launch` and the desktop's tools may call it.
#![warn(clippy::disallowed_methods)]

pub mod app;
pub mod assets;
pub mod career;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
#[allow(clippy::disallowed_methods)]
pub mod cli;
pub mod fair;
pub mod feedback;
pub mod foil;
pub mod geometry;
pub mod gfx;
pub mod language;
#[allow(clippy::disallowed_methods)]
pub mod launch;
pub mod platform;
pub mod practice;
pub mod round;
pub mod rules;
pub mod save;
pub mod screens;
pub mod session;
pub mod ui;
