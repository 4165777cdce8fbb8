//! Progress as text, to be carried to another phone through the clipboard.

use super::format::{self, Unusable};
use super::vetting::vetted;
use super::Save;
use crate::career::{Career, DaySet};
use crate::language::Phrase;
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD as BASE64};

/// Every code is shorter than this.
pub const MAX_CODE_LENGTH: usize = 4000;
/// Chat apps read `_`, `*`, `~` and `--` as formatting, so a code has none of them.
const START: &str = "SILVER:";
const END: char = '.';
const MAX_PASTED_BYTES: usize = 100_000;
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

/// The career and the settings, without scratches.
pub fn export(save: &Save) -> String {
    let mut carried = Save { career: save.career.clone(), settings: save.settings, ..Save::default() };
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
    // Besides spaces and line breaks, apps add invisible marks and soft hyphens, and mail quotes with `>`.
    let text: String = text.chars().filter(|&letter| letter.is_ascii_graphic() && letter != '>').collect();
    let (_, rest) = text.rsplit_once(START).ok_or(ImportError::NoCode)?;
    let (digits, _) = rest.split_once(END).ok_or(ImportError::Incomplete)?;
    let bytes = BASE64.decode(digits).map_err(|_| ImportError::Damaged)?;
    match format::unpack(&bytes, MAX_RECORD_BYTES) {
        Ok(Save { career, settings, .. }) if settings.sound.max(settings.haptics) <= 100 => {
            Ok(Save { career: vetted(career).ok_or(ImportError::Damaged)?, settings, ..Save::default() })
        }
        Err(Unusable::Newer) => Err(ImportError::Newer),
        _ => Err(ImportError::Damaged),
    }
}
