//! The ticket on the table: its foil, what the player can read of it, and when it reveals.

use super::reveal::{Reveal, IRIS};
use super::{Context, LONG_AGO};
use crate::career::{Command, Play};
use crate::feedback::Cue;
use crate::foil::Tool;
use crate::foil::{Foil, StrokePoint};
use crate::geometry::Vec2;
use crate::gfx::crumbs::Crumbs;
use crate::rules::mechanics::{Move, Reading};
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::tier::Tier;
use crate::session::Session;
use std::sync::Arc;

/// Seconds between saves during one long rub. Where foil costs prize money every frame saves, or a kill would undo a peek.
const SAVE_INTERVAL: f64 = 1.;

pub struct Sheet {
    pub ticket: Arc<Ticket>,
    /// The session's count of it.
    pub number: u64,
    pub foil: Foil,
    pub crumbs: Crumbs,
    /// Of the cells that show, and no others.
    pub reading: Reading,
    /// When each cell's mark last changed.
    pub marked_at: Vec<f64>,
    /// The covered cells whose print is safely in the save, and those that the card's picture has.
    pub allowed: Vec<bool>,
    pub printed: Vec<bool>,
    pub reveal: Option<Reveal>,
    /// The cells to which a skill ticket's brush is clipped.
    pub committed: Vec<u16>,
    pub laid_at: f64,
    showing: Vec<bool>,
    /// The moves that are safely in the save, and how many of them `reading` knows.
    moves_stored: usize,
    moves_read: Option<usize>,
    saved_progress: usize,
    saved_at: f64,
}

impl Sheet {
    pub fn new(session: &Session, now: f64) -> Option<Sheet> {
        let (ticket, play) = session.table()?;
        let (foil, cells) = (Foil::new(ticket, &session.save.scratches), ticket.cells.len());
        let mut sheet = Sheet {
            ticket: ticket.clone(),
            number: session.sheet,
            saved_progress: foil.progress(),
            foil,
            crumbs: Crumbs::default(),
            reading: Reading::default(),
            marked_at: vec![LONG_AGO; cells],
            allowed: vec![false; cells],
            printed: vec![false; cells],
            reveal: None,
            committed: opened_by(&play.moves).collect(),
            laid_at: now,
            showing: ticket.cells.iter().map(|cell| !cell.covered).collect(),
            moves_stored: 0,
            moves_read: None,
            saved_at: now,
        };
        if play.prize().is_some() {
            sheet.begin_reveal(play, LONG_AGO);
            sheet.reveal.iter_mut().for_each(|reveal| reveal.announced = true);
        }
        sheet.read(session, now, LONG_AGO, &mut Vec::new());
        Some(sheet)
    }

    /// Returns the square units of foil removed.
    pub fn scratch(&mut self, tool: Tool, from: StrokePoint, to: StrokePoint) -> f32 {
        match () {
            _ if self.reveal.is_some() => 0.,
            _ if self.ticket.is_skill() => {
                self.committed.iter().map(|&cell| self.foil.scratch(tool, Some(cell), from, to)).sum()
            }
            _ => self.foil.scratch(tool, None, from, to),
        }
    }

    fn covered_cell_at(&self, point: Vec2) -> Option<usize> {
        self.ticket.cells.iter().position(|cell| cell.covered && cell.rect.contains(point))
    }

    /// On a skill ticket, a touch commits the cell in which it lands.
    pub fn commit_at(&mut self, point: Vec2, context: &mut Context) {
        let Some(cell) = self.covered_cell_at(point).filter(|&cell| !self.committed.contains(&(cell as u16))) else {
            return;
        };
        if self.ticket.is_skill() {
            // Being refused a pick would give away an earlier one, so those are shown first.
            self.open_committed();
            if self.true_reading(context.session).openable.contains(&cell)
                && context.session.apply(Command::Play(Move::Open { cell: cell as u16 }))
            {
                self.committed.push(cell as u16);
            }
        }
    }

    /// A cell is committed and still covered. Until it opens, `reading` is a move behind and must offer nothing.
    pub fn awaits_cell(&self) -> bool {
        let covered = |&cell: &u16| !self.showing[usize::from(cell)];
        self.reveal.is_none() && !self.ticket.pays_by_foil() && self.committed.iter().any(covered)
    }

    pub fn open_committed(&mut self) {
        self.committed.iter().for_each(|&cell| self.foil.open(cell.into()));
    }

    /// Takes a line, a name or the pot.
    pub fn choose(&mut self, choice: u8, context: &mut Context) {
        self.lift(context);
        if self.true_reading(context.session).choices.iter().any(|offered| offered.id == choice) {
            context.session.apply(Command::Play(Move::Choose { choice, cleared: self.thousandths_cleared() }));
        }
        if self.true_reading(context.session).finished {
            self.open_committed();
        }
    }

    /// A skill ticket as the rules see it, with cells that are committed but not yet scratched.
    fn true_reading(&self, session: &Session) -> Reading {
        match (&self.ticket.rules, session.table()) {
            (Rules::Skill(rules), Some((_, play))) => rules.judge(&play.face, &play.moves),
            _ => Reading::default(),
        }
    }

    pub fn tap(&mut self, point: Vec2, context: &mut Context) {
        // Where the prize depends on the foil removed, opening the one cell would throw it away.
        let opens = |cell: &usize| {
            !self.ticket.is_skill() || self.committed.contains(&(*cell as u16)) && !self.ticket.pays_by_foil()
        };
        if let Some(cell) =
            self.covered_cell_at(point).filter(opens).filter(|_| context.session.save.settings.tap_to_open)
        {
            self.foil.open(cell);
            self.lift(context);
        }
    }

    pub fn skip_reveal(&mut self, now: f64) {
        self.reveal.iter_mut().for_each(|reveal| reveal.skip(now));
    }

    /// On a ticket that pays by the foil removed, the cell that shows what it would pay now.
    pub fn prize_rung(&self) -> Option<usize> {
        match &self.ticket.rules {
            Rules::Skill(rules) => rules.prize_rung(self.thousandths_cleared()),
            Rules::Chance { .. } => None,
        }
    }

    fn thousandths_cleared(&self) -> u16 {
        (self.foil.cleared() * 1000.).ceil() as u16
    }

    /// A finger has lifted: check and save at once.
    pub fn lift(&mut self, context: &mut Context) {
        self.foil.check(context.now);
        self.save(context);
    }

    pub fn reveal_all(&mut self, context: &mut Context) {
        self.lift(context);
        context.session.apply(Command::Reveal);
    }

    fn save(&mut self, context: &mut Context) {
        self.saved_at = context.now;
        if std::mem::replace(&mut self.saved_progress, self.foil.progress()) != self.saved_progress {
            context.session.store_scratches(self.foil.trace());
        }
    }

    /// Says whether it needs another frame.
    pub fn update(&mut self, dt: f32, hands_off: bool, context: &mut Context) -> bool {
        let now = context.now;
        self.foil.check_if_due(now);
        if self.saved_progress == self.foil.progress() {
            self.saved_at = now;
        } else if now - self.saved_at >= SAVE_INTERVAL || hands_off || self.ticket.pays_by_foil() {
            self.save(context);
        }
        self.read(context.session, now, now, context.cues);
        if !is_revealed(context.session) && self.is_done() {
            self.reveal_all(context);
        }
        let waiting = is_revealed(context.session) && self.reveal.is_none();
        if let Some((_, play)) =
            context.session.table().filter(|_| waiting && hands_off && context.session.secrets_are_stored())
        {
            self.begin_reveal(play, now);
            context.cues.push(Cue::Sweep);
        }
        if let Some(reveal) = self.reveal.as_mut().filter(|reveal| !reveal.announced && reveal.shows_prize(now)) {
            reveal.announced = true;
            context.cues.push(Cue::Prize(reveal.tier));
        }
        let unsaved = self.saved_progress != self.foil.progress();
        self.crumbs.update(dt) || self.foil.awaits_check() || unsaved || (waiting && hands_off)
    }

    fn is_done(&self) -> bool {
        let scratched_off = self.foil.cleared() > self.ticket.threshold || self.foil.is_all_open();
        self.reading.finished || (scratched_off && !self.ticket.is_skill())
    }

    fn begin_reveal(&mut self, play: &Play, start: f64) {
        let prize = play.prize().unwrap_or(0);
        let covered = (0..self.showing.len()).filter(|&cell| !self.showing[cell]);
        let review = self.ticket.rules.review(&play.face, &play.moves);
        // Past the end of a trail there is no suspense left to keep.
        let cells = covered.filter(|_| self.ticket.is_skill() || !self.reading.finished).collect();
        self.reveal =
            Some(Reveal { start, cells, prize, tier: Tier::of(&self.ticket, prize), review, announced: false });
        self.crumbs.blow_away();
    }

    /// Judges again if more has come to show. New marks date from `marked_at`.
    fn read(&mut self, session: &Session, now: f64, marked_at: f64, cues: &mut Vec<Cue>) {
        let Some((_, play)) = session.table() else { return };
        if session.secrets_are_stored() {
            self.moves_stored = play.moves.len();
            match self.ticket.is_skill() && self.reveal.is_none() {
                true => self.committed.iter().for_each(|&cell| self.allowed[usize::from(cell)] = true),
                false => self.allowed.fill(true),
            }
        }
        let (before, swept) = (self.shown(), self.reveal.as_ref().is_some_and(|reveal| reveal.shows_prize(now)));
        let by_hand = self.foil.opened().iter().map(|&cell| usize::from(cell));
        let by_sweep = self.reveal.iter().flat_map(|reveal| {
            let open = move |&(place, _): &(usize, &usize)| reveal.elapsed(now) >= reveal.turn(place) + IRIS / 2.;
            reveal.cells.iter().enumerate().filter(open).map(|(_, &cell)| cell)
        });
        for cell in by_hand.chain(by_sweep).chain(0..if swept { self.allowed.len() } else { 0 }) {
            self.showing[cell] |= self.allowed[cell];
        }
        if self.shown() == before && self.moves_read == Some(self.moves_stored) {
            return;
        }
        self.moves_read = Some(self.moves_stored);
        let reading = match &self.ticket.rules {
            Rules::Chance { rules, .. } => rules.judge(&play.face, &self.showing),
            Rules::Skill(rules) => {
                let seen = |made: &Move| !matches!(*made, Move::Open { cell } if !self.showing[usize::from(cell)]);
                rules.judge(
                    &play.face,
                    &play.moves[..self.moves_stored].iter().copied().filter(seen).collect::<Vec<_>>(),
                )
            }
        };
        let rank = |reading: &Reading, cell: usize| {
            (
                reading.marked.contains(&cell),
                reading.wins.iter().any(|win| win.cells.contains(&cell)),
                reading.traps.contains(&cell),
            )
        };
        for cell in (0..self.marked_at.len()).filter(|&cell| rank(&reading, cell) != rank(&self.reading, cell)) {
            self.marked_at[cell] = marked_at;
        }
        cues.extend(match () {
            _ if reading.traps.len() > self.reading.traps.len() => Some(Cue::Trap),
            _ if reading.wins.len() > self.reading.wins.len() && reading.prize > self.ticket.price => Some(Cue::Match),
            _ => (self.shown() > before && !swept).then(|| Cue::CellOpen(self.shown() - 1)),
        });
        self.reading = reading;
    }

    fn shown(&self) -> usize {
        self.ticket.cells.iter().zip(&self.showing).filter(|(cell, showing)| cell.covered && **showing).count()
    }

    /// The rules know the prize, and the player has yet to be shown it.
    pub fn is_in_suspense(&self, session: &Session, now: f64) -> bool {
        is_revealed(session) && !self.reveal.as_ref().is_some_and(|reveal| reveal.shows_prize(now))
    }

    /// Where a trail leads next, while it is being followed.
    pub fn focus(&self) -> Option<Vec2> {
        let next = self.reading.next.map_or(self.foil.area, |cell| self.ticket.cells[cell].rect);
        // Past the middle of the foil, the view would show more margin than map.
        let inner = self.foil.area.pad(self.foil.area.w * 0.2, self.foil.area.h * 0.3);
        self.reveal.is_none().then_some(next.centre().clamp(inner.min(), inner.max()))
    }
}

fn is_revealed(session: &Session) -> bool {
    session.table().is_some_and(|(_, play)| play.prize().is_some())
}

fn opened_by(moves: &[Move]) -> impl Iterator<Item = u16> + '_ {
    moves.iter().filter_map(|made| match made {
        Move::Open { cell } => Some(*cell),
        Move::Choose { .. } => None,
    })
}
