//! Putting a ticket on the table.

use super::{Account, Career, Day, Event, InHand, Offer, Origin, Refusal, Stream};
use crate::round::{Deal, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::run::{Sale, Serial};
use crate::rules::ticket::Rules;

impl Career {
    pub(super) fn take(
        &mut self,
        catalogue: &Catalogue,
        offer: Result<Offer, Refusal>,
        today: Day,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let stage = self.table.as_ref().map(|held| held.stage);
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
        let (mut random, mut expected) = (self.random(Stream::Face), 0);
        let deal = match &ticket.rules {
            Rules::Chance { rules, .. } => {
                let back = self.back_of(ticket, origin == Origin::Welcome);
                expected = back.map_or(0, |back| (back.odds().mean_prize() * 100.).round() as u64);
                // From a copy of the run, so that no count changes before the reveal.
                let sale = back.and_then(|back| back.run.clone().deal(&mut self.random(Stream::Prize)));
                let Sale { prize, serial } = sale.unwrap_or(Sale { prize: 0, serial: Serial::default() });
                Deal::new(ticket, serial, rules.print(prize, &mut random), prize)
            }
            Rules::Metered => unreachable!("no catalogue has a metered ticket"),
            Rules::Skill(rules) if origin == Origin::Daily => {
                self.dailies.insert(today);
                let serial = Serial { run: 0, position: today.0.unsigned_abs().into() };
                Deal::new(ticket, serial, rules.deal(&mut today.random()), ticket.price)
            }
            Rules::Skill(rules) => {
                if let Some(stock) = self.stock.get_mut(&ticket.id) {
                    (stock.count, stock.changed_at) = (stock.count.saturating_sub(1), self.dealt);
                }
                let played = self.ledger.records.get(&ticket.id).map_or(0, |record| record.played);
                let serial = Serial { run: 1, position: played.saturating_add(1) };
                Deal::new(ticket, serial, rules.deal(&mut random), ticket.price)
            }
        };
        self.table = Some(InHand { deal, origin, stage: Stage::Scratching, expected });
        events.push(Event::Dealt { ticket: ticket.id.clone(), origin, cost });
    }
}
