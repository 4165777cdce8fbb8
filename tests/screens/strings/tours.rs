//! Tours of the game, which between them make it ask for every string.

use crate::careers::{self, apply, holding, holding_prize, skill_rules, ticket, tickets};
use crate::endings::endings;
use crate::night_fair;
use crate::player::{Player, FRAME};
use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD as BASE64};
use rand::SeedableRng;
use silverlining::assets::drawings;
use silverlining::career::{Account, Career, Command, GOALS};
use silverlining::foil::Tool;
use silverlining::launch::open_save;
use silverlining::platform::Input;
use silverlining::practice::Practice;
use silverlining::rules::catalogue::shipped_files;
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;
use silverlining::save::{self, Notice, Opened, Save, Saver};
use silverlining::screens::table::Table;
use silverlining::session::Session;
use std::collections::BTreeSet;
use std::fs;

/// None names a key: each only plays, and the screens and rules ask for what they need.
pub const TOURS: &[fn()] = &[
    screens,
    welcome,
    practice,
    between_tickets,
    tickets_in_play,
    tickets_revealed,
    misses,
    picture_names,
    unshipped_wins,
    unshipped_hint,
    refusals,
    news,
    notices,
    imports,
    kept_careers,
    || night_fair::pages::every_scene(&mut |_, _| {}),
];

/// Presses each widget in turn, and scrolls through the screen that it leads to.
fn visit(player: &mut Player, way: &[&str]) {
    for id in way {
        player.scroll(-100.);
        player.press(id);
        while player.game.widgets.list.is_some() && player.drag_list(0.6) {}
        player.game.let_go();
    }
}

fn file_of(id: &str) -> &'static str {
    shipped_files().find(|(name, _)| name.strip_suffix(".json") == Some(id)).unwrap().1
}

fn practice_of(file: &str, prize: Option<u64>) -> Practice {
    Practice::new(Ticket::parse("tour.json", file).unwrap().into(), prize, 1).unwrap()
}

fn practising(practice: Practice) -> Player {
    let mut player = Player::of(Session::practising(practice));
    player.settle();
    player
}

fn screens() {
    let mut finisher = careers::veteran(1);
    finisher.goals_done.extend(GOALS.iter().map(|goal| goal.id.into()));
    finisher.ledger.totals[Account::Refunds as usize] += 1;
    finisher.ledger.totals[Account::Fair as usize] += 1;
    finisher.coins += 2;
    apply(&mut finisher, Command::BuyTool(Tool::Penny));
    let broke = careers::with_coins(careers::beginner(1), 0);
    for career in [careers::newcomer(1), broke, finisher] {
        let way = ["flip", "back", "back", "tab-tools", "tool-sovereign", "back", "tab-goals", "tab-ledger"];
        let mut player = Player::new(career);
        visit(&mut player, &way);
        visit(&mut player, &["tab-album", "tab-counter", "settings", "export"]);
    }
    let mut player = Player::new(careers::veteran(1));
    visit(&mut player, &["back", "tab-album", "album-lucky-clover", "back", "tab-counter"]);
    for ticket in tickets() {
        visit(&mut player, &[&format!("ticket-{}", ticket.id), "back"]);
    }
    for prize in [0, 300] {
        let mut career = holding_prize(ticket("lucky-clover"), prize, 1);
        career.ledger = careers::newcomer(1).ledger;
        careers::finish(&mut career);
        visit(&mut Player::new(career), &["back", "tab-ledger"]);
    }
}

fn welcome() {
    let mut player = Player::new(careers::newcomer(1));
    while player.career().welcome_left() > 0 {
        visit(&mut player, &["reveal-all", "collect", "again"]);
    }
    // A free ticket that wins no more than its price.
    let mut career = careers::with_coins(careers::beginner(1), 0);
    apply(&mut career, Command::TakeFree);
    let small = holding_prize(ticket("lucky-clover"), 10, 1).table.unwrap().deal;
    let deal = &mut career.table.as_mut().unwrap().deal;
    (deal.face, deal.owed) = (small.face, small.owed);
    Player::new(career).press("reveal-all");
}

fn practice() {
    for prize in [100, 300] {
        let mut player = practising(practice_of(file_of("lucky-clover"), Some(prize)));
        player.tap("reveal-all");
        player.seconds_to_rest(0.25);
        visit(&mut player, &["collect", "back"]);
    }
}

/// The tips and offers that follow a collected ticket.
fn between_tickets() {
    Player::new(careers::regular(1));
    let mut career = careers::veteran(1);
    career.stock.values_mut().for_each(|stock| stock.count = 0);
    // With its losing tickets sold, a run pays back more than it costs.
    let run = career.stock.get_mut("lucky-clover").unwrap().run.as_mut().unwrap();
    run.left.iter_mut().filter(|row| row.prize == 0).for_each(|row| row.count = 0);
    visit(&mut Player::new(career.clone()), &["back", "ticket-lucky-clover"]);
    Player::new(careers::with_coins(career, 10));
}

/// Plays by hand each deal that brings a new status.
fn tickets_in_play() {
    for ticket in tickets() {
        let mut seen = BTreeSet::new();
        for seed in 0..20 {
            let career = holding(ticket, seed);
            let statuses = statuses_on_the_way(ticket, &career);
            if !statuses.is_subset(&seen) {
                seen.extend(statuses);
                play_by_hand(career);
            }
        }
    }
    // Wins that show before the ticket is finished.
    for ticket in tickets() {
        if let Rules::Chance { table, .. } = &ticket.rules {
            table.prizes.iter().for_each(|row| play_by_hand(holding_prize(ticket, row.prize, 1)));
        }
    }
    // A wrong name, where a second guess is allowed.
    for choice in 0..2 {
        let mut player = Player::new(holding(ticket("gift-wrap"), 1));
        player.pick(player.covered_cells()[0], 0.5, 0.5);
        player.settle();
        player.press(&format!("choice-{choice}"));
    }
}

fn statuses_on_the_way(ticket: &Ticket, career: &Career) -> BTreeSet<String> {
    let (mut deal, mut statuses) = (career.table.clone().unwrap().deal, BTreeSet::from([String::new()]));
    while let Some(rules) = skill_rules(ticket).filter(|rules| !rules.judge(&deal.face, &deal.moves).finished) {
        statuses.insert(rules.judge(&deal.face, &deal.moves).status.key);
        deal.moves.push(rules.best_move(&deal.face, &deal.moves));
    }
    statuses
}

fn play_by_hand(career: Career) {
    let mut player = Player::new(career);
    player.zoom_out();
    let mut cells = player.covered_cells().into_iter();
    while player.held().stage.prize().is_none() {
        match careers::best_move(player.career()) {
            Some(best) => player.make(best),
            None => player.rub(player.cell(player.round().reading().next.or_else(|| cells.next()).unwrap())),
        }
    }
    player.settle();
}

fn tickets_revealed() {
    for career in tickets().flat_map(endings) {
        Player::new(career);
    }
}

/// Touches that take no foil from a skill ticket, and a cell that is left half open.
fn misses() {
    let mut player = Player::new(holding(ticket("compass-lines"), 1));
    let [first, last] = [0, 7].map(|n| player.on_card(player.cell(player.covered_cells()[n]).centre()));
    let outside = player.on_card(player.round().foil().area.at(0.5, -0.3));
    player.tap_at(first);
    player.settle();
    player.frame(&[Input::Down(0, outside), Input::Move(0, last), Input::Up(0, last)], FRAME);
    player.settle();
    while let Some(&cell) = player.round().reading().openable.first() {
        player.pick(cell, 0.5, 0.5);
        player.settle();
        player.press("finish-cell");
    }
    player.tap_at(last);
}

/// A ticket file may use any drawing as a picture, so each needs a name.
fn picture_names() {
    let (before, rest) = file_of("garden-peek").split_once("\"pictures\"").unwrap();
    let after = &rest[rest.find('}').unwrap()..];
    let symbols: Vec<_> = drawings("symbols").collect();
    for four in symbols.chunks(4).map(|some| some.iter().chain(&symbols).take(4).collect::<Vec<_>>()) {
        practising(practice_of(&format!("{before}\"pictures\": [{four:?}]{after}"), None));
    }
}

/// Wins that the rules know, and that no shipped ticket is printed with.
fn unshipped_wins() {
    let bingo = practice_of(&file_of("harbour-bingo").replace("\"cross\"", "\"frame\""), Some(2400));
    let mut two_sets = practice_of(file_of("lucky-clover"), None);
    let Rules::Chance { rules, .. } = &ticket("lucky-clover").rules else { unreachable!() };
    let mut faces = (0..1000).map(|seed| rules.blind(&mut Random::seed_from_u64(seed)));
    two_sets.deal.face = faces.find(|face| rules.judge(face, &vec![true; face.len()]).wins.len() > 1).unwrap();
    for practice in [bingo, two_sets] {
        practising(practice).press("reveal-all");
    }
}

/// Only a safe with more traps than the shipped one can have no clue of 0.
fn unshipped_hint() {
    let mut player = practising(practice_of(&file_of("sunken-safe").replace("\"traps\": 6", "\"traps\": 8"), None));
    for _ in 0..30 {
        let session = &mut player.game.session;
        session.again();
        player.game.table = Table::new(session, false, 0.);
        player.settle();
    }
}

/// The screens do not offer most of these, but have to answer if the rules refuse one.
fn refusals() {
    let skill = tickets().find(|ticket| skill_rules(ticket).is_some()).unwrap();
    let buy = |id: &str| Command::Buy(id.into());
    let mut sold_out = careers::regular(1);
    sold_out.stock.get_mut(&skill.id).unwrap().count = 0;
    let mut had_daily = careers::regular(1);
    apply(&mut had_daily, Command::TakeDaily);
    careers::finish(&mut had_daily);
    for (career, commands) in [
        (careers::newcomer(1), vec![Command::Again, Command::Collect, Command::BuyTool(Tool::Sovereign)]),
        (careers::beginner(1), vec![buy("nothing"), buy(&tickets().last().unwrap().id), Command::UseTool(Tool::Card)]),
        (sold_out, vec![buy(&skill.id), Command::TakeFree, Command::BuyTool(Tool::Fingernail)]),
        (had_daily, vec![Command::TakeDaily]),
    ] {
        let mut player = Player::new(career);
        for command in commands {
            player.game.session.apply(command);
            player.settle();
        }
    }
}

/// A career played on through its first levels and stalls, and a ticket that an update has changed.
fn news() {
    let mut player = Player::new(careers::with_coins(careers::beginner(1), 1_000_000));
    let skill = tickets().find(|ticket| skill_rules(ticket).is_some()).unwrap();
    for turn in 0..300 {
        let session = &mut player.game.session;
        let id = if turn % 20 == 0 { &skill.id } else { "lucky-clover" };
        if session.apply(Command::Buy(id.into())) {
            while let Some(best) = careers::best_move(session.career()) {
                session.save.career.table.as_mut().unwrap().deal.make(skill, best).unwrap();
            }
            [Command::Settle, Command::Collect].into_iter().for_each(|command| assert!(session.apply(command)));
        }
        player.game.table = Table::new(session, false, 0.);
        player.frame(&[], 5.);
    }
    visit(&mut player, &["back", "tab-ledger"]);
    let mut changed = holding(ticket("lucky-clover"), 1);
    changed.table.as_mut().unwrap().deal.face.pop();
    Player::new(changed);
}

/// tests/save shows when each is given.
fn notices() {
    use Notice::*;
    let either = [false, true].map(|restored| [Damaged { restored }, Oversized { restored }, Unreadable { restored }]);
    let others = [Newer, Displaced, SpareKept, NotSaving, SecondInstance, DiskFull, CannotWrite];
    for notice in either.into_iter().flatten().chain(others) {
        Player::of(Session::open(Opened { save: None, notice: Some(notice), saver: Saver::none() }, 1)).settle();
    }
    let folder = tempfile::tempdir().unwrap();
    let _first_instance = open_save(&folder);
    Player::of(Session::open(open_save(&folder), 1)).settle();
}

fn imports() {
    let mut veteran = Save { career: careers::veteran(2), ..Save::default() };
    veteran.career.album.values_mut().next().unwrap().face.clear();
    let code = save::export(&veteran);
    let mut newer = save::encode(&Save::default());
    newer["SILVER".len()] += 1;
    let (checked, sum) = newer.split_last_chunk_mut().unwrap();
    *sum = crc32fast::hash(checked).to_le_bytes();
    let (newer, cut) = (format!("SILVER:{}.", BASE64.encode(newer)), &code[..99]);

    let mut player = Player::new(careers::newcomer(1));
    for text in ["milk", &code.repeat(100), cut, &format!("{cut}."), &newer, &code] {
        player.paste(text);
    }
    player.scroll(100.);
    player.press("confirm-import");
}

fn kept_careers() {
    let folder = tempfile::tempdir().unwrap();
    for (seed, name) in (1..).zip(["save.dat", "replaced-1.dat", "set-aside-1.dat", "spare-1.dat"]) {
        let save = Save { career: careers::newcomer(seed), ..Save::default() };
        fs::write(folder.path().join(name), save::encode(&save)).unwrap();
    }
    let mut player = Player::of(Session::open(open_save(&folder), 1));
    player.settle();
    player.game.banners.notice = None;
    player.back();
    visit(&mut player, &["settings"]);
}
