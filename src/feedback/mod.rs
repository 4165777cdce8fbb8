//! Turns what happens on the table into sound and haptics. docs/sound.md describes both.

mod effects;
mod friction;
mod haptics;
mod player;
mod signals;
mod synth;
mod textures;

pub use friction::Friction;
pub use player::{Order, Player};
pub use signals::{Cue, Rub};

use crate::platform::{Haptic, Services, Worker};
use haptics::Haptics;
use std::sync::mpsc::{sync_channel, SyncSender};

/// Seconds of orders, in case the player is held up.
const QUEUE_LENGTH: usize = 512;

/// Gives orders to a `Player` that works in the background. No method waits or allocates, after `new`.
pub struct Feedback {
    player: Option<(SyncSender<Order>, Box<dyn Worker>)>,
    friction: Friction,
    haptics: Haptics,
    levels: Option<(u8, u8)>,
    paused: bool,
}

impl Feedback {
    pub fn new(services: &Services) -> Feedback {
        let player = services.open_mixer.map(|open_mixer| {
            let (orders, queue) = sync_channel(QUEUE_LENGTH);
            (orders, services.workers.start(Player::chore(open_mixer, services.clock.clone(), queue)))
        });
        Feedback { player, ..Feedback::muted() }
    }

    /// Haptics only: it never opens a sound device.
    pub fn muted() -> Feedback {
        Feedback { player: None, friction: Friction::default(), haptics: Haptics::new(), levels: None, paused: false }
    }

    /// Both are 100 until this is called. It may be called every frame.
    pub fn set_levels(&mut self, sound_percent: u8, haptics_percent: u8) {
        if self.levels.replace((sound_percent, haptics_percent)) != Some((sound_percent, haptics_percent)) {
            let share = |percent: u8| f32::from(percent.min(100)) / 100.;
            // Loudness grows more slowly than amplitude, so a straight slider would be all top.
            self.order(Order::Volume(share(sound_percent).powf(1.6)));
            self.haptics.level = share(haptics_percent);
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        if !self.paused {
            self.order(Order::Play(cue));
            self.haptics.cue(cue);
        }
    }

    /// Once a frame, with the seconds since the last.
    pub fn update(&mut self, dt: f32, rub: Option<Rub>) {
        let rub = rub.filter(|_| !self.paused);
        let was_sounding = self.friction.is_sounding();
        self.friction.update(dt, rub);
        if was_sounding || self.friction.is_sounding() {
            self.order(Order::Scratch(self.friction.gains()));
        }
        self.haptics.update(dt, rub.map_or(0., |rub| rub.removed), self.friction.rasp());
    }

    pub fn take_haptic(&mut self) -> Option<Haptic> {
        self.haptics.take()
    }

    /// Frames are needed to fade a scratch or finish a haptic. Effects play to their end without them.
    pub fn is_busy(&self) -> bool {
        self.friction.is_sounding() || self.haptics.is_busy()
    }

    /// Stops everything, and ignores cues and rubbing until `resume`.
    pub fn pause(&mut self) {
        self.paused = true;
        self.friction = Friction::default();
        self.haptics.cancel();
        self.order(Order::Hush);
    }

    pub fn resume(&mut self) {
        self.paused = false;
        self.order(Order::Open);
    }

    /// Makes a new output, after the system has stopped the old one for good.
    pub fn restart(&mut self) {
        self.order(Order::Close);
        if !self.paused {
            self.order(Order::Open);
        }
    }

    fn order(&self, order: Order) {
        if let Some((orders, worker)) = &self.player {
            // A sound is better dropped than waited for.
            let _ = orders.try_send(order);
            worker.wake();
        }
    }
}
