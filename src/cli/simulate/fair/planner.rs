//! The bot that looks ahead, and drafts towards a build.

use super::builds::{self, Build, CHARMS_OF_A_BUILD};
use super::forecast::{best_by, in_best_order, Forecast};
use super::scratching::Style;
use crate::fair::{Command, HeldCharm, Piece, Printed, Tour, CELLS, NIGHTS};
use crate::rules::Random;

/// Worths are logarithms of a gain in score, so this is about 2% for a token.
const TOKEN: f32 = 0.02;
/// One symbol is a small part of a bag, so no leaning counts for more than this.
const MOST_FOR_A_SYMBOL: f32 = 0.1;
/// What a reroll has to leave, to buy what it turns up.
const KEPT_FOR_A_CHARM: u32 = 6;
const MOST_REROLLS: u32 = 3;

pub struct Planner {
    /// With none, it leans towards whichever build the tour is nearest to.
    pub aim: Option<&'static Build>,
    pub style: Style,
}

impl Planner {
    pub fn aiming_for(aim: Option<&'static Build>) -> Planner {
        Planner { aim, style: Style::USUAL }
    }

    /// What it adds to the worth of a thing in its build. A mere leaning fades as the nights run out.
    fn leaning(&self, tour: &Tour, suits: impl Fn(&Build) -> bool) -> f32 {
        let time = NIGHTS.saturating_sub(tour.nights_survived).min(4) as f32 / 4.;
        let (build, strength) = self.aim.map_or_else(|| (Build::nearest(tour), 0.08 * time), |aim| (Some(aim), 0.9));
        build.filter(|build| suits(build)).map_or(0., |_| strength)
    }

    /// Orders the charms and settles on a way of scratching, at the start of a night.
    pub fn prepare(&mut self, tour: &mut Tour, random: &mut Random) {
        arrange(tour);
        self.style = Forecast::new(tour, tour.twist.as_deref(), random).best_style(self.style);
    }

    pub fn pick(&self, tour: &Tour, random: &mut Random) -> Command {
        let forecast = Forecast::new(tour, None, random);
        let as_it_is = forecast.with_bag(self.style, |_, _| {});
        let worth = |&(_, symbol): &(u32, &String)| {
            // It is put on every made-up ticket, or too few of them would tell anything.
            let piece = Printed::of(&Piece::plain(symbol));
            let gain = forecast.with_bag(self.style, |number, pieces| pieces[number % CELLS] = piece) - as_it_is;
            let later = builds::symbol_worth_beyond_a_ticket(symbol, NIGHTS.saturating_sub(tour.nights_survived));
            gain + later + self.leaning(tour, |build| build.symbols.contains(&symbol.as_str())).min(MOST_FOR_A_SYMBOL)
        };
        let best = best_by((0..).zip(&tour.offers), worth).filter(|best| best.1 > 0.);
        best.map_or(Command::Next, |((offer, _), _)| Command::Pick(offer))
    }

    /// Does all its shopping, and leaves the tour in the shop.
    pub fn shop(&mut self, tour: &mut Tour, random: &mut Random) {
        let is_last = tour.nights_survived + 1 == NIGHTS;
        let forecast = Forecast::new(tour, tour.next_twist.as_deref().filter(|_| is_last), random);
        let token = if is_last { 0. } else { TOKEN };
        loop {
            while self.buy_a_charm(tour, &forecast, token) {}
            // Until it has the heart of the build that it aims for, its tokens go on finding that.
            if self.aim.is_some_and(|aim| aim.charms_held(tour) < CHARMS_OF_A_BUILD) {
                if tour.tokens >= tour.shop.reroll_price + KEPT_FOR_A_CHARM && tour.apply(Command::Reroll).is_ok() {
                    continue;
                }
                return arrange(tour);
            }
            if !can_spare(tour, tour.shop.reroll_price + KEPT_FOR_A_CHARM) || tour.shop.rerolls >= MOST_REROLLS {
                break;
            }
            self.treat(tour, random);
            if tour.tokens < tour.shop.reroll_price + KEPT_FOR_A_CHARM || tour.apply(Command::Reroll).is_err() {
                break;
            }
        }
        self.treat(tour, random);
        while self.remove(tour, random) {}
        arrange(tour);
    }

    fn buy_a_charm(&mut self, tour: &mut Tour, forecast: &Forecast, token: f32) -> bool {
        let is_full = tour.charms.len() >= tour.slots() as usize;
        let resale = tour.charms.iter().map(HeldCharm::sale_price).max().filter(|_| is_full).unwrap_or(0);
        if tour.shop.charms.iter().all(|offer| offer.sold || offer.price > tour.tokens + resale) {
            return false;
        }
        let worth = |style, charms: &[HeldCharm]| {
            let leaning = |held: &HeldCharm| self.leaning(tour, |build| build.has_charm(&held.id));
            forecast.with_charms(style, charms) + charms.iter().map(leaning).sum::<f32>()
        };
        let without = |slot: usize| [&tour.charms[..slot], &tour.charms[slot + 1..]].concat();
        let weakest = is_full.then(|| best_by(0..tour.charms.len(), |&slot| worth(self.style, &without(slot))));
        let sold = weakest.flatten().map(|weakest| weakest.0);
        let kept = sold.map_or_else(|| tour.charms.clone(), without);
        let refund = sold.map_or(0, |slot| tour.charms[slot].sale_price());
        let offers = (0..).zip(&tour.shop.charms).filter(|(_, it)| !it.sold && it.price <= tour.tokens + refund);
        let ways = offers.flat_map(|(index, offer)| {
            let suited = builds::style_for(&offer.charm).filter(|&style| style != self.style);
            suited.into_iter().chain([self.style]).map(move |style| (index, offer, style))
        });
        let best = best_by(ways, |&(_, offer, style)| {
            let bought = HeldCharm { id: offer.charm.clone(), ..HeldCharm::default() };
            worth(style, &[&kept[..], &[bought]].concat()) - token * (offer.price as f32 - refund as f32)
        });
        let Some(((offer, _, style), _)) = best.filter(|best| best.1 > worth(self.style, &tour.charms) + TOKEN) else {
            return false;
        };
        self.style = style;
        let sale = sold.map(|slot| Command::Sell(slot as u32));
        sale.into_iter().chain([Command::Buy(offer)]).all(|command| tour.apply(command).is_ok())
    }

    /// Treats a piece that it would open anyway: the rarest, and then the newest.
    fn treat(&self, tour: &mut Tour, random: &mut Random) {
        let Some(treatment) = tour.shop.treatment.filter(|_| can_spare(tour, tour.shop.treatment_price)) else {
            return;
        };
        let pieces = (0..).zip(tour.bag.iter().map(Printed::of));
        let plain = pieces.filter(|(_, piece)| piece.treatment.is_none() && !piece.symbol().trap);
        let Some((index, piece)) = plain.max_by_key(|(_, piece)| piece.symbol().rarity) else { return };
        let forecast = Forecast::new(tour, None, random);
        let mut treated = piece;
        treated.treatment = Some(treatment);
        let with = |piece| forecast.with_bag(self.style, |number, pieces| pieces[number % CELLS] = piece);
        let gain = (with(treated) - with(piece)) * CELLS as f32 / tour.bag.len() as f32;
        if gain > TOKEN / 2. * tour.shop.treatment_price as f32 {
            let _ = tour.apply(Command::Treat(index));
        }
    }

    /// Tries the bag without one of its commonest pieces.
    fn remove(&self, tour: &mut Tour, random: &mut Random) -> bool {
        if !can_spare(tour, tour.shop.removal_price) || tour.allows(Command::Remove(0)).is_err() {
            return false;
        }
        let forecast = Forecast::new(tour, None, random);
        let held = |symbol: &str| tour.bag.iter().position(|piece| *piece == Piece::plain(symbol));
        let best = best_by(["toadstool", "coin"].into_iter().filter_map(held), |&index| {
            let piece = Printed::of(&tour.bag[index]);
            -forecast.with_bag(self.style, |number, pieces| pieces[number % CELLS] = piece)
        });
        let worse = best.filter(|best| -best.1 < forecast.with_bag(self.style, |_, _| {}));
        worse.is_some_and(|(index, _)| tour.apply(Command::Remove(index as u32)).is_ok())
    }
}

/// What it keeps back for interest and for the next charm.
fn savings(tour: &Tour) -> u32 {
    let holds = |id: &str| tour.charms.iter().any(|held| held.id == id);
    match NIGHTS.saturating_sub(tour.nights_survived) {
        _ if holds("lucky-cat") => 20,
        0..=2 => 0,
        _ if holds("piggy-bank") => 15,
        _ => 3,
    }
}

fn can_spare(tour: &Tour, price: u32) -> bool {
    tour.tokens >= price + savings(tour)
}

fn arrange(tour: &mut Tour) {
    for (to, wanted) in (0..).zip(in_best_order(&tour.charms)) {
        if let Some(from) = tour.charms.iter().position(|held| *held == wanted).filter(|&from| from as u32 != to) {
            let _ = tour.apply(Command::MoveCharm { from: from as u32, to });
        }
    }
}
