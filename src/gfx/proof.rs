//! Where each line of text ends up in the window, and ways to draw it that part its ink from what is behind it.

use super::canvas::{Batch, Canvas, Material};
use crate::geometry::{Affine2, Rect, Vec2};
use crate::ui::color::Paint;
use crate::ui::typeface::Typeface;
use std::collections::HashMap;
use std::ops::Range;

/// How letters are filled. Their outlines, and whatever lies over or under them, stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ink {
    #[default]
    Normal,
    /// Leaves what is behind the letters.
    None,
    /// Each letter's whole box, which shows its colour with no soft edge.
    Solid,
    /// These two differ only where a letter shows, whatever its own colour.
    Black,
    White,
}

/// A line that a frame drew, in the pixels of the window or surface that it was drawn into.
pub(super) struct Line {
    /// In `Canvas::words`.
    pub words: Range<usize>,
    /// The triangles of its letters, without their outline.
    pub indices: Range<u32>,
    pub em: f32,
    pub typeface: Typeface,
    pub paint: Paint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedLine {
    pub words: String,
    /// The part that is not clipped. Something else may yet cover it.
    pub area: Rect,
    pub em: f32,
    pub typeface: Typeface,
    /// As asked for, before any fade or tint.
    pub paint: Paint,
    /// The width at which the surface that holds it is shown, if one does.
    pub picture_width: Option<f32>,
}

/// Follows lines through the surfaces that they are painted on. It knows only those of the frames that it has read.
#[derive(Default)]
pub struct Proof {
    /// By texture slot, in the order drawn. None is the window.
    lines: HashMap<Option<usize>, Vec<PlacedLine>>,
}

impl Proof {
    pub fn in_window(&self) -> &[PlacedLine] {
        self.lines.get(&None).map_or(&[], Vec::as_slice)
    }

    pub fn read(&mut self, canvas: &Canvas) {
        self.lines.remove(&None);
        for batch in canvas.offscreen.iter().chain(&canvas.screen) {
            let target = batch.state.target.map(|surface| surface.slot);
            if batch.clears {
                self.lines.remove(&target);
            } else if !batch.state.material.is_mask() {
                let shown = written(canvas, batch).chain(self.copied(canvas, batch));
                let clip = batch.state.clip.unwrap_or(Rect::square(Vec2::ZERO, f32::MAX));
                let shown = shown.filter_map(|line| Some(PlacedLine { area: line.area.intersect(clip)?, ..line }));
                let shown: Vec<_> = shown.collect();
                self.lines.entry(target).or_default().extend(shown);
            }
        }
    }

    /// The lines on the parts of a surface that a batch draws.
    fn copied(&self, canvas: &Canvas, batch: &Batch) -> Vec<PlacedLine> {
        let Some(lines) = self.lines.get(&Some(batch.texture.slot)) else { return Vec::new() };
        let (size, mut copied) = (batch.texture.size.as_vec2(), Vec::new());
        // A frame with masks is drawn in a surface that is no picture but the window itself.
        let is_picture = size != canvas.size;
        for quad in canvas.indices[batch.indices.start as usize..batch.indices.end as usize].chunks_exact(6) {
            let corners = [0, 1, 2].map(|corner| canvas.vertices[quad[corner] as usize]);
            let texels = corners.map(|corner| Vec2::from(corner.uv) * size);
            let from_unit = |[a, b, c]: [Vec2; 3]| Affine2::from_cols(b - a, c - b, a);
            let place = from_unit(corners.map(|corner| corner.position.into())) * from_unit(texels).inverse();
            let scale = place.matrix2.y_axis.length();
            copied.extend(lines.iter().filter_map(|line| {
                Some(PlacedLine {
                    area: line.area.intersect(Rect::between(texels[0], texels[2]))?.mapped(place),
                    em: line.em * scale,
                    picture_width: line.picture_width.or(is_picture.then_some(size.x)).map(|width| width * scale),
                    ..line.clone()
                })
            }));
        }
        copied
    }
}

/// The lines whose letters begin in a batch.
fn written<'a>(canvas: &'a Canvas, batch: &'a Batch) -> impl Iterator<Item = PlacedLine> + 'a {
    canvas.lines.iter().filter(|line| batch.indices.contains(&line.indices.start)).map(|line| {
        let indices = &canvas.indices[line.indices.start as usize..line.indices.end as usize];
        let points = indices.iter().map(|&index| Vec2::from(canvas.vertices[index as usize].position));
        let (min, max) = points.fold((Vec2::MAX, Vec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
        PlacedLine {
            words: canvas.words[line.words.clone()].into(),
            area: Rect::between(min, max),
            em: line.em,
            typeface: line.typeface,
            paint: line.paint,
            picture_width: None,
        }
    })
}

impl Material {
    pub(super) fn is_mask(self) -> bool {
        matches!(self, Material::MaskShape | Material::MaskOutline)
    }
}
