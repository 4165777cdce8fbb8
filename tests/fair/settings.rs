//! Each twist, stake, kit and treatment, against its printed words.

use crate::scene::{coins, ticket, Scene};
use silverlining::fair::{Category, Command, Refusal, Start, Step, Tour, Treatment};

#[test]
fn each_has_a_test() {
    crate::assert_all_tested(&[Category::Twist, Category::Stake, Category::Kit, Category::Treatment], TESTED);
}

fn begun(kit: &str, stake: &str) -> Tour {
    Tour::new(Start { kit: kit.into(), stake: stake.into(), ..Start::with_every_charm(1) })
}

fn treated(treatment: Treatment) -> Scene {
    let mut scene = coins();
    scene.tour.hand.pieces[0].treatment = Some(treatment);
    scene
}

fn scrape(cell: u8) -> Command {
    Command::Step(Step::Scrape(cell))
}

effects! {
    frost {
        let scene = coins().twist("frost");
        assert_eq!(scene.board().cell(0).parts, 5);
        assert_eq!(scene.open([0]).edge(), 24 - 5);
    }
    fog {
        let scene = coins().twist("fog").nick([0, 5]);
        assert_eq!(scene.edge(), 24 - 1 - 4);
        assert_eq!(scene.open([5]).edge(), 24 - 1 - 4);
    }
    rain { assert_eq!(coins().twist("rain").open(0..3).score(), 12); }
    gale {
        assert_eq!(coins().twist("gale").refusal(scrape(3)), Refusal::Barred);
        assert_eq!(coins().twist("gale").open([4]).score(), 4);
    }
    eclipse { assert_eq!(ticket("bee").twist("eclipse").open(0..3).score(), 3 * 2); }
    blackout {
        let scene = coins().twist("blackout").with("candle").with("rubber-duck").with("whetstone").open([0]);
        assert_eq!(scene.score(), 4 * (1 + 7));
        assert_eq!(scene.refusal(Command::MoveCharm { from: 2, to: 0 }), Refusal::OrderFixed);
        scene.then(Command::MoveCharm { from: 2, to: 1 });
    }
    pickpocket {
        let left = |tokens| coins().twist("pickpocket").tokens(tokens).nick(0..5).scored().tour.tokens;
        assert_eq!([9, 1].map(left), [9 - 2, 0]);
    }
    inspector {
        let scene = coins().twist("inspector").open([0]).nick(1..4);
        assert_eq!(scene.score(), 4);
        assert_eq!(scene.nick([4]).score(), 4 / 2);
    }
    crowd {
        let scene = coins().twist("crowd").nick([15]).open([0]);
        assert_eq!([15, 5].map(|cell| scene.refusal(scrape(cell))), [Refusal::Barred; 2]);
        assert_eq!(scene.open([1, 5]).opened(), [0, 1, 5]);
    }
    rust {
        let scene = coins().twist("rust").nick([0]);
        assert_eq!(scene.edge(), 24 - 2);
        assert_eq!(scene.open([0]).edge(), 24 - 4);
    }
    curfew {
        let mut shop = coins().shop();
        shop.tour.next_twist = Some("curfew".into());
        assert_eq!(shop.then(Command::Next).tour.tickets_left, 3 - 1);
    }
    hall_of_mirrors {
        let scene = coins().twist("hall-of-mirrors").open([4, 10]);
        assert_eq!((scene.opened(), scene.edge()), (vec![4, 7, 9, 10], 24 - 9 - 8));
    }

    paper {
        assert_eq!(coins().shop().in_bag("toadstool"), 0);
        assert_eq!(coins().twist("rain").shop().in_bag("toadstool"), 1);
    }
    copper { assert_eq!(begun("", "copper").rent, begun("", "paper").rent * 140 / 100); }
    midnight {
        let prices = |stake| {
            let shop = coins().stake(stake).shop().tour.shop;
            [shop.charms[0].price, shop.treatment_price, shop.removal_price, shop.reroll_price]
        };
        assert_eq!(prices("midnight"), prices("paper").map(|price| price + 1));
        assert_eq!(begun("", "midnight").rent, begun("", "copper").rent);
    }
    silver {
        assert_eq!(coins().stake("silver").shop().in_bag("toadstool"), 1);
        assert_eq!(coins().stake("silver").twist("rain").shop().in_bag("toadstool"), 1);
    }
    gold { assert_eq!(begun("", "gold").board().edge(), 24 - 3); }

    fingernail { assert_eq!([begun("fingernail", "").tokens, begun("penny", "").tokens], [3, 0]); }
    penny { assert_eq!(coins().kit("penny").open(0..5).scored().tour.tokens, 1); }
    key { assert_eq!((begun("key", "").slots(), begun("key", "").board().edge()), (5 + 1, 24 - 5)); }
    pick {
        let scene = coins().kit("pick").open([0, 3, 4, 1]);
        assert_eq!(scene.edge(), 24 - 4 - 3 - 4 - 4);
        assert!(scene.board().may_cross(8, 9));
    }
    bottle_cap {
        let scene = coins().kit("bottle-cap").open([0]);
        assert_eq!((scene.nicked(), scene.edge()), (vec![1, 4], 24 - 7 - 4));
    }
    silver_dollar {
        let tour = begun("silver-dollar", "");
        assert_eq!((tour.board().edge(), tour.tickets_left), (24 + 9, 3 - 1));
    }
    card { assert_eq!((coins().kit("card").nicked(), coins().kit("card").edge()), (vec![0, 1, 2, 3], 24 - 4)); }
    sovereign {
        assert_eq!(ticket("bee").kit("sovereign").open([0, 1]).scored().tour.bag[0].treatment, Some(Treatment::Gilded));
        assert_eq!(begun("sovereign", "").rent, begun("", "").rent * 150 / 100);
    }

    gilded { assert_eq!(treated(Treatment::Gilded).open([0]).score(), 4 + 25); }
    holographic { assert_eq!(treated(Treatment::Holographic).open([0, 1]).score(), 8 * 2 * 15 / 10); }
    thin {
        let scene = treated(Treatment::Thin).nick([0]);
        assert_eq!((scene.opened(), scene.edge()), (vec![0], 23));
    }
}
