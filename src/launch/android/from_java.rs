//! The native methods of the Java class `Host`. They run on the UI thread, and leave here what the game's thread reads.

use super::{frames, lock};
use crate::geometry::{vec2, Vec2};
use crate::language::Language;
use crate::platform::{Display, Input, Lifecycle};
use jni::objects::{JClass, JString};
use jni::sys::{jboolean, jint};
use jni::{JNIEnv, NativeMethod};
use std::ffi::c_void;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Android gives `onPause` 500 ms.
const TIME_TO_SAVE: Duration = Duration::from_millis(400);

struct Life {
    game: Option<Arc<dyn Lifecycle>>,
    paused: bool,
}

static LIFE: Mutex<Life> = Mutex::new(Life { game: None, paused: false });
static INPUTS: Mutex<Vec<Input>> = Mutex::new(Vec::new());
static DISPLAY: Mutex<Display> = Mutex::new(Display {
    size: Vec2::ZERO,
    density: 1.,
    insets: [0.; 4],
    language: Language::English,
    font_scale: 1.,
    reduced_motion: false,
});

/// They are registered, not exported by name, so that only Cargo.toml knows the package's name.
pub fn methods() -> [NativeMethod; 9] {
    [
        ("start", "(Ljava/lang/String;II)V", start as *mut c_void),
        ("setPaused", "(Z)V", set_paused as _),
        ("holdFrames", "()V", hold_frames as _),
        ("expectResize", "()V", expect_resize as _),
        ("setPreferences", "(FLjava/lang/String;FZ)V", set_preferences as _),
        ("setInsets", "(IIII)V", set_insets as _),
        ("touch", "(IIFF)V", touch as _),
        ("wheel", "(FFF)V", wheel as _),
        ("back", "()V", back as _),
    ]
    .map(|(name, sig, fn_ptr)| NativeMethod { name: name.into(), sig: sig.into(), fn_ptr })
}

pub fn attach(game: Arc<dyn Lifecycle>) {
    lock(&LIFE).game = Some(game);
}

/// A frame that ends after a pause may have taken more input, or kept the game too busy to hear of it.
pub fn repeat_pause() {
    let life = lock(&LIFE);
    if let Some(game) = life.game.as_ref().filter(|_| life.paused) {
        game.pause(TIME_TO_SAVE);
    }
}

pub fn display() -> Display {
    *lock(&DISPLAY)
}

pub fn take_input(into: &mut Vec<Input>) {
    into.append(&mut lock(&INPUTS));
}

pub fn push(input: Input) {
    lock(&INPUTS).push(input);
    frames::wake();
}

fn change_display(edit: impl FnOnce(&mut Display)) {
    let before = display();
    edit(&mut lock(&DISPLAY));
    if display() != before {
        frames::wake();
    }
}

fn read(env: &mut JNIEnv, text: &JString) -> String {
    env.get_string(text).expect("Host passes no null").into()
}

extern "system" fn start(mut env: JNIEnv, _: JClass, files_dir: JString, width: jint, height: jint) {
    super::start_engine(read(&mut env, &files_dir).into(), vec2(width as f32, height as f32));
}

extern "system" fn set_paused(_: JNIEnv, _: JClass, paused: jboolean) {
    let start = Instant::now();
    let mut life = lock(&LIFE);
    life.paused = paused != 0;
    // Frames stop first and start last, so that they do not compete with the save or run in a paused game.
    if life.paused {
        frames::set_paused(true);
        life.game.iter().for_each(|game| game.pause(TIME_TO_SAVE.saturating_sub(start.elapsed())));
    } else {
        life.game.iter().for_each(|game| game.resume());
        frames::set_paused(false);
    }
}

extern "system" fn hold_frames(_: JNIEnv, _: JClass) {
    frames::hold();
}

extern "system" fn expect_resize(_: JNIEnv, _: JClass) {
    frames::resize();
}

extern "system" fn set_preferences(
    mut env: JNIEnv,
    _: JClass,
    density: f32,
    locale: JString,
    font_scale: f32,
    reduced_motion: jboolean,
) {
    let (language, reduced_motion) = (Language::for_locale(&read(&mut env, &locale)), reduced_motion != 0);
    change_display(|display| *display = Display { density, language, font_scale, reduced_motion, ..*display });
}

extern "system" fn set_insets(_: JNIEnv, _: JClass, top: jint, right: jint, bottom: jint, left: jint) {
    change_display(|display| display.insets = [top, right, bottom, left].map(|pixels| pixels as f32));
}

/// `action` is one of `MotionEvent`'s first four.
extern "system" fn touch(_: JNIEnv, _: JClass, action: jint, finger: jint, x: f32, y: f32) {
    let (finger, at) = (finger as u64, vec2(x, y));
    push(match action {
        0 => Input::Down(finger, at),
        1 => Input::Up(finger, at),
        2 => Input::Move(finger, at),
        _ => Input::Cancel(finger),
    });
}

extern "system" fn wheel(_: JNIEnv, _: JClass, notches: f32, x: f32, y: f32) {
    push(Input::Wheel(notches, vec2(x, y)));
}

extern "system" fn back(_: JNIEnv, _: JClass) {
    push(Input::Back);
}
