//! Format 2: what is stored, in order. A new field is one more name at the end of its list.

mod field;

pub use field::Field;

use super::steps::{chart_points, chart_steps, stroke_points, stroke_steps};
use super::wire::Word;
use super::Unusable;
use crate::career::{AlbumEntry, Career, ChartPoint, DaySet, InHand, Ledger, Level, Record, Stock, Tally};
use crate::fair::{Collection, Hand, HeldCharm, Offer, Piece as BagPiece, Shop, Takings, Tour};
use crate::foil::{Brush, Piece, Scratches, Stroke, Tool};
use crate::language::Language;
use crate::round::Deal;
use crate::rules::run::{PrintRun, Serial};
use crate::rules::ticket::PrizeRow;
use crate::save::{Save, SavedFair, Settings};
use field::{records, Reader};
use nanoserde::SerBin;

records! {
    Save { settings, career, scratches, album_scratches, fair }
    Settings { sound, haptics, language, large_text, reduced_motion, tap_to_open }
    Career {
        seed, dealt, coins, level, restock, tool, tools, tally, goals_done, dailies, ledger, welcome, stock, table, album
    }
    Level { number, experience }
    Tally { wins, big_wins, jackpots, good_buys, great_buys, skill_tickets, perfect, free_tickets }
    DaySet { blocks }
    Ledger { totals, records, points }
    Record { played, spent, won }
    Stock { run, fingerprint, count, back_read, changed_at }
    PrintRun { number, sold, losers, left }
    Serial { run, position }
    InHand { deal, origin, stage, expected }
    Deal { ticket, serial, face, moves, owed, fingerprint }
    AlbumEntry { prize, serial, fingerprint, drawable, face, moves }
    Scratches { pieces, opened, seen }
    Brush { tool, size }
    SavedFair { tour, collection, scratches, best_scratches, is_open, coins_earned }
    Collection {
        symbols, charms, twists, feats, tours_played, tours_won, highest_stake_won, best_score, best_night,
        days_played, days_won
    }
    Tour {
        seed, kit, stake, pool, day, lesson, phase, won, night, rent, earned, tickets_left, twist, next_twist, tokens,
        bag, charms, hand, offers, shop, takings, best, total, tickets_scored, nights_survived
    }
    Hand { pieces, spare, steps, charms, kit, stake, twist, tokens, night, ticket, score }
    BagPiece { symbol, treatment, stored }
    HeldCharm { id, paid, stored }
    Shop { charms, treatment, treatment_price, removal_price, reroll_price, rerolls }
    Offer { charm, price, sold }
    Takings { wage, tickets, edge, interest, charms }
}

pub fn read(bytes: &[u8]) -> Result<Save, Unusable> {
    let mut reader = Reader { bytes, at: 0 };
    let save = Save::read(&mut reader)?;
    if reader.at == bytes.len() {
        Ok(save)
    } else {
        Err(Unusable::Damaged)
    }
}

impl Field for PrizeRow {
    fn write(&self, out: &mut Vec<u8>) {
        [self.prize, self.count].iter().for_each(|number| number.write(out));
    }

    fn read(from: &mut Reader) -> Result<PrizeRow, Unusable> {
        Ok(PrizeRow { prize: Field::read(from)?, count: Field::read(from)? })
    }
}

impl Field for Tool {
    fn write(&self, out: &mut Vec<u8>) {
        Word(self.id().into()).ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<Tool, Unusable> {
        Tool::named(&String::read(from)?).ok_or(Unusable::Newer)
    }
}

impl Field for Language {
    fn write(&self, out: &mut Vec<u8>) {
        Word(self.code().into()).ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<Language, Unusable> {
        Ok(Language::for_locale(&String::read(from)?))
    }
}

impl Field for Vec<ChartPoint> {
    fn write(&self, out: &mut Vec<u8>) {
        chart_steps(self).ser_bin(out);
    }

    fn read(from: &mut Reader) -> Result<Vec<ChartPoint>, Unusable> {
        from.take().map(chart_points)
    }
}

/// Joined into strokes. Each is its brush and cell, unless those are the last stroke's, and then its steps.
impl Field for Vec<Piece> {
    fn write(&self, out: &mut Vec<u8>) {
        let (strokes, mut pen, mut last) = (Stroke::joining(self, 1), [0; 2], None);
        (strokes.len() as u64).write(out);
        for Stroke { brush, cell, points } in strokes {
            let changes = last.replace((brush, cell)) != Some((brush, cell));
            changes.write(out);
            if changes {
                brush.write(out);
                cell.write(out);
            }
            stroke_steps(&points, &mut pen).ser_bin(out);
        }
    }

    fn read(from: &mut Reader) -> Result<Vec<Piece>, Unusable> {
        let (mut pieces, mut pen, mut brush, mut cell) = (Vec::new(), [0; 2], Brush::default(), None);
        for _ in 0..u64::read(from)? {
            if bool::read(from)? {
                (brush, cell) = (Field::read(from)?, Field::read(from)?);
            }
            let points = stroke_points(from.take()?, &mut pen).filter(|_| Brush::SIZES.contains(&brush.size));
            pieces.extend(Stroke { brush, cell, points: points.ok_or(Unusable::Damaged)? }.pieces());
        }
        Ok(pieces)
    }
}
