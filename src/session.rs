//! A career being played: every change goes through here, and on to the saver.

use crate::career::{Career, Command, Day, Event, Play, Refusal};
use crate::foil::{Amendment, Scratches, Trace};
use crate::rules::catalogue::Catalogue;
use crate::rules::mechanics::Move;
use crate::rules::ticket::Ticket;
use crate::save::{Notice, Opened, Save, Saver};
use std::sync::Arc;

pub struct Session {
    pub catalogue: Catalogue,
    /// Its scratches lag behind `rubbed` until the next command, or `whole_save`.
    pub save: Save,
    rubbed: Amendment,
    pub saver: Saver,
    pub today: Day,
    /// What has happened since the screens last looked.
    pub news: Vec<Result<Event, Refusal>>,
    /// What was wrong with the save when it was opened.
    pub notice: Option<Notice>,
    /// The save that the latest import replaced.
    pub replaced: Option<Save>,
    /// Counts the tickets that have lain on the table, so that no two are mistaken for each other.
    pub sheet: u64,
    /// The latest write, and the latest that has to end before what it hides may be drawn.
    revision: u64,
    secret_revision: u64,
}

impl Session {
    /// Resumes the save that was opened, or starts a career from `seed`.
    pub fn open(opened: Opened, seed: u64) -> Session {
        let mut session = Session::resume(Catalogue::shipped(), opened, seed);
        session.replaced = session.saver.kept().first().map(|kept| kept.save.clone());
        session
    }

    pub fn resume(catalogue: Catalogue, opened: Opened, seed: u64) -> Session {
        let found = opened.save.clone();
        let save = opened.save.unwrap_or_else(|| Save { career: Career::new(seed, &catalogue), ..Save::default() });
        let mut session = Session {
            catalogue,
            save,
            rubbed: Amendment::default(),
            saver: opened.saver,
            today: Day(0),
            news: Vec::new(),
            notice: opened.notice,
            replaced: None,
            sheet: 0,
            revision: 0,
            secret_revision: 0,
        };
        session.reconcile();
        if found.as_ref() != Some(&session.save) {
            session.secret_revision = session.store();
        }
        session
    }

    /// A career that is never saved.
    pub fn unsaved(catalogue: Catalogue, career: Career) -> Session {
        let save = Some(Save { career, ..Save::default() });
        Session::resume(catalogue, Opened { save, notice: None, saver: Saver::none() }, 0)
    }

    pub fn career(&self) -> &Career {
        &self.save.career
    }

    pub fn table(&self) -> Option<(&Arc<Ticket>, &Play)> {
        let play = self.career().table.as_ref()?;
        Some((self.catalogue.get(&play.ticket)?, play))
    }

    /// Says whether the rules allowed it.
    pub fn apply(&mut self, command: Command) -> bool {
        self.take_in_scratches();
        let mut hides = matches!(command, Command::Play(Move::Open { .. } | Move::Choose { .. }));
        let events = match self.save.career.apply(&self.catalogue, command, self.today) {
            Ok(events) => events,
            Err(refusal) => {
                self.news.push(Err(refusal));
                return false;
            }
        };
        for event in &events {
            match event {
                Event::AlbumBest { ticket } => self.save.keep_album_scratches(ticket),
                Event::Dealt { .. } => {
                    (hides, self.sheet, self.save.scratches) = (true, self.sheet + 1, Scratches::default())
                }
                _ => {}
            }
        }
        self.news.extend(events.into_iter().map(Ok));
        self.store();
        if hides {
            self.secret_revision = self.revision;
        }
        true
    }

    /// Hands the save to the saver's thread.
    pub fn store(&mut self) -> u64 {
        self.take_in_scratches();
        if self.saver.is_saving() {
            self.revision = self.saver.submit(self.save.clone());
        }
        self.revision
    }

    /// As `store`, when only the table's foil has changed. It does not allocate, so it can run under a finger.
    pub fn store_scratches(&mut self, trace: &Trace) {
        self.rubbed.set(trace);
        self.revision = self.saver.amend(trace);
    }

    /// The save with its latest scratches.
    pub fn whole_save(&mut self) -> &Save {
        self.take_in_scratches();
        &self.save
    }

    fn take_in_scratches(&mut self) {
        if let Some(scratches) = self.rubbed.take() {
            self.save.scratches = scratches;
        }
    }

    /// Puts an imported save in place of this one, which is kept.
    pub fn replace(&mut self, save: Save) {
        self.take_in_scratches();
        self.replaced = Some(std::mem::replace(&mut self.save, save));
        self.reconcile();
        self.sheet += 1;
        self.revision = self.saver.replace(self.save.clone());
        self.secret_revision = self.revision;
    }

    fn reconcile(&mut self) {
        self.news.extend(self.save.career.reconcile(&self.catalogue).into_iter().map(Ok));
    }

    /// Killing the game can no longer undo the deal or the moves made, so they may be shown.
    pub fn secrets_are_stored(&self) -> bool {
        self.saver.settled() >= self.secret_revision
    }

    pub fn is_writing(&self) -> bool {
        self.saver.settled() < self.revision
    }
}
