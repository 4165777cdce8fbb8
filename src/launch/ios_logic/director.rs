//! When to draw, sleep, save and restart the sound.

use crate::platform::NextFrame;
use std::cell::RefCell;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Activated,
    /// The scene stopped being active, went to the background or was disconnected.
    Resigned,
    /// The size, the insets or an accessibility setting.
    DisplayChanged,
    Touched,
    /// The display link fired.
    Tick,
    /// A call, an alarm, the background or a reset of the media services stopped the sound for good.
    SoundLost,
    /// The system says that sound may start again.
    SoundAllowed,
}

/// What a decision can do. Any of these may report further events before it returns.
pub trait Phone {
    fn start_ticks(&self);
    fn stop_ticks(&self);
    /// Reads the display and fits the drawable to it, which calls GL.
    fn measure(&self);
    fn draw(&self) -> NextFrame;
    fn finish_gl(&self);
    fn pause_game(&self);
    fn resume_game(&self);
    /// Whether the system granted the audio session.
    fn claim_audio(&self) -> bool;
    fn restart_sound(&self);
}

#[derive(Default)]
pub struct Director {
    waiting: RefCell<VecDeque<Event>>,
    state: RefCell<State>,
}

impl Director {
    /// An event that arrives during another waits its turn, so the game is never paused inside a frame.
    pub fn handle(&self, event: Event, phone: &impl Phone) {
        self.waiting.borrow_mut().push_back(event);
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(event) = next() {
            state.handle(event, phone);
        }
    }
}

#[derive(Default)]
struct State {
    active: bool,
    ticking: bool,
    measured: bool,
    /// The game starts inside the first frame.
    started: bool,
    has_audio: bool,
    claim_audio_at_touch: bool,
}

impl State {
    fn handle(&mut self, event: Event, phone: &impl Phone) {
        match event {
            Event::Activated if !self.active => self.activate(phone),
            Event::Resigned if self.active => self.resign(phone),
            Event::Tick if self.ticking => self.frame(phone),
            Event::Activated | Event::Resigned | Event::Tick => {}
            Event::DisplayChanged => {
                self.measured = false;
                self.wake(phone);
            }
            Event::Touched => {
                if self.claim_audio_at_touch {
                    self.recover_sound(phone);
                }
                self.wake(phone);
            }
            Event::SoundLost => {
                self.has_audio = false;
                // iOS does not promise to report the end of an interruption.
                self.claim_audio_at_touch = true;
            }
            Event::SoundAllowed => self.recover_sound(phone),
        }
    }

    fn activate(&mut self, phone: &impl Phone) {
        self.active = true;
        self.measured = false;
        // The session may have been taken without a word.
        if self.has_audio {
            self.has_audio = phone.claim_audio();
            self.claim_audio_at_touch = !self.has_audio;
        } else {
            self.recover_sound(phone);
        }
        if self.started {
            phone.resume_game();
        }
        self.wake(phone);
    }

    fn resign(&mut self, phone: &impl Phone) {
        self.active = false;
        self.sleep(phone);
        if self.started {
            phone.pause_game();
            // iOS ends an app whose GL commands reach the GPU from the background.
            phone.finish_gl();
        }
    }

    fn frame(&mut self, phone: &impl Phone) {
        if !std::mem::replace(&mut self.measured, true) {
            phone.measure();
        }
        self.started = true;
        if phone.draw() == NextFrame::AtInput {
            self.sleep(phone);
        }
    }

    /// Only a lost sound is restarted: quad-snd cannot close an output, so each new one is kept for ever.
    fn recover_sound(&mut self, phone: &impl Phone) {
        if self.active && !self.has_audio {
            self.claim_audio_at_touch = false;
            self.has_audio = phone.claim_audio();
            if self.has_audio && self.started {
                phone.restart_sound();
            }
        }
    }

    fn wake(&mut self, phone: &impl Phone) {
        if self.active && !std::mem::replace(&mut self.ticking, true) {
            phone.start_ticks();
        }
    }

    fn sleep(&mut self, phone: &impl Phone) {
        if std::mem::take(&mut self.ticking) {
            phone.stop_ticks();
        }
    }
}
