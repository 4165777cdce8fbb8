//! A saved tour meets a game whose content has changed.

use crate::scene::{coins, ticket};
use silverlining::fair::{Command, Offer, Step};

#[test]
fn a_charm_that_is_gone_is_refunded_once() {
    let mut scene = coins().with("gone").with("rubber-duck").open([0]);
    scene.tour.reconcile();
    scene.tour.reconcile();
    assert_eq!((scene.tour.tokens, scene.tour.charms.len(), scene.score()), (6, 1, 4 * 8));
}

#[test]
fn steps_stand_when_the_edge_that_paid_for_them_is_gone() {
    let mut scene = coins().with("whetstone").open(0..7).nick([7]);
    scene.tour.hand.charms[0].id = "gone".into();
    scene.tour.charms[0].id = "gone".into();
    scene.tour.reconcile();
    assert_eq!((scene.opened().len(), scene.nicked(), scene.edge()), (7, vec![7], 0));
    assert_eq!(scene.scored().tour.earned, 28 * 7);
}

#[test]
fn steps_stand_when_the_foil_has_grown_thicker_or_thinner() {
    assert_eq!(coins().open([0, 1]).twist("frost").opened(), [0, 1]);
    assert_eq!(coins().open([0, 1]).twist("gale").opened(), [0, 1]);
    let mut scene = coins().twist("frost").nick([0; 5]).twist("gone");
    scene.tour.reconcile();
    assert_eq!((scene.tour.twist.clone(), scene.board().cell(0).paid), (None, 4));
    scene.then(Command::Step(Step::Open(0)));
}

#[test]
fn a_symbol_that_is_gone_becomes_a_coin() {
    let mut scene = ticket("gone").open([0, 1]).kit("gone").stake("gone");
    scene.tour.reconcile();
    assert_eq!((scene.score(), scene.in_bag("coin")), (8 * 2, 20));
    assert_eq!((scene.tour.kit.as_str(), scene.tour.stake.as_str()), ("fingernail", "paper"));
}

#[test]
fn nothing_that_is_gone_stays_on_offer() {
    let mut picking = coins().rent_paid();
    picking.tour.offers[0] = "gone".into();
    picking.tour.next_twist = Some("gone".into());
    picking.tour.reconcile();
    assert_eq!(picking.tour.offers.len(), 2);
    let mut shop = picking.then(Command::Pick(0));
    shop.tour.shop.charms.push(Offer { charm: "gone".into(), price: 1, sold: false });
    shop.tour.reconcile();
    assert_eq!(shop.tour.shop.charms.len(), 3);
    assert_eq!(shop.then(Command::Next).tour.twist, None);
}

#[test]
fn even_an_empty_tour_is_made_playable() {
    let mut scene = coins();
    scene.tour = Default::default();
    scene.tour.reconcile();
    assert_eq!(scene.open([0]).shop().then(Command::Next).tour.night, 2);
}
