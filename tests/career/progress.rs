//! Levels, goals, tools, the album and the ledger.

use super::*;
use nanoserde::DeJson;
use silverlining::assets::STRINGS;
use silverlining::career::tool_price;
use silverlining::career::GOALS;
use silverlining::foil::Tool;
use silverlining::language::{Language, Phrase};
use silverlining::rules::ticket::Stall;
use silverlining::rules::tier::Tier;
use std::collections::{BTreeMap, BTreeSet, HashMap};

#[test]
fn a_long_career_opens_everything_once_and_stays_small() {
    let mut player = Player::new(Bot::Sharp, Career::new(1, &SHIPPED), &SHIPPED);
    let (mut opened, mut stalls, mut goals) = (vec![STARTER.to_string()], Vec::new(), BTreeSet::new());
    let (mut best, mut sizes) = (BTreeMap::new(), Vec::new());
    for count in 1..=4_000 {
        let events = player.play_ticket().unwrap();
        let (career, held) = (&player.career, table(&player.career));
        let improved =
            held.stage.prize() > best.get(&held.deal.ticket).map(|kept: &InHand| kept.stage.prize().unwrap());
        assert_eq!(events.contains(&Event::AlbumBest { ticket: held.deal.ticket.clone() }), improved);
        if improved {
            best.insert(held.deal.ticket.clone(), held.clone());
        }
        for event in events {
            match event {
                Event::LevelUp { tickets, stall, .. } => {
                    opened.extend(tickets);
                    stalls.extend(stall);
                }
                Event::GoalDone { goal, coins } => assert!(goals.insert(goal.id) && coins == goal.reward),
                _ => {}
            }
        }
        assert_eq!(career.goals().count(), (40 - goals.len()).min(3));
        assert!(career.goals().all(|view| view.progress < view.goal.target && !goals.contains(view.goal.id)));
        sizes.extend((count % 2_000 == 0).then(|| format!("{:?}", Career { table: None, ..career.clone() }).len()));
    }
    let career = player.career;
    assert!(opened.iter().eq(SHIPPED.tickets.iter().map(|ticket| &ticket.id)));
    assert_eq!(stalls, Stall::ALL[1..]);
    assert_eq!((career.goals_done_count(), career.album.len()), (40, 24));
    assert!(career
        .album
        .iter()
        .all(|(id, entry)| (&entry.face, &entry.moves) == (&best[id].deal.face, &best[id].deal.moves)));
    assert!(sizes[1] < sizes[0] * 105 / 100, "{sizes:?}");

    let gaps: Vec<u64> = career.ledger.points.windows(2).map(|pair| pair[1].tickets - pair[0].tickets).collect();
    assert_eq!((gaps.len(), &gaps[53..]), (63, &[1; 10][..]));
    assert!(gaps.iter().all(|&gap| gap < 4_000 / 25), "{gaps:?}");
}

#[test]
fn the_ledger_sets_winnings_against_what_the_backs_promised() {
    let mut career = wealthy(1);
    let start = career.ledger.latest();
    let (mut won, mut promised) = (0, 0.);
    for _ in 0..100 {
        promised += career.back(&SHIPPED, ticket("tea-time")).unwrap().odds().mean_prize();
        apply(&mut career, buy("tea-time"));
        finish(&mut career, &SHIPPED);
        won += table(&career).stage.prize().unwrap();
    }
    let (latest, record) = (career.ledger.latest(), career.ledger.records["tea-time"]);
    assert!((latest.luck() - start.luck() - (won as f64 - promised)).abs() < 0.5);
    assert_eq!((latest.coins, record.played, record.spent, record.won), (career.coins, 100, 8_000, won));
}

#[test]
fn the_chart_rises_with_a_prize_and_then_falls_with_a_tool() {
    let mut career = played(1, 3);
    let (won, points) = (career.coins, career.ledger.points.len());
    apply(&mut career, Command::BuyTool(Tool::Penny));
    let chart: Vec<Coins> = career.ledger.points[points - 1..].iter().map(|point| point.coins).collect();
    assert_eq!(chart, [won, won - tool_price(Tool::Penny)]);
}

#[test]
fn only_a_prize_over_what_was_paid_counts_as_a_win() {
    let (mut career, mut at_most_the_price) = (wealthy(1), 0);
    for id in ["compass-lines", STARTER].repeat(40) {
        career.stock.get_mut(id).unwrap().count = 1;
        let wins = career.tally.wins;
        apply(&mut career, buy(id));
        finish(&mut career, &SHIPPED);
        let prize = table(&career).stage.prize().unwrap();
        assert_eq!(career.tally.wins - wins, u64::from(prize > ticket(id).price));
        at_most_the_price += usize::from((1..=ticket(id).price).contains(&prize));
    }
    assert!(at_most_the_price > 10);
}

#[test]
fn a_dearer_ticket_earns_more_experience_and_a_free_one_least() {
    let earned =
        [(1_000, buy("star-voyage")), (1_000, buy(STARTER)), (0, Command::TakeFree)].map(|(coins, command)| {
            let mut career = wealthy(1);
            set_coins(&mut career, coins);
            let before = career.level.experience;
            apply(&mut career, command);
            finish(&mut career, &SHIPPED);
            career.level.experience - before
        });
    assert_eq!(earned, [60, 22, 10]);
}

#[test]
fn a_tool_is_bought_once_and_used_only_when_owned() {
    let mut career = played(1, 3);
    set_coins(&mut career, tool_price(Tool::Key) - 1);
    assert_eq!(refusal(&mut career, Command::BuyTool(Tool::Key)), Refusal::TooDear { short: 1 });
    assert_eq!(refusal(&mut career, Command::UseTool(Tool::Key)), Refusal::ToolNotOwned);
    set_coins(&mut career, tool_price(Tool::Key));
    apply(&mut career, Command::BuyTool(Tool::Key));
    assert_eq!((career.coins, career.tool), (0, Tool::Key));
    assert_eq!(refusal(&mut career, Command::BuyTool(Tool::Key)), Refusal::ToolOwned);
    apply(&mut career, Command::UseTool(Tool::Fingernail));
    assert_eq!(career.tool, Tool::Fingernail);
}

#[test]
fn tiers_follow_the_price() {
    use Tier::*;
    let tiers = [0, 10, 11, 49, 50, 299, 300].map(|prize| Tier::of(ticket(STARTER), prize));
    assert_eq!(tiers, [Loss, MoneyBack, Small, Small, Big, Big, Jackpot]);
    for ticket in &SHIPPED.tickets {
        let Rules::Skill(rules) = &ticket.rules else { continue };
        assert_eq!(Tier::of(ticket, rules.top_prize()) == Jackpot, rules.top_prize() >= 10 * ticket.price);
    }
}

#[test]
fn every_phrase_has_its_text() {
    use Refusal::*;
    let plain = [NotSold, SoldOut, NotBroke, NoDaily, Unfinished, NotNow, ToolOwned, ToolNotOwned];
    let refusals = plain.into_iter().chain([Locked { level: 2 }, TooDear { short: 2 }]).map(Refusal::phrase);
    let tools = Tool::ALL.map(|tool| Phrase::new(format!("tool.{}", tool.id()), &[]));
    let accounts = Account::ALL.map(|account| Phrase::new(format!("account.{}", account.id()), &[]));
    let phrases: Vec<Phrase> = GOALS
        .iter()
        .map(|goal| Phrase::new(format!("goal.{}", goal.id), &[goal.target]))
        .chain(refusals)
        .chain(tools)
        .chain(accounts)
        .collect();
    for language in Language::ALL {
        let file = STRINGS.get_file(format!("{}/career.json", language.code())).unwrap();
        let texts = HashMap::<String, String>::deserialize_json(file.contents_utf8().unwrap()).unwrap();
        assert_eq!(texts.len(), phrases.len());
        for Phrase { key, numbers } in &phrases {
            assert_eq!(texts[key].contains("{0}"), numbers.first().is_some_and(|&number| number > 1), "{key}");
        }
    }
}
