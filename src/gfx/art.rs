//! The drawings of assets/art, rasterised at the size at which they are shown.

use super::canvas::{Canvas, Sprite};
use super::jobs::Painters;
use crate::assets;
use crate::geometry::Rect;
use crate::ui::color::Paint;
use crate::ui::strings::text;
use resvg::tiny_skia::{Pixmap, PixmapMut, Transform};
use resvg::usvg::{Options, Tree};
use std::collections::BTreeSet;

const SYMBOLS: &str = "../symbols/";
/// A ticket's scene takes longer than all its other pictures together, so it is painted in bands, side by side.
const PIXELS_A_BAND: u32 = 120_000;
const MOST_BANDS: u32 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Art<'a> {
    pub folder: &'static str,
    pub name: &'a str,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Finish {
    Color,
    /// White ink where the drawing is dark, to be tinted: a one-colour overprint.
    Engraved,
}

impl<'a> Art<'a> {
    pub const fn new(folder: &'static str, name: &'a str) -> Art<'a> {
        Art { folder, name, finish: Finish::Color }
    }

    pub const fn symbol(name: &'a str) -> Art<'a> {
        Art::new("symbols", name)
    }

    pub const fn icon(name: &'a str) -> Art<'a> {
        Art::new("icons", name)
    }

    pub const fn engraved(self) -> Art<'a> {
        Art { finish: Finish::Engraved, ..self }
    }
}

impl Canvas {
    /// The drawing, made for an area of this size.
    pub fn sprite(&mut self, art: Art, area: Rect) -> Sprite {
        let (path, finish) = (text(format_args!("{}/{}.svg", art.folder, art.name)), art.finish);
        let (queued, painters) = (self.store.jobs.len(), self.painters.clone());
        let sprite = self.picture(art, area.size() * self.resolution(), move |picture| {
            assets::art(&path).inspect(|source| rasterise(source, finish, picture, &painters));
        });
        // An imported album may name a symbol that this version lacks, which is left blank.
        if self.store.jobs.len() > queued && assets::art(&path).is_none() {
            self.bad_texts.push(path);
        }
        sprite
    }

    pub fn art(&mut self, art: Art, area: Rect, tint: impl Into<Paint>) {
        let sprite = self.sprite(art, area);
        let size = (area.size() * self.resolution()).round().max(glam::Vec2::ONE) / self.resolution();
        let corner = self.snap(area.centre() - size / 2.);
        self.image(sprite, Rect::between(corner, corner + size), tint);
    }
}

fn rasterise(source: &str, finish: Finish, picture: &mut Pixmap, painters: &Painters) {
    let tree =
        Tree::from_str(&with_symbols(source), &Options::default(), &Default::default()).expect("a shipped drawing");
    let fill = Transform::from_scale(
        picture.width() as f32 / tree.size().width(),
        picture.height() as f32 / tree.size().height(),
    );
    let (width, height) = (picture.width(), picture.height());
    let rows = height.div_ceil((width * height / PIXELS_A_BAND).clamp(1, MOST_BANDS));
    let render = |(band, bytes): (u32, &mut [u8])| {
        let mut pixels = PixmapMut::from_bytes(bytes, width, bytes.len() as u32 / 4 / width).expect("whole rows");
        resvg::render(&tree, fill.post_translate(0., -((band * rows) as f32)), &mut pixels);
    };
    let bands = (0..).zip(picture.data_mut().chunks_mut((rows * width * 4) as usize));
    painters.for_each(height.div_ceil(rows) as usize, bands, render);
    if finish == Finish::Engraved {
        for pixel in picture.data_mut().chunks_exact_mut(4) {
            let lightness = (u32::from(pixel[0]) + 2 * u32::from(pixel[1]) + u32::from(pixel[2])) / 4;
            pixel.fill(pixel[3].saturating_sub(lightness as u8));
        }
    }
}

/// Copies in the symbols that a scene refers to, since usvg follows no links to other files.
fn with_symbols(source: &str) -> String {
    let files: BTreeSet<&str> = source.split(SYMBOLS).skip(1).filter_map(|link| link.split('#').next()).collect();
    let (mut local, mut symbols) = (source.to_owned(), String::from("<defs>"));
    for file in files {
        local = local.replace(&format!("{SYMBOLS}{file}"), "");
        symbols += assets::art(&format!("symbols/{file}")).unwrap_or_default();
    }
    local.replace("</svg>", &(symbols + "</defs></svg>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_join_without_a_seam() {
        for name in assets::drawings("tickets") {
            let source = assets::art(&format!("tickets/{name}.svg")).unwrap();
            let [mut banded, mut whole] = [(); 2].map(|()| Pixmap::new(1000, 560).unwrap());
            rasterise(source, Finish::Color, &mut banded, &Painters::default());
            let tree = Tree::from_str(&with_symbols(source), &Options::default(), &Default::default()).unwrap();
            resvg::render(&tree, Transform::identity(), &mut whole.as_mut());
            // A curve that is cut at a band's edge is flattened a little differently.
            let error = |skipped: usize| -> u32 {
                banded.data().iter().zip(&whole.data()[skipped..]).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
            };
            assert!(
                error(0) * 20 < error(4000),
                "{name}: off by {}, where a row's shift makes {}",
                error(0),
                error(4000)
            );
        }
    }

    #[test]
    fn every_drawing_shows_something_and_its_links_lead_somewhere() {
        for folder in ["symbols", "icons", "tools", "tickets", "stalls", "fair", "charms", "twists"] {
            assert!(assets::drawings(folder).count() >= 4, "{folder}");
            for name in assets::drawings(folder) {
                let source = assets::art(&format!("{folder}/{name}.svg")).unwrap();
                let mut picture = Pixmap::new(32, 32).unwrap();
                rasterise(source, Finish::Color, &mut picture, &Painters::default());
                assert!(picture.pixels().iter().filter(|pixel| pixel.alpha() > 128).count() > 50, "{folder}/{name}");
                let whole = with_symbols(source);
                for link in whole.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
                    assert!(whole.contains(&format!("id=\"{link}\"")), "{folder}/{name} links to {link}");
                }
            }
        }
    }
}
