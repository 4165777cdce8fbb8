//! macOS and Windows have no server to ask, so the engine's window is left as it is.

use std::sync::atomic::AtomicU64;
use std::sync::Arc;

pub enum Server {}

impl Server {
    pub fn connect() -> Result<Option<Server>, String> {
        Ok(None)
    }

    pub fn density(&self) -> f32 {
        match *self {}
    }

    pub fn tallest_window(&self) -> f32 {
        match *self {}
    }

    pub fn find_window(&mut self) {}

    pub fn redraw_when_exposed(self, _frames: Arc<AtomicU64>) {}
}
