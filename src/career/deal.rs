//! Putting a ticket on the table, and the moves made on it.

use super::play::is_legal;
use super::reconcile::play_fingerprint;
use super::{Account, Career, Day, Event, Offer, Origin, Play, Refusal, Stage, Stream};
use crate::rules::catalogue::Catalogue;
use crate::rules::mechanics::Move;
use crate::rules::run::Serial;
use crate::rules::ticket::{Rules, Ticket};

impl Career {
    pub(super) fn take(
        &mut self,
        catalogue: &Catalogue,
        offer: Result<Offer, Refusal>,
        today: Day,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let stage = self.table.as_ref().map(|play| play.stage);
        if stage == Some(Stage::Scratching) {
            return Err(Refusal::Unfinished);
        }
        let offer = offer?;
        if let Some(Stage::Revealed { .. }) = stage {
            self.collect(catalogue, events)?;
        }
        self.deal(offer, today, events);
        Ok(())
    }

    pub(super) fn deal(&mut self, Offer { ticket, origin, cost }: Offer, today: Day, events: &mut Vec<Event>) {
        self.dealt = self.dealt.wrapping_add(1);
        self.book(Account::Tickets, cost);
        self.welcome.take_if(|run| run.remaining() == 0);
        let mut play = Play {
            ticket: ticket.id.clone(),
            serial: Serial::default(),
            origin,
            face: Vec::new(),
            moves: Vec::new(),
            stage: Stage::Scratching,
            expected: 0,
            owed: ticket.price,
            fingerprint: play_fingerprint(ticket),
        };
        let mut random = self.random(Stream::Face);
        match &ticket.rules {
            Rules::Chance { rules, .. } => {
                self.draw_prize(ticket, &mut play);
                play.face = rules.print(play.owed, &mut random);
            }
            Rules::Skill(rules) if origin == Origin::Daily => {
                self.dailies.insert(today);
                play.serial.position = today.0.unsigned_abs().into();
                play.face = rules.deal(&mut today.random());
            }
            Rules::Skill(rules) => {
                if let Some(stock) = self.stock.get_mut(&ticket.id) {
                    stock.count = stock.count.saturating_sub(1);
                }
                let played = self.ledger.records.get(&ticket.id).map_or(0, |record| record.played);
                play.serial = Serial { run: 1, position: played.saturating_add(1) };
                play.face = rules.deal(&mut random);
            }
        }
        self.table = Some(play);
        events.push(Event::Dealt { ticket: ticket.id.clone(), origin, cost });
    }

    /// Deals from a copy of the run, so that no count changes before the reveal.
    fn draw_prize(&self, ticket: &Ticket, play: &mut Play) {
        let Some(back) = self.back_of(ticket, play.origin == Origin::Welcome) else { return };
        play.expected = (back.odds().mean_prize() * 100.).round() as u64;
        if let Some(prize) = self.practice.as_ref().and_then(|practice| practice.prize) {
            (play.owed, play.serial.position) = (prize, self.dealt);
        } else if let Some(sale) = back.run.clone().deal(&mut self.random(Stream::Prize)) {
            (play.owed, play.serial) = (sale.prize, sale.serial);
        }
    }

    pub(super) fn make_move(&mut self, catalogue: &Catalogue, chosen: Move) -> Result<(), Refusal> {
        let play = self.table.as_mut().filter(|play| play.stage == Stage::Scratching).ok_or(Refusal::NotNow)?;
        let ticket = catalogue.get(&play.ticket).ok_or(Refusal::NotSold)?;
        let Rules::Skill(rules) = &ticket.rules else { return Err(Refusal::IllegalMove) };
        if !is_legal(&rules.judge(&play.face, &play.moves), chosen) {
            return Err(Refusal::IllegalMove);
        }
        play.moves.push(chosen);
        let reading = rules.judge(&play.face, &play.moves);
        play.owed = if reading.finished { reading.prize } else { reading.prize.max(ticket.price) };
        Ok(())
    }
}
