//! The one way in which a tour changes.

use super::{Phase, Tour};
use crate::fair::board::Step;
use crate::fair::cells::CELLS;
use crate::fair::event::Event;
use crate::fair::hand::Piece;
use crate::fair::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Step),
    /// Goes on from the count-out, the picks or the shop, taking and buying nothing.
    Next,
    /// Adds this one of `tour.offers` to the bag.
    Pick(u32),
    /// Buys this one of `tour.shop.charms`.
    Buy(u32),
    /// Sells the charm in this slot.
    Sell(u32),
    MoveCharm {
        from: u32,
        to: u32,
    },
    /// Takes this piece out of `tour.bag`.
    Remove(u32),
    /// Gives this piece of `tour.bag` the shop's treatment.
    Treat(u32),
    Reroll,
    /// Goes on without end, after a win.
    GoOn,
    GiveUp,
}

impl Tour {
    /// Why `apply` would refuse the command, if it would.
    pub fn allows(&self, command: Command) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.phase.takes(command))?;
        let afford = |price| Refusal::NoTokens.unless(price <= self.tokens);
        match command {
            Command::Step(step) => self.board().allows(step),
            Command::Pick(offer) => item(&self.offers, offer).map(|_| ()),
            Command::Buy(offer) => {
                let offer = item(&self.shop.charms, offer)?;
                Refusal::SoldOut.unless(!offer.sold)?;
                afford(offer.price)?;
                Refusal::NoSlot.unless(self.charms.len() < self.slots() as usize)
            }
            Command::Sell(slot) => item(&self.charms, slot).map(|_| ()),
            Command::MoveCharm { from, to } => {
                item(&self.charms, from).and(item(&self.charms, to))?;
                Refusal::OrderFixed.unless(self.may_reorder(from.min(to)))
            }
            Command::Remove(piece) => {
                item(&self.bag, piece)?;
                Refusal::BagTooSmall.unless(self.bag.len() > CELLS)?;
                afford(self.shop.removal_price)
            }
            Command::Treat(piece) => {
                let piece = item(&self.bag, piece)?;
                Refusal::SoldOut.unless(self.shop.treatment.is_some())?;
                Refusal::AlreadyTreated.unless(piece.treatment.is_none())?;
                afford(self.shop.treatment_price)
            }
            Command::Reroll => afford(self.shop.reroll_price),
            Command::Next | Command::GoOn | Command::GiveUp => Ok(()),
        }
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            // The board checks a step as it makes it, which saves replaying the ticket twice.
            Command::Step(_) => Refusal::NotNow.unless(self.phase.takes(command))?,
            _ => self.allows(command)?,
        }
        let mut events = Vec::new();
        match command {
            Command::Step(step) => {
                let mut board = self.board();
                events = board.step(step)?;
                self.hand.steps.push(step);
                if step == Step::Score {
                    self.settle_ticket(&board, &mut events);
                }
            }
            Command::Next if self.phase == Phase::Scored => self.leave_count_out(&mut events),
            Command::Next if self.phase == Phase::Picking => self.leave_picks(&mut events),
            Command::Next => self.begin_night(&mut events),
            Command::Pick(offer) => {
                self.add_piece(Piece::plain(&self.offers[offer as usize]), &mut events);
                self.leave_picks(&mut events);
            }
            Command::Buy(offer) => events.push(self.buy(offer as usize)),
            Command::Sell(slot) => events.push(self.sell(slot as usize)),
            Command::MoveCharm { from, to } => events.push(self.move_charm(from as usize, to as usize)),
            Command::Remove(piece) => events.push(self.remove(piece as usize)),
            Command::Treat(piece) => events.push(self.treat(piece as usize)),
            Command::Reroll => events.push(self.reroll()),
            Command::GoOn => self.offer_picks(),
            Command::GiveUp => self.lose(&mut events),
        }
        Ok(events)
    }

    /// A charm that a twist has switched off could otherwise be swapped back on after it had been paid for.
    fn may_reorder(&self, leftmost: u32) -> bool {
        let begun = self.phase == Phase::Scratching;
        !(begun && leftmost == 0 && self.terms(self.twist.as_deref()).first_charm_is_off())
    }

    fn move_charm(&mut self, from: usize, to: usize) -> Event {
        let charm = self.charms.remove(from);
        self.charms.insert(to, charm);
        if self.phase == Phase::Scratching {
            self.hand.charms.clone_from(&self.charms);
        }
        Event::CharmMoved
    }
}

impl Phase {
    fn takes(self, command: Command) -> bool {
        match command {
            Command::Step(_) => self == Phase::Scratching,
            Command::Next => matches!(self, Phase::Scored | Phase::Picking | Phase::Shop),
            Command::Pick(_) => self == Phase::Picking,
            Command::Sell(_) => matches!(self, Phase::Picking | Phase::Shop),
            Command::MoveCharm { .. } => matches!(self, Phase::Scratching | Phase::Picking | Phase::Shop),
            Command::Buy(_) | Command::Remove(_) | Command::Treat(_) | Command::Reroll => self == Phase::Shop,
            Command::GoOn => self == Phase::Won,
            Command::GiveUp => !matches!(self, Phase::Won | Phase::Lost),
        }
    }
}

fn item<T>(list: &[T], index: u32) -> Result<&T, Refusal> {
    list.get(index as usize).ok_or(Refusal::NoSuchThing)
}
