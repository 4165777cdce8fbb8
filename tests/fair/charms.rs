//! Each charm, with its score worked out from its printed words as points × mult.

use crate::scene::{coins, ticket};
use silverlining::fair::{Category, Command, Treatment};

#[test]
fn every_charm_has_a_test() {
    crate::assert_all_tested(&[Category::Charm], TESTED);
}

#[test]
fn charms_count_from_the_left() {
    let scene = coins().with("rubber-duck").with("candle").open([0]);
    assert_eq!(scene.score(), 4 * (1 + 7) * 3);
    assert_eq!(scene.then(Command::MoveCharm { from: 1, to: 0 }).score(), 4 * (3 + 7));
}

#[test]
fn the_whistle_sets_off_the_popcorn_from_either_side() {
    for [left, right] in [["whistle", "popcorn"], ["popcorn", "whistle"]] {
        assert_eq!(coins().with(left).with(right).open([0]).score(), 16 * 4 * 16);
    }
}

effects! {
    magnifier { assert_eq!(coins().with("magnifier").open([0]).nick(1..4).score(), 4 * (1 + 3 * 2)); }
    tweezers { assert_eq!(ticket("toadstool").with("tweezers").nick([0, 1]).edge(), 24 - 2 + 3); }
    whetstone { assert_eq!(coins().with("whetstone").board().edge_at_start(), 24 + 5); }
    thimble {
        let scene = coins().with("thimble").open([0]).nick([1, 4]);
        assert_eq!(scene.edge(), 20);
        assert_eq!(scene.open([1, 15]).edge(), 20 - 2 - 4);
    }
    dustpan {
        let scene = coins().with("dustpan").open(0..6).next_ticket().open(0..6).next_ticket().nick([0, 1]);
        assert_eq!(scene.rent_paid().tour.takings.charms, 50 / 25);
        let mut full = coins().with("dustpan");
        full.tour.charms[0].stored = 1_000;
        assert_eq!(full.rent_paid().tour.takings.charms, 8);
    }
    feather_duster { assert_eq!(coins().with("feather-duster").open([5]).nicked(), [0, 2, 8, 10]); }
    paper_lantern {
        let scene = coins().with("paper-lantern");
        assert_eq!(scene.nicked(), [5, 6, 9, 10]);
        assert_eq!(scene.open([5]).edge(), 24 - 3);
    }
    candle {
        let scene = ticket("anchor").with("candle").open([0]);
        assert_eq!(scene.score(), 20 * 3);
        assert_eq!(scene.clone().next_ticket().open([0]).score(), 56);
        assert_eq!((0..20).fold(scene, |scene, _| scene.next_ticket()).open([0]).score(), 20);
    }
    matchbox { assert_eq!(ticket("clover").with("matchbox").open([0, 1]).score(), (3 * 2 + 4) * (1 + 3)); }
    firefly_jar {
        let scene = ticket("toadstool bomb").with("firefly-jar").nick([0, 1]).open([2]);
        assert_eq!(scene.score(), 4);
        assert_eq!(scene.next_ticket().open([2]).score(), 4 * (1 + 2));
    }
    hand_mirror {
        assert_eq!(coins().with("hand-mirror").with("rubber-duck").open([0]).score(), 4 * (1 + 7 + 7));
        assert_eq!(coins().with("rubber-duck").with("hand-mirror").open([0]).score(), 4 * (1 + 7));
        assert_eq!(coins().with("hand-mirror").with("whetstone").edge(), 24 + 5);
    }
    prism {
        let two = ticket("bee shell").with("prism").open([0, 1]);
        assert_eq!(two.score(), 13);
        assert_eq!(two.open([2]).score(), 17 * 25 / 10);
    }
    kaleidoscope { assert_eq!(ticket("moneybag chest").with("kaleidoscope").open(0..3).score(), 44 * (1 + 2 + 2)); }
    spyglass { assert_eq!(ticket(". toadstool . . bomb").with("spyglass").nicked(), [1, 4]); }
    monocle {
        let scene = coins().with("monocle").open([0]).nick([1, 2]);
        assert_eq!(scene.score(), 10);
        assert_eq!(scene.nick([3]).score(), 4);
    }
    crystal_ball {
        let scene = coins().with("crystal-ball");
        assert_eq!((scene.nicked().len(), scene.edge()), (16, 24 - 6));
    }
    tarot_card { assert_eq!(ticket("toadstool skull anchor").with("tarot-card").open(0..3).score(), 20 / 2 / 2 * 3 * 3); }
    rabbit_foot { assert_eq!(ticket("bee acorn").with("rabbit-foot").open(0..3).score(), 27 * (1 + 2 * 3)); }
    wishbone {
        let pairs = ticket("bee bee").with("wishbone").open(0..4);
        assert_eq!(pairs.score(), 14 * 3 * 225 / 100);
        assert_eq!(pairs.open([4]).score(), 18 * 4 * 15 / 10);
    }
    lucky_cat { assert_eq!(coins().with("lucky-cat").tokens(15).open([0]).score(), 4 * 25 / 10); }
    piggy_bank {
        let paid = |tokens| coins().with("piggy-bank").tokens(tokens).rent_paid().tour.takings.charms;
        assert_eq!([2, 10, 99].map(paid), [0, 3, 6]);
    }
    abacus { assert_eq!(coins().with("abacus").open([0]).score(), 4 + 20 * 2); }
    hourglass {
        assert_eq!(coins().with("hourglass").open([0, 1, 2]).score(), 12 * 3);
        assert_eq!(coins().with("hourglass").open([0, 1, 2, 3]).score(), 16 * (4 + 8 * 3));
    }
    pocket_watch {
        let mut shop = coins().with("pocket-watch").shop();
        shop.tour.next_twist = None;
        assert_eq!(shop.then(Command::Next).tour.tickets_left, 3 + 1);
    }
    metronome {
        let edge = |cells| coins().with("metronome").open(0..cells).edge();
        assert_eq!([2, 3, 6].map(edge), [24 - 8, 24 - 12 + 4, 4 + 4]);
    }
    music_box {
        let scene = coins().with("music-box").open(0..3).next_ticket().open(0..2).next_ticket();
        assert_eq!(scene.open([0]).score(), 4 * (1 + 3));
    }
    drum { assert_eq!(ticket(". . bee").with("drum").open(0..4).edge(), 24 - 16 + 3); }
    whistle {
        let scene = ticket("bee . bee . . . bee").with("whistle").open([0]);
        assert_eq!((scene.nicked(), scene.edge()), (vec![2, 6], 24 + 2 - 4));
    }
    tambourine { assert_eq!(coins().with("tambourine").open([0, 7, 5]).score(), (12 + 2 * 9) * 3); }
    carousel_horse { assert_eq!(ticket("cherry").with("carousel-horse").open([0, 1]).score(), 3 * 14 + 4); }
    ferris_wheel {
        let scene = ticket("anchor").with("ferris-wheel").open([0]);
        assert_eq!(scene.score(), 28);
        let grown = scene.shop().tour.charms;
        let mut later = ticket("anchor");
        later.tour.hand.charms = grown;
        assert_eq!(later.open([0]).score(), 36);
    }
    balloon {
        let scene = ticket("anchor").with("balloon").next_ticket().nick(0..10).next_ticket().open([0]);
        assert_eq!(scene.score(), 36);
        assert_eq!(scene.nick(1..11).next_ticket().open([0]).score(), 20);
    }
    pinwheel {
        assert_eq!(coins().with("pinwheel").open([0, 5, 10, 12]).score(), 16 * 4 * 2);
        assert_eq!(coins().with("pinwheel").open([0, 5, 10, 11]).score(), 16 * 4);
    }
    kite { assert_eq!(ticket("rocket comet").with("kite").open([0, 1]).score(), 25 * 225 / 100); }
    spinning_top { assert_eq!(ticket("bee").with("spinning-top").open(0..3).score(), (11 + 2 * 12) * 2); }
    yo_yo {
        let scene = coins().with("yo-yo").open(0..5).next_ticket();
        assert_eq!(scene.edge(), 24 + 4 * 2);
        assert_eq!(scene.clone().open(0..8).next_ticket().edge(), 24);
        assert_eq!(scene.next_ticket().edge(), 24 + 16);
    }
    juggling_balls {
        assert_eq!(coins().with("juggling-balls").open(0..2).score(), 8 * 2);
        assert_eq!(coins().with("juggling-balls").open(0..3).score(), 12 * 3 * 25 / 10);
    }
    top_hat {
        let scene = ticket(". pearl chest crown").with("top-hat");
        assert_eq!((scene.opened(), scene.edge()), (vec![1, 3], 24));
    }
    mask {
        assert_eq!(coins().with("mask").open([0]).score(), 4);
        assert_eq!(coins().with("mask").twist("gale").open([0]).score(), 4 * (1 + 8));
        assert_eq!(coins().with("mask").twist("blackout").open([0]).score(), 4 * (1 + 8));
    }
    magic_wand {
        let bag = ticket("bee crab").with("magic-wand").open([0, 1]).scored().tour.bag;
        assert_eq!([bag[0].treatment, bag[1].treatment], [None, Some(Treatment::Holographic)]);
    }
    rubber_duck { assert_eq!(coins().with("rubber-duck").open([0]).score(), 4 * (1 + 7)); }
    goldfish_bowl { assert_eq!(ticket("crab fish anchor").with("goldfish-bowl").nick([0, 1]).open([2]).score(), 45); }
    teddy_bear {
        assert_eq!(ticket("toadstool").with("teddy-bear").nick([0]).open([1]).score(), 4 + 40);
        assert_eq!(ticket("toadstool").with("teddy-bear").open([0, 1]).score(), 4 / 2);
    }
    toffee_apple {
        let scene = coins().with("toffee-apple").open([0]);
        assert_eq!((scene.score(), scene.edge()), (4 * 3, 24 - 5));
    }
    candyfloss {
        assert_eq!(coins().with("candyfloss").open([0]).nick(1..4).score(), 4 + 80 - 30);
        assert_eq!(coins().with("candyfloss").open([0]).nick(1..12).score(), 4);
    }
    popcorn {
        let scene = ticket("bee bee . bee bee").with("popcorn").nick(1..4).open([0]);
        assert_eq!((scene.opened(), scene.edge()), (vec![0, 1, 3], 24 - 3 - 4));
    }
    coconut {
        let scene = coins().with("coconut").open([0, 5, 6]);
        assert_eq!((scene.score(), scene.edge()), (12 * 3 * 225 / 100, 24 - 4 - 6 - 6));
    }
    strongman_hammer { assert_eq!(coins().with("strongman-hammer").open([5, 15]).opened(), [1, 4, 5, 6, 9, 15]); }
    ring_toss {
        assert_eq!(coins().with("ring-toss").open([1, 4]).score(), 8 * 2 * 15 / 10);
        assert_eq!(coins().with("ring-toss").open([1, 4, 0]).score(), 12 * 3);
    }
    mousetrap { assert_eq!(ticket("toadstool bomb skull").with("mousetrap").nick([0, 1]).scored().tour.tokens, 2); }
    umbrella { assert_eq!(ticket("toadstool").with("umbrella").open([0, 1]).score(), 4 + 30); }
    magnet { assert_eq!(ticket("bee").with("magnet").open([0, 1]).edge(), 24 - 4 - (4 - 2)); }
    scissors {
        let scene = ticket("bee").with("scissors").open([1, 0]).scored();
        assert_eq!((scene.score(), scene.in_bag("bee"), scene.tour.bag.len()), (7 + 20, 0, 19));
        let worn = (0..6).fold(coins().with("scissors"), |scene, _| scene.open([0]).next_ticket());
        assert_eq!(worn.tour.bag.len(), 16);
    }
    ruler {
        let scene = coins().with("ruler").open(4..8);
        assert_eq!(scene.score(), 16 * 4 * 25 / 10);
        assert!(scene.board().may_cross(0, 1) && !scene.board().may_cross(3, 4) && !coins().board().may_cross(0, 1));
    }
    set_square { assert_eq!(coins().with("set-square").open([15, 1]).edge(), 24 - 2 - 4); }
    sealing_wax { assert_eq!(ticket("anchor").with("sealing-wax").open([0]).nick([4]).score(), 20 * 2 * 2); }
    ink_stamp { assert_eq!(ticket("bee").with("ink-stamp").open([0, 1]).scored().in_bag("bee"), 2); }
    snow_globe { assert_eq!(coins().with("snow-globe").nick(0..5).next_ticket().open([0]).score(), 4 + 5 * 2); }
    nesting_doll { assert_eq!(coins().with("nesting-doll").open(0..3).score(), 12 * (1 + 2 + 2 * 4)); }
    firework { assert_eq!(ticket("cloud cloud").with("firework").nick([0, 1]).score(), 20 * 2 * 225 / 100); }
}
