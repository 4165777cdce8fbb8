//! Ways of drawing lots, for the generators.

use crate::rules::Random;
use rand::seq::SliceRandom;
use rand::RngExt;

/// Draws again until a draw is `wanted`. Wanted draws keep their relative odds, so no near miss is favoured.
pub fn draw_until<T>(mut draw: impl FnMut() -> T, wanted: impl Fn(&T) -> bool) -> T {
    loop {
        let drawn = draw();
        if wanted(&drawn) {
            return drawn;
        }
    }
}

/// Any one item of a list that is not empty.
pub fn any<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.random_range(0..items.len())].clone()
}

/// `count` of the items, or all if they are fewer, in any order.
pub fn some<T>(items: impl IntoIterator<Item = T>, count: usize, random: &mut Random) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(random);
    items.truncate(count);
    items
}

/// A set of small numbers, a bit for each.
pub type Set = u128;

pub fn set_of(members: impl IntoIterator<Item = usize>) -> Set {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

/// The members of a set, in any order.
pub fn members(set: Set, random: &mut Random) -> Vec<usize> {
    some((0..Set::BITS as usize).filter(|member| set >> member & 1 == 1), usize::MAX, random)
}

/// Fills a set up to `count` members with any numbers below `pool`. A set with more is left as it is.
pub fn filled(mut set: Set, count: usize, pool: usize, random: &mut Random) -> Set {
    while (set.count_ones() as usize) < count {
        set |= 1 << random.random_range(0..pool);
    }
    set
}
