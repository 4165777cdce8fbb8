//! Android. The Java half is android/Inject.java, and docs/android.md says how the two fit.

mod frames;
mod from_java;
mod host;

use super::{engine, services, Disk};
use crate::app::{App, Opening};
use crate::geometry::Vec2;
use crate::platform::{Display, Haptic, Input, Lifecycle, NextFrame, Platform};
use host::Host;
use std::ffi::CString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

/// Runs once, on the UI thread, as the first Activity is created. The engine starts later, with the first surface.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| {
        let message = CString::new(panic.to_string().replace('\0', "")).unwrap_or_default();
        // SAFETY: the string ends in a zero and outlives the call.
        unsafe { miniquad::native::android::console_error(message.as_ptr()) };
        // Only the thread would end otherwise, and leave a frozen picture or a game that no longer saves.
        std::process::abort()
    }));
    Host::on_this_thread().register(&from_java::methods());
}

#[cfg(feature = "android-entry")]
#[no_mangle]
extern "C" fn quad_main() {
    main()
}

fn start_engine(data_dir: PathBuf, size: Vec2) {
    let opening = Opening::saved_in(services(), Disk::new(&data_dir), Display { size, ..from_java::display() });
    let mut conf = engine::conf();
    conf.miniquad_conf.platform.android_panic_hook = false;
    // It hides no bars from Android 11, so the Java does that.
    conf.miniquad_conf.fullscreen = false;
    macroquad::Window::from_config(conf, async {
        App::new(System { host: Host::on_this_thread() }, opening).run().await
    })
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("a panic ends the process")
}

struct System {
    host: Host,
}

impl Platform for System {
    fn attach(&mut self, game: Arc<dyn Lifecycle>) {
        from_java::attach(game);
    }

    fn display(&self) -> Display {
        Display { size: miniquad::window::screen_size().into(), ..from_java::display() }
    }

    fn take_input(&mut self, into: &mut Vec<Input>) {
        from_java::take_input(into);
    }

    fn schedule(&mut self, next: NextFrame) {
        from_java::repeat_pause();
        frames::finish(next);
    }

    fn haptic(&mut self, haptic: Haptic) {
        self.host.vibrate(haptic);
    }

    fn copy(&mut self, text: &str) {
        self.host.copy(text);
    }

    fn request_paste(&mut self) {
        from_java::push(Input::Paste(self.host.paste().unwrap_or_default()));
    }

    fn leave(&mut self) {
        self.host.leave();
    }
}
