//! The real binary on OpenGL ES under Xvfb, played through its script driver.
#![cfg(target_os = "linux")]

mod contrast;
mod fair;
mod golden;
mod harness;
mod jumbo;
mod kills;
mod masks;
mod proof;
mod ratio;
mod rest;
mod reveal;
mod saves;
mod saving;
mod start;
mod state;
mod strokes;
mod table;
mod tickets;
mod window;
