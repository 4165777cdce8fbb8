//! A desktop window, for play and for testing.

use crate::cli::Size;
use crate::geometry::vec2;
use crate::language::Language;
use crate::launch::engine;
use crate::launch::engine_input::EngineInput;
use crate::platform::{Display, Haptic, Input, Lifecycle, NextFrame, Platform};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Window {
    pub size: (u32, u32),
    /// With none of these, the system's.
    pub density: Option<f32>,
    pub language: Option<Language>,
}

impl Default for Window {
    fn default() -> Window {
        Window { size: (440, 880), density: None, language: None }
    }
}

impl Window {
    pub fn new(size: Option<Size>, language: Option<Language>) -> Window {
        let usual = Window { language, ..Window::default() };
        size.map_or(usual, |size| Window { size: size.pixels, density: Some(size.density), language })
    }

    /// What the game is likely to find once the window is open.
    pub fn display(self) -> Display {
        let (size, density) = (vec2(self.size.0 as f32, self.size.1 as f32), self.density.unwrap_or(1.));
        let language =
            self.language.unwrap_or_else(|| Language::for_locale(&sys_locale::get_locale().unwrap_or_default()));
        Display { size, density, insets: [0.; 4], language, font_scale: 1., reduced_motion: false }
    }

    /// Runs `game` in the engine's loop until it ends or the window is closed.
    pub fn open(self, game: impl AsyncFnOnce(System) + 'static) -> Result<(), String> {
        if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
            return Err("there is no X display to open a window on: DISPLAY is not set".into());
        }
        let mut conf = engine::conf();
        (conf.miniquad_conf.window_width, conf.miniquad_conf.window_height) = (self.size.0 as i32, self.size.1 as i32);
        let system = move || System { input: EngineInput::subscribe(), density: self.density, asked: self.display() };
        macroquad::Window::from_config(conf, async move { game(system()).await });
        Ok(())
    }
}

pub struct System {
    input: EngineInput,
    density: Option<f32>,
    asked: Display,
}

impl Platform for System {
    fn attach(&mut self, _: Arc<dyn Lifecycle>) {}

    fn display(&self) -> Display {
        let (size, density) =
            (miniquad::window::screen_size().into(), self.density.unwrap_or_else(miniquad::window::dpi_scale));
        Display { size, density, ..self.asked }
    }

    fn take_input(&mut self, into: &mut Vec<Input>) {
        self.input.take(into);
    }

    fn schedule(&mut self, next: NextFrame) {
        // On X11, miniquad holds back events that came during the last frame before a rest until one more comes.
        // So frames go on for a moment, which sees a click through to its release.
        if next == NextFrame::Now || self.input.stirred_at.elapsed() < Duration::from_millis(300) {
            miniquad::window::schedule_update();
        }
    }

    fn haptic(&mut self, _: Haptic) {}

    fn copy(&mut self, text: &str) {
        miniquad::window::clipboard_set(text);
    }

    fn request_paste(&mut self) {
        self.input.paste();
    }

    fn leave(&mut self) {}
}
