//! What the fair's widgets do, and what the player is told of a tour.

use super::Game;
use crate::fair::{seed, Command, Content, Event, Source, Start, Tour};
use crate::feedback::Cue;
use crate::gfx::Art;
use crate::language::Phrase;
use crate::round;
use crate::rules::tier::Tier;
use crate::screens::fair::{self, FairAction, Page, Subject};
use crate::screens::table::Table;
use crate::screens::{Request, Screen};
use crate::session::FairNews;
use crate::ui::scroll::Scroll;
use crate::ui::strings::{text, Text};

impl Game {
    pub(super) fn act_at_fair(&mut self, action: FairAction) {
        let content = Content::shipped();
        match action {
            FairAction::Command(command, turn) if turn == self.session.fair.turn => {
                self.let_go();
                self.session.command_tour(command);
                self.cues.extend(matches!(command, Command::Next | Command::GoOn).then_some(Cue::Tap));
            }
            FairAction::Command(..) => {}
            FairAction::Score => _ = self.at_table(|table, context| table.command(round::Command::Score, context)),
            FairAction::Shift { right } => self.shift_charm(right),
            FairAction::Explain(subject) => {
                match subject {
                    Subject::Kit(kit) if fair::is_kit_open(&self.session, kit) => self.booth.kit = kit,
                    _ => {}
                }
                // A charm's buttons hide the bag, so a second touch puts them away.
                let is_put_away = matches!(subject, Subject::Held(_)) && self.booth.explained == Some(subject);
                self.booth.explained = (!is_put_away).then_some(subject);
                self.cues.push(Cue::Notch);
            }
            FairAction::ChooseStake(stake) if stake < self.session.save.fair.collection.open_stakes().len() => {
                self.booth.stake = stake;
                self.cues.push(Cue::Notch);
            }
            FairAction::ChooseStake(_) => self.refuse(&Phrase::new("fair.stake-locked", &[])),
            FairAction::Begin => {
                let seed = self.booth.pasted_seed.take().unwrap_or_else(|| self.session.next_tour_seed());
                let (kit, stake) =
                    (content.kits[self.booth.kit].entry.id.clone(), content.stakes[self.booth.stake].id.clone());
                self.begin(Tour::new(Start { kit, stake, ..Start::new(seed, &self.session.save.fair.collection) }));
            }
            FairAction::BeginDaily(day) => self.begin(Tour::new(Start::daily(day.0.unsigned_abs()))),
            FairAction::CopyResult => {
                self.requests.extend(
                    self.session.fair.tour.as_ref().map(|tour| Request::Copy(fair::result(self.strings, tour))),
                );
                self.banners.send(
                    Art::new("fair", "keeper-pleased"),
                    Text::new(),
                    text(self.strings.get("fair.copied")),
                );
            }
        }
    }

    fn begin(&mut self, tour: Tour) {
        self.session.begin_tour(tour);
        self.booth.unlocked.clear();
        self.enter(Screen::Fair(Page::Ticket), Scroll::default());
    }

    /// A newcomer goes straight to the lesson.
    pub(super) fn welcome_to_fair(&mut self) {
        if self.session.save.fair.tour.is_none() {
            self.begin(Tour::lesson(self.session.next_tour_seed(), &self.session.save.fair.collection));
        }
    }

    fn shift_charm(&mut self, right: bool) {
        let Some(Subject::Held(from)) = self.booth.explained.filter(|_| !self.session.fair.lags()) else { return };
        let to = if right { from + 1 } else { from.saturating_sub(1) };
        self.session.command_tour(Command::MoveCharm { from: from as u32, to: to as u32 });
        if self.session.fair.lags() {
            self.booth.explained = Some(Subject::Held(to));
        }
    }

    pub(super) fn paste_seed(&mut self, pasted: &str) {
        match seed::parse(pasted) {
            Some(seed) => (self.booth.pasted_seed, self.booth.explained) = (Some(seed), None),
            None => self.refuse(&Phrase::new("fair.no-seed", &[])),
        }
    }

    /// Keeps the page, the table and the booth in step with the tour as it is stored.
    pub(super) fn follow_tour(&mut self) {
        self.session.show_stored_tour();
        let Screen::Fair(_) = self.screen else { return };
        if self.table.as_ref().map(|table| table.round_number)
            != self.session.round.as_ref().map(|_| self.session.round_number)
        {
            self.table = Table::new(&mut self.session, true, self.now);
        }
        for news in std::mem::take(&mut self.session.fair.news) {
            self.report_fair(news);
        }
        let due = match &self.session.fair.tour {
            Some(tour) => Page::of(tour.phase),
            None if self.session.fair.lags() => Page::Ticket,
            None => Page::Gate,
        };
        if matches!(self.screen, Screen::Fair(page) if page.follows_tour() && page != due) {
            self.enter(Screen::Fair(due), Scroll::default());
        }
        if let Some(cell) = self.table.as_mut().and_then(Table::take_touched_cell) {
            self.booth.explained = Some(Subject::Cell(cell as u8));
        }
        let is_counted =
            self.table.as_ref().and_then(|table| table.reveal.as_ref()).is_some_and(|it| it.elapsed(self.now) >= 0.);
        if let Screen::Fair(page) = self.screen {
            self.booth.update(&self.session, page, self.strings, is_counted, self.now);
        }
    }

    fn report_fair(&mut self, news: FairNews) {
        match news {
            FairNews::Event(event) => self.report_event(event),
            FairNews::Refused(refusal) => self.refuse(&refusal.phrase()),
            FairNews::Unlocked(unlocked) => self.booth.unlocked.push(unlocked),
        }
    }

    fn report_event(&mut self, event: Event) {
        let cue = match event {
            Event::Scraped { cost: 1.., .. } => Some(Cue::Edge),
            Event::TrapOpened { .. } => Some(Cue::Trap),
            Event::EdgeChanged { change: 1.., .. } => Some(Cue::Match),
            Event::NightSurvived { .. } => Some(Cue::Goal),
            Event::Won => Some(Cue::Prize(Tier::Jackpot)),
            Event::Lost => Some(Cue::Trap),
            Event::CharmMoved | Event::Rerolled => Some(Cue::Flip),
            Event::Dealt => Some(Cue::Slide),
            Event::Bought { .. } | Event::Sold { .. } => Some(Cue::Purchase),
            _ => None,
        };
        self.cues.extend(cue);
        // On any other page, the bag changes because the player chose so.
        let by_rule = self.screen == Screen::Fair(Page::Ticket);
        match event {
            Event::Fired(source) => self.booth.fired.push((source, self.now)),
            Event::Bought { charm } => {
                let slot =
                    self.session.fair.tour.iter().find_map(|tour| tour.charms.iter().position(|held| held.id == charm));
                self.booth.fired.extend(slot.map(|slot| (Source::Charm(slot as u8), self.now)));
                // The others may have moved along.
                self.booth.explained = None;
            }
            Event::Added { symbol } if by_rule && matches!(self.booth.fired.last(), Some((Source::Stake, _))) => {
                self.booth.bag_news.push(("fair.say.house-rule", symbol))
            }
            Event::Dealt => (self.booth.fired, self.booth.bag_news) = Default::default(),
            Event::Scored { .. } | Event::Sold { .. } => self.booth.explained = None,
            Event::Removed { .. } | Event::Treated { .. } if matches!(self.screen, Screen::Fair(Page::Bag(_))) => {
                self.cues.push(Cue::Purchase);
                self.enter(Screen::Fair(Page::Shop), Scroll::default());
            }
            Event::Added { symbol } if by_rule => self.booth.bag_news.push(("fair.say.added", symbol)),
            Event::Removed { symbol } if by_rule => self.booth.bag_news.push(("fair.say.removed", symbol)),
            Event::Treated { symbol } if by_rule => self.booth.bag_news.push(("fair.say.treated", symbol)),
            Event::Lost => self.enter(Screen::Fair(Page::Ending), Scroll::default()),
            _ => {}
        }
    }
}
