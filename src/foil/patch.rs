//! The shapes in which foil is laid and dropped.

use crate::geometry::{Rect, Vec2};
use crate::rules::ticket::{Cell, Ticket};

/// A rectangle with rounded corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub rect: Rect,
    pub radius: f32,
}

impl Patch {
    pub fn of_cell(cell: &Cell) -> Patch {
        let side = cell.rect.size().min_element();
        Patch { rect: cell.rect, radius: if cell.round { side / 2. } else { (side * 0.12).min(20.) } }
    }

    pub fn square(rect: Rect) -> Patch {
        Patch { rect, radius: 0. }
    }

    /// What an opened cell loses: all of its rectangle and a little more, so that no hairline is left.
    pub fn hole(cell: Rect) -> Patch {
        Patch { rect: cell.inset(-4.), radius: 12. }
    }

    /// All of a new ticket's foil.
    pub fn all(ticket: &Ticket) -> impl Iterator<Item = Patch> + '_ {
        let panels =
            ticket.panels.iter().map(|&rect| Patch { rect, radius: (rect.size().min_element() / 2.).min(26.) });
        let in_panels = panels.clone();
        let in_panel = move |cell: &Cell| {
            in_panels.clone().any(|panel| cell.rect.corners().iter().all(|&corner| panel.contains(corner)))
        };
        panels.chain(ticket.cells.iter().filter(move |cell| cell.covered && !in_panel(cell)).map(Patch::of_cell))
    }

    /// 0 inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        let beyond = (point - self.rect.centre()).abs() - self.rect.size() / 2. + self.radius;
        (beyond.max(Vec2::ZERO).length() - self.radius).max(0.)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.distance(point) == 0.
    }
}
