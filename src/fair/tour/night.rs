//! The course of a night: dealing, scoring, picking and paying the rent.

use super::{Phase, Shop, Tour, NIGHTS};
use crate::fair::board::Board;
use crate::fair::cells::CELLS;
use crate::fair::content::{Content, Symbol};
use crate::fair::event::Event;
use crate::fair::hand::Hand;
use crate::fair::mult::Mult;
use crate::fair::rule::{Effect, When};
use crate::fair::seed::{self, Stream};

const TICKETS: i64 = 3;
const OFFERS: usize = 3;
/// How often a symbol is offered, by its rarity.
const OFFER_WEIGHTS: [usize; 3] = [6, 4, 2];
const WAGE: u32 = 5;
const TOKENS_PER_UNUSED_TICKET: u32 = 2;
const EDGE_PER_TOKEN: u32 = 4;
const MOST_FOR_EDGE: u32 = 3;
const SAVINGS_PER_TOKEN: u32 = 5;
const MOST_INTEREST: u32 = 4;

/// The tokens that a night paid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Takings {
    pub wage: u32,
    /// For unused tickets.
    pub tickets: u32,
    /// For the edge left on the last ticket.
    pub edge: u32,
    pub interest: u32,
    /// From charms and the kit.
    pub charms: u32,
}

impl Takings {
    pub fn total(&self) -> u32 {
        [self.tickets, self.edge, self.interest, self.charms].into_iter().fold(self.wage, u32::saturating_add)
    }
}

impl Tour {
    /// The rent of any night from 1, with the charms that are held now.
    pub fn rent_of(&self, night: u32) -> u64 {
        let rents = &Content::shipped().rents;
        // Without end it grows ever faster, so that every tour stops: ×3, ×4, ×5…
        let later = u64::from(night.saturating_sub(NIGHTS).min(64));
        let rent = (0..later).fold(rents[night.clamp(1, NIGHTS) as usize - 1], |rent, n| rent.saturating_mul(3 + n));
        let percent = 100 + self.terms(self.twist_of(night).as_deref()).standing(Effect::RentPercent);
        Mult { hundredths: percent.max(1) as u64 }.of(rent).max(1)
    }

    /// Those that have been announced stand, whatever an update does to the list.
    fn twist_of(&self, night: u32) -> Option<String> {
        match night.checked_sub(self.night) {
            Some(0) => self.twist.clone(),
            Some(1) => self.next_twist.clone(),
            _ => self.draw_twist(night),
        }
    }

    /// Every second night has a twist, and none comes again until all have.
    fn draw_twist(&self, night: u32) -> Option<String> {
        let turn = (night / 2).checked_sub(1).filter(|_| night.is_multiple_of(2))?;
        let mut twists: Vec<_> = Content::shipped().twists.iter().collect();
        let count = twists.len() as u32;
        seed::shuffle(&mut Stream::Twists.at(self.seed, 0, turn / count), &mut twists);
        Some(twists[(turn % count) as usize].id.clone())
    }

    pub(super) fn begin_night(&mut self, events: &mut Vec<Event>) {
        let night = self.night.saturating_add(1);
        (self.twist, self.next_twist) = (self.twist_of(night), self.twist_of(night.saturating_add(1)));
        (self.night, self.earned, self.shop) = (night, 0, Shop::default());
        self.rent = self.rent_of(night);
        self.tickets_left = (TICKETS + self.terms(self.twist.as_deref()).standing(Effect::Tickets)).max(1) as u32;
        events.push(Event::NightBegan { night });
        self.deal(1, events);
    }

    fn deal(&mut self, ticket: u32, events: &mut Vec<Event>) {
        let mut pieces = self.bag.clone();
        seed::shuffle(&mut Stream::Tickets.at(self.seed, self.night, ticket), &mut pieces);
        let spare = pieces.split_off(CELLS.min(pieces.len()));
        self.hand = Hand { pieces, spare, ticket, ..self.empty_hand(self.twist.as_deref()) };
        self.phase = Phase::Scratching;
        events.push(Event::Dealt);
    }

    pub(super) fn settle_ticket(&mut self, board: &Board, events: &mut Vec<Event>) {
        let tally = board.tally();
        let score = tally.score();
        self.hand.score = score;
        self.earned = self.earned.saturating_add(score);
        self.total = self.total.saturating_add(score);
        self.tickets_left = self.tickets_left.saturating_sub(1);
        self.tickets_scored = self.tickets_scored.saturating_add(1);
        if self.best.as_ref().is_none_or(|best| score > best.score) {
            self.best = Some(self.hand.clone());
        }
        if score >= self.rent {
            events.push(Event::Ablaze);
        }
        let tokens = self.apply_lasting(When::Scored, board, events);
        self.add_tokens(tally.tokens.saturating_add(tokens));
        self.phase = Phase::Scored;
    }

    pub(super) fn leave_count_out(&mut self, events: &mut Vec<Event>) {
        if self.is_rent_paid() {
            self.survive_night(events);
        } else if self.tickets_left == 0 {
            return self.lose(events);
        }
        if self.nights_survived >= NIGHTS && !self.won {
            (self.phase, self.won) = (Phase::Won, true);
            events.push(Event::Won);
        } else {
            self.offer_picks();
        }
    }

    fn survive_night(&mut self, events: &mut Vec<Event>) {
        self.nights_survived = self.night;
        events.push(Event::NightSurvived { night: self.night });
        let board = Hand { tokens: self.tokens, ..self.hand.clone() }.board();
        self.takings = Takings {
            wage: WAGE,
            tickets: self.tickets_left.saturating_mul(TOKENS_PER_UNUSED_TICKET),
            edge: (board.edge() / EDGE_PER_TOKEN).min(MOST_FOR_EDGE),
            interest: (self.tokens / SAVINGS_PER_TOKEN).min(MOST_INTEREST),
            charms: self.apply_lasting(When::Night, &board, events).clamp(0, u32::MAX.into()) as u32,
        };
        self.add_tokens(self.takings.total().into());
    }

    pub(super) fn lose(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Lost;
        events.push(Event::Lost);
    }

    /// A symbol with no rule of its own would be no choice at all, so it is never offered.
    pub(super) fn offer_picks(&mut self) {
        let mut random = Stream::Picks.at(self.seed, self.night, self.hand.ticket);
        let symbols = Content::shipped().symbols.iter().filter(|it| !it.entry.rules.is_empty());
        let mut all: Vec<(&Symbol, usize)> = symbols.map(|it| (it, OFFER_WEIGHTS[it.rarity as usize])).collect();
        // The first offer is of the family that was last added to, so that a bag can be built on purpose.
        let last = self.bag.iter().rev().filter_map(|it| Content::shipped().symbol(&it.symbol)).find(|it| !it.trap);
        let mut kin = all.clone();
        kin.retain(|(symbol, _)| last.is_none_or(|last| last.family == symbol.family));
        let first = seed::draw(&mut random, &mut kin);
        all.retain(|(symbol, _)| first.is_none_or(|first| first.entry.id != symbol.entry.id));
        let offers = first.into_iter().chain(std::iter::from_fn(|| seed::draw(&mut random, &mut all)));
        self.offers = offers.take(OFFERS).map(|symbol| symbol.entry.id.clone()).collect();
        self.phase = Phase::Picking;
    }

    pub(super) fn leave_picks(&mut self, events: &mut Vec<Event>) {
        self.offers.clear();
        match self.is_rent_paid() {
            true => self.open_shop(),
            false => self.deal(self.hand.ticket.saturating_add(1), events),
        }
    }
}
