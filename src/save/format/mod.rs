//! A save as bytes: a checked envelope around deflated records.

mod steps;
mod tags;
mod v1;
mod v2;
mod wire;

use super::{Save, MAX_FILE_BYTES};
use crate::career::Career;
use crate::foil::Scratches;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use v2::Field;

pub const VERSION: u16 = 2;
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
    let records = compress_to_vec(&bytes_of(save), effort);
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
    let records = || decompress_to_vec_with_limit(deflated, limit).map_err(|_| Unusable::Damaged);
    match u16::from_le_bytes(*version) {
        0 => Err(Unusable::Damaged),
        1 => v1::read(&records()?).ok_or(Unusable::Damaged),
        VERSION => v2::read(&records()?),
        _ => Err(Unusable::Newer),
    }
}

fn bytes_of(field: &impl Field) -> Vec<u8> {
    let mut bytes = Vec::new();
    field.write(&mut bytes);
    bytes
}

/// Before deflating.
pub fn scratches_bytes(scratches: &Scratches) -> usize {
    bytes_of(scratches).len()
}

/// What a ticket's album entry takes beside its scratches.
pub fn album_entry_bytes(career: &Career, ticket_id: &str) -> usize {
    career.album.get(ticket_id).map_or(0, |entry| bytes_of(entry).len()) + 2 * bytes_of(&ticket_id.to_owned()).len()
}
