//! Where the player can be, and what a widget can ask for.

use crate::foil::Tool;
use crate::geometry::Vec2;
use crate::language::Language;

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
    Import,
}

impl Screen {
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
    TakeDaily,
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
    UndoImport,
    ConfirmImport,
    DismissNotice,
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
