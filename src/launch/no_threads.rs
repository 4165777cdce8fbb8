//! Background work on the game's own thread: after each frame, and whenever it is waited for.

use crate::platform::{Chore, Clock, Worker, Workers};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

pub struct NoThreads {
    clock: Arc<dyn Clock>,
    tasks: Mutex<Vec<Weak<Task>>>,
}

struct Task {
    clock: Arc<dyn Clock>,
    asked: AtomicBool,
    /// With the time at which it wants its next turn.
    chore: Mutex<(Chore, Option<Duration>)>,
}

struct Handle(Arc<Task>);

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl NoThreads {
    pub fn new(clock: Arc<dyn Clock>) -> NoThreads {
        NoThreads { clock, tasks: Mutex::default() }
    }
}

impl Workers for NoThreads {
    fn start(&self, chore: Chore) -> Box<dyn Worker> {
        let task = Arc::new(Task { clock: self.clock.clone(), asked: true.into(), chore: Mutex::new((chore, None)) });
        lock(&self.tasks).push(Arc::downgrade(&task));
        Box::new(Handle(task))
    }

    fn share(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Nothing else runs, so the first answer is the last.
    fn wait_until(&self, _: Duration, ready: &mut dyn FnMut() -> bool) {
        ready();
    }

    fn catch_up(&self) -> Option<Duration> {
        lock(&self.tasks).retain(|task| task.strong_count() > 0);
        // The list is not held during a turn, which may start another chore.
        let tasks = (0..).map_while(|index| lock(&self.tasks).get(index).map(Weak::upgrade)).flatten();
        let due = tasks.filter_map(|task| task.run_if_due()).min();
        due.map(|due| due.saturating_sub(self.clock.now()))
    }
}

impl Task {
    /// Returns the time of the next turn.
    fn run_if_due(&self) -> Option<Duration> {
        let (chore, due) = &mut *lock(&self.chore);
        if self.asked.swap(false, Relaxed) || due.is_some_and(|due| due <= self.clock.now()) {
            *due = chore().map(|delay| self.clock.now().saturating_add(delay));
        }
        *due
    }
}

impl Worker for Handle {
    fn wake(&self) {
        self.0.asked.store(true, Relaxed);
    }

    /// A turn cannot be cut short, so it may outlast the caller's patience.
    fn wait(&self, _: Duration) {
        self.0.run_if_due();
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.0.run_if_due();
    }
}
