//! The Night Fair as it is played by touch. tests/fair has its rules.

mod count_out;
mod edge;
mod keeping;
pub mod pages;
mod ways;

pub use edge::assert_nothing_is_unpaid;

use crate::careers::{self, CATALOGUE};
use crate::player::{Player, FRAME};
use silverlining::fair::{Board, HeldCharm, Piece, Start, Tour};
use silverlining::geometry::Vec2;
use silverlining::platform::Input;
use silverlining::save::{Opened, Save, SavedFair, Saver};
use silverlining::session::Session;

pub fn fresh(seed: u64) -> Tour {
    Tour::new(Start::with_every_charm(seed))
}

/// A first ticket with these symbols in its first cells, and coins in the rest.
pub fn laid(symbols: &[&str]) -> Tour {
    let mut tour = fresh(1);
    tour.hand.pieces = (0..16).map(|cell| Piece::plain(symbols.get(cell).unwrap_or(&"coin"))).collect();
    tour
}

pub fn with_charms(mut tour: Tour, ids: &[&str]) -> Tour {
    tour.charms = ids.iter().map(|&id| HeldCharm { id: id.into(), paid: 4, stored: 0 }).collect();
    tour.hand.charms = tour.charms.clone();
    tour
}

pub fn save_at(tour: Tour) -> Save {
    let mut fair = SavedFair { is_open: true, ..SavedFair::default() };
    fair.collection.note(&tour, &[]);
    Save { career: careers::beginner(tour.seed), fair: SavedFair { tour: Some(tour), ..fair }, ..Save::default() }
}

pub fn opening(save: Save) -> Player {
    let opened = Opened { save: Some(save), notice: None, saver: Saver::none() };
    let mut player = Player::of(Session::resume(CATALOGUE.clone(), opened, 0));
    player.settle();
    player
}

pub fn touring(tour: Tour) -> Player {
    opening(save_at(tour))
}

impl Player {
    pub fn tour(&self) -> &Tour {
        self.game.session.save.fair.tour.as_ref().unwrap()
    }

    /// As far as it shows.
    pub fn board(&self) -> &Board {
        self.round().board().unwrap()
    }

    pub fn in_cell(&self, cell: usize, across: f32, down: f32) -> Vec2 {
        self.on_card(self.cell(cell).at(across, down))
    }

    pub fn nick(&mut self, cell: usize) {
        self.tap_at(self.in_cell(cell, 0.5, 0.5));
        self.frame(&[], FRAME);
    }

    pub fn open(&mut self, cell: usize) {
        self.rub(self.cell(cell));
        self.frame(&[], FRAME);
    }

    /// One stroke through these points, all in a single frame.
    pub fn stroke(&mut self, points: &[Vec2]) {
        let moves = points.iter().map(|&at| Input::Move(0, at));
        let ends = [Input::Down(0, points[0]), Input::Up(0, points[points.len() - 1])];
        self.frame(&Vec::from_iter([ends[0].clone()].into_iter().chain(moves).chain([ends[1].clone()])), FRAME);
        self.frame(&[], FRAME);
    }

    pub fn cleared(&self, cell: usize) -> f32 {
        self.round().foil().cell_cleared(cell)
    }
}
