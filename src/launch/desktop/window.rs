//! A desktop window, for play and for testing.

use super::server::Server;
use crate::cli::Size;
use crate::geometry::{vec2, Vec2};
use crate::language::Language;
use crate::launch::engine;
use crate::launch::engine_input::EngineInput;
use crate::platform::{Display, Haptic, Input, Lifecycle, NextFrame, Platform};
use glam::UVec2;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::Arc;
use std::time::Duration;

/// In dp.
const USUAL_SIZE: Vec2 = vec2(440., 880.);

/// A window that is yet to open.
pub struct Window {
    server: Option<Server>,
    expected: Display,
    /// With none, the engine finds it.
    density: Option<f32>,
}

impl Window {
    /// Without a size or a language, it follows the system.
    pub fn new(size: Option<Size>, language: Option<Language>) -> Result<Window, String> {
        let server = Server::connect()?;
        let density = size.map(|size| size.density).or_else(|| server.as_ref().map(Server::density));
        let usual = USUAL_SIZE * density.unwrap_or(1.);
        let usual =
            vec2(usual.x, server.as_ref().map_or(usual.y, |server| usual.y.min(server.tallest_window()))).round();
        let expected = Display {
            size: size.map_or(usual, |size| UVec2::from(size.pixels).as_vec2()),
            density: density.unwrap_or(1.),
            insets: [0.; 4],
            language: language.unwrap_or_else(|| Language::for_locale(&sys_locale::get_locale().unwrap_or_default())),
            font_scale: 1.,
            reduced_motion: false,
        };
        Ok(Window { server, expected, density })
    }

    /// What the game is likely to find once the window is open.
    pub fn display(&self) -> Display {
        self.expected
    }

    /// Runs `game` in the engine's loop until it ends or the window is closed.
    pub fn open(self, game: impl AsyncFnOnce(System) + 'static) {
        let Window { mut server, expected, density } = self;
        let mut conf = engine::conf();
        (conf.miniquad_conf.window_width, conf.miniquad_conf.window_height) = expected.size.as_ivec2().into();
        macroquad::Window::from_config(conf, async move {
            server.iter_mut().for_each(Server::find_window);
            let input = EngineInput::subscribe();
            game(System { input, server, frames: Arc::default(), density, asked: expected }).await
        });
    }
}

pub struct System {
    input: EngineInput,
    /// Until the game is attached.
    server: Option<Server>,
    frames: Arc<AtomicU64>,
    density: Option<f32>,
    asked: Display,
}

impl Platform for System {
    fn attach(&mut self, _: Arc<dyn Lifecycle>) {
        if let Some(server) = self.server.take() {
            server.redraw_when_exposed(self.frames.clone());
        }
    }

    fn display(&self) -> Display {
        let (size, density) =
            (miniquad::window::screen_size().into(), self.density.unwrap_or_else(miniquad::window::dpi_scale));
        Display { size, density, ..self.asked }
    }

    fn take_input(&mut self, into: &mut Vec<Input>) {
        self.frames.fetch_add(1, SeqCst);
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
