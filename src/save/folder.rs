//! Storage that never replaces or moves a file which someone else has changed.
//!
//! A sync tool, a restore or a late mount can put another save here at any time, and takes no lock.

use super::format::{self, Unusable};
use super::Save;
use crate::platform::{Listed, Storage};
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{self, ErrorKind};

pub struct Folder<S> {
    storage: S,
    /// What each file held when this process last read or wrote it. After a step that failed, it may be one of several.
    seen: BTreeMap<String, Vec<Contents>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Hashed(u64),
    Failed(ErrorKind),
}

/// Why a step was not taken.
pub enum Stop {
    /// A file is not what this process last saw.
    Changed,
    Failed(io::Error),
}

/// Why a file gave no save.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Missing,
    Damaged,
    Oversized,
    Unreadable,
    Newer,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error)
    }
}

impl From<Stop> for io::Error {
    fn from(stop: Stop) -> io::Error {
        match stop {
            Stop::Changed => io::Error::other("another program is changing the save's folder"),
            Stop::Failed(error) => error,
        }
    }
}

impl Contents {
    /// Not CRC-32, which is the same for all files that end in their own.
    fn of(bytes: &[u8]) -> Contents {
        Contents::Hashed(foldhash::quality::FixedState::default().hash_one(bytes))
    }

    fn of_read(read: &io::Result<Vec<u8>>) -> Contents {
        read.as_deref().map_or_else(|error| Contents::Failed(error.kind()), Contents::of)
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl<S: Storage> Folder<S> {
    pub fn new(storage: S) -> Folder<S> {
        Folder { storage, seen: BTreeMap::new() }
    }

    pub fn claim(&mut self) -> io::Result<()> {
        self.storage.claim()
    }

    pub fn list(&mut self) -> io::Result<Vec<Listed>> {
        self.storage.list()
    }

    pub fn sync_names(&mut self) -> io::Result<()> {
        self.storage.sync_names()
    }

    /// The file then counts as seen.
    pub fn load(&mut self, name: &str) -> Result<Save, Fault> {
        let read = self.storage.read(name);
        self.seen.insert(name.into(), vec![Contents::of_read(&read)]);
        let bytes = read.map_err(|error| match error.kind() {
            _ if is_missing(&error) => Fault::Missing,
            ErrorKind::FileTooLarge => Fault::Oversized,
            _ => Fault::Unreadable,
        })?;
        format::decode(&bytes).map_err(|unusable| match unusable {
            Unusable::Damaged => Fault::Damaged,
            Unusable::Newer => Fault::Newer,
        })
    }

    /// Passes if the file is as it was last seen, or gone.
    pub fn check(&mut self, name: &str) -> Result<(), Stop> {
        let read = self.storage.read(name);
        self.compare(name, read)
    }

    /// Goes over what was last seen there, or over anything that is not a save, such as a write that was cut short.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Stop> {
        match self.storage.read(name) {
            Ok(old) if format::decode(&old) == Err(Unusable::Damaged) => {}
            Err(error) if error.kind() == ErrorKind::InvalidInput => {}
            read => self.compare(name, read)?,
        }
        self.change(name, vec![Contents::of(bytes)], |storage| storage.write(name, bytes))
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), Stop> {
        self.check(to)?;
        self.check(from)?;
        let moved = self.seen.get(from).cloned().unwrap_or_default();
        self.change(to, moved, |storage| storage.rename(from, to))?;
        self.seen.remove(from);
        Ok(())
    }

    pub fn rename_if_there(&mut self, from: &str, to: &str) -> Result<(), Stop> {
        match self.rename(from, to) {
            Err(Stop::Failed(error)) if is_missing(&error) => Ok(()),
            result => result,
        }
    }

    fn compare(&mut self, name: &str, read: io::Result<Vec<u8>>) -> Result<(), Stop> {
        let (found, seen) = (Contents::of_read(&read), self.seen.entry(name.into()).or_default());
        match read {
            Err(error) if is_missing(&error) => {}
            _ if seen.contains(&found) => {}
            // It may be ours still, so the write is tried again later.
            Err(error) if !matches!(error.kind(), ErrorKind::FileTooLarge | ErrorKind::InvalidInput) => Err(error)?,
            _ => return Err(Stop::Changed),
        }
        *seen = vec![found];
        Ok(())
    }

    /// A step that reports a failure may have been taken all the same.
    fn change(&mut self, name: &str, new: Vec<Contents>, step: impl Fn(&mut S) -> io::Result<()>) -> Result<(), Stop> {
        let (result, seen) = (step(&mut self.storage), self.seen.entry(name.into()).or_default());
        seen.retain(|old| result.is_err() && !new.contains(old));
        seen.extend(new);
        Ok(result?)
    }
}
