//! Format 1, field by field in the order stored. It is frozen: nothing here may ever change.

use crate::save::format::steps::{ChartSteps, StrokeSteps};
use crate::save::format::wire::{List, Number, Variant, Variants, Word};
use nanoserde::DeBin;

#[derive(DeBin)]
pub struct Save {
    pub settings: Settings,
    pub career: Career,
    pub scratches: Scratches,
    pub album_scratches: List<(Word, Scratches)>,
}

#[derive(DeBin)]
pub struct Settings {
    pub sound: Number,
    pub haptics: Number,
    pub language: Option<Word>,
    pub large_text: bool,
    pub reduced_motion: bool,
    pub tap_to_open: bool,
}

#[derive(DeBin)]
pub struct Career {
    pub seed: u64,
    pub dealt: Number,
    pub coins: Number,
    pub level: Number,
    pub experience: Number,
    pub restock: Number,
    pub tool: Word,
    pub tools: List<Word>,
    pub tally: Tally,
    pub goals_done: List<Word>,
    pub dailies: List<(Number, u64)>,
    pub ledger: Ledger,
    pub welcome: Option<Run>,
    pub stock: List<(Word, Stock)>,
    pub table: Option<InHand>,
    pub album: List<(Word, AlbumEntry)>,
}

#[derive(DeBin)]
pub struct Tally {
    pub wins: Number,
    pub big_wins: Number,
    pub jackpots: Number,
    pub good_buys: Number,
    pub great_buys: Number,
    pub skill_tickets: Number,
    pub perfect: Number,
    pub free_tickets: Number,
}

#[derive(DeBin)]
pub struct Ledger {
    pub totals: List<Number>,
    pub records: List<(Word, Record)>,
    pub points: ChartSteps,
}

#[derive(DeBin)]
pub struct Record {
    pub played: Number,
    pub spent: Number,
    pub won: Number,
}

#[derive(DeBin)]
pub struct Stock {
    pub run: Option<Run>,
    pub fingerprint: u32,
    pub count: Number,
    pub back_read: bool,
}

#[derive(DeBin)]
pub struct Run {
    pub number: Number,
    pub sold: Number,
    pub losers: Number,
    pub left: List<PrizeRow>,
}

#[derive(DeBin)]
pub struct PrizeRow {
    pub prize: Number,
    pub count: Number,
}

#[derive(DeBin)]
pub struct Serial {
    pub run: Number,
    pub position: Number,
}

#[derive(DeBin)]
pub struct InHand {
    pub ticket: Word,
    pub serial: Serial,
    pub origin: Variant,
    pub stage: Variant,
    pub expected: Number,
    pub owed: Number,
    pub fingerprint: u32,
    pub face: Variants,
    pub moves: Variants,
}

#[derive(DeBin)]
pub struct AlbumEntry {
    pub prize: Number,
    pub serial: Serial,
    pub fingerprint: u32,
    pub drawable: bool,
    pub face: Variants,
    pub moves: Variants,
}

#[derive(DeBin)]
pub struct Scratches {
    pub strokes: List<Stroke>,
    pub opened: List<Number>,
}

#[derive(DeBin)]
pub struct Stroke {
    pub tool: Word,
    pub cell: Option<Number>,
    pub steps: StrokeSteps,
}
