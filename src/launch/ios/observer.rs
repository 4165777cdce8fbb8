//! The target of the display link and of the system's notifications.

use super::shell;
use crate::launch::ios_logic::Event;
use objc2::rc::Retained;
use objc2::runtime::{NSObject, Sel};
use objc2::{define_class, msg_send, sel, AnyThread, MainThreadMarker};
use objc2_avf_audio::{
    AVAudioSessionInterruptionNotification, AVAudioSessionInterruptionType, AVAudioSessionInterruptionTypeKey,
    AVAudioSessionMediaServicesWereResetNotification,
};
use objc2_foundation::{
    NSNotification, NSNotificationCenter, NSNotificationName, NSNumber, NSObjectNSThreadPerformAdditions, NSRunLoop,
    NSRunLoopCommonModes,
};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};
use objc2_ui_kit::{
    UIAccessibilityReduceMotionStatusDidChangeNotification, UIApplicationDidFinishLaunchingNotification,
    UIContentSizeCategoryDidChangeNotification,
};

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass.
    #[unsafe(super(NSObject))]
    #[name = "SilverLiningObserver"]
    struct Observer;

    impl Observer {
        /// Takes miniquad's view over before UIKit can draw it, as a scene may connect much later.
        #[unsafe(method(launched:))]
        fn launched(&self, _note: &NSNotification) {
            super::log_panics();
            shell();
            // SAFETY: the frameworks' constants never change, and each selector takes a notification.
            unsafe {
                self.observe(UIContentSizeCategoryDidChangeNotification, sel!(settingChanged:));
                self.observe(UIAccessibilityReduceMotionStatusDidChangeNotification, sel!(settingChanged:));
                self.observe(AVAudioSessionInterruptionNotification.expect("from iOS 6"), sel!(interrupted:));
                self.observe(AVAudioSessionMediaServicesWereResetNotification.expect("from iOS 6"), sel!(audioReset:));
            }
        }

        #[unsafe(method(tick:))]
        fn tick(&self, _link: &CADisplayLink) {
            shell().handle(Event::Tick);
        }

        #[unsafe(method(settingChanged:))]
        fn setting_changed(&self, note: &NSNotification) {
            self.report(&[Event::DisplayChanged], sel!(settingChanged:), note);
        }

        #[unsafe(method(interrupted:))]
        fn interrupted(&self, note: &NSNotification) {
            let began = interruption_type(note) == Some(AVAudioSessionInterruptionType::Began);
            self.report(&[if began { Event::SoundLost } else { Event::SoundAllowed }], sel!(interrupted:), note);
        }

        #[unsafe(method(audioReset:))]
        fn audio_reset(&self, note: &NSNotification) {
            self.report(&[Event::SoundLost, Event::SoundAllowed], sel!(audioReset:), note);
        }
    }
);

impl Observer {
    fn new() -> Retained<Observer> {
        // SAFETY: the class has no instance variables to set.
        unsafe { msg_send![Observer::alloc(), init] }
    }

    /// # Safety
    /// `method` is one of ours that takes a notification.
    unsafe fn observe(&self, name: &NSNotificationName, method: Sel) {
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(self, method, Some(name), None);
    }

    /// A notification arrives on its sender's thread. From any but the main one, `method` is called again there.
    fn report(&self, events: &[Event], method: Sel, note: &NSNotification) {
        if MainThreadMarker::new().is_some() {
            events.iter().for_each(|&event| shell().handle(event));
        } else {
            // SAFETY: `method` is the caller, which took this notification.
            unsafe { self.performSelectorOnMainThread_withObject_waitUntilDone(method, Some(note), false) }
        }
    }
}

fn interruption_type(note: &NSNotification) -> Option<AVAudioSessionInterruptionType> {
    // SAFETY: the framework's constant never changes.
    let key = unsafe { AVAudioSessionInterruptionTypeKey }?;
    let number = note.userInfo()?.objectForKey(key)?.downcast::<NSNumber>().ok()?;
    Some(AVAudioSessionInterruptionType(number.as_usize()))
}

pub fn await_launch() {
    let observer = Observer::new();
    // SAFETY: the framework's constant never changes, and the selector takes a notification.
    unsafe { observer.observe(UIApplicationDidFinishLaunchingNotification, sel!(launched:)) };
    // The notification centre does not keep its observers alive.
    std::mem::forget(observer);
}

/// Once unpaused, it reports `Event::Tick` at the display's full rate.
pub fn paused_display_link() -> Retained<CADisplayLink> {
    // SAFETY: `tick:` takes a display link, which keeps its target alive.
    let link = unsafe { CADisplayLink::displayLinkWithTarget_selector(&Observer::new(), sel!(tick:)) };
    link.setPaused(true);
    link.setPreferredFrameRateRange(CAFrameRateRange { minimum: 60., maximum: 120., preferred: 120. });
    // SAFETY: this is the main thread, which owns that run loop.
    unsafe { link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes) };
    link
}
