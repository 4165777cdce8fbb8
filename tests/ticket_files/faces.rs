//! `Rules::accepts` lets in every face that was dealt, and none that would break a judge.

use crate::{edited, with_prizes};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silverlining::gfx::ticket::{marks, Printing};
use silverlining::gfx::Canvas;
use silverlining::language::Language;
use silverlining::rules::catalogue::{shipped_files, Catalogue};
use silverlining::rules::face::{Face, Figure, Print};
use silverlining::rules::mechanics::Reading;
use silverlining::rules::ticket::{Rules, Ticket, CARD};
use silverlining::rules::Random;
use silverlining::save::decode;
use silverlining::ui::strings::Strings;

fn deal(ticket: &Ticket, random: &mut Random) -> Face {
    match &ticket.rules {
        Rules::Metered => unreachable!("not in the catalogue"),
        Rules::Chance { rules, .. } if random.random_ratio(1, 4) => rules.blind(random),
        Rules::Chance { rules, table } => rules.print(table.prizes.choose(random).unwrap().prize, random),
        Rules::Skill(rules) => rules.deal(random),
    }
}

#[test]
fn a_ticket_accepts_its_own_faces_and_no_other_tickets() {
    let (catalogue, random) = (Catalogue::shipped(), &mut Random::seed_from_u64(1));
    for ticket in &catalogue.tickets {
        for face in (0..200).map(|_| deal(ticket, random)) {
            let accepting = catalogue.tickets.iter().filter(|other| other.rules.accepts(&face));
            assert_eq!(accepting.map(|other| &other.id).collect::<Vec<_>>(), [&ticket.id], "{face:?}");
        }
    }
}

#[test]
fn every_face_in_a_save_of_format_1_is_accepted() {
    let (catalogue, mut seen) = (Catalogue::shipped(), std::collections::BTreeSet::new());
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "dat") {
            continue;
        }
        let career = decode(&std::fs::read(&path).unwrap()).unwrap().career;
        let in_hand = career.table.iter().map(|dealt| (&dealt.deal.ticket, &dealt.deal.face));
        for (id, face) in in_hand.chain(career.album.iter().map(|(id, page)| (id, &page.face))) {
            // This one was made up to hold every kind of figure.
            let was_dealt = !path.ends_with("every-field.dat");
            let accepted = catalogue.get(id).is_some_and(|ticket| ticket.rules.accepts(face));
            assert_eq!(accepted, was_dealt, "{id} in {}", path.display());
            seen.extend(accepted.then(|| id.clone()));
        }
    }
    assert_eq!(seen.len(), 24);
}

#[test]
fn a_chance_face_outlives_its_prize_table() {
    let random = &mut Random::seed_from_u64(2);
    for ticket in Catalogue::shipped().tickets.iter().filter(|ticket| !ticket.is_skill()) {
        for prizes in [&[7][..], &[13, 101, 999_999_999], &[999_999_999]] {
            let older = Ticket::parse(&ticket.id, &with_prizes(&ticket.id, prizes)).unwrap();
            assert!((0..20).all(|_| ticket.rules.accepts(&deal(&older, random))), "{} with {prizes:?}", ticket.id);
        }
    }
}

#[test]
fn a_skill_face_does_not_outlive_its_rules() {
    let random = &mut Random::seed_from_u64(3);
    for (id, from, to) in [
        ("sunken-safe", "\"count\"", "\"sum\""),
        ("sunken-safe", "\"traps\": 6", "\"traps\": 5"),
        ("diamond-vault", "\"percent\": 320", "\"percent\": 300"),
        ("diamond-vault", "\"percent\": 4}", "\"percent\": 6}"),
        ("compass-lines", "[500,", "[400,"),
        ("mushroom-hunt", "\"percent\": 350", "\"percent\": 300"),
        ("chocolate-box", "\"trap\": \"chilli\"", "\"trap\": \"bomb\""),
        ("garden-peek", "\"percent\": 180", "\"percent\": 200"),
        ("gift-wrap", "[130, 180]", "[100, 120]"),
    ] {
        let (_, text) = shipped_files().find(|(name, _)| *name == format!("{id}.json")).unwrap();
        let [before, after] = [text, &edited(text, from, to)].map(|text| Ticket::parse(id, text).unwrap());
        assert!((0..100).all(|_| !after.rules.accepts(&deal(&before, random))), "{id} with {to}");
    }
}

/// Mostly small, and otherwise at the edge of some type or limit.
fn any_number(random: &mut Random) -> u64 {
    let edges = [100, 101, 255, 300, 359, 32_767, 32_768, 65_535, u32::MAX.into(), 1 << 34, 1 << 50, u64::MAX];
    match random.random() {
        true => random.random_range(0..16),
        false => *edges.choose(random).unwrap(),
    }
}

/// The same kind of figure with other values, or now and then another kind.
fn changed(figure: &Figure, random: &mut Random) -> Figure {
    let [a, b, c] = [(); 3].map(|()| any_number(random));
    let name = ["bee", "skull", "unknown", "", "../没有", &"x".repeat(999)].choose(random).unwrap().to_string();
    let symbol = if let Figure::Picture { symbol, .. } = figure { symbol.clone() } else { name.clone() };
    let figures = [
        Figure::Blank,
        Figure::Amount(a),
        Figure::Number(a as u32),
        Figure::Letter((a as u8).wrapping_add(60)),
        Figure::Symbol(name),
        Figure::Card { rank: a as u8, suit: b as u8 },
        Figure::Arrow { heading: a as u8, steps: b as u8 },
        Figure::Times(a as u32),
        Figure::WinAll,
        Figure::Picture { symbol, degrees: a as u16, zoom: b as u16, right: c as i16, down: a as i16 },
    ];
    let alike = figures.iter().find(|other| std::mem::discriminant(*other) == std::mem::discriminant(figure));
    alike.filter(|_| random.random_ratio(2, 3)).or(figures.choose(random)).unwrap().clone()
}

fn mutate(face: &mut Face, random: &mut Random) {
    let [one, other] = [(); 2].map(|()| random.random_range(0..face.len()));
    match random.random_range(0..12) {
        0 => face.truncate(one.max(1)),
        1 => face.push(face[one].clone()),
        2 | 3 => face.swap(one, other),
        4 | 5 => face[one] = face[other].clone(),
        6 | 7 => face[one].prize = random.random_ratio(3, 4).then(|| any_number(random)),
        _ => face[one].figure = changed(&face[one].figure, random),
    }
}

/// Plays a face to its end, through all that the game would ask of its rules.
fn play_out(ticket: &Ticket, face: &[Print], random: &mut Random) -> Reading {
    let mut moves = Vec::new();
    match &ticket.rules {
        Rules::Metered => unreachable!("not in the catalogue"),
        Rules::Chance { rules, .. } => {
            for tenths in [0, 5, 9] {
                rules.judge(face, &face.iter().map(|_| random.random_ratio(tenths, 10)).collect::<Vec<_>>());
            }
        }
        Rules::Skill(rules) => {
            while !rules.judge(face, &moves).finished {
                let step = match random.random() {
                    true => rules.best_move(face, &moves),
                    false => rules.blind_move(face, &moves, random),
                };
                assert!(rules.judge(face, &moves).allows(step), "{}: {step:?} on {face:?}", ticket.id);
                moves.push(step);
            }
            rules.review(face, &moves);
        }
    }
    ticket.rules.read_whole(face, &moves)
}

#[test]
fn a_damaged_face_is_refused_or_else_is_judged_and_drawn() {
    let (random, mut canvas) = (&mut Random::seed_from_u64(4), Canvas::default());
    for ticket in Catalogue::shipped().tickets {
        let faces: Vec<Face> = (0..20).map(|_| deal(&ticket, random)).collect();
        let (mut accepted, mut refused) = (0, 0);
        for dealt in faces.iter().cycle().take(2000) {
            let mut face = dealt.clone();
            (0..random.random_range(1..=3)).for_each(|_| mutate(&mut face, random));
            if !ticket.rules.accepts(&face) {
                refused += 1;
            } else if face != *dealt {
                accepted += 1;
                let reading = play_out(&ticket, &face, random);
                assert!(reading.finished && reading.prize <= 1 << 56, "{}: {face:?}", ticket.id);
                let strings = Strings::of(Language::English);
                let printing = Printing { ticket: &ticket, face: &face, serial: None, free: false, strings };
                canvas.frame(CARD.size(), |canvas| {
                    printing.card(canvas, ((), (&ticket.id, accepted)), 0.1, |_| true);
                    marks::draw(canvas, &ticket, strings, &reading, |_| 1.);
                });
            }
        }
        assert!(accepted > 0 && refused > 500, "{}: {accepted} accepted and {refused} refused", ticket.id);
    }
}
