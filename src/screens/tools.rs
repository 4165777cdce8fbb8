//! The things to scratch with, to buy and to pick up.

use super::kit::{panel, row, Button, Tone, Ui, COIN};
use super::theme::*;
use super::{Action, Screen};
use crate::career::tool_price;
use crate::foil::Imprint;
use crate::foil::Tool;
use crate::geometry::{Rect, Vec2};
use crate::gfx::paint_layer::{brush_sprite, Metal};
use crate::gfx::{Art, Canvas};
use crate::rules::ticket::Stall;
use crate::ui::color::{Paint, WHITE};

const SWATCH: f32 = 32.;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (career, strings) = (ui.session.career(), ui.strings);
    ui.list(canvas, room, |ui, canvas, column| {
        for tool in Tool::ALL {
            let (about, style) = (strings.named("tool-about", tool.id()), ui.text(SMALL, MUTED).left());
            let name = ui.heavy(18., TEXT).left();
            let width = column.w - 178.;
            let name_height = name.height(strings.named("tool", tool.id()), width) + 6.;
            let area = row(column, (name_height + style.height(about, width) + SWATCH + 30.).max(84.));
            if canvas.showing(area).is_none() {
                continue;
            }
            panel(canvas, area);
            if career.tool == tool {
                canvas.border(area, 16., 2., GOLD);
            }
            let mut inside = area.pad(8., 10.);
            let picture = Rect::square(inside.cut_left(64.).at(0.45, 0.5), 58.);
            canvas.spot(picture.inset(-14.), WHITE.glow(0.16));
            canvas.art(Art::new("tools", tool.id()), picture, WHITE);

            let price = ui.strings.number(tool_price(tool));
            let button = match () {
                _ if career.tool == tool => {
                    Button::new(strings.get("tools.in-hand"), Action::UseTool(tool), Tone::Slate).enabled(false)
                }
                _ if career.owns(tool) => Button::new(strings.get("tools.use"), Action::UseTool(tool), Tone::Green),
                _ => Button::new(&price, Action::Open(Screen::Trial(tool)), tone(ui, tool)).with(COIN),
            };
            let place = Rect::centred(inside.cut_right(88.).centre(), Vec2::new(88., TOUCH));
            ui.button(canvas, format_args!("tool-{}", tool.id()), place, button);

            inside.w = width;
            canvas.text_in(strings.named("tool", tool.id()), inside.cut_top(name_height), name);
            let swatch = inside.cut_bottom(SWATCH + 6.).cut_bottom(SWATCH);
            canvas.text_in(about, inside, style);
            sample(canvas, Rect { w: swatch.w.min(130.), ..swatch }, tool);
        }
    });
}

fn tone(ui: &Ui, tool: Tool) -> Tone {
    if ui.session.career().coins >= tool_price(tool) {
        Tone::Gold
    } else {
        Tone::Slate
    }
}

/// The button that buys the tool being tried. It stays live when it would be refused, so that the player is told why.
pub fn confirm(ui: &mut Ui, canvas: &mut Canvas, area: Rect, tool: Tool) {
    let words = ui.strings.count("button.buy", &[tool_price(tool)]);
    ui.button(canvas, "confirm-tool", area, Button::new(&words, Action::BuyTool(tool), tone(ui, tool)).with(COIN));
}

/// A strip of foil with one stroke of the tool along it.
fn sample(canvas: &mut Canvas, area: Rect, tool: Tool) {
    let (metal, brush) = (Metal::of(Stall::Meadow), brush_sprite(canvas, tool));
    canvas.rounded(area, 6., Paint(metal.light, metal.dark));
    let width = Imprint::of(tool).width * area.h / 200.;
    for dab in 0..12 {
        let middle = area.at(0.14 + 0.065 * dab as f32, 0.5 + 0.05 * (dab as f32 * 0.7).sin());
        canvas.image(brush, Rect::centred(middle, Vec2::new(area.w * 0.16, width)), NIGHT.lighter(0.12));
    }
}
