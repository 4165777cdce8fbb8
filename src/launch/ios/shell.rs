//! Everything that outlives a scene, and the UIKit calls that carry out the director's decisions.

use super::gl_view::GlView;
use super::touch_view::{Controller, TouchView};
use super::{main_thread, observer};
use crate::language::Language;
use crate::launch::ios_logic::{Director, Event, Fingers, Phone};
use crate::platform::{Display, Lifecycle, NextFrame};
use objc2::rc::Retained;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_quartz_core::CADisplayLink;
use objc2_ui_kit::{UIAccessibilityIsReduceMotionEnabled, UIFontMetrics, UIWindow, UIWindowScene};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

/// iOS gives an app about five seconds to go to the background.
const TIME_TO_SAVE: Duration = Duration::from_secs(2);
/// Points, at the default text size.
const BODY_TEXT_SIZE: f64 = 17.;

pub struct Shell {
    pub game: RefCell<Option<Arc<dyn Lifecycle>>>,
    pub display: Cell<Option<Display>>,
    pub fingers: RefCell<Fingers>,
    director: Director,
    next_frame: Cell<NextFrame>,
    window: Cell<Option<Retained<UIWindow>>>,
    controller: Retained<Controller>,
    view: Retained<TouchView>,
    gl: GlView,
    link: Retained<CADisplayLink>,
}

/// Made at the first call, which must be on the main thread and after the app has launched.
pub fn shell() -> &'static Shell {
    thread_local!(static SHELL: &'static Shell = Box::leak(Box::new(Shell::new())));
    SHELL.with(|shell| *shell)
}

impl Shell {
    fn new() -> Shell {
        let view = TouchView::new();
        Shell {
            game: RefCell::default(),
            display: Cell::default(),
            fingers: RefCell::default(),
            director: Director::default(),
            next_frame: Cell::new(NextFrame::Now),
            window: Cell::default(),
            controller: Controller::showing(&view),
            gl: GlView::move_into(&view),
            view,
            link: observer::paused_display_link(),
        }
    }

    pub fn handle(&self, event: Event) {
        self.director.handle(event, self);
    }

    pub fn open_window(&self, scene: &UIWindowScene) {
        self.close_window();
        let window = UIWindow::initWithWindowScene(main_thread().alloc(), scene);
        window.setRootViewController(Some(&self.controller));
        window.makeKeyAndVisible();
        self.window.set(Some(window));
    }

    pub fn close_window(&self) {
        if let Some(window) = self.window.take() {
            window.setHidden(true);
            window.setRootViewController(None);
        }
    }

    pub fn end_frame(&self, next: NextFrame) {
        self.next_frame.set(next);
        // GLKit asks for this after a frame that has bound other framebuffers.
        self.gl.bind();
    }

    fn tell_game(&self, tell: impl FnOnce(&dyn Lifecycle)) {
        if let Some(game) = self.game.borrow().as_deref() {
            tell(game);
        }
    }
}

impl Phone for Shell {
    fn start_ticks(&self) {
        self.link.setPaused(false);
    }

    fn stop_ticks(&self) {
        self.link.setPaused(true);
        self.gl.drain_engine_requests();
    }

    fn measure(&self) {
        let scale = self.view.scale();
        let safe = self.view.safeAreaInsets();
        self.display.set(Some(Display {
            size: self.gl.fit(&self.view, scale),
            density: scale as f32,
            insets: [safe.top, safe.right, safe.bottom, safe.left].map(|points| (points * scale) as f32),
            language: Language::for_locale(&sys_locale::get_locale().unwrap_or_default()),
            font_scale: (UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_TEXT_SIZE) / BODY_TEXT_SIZE) as f32,
            reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
        }));
    }

    fn draw(&self) -> NextFrame {
        self.gl.draw();
        self.next_frame.replace(NextFrame::Now)
    }

    fn finish_gl(&self) {
        self.gl.finish();
    }

    fn pause_game(&self) {
        self.fingers.borrow_mut().cancel_all();
        self.tell_game(|game| game.pause(TIME_TO_SAVE));
    }

    fn resume_game(&self) {
        self.tell_game(|game| game.resume());
    }

    /// Ambient sound mixes with the player's music and obeys the silent switch. A reset forgets the category.
    fn claim_audio(&self) -> bool {
        // SAFETY: the framework's constant never changes, and the session may be set at any time.
        unsafe {
            let session = AVAudioSession::sharedInstance();
            AVAudioSessionCategoryAmbient.is_some_and(|ambient| session.setCategory_error(ambient).is_ok())
                && session.setActive_error(true).is_ok()
        }
    }

    fn restart_sound(&self) {
        self.tell_game(|game| game.restart_sound());
    }
}
