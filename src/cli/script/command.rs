//! One line of a script.

use super::mask_card::MaskCard;
use crate::cli::Size;
use crate::geometry::{vec2, Vec2};
use crate::platform::Input;
use std::path::PathBuf;
use std::str::FromStr;

pub enum Command {
    Nothing,
    Input(Input),
    Wait(f64),
    Tap(String),
    Pause,
    Resume,
    Resize(Vec2),
    Insets([f32; 4]),
    Shot(PathBuf),
    Foil(PathBuf),
    State,
    Masks(MaskCard),
    StencilTest(bool),
}

const USAGE: [&str; 18] = [
    "down F X Y",
    "move F X Y",
    "up F X Y",
    "cancel F",
    "wheel NOTCHES X Y",
    "wait MS",
    "tap ID",
    "back",
    "paste TEXT",
    "pause",
    "resume",
    "resize W H",
    "insets T R B L",
    "shot FILE.png",
    "foil FILE.png",
    "state",
    "masks SHAPES",
    "stencil on|off",
];

pub fn number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{word}` is not a number that fits here"))
}

fn pixels(word: &str) -> Result<f32, String> {
    let value = number::<u32>(word).ok().filter(|value| *value <= Size::LARGEST);
    value.map(|value| value as f32).ok_or(format!("`{word}` is not a whole number from 0 to {}", Size::LARGEST))
}

impl Command {
    pub fn parse(line: &str) -> Result<Command, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        // Pasted text may hold anything, so that line has no comment.
        let is_paste = line.split_whitespace().next() == Some("paste");
        let line = if is_paste { line } else { line.split('#').next().unwrap_or_default().trim() };
        let rest = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
        let at = |x, y| Ok::<_, String>(vec2(number(x)?, number(y)?));
        Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Command::Nothing,
            ["down", finger, x, y] => Command::Input(Input::Down(number(finger)?, at(x, y)?)),
            ["move", finger, x, y] => Command::Input(Input::Move(number(finger)?, at(x, y)?)),
            ["up", finger, x, y] => Command::Input(Input::Up(number(finger)?, at(x, y)?)),
            ["cancel", finger] => Command::Input(Input::Cancel(number(finger)?)),
            ["wheel", notches, x, y] => {
                Command::Input(Input::Wheel(number::<i8>(notches)?.into(), vec2(pixels(x)?, pixels(y)?)))
            }
            ["back"] => Command::Input(Input::Back),
            ["paste", ..] => Command::Input(Input::Paste(rest.into())),
            ["wait", time] => Command::Wait(
                number(time)
                    .ok()
                    .filter(|time| (0f64..=1e12).contains(time))
                    .ok_or(format!("`{time}` is not a time in milliseconds"))?,
            ),
            ["tap", id] => Command::Tap(id.into()),
            ["pause"] => Command::Pause,
            ["resume"] => Command::Resume,
            ["resize", width, height] => Command::Resize(vec2(pixels(width)?, pixels(height)?)),
            ["insets", top, right, bottom, left] => {
                Command::Insets([pixels(top)?, pixels(right)?, pixels(bottom)?, pixels(left)?])
            }
            ["shot", _, ..] => Command::Shot(rest.into()),
            ["foil", _, ..] => Command::Foil(rest.into()),
            ["state"] => Command::State,
            ["masks", _, ..] => Command::Masks(MaskCard::parse(rest)?),
            ["stencil", switch @ ("on" | "off")] => Command::StencilTest(switch == "on"),
            [name, ..] => {
                return Err(match USAGE.iter().find(|usage| usage.split(' ').next() == Some(name)) {
                    Some(usage) => format!("expected `{usage}`"),
                    None => format!("`{name}` is not a command; they are: {}", USAGE.join(", ")),
                });
            }
        })
    }
}
