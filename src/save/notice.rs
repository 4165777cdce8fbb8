//! What the player is told about the save.

use super::MAX_FILE_BYTES;
use crate::language::Phrase;
use std::io::{self, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file was set aside. If an earlier save was not `restored`, a new game starts.
    Damaged {
        restored: bool,
    },
    Oversized {
        restored: bool,
    },
    /// If an earlier save was not `restored`, the file stays in place and play is saved beside it.
    Unreadable {
        restored: bool,
    },
    /// The file stays in place, and play is saved beside it.
    Newer,
    /// Another save appeared during play. It stays in place, and play is saved beside it.
    Displaced,
    /// The real save has opened again, and what was played beside it is among the kept careers.
    SpareKept,
    /// The folder could not even be listed, so nothing is written.
    NotSaving,
    SecondInstance,
    DiskFull,
    CannotWrite,
}

impl Notice {
    pub fn phrase(self) -> Phrase {
        let name = match self {
            Notice::Damaged { restored: true } => "restored",
            Notice::Damaged { restored: false } => "started-over",
            Notice::Oversized { restored: true } => "oversized-restored",
            Notice::Oversized { restored: false } => "oversized-started-over",
            Notice::Unreadable { restored: true } => "unreadable-restored",
            Notice::Unreadable { restored: false } => "unreadable",
            Notice::Newer => "newer",
            Notice::Displaced => "displaced",
            Notice::SpareKept => "spare-kept",
            Notice::NotSaving => "not-saving",
            Notice::SecondInstance => "second-instance",
            Notice::DiskFull => "disk-full",
            Notice::CannotWrite => "cannot-write",
        };
        let megabytes = matches!(self, Notice::Oversized { .. }).then_some(MAX_FILE_BYTES as u64 >> 20);
        Phrase::new(format!("save.{name}"), megabytes.as_slice())
    }

    pub(super) fn of_failed_write(error: &io::Error) -> Notice {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Notice::DiskFull,
            ErrorKind::WouldBlock => Notice::SecondInstance,
            _ => Notice::CannotWrite,
        }
    }
}
