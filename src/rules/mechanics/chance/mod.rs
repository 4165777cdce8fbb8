//! The mechanics whose prize is fixed when the ticket is dealt. docs/mechanics.md says what keeps them honest.

mod add_up;
mod amounts;
mod beat_the_dealer;
mod bingo;
mod crossword;
mod draw;
mod extras;
mod form;
mod lucky_numbers;
mod match_three;
mod promise;
mod three_in_a_line;
mod treasure_trail;
mod view;
mod weave;

pub use extras::{with_extras, EXTRAS};
pub use promise::{broken_promises, Promise};

use super::Mechanic;

pub const MECHANICS: &[Mechanic] = &[
    match_three::MECHANIC,
    lucky_numbers::MECHANIC,
    three_in_a_line::MECHANIC,
    beat_the_dealer::MECHANIC,
    add_up::MECHANIC,
    crossword::MECHANIC,
    bingo::MECHANIC,
    treasure_trail::MECHANIC,
];
