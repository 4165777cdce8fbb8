//! What each widget does, and the way between screens.

use super::Game;
use crate::career::Command;
use crate::feedback::Cue;
use crate::gfx::Art;
use crate::save::{self, Save};
use crate::screens::action::Setting;
use crate::screens::purse::Purse;
use crate::screens::table::Table;
use crate::screens::{Action, Request, Screen};
use crate::ui::scroll::Scroll;
use crate::ui::strings::{text, Text};

impl Game {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.open(screen),
            Action::Back => self.go_back(),
            Action::Buy(index) => self.take(Command::Buy(self.session.catalogue.tickets[index].id.clone())),
            Action::Again => self.take(Command::Again),
            Action::TakeFree => self.take(Command::TakeFree),
            Action::TakeDaily => self.take(Command::TakeDaily),
            Action::RevealAll => _ = self.at_table(|table, context| table.sheet.reveal_all(context)),
            Action::FinishCell => _ = self.at_table(|table, _| table.sheet.open_committed()),
            Action::Choose(choice) => {
                self.cues.push(Cue::Tap);
                self.at_table(|table, context| table.sheet.choose(choice, context));
            }
            Action::Collect => {
                self.at_table(|table, context| {
                    table.sheet.skip_reveal(context.now);
                    context.session.apply(Command::Collect);
                });
                self.cues.push(Cue::Tap);
            }
            Action::Zoom => _ = self.at_table(|table, _| table.toggle_zoom()),
            Action::LookAt(share) => _ = self.at_table(|table, _| table.look_at(share)),
            Action::BuyTool(tool) => {
                self.cues.extend(self.session.apply(Command::BuyTool(tool)).then_some(Cue::Purchase))
            }
            Action::UseTool(tool) => self.cues.extend(self.session.apply(Command::UseTool(tool)).then_some(Cue::Tap)),
            Action::Set(setting) => self.set(setting),
            Action::Export => {
                self.requests.push(Request::Copy(save::export(&self.session.save)));
                self.banners.toast(
                    Art::symbol("cloud"),
                    Text::new(),
                    text(self.strings.get("export.copied")),
                    self.now,
                );
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::UndoImport => self.offer_import(self.session.replaced.clone()),
            Action::ConfirmImport => self.import(),
            Action::DismissNotice => self.banners.notice = None,
        }
    }

    /// The clipboard's text, in answer to `Request::Paste`.
    pub fn pasted(&mut self, code: &str) {
        match save::import(code) {
            Ok(save) => self.offer_import(Some(save)),
            Err(error) => self.refuse(&error.phrase()),
        }
    }

    fn offer_import(&mut self, save: Option<Save>) {
        self.incoming = save;
        self.open(Screen::Import);
    }

    fn import(&mut self) {
        if let Some(save) = self.incoming.take() {
            self.session.replace(save);
            self.purse = Purse::showing(self.session.career());
            self.table = Table::new(&self.session, None, self.now);
            self.open(Screen::Counter);
            self.banners.toast(Art::symbol("cloud"), Text::new(), text(self.strings.get("import.done")), self.now);
        }
    }

    fn take(&mut self, command: Command) {
        // A finger still on the old ticket would save its scratches to the new one.
        self.let_go();
        if self.session.apply(command) {
            self.table = Table::new(&self.session, self.table.as_ref(), self.now);
            self.open(Screen::Table);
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
            Screen::TableBack => self.session.table().map(|(ticket, _)| ticket.id.clone()),
            Screen::CounterBack(index) => Some(self.session.catalogue.tickets[index].id.clone()),
            _ => None,
        };
        self.cues.push(if turned.is_some() { Cue::Flip } else { Cue::Tap });
        if let Some(id) = turned {
            self.session.apply(Command::ReadBack(id));
        }
        // The table and the tabs lie just under the counter, which remembers how far it was scrolled.
        self.trail.push((self.screen, self.scroll));
        let from_table = self.screen == Screen::Table && screen == Screen::Goals;
        if !from_table
            && matches!(
                screen,
                Screen::Counter | Screen::Table | Screen::Tools | Screen::Goals | Screen::Album | Screen::Ledger
            )
        {
            self.trail.retain(|(above, _)| *above == Screen::Counter);
        }
        let scroll = if screen == Screen::Counter { self.trail.pop().map(|(_, scroll)| scroll) } else { None };
        self.enter(screen, scroll.unwrap_or_default());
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
        let (screen, scroll) = self.trail.pop().unwrap_or((Screen::Counter, Scroll::default()));
        self.enter(screen, scroll);
    }

    fn enter(&mut self, screen: Screen, scroll: Scroll) {
        self.let_go();
        // Until the next frame draws this screen, nothing of the last one can be touched.
        self.widgets.clear();
        self.banners.clear_toasts();
        (self.screen, self.scroll, self.entered_at) = (screen, scroll.stopped(), self.now);
        self.at_table(|table, context| table.arrive(context.now));
    }
}
