//! The game being played: the mode, its round, and the save that follows both.

mod fair;

pub use fair::{FairNews, FairView};

use crate::career::{self, Back, Career, Day, Origin, Refusal};
use crate::fair::Tour;
use crate::foil::{Scratches, Tool};
use crate::practice::Practice;
use crate::round::{self, Round, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::Coins;
use crate::save::{Notice, Opened, Save, Saver};

/// Seconds between saves during one long rub.
const SAVE_INTERVAL: f64 = 1.;
/// Seconds without rubbing after which a picture ticket is saved as it stands.
const PEEK_PAUSE: f64 = 0.5;

/// What deals the rounds and settles them.
pub enum Mode {
    Career,
    Fair,
    Practice(Box<Practice>),
    /// Practice with a tool that is not yet bought. The career waits.
    Trial(Box<Practice>),
}

pub struct Session {
    pub catalogue: Catalogue,
    /// Without the scratches of the round in play; `whole_save` has those too.
    pub save: Save,
    pub mode: Mode,
    pub round: Option<Round>,
    /// Counts the rounds, so that no two are mistaken for each other.
    pub round_number: u64,
    pub saver: Saver,
    pub today: Day,
    /// What has happened since the screens last looked.
    pub news: Vec<Result<career::Event, Refusal>>,
    pub fair: FairView,
    /// What was wrong with the save when it was opened.
    pub notice: Option<Notice>,
    /// The latest write, and the latest that has to end before what it hides may be drawn.
    revision: u64,
    secret_revision: u64,
    stored: Tracked,
    latest: Tracked,
}

/// How far the round's scratches had come, and since when.
#[derive(Clone, Copy, Default)]
struct Tracked {
    progress: (usize, u16),
    at: f64,
}

impl Session {
    /// Resumes the save that was opened, or starts a career from `seed`.
    pub fn open(opened: Opened, seed: u64) -> Session {
        Session::resume(Catalogue::shipped(), opened, seed)
    }

    pub fn resume(catalogue: Catalogue, opened: Opened, seed: u64) -> Session {
        let found = opened.save.clone();
        let save = opened.save.unwrap_or_else(|| Save { career: Career::new(seed, &catalogue), ..Save::default() });
        let mut session = Session {
            catalogue,
            mode: if save.fair.is_open { Mode::Fair } else { Mode::Career },
            save,
            fair: FairView::default(),
            round: None,
            round_number: 0,
            saver: opened.saver,
            today: Day(0),
            news: Vec::new(),
            notice: opened.notice,
            revision: 0,
            secret_revision: 0,
            stored: Tracked::default(),
            latest: Tracked::default(),
        };
        session.reconcile();
        if found.as_ref() != Some(&session.save) {
            session.store_secret();
        }
        session.take_up_round();
        session
    }

    /// A career that is never saved.
    pub fn unsaved(catalogue: Catalogue, career: Career) -> Session {
        let save = Some(Save { career, ..Save::default() });
        Session::resume(catalogue, Opened { save, notice: None, saver: Saver::none() }, 0)
    }

    pub fn practising(practice: Practice) -> Session {
        let mut session = Session::unsaved(Catalogue::new([practice.ticket.clone()]), Career::default());
        session.switch(Mode::Practice(practice.into()));
        session
    }

    pub fn career(&self) -> &Career {
        &self.save.career
    }

    fn practice(&self) -> Option<&Practice> {
        match &self.mode {
            Mode::Career | Mode::Fair => None,
            Mode::Practice(practice) | Mode::Trial(practice) => Some(practice),
        }
    }

    pub fn in_career(&self) -> bool {
        matches!(self.mode, Mode::Career)
    }

    /// Of the round in play, outside the fair.
    pub fn stage(&self) -> Option<Stage> {
        self.practice().map(|practice| practice.stage).or(self.career().table.as_ref().map(|held| held.stage))
    }

    /// Of the round in play, if it is the career's.
    pub fn origin(&self) -> Option<Origin> {
        self.career().table.as_ref().filter(|_| self.in_career()).map(|held| held.origin)
    }

    /// Of the round in play.
    pub fn back(&self) -> Option<Back<'_>> {
        self.practice().map_or_else(|| self.career().table_back(&self.catalogue), Practice::back)
    }

    pub fn coins(&self) -> Coins {
        match &self.mode {
            Mode::Practice(practice) => practice.won,
            Mode::Career | Mode::Fair | Mode::Trial(_) => self.career().coins,
        }
    }

    /// Puts the round down, and takes up the other mode's.
    pub fn switch(&mut self, mode: Mode) {
        self.rest();
        if let Some(round) = self.round.take().filter(|_| self.practice().is_none()) {
            *self.save.scratches_in_play() = round.foil().scratches().clone();
        }
        self.mode = mode;
        if self.save.fair.is_open != self.at_fair() {
            self.save.fair.is_open = self.at_fair();
            self.store();
        }
        self.take_up_round();
    }

    /// Lays out a losing ticket to scratch with a tool.
    pub fn try_tool(&mut self, tool: Tool) {
        let ticket = career::starter(&self.catalogue).cloned();
        if let Some(mut practice) = ticket.and_then(|ticket| Practice::new(ticket, Some(0), self.round_number).ok()) {
            practice.brush = tool.into();
            self.switch(Mode::Trial(practice.into()));
        }
    }

    fn take_up_round(&mut self) {
        self.round = match self.practice() {
            Some(it) => Some(Round::new(it.ticket.clone(), it.deal.clone(), &Scratches::default(), it.stage, it.brush)),
            None if self.at_fair() => self.fair_round(),
            None => {
                let (scratches, career) = (std::mem::take(&mut self.save.scratches), &self.save.career);
                career.table.as_ref().and_then(|held| {
                    let ticket = self.catalogue.get(&held.deal.ticket)?.clone();
                    Some(Round::new(ticket, held.deal.clone(), &scratches, held.stage, career.tool.into()))
                })
            }
        };
        self.round_number += 1;
        self.stored.progress = self.progress();
        self.allow_what_is_stored();
    }

    /// Gives the career a command, and says whether the rules allowed it.
    pub fn apply(&mut self, command: career::Command) -> bool {
        self.apply_on(self.today, command)
    }

    /// As `apply`, on the date that the player was shown.
    pub fn apply_on(&mut self, day: Day, command: career::Command) -> bool {
        let events = match self.save.career.apply(&self.catalogue, command, day) {
            Ok(events) => events,
            Err(refusal) => {
                self.news.push(Err(refusal));
                return false;
            }
        };
        let mut dealt = false;
        for event in &events {
            match (event, &self.round) {
                (career::Event::AlbumBest { ticket }, Some(round)) => {
                    self.save.keep_album_scratches(ticket, round.foil().scratches())
                }
                (career::Event::Dealt { .. }, _) => dealt = true,
                _ => {}
            }
        }
        self.news.extend(events.into_iter().map(Ok));
        if dealt {
            self.round = None;
            self.store_secret();
            self.take_up_round();
        } else {
            self.store();
        }
        if let (Mode::Career, Some(round)) = (&self.mode, &mut self.round) {
            round.brush = self.save.career.tool.into();
        }
        true
    }

    /// Takes the prize of the revealed round.
    pub fn collect(&mut self) {
        match &mut self.mode {
            Mode::Career => _ = self.apply(career::Command::Collect),
            Mode::Fair => {}
            Mode::Practice(practice) | Mode::Trial(practice) => {
                self.news.extend(practice.collect().map(|prize| Ok(career::Event::Paid { prize })))
            }
        }
    }

    /// Deals the mode's next round, and says whether it could.
    pub fn again(&mut self) -> bool {
        let (Mode::Practice(practice) | Mode::Trial(practice)) = &mut self.mode else {
            return self.apply(career::Command::Again);
        };
        practice.deal_next();
        self.take_up_round();
        true
    }

    /// Gives the round a command. What comes of it is dealt with in `update`.
    pub fn play(&mut self, command: round::Command) {
        self.round.iter_mut().for_each(|round| round.apply(command));
    }

    /// Moves the round on, hands its outcome to the mode and the save, and passes its events to `tell`.
    /// `rubbing` says whether a finger is still at work.
    pub fn update(&mut self, now: f64, rubbing: bool, mut tell: impl FnMut(round::Event)) {
        // A new move has to reach the saver before the round is told what is stored.
        self.take_events(&mut tell);
        self.allow_what_is_stored();
        self.show_stored_tour();
        self.round.iter_mut().for_each(|round| round.update(now));
        self.take_events(&mut tell);

        if self.latest.progress != self.progress() {
            self.latest = Tracked { progress: self.progress(), at: now };
        }
        let is_picture = self.round.as_ref().is_some_and(|round| round.seen().is_some());
        if if is_picture { now - self.latest.at >= PEEK_PAUSE } else { !rubbing } {
            self.rest();
        } else if now - self.stored.at >= SAVE_INTERVAL && self.has_unsaved_scratches() {
            self.store_scratches();
        }
        if !self.has_unsaved_scratches() {
            self.stored.at = now;
        }
    }

    /// Saves the scratches as they stand.
    pub fn rest(&mut self) {
        self.take_events(&mut |_| {});
        self.play(round::Command::Rest);
        if self.has_unsaved_scratches() {
            self.store_scratches();
        }
    }

    fn take_events(&mut self, tell: &mut impl FnMut(round::Event)) {
        let mut has_steps = false;
        while let Some(round) = self.round.as_mut().filter(|round| !round.events.is_empty()) {
            let event = round.events.remove(0);
            match (event, &mut self.mode) {
                (round::Event::Moved, Mode::Career) => {
                    self.save.career.table.iter_mut().for_each(|held| held.deal.clone_from(round.deal()));
                    self.store_secret();
                }
                (round::Event::Paid(step), Mode::Fair) => {
                    self.step_tour(step);
                    has_steps = true;
                }
                (round::Event::Peeked, Mode::Career) => {
                    self.store_scratches();
                    self.secret_revision = self.revision;
                }
                (round::Event::Revealed { .. }, Mode::Career) => _ = self.apply(career::Command::Settle),
                (round::Event::Revealed { prize }, Mode::Practice(practice) | Mode::Trial(practice)) => {
                    practice.settle(prize)
                }
                _ => {}
            }
            tell(event);
        }
        // The scratches go with all the steps that paid for them, and never with just the first few.
        if has_steps {
            self.store_secret();
        }
    }

    fn allow_what_is_stored(&mut self) {
        if self.secrets_are_stored() {
            self.play(round::Command::Stored);
        }
    }

    fn progress(&self) -> (usize, u16) {
        self.round.as_ref().map(|round| round.foil().scratches()).map_or((0, 0), |it| (it.progress(), it.seen))
    }

    fn has_unsaved_scratches(&self) -> bool {
        self.stored.progress != self.progress()
    }

    /// Frames have to go on until the round is checked and saved as it stands.
    pub fn is_busy(&self) -> bool {
        let counts_ahead = |round: &Round| round.seen().is_some_and(|seen| seen < round.foil().scratches().seen);
        let unsettled = |round: &Round| round.foil().awaits_check() || counts_ahead(round);
        self.has_unsaved_scratches() || self.round.as_ref().is_some_and(unsettled)
    }

    /// Hands the save to the saver.
    pub fn store(&mut self) {
        self.stored.progress = self.progress();
        if self.saver.is_saving() {
            self.revision = self.saver.submit(self.whole_save());
        }
    }

    /// As `store`, of a change that a kill must not undo once its result has been seen.
    fn store_secret(&mut self) {
        self.store();
        self.secret_revision = self.revision;
    }

    /// As `store`, when only the foil has changed. It does not allocate, so it can run under a finger.
    fn store_scratches(&mut self) {
        self.stored.progress = self.progress();
        if let (None, Some(round)) = (self.practice(), &self.round) {
            self.revision = self.saver.amend(round.foil().scratches());
        }
    }

    pub fn whole_save(&self) -> Save {
        let mut save = self.save.clone();
        if let (None, Some(round)) = (self.practice(), &self.round) {
            *save.scratches_in_play() = round.foil().scratches().clone();
        }
        save
    }

    /// Puts another save in place of this one, which is kept.
    pub fn replace(&mut self, save: Save) {
        self.rest();
        // The saver keeps the last save that it was given, and may have been given none.
        self.saver.submit(self.whole_save());
        (self.save, self.round, self.mode) = (save, None, Mode::Career);
        self.save.fair.is_open = false;
        self.reconcile();
        self.revision = self.saver.replace(self.save.clone());
        self.secret_revision = self.revision;
        self.take_up_round();
    }

    fn reconcile(&mut self) {
        self.news.extend(self.save.career.reconcile(&self.catalogue).into_iter().map(Ok));
        self.save.fair.tour.iter_mut().for_each(Tour::reconcile);
        self.fair = FairView::of(self.save.fair.tour.clone(), &self.fair);
    }

    /// Killing the game can no longer undo the deal or the moves made, so they may be shown.
    pub fn secrets_are_stored(&self) -> bool {
        self.saver.settled() >= self.secret_revision
    }

    pub fn is_writing(&self) -> bool {
        self.saver.settled() < self.revision
    }
}
