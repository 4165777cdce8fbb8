//! The Night Fair's screens. All stand in one booth, where the keeper explains whatever was last touched.

mod action;
mod bag;
mod charms;
mod collection;
mod count_out;
mod ending;
mod frame;
mod gate;
mod layout;
mod parts;
mod shop;
mod speech;
mod ticket;
mod ware;

pub use action::{Errand, FairAction, Page, Subject};
pub use ending::result;
pub use gate::{is_kit_open, sign};
pub use layout::Layout;

use super::kit::Ui;
use super::table::Table;
use crate::fair::{Board, Phase, Printed, Source, Unlocked};
use crate::geometry::Rect;
use crate::gfx::Canvas;
use crate::language::Language;
use crate::round::Round;
use crate::rules::Coins;
use crate::session::Session;
use crate::ui::strings::{Strings, Text};
use count_out::Counting;
use speech::Speech;

/// What the fair's screens remember between frames. None of it is saved.
#[derive(Default)]
pub struct Booth {
    pub explained: Option<Subject>,
    /// For the next tour.
    pub kit: usize,
    pub stake: usize,
    pub pasted_seed: Option<u64>,
    /// The rules that have acted on this ticket, and when.
    pub fired: Vec<(Source, f64)>,
    /// What this tour has unlocked since the game was opened.
    pub unlocked: Vec<Unlocked>,
    /// What the rules have done to the bag since the last pick: a string's key, and a symbol.
    pub bag_news: Vec<(&'static str, String)>,
    /// What the last night paid the career.
    pub night_coins: Coins,
    /// The ticket's edge before it last changed, and when that was.
    edge_before: (u32, f64),
    edge: u32,
    /// Words and lists are worked out when this changes, so that a frame of scratching allocates nothing.
    basis: Option<Basis>,
    speech: Speech,
    /// The bag's pieces with their counts: on a ticket, those that are not yet seen.
    strip: Vec<(Printed, usize)>,
    /// The rent of the night to come.
    next_rent: u64,
    slots: usize,
    first_charm_is_off: bool,
    /// What each held charm is worth now, if that changes.
    values: Vec<Text>,
}

#[derive(Clone, Copy, PartialEq)]
struct Basis {
    page: Page,
    changes: u64,
    explained: Option<Subject>,
    choices: (usize, usize, Option<u64>),
    language: Language,
    is_counted: bool,
}

impl Booth {
    /// `is_counted` says that the count-out of the ticket on the table is over.
    pub fn update(&mut self, session: &Session, page: Page, strings: Strings, is_counted: bool, now: f64) {
        let (changes, choices) = (session.fair.changes, (self.kit, self.stake, self.pasted_seed));
        let basis = Basis { page, changes, explained: self.explained, choices, language: strings.language, is_counted };
        if self.basis.replace(basis) == Some(basis) {
            return;
        }
        self.speech = speech::of(self, session, page, strings, is_counted);
        let Some(tour) = &session.fair.tour else { return };
        let board = tour.board();
        self.strip = bag::counted(tour, (page == Page::Ticket).then_some(&board));
        let value =
            |id: &str| tour.present_value(id).map(|it| strings.count(&it.key.replace(".now.", ".worth."), &it.numbers));
        self.values = tour.charms.iter().map(|held| value(&held.id).unwrap_or_default()).collect();
        (self.next_rent, self.slots) = (tour.rent_of(tour.night.saturating_add(1)), tour.slots() as usize);
        self.first_charm_is_off = page == Page::Ticket && board.first_charm_is_off();
        if self.edge != board.edge() {
            self.edge_before = (std::mem::replace(&mut self.edge, board.edge()), now);
        }
    }

    /// When a rule of this source last acted.
    fn fired_at(&self, source: Source) -> Option<f64> {
        self.fired.iter().rev().find(|(fired, _)| *fired == source).map(|&(_, since)| since)
    }

    /// Returns the place for the career's purse, on a page that shows it.
    pub fn draw(
        &self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        page: Page,
        table: Option<&Table>,
        since: f64,
    ) -> Option<Rect> {
        let layout = Layout::new(&ui.metrics, page);
        frame::booth(ui, canvas, &layout);
        let bar = super::menu::bar(ui, canvas, layout.bar, super::Screen::Fair(page));
        let tour = ui.session.fair.tour.as_ref();
        match (page, tour) {
            (Page::Gate, _) => gate::draw(ui, canvas, &layout, self),
            (Page::GivingUp, _) => gate::giving_up(ui, canvas, &layout),
            (Page::Collection, _) => collection::draw(ui, canvas, &layout, self),
            (_, None) => return None,
            (Page::Ticket, Some(tour)) => {
                let (table, round) = table.zip(ui.session.round.as_ref())?;
                ticket::draw(ui, canvas, (&layout, bar), self, tour, table, round)
            }
            (_, Some(tour)) => {
                let in_hand = ui.session.round.as_ref().and_then(Round::board).filter(|board| !board.is_scored());
                frame::standing(ui, canvas, bar, self, tour, in_hand.map(Board::score));
                charms::draw(ui, canvas, &layout, self, tour, None);
                canvas.faded(0.2 + 0.8 * ui.fade(since, 0.18), |canvas| match page {
                    Page::Picks => shop::picks(ui, canvas, &layout, self, tour),
                    Page::Shop => shop::draw(ui, canvas, &layout, self, tour),
                    Page::Bag(errand) => bag::draw(ui, canvas, &layout, self, tour, errand),
                    _ => ending::draw(ui, canvas, &layout, self, tour),
                });
            }
        }
        frame::keeper(ui, canvas, &layout, &self.speech);
        if let Some((table, board)) =
            table.zip(ui.session.round.as_ref().and_then(Round::board)).filter(|_| page == Page::Ticket)
        {
            count_out::over_booth(ui, canvas, &layout, self, table, &Counting::of(ui, table, board));
        }
        if page == Page::Ending && tour.is_some_and(|tour| tour.phase == Phase::Won) {
            ending::fireworks(ui, canvas, &layout, since);
        }
        matches!(page, Page::Gate | Page::GivingUp | Page::Collection).then(|| frame::plate(canvas, bar).pad(4., 0.))
    }
}
