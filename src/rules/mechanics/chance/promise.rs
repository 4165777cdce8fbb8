//! The ways to win that a ticket names, and the search for those that its prize table never deals.

use crate::rules::face::Print;
use crate::rules::mechanics::Chance;
use crate::rules::{Coins, Random};
use rand::SeedableRng;

/// The faces of each prize that are tried. A way to win that is rarer than this would hardly ever be seen.
const DEALS: usize = 300;

/// A way to win. A face wins that way if the judge marks one of `cells` and the print there is the wanted one.
pub struct Promise {
    /// The key of `rules` that names it.
    pub key: &'static str,
    /// What a message calls it.
    pub name: String,
    cells: Vec<usize>,
    is_wanted: Box<dyn Fn(&Print) -> bool>,
}

impl Promise {
    pub(super) fn new(
        key: &'static str,
        name: impl Into<String>,
        cells: &[usize],
        is_wanted: impl Fn(&Print) -> bool + 'static,
    ) -> Promise {
        Promise { key, name: name.into(), cells: cells.to_vec(), is_wanted: Box::new(is_wanted) }
    }
}

/// The promises that no face of these prizes keeps. Dealing real faces tests the generator too.
pub fn broken_promises(rules: &dyn Chance, prizes: &[Coins]) -> Vec<Promise> {
    let (mut unkept, random) = (rules.promises(), &mut Random::seed_from_u64(0));
    for &prize in prizes.iter().cycle().take(DEALS * prizes.len()) {
        if unkept.is_empty() {
            break;
        }
        let face = rules.print(prize, random);
        let marked = rules.judge(&face, &vec![true; face.len()]).marked;
        unkept.retain(|it| !marked.iter().any(|cell| it.cells.contains(cell) && (it.is_wanted)(&face[*cell])));
    }
    unkept
}
