//! The save, against failing disks, damaged files and mangled codes.

mod album;
mod codes;
mod crashes;
mod files;
mod fixtures;
mod format;
mod kept;
mod memory;
mod player;
mod saver;
mod strangers;
