//! The three goals that are showing, and those that are done.

use super::kit::{label, panel, progress_bar, row, well, Ui, COIN};
use super::theme::*;
use super::{Action, Screen};
use crate::career::{Goal, GoalView, GOALS};
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::{Art, Canvas, Style};
use crate::ui::color::WHITE;
use crate::ui::strings::{text, Strings, Text};
use crate::ui::widgets::Response;
use arrayvec::ArrayVec;

pub fn words(strings: Strings, goal: &Goal) -> Text {
    strings.count(&text(format_args!("goal.{}", goal.id)), &[goal.target])
}

fn share(view: &GoalView) -> f32 {
    view.progress as f32 / view.goal.target.max(1) as f32
}

/// The height that each goal takes on the table.
pub const GOAL_PITCH: f32 = BUTTON + GAP;

/// The goals that are closest to done, as strips on the table.
pub fn nearest(ui: &mut Ui, canvas: &mut Canvas, mut area: Rect) {
    let mut views: ArrayVec<GoalView, 3> = ui.session.career().goals().take(3).collect();
    views.sort_by(|a, b| share(b).total_cmp(&share(a)));
    for (id, view) in
        ["goal", "second-goal", "third-goal"].into_iter().zip(&views).take((area.h / GOAL_PITCH).round() as usize)
    {
        strip(ui, canvas, area.cut_top(GOAL_PITCH).pad(0., GAP / 2.), id, view);
    }
}

fn strip(ui: &mut Ui, canvas: &mut Canvas, area: Rect, id: &str, view: &GoalView) {
    let words = words(ui.strings, view.goal);
    ui.touchable(canvas, id, &words, area, Response::Tap(Action::Open(Screen::Goals)));
    well(canvas, area);
    let mut inside = area.pad(12., 4.);
    canvas.art(Art::symbol("trophy"), Rect::square(inside.cut_left(38.).at(0.4, 0.5), 30.), WHITE);
    label(
        canvas,
        Some(COIN),
        &ui.strings.number(view.goal.reward),
        inside.cut_right(68.),
        ui.heavy(BODY, GOLD).right(),
    );
    progress_bar(canvas, inside.cut_bottom(12.).pad(0., 3.5), share(view), GOLD);
    canvas.text_in(&words, inside, Style { leading: 1.15, ..ui.text(SMALL, TEXT).left() });
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (career, strings) = (ui.session.career(), ui.strings);
    ui.list(canvas, room, |ui, canvas, column| {
        for view in career.goals() {
            let (words, style) = (words(ui.strings, view.goal), ui.text(BODY, TEXT).left());
            let area = row(column, style.height(&words, column.w - 76.) + 44. + ui.grown(16.));
            panel(canvas, area);
            let mut inside = area.inset(12.);
            canvas.art(Art::symbol("trophy"), Rect::square(inside.cut_left(52.).at(0.4, 0.5), 44.), WHITE);
            let mut foot = inside.cut_bottom(ui.grown(16.) + 12.);
            canvas.text_in(&words, inside, style);
            label(
                canvas,
                Some(COIN),
                &ui.strings.number(view.goal.reward),
                foot.cut_right(76.),
                ui.heavy(18., GOLD).right(),
            );
            let count = strings.count("back.of", &[view.progress, view.goal.target]);
            progress_bar(canvas, foot.cut_bottom(8.), share(&view), GOLD);
            canvas.text_in(&count, foot, ui.text(SMALL, MUTED).left());
        }
        ui.heading(
            canvas,
            column,
            &strings.count("goals.done", &[career.goals_done_count() as u64, GOALS.len() as u64]),
        );
        medals(canvas, column, career.goals_done_count());
        for goal in GOALS.iter().rev().filter(|goal| career.goals_done.contains(goal.id)) {
            let mut line = *column;
            canvas.art(
                Art::icon("check"),
                Rect::square(line.cut_left(28.).at(0.35, 0.) + Vec2::Y * ui.grown(8.), 18.),
                GOOD,
            );
            ui.paragraph(canvas, &mut line, &words(ui.strings, goal), ui.text(BODY - 1., MUTED).left());
            column.cut_top(line.y - column.y + 4.);
        }
    });
}

/// A star for each goal that is done, and a socket for each to come.
fn medals(canvas: &mut Canvas, column: &mut Rect, done: usize) {
    const ACROSS: usize = 10;
    let pitch = (column.w / ACROSS as f32).min(40.);
    let board = row(column, pitch * GOALS.len().div_ceil(ACROSS) as f32 + GAP);
    for medal in 0..GOALS.len() {
        let middle = vec2(
            board.column(medal % ACROSS, ACROSS, 0.).centre().x,
            board.y + pitch * ((medal / ACROSS) as f32 + 0.5),
        );
        let (star, tint) = if medal < done {
            (Art::symbol("star"), WHITE)
        } else {
            (Art::symbol("star").engraved(), MUTED.fade(0.45))
        };
        canvas.art(star, Rect::square(middle, pitch * 0.86), tint);
    }
}
