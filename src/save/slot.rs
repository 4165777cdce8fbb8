//! The three files of one line of saves, and which of them is the save.

use super::folder::{Fault, Folder};
use super::{Notice, Save};
use crate::platform::{Listed, Storage};
use std::collections::BTreeSet;

const MAIN: &str = "save";
const SPARE: &str = "spare-";

#[derive(PartialEq)]
pub struct Slot {
    pub current: String,
    /// Being written. If whole, it is never older than the other two.
    pub next: String,
    pub previous: String,
    /// An empty file, for a spare that the player has been told of. Play never goes on in such a spare.
    pub closed: String,
}

/// What a slot holds.
#[derive(Default)]
pub struct Survey {
    pub save: Option<Save>,
    /// The file that `save` came from.
    pub file: String,
    /// Other files of the slot that belong to another career, each with that career's seed.
    pub strays: Vec<(String, u64)>,
    /// Why the latest save is not the one that was found.
    fault: Option<Fault>,
    /// The slot may hold a better save than any that can be read now, so it must be left alone.
    pub off_limits: bool,
    /// What has to be moved before the slot is written to, last first.
    pub repairs: Vec<Repair>,
}

#[derive(Clone)]
pub enum Repair {
    SetAside(String),
    FinishWrite,
}

/// The N of a name such as `spare-N.dat`.
pub fn number(name: &str, prefix: &str) -> Option<u32> {
    name.strip_prefix(prefix)?.split_once('.')?.0.parse().ok()
}

/// The prefix and a number that no file has: one above the highest, if there is room.
pub fn unused(files: &[Listed], prefix: &str) -> String {
    let taken = numbers(files, prefix);
    let above = taken.last().and_then(|last| last.checked_add(1));
    format!("{prefix}{}", above.or_else(|| (1..).find(|number| !taken.contains(number))).unwrap_or_default())
}

fn numbers(files: &[Listed], prefix: &str) -> BTreeSet<u32> {
    files.iter().filter_map(|file| number(&file.name, prefix)).collect()
}

impl Slot {
    pub fn main() -> Slot {
        Slot::named(MAIN)
    }

    /// Latest first.
    pub fn spares(files: &[Listed]) -> impl Iterator<Item = Slot> {
        numbers(files, SPARE).into_iter().rev().map(|number| Slot::named(&format!("{SPARE}{number}")))
    }

    pub fn new_spare(files: &[Listed]) -> Slot {
        Slot::named(&unused(files, SPARE))
    }

    fn named(stem: &str) -> Slot {
        let [current, next, previous, closed] = ["dat", "new", "old", "closed"].map(|end| format!("{stem}.{end}"));
        Slot { current, next, previous, closed }
    }

    pub fn is_closed(&self, files: &[Listed]) -> bool {
        files.iter().any(|file| file.name == self.closed)
    }

    pub fn survey(&self, folder: &mut Folder<impl Storage>) -> Survey {
        let mut survey = Survey::default();
        let mut unreadable = false;
        for name in [&self.current, &self.next, &self.previous] {
            match folder.load(name) {
                Ok(other) if survey.save.is_some() => {
                    let seed = other.career.seed;
                    survey.strays.extend(
                        survey.save.iter().filter(|save| save.career.seed != seed).map(|_| (name.clone(), seed)),
                    );
                }
                Ok(save) => {
                    (survey.save, survey.file) = (Some(save), name.clone());
                    survey.repairs.extend((name == &self.next).then_some(Repair::FinishWrite));
                }
                Err(Fault::Missing) => {}
                // A write that was cut short: nothing that it held was ever shown.
                Err(Fault::Damaged) if name == &self.next => {}
                Err(fault) => {
                    survey.repairs.push(Repair::SetAside(name.clone()));
                    if survey.save.is_none() && !survey.off_limits {
                        survey.off_limits = fault == Fault::Newer;
                        survey.fault = survey.fault.filter(|_| !survey.off_limits).or(Some(fault));
                        unreadable |= fault == Fault::Unreadable;
                    }
                }
            }
        }
        // The file may be readable again soon, and must not lose its place to a new game.
        if unreadable && survey.save.is_none() && !survey.off_limits {
            (survey.off_limits, survey.fault) = (true, Some(Fault::Unreadable));
        }
        survey.repairs.reverse();
        survey
    }
}

impl Survey {
    pub fn notice(&self) -> Option<Notice> {
        let restored = self.save.is_some();
        Some(match self.fault? {
            Fault::Missing | Fault::Damaged => Notice::Damaged { restored },
            Fault::Oversized => Notice::Oversized { restored },
            Fault::Unreadable => Notice::Unreadable { restored },
            Fault::Newer => Notice::Newer,
        })
    }
}
