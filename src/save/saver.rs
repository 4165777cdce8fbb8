//! Writes in the background, so that no frame waits for the disk.

use super::kept::{self, Kept, Reason};
use super::{Notice, Save, Vault};
use crate::foil::Scratches;
use crate::platform::{Storage, Worker, Workers};
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);

/// No method touches the disk, but `flush`. Dropping it waits for one last try at whatever is unwritten.
pub struct Saver {
    shared: Arc<Shared>,
    worker: Option<Box<dyn Worker>>,
    /// There is a save, and this instance may not write it.
    shut_out: bool,
}

/// Never held across a call to the disk.
#[derive(Default)]
struct Shared(Mutex<State>);

#[derive(Default)]
struct State {
    newest: Option<Arc<Save>>,
    /// Later scratches for `newest`.
    amendment: Amendment,
    /// Saves that were replaced, to be written before `newest`.
    to_keep: VecDeque<Arc<Save>>,
    kept: Arc<[Kept]>,
    submitted: u64,
    settled: u64,
    /// Why the last write failed.
    failure: Option<Notice>,
    displaced: bool,
}

/// Scratches on their way to the disk, copied into room that is kept for them so that a rub allocates nothing.
struct Amendment {
    scratches: Scratches,
    pending: bool,
}

impl Default for Amendment {
    fn default() -> Amendment {
        Amendment { scratches: Scratches::with_room(), pending: false }
    }
}

impl Amendment {
    fn set(&mut self, scratches: &Scratches) {
        self.scratches.copy_from(scratches);
        self.pending = true;
    }

    fn take(&mut self) -> Option<Scratches> {
        std::mem::take(&mut self.pending).then(|| self.scratches.clone())
    }
}

impl Saver {
    /// For play that is not meant to be saved. It settles each revision at once.
    pub fn none() -> Saver {
        Saver { shared: Arc::default(), worker: None, shut_out: false }
    }

    pub(super) fn start(
        vault: Option<Vault<impl Storage>>,
        loaded: Option<Save>,
        kept: Vec<Kept>,
        workers: &dyn Workers,
    ) -> Saver {
        let kept = kept::distinct(kept, loaded.as_ref());
        let shared = Arc::new(Shared(Mutex::new(State { newest: loaded.map(Arc::new), kept, ..State::default() })));
        let worker = vault.map(|vault| {
            let mut writer = Writer { shared: shared.clone(), vault, retry_in: None, list_is_stale: false };
            workers.start(Box::new(move || writer.turn()))
        });
        Saver { shared, shut_out: worker.is_none(), worker }
    }

    /// False on a practice table and in a second instance.
    pub fn is_saving(&self) -> bool {
        self.worker.is_some()
    }

    /// Play that should be saved is not: this is a second instance, nothing may be written, or the last write failed.
    pub fn is_unsaved(&self) -> bool {
        self.shut_out || self.shared.lock().failure.is_some()
    }

    /// Every career but the one in play, newest first, and each once. `replace` restores one.
    pub fn kept(&self) -> Arc<[Kept]> {
        self.shared.lock().kept.clone()
    }

    /// Returns its revision, counting from 1. Of those submitted during a write, only the newest is written.
    pub fn submit(&self, save: Save) -> u64 {
        self.hand_over(|state| _ = state.swap(save))
    }

    /// As `submit`, but the save before it is kept. It is listed at once, and stays so even if it cannot be written.
    pub fn replace(&self, save: Save) -> u64 {
        self.hand_over(|state| {
            let old = state.swap(save);
            state.to_keep.extend(old);
            state.list(state.kept.to_vec());
        })
    }

    /// As `submit`, of the last save with these scratches.
    pub fn amend(&self, scratches: &Scratches) -> u64 {
        self.hand_over(|state| state.amendment.set(scratches))
    }

    fn hand_over(&self, change: impl FnOnce(&mut State)) -> u64 {
        let mut state = self.shared.lock();
        change(&mut state);
        state.submitted += 1;
        let revision = state.submitted;
        match &self.worker {
            Some(worker) => {
                drop(state);
                worker.wake();
            }
            None => {
                state.settled = revision;
                state.to_keep.clear();
            }
        }
        revision
    }

    /// The last revision whose write has ended, well or not.
    pub fn settled(&self) -> u64 {
        self.shared.lock().settled
    }

    /// Why the last write failed, until a retry succeeds; or else that play has had to move to a spare.
    pub fn failure(&self) -> Option<Notice> {
        let state = self.shared.lock();
        state.failure.or(state.displaced.then_some(Notice::Displaced))
    }

    /// Waits until all that was submitted is written, a fresh try has failed, or `patience` is over. True if it is written.
    pub fn flush(&self, patience: Duration) -> bool {
        self.retry_now();
        self.worker.iter().for_each(|worker| worker.wait(patience));
        let state = self.shared.lock();
        state.settled == state.submitted && state.failure.is_none()
    }

    fn retry_now(&self) {
        let has_failed = self.shared.lock().failure.is_some();
        self.worker.iter().filter(|_| has_failed).for_each(|worker| worker.wake());
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.retry_now();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics while it holds the saver's state")
    }
}

impl State {
    fn amended(&mut self) -> Option<Arc<Save>> {
        if let Some((scratches, save)) = self.amendment.take().zip(self.newest.as_mut()) {
            *Arc::make_mut(save).scratches_in_play() = scratches;
        }
        self.newest.clone()
    }

    /// Returns the save that was the newest.
    fn swap(&mut self, save: Save) -> Option<Arc<Save>> {
        let old = self.amended();
        self.newest = Some(Arc::new(save));
        old
    }

    /// Lists the saves that wait to be kept, and then `older` ones.
    fn list(&mut self, older: Vec<Kept>) {
        let waiting = self.to_keep.iter().rev().map(|save| Kept { reason: Reason::Replaced, save: Save::clone(save) });
        self.kept = kept::distinct(waiting.chain(older), self.newest.as_deref());
    }
}

/// The saver's background half.
struct Writer<S> {
    shared: Arc<Shared>,
    vault: Vault<S>,
    retry_in: Option<Duration>,
    list_is_stale: bool,
}

impl<S: Storage> Writer<S> {
    fn turn(&mut self) -> Option<Duration> {
        let mut state = self.shared.lock();
        let revision = state.submitted;
        let save = state.amended().filter(|_| state.settled < revision || state.failure.is_some())?;
        drop(state);

        let failure = self.write(&save).err().map(|error| Notice::of_failed_write(&error));
        let listed = if self.list_is_stale && failure.is_none() { self.vault.kept().ok() } else { None };
        self.retry_in = failure.map(|_| self.retry_in.map_or(FIRST_RETRY, |last| SLOWEST_RETRY.min(last * 2)));

        let mut state = self.shared.lock();
        if let Some(listed) = listed {
            state.list(listed);
            self.list_is_stale = false;
        }
        (state.settled, state.failure, state.displaced) = (revision, failure, self.vault.displacements() > 0);
        self.retry_in
    }

    fn write(&mut self, save: &Save) -> io::Result<()> {
        let first_to_keep = || self.shared.lock().to_keep.front().cloned();
        while let Some(old) = first_to_keep() {
            self.vault.keep(&old)?;
            self.shared.lock().to_keep.pop_front();
            self.list_is_stale = true;
        }
        let displacements = self.vault.displacements();
        let written = self.vault.write(save);
        self.list_is_stale |= self.vault.displacements() != displacements;
        written
    }
}
