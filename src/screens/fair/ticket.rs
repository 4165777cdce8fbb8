//! The fair's ticket on the table, with its tally, its edge and the marks on its cells.

use super::count_out::{self, Counting};
use super::parts::{self, command, treatment_paint, DANGER, EDGE, MULT, POINTS};
use super::{bag, charms, frame, speech, Booth, FairAction, Layout, Subject};
use crate::fair::{Board, CellSet, CellView, Command, Phase, Refusal, Source, Tour};
use crate::foil::Patch;
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::ticket::marks;
use crate::gfx::{Art, Canvas, Style};
use crate::round::Round;
use crate::rules::ticket::Cell;
use crate::screens::kit::{label, well, Button, Tone, Ui};
use crate::screens::purse::short;
use crate::screens::table::Table;
use crate::screens::theme::*;
use crate::screens::Action;
use crate::ui::color::{hex, Paint, BLACK, WHITE};
use crate::ui::strings::text;
use crate::ui::tween::swell;
use crate::ui::typeface::Typeface;

/// What an untouched cell usually costs, which is not worth a mark.
const USUAL_COST: u32 = 4;
/// Seconds for which the hand of the lesson moves.
const POINTING: f32 = 2.4;

pub fn draw(
    ui: &mut Ui,
    canvas: &mut Canvas,
    (layout, bar): (&Layout, Rect),
    booth: &Booth,
    tour: &Tour,
    table: &Table,
    round: &Round,
) {
    let Some(board) = round.board() else { return };
    let counting = Counting::of(ui, table, board);
    frame::standing(ui, canvas, bar, booth, tour, (!counting.is_over).then_some(counting.score()));
    charms::draw(ui, canvas, layout, booth, tour, counting.lit);
    tally(ui, canvas, layout.tally, &counting);
    edge(ui, canvas, layout.edge, booth, board);
    bag::strip(ui, canvas, layout.bag, booth, tour);

    table.draw_alone(ui, canvas, layout.face, round, &mut |ui, canvas| {
        let muted = board.muted_cells();
        for index in CellSet::ALL {
            let (cell, view) = (&round.ticket.cells[usize::from(index)], board.cell(index));
            mark(ui, canvas, cell, view, board, counting.swept);
            if muted.has(index) && !board.is_scored() {
                warning(ui, canvas, cell.rect, ui.strings.get("fair.count.muted"));
            }
            let fired = booth.fired_at(Source::Cell(index)).map_or(1., |since| ui.fade(since, 0.6));
            canvas.spot(cell.rect.inset(-70.), GOLD.0.glow(0.6 * swell(fired)));
            if booth.explained == Some(Subject::Cell(index)) && view.seen.or(view.missed).is_some() {
                canvas.border(cell.rect.inset(-4.), 24., 6., WHITE);
            }
        }
        count_out::on_cells(ui, canvas, round, board, &counting);
        if let Some((step, Some(cell))) = speech::lesson(board).filter(|_| tour.is_teaching()) {
            point_at(ui, canvas, &round.ticket.cells[usize::from(cell)], step, booth.edge_before.1);
        }
    });

    let row = layout.buttons;
    if tour.phase == Phase::Scratching {
        let pays = tour.earned.saturating_add(counting.score()) >= tour.rent;
        let words = ui.strings.get(if pays { "fair.score-and-pay" } else { "fair.score" });
        let button = Button::new(words, Action::Fair(FairAction::Score), if pays { Tone::Green } else { Tone::Slate });
        ui.button(canvas, "score", row, button);
    } else {
        let tone = if counting.is_over { Tone::Gold } else { Tone::Slate };
        ui.button(canvas, "next", row, Button::new(ui.strings.get("fair.next"), command(ui, Command::Next), tone));
    }
}

/// Points × mult = score.
fn tally(ui: &Ui, canvas: &mut Canvas, mut area: Rect, counting: &Counting) {
    let (strings, width) = (ui.strings, (area.w - 44.) * 0.31);
    let mult = match counting.mult.hundredths {
        hundredths @ ..100_000 => strings.hundredths(hundredths),
        hundredths => short(strings, hundredths / 100),
    };
    let size = area.h * 0.62;
    for (name, figure, paint, sign, beat) in [
        ("fair.points", short(strings, counting.points), POINTS, "×", counting.beats[0]),
        ("fair.mult", mult, MULT, "=", counting.beats[1]),
    ] {
        let plate = area.cut_left(width);
        canvas.about(plate.centre(), 1. + 0.14 * beat, 0., |canvas| {
            canvas.rounded(plate, 10., paint);
            canvas.border(plate, 10., 1.2, Paint(WHITE.fade(0.5), WHITE.fade(0.05)));
            let (mut inside, style) = (plate.pad(5., 0.), Style::new(Typeface::Heavy, size, TEXT).down_to(SMALL));
            let (name, small) = (strings.get(name), Style::new(Typeface::Text, SMALL, TEXT));
            if (Style { size: 17., ..style }).width(&figure) + small.width(name) + 5. < inside.w {
                canvas.text_in(name, inside.cut_right(small.width(name) + 1.), small);
                inside.cut_right(3.);
            }
            canvas.text_in(&figure, inside, style);
        });
        canvas.text_in(sign, area.cut_left(22.), Style::new(Typeface::Heavy, 20., TEXT));
    }
    canvas.about(area.centre(), 1. + 0.22 * counting.beats[2], 0., |canvas| {
        canvas.rounded(area, 10., if counting.is_over { GOLD } else { NIGHT.into() });
        canvas.border(area, 10., 1.5, GOLD);
        let paint = if counting.is_over { ON_GOLD.into() } else { GOLD };
        let style = Style::new(Typeface::Heavy, size * 1.1, paint).down_to(SMALL);
        canvas.text_in(&short(strings, counting.score()), area.pad(4., 0.), style);
    });
}

/// A notch for each point, in fours, since four open a cell.
fn edge(ui: &Ui, canvas: &mut Canvas, area: Rect, booth: &Booth, board: &Board) {
    let (left, (before, since)) = (board.edge(), booth.edge_before);
    let mut area = area.pad(0., (area.h - 22.) / 2.);
    well(canvas, area);
    let words = ui.strings.count("fair.edge", &[left.into()]);
    let color = if left < USUAL_COST { BAD } else { TEXT };
    label(
        canvas,
        Some(EDGE),
        &words,
        area.cut_left(100.).pad(4., 0.),
        Style::new(Typeface::Heavy, 15., color).down_to(SMALL).left(),
    );
    area.cut_right(GAP);
    let (notches, fading) =
        (board.edge_at_start().max(left).max(before.min(left + 8)).clamp(1, 80), ui.fade(since, 0.35));
    let pitch = area.w / (notches as f32 + 0.5 * ((notches - 1) / USUAL_COST) as f32);
    for notch in 0..notches {
        let x = area.x + pitch * (notch as f32 + 0.5 * (notch / USUAL_COST) as f32);
        let place = Rect { x, w: pitch * 0.72, ..area.pad(0., 5.) };
        canvas.rounded(place, 1.5, if notch < left { Paint(WHITE, hex(0x8fd8ff)) } else { WHITE.fade(0.12).into() });
        if (left..before).contains(&notch) {
            let fall = if ui.reduced_motion { 0. } else { 14. * fading * fading };
            canvas.rounded(place.shifted(Vec2::Y * fall), 1.5, GOLD.1.fade(1. - fading));
        }
    }
}

/// What is known of a cell, in ticket units. `swept` is how far the leftover foil has gone.
pub fn mark(ui: &Ui, canvas: &mut Canvas, cell: &Cell, view: CellView, board: &Board, swept: f32) {
    let Patch { rect, radius } = Patch::of_cell(cell);
    let known = view.seen.or(view.missed.filter(|_| swept > 0.5));
    match (view.open, view.seen) {
        (true, Some(piece)) if piece.symbol().trap => {
            marks::tint(canvas, cell, DANGER.fade(0.25));
            canvas.border(rect, radius, 10., DANGER);
        }
        (true, piece) => {
            canvas.border(rect, radius, 9., piece.and_then(|it| it.treatment).map_or(GOLD, treatment_paint))
        }
        (false, _) => marks::tint(canvas, cell, hex(0x1e1660).fade(0.6 * swept)),
    }
    known.inspect(|&piece| parts::treatment_mark(canvas, piece, Rect::square(rect.at(0.85, 0.16), 54.)));
    if view.open {
        return;
    }
    canvas.faded(1. - swept, |canvas| {
        if view.refusal == Some(Refusal::Barred) {
            marks::tint(canvas, cell, NIGHT.fade(0.55));
            canvas.art(Art::icon("lock"), Rect::square(rect.centre(), 80.), WHITE.fade(0.9));
        }
        if let Some(piece) = view.seen {
            let middle = rect.min() + 48.;
            canvas.disc(middle, 54., if piece.symbol().trap { DANGER } else { hex(0x261a60) });
            canvas.disc(middle, 47., hex(0xfff6e0));
            canvas.art(Art::symbol(piece.id()), Rect::square(middle, 78.), WHITE);
        }
        if view.paid == view.parts && !board.is_scored() {
            // It looks open at a glance, and would score nothing.
            marks::attention(canvas, cell);
            warning(ui, canvas, rect, ui.strings.get("fair.rub-on"));
        } else if view.seen.is_none() && view.next_cost > 1 && !board.is_scored() {
            warning(ui, canvas, rect, &ui.strings.count("fair.dear-nick", &[view.next_cost.into()]));
        } else if !board.is_scored() && (view.seen.is_some() || view.cost_to_open != USUAL_COST) {
            cost(ui, canvas, rect, view.cost_to_open, view.cost_to_open <= board.edge());
        }
    });
}

/// A few words across the foot of a cell.
fn warning(ui: &Ui, canvas: &mut Canvas, cell: Rect, words: &str) {
    let height = tag_height(ui, canvas);
    let area = Rect { y: cell.bottom() - height - 4., h: height, ..cell.pad(4., 0.) };
    canvas.rounded(area, height / 2., NIGHT);
    let style = Style::new(Typeface::Heavy, height * 0.82, GOLD.0).down_to(20.);
    canvas.text_in(words, area.pad(8., 0.), style);
}

/// In ticket units, so that a tag can be read on a small ticket too.
fn tag_height(ui: &Ui, canvas: &Canvas) -> f32 {
    (18. * ui.metrics.scale / canvas.resolution()).min(76.)
}

/// The edge that would open a cell, in its corner.
fn cost(ui: &Ui, canvas: &mut Canvas, cell: Rect, cost: u32, is_affordable: bool) {
    let height = tag_height(ui, canvas);
    let mut area = Rect::between(cell.max() - vec2(1.8, 1.) * height - 4., cell.max() - 4.);
    canvas.rounded(area, height / 2., NIGHT);
    canvas.art(EDGE, area.cut_left(height).inset(height * 0.1), WHITE);
    let style = Style::new(Typeface::Heavy, height * 0.82, if is_affordable { TEXT } else { BAD });
    canvas.text(&text(cost), area.at(0.36, 0.5), style);
}

/// The lesson's hand taps or rubs for a moment, and then rests.
fn point_at(ui: &Ui, canvas: &mut Canvas, cell: &Cell, step: &str, since: f64) {
    marks::attention(canvas, cell);
    let time = ui.motion(since, POINTING) * std::f32::consts::TAU;
    let way = match step {
        "rub" | "pair" => vec2((time * 5.).sin() * 55., 0.),
        _ => vec2(0., 36. * (time * 1.5).sin().abs()),
    };
    let hand = Rect::square(cell.rect.at(0.5, 0.8) + way + vec2(0.15, 0.45) * 170., 170.);
    for offset in [vec2(5., 7.), vec2(-4., 3.), vec2(0., -4.)] {
        canvas.art(Art::icon("hand"), hand.shifted(offset), BLACK.fade(0.6));
    }
    canvas.art(Art::icon("hand"), hand, WHITE);
}
