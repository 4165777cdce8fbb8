//! The balance and the level at the top of the screen, and the coins that fly to the balance.

use super::kit::{label, progress_bar, well, Ui, COIN};
use super::theme::*;
use crate::career::Career;
use crate::feedback::Cue;
use crate::geometry::{vec2, Rect, Vec2};
use crate::gfx::Canvas;
use crate::rules::Coins;
use crate::session::Session;
use crate::ui::color::WHITE;
use crate::ui::strings::{text, Strings, Text};
use crate::ui::tween::{approach, cubic_in_out, scatter, span, swell};

/// Seconds that a coin flies, and over which all set off.
const FLIGHT: f32 = 0.55;
const STREAM: f32 = 0.45;

#[derive(Default)]
pub struct Purse {
    /// The balance counts from one to the other.
    from: Coins,
    to: Coins,
    since: f64,
    flying: usize,
    landed: usize,
    level_shown: f32,
    level: f32,
}

impl Purse {
    pub fn showing(session: &Session) -> Purse {
        let (coins, level) = (session.coins(), level_of(session.career()));
        Purse { from: coins, to: coins, since: -10., level_shown: level, level, ..Purse::default() }
    }

    /// `flying` is the number of coins to send for a prize just paid.
    pub fn update(&mut self, session: &Session, flying: usize, (now, dt): (f64, f32), cues: &mut Vec<Cue>) {
        let (coins, level) = (session.coins(), level_of(session.career()));
        if coins != self.to {
            // With no coins on their way, the count starts at once.
            let since = if flying > 0 { now } else { now - f64::from(FLIGHT) };
            *self = Purse { from: self.balance(now), to: coins, since, flying, landed: 0, ..*self };
        }
        let landed = (self.counted(now) * self.flying as f32).ceil() as usize;
        if landed > std::mem::replace(&mut self.landed, landed) {
            cues.push(Cue::Coin);
        }
        self.level = level;
        self.level_shown +=
            (level - self.level_shown) * if (level - self.level_shown).abs() < 0.004 { 1. } else { approach(dt, 0.1) };
    }

    fn counted(&self, now: f64) -> f32 {
        span((now - self.since) as f32, FLIGHT, STREAM)
    }

    fn balance(&self, now: f64) -> Coins {
        let to_go = (self.from.abs_diff(self.to) as f64 * f64::from(1. - self.counted(now))) as Coins;
        if self.from < self.to {
            self.to.saturating_sub(to_go)
        } else {
            self.to.saturating_add(to_go)
        }
    }

    /// Returns the middle of the balance's coin.
    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas, bar: Rect) -> Vec2 {
        ui.fade(self.since, FLIGHT + STREAM);
        ui.moving.set(ui.moving.get() || self.level_shown != self.level);
        let bar = bar.pad(0., (bar.h - 38.) / 2.);
        let (coins, mut level) = (bar.column(0, 2, GAP), bar.column(1, 2, GAP));
        well(canvas, coins);
        let bounce = if ui.reduced_motion { 0. } else { swell(self.counted(ui.now)) * 0.1 };
        canvas.about(coins.centre(), 1. + bounce, 0., |canvas| {
            label(
                canvas,
                Some(COIN),
                &short(ui.strings, self.balance(ui.now)),
                coins.pad(6., 2.),
                ui.heavy(21., GOLD).left(),
            );
        });

        well(canvas, level);
        level = level.pad(14., 4.);
        progress_bar(canvas, level.cut_bottom(8.).pad(0., 1.5), self.level_shown.fract(), GREEN);
        canvas.text_in(&ui.strings.count("hud.level", &[self.level_shown as u64]), level, ui.heavy(15., TEXT));
        coins.at(0., 0.5) + Vec2::X * 20.
    }

    pub fn draw_flight(&self, ui: &Ui, canvas: &mut Canvas, from: Vec2, to: Vec2) {
        for coin in (0..self.flying).filter(|_| !ui.reduced_motion) {
            let flown = span((ui.now - self.since) as f32, STREAM * coin as f32 / self.flying as f32, FLIGHT);
            if flown > 0. && flown < 1. {
                let aside = vec2(scatter(coin, 0) - 0.35, scatter(coin, 1) * 0.4) * 190. * swell(flown);
                let at = from.lerp(to, cubic_in_out(flown)) + aside;
                let sprite = canvas.sprite(COIN, Rect::square(at, 44.));
                let size = vec2((flown * 9. + coin as f32).cos().abs().max(0.25), 1.) * (24. + 20. * swell(flown));
                canvas.image(sprite, Rect::centred(at, size), WHITE);
            }
        }
    }
}

/// The level, with its progress as a fraction.
fn level_of(career: &Career) -> f32 {
    career.level.number as f32 + career.level.progress().min(0.99)
}

/// An amount in seven characters or so.
pub fn short(strings: Strings, coins: Coins) -> Text {
    match coins {
        ..1_000_000 => strings.number(coins),
        _ => {
            let thousands = coins.ilog10() / 3;
            let suffix = ["M", "B", "T", "Q", "E"][thousands as usize - 2];
            text(format_args!("{}{suffix}", strings.tenths(coins / 10u64.pow(thousands * 3 - 1))))
        }
    }
}
