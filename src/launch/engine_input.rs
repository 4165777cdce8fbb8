//! Input as the engine delivers it, for the systems whose own does not bypass the engine.

use crate::geometry::{vec2, Vec2};
use crate::platform::Input;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::time::Instant;

/// Every touch sample that the engine receives; `touches()` keeps only a frame's last.
pub struct EngineInput {
    subscriber: usize,
    inputs: Vec<Input>,
    mouse: Vec2,
    mouse_is_down: bool,
    /// When the mouse last moved or any input came.
    pub stirred_at: Instant,
}

const MOUSE_FINGER: u64 = u64::MAX;

impl EngineInput {
    pub fn subscribe() -> EngineInput {
        macroquad::input::simulate_mouse_with_touch(false);
        EngineInput {
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            mouse: Vec2::ZERO,
            mouse_is_down: false,
            stirred_at: Instant::now(),
        }
    }

    pub fn take(&mut self, into: &mut Vec<Input>) {
        let mouse = self.mouse;
        repeat_all_miniquad_input(self, self.subscriber);
        // The engine forgets the button, with no event, when the pointer leaves the window or the focus does.
        if !macroquad::input::is_mouse_button_down(MouseButton::Left) {
            self.cancel_mouse();
        }
        if self.mouse != mouse || !self.inputs.is_empty() {
            self.stirred_at = Instant::now();
        }
        into.append(&mut self.inputs);
    }

    /// On X11 macroquad ends the pointer's grab in every frame, so a release outside the window is never heard.
    fn cancel_mouse(&mut self) {
        if std::mem::take(&mut self.mouse_is_down) {
            self.inputs.push(Input::Cancel(MOUSE_FINGER));
        }
    }

    /// Adds the clipboard's text to the input.
    pub fn paste(&mut self) {
        self.inputs.push(Input::Paste(miniquad::window::clipboard_get().unwrap_or_default()));
    }
}

impl EventHandler for EngineInput {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.inputs.push(match phase {
            TouchPhase::Started => Input::Down(finger, vec2(x, y)),
            TouchPhase::Moved => Input::Move(finger, vec2(x, y)),
            TouchPhase::Ended => Input::Up(finger, vec2(x, y)),
            TouchPhase::Cancelled => Input::Cancel(finger),
        });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        if self.mouse_is_down {
            self.inputs.push(Input::Move(MOUSE_FINGER, self.mouse));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            (self.mouse, self.mouse_is_down) = (vec2(x, y), true);
            self.inputs.push(Input::Down(MOUSE_FINGER, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // On X11 macroquad reports the pointer's return as a release: of the button that is held, or of an unknown one.
        // A real release comes where the pointer last moved.
        if cfg!(target_os = "linux") && (button == MouseButton::Unknown || vec2(x, y) != self.mouse) {
            self.cancel_mouse();
        } else if button == MouseButton::Left && std::mem::take(&mut self.mouse_is_down) {
            self.inputs.push(Input::Up(MOUSE_FINGER, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Systems disagree on the size of a notch.
        if y != 0. {
            self.inputs.push(Input::Wheel(y.signum(), self.mouse));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        let command = if cfg!(target_vendor = "apple") { held.logo } else { held.ctrl };
        match key {
            KeyCode::Escape | KeyCode::Back if !repeat => self.inputs.push(Input::Back),
            // Reading X11's clipboard can swallow the key's release, and the next press then counts as a repeat.
            KeyCode::V if command => self.paste(),
            _ => {}
        }
    }
}
