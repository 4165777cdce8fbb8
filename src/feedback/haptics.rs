//! What the hand feels, spaced so that a motor can keep pulses apart.

use super::Cue;
use crate::platform::{Haptic, HapticKind};
use crate::rules::tier::Tier;

/// Seconds: 50 ms, and a margin for frames that are shown unevenly.
const LEAST_GAP: f32 = 0.055;
const BEAT: f32 = 0.13;
/// Square units of foil for each tick, so that slow rubbing ticks slowly.
const FOIL_PER_TICK: f32 = 3500.;

pub struct Haptics {
    /// The player's setting, from 0 to 1.
    pub level: f32,
    next: Option<Pulses>,
    /// Seconds until the motor is free.
    wait: f32,
    foil: f32,
}

#[derive(Clone, Copy)]
struct Pulses {
    kind: HapticKind,
    strength: f32,
    count: u8,
}

impl Haptics {
    pub fn new() -> Haptics {
        Haptics { level: 1., next: None, wait: 0., foil: 0. }
    }

    pub fn cue(&mut self, cue: Cue) {
        use HapticKind::*;
        let (kind, strength, count) = match cue {
            Cue::Slide | Cue::Flip | Cue::Sweep | Cue::Prize(Tier::Loss) => return,
            Cue::Coin => (Tick, 0.35, 1),
            Cue::Notch | Cue::Count(_) => (Tick, 0.6, 1),
            Cue::Edge => (Pop, 0.4, 1),
            Cue::Tap | Cue::Back | Cue::Prize(Tier::MoneyBack) => (Pop, 0.45, 1),
            Cue::Refused => (Pop, 0.6, 2),
            Cue::Purchase | Cue::CellOpen(_) => (Pop, 0.7, 1),
            Cue::Match => (Pop, 1., 1),
            Cue::Goal => (Pop, 0.9, 2),
            Cue::Prize(Tier::Small) => (Thud, 0.6, 1),
            Cue::Trap => (Thud, 1., 1),
            Cue::LevelUp | Cue::Prize(Tier::Big) => (Thud, 0.8, 3),
            Cue::Prize(Tier::Jackpot) => (Thud, 1., 6),
        };
        self.offer(Pulses { kind, strength, count });
    }

    pub fn update(&mut self, dt: f32, removed: f32, rasp: f32) {
        self.wait = (self.wait - dt).max(0.);
        self.foil += removed;
        // A tick is never kept for later, when the finger may have stopped.
        if removed > 0. && self.foil >= FOIL_PER_TICK && self.wait == 0. {
            self.foil = 0.;
            self.offer(Pulses { kind: HapticKind::Tick, strength: 0.25 + 0.75 * rasp, count: 1 });
        }
    }

    /// Of two that want the motor, the heavier has it.
    fn offer(&mut self, pulses: Pulses) {
        let weight = |pulses: Pulses| (pulses.kind as u8, pulses.strength);
        if self.level > 0. && self.next.is_none_or(|next| weight(next) < weight(pulses)) {
            self.next = Some(pulses);
        }
    }

    pub fn take(&mut self) -> Option<Haptic> {
        let pulses = self.next.take_if(|_| self.wait == 0.)?;
        self.next = (pulses.count > 1).then_some(Pulses { count: pulses.count - 1, ..pulses });
        self.wait = if self.next.is_some() { BEAT } else { LEAST_GAP };
        Some(Haptic { kind: pulses.kind, strength: pulses.strength * self.level })
    }

    pub fn is_busy(&self) -> bool {
        self.next.is_some() || self.wait > 0.
    }

    pub fn cancel(&mut self) {
        (self.next, self.wait) = (None, 0.);
    }
}
