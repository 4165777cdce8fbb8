//! Seeds, their short text, and the random streams that come from them.

use crate::rules::Random;
use rand::Rng;

/// Crockford's base 32, which has no letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Tells a seed's text from a plain number.
const PREFIX: &str = "NF-";

/// As in `NF-3K9XQ2`.
pub fn text(seed: u64) -> String {
    let places = (u64::BITS - seed.leading_zeros()).div_ceil(5).max(1);
    let digits = (0..places).rev().map(|place| char::from(DIGITS[(seed >> (5 * place) & 31) as usize]));
    PREFIX.chars().chain(digits).collect()
}

/// Reads a whole number, or finds a seed's text in whatever was pasted.
pub fn parse(pasted: &str) -> Option<u64> {
    let pasted = pasted.trim().to_ascii_uppercase();
    let Some((_, code)) = pasted.split_once(PREFIX) else { return of_number(&pasted) };
    let code = code.split(|letter: char| !letter.is_ascii_alphanumeric()).next().filter(|code| !code.is_empty())?;
    code.replace('O', "0").replace(['I', 'L'], "1").bytes().try_fold(0u64, |seed, letter| {
        let digit = DIGITS.iter().position(|&digit| digit == letter)?;
        seed.checked_mul(32)?.checked_add(digit as u64)
    })
}

/// Numbers that are negative or too large wrap round.
fn of_number(text: &str) -> Option<u64> {
    let digits = Some(text.strip_prefix('-').unwrap_or(text)).filter(|digits| !digits.is_empty())?;
    let add = |seed: u64, digit: char| Some(seed.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    let seed = digits.chars().try_fold(0, add)?;
    Some(if text.starts_with('-') { seed.wrapping_neg() } else { seed })
}

/// A seed of six letters at most, from any source of chance.
pub fn short(chance: u64) -> u64 {
    mix(chance) >> 34
}

/// The seed of the daily tour.
pub fn of_day(day: u32) -> u64 {
    short(0xda11 << 32 | u64::from(day))
}

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Tickets = 1,
    Picks = 2,
    Shops = 3,
    Twists = 4,
}

impl Stream {
    /// Each draw starts afresh from its place in the tour, so none can disturb another and nothing need be saved.
    pub(super) fn at(self, seed: u64, night: u32, turn: u32) -> Random {
        Random::new(mix(mix(seed) ^ mix(u64::from(night) << 32 | u64::from(turn)) ^ self as u64), self as u64)
    }
}

/// SplitMix64's finaliser.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// Written out here because `rand` may change its ranges and shuffles between releases.
pub(super) fn below(random: &mut Random, bound: usize) -> usize {
    ((u64::from(random.next_u32()) * bound as u64) >> 32) as usize
}

pub(super) fn shuffle<T>(random: &mut Random, items: &mut [T]) {
    (1..items.len()).for_each(|index| items.swap(index, below(random, index + 1)));
}

/// Takes one item out, with a chance in proportion to its weight.
pub(super) fn draw<T>(random: &mut Random, items: &mut Vec<(T, usize)>) -> Option<T> {
    let lot = below(random, items.iter().map(|item| item.1).sum());
    let mut total = 0;
    let index = items.iter().position(|item| {
        total += item.1;
        lot < total
    })?;
    Some(items.remove(index).0)
}
