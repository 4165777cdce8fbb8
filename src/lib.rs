//! Silver Lining, a scratch-card game. docs/architecture.md maps the modules.

pub mod app;
pub mod assets;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub mod cli;
pub mod fair;
pub mod feedback;
pub mod foil;
pub mod geometry;
pub mod gfx;
pub mod language;
pub mod platform;
pub mod rehearsal;
pub mod rules;
pub mod save;
pub mod screens;
pub mod session;
pub mod ui;
