//! The words that rules are written in.

use crate::fair::cells::CellSet;
use crate::fair::content::Family;
use crate::fair::hand::Treatment;
use crate::fair::rule::{Effect, Kind, Measure, Place, Selector, State, Switch, When};

pub const MOMENTS: [(&str, When); 9] = [
    ("always", When::Always),
    ("tour", When::Tour),
    ("start", When::Start),
    ("nick", When::Nick),
    ("open", When::Open),
    ("count", When::Count),
    ("shut", When::Shut),
    ("scored", When::Scored),
    ("night", When::Night),
];

pub const EFFECTS: [(&str, Effect); 33] = [
    ("points", Effect::Points),
    ("mult", Effect::Mult),
    ("times", Effect::Times),
    ("halve", Effect::Halve),
    ("tokens", Effect::Tokens),
    ("again", Effect::Again),
    ("mute", Effect::Mute),
    ("edge", Effect::Edge),
    ("nick", Effect::Nick),
    ("open", Effect::Open),
    ("store", Effect::Store),
    ("forget", Effect::Forget),
    ("copy", Effect::Copy),
    ("cut", Effect::Cut),
    ("make-gilded", Effect::Treat(Treatment::Gilded)),
    ("make-holographic", Effect::Treat(Treatment::Holographic)),
    ("make-thin", Effect::Treat(Treatment::Thin)),
    ("add", Effect::AddSymbol(0)),
    ("thicken", Effect::Thicken),
    ("discount", Effect::Discount),
    ("nick-cost", Effect::NickCost),
    ("bar", Effect::Bar),
    ("tickets", Effect::Tickets),
    ("slots", Effect::Slots),
    ("rent-percent", Effect::RentPercent),
    ("prices", Effect::Prices),
    ("harmless-traps", Effect::Switch(Switch::HarmlessTraps)),
    ("families-alike", Effect::Switch(Switch::FamiliesAlike)),
    ("no-like-mult", Effect::Switch(Switch::NoLikeMult)),
    ("no-twist", Effect::Switch(Switch::NoTwist)),
    ("first-charm-off", Effect::Switch(Switch::FirstCharmOff)),
    ("copy-next-charm", Effect::Switch(Switch::CopyNextCharm)),
    ("row-strokes", Effect::Switch(Switch::RowStrokes)),
];

const MEASURES: [(&str, Measure); 18] = [
    ("edge-left", Measure::EdgeLeft),
    ("edge-spent", Measure::EdgeSpent),
    ("tokens", Measure::Tokens),
    ("stored", Measure::Stored),
    ("bag-size", Measure::BagSize),
    ("ticket", Measure::Ticket),
    ("night", Measure::Night),
    ("twists", Measure::Twists),
    ("turn", Measure::Turn),
    ("kinds", Measure::Kinds),
    ("families", Measure::Families),
    ("likes", Measure::Likes),
    ("pairs", Measure::Pairs),
    ("biggest-set", Measure::BiggestSet),
    ("full-rows", Measure::FullRows),
    ("open-rows", Measure::OpenRows),
    ("untouched-rows", Measure::UntouchedRows),
    ("score", Measure::Score),
];

const STATES: [(&str, State); 6] = [
    ("open", State::Open),
    ("nicked", State::Nicked),
    ("seen", State::Seen),
    ("untouched", State::Untouched),
    ("shut", State::Shut),
    ("free", State::Free),
];

const AREAS: [(&str, CellSet); 6] = [
    ("all", CellSet::ALL),
    ("corner", CellSet::CORNERS),
    ("middle", CellSet::MIDDLE),
    ("border", CellSet(!CellSet::MIDDLE.0)),
    ("top", CellSet(0x000f)),
    ("bottom", CellSet(0xf000)),
];

const PLACES: [(&str, Place); 15] = [
    ("beside", Place::Beside),
    ("diagonal", Place::Diagonal),
    ("around", Place::Around),
    ("above", Place::Above),
    ("row", Place::Row),
    ("column", Place::Column),
    ("in-line", Place::InLine),
    ("mirrored", Place::Mirrored),
    ("previous", Place::Previous),
    ("first", Place::First),
    ("last", Place::Last),
    ("last-row", Place::LastRow),
    ("beside-open", Place::BesideOpen),
    ("away-from-open", Place::AwayFromOpen),
    ("ringed", Place::Ringed),
];

const KINDS: [(&str, Kind); 5] = [
    ("main-family", Kind::MainFamily),
    ("trap", Kind::Trap),
    ("rare", Kind::Rare),
    ("treated", Kind::Treated),
    ("alike", Kind::Alike),
];

fn find<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(name, _)| *name == word).map(|&(_, meaning)| meaning)
}

pub fn measure(text: &str, symbols: &[String]) -> Result<Measure, String> {
    find(&MEASURES, text).map_or_else(|| selector(text, symbols).map(Measure::Cells), Ok)
}

/// Reads words such as `open sunflower beside`, in any order.
pub fn selector(text: &str, symbols: &[String]) -> Result<Selector, String> {
    let mut selector = Selector::ALL;
    for word in text.split_whitespace() {
        let family = Family::ALL.into_iter().find(|family| family.id() == word).map(Kind::Family);
        let symbol = symbols.iter().position(|id| id == word).map(|index| Kind::Symbol(index as u8));
        let repeated = if let Some(state) = find(&STATES, word) {
            std::mem::replace(&mut selector.state, state) != State::Any
        } else if let Some(area) = find(&AREAS, word) {
            std::mem::replace(&mut selector.area, area) != CellSet::ALL
        } else if let Some(place) = find(&PLACES, word) {
            std::mem::replace(&mut selector.place, place) != Place::Any
        } else if let Some(kind) = find(&KINDS, word).or(family).or(symbol) {
            std::mem::replace(&mut selector.kind, kind) != Kind::Any
        } else if word == "this" || word == "other" {
            selector.this.replace(word == "this").is_some()
        } else {
            return Err(format!("{word:?} is no symbol, family or word for cells; docs/fair.md lists the words"));
        };
        if repeated {
            return Err(format!("{word:?} clashes with an earlier word of its sort"));
        }
    }
    Ok(selector)
}

impl Effect {
    pub(super) fn moments(self) -> &'static [When] {
        use Effect::*;
        match self {
            Points | Mult | Times => &[When::Count, When::Shut],
            Halve | Again | Mute => &[When::Count],
            Tokens => &[When::Count, When::Shut, When::Tour, When::Night],
            Edge | Nick | Open => &[When::Start, When::Nick, When::Open],
            Store | Forget => &[When::Scored, When::Night],
            Copy | Cut | Treat(_) => &[When::Scored],
            AddSymbol(_) => &[When::Tour, When::Scored, When::Night],
            Thicken | Discount | NickCost | Bar | Tickets | Slots | RentPercent | Prices | Switch(_) => &[When::Always],
        }
    }

    pub(super) fn works_on_cells(self) -> bool {
        use Effect::*;
        matches!(self, Again | Mute | Nick | Open | Copy | Cut | Treat(_) | Thicken | Discount | NickCost | Bar)
    }

    /// The least and the most that its `by` may be, if it has one.
    pub(super) fn range(self) -> Option<(f32, f32)> {
        use Effect::*;
        match self {
            Points | Mult | Store => Some((1., 100_000.)),
            Times => Some((1.1, 1_000.)),
            Tokens | Edge | RentPercent => Some((-99., 999.)),
            Again | Discount | AddSymbol(_) => Some((1., 9.)),
            Thicken | NickCost | Tickets | Slots | Prices => Some((-9., 9.)),
            Halve | Mute | Nick | Open | Forget | Copy | Cut | Treat(_) | Bar | Switch(_) => None,
        }
    }

    /// Whether its amount may go by a measure.
    pub(super) fn scales(self) -> bool {
        use Effect::*;
        matches!(self, Points | Mult | Times | Tokens | Edge | Store)
    }
}
