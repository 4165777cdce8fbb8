//! A save as bytes: a checked envelope around deflated records.

mod fields;
mod records;
mod strokes;
mod variants;

use super::{Save, MAX_FILE_BYTES};
use crate::career::Career;
use crate::foil::Scratches;
use fields::{Stores, Word};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use nanoserde::{DeBin, SerBin};
use records::{AlbumRecord, SaveRecord, ScratchesRecord};

pub const VERSION: u16 = 1;
const MAGIC: &[u8; 6] = b"SILVER";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

pub fn encode(save: &Save) -> Vec<u8> {
    // Strokes are most of a save, and more effort gains little on them.
    pack(save, 1)
}

pub fn decode(bytes: &[u8]) -> Result<Save, Unusable> {
    unpack(bytes, MAX_FILE_BYTES)
}

/// `effort` is deflate's level.
pub fn pack(save: &Save, effort: u8) -> Vec<u8> {
    let records = compress_to_vec(&SaveRecord::of(save).serialize_bin(), effort);
    let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), &records].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// `limit` is the most that the records may take once inflated.
pub fn unpack(bytes: &[u8], limit: usize) -> Result<Save, Unusable> {
    // The checksum covers the version, so that damage is never taken for a newer save.
    let (checked, _) = bytes
        .split_last_chunk()
        .filter(|(checked, sum)| crc32fast::hash(checked).to_le_bytes() == **sum)
        .ok_or(Unusable::Damaged)?;
    let (version, deflated) =
        checked.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(Unusable::Damaged)?;
    match u16::from_le_bytes(*version) {
        0 => Err(Unusable::Damaged),
        VERSION => read_records(deflated, limit).ok_or(Unusable::Damaged),
        _ => Err(Unusable::Newer),
    }
}

fn read_records(deflated: &[u8], limit: usize) -> Option<Save> {
    let bytes = decompress_to_vec_with_limit(deflated, limit).ok()?;
    let mut end = 0;
    SaveRecord::de_bin(&mut end, &bytes).ok().filter(|_| end == bytes.len())?.value()
}

/// Before deflating.
pub fn scratches_bytes(scratches: &Scratches) -> usize {
    ScratchesRecord::of(scratches).serialize_bin().len()
}

/// What a ticket's album entry takes beside its scratches.
pub fn album_entry_bytes(career: &Career, ticket_id: &str) -> usize {
    let entry = career.album.get(ticket_id).map_or(0, |entry| AlbumRecord::of(entry).serialize_bin().len());
    entry + 2 * Word(ticket_id.into()).serialize_bin().len()
}
