//! The desktop, with its input and display set by a program.

use crate::app::App;
use crate::geometry::Vec2;
use crate::platform::{Display, Haptic, Input, Lifecycle, NextFrame, Platform};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub struct Scripted {
    system: Box<dyn Platform>,
    pub display: Display,
    pub inputs: Vec<Input>,
    /// How many haptic pulses the game has asked for.
    pub haptics: u64,
}

impl Scripted {
    pub fn new(system: impl Platform + 'static) -> Scripted {
        Scripted { display: system.display(), system: Box::new(system), inputs: Vec::new(), haptics: 0 }
    }
}

impl App<Scripted> {
    /// Swaps the window's buffers, and lets the engine take its events.
    pub async fn present(&mut self) {
        self.platform.schedule(NextFrame::Now);
        macroquad::window::next_frame().await;
    }

    /// A real window cannot have a side of zero, so then only the game is told.
    pub async fn resize_window(&mut self, size: Vec2) -> Result<(), String> {
        if size.min_element() > 0. {
            miniquad::window::set_window_size(size.x as u32, size.y as u32);
            let deadline = Instant::now() + Duration::from_secs(5);
            while self.platform.system.display().size != size {
                if Instant::now() > deadline {
                    return Err(format!("the window system will not make a window of {}x{}", size.x, size.y));
                }
                self.present().await;
            }
            // EGL takes the new size at the next swap.
            self.present().await;
        }
        self.platform.display.size = size;
        Ok(())
    }
}

impl Platform for Scripted {
    fn attach(&mut self, _: Arc<dyn Lifecycle>) {}

    fn display(&self) -> Display {
        self.display
    }

    fn take_input(&mut self, into: &mut Vec<Input>) {
        // Real input is dropped, or the engine would hoard it.
        let before = into.len();
        self.system.take_input(into);
        into.truncate(before);
        into.append(&mut self.inputs);
    }

    fn schedule(&mut self, next: NextFrame) {
        self.system.schedule(next);
    }

    fn haptic(&mut self, _: Haptic) {
        self.haptics += 1;
    }

    fn copy(&mut self, text: &str) {
        self.system.copy(text);
    }

    /// The desktop answers at once.
    fn request_paste(&mut self) {
        let mut real = Vec::new();
        self.system.request_paste();
        self.system.take_input(&mut real);
        self.inputs.extend(real.into_iter().find(|input| matches!(input, Input::Paste(_))));
    }

    fn leave(&mut self) {}
}
