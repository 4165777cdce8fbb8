//! Saved careers meeting a catalogue that has changed.

use super::*;
use silverlining::rules::catalogue::shipped_files;
use silverlining::rules::mechanics::Move;

fn source(id: &str) -> &'static str {
    shipped_files().find(|(name, _)| *name == format!("{id}.json")).unwrap().1
}

fn without(id: &str) -> Catalogue {
    Catalogue::new(SHIPPED.tickets.iter().filter(|ticket| ticket.id != id).cloned())
}

fn replaced(ticket: Ticket) -> Catalogue {
    Catalogue::new(without(&ticket.id).tickets.into_iter().chain([ticket.into()]))
}

fn changed(id: &str, change: impl Fn(&mut Ticket)) -> Catalogue {
    let mut ticket = Ticket::parse(id, source(id)).unwrap();
    change(&mut ticket);
    replaced(ticket)
}

/// A career that holds an unscratched ticket, a winner if it is one of chance, and has one in its album.
fn holding(id: &str) -> Career {
    let mut start = wealthy(1);
    start.stock.get_mut(id).unwrap().count = 2;
    apply(&mut start, buy(id));
    finish(&mut start, &SHIPPED);
    let deal = |seed| {
        let mut career = Career { seed, ..start.clone() };
        apply(&mut career, buy(id));
        career
    };
    (0..).map(deal).find(|career| table(career).deal.owed > 0).unwrap()
}

fn play_on(career: Career, catalogue: &Catalogue) {
    let mut player = Player::new(Bot::Casual, career, catalogue);
    (0..8).for_each(|_| drop(player.play_ticket().unwrap()));
    assert_eq!(player.career.coins, player.career.ledger.sum());
}

#[test]
fn a_ticket_that_is_gone_or_laid_out_anew_is_paid_once_and_its_album_entry_kept() {
    for ticket in &SHIPPED.tickets {
        let id = &ticket.id;
        let scratching = holding(id);
        let mut revealed = scratching.clone();
        make_moves(&mut revealed, &SHIPPED);
        let settled = revealed.clone();
        apply(&mut revealed, Command::Settle);
        let prize = table(&revealed).stage.prize().unwrap();
        let mut collected = revealed.clone();
        apply(&mut collected, Command::Collect);
        let untouched = if is_skill(ticket) { ticket.price } else { prize };
        let stages = [(scratching, untouched), (settled, prize), (revealed, prize), (collected, 0)];
        for catalogue in [without(id), changed(id, |ticket| ticket.cells[0].rect.x += 5.)] {
            for (before, owed) in &stages {
                let mut career = before.clone();
                career.reconcile(&catalogue);
                assert_eq!(career.reconcile(&catalogue), [], "{id}");
                assert_eq!((career.coins, &career.table), (before.coins + owed, &None), "{id}");
                assert!(!career.album[id].drawable && career.album[id].face == before.album[id].face, "{id}");
                play_on(career.clone(), &catalogue);
                career.reconcile(&SHIPPED);
                assert_eq!(career.album, before.album, "{id}");
            }
        }
    }
}

#[test]
fn a_changed_table_starts_a_new_run_and_honours_the_ticket_in_hand() {
    let catalogue = changed(STARTER, |ticket| {
        let Rules::Chance { table, .. } = &mut ticket.rules else { unreachable!() };
        table.prizes.iter_mut().for_each(|row| row.prize += 1);
    });
    let before = holding(STARTER);
    let mut career = before.clone();
    assert_eq!(career.reconcile(&catalogue), [Event::NewRun { ticket: STARTER.into() }]);
    assert_eq!((&career.table, &career.album), (&before.table, &before.album));
    let back = career.table_back(&catalogue).unwrap();
    assert_eq!((back.run.number, back.odds()), (2, back.table.odds()));
    finish(&mut career, &catalogue);
    assert_eq!(table(&career).stage.prize(), Some(table(&before).deal.owed));
}

/// The ticket with each whole number of its rules made one less and one more, wherever that is still a valid file.
fn with_other_rules(id: &str) -> Vec<Ticket> {
    let text = source(id);
    let starts_number =
        |&at: &usize| text[at..].starts_with(|c: char| c.is_ascii_digit()) && text[..at].ends_with([' ', '[']);
    let line_of = |at: usize| text[text[..at].rfind('\n').unwrap()..].lines().nth(1).unwrap();
    let in_rules =
        |&at: &usize| !["\"rect\"", "\"prize\"", "\"level\"", "\"en\""].iter().any(|key| line_of(at).contains(key));
    let variants = text.char_indices().map(|(at, _)| at).filter(starts_number).filter(in_rules).flat_map(|at| {
        let end = at + text[at..].find(|c: char| !c.is_ascii_digit()).unwrap();
        [-1, 1].map(|step| format!("{}{}{}", &text[..at], text[at..end].parse::<i64>().unwrap() + step, &text[end..]))
    });
    variants.filter_map(|text| Ticket::parse(id, &text).ok()).collect()
}

#[test]
fn under_other_rules_a_ticket_pays_what_it_was_owed_or_is_bought_back() {
    let (mut kept, mut bought_back) = (0, 0);
    for id in SHIPPED.tickets.iter().map(|ticket| &ticket.id) {
        let mut before = holding(id);
        make_moves(&mut before, &SHIPPED);
        let owed = table(&before).deal.owed;
        for variant in with_other_rules(id) {
            let (mut career, catalogue) = (before.clone(), replaced(variant));
            if career.reconcile(&catalogue).contains(&Event::Refunded { ticket: id.clone(), coins: owed }) {
                bought_back += 1;
            } else {
                finish(&mut career, &catalogue);
                assert_eq!(table(&career).stage.prize(), Some(owed), "{id}");
                kept += 1;
            }
        }
    }
    assert!(kept > 50 && bought_back > 20, "{kept} kept, {bought_back} bought back");
}

#[test]
fn a_safe_whose_clues_change_their_meaning_is_refunded() {
    let other =
        Ticket::parse("safe", &source("sunken-safe").replace(r#""clues": "count""#, r#""clues": "sum""#)).unwrap();
    let events = holding("sunken-safe").reconcile(&replaced(other));
    assert_eq!(events, [Event::Refunded { ticket: "sunken-safe".into(), coins: 50 }]);
}

#[test]
fn moves_that_the_rules_no_longer_allow_get_the_price_back() {
    for ticket in SHIPPED.tickets.iter().filter(|ticket| is_skill(ticket)) {
        let mut career = holding(&ticket.id);
        career.table.as_mut().unwrap().deal.moves.push(Move::Open { cell: 999 });
        assert_eq!(career.reconcile(&SHIPPED), [Event::Refunded { ticket: ticket.id.clone(), coins: ticket.price }]);
    }
}

#[test]
fn the_welcome_outlives_its_ticket() {
    let (mut career, catalogue) = (Career::new(1, &SHIPPED), without(STARTER));
    let (owed, fund) = (table(&career).deal.owed, career.table_back(&SHIPPED).unwrap().odds().fund);
    career.level.number = 2;
    career.reconcile(&catalogue);
    assert_eq!((career.coins, career.welcome_left()), (owed, 2));
    for _ in 0..2 {
        career.apply(&catalogue, Command::Again, TODAY).unwrap();
        finish(&mut career, &catalogue);
    }
    assert_eq!(u128::from(career.ledger.total(Account::Prizes) + owed), fund);
}

#[test]
fn a_ticket_new_to_the_catalogue_goes_on_sale() {
    let mut career = wealthy(1);
    career.stock.retain(|id, _| id == STARTER);
    assert_eq!(career.reconcile(&SHIPPED), []);
    assert_eq!(career.stock, wealthy(1).stock);
}
