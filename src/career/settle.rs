//! Settling the ticket on the table, and collecting it.

use super::{Account, Career, Event, InHand, Origin, Refusal};
use crate::round::Stage;
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::Ticket;
use crate::rules::tier::Tier;
use crate::rules::Coins;

impl Career {
    /// The stalls change here and not at collection, so that what a back shows still holds when the player buys.
    pub(super) fn settle(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let held = self.table.as_mut().filter(|held| held.stage == Stage::Scratching).ok_or(Refusal::NotNow)?;
        let ticket = catalogue.get(&held.deal.ticket).ok_or(Refusal::NotSold)?;
        let prize = held.deal.prize(ticket).ok_or(Refusal::Unfinished)?;
        held.stage = Stage::Revealed { prize };
        events.push(Event::Revealed { prize, tier: Tier::of(ticket, prize) });
        let (origin, serial) = (held.origin, held.deal.serial);
        self.mark_sold(&ticket.id, origin, serial, prize);
        if origin == Origin::Bought && !ticket.is_skill() {
            self.count_towards_restock(catalogue, events);
        }
        self.serve_customers(catalogue, events);
        Ok(())
    }

    pub(super) fn collect(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Some(InHand { stage: Stage::Revealed { prize }, deal, .. }) = &self.table else {
            return Err(Refusal::NotNow);
        };
        let (prize, ticket) = (*prize, catalogue.get(&deal.ticket).ok_or(Refusal::NotSold)?);
        let held = InHand { stage: Stage::Collected { prize }, ..self.table.take().ok_or(Refusal::NotNow)? };

        let experience = self.experience_for(catalogue, ticket, held.origin);
        let paid = self.book(Account::Prizes, prize);
        events.push(Event::Paid { prize: paid });
        let spent = if held.origin == Origin::Bought { ticket.price } else { 0 };
        // The welcome run pays the same in all, whatever its order, so there is no luck in it.
        let by_luck = !ticket.is_skill() && held.origin != Origin::Welcome;
        self.ledger.record(&ticket.id, spent, paid, by_luck.then_some(held.expected));
        self.count(ticket, &held, spent, prize);
        if self.offer_to_album(&held.deal, prize) {
            events.push(Event::AlbumBest { ticket: ticket.id.clone() });
        }
        self.gain(catalogue, experience, events);
        self.pay_goals(events);
        self.table = Some(held);
        Ok(())
    }

    fn count(&mut self, ticket: &Ticket, held: &InHand, spent: Coins, prize: Coins) {
        let tier = Tier::of(ticket, prize);
        let returned = |percent| held.origin == Origin::Bought && held.expected > ticket.price.saturating_mul(percent);
        let review = ticket.rules.review(&held.deal.face, &held.deal.moves);
        let tally = &mut self.tally;
        for (count, happened) in [
            (&mut tally.wins, prize > spent),
            (&mut tally.big_wins, tier >= Tier::Big),
            (&mut tally.jackpots, tier == Tier::Jackpot),
            (&mut tally.good_buys, returned(100)),
            (&mut tally.great_buys, returned(150)),
            (&mut tally.skill_tickets, review.is_some()),
            (&mut tally.perfect, review.is_some_and(|review| review.perfect)),
            (&mut tally.free_tickets, held.origin == Origin::Free),
        ] {
            *count = count.saturating_add(happened.into());
        }
    }
}
