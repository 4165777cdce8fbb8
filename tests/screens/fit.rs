//! Everything that the game shows fits, can be touched and can be read.

use crate::careers::{self, holding, holding_prize, skill_rules, tickets, top_prize};
use crate::endings::endings;
use crate::inspector::{every_setup, narrowest_setups, Inspector};
use crate::player::{device, Player, FRAME};
use silverlining::career::{Event, Refusal, GOALS};
use silverlining::geometry::Rect;
use silverlining::gfx::ticket::Look;
use silverlining::gfx::{Canvas, Style};
use silverlining::language::{Language, Phrase};
use silverlining::save;
use silverlining::screens::table::Table;
use silverlining::screens::TEXT_ON_GROUND;
use silverlining::ui::color::WHITE;
use silverlining::ui::strings::Strings;
use silverlining::ui::typeface::Typeface;

#[test]
fn every_screen_fits() {
    let (mut inspector, setups) = (Inspector::default(), every_setup());
    let mut finisher = careers::with_coins(careers::veteran(1), 987_654_321_000);
    finisher.goals_done.extend(GOALS.iter().map(|goal| goal.id.into()));
    finisher.level.number = 888;
    let broke = careers::with_coins(careers::beginner(1), 0);
    for (who, career) in [("newcomer", careers::newcomer(1)), ("broke", broke), ("finisher", finisher)] {
        let mut player = Player::new(career);
        let code = save::export(&player.game.session.save);
        let own = player.game.session.whole_save();
        player.game.session.replace(save::Save { career: careers::regular(9), ..own.clone() });
        player.game.session.replace(own);
        player.game.table = Table::new(&mut player.game.session, false, 0.);
        player.settle();
        let mut way =
            vec!["flip", "back", "back", "tab-tools", "tool-sovereign", "back", "tab-goals", "tab-ledger", "tab-album"];
        way.extend(if who == "newcomer" { [].as_slice() } else { &["album-lucky-clover", "back"] });
        for id in way.into_iter().chain(["tab-counter", "settings", "import"]) {
            inspector.inspect(&format!("{who}'s {}", player.game.screen.id()), &mut player, &setups);
            player.scroll(-100.);
            player.press(id);
        }
        player.paste(&code);
        inspector.inspect(&format!("{who}'s import"), &mut player, &setups);
    }
    inspector.finish();
}

#[test]
fn every_goal_fits_the_table_and_the_list() {
    let mut inspector = Inspector::default();
    let mut player = Player::new(careers::beginner(1));
    for goal in &GOALS {
        let others = GOALS.iter().filter(|other| other.id != goal.id);
        player.game.session.save.career.goals_done = others.map(|other| other.id.into()).collect();
        inspector.inspect(goal.id, &mut player, &every_setup());
        // A short screen has no strip, so the one that counts is narrow and tall.
        inspector.inspect(goal.id, &mut player, &narrowest_setups());
        assert!(player.has("goal") && player.display.size.x / player.display.density <= 320.);
        player.press("goal");
        for setup in narrowest_setups() {
            setup.adopt(&mut player);
            player.settle();
            inspector.look(goal.id, &mut player);
        }
        player.back();
    }
    inspector.finish();
}

#[test]
fn every_toast_and_notice_fits() {
    let mut news: Vec<Result<Event, Refusal>> = vec![Err(Refusal::TooDear { short: 25_000 })];
    news.extend(GOALS.iter().map(|goal| Ok(Event::GoalDone { goal, coins: goal.reward })));
    for ticket in tickets() {
        let id = || ticket.id.clone();
        let level_up = |stall| Event::LevelUp { level: 888, coins: 8_888, tickets: vec![id()], stall };
        let (restocked, refunded) =
            (Event::Restocked { ticket: id() }, Event::Refunded { ticket: id(), coins: 88_888 });
        news.extend([level_up(None), level_up(Some(ticket.stall)), restocked, refunded].map(Ok));
    }
    news.push(Ok(Event::NewRun { ticket: "lucky-clover".into() }));
    let keys = Strings::of(Language::English).table().keys();
    let notices = keys.filter(|key| ["save.", "refusal.", "import.", "export."].iter().any(|it| key.starts_with(it)));
    let notices: Vec<_> = notices.map(|key| Phrase::new(key, &[25_000])).collect();

    let (mut inspector, mut player) = (Inspector::default(), Player::new(careers::beginner(1)));
    for setup in every_setup() {
        setup.adopt(&mut player);
        for three in news.chunks(3) {
            player.game.session.news.extend_from_slice(three);
            player.frame(&[], 5.);
            assert!(player.busy, "{three:?} shows nothing");
            inspector.look("a toast", &mut player);
        }
        for notice in &notices {
            player.game.banners.notice = Some(notice.clone());
            player.frame(&[], 5.);
            inspector.look(&notice.key, &mut player);
        }
        inspector.inspect("a notice", &mut player, &[setup]);
        player.press("dismiss");
        assert_eq!(player.game.banners.notice, None);
    }
    inspector.finish();
}

#[test]
fn every_ticket_fits_fresh_and_in_play() {
    let (mut inspector, setups, narrowest) = (Inspector::default(), every_setup(), narrowest_setups());
    for ticket in tickets() {
        let (name, is_skill) = (&ticket.id, skill_rules(ticket).is_some());
        let mut player =
            Player::new(if is_skill { holding(ticket, 2) } else { holding_prize(ticket, top_prize(ticket), 2) });
        inspector.inspect(&format!("fresh {name}"), &mut player, &setups);
        player.press("flip");
        inspector.inspect(&format!("the back of {name}"), &mut player, &setups);
        player.back();
        player.zoom_out();

        let (mut cells, mut seen) = (player.covered_cells().into_iter(), Vec::new());
        while player.held().stage.prize().is_none() {
            match careers::best_move(player.career()) {
                Some(best) => player.make(best),
                None => player.rub(player.cell(cells.next().unwrap())),
            }
            let status = &player.round().reading().status.key;
            if player.held().stage.prize().is_none() && !seen.contains(status) {
                seen.push(status.clone());
                let all = seen.len() == 1 || !player.round().reading().choices.is_empty();
                inspector.look(name, &mut player);
                inspector.inspect(&format!("{name} in play"), &mut player, if all { &setups } else { &narrowest });
            }
        }
    }
    inspector.finish();
}

#[test]
fn every_ticket_fits_revealed() {
    let (mut inspector, setups, narrowest) = (Inspector::default(), every_setup(), narrowest_setups());
    for ticket in tickets() {
        let endings = endings(ticket);
        for (index, career) in endings.iter().enumerate() {
            let mut player = Player::opening(career.clone());
            let name = format!("{} paying {}", ticket.id, player.held().stage.prize().unwrap());
            let is_extreme = index == 0 || index + 1 == endings.len();
            inspector.inspect(&name, &mut player, if is_extreme { &setups } else { &narrowest });
            if is_extreme {
                player.press("flip");
                inspector.inspect(&format!("the back of {name}"), &mut player, &narrowest);
                player.back();
                player.press("collect");
                inspector.inspect(&format!("{} collected", ticket.id), &mut player, &narrowest);
            }
        }
    }
    inspector.finish();
}

#[test]
fn every_ticket_fits_at_the_counter_in_the_album_and_in_its_celebration() {
    let (mut inspector, narrowest) = (Inspector::default(), narrowest_setups());
    let mut player = Player::new(careers::veteran(1));
    player.back();
    for ticket in tickets() {
        for (tab, card) in [("tab-counter", "ticket"), ("tab-album", "album")] {
            player.display = device(360., 800., 2.);
            player.settle();
            player.press(tab);
            player.scroll(-100.);
            player.press(&format!("{card}-{}", ticket.id));
            inspector.inspect(&format!("{card}-{}", ticket.id), &mut player, &narrowest);
            player.back();
        }
    }
    for (ticket, setup) in tickets().filter(|ticket| skill_rules(ticket).is_none()).zip(narrowest.iter().cycle()) {
        for prize in [top_prize(ticket), careers::big_prize(ticket)] {
            let mut player = Player::opening(holding_prize(ticket, prize, 1));
            setup.adopt(&mut player);
            player.settle();
            player.tap("reveal-all");
            player.seconds_to_rest(0.25);
            inspector.look(&format!("{} celebrating {prize}", ticket.id), &mut player);
        }
    }
    inspector.finish();
}

#[test]
fn the_inspector_finds_planted_faults() {
    let (mut inspector, mut player) = (Inspector::default(), Player::new(careers::newcomer(1)));
    player.frame(&[], FRAME);
    let too_small =
        |canvas: &mut Canvas| _ = canvas.text_in("Planted", Rect::default(), Style::new(Typeface::Text, 14., WHITE));
    player.canvas.frame(player.display.size, too_small);
    player.bad_texts.extend(player.canvas.bad_texts.iter().map(|text| text.to_string()));
    let back = player.place_of("back");
    for widget in player.game.widgets.all.iter_mut().filter(|widget| &widget.id == "reveal-all") {
        widget.rect = Rect { y: -5., ..back };
    }
    inspector.look("planted", &mut player);
    let found = format!("{:?}", inspector.faults);
    for fault in ["overflows", "overlaps", "leaves the safe area", "out of a thumb's reach"] {
        assert!(found.contains(fault), "{found} lacks {fault}");
    }
}

#[test]
fn text_stands_out_from_its_ground() {
    let backs = tickets().map(Look::of).map(|look| (look.ink, look.paper.into()));
    for (text, ground) in TEXT_ON_GROUND.into_iter().chain(backs) {
        let contrast = text.contrast(ground.0).min(text.contrast(ground.1));
        assert!(contrast >= 4.5, "{:?} on {:?} is {contrast}:1", text.bytes(), ground.0.bytes());
    }
}
