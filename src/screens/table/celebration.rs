//! The effects that greet a prize, graded by its size. All are stencil masks over still pictures, in ticket units.

use super::reveal::Reveal;
use super::Table;
use crate::career::Origin;
use crate::geometry::{rect, vec2, Affine2, Rect, Vec2};
use crate::gfx::ticket::{prints, Look, Printing};
use crate::gfx::{Art, Canvas, Mask, Material, Style, Surface, MOST_MASKS};
use crate::round::Round;
use crate::rules::ticket::CARD;
use crate::rules::tier::Tier;
use crate::screens::kit::{Ui, COIN};
use crate::screens::theme::GOLD;
use crate::ui::color::{hex, Color, Paint, BLACK, CLEAR, WHITE};
use crate::ui::strings::Text;
use crate::ui::tween::{back_out, cubic_in, cubic_out, scatter, span, swell};
use crate::ui::typeface::Typeface;
use std::f32::consts::TAU;

/// Where the prize comes to rest: over the rule line and the stub, standing on the counter.
const PLAQUE: Rect = rect(0., 1334., 1000., 166.);
const DIGITS: Rect = rect(120., 1348., 760., 128.);
const BURST: Vec2 = vec2(500., 700.);
/// Seconds that a big win's burst takes to open and to close, and that the ticket then has for its own shine.
const OPENING: f32 = 0.35;
const AFTERGLOW: f32 = 1.;
const POINTS: usize = 20;
const SHADE: Color = hex(0x4a1d00);

/// The reveal once its prize shows, with the seconds since then.
fn prize<'a>(ui: &Ui, table: &'a Table) -> Option<(&'a Reveal, f32)> {
    let reveal = table.reveal.as_ref().filter(|reveal| reveal.shows_prize(ui.now) && reveal.tier > Tier::Loss)?;
    ui.fade(reveal.start, reveal.length());
    Some((reveal, reveal.elapsed(ui.now) - reveal.prize_at()))
}

/// Seconds for which the burst has the screen.
fn burst_length(reveal: &Reveal) -> f32 {
    if reveal.tier >= Tier::Big {
        reveal.celebration() - AFTERGLOW
    } else {
        0.
    }
}

/// How far the burst is open, from 0 to 1.
fn burst_open(reveal: &Reveal, time: f32) -> f32 {
    span(time, 0., OPENING).min(span(burst_length(reveal) - time, 0., OPENING))
}

pub fn hides_table(ui: &Ui, table: &Table) -> bool {
    prize(ui, table).is_some_and(|(reveal, time)| burst_open(reveal, time) == 1.)
}

/// The shine on the winning cells, the prize on its plaque, and its reflection in the `counter`.
pub fn on_ticket(
    ui: &Ui,
    canvas: &mut Canvas,
    table: &Table,
    round: &Round,
    printing: &Printing,
    card: Surface,
    counter: Rect,
) {
    let Some((reveal, time)) = prize(ui, table) else { return };
    let time = time - burst_length(reveal);
    if time < 0. {
        return;
    }
    let written = &ui.strings.number(reveal.prize);
    let festive = reveal.tier > Tier::MoneyBack && !ui.reduced_motion;
    let shine = span(time, 0.05, 0.9);
    if festive && shine > 0. && shine < 1. {
        let symbols = |canvas: &mut Canvas| {
            for &cell in round.reading().wins.iter().flat_map(|win| &win.cells) {
                prints::draw(canvas, printing, &round.ticket.cells[cell], &printing.face[cell]);
            }
        };
        canvas.masked(Mask::OUTLINE, symbols, |canvas| glint(canvas, round.foil().area, shine, WHITE.fade(0.9)));
    }

    let arrived = span(time, 0., 0.3);
    let size = if festive { back_out(arrived) } else { 1. };
    let paint = if reveal.tier > Tier::MoneyBack { GOLD } else { Paint(WHITE, hex(0xc9cfdc)) };
    let ground = Look::of(&round.ticket).outline;
    // The die cut shapes the plaque's ends, spread a little to cover its soft edge. A lower copy fills the perforation.
    let die_cut = |canvas: &mut Canvas| {
        for spread in [vec2(-2., 2.), vec2(2., 2.)] {
            canvas.image_part(card, CARD.shifted(spread), PLAQUE.inset(-2.), WHITE);
        }
        canvas.image_part(card, CARD.shifted(Vec2::Y * 16.), PLAQUE.pad(20., 0.), WHITE);
    };
    canvas.masked(Mask::OUTLINE, die_cut, |canvas| {
        canvas.faded((arrived * 3.).min(1.), |canvas| {
            canvas.fill(PLAQUE.inset(-2.), Paint(ground.darker(0.15), ground.darker(0.55)));
            canvas.fill(Rect { h: 6., ..PLAQUE.inset(-2.) }, GOLD);
            if reveal.tier > Tier::MoneyBack {
                let turn = if festive { cubic_out(span(time, 0., AFTERGLOW)) * 0.5 } else { 0. };
                canvas.rays(PLAQUE.centre(), 560., 14, turn, [GOLD.1.glow(0.16), CLEAR]);
                canvas.spot(PLAQUE.pad(40., -50.), GOLD.1.glow(0.26));
            } else {
                let key = match ui.session.origin() {
                    Some(Origin::Welcome | Origin::Free | Origin::Daily) => "prize.free",
                    _ if reveal.prize == round.ticket.price => "prize.money-back",
                    _ => "prize.part-back",
                };
                canvas.text_in(
                    ui.strings.get(key),
                    rect(50., 1360., 200., 114.),
                    Style::new(Typeface::Heavy, 44., paint),
                );
            }
            canvas.about(PLAQUE.centre(), size, 0., |canvas| amount(canvas, written, DIGITS, paint, true));
        });
        let run = span(time, 0.3, 0.7);
        if festive && run > 0. && run < 1. {
            let digits = |canvas: &mut Canvas| amount(canvas, written, DIGITS, paint, false);
            canvas.masked(Mask::OUTLINE, digits, |canvas| glint(canvas, PLAQUE.pad(200., 0.), run, hex(0xfffbe0)));
        }
    });

    // The reflection fades with distance, as in polished wood.
    let mirror = Affine2::from_scale_angle_translation(vec2(1., -0.6), 0., Vec2::Y * CARD.h * 1.6);
    let faint = Paint(CLEAR, paint.1.fade(0.34 * arrived));
    let reflection = |canvas: &mut Canvas| canvas.moved(mirror, |canvas| amount(canvas, written, DIGITS, faint, false));
    // A mere sliver of it would look like a fault.
    if counter.h > DIGITS.h * 0.4 {
        canvas.masked(Mask::SHAPE, |canvas| canvas.fill(counter, WHITE), reflection);
    }
    if festive && reveal.tier == Tier::Small {
        sparks(canvas, PLAQUE.centre(), span(time, 0., 1.1));
    }
}

/// The prize's digits. `whole` adds their outline and the coin.
fn amount(canvas: &mut Canvas, digits: &str, area: Rect, paint: Paint, whole: bool) {
    let width = Typeface::Heavy.width(digits) + 0.95;
    let style = Style::new(Typeface::Heavy, area.h.min(area.w / width), paint).left();
    let left = area.centre() - Vec2::X * style.size * width / 2.;
    if whole {
        canvas.art(COIN, Rect::square(left + Vec2::X * style.size * 0.4, style.size * 0.85), WHITE);
    }
    canvas.text(
        digits,
        left + Vec2::X * style.size * 0.95,
        if whole { style.raised(SHADE, 0.06, 0.05) } else { style },
    );
}

/// A slanted band of light, `progress` of the way across an area.
fn glint(canvas: &mut Canvas, area: Rect, progress: f32, color: Color) {
    let (half, down) = (Vec2::X * 130., vec2(-area.h * 0.45, area.h));
    let top = area.min() + Vec2::X * ((area.w - down.x + 260.) * progress - 130.);
    for side in [-half, half] {
        canvas.fill_quad([top, top + side, top + side + down, top + down], [color, CLEAR, CLEAR, color]);
    }
}

fn sparks(canvas: &mut Canvas, from: Vec2, progress: f32) {
    let sprite = canvas.sprite(Art::icon("sparkle"), Rect::square(from, 70.));
    for spark in (0..22).filter(|_| progress < 1.) {
        let heading =
            Vec2::from_angle(-TAU / 2. * scatter(spark, 0)) * vec2(520., 420.) * (0.4 + 0.6 * scatter(spark, 1));
        let area = Rect::square(
            from + heading * cubic_out(progress),
            (30. + 50. * scatter(spark, 2)) * swell(progress.sqrt()),
        );
        canvas.image(sprite, area, GOLD.at(scatter(spark, 3)));
    }
}

/// A big win or a jackpot takes the whole `window` for a moment.
pub fn over_table(ui: &Ui, canvas: &mut Canvas, table: &Table, window: Rect) {
    let Some((reveal, time)) = prize(ui, table).filter(|(reveal, time)| burst_open(reveal, *time) > 0.) else { return };
    let open = burst_open(reveal, time);
    let reach = window.corners().into_iter().map(|corner| corner.distance(BURST)).fold(0., f32::max) * 1.02;
    let burst = Burst {
        reveal,
        digits: ui.strings.number(reveal.prize),
        window,
        reach,
        time: if ui.reduced_motion { 2. } else { time },
    };
    let title = ui.strings.get(if reveal.tier == Tier::Jackpot { "prize.jackpot" } else { "prize.big" });
    if ui.reduced_motion {
        return canvas.faded(open, |canvas| {
            burst.sky(canvas, Material::Over);
            burst.words(canvas, title);
        });
    }
    let iris = |canvas: &mut Canvas| canvas.star(BURST, reach * cubic_in(open), 1., 32, 0., WHITE);
    canvas.masked(Mask::SHAPE, iris, |canvas| {
        burst.sky(canvas, Material::Opaque);
        burst.rings(canvas);
        burst.stars(canvas, 1, if reveal.tier == Tier::Jackpot { MOST_MASKS } else { 4 });
        burst.confetti(canvas);
        burst.words(canvas, title);
    });
}

struct Burst<'a> {
    reveal: &'a Reveal,
    digits: Text,
    window: Rect,
    reach: f32,
    time: f32,
}

impl Burst<'_> {
    /// Light and dark rays that share no pixel.
    fn sky(&self, canvas: &mut Canvas, material: Material) {
        let [glow, light, dark] = self.colors();
        canvas.with_material(material, |canvas| {
            canvas.rays(BURST, self.reach, 14, self.time * 0.22, [glow, light]);
            canvas.rays(BURST, self.reach, 14, self.time * 0.22 + TAU / 28., [glow.mix(light, 0.55), dark]);
        });
    }

    /// From brightest to darkest.
    fn colors(&self) -> [Color; 3] {
        if self.reveal.tier == Tier::Jackpot { [0xff7ac8, 0x5a14a8, 0x26075c] } else { [0x6fe3ff, 0x1448b8, 0x0a1c66] }
            .map(hex)
    }

    fn rings(&self, canvas: &mut Canvas) {
        for ring in 0..3 {
            let spread = (self.time * 0.55 + ring as f32 / 3.).fract();
            let point = |n: usize| BURST + Vec2::from_angle(n as f32 * TAU / 64.) * (380. + 750. * spread);
            canvas.curve(65, point, 4., GOLD.0.fade(0.9 * swell(spread)));
        }
    }

    /// A rosette of stars, each masked by all those around it, down to `deepest` masks.
    fn stars(&self, canvas: &mut Canvas, depth: usize, deepest: usize) {
        let inwards = (depth - 1) as f32 / (deepest - 2) as f32;
        let radius = (580. - 175. * inwards) * back_out(span(self.time, 0.04 * depth as f32, 0.45));
        // Each star's points lie between the last one's, like petals, and rock a little out of step with them.
        let angle =
            self.time * 0.12 + depth as f32 * TAU / (2 * POINTS) as f32 + 0.025 * (self.time * 3. + depth as f32).sin();
        let outline = |canvas: &mut Canvas| canvas.star(BURST, radius, 0.87, POINTS, angle, WHITE);
        canvas.masked(Mask::SHAPE, outline, |canvas| {
            let (inner, outer) = match depth {
                _ if depth + 1 == deepest => (self.colors()[1], self.colors()[2]),
                _ if depth.is_multiple_of(2) => (hex(0x8a3c00), hex(0xf79a12)),
                _ => (hex(0xf08c00), hex(0xfff0a0)),
            };
            // The next star covers the middle, so only the last is filled.
            let hole = if depth + 1 == deepest { 0. } else { radius * 0.7 };
            canvas.with_material(Material::Opaque, |canvas| canvas.ring(BURST, [hole, radius], [inner, outer]));
            if depth + 1 < deepest {
                self.stars(canvas, depth + 1, deepest);
            }
        });
    }

    fn confetti(&self, canvas: &mut Canvas) {
        const COLORS: [u32; 6] = [0xffd23f, 0xff5d8f, 0x4fd8ff, 0x7df08a, 0xffffff, 0xff9f1c];
        let jackpot = self.reveal.tier == Tier::Jackpot;
        let coin = canvas.sprite(COIN, Rect::square(BURST, 110.));
        for piece in 0..if jackpot { 150 } else { 80 } {
            let time = (self.time - scatter(piece, 0) * 0.5).max(0.);
            let thrown =
                Vec2::from_angle(scatter(piece, 1) * TAU) * self.window.size() * (0.2 + 0.5 * scatter(piece, 2));
            let at =
                BURST + thrown * (1. - (-3. * time).exp()) + Vec2::Y * time * time * (60. + 110. * scatter(piece, 3));
            let flutter = vec2(1., (time * (4. + 5. * scatter(piece, 4))).cos()) * time.min(0.2) * 5.;
            canvas.about(at, 1., time * 3. + piece as f32, |canvas| match piece % if jackpot { 5 } else { 9 } {
                0 => canvas.image(coin, Rect::centred(at, flutter * 92.), WHITE),
                _ => canvas.fill(
                    Rect::centred(at, flutter * vec2(20., 36.)),
                    hex(COLORS[piece % 6]).darker(0.3 * (1. - flutter.y.abs()).max(0.)),
                ),
            });
        }
    }

    fn words(&self, canvas: &mut Canvas, title: &str) {
        canvas.about(BURST, back_out(span(self.time, 0.15, 0.4)), 0., |canvas| {
            let symbol = if self.reveal.tier == Tier::Jackpot { "crown" } else { "trophy" };
            canvas.spot(Rect::centred(BURST + Vec2::Y * 20., vec2(900., 420.)), BLACK.fade(0.35));
            canvas.art(Art::symbol(symbol), Rect::square(BURST - Vec2::Y * 260., 250.), WHITE);
            let style = Style::new(Typeface::Heavy, 170., Paint(WHITE, GOLD.0)).down_to(60.).raised(SHADE, 0.08, 0.08);
            canvas.text_in(
                title,
                Rect::centred(BURST - Vec2::Y * 55., vec2(680., 150.)),
                Style { arch: 0.22, ..style },
            );
            amount(canvas, &self.digits, Rect::centred(BURST + Vec2::Y * 125., vec2(560., 190.)), GOLD, true);
        });
    }
}
