//! What stands around every page: the booth, the night's standing and the keeper.

use super::parts::{explain, TOKEN};
use super::speech::Speech;
use super::{Booth, Layout, Subject};
use crate::fair::{Phase, Tour, NIGHTS};
use crate::geometry::{rect, vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Style};
use crate::rules::ticket::Stall;
use crate::screens::backdrop;
use crate::screens::kit::{label, progress_bar, Ui};
use crate::screens::purse::short;
use crate::screens::theme::*;
use crate::ui::color::{hex, Color, Paint, BLACK, WHITE};
use crate::ui::strings::text;
use crate::ui::typeface::Typeface;

/// The share of the booth's width at which its awning ends.
const AWNING: f32 = 0.25;
const PAPER: Paint = Paint(hex(0xfffaf0), hex(0xffeccb));
const INK: Color = hex(0x2a1a50);
const EARNED: Paint = Paint(hex(0x1c7f42), hex(0x156332));
const IN_HAND: Paint = Paint(hex(0xa35c00), hex(0x804600));

pub fn booth(ui: &Ui, canvas: &mut Canvas, layout: &Layout) {
    let counter = if ui.metrics.landscape { ui.metrics.window.bottom() } else { layout.bag.y - 22. };
    backdrop::draw(canvas, ui.metrics.window, Some((Stall::Midnight, counter)), None);
    // A tall awning would need a wider booth than the window, whose posts then stand outside it.
    let width = layout.awning.w.max(layout.awning.h / AWNING);
    let booth = rect(layout.awning.centre().x - width / 2., layout.awning.h - width * AWNING, width, width * 0.7);
    canvas.art(Art::new("fair", "booth"), booth, WHITE);
    // The far lights must not fight with the charms and words in front of them.
    let dusk = layout.awning.h + width * 0.04;
    for (top, height, shades) in [(0., 0.1, [0., 0.72]), (0.1, 0.3, [0.72, 0.72]), (0.4, 0.3, [0.72, 0.])] {
        let band = Rect { y: dusk + width * top, h: width * height, ..ui.metrics.window };
        canvas.fill(band, Paint(NIGHT.fade(shades[0]), NIGHT.fade(shades[1])));
    }
}

pub fn plate(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.rounded(area, 14., Paint(NIGHT.lighter(0.08), NIGHT));
    canvas.border(area, 14., 1.5, Paint(GOLD.0.fade(0.9), GOLD.1.fade(0.6)));
    area
}

/// The night, its tickets, the rent and the tokens. `in_hand` is what shows of a ticket's score that is not yet earned.
pub fn standing(ui: &mut Ui, canvas: &mut Canvas, mut bar: Rect, booth: &Booth, tour: &Tour, in_hand: Option<u64>) {
    let (strings, purse) = (ui.strings, bar.cut_right(72.));
    bar.cut_right(6.);
    let tokens = short(strings, tour.tokens.into());
    ui.touchable(
        canvas,
        "tokens",
        &strings.count("fair.tokens", &[tour.tokens.into()]),
        purse,
        explain(Subject::Tokens),
    );
    plate(canvas, purse);
    label(canvas, Some(TOKEN), &tokens, purse.pad(5., 8.), ui.heavy(21., GOLD));

    // In the shop the rent is paid, and the next one is what matters.
    let (night, rent, earned, tickets) = match (tour.phase, in_hand) {
        (Phase::Shop, _) => (tour.night.saturating_add(1), booth.next_rent, 0, 0),
        (Phase::Scored, Some(_)) => {
            (tour.night, tour.rent, tour.earned.saturating_sub(tour.hand.score), tour.tickets_left + 1)
        }
        _ => (tour.night, tour.rent, tour.earned, tour.tickets_left),
    };
    let with_hand = earned.saturating_add(in_hand.unwrap_or(0));
    let name =
        strings.count(if night > NIGHTS { "fair.night" } else { "fair.night-of" }, &[night.into(), NIGHTS.into()]);
    let sums = text(format_args!("{} / {}", short(strings, with_hand), short(strings, rent)));
    ui.touchable(canvas, "rent", &text(format_args!("{name} {sums}")), bar, explain(Subject::Rent));
    plate(canvas, bar);
    let mut inside = bar.pad(8., 4.);
    let mut top = inside.cut_top(20.);
    for _ in 0..tickets.min(5) {
        let stub = Rect::centred(top.cut_right(13.).centre(), vec2(10., 14.));
        canvas.rounded(stub, 2., GOLD);
        canvas.rounded(stub.pad(2., 3.5).shifted(Vec2::Y), 1., ON_GOLD.fade(0.55));
    }
    canvas.text_in(&name, top, ui.heavy(15., TEXT).left());
    let meter = inside.pad(0., 1.);
    progress_bar(canvas, meter, with_hand as f32 / rent as f32, if with_hand >= rent { EARNED } else { IN_HAND });
    if earned > 0 {
        canvas.rounded(
            Rect { w: (meter.w * (earned as f32 / rent as f32).min(1.)).max(meter.h), ..meter },
            meter.h / 2.,
            EARNED,
        );
    }
    canvas.border(meter, meter.h / 2., 1., if with_hand >= rent { GOOD } else { WHITE.fade(0.25) });
    canvas.text_in(&sums, meter.pad(2., -1.), ui.heavy(SMALL, TEXT));
}

pub fn keeper(ui: &Ui, canvas: &mut Canvas, layout: &Layout, speech: &Speech) {
    let mut area = layout.keeper;
    let side = area.h.min(area.w * if area.w < 320. { 0.14 } else { 0.22 });
    let figure = Rect::square(area.cut_left(side + 2.).centre() - Vec2::X * 3., side);
    canvas.spot(figure.inset(-side * 0.2), GOLD.1.glow(0.25));
    canvas.art(speech.art, figure, WHITE);

    let point = vec2(area.x - 7., area.centre().y + 3.);
    let style = Style { leading: 1.06, ..ui.text(if area.h > 72. { BODY } else { 15. }, INK).left() };
    // The longest lines make the bubble taller, on the narrowest phones.
    let least = Style { size: SMALL, ..style }.height(&speech.line, area.w - 16.) + 5.;
    area = area.pad(0., (area.h - least).min(0.) / 2.);
    canvas.soft(area.shifted(Vec2::Y * 2.), 10., BLACK.fade(0.5), true);
    let tail = [point, point + vec2(9., -10.), point + vec2(9., 5.)];
    canvas.fan(point, tail.into_iter(), PAPER.at(0.5), PAPER.at(0.5));
    canvas.rounded(area, 12., PAPER);

    let (mut inside, title) = (area.pad(8., 2.), ui.heavy(BODY, hex(0xa5163a)).left());
    let has_title = !speech.title.is_empty() && title.fitted(&speech.title, Rect { h: 20., ..inside }).1;
    match style.fitted(&speech.line, Rect { h: inside.h - 20., ..inside }) {
        (style, true) if has_title => {
            inside = inside.pad(0., (inside.h - style.height(&speech.line, inside.w) - 20.) / 2. - 0.5);
            canvas.text_in(&speech.title, inside.cut_top(20.), title);
            canvas.text_in(&speech.line, inside, style);
        }
        _ => _ = canvas.text_in(&speech.line, inside, style),
    }
    if !speech.aside.is_empty() {
        let style = Style::new(Typeface::Heavy, SMALL, TEXT);
        let tag = Rect::between(
            area.at(1., 0.) - vec2(style.width(&speech.aside) + 22., 10.),
            area.at(1., 0.) + vec2(-6., 9.),
        );
        canvas.rounded(tag, 9.5, NIGHT);
        canvas.border(tag, 9.5, 1.5, GOLD);
        canvas.text(&speech.aside, tag.centre(), style);
    }
}
