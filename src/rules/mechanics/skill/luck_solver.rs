//! Exact best play for push your luck: whether the next cell is worth more, on average, than the pot.

use crate::rules::Coins;

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Add(Coins),
    /// Doubles the whole pot, what is found later included.
    Double,
    /// Cancels one trap that is found after it.
    Shield,
    Trap,
}

/// The hidden cells that have one effect.
#[derive(Clone, Copy)]
pub struct Pile {
    pub effect: Effect,
    pub count: usize,
}

/// What a number of finds from each pile comes to.
#[derive(Clone, Copy)]
pub struct Haul {
    pub pot: Coins,
    pub traps: usize,
    pub shields: usize,
}

impl Haul {
    pub fn of(piles: &[Pile], found: &[usize]) -> Haul {
        let mut haul = Haul { pot: 0, traps: 0, shields: 0 };
        let mut doublings = 0;
        for (pile, &count) in piles.iter().zip(found) {
            match pile.effect {
                Effect::Add(amount) => haul.pot += amount * count as Coins,
                Effect::Double => doublings += count,
                Effect::Shield => haul.shields += count,
                Effect::Trap => haul.traps += count,
            }
        }
        haul.pot <<= doublings;
        haul
    }

    pub fn wiped(self) -> bool {
        self.traps > self.shields
    }
}

/// How many different hauls there are, which bounds the solver's work.
pub fn hauls(piles: &[Pile]) -> usize {
    piles.iter().map(|pile| pile.count + 1).fold(1, usize::saturating_mul)
}

pub struct Solver<'a> {
    piles: &'a [Pile],
    solved: Vec<Option<f64>>,
}

impl Solver<'_> {
    pub fn new(piles: &[Pile]) -> Solver<'_> {
        Solver { piles, solved: vec![None; hauls(piles)] }
    }

    /// What one more cell and then best play adds to the pot, on average. Below 0, it is time to bank.
    pub fn gain(&mut self, found: &mut [usize]) -> f64 {
        let (mut total, mut hidden) = (0., 0.);
        for (index, pile) in self.piles.iter().enumerate() {
            let left = (pile.count - found[index]) as f64;
            if left > 0. {
                found[index] += 1;
                total += left * self.value(found);
                found[index] -= 1;
                hidden += left;
            }
        }
        total / f64::max(hidden, 1.) - Haul::of(self.piles, found).pot as f64
    }

    fn value(&mut self, found: &mut [usize]) -> f64 {
        let key = self.piles.iter().zip(&*found).fold(0, |key, (pile, count)| key * (pile.count + 1) + count);
        if let Some(value) = self.solved[key] {
            return value;
        }
        let haul = Haul::of(self.piles, found);
        let value = if haul.wiped() { 0. } else { haul.pot as f64 + self.gain(found).max(0.) };
        self.solved[key] = Some(value);
        value
    }
}
