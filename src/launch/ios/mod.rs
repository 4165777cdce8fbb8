//! iOS: a layer of our own around miniquad's view. docs/ios.md says what each part mends.

mod gl_view;
mod observer;
mod scene;
mod shell;
mod touch_view;

use super::engine_input::EngineInput;
use super::{engine, services, Disk};
use crate::app::{App, Opening};
use crate::platform::{Display, Haptic, HapticKind, Input, Lifecycle, NextFrame, Platform};
use miniquad::EventHandler;
use objc2::rc::Retained;
use objc2::{ClassType, MainThreadMarker};
use objc2_foundation::{NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains, NSString};
use objc2_ui_kit::{UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIPasteboard};
use shell::shell;
use std::path::PathBuf;
use std::sync::Arc;

pub fn main() {
    // UIKit looks this class up by the name in Info.plist, so it has to be registered first.
    scene::SceneDelegate::class();
    observer::await_launch();
    let conf = macroquad::conf::Conf { update_on: None, ..engine::conf() };
    macroquad::Window::from_config(conf, async {
        let system = System::new();
        let opening = Opening::saved_in(services(), Disk::new(&data_dir()), system.display());
        App::new(system, opening).run().await
    })
}

/// Replaces the hook that miniquad sets as it starts, which leaves the message out.
fn log_panics() {
    // The text becomes `NSLog`'s format.
    std::panic::set_hook(Box::new(|panic| miniquad::native::ios::log(&panic.to_string().replace('%', "%%"))));
}

/// A private folder, which the system backs up.
fn data_dir() -> PathBuf {
    let folders = NSSearchPathForDirectoriesInDomains(
        NSSearchPathDirectory::ApplicationSupportDirectory,
        NSSearchPathDomainMask::UserDomainMask,
        true,
    );
    PathBuf::from(folders.firstObject().expect("an app has a support folder").to_string()).join("silverlining")
}

fn main_thread() -> MainThreadMarker {
    MainThreadMarker::new().expect("UIKit and the game run on the main thread")
}

struct System {
    input: EngineInput,
    /// The answer to a request, until the next frame takes it.
    pasted: Option<String>,
    tick: Retained<UIImpactFeedbackGenerator>,
    pop: Retained<UIImpactFeedbackGenerator>,
    thud: Retained<UIImpactFeedbackGenerator>,
}

impl System {
    fn new() -> System {
        #[expect(deprecated, reason = "its replacement needs iOS 17.5")]
        let impact = |style| UIImpactFeedbackGenerator::initWithStyle(main_thread().alloc(), style);
        System {
            input: EngineInput::subscribe(),
            pasted: None,
            tick: impact(UIImpactFeedbackStyle::Light),
            pop: impact(UIImpactFeedbackStyle::Rigid),
            thud: impact(UIImpactFeedbackStyle::Heavy),
        }
    }
}

impl Platform for System {
    fn attach(&mut self, game: Arc<dyn Lifecycle>) {
        shell().game.replace(Some(game));
    }

    fn display(&self) -> Display {
        shell().display.get().expect("the display is measured before the first frame")
    }

    fn take_input(&mut self, into: &mut Vec<Input>) {
        for sample in shell().fingers.borrow_mut().take() {
            self.input.touch_event(sample.phase, sample.finger, sample.at.x, sample.at.y);
        }
        self.input.take(into);
        into.extend(self.pasted.take().map(Input::Paste));
    }

    fn schedule(&mut self, next: NextFrame) {
        shell().end_frame(next);
    }

    fn haptic(&mut self, haptic: Haptic) {
        let generator = match haptic.kind {
            HapticKind::Tick => &self.tick,
            HapticKind::Pop => &self.pop,
            HapticKind::Thud => &self.thud,
        };
        generator.impactOccurredWithIntensity(haptic.strength.into());
        // Keeps the motor ready, so that the next one is not late.
        generator.prepare();
    }

    fn copy(&mut self, text: &str) {
        // SAFETY: only the main thread uses the pasteboard.
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) }
    }

    fn request_paste(&mut self) {
        // SAFETY: only the main thread uses the pasteboard.
        let text = unsafe { UIPasteboard::generalPasteboard().string() };
        self.pasted = Some(text.map(|text| text.to_string()).unwrap_or_default());
    }

    /// iOS has no Back, and an app never closes itself.
    fn leave(&mut self) {}
}
