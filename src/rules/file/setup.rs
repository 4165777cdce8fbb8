//! What a mechanic is told of the ticket that it is built for.

use super::json::span;
use super::layout::Layout;
use super::{Checks, Fault, Grid, Node, Object};
use crate::rules::face::{Face, Print};
use crate::rules::ticket::Cell;
use crate::rules::Coins;
use std::ops::RangeInclusive;

pub struct Setup<'a> {
    /// The file's `rules`, which hold no keys but those that the mechanic declares.
    pub rules: Object<'a>,
    pub price: Coins,
    /// The prizes of the table, lowest first. A skill ticket has none.
    pub prizes: Vec<Coins>,
    pub(super) layout: &'a Layout,
    pub(super) file: Object<'a>,
    pub(super) checks: Checks,
}

/// Whether a mechanic needs a group under foil.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Covered,
    Bare,
    Either,
}

impl Setup<'_> {
    pub fn all_cells(&self) -> &[Cell] {
        &self.layout.cells
    }

    /// A face with nothing printed on it.
    pub fn blank_face(&self) -> Face {
        vec![Print::default(); self.layout.cells.len()]
    }

    /// Every grid of a group, in the file's order. There may be none.
    pub fn grids(&self, group: &str, foil: Cover) -> Result<Vec<Grid>, Fault> {
        let grids = self.layout.grids.iter().filter(|grid| grid.group == group);
        let checked = |grid: &Grid| match (foil, grid.covered) {
            (Cover::Covered, false) => Err(grid.fault(format!("the group \"{group}\" must be covered"))),
            (Cover::Bare, true) => Err(grid.fault(format!("the group \"{group}\" needs \"covered\": false"))),
            _ => Ok(grid.clone()),
        };
        grids.map(checked).collect()
    }

    /// A group that is one grid, whose columns and rows each number `sides`.
    pub fn grid(&self, group: &str, foil: Cover, sides: RangeInclusive<usize>) -> Result<Grid, Fault> {
        match &self.grids(group, foil)?[..] {
            [grid] if sides.contains(&grid.columns) && sides.contains(&grid.rows) => Ok(grid.clone()),
            _ => Err(self.fault(group, format!("must be one grid of {} columns and rows", span(&sides)))),
        }
    }

    /// The cells of a group, from however many grids, which must number `count`.
    pub fn cells(&self, group: &str, foil: Cover, count: RangeInclusive<usize>) -> Result<Vec<usize>, Fault> {
        let cells: Vec<usize> = self.grids(group, foil)?.iter().flat_map(Grid::cells).collect();
        if !count.contains(&cells.len()) {
            return Err(self.fault(group, format!("has {} cells, and needs {}", cells.len(), span(&count))));
        }
        Ok(cells)
    }

    /// The name of a drawing in assets/art/symbols.
    pub fn symbol(&self, node: &Node) -> Result<String, Fault> {
        self.checks.drawing("symbols", node)
    }

    /// A list of symbols, all different.
    pub fn symbols(&self, node: &Node, count: RangeInclusive<usize>) -> Result<Vec<String>, Fault> {
        let mut seen = std::collections::HashSet::new();
        node.list(count, |item| match self.symbol(item)? {
            name if seen.insert(name.clone()) => Ok(name),
            name => Err(item.fault(format!("\"{name}\" is listed twice"))),
        })
    }

    /// A complaint about a group, placed at its first grid, or at `cells` if it has none.
    pub fn fault(&self, group: &str, complaint: impl std::fmt::Display) -> Fault {
        let message = format!("the group \"{group}\" {complaint}");
        match (self.layout.grids.iter().find(|grid| grid.group == group), self.file.get("cells")) {
            (Some(grid), _) => grid.fault(message),
            (None, cells) => cells.map_or_else(|missing| missing, |cells| cells.fault(message)),
        }
    }
}
