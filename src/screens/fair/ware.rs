//! A card in a list that shows one symbol, charm or twist.

use super::parts::drawing;
use crate::fair::Entry;
use crate::geometry::Rect;
use crate::gfx::{Canvas, Style};
use crate::screens::kit::{panel, row, Ui};
use crate::screens::theme::*;
use crate::ui::color::{Color, WHITE};
use crate::ui::strings::text;

const BUTTON_WIDTH: f32 = 60.;

pub struct Ware<'a> {
    pub entry: &'a Entry,
    /// A word beside its name, if there is room.
    pub tag: (&'a str, Color),
    /// Of its rim and its glow.
    pub color: Color,
    /// A line under its own.
    pub more: &'a str,
    pub has_button: bool,
    /// The height that there is room for.
    pub share: f32,
}

/// Returns the place for its button.
pub fn draw(
    ui: &Ui,
    canvas: &mut Canvas,
    column: &mut Rect,
    Ware { entry, tag: (tag, tag_color), color, more, has_button, share }: Ware,
) -> Rect {
    let side =
        if column.w < 320. { (column.w - 186.).clamp(24., 44.) } else { (share - 50.).clamp(54., column.w * 0.2) };
    let room = if has_button { BUTTON_WIDTH } else { 0. };
    let line = text(format_args!("{}\n{more}", ui.strings.phrase(&entry.line())));
    let style = Style { leading: 1.08, ..ui.text(if column.w < 320. { SMALL } else { 15. }, TEXT).left() };
    let (name, width) = (ui.strings.phrase(&entry.name()), column.w - side - room - 30.);
    let name_style = ui.heavy(if column.w < 280. { SMALL } else { 17. }, GOLD).left();
    let heading = name_style.height(&name, width) + 3.;
    let words = style.height(line.trim(), width) + heading + 2.;
    let area = row(column, (words + 12.).max(side + 14.).max(share));
    panel(canvas, area);
    canvas.border(area, 16., 1.5, color.fade(if color == MUTED { 0. } else { 0.8 }));
    let mut inside = area.pad(8., 6.);
    let figure = Rect::square(inside.cut_left(side).centre(), side);
    canvas.spot(figure.inset(-8.), color.glow(0.22));
    canvas.art(drawing(entry), figure, WHITE);
    inside.cut_left(8.);
    let right = inside.cut_right(room);
    inside.cut_right(5.);
    inside = inside.pad(0., (inside.h - words) / 2.);
    let (mut top, tag_style) = (inside.cut_top(heading), ui.text(SMALL, tag_color).right());
    if name_style.width(&name) + tag_style.width(tag) + GAP < top.w {
        canvas.text_in(tag, top.cut_right(tag_style.width(tag) + 1.), tag_style);
    }
    canvas.text_in(&name, top, name_style);
    canvas.text_in(line.trim(), inside, style);
    Rect { h: TOUCH, y: right.centre().y - TOUCH / 2., ..right }
}
