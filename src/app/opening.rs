//! Loads the save and paints the first frame's pictures while the engine is still opening its window.

use crate::career::Day;
use crate::gfx::Canvas;
use crate::platform::{Display, Services, Storage, Worker};
use crate::save;
use crate::screens::Game;
use crate::session::Session;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// What lies under a new ticket's foil is painted only once its deal is stored, which is worth a short wait.
const TIME_TO_STORE: Duration = Duration::from_millis(5);

pub struct Opening {
    services: Services,
    worker: Box<dyn Worker>,
    opened: Receiver<(Game, Canvas)>,
}

impl Opening {
    /// If the window turns out not to be the `expected` one, only the head start is lost.
    pub fn begin(
        services: Services,
        expected: Display,
        open: impl FnOnce(&Services) -> Session + Send + 'static,
    ) -> Opening {
        let (sender, opened) = mpsc::channel();
        let mut work = Some((open, services.clone()));
        let worker = services.workers.start(Box::new(move || {
            let (open, services) = work.take()?;
            sender.send(first_frame(open(&services), &services, &expected)).ok();
            None
        }));
        Opening { services, worker, opened }
    }

    /// Opens the career that is saved in `storage`.
    pub fn saved_in(services: Services, storage: impl Storage, expected: Display) -> Opening {
        Opening::begin(services, expected, move |services| {
            Session::open(save::open(storage, &*services.workers), (services.fresh_seed)())
        })
    }

    /// The canvas holds a frame that the `Gpu` has yet to see.
    pub fn finish(self) -> (Game, Canvas, Services) {
        self.worker.wait(Duration::MAX);
        let (game, canvas) = self.opened.try_recv().expect("the game to open");
        (game, canvas, self.services)
    }
}

fn first_frame(mut session: Session, services: &Services, expected: &Display) -> (Game, Canvas) {
    session.saver.flush(TIME_TO_STORE);
    session.today = Day(services.clock.today());
    let (mut game, mut canvas) = (Game::new(session), Canvas::with_workers(services.workers.clone()));
    game.frame(&mut canvas, &[], expected, 0.);
    canvas.paint_pictures();
    (game, canvas)
}
