//! The frame loop and the wiring.

mod live;
mod opening;

pub use live::{Live, Shared};
pub use opening::Opening;

use crate::career::Day;
use crate::feedback::Feedback;
use crate::gfx::{Canvas, Gpu};
use crate::platform::{Input, NextFrame, Platform};
use crate::screens::Request;
use std::sync::Arc;
use std::time::Duration;

/// The step of the first frame after a rest, and the longest step: past that, animations slow rather than jump.
pub const FRAME: f32 = 1. / 60.;
const LONGEST_STEP: f32 = 0.1;
/// With no threads, frames go on for background work that is due this soon. Later work waits for input.
const SOON: Duration = Duration::from_millis(100);

pub struct App<P> {
    pub platform: P,
    pub shared: Arc<Shared>,
    pub canvas: Canvas,
    pub gpu: Gpu,
    pub next: NextFrame,
    inputs: Vec<Input>,
}

impl<P: Platform> App<P> {
    /// Call this inside the engine's loop.
    pub fn new(mut platform: P, opening: Opening) -> App<P> {
        let (mut gpu, (game, mut canvas, services)) = (Gpu::from_engine(), opening.finish());
        let shared = Arc::new(Shared::new(Live { game, feedback: Feedback::new(&services) }, services));
        platform.attach(shared.clone());
        gpu.draw_surfaces(&mut canvas);
        App { platform, shared, canvas, gpu, next: NextFrame::AtInput, inputs: Vec::with_capacity(256) }
    }

    pub async fn run(mut self) {
        let clock = self.shared.services.clock.clone();
        let mut last = clock.now();
        loop {
            let now = clock.now();
            let elapsed = (now - std::mem::replace(&mut last, now)).as_secs_f32();
            self.frame(if self.next == NextFrame::Now { elapsed.min(LONGEST_STEP) } else { FRAME });
            self.platform.schedule(self.next);
            macroquad::window::next_frame().await
        }
    }

    /// Takes the input, moves the game on by `dt` seconds, and draws it.
    pub fn frame(&mut self, dt: f32) {
        self.inputs.clear();
        self.platform.take_input(&mut self.inputs);
        let mut live = self.shared.lock();
        let Live { game, feedback } = &mut *live;
        if self.next == NextFrame::AtInput {
            game.session.today = Day(self.shared.services.clock.today());
        }
        let mut busy = game.frame(&mut self.canvas, &self.inputs, &self.platform.display(), dt);

        let settings = game.session.save.settings;
        feedback.set_levels(settings.sound, settings.haptics);
        game.cues.drain(..).for_each(|cue| feedback.cue(cue));
        feedback.update(dt, game.rub);
        busy |= feedback.is_busy();
        let (haptic, request) = (feedback.take_haptic(), game.requests.pop());
        // The system may call back into the game, and a pause must never wait for the GPU.
        drop(live);

        haptic.inspect(|&haptic| self.platform.haptic(haptic));
        match &request {
            Some(Request::Copy(code)) => self.platform.copy(code),
            Some(Request::Paste) => self.platform.request_paste(),
            Some(Request::Leave) => self.platform.leave(),
            None => {}
        }
        self.gpu.draw(&mut self.canvas);
        busy |= self.shared.services.workers.catch_up().is_some_and(|due_in| due_in <= SOON);
        self.next = if busy || request.is_some() { NextFrame::Now } else { NextFrame::AtInput };
    }
}
