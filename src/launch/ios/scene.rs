//! The scene life cycle, which miniquad lacks and the iOS 27 SDK requires.

use super::shell;
use crate::launch::ios_logic::Event;
use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol};
use objc2::{define_class, MainThreadOnly};
use objc2_ui_kit::{
    UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession, UISceneWindowingControlStyle, UIWindowScene,
    UIWindowSceneDelegate,
};

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and each method has its protocol's signature.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "SilverLiningSceneDelegate"]
    pub struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn will_connect(&self, scene: &UIScene, _session: &UISceneSession, _options: &UISceneConnectionOptions) {
            if let Some(scene) = scene.downcast_ref::<UIWindowScene>() {
                shell().open_window(scene);
            }
        }

        #[unsafe(method(sceneDidBecomeActive:))]
        fn did_become_active(&self, _scene: &UIScene) {
            shell().handle(Event::Activated);
        }

        #[unsafe(method(sceneWillResignActive:))]
        fn will_resign_active(&self, _scene: &UIScene) {
            shell().handle(Event::Resigned);
        }

        #[unsafe(method(sceneDidEnterBackground:))]
        fn did_enter_background(&self, _scene: &UIScene) {
            shell().handle(Event::Resigned);
            // Suspension stops the sound with no notification, and quad-snd cannot say whether it still runs.
            shell().handle(Event::SoundLost);
        }

        /// The process may live on, and get a new scene later.
        #[unsafe(method(sceneDidDisconnect:))]
        fn did_disconnect(&self, _scene: &UIScene) {
            shell().handle(Event::Resigned);
            shell().close_window();
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {
        /// By default iPadOS 26 lays its window controls over the top corner's buttons. Older systems never ask.
        #[unsafe(method_id(preferredWindowingControlStyleForScene:))]
        fn windowing_control_style(&self, _scene: &UIWindowScene) -> Retained<UISceneWindowingControlStyle> {
            UISceneWindowingControlStyle::minimalStyle()
        }
    }
);
