//! Checks that a face from a save or an import has the right kind of print in each cell.
//!
//! Amounts and symbols need not be the ticket's present ones, so that a face outlives a change to its prize table.

use crate::rules::face::{is_name, Figure, Print};
use crate::rules::Coins;

/// The highest multiplier that a file may name.
pub const MOST_TIMES: u32 = 100;
/// The longest step of a trail.
pub const MOST_STEPS: u8 = 3;
const HIGHEST_NUMBER: u32 = 100;
/// Above any amount that a ticket prints, yet 400 cells of it, each multiplied twice over, fit in 64 bits.
const HIGHEST_AMOUNT: Coins = 1 << 34;

/// A print with its values left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    Amount,
    Number,
    Letter,
    Symbol,
    Card,
    Arrow,
    Times,
    WinAll,
}

/// Nothing, if the figure is out of bounds or is one that no chance ticket prints.
fn kind(figure: &Figure) -> Option<Kind> {
    Some(match figure {
        Figure::Blank => Kind::Blank,
        Figure::Amount(1..=HIGHEST_AMOUNT) => Kind::Amount,
        Figure::Number(1..=HIGHEST_NUMBER) => Kind::Number,
        Figure::Letter(b'A'..=b'Z') => Kind::Letter,
        Figure::Symbol(name) if is_name(name) => Kind::Symbol,
        Figure::Card { rank: 2..=14, suit: 0..4 } => Kind::Card,
        Figure::Arrow { heading: 0..8, steps: 1..=MOST_STEPS } => Kind::Arrow,
        Figure::Times(1..=MOST_TIMES) => Kind::Times,
        Figure::WinAll => Kind::WinAll,
        _ => return None,
    })
}

/// Whether each of `cells` holds one of the kinds in `alone`, or one of those in `over_amount` with an amount under it.
pub fn holds(face: &[Print], cells: impl IntoIterator<Item = usize>, alone: &[Kind], over_amount: &[Kind]) -> bool {
    let fits = |print: &Print| match (kind(&print.figure), print.prize) {
        (Some(kind), None) => alone.contains(&kind),
        (Some(kind), Some(1..=HIGHEST_AMOUNT)) => over_amount.contains(&kind),
        _ => false,
    };
    cells.into_iter().all(|cell| face.get(cell).is_some_and(fits))
}

/// Whether each of `cells` holds this kind of figure, with no amount under it.
pub fn holds_only(face: &[Print], cells: &[usize], kind: Kind) -> bool {
    holds(face, cells.iter().copied(), &[kind], &[])
}
