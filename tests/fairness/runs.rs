//! Neither the serial number nor the counts on the back give a prize away.

use crate::statistics::{in_errors, Traits, CHANCE_LIMIT};
use crate::{seeded, subjects, CATALOGUE};
use silverlining::career::{Career, Command, Day, Event};
use silverlining::rules::run::{PrintRun, Sale};
use silverlining::rules::ticket::{PrizeRow, PrizeTable};
use silverlining::rules::Random;
use std::collections::BTreeMap;

const SALES: usize = 10_000;

/// A sale, with its run as it stood before and after.
struct Record {
    before: PrintRun,
    sale: Sale,
    after: PrintRun,
}

/// Sells out run after run.
fn sales(table: &PrizeTable, mut deal: impl FnMut(&mut PrintRun, &mut Random) -> Option<Sale>) -> Vec<Record> {
    let (mut records, random) = (Vec::new(), &mut seeded(13));
    let mut run = PrintRun::new(table, 1);
    while records.len() < SALES {
        let before = run.clone();
        match deal(&mut run, random) {
            Some(sale) => records.push(Record { before, sale, after: run.clone() }),
            None => run = PrintRun::new(table, run.number + 1),
        }
    }
    records
}

/// A crooked dealer, who draws again when a loser comes up at a `favoured` moment.
fn second_chance(run: &mut PrintRun, random: &mut Random, favoured: bool) -> Option<Sale> {
    let before = run.clone();
    let sale = run.deal(random)?;
    if sale.prize > 0 || !favoured {
        return Some(sale);
    }
    *run = before;
    run.deal(random)
}

/// How many more of these sales won than their backs promised.
fn luck<'a>(records: impl IntoIterator<Item = &'a Record>) -> f64 {
    let (mut surplus, mut variance) = (0., 0.);
    for record in records {
        let promised = record.before.odds(1).one_in().map_or(0., f64::recip);
        surplus += f64::from(record.sale.prize > 0) - promised;
        variance += promised * (1. - promised);
    }
    in_errors(surplus, variance)
}

/// The most that any trait adds to the odds on the back. Those are meant to be known: a run is withdrawn when its
/// prizes are gone, so its very last ticket, if that is ever sold, is a winner and its back says so.
fn tell(records: &[Record], notice: impl Fn(&Record) -> Traits) -> f64 {
    let mut groups: BTreeMap<String, Vec<&Record>> = BTreeMap::new();
    for record in records {
        notice(record).into_iter().for_each(|name| groups.entry(name).or_default().push(record));
    }
    groups.into_values().map(|group| luck(group).abs()).fold(0., f64::max)
}

fn serial(record: &Record) -> Traits {
    let serial = record.sale.serial;
    let digits: Vec<_> = serial.to_string().chars().enumerate().map(|(at, digit)| format!("{digit} at {at}")).collect();
    digits.into_iter().chain((2..6).map(|by| format!("{} modulo {by}", serial.position % by))).collect()
}

#[test]
fn the_serial_number_does_not_predict_the_prize() {
    for subject in subjects() {
        assert!(tell(&sales(subject.table, PrintRun::deal), serial) < CHANCE_LIMIT, "{}", subject.ticket.id);
    }
}

#[test]
fn a_dealer_who_favours_every_fourth_serial_is_caught() {
    let crooked = |run: &mut PrintRun, random: &mut Random| second_chance(run, random, run.sold.is_multiple_of(4));
    assert!(tell(&sales(subjects().next().unwrap().table, crooked), serial) > CHANCE_LIMIT);
}

/// What a player notices who reads the back before buying and again with the ticket in hand.
fn changes(Record { before, after: shown, .. }: &Record) -> Traits {
    let rows = before
        .left
        .iter()
        .zip(&shown.left)
        .map(|(was, is)| format!("{} fewer {}", was.count.abs_diff(is.count), is.prize));
    rows.chain([format!("{} fewer losers", before.losers.abs_diff(shown.losers))]).collect()
}

/// A career's sales of its first ticket, each with the back as the game shows it before buying and after.
fn career_sales(read_after_reveal: bool) -> Vec<Record> {
    let (catalogue, ticket) = (&*CATALOGUE, subjects().next().unwrap().ticket);
    let mut career = Career { coins: u32::MAX.into(), ..Career::new(15, catalogue) };
    let apply = |career: &mut Career, command| career.apply(catalogue, command, Day(0)).unwrap();
    let mut records = Vec::new();
    apply(&mut career, Command::Settle);
    while records.len() < SALES {
        apply(&mut career, Command::Collect);
        let before = career.back(catalogue, ticket).unwrap().run.clone();
        apply(&mut career, Command::Buy(ticket.id.clone()));
        let in_hand = career.table_back(catalogue).unwrap().run.clone();
        let Some(Event::Revealed { prize, .. }) = apply(&mut career, Command::Settle).into_iter().next() else {
            panic!("nothing was revealed");
        };
        let after = if read_after_reveal { career.table_back(catalogue).unwrap().run.clone() } else { in_hand };
        records.push(Record {
            before,
            sale: Sale { prize, serial: career.table.as_ref().unwrap().deal.serial },
            after,
        });
    }
    records
}

#[test]
fn in_a_career_neither_the_back_nor_the_serial_of_the_ticket_in_hand_predicts_its_prize() {
    let records = career_sales(false);
    assert!(records.iter().all(|record| record.after == record.before));
    assert!(tell(&records, changes) < CHANCE_LIMIT && tell(&records, serial) < CHANCE_LIMIT);
    assert!(luck_after_losing(&records).abs() < CHANCE_LIMIT);
}

#[test]
fn a_back_that_counts_the_ticket_in_hand_as_sold_is_caught() {
    assert!(tell(&career_sales(true), changes) > CHANCE_LIMIT);
}

fn luck_after_losing(records: &[Record]) -> f64 {
    luck(records.windows(2).filter(|pair| pair[0].sale.prize == 0).map(|pair| &pair[1]))
}

#[test]
fn winners_come_as_often_as_the_back_says() {
    for subject in subjects() {
        assert!(luck_after_losing(&sales(subject.table, PrintRun::deal)).abs() < CHANCE_LIMIT, "{}", subject.ticket.id);
    }
}

#[test]
fn a_dealer_who_consoles_losers_is_caught() {
    let mut lost = false;
    let crooked = |run: &mut PrintRun, random: &mut Random| {
        second_chance(run, random, lost).inspect(|sale| lost = sale.prize == 0)
    };
    assert!(luck_after_losing(&sales(subjects().next().unwrap().table, crooked)) > CHANCE_LIMIT);
}

#[test]
fn a_run_of_ten_million_deals_out_exactly() {
    let prizes = [(1_000_000, 1), (500, 4_000), (10, 2_500_000)].map(|(prize, count)| PrizeRow { prize, count });
    let table = PrizeTable { price: 5, tickets: 10_000_000, prizes: prizes.to_vec() };
    let (mut run, random) = (PrintRun::new(&table, 7), &mut seeded(14));
    let sold = std::iter::from_fn(|| run.deal(random));
    let (paid, last) = sold.fold((0, None), |(paid, _), sale| (paid + sale.prize, Some(sale.serial)));
    assert_eq!((paid, last.unwrap().to_string().as_str()), (28_000_000, "007-10000000"));
    assert_eq!((run.remaining(), run.odds(5).one_in(), run.odds(5).payout()), (0, None, 0.));
}
