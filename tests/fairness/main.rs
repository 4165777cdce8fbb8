//! Every shipped chance ticket pays what its table says and gives nothing away. Each statistical test is
//! also run on a crooked generator, which it must catch. All draws are seeded.

mod agreement;
mod near_misses;
mod runs;
mod statistics;
mod visible;

use rand::SeedableRng;
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::face::{Face, Print};
use silverlining::rules::mechanics::{Chance, Reading};
use silverlining::rules::ticket::{PrizeTable, Rules, Ticket};
use silverlining::rules::Random;
use std::sync::LazyLock;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);

#[derive(Clone, Copy)]
struct Subject {
    ticket: &'static Ticket,
    rules: &'static dyn Chance,
    table: &'static PrizeTable,
}

fn subjects() -> impl Iterator<Item = Subject> {
    CATALOGUE.tickets.iter().filter_map(|ticket| match &ticket.rules {
        Rules::Chance { rules, table } => Some(Subject { ticket, rules: &**rules, table }),
        Rules::Skill(_) | Rules::Metered => None,
    })
}

fn subjects_of(mechanic: &str) -> Vec<Subject> {
    let found: Vec<_> = subjects().filter(|subject| subject.ticket.mechanic == mechanic).collect();
    assert!(!found.is_empty(), "no ticket plays {mechanic}");
    found
}

impl Subject {
    /// The reading of a face that is wholly scratched.
    fn read(self, face: &[Print]) -> Reading {
        self.rules.judge(face, &vec![true; face.len()])
    }

    fn cells(self, covered: bool) -> Vec<usize> {
        (0..self.ticket.cells.len()).filter(|&cell| self.ticket.cells[cell].covered == covered).collect()
    }
}

fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// How a crooked printer works: it prints three honest faces and keeps the one that suits it.
fn best_of_three(mut print: impl FnMut() -> Face, score: impl Fn(&Face) -> usize) -> Face {
    [print(), print(), print()].into_iter().max_by_key(score).unwrap()
}
