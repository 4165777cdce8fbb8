//! What passes between the game and the system that it runs on.

use crate::geometry::{vec2, Rect, Vec2};
use crate::language::Language;
use std::time::Duration;

/// Positions are window pixels from the top left.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Down(u64, Vec2),
    Move(u64, Vec2),
    Up(u64, Vec2),
    Cancel(u64),
    /// Notches of a mouse wheel, away from the user, at this position.
    Wheel(f32, Vec2),
    Back,
    /// The clipboard's text, which is empty if it holds none.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// Pixels.
    pub size: Vec2,
    /// Pixels per dp.
    pub density: f32,
    /// Pixels taken by notches and bars: top, right, bottom, left.
    pub insets: [f32; 4],
    pub language: Language,
    pub font_scale: f32,
    pub reduced_motion: bool,
}

impl Display {
    /// What the insets leave, in pixels.
    pub fn safe(&self) -> Rect {
        let [top, right, bottom, left] = self.insets;
        Rect::between(vec2(left, top), (self.size - vec2(right, bottom)).max(vec2(left, top)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Haptic {
    pub kind: HapticKind,
    /// From 0 to 1, with the player's setting already applied.
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HapticKind {
    /// The grain of the foil.
    Tick,
    /// A cell or a button.
    Pop,
    /// A prize or a trap.
    Thud,
}

/// The game, as the system's own thread sees it. No method draws, calls GL or needs a frame to run.
pub trait Lifecycle: Send + Sync {
    /// Cancels every finger, stops the sound, and returns once the save is on disk or `patience` is over.
    fn pause(&self, patience: Duration);

    fn resume(&self);

    /// The system stopped the sound for good, as iOS does for a call: make a new output.
    fn restart_sound(&self);
}

/// When the game wants to run again, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextFrame {
    Now,
    AtInput,
}
