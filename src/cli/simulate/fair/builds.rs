//! What a practised player knows: which things go together, and what a single ticket does not show.

use super::scratching::{Route, Style};
use crate::fair::{Content, Tour};

/// A tour has a build once it holds this many of the build's charms.
pub const CHARMS_OF_A_BUILD: usize = 2;

pub struct Build {
    /// The theme of its charms.
    pub name: &'static str,
    pub symbols: &'static [&'static str],
}

pub static BUILDS: [Build; 10] = [
    Build { name: "looking", symbols: &["shell", "fish", "lighthouse", "pearl", "boat", "skull"] },
    Build { name: "blind", symbols: &["moon", "crab", "anchor", "sweet"] },
    Build { name: "traps", symbols: &["bomb", "chilli", "skull", "ladybird"] },
    Build { name: "alike", symbols: &["cherry", "chocolate"] },
    Build { name: "chains", symbols: &["cloud", "rocket", "lightning", "star", "planet"] },
    Build { name: "garden", symbols: &["butterfly", "honey", "acorn", "ladybird"] },
    Build { name: "sweets", symbols: &["teapot", "cupcake", "lollipop", "sweet", "cherry", "doughnut"] },
    Build { name: "riches", symbols: &["moneybag", "crown", "key", "chest", "seven"] },
    Build { name: "variety", symbols: &["rainbow", "doughnut", "anchor", "comet"] },
    Build { name: "steady", symbols: &["acorn", "comet", "doughnut"] },
];

impl Build {
    pub fn charms(&self) -> Vec<&'static str> {
        let charms = Content::shipped().charms.iter().filter(|charm| charm.theme == self.name);
        charms.map(|charm| charm.entry.id.as_str()).collect()
    }

    pub fn has_charm(&self, id: &str) -> bool {
        Content::shipped().charm(id).is_some_and(|charm| charm.theme == self.name)
    }

    pub fn charms_held(&self, tour: &Tour) -> usize {
        tour.charms.iter().filter(|held| self.has_charm(&held.id)).count()
    }

    /// The build that a tour has gone furthest towards.
    pub fn nearest(tour: &Tour) -> Option<&'static Build> {
        let progress = |build: &&Build| {
            3 * build.charms_held(tour)
                + tour.bag.iter().filter(|it| build.symbols.contains(&it.symbol.as_str())).count()
        };
        BUILDS.iter().max_by_key(progress).filter(|build| progress(build) > 0)
    }
}

/// About how much a charm stores in a night.
pub fn nightly_growth(charm: &str) -> f32 {
    match charm {
        "snow-globe" => 10.,
        "firefly-jar" => 3.5,
        "candle" | "balloon" => 2.,
        "music-box" => 1.2,
        "ferris-wheel" => 1.,
        _ => 0.,
    }
}

/// The worth of what a charm does beyond the ticket in hand, as the logarithm of a gain in score.
pub fn worth_beyond_a_ticket(charm: &str, nights_left: u32) -> f32 {
    let nights = nights_left.saturating_sub(1) as f32;
    match charm {
        "pocket-watch" => 0.33,
        "mask" => 0.3,
        "yo-yo" => 0.12,
        "magic-wand" => 0.16 * nights,
        "ink-stamp" => 0.09 * nights,
        "piggy-bank" | "dustpan" | "mousetrap" => 0.06 * nights,
        "scissors" => 0.03 * nights,
        _ => 0.,
    }
}

/// The same for a symbol that pays tokens, grows or spreads.
pub fn symbol_worth_beyond_a_ticket(symbol: &str, nights_left: u32) -> f32 {
    match symbol {
        "acorn" | "cherry" | "moneybag" => 0.02 * nights_left.saturating_sub(1) as f32,
        _ => 0.,
    }
}

/// A way of scratching that is worth trying with a charm.
pub fn style_for(charm: &str) -> Option<Style> {
    let (looks, route) = match charm {
        "monocle" | "candyfloss" | "sealing-wax" | "ruler" => (0, Route::RowByRow),
        "crystal-ball" | "whistle" | "feather-duster" | "thimble" => (3, Route::FromTheMiddle),
        "magnifier" | "goldfish-bowl" | "popcorn" | "tarot-card" => (12, Route::FromTheMiddle),
        "set-square" | "tambourine" | "pinwheel" | "ring-toss" => (9, Route::FromTheCorners),
        _ => return None,
    };
    Some(Style { looks, route })
}
