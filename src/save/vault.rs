//! Where play is saved, and the order of steps that keeps a save whole at every moment.

use super::folder::{Folder, Stop};
use super::kept::{self, Kept, REPLACED, SET_ASIDE};
use super::slot::{self, Repair, Slot, Survey};
use super::{format, Notice, Save};
use crate::platform::{Listed, Storage};
use std::io::{self, ErrorKind};

const BEING_KEPT: &str = "replaced.new";

pub struct Found<S> {
    pub save: Option<Save>,
    pub notice: Option<Notice>,
    /// Newest first, with any duplicates.
    pub kept: Vec<Kept>,
    /// With none, nothing may be written.
    pub vault: Option<Vault<S>>,
}

/// Writes saves, on the caller's thread.
pub struct Vault<S> {
    folder: Folder<S>,
    slot: Slot,
    repairs: Vec<Repair>,
    displacements: u32,
}

impl<S: Storage> Vault<S> {
    pub fn open(storage: S) -> Found<S> {
        let mut folder = Folder::new(storage);
        let claim = folder.claim().map_err(|error| error.kind());
        let (mut slot, listing) = (Slot::main(), folder.list());
        let files = listing.as_deref().unwrap_or_default();
        let survey = slot.survey(&mut folder);
        let mut notice = survey.notice();
        let Survey { mut save, off_limits, mut repairs, mut strays, .. } = survey;
        if off_limits {
            let spare;
            (slot, spare) = spare_to_play_in(&mut folder, files);
            (save, repairs, strays) = (spare.save.or(save), spare.repairs, spare.strays);
        }
        let mut kept = kept::find(&mut folder, files, &slot);
        // When a backup is copied over `save.dat`, `save.old` is all that is left of the career before it.
        strays.retain(|(_, seed)| kept.iter().all(|kept| kept.save.career.seed != *seed));
        repairs.splice(..0, strays.iter().map(|(name, _)| Repair::SetAside(name.clone())));
        let second = claim == Err(ErrorKind::WouldBlock);
        // With no listing, any name for a spare may be taken.
        if second || off_limits && listing.is_err() {
            notice = Some(if second { Notice::SecondInstance } else { Notice::NotSaving });
            return Found { save, notice, kept, vault: None };
        }
        let mut vault = Vault { folder, slot, repairs, displacements: 0 };
        if claim.is_ok() {
            // There is one notice a start, so this one waits for a start that has no other.
            notice = notice.or_else(|| vault.close_spares(files, save.as_ref()));
            // A killed game may have left names unsynced, and what is about to be shown must last.
            // If this fails it is tried again, and reported, with the first write.
            let _ = vault.folder.sync_names().map_err(Stop::from).and_then(|()| vault.repair());
            if !strays.is_empty() {
                kept = vault.kept().unwrap_or(kept);
            }
        }
        Found { save, notice, kept, vault: Some(vault) }
    }

    /// Once this has succeeded, the save survives a power cut. Until then the one before it does.
    pub fn write(&mut self, save: &Save) -> io::Result<()> {
        self.folder.claim()?;
        let bytes = format::encode(save);
        match self.write_to_slot(&bytes) {
            Err(Stop::Changed) => {
                (self.slot, self.repairs) = (Slot::new_spare(&self.folder.list()?), Vec::new());
                self.displacements += 1;
                Ok(self.write_to_slot(&bytes)?)
            }
            result => Ok(result?),
        }
    }

    /// How often another save has taken the place of this one, which then moved to a new spare.
    pub fn displacements(&self) -> u32 {
        self.displacements
    }

    /// Puts a save that is about to be replaced in a file of its own, in place of any copy that was kept before.
    pub fn keep(&mut self, save: &Save) -> io::Result<()> {
        self.folder.claim()?;
        let files = self.folder.list()?;
        let name = slot::unused(&files, REPLACED) + ".dat";
        // A whole one is left by a kill, when the save that it copies had yet to be replaced.
        let _ = self.folder.load(BEING_KEPT);
        self.folder.write(BEING_KEPT, &format::encode(save))?;
        let mut earlier = files.iter().filter(|file| slot::number(&file.name, REPLACED).is_some());
        if let Some(copy) = earlier.find(|file| self.folder.load(&file.name).is_ok_and(|old| kept::is_copy(old, save)))
        {
            self.folder.rename(&copy.name, &name)?;
        }
        self.folder.rename(BEING_KEPT, &name)?;
        self.folder.sync_names()
    }

    /// Newest first, with any duplicates.
    pub fn kept(&mut self) -> io::Result<Vec<Kept>> {
        let files = self.folder.list()?;
        Ok(kept::find(&mut self.folder, &files, &self.slot))
    }

    fn write_to_slot(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        // Each step checks its own files, but nothing should be written beside a save that is not ours.
        self.folder.check(&self.slot.current)?;
        self.folder.check(&self.slot.previous)?;
        self.repair()?;
        let Slot { current, next, previous, .. } = &self.slot;
        self.folder.write(next, bytes)?;
        self.folder.rename_if_there(current, previous)?;
        self.folder.rename(next, current)?;
        Ok(self.folder.sync_names()?)
    }

    fn repair(&mut self) -> Result<(), Stop> {
        while let Some(repair) = self.repairs.last() {
            let (from, to) = match repair {
                Repair::SetAside(name) => (name, slot::unused(&self.folder.list()?, SET_ASIDE) + ".dat"),
                Repair::FinishWrite => (&self.slot.next, self.slot.current.clone()),
            };
            self.folder.rename_if_there(from, &to)?;
            self.folder.sync_names()?;
            self.repairs.pop();
        }
        Ok(())
    }

    /// The real save is in play again. Gives a notice if a spare holds other play that the player has not been told of.
    fn close_spares(&mut self, files: &[Listed], in_play: Option<&Save>) -> Option<Notice> {
        let mut notice = None;
        for spare in Slot::spares(files).filter(|spare| !spare.is_closed(files)) {
            let Some(save) = spare.survey(&mut self.folder).save else { continue };
            if !in_play.is_some_and(|in_play| kept::is_same_career(in_play, &save)) {
                notice = Some(Notice::SpareKept);
            }
            // If this fails, the player is told again at the next start.
            let _ = self.folder.write(&spare.closed, &[]);
        }
        notice
    }
}

/// The latest spare in which play can go on, or else a new one.
fn spare_to_play_in(folder: &mut Folder<impl Storage>, files: &[Listed]) -> (Slot, Survey) {
    let usable = Slot::spares(files).filter(|spare| !spare.is_closed(files)).find_map(|spare| {
        let survey = spare.survey(folder);
        (survey.save.is_some() && !survey.off_limits).then_some((spare, survey))
    });
    usable.unwrap_or_else(|| (Slot::new_spare(files), Survey::default()))
}
