//! Decides when the engine draws.
//!
//! miniquad draws one frame for every request and never merges them, so a request per touch sample would leave the
//! picture ever further behind the finger. A request that it meets with no surface spins a core. Here at most one
//! request is out at a time, and none while the surface changes or is gone.

use super::lock;
use crate::platform::NextFrame;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

/// Android reports an app as hung after 5 s.
const LONGEST_HOLD: Duration = Duration::from_secs(4);

struct Frames {
    has_surface: bool,
    paused: bool,
    /// Something has changed that no frame has shown.
    wanted: bool,
    /// A frame has been requested and has not finished.
    under_way: bool,
}

static FRAMES: Mutex<Frames> =
    Mutex::new(Frames { has_surface: false, paused: false, wanted: false, under_way: false });
static FINISHED: Condvar = Condvar::new();

fn change(edit: impl FnOnce(&mut Frames)) {
    let mut frames = lock(&FRAMES);
    edit(&mut frames);
    if frames.wanted && frames.has_surface && !frames.under_way {
        frames.wanted = false;
        frames.under_way = true;
        miniquad::window::schedule_update();
    }
}

/// Asks for a frame. A paused game gets one too: it may still show, in split screen.
pub fn wake() {
    change(|frames| frames.wanted = true);
}

/// A paused game does not animate.
pub fn set_paused(paused: bool) {
    change(|frames| {
        frames.paused = paused;
        frames.wanted |= !paused;
    });
}

pub fn finish(next: NextFrame) {
    change(|frames| {
        frames.under_way = false;
        frames.wanted |= next == NextFrame::Now && !frames.paused;
    });
    FINISHED.notify_all();
}

/// Lets the frame under way finish, and starts no other until `resize`.
pub fn hold() {
    let mut frames = lock(&FRAMES);
    frames.has_surface = false;
    drop(FINISHED.wait_timeout_while(frames, LONGEST_HOLD, |frames| frames.under_way));
}

/// The engine is about to be told a surface's size, on which it requests a frame by itself.
pub fn resize() {
    change(|frames| {
        frames.has_surface = true;
        frames.under_way = true;
        // A driver may already hold a buffer of the old size for that frame.
        frames.wanted = true;
    });
}
