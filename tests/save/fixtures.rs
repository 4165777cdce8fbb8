//! Saves of format 1, which every later version must open. The files are never remade.

use crate::player::Player;
use silverlining::career::*;
use silverlining::foil::{Scratches, Stroke, Tool};
use silverlining::language::Language;
use silverlining::round::{Deal, Stage};
use silverlining::rules::face::{Figure, Print};
use silverlining::rules::mechanics::Move;
use silverlining::rules::run::{PrintRun, Serial};
use silverlining::rules::ticket::PrizeRow;
use silverlining::save::{decode, encode, Save, Settings};

/// No two numbers are alike, so that fields cannot change places unnoticed.
pub fn every_field() -> Save {
    let figures = [
        Figure::Blank,
        Figure::Amount(1001),
        Figure::Number(2),
        Figure::Letter(b'Q'),
        Figure::Symbol("trophy".into()),
        Figure::Card { rank: 14, suit: 3 },
        Figure::Arrow { heading: 7, steps: 4 },
        Figure::Times(5),
        Figure::WinAll,
        Figure::Picture { symbol: "没有".into(), degrees: 359, zoom: 140, right: -6, down: 8 },
    ];
    let face: Vec<Print> =
        figures.iter().flat_map(|it| [None, Some(9)].map(|prize| Print { figure: it.clone(), prize })).collect();
    let moves = vec![Move::Open { cell: 10 }, Move::Choose { choice: 11, cleared: 12 }];
    let run = |number| PrintRun { number, sold: 13, left: vec![PrizeRow { prize: 15, count: 16 }], losers: 17 };
    let (serial, fingerprint) = (Serial { run: 18, position: 19 }, 0xfeed_f00d);
    let career = Career {
        seed: u64::MAX,
        dealt: 20,
        coins: 1 << 40,
        level: Level { number: 21, experience: 22 },
        table: Some(InHand {
            deal: Deal {
                ticket: "retired-ticket".into(),
                serial,
                face: face.clone(),
                moves: moves.clone(),
                owed: 25,
                fingerprint,
            },
            origin: Origin::Daily,
            stage: Stage::Revealed { prize: 23 },
            expected: 24,
        }),
        welcome: Some(run(0)),
        stock: [(
            "star-voyage".into(),
            Stock { run: Some(run(26)), fingerprint, count: 27, back_read: true, changed_at: 0 },
        )]
        .into(),
        restock: 1,
        tool: Tool::Sovereign,
        tools: Tool::ALL[1..8].iter().copied().collect(),
        tally: Tally {
            wins: 28,
            big_wins: 29,
            jackpots: 30,
            good_buys: 31,
            great_buys: 32,
            skill_tickets: 33,
            perfect: 34,
            free_tickets: 35,
        },
        goals_done: ["tools-7".into(), "retired-goal".into()].into(),
        album: [("lucky-clover".into(), AlbumEntry { prize: 36, serial, face, moves, fingerprint, drawable: true })]
            .into(),
        ledger: Ledger {
            totals: [37, 38, 39, 40, 41, 42, 0],
            records: [("busy-bees".into(), Record { played: 43, spent: 44, won: 45 })].into(),
            points: vec![
                ChartPoint { tickets: 46, coins: 900, won: 47, expected: 48 },
                ChartPoint { tickets: 49, coins: 50, won: 51, expected: 52 },
            ],
        },
        dailies: DaySet { blocks: [(325, 0b1101)].into() },
    };
    let stroke = |tool: Tool, cell| Stroke { brush: tool.into(), cell, points: vec![[i16::MIN, 53], [i16::MAX, -54]] };
    let scratches = Scratches::of_strokes(&[stroke(Tool::Key, None), stroke(Tool::Fingernail, Some(55))], vec![56]);
    let language = Some(Language::Chinese);
    let settings =
        Settings { sound: 57, haptics: 58, language, large_text: true, reduced_motion: false, tap_to_open: true };
    Save {
        career,
        settings,
        album_scratches: [("lucky-clover".into(), scratches.clone().into())].into(),
        scratches,
        ..Save::default()
    }
}

#[test]
fn every_field_of_format_1_keeps_its_meaning() {
    assert_eq!(decode(include_bytes!("../fixtures/format-1/every-field.dat")), Ok(every_field()));
    assert_eq!(decode(&encode(&every_field())), Ok(every_field()));
}

#[test]
fn a_played_save_of_format_1_goes_on() {
    let save = decode(include_bytes!("../fixtures/format-1/played.dat")).unwrap();
    assert_eq!((save.career.dealt, save.career.album.len(), save.career.ledger.sum()), (1001, 24, save.career.coins));
    let later = Player::resume(save).play(50).save.career;
    assert_eq!((later.dealt, later.ledger.sum()), (1051, later.coins));
}
