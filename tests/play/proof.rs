//! Measures the contrast of each line of text that the game shows, from the pictures of the `proof` command.
#![expect(clippy::question_mark, reason = "in the code that nanoserde derives for an optional field")]

use crate::harness::Game;
use image::RgbaImage;
use nanoserde::DeJson;
use silverlining::ui::color::{hex, Color};
use std::collections::BTreeMap;
use std::fs;
use tempfile::TempDir;

/// WCAG's large text is 18 points, or 14 in bold. These tests run at one pixel to the dp.
const LARGE: f32 = 24.;
const LARGE_IN_BOLD: f32 = 18.66;
/// A ticket narrower than this is a picture of one, whose words the screen does not ask anyone to read.
const THUMBNAIL: f32 = 120.;
/// The share of a line's ink that may fall short, as where a hairline or the edge of a mark crosses it.
const STRAY: f32 = 0.03;

#[derive(DeJson)]
struct Line {
    words: String,
    rect: [f32; 4],
    em: f32,
    bold: bool,
    colors: [[u8; 4]; 2],
    picture_width: Option<f32>,
}

pub struct Measured {
    pub words: String,
    pub contrast: f32,
    pub needed: f32,
    /// The colour that the screen asked for, which a fade or a mark may have changed.
    pub asked: [u8; 4],
    /// At the pixel that gave the contrast.
    pub ink: Color,
    pub ground: Color,
}

impl Line {
    fn covers(&self, x: u32, y: u32) -> bool {
        let [left, top, width, height] = self.rect;
        (left - 1. ..left + width).contains(&(x as f32)) && (top - 1. ..top + height).contains(&(y as f32))
    }

    fn needed(&self) -> f32 {
        if self.em >= if self.bold { LARGE_IN_BOLD } else { LARGE } {
            3.
        } else {
            4.5
        }
    }
}

fn color(picture: &RgbaImage, x: u32, y: u32) -> Color {
    hex(u32::from_be_bytes(picture[(x, y)].0) >> 8)
}

/// Every line of which some ink shows.
pub fn measure(game: &mut Game) -> Vec<Measured> {
    let folder = TempDir::new().unwrap();
    game.send(format_args!("proof {}", folder.path().display())).state();
    let lines = Vec::<Line>::deserialize_json(&fs::read_to_string(folder.path().join("lines.json")).unwrap()).unwrap();
    let [ink, ground, black, white] = ["ink", "ground", "black", "white"]
        .map(|name| image::open(folder.path().join(name).with_extension("png")).unwrap().into_rgba8());

    let mut inked: BTreeMap<_, (&Line, Vec<(Color, Color)>)> = BTreeMap::new();
    for (x, y, dark) in black.enumerate_pixels() {
        // A letter has the pixels that it at least half fills, and that nothing opaque lies over.
        if (0..3).any(|channel| white[(x, y)][channel].saturating_sub(dark[channel]) >= 128) {
            let line = lines.iter().rfind(|line| line.covers(x, y));
            let line = line.unwrap_or_else(|| panic!("the ink at {x}, {y} belongs to no line"));
            let pixels = &mut inked.entry((&line.words, line.rect.map(|it| it as i32))).or_insert((line, Vec::new())).1;
            pixels.push((color(&ink, x, y), color(&ground, x, y)));
        }
    }
    let read = inked.into_values().filter(|(line, _)| line.picture_width.is_none_or(|width| width >= THUMBNAIL));
    read.map(|(line, mut pixels)| {
        pixels.sort_by_cached_key(|(ink, ground)| ink.contrast(*ground).to_bits());
        let (ink, ground) = pixels[(pixels.len() as f32 * STRAY) as usize];
        Measured {
            words: line.words.clone(),
            contrast: ink.contrast(ground),
            needed: line.needed(),
            asked: line.colors[0],
            ink,
            ground,
        }
    })
    .collect()
}

/// Looks at scenes, and fails at the end with all that was too faint.
#[derive(Default)]
pub struct Reader {
    pub faults: Vec<String>,
}

impl Reader {
    /// The game as it stands, which has to show these `words`.
    #[track_caller]
    pub fn look(&mut self, scene: &str, words: &str, game: &mut Game) {
        let lines = measure(game);
        assert!(lines.iter().any(|line| line.words.contains(words)), "`{scene}` does not show {words:?}");
        for Measured { words, contrast, needed, asked, ink, ground } in lines {
            if contrast < needed {
                let [asked, ink, ground] = [asked, ink.bytes(), ground.bytes()].map(|it| u32::from_be_bytes(it) >> 8);
                let colors = format!("{ink:06x} (set in {asked:06x}) on {ground:06x}");
                self.faults.push(format!("{scene}: {words:?} is {contrast:.2}:1, not {needed}: {colors}"));
            }
        }
    }

    /// A screen at rest, and on down its list to the end.
    #[track_caller]
    pub fn look_through(&mut self, scene: &str, words: &str, game: &mut Game) {
        self.look(scene, words, game.rest());
        for _ in 0..20 {
            let before = game.shot();
            if game.send("wheel -8 0 0").rest().shot() == before {
                return;
            }
            self.look(scene, "", game);
        }
        panic!("the list of {scene} has no end");
    }

    #[track_caller]
    pub fn finish(mut self) {
        self.faults.dedup();
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }
}
