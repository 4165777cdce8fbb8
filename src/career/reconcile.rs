//! Fitting a saved career to today's catalogue.

use super::counter::starter;
use super::play::{is_legal, read};
use super::stock::welcome_run;
use super::{Account, Career, Event, Play, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::face::Print;
use crate::rules::mechanics::Move;
use crate::rules::ticket::{PrizeTable, Rules, Ticket};
use crate::rules::{Coins, Random};
use crc32fast::Hasher;
use rand::SeedableRng;

/// Leaves out the rules, since a face that they still judge as before is none the worse for their changing.
pub(super) fn layout_fingerprint(ticket: &Ticket) -> u32 {
    let mut bytes = Vec::from(ticket.mechanic);
    for cell in &ticket.cells {
        // Whole units, so that the arithmetic of another processor gives the same.
        for side in [cell.rect.x, cell.rect.y, cell.rect.w, cell.rect.h] {
            bytes.extend_from_slice(&(side as i16).to_le_bytes());
        }
        bytes.push(cell.covered.into());
        bytes.extend_from_slice(cell.group.as_bytes());
    }
    crc32fast::hash(&bytes)
}

/// A skill ticket in play also needs the rules that it was dealt under, or its clues could mislead. They show in a
/// sample deal. The album does without this, since a mere change of generator would empty it.
pub(super) fn play_fingerprint(ticket: &Ticket) -> u32 {
    let mut hasher = Hasher::new_with_initial(layout_fingerprint(ticket));
    if let Rules::Skill(rules) = &ticket.rules {
        hasher.update(format!("{:?}", rules.deal(&mut Random::seed_from_u64(0))).as_bytes());
    }
    hasher.finalize()
}

pub(super) fn table_fingerprint(table: &PrizeTable) -> u32 {
    let mut hasher = Hasher::new();
    let rows = table.prizes.iter().flat_map(|row| [row.prize, row.count]);
    [table.price, table.tickets].into_iter().chain(rows).for_each(|number| hasher.update(&number.to_le_bytes()));
    hasher.finalize()
}

/// Whether a dealt ticket reads as one of this kind, and wins `prize` if it is finished.
fn fits(ticket: &Ticket, face: &[Print], moves: &[Move], prize: Coins) -> bool {
    let replays = || match &ticket.rules {
        Rules::Chance { .. } => moves.is_empty(),
        Rules::Skill(rules) => (0..moves.len()).all(|made| is_legal(&rules.judge(face, &moves[..made]), moves[made])),
    };
    face.len() == ticket.cells.len() && replays() && read(ticket, face, moves).is_none_or(|judged| judged == prize)
}

impl Career {
    /// To be called after loading. If the catalogue is the one that the career was played with, nothing changes.
    pub fn reconcile(&mut self, catalogue: &Catalogue) -> Vec<Event> {
        let mut events = Vec::new();
        for (id, entry) in &mut self.album {
            entry.drawable = catalogue.get(id).is_some_and(|ticket| {
                entry.fingerprint == layout_fingerprint(ticket)
                    && fits(ticket, &entry.face, &entry.moves, entry.prize)
                    && read(ticket, &entry.face, &entry.moves).is_some()
            });
        }
        if let Some(play) = self.table.take_if(|play| !can_stay(play, catalogue)) {
            self.buy_back(play, &mut events);
        }
        self.stock_up(catalogue, &mut events);
        self.reprint_welcome(catalogue);
        events
    }

    fn buy_back(&mut self, play: Play, events: &mut Vec<Event>) {
        if !matches!(play.stage, Stage::Collected { .. }) {
            let coins = self.book(Account::Refunds, play.prize().unwrap_or(play.owed));
            events.push(Event::Refunded { ticket: play.ticket.clone(), coins });
        }
        if play.stage == Stage::Scratching {
            self.mark_sold(&play.ticket, play.origin, play.serial, play.owed);
        }
    }

    /// Gives the welcome run prizes that today's first ticket can print, if its own are not.
    fn reprint_welcome(&mut self, catalogue: &Catalogue) {
        let Some(run) = &mut self.welcome else { return };
        let Some((Rules::Chance { rules, .. }, fresh)) =
            starter(catalogue).and_then(|it| Some((&it.rules, welcome_run(it)?)))
        else {
            self.welcome = None;
            return;
        };
        for (row, fresh) in
            run.left.iter_mut().zip(fresh.left).filter(|(row, _)| rules.cannot_print(row.prize).is_some())
        {
            row.prize = fresh.prize;
        }
    }
}

fn can_stay(play: &Play, catalogue: &Catalogue) -> bool {
    catalogue.get(&play.ticket).is_some_and(|ticket| {
        play.fingerprint == play_fingerprint(ticket)
            && fits(ticket, &play.face, &play.moves, play.prize().unwrap_or(play.owed))
            && (play.stage == Stage::Scratching || read(ticket, &play.face, &play.moves).is_some())
    })
}
