//! A tour of the fair: nights, rent, the bag and the charms.

mod command;
mod lasting;
mod lesson;
mod night;
mod reconcile;
mod shop;

pub use command::Command;
pub use lesson::{LESSON_PAIR, LESSON_TRAP};
pub use night::Takings;
pub use shop::{Offer, Shop};

use super::board::Board;
use super::collection::Collection;
use super::content::Content;
use super::hand::{Hand, HeldCharm, Piece};
use super::rule::{Effect, When};
use super::seed;
use super::terms::Terms;

/// The nights that win a tour.
pub const NIGHTS: u32 = 8;
const SLOTS: i64 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Scratching,
    /// The ticket in hand has been scored, and its count-out is on show.
    Scored,
    Picking,
    Shop,
    Won,
    Lost,
}

/// What a tour begins with. An id that is empty or unknown means the first kit or stake.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub seed: u64,
    pub kit: String,
    pub stake: String,
    /// The charms that its shops may offer.
    pub pool: Vec<String>,
    pub day: Option<u32>,
}

impl Start {
    /// The first kit and stake, with the charms that the player has opened.
    pub fn new(seed: u64, collection: &Collection) -> Start {
        Start { seed, pool: collection.open_charms(), ..Start::default() }
    }

    /// The first kit and stake, with every charm.
    pub fn with_every_charm(seed: u64) -> Start {
        let pool = Content::shipped().charms.iter().map(|charm| charm.entry.id.clone()).collect();
        Start { seed, pool, ..Start::default() }
    }

    /// The same for every player, whatever they have opened.
    pub fn daily(day: u32) -> Start {
        let kits = &Content::shipped().kits;
        let kit = kits[(day % kits.len() as u32) as usize].entry.id.clone();
        Start { kit, day: Some(day), ..Start::with_every_charm(seed::of_day(day)) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tour {
    pub seed: u64,
    pub kit: String,
    pub stake: String,
    /// The charms that its shops may offer.
    pub pool: Vec<String>,
    /// The day's number, if it is a daily tour.
    pub day: Option<u32>,
    /// Whether its first ticket was laid to teach.
    pub lesson: bool,
    pub phase: Phase,
    /// Stays true if the tour goes on without end, and is lost.
    pub won: bool,
    /// From 1. In the shop it is still the night that was survived.
    pub night: u32,
    pub rent: u64,
    /// The night's scored tickets together.
    pub earned: u64,
    /// Tonight's tickets that are not yet scored, the one being scratched included.
    pub tickets_left: u32,
    pub twist: Option<String>,
    /// The twist of the night after this one.
    pub next_twist: Option<String>,
    pub tokens: u32,
    pub bag: Vec<Piece>,
    /// From the left.
    pub charms: Vec<HeldCharm>,
    /// The ticket being scratched, or else the last one.
    pub hand: Hand,
    /// The symbols to pick from.
    pub offers: Vec<String>,
    pub shop: Shop,
    /// What the last night that was survived paid.
    pub takings: Takings,
    /// The ticket with the highest score. `best.board()` shows it as it was scratched.
    pub best: Option<Hand>,
    /// All the tour's tickets together.
    pub total: u64,
    pub tickets_scored: u32,
    pub nights_survived: u32,
}

impl Tour {
    /// A tour with its first ticket in hand.
    pub fn new(start: Start) -> Tour {
        let content = Content::shipped();
        let kit = content.kit(&start.kit).unwrap_or(&content.kits[0]);
        let mut tour = Tour {
            seed: start.seed,
            kit: kit.entry.id.clone(),
            stake: content.stake(&start.stake).unwrap_or(&content.stakes[0]).id.clone(),
            pool: start.pool,
            day: start.day,
            bag: kit.bag.iter().map(|symbol| Piece::plain(symbol)).collect(),
            ..Tour::default()
        };
        let mut unheard = Vec::new();
        let tokens = tour.apply_lasting(When::Tour, &tour.blank_hand(None).board(), &mut unheard);
        tour.add_tokens(tokens);
        tour.begin_night(&mut unheard);
        tour
    }

    /// The ticket in hand.
    pub fn board(&self) -> Board {
        self.hand.board()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub fn is_rent_paid(&self) -> bool {
        self.earned >= self.rent
    }

    /// How many charms can be held.
    pub fn slots(&self) -> u32 {
        (SLOTS + self.terms(None).standing(Effect::Slots)).max(1) as u32
    }

    /// A ticket under this twist as the tour stands, with the whole bag spare and nothing dealt.
    pub fn blank_hand(&self, twist: Option<&str>) -> Hand {
        Hand { spare: self.bag.clone(), ..self.empty_hand(twist) }
    }

    fn empty_hand(&self, twist: Option<&str>) -> Hand {
        Hand {
            charms: self.charms.clone(),
            kit: self.kit.clone(),
            stake: self.stake.clone(),
            twist: twist.map(String::from),
            tokens: self.tokens,
            night: self.night,
            ticket: 1,
            ..Hand::default()
        }
    }

    /// For the standing rules, which do not depend on the bag.
    fn terms(&self, twist: Option<&str>) -> Terms {
        Terms::of(&self.empty_hand(twist))
    }

    fn add_tokens(&mut self, change: i64) {
        self.tokens = i64::from(self.tokens).saturating_add(change).clamp(0, u32::MAX.into()) as u32;
    }
}
