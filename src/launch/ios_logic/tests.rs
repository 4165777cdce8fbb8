use super::Event::*;
use super::*;
use crate::geometry::vec2;
use crate::platform::NextFrame;
use miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::cell::{Cell, RefCell};

/// A phone that writes down what it is told to do.
#[derive(Default)]
struct Replay {
    director: Director,
    log: RefCell<Vec<&'static str>>,
    animating: Cell<bool>,
    in_a_call: Cell<bool>,
    during_next_frame: RefCell<Vec<Event>>,
}

impl Replay {
    fn at_rest() -> Replay {
        let phone = Replay::default();
        phone.play(&[Activated, Tick]);
        phone
    }

    fn play(&self, events: &[Event]) -> String {
        events.iter().for_each(|&event| self.director.handle(event, self));
        self.log.take().join(" ")
    }

    fn note(&self, action: &'static str) {
        self.log.borrow_mut().push(action);
    }
}

impl Phone for Replay {
    fn start_ticks(&self) {
        self.note("wake");
    }
    fn stop_ticks(&self) {
        self.note("sleep");
    }
    fn measure(&self) {
        self.note("measure");
    }
    fn draw(&self) -> NextFrame {
        self.during_next_frame.take().into_iter().for_each(|event| self.director.handle(event, self));
        self.note("draw");
        [NextFrame::AtInput, NextFrame::Now][usize::from(self.animating.get())]
    }
    fn finish_gl(&self) {
        self.note("finish");
    }
    fn pause_game(&self) {
        self.note("pause");
    }
    fn resume_game(&self) {
        self.note("resume");
    }
    fn claim_audio(&self) -> bool {
        self.note(if self.in_a_call.get() { "refused" } else { "claim" });
        !self.in_a_call.get()
    }
    fn restart_sound(&self) {
        self.note("restart");
    }
}

#[test]
fn a_launch_claims_audio_before_the_first_frame_and_then_rests() {
    let phone = Replay::default();
    assert_eq!(phone.play(&[DisplayChanged, Tick]), "");
    assert_eq!(phone.play(&[Activated, Tick, Tick]), "claim wake measure draw sleep");
}

#[test]
fn leaving_before_the_first_frame_touches_neither_game_nor_gl() {
    assert_eq!(Replay::default().play(&[Activated, Resigned, Tick, Activated]), "claim wake sleep claim wake");
}

#[test]
fn touches_wake_the_game_and_it_draws_while_it_moves() {
    let phone = Replay::at_rest();
    phone.animating.set(true);
    assert_eq!(phone.play(&[Touched, Touched, Tick, Tick]), "wake draw draw");
    phone.animating.set(false);
    assert_eq!(phone.play(&[Tick, Tick]), "draw sleep");
}

#[test]
fn a_rotation_is_measured_once() {
    assert_eq!(Replay::at_rest().play(&[DisplayChanged, DisplayChanged, Tick]), "wake measure draw sleep");
}

#[test]
fn going_home_saves_once_and_nothing_draws_until_the_return() {
    let phone = Replay::at_rest();
    assert_eq!(phone.play(&[Touched, Resigned, Resigned]), "wake sleep pause finish");
    // The app switcher lays the window out for its snapshots.
    assert_eq!(phone.play(&[Tick, DisplayChanged, Touched, Tick]), "");
    assert_eq!(phone.play(&[Activated, Tick]), "claim resume wake measure draw sleep");
}

#[test]
fn events_inside_a_frame_wait_for_its_end() {
    let phone = Replay::at_rest();
    phone.during_next_frame.replace(vec![Touched]);
    assert_eq!(phone.play(&[Touched, Tick]), "wake draw sleep wake");
    phone.during_next_frame.replace(vec![Resigned, Tick]);
    assert_eq!(phone.play(&[Tick]), "draw sleep pause finish");
}

#[test]
fn sound_restarts_once_after_a_call_whichever_way_it_ends() {
    for ending in [&[SoundAllowed, Activated][..], &[Activated, SoundAllowed], &[Activated]] {
        let phone = Replay::at_rest();
        assert_eq!(phone.play(&[Resigned, SoundLost]), "pause finish");
        assert_eq!(phone.play(ending), "claim restart resume wake");
        assert_eq!(phone.play(&[Touched, SoundAllowed]), "");
    }
}

#[test]
fn an_interruption_with_no_reported_end_is_mended_by_a_touch() {
    assert_eq!(Replay::at_rest().play(&[SoundLost, Touched, Touched]), "claim restart wake");
}

#[test]
fn a_session_that_was_taken_without_a_word_is_noticed_on_return() {
    let phone = Replay::at_rest();
    phone.in_a_call.set(true);
    assert_eq!(phone.play(&[Resigned, Activated]), "pause finish refused resume wake");
    phone.in_a_call.set(false);
    assert_eq!(phone.play(&[Touched]), "claim restart");
}

#[test]
fn a_refused_session_is_not_asked_for_at_every_touch() {
    let phone = Replay::at_rest();
    phone.in_a_call.set(true);
    assert_eq!(phone.play(&[SoundLost, Touched, Touched]), "refused wake");
    phone.in_a_call.set(false);
    assert_eq!(phone.play(&[SoundAllowed]), "claim restart");
}

#[test]
fn no_order_of_events_draws_in_the_background_or_skips_a_save() {
    const EVENTS: [Event; 7] = [Activated, Resigned, DisplayChanged, Touched, Tick, SoundLost, SoundAllowed];
    let mut random = rand_pcg::Pcg32::seed_from_u64(9);
    let phone = Replay::at_rest();
    let (mut active, mut lost) = (true, false);
    for _ in 0..20_000 {
        phone.animating.set(random.random());
        phone.in_a_call.set(random.random());
        let event = *EVENTS.choose(&mut random).unwrap();
        let done = phone.play(&[event]);
        assert_eq!(done.ends_with("pause finish"), active && event == Resigned, "{event:?}: {done}");
        assert_eq!(done.contains("resume"), !active && event == Activated, "{event:?}: {done}");
        assert!(!done.contains("resume") || done.starts_with("claim") || done.starts_with("refused"), "{done}");
        assert!(active || event == Activated || done.is_empty(), "{event:?} in the background: {done}");
        assert_eq!(done.contains("restart"), lost && done.contains("claim"), "{event:?}: {done}");
        active = event == Activated || active && event != Resigned;
        lost = event == SoundLost || done.contains("refused") || lost && !done.contains("restart");
    }
}

fn report(fingers: &mut Fingers, phase: TouchPhase, finger: u64, path: &[f32]) {
    fingers.report(phase, finger, path.iter().map(|&x| vec2(x, 0.)));
}

fn taken(fingers: &mut Fingers) -> Vec<(TouchPhase, u64, f32)> {
    fingers.take().map(|sample| (sample.phase, sample.finger, sample.at.x)).collect()
}

#[test]
fn every_coalesced_sample_arrives_in_order() {
    let mut fingers = Fingers::default();
    report(&mut fingers, Started, 7, &[1., 2.]);
    report(&mut fingers, Moved, 7, &[3., 4.]);
    report(&mut fingers, Ended, 7, &[5., 6.]);
    let expected = [(Started, 7, 1.), (Moved, 7, 2.), (Moved, 7, 3.), (Moved, 7, 4.), (Moved, 7, 5.), (Ended, 7, 6.)];
    assert_eq!(taken(&mut fingers), expected);
    assert_eq!(taken(&mut fingers), []);
}

#[test]
fn a_cancel_ends_only_its_own_finger_and_scratches_nothing() {
    let mut fingers = Fingers::default();
    report(&mut fingers, Started, 1, &[1.]);
    report(&mut fingers, Started, 2, &[2.]);
    report(&mut fingers, Cancelled, 1, &[3., 4.]);
    report(&mut fingers, Moved, 2, &[5.]);
    assert_eq!(taken(&mut fingers), [(Started, 1, 1.), (Started, 2, 2.), (Cancelled, 1, 4.), (Moved, 2, 5.)]);
}

#[test]
fn a_finger_held_through_a_pause_is_ignored_until_it_touches_again() {
    let mut fingers = Fingers::default();
    report(&mut fingers, Started, 1, &[1.]);
    fingers.cancel_all();
    report(&mut fingers, Moved, 1, &[2.]);
    report(&mut fingers, Ended, 1, &[3.]);
    report(&mut fingers, Started, 1, &[4.]);
    assert_eq!(taken(&mut fingers), [(Started, 1, 1.), (Cancelled, 1, 0.), (Started, 1, 4.)]);
}

#[test]
fn a_finger_whose_end_was_lost_does_not_join_the_next_stroke() {
    let mut fingers = Fingers::default();
    report(&mut fingers, Started, 1, &[1.]);
    report(&mut fingers, Started, 1, &[9.]);
    assert_eq!(taken(&mut fingers), [(Started, 1, 1.), (Cancelled, 1, 0.), (Started, 1, 9.)]);
}
