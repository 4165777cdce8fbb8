//! Seeds, and the independence of what comes from them.

use crate::scene::Scene;
use silverlining::fair::{seed, Command, Start, Tour};

fn begun(seed: u64) -> Scene {
    Scene { tour: Tour::new(Start::with_every_charm(seed)), events: Vec::new() }
}

#[test]
fn rerolls_change_no_ticket_pick_twist_or_later_shop() {
    for seed in 0..20 {
        let [plain, rerolled] = [0, 3].map(|rerolls| {
            let shop = (0..rerolls).fold(begun(seed).tokens(50).shop(), |shop, _| shop.then(Command::Reroll));
            let picking = shop.tokens(0).then(Command::Next).rent_paid();
            (picking.tour.offers.clone(), picking.then(Command::Next).tour)
        });
        assert_eq!(plain, rerolled);
    }
}

#[test]
fn the_tickets_played_and_symbols_picked_change_no_shop() {
    for seed in 0..20 {
        let slow = begun(seed).scored().then(Command::Next).then(Command::Pick(0)).shop();
        assert_eq!(slow.tour.shop, begun(seed).shop().tour.shop);
    }
}

/// Fails on a platform, or after a change, that would give players different tours from one seed.
#[test]
fn a_seed_always_gives_this_tour() {
    let picking = begun(u64::MAX - 7).rent_paid();
    let mut shown: Vec<String> = picking.tour.hand.pieces[..6].iter().map(|piece| piece.symbol.clone()).collect();
    shown.extend(picking.tour.offers.iter().chain(&picking.tour.next_twist).cloned());
    shown.extend(picking.then(Command::Next).tour.shop.charms.into_iter().map(|offer| offer.charm));
    shown.push(seed::text(seed::of_day(20_000)));
    assert_eq!(
        shown.join(" "),
        "clover bee toadstool coin diamond bee sunflower rocket key rust whistle scissors kaleidoscope NF-XFM36K"
    );
}

#[test]
fn every_piece_is_as_likely_in_every_cell() {
    let mut diamonds = [0; 17];
    for seed in 0..4_000 {
        diamonds[begun(seed).tour.hand.pieces.iter().position(|piece| piece.symbol == "diamond").unwrap_or(16)] += 1;
    }
    assert!(diamonds[..16].iter().all(|count| (150..250).contains(count)), "{diamonds:?}");
}

#[test]
fn a_seed_survives_being_copied_and_pasted() {
    for number in [0, 1, 31, 32, 123_456_789, u64::MAX] {
        assert_eq!(seed::parse(&seed::text(number)), Some(number));
        assert_eq!(seed::parse(&format!("I won on {}, try it!", seed::text(number).to_lowercase())), Some(number));
        assert_eq!(seed::parse(&format!(" {number}\n")), Some(number));
    }
    assert_eq!(seed::parse("nf-lO"), seed::parse("NF-10"));
    assert_eq!([seed::parse("-1"), seed::parse("18446744073709551617")], [Some(u64::MAX), Some(1)]);
    assert_eq!(["", "-", "NF-", "NF-U", "1.5", "夜市", "NF-ZZZZZZZZZZZZZZ"].map(seed::parse), [None; 7]);
    assert!((0..1_000).all(|day| seed::text(seed::of_day(day)).len() <= 9));
}
