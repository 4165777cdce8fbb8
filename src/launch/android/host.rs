//! Calls to the Java class `Host`, which outlives every Activity.

use crate::platform::{Haptic, HapticKind};
use jni::errors::{Error, Result};
use jni::objects::{JObject, JString};
use jni::{JNIEnv, NativeMethod};
use miniquad::native::android::{attach_jni_env, ACTIVITY};

pub struct Host {
    env: JNIEnv<'static>,
    object: JObject<'static>,
}

impl Host {
    pub fn on_this_thread() -> Host {
        // SAFETY: the thread stays attached, and a `JNIEnv` cannot leave it. Java gave miniquad the host in place
        // of an Activity, once and before `main`, and miniquad never frees that global reference.
        unsafe {
            let env = JNIEnv::from_raw(attach_jni_env().cast()).expect("miniquad attaches the thread");
            Host { env, object: JObject::from_raw(ACTIVITY.cast()) }
        }
    }

    pub fn register(&mut self, methods: &[NativeMethod]) {
        self.call(|env, host| {
            let class = env.get_object_class(host)?;
            env.register_native_methods(class, methods)
        })
        .expect("Inject.java declares every native method");
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        let kind = match haptic.kind {
            HapticKind::Tick => 0,
            HapticKind::Pop => 1,
            HapticKind::Thud => 2,
        };
        self.call(|env, host| env.call_method(host, "vibrate", "(IF)V", &[kind.into(), haptic.strength.into()])?.v());
    }

    pub fn copy(&mut self, text: &str) {
        self.call(|env, host| {
            let text = env.new_string(text)?;
            env.call_method(host, "copy", "(Ljava/lang/String;)V", &[(&text).into()])?.v()
        });
    }

    /// miniquad's own clipboard panics on an emoji, which Java encodes in its own way.
    pub fn paste(&mut self) -> Option<String> {
        self.call(|env, host| {
            let text = JString::from(env.call_method(host, "paste", "()Ljava/lang/String;", &[])?.l()?);
            let text = env.get_string(&text)?;
            Ok(String::from(text))
        })
    }

    pub fn leave(&mut self) {
        self.call(|env, host| env.call_method(host, "leave", "()V", &[])?.v());
    }

    /// Frees the call's local references. An exception goes to logcat: a refused buzz or paste must not end the game.
    fn call<T>(&mut self, call: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Option<T> {
        match self.env.with_local_frame(8, |env| call(env, &self.object)) {
            Err(Error::JavaException) => {
                self.env.exception_describe().and_then(|()| self.env.exception_clear()).ok();
                None
            }
            result => Some(result.expect("the call matches Inject.java")),
        }
    }
}
