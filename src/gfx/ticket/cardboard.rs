//! The card before its cells are printed: ground, scene, title, play panel, stub and die cut.

use super::look::{lettering, Cut, Look};
use super::{pattern, Printing, HEADER};
use crate::foil::Patch;
use crate::geometry::{noise, rect, vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Material, Style};
use crate::rules::face::Figure;
use crate::rules::ticket::{Stall, CARD, SHORT_CARD};
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::strings::text;
use crate::ui::typeface::Typeface;

const SCENE: Rect = rect(0., 0., 1000., 560.);
const PANEL: Rect = rect(30., 450., 940., 880.);
const RULE_LINE: Rect = rect(50., 1340., 900., 82.);
const STUB: Rect = rect(0., 1436., 1000., 64.);
const EDGE: f32 = 2.5;

pub fn draw(canvas: &mut Canvas, printing: &Printing) {
    let (ticket, look) = (printing.ticket, Look::of(printing.ticket));
    if ticket.is_metered() {
        return short_card(canvas, printing, look);
    }
    for strip in CARD.around(PANEL.inset(40.)) {
        ground(canvas, look, strip);
    }
    pattern::braid(canvas, RULE_LINE.pad(-50., 0.), 6, look.accent.fade(0.13));
    scene(canvas, printing, look);
    panel(canvas, printing, look);
    top_prize(canvas, printing, look);
    let rule = Style { leading: 1.12, ..Style::new(Typeface::Text, 41., WHITE).down_to(32.) };
    canvas.text_in(ticket.how.get(printing.strings.language), RULE_LINE, rule);
    stub(canvas, printing, look);
    // The cut shows a thread of the card's pale core.
    let core = look.ground.at(0.3).lighter(0.5);
    canvas.border(CARD, corner_radius(look.cut), EDGE, core);
    bites(canvas, look.cut, EDGE, core);
    canvas.with_material(Material::Erase, |canvas| {
        canvas.outside_corners(CARD, corner_radius(look.cut));
        bites(canvas, look.cut, 0., WHITE);
        (0..50).for_each(|hole| canvas.disc(vec2(10. + hole as f32 * 20., STUB.y), 3.6, WHITE));
    });
}

/// The Night Fair's: a strip of the scene, the title and the cells.
fn short_card(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    const SCENE_TOP: f32 = 55.;
    let head = Rect { h: PANEL.y - SHORT_CARD.y, ..SHORT_CARD };
    ground(canvas, look, SHORT_CARD);
    canvas.clipped(Rect { h: head.h + 60., ..head }, |canvas| {
        canvas.art(Art::new("tickets", &printing.ticket.art), SCENE.shifted(Vec2::Y * SCENE_TOP), WHITE)
    });
    let style = Style::new(Typeface::Slab, 92., look.letters).down_to(40.).raised(look.outline, 0.085, 0.09);
    canvas.text_in(printing.strings.get("fair.title"), head.pad(240., 18.), style);
    panel(canvas, printing, look);
    canvas.border(SHORT_CARD, 30., EDGE, look.ground.at(0.3).lighter(0.5));
    canvas.with_material(Material::Erase, |canvas| {
        canvas.outside_corners(SHORT_CARD, 30.);
        CARD.around(SHORT_CARD).into_iter().for_each(|strip| canvas.fill(strip, WHITE));
    });
}

/// The top of the card alone, with round upper corners.
pub fn header(canvas: &mut Canvas, printing: &Printing) {
    let look = Look::of(printing.ticket);
    ground(canvas, look, HEADER);
    scene(canvas, printing, look);
    canvas.with_material(Material::Erase, |canvas| canvas.outside_corners(CARD, 30.));
}

fn ground(canvas: &mut Canvas, look: &Look, part: Rect) {
    canvas.fill(part, Paint(look.ground.at(part.y / CARD.h), look.ground.at(part.bottom() / CARD.h)));
}

fn scene(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    canvas.clipped(SCENE, |canvas| pattern::header(canvas, look, SCENE));
    canvas.art(Art::new("tickets", &printing.ticket.art), SCENE, WHITE);
    title(canvas, printing, look);
    price(canvas, printing, look);
}

fn title(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    let (stall, name) = (printing.ticket.stall, printing.ticket.title.get(printing.strings.language));
    let name = if stall == Stall::Meadow { name.to_uppercase() } else { name.to_owned() };
    let arch = [0.2, 0.14, 0., 0.][stall as usize];
    let style = Style::new(lettering(stall), 190., look.letters).down_to(50.).raised(look.outline, 0.085, 0.09);
    let leading = if name.is_ascii() { [0.92, 0.94, 0.92, 0.86][stall as usize] } else { 1.08 };
    // An odd number of Chinese characters cannot be halved without splitting a word, so they stay on one line.
    let one_line = !name.is_ascii() && name.chars().count() % 2 == 1;
    let size = if one_line { style.size.min((look.title.w - 10.) / style.typeface.width(&name)) } else { style.size };
    let style = Style { arch, leading, size, ..style };
    canvas.spot(look.title.inset(-70.), look.outline.fade(0.28));
    let tilt = if stall == Stall::Parlour { -0.07 } else { 0. };
    canvas.about(look.title.centre(), 1., tilt, |canvas| {
        canvas.text_in(&name, look.title.pad(4., if name.is_ascii() { -16. } else { 0. }), style)
    });
}

/// The ribbon under the title.
fn top_prize(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    let top = printing.ticket.rules.top_prize();
    let ribbon = rect(265., 388., 470., 70.);
    for side in [-1., 1.] {
        let at = |out: f32, down: f32| ribbon.centre() + vec2(side * out, down);
        let tail = [at(210., -20.), at(292., -20.), at(268., 12.), at(292., 44.), at(210., 44.)];
        canvas.fan(at(230., 12.), tail.into_iter(), look.outline, look.outline);
        canvas.curve(5, |n| tail[n], 3., look.accent);
    }
    canvas.soft(ribbon.shifted(vec2(0., 6.)), 18., BLACK.fade(0.5), false);
    canvas.rounded(ribbon, 14., Paint(look.outline.lighter(0.14), look.outline.darker(0.2)));
    canvas.border(ribbon, 14., 4., Paint(look.accent.lighter(0.5), look.accent.darker(0.15)));
    let style = Style::new(Typeface::Heavy, 44., Paint(WHITE, look.accent.lighter(0.35))).down_to(24.);
    canvas.text_in(&printing.strings.count("ticket.top-prize", &[top]), ribbon.pad(22., 8.), style);
}

/// The seal in the corner.
fn price(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    let (middle, gold) = (vec2(897., 103.), Paint(hex(0xfff3a8), hex(0xf0a410)));
    canvas.spot(Rect::square(middle + vec2(0., 8.), 200.), BLACK.fade(0.6));
    for lobe in 0..16 {
        let outwards = Vec2::from_angle(lobe as f32 * std::f32::consts::TAU / 16.);
        canvas.disc(middle + outwards * 58., 14., gold.at(0.55 + outwards.y * 0.45));
    }
    canvas.disc(middle, 61., gold);
    canvas.disc(middle, 54., Paint(look.outline.lighter(0.16), look.outline.darker(0.2)));
    let (symbol, words) = match printing.free {
        true => ("gift", text(printing.strings.get("ticket.free"))),
        false => ("coin", printing.strings.number(printing.ticket.price)),
    };
    canvas.art(Art::symbol(symbol), Rect::square(middle - vec2(0., 29.), 34.), WHITE);
    let style = Style::new(Typeface::Heavy, 56., Paint(WHITE, gold.0)).down_to(8.);
    canvas.text_in(&words, Rect::centred(middle + vec2(0., 13.), vec2(88., 56.)), style);
}

fn panel(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    canvas.soft(PANEL.shifted(vec2(0., 5.)), 36., BLACK.fade(0.55), true);
    canvas.rounded(PANEL.inset(3.), 36., look.panel());
    for radius in [150., 330.] {
        pattern::rosette(canvas, PANEL.centre(), radius, 84., 5, look.accent.fade(0.2));
    }
    canvas.border(PANEL, 38., 9., Paint(look.accent.lighter(0.45), look.accent.darker(0.2)));
    canvas.border(PANEL.inset(8.), 30., 2.5, BLACK.fade(0.45));

    let ticket = printing.ticket;
    for (cell, print) in ticket.cells.iter().zip(printing.face) {
        let Patch { rect, radius } = Patch::of_cell(cell);
        if cell.covered || print.figure != Figure::Blank || print.prize.is_some() {
            // A little smaller than the foil, so that no pale rim shows around it.
            let tile = rect.inset(if cell.covered { 1.5 } else { 0. });
            canvas.rounded(tile, radius, Paint(look.paper.lighter(0.6), look.paper.mix(look.ground.0, 0.14)));
            if rect.size().min_element() > 110. {
                canvas.border(tile.inset(7.), radius - 6., 1.6, look.ground.0.mix(look.ink, 0.3).fade(0.35));
            }
        }
    }
    for label in &ticket.labels {
        let (words, mut area) = (label.text.get(printing.strings.language), label.rect);
        let mut style = Style::new(Typeface::Text, area.h.min(52.) * 0.8, WHITE).down_to(26. / ticket.magnification);
        if let Some(symbol) = &label.symbol {
            let side = area.h.min(84.);
            style = style.fitted(words, Rect { w: area.w - side - 8., ..area }).0;
            area = area.pad((area.w - side - 9. - style.width(words)).max(0.) / 2., 0.);
            canvas.art(Art::symbol(symbol), area.cut_left(side).fit(Vec2::ONE), WHITE);
            area.cut_left(8.);
        }
        canvas.text_in(words, area, style);
    }
}

fn stub(canvas: &mut Canvas, printing: &Printing, look: &Look) {
    canvas.fill(STUB, Paint(look.paper, look.paper.mix(look.ground.1, 0.14)));
    let (middle, small) = (STUB.centre().y + 2., Style::new(Typeface::Tall, 27., look.ink));
    canvas.art(Art::symbol("cloud"), Rect::square(vec2(76., middle - 1.), 44.), WHITE);
    canvas.text("SILVER LINING", vec2(106., middle), small.left());
    let serial = printing.serial.map_or(text("000-0000"), text);
    canvas.text(&serial, vec2(944., middle), Style { typeface: Typeface::Text, ..small.right() });
    // The bars come from the serial number alone, which says nothing of the prize.
    let (seed, mut x) = (crc32fast::hash(serial.as_bytes()), 372.);
    for bar in 0..28 {
        let [width, gap] = [0, 99].map(|aspect| 2.5 * (1. + noise(seed.wrapping_add(bar + aspect)) * 2.6).floor());
        canvas.fill(rect(x, middle - 16., width, 32.), look.ink);
        x += width + gap;
    }
}

fn corner_radius(cut: Cut) -> f32 {
    if cut == Cut::Round {
        46.
    } else {
        26.
    }
}

/// What the die takes from the card's sides, each piece larger by `grown`.
fn bites(canvas: &mut Canvas, cut: Cut, grown: f32, color: Color) {
    for (x, outwards) in [(0., -1.), (CARD.w, 1.)] {
        let mut bite = |x: f32, y: f32, radius: f32| canvas.disc(vec2(x, y), radius + grown, color);
        bite(x, STUB.y, 15.);
        match cut {
            Cut::Round => {}
            Cut::Scallop => (0..25).for_each(|n| bite(x + outwards * 5., 70. + n as f32 * 54.5, 17.)),
            Cut::Notch => [(0., 46.), (430., 24.)].into_iter().for_each(|(y, radius)| bite(x, y, radius)),
            Cut::Bevel => {
                let corner = Rect::square(vec2(x, 0.), 88. + 2. * grown);
                canvas.about(corner.centre(), 1., std::f32::consts::FRAC_PI_4, |canvas| {
                    canvas.rounded(corner, 2., color)
                });
            }
        }
    }
}
