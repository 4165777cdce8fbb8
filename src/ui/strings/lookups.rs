//! Tells tests which strings the game asks for. A release build has none of this.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// Each key, with the indices of the placeholders that were ever given the number 1.
pub type Lookups = BTreeMap<String, BTreeSet<usize>>;

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const, but clippy cannot tell for Android")]
    static RECORD: RefCell<Option<Lookups>> = const { RefCell::new(None) };
}

/// All that `run` asks for on this thread.
pub fn during(run: impl FnOnce()) -> Lookups {
    RECORD.set(Some(Lookups::new()));
    run();
    RECORD.take().unwrap_or_default()
}

pub(super) fn note(key: &str, numbers: &[u64]) {
    RECORD.with_borrow_mut(|record| {
        if let Some(record) = record {
            record.entry(key.into()).or_default().extend((0..numbers.len()).filter(|&index| numbers[index] == 1));
        }
    });
}
