//! Progress as text, to be carried to another phone through the clipboard.

use super::format::{self, Unusable};
use super::vetting::{is_plausible, is_plausible_tour};
use super::Save;
use crate::career::{Career, DaySet};
use crate::foil::Scratches;
use crate::language::Phrase;
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD as BASE64};

/// Every code is shorter than this.
pub const MAX_CODE_LENGTH: usize = 4000;
/// Chat apps read `_`, `*`, `~` and `--` as formatting, so a code has none of them.
const START: &str = "SILVER:";
const END: char = '.';
const MAX_PASTED_BYTES: usize = 100_000;
const MOST_CODES: usize = 20;
const MAX_RECORD_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NoCode,
    TooLong,
    Incomplete,
    Damaged,
    Newer,
}

impl ImportError {
    pub fn phrase(self) -> Phrase {
        let name = match self {
            ImportError::NoCode => "no-code",
            ImportError::TooLong => "too-long",
            ImportError::Incomplete => "incomplete",
            ImportError::Damaged => "damaged",
            ImportError::Newer => "newer",
        };
        Phrase::new(format!("import.{name}"), &[])
    }
}

/// The career and the fair, without scratches or settings.
pub fn export(save: &Save) -> String {
    let scratches = Scratches { seen: save.scratches.seen, ..Scratches::default() };
    let mut carried =
        Save { career: save.career.clone(), scratches, fair: save.fair.without_scratches(), ..Save::default() };
    loop {
        let code = format!("{START}{}{END}", BASE64.encode(format::pack(&carried, 10)));
        if code.len() < MAX_CODE_LENGTH || !lighten(&mut carried.career) {
            return code;
        }
    }
}

/// Gives up the detail that would be missed least, if there is any left. Coins, counts and prizes always stay.
fn lighten(career: &mut Career) -> bool {
    let dailies = without_old_dates(&career.dailies);
    if dailies != career.dailies {
        career.dailies = dailies;
        return true;
    }
    let points = &mut career.ledger.points;
    if points.len() > 16 {
        // The latest point holds the totals.
        *points = points.iter().rev().step_by(2).rev().copied().collect();
        return true;
    }
    let largest = career.album.values_mut().filter(|entry| !entry.face.is_empty()).max_by_key(|it| it.face.len());
    largest.map(|entry| (entry.face, entry.moves, entry.drawable) = (Vec::new(), Vec::new(), false)).is_some()
}

/// The same number of days, with all but the latest months moved to 1970, where they deflate to little.
fn without_old_dates(days: &DaySet) -> DaySet {
    let latest = days.blocks.iter().rev().take(3).map(|(&block, &bits)| (block, bits));
    let mut kept = DaySet { blocks: latest.collect() };
    let older = days.count() - kept.count();
    let full = |block: u64| u64::MAX >> 64u64.saturating_sub(older - block * 64);
    kept.blocks.extend((0..older.div_ceil(64)).map(|block| (block as u16, full(block))));
    kept
}

/// Finds a code in pasted text. Call `Career::reconcile` before playing what it returns.
pub fn import(text: &str) -> Result<Save, ImportError> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(ImportError::TooLong);
    }
    let text: String = text.chars().filter_map(plain).collect();
    // A message may hold a quoted or cut-off copy too. The last whole code counts, or else the last one's fault.
    let mut codes = text.rsplit(START).take(text.matches(START).count().min(MOST_CODES)).map(read);
    let last = codes.next().ok_or(ImportError::NoCode)?;
    last.or_else(|fault| codes.find_map(Result::ok).ok_or(fault))
}

/// Undoes what keyboards and apps do to a character.
fn plain(character: char) -> Option<char> {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let character = match character {
        '。' | '｡' => END,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH)?,
        _ => character,
    };
    // Besides spaces and line breaks, apps add invisible marks and soft hyphens, and mail quotes with `>`.
    (character.is_ascii_graphic() && character != '>').then_some(character)
}

/// `text` follows a code's start. The checksum tells whether a code that has lost only its full stop is whole.
fn read(text: &str) -> Result<Save, ImportError> {
    let (digits, fault) =
        text.split_once(END).map_or((text, ImportError::Incomplete), |it| (it.0, ImportError::Damaged));
    match format::unpack(&BASE64.decode(digits).map_err(|_| fault)?, MAX_RECORD_BYTES) {
        Ok(Save { career, scratches, fair, .. })
            if is_plausible(&career) && fair.tour.iter().all(is_plausible_tour) && scratches.seen <= 1000 =>
        {
            let scratches = Scratches { seen: scratches.seen, ..Default::default() };
            Ok(Save { career, scratches, fair: fair.without_scratches(), ..Save::default() })
        }
        Ok(_) => Err(ImportError::Damaged),
        Err(Unusable::Damaged) => Err(fault),
        Err(Unusable::Newer) => Err(ImportError::Newer),
    }
}
