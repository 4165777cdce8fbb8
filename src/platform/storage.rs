//! The few things that the save asks of a disk.

use std::io;
use std::time::Duration;

pub const MAX_FILE_BYTES: usize = 16 << 20;

/// One folder. Any step may fail, or be the last before the power goes.
pub trait Storage: Send + 'static {
    /// Makes the folder, and takes it for as long as this value lives. `WouldBlock` means that another instance has it.
    /// It is called again before each write, since the folder may have been deleted or swapped.
    fn claim(&mut self) -> io::Result<()>;

    /// Everything in the folder, in any order. A folder that is not there is empty.
    fn list(&mut self) -> io::Result<Vec<Listed>>;

    /// Fails with `FileTooLarge`, without reading, past `MAX_FILE_BYTES`, and with `InvalidInput` if it is not a file.
    fn read(&mut self, name: &str) -> io::Result<Vec<u8>>;

    /// Once it has succeeded, the contents are on the disk. Until then they may be anything.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Atomic, and replaces `to`.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Until this has succeeded, a power cut may undo new names.
    fn sync_names(&mut self) -> io::Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    /// When its contents were written, counted from any moment that all the files share.
    pub written: Duration,
}
