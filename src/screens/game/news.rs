//! Tells the player what the rules and the saver report.

use super::Game;
use crate::career::Event;
use crate::feedback::Cue;
use crate::gfx::ticket::Look;
use crate::gfx::Art;
use crate::language::Phrase;
use crate::save::Notice;
use crate::screens::goals;
use crate::ui::strings::{text, Text};

/// The most coins that fly for one prize.
const MOST_FLYING: u32 = 18;

impl Game {
    pub(super) fn report_news(&mut self, dt: f32) {
        let mut flying = 0;
        // That a run has ended would tell that this ticket won.
        let table = self.table.as_ref().zip(self.session.round.as_ref()).filter(|_| self.screen.is_table());
        let in_suspense = table.is_some_and(|(table, round)| table.is_in_suspense(round, self.now));
        // The fair is about to turn a page, which would put the messages away.
        let news =
            if in_suspense || self.session.fair.lags() { Vec::new() } else { std::mem::take(&mut self.session.news) };
        for news in news {
            match news {
                Ok(Event::Paid { prize }) => {
                    flying = prize.checked_ilog2().map_or(0, |size| (2 * size).clamp(1, MOST_FLYING))
                }
                Ok(event) => self.announce(event),
                Err(refusal) => self.refuse(&refusal.phrase()),
            }
        }
        self.purse.update(&self.session, flying as usize, (self.now, dt), &mut self.cues);

        // A failing disk is reported once, when no other notice is up, and for as long as it fails.
        let failure = self.session.saver.failure();
        if self.save_failure != failure {
            self.banners.notice.take_if(|notice| Some(&*notice) == self.save_failure.map(Notice::phrase).as_ref());
            if self.banners.notice.is_none() {
                (self.save_failure, self.banners.notice) = (failure, failure.map(Notice::phrase));
            }
        }
    }

    pub(super) fn refuse(&mut self, reason: &Phrase) {
        self.banners.send(Art::symbol("bell"), Text::new(), self.strings.phrase(reason));
        self.cues.push(Cue::Refused);
    }

    fn announce(&mut self, event: Event) {
        let (strings, catalogue) = (self.strings, &self.session.catalogue);
        let title = |id: &str| catalogue.get(id).map_or("?", |ticket| ticket.title.get(strings.language));
        let emblem = |id: &str| catalogue.get(id).map_or("star", |ticket| &Look::of(ticket).emblem);
        let (symbol, heading, detail) = match &event {
            Event::GoalDone { goal, coins } => {
                self.cues.push(Cue::Goal);
                ("trophy", strings.count("news.goal", &[*coins]), goals::words(strings, goal))
            }
            Event::LevelUp { level, coins, tickets, stall } => {
                self.cues.push(Cue::LevelUp);
                let detail = match (stall, tickets.first()) {
                    (Some(stall), _) => strings.fill("news.stall", &[&strings.named("stall", stall.id())]),
                    (None, Some(ticket)) => strings.fill("news.ticket", &[&title(ticket)]),
                    (None, None) => Text::new(),
                };
                (
                    tickets.first().map_or("star", |id| emblem(id)),
                    strings.count("news.level", &[(*level).into(), *coins]),
                    detail,
                )
            }
            Event::Restocked { ticket } if self.session.career().ledger.records.contains_key(ticket) => {
                (emblem(ticket), Text::new(), strings.fill("news.restocked", &[&title(ticket)]))
            }
            Event::NightPaid { coins } => return self.booth.night_coins = *coins,
            Event::Refunded { coins, .. } => ("coins", Text::new(), strings.count("news.refunded", &[*coins])),
            // Only the run that the player is buying from is worth a word.
            Event::NewRun { ticket } if self.session.round.as_ref().is_some_and(|round| round.ticket.id == *ticket) => {
                (emblem(ticket), Text::new(), text(strings.get("news.new-run")))
            }
            _ => return,
        };
        self.banners.send(Art::symbol(symbol), heading, detail);
    }
}
