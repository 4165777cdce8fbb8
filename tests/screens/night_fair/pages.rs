//! Every page of the fair, and all that the keeper can say, fits on every screen.

use super::{fresh, laid, opening, save_at, touring, with_charms};
use crate::careers;
use crate::inspector::{every_setup, narrowest_setups, Inspector};
use crate::player::Player;
use silverlining::cli::simulate::fair::Bot;
use silverlining::fair::{Command, Content, Entry, Phase, Piece, Refusal, Step, Tour, Treatment, Unlocked};
use silverlining::foil::Tool;
use silverlining::session::FairNews;

/// Is shown each scene, and told whether it is a new page or only new words on one.
pub type Viewer<'a> = &'a mut dyn FnMut(&mut Player, bool);

/// Each phase of a bot's tour, early and late, and its ends.
pub fn moments() -> Vec<Tour> {
    let won = (1..).map(|seed| Bot::Greedy.play(fresh(seed))).find(|tour| tour.won).unwrap();
    let until =
        |night, phase| Bot::Greedy.play_until(fresh(won.seed), |tour| tour.night == night && tour.phase == phase);
    let phases = [Phase::Scratching, Phase::Scored, Phase::Picking, Phase::Shop];
    let mut moments: Vec<Tour> = [1, 6].into_iter().flat_map(|night| phases.map(|phase| until(night, phase))).collect();
    let mut endless = won.clone();
    endless.apply(Command::GoOn).unwrap();
    let ninth = Bot::Greedy.play_until(endless, |tour| tour.night == 9);
    moments.extend([Bot::Greedy.play(ninth.clone()), ninth, won, Bot::Blind.play(fresh(1))]);
    moments
}

fn ids<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<String> {
    entries.map(|entry| entry.id.clone()).collect()
}

fn press_each(player: &mut Player, ids: impl IntoIterator<Item = String>, is_page: bool, see: Viewer) {
    for id in ids {
        player.scroll(-100.);
        player.press(&id);
        see(player, is_page);
    }
}

fn way(ids: &[&str]) -> Vec<String> {
    ids.iter().map(|id| id.to_string()).collect()
}

/// The fullest that a tour can look: every slot taken, every symbol in the bag, and huge numbers.
fn crowded(tour: Tour) -> Tour {
    let mut tour = with_charms(tour, &["candle", "lucky-cat", "snow-globe", "yo-yo", "dustpan", "firefly-jar"]);
    tour.bag.extend(Content::shipped().symbols.iter().map(|symbol| Piece::plain(&symbol.entry.id)));
    Tour { kit: "key".into(), tokens: 999, rent: 888_888, earned: tour.earned.min(1) * 888_888, ..tour }
}

fn pages(see: Viewer) {
    for tour in moments().into_iter().flat_map(|tour| [crowded(tour.clone()), tour]) {
        let mut player = touring(tour.clone());
        see(&mut player, true);
        let charms = (0..tour.charms.len()).map(|slot| format!("charm-{slot}"));
        press_each(&mut player, charms.chain(way(&["rent", "tokens"])), false, see);
        let onwards: &[&str] = match tour.phase {
            Phase::Shop => &["remove", "piece-0", "back", "treat", "back", "twist"],
            Phase::Picking => &["back", "give-up", "back", "back"],
            Phase::Scratching => &["bag", "close-bag", "twist"],
            Phase::Scored => &[],
            Phase::Won | Phase::Lost => &["copy-result", "new-tour", "stake-midnight"],
        };
        let has_twist = tour.twist.is_some() && tour.phase != Phase::Shop || tour.next_twist.is_some();
        press_each(&mut player, way(onwards).into_iter().filter(|id| id != "twist" || has_twist), true, see);
    }
}

fn lesson_and_gate(see: Viewer) {
    let mut player = Player::new(careers::beginner(1));
    press_each(&mut player, way(&["back", "fair"]), true, see);
    for (cell, opens) in [(5, false), (5, true), (6, true), (9, false)] {
        if opens {
            player.open(cell)
        } else {
            player.nick(cell)
        }
        see(&mut player, false);
    }
    let to_the_end = ["score", "next", "next", "score", "next", "next", "score", "next", "new-tour", "kit-sovereign"];
    press_each(&mut player, way(&to_the_end), false, see);
    ["milk", "NF-FZZZZZZZZZZZZ"].into_iter().for_each(|text| player.paste(text));
    see(&mut player, true);
}

fn collection(see: Viewer) {
    let content = Content::shipped();
    for has_found_all in [false, true] {
        let mut save = save_at(Bot::Blind.play(fresh(1)));
        let found = &mut save.fair.collection;
        if has_found_all {
            found.symbols = ids(content.symbols.iter().map(|it| &it.entry));
            found.charms = ids(content.charms.iter().map(|it| &it.entry));
            (found.twists, found.feats) = (ids(content.twists.iter()), ids(content.feats.iter().map(|it| &it.entry)));
            found.highest_stake_won = Some("gold".into());
            save.career.tools.extend(Tool::ALL);
        }
        let mut player = opening(save);
        let kits = content.kits.iter().map(|kit| format!("kit-{}", kit.entry.id));
        let stakes = content.stakes.iter().map(|stake| format!("stake-{}", stake.id));
        press_each(&mut player, way(&["new-tour"]).into_iter().chain(kits).chain(stakes), false, see);
        see(&mut player, true);
        press_each(&mut player, way(&["fair-collection"]), true, see);
        let things = (content.charms.iter().map(|it| &it.entry)).chain(content.symbols.iter().map(|it| &it.entry));
        let things = things.chain(&content.twists).map(|entry| format!("{}-{}", entry.category.id(), entry.id));
        press_each(&mut player, things, false, see);
    }
}

/// Each thing on sale or on offer, and each symbol at its wordiest: grown and treated.
fn wares(see: Viewer) {
    let (content, moments) = (Content::shipped(), moments());
    let at = |phase| moments.iter().find(|tour| tour.phase == phase).unwrap().clone();
    for (index, three) in content.charms.chunks(3).enumerate() {
        let mut tour = at(Phase::Shop);
        tour.shop.charms.iter_mut().zip(three).for_each(|(offer, charm)| offer.charm = charm.entry.id.clone());
        tour.next_twist = Some(content.twists[index % content.twists.len()].id.clone());
        tour.shop.treatment = Some(Treatment::ALL[index % 3]);
        (tour.takings.edge, tour.takings.interest, tour.takings.charms, tour.takings.tickets) = (3, 4, 12, 4);
        let mut player = touring(with_charms(
            tour,
            &ids(three.iter().map(|it| &it.entry)).iter().map(String::as_str).collect::<Vec<_>>(),
        ));
        see(&mut player, index < 3);
        press_each(&mut player, way(&["charm-0", "charm-1", "charm-2", "charm-2", "twist", "treat"]), false, see);
    }
    for (index, symbol) in content.symbols.iter().enumerate() {
        let mut tour = laid(&[&symbol.entry.id]);
        (tour.hand.pieces[0].treatment, tour.hand.pieces[0].stored) = (Some(Treatment::ALL[index % 3]), 120);
        tour.apply(Command::Step(Step::Scrape(0))).unwrap();
        let mut player = touring(tour);
        player.nick(0);
        see(&mut player, false);
        see(&mut touring(Tour { offers: vec![symbol.entry.id.clone(); 3], ..at(Phase::Picking) }), false);
    }
}

/// Every kind of line in a count-out, and every message.
fn count_outs_and_messages(see: Viewer) {
    for (twist, symbols) in
        [("eclipse", ["toadstool", "moneybag", "cupcake"]), ("pickpocket", ["clover", "bee", "coin"])]
    {
        let mut tour = with_charms(
            laid(&symbols),
            if twist == "eclipse" { &["candle", "magic-wand", "ink-stamp"] } else { &["scissors"] },
        );
        (tour.twist, tour.hand.twist, tour.rent) = (Some(twist.into()), Some(twist.into()), 1);
        tour.bag = [tour.hand.pieces.clone(), tour.hand.spare.clone()].concat();
        let mut player = touring(tour);
        player.stroke(&[0.1, 0.35, 0.6].map(|down| [0., 1.].map(|across| player.in_cell(0, across, down))).concat());
        assert!(player.says("fair.rub-on"));
        see(&mut player, true);
        (0..3).for_each(|cell| player.open(cell));
        (4..12).for_each(|cell| player.nick(cell));
        player.tap("score");
        player.seconds_to_rest(0.1);
        press_each(&mut player, way(&["next", "next"]), false, see);
    }
    let shop = moments().into_iter().find(|tour| tour.phase == Phase::Shop).unwrap();
    press_each(&mut touring(with_charms(shop, &["juggling-balls", "rubber-duck"])), way(&["reroll"]), false, see);
    let mut player = touring(Tour { earned: 149, ..laid(&[]) });
    player.open(0);
    player.reopen();
    assert!(player.says("fair.say.enough"));
    player.tap("score");
    player.seconds_to_rest(0.1);
    for twist in ["fog", "gale", "blackout"] {
        let mut tour = with_charms(fresh(1), &["candle"]);
        (tour.twist, tour.hand.twist) = (Some(twist.into()), Some(twist.into()));
        let mut player = touring(tour);
        assert_eq!(player.shows("Nick: 4"), twist == "fog");
        see(&mut player, true);
    }
    let mut player = touring(Bot::Blind.play(fresh(1)));
    let unlocked = [
        Unlocked::Stake("silver".into()),
        Unlocked::Charm { charm: "strongman-hammer".into(), feat: "surrounded".into() },
    ];
    for news in Refusal::ALL.map(FairNews::Refused).into_iter().chain(unlocked.map(FairNews::Unlocked)) {
        player.game.session.fair.news.push(news);
        player.settle();
        see(&mut player, false);
    }
}

pub fn every_scene(see: Viewer) {
    [pages, lesson_and_gate, collection, wares, count_outs_and_messages].into_iter().for_each(|scenes| scenes(see));
}

#[test]
fn every_page_and_every_line_fits() {
    let (mut inspector, all, narrowest) = (Inspector::default(), every_setup(), narrowest_setups());
    every_scene(&mut |player, is_page| {
        let (name, display, settings) = (player.game.screen.id(), player.display, player.game.session.save.settings);
        if is_page {
            inspector.inspect(name, player, &all);
        }
        for setup in &narrowest {
            setup.adopt(player);
            player.settle();
            inspector.look(name, player);
        }
        (player.display, player.game.session.save.settings) = (display, settings);
        player.settle();
    });
    inspector.finish();
}
