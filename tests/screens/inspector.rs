//! Shows a screen on every device, in each language and text size, and notes what does not fit.

use crate::player::{device, Player};
use silverlining::geometry::Rect;
use silverlining::language::Language;
use silverlining::platform::Display;
use silverlining::screens::Screen;
use std::collections::BTreeMap;

const TOUCH_DP: f32 = 48.;
/// Pixels that rounding may cost.
const SLACK: f32 = 0.6;
const MAIN_ACTIONS: [&str; 10] =
    ["reveal-all", "collect", "again", "choice-", "flip", "table", "tab-", "confirm-import", "score", "next"];

/// Width, height and density, and the insets in dp of such a device. The narrowest come first.
const DEVICES: [([f32; 3], [f32; 4]); 8] = [
    ([320., 568., 2.], [20., 0., 0., 0.]),
    ([568., 320., 2.], [0., 20., 0., 0.]),
    ([320., 712., 3.375], [24., 0., 0., 0.]),
    ([360., 640., 3.], [24., 0., 48., 0.]),
    ([393., 852., 3.], [59., 0., 34., 0.]),
    ([915., 412., 2.625], [24., 48., 0., 32.]),
    ([768., 1024., 2.], [24., 0., 20., 0.]),
    ([1280., 800., 1.5], [24., 0., 48., 0.]),
];

/// What may be under 48 dp on a phone, since it lies on the card and shrinks with it: a ticket, its `choice` buttons or
/// its `cell`s, and the least dp allowed with the phone upright and on its side.
const ON_CARD_EXCEPTIONS: [(&str, &str, [f32; 2]); 10] = [
    ("mushroom-hunt", "cell", [48., 38.]),
    ("chocolate-box", "cell", [40., 30.]),
    ("sunken-safe", "cell", [39., 29.]),
    ("diamond-vault", "cell", [36., 27.]),
    ("compass-lines", "cell", [38., 28.]),
    ("constellation", "cell", [39., 29.]),
    ("compass-lines", "choice", [40., 30.]),
    ("constellation", "choice", [43., 38.]),
    ("garden-peek", "choice", [43., 39.]),
    ("gift-wrap", "choice", [39., 29.]),
];

fn is_phone(display: &Display) -> bool {
    display.size.min_element() / display.density < 600.
}

fn is_upright(display: &Display) -> bool {
    display.size.x < display.size.y
}

#[derive(Clone, Copy)]
pub struct Setup {
    display: Display,
    large_text: bool,
}

fn setups_of(devices: &[([f32; 3], [f32; 4])]) -> Vec<Setup> {
    let mut setups = Vec::new();
    for &([width, height, density], insets) in devices {
        for (language, insets) in Language::ALL.into_iter().flat_map(|it| [(it, [0.; 4]), (it, insets)]) {
            let display = Display { language, insets: insets.map(|dp| dp * density), ..device(width, height, density) };
            setups.extend([false, true].map(|large_text| Setup { display, large_text }));
        }
    }
    setups
}

pub fn every_setup() -> Vec<Setup> {
    setups_of(&DEVICES)
}

/// Where a line of text has the least room.
pub fn narrowest_setups() -> Vec<Setup> {
    setups_of(&DEVICES[..3]).into_iter().filter(|setup| setup.display.insets != [0.; 4]).collect()
}

impl Setup {
    pub fn adopt(self, player: &mut Player) {
        (player.display, player.game.session.save.settings.large_text) = (self.display, self.large_text);
        player.bad_texts.clear();
    }
}

/// Each fault, with the places where it was seen.
#[derive(Default)]
pub struct Inspector {
    pub faults: BTreeMap<String, Vec<String>>,
}

impl Inspector {
    pub fn inspect(&mut self, name: &str, player: &mut Player, setups: &[Setup]) {
        for setup in setups {
            setup.adopt(player);
            player.settle();
            self.look_through(name, player);
        }
    }

    /// Goes down the screen's list, if it has one, to its end.
    fn look_through(&mut self, name: &str, player: &mut Player) {
        let mut targets = BTreeMap::new();
        player.scroll(-100.);
        let mut more = player.game.widgets.list.is_some();
        for page in 0.. {
            assert!(page < 500, "the list of {name} has no end");
            self.look(name, player);
            for widget in &player.game.widgets.all {
                let side: &mut f32 = targets.entry(widget.id).or_default();
                *side = side.max(widget.rect.size().min_element());
            }
            if !more {
                break;
            }
            more = player.drag_list(0.6);
        }
        player.game.let_go();
        let cells = player.game.table.iter().filter(|_| player.game.screen.is_table()).flat_map(|table| {
            let metered = player.round().board().map(|_| &0);
            player
                .round()
                .reading()
                .openable
                .iter()
                .chain(metered)
                .map(|&cell| player.cell(cell).mapped(table.to_pixels))
        });
        let sides = cells.map(|cell| ("cell", cell.size().min_element()));
        for (id, side) in sides.chain(targets.iter().map(|(id, side)| (id.as_str(), *side))) {
            let (ticket, kind) = (&player.held().deal.ticket, id.split('-').next().unwrap());
            let exception =
                ON_CARD_EXCEPTIONS.iter().find(|it| (it.0, it.1) == (ticket, kind) && is_phone(&player.display));
            let least = exception.map_or(TOUCH_DP, |it| it.2[usize::from(!is_upright(&player.display))]);
            if side + SLACK < least * player.display.density {
                let dp = side / player.display.density;
                self.note(format!("{kind} of {ticket} is too small"), &format!("{dp:.0} dp, {name}"), player);
            }
        }
    }

    /// Checks the frames since the last look, and the widgets of the latest.
    pub fn look(&mut self, name: &str, player: &mut Player) {
        let mut faults: Vec<_> =
            std::mem::take(&mut player.bad_texts).iter().map(|it| format!("{it:?} overflows")).collect();
        let (display, widgets) = (player.display, &player.game.widgets.all);
        let overlap = |one: Rect, other: Rect| one.inset(SLACK).intersect(other).is_some();
        for (index, widget) in widgets.iter().enumerate() {
            let (id, safe) = (widget.id, display.safe().inset(-SLACK));
            if !safe.contains(widget.rect.min()) || !safe.contains(widget.rect.max()) {
                faults.push(format!("{id} leaves the safe area"));
            }
            // A notice or a message lies over the screen on purpose.
            for under in widgets[..index]
                .iter()
                .filter(|under| &id != "dismiss" && !id.ends_with("message") && overlap(under.rect, widget.rect))
            {
                faults.push(format!("{id} overlaps {}", under.id));
            }
            let on_card = player.game.table.as_ref().is_some_and(|table| {
                let mut places = player.round().reading().choices.iter().filter_map(|choice| choice.place);
                places.any(|place| place.mapped(table.to_pixels).contains(widget.rect.centre()))
            });
            let buys_from_back = id.starts_with("buy-") && player.game.screen != Screen::Counter;
            let is_main = buys_from_back || (MAIN_ACTIONS.iter().any(|main| id.starts_with(main)) && !on_card);
            if is_phone(&display) && is_upright(&display) && is_main && widget.rect.y < display.size.y / 2. {
                faults.push(format!("{id} is out of a thumb's reach"));
            }
        }
        faults.into_iter().for_each(|fault| self.note(fault, name, player));
    }

    fn note(&mut self, fault: String, name: &str, player: &Player) {
        let (size, large) = (player.display.safe().size(), player.game.session.save.settings.large_text);
        let size = (size / player.display.density).round();
        let place = format!("{name} in {}x{}{}", size.x, size.y, if large { ", large text" } else { "" });
        self.faults.entry(fault).or_default().push(place);
    }

    pub fn finish(self) {
        let line = |(fault, places): (&String, &Vec<String>)| {
            format!("{fault}: {} times, from {} to {}\n", places.len(), places[0], places[places.len() - 1])
        };
        assert!(self.faults.is_empty(), "\n{}", self.faults.iter().map(line).collect::<String>());
    }
}
