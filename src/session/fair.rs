//! The Night Fair as a mode: its commands, and the tour as far as it may be shown.

use super::{Mode, Session};
use crate::career::{self, stream_seed};
use crate::fair::{seed, Command, Event, Phase, Refusal, Start, Step, Tour, Unlocked};
use crate::foil::Scratches;
use crate::round::Round;

/// Days for which it is remembered that the daily tour was played.
const DAYS_REMEMBERED: u32 = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum FairNews {
    Event(Event),
    Unlocked(Unlocked),
    Refused(Refusal),
}

/// Every change to a tour shows something that a kill must not undo, so the screens follow the disk.
#[derive(Default)]
pub struct FairView {
    /// As the save holds it.
    pub tour: Option<Tour>,
    /// Counts the changes to that tour, and those of them that were not steps on a ticket.
    pub changes: u64,
    pub turn: u64,
    /// What has happened since the screens last looked.
    pub news: Vec<FairNews>,
    /// What has happened and is not yet stored.
    held: Option<Held>,
}

#[derive(Default)]
struct Held {
    news: Vec<FairNews>,
    is_new_turn: bool,
}

impl FairView {
    pub(super) fn of(tour: Option<Tour>, before: &FairView) -> FairView {
        FairView { tour, changes: before.changes + 1, turn: before.turn + 1, ..FairView::default() }
    }

    /// The tour has changed, and its write has yet to end.
    pub fn lags(&self) -> bool {
        self.held.is_some()
    }
}

impl Session {
    pub fn at_fair(&self) -> bool {
        matches!(self.mode, Mode::Fair)
    }

    pub fn is_fair_open(&self) -> bool {
        self.career().welcome_left() == 0 || self.save.fair.tour.is_some()
    }

    pub fn has_tour_under_way(&self) -> bool {
        self.save.fair.tour.as_ref().is_some_and(|tour| !tour.is_over())
    }

    /// The same until a tour ends, so that no restart draws another.
    pub fn next_tour_seed(&self) -> u64 {
        seed::short(stream_seed(!self.career().seed, self.save.fair.collection.tours_played.into(), 0))
    }

    /// Goes to the fair, and begins a tour from this seed unless one is under way.
    pub fn visit_fair(&mut self, seed: u64) {
        self.switch(Mode::Fair);
        self.begin_tour(Tour::new(Start::new(seed, &self.save.fair.collection)));
    }

    /// Does nothing while a tour is under way.
    pub fn begin_tour(&mut self, tour: Tour) {
        if !self.at_fair() || self.has_tour_under_way() {
            return;
        }
        let fair = &mut self.save.fair;
        fair.collection.note(&tour, &[]);
        let is_recent = |day: &u32| tour.day.is_none_or(|today| today.saturating_sub(*day) < DAYS_REMEMBERED);
        fair.collection.days_played.retain(is_recent);
        fair.collection.days_won.retain(is_recent);
        (fair.tour, fair.best_scratches, fair.coins_earned) = (Some(tour), Scratches::default(), 0);
        self.fair.tour = None;
        self.take_fair_events(vec![Event::NightBegan { night: 1 }, Event::Dealt], true);
        self.store_secret();
    }

    /// Gives the tour a command that is no step. One that was chosen from an outdated screen is dropped.
    pub fn command_tour(&mut self, command: Command) {
        self.rest();
        let Some(tour) = self.save.fair.tour.as_mut().filter(|_| !self.fair.lags()) else { return };
        match tour.apply(command) {
            Ok(events) => {
                if let (Command::MoveCharm { .. }, Some(round)) = (command, &mut self.round) {
                    round.reorder(&tour.hand);
                }
                self.take_fair_events(events, true);
                self.store_secret();
            }
            Err(refusal) => self.fair.news.push(FairNews::Refused(refusal)),
        }
    }

    /// Makes a step that the round's own board has taken. The caller stores it.
    pub(super) fn step_tour(&mut self, step: Step) {
        let fair = &mut self.save.fair;
        let Some(tour) = &mut fair.tour else { return };
        let events = tour.apply(Command::Step(step)).unwrap_or_default();
        if let Some(round) = self.round.as_ref().filter(|_| tour.best.as_ref() == Some(&tour.hand)) {
            fair.keep_best_scratches(round.foil().scratches());
        }
        self.take_fair_events(events, step == Step::Score);
    }

    fn take_fair_events(&mut self, events: Vec<Event>, is_new_turn: bool) {
        let fair = &mut self.save.fair;
        let unlocked = fair.tour.as_ref().map(|tour| fair.collection.note(tour, &events)).unwrap_or_default();
        for event in &events {
            match *event {
                Event::Dealt => (self.round, fair.scratches) = (None, Scratches::default()),
                Event::NightSurvived { night } => {
                    let paid = self.save.career.apply(&self.catalogue, career::Command::PayNight(night), self.today);
                    for event in paid.into_iter().flatten() {
                        if let career::Event::NightPaid { coins } = event {
                            fair.coins_earned = fair.coins_earned.saturating_add(coins);
                        }
                        self.news.push(Ok(event));
                    }
                }
                _ => {}
            }
        }
        let held = self.fair.held.get_or_insert_default();
        held.news.extend(events.into_iter().map(FairNews::Event).chain(unlocked.into_iter().map(FairNews::Unlocked)));
        held.is_new_turn |= is_new_turn;
    }

    /// Lets the screens see the tour as it now is, if that is stored.
    pub fn show_stored_tour(&mut self) {
        let is_stored = self.secrets_are_stored();
        let Some(Held { mut news, is_new_turn }) = self.fair.held.take_if(|_| is_stored) else { return };
        self.fair.tour.clone_from(&self.save.fair.tour);
        self.fair.news.append(&mut news);
        self.fair.changes += 1;
        self.fair.turn += u64::from(is_new_turn);
        if self.at_fair() && self.round.is_some() != self.ticket_tour().is_some() {
            self.take_up_round();
        }
    }

    /// The tour, if a ticket of it lies on the table.
    fn ticket_tour(&self) -> Option<&Tour> {
        let has_ticket = |tour: &&Tour| matches!(tour.phase, Phase::Scratching | Phase::Scored);
        self.fair.tour.as_ref().filter(has_ticket).filter(|_| !self.fair.lags())
    }

    pub(super) fn fair_round(&mut self) -> Option<Round> {
        let round = self.ticket_tour().map(|tour| Round::metered(&tour.hand, tour.rent, &self.save.fair.scratches))?;
        self.save.fair.scratches = Scratches::default();
        Some(round)
    }
}
