//! Export and import.

use crate::player::{from_the_future, resealed, Player, CATALOGUE, VETERAN};
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD as BASE64};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silverlining::career::Career;
use silverlining::rules::face::Print;
use silverlining::rules::Random;
use silverlining::save::{encode, export, import, ImportError, Save};

fn progress(save: &Save) -> Save {
    Save { career: save.career.clone(), ..Save::default() }
}

fn code_of(bytes: &[u8]) -> String {
    format!("SILVER:{}.", BASE64.encode(bytes))
}

fn code_of_records(records: &[u8]) -> String {
    code_of(&resealed([b"SILVER\x02\0", &compress_to_vec(records, 1)[..], &[0; 4]].concat()))
}

#[test]
fn a_full_career_goes_whole_in_under_4000_characters() {
    let mut player = Player::new(6).play(2000);
    assert_eq!(player.save.career.album.len(), CATALOGUE.tickets.len());
    // At every stage of every kind of ticket, daily ones too.
    for _ in 0..1500 {
        player.step();
        let code = export(&player.save);
        assert!(code.len() < 4000 && import(&code) == Ok(progress(&player.save)), "{:?}", player.save.career.table);
    }
}

#[test]
fn a_career_past_all_reason_loses_only_detail() {
    let (mut save, mut random) = (VETERAN.clone(), Random::seed_from_u64(3));
    let career = &mut save.career;
    career.dailies.blocks = (300..1024).map(|block| (block, random.random())).collect();
    for record in career.ledger.records.values_mut() {
        [record.played, record.spent, record.won] = [0; 3].map(|_| random.random_range(0..1 << 50));
    }
    let code = export(&save);
    assert!(code.len() < 4000);
    let essentials = |mut career: Career| {
        career.album.values_mut().for_each(|it| (it.face, it.moves, it.drawable) = Default::default());
        career.ledger.points = vec![career.ledger.latest()];
        let days = career.dailies.count();
        career.dailies.blocks.retain(|&block, _| block > 1020);
        (career, days)
    };
    assert!(essentials(import(&code).unwrap().career) == essentials(save.career));
}

#[test]
fn what_chat_apps_add_does_no_harm() {
    let code = export(&VETERAN);
    for gap in [" ", "\r\n", "\n> ", "\u{a0}", "\u{200b}", "\u{ad}", "\u{3000}\t"] {
        let pieces: Vec<&str> = code.as_bytes().chunks(5).map(|piece| str::from_utf8(piece).unwrap()).collect();
        let message = format!("\u{feff}My SILVER: code. 给你：“{}” Sent at 9.41", pieces.join(gap));
        assert!(import(&message) == import(&code) && import(&code).is_ok(), "{gap:?}");
    }
}

#[test]
fn a_whole_code_is_found_beside_broken_copies_and_whatever_its_punctuation() {
    let code = export(&VETERAN);
    let (cut_off, bare) = (&code[..900], code.trim_end_matches('.'));
    let full_width: String = code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()).collect();
    let older = export(&Player::new(2).play(20).save);
    let messages = [
        format!("{code}\n> {cut_off}"),
        format!("{cut_off}… Sorry. {code} {cut_off}."),
        format!("{older} is old, use {code}"),
        format!("{bare}。"),
        code.replace(':', "："),
        bare.into(),
        full_width,
    ];
    for (index, message) in messages.iter().enumerate() {
        assert!(import(message) == Ok(progress(&VETERAN)), "message {index}");
    }
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let code = export(&Player::new(2).play(20).save);
    assert_eq!(import(""), Err(ImportError::NoCode));
    assert_eq!(import("Shopping: milk."), Err(ImportError::NoCode));
    assert_eq!(import(&code.repeat(2000)), Err(ImportError::TooLong));
    assert_eq!(import(&code_of(&from_the_future(encode(&Save::default())))), Err(ImportError::Newer));
    for at in "SILVER:".len()..code.len() - 1 {
        assert_eq!(import(&code[..at]), Err(ImportError::Incomplete));
        assert_eq!(import(&[&code[..at], &code[at + 1..]].concat()), Err(ImportError::Damaged));
    }
    // Megabytes in a short code, and a list that claims 2^63 items.
    assert_eq!(import(&code_of_records(&vec![0; 5 << 20])), Err(ImportError::Damaged));
    assert_eq!(
        import(&code_of_records(&[&[1, 6, 80, 70, 1, 0][..], &[0xff; 8], &[0x7f]].concat())),
        Err(ImportError::Damaged)
    );
}

#[test]
fn a_balance_that_is_not_the_ledgers_sum_is_refused() {
    let mut save = progress(&VETERAN);
    assert!(import(&export(&save)).is_ok());
    save.career.coins += 1;
    assert_eq!(import(&export(&save)), Err(ImportError::Damaged));
}

#[test]
fn a_made_up_code_is_refused_or_playable() {
    let mut player = Player::resume(progress(&VETERAN));
    let mut accepted = 0;
    for _ in 0..3000 {
        player.step();
        let mut records = decompress_to_vec(&encode(&progress(&player.save))[8..]).unwrap();
        for _ in 0..player.random.random_range(1..4) {
            let at = player.random.random_range(0..records.len());
            match player.random.random_range(0..4) {
                0 => records[at] = player.random.random(),
                1 => records[at] ^= 1 << player.random.random_range(0..8),
                2 => records[at] = 0,
                _ => drop(records.splice(at..at, vec![0xff; player.random.random_range(1..10)])),
            }
        }
        accepted += usize::from(plays_if_accepted(&code_of_records(&records)));
    }
    assert!((300..2700).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_made_up_face_is_refused_or_playable() {
    let mut player = Player::resume(progress(&VETERAN));
    player.save.career.album.clear();
    let foreign: Vec<&Print> = VETERAN.career.album.values().flat_map(|entry| &entry.face).collect();
    let mut accepted = 0;
    for _ in 0..2000 {
        player.step();
        let (mut save, random) = (player.save.clone(), &mut player.random);
        save.career.album.clear();
        let face = &mut save.career.table.as_mut().unwrap().deal.face;
        for _ in 0..1 << random.random_range(0..5) {
            let print = if random.random() { face.choose(random) } else { foreign.choose(random).copied() };
            let (print, cell) = (print.unwrap().clone(), random.random_range(0..face.len()));
            face[cell] = print;
        }
        accepted += usize::from(plays_if_accepted(&code_of(&encode(&save))));
    }
    assert!(accepted > 200, "{accepted} were accepted");
}

fn plays_if_accepted(code: &str) -> bool {
    let Ok(save) = import(code) else { return false };
    let mut victim = Player::resume(save);
    let dealt = victim.save.career.dealt;
    assert!((0..200).any(|_| (victim.step(), victim.save.career.dealt > dealt + 1).1), "the game is stuck");
    true
}
