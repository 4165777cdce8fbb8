//! A disk that promises no more than `Storage` does.

use rand::{RngExt, SeedableRng};
use silverlining::platform::{Listed, Storage};
use silverlining::rules::Random;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

#[derive(Clone)]
pub struct Memory(Arc<Mutex<State>>);

/// Names, and the places in `contents` to which they point.
type Names = BTreeMap<String, usize>;

#[derive(Clone)]
pub struct State {
    contents: Vec<Arc<[u8]>>,
    names: Names,
    synced_names: Names,
    /// Since the last sync: the name that went, the name that came, and its file.
    changes: Vec<(Option<String>, String, usize)>,
    pub random: Random,
    /// Steps that may change the disk, failed ones too.
    pub steps: usize,
    /// So many steps succeed, and all later ones fail.
    fails_from: usize,
    pub error: ErrorKind,
    /// `.` is the folder itself.
    pub unreadable: Vec<&'static str>,
    /// A file that another program puts in place after so many steps.
    pub arrival: Option<(usize, &'static str, Vec<u8>)>,
}

impl Memory {
    pub fn new(seed: u64) -> Memory {
        let (contents, names, synced_names, changes, unreadable) = Default::default();
        let (random, error) = (Random::seed_from_u64(seed), ErrorKind::StorageFull);
        let state = State {
            contents,
            names,
            synced_names,
            changes,
            random,
            steps: 0,
            fails_from: usize::MAX,
            error,
            unreadable,
            arrival: None,
        };
        Memory(Arc::new(Mutex::new(state)))
    }

    pub fn holding(files: &[(&str, &[u8])]) -> Memory {
        let mut memory = Memory::new(0);
        files.iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
        memory.sync_names().unwrap();
        memory.copy(usize::MAX)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn fail_after(&self, steps: usize) {
        let mut state = self.state();
        state.fails_from = state.steps + steps;
    }

    pub fn mend(&self) {
        self.state().fails_from = usize::MAX;
    }

    /// The disk as a killed game leaves it, to fail after so many more steps.
    pub fn copy(&self, fails_from: usize) -> Memory {
        let mut state = self.state();
        let random = Random::seed_from_u64(state.random.random());
        Memory(Arc::new(Mutex::new(State { steps: 0, fails_from, random, ..state.clone() })))
    }

    /// Any of the changes of name that were not synced may be lost.
    pub fn after_power_cut(&self) -> Memory {
        let copy = self.copy(usize::MAX);
        let mut state = copy.state();
        for (gone, name, file) in std::mem::take(&mut state.changes) {
            if state.random.random() {
                gone.map(|gone| state.synced_names.remove(&gone));
                state.synced_names.insert(name, file);
            }
        }
        state.names = state.synced_names.clone();
        drop(state);
        copy
    }

    /// Another program puts a file in place.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.state().put(name, bytes);
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let state = self.state();
        state.names.get(name).map(|&file| state.contents[file].to_vec())
    }
}

impl State {
    /// Whether the step has any effect, and its result. The first step to fail may have been done all the same.
    fn step(&mut self) -> (bool, io::Result<()>) {
        self.steps += 1;
        match self.steps.checked_sub(self.fails_from) {
            None | Some(0) => (true, Ok(())),
            Some(late) => (late == 1 && self.random.random(), Err(self.error.into())),
        }
    }

    fn put(&mut self, name: &str, bytes: &[u8]) {
        self.contents.push(bytes.into());
        self.link(None, name, self.contents.len() - 1);
    }

    /// Lets in the file that was to arrive after this step.
    fn end_step(&mut self) {
        if let Some((_, name, bytes)) = self.arrival.take_if(|(step, ..)| *step == self.steps) {
            self.put(name, &bytes);
        }
    }

    fn link(&mut self, gone: Option<&str>, name: &str, file: usize) {
        gone.map(|gone| self.names.remove(gone));
        self.names.insert(name.into(), file);
        self.changes.push((gone.map(Into::into), name.into(), file));
    }
}

impl Storage for Memory {
    fn claim(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn list(&mut self) -> io::Result<Vec<Listed>> {
        let state = self.state();
        if state.unreadable.contains(&".") {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let listed =
            |(name, &file): (&String, &usize)| Listed { name: name.clone(), written: Duration::from_secs(file as u64) };
        Ok(state.names.iter().map(listed).collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = self.file(name).ok_or(ErrorKind::NotFound)?;
        Some(bytes).filter(|_| !self.state().unreadable.contains(&name)).ok_or(ErrorKind::PermissionDenied.into())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let (begun, result) = state.step();
        if begun {
            let mut written = bytes.to_vec();
            if result.is_err() {
                // Cut short, and perhaps with blocks that never came.
                written.truncate(state.random.random_range(0..=bytes.len()));
                written.resize(state.random.random_range(written.len()..=bytes.len()), 0);
            }
            let file = state.names.get(name).copied().unwrap_or(state.contents.len());
            if file == state.contents.len() {
                state.contents.push(Arc::default());
                state.link(None, name, file);
            }
            state.contents[file] = written.into();
        }
        state.end_step();
        result
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        let (done, result) = state.step();
        if done {
            let file = *state.names.get(from).ok_or(ErrorKind::NotFound)?;
            state.link(Some(from), to, file);
        }
        state.end_step();
        result
    }

    fn sync_names(&mut self) -> io::Result<()> {
        let mut state = self.state();
        let (done, result) = state.step();
        if done {
            (state.synced_names, state.changes) = (state.names.clone(), Vec::new());
        }
        state.end_step();
        result
    }
}
