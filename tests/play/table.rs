//! A ticket being played in its own units, with its paint layer read back in full to judge the result.

use crate::harness::Game;
use crate::saves::{folder_with, held, stored, CATALOGUE};
use crate::state::Ticket as Shown;
use image::RgbaImage;
use silverlining::foil::{Brush, Patch};
use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::rules::mechanics::Move;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::save::Save;
use std::path::Path;
use tempfile::TempDir;

/// How far the reported ratios may be from a read-back.
pub const TICKET_TOLERANCE: f32 = 0.005;
pub const CELL_TOLERANCE: f32 = 0.02;
/// In brush widths from a finger's path: all foil within the first comes off, and none beyond the second.
const BARE_WITHIN: f32 = 0.18;
const WHOLE_BEYOND: f32 = 0.6;

pub struct Table {
    pub game: Game,
    pub ticket: &'static Ticket,
    /// The bounds of the foil in ticket units.
    pub area: Rect,
    /// As of the last `look`.
    pub shown: Shown,
    /// The paint layer when it was first seen.
    pub whole: RgbaImage,
    pub data: Option<TempDir>,
}

impl Table {
    pub fn practice(ticket: &str) -> Table {
        Table::of(Game::practice(ticket))
    }

    pub fn saved(save: &Save, options: &str) -> Table {
        let data = folder_with(save);
        let table = Table::of(Game::career(data.path(), options));
        Table { data: Some(data), ..table }
    }

    pub fn of(mut game: Game) -> Table {
        let (shown, whole) = (game.ticket(), game.foil());
        let ticket = CATALOGUE.get(&shown.id).unwrap();
        let area = Patch::all(ticket).map(|patch| patch.rect).reduce(Rect::union).unwrap();
        Table { game, ticket, area, shown, whole, data: None }
    }

    /// Quits, and starts again on the same save. The whole foil that was seen at first is remembered.
    pub fn reopen(self, options: &str) -> Table {
        self.game.quit();
        let mut game = Game::career(self.data.as_ref().expect("a saved career").path(), options);
        Table { shown: game.ticket(), game, ..self }
    }

    pub fn folder(&self) -> &Path {
        self.data.as_ref().expect("a saved career").path()
    }

    pub fn look(&mut self) -> &Shown {
        self.shown = self.game.ticket();
        &self.shown
    }

    /// Points given in shares of the foil's bounds.
    pub fn path<const N: usize>(&self, shares: [(f32, f32); N]) -> [Vec2; N] {
        shares.map(|(across, down)| self.area.at(across, down))
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.shown.area.min() + (point - self.area.min()) * (self.shown.area.size() / self.area.size())
    }

    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        self.area.min() + (pixel - self.shown.area.min()) * (self.area.size() / self.shown.area.size())
    }

    pub fn touch(&mut self, phase: &str, finger: usize, at: Vec2) -> &mut Table {
        self.game.touch(phase, finger, self.to_pixels(at));
        self
    }

    /// Puts finger 0 down and moves it along, without lifting it or running a frame.
    pub fn drag(&mut self, path: &[Vec2]) -> &mut Table {
        self.touch("down", 0, path[0]);
        path[1..].iter().fold(self, |table, &point| table.touch("move", 0, point))
    }

    pub fn stroke(&mut self, path: &[Vec2]) -> &mut Table {
        self.game.stroke(&path.iter().map(|&point| self.to_pixels(point)).collect::<Vec<_>>());
        self
    }

    /// From the middle of a rectangle, and then to and fro over all of it.
    pub fn zigzag(&self, over: Rect) -> Vec<Vec2> {
        let rows = (over.h / (self.brush_width() * BARE_WITHIN)).ceil();
        let turns = (0..=rows as u32).map(|row| over.at((row % 2) as f32, row as f32 / rows));
        [over.centre()].into_iter().chain(turns).collect()
    }

    pub fn scrub(&mut self, over: Rect) -> &mut Table {
        self.stroke(&self.zigzag(over))
    }

    /// A skill ticket's best move after those in the save.
    pub fn best_move(&self) -> Move {
        let (Rules::Skill(rules), save) = (&self.ticket.rules, stored(self.folder()).unwrap()) else {
            panic!("a chance ticket")
        };
        rules.best_move(&held(&save).deal.face, &held(&save).deal.moves)
    }

    /// The cell that `best_move` opens.
    pub fn best_cell(&self) -> Rect {
        let Move::Open { cell } = self.best_move() else { panic!("the best move on {} is a choice", self.ticket.id) };
        self.ticket.cells[usize::from(cell)].rect
    }

    /// Of the fingernail.
    pub fn brush_width(&self) -> f32 {
        Brush::default().width() / self.ticket.magnification
    }

    /// Finishes a chance ticket and takes the next.
    pub fn next_ticket(&mut self) {
        if !self.look().revealed {
            self.game.tap("reveal-all");
        }
        self.game.tap("collect").tap("again");
        self.look();
    }

    /// In the order of the cells in `state`.
    pub fn covered_cells(&self) -> Vec<Rect> {
        self.ticket.cells.iter().filter(|cell| cell.covered).map(|cell| cell.rect).collect()
    }

    /// The share of the foil in a rectangle that `layer` has lost, counting every texel.
    pub fn cleared_in(&self, layer: &RgbaImage, part: Rect) -> f32 {
        let part = part.within(self.area);
        let mean_alpha = |layer: &RgbaImage| {
            let size = vec2(layer.width() as f32, layer.height() as f32);
            let [first, last] = [part.min(), part.max()].map(|corner| (corner * size).round().as_uvec2());
            let rows = layer.chunks(layer.width() as usize * 4).take(last.y as usize).skip(first.y as usize);
            let mut sum = 0;
            for row in rows {
                for column in first.x as usize..last.x as usize {
                    sum += u64::from(row[column * 4 + 3]);
                }
            }
            sum as f32 / size.element_product()
        };
        1. - mean_alpha(layer) / mean_alpha(&self.whole)
    }

    pub fn alpha(&self, layer: &RgbaImage, at: Vec2) -> u8 {
        let texel = (at - self.area.min()) / self.area.size() * vec2(layer.width() as f32, layer.height() as f32);
        layer.get_pixel_checked(texel.x as u32, texel.y as u32).map_or(0, |texel| texel[3])
    }

    /// Foil has come off all along these paths, and nowhere else.
    #[track_caller]
    pub fn assert_scratched(&mut self, paths: &[&[Vec2]]) {
        const STEP: f32 = 6.;
        let (layer, width) = (self.game.foil(), self.brush_width());
        let mut on_a_path = 0;
        for (column, row) in grid((self.area.size() / STEP).as_uvec2().into()) {
            let point = self.area.min() + vec2(column as f32 + 0.5, row as f32 + 0.5) * STEP;
            if Rect::square(point, 4.).corners().iter().any(|&near| self.alpha(&self.whole, near) < 255) {
                continue;
            }
            let distance = paths.iter().map(|path| distance_to(path, point)).fold(f32::MAX, f32::min) / width;
            let alpha = self.alpha(&layer, point);
            assert!(distance > BARE_WITHIN || alpha == 0, "foil is left at {point}, {distance} widths from a path");
            assert!(distance < WHOLE_BEYOND || alpha == 255, "foil is gone at {point}, {distance} widths from a path");
            on_a_path += usize::from(distance <= BARE_WITHIN);
        }
        assert!(on_a_path >= paths.len(), "the paths miss the foil");
    }

    /// The ticket's reported ratio is that of a read-back.
    #[track_caller]
    pub fn assert_counted(&mut self) {
        let layer = self.game.foil();
        let (read, reported) = (self.cleared_in(&layer, self.area), self.look().cleared);
        assert!((read - reported).abs() < TICKET_TOLERANCE, "{reported} is reported, and {read} read back");
    }

    /// Taps a pixel on a table with reduced motion, and checks in the window itself that the mark appears there.
    #[track_caller]
    pub fn assert_brush_lands_on(&mut self, pixel: Vec2) {
        let before = self.game.rest().shot();
        let after = self.game.stroke(&[pixel]).shot();
        let width = self.brush_width() * self.look().area.w / self.area.w;
        let near: Vec<Vec2> = differences(&before, &after).filter(|at| at.distance(pixel) < 1.2 * width).collect();
        assert!(near.len() as f32 > 0.2 * width * width, "no mark at {pixel}");
        let middle = near.iter().sum::<Vec2>() / near.len() as f32;
        assert!(middle.distance(pixel) < 1. + 0.08 * width, "a finger at {pixel} left its mark at {middle}");
    }
}

pub fn grid((columns, rows): (u32, u32)) -> impl Iterator<Item = (u32, u32)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

pub fn middle_of((column, row): (u32, u32)) -> Vec2 {
    vec2(column as f32, row as f32) + 0.5
}

/// The middles of the pixels that differ by more than rounding.
pub fn differences<'a>(one: &'a RgbaImage, other: &'a RgbaImage) -> impl Iterator<Item = Vec2> + 'a {
    assert_eq!(one.dimensions(), other.dimensions());
    let differs = |&at: &(u32, u32)| (0..4).any(|channel| one[at][channel].abs_diff(other[at][channel]) > 2);
    grid(one.dimensions()).filter(differs).map(middle_of)
}

/// To a line through these points, or to a lone point.
pub fn distance_to(path: &[Vec2], point: Vec2) -> f32 {
    let to_piece = |ends: &[Vec2]| {
        let (along, offset) = (ends[1] - ends[0], point - ends[0]);
        offset.distance(along * (offset.dot(along) / along.length_squared().max(1e-9)).clamp(0., 1.))
    };
    path.windows(2).map(to_piece).fold(point.distance(path[0]), f32::min)
}
