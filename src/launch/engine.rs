//! The engine's set-up, as far as the systems share it.

use macroquad::conf::{Conf, UpdateTrigger};
use miniquad::conf::{AppleGfxApi, LinuxX11Gl};

pub const TITLE: &str = "Silver Lining";

/// An engine that sleeps until input comes.
pub fn conf() -> Conf {
    let mut window = miniquad::conf::Conf {
        window_title: TITLE.into(),
        high_dpi: true,
        // The default of 1 gets a 4× multisampled window from EGL.
        sample_count: 0,
        icon: None,
        ..Default::default()
    };
    window.platform.blocking_event_loop = true;
    // OpenGL ES through EGL is the path that phones take, and Metal has no stencil in miniquad.
    window.platform.linux_x11_gl = LinuxX11Gl::EGLWithGLXFallback;
    window.platform.apple_gfx_api = AppleGfxApi::OpenGl;
    let wake_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        ..Default::default()
    };
    Conf { miniquad_conf: window, update_on: Some(wake_on), ..Default::default() }
}
