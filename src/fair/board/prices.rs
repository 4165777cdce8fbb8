//! What scraping costs, and so which steps are allowed.

use super::{Board, Step};
use crate::fair::cells::{CellSet, CELLS};
use crate::fair::refusal::Refusal;
use crate::fair::rule::{Effect, When};

/// The parts that open a cell, before any rule.
const PARTS: u8 = 4;

pub(super) struct Prices {
    nick: [i8; CELLS],
    /// How many of each cell's last parts are free.
    discount: [i8; CELLS],
    barred: CellSet,
}

impl Board {
    pub(super) fn foil_parts(&self) -> [u8; CELLS] {
        let mut parts = [PARTS; CELLS];
        for clause in self.terms.clauses(When::Always).iter().filter(|clause| clause.rule.effect == Effect::Thicken) {
            for cell in self.select(&clause.rule.on, 0).map(usize::from) {
                parts[cell] = parts[cell].saturating_add_signed(clause.rule.amount.by as i8).max(1);
            }
        }
        parts
    }

    pub(super) fn prices(&self) -> Prices {
        let mut prices = Prices { nick: [1; CELLS], discount: [0; CELLS], barred: CellSet::NONE };
        for rule in self.terms.clauses(When::Always).iter().map(|clause| clause.rule) {
            let changed = match rule.effect {
                Effect::NickCost => &mut prices.nick,
                Effect::Discount => &mut prices.discount,
                Effect::Bar => {
                    prices.barred |= self.select(&rule.on, 0);
                    continue;
                }
                _ => continue,
            };
            for cell in self.select(&rule.on, 0).map(usize::from) {
                changed[cell] = changed[cell].saturating_add(rule.amount.by as i8);
            }
        }
        prices
    }

    pub(super) fn next_cost(&self, prices: &Prices, cell: u8) -> u32 {
        match self.paid[usize::from(cell)] {
            0 => prices.nick[usize::from(cell)].max(0) as u32,
            _ => self.rest_cost(prices, cell).min(1),
        }
    }

    pub(super) fn rest_cost(&self, prices: &Prices, cell: u8) -> u32 {
        let cell = usize::from(cell);
        let nick = if self.paid[cell] == 0 { prices.nick[cell].max(0) as u32 } else { 0 };
        let charged = self.parts[cell].saturating_sub(prices.discount[cell].max(0) as u8);
        nick + u32::from(charged.saturating_sub(self.paid[cell].max(1)))
    }

    fn is_paid_up(&self, cell: u8) -> bool {
        self.paid[usize::from(cell)] >= self.parts[usize::from(cell)]
    }

    pub fn allows(&self, step: Step) -> Result<(), Refusal> {
        Refusal::NotNow.unless(!self.scored)?;
        let (Step::Scrape(cell) | Step::Open(cell)) = step else { return Ok(()) };
        Refusal::NoSuchThing.unless(usize::from(cell) < CELLS)?;
        Refusal::AlreadyOpen.unless(!self.open.has(cell))?;
        if step == Step::Open(cell) {
            return Refusal::Unpaid.unless(self.is_paid_up(cell));
        }
        let prices = self.prices();
        Refusal::PaidUp.unless(!self.is_paid_up(cell))?;
        Refusal::Barred.unless(!prices.barred.has(cell))?;
        Refusal::NoEdge.unless(self.next_cost(&prices, cell) <= self.edge)
    }

    /// The shut cells that the edge left can open, as far as a player can tell.
    pub fn openable(&self) -> CellSet {
        let prices = self.prices();
        self.shut_cells(|cell| {
            self.is_paid_up(cell) || !prices.barred.has(cell) && self.rest_cost(&prices, cell) <= self.edge
        })
    }

    /// The untouched cells that the edge left can nick.
    pub fn nickable(&self) -> CellSet {
        let prices = self.prices();
        self.shut_cells(|cell| !(self.seen | prices.barred).has(cell) && self.next_cost(&prices, cell) <= self.edge)
    }

    fn shut_cells(&self, wanted: impl Fn(u8) -> bool) -> CellSet {
        let shut = if self.scored { CellSet::NONE } else { !self.open };
        CellSet(shut.fold(0, |found, cell| found | u16::from(wanted(cell)) << cell))
    }

    /// The edge that would open a cell from here.
    pub fn cost_to_open(&self, cell: u8) -> u32 {
        self.rest_cost(&self.prices(), cell)
    }

    pub fn nothing_to_open(&self) -> bool {
        self.openable().is_empty()
    }

    /// Whether it is time to score: nothing can be opened, and no nick that is left could do any good.
    pub fn is_spent(&self) -> bool {
        self.nothing_to_open() && (self.nickable().is_empty() || !self.nicks_may_pay())
    }
}
