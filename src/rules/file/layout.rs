//! The cells, panels and labels of a file, and the checks that they fit together.

use super::faults::Faults;
use super::{localized, Checks, Fault, Node, Object};
use crate::geometry::{rect, Rect};
use crate::rules::ticket::{Cell, Label, PLAY_AREA};
use std::ops::Range;

const MAX_CELLS: usize = 400;
const SMALLEST_CELL: f32 = 20.;
/// Rectangles that only touch may overlap by this much through rounding.
const SLACK: f32 = 0.01;

/// One entry of `cells`: equal cells, numbered row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub group: String,
    pub rect: Rect,
    pub columns: usize,
    pub rows: usize,
    pub covered: bool,
    /// The index of its first cell among the ticket's cells.
    pub first: usize,
    line: usize,
}

impl Grid {
    pub fn cells(&self) -> Range<usize> {
        self.first..self.first + self.columns * self.rows
    }

    pub fn at(&self, column: usize, row: usize) -> usize {
        self.first + row * self.columns + column
    }

    pub fn row(&self, row: usize) -> Vec<usize> {
        (0..self.columns).map(|column| self.at(column, row)).collect()
    }

    /// The cell `steps` away along a heading, in eighths of a turn clockwise from up, if the grid reaches so far.
    pub fn step(&self, cell: usize, heading: u8, steps: usize) -> Option<usize> {
        const HEADINGS: [(isize, isize); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (right, down) = HEADINGS[usize::from(heading % 8)];
        let column = ((cell - self.first) % self.columns).checked_add_signed(right * steps as isize)?;
        let row = ((cell - self.first) / self.columns).checked_add_signed(down * steps as isize)?;
        (column < self.columns && row < self.rows).then(|| self.at(column, row))
    }

    /// Every straight run of `length` cells: across, down and diagonal.
    pub fn lines(&self, length: usize) -> Vec<Vec<usize>> {
        let line = |cell, heading| (0..length).map(|steps| self.step(cell, heading, steps)).collect();
        self.cells().flat_map(|cell| (2..6).filter_map(move |heading| line(cell, heading))).collect()
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { line: self.line, key: "cells".into(), message: message.into() }
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub grids: Vec<Grid>,
    pub cells: Vec<Cell>,
    pub panels: Vec<Rect>,
    pub labels: Vec<Label>,
    pub has_every_grid: bool,
}

impl Layout {
    /// Leaves out each entry that is faulty.
    pub fn read(file: &Object, groups: &[&str], checks: Checks, faults: &mut Faults) -> Layout {
        let mut layout = Layout::default();
        let groups: Vec<_> = groups.iter().map(|&group| (group, group)).collect();
        let grids = faults.items(file.get("cells"), 1..=100);
        for node in &grids {
            let sound = layout.cells.len();
            if faults.note(layout.add_grid(node, &groups)).is_none() {
                layout.cells.truncate(sound);
            }
        }
        layout.has_every_grid = !grids.is_empty() && layout.grids.len() == grids.len();
        for node in file.optional("labels").map_or(vec![], |list| faults.items(Ok(list), 0..=60)) {
            faults.note(layout.add_label(node, checks));
        }
        for node in file.optional("panels").map_or(vec![], |list| faults.items(Ok(list), 0..=60)) {
            faults.note(layout.add_panel(node));
        }
        layout
    }

    fn add_grid(&mut self, node: &Node, groups: &[(&str, &str)]) -> Result<(), Fault> {
        let entry = node.object(&["group", "rect", "columns", "rows", "gap", "round", "covered"])?;
        let grid = Grid {
            group: entry.get("group")?.one_of(groups)?.into(),
            rect: place(entry.get("rect")?)?,
            columns: entry.or("columns", 1, |node| node.whole(1..=40))?,
            rows: entry.or("rows", 1, |node| node.whole(1..=40))?,
            covered: entry.or("covered", true, Node::flag)?,
            first: self.cells.len(),
            line: node.line(),
        };
        let gap = entry.or("gap", 12., |node| node.number(0.0..=400.))?;
        let round = entry.or("round", false, Node::flag)?;
        if grid.cells().end > MAX_CELLS {
            return Err(grid.fault(format!("a ticket holds at most {MAX_CELLS} cells")));
        }
        let height = (grid.rect.h + gap) / grid.rows as f32 - gap;
        for index in 0..grid.cells().len() {
            let top = grid.rect.y + (height + gap) * (index / grid.columns) as f32;
            let rect = Rect { y: top, h: height, ..grid.rect.column(index % grid.columns, grid.columns, gap) };
            if rect.size().min_element() < SMALLEST_CELL {
                return Err(grid.fault(format!("these cells come out under {SMALLEST_CELL} units across")));
            }
            if let Some(other) = self.grid_under(rect, |_| true) {
                return Err(grid.fault(format!("these cells overlap those on line {}", other.line)));
            }
            self.cells.push(Cell { rect, round, covered: grid.covered, group: grid.group.clone() });
        }
        self.grids.push(grid);
        Ok(())
    }

    fn add_label(&mut self, node: &Node, checks: Checks) -> Result<(), Fault> {
        let entry = node.object(&["rect", "text", "symbol"])?;
        let rect = place(entry.get("rect")?)?;
        if let Some(grid) = self.grid_under(rect, |_| true) {
            return Err(node.fault(format!("this label overlaps the cells on line {}", grid.line)));
        }
        self.check_clear_of_labels(rect, node)?;
        let symbol = entry.optional("symbol").map(|node| checks.drawing("symbols", node)).transpose()?;
        self.labels.push(Label { rect, text: localized(entry.get("text")?)?, symbol });
        Ok(())
    }

    fn add_panel(&mut self, node: &Node) -> Result<(), Fault> {
        let rect = place(node)?;
        if let Some(grid) = self.grid_under(rect, |grid| !grid.covered) {
            return Err(node.fault(format!("this panel hides the uncovered cells on line {}", grid.line)));
        }
        self.check_clear_of_labels(rect, node)?;
        self.panels.push(rect);
        Ok(())
    }

    fn check_clear_of_labels(&self, rect: Rect, node: &Node) -> Result<(), Fault> {
        match self.labels.iter().find(|label| overlap(label.rect, rect)) {
            Some(label) => Err(node.fault(format!("this overlaps the label {:?}", label.text.en))),
            None => Ok(()),
        }
    }

    fn grid_under(&self, rect: Rect, wanted: impl Fn(&Grid) -> bool) -> Option<&Grid> {
        let mut near = self.grids.iter().filter(|grid| wanted(grid) && overlap(grid.rect, rect));
        near.find(|grid| self.cells[grid.cells()].iter().any(|cell| overlap(cell.rect, rect)))
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.inset(SLACK).intersect(other).is_some()
}

/// Reads `[x, y, width, height]`, which must lie in the play area.
pub fn place(node: &Node) -> Result<Rect, Fault> {
    let numbers = node.list(4..=4, |node| node.number(1.0..=1500.))?;
    let place = rect(numbers[0], numbers[1], numbers[2], numbers[3]);
    if !place.corners().iter().all(|&corner| PLAY_AREA.inset(-SLACK).contains(corner)) {
        let (min, max) = (PLAY_AREA.min(), PLAY_AREA.max());
        return Err(
            node.fault(format!("this leaves the play area: x {} to {}, y {} to {}", min.x, max.x, min.y, max.y))
        );
    }
    Ok(place)
}
