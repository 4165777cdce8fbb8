use crate::with_prizes;
use rand::SeedableRng;
use silverlining::rules::catalogue::{shipped_files, Catalogue};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::{mechanics, Random};

#[test]
fn every_file_passes_every_check_and_is_named_after_its_ticket() {
    for (name, text) in shipped_files() {
        let ticket = Ticket::parse_with_art(name, text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(name, format!("{}.json", ticket.id));
    }
}

#[test]
fn every_mechanic_has_two_tickets_with_different_layouts() {
    let catalogue = Catalogue::shipped();
    assert!(catalogue.tickets.is_sorted_by_key(|ticket| ticket.level));
    for mechanic in mechanics::all() {
        let tickets: Vec<_> = catalogue.tickets.iter().filter(|ticket| ticket.mechanic == mechanic.name).collect();
        assert!(tickets.len() >= 2 && tickets[0].cells != tickets[1].cells, "{}", mechanic.name);
    }
}

#[test]
fn chance_tickets_suit_a_thumb_and_have_the_promised_odds() {
    for ticket in Catalogue::shipped().tickets {
        let Rules::Chance { table, .. } = &ticket.rules else { continue };
        let sides = ticket.cells.iter().filter(|cell| cell.covered).map(|cell| cell.rect.size().min_element());
        assert!(sides.fold(f32::MAX, f32::min) * ticket.magnification >= 85., "{}", ticket.id);
        assert!(ticket.labels.iter().all(|label| label.rect.h >= 40.) && ticket.how.en.len() < 70, "{}", ticket.id);
        let odds = table.odds();
        assert!((3.0..=4.).contains(&odds.one_in().unwrap()), "{}: {odds:?}", ticket.id);
        assert!((0.8..=0.95).contains(&odds.payout()), "{}: {odds:?}", ticket.id);
    }
}

#[test]
fn chance_tickets_print_tables_quite_unlike_their_own() {
    let random = &mut Random::seed_from_u64(1);
    for shipped in Catalogue::shipped().tickets.iter().filter(|ticket| matches!(ticket.rules, Rules::Chance { .. })) {
        for prizes in [&[7][..], &[1, 2, 3, 4, 5, 6], &[13, 101, 999_999_999]] {
            let ticket = Ticket::parse(&shipped.id, &with_prizes(&shipped.id, prizes)).unwrap();
            let Rules::Chance { rules, .. } = &ticket.rules else { unreachable!() };
            for &prize in [prizes, &[0]].concat().repeat(15).iter() {
                let face = rules.print(prize, random);
                assert_eq!(rules.judge(&face, &vec![true; face.len()]).prize, prize, "{}", ticket.id);
            }
        }
    }
}
