//! What the `proof` command writes: the window with its text drawn in each of four ways, and where the lines are.

use super::command::number;
use super::{write_png, Scripted};
use crate::app::App;
use crate::geometry::{rect, Rect};
use crate::gfx::{Canvas, Ink, PlacedLine, Proof, Style};
use crate::ui::color::{Color, WHITE};
use crate::ui::typeface::Typeface;
use nanoserde::SerJson;
use std::fs;
use std::path::Path;

const PICTURES: [(Ink, &str); 4] =
    [(Ink::None, "ground.png"), (Ink::Solid, "ink.png"), (Ink::Black, "black.png"), (Ink::White, "white.png")];

#[derive(SerJson)]
struct Line {
    words: String,
    rect: [f32; 4],
    em: f32,
    bold: bool,
    colors: [[u8; 4]; 2],
    picture_width: Option<f32>,
}

/// A line of any colours over the game, to show that a reader of proofs can find a fault.
#[derive(Clone, Copy)]
pub struct Planted {
    style: Style,
    ground: Color,
}

impl Planted {
    pub fn parse(em: &str, ink: &str, ground: &str, outline: Option<&str>) -> Result<Planted, String> {
        let color = |word| Color::parse(&format!("#{word}")).ok_or(format!("`{word}` is not a colour like ffd94a"));
        let style = Style::new(Typeface::Text, number::<u8>(em)?.max(1).into(), color(ink)?);
        let style = outline.map(color).transpose()?.map_or(style, |outline| style.raised(outline, 0.08, 0.05));
        Ok(Planted { style, ground: color(ground)? })
    }

    /// It goes by way of a surface, as a ticket's print does.
    fn draw(self, canvas: &mut Canvas) {
        const AREA: Rect = rect(20., 100., 200., 60.);
        let (surface, _) = canvas.surface("planted", (), AREA.size());
        canvas.paint_area(surface, true, AREA, |canvas| {
            canvas.fill(AREA, self.ground);
            canvas.text("Planted", AREA.centre(), self.style);
        });
        canvas.image(surface, AREA, WHITE);
    }
}

pub fn write(app: &mut App<Scripted>, folder: &Path, planted: Option<Planted>) -> Result<(), String> {
    let mut lines = Vec::new();
    for (ink, name) in PICTURES {
        lines = redraw(app, ink, planted);
        write_png(&folder.join(name), app.gpu.read_window(&app.canvas))?;
    }
    redraw(app, Ink::Normal, None);
    let line = |line: PlacedLine| Line {
        words: line.words,
        rect: [line.area.x, line.area.y, line.area.w, line.area.h],
        em: line.em,
        bold: line.typeface == Typeface::Heavy,
        colors: [line.paint.0.bytes(), line.paint.1.bytes()],
        picture_width: line.picture_width,
    };
    let (path, lines) = (folder.join("lines.json"), lines.into_iter().map(line).collect::<Vec<_>>());
    fs::write(&path, lines.serialize_json()).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Draws the same moment again. A list paints one thumbnail a frame, so frames go on while they bring more text.
fn redraw(app: &mut App<Scripted>, ink: Ink, planted: Option<Planted>) -> Vec<PlacedLine> {
    let (mut proof, mut count) = (Proof::default(), None);
    app.canvas.ink = ink;
    loop {
        app.shared.lock().game.frame(&mut app.canvas, &[], &app.platform.display, 0.);
        planted.inspect(|planted| planted.draw(&mut app.canvas));
        proof.read(&app.canvas);
        app.gpu.draw_surfaces(&mut app.canvas);
        if count.replace(proof.in_window().len()) >= Some(proof.in_window().len()) {
            return proof.in_window().to_vec();
        }
    }
}
