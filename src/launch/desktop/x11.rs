//! What the engine leaves undone on X11, done through a connection of our own.

use crate::launch::engine::TITLE;
use std::error::Error;
use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::Arc;
use std::time::Duration;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt, EventMask, Screen, Window, BUTTON_PRESS_EVENT,
};
use x11rb::protocol::Event;
use x11rb::rust_connection::RustConnection;

/// The wheel turned sideways: the engine draws a frame for it, and the game ignores it.
const IDLE_BUTTON: u8 = 6;
const NUDGE_EVERY: Duration = Duration::from_millis(10);
const MOST_NUDGES: usize = 100;
/// Of the screen's height, which leaves room for a title bar and a panel.
const TALLEST: f32 = 0.9;

pub struct Server {
    connection: RustConnection,
    screen: Screen,
    windows: Vec<Window>,
}

impl Server {
    /// Call this before the engine starts, which panics if there is no server. With none, only the engine can reach it.
    pub fn connect() -> Result<Option<Server>, String> {
        let refuse = |cause: &str| format!("there is no X display to open a window on: {cause}");
        let name = std::env::var("DISPLAY").ok().filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| refuse("DISPLAY is not set"))?;
        let (connection, screen) = match x11rb::connect(Some(&name)) {
            Ok(connected) => connected,
            Err(_) if xlib_connects() => return Ok(None),
            Err(cause) => return Err(refuse(&format!("DISPLAY is `{name}`: {cause}"))),
        };
        let server = Server { screen: connection.setup().roots[screen].clone(), connection, windows: Vec::new() };
        server.listen(server.screen.root, EventMask::SUBSTRUCTURE_NOTIFY);
        Ok(Some(server))
    }

    /// Pixels per dp. The engine reads the same setting, but only once it has made its window.
    pub fn density(&self) -> f32 {
        let settings = x11rb::resource_manager::new_from_resource_manager(&self.connection).ok().flatten();
        let dpi = settings.and_then(|settings| settings.get_string("Xft.dpi", "Xft.Dpi")?.trim().parse::<f32>().ok());
        dpi.map(|dpi| dpi / 96.).filter(|density| (0.25..=8.).contains(density)).unwrap_or(1.)
    }

    /// In pixels.
    pub fn tallest_window(&self) -> f32 {
        f32::from(self.screen.height_in_pixels) * TALLEST
    }

    /// The engine does not say which window is its own, so this takes those made since `connect` that have our title.
    pub fn find_window(&mut self) {
        self.listen(self.screen.root, EventMask::NO_EVENT);
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            if let Event::CreateNotify(made) = event {
                self.windows.extend(self.has_our_title(made.window).unwrap_or(false).then_some(made.window));
            }
        }
    }

    /// The engine ignores `Expose`, which leaves a resting window black. `frames` counts the frames begun.
    pub fn redraw_when_exposed(self, frames: Arc<AtomicU64>) {
        self.windows.iter().for_each(|&window| self.listen(window, EventMask::EXPOSURE));
        std::thread::spawn(move || {
            while let Ok(event) = self.connection.wait_for_event() {
                let Event::Expose(exposed) = event else { continue };
                let before = frames.load(SeqCst);
                // The engine may hold an event back until the next one comes, so one is not always enough.
                for _ in (0..MOST_NUDGES).take_while(|_| exposed.count == 0 && frames.load(SeqCst) == before) {
                    self.nudge(exposed.window).ok();
                    std::thread::sleep(NUDGE_EVERY);
                }
            }
        });
    }

    /// Returns once the server has done it. A window that has gone has no events to miss.
    fn listen(&self, window: Window, events: EventMask) {
        let change = ChangeWindowAttributesAux::new().event_mask(events);
        let _ = self.connection.change_window_attributes(window, &change).map(|request| request.check());
    }

    fn has_our_title(&self, window: Window) -> Result<bool, Box<dyn Error>> {
        let title = self.connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 16)?;
        Ok(title.reply()?.value == TITLE.as_bytes())
    }

    /// `schedule_update` cannot wake the engine from another thread, but an event can.
    fn nudge(&self, window: Window) -> Result<(), Box<dyn Error>> {
        let press = ButtonPressEvent {
            response_type: BUTTON_PRESS_EVENT,
            detail: IDLE_BUTTON,
            event: window,
            ..Default::default()
        };
        self.connection.send_event(false, window, EventMask::NO_EVENT, press)?;
        Ok(self.connection.flush()?)
    }
}

/// The engine uses Xlib, which knows more ways to a server than x11rb does, such as a container's abstract socket.
fn xlib_connects() -> bool {
    type Init = unsafe extern "C" fn() -> c_int;
    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    // SAFETY: the types are those of Xlib.h, the library stays loaded, and `XInitThreads` is its first call.
    unsafe {
        let xlib = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        if xlib.is_null() {
            return false;
        }
        let init = transmute::<*mut c_void, Option<Init>>(libc::dlsym(xlib, c"XInitThreads".as_ptr()));
        let open = transmute::<*mut c_void, Option<Open>>(libc::dlsym(xlib, c"XOpenDisplay".as_ptr()));
        // The connection stays open, since a server resets when its last client leaves.
        init.zip(open).is_some_and(|(init, open)| init() != 0 && !open(std::ptr::null()).is_null())
    }
}
