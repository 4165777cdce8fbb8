//! A dealt ticket as a player sees it: prints at places. It knows nothing of the order of the cells.

use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::rules::face::{Figure, Print};
use silverlining::rules::mechanics::Move;
use silverlining::rules::ticket::Ticket;

pub struct Card<'a> {
    pub ticket: &'a Ticket,
    pub face: &'a [Print],
    pub moves: &'a [Move],
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub rect: Rect,
    pub figure: &'a Figure,
    /// The amount in small type.
    pub under: Option<u64>,
}

pub type Rows<'a> = Vec<Vec<Spot<'a>>>;

impl<'a> Card<'a> {
    fn spot(&self, cell: usize) -> Spot<'a> {
        Spot { rect: self.ticket.cells[cell].rect, figure: &self.face[cell].figure, under: self.face[cell].prize }
    }

    /// From left to right, and then down.
    pub fn all(&self, group: &str) -> Vec<Spot<'a>> {
        let cells = (0..self.face.len()).filter(|&cell| self.ticket.cells[cell].group == group);
        let mut spots: Vec<Spot> = cells.map(|cell| self.spot(cell)).collect();
        spots.sort_by_key(|spot| (spot.rect.y.round() as i32, spot.rect.x as i32));
        spots
    }

    pub fn one(&self, group: &str) -> Spot<'a> {
        self.all(group)[0]
    }

    pub fn rows(&self, group: &str) -> Rows<'a> {
        self.all(group).chunk_by(|one, next| (one.rect.y - next.rect.y).abs() < 1.).map(<[Spot]>::to_vec).collect()
    }

    /// The cells that the player has scratched, in turn.
    pub fn scratched(&self) -> Vec<Spot<'a>> {
        let opened = |step: &Move| if let Move::Open { cell } = *step { Some(self.spot(cell.into())) } else { None };
        self.moves.iter().filter_map(opened).collect()
    }

    /// The cells under the buttons that the player has tapped, each with the percentage of foil gone by then.
    pub fn tapped(&self) -> Vec<(Spot<'a>, f32)> {
        let tapped = |turn: usize| {
            let Move::Choose { choice, cleared } = self.moves[turn] else { return None };
            let offered = self.ticket.rules.read_whole(self.face, &self.moves[..turn]).choices;
            let place = offered.iter().find(|offer| offer.id == choice)?.place?;
            let cell = self.ticket.cells.iter().position(|cell| cell.rect.contains(place.centre()))?;
            Some((self.spot(cell), f32::from(cleared) / 10.))
        };
        (0..self.moves.len()).filter_map(tapped).collect()
    }
}

/// Every straight run of `length` cells: across, down and diagonal.
pub fn lines<'a>(grid: &Rows<'a>, length: isize) -> Rows<'a> {
    let at = |row: isize, column: isize| grid.get(row as usize)?.get(column as usize).copied();
    let starts = (0..grid.len() as isize).flat_map(|row| (0..grid[0].len() as isize).map(move |column| (row, column)));
    let runs = starts.flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| (start, way)));
    runs.filter_map(|(start, way)| (0..length).map(|n| at(start.0 + n * way.0, start.1 + n * way.1)).collect())
        .collect()
}

impl Spot<'_> {
    pub fn is(&self, symbol: &str) -> bool {
        matches!(self.figure, Figure::Symbol(name) if name == symbol)
    }

    /// The number, amount, multiplier or rank in large type.
    pub fn value(&self) -> u64 {
        match *self.figure {
            Figure::Amount(amount) => amount,
            Figure::Number(number) | Figure::Times(number) => number.into(),
            Figure::Card { rank, .. } => rank.into(),
            ref other => panic!("{other:?} has no value"),
        }
    }

    /// Where an arrow points, as a step to a neighbouring cell, and its number.
    pub fn arrow(&self) -> Option<(Vec2, f32)> {
        let Figure::Arrow { heading, steps } = *self.figure else { return None };
        let angle = (f32::from(heading) * 45.).to_radians();
        Some((vec2(angle.sin().round(), -angle.cos().round()), steps.into()))
    }
}
