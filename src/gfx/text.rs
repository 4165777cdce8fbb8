//! Live text: plain for the interface, and outlined, raised and arched for titles.

use super::canvas::Canvas;
use crate::geometry::{vec2, Rect, Vec2};
use crate::ui::color::{Color, Paint};
use crate::ui::strings::text;
use crate::ui::typeface::{Glyph, Typeface, CAP_HEIGHT};
use resvg::tiny_skia::{self, FillRule, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub typeface: Typeface,
    /// The em.
    pub size: f32,
    /// `text_in` shrinks no further.
    pub smallest: f32,
    pub paint: Paint,
    /// 0 is left, and 1 is right.
    pub align: f32,
    /// Ems from one baseline to the next.
    pub leading: f32,
    pub raised: Option<Raised>,
    /// The line's turn from end to end, in radians.
    pub arch: f32,
}

/// An outline with a side below it, both in ems.
#[derive(Clone, Copy, Debug)]
pub struct Raised {
    color: Color,
    outline: f32,
    depth: f32,
}

impl Style {
    pub fn new(typeface: Typeface, size: f32, paint: impl Into<Paint>) -> Style {
        Style { typeface, size, smallest: size, paint: paint.into(), align: 0.5, leading: 1.24, raised: None, arch: 0. }
    }

    pub fn left(self) -> Style {
        Style { align: 0., ..self }
    }

    pub fn right(self) -> Style {
        Style { align: 1., ..self }
    }

    pub fn down_to(self, smallest: f32) -> Style {
        Style { smallest, ..self }
    }

    pub fn painted(self, paint: impl Into<Paint>) -> Style {
        Style { paint: paint.into(), ..self }
    }

    pub fn raised(self, color: Color, outline: f32, depth: f32) -> Style {
        Style { raised: Some(Raised { color, outline, depth }), ..self }
    }

    pub fn width(&self, line: &str) -> f32 {
        self.typeface.width(line) * self.size
    }

    /// The height that `text_in` needs for this text at full size.
    pub fn height(&self, words: &str, width: f32) -> f32 {
        self.block_height(self.typeface.wrap(words, width / self.size).count())
    }

    fn block_height(&self, lines: usize) -> f32 {
        lines.checked_sub(1).map_or(0., |gaps| (gaps as f32 * self.leading + 1.) * self.size)
    }

    /// This style at the largest size at which the text fits an area, and whether it does.
    pub fn fitted(mut self, words: &str, area: Rect) -> (Style, bool) {
        loop {
            let lines = self.typeface.wrap(words, area.w / self.size);
            let (count, widest) =
                lines.fold((0, 0f32), |(count, widest), line| (count + 1, widest.max(self.width(line))));
            let fits = widest <= area.w + 0.5 && self.block_height(count) <= area.h + 0.5;
            if fits || self.size <= self.smallest {
                return (self, fits);
            }
            self.size = (self.size * 0.94).max(self.smallest);
        }
    }
}

impl Canvas {
    /// Wraps text in an area, centred from top to bottom and shrunk if need be. Says whether it fitted.
    pub fn text_in(&mut self, words: &str, area: Rect, style: Style) -> bool {
        let (style, fits) = style.fitted(words, area);
        if !fits {
            self.bad_texts.push(text(words));
        }
        let wrap = |width: f32| style.typeface.wrap(words, width / style.size);
        let (count, mut width) = (wrap(area.w).count(), area.w);
        // Centred lines are evened out, so that no word is left alone on the last.
        while style.align == 0.5
            && count > 1
            && width > area.w / 2.
            && !words.contains('\n')
            && wrap(width * 0.92).count() == count
        {
            width *= 0.92;
        }
        let lines = wrap(width);
        let pitch = style.size * style.leading;
        let top = area.at(style.align, 0.5) - Vec2::Y * pitch * (count as f32 - 1.) / 2.;
        for (n, line) in lines.enumerate() {
            self.text(line, top + Vec2::Y * pitch * n as f32, style);
        }
        fits
    }

    /// One line, with the middle of its capitals at the anchor's height.
    pub fn text(&mut self, line: &str, anchor: Vec2, style: Style) {
        self.words.extend([line, " "]);
        if let Some(Raised { color, outline, depth }) = style.raised {
            let steps = (depth / outline * 1.5).ceil().min(4.);
            for step in (1..=steps as u32).rev() {
                let below = Vec2::Y * style.size * depth * step as f32 / steps;
                self.glyphs(line, anchor + below, style.painted(color.darker(0.3)), outline);
            }
            self.glyphs(line, anchor, style.painted(color), outline);
            // A lit top edge and a shaded bottom one bevel large letters.
            if style.size * self.resolution() > 48. {
                let bevel = Vec2::Y * style.size * 0.018;
                self.glyphs(line, anchor + bevel, style.painted(style.paint.1.mix(color, 0.4)), 0.);
                self.glyphs(line, anchor - bevel, style.painted(style.paint.0.lighter(0.85)), 0.);
            }
        }
        self.glyphs(line, anchor, style, 0.);
    }

    /// Draws a line's glyphs, each made fatter by `spread` ems.
    fn glyphs(&mut self, line: &str, anchor: Vec2, style: Style, spread: f32) {
        let (width, cap) = (style.width(line), CAP_HEIGHT * style.size);
        let (start, resolution) = (anchor + vec2(-width * style.align, cap / 2.), self.resolution());
        let em = (style.size * resolution * 4.).round() / 4.;
        style.typeface.shape(line, |glyph, pen| {
            if glyph.id.0 == 0 {
                self.bad_texts.push(text(line));
            }
            let Some(bounds) = glyph.bounds else { return };
            let (scale, spread) = (em * glyph.typeface.unit(), spread * em);
            let (min, max) = ((bounds.min() * em - spread - 0.5).floor(), (bounds.max() * em + spread + 0.5).ceil());
            let key = (glyph.typeface, glyph.id, em.to_bits(), spread.to_bits());
            let sprite = self.picture(key, max - min, move |picture| rasterise(glyph, scale, -min, spread, picture));

            let origin = self.snap(start + Vec2::X * pen * style.size);
            let area = Rect::between(min / resolution, max / resolution);
            // Colours are carried on past the capitals' ends, so that every letter changes colour at the same height.
            let shade = |y: f32| style.paint.0.mix(style.paint.1, (y / cap + 1.).clamp(-0.05, 1.15));
            let paint = Paint(shade(area.y), shade(area.bottom()));
            if style.arch == 0. {
                return self.image(sprite, area.shifted(origin), paint);
            }
            let middle = origin + Vec2::X * glyph.advance * style.size / 2.;
            let along = (middle.x - start.x) / width - 0.5;
            let drop = Vec2::Y * width * style.arch * (along * along - 0.1) / 2.;
            self.about(middle + drop, 1., along * style.arch, |canvas| {
                canvas.image(sprite, area.shifted(origin + drop), paint)
            });
        });
    }
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn rasterise(glyph: Glyph, scale: f32, origin: Vec2, spread: f32, picture: &mut Pixmap) {
    let mut outline = Outline(PathBuilder::new());
    glyph.typeface.face().outline_glyph(glyph.id, &mut outline);
    let Some(path) = outline.0.finish() else { return };
    let place = Transform::from_row(scale, 0., 0., -scale, origin.x, origin.y);
    let white =
        tiny_skia::Paint { shader: tiny_skia::Shader::SolidColor(tiny_skia::Color::WHITE), ..Default::default() };
    picture.fill_path(&path, &white, FillRule::Winding, place, None);
    if spread > 0. {
        let stroke = Stroke { width: 2. * spread / scale, line_join: LineJoin::Round, ..Default::default() };
        picture.stroke_path(&path, &white, &stroke, place, None);
    }
}
