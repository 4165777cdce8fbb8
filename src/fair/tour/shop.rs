//! The shop between two nights.

use super::{Phase, Tour, NIGHTS};
use crate::fair::content::{Charm, Content};
use crate::fair::event::Event;
use crate::fair::hand::{HeldCharm, Treatment};
use crate::fair::rule::Effect;
use crate::fair::seed::{self, Stream};

const CHARMS_ON_SALE: usize = 3;
/// How often a charm is on sale, by its rarity.
const SALE_WEIGHTS: [usize; 3] = [5, 4, 3];
/// What each held charm of its theme adds to that, in multiples. Without it few tours could finish a build.
const KIN_WEIGHT: usize = 2;
const FIRST_REMOVAL: u32 = 2;
const FIRST_REROLL: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shop {
    pub charms: Vec<Offer>,
    /// The treatment on sale, until it is bought.
    pub treatment: Option<Treatment>,
    pub treatment_price: u32,
    /// Rises by 1 with each use in this shop, as does `reroll_price`.
    pub removal_price: u32,
    pub reroll_price: u32,
    pub rerolls: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub charm: String,
    pub price: u32,
    pub sold: bool,
}

impl Tour {
    pub(super) fn open_shop(&mut self) {
        let (removal_price, reroll_price) = (self.marked_up(FIRST_REMOVAL), self.marked_up(FIRST_REROLL));
        self.shop = Shop { removal_price, reroll_price, ..Shop::default() };
        self.fill_shelves();
        self.phase = Phase::Shop;
    }

    fn marked_up(&self, price: u32) -> u32 {
        (i64::from(price) + self.terms(None).standing(Effect::Prices)).max(1) as u32
    }

    /// No charm is offered that is held, or that was on the shelf before a reroll.
    fn fill_shelves(&mut self) {
        let content = Content::shipped();
        let mut random = Stream::Shops.at(self.seed, self.night, self.shop.rerolls);
        let treatment = Treatment::ALL[seed::below(&mut random, Treatment::ALL.len())];
        let is_fresh = |id: &String| {
            self.charms.iter().all(|held| held.id != *id) && self.shop.charms.iter().all(|offer| offer.charm != *id)
        };
        let held: Vec<&Charm> = self.charms.iter().filter_map(|held| content.charm(&held.id)).collect();
        let weight = |charm: &Charm| {
            let kin = held.iter().filter(|held| held.theme == charm.theme).count();
            SALE_WEIGHTS[charm.rarity as usize] * (1 + KIN_WEIGHT * kin)
        };
        let mut charms = content.charms.iter().map(|charm| (charm, weight(charm))).collect();
        let drawn = std::iter::from_fn(|| seed::draw(&mut random, &mut charms));
        let fit = drawn.filter(|charm| is_fresh(&charm.entry.id) && self.pool.contains(&charm.entry.id));
        // No shop follows the last night, so tokens could no longer help to win.
        let fit = fit.filter(|charm| self.night != NIGHTS - 1 || !charm.only_pays_tokens());
        let offers = fit.map(|it| Offer { charm: it.entry.id.clone(), price: self.marked_up(it.price), sold: false });
        self.shop.charms = offers.take(CHARMS_ON_SALE).collect();
        self.shop.treatment = Some(treatment);
        self.shop.treatment_price = self.marked_up(content.treatment(treatment).price);
    }

    pub(super) fn buy(&mut self, offer: usize) -> Event {
        let offer = &mut self.shop.charms[offer];
        offer.sold = true;
        self.tokens -= offer.price;
        let held = HeldCharm { id: offer.charm.clone(), paid: offer.price, stored: 0 };
        self.charms.insert(slot_for(&held, &self.charms), held);
        Event::Bought { charm: offer.charm.clone() }
    }

    pub(super) fn sell(&mut self, slot: usize) -> Event {
        let charm = self.charms.remove(slot);
        let tokens = charm.sale_price();
        self.add_tokens(tokens.into());
        Event::Sold { charm: charm.id, tokens }
    }

    pub(super) fn remove(&mut self, piece: usize) -> Event {
        self.tokens -= self.shop.removal_price;
        self.shop.removal_price = self.shop.removal_price.saturating_add(1);
        Event::Removed { symbol: self.bag.remove(piece).symbol }
    }

    pub(super) fn treat(&mut self, piece: usize) -> Event {
        self.tokens -= self.shop.treatment_price;
        self.bag[piece].treatment = self.shop.treatment.take();
        Event::Treated { symbol: self.bag[piece].symbol.clone() }
    }

    pub(super) fn reroll(&mut self) -> Event {
        self.tokens -= self.shop.reroll_price;
        self.shop.reroll_price = self.shop.reroll_price.saturating_add(1);
        self.shop.rerolls = self.shop.rerolls.saturating_add(1);
        self.fill_shelves();
        Event::Rerolled
    }
}

/// A charm that adds to the mult does most before any that multiplies it. A copier stays beside what it copies.
fn slot_for(bought: &HeldCharm, charms: &[HeldCharm]) -> usize {
    let is = |held: &HeldCharm, kind: fn(&Charm) -> bool| Content::shipped().charm(&held.id).is_some_and(kind);
    let multiplier =
        charms.iter().position(|held| is(held, Charm::multiplies)).filter(|_| is(bought, Charm::adds_mult));
    multiplier
        .map_or(charms.len(), |slot| slot - usize::from(slot > 0 && is(&charms[slot - 1], Charm::copies_the_next)))
}
