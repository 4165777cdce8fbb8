//! Guesses what a bag and its charms will score, by playing made-up tickets.

use super::builds;
use super::scratching::{Route, Style};
use crate::fair::{Board, Content, Hand, HeldCharm, Printed, Terms, Tour, CELLS, NIGHTS};
use crate::rules::Random;
use rand::seq::SliceRandom;
use std::sync::Arc;

const TICKETS: usize = 16;
/// How many nights of a charm's growth are counted on, at most.
const FORESIGHT: f32 = 2.;

/// Every choice is tried on the same shuffles, so that luck mostly cancels out.
pub struct Forecast {
    hand: Hand,
    shuffles: Vec<Vec<Printed>>,
    nights_left: u32,
}

impl Forecast {
    pub fn new(tour: &Tour, twist: Option<&str>, random: &mut Random) -> Forecast {
        let mut bag: Vec<Printed> = tour.bag.iter().map(Printed::of).collect();
        let shuffle = |_| {
            bag.shuffle(random);
            bag.clone()
        };
        let nights_left = NIGHTS.saturating_sub(tour.nights_survived).max(1);
        Forecast { hand: tour.blank_hand(twist), shuffles: (0..TICKETS).map(shuffle).collect(), nights_left }
    }

    /// The logarithm of a typical score, with each shuffle first changed by `edit`, which is told its number.
    pub fn with_bag(&self, style: Style, edit: impl Fn(usize, &mut Vec<Printed>)) -> f32 {
        self.play(&self.hand, style, edit)
    }

    /// The same with other charms, allowing for what they will do later.
    pub fn with_charms(&self, style: Style, charms: &[HeldCharm]) -> f32 {
        let nights = (self.nights_left as f32 / 2.).min(FORESIGHT);
        let grown = |held: &HeldCharm| {
            let growth = (builds::nightly_growth(&held.id) * nights) as u32;
            HeldCharm { stored: held.stored.saturating_add(growth), ..held.clone() }
        };
        let mut hand = Hand { charms: charms.iter().map(grown).collect(), ..self.hand.clone() };
        hand.charms = in_best_order(&hand.charms);
        let beyond: f32 = charms.iter().map(|held| builds::worth_beyond_a_ticket(&held.id, self.nights_left)).sum();
        self.play(&hand, style, |_, _| {}) + beyond
    }

    /// The best of a style, those near it and those that suit the charms.
    pub fn best_style(&self, style: Style) -> Style {
        let looks = [style.looks.saturating_sub(3), (style.looks + 3).min(18)].map(|looks| Style { looks, ..style });
        let routes = Route::ALL.map(|route| Style { route, ..style });
        let suited = self.hand.charms.iter().filter_map(|held| builds::style_for(&held.id));
        let mut styles = Vec::new();
        for style in routes.into_iter().chain(looks).chain(suited) {
            styles.extend((!styles.contains(&style)).then_some(style));
        }
        let worth = |other: Style| self.with_bag(other, |_, _| {}) + if other == style { 0.04 } else { 0. };
        best_by(styles, |&style| worth(style)).map_or(style, |best| best.0)
    }

    fn play(&self, hand: &Hand, style: Style, edit: impl Fn(usize, &mut Vec<Printed>)) -> f32 {
        let terms = Arc::new(Terms::of(hand));
        let mut pieces = Vec::new();
        let mut roots = 0.;
        for (number, shuffle) in self.shuffles.iter().enumerate() {
            pieces.clone_from(shuffle);
            edit(number, &mut pieces);
            let cells = *pieces.first_chunk::<CELLS>().expect("a bag fills a ticket");
            roots += (style.play_out(Board::new(terms.clone(), cells)) as f32).sqrt();
        }
        // The rent has to be met every night, so one huge ticket counts for less than its share.
        2. * (roots / TICKETS as f32).max(1.).ln()
    }
}

/// Those that add come before those that multiply, and the mirror copies the last.
pub fn in_best_order(charms: &[HeldCharm]) -> Vec<HeldCharm> {
    let mut charms = charms.to_vec();
    charms.sort_by_key(|held| Content::shipped().charm(&held.id).is_some_and(|charm| charm.multiplies()));
    if let Some(mirror) = charms.iter().position(|held| held.id == "hand-mirror") {
        let mirror = charms.remove(mirror);
        charms.insert(charms.len().saturating_sub(1), mirror);
    }
    charms
}

pub fn best_by<T>(items: impl IntoIterator<Item = T>, mut worth: impl FnMut(&T) -> f32) -> Option<(T, f32)> {
    let weighed = items.into_iter().map(|item| {
        let worth = worth(&item);
        (item, worth)
    });
    weighed.max_by(|a, b| a.1.total_cmp(&b.1))
}
