//! The game's enums, under tags and ids that belong to the format.

use super::fields::{List, Number, Stores, Word};
use crate::career::{Origin, Stage};
use crate::foil::Tool;
use crate::language::Language;
use crate::rules::face::{Figure, Print};
use crate::rules::mechanics::Move;
use nanoserde::{DeBin, DeBinErr, SerBin};

/// A head, the byte `tag × 16 + how many numbers × 2 + whether there is a word`, and a body of the numbers and the word.
pub struct Variant {
    tag: u8,
    numbers: Vec<u64>,
    word: Option<String>,
}

fn variant(tag: u8, numbers: &[u64]) -> Variant {
    Variant { tag, numbers: numbers.to_vec(), word: None }
}

fn narrow<T: TryFrom<u64>>(number: u64) -> Option<T> {
    number.try_into().ok()
}

impl Variant {
    fn head(&self) -> u8 {
        self.tag << 4 | (self.numbers.len() as u8) << 1 | u8::from(self.word.is_some())
    }

    fn write_body(&self, out: &mut Vec<u8>) {
        self.numbers.iter().for_each(|&number| Number(number).ser_bin(out));
        self.word.iter().for_each(|word| Word::of(word).ser_bin(out));
    }

    fn read_body(head: u8, at: &mut usize, bytes: &[u8]) -> Result<Variant, DeBinErr> {
        let numbers = (0..head >> 1 & 7).map(|_| Ok(Number::de_bin(at, bytes)?.0)).collect::<Result<_, _>>()?;
        let word = (head & 1 == 1).then(|| Word::de_bin(at, bytes)).transpose()?;
        Ok(Variant { tag: head >> 4, numbers, word: word.map(|word| word.0) })
    }
}

impl SerBin for Variant {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        out.push(self.head());
        self.write_body(out);
    }
}

impl DeBin for Variant {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<Variant, DeBinErr> {
        Variant::read_body(u8::de_bin(at, bytes)?, at, bytes)
    }
}

/// A list of heads and then all the bodies: heads come in runs, which deflate to almost nothing.
pub struct Variants(List<Variant>);

impl SerBin for Variants {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        let List(variants) = &self.0;
        List(variants.iter().map(Variant::head).collect()).ser_bin(out);
        variants.iter().for_each(|variant| variant.write_body(out));
    }
}

impl DeBin for Variants {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<Variants, DeBinErr> {
        let variants = List::de_bin(at, bytes)?.0.into_iter().map(|head| Variant::read_body(head, at, bytes));
        Ok(Variants(List(variants.collect::<Result<_, _>>()?)))
    }
}

impl<T> Stores<Vec<T>> for Variants
where
    Variant: Stores<T>,
{
    fn of(values: &Vec<T>) -> Variants {
        Variants(Stores::of(values))
    }

    fn value(self) -> Option<Vec<T>> {
        self.0.value()
    }
}

/// The figure's numbers, and then the prize if it has one.
impl Stores<Print> for Variant {
    fn of(print: &Print) -> Variant {
        let mut stored = match print.figure {
            Figure::Blank => variant(0, &[]),
            Figure::Amount(coins) => variant(1, &[coins]),
            Figure::Number(number) => variant(2, &[number.into()]),
            Figure::Letter(letter) => variant(3, &[letter.into()]),
            Figure::Symbol(ref symbol) => Variant { word: Some(symbol.clone()), ..variant(4, &[]) },
            Figure::Card { rank, suit } => variant(5, &[rank.into(), suit.into()]),
            // Trails are the largest faces, and one number an arrow is what fits them into an export code.
            Figure::Arrow { heading, steps } => variant(6, &[u64::from(steps) * 8 + u64::from(heading % 8)]),
            Figure::Times(times) => variant(7, &[times.into()]),
            Figure::WinAll => variant(8, &[]),
            Figure::Picture { ref symbol, degrees, zoom, right, down } => {
                let [right, down] = [right, down].map(|shift| Number::signed(shift.into()).0);
                Variant { word: Some(symbol.clone()), ..variant(9, &[degrees.into(), zoom.into(), right, down]) }
            }
        };
        stored.numbers.extend(print.prize);
        stored
    }

    fn value(self) -> Option<Print> {
        let mut numbers = self.numbers.into_iter();
        let mut next = || numbers.next();
        let shift = |number: u64| Number(number).as_signed().try_into().ok();
        let figure = match (self.tag, self.word) {
            (0, None) => Figure::Blank,
            (1, None) => Figure::Amount(next()?),
            (2, None) => Figure::Number(narrow(next()?)?),
            (3, None) => Figure::Letter(narrow(next()?)?),
            (4, Some(symbol)) => Figure::Symbol(symbol),
            (5, None) => Figure::Card { rank: narrow(next()?)?, suit: narrow(next()?)? },
            (6, None) => {
                let both = next()?;
                Figure::Arrow { heading: (both % 8) as u8, steps: narrow(both / 8)? }
            }
            (7, None) => Figure::Times(narrow(next()?)?),
            (8, None) => Figure::WinAll,
            (9, Some(symbol)) => {
                let (degrees, zoom) = (narrow(next()?)?, narrow(next()?)?);
                Figure::Picture { symbol, degrees, zoom, right: shift(next()?)?, down: shift(next()?)? }
            }
            _ => return None,
        };
        Some(Print { figure, prize: next() })
    }
}

impl Stores<Move> for Variant {
    fn of(made: &Move) -> Variant {
        match *made {
            Move::Open { cell } => variant(0, &[cell.into()]),
            Move::Choose { choice, cleared } => variant(1, &[choice.into(), cleared.into()]),
        }
    }

    fn value(self) -> Option<Move> {
        match (self.tag, &self.numbers[..]) {
            (0, &[cell]) => Some(Move::Open { cell: narrow(cell)? }),
            (1, &[choice, cleared]) => Some(Move::Choose { choice: narrow(choice)?, cleared: narrow(cleared)? }),
            _ => None,
        }
    }
}

impl Stores<Stage> for Variant {
    fn of(stage: &Stage) -> Variant {
        match *stage {
            Stage::Scratching => variant(0, &[]),
            Stage::Revealed { prize } => variant(1, &[prize]),
            Stage::Collected { prize } => variant(2, &[prize]),
        }
    }

    fn value(self) -> Option<Stage> {
        match (self.tag, &self.numbers[..]) {
            (0, []) => Some(Stage::Scratching),
            (1, &[prize]) => Some(Stage::Revealed { prize }),
            (2, &[prize]) => Some(Stage::Collected { prize }),
            _ => None,
        }
    }
}

impl Stores<Origin> for Variant {
    fn of(origin: &Origin) -> Variant {
        let tag = match origin {
            Origin::Bought => 0,
            Origin::Welcome => 1,
            Origin::Free | Origin::Practice => 2,
            Origin::Daily => 3,
        };
        variant(tag, &[])
    }

    fn value(self) -> Option<Origin> {
        [Origin::Bought, Origin::Welcome, Origin::Free, Origin::Daily].get(usize::from(self.tag)).copied()
    }
}

impl Stores<Tool> for Word {
    fn of(tool: &Tool) -> Word {
        Word(tool.id().into())
    }

    fn value(self) -> Option<Tool> {
        Tool::ALL.into_iter().find(|tool| tool.id() == self.0)
    }
}

impl Stores<Language> for Word {
    fn of(language: &Language) -> Word {
        Word(language.code().into())
    }

    fn value(self) -> Option<Language> {
        Some(Language::for_locale(&self.0))
    }
}
