//! Opens a save of format 1, which release 0.1.0 wrote.

mod records;

use super::steps::{chart_points, stroke_points};
use super::tags::{narrow, Tagged};
use super::wire::{List, Number, Variants, Word};
use crate::career::{AlbumEntry, Career, DaySet, InHand, Ledger, Level, Record, Stock, Tally};
use crate::foil::{Scratches, Stroke, Tool};
use crate::language::Language;
use crate::round::Deal;
use crate::rules::run::{PrintRun, Serial};
use crate::rules::ticket::PrizeRow;
use crate::save::{Save, Settings};
use nanoserde::DeBin;

/// For a skill ticket in hand, format 1 mixed a sample deal into the fingerprint. These are that release's, each with
/// the fingerprint of the layout alone.
const SKILL_FINGERPRINTS: [(u32, u32); 8] = [
    (0xfe65_594e, 0x590a_90c9), // mushroom-hunt
    (0xb0d6_b35d, 0xfbe0_75c2), // garden-peek
    (0x7273_0621, 0xafcb_bdc5), // compass-lines
    (0x9698_1ab4, 0xce00_fed6), // sunken-safe
    (0x149f_97a9, 0x6209_0e98), // chocolate-box
    (0xd11d_8396, 0xd551_c345), // gift-wrap
    (0x2ebb_4f38, 0x8a48_8d4d), // constellation
    (0x29bc_f506, 0x2b2c_6852), // diamond-vault
];

/// None if that release could never have written these bytes.
pub fn read(bytes: &[u8]) -> Option<Save> {
    let mut end = 0;
    let old = records::Save::de_bin(&mut end, bytes).ok().filter(|_| end == bytes.len())?;
    Some(Save {
        settings: settings(old.settings)?,
        career: career(old.career)?,
        scratches: scratches(old.scratches)?,
        album_scratches: each(old.album_scratches, |(id, old)| Some((id.0, scratches(old)?.into())))?,
        ..Save::default()
    })
}

fn each<Old, New, All: FromIterator<New>>(list: List<Old>, migrate: impl FnMut(Old) -> Option<New>) -> Option<All> {
    list.0.into_iter().map(migrate).collect()
}

fn number<T: TryFrom<u64>>(old: Number) -> Option<T> {
    narrow(old.0)
}

fn tagged<T: Tagged>(old: Variants) -> Option<Vec<T>> {
    each(old.0, T::from_variant)
}

fn tool(old: Word) -> Option<Tool> {
    Tool::named(&old.0)
}

fn optional<Old, New>(old: Option<Old>, migrate: impl FnOnce(Old) -> Option<New>) -> Option<Option<New>> {
    old.map_or(Some(None), |old| migrate(old).map(Some))
}

fn settings(old: records::Settings) -> Option<Settings> {
    Some(Settings {
        sound: number(old.sound)?,
        haptics: number(old.haptics)?,
        language: old.language.map(|code| Language::for_locale(&code.0)),
        large_text: old.large_text,
        reduced_motion: old.reduced_motion,
        tap_to_open: old.tap_to_open,
    })
}

fn career(old: records::Career) -> Option<Career> {
    Some(Career {
        seed: old.seed,
        dealt: old.dealt.0,
        coins: old.coins.0,
        level: Level { number: number(old.level)?, experience: old.experience.0 },
        table: optional(old.table, in_hand)?,
        welcome: optional(old.welcome, run)?,
        stock: each(old.stock, |(id, old)| Some((id.0, stock(old)?)))?,
        restock: number(old.restock)?,
        tool: tool(old.tool)?,
        tools: each(old.tools, tool)?,
        tally: tally(old.tally),
        goals_done: each(old.goals_done, |id| Some(id.0))?,
        album: each(old.album, |(id, old)| Some((id.0, album_entry(old)?)))?,
        ledger: ledger(old.ledger)?,
        dailies: DaySet { blocks: each(old.dailies, |(block, bits)| Some((number(block)?, bits)))? },
    })
}

fn tally(old: records::Tally) -> Tally {
    Tally {
        wins: old.wins.0,
        big_wins: old.big_wins.0,
        jackpots: old.jackpots.0,
        good_buys: old.good_buys.0,
        great_buys: old.great_buys.0,
        skill_tickets: old.skill_tickets.0,
        perfect: old.perfect.0,
        free_tickets: old.free_tickets.0,
    }
}

fn ledger(old: records::Ledger) -> Option<Ledger> {
    let record = |old: records::Record| Record { played: old.played.0, spent: old.spent.0, won: old.won.0 };
    let [prizes, goals, levels, refunds, tickets, tools] =
        each::<_, _, Vec<u64>>(old.totals, number)?.try_into().ok()?;
    Some(Ledger {
        totals: [prizes, goals, levels, refunds, tickets, tools, 0],
        records: each(old.records, |(id, old)| Some((id.0, record(old))))?,
        points: chart_points(old.points),
    })
}

fn stock(old: records::Stock) -> Option<Stock> {
    let records::Stock { fingerprint, back_read, .. } = old;
    Some(Stock { run: optional(old.run, run)?, fingerprint, count: number(old.count)?, back_read, changed_at: 0 })
}

fn run(old: records::Run) -> Option<PrintRun> {
    let left = each(old.left, |row| Some(PrizeRow { prize: row.prize.0, count: row.count.0 }))?;
    Some(PrintRun { number: number(old.number)?, sold: old.sold.0, left, losers: old.losers.0 })
}

fn serial(old: records::Serial) -> Option<Serial> {
    Some(Serial { run: number(old.run)?, position: old.position.0 })
}

fn in_hand(old: records::InHand) -> Option<InHand> {
    let skill = SKILL_FINGERPRINTS.into_iter().find(|&(mixed, _)| mixed == old.fingerprint);
    let deal = Deal {
        ticket: old.ticket.0,
        serial: serial(old.serial)?,
        face: tagged(old.face)?,
        moves: tagged(old.moves)?,
        owed: old.owed.0,
        fingerprint: skill.map_or(old.fingerprint, |(_, layout)| layout),
    };
    let (origin, stage) = (Tagged::from_variant(old.origin)?, Tagged::from_variant(old.stage)?);
    Some(InHand { deal, origin, stage, expected: old.expected.0 })
}

fn album_entry(old: records::AlbumEntry) -> Option<AlbumEntry> {
    Some(AlbumEntry {
        prize: old.prize.0,
        serial: serial(old.serial)?,
        face: tagged(old.face)?,
        moves: tagged(old.moves)?,
        fingerprint: old.fingerprint,
        drawable: old.drawable,
    })
}

fn scratches(old: records::Scratches) -> Option<Scratches> {
    let mut pen = [0; 2];
    let strokes: Vec<Stroke> = each(old.strokes, |old| {
        let points = stroke_points(old.steps, &mut pen)?;
        Some(Stroke { brush: tool(old.tool)?.into(), cell: optional(old.cell, number)?, points })
    })?;
    Some(Scratches::of_strokes(&strokes, each(old.opened, number)?))
}
