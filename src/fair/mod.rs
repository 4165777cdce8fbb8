//! The Night Fair: a mode that can be lost, where the foil is the resource. No I/O, clock or engine.
//! docs/fair.md has the rules.
//!
//! # A tour
//! A [`Tour`] is plain data, made by [`Tour::new`] or [`Tour::lesson`] and changed only by [`Tour::apply`], which
//! gives [`Event`]s or a [`Refusal`]. [`Tour::allows`] asks without changing anything. After loading one, call
//! [`Tour::reconcile`].
//!
//! | [`Phase`] | Show | [`Command`]s |
//! |---|---|---|
//! | `Scratching` | `tour.board()` | `Step`, `MoveCharm` |
//! | `Scored` | `tour.board().count_out()`, and what was missed | `Next` |
//! | `Picking` | `tour.offers` | `Pick`, `Next` (take none), `Sell`, `MoveCharm` |
//! | `Shop` | `tour.shop`, `tour.takings`, `tour.next_twist` | `Buy`, `Sell`, `MoveCharm`, `Remove`, `Treat`, `Reroll`, `Next` |
//! | `Won` | `tour.best`, `tour.charms`, `tour.total` | `GoOn` |
//! | `Lost` | the same | none |
//!
//! `GiveUp` ends a tour from any phase before its end.
//!
//! # A ticket
//! A [`Board`] is the 4×4 ticket, with cells numbered in reading order. `tour.board()` replays the steps made so far,
//! so keep the board until the next command. [`Board::cell`] tells all that may be known of a cell.
//! `tour.hand.pieces` holds the unseen symbols too, and is for the save alone.
//!
//! - [`Step::Scrape`] pays for one more part of a cell's foil. The first is the nick.
//! - [`Step::Open`] is made when the foil is clear enough, once every part is paid.
//! - [`Step::Score`] is made when the player says so, or when [`Board::is_spent`]. The board never makes it.
//!
//! Symbols and charms also nick and open cells for free, some before the first step. The foil has to follow
//! [`CellView::paid`] and [`CellView::open`]; such events name their cause in `by`.
//!
//! # Around it
//! - [`Content::shipped`] lists the symbols, charms, twists, stakes, kits, treatments and feats. Each has an
//!   [`Entry`] with its `name()`, `line()` and `drawing()`. [`Piece::lines`] and [`Tour::present_value`] add what
//!   a thing is worth now.
//! - [`Collection::note`] is called after every accepted command, and tells what was [`Unlocked`].
//! - [`seed`] has the short text of a seed, and the seed of a day.
//! - [`Event::NightSurvived`] comes once for each night, for the career to pay.

mod board;
mod cells;
mod collection;
mod content;
mod event;
pub mod file;
mod hand;
mod mult;
mod refusal;
mod rule;
pub mod seed;
mod terms;
mod tour;
mod words;

pub use board::{Board, CellView, Change, CountLine, Step, Tally};
pub use cells::{CellSet, CELLS, SIDE};
pub use collection::{Collection, Unlocked};
pub use content::{Category, Charm, Content, Entry, Family, Feat, Kit, Rarity, Symbol, Treating};
pub use event::{Event, Source};
pub use hand::{Hand, HeldCharm, Piece, Treatment};
pub use mult::Mult;
pub use refusal::Refusal;
pub use terms::{Printed, Terms};
pub use tour::{Command, Offer, Phase, Shop, Start, Takings, Tour, LESSON_PAIR, LESSON_TRAP, NIGHTS};
