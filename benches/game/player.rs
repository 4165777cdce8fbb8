//! Plays the real game a frame at a time, and times each frame beside the floor.

use crate::allocations;
use crate::baselines::{self, Floor};
use crate::report::milliseconds;
use silverlining::app::{App, FRAME};
use silverlining::career::Career;
use silverlining::cli::script::Scripted;
use silverlining::cli::simulate::{self, Bot};
use silverlining::geometry::{Rect, Vec2};
use silverlining::gfx::{Canvas, Gpu};
use silverlining::platform::{Input, NextFrame};
use silverlining::practice::Practice;
use silverlining::rules::catalogue::Catalogue;
use silverlining::screens::Game;
use silverlining::session::Session;

/// Touch samples at 120 a second, from a finger that zigzags over an area at 4,000 ticket units a second.
pub fn rubbing(area: Rect, magnification: f32) -> impl Iterator<Item = Vec2> {
    let fold = |distance: f32| 1. - (distance % 2. - 1.).abs();
    (0..).map(move |sample| {
        let way = sample as f32 * 4000. / 120. / magnification / area.w;
        area.at(0.03 + 0.94 * fold(way), 0.03 + 0.94 * fold(way * 61. / magnification / area.h))
    })
}

/// A casual player's career, with its last ticket collected.
pub fn career(catalogue: &Catalogue, tickets: u64) -> Career {
    let mut bot = simulate::Player::new(Bot::Casual, Career::new(1, catalogue), catalogue);
    (0..tickets).for_each(|_| _ = bot.play_ticket().unwrap());
    bot.career
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub milliseconds: f64,
    pub floor: f64,
    pub draw_calls: f64,
    pub allocations: f64,
    pub opens_a_cell: bool,
}

impl Frame {
    pub fn vs_floor(&self) -> f64 {
        self.milliseconds / self.floor
    }
}

pub struct Player {
    pub app: App<Scripted>,
    pub floor: Floor,
    /// Rounds are counted on from game to game, as the canvas is kept.
    pub rounds: u64,
}

/// A game and its pictures, out of play.
pub struct Aside(Game, Canvas, Gpu);

impl Aside {
    pub fn empty() -> Aside {
        let catalogue = Catalogue::shipped();
        let career = Career::new(1, &catalogue);
        let canvas = Canvas::with_workers(silverlining::launch::services().workers);
        Aside(Game::new(Session::unsaved(catalogue, career)), canvas, Gpu::from_engine())
    }
}

impl Player {
    pub fn swap(&mut self, Aside(game, canvas, gpu): &mut Aside) {
        // A finger that is still to lift belongs to the game that leaves.
        self.frame();
        std::mem::swap(&mut self.app.shared.lock().game, game);
        std::mem::swap(&mut self.app.canvas, canvas);
        std::mem::swap(&mut self.app.gpu, gpu);
    }

    pub fn start(&mut self, mut session: Session) -> Frame {
        self.rounds += 100_000;
        session.round_number = self.rounds;
        let laid = milliseconds(|| self.app.shared.lock().game = Game::new(session));
        let first = self.frame();
        Frame { milliseconds: first.milliseconds + laid, ..first }
    }

    pub fn practise(&mut self, id: &str, prize: Option<u64>) -> Frame {
        let ticket = Catalogue::shipped().get(id).unwrap().clone();
        self.start(Session::practising(Practice::new(ticket, prize, self.rounds).unwrap()))
    }

    pub fn frame(&mut self) -> Frame {
        let (open, floor, before) = (self.open_cells(), self.floor.time(), allocations::so_far());
        let milliseconds = milliseconds(|| {
            baselines::clear();
            self.app.frame(FRAME);
            baselines::finish();
        });
        let allocations = (allocations::so_far() - before) as f64;
        Frame {
            milliseconds,
            floor,
            draw_calls: self.app.gpu.draw_calls as f64,
            allocations,
            opens_a_cell: self.open_cells() > open,
        }
    }

    fn open_cells(&self) -> usize {
        self.app.shared.lock().game.session.round.as_ref().map_or(0, |round| round.foil().opened().len())
    }

    pub fn until_rest(&mut self) -> Vec<Frame> {
        let mut frames = vec![self.frame()];
        while self.app.next == NextFrame::Now {
            frames.push(self.frame());
        }
        frames
    }

    pub fn send(&mut self, input: Input) {
        self.app.platform.inputs.push(input);
    }

    pub fn tap(&mut self, id: &str) -> Frame {
        let at = self.app.shared.lock().game.widgets.aim_at(id).unwrap_or_else(|| panic!("no {id}"));
        self.send(Input::Down(0, at));
        self.send(Input::Up(0, at));
        self.frame()
    }

    /// Rubs the ticket, or on a skill ticket its first cell, for so many frames of so many samples.
    pub fn rub(&mut self, frames: usize, samples: usize) -> Vec<Frame> {
        let live = self.app.shared.lock();
        let (table, round) = (live.game.table.as_ref().unwrap(), live.game.session.round.as_ref().unwrap());
        let (ticket, to_pixels) = (round.ticket.clone(), table.to_pixels);
        let mut path = rubbing(round.foil().area, ticket.magnification).map(|at| to_pixels.transform_point2(at));
        drop(live);
        let first_cell = ticket.cells.iter().find(|cell| cell.covered).unwrap();
        self.send(Input::Down(1, to_pixels.transform_point2(first_cell.rect.centre())));
        let mut frame = || {
            path.by_ref().take(samples).for_each(|at| self.send(Input::Move(1, at)));
            self.frame()
        };
        let frames = (0..frames).map(|_| frame()).collect();
        self.send(Input::Cancel(1));
        frames
    }
}
