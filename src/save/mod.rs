//! The save: its format, and storage that survives a power cut. docs/save.md describes both.

mod code;
mod fair;
mod folder;
mod format;
mod kept;
mod notice;
mod saver;
mod settings;
mod simplify;
mod slot;
mod vault;
mod vetting;

pub use code::{export, import, ImportError, MAX_CODE_LENGTH};
pub use fair::SavedFair;
pub use format::{decode, encode, Unusable};
pub use kept::{Kept, Reason};
pub use notice::Notice;
pub use saver::Saver;
pub use settings::Settings;
pub use vault::{Found, Vault};

use crate::career::{AlbumEntry, Career};
use crate::foil::Scratches;
use crate::platform::{Storage, Workers, MAX_FILE_BYTES};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const MAX_ALBUM_ENTRY_BYTES: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub career: Career,
    pub settings: Settings,
    /// Of the ticket on the table. While that is being played, its round has them instead.
    pub scratches: Scratches,
    /// By ticket id. An imported album has none.
    pub album_scratches: BTreeMap<String, Arc<Scratches>>,
    pub fair: SavedFair,
}

impl Save {
    /// Of the round that the game would open on.
    pub fn scratches_in_play(&mut self) -> &mut Scratches {
        if self.fair.is_open {
            &mut self.fair.scratches
        } else {
            &mut self.scratches
        }
    }

    /// Gives an album entry its scratches, simplified as far as the entry's size demands.
    pub fn keep_album_scratches(&mut self, ticket_id: &str, scratches: &Scratches) {
        let room = MAX_ALBUM_ENTRY_BYTES.saturating_sub(format::album_entry_bytes(&self.career, ticket_id));
        self.album_scratches.insert(ticket_id.into(), Arc::new(simplify::to_fit(scratches, room)));
    }

    /// Readies a save from elsewhere to replace this one. The device keeps its settings, and whatever it has of the
    /// same tickets that the other lacks.
    pub fn adopt(&self, mut other: Save) -> Save {
        other.settings = self.settings;
        for (id, entry) in &mut other.career.album {
            let is_same = |own: &&AlbumEntry| {
                (own.prize, own.serial) == (entry.prize, entry.serial)
                    && (entry.face.is_empty() || own.face == entry.face)
            };
            let Some(own) = self.career.album.get(id).filter(is_same) else { continue };
            *entry = own.clone();
            if let Some(scratches) = self.album_scratches.get(id) {
                other.album_scratches.entry(id.clone()).or_insert_with(|| scratches.clone());
            }
        }
        let [own, theirs] = [self, &other].map(|save| save.career.table.as_ref().map(|held| &held.deal));
        if own == theirs && other.scratches.progress() == 0 {
            other.scratches =
                Scratches { seen: self.scratches.seen.max(other.scratches.seen), ..self.scratches.clone() };
        }
        if self.fair.tour == other.fair.tour {
            other.fair = SavedFair { collection: other.fair.collection, ..self.fair.clone() };
        }
        other
    }
}

pub struct Opened {
    /// With none, a new game starts. Call `Career::reconcile` before playing one.
    pub save: Option<Save>,
    pub notice: Option<Notice>,
    pub saver: Saver,
}

/// Reads the folder on the caller's thread. All later writes are background work.
pub fn open(storage: impl Storage, workers: &dyn Workers) -> Opened {
    let Found { save, notice, kept, vault } = Vault::open(storage);
    Opened { saver: Saver::start(vault, save.clone(), kept, workers), save, notice }
}
