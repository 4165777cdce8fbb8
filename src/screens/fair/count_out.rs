//! The count-out: each symbol and charm lights in turn, and a score that beats the whole rent sets the ticket alight.

use super::parts::{MULT, POINTS};
use super::{charms, Booth, Layout};
use crate::fair::{Board, CellSet, Change, CountLine, Mult, Source, Tour};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Mask, Style};
use crate::round::Round;
use crate::rules::tier::Tier;
use crate::screens::kit::Ui;
use crate::screens::purse::short;
use crate::screens::table::{Table, SWEEP};
use crate::screens::theme::*;
use crate::ui::color::{hex, Paint, CLEAR, WHITE};
use crate::ui::strings::{text, Strings, Text};
use crate::ui::tween::{back_out, cubic_out, scatter, span, swell};
use crate::ui::typeface::Typeface;

/// Lines whose figures are still in the air.
const TRAIL: usize = 3;
/// Seconds for which the stamp shows.
const STAMPED: f32 = 2.;
const EMBERS: usize = 220;

/// The line that is being counted, and how far its turn has come.
#[derive(Clone, Copy)]
pub struct Lit<'a> {
    pub line: &'a CountLine,
    pub progress: f32,
}

/// The tally as it shows in this frame.
pub struct Counting<'a> {
    pub points: u64,
    pub mult: Mult,
    pub lit: Option<Lit<'a>>,
    /// How far the points, the mult and the score are swollen.
    pub beats: [f32; 3],
    pub is_over: bool,
    /// How far the leftover foil has gone.
    pub swept: f32,
    lines: &'a [CountLine],
    /// The lines counted so far, with a share of the next.
    reached: f32,
}

impl<'a> Counting<'a> {
    pub fn of(ui: &Ui, table: &'a Table, board: &Board) -> Counting<'a> {
        let tally = board.tally();
        let (points, mult, beats) = (tally.points, tally.mult, [0.; 3]);
        let whole = Counting { points, mult, lit: None, beats, is_over: false, swept: 0., lines: &[], reached: 0. };
        let Some(reveal) = &table.reveal else { return whole };
        ui.fade(reveal.start, reveal.length());
        let (lines, reached, elapsed) = (&reveal.lines[..], reveal.counted(ui.now), reveal.elapsed(ui.now));
        let beat = |progress: f32| if ui.reduced_motion { 0. } else { swell(progress) };
        let Some(line) = lines.get(reached as usize) else {
            let (beats, swept) = ([0., 0., beat(span(elapsed, 0., 0.4))], span(elapsed, 0., SWEEP));
            return Counting { beats, is_over: true, swept, lines, reached, ..whole };
        };
        let (progress, moves_mult) = (reached.fract(), matches!(line.change, Change::Mult(_) | Change::Times(_)));
        let beats = if moves_mult { [0., beat(progress), 0.] } else { [beat(progress), 0., 0.] };
        Counting {
            points: line.points,
            mult: line.mult,
            lit: Some(Lit { line, progress }),
            beats,
            lines,
            reached,
            ..whole
        }
    }

    pub fn score(&self) -> u64 {
        self.mult.of(self.points)
    }
}

fn cells_of(line: &CountLine) -> CellSet {
    match line.source {
        Source::Cell(cell) => line.cells | CellSet::only(cell),
        _ => line.cells,
    }
}

/// A band of light crosses a drawing, inside its outline.
pub fn shine(ui: &Ui, canvas: &mut Canvas, art: Art, area: Rect, progress: f32) {
    if ui.reduced_motion {
        return;
    }
    let (half, down) = (Vec2::X * area.w * 0.4, vec2(-0.45, 1.) * area.h);
    let top = area.min() + Vec2::X * area.w * (1.9 * progress - 0.2);
    canvas.masked(
        Mask::OUTLINE,
        |canvas| canvas.art(art, area, WHITE),
        |canvas| {
            for side in [-half, half] {
                canvas.fill_quad([top, top + side, top + side + down, top + down], [WHITE, CLEAR, CLEAR, WHITE]);
            }
        },
    );
}

/// Lights the cells of the line that is being counted. Positions are ticket units.
pub fn on_cells(ui: &Ui, canvas: &mut Canvas, round: &Round, board: &Board, counting: &Counting) {
    let Some(Lit { line, progress }) = counting.lit else { return };
    for index in cells_of(line) {
        let cell = round.ticket.cells[usize::from(index)].rect;
        canvas.border(cell.inset(-7.), 26., 15., words_of(ui.strings, line.change).1 .0.lighter(0.25));
        let is_source = matches!(line.source, Source::Likes) || line.source == Source::Cell(index);
        if let Some(piece) = board.seen(index).filter(|_| is_source && !ui.reduced_motion) {
            let (art, figure) = (Art::symbol(piece.id()), cell.inset(cell.h * 0.08).fit(Vec2::ONE));
            canvas.about(cell.centre(), 1. + 0.35 * swell(progress), 0., |canvas| {
                canvas.art(art, figure, WHITE);
                shine(ui, canvas, art, figure, progress);
            });
        }
    }
}

fn words_of(strings: Strings, change: Change) -> (Text, Paint) {
    let plain = Paint(hex(0x4a3f8f), hex(0x30286a));
    match change {
        Change::Points(points) => (text(format_args!("+{}", short(strings, points))), POINTS),
        Change::Mult(mult) => (strings.fill("fair.count.mult", &[&short(strings, mult)]), MULT),
        Change::Times(times) if times.hundredths < 100_000 => {
            (text(format_args!("×{}", strings.hundredths(times.hundredths))), MULT)
        }
        Change::Times(times) => (text(format_args!("×{}", short(strings, times.hundredths / 100))), MULT),
        Change::Halved => (text(strings.get("fair.count.halved")), MULT),
        Change::Tokens(tokens) => (
            strings.count(if tokens < 0 { "fair.count.lose" } else { "fair.count.gain" }, &[tokens.unsigned_abs()]),
            plain,
        ),
        Change::Again(_) => (text(strings.get("fair.count.again")), plain),
        Change::Muted => (text(strings.get("fair.count.muted")), plain),
    }
}

/// The figures that rise from what is counted, and the fire.
pub fn over_booth(ui: &Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, table: &Table, counting: &Counting) {
    let reached = counting.reached as usize;
    let shown = counting.lines.iter().enumerate().take(reached + 1).skip((reached + 1).saturating_sub(TRAIL));
    for (index, line) in shown.filter(|&(index, _)| index == reached || !ui.reduced_motion) {
        let age = counting.reached - index as f32;
        let cell = |cell: u8| {
            let rect = ui
                .session
                .round
                .as_ref()
                .map_or_else(Rect::default, |round| round.ticket.cells[usize::from(cell)].rect);
            table.to_pixels.transform_point2(rect.at(0.5, 0.1)) / ui.metrics.scale
        };
        let from = match line.source {
            Source::Cell(index) => cell(index),
            Source::Likes => line.cells.map(cell).sum::<Vec2>() / line.cells.size().max(1) as f32,
            Source::Charm(slot) => {
                charms::place(layout, booth.slots.max(usize::from(slot) + 1), slot.into()).at(0.5, 1.)
                    + Vec2::Y * 22.
                    + Vec2::Y * 22.
            }
            Source::Twist | Source::Kit | Source::Stake => layout.bag.at(0.9, 0.),
        };
        let (words, paint) = words_of(ui.strings, line.change);
        let style = Style::new(Typeface::Heavy, 22., TEXT);
        let size = vec2(style.width(&words) + 18., 30.);
        let (rise, grown) = if ui.reduced_motion {
            (0., 1.)
        } else {
            (16. * cubic_out(age / TRAIL as f32), back_out(age.min(0.6) / 0.6))
        };
        let inside = ui.metrics.safe.inset(2.).pad(size.x / 2., 0.);
        let area = Rect::centred(vec2(from.x.min(inside.right()).max(inside.x), from.y - rise), size);
        canvas.faded(1. - span(age, 1.4, TRAIL as f32 - 1.4), |canvas| {
            canvas.about(area.centre(), grown, 0., |canvas| {
                canvas.rounded(area.inset(-2.), 17., WHITE);
                canvas.rounded(area, 15., paint);
                canvas.text(&words, area.centre(), style);
            })
        });
    }
    match table.reveal.as_ref().filter(|_| counting.is_over) {
        Some(reveal) if reveal.tier == Tier::Big => {
            fire(ui, canvas, layout.face, reveal.elapsed(ui.now), reveal.length())
        }
        Some(reveal) if ui.session.fair.tour.as_ref().is_some_and(Tour::is_rent_paid) => {
            stamp(ui, canvas, layout.face, ui.fade(reveal.start, STAMPED) * STAMPED)
        }
        _ => {}
    }
}

/// The keeper's stamp comes down on a ticket that completes the rent, and fades.
fn stamp(ui: &Ui, canvas: &mut Canvas, card: Rect, time: f32) {
    let (landed, area) = (span(time, 0.25, 0.17), Rect::centred(card.centre(), vec2(0.8, 0.24) * card.w));
    let grown = if ui.reduced_motion { 1. } else { 2.2 - 1.2 * landed * landed };
    let showing = landed - span(time, STAMPED - 0.4, 0.4);
    if showing > 0. {
        canvas.faded(showing, |canvas| {
            canvas.about(area.centre(), grown, -0.14, |canvas| {
                canvas.rounded(area, 12., hex(0xfff6e0));
                canvas.border(area.inset(5.), 8., 4., MULT);
                let style = Style::new(Typeface::Slab, area.h * 0.55, MULT).down_to(SMALL);
                canvas.text_in(ui.strings.get("fair.paid"), area.inset(12.), style);
            })
        });
    }
}

fn fire(ui: &Ui, canvas: &mut Canvas, card: Rect, time: f32, length: f32) {
    let heat = span(time, 0., 0.25) - span(time, length - 0.7, 0.7);
    canvas.border(card, 10., 3., Paint(GOLD.0, hex(0xff5a1a)));
    canvas.soft(card, 26., hex(0xff6a1a).glow(0.8 * heat), true);
    if heat <= 0. {
        return;
    }
    for ember in (0..EMBERS).filter(|_| !ui.reduced_motion) {
        let life = (time * (1.1 + scatter(ember, 0)) + scatter(ember, 1)).fract();
        let along = scatter(ember, 2);
        let root = [card.at(along, 1.), card.at(0., along), card.at(along, 1.), card.at(1., along), card.at(along, 0.)]
            [ember % 5];
        let at = root + vec2((life * 7. + ember as f32).sin() * 7., -life * card.w * (0.12 + 0.2 * scatter(ember, 3)));
        let width = card.w * 0.17 * (1. - life * 0.8);
        let color = hex(0xffa01e).mix(hex(0xff2a08), (life * 1.8).min(1.));
        canvas.spot(Rect::centred(at, vec2(width, width * 1.7)), color.glow(heat * swell(life.sqrt()) * 0.6));
    }
    let words = ui.strings.get("fair.ablaze");
    let style = Style::new(Typeface::Slab, card.w * 0.17, Paint(hex(0xfff6b0), hex(0xff9a1e)));
    let grown = if ui.reduced_motion { 1. } else { back_out(span(time, 0., 0.35)) };
    canvas.faded(heat, |canvas| {
        canvas.about(card.centre(), grown, -0.08, |canvas| {
            canvas.spot(Rect::centred(card.centre(), vec2(1.3, 0.6) * card.w), NIGHT.fade(0.85));
            canvas.text(words, card.centre(), style.raised(hex(0x4a0a08), 0.09, 0.08));
        })
    });
}
