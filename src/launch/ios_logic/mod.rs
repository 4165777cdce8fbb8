//! What the iOS layer decides, with no Objective-C in it, so that it is tested on every system.

mod director;
mod fingers;
#[cfg(test)]
mod tests;

pub use director::{Director, Event, Phone};
pub use fingers::Fingers;
