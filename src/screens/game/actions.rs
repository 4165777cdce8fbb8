//! What each widget does, and the way between screens.

use super::Game;
use crate::career::Command;
use crate::feedback::Cue;
use crate::gfx::Art;
use crate::round;
use crate::save::{self, Notice, Save};
use crate::screens::action::Setting;
use crate::screens::fair::Page;
use crate::screens::purse::Purse;
use crate::screens::table::Table;
use crate::screens::{Action, Request, Screen};
use crate::session::{Mode, Session};
use crate::ui::scroll::Scroll;
use crate::ui::strings::{text, Text};

impl Game {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.open(screen),
            Action::Back => self.go_back(),
            Action::Buy(index) if self.session.in_career() => {
                self.take(|session| session.apply(Command::Buy(session.catalogue.tickets[index].id.clone())))
            }
            Action::Again | Action::Buy(_) => self.take(Session::again),
            Action::TakeFree => self.take(|session| session.apply(Command::TakeFree)),
            Action::TakeDaily(day) => self.take(|session| session.apply_on(day, Command::TakeDaily)),
            Action::RevealAll => self.command(round::Command::RevealAll),
            Action::FinishCell => self.command(round::Command::OpenCommitted),
            Action::Choose(choice) => {
                self.cues.push(Cue::Tap);
                self.command(round::Command::Choose(choice));
            }
            Action::Collect => {
                self.at_table(|table, context| table.skip_reveal(context.now));
                self.session.collect();
                self.cues.push(Cue::Tap);
            }
            Action::Zoom => _ = self.at_table(|table, _| table.toggle_zoom()),
            Action::LookAt(share) => {
                self.table.iter_mut().zip(&self.session.round).for_each(|(table, round)| table.look_at(share, round))
            }
            Action::BuyTool(tool) => {
                if self.session.apply(Command::BuyTool(tool)) {
                    self.go_back();
                    self.cues.push(Cue::Purchase);
                }
            }
            Action::UseTool(tool) => self.cues.extend(self.session.apply(Command::UseTool(tool)).then_some(Cue::Tap)),
            Action::Set(setting) => self.set(setting),
            Action::Export => {
                self.requests.push(Request::Copy(save::export(&self.session.whole_save())));
                self.banners.send(Art::symbol("cloud"), Text::new(), text(self.strings.get("export.copied")));
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::Restore(place) => {
                self.session.saver.kept().get(place).into_iter().for_each(|it| self.offer(it.save.clone()))
            }
            Action::ShowNotice => {
                self.banners.notice = self.session.saver.failure().or(self.session.notice).map(Notice::phrase)
            }
            Action::ConfirmImport => self.import(),
            Action::DismissNotice => self.banners.notice = None,
            Action::DismissMessage(number) => self.banners.dismiss(number),
            Action::Fair(action) => self.act_at_fair(action),
        }
    }

    fn command(&mut self, command: round::Command) {
        self.at_table(|table, context| table.command(command, context));
    }

    /// While one career is on offer, another must not take its place unnoticed.
    pub(super) fn pasted(&mut self, code: &str) {
        if self.screen == Screen::Fair(Page::Gate) && !self.session.has_tour_under_way() {
            self.paste_seed(code);
        } else if self.screen != Screen::Import && self.session.in_career() {
            match save::import(code) {
                Ok(save) => self.offer(save),
                Err(error) => self.refuse(&error.phrase()),
            }
        }
    }

    /// Asks whether another career is to take this one's place.
    fn offer(&mut self, save: Save) {
        self.incoming = Some(self.session.whole_save().adopt(save));
        self.open(Screen::Import);
    }

    fn import(&mut self) {
        if let Some(save) = self.incoming.take() {
            self.session.replace(save);
            (self.purse, self.booth) = (Purse::showing(&self.session), Default::default());
            self.open(Screen::Counter);
            self.banners.send(Art::symbol("cloud"), Text::new(), text(self.strings.get("import.done")));
        }
    }

    /// `deal` says whether it has put a new round on the table.
    fn take(&mut self, deal: impl FnOnce(&mut Session) -> bool) {
        // A finger still on the old ticket would go on to scratch the new one.
        self.let_go();
        if deal(&mut self.session) {
            self.table = Table::new(&mut self.session, self.table.is_some(), self.now);
            if !self.screen.is_table() {
                self.open(Screen::Table);
            }
            self.cues.push(Cue::Slide);
        }
    }

    fn set(&mut self, setting: Setting) {
        let (before, settings) = (self.session.save.settings, &mut self.session.save.settings);
        match setting {
            Setting::Sound(percent) => settings.sound = percent,
            Setting::Haptics(percent) => settings.haptics = percent,
            Setting::Language(language) => settings.language = language,
            Setting::LargeText(on) => settings.large_text = on,
            Setting::ReducedMotion(on) => settings.reduced_motion = on,
            Setting::TapToOpen(on) => settings.tap_to_open = on,
        }
        if *settings != before {
            self.session.store();
            self.cues.push(Cue::Notch);
        }
    }

    fn open(&mut self, screen: Screen) {
        let turned = match screen {
            _ if screen == self.screen => return,
            Screen::TableBack => self.session.round.as_ref().map(|round| round.ticket.id.clone()),
            Screen::CounterBack(index) => Some(self.session.catalogue.tickets[index].id.clone()),
            _ => None,
        };
        self.cues.push(if turned.is_some() { Cue::Flip } else { Cue::Tap });
        if let Some(id) = turned.filter(|_| self.session.in_career()) {
            self.session.apply(Command::ReadBack(id));
        }
        if matches!((self.screen, screen), (Screen::Fair(_), Screen::Fair(_))) {
            return self.enter(screen, Scroll::default());
        }
        // The table and the tabs lie just under the counter, which remembers how far it was scrolled.
        self.history.push((self.screen, self.scroll));
        let is_goal_strip = self.screen == Screen::Table && screen == Screen::Goals;
        if (screen.is_tab() || screen == Screen::Table) && !is_goal_strip {
            self.history.retain(|(above, _)| *above == Screen::Counter);
        }
        let scroll = if screen == Screen::Counter { self.history.pop().map(|(_, scroll)| scroll) } else { None };
        self.enter(screen, scroll.unwrap_or_default());
        if self.session.at_fair() {
            self.welcome_to_fair();
        }
    }

    fn go_back(&mut self) {
        if self.screen == Screen::Counter {
            return self.requests.push(Request::Leave);
        }
        let turns = self.screen == Screen::TableBack;
        if let Some(table) = self.table.as_mut().filter(|_| turns) {
            table.turned_at = self.now;
        }
        self.cues.push(if turns { Cue::Flip } else { Cue::Back });
        let parent = if let Screen::Fair(page) = self.screen { page.parent() } else { None };
        let above = parent.map(|page| (Screen::Fair(page), Scroll::default())).or_else(|| self.history.pop());
        let (screen, scroll) = above.unwrap_or((Screen::Counter, Scroll::default()));
        self.enter(screen, scroll);
    }

    pub(super) fn enter(&mut self, screen: Screen, scroll: Scroll) {
        self.let_go();
        match (screen, &self.session.mode) {
            (Screen::Trial(tool), _) => self.session.try_tool(tool),
            (Screen::Fair(_), Mode::Fair) => {}
            (Screen::Fair(_), _) => self.session.switch(Mode::Fair),
            (_, Mode::Trial(_) | Mode::Fair) => self.session.switch(Mode::Career),
            _ => {}
        }
        if self.table.as_ref().is_none_or(|table| table.round_number != self.session.round_number) {
            self.table = Table::new(&mut self.session, false, self.now);
        }
        self.widgets.stale = true;
        self.booth.explained = None;
        self.banners.clear_shown();
        (self.screen, self.scroll, self.entered_at) = (screen, scroll.stopped(), self.now);
    }
}
