//! Format 1, field by field in the order stored. A change here needs a new version.

use super::fields::{List, Map, Number, Shared, Stores, Word};
use super::strokes::StrokesRecord;
use super::variants::{Variant, Variants};
use crate::career::{AlbumEntry, Career, ChartPoint, DaySet, Ledger, Level, Play, Record, Stock, Tally};
use crate::foil::Scratches;
use crate::rules::run::{PrintRun, Serial};
use crate::rules::ticket::PrizeRow;
use crate::save::{Save, Settings};
use nanoserde::{DeBin, SerBin};

/// Declares a record and ties it to a struct of the game's, every field of which is stored or follows `unsaved`.
macro_rules! records {
    ($($record:ident for $value:ident {
        $($field:ident: $kind:ident $(<$($inner:ident),+>)?),+ $(,)?
    } $((unsaved $unsaved:ident))?)+) => {$(
        #[derive(DeBin, SerBin)]
        pub struct $record {
            $($field: $kind $(<$($inner),+>)?,)+
        }

        impl Stores<$value> for $record {
            fn of(value: &$value) -> $record {
                $record { $($field: Stores::of(&value.$field)),+ }
            }

            fn value(self) -> Option<$value> {
                Some($value { $($field: self.$field.value()?,)+ $($unsaved: None)? })
            }
        }
    )+};
}

type SharedScratches = Shared<ScratchesRecord>;

records! {
    SaveRecord for Save {
        settings: SettingsRecord,
        career: CareerRecord,
        scratches: ScratchesRecord,
        album_scratches: Map<Word, SharedScratches>,
    }
    SettingsRecord for Settings {
        sound: Number,
        haptics: Number,
        language: Option<Word>,
        large_text: bool,
        reduced_motion: bool,
        tap_to_open: bool,
    }
    CareerRecord for Career {
        seed: u64,
        dealt: Number,
        coins: Number,
        level: LevelRecord,
        restock: Number,
        tool: Word,
        tools: List<Word>,
        tally: TallyRecord,
        goals_done: List<Word>,
        dailies: DaysRecord,
        ledger: LedgerRecord,
        welcome: Option<RunRecord>,
        stock: Map<Word, StockRecord>,
        table: Option<PlayRecord>,
        album: Map<Word, AlbumRecord>,
    } (unsaved practice)
    LevelRecord for Level { number: Number, experience: Number }
    TallyRecord for Tally {
        wins: Number,
        big_wins: Number,
        jackpots: Number,
        good_buys: Number,
        great_buys: Number,
        skill_tickets: Number,
        perfect: Number,
        free_tickets: Number,
    }
    DaysRecord for DaySet { blocks: Map<Number, u64> }
    LedgerRecord for Ledger { totals: List<Number>, records: Map<Word, KindRecord>, points: ChartRecord }
    KindRecord for Record { played: Number, spent: Number, won: Number }
    StockRecord for Stock { run: Option<RunRecord>, fingerprint: u32, count: Number, back_read: bool }
    RunRecord for PrintRun { number: Number, sold: Number, losers: Number, left: List<PrizeRecord> }
    PrizeRecord for PrizeRow { prize: Number, count: Number }
    SerialRecord for Serial { run: Number, position: Number }
    PlayRecord for Play {
        ticket: Word,
        serial: SerialRecord,
        origin: Variant,
        stage: Variant,
        expected: Number,
        owed: Number,
        fingerprint: u32,
        face: Variants,
        moves: Variants,
    }
    AlbumRecord for AlbumEntry {
        prize: Number,
        serial: SerialRecord,
        fingerprint: u32,
        drawable: bool,
        face: Variants,
        moves: Variants,
    }
    ScratchesRecord for Scratches { strokes: StrokesRecord, opened: List<Number> }
}

/// Each point as its difference from the one before, which keeps an export short.
type ChartRecord = List<ChartStep>;
type ChartStep = [Number; 4];

impl Stores<Vec<ChartPoint>> for ChartRecord {
    fn of(points: &Vec<ChartPoint>) -> ChartRecord {
        let mut before = [0; 4];
        let steps = points.iter().map(|&ChartPoint { tickets, coins, won, expected }| {
            let now = [tickets, coins, won, expected];
            let before = std::mem::replace(&mut before, now);
            std::array::from_fn(|index| Number::signed(now[index].wrapping_sub(before[index]) as i64))
        });
        List(steps.collect())
    }

    fn value(self) -> Option<Vec<ChartPoint>> {
        let mut now = [0u64; 4];
        let points = self.0.into_iter().map(|step| {
            now = std::array::from_fn(|index| now[index].wrapping_add_signed(step[index].as_signed()));
            let [tickets, coins, won, expected] = now;
            ChartPoint { tickets, coins, won, expected }
        });
        Some(points.collect())
    }
}
