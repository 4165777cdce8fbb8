//! Sound output.

/// With none, the system has no sound to give just now.
pub type OpenMixer = fn() -> Option<Box<dyn Mixer>>;

/// A sound that a mixer has loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundId(pub usize);

/// Adds up the sounds that are playing, with no limiter. No method waits for the device.
pub trait Mixer: Send {
    fn load(&mut self, wav: &[u8]) -> SoundId;

    /// Its id may then go to another sound.
    fn unload(&mut self, sound: SoundId);

    fn play(&mut self, sound: SoundId, volume: f32, looped: bool);

    fn set_volume(&mut self, sound: SoundId, volume: f32);

    fn stop(&mut self, sound: SoundId);

    /// A mixer that is not running may stop its device, to save power.
    fn set_running(&mut self, running: bool);
}
