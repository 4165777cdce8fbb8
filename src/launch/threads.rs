//! Background work on threads: one for each chore.

use crate::platform::{Chore, Worker, Workers};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const UNPOISONED: &str = "no chore runs under the lock";

pub struct Threads;

impl Workers for Threads {
    fn start(&self, chore: Chore) -> Box<dyn Worker> {
        let signals = Arc::<Signals>::default();
        signals.lock().asked = true;
        let theirs = signals.clone();
        Box::new(Thread { signals, handle: Some(thread::spawn(move || theirs.serve(chore))) })
    }

    fn share(&self, helpers: usize, work: &(dyn Fn() + Sync)) {
        // On Linux the count comes from files, so it is read once.
        static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        thread::scope(|scope| {
            (0..helpers.min(*CORES - 1)).for_each(|_| _ = scope.spawn(work));
            work();
        });
    }

    fn wait_until(&self, patience: Duration, ready: &mut dyn FnMut() -> bool) {
        let start = Instant::now();
        while !ready() && start.elapsed() < patience {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn catch_up(&self) -> Option<Duration> {
        None
    }
}

struct Thread {
    signals: Arc<Signals>,
    handle: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Signals {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    asked: bool,
    under_way: bool,
    closing: bool,
    ended: bool,
}

impl Signals {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(UNPOISONED)
    }

    fn change(&self, edit: impl FnOnce(&mut State)) {
        edit(&mut self.lock());
        self.changed.notify_all();
    }

    fn wait_while(&self, patience: Duration, condition: impl FnMut(&mut State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_timeout_while(self.lock(), patience, condition).expect(UNPOISONED).0
    }

    fn serve(&self, mut chore: Chore) {
        let (_ending, mut due_in) = (Ending(self), Duration::MAX);
        loop {
            let mut state = self.wait_while(due_in, |state| !state.asked && !state.closing);
            if state.closing && !state.asked {
                return;
            }
            (state.asked, state.under_way) = (false, true);
            drop(state);
            due_in = chore().unwrap_or(Duration::MAX);
            self.change(|state| state.under_way = false);
        }
    }
}

/// Lets go of whoever waits for a chore, even if it panics.
struct Ending<'a>(&'a Signals);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.change(|state| state.ended = true);
    }
}

impl Worker for Thread {
    fn wake(&self) {
        self.signals.change(|state| state.asked = true);
    }

    fn wait(&self, patience: Duration) {
        drop(self.signals.wait_while(patience, |state| (state.asked || state.under_way) && !state.ended));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.signals.change(|state| state.closing = true);
        self.handle.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chore_that_panics_is_not_waited_for() {
        let (worker, start) = (Threads.start(Box::new(|| panic!("on purpose"))), Instant::now());
        worker.wait(Duration::from_secs(60));
        assert!(start.elapsed() < Duration::from_secs(60));
    }
}
