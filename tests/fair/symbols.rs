//! Each symbol, with its score worked out from its printed words as points × mult.

use crate::scene::{coins, ticket};
use silverlining::fair::Category;

#[test]
fn every_symbol_has_a_test() {
    crate::assert_all_tested(&[Category::Symbol], TESTED);
}

effects! {
    coin {
        assert_eq!(coins().open([0]).score(), 4);
        assert_eq!(coins().open([0, 1, 2]).nick([3]).score(), 12 * 3);
    }
    key {
        let scene = ticket("key . . . clover").open([0]);
        assert_eq!((scene.opened(), scene.edge(), scene.score()), (vec![0, 1], 20, 6 + 4));
    }
    moneybag {
        let scene = ticket("moneybag").open([0]).scored();
        assert_eq!((scene.score(), scene.tour.tokens), (10, 2));
    }
    chest {
        assert_eq!(ticket("chest . key").open([0]).score(), 30);
        assert_eq!(ticket("chest . key").open([0]).nick([2]).score(), 30 * 2);
    }
    diamond {
        let scene = ticket(". diamond").open([1]);
        assert_eq!((scene.nicked(), scene.edge(), scene.score()), (vec![0, 2, 5], 20, 15));
    }
    crown { assert_eq!(ticket("crown . moneybag").open([0, 1, 2]).score(), (10 + 4 + 10) * (1 + 2 * 2)); }
    seven {
        let six = ticket("seven").with("whetstone").open(0..6);
        assert_eq!(six.score(), (7 + 5 * 4) * 5);
        assert_eq!(six.open([6]).score(), (7 + 6 * 4) * 6 * 3);
    }
    bomb {
        let scene = ticket("bomb").open([0]);
        assert_eq!((scene.opened(), scene.score()), (vec![0, 1, 4, 5], 12 / 2 * 3));
    }
    clover { assert_eq!(ticket("clover").open([0, 1]).score(), (2 + 4) * 2); }
    bee {
        assert_eq!(ticket("bee sunflower . . sunflower").open([0, 1, 4]).score(), (9 + 2 * 12) * (1 + 2 + 2 + 1));
        assert_eq!(ticket("bee sunflower").open([0]).nick([1]).score(), 3);
    }
    sunflower {
        assert_eq!(ticket("sunflower bee").open([0, 1]).score(), (6 + 12) * (1 + 2));
        assert_eq!(ticket(". . . sunflower bee").open([3, 4]).score(), 6);
    }
    ladybird { assert_eq!(ticket("ladybird toadstool bomb toadstool").open([0]).nick([1, 2]).score(), 8 * (1 + 2 * 2)); }
    honey { assert_eq!(ticket("honey bee bee bee").open([0, 1]).nick([2]).score(), 8 + 2 * 15 + 3); }
    acorn {
        let scene = ticket("acorn acorn").open([0]);
        assert_eq!(scene.score(), 20);
        let scene = scene.next_ticket().open([0, 1]);
        assert_eq!(scene.score(), (30 + 20) * 2);
        assert_eq!(scene.next_ticket().open([0, 1]).score(), (40 + 30) * 2);
    }
    butterfly { assert_eq!(ticket("butterfly bee . . . honey").open([0, 1, 5]).score(), (8 + 3 + 8 + 15) * 225 / 100); }
    toadstool {
        assert_eq!(ticket("toadstool").open([0, 1]).score(), 4 / 2);
        assert_eq!(ticket("toadstool").nick([0]).open([1]).score(), 4);
    }
    shell {
        assert_eq!(ticket("shell").open([0]).score(), 10);
        assert_eq!(ticket("shell shell").nick([0]).score(), 16);
    }
    fish { assert_eq!(ticket("fish crab boat").open([0]).nick([1]).score(), 10 * (1 + 2 * 2)); }
    crab { assert_eq!(ticket("crab").open([0, 3, 4]).score(), (6 + 15 + 8) * 2); }
    boat {
        let scene = ticket(". boat").open([1]);
        assert_eq!((scene.nicked(), scene.edge(), scene.score()), (vec![0, 2, 3], 20, 25));
    }
    anchor {
        let anchors = ticket("anchor . . .  . . . .  . . . .  anchor");
        assert_eq!([0, 12].map(|cell| anchors.clone().open([cell]).score()), [20, 20 * 2]);
    }
    lighthouse { assert_eq!(ticket("lighthouse").open([0]).nick(1..4).score(), 12 * (1 + 3)); }
    pearl {
        assert_eq!(ticket("pearl").open([0]).score(), 40);
        assert_eq!(ticket("pearl").nick([0]).open([1]).score(), 6);
    }
    skull {
        assert_eq!(ticket("skull").open([0, 1]).score(), 4 / 2);
        assert_eq!(ticket("skull").nick([0]).open([1]).score(), 4 * (1 + 3));
    }
    cherry {
        let pair = ticket("cherry cherry").open([0, 1]).scored();
        assert_eq!((pair.score(), pair.in_bag("cherry")), (28 * (1 + 3 + 3 + 1), 2));
        let lone = ticket("cherry cherry").open([0]).scored();
        assert_eq!((lone.score(), lone.in_bag("cherry")), (14, 3));
    }
    sweet {
        let scene = ticket("sweet").open([0]);
        assert_eq!((scene.score(), scene.edge()), (6, 24 - 4 + 4));
    }
    lollipop { assert_eq!(ticket("lollipop sweet").open([0, 1]).score(), 6 + 2 * 14 + 6); }
    cupcake { assert_eq!(ticket("cupcake clover").open([0, 1, 2]).score(), (8 + 2 + 2 + 4) * (1 + 2)); }
    doughnut {
        assert_eq!(ticket("doughnut").open([0, 5]).nick([1]).score(), 14 * 2);
        assert_eq!(ticket("doughnut").open([0, 1]).score(), 14);
    }
    chocolate { assert_eq!(ticket("chocolate").open(0..4).score(), (10 + 12) * (1 + 3 * 2 + 2)); }
    teapot {
        let scene = ticket("teapot . . . . . . . . cherry").open([0]);
        assert_eq!((scene.opened(), scene.edge(), scene.score()), (vec![0, 9], 20, 10 + 14));
    }
    chilli {
        let scene = ticket("chilli").open([0, 1]);
        assert_eq!((scene.score(), scene.edge()), (4 / 2, 24 - 8 + 14));
    }
    star { assert_eq!(ticket("star . . comet . rocket").open([0, 3]).nick([5]).score(), (8 + 10) * (1 + 2 * 3)); }
    cloud {
        let scene = ticket("cloud").nick([0]);
        assert_eq!((scene.opened(), scene.edge(), scene.score()), (vec![0], 23, 10));
    }
    rocket {
        assert_eq!(ticket("toadstool . . . rocket").open([4]).score(), 15 / 2);
        assert_eq!(ticket("rocket").open([0]).opened(), [0]);
    }
    moon { assert_eq!(ticket("moon").open([0]).nick([1]).score(), 6 + 14 * 5); }
    comet {
        assert_eq!(ticket("comet").open([0, 1]).score(), 14 * 2);
        assert_eq!(ticket("comet").open([1, 0]).score(), 14);
    }
    planet { assert_eq!(ticket("planet").open([0, 1, 5, 2]).score(), 16 * (1 + 2 * 2 + 2)); }
    rainbow { assert_eq!(ticket("rainbow").open([0, 1]).score(), 12 * 169 / 100); }
    lightning {
        let scene = ticket(". lightning").open([1]);
        assert_eq!((scene.opened(), scene.score()), (vec![1, 5, 9, 13], (20 + 12) * 3));
    }
}
