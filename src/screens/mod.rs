//! What the player sees. Each screen draws itself from the session, and names what its widgets ask for.

mod action;
mod album;
mod backdrop;
mod banners;
mod counter;
pub mod fair;
mod game;
mod goals;
mod kit;
mod ledger;
mod menu;
mod purse;
mod settings;
pub mod table;
mod theme;
mod thumbnail;
mod ticket_back;
mod tools;
mod transfer;

pub use action::{Action, Request, Screen};
pub use game::Game;
