//! One ticket being played.

mod count;
mod layout;
mod measure;
mod prices;
mod steps;
mod unseen;

pub use count::{Change, CountLine, Tally};
pub(super) use measure::Subject;

use super::cells::{CellSet, CELLS, SIDE};
use super::content::Symbol;
use super::refusal::Refusal;
use super::rule::{Rule, Switch};
use super::terms::{Printed, Terms};
use layout::Layout;
use std::fmt;
use std::sync::Arc;

/// The edge of a ticket, before any rule.
const EDGE: u32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    /// Pays for one more part of a cell's foil.
    Scrape(u8),
    Open(u8),
    #[default]
    Score,
}

/// All that a player may know of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellView {
    /// Its piece, once it is nicked or open.
    pub seen: Option<Printed>,
    /// The piece of a cell that was never seen, once the ticket is scored.
    pub missed: Option<Printed>,
    /// The parts of its foil that are paid for, or were given free.
    pub paid: u8,
    /// The parts that open it. This does not change during a ticket.
    pub parts: u8,
    /// The edge for the next part, which may be 0.
    pub next_cost: u32,
    /// The edge for all the parts that are left.
    pub cost_to_open: u32,
    pub open: bool,
    /// Why it cannot be scraped now.
    pub refusal: Option<Refusal>,
}

#[derive(Clone)]
pub struct Board {
    terms: Arc<Terms>,
    layout: Layout,
    paid: [u8; CELLS],
    parts: [u8; CELLS],
    seen: CellSet,
    open: CellSet,
    free: CellSet,
    /// The open cells, in the order in which they opened.
    order: [u8; CELLS],
    /// A bit for each symbol that a rule has shown wherever it lies, so that no unseen cell can hold it.
    all_shown: u128,
    edge: u32,
    edge_at_start: u32,
    edge_spent: u32,
    scored: bool,
}

impl Board {
    /// A fresh ticket, after the rules that act as it is dealt.
    pub fn new(terms: Arc<Terms>, pieces: [Printed; CELLS]) -> Board {
        let mut board = Board {
            layout: Layout::new(&terms, pieces),
            terms,
            paid: [0; CELLS],
            parts: [0; CELLS],
            seen: CellSet::NONE,
            open: CellSet::NONE,
            free: CellSet::NONE,
            order: [0; CELLS],
            all_shown: 0,
            edge: EDGE,
            edge_at_start: 0,
            edge_spent: 0,
            scored: false,
        };
        board.parts = board.foil_parts();
        board.begin();
        board.edge_at_start = board.edge;
        board
    }

    /// Rules that give edge back can lift it over [`Board::edge_at_start`].
    pub fn edge(&self) -> u32 {
        self.edge
    }

    pub fn edge_at_start(&self) -> u32 {
        self.edge_at_start
    }

    pub fn is_scored(&self) -> bool {
        self.scored
    }

    /// The cells that are nicked or open.
    pub fn seen_cells(&self) -> CellSet {
        self.seen
    }

    pub fn open_cells(&self) -> CellSet {
        self.open
    }

    pub fn seen(&self, cell: u8) -> Option<Printed> {
        self.seen.has(cell).then(|| self.piece(cell))
    }

    /// `cell` is below 16.
    pub fn cell(&self, cell: u8) -> CellView {
        let prices = self.prices();
        CellView {
            seen: self.seen(cell),
            missed: (self.scored && !self.seen.has(cell)).then(|| self.piece(cell)),
            paid: self.paid[usize::from(cell)],
            parts: self.parts[usize::from(cell)],
            next_cost: self.next_cost(&prices, cell),
            cost_to_open: self.rest_cost(&prices, cell),
            open: self.open.has(cell),
            refusal: self.allows(Step::Scrape(cell)).err(),
        }
    }

    /// Whether a stroke that works in one cell may go on to work in another.
    pub fn may_cross(&self, from: u8, to: u8) -> bool {
        from == to || self.terms.is_on(Switch::RowStrokes) && from / SIDE == to / SIDE
    }

    pub fn first_charm_is_off(&self) -> bool {
        self.terms.first_charm_is_off()
    }

    pub(super) fn terms(&self) -> &Terms {
        &self.terms
    }

    fn piece(&self, cell: u8) -> Printed {
        self.layout.pieces[usize::from(cell)]
    }

    fn symbol(&self, cell: u8) -> &'static Symbol {
        &self.terms.content.symbols[usize::from(self.piece(cell).index)]
    }

    /// The rules of a cell's symbol, and those of its treatment.
    pub(super) fn rules_of(&self, cell: u8) -> [&'static [Rule]; 2] {
        let treatment = self.piece(cell).treatment.map(|treatment| self.terms.content.treatment(treatment));
        [&self.symbol(cell).entry.rules, treatment.map_or(&[], |treating| &treating.entry.rules)]
    }
}

/// Shows no more than a player sees.
impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cell = |cell| (self.seen(cell).map(Printed::id), self.paid[usize::from(cell)], self.open.has(cell));
        let cells: Vec<_> = CellSet::ALL.map(cell).collect();
        out.debug_struct("Board").field("edge", &self.edge).field("cells", &cells).finish_non_exhaustive()
    }
}
