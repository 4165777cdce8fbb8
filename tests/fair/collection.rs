//! What is kept between tours.

use crate::scene::{coins, ticket, Scene};
use crate::tours::won;
use silverlining::fair::{Category, Collection, Command, Content, Event, Start, Tour, Treatment, Unlocked};

/// The first ticket does the feat and the second just misses it.
fn check(feat: &str, done: Scene, missed: Scene) {
    let charm = &Content::shipped().feat(feat).unwrap().charm;
    for (scene, opens) in [(done.scored(), true), (missed.scored(), false)] {
        let mut collection = Collection::default();
        let unlocked = collection.note(&scene.tour, &scene.events);
        assert_eq!(unlocked.contains(&Unlocked::Charm { charm: charm.clone(), feat: feat.into() }), opens);
        assert_eq!(Start::new(1, &collection).pool.contains(charm), opens);
        assert_eq!(collection.note(&scene.tour, &scene.events), []);
    }
}

/// The ticket does the feat by opening all these cells, and misses it without the last.
fn by_opening(feat: &str, scene: Scene, cells: &[u8]) {
    check(feat, scene.clone().open(cells.to_vec()), scene.open(cells[..cells.len() - 1].to_vec()));
}

fn changed(change: impl FnOnce(&mut Tour)) -> Scene {
    let mut scene = coins();
    change(&mut scene.tour);
    scene
}

#[test]
fn every_feat_has_a_test() {
    crate::assert_all_tested(&[Category::Feat], TESTED);
}

effects! {
    window_shopper { check("window-shopper", coins().nick(0..12), coins().nick(0..11)); }
    leap_of_faith { check("leap-of-faith", coins().open(0..6), coins().nick(0..7)); }
    bad_omen { by_opening("bad-omen", ticket("toadstool skull"), &[0, 1]); }
    trap_spotter {
        let traps = ticket("toadstool skull bomb chilli");
        check("trap-spotter", traps.clone().nick(0..4), traps.nick(1..5));
    }
    five_alike { by_opening("five-alike", coins(), &[0, 1, 2, 3, 4]); }
    three_pairs { by_opening("three-pairs", ticket("bee bee crab crab"), &[0, 1, 2, 3, 4, 5]); }
    four_families { by_opening("four-families", ticket("bee crab star"), &[0, 1, 2, 3]); }
    one_family { by_opening("one-family", ticket("bee bee bee clover clover acorn"), &[0, 1, 2, 3, 4, 5]); }
    straight_line { by_opening("straight-line", coins(), &[4, 5, 6, 7]); }
    bullseye { by_opening("bullseye", coins(), &[5, 6, 9, 10]); }
    surrounded { by_opening("surrounded", coins(), &[1, 4]); }
    chain_reaction { check("chain-reaction", ticket("bomb").open([0]), ticket("key").open([0])); }
    clean_sweep { by_opening("clean-sweep", ticket("bomb"), &[0, 2, 3, 6, 7, 8]); }
    thrift { check("thrift", coins().nick(0..14), coins().nick(0..15)); }
    nest_egg { check("nest-egg", coins().tokens(20), coins().tokens(19)); }
    heavy_bag {
        let bag_of = |size: usize| changed(|tour| tour.hand.spare.resize(size - 16, tour.bag[0].clone()));
        check("heavy-bag", bag_of(30), bag_of(29));
    }
    polished {
        let gilded = changed(|tour| tour.hand.pieces.iter_mut().for_each(|it| it.treatment = Some(Treatment::Gilded)));
        by_opening("polished", gilded, &[0, 1]);
    }
    rare_sight { by_opening("rare-sight", ticket("pearl crown"), &[0, 1]); }
    night_owl { check("night-owl", changed(|tour| tour.hand.night = 6), changed(|tour| tour.hand.night = 5)); }
    showstopper {
        let scoring = |mult: u32| coins().with("lucky-cat").tokens(10 * (mult - 1)).open([0]);
        check("showstopper", scoring(2_500), scoring(2_499));
    }
}

#[test]
fn a_new_player_has_forty_charms_a_stake_and_the_kits_of_their_tools() {
    let collection = Collection::default();
    assert_eq!((collection.open_charms().len(), collection.open_stakes().len()), (40, 1));
    let kits: Vec<&str> = Collection::open_kits(|tool| tool == "pick").iter().map(|it| it.entry.id.as_str()).collect();
    assert_eq!(kits, ["fingernail", "pick"]);
}

#[test]
fn a_win_opens_the_next_stake_and_counts_once() {
    let (mut collection, mut scene) = (Collection::default(), won());
    scene.tour.day = Some(9);
    assert!(collection.note(&scene.tour, &scene.events).contains(&Unlocked::Stake("copper".into())));
    let scene = scene.then(Command::GoOn).then(Command::GiveUp);
    collection.note(&scene.tour, &[Event::Lost]);
    assert_eq!((collection.tours_played, collection.tours_won, collection.best_night), (1, 1, 8));
    assert_eq!((&collection.days_played, &collection.days_won), (&vec![9], &vec![9]));

    assert_eq!(collection.note(&scene.clone().stake("midnight").tour, &[Event::Won]), []);
    assert_eq!(collection.note(&scene.tour, &[Event::Won]), []);
    assert_eq!(collection.open_stakes().len(), 5);
}

#[test]
fn what_is_met_is_found() {
    let (mut collection, shop) = (Collection::default(), ticket("crab").twist("rain").open([0]).shop());
    collection.note(&shop.tour, &shop.events);
    assert_eq!(collection.symbols, ["crab", "coin", "toadstool"]);
    assert_eq!((collection.charms.len(), collection.twists.len(), collection.best_score), (3, 1, 6));
}
