//! The mechanics, behind one interface for chance and one for skill.

pub mod chance;
pub mod skill;

use self::chance::Promise;
use super::face::{Face, Print};
use super::file::{Fault, Setup};
use super::{Coins, Random};
use crate::geometry::Rect;
use crate::language::Phrase;

/// A kind of rules, such as bingo, with the keys and groups that ticket files may give it.
pub struct Mechanic {
    pub name: &'static str,
    /// The keys that a ticket's `rules` may hold.
    pub rules: &'static [&'static str],
    /// The groups that a ticket's cells may belong to.
    pub groups: &'static [&'static str],
    pub build: Build,
}

pub type Built<T> = Result<Box<T>, Fault>;

pub enum Build {
    Chance(fn(&Setup) -> Built<dyn Chance>),
    Skill(fn(&Setup) -> Built<dyn Skill>),
}

pub fn all() -> impl Iterator<Item = &'static Mechanic> {
    chance::MECHANICS.iter().chain(skill::MECHANICS)
}

impl Mechanic {
    /// Its keys and its groups, with those of the extras that any chance ticket may have.
    pub fn vocabulary(&self) -> (Vec<&'static str>, Vec<&'static str>) {
        let extras: &[&str] = if matches!(self.build, Build::Chance(_)) { &chance::EXTRAS } else { &[] };
        ([self.rules, extras].concat(), [self.groups, extras].concat())
    }
}

/// The highest amount that fits in a cell.
const LARGEST_PRINTED: Coins = 999_999_999;

/// A mechanic whose prize is fixed when the ticket is dealt.
pub trait Chance: Send + Sync {
    /// Tells a designer why this layout cannot show a prize, if it cannot.
    fn objection_to(&self, _prize: Coins) -> Option<String> {
        None
    }

    /// The special ways to win that the ticket's file names. `check` refuses a file if one of them is never dealt.
    fn promises(&self) -> Vec<Promise> {
        Vec::new()
    }

    /// A face drawn with no prize in mind. The fairness tests compare printed losers with its losers.
    fn blind(&self, random: &mut Random) -> Face;

    /// The generator: a face that wins exactly `prize`, which is 0 or one that it has no objection to.
    fn print(&self, prize: Coins, random: &mut Random) -> Face;

    /// Whether every cell holds the kind of print that belongs there, within bounds. Only such a face may be judged.
    fn accepts(&self, face: &[Print]) -> bool;

    /// The judge: reads, as a player would, the cells for which `showing` is true.
    fn judge(&self, face: &[Print], showing: &[bool]) -> Reading;
}

impl dyn Chance {
    /// Why no face can win this prize, if none can.
    pub fn cannot_print(&self, prize: Coins) -> Option<String> {
        let too_large = (prize > LARGEST_PRINTED).then(|| format!("no amount above {LARGEST_PRINTED} fits in a cell"));
        too_large.or_else(|| self.objection_to(prize))
    }
}

/// A mechanic whose prize depends on the player's moves.
pub trait Skill: Send + Sync {
    fn top_prize(&self) -> Coins;

    /// If the prize depends on the foil removed, the cell that shows it with `cleared` thousandths gone.
    fn prize_rung(&self, cleared: u16) -> Option<usize>;

    fn deal(&self, random: &mut Random) -> Face;

    /// Whether `deal` could have made this face. Only such a face may be handed to the methods below.
    fn accepts(&self, face: &[Print]) -> bool;

    /// Skips any move that the reading before it does not allow.
    fn judge(&self, face: &[Print], moves: &[Move]) -> Reading;

    /// The solver, which sees only what `moves` have uncovered. The round must not be finished.
    fn best_move(&self, face: &[Print], moves: &[Move]) -> Move;

    /// A legal move by a player who ignores the clues. The round must not be finished.
    fn blind_move(&self, face: &[Print], moves: &[Move], random: &mut Random) -> Move;

    /// What a player could have done better in a finished round.
    fn review(&self, face: &[Print], moves: &[Move]) -> Review;
}

/// All of the foil, in the thousandths that `Move::Choose` counts.
pub const ALL_CLEARED: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Commits a cell for scratching.
    Open { cell: u16 },
    /// Takes one of the reading's `choices`, with `cleared` thousandths of the foil gone.
    Choose { choice: u8, cleared: u16 },
}

/// What a player can tell from a ticket so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// Cells that match so far: a called bingo number, a crossword letter, a step of the trail.
    pub marked: Vec<usize>,
    /// The steps of a trail so far, in the order walked.
    pub path: Vec<usize>,
    /// The traps that were opened, and the names that were wrong.
    pub traps: Vec<usize>,
    /// Where there is no going on: a trail's dead end, or a clue whose line has only traps left under foil.
    pub blocked: Vec<usize>,
    /// Cells of a pay table whose amount the moves have halved or multiplied, with what they now pay.
    pub corrections: Vec<(usize, Print)>,
    pub wins: Vec<Win>,
    /// What the wins pay together.
    pub prize: Coins,
    /// How the round stands, in a few words, and in the end why the ticket won or lost.
    pub status: Phrase,
    /// No cell that is still covered can change the prize: a trail's end, or a skill ticket's last move.
    pub finished: bool,
    /// The cell that a trail leads to next.
    pub next: Option<usize>,
    /// The cells that a skill player may commit now.
    pub openable: Vec<usize>,
    pub choices: Vec<Choice>,
}

impl Reading {
    /// Whether a player may make this move now.
    pub fn allows(&self, step: Move) -> bool {
        !self.finished
            && match step {
                Move::Open { cell } => self.openable.contains(&cell.into()),
                Move::Choose { choice, cleared } => {
                    cleared <= ALL_CLEARED && self.choices.iter().any(|offered| offered.id == choice)
                }
            }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Win {
    pub cells: Vec<usize>,
    pub amount: Coins,
    /// The ends of a straight run of cells to strike through: a line, a row or a word.
    pub line: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What `Move::Choose` calls it.
    pub id: u8,
    pub label: Phrase,
    /// Where its button lies on the ticket. A choice with no place uses the table's main button.
    pub place: Option<Rect>,
    /// A heading, as in `Figure::Arrow`, to draw instead of the label.
    pub arrow: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Every move was as good as the solver's.
    pub perfect: bool,
    pub advice: Phrase,
    /// The cells of the best move that was missed.
    pub cells: Vec<usize>,
}
