//! A frame as triangles in batches, recorded without GL.

use super::jobs;
use super::stencil::{MaskStack, Stencil};
use super::store::{Store, Surface};
use crate::geometry::{rect, Affine2, Rect, Vec2};
use crate::ui::color::{Color, Paint, WHITE};
use crate::ui::strings::Text;
use resvg::tiny_skia::Pixmap;
use std::hash::Hash;
use std::ops::Range;

/// Textures that are out of use are kept until all of them come to this many windows.
const WINDOWS_KEPT: f32 = 3.;

/// The share of its target from which a plain colour is drawn without a texture, at half the cost a pixel.
/// That takes a draw call, which a surface can better afford, since it is painted once.
const BROAD_IN_WINDOW: f32 = 1. / 12.;
const BROAD_IN_SURFACE: f32 = 1. / 48.;

#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Vertex {
    position: [f32; 2],
    uv: [f32; 2],
    color: [u8; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Material {
    #[default]
    Over,
    Opaque,
    /// Takes the source's alpha out of the target's colour and alpha.
    Erase,
    /// Paints only where the target has paint already, and keeps its alpha.
    Atop,
    /// Tints what is under it as ink does, so dark print stays dark.
    Multiply,
    /// The card and its paint layer, lit.
    Foil,
    /// Writes the stencil only.
    MaskShape,
    /// Writes the stencil only, where the picture is at least half opaque.
    MaskOutline,
}

/// The uniforms of shaders/foil.frag and its vertex shader.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct FoilLight {
    /// Scale and offset from the face's texture coordinates to the layer's.
    pub to_layer: [f32; 4],
    /// Towards the lamp, in the layer's coordinates; the sheen's position; how holographic the foil is.
    pub light: [f32; 4],
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct State {
    /// None is the window.
    pub target: Option<Surface>,
    pub material: Material,
    pub stencil: Stencil,
    /// In the target's pixels.
    pub clip: Option<Rect>,
    pub foil: Option<(Surface, FoilLight)>,
    /// Texels land on pixels one to one, so filtering would only blur them and cost time.
    pub unfiltered: bool,
    /// Only the corners' colours show, so no texel is fetched.
    pub flat: bool,
}

#[derive(Clone)]
pub(super) struct Batch {
    pub state: State,
    pub texture: Surface,
    pub indices: Range<u32>,
    pub clears: bool,
}

/// A part of a texture.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub(super) surface: Surface,
    pub(super) uv: Rect,
}

impl From<Surface> for Sprite {
    fn from(surface: Surface) -> Sprite {
        Sprite { surface, uv: rect(0., 0., 1., 1.) }
    }
}

impl Sprite {
    /// The part of it given in shares of its width and height.
    pub fn part(self, part: Rect) -> Sprite {
        Sprite { uv: Rect::between(self.uv.at(part.x, part.y), self.uv.at(part.right(), part.bottom())), ..self }
    }
}

#[derive(Clone, Copy)]
struct Pose {
    transform: Affine2,
    /// Pixels per unit for pictures and text. Animation leaves it alone, so that nothing is painted afresh each frame.
    resolution: f32,
    opacity: f32,
}

pub struct Canvas {
    pub(super) vertices: Vec<Vertex>,
    pub(super) indices: Vec<u32>,
    /// Drawn first, so that a tiled GPU enters the window once a frame.
    pub(super) offscreen: Vec<Batch>,
    pub(super) screen: Vec<Batch>,
    pub(super) state: State,
    pub(super) store: Store,
    pub(super) masks: MaskStack,
    pub(super) size: Vec2,
    pose: Pose,
    pub(super) painters: jobs::Painters,
    /// This frame's texts that overflow their box or lack a glyph, and the names of drawings that are missing.
    pub bad_texts: Vec<Text>,
    /// All that this frame wrote, with a space after each line.
    pub words: String,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            vertices: Vec::with_capacity(1 << 14),
            indices: Vec::with_capacity(1 << 15),
            offscreen: Vec::with_capacity(64),
            screen: Vec::with_capacity(64),
            state: State::default(),
            store: Store::new(),
            masks: MaskStack::default(),
            size: Vec2::ZERO,
            pose: Pose { transform: Affine2::IDENTITY, resolution: 1., opacity: 1. },
            painters: jobs::Painters::default(),
            bad_texts: Vec::new(),
            words: String::with_capacity(4096),
        }
    }
}

impl Canvas {
    /// Records a frame for a window of `size` pixels. The `Gpu` has to see every frame, or none.
    pub fn frame(&mut self, size: Vec2, draw: impl FnOnce(&mut Canvas)) {
        self.vertices.clear();
        self.indices.clear();
        self.offscreen.clear();
        self.screen.clear();
        self.bad_texts.clear();
        self.words.clear();
        self.masks.clear();
        self.size = size;
        self.store.begin_frame((size.x * size.y * WINDOWS_KEPT).clamp(4e6, 4e7) as u32);
        draw(self);
        // A phone's window has no stencil buffer, so a frame with masks is drawn in a target that has.
        if self.screen.iter().any(|batch| batch.state.stencil != Stencil::Off) {
            let (scene, _) = self.surface("masked scene", (), size);
            self.paint_into(scene, true, |_| {});
            let redirect = |batch: Batch| Batch { state: State { target: Some(scene), ..batch.state }, ..batch };
            self.offscreen.extend(self.screen.drain(..).map(redirect));
            let copy = State { material: Material::Opaque, unfiltered: true, ..self.state };
            self.with_state(copy, |canvas| canvas.image(scene, Rect::between(Vec2::ZERO, size), WHITE));
        }
    }

    /// Paints the frame's new pictures, which needs no GL. The `Gpu` does so if nothing has.
    pub fn paint_pictures(&mut self) {
        self.painters.run_all(&mut self.store.jobs, &mut self.store.uploads);
    }

    /// The surface kept under `key`, and whether it has to be painted because its size or `version` is new.
    pub fn surface(&mut self, key: impl Hash, version: impl Hash, pixels: Vec2) -> (Surface, bool) {
        self.store.surface(key, version, pixels.round().as_uvec2())
    }

    /// Whether `surface` would find this one painted.
    pub fn has_surface(&self, key: impl Hash, version: impl Hash, pixels: Vec2) -> bool {
        self.store.holds(key, version, pixels.round().as_uvec2())
    }

    /// The surface that an earlier frame left under `key`, if it is still there.
    pub fn find(&mut self, key: impl Hash) -> Option<Surface> {
        self.store.find(key)
    }

    /// Holds on to a surface from an earlier frame. Says whether it is still there.
    pub fn keep(&mut self, surface: Surface) -> bool {
        self.store.keep(surface)
    }

    pub fn frame_number(&self) -> u64 {
        self.store.frame
    }

    /// A picture that `paint` makes on the CPU, the first time that this key and size are asked for.
    pub(super) fn picture(
        &mut self,
        key: impl Hash,
        pixels: Vec2,
        paint: impl FnOnce(&mut Pixmap) + Send + 'static,
    ) -> Sprite {
        let (surface, uv) = self.store.picture(key, pixels.round().as_uvec2(), paint);
        Sprite { surface, uv }
    }

    /// Draws into a surface, in its pixels.
    pub fn paint_into(&mut self, surface: Surface, clears: bool, draw: impl FnOnce(&mut Canvas)) {
        let state = State { target: Some(surface), ..State::default() };
        if clears {
            self.offscreen.push(Batch { state, texture: surface, indices: 0..0, clears });
        }
        let pose = Pose { transform: Affine2::IDENTITY, resolution: 1., opacity: 1. };
        self.with_state(state, |canvas| canvas.with_pose(pose, draw));
    }

    /// Draws into a surface so that `area`, in whatever units, fills it.
    pub fn paint_area(&mut self, surface: Surface, clears: bool, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let fill = Affine2::from_scale(surface.size.as_vec2() / area.size()) * Affine2::from_translation(-area.min());
        self.paint_into(surface, clears, |canvas| canvas.in_units(fill, draw));
    }

    pub(super) fn with_state<R>(&mut self, state: State, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        let outer = std::mem::replace(&mut self.state, state);
        let result = draw(self);
        self.state = outer;
        result
    }

    fn with_pose<R>(&mut self, pose: Pose, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        let outer = std::mem::replace(&mut self.pose, pose);
        let result = draw(self);
        self.pose = outer;
        result
    }

    pub fn with_material(&mut self, material: Material, draw: impl FnOnce(&mut Canvas)) {
        self.with_state(State { material, ..self.state }, draw);
    }

    /// Clips to a rectangle with the scissor test.
    pub fn clipped<R>(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        let area = self.to_pixels(area);
        let clip = self.state.clip.map_or(Some(area), |outer| outer.intersect(area)).unwrap_or_default();
        self.with_state(State { clip: Some(clip), ..self.state }, draw)
    }

    /// Changes units: pictures and text are made for the new scale.
    pub fn in_units<R>(&mut self, transform: Affine2, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        let resolution = self.pose.resolution * transform.matrix2.x_axis.length();
        self.with_pose(Pose { transform: self.pose.transform * transform, resolution, ..self.pose }, draw)
    }

    /// Animates: pictures and text are stretched, not made again.
    pub fn moved<R>(&mut self, transform: Affine2, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        self.with_pose(Pose { transform: self.pose.transform * transform, ..self.pose }, draw)
    }

    /// Animates a scale and a turn about a point.
    pub fn about<R>(&mut self, pivot: Vec2, scale: f32, angle: f32, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        let turn = Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, pivot);
        self.moved(turn * Affine2::from_translation(-pivot), draw)
    }

    pub fn faded<R>(&mut self, opacity: f32, draw: impl FnOnce(&mut Canvas) -> R) -> R {
        self.with_pose(Pose { opacity: self.pose.opacity * opacity, ..self.pose }, draw)
    }

    pub fn resolution(&self) -> f32 {
        self.pose.resolution
    }

    /// Whether a surface drawn over this area has as many texels as the area has pixels.
    pub(super) fn is_life_size(&self, surface: Surface, area: Rect) -> bool {
        (self.to_pixels(area).size() - surface.size.as_vec2()).abs().max_element() <= 0.51
    }

    pub fn to_pixels(&self, area: Rect) -> Rect {
        area.mapped(self.pose.transform)
    }

    /// The part of a rectangle that the scissor lets through, in pixels.
    pub fn showing(&self, area: Rect) -> Option<Rect> {
        self.to_pixels(area).intersect(self.state.clip.unwrap_or(Rect::between(Vec2::ZERO, self.size)))
    }

    /// The nearest point that lies on a pixel's corner, which keeps text sharp. What is turned or stretched stays put.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        let Pose { transform, resolution, .. } = self.pose;
        let pixel = transform.transform_point2(point);
        let upright = transform.matrix2.x_axis == Vec2::X * resolution;
        if upright {
            point + (pixel.round() - pixel) / resolution
        } else {
            point
        }
    }

    /// Adds triangles. Each corner is a position, a place in the sprite in shares of its size, and a colour.
    pub fn mesh(
        &mut self,
        sprite: Sprite,
        corners: impl IntoIterator<Item = (Vec2, Vec2, Color)>,
        triangles: impl IntoIterator<Item = u32>,
    ) {
        let (base, first) = (self.vertices.len() as u32, self.indices.len() as u32);
        let Pose { transform, opacity, .. } = self.pose;
        self.vertices.extend(corners.into_iter().map(|(position, uv, color)| Vertex {
            position: transform.transform_point2(position).into(),
            uv: sprite.uv.at(uv.x, uv.y).into(),
            color: color.fade(opacity).bytes(),
        }));
        self.indices.extend(triangles.into_iter().map(|index| base + index));
        let end = self.indices.len() as u32;
        let state = State { flat: sprite.uv.size() == Vec2::ZERO && self.is_broad(base as usize), ..self.state };
        let batches = if state.target.is_some() { &mut self.offscreen } else { &mut self.screen };
        match batches.last_mut() {
            Some(last) if last.indices.end == first && last.texture == sprite.surface && last.state == state => {
                last.indices.end = end;
            }
            _ => batches.push(Batch { state, texture: sprite.surface, indices: first..end, clears: false }),
        }
    }

    /// Whether the vertices from `first` on span enough of the target to be worth a batch of their own.
    fn is_broad(&self, first: usize) -> bool {
        let points = self.vertices[first..].iter().map(|vertex| Vec2::from(vertex.position));
        let (min, max) = points.fold((Vec2::MAX, Vec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
        let least = match self.state.target {
            Some(surface) => surface.size.element_product() as f32 * BROAD_IN_SURFACE,
            None => self.size.element_product() * BROAD_IN_WINDOW,
        };
        (max - min).element_product() > least
    }

    /// Corners run clockwise from the sprite's top left.
    pub fn quad(&mut self, sprite: Sprite, corners: [Vec2; 4], colors: [Color; 4]) {
        let uv = rect(0., 0., 1., 1.).corners();
        self.mesh(sprite, (0..4).map(|n| (corners[n], uv[n], colors[n])), [0, 1, 2, 0, 2, 3]);
    }

    pub fn image(&mut self, sprite: impl Into<Sprite>, area: Rect, paint: impl Into<Paint>) {
        let Paint(top, bottom) = paint.into();
        self.quad(sprite.into(), area.corners(), [top, top, bottom, bottom]);
    }

    /// Draws just `part` of a picture that covers `whole`.
    pub fn image_part(&mut self, sprite: impl Into<Sprite>, whole: Rect, part: Rect, tint: Color) {
        if let Some(part) = part.intersect(whole) {
            self.image(sprite.into().part(part.within(whole)), part, tint);
        }
    }
}
