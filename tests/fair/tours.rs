//! Nights, picks, the shop, the end and beyond it.

use crate::scene::{coins, held, ticket, Scene};
use silverlining::fair::{
    Collection, Command, Event, Phase, Refusal, Start, Step, Takings, Tour, LESSON_PAIR, LESSON_TRAP, NIGHTS,
};

pub fn won() -> Scene {
    (1..NIGHTS).fold(coins(), |scene, _| scene.shop().then(Command::Next)).rent_paid()
}

#[test]
fn three_tickets_short_of_the_rent_lose_the_tour() {
    let mut scene = coins().open([0]).scored().then(Command::Next);
    assert_eq!((scene.tour.phase, scene.tour.earned, scene.tour.offers.len()), (Phase::Picking, 4, 3));
    let offer = scene.tour.offers[1].clone();
    scene = scene.then(Command::Pick(1));
    assert_eq!((scene.tour.bag.len(), &scene.tour.bag[20].symbol, scene.tour.tickets_left), (21, &offer, 2));
    scene = scene.scored().then(Command::Next).then(Command::Next).scored().then(Command::Next);
    assert_eq!((scene.tour.phase, scene.events.last()), (Phase::Lost, Some(&Event::Lost)));
    assert_eq!(scene.tour.best.as_ref().map(|best| (best.score, best.board().score())), Some((4, 4)));
    assert_eq!([Command::Next, Command::GoOn, Command::GiveUp].map(|it| scene.refusal(it)), [Refusal::NotNow; 3]);
}

#[test]
fn a_night_pays_a_wage_and_for_tickets_edge_and_savings() {
    let scene = ticket("pearl pearl pearl").tokens(12).open(0..3).scored().then(Command::Next);
    assert_eq!(scene.tour.takings, Takings { wage: 5, tickets: 2 * 2, edge: 12 / 4, interest: 12 / 5, charms: 0 });
    assert_eq!(scene.tour.tokens, 12 + 14);
    assert!(scene.events.ends_with(&[Event::Scored { score: 360 }, Event::Ablaze, Event::NightSurvived { night: 1 }]));
}

#[test]
fn a_scored_ticket_counts_out_the_same_after_its_charms_have_grown() {
    let scene = coins().with("candle").with("lucky-cat").with("mousetrap").open([0]).shop();
    assert_eq!((scene.score(), scene.tour.hand.score), (12, 12));
}

#[test]
fn the_shop_sells_buys_back_removes_and_treats() {
    let shop = coins().tokens(100).shop();
    let (before, offer) = (shop.tour.tokens, shop.tour.shop.charms[0].clone());
    let scene = shop.then(Command::Buy(0));
    assert_eq!((scene.tour.tokens, &scene.tour.charms[0].id), (before - offer.price, &offer.charm));
    assert_eq!(scene.refusal(Command::Buy(0)), Refusal::SoldOut);
    let scene = scene.then(Command::Sell(0));
    assert_eq!(scene.tour.tokens, before - offer.price + offer.price / 2);

    let before = scene.tour.tokens;
    let scene = (0..4).fold(scene, |scene, _| scene.then(Command::Remove(0)));
    assert_eq!(scene.tour.tokens, before - 2 - 3 - 4 - 5);
    assert_eq!(scene.refusal(Command::Remove(0)), Refusal::BagTooSmall);

    let treatment = scene.tour.shop.treatment;
    let scene = scene.then(Command::Treat(3));
    assert_eq!((scene.tour.bag[3].treatment, scene.refusal(Command::Treat(4))), (treatment, Refusal::SoldOut));
    let mut scene = scene.then(Command::Reroll);
    assert_eq!(scene.refusal(Command::Treat(3)), Refusal::AlreadyTreated);
    scene.tour.charms = ["drum", "kite", "mask", "prism", "ruler"].map(held).into();
    assert_eq!(scene.refusal(Command::Buy(0)), Refusal::NoSlot);
    assert_eq!(scene.tokens(0).refusal(Command::Reroll), Refusal::NoTokens);
}

#[test]
fn the_shop_offers_only_the_pool_less_what_is_held() {
    let mut scene = coins().with("drum");
    scene.tour.pool = vec!["drum".into(), "kite".into()];
    let offers: Vec<String> = scene.shop().tour.shop.charms.into_iter().map(|offer| offer.charm).collect();
    assert_eq!(offers, ["kite"]);
}

#[test]
fn every_second_night_has_a_new_twist_that_was_announced() {
    let (mut scene, mut twists) = (coins(), Vec::new());
    for night in 2..=NIGHTS {
        let (announced, rent) = (scene.tour.next_twist.clone(), scene.tour.rent_of(night));
        scene = scene.shop().then(Command::Next);
        assert_eq!((&scene.tour.twist, scene.tour.rent, announced.is_some()), (&announced, rent, night % 2 == 0));
        assert!(announced.is_none() || !twists.contains(&announced));
        twists.push(announced);
    }
}

#[test]
fn a_won_tour_goes_on_without_end_and_nothing_overflows() {
    let scene = won();
    assert_eq!((scene.tour.phase, scene.events.last()), (Phase::Won, Some(&Event::Won)));
    let mut scene = scene.then(Command::GoOn).then(Command::Next).tokens(u32::MAX);
    scene.tour.charms = ["lucky-cat", "snow-globe", "ferris-wheel", "balloon", "mask"].map(held).into();
    scene.tour.charms.iter_mut().for_each(|charm| charm.stored = u32::MAX);
    for _ in 0..100 {
        let rent = scene.tour.rent;
        scene = scene.then(Command::Next).nick([5]).scored();
        assert!(scene.tour.rent > rent || rent == u64::MAX);
        assert_eq!((scene.tour.hand.score, scene.tour.total), (u64::MAX, u64::MAX));
        scene = scene.then(Command::Next).then(Command::Next);
    }
    assert_eq!(scene.events.iter().filter(|&event| *event == Event::Won).count(), 1);
    assert_eq!((scene.tour.nights_survived, scene.tour.tokens), (NIGHTS + 100, u32::MAX));
    assert!(scene.then(Command::GiveUp).tour.won);
}

#[test]
fn the_lesson_has_a_pair_and_a_trap_from_the_first_bag() {
    let tour = Tour::lesson(5, &Collection::default());
    let (mut dealt, mut bag) = ([&tour.hand.pieces[..], &tour.hand.spare].concat(), tour.bag.clone());
    dealt.sort();
    bag.sort();
    assert_eq!(dealt, bag);
    let scene = Scene { tour, events: Vec::new() }.open(LESSON_PAIR).nick([LESSON_TRAP]);
    assert_eq!((scene.score(), scene.events.last()), (8 * 2, Some(&Event::TrapSeen { cell: LESSON_TRAP })));
    assert!(scene.tour.is_teaching());
    assert!(!scene.then(Command::Step(Step::Score)).tour.is_teaching());
}

#[test]
fn only_the_shop_before_the_last_night_has_no_charm_that_just_pays_tokens() {
    let offers_one = |night: u32| {
        (0..200).any(|seed| {
            let mut tour =
                Tour { night, earned: u64::MAX, phase: Phase::Picking, ..Tour::new(Start::with_every_charm(seed)) };
            tour.apply(Command::Next).unwrap();
            tour.shop.charms.iter().any(|offer| ["dustpan", "piggy-bank", "mousetrap"].contains(&offer.charm.as_str()))
        })
    };
    assert_eq!([6, 7, 8].map(offers_one), [true, false, true]);
}

#[test]
fn a_charm_that_adds_is_hung_before_those_that_multiply_and_their_mirror() {
    for (had, bought, slot) in [
        (&["whetstone", "candle"][..], "rubber-duck", 1),
        (&["hand-mirror", "candle"], "rubber-duck", 0),
        (&["candle"], "whetstone", 1),
        (&["rubber-duck"], "candle", 1),
    ] {
        let mut tour = coins().shop().tour;
        (tour.charms, tour.tokens) = (had.iter().map(|id| held(id)).collect(), 20);
        tour.shop.charms[0].charm = bought.into();
        tour.apply(Command::Buy(0)).unwrap();
        assert_eq!(tour.charms[slot].id, bought);
    }
}

#[test]
fn a_symbol_multiplies_the_mult_that_charms_have_added() {
    let [alone, with_duck] =
        [ticket("comet"), ticket("comet").with("rubber-duck")].map(|scene| scene.open([0]).score());
    let mult_with_duck = coins().with("rubber-duck").open([0]).score() / 4;
    assert_eq!(with_duck, alone * mult_with_duck);
}
