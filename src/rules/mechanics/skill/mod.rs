//! The mechanics whose prize depends on the player's moves. docs/skill.md gives their rules and returns.

mod line;
mod line_solver;
mod luck;
mod luck_solver;
mod picture;
mod referee;
mod safe;
mod safe_solver;

use super::Mechanic;
use crate::rules::face::{Figure, Print};
use crate::rules::file::{Fault, Node, Object, Setup};
use crate::rules::Coins;

pub const MECHANICS: &[Mechanic] = &[line::MECHANIC, luck::MECHANIC, safe::MECHANIC, picture::MECHANIC];

/// Reads a percentage of the price as coins: to the nearest, and at least one.
fn coins(setup: &Setup, percent: &Node) -> Result<Coins, Fault> {
    Ok(((setup.price * percent.whole(1..=10_000)? + 50) / 100).max(1))
}

/// Reads an entry's `symbol` and `percent` as the symbol over its prize.
fn loot(setup: &Setup, entry: &Object) -> Result<Print, Fault> {
    let figure = Figure::Symbol(setup.symbol(entry.get("symbol")?)?);
    Ok(Print { figure, prize: Some(coins(setup, entry.get("percent")?)?) })
}

/// Reads a symbol that has no prize under it.
fn plain(setup: &Setup, symbol: &Node) -> Result<Print, Fault> {
    Ok(Figure::Symbol(setup.symbol(symbol)?).into())
}

/// The number in a cell, or 0.
fn number(print: &Print) -> u32 {
    match print.figure {
        Figure::Number(number) => number,
        _ => 0,
    }
}

/// Whether a face equals `printed` in every cell but those that are `dealt`.
fn is_printed_on(face: &[Print], printed: &[Print], dealt: &[usize]) -> bool {
    face.len() == printed.len() && (0..face.len()).all(|cell| dealt.contains(&cell) || face[cell] == printed[cell])
}
