//! Synthesises each sound when first wanted, and keeps the mix under full scale.

use super::effects::Effect;
use super::synth::{peak, RATE};
use super::textures::{Gains, BLOCK, TEXTURES};
use super::Cue;
use crate::platform::{Chore, Clock, Mixer, OpenMixer, SoundId};
use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::sync::Arc;
use std::time::Duration;

// The mixer has no limiter, so each family of sounds has a share of full scale that its peaks never pass.
const EFFECT_SHARE: f32 = 0.3;
const JINGLE_SHARE: f32 = 0.55;
/// Less what jingles are using, so scratching ducks under them.
const SCRATCH_SHARE: f32 = 0.69;

/// Seconds. A sound starts at the mixer's next buffer, up to this long after it was asked for.
const BLOCK_SECONDS: f64 = BLOCK as f64 / RATE as f64;
/// Scratching stops if frames do.
const STALE_SCRATCH: f64 = 0.4;
/// The mixer rests after this much silence.
const LINGER: f64 = 1.5;
const CHECK_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Opens a mixer, if there is none.
    Open,
    Close,
    Volume(f32),
    Play(Cue),
    Scratch(Gains),
    /// Stops every sound and the mixer.
    Hush,
}

/// Times are seconds on any clock that keeps pace with the mixer.
pub struct Player {
    open_mixer: OpenMixer,
    stage: Option<Stage>,
    volume: f32,
}

impl Player {
    pub fn open(open_mixer: OpenMixer) -> Player {
        Player { open_mixer, stage: open_mixer().map(Stage::new), volume: 1. }
    }

    /// The player is opened by the first turn, since making its loops takes time.
    pub(super) fn chore(open_mixer: OpenMixer, clock: Arc<dyn Clock>, queue: Receiver<Order>) -> Chore {
        let mut player = None;
        Box::new(move || {
            let player = player.get_or_insert_with(|| Player::open(open_mixer));
            loop {
                player.advance(clock.now().as_secs_f64());
                let Ok(order) = queue.try_recv() else { return (!player.is_resting()).then_some(CHECK_EVERY) };
                player.obey(order, clock.now().as_secs_f64());
            }
        })
    }

    pub fn obey(&mut self, order: Order, now: f64) {
        match (order, &mut self.stage) {
            (Order::Volume(volume), _) => self.volume = volume,
            (Order::Open, None) => self.stage = (self.open_mixer)().map(Stage::new),
            (Order::Close, _) => self.stage = None,
            (Order::Hush, Some(stage)) => stage.rest(),
            (Order::Play(cue), Some(stage)) if self.volume > 0. => stage.cue(cue, self.volume, now),
            (Order::Scratch(gains), Some(stage)) if self.volume > 0. => stage.scratch(gains, self.volume, now),
            _ => {}
        }
    }

    /// Starts jingles whose turn has come, and rests the mixer once all is quiet.
    pub fn advance(&mut self, now: f64) {
        if let Some(stage) = &mut self.stage {
            stage.advance(self.volume, now);
        }
    }

    pub fn is_resting(&self) -> bool {
        self.stage.as_ref().is_none_or(|stage| stage.awake_until.is_none())
    }
}

struct Recording {
    effect: Effect,
    sound: SoundId,
    /// The highest peak from each block to the end.
    peaks: Vec<f32>,
}

struct Voice {
    recording: usize,
    /// Noted by the next `advance`, since making the recording takes time.
    started: Option<f64>,
    level: f32,
}

/// An open mixer and what it is playing.
struct Stage {
    mixer: Box<dyn Mixer>,
    loops: Vec<SoundId>,
    /// The loops' gains and when they came, while the loops run.
    scratched: Option<(Gains, f64)>,
    recordings: Vec<Recording>,
    voices: Vec<Voice>,
    jingles: VecDeque<Effect>,
    turn: usize,
    awake_until: Option<f64>,
}

impl Stage {
    fn new(mut mixer: Box<dyn Mixer>) -> Stage {
        let loops = TEXTURES.iter().map(|texture| mixer.load(&texture.render().wav())).collect();
        mixer.set_running(false);
        let (recordings, voices, jingles) = Default::default();
        Stage { mixer, loops, scratched: None, recordings, voices, jingles, turn: 0, awake_until: None }
    }

    fn wake(&mut self, until: f64) {
        self.mixer.set_running(true);
        self.awake_until = Some(self.awake_until.unwrap_or(0.).max(until + LINGER));
    }

    fn scratch(&mut self, gains: Gains, volume: f32, now: f64) {
        self.wake(now);
        let running = self.scratched.replace((gains, now)).is_some();
        let share = SCRATCH_SHARE - self.taken(true, now);
        for (&sound, gain) in self.loops.iter().zip(gains) {
            let volume = gain * share * volume;
            if running {
                self.mixer.set_volume(sound, volume);
            } else {
                self.mixer.play(sound, volume, true);
            }
        }
    }

    fn cue(&mut self, cue: Cue, volume: f32, now: f64) {
        self.turn += usize::from(cue == Cue::Coin);
        match Effect::of(cue, self.turn) {
            Some(effect) if !effect.is_jingle() => _ = self.play(effect, 0.3, volume, now),
            Some(effect) if !self.jingles.contains(&effect) => self.jingles.push_back(effect),
            _ => {}
        }
    }

    /// Plays it if there is room for at least the share `least` of its level.
    fn play(&mut self, effect: Effect, least: f32, volume: f32, now: f64) -> bool {
        let share = if effect.is_jingle() { JINGLE_SHARE } else { EFFECT_SHARE };
        let level = effect.level().min(share - self.taken(effect.is_jingle(), now));
        if level < least * effect.level() {
            return false;
        }
        let recording = self.recording(effect);
        self.voices.push(Voice { recording, started: None, level });
        if let Some((gains, since)) = self.scratched.filter(|_| effect.is_jingle()) {
            self.scratch(gains, volume, since);
        }
        let Recording { sound, peaks, .. } = &self.recordings[recording];
        self.mixer.play(*sound, level * volume, false);
        self.wake(now + peaks.len() as f64 * BLOCK_SECONDS);
        true
    }

    /// The highest that the jingles now playing, or the other effects, can yet reach together.
    fn taken(&self, jingles: bool, now: f64) -> f32 {
        let family = self.voices.iter().filter(|voice| self.recordings[voice.recording].effect.is_jingle() == jingles);
        family.map(|voice| voice.peak_to_come(&self.recordings, now)).sum()
    }

    fn recording(&mut self, effect: Effect) -> usize {
        self.recordings.iter().position(|recording| recording.effect == effect).unwrap_or_else(|| {
            let clip = effect.render();
            let peaks = (0..clip.0.len()).step_by(BLOCK).map(|start| peak(&clip.0[start..])).collect();
            self.recordings.push(Recording { effect, sound: self.mixer.load(&clip.wav()), peaks });
            self.recordings.len() - 1
        })
    }

    fn advance(&mut self, volume: f32, now: f64) {
        self.voices.iter_mut().for_each(|voice| _ = voice.started.get_or_insert(now));
        self.voices.retain(|voice| voice.peak_to_come(&self.recordings, now) > 0.);
        if self.jingles.front().copied().is_some_and(|jingle| self.play(jingle, 0.8, volume, now)) {
            self.jingles.pop_front();
        }
        if self.scratched.is_some_and(|(_, since)| now > since + STALE_SCRATCH) {
            self.stop_loops();
        }
        if self.awake_until.is_some_and(|until| now > until) {
            self.rest();
        }
    }

    fn stop_loops(&mut self) {
        self.scratched = None;
        self.loops.iter().for_each(|&sound| self.mixer.stop(sound));
    }

    fn rest(&mut self) {
        self.stop_loops();
        self.voices.clear();
        self.jingles.clear();
        self.recordings.iter().for_each(|recording| self.mixer.stop(recording.sound));
        // Jingles are long and rare, and the mixer holds 350 KB for each second.
        let jingles = self.recordings.extract_if(.., |recording| recording.effect.is_jingle());
        jingles.for_each(|jingle| self.mixer.unload(jingle.sound));
        self.awake_until = None;
        self.mixer.set_running(false);
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.rest();
    }
}

impl Voice {
    fn peak_to_come(&self, recordings: &[Recording], now: f64) -> f32 {
        let surely_played = ((now - self.started.unwrap_or(now)) / BLOCK_SECONDS - 1.).max(0.) as usize;
        recordings[self.recording].peaks.get(surely_played).map_or(0., |peak| peak * self.level)
    }
}
