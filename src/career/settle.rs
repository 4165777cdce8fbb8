//! Revealing the ticket on the table, and collecting it.

use super::play::read;
use super::{Account, Career, Event, Origin, Play, Refusal, Stage};
use crate::rules::catalogue::Catalogue;
use crate::rules::ticket::Ticket;
use crate::rules::tier::Tier;
use crate::rules::Coins;

impl Career {
    /// The stalls change here and not at collection, so that what a back shows still holds when the player buys.
    pub(super) fn reveal(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let play = self.table.as_mut().filter(|play| play.stage == Stage::Scratching).ok_or(Refusal::NotNow)?;
        let ticket = catalogue.get(&play.ticket).ok_or(Refusal::NotSold)?;
        let prize = read(ticket, &play.face, &play.moves).ok_or(Refusal::Unfinished)?;
        play.stage = Stage::Revealed { prize };
        events.push(Event::Revealed { prize, tier: Tier::of(ticket, prize) });
        let Play { origin, serial, .. } = *play;
        self.mark_sold(&ticket.id, origin, serial, prize);
        if origin == Origin::Bought && !ticket.is_skill() {
            self.count_towards_restock(catalogue, events);
        }
        self.serve_customers(catalogue, events);
        Ok(())
    }

    pub(super) fn collect(&mut self, catalogue: &Catalogue, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Some(Play { stage: Stage::Revealed { prize }, ticket, .. }) = &self.table else {
            return Err(Refusal::NotNow);
        };
        let (prize, ticket) = (*prize, catalogue.get(ticket).ok_or(Refusal::NotSold)?);
        let play = Play { stage: Stage::Collected { prize }, ..self.table.take().ok_or(Refusal::NotNow)? };

        let experience = self.experience_for(catalogue, ticket, play.origin);
        let paid = self.book(Account::Prizes, prize);
        events.push(Event::Paid { prize: paid });
        let spent = if play.origin == Origin::Bought { ticket.price } else { 0 };
        // The welcome run pays the same in all, whatever its order, so there is no luck in it.
        let by_luck = !ticket.is_skill() && play.origin != Origin::Welcome;
        let expected = by_luck.then_some(play.expected);
        self.ledger.record(&ticket.id, spent, paid, expected);
        if play.origin != Origin::Practice {
            self.count(ticket, &play, prize);
            if self.offer_to_album(ticket, &play, prize) {
                events.push(Event::AlbumBest { ticket: ticket.id.clone() });
            }
            self.gain(catalogue, experience, events);
            self.pay_goals(events);
        }
        self.table = Some(play);
        Ok(())
    }

    fn count(&mut self, ticket: &Ticket, play: &Play, prize: Coins) {
        let tier = Tier::of(ticket, prize);
        let returned = |percent| play.origin == Origin::Bought && play.expected > ticket.price.saturating_mul(percent);
        let review = ticket.rules.review(&play.face, &play.moves);
        let tally = &mut self.tally;
        for (count, happened) in [
            (&mut tally.wins, tier > Tier::Loss),
            (&mut tally.big_wins, tier >= Tier::Big),
            (&mut tally.jackpots, tier == Tier::Jackpot),
            (&mut tally.good_buys, returned(100)),
            (&mut tally.great_buys, returned(150)),
            (&mut tally.skill_tickets, review.is_some()),
            (&mut tally.perfect, review.is_some_and(|review| review.perfect)),
            (&mut tally.free_tickets, play.origin == Origin::Free),
        ] {
            *count = count.saturating_add(happened.into());
        }
    }
}
