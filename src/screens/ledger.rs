//! Coins over time, luck against expectation, and where every coin came from and went.

use super::kit::{panel, row, Ui};
use super::purse::short;
use super::theme::*;
use crate::career::{Account, ChartPoint};
use crate::geometry::{vec2, Rect};
use crate::gfx::Canvas;
use crate::ui::color::{Color, CLEAR, WHITE};
use crate::ui::strings::text;

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, room: Rect) {
    let (ledger, strings) = (&ui.session.career().ledger, ui.strings);
    ui.list(canvas, room, |ui, canvas, column| {
        ui.heading(canvas, column, strings.get("ledger.coins"));
        chart(ui, canvas, row(column, 170.), &ledger.points, |point| point.coins as f64, GOLD.1);

        ui.heading(canvas, column, strings.get("ledger.luck"));
        let (latest, luck) = (ledger.latest(), ledger.latest().luck());
        let verdict = if luck >= 0. { "ledger.lucky" } else { "ledger.unlucky" };
        if latest.expected > 0 {
            let words = strings.count(verdict, &[latest.won, luck.abs() as u64]);
            ui.paragraph(canvas, column, &words, ui.text(SMALL, MUTED).left());
        }
        chart(ui, canvas, row(column, 150.), &ledger.points, ChartPoint::luck, if luck >= 0. { GOOD } else { BAD });

        ui.heading(canvas, column, strings.get("ledger.accounts"));
        let line = |canvas: &mut Canvas, column: &mut Rect, name: &str, (gained, amount): (bool, u64)| {
            let area = column.cut_top(ui.grown(28.));
            if canvas.showing(area).is_some() {
                let (sign, color) = if gained { ("+", GOOD) } else { ("−", BAD) };
                ui.entry(canvas, area, name, &text(format_args!("{sign}{}", ui.strings.number(amount))), [TEXT, color]);
            }
        };
        for account in Account::ALL.into_iter().filter(|&account| ledger.total(account) > 0) {
            line(canvas, column, strings.named("account", account.id()), (account.is_income(), ledger.total(account)));
        }
        canvas.fill(column.cut_top(1.), WHITE.fade(0.25));
        ui.entry(
            canvas,
            row(column, ui.grown(30.)),
            strings.get("ledger.balance"),
            &ui.strings.number(ledger.sum()),
            [TEXT, GOLD.1],
        );

        if !ledger.records.is_empty() {
            ui.heading(canvas, column, strings.get("ledger.by-ticket"));
        }
        for (ticket, record) in
            ui.session.catalogue.tickets.iter().filter_map(|ticket| Some((ticket, ledger.records.get(&ticket.id)?)))
        {
            let name =
                text(format_args!("{} ×{}", ticket.title.get(strings.language), ui.strings.number(record.played)));
            line(canvas, column, &name, (record.won >= record.spent, record.won.abs_diff(record.spent)));
        }
    });
}

/// A line over the number of tickets played, shaded down to zero.
fn chart(
    ui: &Ui,
    canvas: &mut Canvas,
    area: Rect,
    points: &[ChartPoint],
    value: impl Fn(ChartPoint) -> f64,
    color: Color,
) {
    if canvas.showing(area).is_none() {
        return;
    }
    panel(canvas, area);
    let mut plot = area.inset(12.);
    let Some(last) = points.last().filter(|last| last.tickets > 0) else {
        canvas.text_in(ui.strings.get("ledger.empty"), plot, ui.text(SMALL, MUTED));
        return;
    };
    let (low, high) =
        points.iter().fold((0f64, 1f64), |(low, high), &point| (low.min(value(point)), high.max(value(point))));
    let small = ui.text(SMALL, MUTED);
    canvas.text_in(&ui.strings.count("ledger.tickets", &[last.tickets]), plot.cut_bottom(ui.grown(18.)), small.right());
    let axis = plot.cut_left(ui.grown(64.));
    plot = plot.pad(0., 8.);
    let height = |value: f64| plot.bottom() - ((value - low) / (high - low)) as f32 * plot.h;
    for level in [high, low, 0.] {
        // A label that would run into zero's is left out.
        if level == 0. || (height(level) - height(0.)).abs() > small.size {
            let sign = if level < 0. { "−" } else { "" };
            canvas.fill(Rect { y: height(level), h: 1., ..plot }, WHITE.fade(if level == 0. { 0.35 } else { 0.1 }));
            canvas.text(
                &text(format_args!("{sign}{}", short(ui.strings, level.abs() as u64))),
                vec2(axis.right() - 6., height(level)),
                small.right(),
            );
        }
    }
    let place = |n: usize| {
        let point = n.checked_sub(1).map_or(ChartPoint::default(), |n| points[n]);
        vec2(plot.x + (point.tickets as f64 / last.tickets as f64) as f32 * plot.w, height(value(point)))
    };
    for (from, to) in (0..points.len()).map(|n| (place(n), place(n + 1))) {
        let shade = |y: f32| color.fade(0.5 * (y - height(0.)).abs() / plot.h);
        canvas.fill_quad(
            [from, to, vec2(to.x, height(0.)), vec2(from.x, height(0.))],
            [shade(from.y), shade(to.y), CLEAR, CLEAR],
        );
    }
    (0..points.len()).for_each(|n| canvas.capsule(place(n), place(n + 1), 2.4, color));
    canvas.disc(place(points.len()), 4., color);
}
