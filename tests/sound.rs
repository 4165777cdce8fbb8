//! Listens to quad-snd's real mixer through an ALSA file device, and feels the haptics.
#![cfg(target_os = "linux")]

use silverlining::feedback::{Cue, Feedback, Friction, Order, Player, Rub};
use silverlining::foil::Tool;
use silverlining::launch::{open_mixer, services, NoThreads};
use silverlining::platform::{Haptic, HapticKind, Services};
use silverlining::rules::ticket::Stall;
use silverlining::rules::tier::Tier;
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const BLOCK: usize = 4096;
const BLOCK_SECONDS: f64 = BLOCK as f64 / 44_100.;
const FRAME: f32 = 1. / 60.;
/// The blocks that a pipe and ALSA hold between the mixer and the test, and some to spare.
const LAG: usize = 8;

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let prizes = [Tier::Jackpot, Tier::Big, Tier::Small, Tier::MoneyBack].map(Prize);
    let others = [LevelUp, Goal, Trap, Tap, Back, Refused, Notch, Purchase, Slide, Flip, Match, Sweep, Coin, Edge];
    prizes.into_iter().chain(others).chain([0, 3, 6, 9, 74].map(CellOpen)).chain([0, 7, 40].map(Count)).collect()
}

/// A frame of rubbing at `speed` units a second that takes a band of foil `bite` wide.
fn rub(speed: f32, bite: f32) -> Rub {
    Rub { distance: speed * FRAME, removed: speed * FRAME * bite, stall: Stall::Meadow, tool: Tool::Penny }
}

fn steady(rub: Rub) -> Order {
    let mut friction = Friction::default();
    (0..30).for_each(|_| friction.update(FRAME, Some(rub)));
    Order::Scratch(friction.gains())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0., |peak, sample| sample.abs().max(peak))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn loudness(samples: &[f32]) -> f32 {
    (energy(samples) / samples.len() as f32).sqrt()
}

fn steps(samples: &[f32]) -> Vec<f32> {
    samples.iter().zip(&samples[2..]).map(|(before, after)| after - before).collect()
}

fn brightness(samples: &[f32]) -> f32 {
    loudness(&steps(samples)) / loudness(samples)
}

/// The default ALSA device, as a pipe: the mixer runs only as fast as the test reads.
struct Microphone {
    /// Never closed, since a mixer cannot be ended and would spin on a broken pipe.
    pipe: &'static File,
    _folder: tempfile::TempDir,
    _environment: MutexGuard<'static, ()>,
}

static ENVIRONMENT: Mutex<()> = Mutex::new(());

impl Microphone {
    fn new() -> Microphone {
        let environment = ENVIRONMENT.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let (pipe, config) = (folder.path().join("pipe"), folder.path().join("alsa.conf"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        fs::write(&config, format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"))
            .unwrap();
        std::env::set_var("ALSA_CONFIG_PATH", config);
        let pipe = Box::leak(Box::new(File::options().read(true).write(true).open(pipe).unwrap()));
        Microphone { pipe, _folder: folder, _environment: environment }
    }

    fn block(&mut self) -> Vec<f32> {
        let mut bytes = vec![0; BLOCK * 8];
        self.pipe.read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample)).collect()
    }

    /// Reads at about the pace of a speaker until there is sound, or silence.
    fn wait_for(&mut self, sound: bool) {
        let mut paced = (0..500).map(|_| {
            std::thread::sleep(Duration::from_millis(60));
            peak(&self.block()) > 0.
        });
        assert!(paced.any(|heard| heard == sound), "waited in vain for sound: {sound}");
    }
}

/// A player whose clock is the mixer's output.
struct Studio {
    player: Player,
    microphone: Microphone,
    now: f64,
}

impl Studio {
    fn new() -> Studio {
        let microphone = Microphone::new();
        Studio { player: Player::open(open_mixer), microphone, now: 0. }
    }

    /// Gives the orders before each of the blocks.
    fn record(&mut self, blocks: usize, orders: &[Order]) -> Vec<f32> {
        let mut samples = Vec::new();
        for _ in 0..blocks {
            orders.iter().for_each(|&order| self.player.obey(order, self.now));
            self.player.advance(self.now);
            samples.extend(self.microphone.block());
            self.now += BLOCK_SECONDS;
        }
        samples
    }

    fn settled(&mut self, blocks: usize, order: Order) -> Vec<f32> {
        self.record(LAG, &[order]);
        self.record(blocks, &[order])
    }

    /// Records until the mixer rests.
    fn perform(&mut self, cues: &[Cue]) -> Vec<f32> {
        let mut samples = self.record(1, &cues.iter().copied().map(Order::Play).collect::<Vec<_>>());
        while !self.player.is_resting() {
            samples.extend(self.record(1, &[]));
            assert!(samples.len() < 44_100 * 2 * 20, "the mixer never rests");
        }
        samples
    }
}

/// With `SOUND_DUMP` set to a folder, leaves a recording there to be heard or drawn.
fn dump(name: &str, samples: &[f32]) {
    if let Ok(folder) = std::env::var("SOUND_DUMP") {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        fs::write(format!("{folder}/{name}.f32"), bytes).unwrap();
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut studio = Studio::new();
    let mut orders: Vec<Order> = every_cue().repeat(3).into_iter().map(Order::Play).collect();
    orders.push(steady(rub(20_000., 140.)));
    let storm = studio.record(200, &orders);
    println!("peak of everything at once: {}", peak(&storm));
    assert!((0.5..1.).contains(&peak(&storm)));
    studio.perform(&[]);
    assert_eq!(peak(&studio.record(LAG, &[])), 0.);
}

#[test]
fn each_cue_rises_from_silence_and_returns_to_it() {
    let mut studio = Studio::new();
    let mut all = Vec::new();
    for cue in every_cue() {
        let samples = studio.perform(&[cue]);
        let first = samples.iter().position(|&sample| sample != 0.).expect("a sound");
        let last = samples.iter().rposition(|&sample| sample != 0.).unwrap();
        assert!(peak(&samples) > 0.05, "{cue:?} is too quiet");
        assert!(peak(&samples[first..first + 8]) < 0.005, "{cue:?} starts with a click");
        assert!(peak(&samples[last - 200..]) < 0.001, "{cue:?} is cut off");
        assert!(samples.len() - last < 44_100 * 2 * 2, "the mixer runs on for over 2 s after {cue:?}");
        all.extend(&samples[first / 2 * 2..last / 2 * 2 + BLOCK * 2]);
    }
    dump("cues", &all);
}

#[test]
fn a_second_jingle_waits_its_turn_and_is_not_lost() {
    let mut studio = Studio::new();
    let mut heard = |cues: &[Cue]| energy(&studio.perform(cues));
    let (jackpot, level) = (Cue::Prize(Tier::Jackpot), Cue::LevelUp);
    assert!(heard(&[jackpot, level]) > heard(&[jackpot]) + 0.5 * heard(&[level]));
}

#[test]
fn no_loop_glitches_at_its_wrap() {
    let mut studio = Studio::new();
    for alone in 0..8 {
        let gains = std::array::from_fn(|index| f32::from(index == alone));
        let samples = studio.settled(40, Order::Scratch(gains));
        let mut periods = (1..=20).map(|blocks| blocks * BLOCK * 2);
        assert!(periods.any(|by| samples[by..] == samples[..samples.len() - by]), "loop {alone} is garbled");
        // Wraps fall between blocks. A break there would show as a sharper corner than any inside them.
        let corners = steps(&steps(&samples));
        let inside = corners.chunks(BLOCK * 2).map(|block| peak(&block[..BLOCK * 2 - 4])).fold(0., f32::max);
        assert!(inside > 0. && peak(&corners) <= inside, "loop {alone} clicks");
        let levels: Vec<f32> = samples.chunks(BLOCK * 2).map(|block| loudness(block) / loudness(&samples)).collect();
        assert!(levels.iter().all(|level| (0.65..1.35).contains(level)), "loop {alone} pulses: {levels:?}");
    }
}

#[test]
fn scratching_follows_speed_foil_and_tool() {
    let mut studio = Studio::new();
    let mut hear = |rub: Rub| studio.settled(14, steady(rub));
    let [slow, brisk, card] = [rub(400., 80.), rub(3000., 80.), rub(3000., 0.)].map(&mut hear);
    println!("loudness slow, brisk, on card: {:?}", [&slow, &brisk, &card].map(|sound| loudness(sound)));
    assert!(loudness(&brisk) > 1.8 * loudness(&slow) && brightness(&brisk) > 1.1 * brightness(&slow));
    assert!((0.05..0.35).contains(&(loudness(&card) / loudness(&brisk))));
    let [silver, gold, rose, holographic] = Stall::ALL.map(|stall| hear(Rub { stall, ..rub(3000., 80.) }));
    assert!([&gold, &silver, &rose, &holographic].map(|sound| brightness(sound)).is_sorted());
    let [card_edge, key] = [Tool::Card, Tool::Key].map(|tool| hear(Rub { tool, ..rub(3000., 80.) }));
    assert!(brightness(&key) > 1.2 * brightness(&card_edge));
    assert_eq!(peak(&hear(rub(0., 0.))), 0.);
    dump("scratching", &[slow, brisk, card, gold, rose, holographic, card_edge, key].concat());
}

#[test]
fn the_slider_sets_the_volume_and_scratching_stops_if_frames_do() {
    let mut studio = Studio::new();
    let full = loudness(&studio.settled(20, steady(rub(3000., 80.))));
    studio.record(1, &[Order::Volume(0.5)]);
    assert!((0.45..0.55).contains(&(loudness(&studio.settled(20, steady(rub(3000., 80.)))) / full)));
    studio.record(5 + LAG, &[]);
    assert_eq!(peak(&studio.record(2, &[])), 0.);
    studio.record(1, &[Order::Volume(0.)]);
    assert_eq!(peak(&studio.settled(4, Order::Play(Cue::Tap))), 0.);
}

#[test]
fn pausing_from_another_thread_silences_a_fanfare() {
    let mut microphone = Microphone::new();
    let mut feedback = Feedback::new(&services());
    feedback.cue(Cue::Prize(Tier::Jackpot));
    microphone.wait_for(true);
    std::thread::scope(|scope| _ = scope.spawn(|| feedback.pause()));
    feedback.cue(Cue::LevelUp);
    assert!(!feedback.is_busy());
    // Unread, the fanfare stands still, so the silence that follows cannot be its own end.
    std::thread::sleep(Duration::from_millis(1000));
    (0..LAG).for_each(|_| _ = microphone.block());
    assert_eq!(peak(&microphone.block()), 0.);
    feedback.resume();
    feedback.cue(Cue::Match);
    microphone.wait_for(true);
    microphone.wait_for(false);
}

#[test]
fn with_no_threads_cues_are_played_between_frames_until_the_mixer_rests() {
    let mut microphone = Microphone::new();
    let workers = Arc::new(NoThreads::new(services().clock));
    let services = Services { workers, ..services() };
    let mut feedback = Feedback::new(&services);
    assert_eq!(services.workers.catch_up(), None);
    feedback.cue(Cue::Match);
    (0..2 * LAG).for_each(|_| assert_eq!(peak(&microphone.block()), 0., "something played it before the frame ended"));
    assert!(services.workers.catch_up().is_some());
    microphone.wait_for(true);
    microphone.wait_for(false);
    let mut turns = (0..200).map(|_| services.workers.catch_up().map(std::thread::sleep));
    assert!(turns.any(|waited| waited.is_none()), "the player never rests");
}

#[test]
fn with_no_device_nothing_is_printed() {
    if std::env::var_os("WITHOUT_DEVICE").is_some() {
        let mut player = Player::open(open_mixer);
        player.obey(Order::Play(Cue::Tap), 0.);
        return assert!(player.is_resting());
    }
    let _environment = ENVIRONMENT.lock();
    let mut this_test = Command::new(std::env::current_exe().unwrap());
    this_test.args(["--exact", "with_no_device_nothing_is_printed", "--nocapture"]);
    let output = this_test.env("WITHOUT_DEVICE", "1").env("ALSA_CONFIG_PATH", "/dev/null").output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

/// The haptics of `seconds` of frames, with their times.
fn feel(feedback: &mut Feedback, seconds: f32, dt: f32, rub: Option<Rub>) -> Vec<(f32, Haptic)> {
    let frame = |index: usize| {
        feedback.update(dt, rub);
        Some((index as f32 * dt, feedback.take_haptic()?))
    };
    (0..(seconds / dt) as usize).filter_map(frame).collect()
}

#[test]
fn ticks_follow_the_foil_at_least_50_ms_apart() {
    let ticks = |dt: f32, rub: Rub| feel(&mut Feedback::muted(), 2., dt, Some(rub));
    for dt in [1. / 30., FRAME, 1. / 90., 1. / 120.] {
        let frantic = ticks(dt, rub(9000., 140.));
        assert!(frantic.len() > 25 && frantic.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 0.05));
    }
    let (slow, brisk) = (ticks(FRAME, rub(200., 60.)), ticks(FRAME, rub(3000., 60.)));
    assert!(slow.len() * 3 < brisk.len() && slow[3].1.strength < brisk[3].1.strength);
    assert_eq!(ticks(FRAME, rub(3000., 0.)), []);
}

#[test]
fn a_prize_outweighs_ticks_and_the_slider_scales_it() {
    for (percent, strength) in [(100, Some(1.)), (50, Some(0.5)), (0, None)] {
        let mut feedback = Feedback::muted();
        feedback.set_levels(80, percent);
        feedback.cue(Cue::Prize(Tier::Jackpot));
        feedback.cue(Cue::Coin);
        let felt = feel(&mut feedback, 0.6, FRAME, Some(rub(3000., 80.)));
        assert_eq!(felt.first().map(|(_, haptic)| haptic.strength), strength);
        assert!(felt.iter().all(|(_, haptic)| haptic.kind == HapticKind::Thud));
        assert!(feedback.is_busy());
        feel(&mut feedback, 0.4, FRAME, None);
        assert!(!feedback.is_busy());
    }
}
