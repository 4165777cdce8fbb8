//! quad-snd's mixer, with what differs between the systems.

use crate::platform::{Mixer, SoundId};
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::mem::ManuallyDrop;

struct QuadMixer {
    /// Dropping a context does not end its mixer, and on Android it panics the mixer's thread.
    context: ManuallyDrop<AudioContext>,
    sounds: Vec<Option<Sound>>,
    running: bool,
}

/// With none, the system has no sound to give just now.
pub fn open_mixer() -> Option<Box<dyn Mixer>> {
    #[cfg(target_os = "linux")]
    if !alsa::has_device() {
        return None;
    }
    // On iOS `new` asserts that its queue started, which it cannot during a call.
    let context = ManuallyDrop::new(std::panic::catch_unwind(AudioContext::new).ok()?);
    Some(Box::new(QuadMixer { context, sounds: Vec::new(), running: true }))
}

impl QuadMixer {
    fn sound(&self, SoundId(index): SoundId) -> &Sound {
        self.sounds[index].as_ref().expect("a loaded sound")
    }
}

impl Mixer for QuadMixer {
    fn load(&mut self, wav: &[u8]) -> SoundId {
        let index = self.sounds.iter().position(Option::is_none).unwrap_or_else(|| {
            self.sounds.push(None);
            self.sounds.len() - 1
        });
        self.sounds[index] = Some(Sound::load(&self.context, wav));
        SoundId(index)
    }

    fn unload(&mut self, sound: SoundId) {
        self.sound(sound).delete(&self.context);
        self.sounds[sound.0] = None;
    }

    fn play(&mut self, sound: SoundId, volume: f32, looped: bool) {
        self.sound(sound).play(&self.context, PlaySoundParams { looped, volume });
    }

    fn set_volume(&mut self, sound: SoundId, volume: f32) {
        self.sound(sound).set_volume(&self.context, volume);
    }

    fn stop(&mut self, sound: SoundId) {
        self.sound(sound).stop(&self.context);
    }

    /// Only Android can stop its mixer; the others go on mixing silence.
    fn set_running(&mut self, running: bool) {
        if self.running != running {
            self.running = running;
            #[cfg(target_os = "android")]
            if running {
                self.context.resume();
            } else {
                self.context.pause();
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod alsa {
    use quad_alsa_sys::*;
    use std::ffi::{c_char, c_int};
    use std::ptr::null_mut;

    extern "C" fn say_nothing<A>(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut A) {}

    /// Asks ALSA for what quad-snd will ask, since a refusal panics its thread and makes each later call print.
    pub fn has_device() -> bool {
        let (mut pcm, mut wanted) = (null_mut(), null_mut());
        // SAFETY: each handle is used only after the call that made it succeeded, and is freed once.
        unsafe {
            snd_lib_error_set_local(Some(say_nothing));
            let opened = [c"default", c"pipewire"]
                .iter()
                .any(|name| snd_pcm_open(&mut pcm, name.as_ptr(), SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) >= 0);
            if !opened {
                return false;
            }
            let suits = snd_pcm_hw_params_malloc(&mut wanted) >= 0
                && snd_pcm_hw_params_any(pcm, wanted) >= 0
                && snd_pcm_hw_params_set_access(pcm, wanted, SND_PCM_ACCESS_RW_INTERLEAVED) >= 0
                && snd_pcm_hw_params_set_format(pcm, wanted, SND_PCM_FORMAT_FLOAT_LE) >= 0
                && snd_pcm_hw_params_set_buffer_size(pcm, wanted, 4096) >= 0
                && snd_pcm_hw_params_set_channels(pcm, wanted, 2) >= 0;
            if !wanted.is_null() {
                snd_pcm_hw_params_free(wanted);
            }
            snd_pcm_close(pcm);
            suits
        }
    }
}
