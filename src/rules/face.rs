//! What is printed on one dealt ticket.

use super::Coins;

/// The sizes that a `Figure::Picture` may have, in percent of its cell.
pub const PICTURE_ZOOM: std::ops::RangeInclusive<u16> = 100..=300;

/// One print for each of the ticket's cells, in their order.
pub type Face = Vec<Print>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Print {
    pub figure: Figure,
    /// An amount in small type under the figure.
    pub prize: Option<Coins>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Figure {
    /// An uncovered blank cell is not drawn at all, like a crossword's unused square.
    #[default]
    Blank,
    Amount(Coins),
    Number(u32),
    /// An ASCII capital.
    Letter(u8),
    /// The name of a drawing in assets/art/symbols.
    Symbol(String),
    /// Ranks run from 2 to 14, the ace; suits are spades, hearts, diamonds and clubs.
    Card {
        rank: u8,
        suit: u8,
    },
    /// The heading is in eighths of a turn, clockwise from up.
    Arrow {
        heading: u8,
        steps: u8,
    },
    Times(u32),
    WinAll,
    /// A symbol turned by `degrees`, enlarged to `zoom` percent of the cell, and moved by percents of the cell.
    Picture {
        symbol: String,
        degrees: u16,
        zoom: u16,
        right: i16,
        down: i16,
    },
}

impl Figure {
    /// This figure with an amount under it.
    pub fn over(self, prize: Coins) -> Print {
        Print { figure: self, prize: Some(prize) }
    }
}

impl From<Figure> for Print {
    fn from(figure: Figure) -> Print {
        Print { figure, prize: None }
    }
}

/// Puts a print in each of these cells.
pub fn fill<P: Into<Print>>(face: &mut [Print], cells: &[usize], prints: impl IntoIterator<Item = P>) {
    cells.iter().zip(prints).for_each(|(&cell, print)| face[cell] = print.into());
}

/// Whether this can be the name of a drawing or of a ticket.
pub fn is_name(text: &str) -> bool {
    (1..=40).contains(&text.len()) && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}
