//! The choices between tickets: a symbol for the bag, and the shop.

use super::parts::{command, rarity_color, treatment_paint, TOKEN};
use super::ware::{self, Ware};
use super::{bag, Booth, Errand, Layout, Page};
use crate::fair::{Command, Content, Tour};
use crate::geometry::Rect;
use crate::gfx::{Art, Canvas};
use crate::screens::kit::{key_cap, label, panel, row, Button, Tone, Ui};
use crate::screens::theme::*;
use crate::screens::{Action, Screen};
use crate::ui::color::Paint;
use crate::ui::widgets::Response;

pub fn picks(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour) {
    let strings = ui.strings;
    ui.list(canvas, layout.room, |ui, canvas, column| {
        for (index, symbol) in (0..).zip(tour.offers.iter().filter_map(|id| Content::shipped().symbol(id))) {
            let held = tour.bag.iter().filter(|piece| piece.symbol == symbol.entry.id).count() as u64;
            let more = if held > 0 { strings.count("fair.in-bag", &[held]) } else { Default::default() };
            let (tag, color) = ((&*strings.phrase(&symbol.family.name()), MUTED), rarity_color(symbol.rarity));
            let share = ((layout.room.h - 5. * GAP) / 3. - 0.5).min(140.);
            let place = ware::draw(
                ui,
                canvas,
                column,
                Ware { entry: &symbol.entry, tag, color, more: &more, has_button: true, share },
            );
            let button = Button::new(strings.get("fair.add"), command(ui, Command::Pick(index)), Tone::Green);
            ui.button(canvas, format_args!("pick-{index}"), place, button);
        }
    });
    onwards(ui, canvas, layout, booth, tour, (strings.get("fair.skip"), Tone::Slate));
}

pub fn draw(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour) {
    let (strings, content) = (ui.strings, Content::shipped());
    let words = strings.count("fair.night", &[tour.night.saturating_add(1).into()]);
    let under = ui.grown(22.) + if tour.next_twist.is_some() { 200. } else { 120. };
    let share = ((layout.room.h - under) / 3. - 1.5 * GAP).min(120.);
    ui.list(canvas, layout.room, |ui, canvas, column| {
        if let Some(twist) = tour.next_twist.as_ref().and_then(|id| content.twist(id)) {
            let tag = (&*strings.count("fair.coming-twist", &[tour.night.saturating_add(1).into()]), BAD);
            ware::draw(
                ui,
                canvas,
                column,
                Ware { entry: twist, tag, color: BAD, more: "", has_button: false, share: 0. },
            );
        }
        for (index, offer) in (0..).zip(&tour.shop.charms) {
            let Some(charm) = content.charm(&offer.charm) else { continue };
            let more = tour.present_value(&offer.charm).map(|value| strings.phrase(&value)).unwrap_or_default();
            let color = rarity_color(charm.rarity);
            let tag = (&*strings.phrase(&charm.rarity.name()), color);
            let place = ware::draw(
                ui,
                canvas,
                column,
                Ware { entry: &charm.entry, tag, color, more: &more, has_button: true, share },
            );
            if offer.sold {
                canvas.art(Art::icon("check"), Rect::square(place.centre(), 28.), GOOD);
                continue;
            }
            let (price, order) = (strings.number(offer.price.into()), Command::Buy(index));
            let tone = if tour.allows(order).is_ok() { Tone::Gold } else { Tone::Slate };
            ui.button(
                canvas,
                format_args!("offer-{index}"),
                place,
                Button::new(&price, command(ui, order), tone).with(TOKEN),
            );
        }
        services(ui, canvas, column, tour);
        let treatment = tour.shop.treatment.map(|treatment| &content.treatment(treatment).entry);
        let treated = treatment.map(|it| {
            strings.fill("fair.about-treatment", &[&strings.phrase(&it.name()), &strings.phrase(&it.line())])
        });
        for words in treated.as_deref().into_iter().chain([strings.get("fair.about-services")]) {
            ui.paragraph(canvas, column, words, ui.text(SMALL, MUTED).left());
        }
    });
    onwards(ui, canvas, layout, booth, tour, (&words, Tone::Green));
}

fn services(ui: &mut Ui, canvas: &mut Canvas, column: &mut Rect, tour: &Tour) {
    let (strings, shop) = (ui.strings, &tour.shop);
    let to_bag = |errand| Action::Open(Screen::Fair(Page::Bag(errand)));
    let treatment = shop.treatment.map(|treatment| {
        let name = strings.named("fair.treatment", treatment.id());
        ("treat", name, ("sparkle", treatment_paint(treatment)), shop.treatment_price, to_bag(Errand::Treat))
    });
    let all = [
        Some((
            "remove",
            strings.get("fair.remove"),
            ("remove", Paint::from(TEXT)),
            shop.removal_price,
            to_bag(Errand::Remove),
        )),
        treatment,
        Some((
            "reroll",
            strings.get("fair.reroll"),
            ("reroll", TEXT.into()),
            shop.reroll_price,
            command(ui, Command::Reroll),
        )),
    ];
    let (across, mut line) = (if column.w < 290. { 2 } else { 3 }, *column);
    for (index, service) in all.into_iter().enumerate() {
        line = if index % across == 0 { row(column, ui.grown(22.) + 42.) } else { line };
        let place = line.column(index % across, across, 6.);
        let Some((id, name, (icon, tint), price, action)) = service else {
            panel(canvas, place);
            canvas.art(Art::icon("check"), Rect::square(place.centre(), 28.), GOOD);
            continue;
        };
        let pressed = ui.touchable(canvas, id, name, place, Response::Tap(action));
        let is_affordable = price <= tour.tokens;
        let mut face = key_cap(canvas, place, if is_affordable { SLATE } else { PANEL }, pressed).pad(3., 4.);
        canvas.text_in(name, face.cut_top(ui.grown(22.)), ui.heavy(15., if is_affordable { TEXT } else { MUTED }));
        face = face.pad((face.w - 76.).max(0.) / 2., 0.);
        canvas.art(Art::icon(icon), Rect::square(face.cut_left(28.).centre(), 22.), tint);
        label(
            canvas,
            Some(TOKEN),
            &strings.number(price.into()),
            face,
            ui.heavy(18., if is_affordable { TEXT } else { BAD }),
        );
    }
}

fn onwards(ui: &mut Ui, canvas: &mut Canvas, layout: &Layout, booth: &Booth, tour: &Tour, (words, tone): (&str, Tone)) {
    bag::strip(ui, canvas, layout.bag, booth, tour);
    ui.button(canvas, "next", layout.buttons, Button::new(words, command(ui, Command::Next), tone));
}
