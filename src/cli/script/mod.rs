//! Plays a script through the real game, in simulated time. docs/command-line.md lists the commands.

mod command;
mod mask_card;
mod proof;
mod scripted;
mod state;

pub use scripted::Scripted;

use super::say;
use crate::app::{App, Opening, FRAME};
use crate::geometry::Vec2;
use crate::gfx::Pixels;
use crate::platform::{Input, Lifecycle, NextFrame};
use crate::screens::table::FOIL_SURFACE;
use command::Command;
use proof::Planted;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::time::Duration;

const LONGEST_LINE: u64 = 16 * 1024;
/// The finger with which `tap` touches.
const TAPPING: u64 = u64::MAX - 1;
/// Real time that a write is given, so that what a script sees does not depend on the speed of a healthy disk.
const WRITE_TIME: Duration = Duration::from_millis(400);

pub struct Source {
    name: String,
    text: Box<dyn BufRead>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Source, String> {
        if path == Path::new("-") {
            return Ok(Source { name: "standard input".into(), text: Box::new(io::stdin().lock()) });
        }
        let file = File::open(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(Source { name: path.display().to_string(), text: Box::new(BufReader::new(file)) })
    }

    /// None at the end.
    fn line(&mut self) -> Result<Option<String>, String> {
        let mut line = String::new();
        match self.text.by_ref().take(LONGEST_LINE).read_line(&mut line).map_err(|cause| cause.to_string())? as u64 {
            0 => Ok(None),
            LONGEST_LINE => Err(format!("a line may not reach {LONGEST_LINE} bytes")),
            _ => Ok(Some(line)),
        }
    }
}

struct Driver {
    app: App<Scripted>,
    paused: bool,
    /// The disk missed its time, and is not waited for until it has caught up.
    disk_is_slow: bool,
    /// For the next proof.
    planted: Option<Planted>,
}

pub async fn run(mut source: Source, platform: Scripted, opening: Opening) -> Result<(), String> {
    let mut driver = Driver { app: App::new(platform, opening), paused: false, disk_is_slow: false, planted: None };
    driver.frame(0.);
    driver.app.present().await;
    let mut number = 0;
    let outcome = loop {
        number += 1;
        let done = match source.line().and_then(|line| line.map(|line| Command::parse(&line)).transpose()) {
            Ok(None) => break Ok(()),
            Ok(Some(command)) => driver.obey(command).await,
            Err(cause) => Err(cause),
        };
        if let Err(cause) = done {
            break Err(format!("{}, line {number}: {cause}", source.name));
        }
    };
    driver.pause(Duration::from_secs(30));
    outcome
}

impl Driver {
    async fn obey(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Nothing => {}
            Command::Input(_) | Command::Tap(_) | Command::Wait(_) if self.paused => {}
            Command::Input(input @ (Input::Back | Input::Paste(_))) => {
                self.app.platform.inputs.push(input);
                self.frame(0.);
            }
            Command::Input(input) => self.app.platform.inputs.push(input),
            Command::Wait(milliseconds) => {
                for _ in 0..(milliseconds / 1000. / f64::from(FRAME)).round().max(milliseconds.min(1.).ceil()) as u64 {
                    if self.app.next == NextFrame::AtInput && self.app.platform.inputs.is_empty() {
                        break;
                    }
                    self.frame(FRAME);
                    self.app.present().await;
                }
            }
            Command::Tap(id) => self.tap(&id)?,
            Command::Pause => self.pause(WRITE_TIME),
            Command::Resume => {
                self.paused = false;
                self.app.shared.resume();
                self.frame(0.);
            }
            Command::Resize(size) => self.resize(size).await?,
            Command::Insets(insets) => {
                self.catch_up();
                self.app.platform.display.insets = insets;
                self.frame(0.);
            }
            Command::Shot(path) => write_png(&path, self.app.gpu.read_window(&self.app.canvas))?,
            Command::Foil(path) => {
                let layer = self.app.canvas.find(FOIL_SURFACE).ok_or("no ticket is on the table")?;
                write_png(&path, self.app.gpu.read_surface(layer))?;
            }
            Command::Proof(folder) => proof::write(&mut self.app, &folder, self.planted.take())?,
            Command::Plant(planted) => self.planted = Some(planted),
            Command::State => say(&state::json(&self.app))?,
            Command::Masks(card) => {
                self.app.canvas.frame(self.app.platform.display.size, |canvas| card.draw(canvas));
                self.app.gpu.draw(&mut self.app.canvas);
            }
            Command::StencilTest(on) => self.app.gpu.stencil_test = on,
        }
        Ok(())
    }

    fn frame(&mut self, dt: f32) {
        let live = self.app.shared.lock();
        let session = &live.game.session;
        if session.is_writing() && !self.disk_is_slow {
            session.saver.flush(WRITE_TIME);
        }
        self.disk_is_slow = session.is_writing();
        drop(live);
        self.app.frame(dt);
        // The frame may have asked for a paste, whose answer the next command should see.
        self.catch_up();
        // A tour shows a change once it is stored, which a player sees as at once.
        if !self.disk_is_slow && self.app.shared.lock().game.session.fair.lags() {
            self.frame(0.);
        }
    }

    /// Lets the game take the input that is waiting.
    fn catch_up(&mut self) {
        if !self.app.platform.inputs.is_empty() {
            self.frame(0.);
        }
    }

    fn tap(&mut self, id: &str) -> Result<(), String> {
        self.catch_up();
        let mut live = self.app.shared.lock();
        let widgets = &mut live.game.widgets;
        let Some(at) = widgets.aim_at(id) else {
            let ids: Vec<&str> = widgets.all.iter().map(|widget| widget.id.as_str()).collect();
            return Err(format!("no widget `{id}` can be touched now, only: {}", ids.join(", ")));
        };
        drop(live);
        self.app.platform.inputs.extend([Input::Down(TAPPING, at), Input::Up(TAPPING, at)]);
        self.frame(FRAME);
        Ok(())
    }

    fn pause(&mut self, patience: Duration) {
        self.catch_up();
        self.paused = true;
        self.app.shared.pause(patience);
    }

    async fn resize(&mut self, size: Vec2) -> Result<(), String> {
        self.catch_up();
        self.app.resize_window(size).await?;
        self.frame(0.);
        Ok(())
    }
}

fn write_png(path: &Path, pixels: Pixels) -> Result<(), String> {
    if pixels.rgba.is_empty() {
        return Err("the window has no size, so there is no picture".into());
    }
    image::save_buffer_with_format(
        path,
        &pixels.rgba,
        pixels.size.x,
        pixels.size.y,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    )
    .map_err(|cause| format!("{}: {cause}", path.display()))
}
