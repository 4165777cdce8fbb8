//! The whole game without GL or a system: input goes in, and a canvas, cues and requests come out.

mod actions;
mod drawing;
mod fair;
mod news;

use super::banners::Banners;
use super::fair::{self as booth, Booth, Page};
use super::purse::Purse;
use super::table::{Context, Layout, Table};
use super::{Action, Request, Screen};
use crate::feedback::{Cue, Rub};
use crate::gfx::Canvas;
use crate::platform::{Display, Input};
use crate::save::{Notice, Save};
use crate::session::Session;
use crate::ui::gestures::{Gesture, Gestures, Targets};
use crate::ui::metrics::Metrics;
use crate::ui::scroll::Scroll;
use crate::ui::strings::Strings;
use crate::ui::widgets::Widgets;

pub struct Game {
    pub session: Session,
    pub screen: Screen,
    pub table: Option<Table>,
    pub widgets: Widgets<Action>,
    /// Room for the next frame's.
    spare_widgets: Widgets<Action>,
    /// None while the window has no room.
    pub metrics: Option<Metrics>,
    pub banners: Banners,
    pub strings: Strings,
    /// For the caller to take after each frame.
    pub cues: Vec<Cue>,
    pub rub: Option<Rub>,
    pub requests: Vec<Request>,
    /// The screens that Back returns to, each with its list's position.
    history: Vec<(Screen, Scroll)>,
    entered_at: f64,
    scroll: Scroll,
    gestures: Gestures<Action>,
    recognised: Vec<Gesture<Action>>,
    purse: Purse,
    booth: Booth,
    /// An import that waits to be confirmed.
    incoming: Option<Save>,
    save_failure: Option<Notice>,
    reduced_motion: bool,
    /// Seconds of frames so far. It stands still while the game rests.
    now: f64,
}

impl Game {
    pub fn new(mut session: Session) -> Game {
        let table = Table::new(&mut session, false, 0.);
        Game {
            screen: match table {
                _ if session.at_fair() => Screen::Fair(Page::Ticket),
                Some(_) => Screen::Table,
                None => Screen::Counter,
            },
            booth: Booth::default(),
            table,
            widgets: Widgets::default(),
            spare_widgets: Widgets::default(),
            metrics: None,
            banners: Banners::new(session.notice.map(Notice::phrase)),
            cues: Vec::with_capacity(32),
            rub: None,
            requests: Vec::new(),
            history: Vec::new(),
            entered_at: -1.,
            scroll: Scroll::default(),
            gestures: Gestures::default(),
            recognised: Vec::with_capacity(8),
            purse: Purse::showing(&session),
            incoming: None,
            save_failure: None,
            strings: Strings::of(Default::default()),
            reduced_motion: false,
            now: 0.,
            session,
        }
    }

    /// Runs one frame of `dt` seconds. Says whether another is needed without more input.
    pub fn frame(&mut self, canvas: &mut Canvas, inputs: &[Input], display: &Display, dt: f32) -> bool {
        self.now += f64::from(dt);
        self.adapt(display);
        inputs.iter().for_each(|input| self.feed(input));
        self.adapt(display);
        self.scroll.update(dt);
        // A write that ends during this frame still needs another, to show what it hid.
        let was_writing = self.session.is_writing();
        let (rub, table_moves) = self.at_table(|table, context| table.update(dt, context)).unwrap_or_default();
        self.rub = rub;
        self.follow_tour();
        self.report_news(dt);
        self.banners.update(self.now);
        let touches_wait = self.gestures.update(self.now);
        self.adapt(display);

        let mut widgets = std::mem::take(&mut self.spare_widgets);
        let picture_moves = self.draw(canvas, display, &mut widgets);
        let layout_moves = self.take_widgets(widgets);
        let is_writing = was_writing || self.session.is_writing() || self.session.fair.lags();
        picture_moves || layout_moves || table_moves || touches_wait || self.scroll.is_moving() || is_writing
    }

    /// Takes in what a frame drew. Says whether the list has to move, or a widget is still settling.
    fn take_widgets(&mut self, mut widgets: Widgets<Action>) -> bool {
        widgets.follow(&self.widgets, self.now);
        let offset = self.scroll.offset;
        if widgets.list.is_some() {
            self.scroll.set_limit(widgets.overflow);
        }
        self.spare_widgets = std::mem::replace(&mut self.widgets, widgets);
        self.scroll.offset != offset || self.widgets.all.iter().any(|widget| widget.is_settling(self.now))
    }

    /// Cancels every finger, and saves the scratches.
    pub fn let_go(&mut self) {
        for finger in self.gestures.fingers() {
            self.feed(&Input::Cancel(finger));
        }
        self.session.rest();
    }

    /// Follows the window and the settings.
    fn adapt(&mut self, display: &Display) {
        let settings = self.session.save.settings;
        self.strings = Strings::of(settings.language.unwrap_or(display.language));
        self.reduced_motion = settings.reduced_motion || display.reduced_motion;
        self.metrics = Metrics::new(display, settings.large_text);
        if let Some(table) = &mut self.table {
            let layout = |metrics: Metrics| match self.session.at_fair() {
                true => booth::Layout::new(&metrics, Page::Ticket).table(),
                false => Layout::new(&metrics),
            };
            table.place(self.metrics.map(|metrics| (layout(metrics), metrics.scale)));
        }
    }

    fn feed(&mut self, input: &Input) {
        let mut recognised = std::mem::take(&mut self.recognised);
        let (scale, now) = (self.metrics.map_or(1., |metrics| metrics.scale), self.now);
        let (widgets, scroll) = (&self.widgets, &mut self.scroll);
        self.gestures.feed(input, &mut Targets { widgets, scroll, scale, now, out: &mut recognised });
        for gesture in recognised.drain(..) {
            match gesture {
                Gesture::Act(action) => self.act(action),
                Gesture::Surface(Input::Back) => self.act(Action::Back),
                Gesture::Surface(Input::Paste(text)) => self.pasted(&text),
                Gesture::Surface(input) => _ = self.at_table(|table, context| table.touch(&input, context)),
                Gesture::SurfaceTap { finger, haste } => {
                    self.at_table(|table, context| table.tap(finger, haste, context));
                }
            }
        }
        self.recognised = recognised;
    }

    /// Runs something on the table, if that is where the player is.
    fn at_table<R>(&mut self, run: impl FnOnce(&mut Table, &mut Context) -> R) -> Option<R> {
        let table = self.table.as_mut().filter(|_| self.screen.is_table())?;
        Some(run(
            table,
            &mut Context {
                session: &mut self.session,
                cues: &mut self.cues,
                now: self.now,
                reduced_motion: self.reduced_motion,
            },
        ))
    }
}
