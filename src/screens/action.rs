//! Where the player can be, and what a widget can ask for.

use super::fair::{FairAction, Page};
use crate::career::Day;
use crate::foil::Tool;
use crate::geometry::Vec2;
use crate::language::Language;
use crate::ui::widgets::Intent;

/// Tickets are named by their place in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Table,
    /// The back of the ticket on the table.
    TableBack,
    Counter,
    /// The back of a ticket on sale.
    CounterBack(usize),
    Tools,
    Goals,
    Album,
    AlbumPage(usize),
    Ledger,
    Settings,
    /// Asks before another career takes this one's place.
    Import,
    /// A tool being tried before it is bought.
    Trial(Tool),
    Fair(Page),
}

impl Screen {
    /// The tabs at the bottom, each with its icon.
    pub const TABS: [(Screen, &str); 6] = [
        (Screen::Counter, "shop"),
        (Screen::Fair(Page::Gate), "fair"),
        (Screen::Tools, "tools"),
        (Screen::Goals, "goals"),
        (Screen::Album, "album"),
        (Screen::Ledger, "ledger"),
    ];

    pub fn is_tab(self) -> bool {
        Screen::TABS.iter().any(|&(tab, _)| tab == self)
    }

    /// A round lies face up on it.
    pub fn is_table(self) -> bool {
        matches!(self, Screen::Table | Screen::Trial(_) | Screen::Fair(Page::Ticket))
    }

    pub fn id(self) -> &'static str {
        match self {
            Screen::Table => "table",
            Screen::TableBack | Screen::CounterBack(_) => "ticket-back",
            Screen::Counter => "counter",
            Screen::Tools => "tools",
            Screen::Goals => "goals",
            Screen::Album => "album",
            Screen::AlbumPage(_) => "album-page",
            Screen::Ledger => "ledger",
            Screen::Settings => "settings",
            Screen::Import => "import",
            Screen::Trial(_) => "tool-trial",
            Screen::Fair(page) => page.id(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Screen),
    Back,
    Buy(usize),
    Again,
    TakeFree,
    /// The ticket of the date that the counter showed.
    TakeDaily(Day),
    RevealAll,
    FinishCell,
    Choose(u8),
    Collect,
    Zoom,
    /// A place on the minimap, in shares of it.
    LookAt(Vec2),
    BuyTool(Tool),
    UseTool(Tool),
    Set(Setting),
    Export,
    Paste,
    /// A kept career, by its place in the saver's list.
    Restore(usize),
    ConfirmImport,
    DismissNotice,
    /// Says again why play is not being saved.
    ShowNotice,
    /// The message that was sent after so many others.
    DismissMessage(u64),
    Fair(FairAction),
}

impl Intent for Action {
    fn is_weighty(self) -> bool {
        use Action::*;
        match self {
            Fair(action) => action.is_weighty(),
            Buy(_) | Again | TakeFree | TakeDaily(_) | BuyTool(_) | ConfirmImport => true,
            RevealAll | FinishCell | Choose(_) | Collect | DismissNotice => true,
            Open(_) | Back | Zoom | LookAt(_) | UseTool(_) | Set(_) | Export | Paste | Restore(_) | ShowNotice
            | DismissMessage(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Sound(u8),
    Haptics(u8),
    Language(Option<Language>),
    LargeText(bool),
    ReducedMotion(bool),
    TapToOpen(bool),
}

/// What only the system can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Paste,
    Leave,
}
