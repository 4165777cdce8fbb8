//! miniquad's `GLKView`, taken out of its window and drawn only when we say so.

use super::main_thread;
use crate::geometry::{vec2, Vec2};
use miniquad::gl::{GLenum, GLint, GLuint};
use miniquad::gl::{GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER, GL_FRAMEBUFFER_BINDING, GL_RENDERBUFFER};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Imp, NSObject, Sel};
use objc2::{extern_class, extern_methods, sel};
use objc2_foundation::NSInteger;
use objc2_ui_kit::{UIApplication, UIApplicationDelegate, UIResponder, UIView, UIViewController};
use std::cell::OnceCell;

// objc2-gl-kit has no `GLKView`. These follow GLKit/GLKView.h.
extern_class!(
    #[unsafe(super(UIView, UIResponder, NSObject))]
    struct GLKView;
);

impl GLKView {
    extern_methods!(
        #[unsafe(method(setEnableSetNeedsDisplay:))]
        fn set_enable_set_needs_display(&self, enable: bool);

        #[unsafe(method(setDrawableDepthFormat:))]
        fn set_drawable_depth_format(&self, format: GLint);

        #[unsafe(method(drawableWidth))]
        fn drawable_width(&self) -> NSInteger;

        #[unsafe(method(drawableHeight))]
        fn drawable_height(&self) -> NSInteger;

        #[unsafe(method(bindDrawable))]
        fn bind_drawable(&self);

        #[unsafe(method(deleteDrawable))]
        fn delete_drawable(&self);

        #[unsafe(method(display))]
        fn display(&self);
    );
}

const DEPTH_FORMAT_NONE: GLint = 0;
const GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME: GLenum = 0x8CD1;

// miniquad loads its own GL functions only inside the first frame.
#[link(name = "OpenGLES", kind = "framework")]
extern "C" {
    fn glFinish();
    fn glGetIntegerv(name: GLenum, value: *mut GLint);
    fn glBindFramebuffer(target: GLenum, framebuffer: GLuint);
    fn glFramebufferRenderbuffer(target: GLenum, attachment: GLenum, kind: GLenum, renderbuffer: GLuint);
    fn glGetFramebufferAttachmentParameteriv(target: GLenum, attachment: GLenum, name: GLenum, value: *mut GLint);
}

pub struct GlView {
    view: Retained<GLKView>,
    /// The framebuffer that miniquad takes for the screen: it asks once, in the first frame.
    screen: OnceCell<GLuint>,
}

/// miniquad's app delegate reports activation to the view, and iOS 27 may do so while a scene attaches. A message
/// before the first frame would start the engine with no context, and a later one would set its own frames going.
fn ignore_engine_messages(view: &GLKView) {
    type Method = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject);
    extern "C-unwind" fn ignore(_: *mut AnyObject, _: Sel, _: *mut AnyObject) {}
    let method = view.class().instance_method(sel!(processMessage:)).expect("miniquad's view takes messages");
    // SAFETY: the method takes one object and returns nothing, and only this thread runs it.
    unsafe { method.set_implementation(std::mem::transmute::<Method, Imp>(ignore)) };
}

impl GlView {
    /// Called once miniquad's app delegate has finished launching.
    pub fn move_into(parent: &UIView) -> GlView {
        // SAFETY: with the OpenGL backend this is a `GLKView`, which miniquad never releases.
        let view = unsafe { Retained::retain(miniquad::window::apple_view().cast::<GLKView>()) }
            .expect("miniquad makes its view at launch");
        ignore_engine_messages(&view);
        view.set_enable_set_needs_display(false);
        view.set_drawable_depth_format(DEPTH_FORMAT_NONE);
        view.setUserInteractionEnabled(false);
        view.setHidden(true);
        if let Some(window_without_scene) = view.window() {
            window_without_scene.setHidden(true);
        }
        // UIKit throws if one controller's root view is put under another controller.
        if let Some(controller) = view.nextResponder().and_then(|next| next.downcast::<UIViewController>().ok()) {
            controller.setView(Some(&UIView::new(main_thread())));
        }
        parent.addSubview(&view);
        GlView { view, screen: OnceCell::new() }
    }

    /// Gives the drawable's size in pixels. The view has no autoresizing, as iOS lays out in the background too.
    pub fn fit(&self, parent: &UIView, scale: f64) -> Vec2 {
        if self.screen.get().is_none()
            || self.view.frame() != parent.bounds()
            || self.view.contentScaleFactor() != scale
        {
            self.remake_drawable(parent, scale);
        }
        vec2(self.view.drawable_width() as f32, self.view.drawable_height() as f32)
    }

    /// GLKit does not promise that a new drawable has the old framebuffer's name, so that name is given its picture.
    fn remake_drawable(&self, parent: &UIView, scale: f64) {
        if let Some(&screen) = self.screen.get() {
            self.bind();
            // A layer backs one renderbuffer at a time, and an attached one outlives its deletion.
            self.attach(screen, 0);
            self.view.delete_drawable();
        }
        self.view.setHidden(false);
        self.view.setContentScaleFactor(scale);
        self.view.setFrame(parent.bounds());
        self.view.layoutIfNeeded();
        self.bind();
        let (mut framebuffer, mut picture) = (0, 0);
        // SAFETY: the view's context is current, and each query writes one integer.
        unsafe {
            glGetIntegerv(GL_FRAMEBUFFER_BINDING, &mut framebuffer);
            let name = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
            glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, &mut picture);
        }
        self.attach(*self.screen.get_or_init(|| framebuffer as GLuint), picture as GLuint);
    }

    fn attach(&self, framebuffer: GLuint, renderbuffer: GLuint) {
        // SAFETY: the view's context is current. OpenGL ES creates a framebuffer when an unused name is bound.
        unsafe {
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
        }
    }

    /// Makes the view's context and drawable current.
    pub fn bind(&self) {
        self.view.bind_drawable();
    }

    /// Runs one frame of the game, and shows it.
    pub fn draw(&self) {
        self.view.display();
    }

    pub fn finish(&self) {
        self.bind();
        // SAFETY: the view's context is current.
        unsafe { glFinish() }
    }

    /// macroquad queues a request in every frame, for a thread that UIKit never wakes in an app with scenes.
    /// Told of a pause, that thread empties the queue and sleeps again.
    pub fn drain_engine_requests(&self) {
        let app = UIApplication::sharedApplication(main_thread());
        // SAFETY: `UIApplicationMain` keeps the delegate alive.
        if let Some(engine) = unsafe { app.delegate() } {
            #[expect(deprecated, reason = "miniquad's delegate knows nothing of scenes")]
            engine.applicationWillResignActive(&app);
        }
    }
}
