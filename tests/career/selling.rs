//! What is sold, at what cost, and what the backs say of it.

use super::*;
use rand::seq::IndexedRandom;
use rand::RngExt;
use silverlining::career::{Availability, Origin};
use silverlining::foil::Tool;
use silverlining::rules::tier::Tier;

#[test]
fn the_welcome_run_is_free_and_wins_as_its_back_says() {
    for seed in 0..20 {
        let mut career = Career::new(seed, &SHIPPED);
        let back = career.table_back(&SHIPPED).unwrap();
        assert!(back.welcome && back.odds().one_in() == Some(1.));
        let promised: Vec<Coins> = back.rows().map(|row| row.prize).collect();
        let mut won = Vec::new();
        // Going to the counter does not cost a new player the welcome.
        for next in [buy(STARTER), Command::Again, Command::Again] {
            assert_eq!((table(&career).origin, career.ledger.total(Account::Tickets)), (Origin::Welcome, 0));
            finish(&mut career, &SHIPPED);
            won.extend(table(&career).stage.prize());
            apply(&mut career, next);
        }
        won.sort_by(|one, other| other.cmp(one));
        assert_eq!(won, promised);
        assert_eq!([won[0], won[2]].map(|prize| Tier::of(ticket(STARTER), prize)), [Tier::Big, Tier::Small]);
        assert_eq!(
            (table(&career).origin, table(&career).deal.serial.to_string()),
            (Origin::Bought, "001-0001".into())
        );
        assert!(!career.table_back(&SHIPPED).unwrap().welcome);
    }
}

fn views(career: &Career) -> String {
    let tickets = SHIPPED.tickets.iter().map(|it| (career.availability(it), career.back(&SHIPPED, it)));
    let offers = [career.again(&SHIPPED), career.free(&SHIPPED), career.daily(&SHIPPED, TODAY)];
    let offers = offers.map(|offer| offer.map(|offer| (&offer.ticket.id, offer.cost)));
    let (tickets, goals): (Vec<_>, Vec<_>) = (tickets.collect(), career.goals().collect());
    format!("{:?}", (tickets, goals, offers, career.purse(), career.table_back(&SHIPPED), table(career).stage.prize()))
}

#[test]
fn nothing_but_the_face_depends_on_an_unscratched_prize() {
    let chance = SHIPPED.tickets.iter().filter(|ticket| !is_skill(ticket));
    for (start, id) in chance.map(|ticket| (wealthy(1), &*ticket.id)).chain([(played(1, 1), STARTER)]) {
        let deal = |seed| {
            let mut career = Career { seed, ..start.clone() };
            (apply(&mut career, buy(id)), career)
        };
        let (events, first) = deal(0);
        let others = (1..60).map(deal).filter(|(_, other)| table(other).deal.owed != table(&first).deal.owed);
        let compared = others.take(4).map(|(other_events, mut other)| {
            assert_eq!((&other_events, views(&other)), (&events, views(&first)), "{id}");
            assert_eq!(other.back(&SHIPPED, ticket(id)), start.back(&SHIPPED, ticket(id)), "{id}");
            let dealt = &mut other.table.as_mut().unwrap().deal;
            (other.seed, dealt.face, dealt.owed) =
                (first.seed, table(&first).deal.face.clone(), table(&first).deal.owed);
            assert_eq!(other, first, "{id}");
        });
        assert_eq!(compared.count(), 4, "{id}");
    }
}

#[test]
fn other_customers_thin_only_the_runs_on_sale() {
    let career = played(2, 40);
    for ticket in &SHIPPED.tickets {
        let Some(back) = career.back(&SHIPPED, ticket) else { continue };
        let mine = career.ledger.records.get(&ticket.id).map_or(0, |record| record.played);
        assert_eq!(back.printed(), back.table.tickets);
        if ticket.level > career.level.number {
            assert_eq!(back.run.sold, 0, "{}", ticket.id);
        } else if ticket.level <= 2 {
            assert!(back.run.number > 1 || back.run.sold > mine, "{}", ticket.id);
        }
    }
}

#[test]
fn five_chance_tickets_restock_one_skill_ticket() {
    let mut career = wealthy(3);
    for skill in SHIPPED.tickets.iter().filter(|ticket| is_skill(ticket)) {
        apply(&mut career, buy(&skill.id));
        finish(&mut career, &SHIPPED);
        assert_eq!(refusal(&mut career, buy(&skill.id)), Refusal::SoldOut);
    }
    for bought in 1..=130 {
        apply(&mut career, buy(STARTER));
        finish(&mut career, &SHIPPED);
        let on_shelf = SHIPPED.tickets.iter().map(|ticket| match career.availability(ticket) {
            Availability::Scarce { count } => count,
            _ => 0,
        });
        assert_eq!(on_shelf.sum::<u32>(), (bought / 5).min(8 * 3));
    }
}

#[test]
fn only_a_player_who_can_afford_nothing_gets_a_free_ticket() {
    let mut career = played(4, 3);
    set_coins(&mut career, 10);
    assert_eq!(refusal(&mut career, Command::TakeFree), Refusal::NotBroke);
    set_coins(&mut career, 9);
    assert_eq!(refusal(&mut career, buy(STARTER)), Refusal::TooDear { short: 1 });
    assert_eq!(refusal(&mut career, buy("star-voyage")), Refusal::Locked { level: 24 });
    for command in [Command::TakeFree, Command::Again] {
        let events = apply(&mut career.clone(), command);
        assert_eq!(events, [Event::Dealt { ticket: STARTER.into(), origin: Origin::Free, cost: 0 }]);
    }
}

#[test]
fn again_steps_down_when_the_last_ticket_is_too_dear() {
    let mut career = wealthy(5);
    apply(&mut career, buy("star-voyage"));
    finish(&mut career, &SHIPPED);
    let costs = [200, 199, 49, 9].map(|coins| {
        set_coins(&mut career, coins);
        career.again(&SHIPPED).unwrap().cost
    });
    assert_eq!(costs, [200, 30, 10, 0]);
}

#[test]
fn a_skill_ticket_cannot_be_abandoned() {
    let mut career = wealthy(6);
    apply(&mut career, buy("mushroom-hunt"));
    for command in [Command::Settle, Command::Again, buy(STARTER), Command::TakeDaily, Command::TakeFree] {
        assert_eq!(refusal(&mut career, command), Refusal::Unfinished);
    }
    assert_eq!(refusal(&mut career, Command::Collect), Refusal::NotNow);
}

#[test]
fn nothing_done_between_tickets_changes_the_next() {
    let (mut plain, mut fidgety) = (wealthy(7), wealthy(7));
    apply(&mut fidgety, Command::ReadBack(STARTER.into()));
    apply(&mut fidgety, Command::BuyTool(Tool::Key));
    fidgety.reconcile(&SHIPPED);
    apply(&mut plain, buy(STARTER));
    apply(&mut fidgety, buy(STARTER));
    assert_eq!(plain.table, fidgety.table);
}

#[test]
fn a_skill_ticket_comes_back_after_just_as_many_chance_tickets_as_its_back_says() {
    let skills: Vec<&Ticket> = SHIPPED.tickets.iter().filter(|ticket| is_skill(ticket)).map(|it| &**it).collect();
    let mut random = Random::seed_from_u64(1);
    for seed in 0..12 {
        let mut career = wealthy(seed);
        for _ in 0..seed * 6 {
            let id = if random.random() { STARTER } else { &skills.choose(&mut random).unwrap().id };
            if career.apply(&SHIPPED, buy(id), TODAY).is_ok() {
                finish(&mut career, &SHIPPED);
            }
        }
        let mut due: Vec<_> = skills.iter().map(|&it| (career.until_restock(&SHIPPED, it), it)).collect();
        for bought in 1..=130 {
            apply(&mut career, buy(STARTER));
            for event in finish(&mut career, &SHIPPED) {
                let Event::Restocked { ticket } = event else { continue };
                if let Some(first) = due.iter().position(|(_, it)| it.id == ticket) {
                    assert_eq!(due.remove(first).0, Some(bought), "{ticket} with seed {seed}");
                }
            }
        }
        assert!(due.iter().all(|(until, _)| until.is_none()), "seed {seed}");
    }
}
