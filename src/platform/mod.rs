//! What the game asks of a system: types and traits only. `launch` has what stands behind them on each system.

mod mixer;
mod services;
mod storage;
mod types;
mod workers;

pub use mixer::{Mixer, OpenMixer, SoundId};
pub use services::{Clock, Services};
pub use storage::{Listed, Storage, MAX_FILE_BYTES};
pub use types::{Display, Haptic, HapticKind, Input, Lifecycle, NextFrame};
pub use workers::{Chore, Worker, Workers};

use std::sync::Arc;

/// The window, and what comes with it. It is made inside the engine's loop and used on that thread only.
pub trait Platform {
    /// Called once, before the first frame.
    fn attach(&mut self, game: Arc<dyn Lifecycle>);

    /// Called every frame, so it neither allocates nor calls into the system.
    fn display(&self) -> Display;

    /// Appends all input since the last call, in order, with every touch sample.
    fn take_input(&mut self, into: &mut Vec<Input>);

    /// Called at the end of every frame.
    fn schedule(&mut self, next: NextFrame);

    fn haptic(&mut self, haptic: Haptic);

    fn copy(&mut self, text: &str);

    /// Asks for the clipboard's text, which comes as an `Input::Paste` in a later frame.
    fn request_paste(&mut self);

    /// Back was pressed at the top level.
    fn leave(&mut self);
}
