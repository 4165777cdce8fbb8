//! The careers in the folder that are not in play.

use super::folder::Folder;
use super::slot::{self, Slot};
use super::Save;
use crate::platform::{Listed, Storage};
use std::cmp::Reverse;
use std::sync::Arc;

pub const REPLACED: &str = "replaced-";
pub const SET_ASIDE: &str = "set-aside-";

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub reason: Reason,
    pub save: Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// An import or a restore took its place.
    Replaced,
    /// It could not be used at the time, or another program put it in the folder.
    SetAside,
    /// It was played while the real save had to be left alone.
    Spare,
}

/// Every readable save outside the slot `in_play`, newest first.
pub fn find(folder: &mut Folder<impl Storage>, files: &[Listed], in_play: &Slot) -> Vec<Kept> {
    let spares = Slot::spares(files).map(|slot| (slot, Reason::Spare));
    let slots: Vec<_> = spares.chain([(Slot::main(), Reason::SetAside)]).collect();
    let mut found = Vec::new();
    for (slot, reason) in slots.iter().filter(|(slot, _)| slot != in_play) {
        let survey = slot.survey(folder);
        found.extend(survey.save.map(|save| (survey.file, Kept { reason: *reason, save })));
    }
    let stands_alone = |name: &str| name.ends_with(".dat") && slots.iter().all(|(slot, _)| slot.current != name);
    for Listed { name, .. } in files.iter().filter(|file| stands_alone(&file.name)) {
        let reason = slot::number(name, REPLACED).map_or(Reason::SetAside, |_| Reason::Replaced);
        found.extend(folder.load(name).ok().map(|save| (name.clone(), Kept { reason, save })));
    }
    // File times are coarse, so the number decides between quick imports.
    let written = |name: &str| files.iter().find(|file| file.name == name).map(|file| file.written);
    found.sort_by_cached_key(|(name, _)| Reverse((written(name), slot::number(name, REPLACED))));
    found.into_iter().map(|(_, kept)| kept).collect()
}

/// The first of each career, without the one in play.
pub fn distinct(all: impl IntoIterator<Item = Kept>, in_play: Option<&Save>) -> Arc<[Kept]> {
    let mut list: Vec<Kept> = Vec::new();
    for kept in all {
        if !list.iter().map(|other| &other.save).chain(in_play).any(|other| is_same_career(other, &kept.save)) {
            list.push(kept);
        }
    }
    list.into()
}

/// To the player, who would see two rows alike.
pub fn is_same_career(one: &Save, other: &Save) -> bool {
    one.career == other.career && one.fair.tour == other.fair.tour
}

/// Nothing that was played is lost if one file takes the place of the other.
pub fn is_copy(one: Save, other: &Save) -> bool {
    Save { settings: other.settings, ..one } == *other
}
