//! The tags under which the game's enums are stored. A new variant takes a new tag, and no tag is ever reused.

use super::wire::{Number, Variant};
use crate::career::Origin;
use crate::fair::{Phase, Step, Treatment};
use crate::round::Stage;
use crate::rules::face::{Figure, Print};
use crate::rules::mechanics::Move;

pub trait Tagged: Sized {
    fn to_variant(&self) -> Variant;

    /// None if this version has no such variant.
    fn from_variant(stored: Variant) -> Option<Self>;
}

pub fn variant(tag: u8, numbers: &[u64]) -> Variant {
    Variant { tag, numbers: numbers.to_vec(), word: None }
}

pub fn narrow<T: TryFrom<u64>>(number: u64) -> Option<T> {
    number.try_into().ok()
}

/// The figure's numbers, and then the prize if it has one.
impl Tagged for Print {
    fn to_variant(&self) -> Variant {
        let mut stored = match self.figure {
            Figure::Blank => variant(0, &[]),
            Figure::Amount(coins) => variant(1, &[coins]),
            Figure::Number(number) => variant(2, &[number.into()]),
            Figure::Letter(letter) => variant(3, &[letter.into()]),
            Figure::Symbol(ref symbol) => Variant { word: Some(symbol.clone()), ..variant(4, &[]) },
            Figure::Card { rank, suit } => variant(5, &[rank.into(), suit.into()]),
            // Trails are the largest faces, and one number an arrow is what fits them into an export code.
            Figure::Arrow { heading, steps } => variant(6, &[u64::from(steps) * 8 + u64::from(heading % 8)]),
            Figure::Times(times) => variant(7, &[times.into()]),
            Figure::WinAll => variant(8, &[]),
            Figure::Picture { ref symbol, degrees, zoom, right, down } => {
                let [right, down] = [right, down].map(|shift| Number::signed(shift.into()).0);
                Variant { word: Some(symbol.clone()), ..variant(9, &[degrees.into(), zoom.into(), right, down]) }
            }
        };
        stored.numbers.extend(self.prize);
        stored
    }

    fn from_variant(stored: Variant) -> Option<Print> {
        let mut numbers = stored.numbers.into_iter();
        let mut next = || numbers.next();
        let shift = |number: u64| Number(number).as_signed().try_into().ok();
        let figure = match (stored.tag, stored.word) {
            (0, None) => Figure::Blank,
            (1, None) => Figure::Amount(next()?),
            (2, None) => Figure::Number(narrow(next()?)?),
            (3, None) => Figure::Letter(narrow(next()?)?),
            (4, Some(symbol)) => Figure::Symbol(symbol),
            (5, None) => Figure::Card { rank: narrow(next()?)?, suit: narrow(next()?)? },
            (6, None) => {
                let both = next()?;
                Figure::Arrow { heading: (both % 8) as u8, steps: narrow(both / 8)? }
            }
            (7, None) => Figure::Times(narrow(next()?)?),
            (8, None) => Figure::WinAll,
            (9, Some(symbol)) => {
                let (degrees, zoom) = (narrow(next()?)?, narrow(next()?)?);
                Figure::Picture { symbol, degrees, zoom, right: shift(next()?)?, down: shift(next()?)? }
            }
            _ => return None,
        };
        Some(Print { figure, prize: next() })
    }
}

impl Tagged for Move {
    fn to_variant(&self) -> Variant {
        match *self {
            Move::Open { cell } => variant(0, &[cell.into()]),
            Move::Choose { choice, cleared } => variant(1, &[choice.into(), cleared.into()]),
        }
    }

    fn from_variant(stored: Variant) -> Option<Move> {
        match (stored.tag, &stored.numbers[..]) {
            (0, &[cell]) => Some(Move::Open { cell: narrow(cell)? }),
            (1, &[choice, cleared]) => Some(Move::Choose { choice: narrow(choice)?, cleared: narrow(cleared)? }),
            _ => None,
        }
    }
}

impl Tagged for Stage {
    fn to_variant(&self) -> Variant {
        match *self {
            Stage::Scratching => variant(0, &[]),
            Stage::Revealed { prize } => variant(1, &[prize]),
            Stage::Collected { prize } => variant(2, &[prize]),
        }
    }

    fn from_variant(stored: Variant) -> Option<Stage> {
        match (stored.tag, &stored.numbers[..]) {
            (0, []) => Some(Stage::Scratching),
            (1, &[prize]) => Some(Stage::Revealed { prize }),
            (2, &[prize]) => Some(Stage::Collected { prize }),
            _ => None,
        }
    }
}

/// For enums with no data. The compiler refuses a list that leaves a variant out.
macro_rules! plain_tags {
    ($($kind:ident { $($tag:literal: $name:ident),+ })+) => {$(
        impl Tagged for $kind {
            fn to_variant(&self) -> Variant {
                variant(match self { $($kind::$name => $tag),+ }, &[])
            }

            fn from_variant(stored: Variant) -> Option<$kind> {
                match stored.tag {
                    $($tag => Some($kind::$name),)+
                    _ => None,
                }
            }
        }
    )+};
}

plain_tags! {
    Origin { 0: Bought, 1: Welcome, 2: Free, 3: Daily }
    Phase { 0: Scratching, 1: Scored, 2: Picking, 3: Shop, 4: Won, 5: Lost }
    Treatment { 0: Gilded, 1: Holographic, 2: Thin }
}

impl Tagged for Step {
    fn to_variant(&self) -> Variant {
        match *self {
            Step::Scrape(cell) => variant(0, &[cell.into()]),
            Step::Open(cell) => variant(1, &[cell.into()]),
            Step::Score => variant(2, &[]),
        }
    }

    fn from_variant(stored: Variant) -> Option<Step> {
        match (stored.tag, &stored.numbers[..]) {
            (0, &[cell]) => narrow(cell).map(Step::Scrape),
            (1, &[cell]) => narrow(cell).map(Step::Open),
            (2, []) => Some(Step::Score),
            _ => None,
        }
    }
}
