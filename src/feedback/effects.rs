//! The score of each cue. All are in C major, mostly pentatonic, so that any two agree.

use super::synth::{pitch, Clip, Timbre};
use super::Cue;
use crate::rules::tier::Tier;

const CELESTA: Timbre = Timbre {
    attack: 0.004,
    bend: 1.,
    partials: &[(1., 1., 1.), (1.004, 0.25, 1.), (2., 0.3, 0.6), (3., 0.09, 0.4), (4.07, 0.13, 0.25), (6.8, 0.04, 0.1)],
};
const MARIMBA: Timbre = Timbre {
    attack: 0.003,
    bend: 1.01,
    partials: &[(1., 1., 1.), (2., 0.12, 0.6), (3.93, 0.3, 0.35), (9.2, 0.05, 0.15)],
};
const BUBBLE: Timbre =
    Timbre { attack: 0.003, bend: 0.55, partials: &[(1., 1., 1.), (2., 0.2, 0.6), (3., 0.06, 0.35)] };
/// The modes of a small disc, the lowest split in two as on a real coin.
const COIN: Timbre = Timbre {
    attack: 0.001,
    bend: 1.,
    partials: &[(1., 1., 1.), (1.007, 0.5, 0.9), (1.73, 0.5, 0.7), (2.33, 0.4, 0.55), (3.91, 0.18, 0.3)],
};
/// With enough overtones for a phone's speaker, which has no bass.
const DRUM: Timbre = Timbre {
    attack: 0.003,
    bend: 1.9,
    partials: &[(1., 1., 1.), (1.5, 0.5, 0.7), (1.99, 0.45, 0.6), (2.44, 0.3, 0.4), (3.9, 0.18, 0.25)],
};
const HORN: Timbre = Timbre {
    attack: 0.045,
    bend: 0.98,
    partials: &[
        (1., 1., 1.),
        (2.003, 0.7, 0.9),
        (2.997, 0.45, 0.8),
        (4.005, 0.26, 0.65),
        (5., 0.14, 0.5),
        (6., 0.07, 0.4),
    ],
};

const POPS: usize = 10;
const COUNTS: usize = 15;
const COINS: usize = 4;

/// One recording: a cue, and which take of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Effect(Cue, usize);

impl Effect {
    /// `turn` counts cues, so that a shower of coins is not one coin. A loss has no sound of its own.
    pub fn of(cue: Cue, turn: usize) -> Option<Effect> {
        match cue {
            Cue::Prize(Tier::Loss) => None,
            // Past the top of the scale, the upper octave repeats.
            Cue::CellOpen(open) if open >= POPS => Some(Effect(Cue::CellOpen(POPS - 5 + open % 5), 0)),
            Cue::Count(line) => Some(Effect(Cue::Count(line.min(COUNTS - 1)), 0)),
            Cue::Coin => Some(Effect(cue, turn % COINS)),
            _ => Some(Effect(cue, 0)),
        }
    }

    /// A jingle waits for the one before it, where a short effect would be turned down.
    pub fn is_jingle(self) -> bool {
        matches!(self.0, Cue::Prize(_) | Cue::Goal | Cue::LevelUp | Cue::Trap)
    }

    /// Its peak, as a share of full scale.
    pub fn level(self) -> f32 {
        match self.0 {
            Cue::Notch | Cue::Slide | Cue::Flip => 0.09,
            Cue::Tap | Cue::Back | Cue::Coin | Cue::Edge | Cue::Sweep => 0.12,
            Cue::Refused | Cue::CellOpen(_) | Cue::Count(_) | Cue::Match => 0.17,
            Cue::Purchase | Cue::Prize(Tier::Loss | Tier::MoneyBack) => 0.2,
            Cue::Goal | Cue::Prize(Tier::Small) => 0.37,
            Cue::Trap | Cue::LevelUp | Cue::Prize(Tier::Big) => 0.47,
            Cue::Prize(Tier::Jackpot) => 0.55,
        }
    }

    pub fn render(self) -> Clip {
        let clip = match self.0 {
            Cue::Tap => knocks(&[7], 0.09),
            Cue::Back => knocks(&[4, 0], 0.09),
            Cue::Notch => knocks(&[19], 0.035),
            Cue::Refused => knocks(&[-8, -9], 0.17),
            Cue::Prize(Tier::Loss | Tier::MoneyBack) => knocks(&[0, 7], 0.3),
            Cue::Purchase => purchase(),
            Cue::Slide => slide(),
            Cue::Flip => flip(),
            Cue::CellOpen(open) => pop(open),
            Cue::Edge => click(),
            Cue::Count(line) => chime(&[pentatonic(line)], 0., 0.28),
            Cue::Coin => coin(self.1),
            Cue::Match => chime(&[12, 19], 0.06, 0.5),
            Cue::Trap => trap(),
            Cue::Sweep => sweep(),
            Cue::Goal => chime(&[7, 14, 12, 19], 0.1, 0.9),
            Cue::Prize(Tier::Small) => small_win(),
            Cue::Prize(Tier::Big) => big_win(),
            Cue::Prize(Tier::Jackpot) => jackpot(),
            Cue::LevelUp => level_up(),
        };
        clip.in_room(if self.is_jingle() { 0.2 } else { 0.09 }).normalised()
    }
}

fn pentatonic(step: usize) -> i32 {
    [0, 2, 4, 7, 9][step % 5] + 12 * (step / 5) as i32
}

/// Notes one after another, crossing from left to right.
fn run(clip: &mut Clip, timbre: &Timbre, at: f32, gap: f32, notes: &[i32], length: f32, level: f32) {
    for (index, &note) in notes.iter().enumerate() {
        let pan = (index as f32 + 0.5) / notes.len() as f32 - 0.5;
        clip.note(timbre, at + gap * index as f32, pitch(note), length, level, pan);
    }
}

/// High notes that scatter and thin out, like falling glitter.
fn glitter(clip: &mut Clip, at: f32, count: usize, level: f32) {
    for index in 0..count {
        let late = index as f32 / count as f32;
        let (when, note) = (at + index as f32 * (0.05 + 0.035 * late), pentatonic(10 + index * 5 % 7));
        clip.note(&CELESTA, when, pitch(note), 0.45, level * (1. - 0.8 * late), [-0.7, 0.5, -0.3, 0.7][index % 4]);
    }
}

/// A held chord on a drum beat.
fn tutti(clip: &mut Clip, at: f32, chord: &[i32], length: f32, level: f32) {
    run(clip, &HORN, at, 0.008, chord, length, 0.4 * level);
    clip.note(&DRUM, at, pitch(chord[0] - 12), 0.5, 0.7 * level, 0.);
}

fn knocks(notes: &[i32], length: f32) -> Clip {
    let gap = 0.02 + length * 0.35;
    let mut clip = Clip::silence(gap * notes.len() as f32 + length);
    run(&mut clip, &MARIMBA, 0., gap, notes, length, 1.);
    clip.swish(0., 0.012, [3000., 2000.], 0.2, 0.35);
    clip
}

fn chime(notes: &[i32], gap: f32, length: f32) -> Clip {
    let mut clip = Clip::silence(gap * notes.len() as f32 + length * 0.8);
    run(&mut clip, &CELESTA, 0., gap, notes, length, 1.);
    clip
}

fn purchase() -> Clip {
    let mut clip = Clip::silence(0.45);
    clip.note(&MARIMBA, 0., pitch(-5), 0.12, 0.9, 0.);
    clip.swish(0., 0.06, [1800., 4200.], 0.3, 0.5);
    run(&mut clip, &COIN, 0.05, 0.065, &[24, 28], 0.4, 0.45);
    clip
}

fn slide() -> Clip {
    let mut clip = Clip::silence(0.32);
    clip.swish(0., 0.3, [900., 2600.], 0.35, 1.);
    clip.swish(0.03, 0.22, [4500., 6500.], 0.4, 0.2);
    clip
}

fn flip() -> Clip {
    let mut clip = Clip::silence(0.24);
    clip.swish(0., 0.14, [700., 3200.], 0.6, 0.7);
    clip.swish(0.12, 0.05, [2400., 1100.], 0.1, 1.3);
    clip.note(&DRUM, 0.12, 190., 0.06, 0.2, 0.);
    clip
}

fn pop(step: usize) -> Clip {
    let mut clip = Clip::silence(0.2);
    let hertz = pitch(pentatonic(step));
    clip.note(&BUBBLE, 0., hertz, 0.19, 1., 0.);
    clip.note(&CELESTA, 0.018, hertz * 2., 0.18, 0.14, 0.2);
    clip.swish(0., 0.025, [5000., 3000.], 0.15, 0.16);
    clip
}

/// One tooth of a ratchet.
fn click() -> Clip {
    let mut clip = Clip::silence(0.06);
    clip.note(&COIN, 0., pitch(24), 0.05, 1., 0.);
    clip.swish(0., 0.01, [5000., 3500.], 0.2, 0.8);
    clip
}

fn coin(take: usize) -> Clip {
    let mut clip = Clip::silence(0.22);
    let (hertz, pan) = (pitch([28, 31, 26, 33][take]), [-0.3, 0.2, 0.35, -0.15][take]);
    clip.note(&COIN, 0., hertz, 0.16, 1., pan);
    // It bounces once.
    clip.note(&COIN, 0.034 + 0.005 * take as f32, hertz, 0.2, 0.4, pan);
    clip.swish(0., 0.008, [6000., 5000.], 0.2, 0.6);
    clip
}

fn trap() -> Clip {
    let mut clip = Clip::silence(0.7);
    clip.note(&DRUM, 0., 98., 0.55, 1., 0.);
    clip.swish(0., 0.3, [1400., 250.], 0.04, 1.2);
    run(&mut clip, &MARIMBA, 0.06, 0.12, &[-6, -9, -12], 0.45, 0.55);
    clip
}

fn sweep() -> Clip {
    let mut clip = Clip::silence(0.55);
    clip.swish(0., 0.5, [1400., 7500.], 0.45, 1.);
    run(&mut clip, &CELESTA, 0.12, 0.045, &[24, 26, 31, 33, 36], 0.25, 0.06);
    clip
}

fn small_win() -> Clip {
    let mut clip = Clip::silence(1.1);
    run(&mut clip, &MARIMBA, 0., 0.085, &[-12, -5, 0], 0.5, 0.5);
    run(&mut clip, &CELESTA, 0., 0.085, &[0, 4, 7], 0.6, 0.7);
    run(&mut clip, &CELESTA, 0.27, 0.012, &[4, 12, 19], 1.1, 0.6);
    glitter(&mut clip, 0.36, 4, 0.14);
    clip
}

fn big_win() -> Clip {
    let mut clip = Clip::silence(1.9);
    run(&mut clip, &CELESTA, 0., 0.07, &[-5, 0, 4, 7], 0.5, 0.7);
    tutti(&mut clip, 0.28, &[-7, -3, 0, 5], 0.5, 0.6);
    run(&mut clip, &CELESTA, 0.28, 0.11, &[9, 14], 0.5, 0.8);
    tutti(&mut clip, 0.52, &[-12, -5, 0, 4, 7], 2.2, 0.9);
    run(&mut clip, &CELESTA, 0.52, 0.015, &[12, 16, 24], 1.5, 0.6);
    glitter(&mut clip, 0.62, 11, 0.25);
    clip
}

fn jackpot() -> Clip {
    let mut clip = Clip::silence(3.1);
    let climb: Vec<i32> = (0..10).map(pentatonic).collect();
    run(&mut clip, &CELESTA, 0., 0.032, &climb, 0.4, 0.45);
    // The flattened sixth and seventh, then home.
    for (at, chord, top) in [(0.34, [-16, -9, -4, 0], 12), (0.7, [-14, -7, -2, 2], 14)] {
        tutti(&mut clip, at, &chord, 0.8, 0.8);
        run(&mut clip, &CELESTA, at, 0.12, &[top, top, top], 0.35, 0.7);
    }
    clip.swish(0.7, 1.6, [5000., 9000.], 0.22, 0.2);
    tutti(&mut clip, 1.06, &[-12, -5, 0, 4, 7, 12], 3.4, 1.);
    run(&mut clip, &CELESTA, 1.06, 0.02, &[16, 19, 24], 2., 0.6);
    glitter(&mut clip, 1.2, 19, 0.32);
    clip
}

fn level_up() -> Clip {
    let mut clip = Clip::silence(1.5);
    run(&mut clip, &MARIMBA, 0., 0.055, &[-5, -3, 0, 2, 4, 7, 9], 0.3, 0.7);
    run(&mut clip, &HORN, 0.4, 0.01, &[-12, -5, 2, 4], 1.8, 0.3);
    run(&mut clip, &CELESTA, 0.4, 0.14, &[12, 19, 24], 1.1, 0.8);
    clip
}
