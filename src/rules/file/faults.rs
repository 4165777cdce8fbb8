//! Gathers the faults of a file, so that a designer sees them all at once.

use super::{Fault, Node, Object};
use std::ops::RangeInclusive;

/// Past this many, a file is more likely of the wrong kind than mistyped.
pub const MOST_FAULTS: usize = 20;

#[derive(Default)]
pub struct Faults {
    found: Vec<Fault>,
    /// Faults that would only repeat one that was found: a key is missing because it was misspelt.
    echoes: Vec<Fault>,
}

impl Faults {
    pub fn add(&mut self, fault: Fault) {
        if self.found.len() < MOST_FAULTS && !self.found.contains(&fault) && !self.echoes.contains(&fault) {
            self.found.push(fault);
        }
    }

    /// The value, or nothing once its fault has been noted.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    /// An object, even if it has keys other than these. Each of those is noted.
    pub fn object<'a>(&mut self, node: &'a Node, keys: &[&str]) -> Option<Object<'a>> {
        let object = self.note(node.any_object())?;
        for fault in object.unknown_keys(keys).take(MOST_FAULTS) {
            let initial = |key: &str| key.trim().chars().next().map(|letter| letter.to_ascii_lowercase());
            let meant = keys.iter().filter(|key| initial(key) == initial(&fault.key));
            self.echoes.extend(meant.filter_map(|key| object.get(key).err()));
            self.add(fault);
        }
        Some(object)
    }

    /// The items of a list, or none if it is missing or faulty.
    pub fn items<'a>(&mut self, list: Result<&'a Node, Fault>, length: RangeInclusive<usize>) -> Vec<&'a Node> {
        self.note(list.and_then(|list| list.list(length, Ok))).unwrap_or_default()
    }

    pub fn into_list(self) -> Vec<Fault> {
        self.found
    }
}
