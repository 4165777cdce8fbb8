//! Where things stand in the booth. The cells keep their size first, and the rest grows with what is left.

use super::Page;
use crate::geometry::{rect, Rect};
use crate::rules::ticket::{CARD, SHORT_CARD};
use crate::screens::table;
use crate::screens::theme::*;
use crate::ui::metrics::Metrics;

/// The part of the card that shows when there is no room for its title.
const CELLS: Rect = rect(0., 444., 1000., 906.);
/// Six charms can just be touched in it.
const NARROWEST_SIDE: f32 = 312.;
const WIDEST: f32 = 520.;

pub struct Layout {
    /// The awning spans this, and ends at its bottom.
    pub awning: Rect,
    pub bar: Rect,
    pub charms: Rect,
    pub keeper: Rect,
    /// A page's own things. On a ticket it holds the tally, the edge and the card.
    pub room: Rect,
    pub tally: Rect,
    pub edge: Rect,
    /// The part of the card that shows.
    pub face: Rect,
    /// All of `CARD`, of which the short card is a part.
    pub card: Rect,
    pub bag: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(metrics: &Metrics, page: Page) -> Layout {
        let (safe, wide) = (metrics.safe, metrics.landscape);
        let mut side = safe.pad((safe.w - if wide { safe.h * 1.1 + 440. } else { WIDEST }).max(0.) / 2., 0.);
        let beside =
            wide.then(|| side.cut_left(side.w - (side.w * 0.52).clamp(NARROWEST_SIDE, 420.)).pad(0., GAP / 2.));
        let card_width = side.w - 2. * GAP;

        // Each row's least height, and the most that it gains, in the order in which they gain.
        let mut spare = side.h - if wide { 302. } else { 326. + card_width * CELLS.h / CARD.w };
        let mut gain = |most: f32| {
            let gained = spare.clamp(0., most);
            spare -= gained;
            gained
        };
        let [buttons, keeper, tally, edge] =
            [(TOUCH, 8.), (62., 10.), (34., 10.), (22., 8.)].map(|(least, most)| least + gain(most));
        let charms = TOUCH + gain(16.);
        let title = card_width * (SHORT_CARD.h - CELLS.h) / CARD.w;
        let has_title = spare >= title && !wide;
        spare -= if has_title { title } else { 0. };
        let [hang, keeper_gain, gaps] = [40., 18., 30.].map(|most: f32| {
            let gained = spare.clamp(0., most);
            spare -= gained;
            gained
        });

        let narrow = |area: Rect| area.pad(MARGIN, 0.);
        let awning = Rect { y: 0., h: side.y + BUTTON + 6. + hang * 0.8, ..if wide { side } else { metrics.window } };
        let bar = narrow(side.cut_top(BUTTON)).pad(0., (BUTTON - TOUCH) / 2.);
        let has_charms = !matches!(page, Page::Gate | Page::GivingUp | Page::Collection);
        side.cut_top(hang);
        let charms = narrow(side.cut_top(if has_charms { charms } else { GAP }));
        let keeper = narrow(side.cut_top(keeper + keeper_gain + gaps / 3.)).pad(0., 1. + gaps / 6.);
        side.cut_bottom(GAP / 2. + gaps / 6.);
        let buttons = narrow(side.cut_bottom(if page == Page::Collection { 0. } else { buttons }));
        side.cut_bottom(GAP / 2. + gaps / 6.);
        let has_bag = matches!(page, Page::Ticket | Page::Picks | Page::Shop);
        let bag = narrow(side.cut_bottom(if has_bag { TOUCH } else { 0. }));
        let room = beside.unwrap_or(side);

        let tally = narrow(side.cut_top(tally)).pad(0., 1.);
        let mut table = beside.unwrap_or(side);
        let edge = table.cut_top(edge);
        table.cut_bottom(2. + gaps / 3.);
        let shown = if has_title { SHORT_CARD } else { CELLS };
        // On whole pixels, the card's texture is copied and not resampled.
        let snap = |length: f32| (length * metrics.scale / 2.).floor() * 2. / metrics.scale;
        let width =
            snap(table.pad(if table.w > 260. { GAP } else { 0. }, 0.).fit(shown.size()).w).max(4. / metrics.scale);
        let (scale, left) = (width / CARD.w, snap(table.centre().x - width / 2.));
        let card = rect(left, snap(table.centre().y - shown.centre().y * scale), width, CARD.h * scale);
        let face = rect(left, card.y + shown.y * scale, width, shown.h * scale);
        let edge = Rect { y: face.y - edge.h, ..narrow(edge) };
        Layout { awning, bar, charms, keeper, room, tally, edge, face, card, bag, buttons }
    }

    pub fn table(&self) -> table::Layout {
        let Layout { bar, card, buttons, face, .. } = *self;
        table::Layout {
            bar,
            goals: Rect::default(),
            stage: card,
            card,
            status: self.bag,
            buttons,
            counter: face.bottom() - 14.,
        }
    }
}
