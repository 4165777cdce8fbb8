//! The window's root view, which takes the touches, and its controller.

use super::{main_thread, shell};
use crate::geometry::vec2;
use crate::launch::ios_logic::Event;
use miniquad::TouchPhase;
use objc2::rc::Retained;
use objc2::{define_class, msg_send, MainThreadOnly};
use objc2_foundation::{ns_string, NSArray, NSSet};
use objc2_ui_kit::{
    UIColor, UIEditingInteractionConfiguration, UIEvent, UIRectEdge, UITouch, UIView, UIViewController,
};

define_class!(
    // SAFETY: `UIView` is made to be subclassed, and each method has its superclass's signature.
    #[unsafe(super(UIView))]
    #[name = "SilverLiningView"]
    pub struct TouchView;

    impl TouchView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn began(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(TouchPhase::Started, touches, event);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn moved(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(TouchPhase::Moved, touches, event);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn ended(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(TouchPhase::Ended, touches, event);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn cancelled(&self, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
            self.report(TouchPhase::Cancelled, touches, event);
        }

        #[unsafe(method(layoutSubviews))]
        fn layout_subviews(&self) {
            // SAFETY: the method takes and returns nothing.
            let () = unsafe { msg_send![super(self), layoutSubviews] };
            shell().handle(Event::DisplayChanged);
        }

        #[unsafe(method(safeAreaInsetsDidChange))]
        fn safe_area_insets_did_change(&self) {
            // SAFETY: the method takes and returns nothing.
            let () = unsafe { msg_send![super(self), safeAreaInsetsDidChange] };
            shell().handle(Event::DisplayChanged);
        }

        /// Three fingers on the foil are not a request to undo.
        #[unsafe(method(editingInteractionConfiguration))]
        fn editing_interaction_configuration(&self) -> UIEditingInteractionConfiguration {
            UIEditingInteractionConfiguration::None
        }
    }
);

impl TouchView {
    pub fn new() -> Retained<TouchView> {
        // SAFETY: the class has no instance variables to set.
        let view: Retained<TouchView> = unsafe { msg_send![TouchView::alloc(main_thread()), init] };
        view.setMultipleTouchEnabled(true);
        // The launch screen's colour stays until the first frame.
        view.setBackgroundColor(UIColor::colorNamed(ns_string!("Launch")).as_deref());
        view
    }

    /// The panel's own pixels per point, which spares some phones a larger picture scaled down.
    pub fn scale(&self) -> f64 {
        // The simulator draws OpenGL ES in software, where each pixel counts.
        self.window().filter(|_| cfg!(not(target_abi = "sim"))).map_or(1., |window| window.screen().nativeScale())
    }

    fn report(&self, phase: TouchPhase, touches: &NSSet<UITouch>, event: Option<&UIEvent>) {
        let scale = self.scale() as f32;
        for touch in touches {
            let samples = event
                .and_then(|event| event.coalescedTouchesForTouch(&touch))
                .filter(|samples| !samples.is_empty())
                .unwrap_or_else(|| NSArray::from_slice(&[&*touch]));
            let path = (0..samples.len()).map(|index| {
                let at = samples.objectAtIndex(index).preciseLocationInView(Some(self));
                vec2(at.x as f32, at.y as f32) * scale
            });
            shell().fingers.borrow_mut().report(phase, Retained::as_ptr(&touch) as u64, path);
        }
        shell().handle(Event::Touched);
    }
}

define_class!(
    // SAFETY: `UIViewController` is made to be subclassed, and each method has its superclass's signature.
    #[unsafe(super(UIViewController))]
    #[name = "SilverLiningController"]
    pub struct Controller;

    impl Controller {
        #[unsafe(method(prefersStatusBarHidden))]
        fn prefers_status_bar_hidden(&self) -> bool {
            true
        }

        /// A stroke from the edge scratches; it takes a second swipe to reach the system.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn edges_deferring_system_gestures(&self) -> UIRectEdge {
            UIRectEdge::All
        }
    }
);

impl Controller {
    pub fn showing(view: &UIView) -> Retained<Controller> {
        // SAFETY: the class has no instance variables to set.
        let controller: Retained<Controller> = unsafe { msg_send![Controller::alloc(main_thread()), init] };
        controller.setView(Some(view));
        controller
    }
}
