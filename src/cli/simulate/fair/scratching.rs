//! How bots play one ticket: look at some cells, then take the best of what was seen.

use crate::fair::{Board, CellSet, Step};
use crate::rules::Random;

/// What opens a nicked cell, as a rule.
const OPENING: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The edge to spend on nicks before anything is opened.
    pub looks: u32,
    pub route: Route,
}

/// The order in which cells are nicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    FromTheMiddle,
    RowByRow,
    FromTheCorners,
}

impl Route {
    pub const ALL: [Route; 3] = [Route::FromTheMiddle, Route::RowByRow, Route::FromTheCorners];

    fn first_of(self, cells: CellSet) -> Option<u8> {
        let order: [u8; 16] = match self {
            Route::FromTheMiddle => [9, 10, 5, 6, 13, 14, 8, 4, 12, 1, 2, 11, 7, 15, 0, 3],
            Route::RowByRow => [12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3],
            Route::FromTheCorners => [12, 15, 0, 3, 13, 8, 14, 11, 4, 1, 7, 2, 9, 10, 5, 6],
        };
        order.into_iter().find(|&cell| cells.has(cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Nick(u8),
    Open(u8),
}

impl Move {
    /// Whether it could be made in full.
    pub fn make(self, board: &mut Board) -> bool {
        match self {
            Move::Nick(cell) => board.step_quietly(Step::Scrape(cell)).is_ok(),
            Move::Open(cell) => board.open_quietly(cell).is_ok(),
        }
    }
}

impl Style {
    pub const USUAL: Style = Style { looks: 9, route: Route::FromTheMiddle };

    /// The next move, or none when it is time to score. `choose` names the seen cell that is best to open.
    pub fn next(self, board: &Board, choose: impl FnOnce(&Board) -> Option<u8>) -> Option<Move> {
        let kept = board.edge_at_start().saturating_sub(self.looks) / OPENING * OPENING;
        let nick = || self.route.first_of(board.nickable());
        let looking = board.open_cells().size() * OPENING + board.edge() > kept && board.edge() > OPENING;
        // Once cells are open, only the edge that could open nothing goes on looking.
        let spare = board.open_cells().is_empty() || board.edge() > kept || !board.edge().is_multiple_of(OPENING);
        if let Some(cell) = (self.looks > 0 && looking && spare).then(nick).flatten() {
            return Some(Move::Nick(cell));
        }
        if let Some(cell) = choose(board) {
            return Some(Move::Open(cell));
        }
        let (cell, mut after) = (nick()?, board.clone());
        let may_open = board.cost_to_open(cell) <= board.edge();
        // A last nick can pay by itself. Only its effect on an imagined board is ever seen.
        (may_open || Move::Nick(cell).make(&mut after) && after.score() > board.score()).then_some(Move::Nick(cell))
    }

    /// Plays a made-up ticket quickly, and gives its score.
    pub fn play_out(self, mut board: Board) -> u64 {
        while self.next(&board, best_gain).is_some_and(|next| next.make(&mut board)) {}
        board.score()
    }
}

fn choices(board: &Board) -> impl Iterator<Item = (u8, Board)> + '_ {
    (board.openable() & board.seen_cells()).filter_map(|cell| {
        let mut after = board.clone();
        after.open_quietly(cell).ok().map(|()| (cell, after))
    })
}

/// A rough worth for a ticket part played: the first cells opened say little, and edge will buy more.
fn promise(board: &Board) -> f32 {
    let tally = board.tally();
    let opens_left = board.edge() as f32 / OPENING as f32;
    let points = tally.points as f32 + 5. * opens_left;
    let traps = board.open_cells().filter(|&cell| board.seen(cell).is_some_and(|it| it.symbol().trap)).count();
    points * (tally.mult.hundredths as f32 + 60. * opens_left) * (1. + 0.1 * opens_left) * 0.95f32.powi(traps as i32)
}

/// The cell that does most at once, if it does any good.
pub fn best_gain(board: &Board) -> Option<u8> {
    let weighed = choices(board).map(|(cell, after)| (promise(&after), cell, after));
    let (_, cell, after) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (after.score() > board.score() || after.edge() > board.edge()).then_some(cell)
}

/// The first cell of the best sequence of openings that a beam search finds.
pub fn best_plan(board: &Board) -> Option<u8> {
    const BEAM: usize = 10;
    let mut best = (board.score(), None);
    let mut beam = vec![(0., None, board.clone())];
    while !beam.is_empty() {
        let mut next: Vec<(f32, Option<u8>, Board)> = Vec::new();
        for (_, first, board) in &beam {
            next.extend(choices(board).map(|(cell, after)| (promise(&after), first.or(Some(cell)), after)));
        }
        next.sort_by(|a, b| b.0.total_cmp(&a.0));
        beam.clear();
        for (promise, first, board) in next {
            if beam.len() < BEAM && beam.iter().all(|kept| kept.2.open_cells() != board.open_cells()) {
                best = std::cmp::max_by_key((board.score(), first), best, |found| found.0);
                beam.push((promise, first, board));
            }
        }
    }
    best.1
}

/// Opens cells in turn without heeding what the nick shows.
pub fn blind_move(board: &Board) -> Option<Move> {
    Route::FromTheMiddle.first_of(board.openable()).map(Move::Open)
}

pub fn greedy_move(board: &Board, random: &mut Random) -> Option<Move> {
    Style::USUAL.next(&board.imagined(random), best_gain)
}

pub fn planned_move(board: &Board, style: Style, random: &mut Random) -> Option<Move> {
    style.next(&board.imagined(random), best_plan)
}

/// Nicks every cell that it can, and only then plans.
pub fn nick_all_move(board: &Board, random: &mut Random) -> Option<Move> {
    let nick = Route::FromTheMiddle.first_of(board.nickable());
    nick.map(Move::Nick).or_else(|| best_plan(&board.imagined(random)).map(Move::Open))
}
