//! The kinds of value that both formats are made of. Saves depend on their bytes, so those never change.
//!
//! nanoserde's own `Vec` and `String` trust a length field, and abort on a false one, so no format uses them.

use nanoserde::{DeBin, DeBinErr, SerBin};
use std::sync::LazyLock;

/// Seven bits a byte, lowest first.
#[derive(Clone, Copy)]
pub struct Number(pub u64);

impl Number {
    /// Small either side of zero.
    pub fn signed(number: i64) -> Number {
        Number(((number << 1) ^ (number >> 63)) as u64)
    }

    pub fn as_signed(self) -> i64 {
        (self.0 >> 1) as i64 ^ -((self.0 & 1) as i64)
    }
}

impl SerBin for Number {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        let mut rest = self.0;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }
}

impl DeBin for Number {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<Number, DeBinErr> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = u8::de_bin(at, bytes)?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(Number(number));
            }
        }
        Err(malformed(*at, bytes))
    }
}

/// Saves hold places in this list, so it never changes. A word that is not here is spelt out.
static COMMON_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("words.txt").split_whitespace().collect());

/// An id: its place in the common words, from 1, or 0 and its UTF-8.
pub struct Word(pub String);

impl SerBin for Word {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        match COMMON_WORDS.iter().position(|word| *word == self.0) {
            Some(place) => Number(place as u64 + 1).ser_bin(out),
            None => (Number(0), List(self.0.clone().into_bytes())).ser_bin(out),
        }
    }
}

impl DeBin for Word {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<Word, DeBinErr> {
        let word = match usize::try_from(Number::de_bin(at, bytes)?.0).ok() {
            Some(0) => String::from_utf8(List::de_bin(at, bytes)?.0).ok(),
            place => place.and_then(|place| COMMON_WORDS.get(place - 1)).map(|word| word.to_string()),
        };
        word.map(Word).ok_or(malformed(*at, bytes))
    }
}

/// A count, then the items.
pub struct List<R>(pub Vec<R>);

impl<R: SerBin> SerBin for List<R> {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        Number(self.0.len() as u64).ser_bin(out);
        self.0.as_slice().ser_bin(out);
    }
}

impl<R: DeBin> DeBin for List<R> {
    fn de_bin(at: &mut usize, bytes: &[u8]) -> Result<List<R>, DeBinErr> {
        // Collecting results reserves nothing, so a false count only runs into the end of the bytes.
        (0..Number::de_bin(at, bytes)?.0).map(|_| R::de_bin(at, bytes)).collect::<Result<_, _>>().map(List)
    }
}

/// A head, the byte `tag × 16 + how many numbers × 2 + whether there is a word`, and a body of the numbers and the word.
pub struct Variant {
    pub tag: u8,
    pub numbers: Vec<u64>,
    pub word: Option<String>,
}

impl Variant {
    fn head(&self) -> u8 {
        self.tag << 4 | (self.numbers.len() as u8) << 1 | u8::from(self.word.is_some())
    }

    fn write_body(&self, out: &mut Vec<u8>) {
        self.numbers.iter().for_each(|&number| Number(number).ser_bin(out));
        self.word.iter().for_each(|word| Word(word.clone()).ser_bin(out));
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
pub struct Variants(pub List<Variant>);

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

fn malformed(at: usize, bytes: &[u8]) -> DeBinErr {
    DeBinErr::new(at, 1, bytes.len())
}
