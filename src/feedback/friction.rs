//! From a finger's motion to the loudness of each scratching loop.

use super::textures::Gains;
use super::Rub;
use crate::foil::Tool;
use crate::rules::ticket::Stall;

/// Ticket units a second.
const BRISK: f32 = 3000.;
const RESTING: f32 = 20.;
/// A stroke that takes a band of foil this wide is all rasp.
const FULL_BITE: f32 = 55.;
/// A stroke is taken to be no wider than this, so that a dab makes a sound.
const WIDEST_BITE: f32 = 140.;
/// Long enough to bridge a frame with no touch sample, short enough to hear each turn of the finger.
const SMOOTHING_SECONDS: f32 = 0.035;

pub struct Friction {
    /// Units a second.
    speed: f32,
    /// Square units a second.
    removal: f32,
    stall: Stall,
    tool: Tool,
    /// Units rubbed, by which the mix drifts so that the ear finds no period.
    travelled: f32,
}

impl Default for Friction {
    fn default() -> Friction {
        Friction { speed: 0., removal: 0., stall: Stall::Meadow, tool: Tool::default(), travelled: 0. }
    }
}

impl Friction {
    pub fn update(&mut self, dt: f32, rub: Option<Rub>) {
        // The first frame after a sleep may claim all of it.
        let dt = dt.clamp(0.001, 0.1);
        let (mut distance, mut removed) = (0., 0.);
        if let Some(rub) = rub {
            (distance, removed) = (rub.distance.max(rub.removed / WIDEST_BITE), rub.removed);
            (self.stall, self.tool) = (rub.stall, rub.tool);
        }
        let weight = 1. - (-dt / SMOOTHING_SECONDS).exp();
        self.speed += weight * ((distance / dt).min(4. * BRISK) - self.speed);
        self.removal += weight * (removed / dt - self.removal);
        self.travelled = (self.travelled + distance) % 1e6;
        if !self.is_sounding() && distance == 0. {
            (self.speed, self.removal) = (0., 0.);
        }
    }

    pub fn is_sounding(&self) -> bool {
        self.speed > RESTING
    }

    /// From 0 at rest towards 1 at a frantic pace.
    fn pace(&self) -> f32 {
        ((self.speed - RESTING).max(0.) / BRISK).tanh()
    }

    /// How hard foil is coming off, from 0 to 1.
    pub fn rasp(&self) -> f32 {
        self.pace().sqrt() * self.bite()
    }

    fn bite(&self) -> f32 {
        (self.removal / (self.speed.max(RESTING) * FULL_BITE)).clamp(0., 1.).sqrt()
    }

    /// They add up to 1 at most.
    pub fn gains(&self) -> Gains {
        let [coarse, bright, glint] = match self.stall {
            Stall::Meadow => [1., 1., 0.1],
            Stall::Harbour => [1.6, 0.55, 0.05],
            Stall::Parlour => [0.45, 1.4, 0.15],
            Stall::Midnight => [0.7, 1.2, 0.8],
        };
        let [edge, ring, body] = match self.tool {
            Tool::Fingernail => [0.55, 0., 0.3],
            Tool::Penny => [1., 0.3, 0.2],
            Tool::Key => [1.6, 0.45, 0.05],
            Tool::Pick => [1.3, 0., 0.45],
            Tool::BottleCap => [1.4, 0.6, 0.7],
            Tool::SilverDollar => [0.9, 0.65, 0.4],
            Tool::Card => [0.7, 0., 0.9],
            Tool::Sovereign => [0.7, 0.9, 0.2],
        };
        let pace = self.pace();
        let drift = |wavelength: f32| 1. + 0.25 * (self.travelled / wavelength).sin();
        let foil = [coarse * (1. - 0.7 * pace), 0.5 + 0.6 * pace, bright * edge * pace, glint, ring, body];
        let foil: [f32; 6] = std::array::from_fn(|index| foil[index] * drift(170. + 67. * index as f32));
        let scale = self.rasp() / foil.iter().sum::<f32>();
        let [crumble, rasp, hiss, glint, ring, body] = foil.map(|share| share * scale);
        let whisper = 0.16 * pace.sqrt() * (1. - self.bite());
        let quick = (0.2 + 0.5 * pace) * drift(310.);
        [crumble, rasp, hiss, glint, ring, body, whisper * (1. - quick), whisper * quick]
    }
}
