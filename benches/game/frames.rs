//! Frame times: scratching, every effect, every ticket and every screen, in a large window and a small one.

use crate::baselines::Floor;
use crate::player::{career, Aside, Frame, Player};
use crate::processes::resident_megabytes;
use crate::report::{median, quantile, Report};
use silverlining::app::{App, Opening};
use silverlining::cli::script::Scripted;
use silverlining::geometry::vec2;
use silverlining::launch::{open_save, services, System};
use silverlining::platform::{Input, Platform, Services};
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::Rules;
use silverlining::rules::tier::Tier;
use silverlining::session::Session;

pub const LARGE: ((u32, u32), f32) = ((1080, 2400), 3.);
const SMALL: ((u32, u32), f32) = ((640, 1136), 2.);

/// The worst that any screen, ticket or effect does.
#[derive(Default)]
struct Worst {
    vs_floor: f64,
    draw_calls: f64,
}

impl Worst {
    fn note(&mut self, frames: &[Frame], vs_floor: f64) -> f64 {
        self.vs_floor = self.vs_floor.max(vs_floor);
        self.draw_calls = self.draw_calls.max(quantile(frames.iter().map(|frame| frame.draw_calls), 0.9));
        vs_floor
    }
}

fn typical(frames: &[Frame]) -> f64 {
    median(frames.iter().map(Frame::vs_floor))
}

fn slowest(frames: &[Frame]) -> f64 {
    frames.iter().map(|frame| frame.milliseconds).fold(0., f64::max)
}

pub async fn measure(report: &mut Report, system: System, wanted: impl Fn(&str) -> bool) {
    let catalogue = Catalogue::shipped();
    let session = Session::unsaved(Catalogue::shipped(), career(&catalogue, 1));
    let opening = Opening::begin(Services { open_mixer: None, ..services() }, system.display(), |_| session);
    let mut player = Player { app: App::new(Scripted::new(system), opening), floor: Floor::new(1, 1), rounds: 0 };
    for (((width, height), density), prefix) in [(LARGE, ""), (SMALL, "small_")] {
        player.app.resize_window(vec2(width as f32, height as f32)).await.unwrap();
        player.app.platform.display.density = density;
        player.floor = Floor::new(width, height);
        let (mut worst, mut add) =
            (Worst::default(), |key: &str, value: f64| report.add(format!("{prefix}{key}"), value));
        if wanted("scratch") {
            scratching(&mut player, &mut add);
        }
        if wanted("effects") {
            effects(&mut player, &catalogue, &mut worst, &mut add);
        }
        if wanted("tickets") {
            tickets(&mut player, &catalogue, &mut worst, &mut add);
        }
        if wanted("screens") {
            screens(&mut player, &catalogue, &mut worst, &mut add);
        }
        add("worst_screen_vs_floor", worst.vs_floor);
        add("worst_draw_calls", worst.draw_calls);
        if wanted("growth") && prefix.is_empty() {
            growth(&mut player, &mut add);
        }
    }
}

/// The first ticket of a career that is saved to disk.
fn scratching(player: &mut Player, add: &mut impl FnMut(&str, f64)) {
    let folder = tempfile::tempdir().unwrap();
    player.start(Session::open(open_save(&folder), 1));
    player.rub(5, 2);
    let frames = player.rub(130, 2);
    add("floor_ms", median(frames.iter().map(|frame| frame.floor)));
    add("scratch_frame_vs_floor", typical(&frames));
    add("scratch_draw_calls", frames.iter().map(|frame| frame.draw_calls).fold(0., f64::max));
    let most = |opening: bool| {
        frames.iter().filter(|frame| frame.opens_a_cell == opening).map(|frame| frame.allocations).fold(0., f64::max)
    };
    add("scratch_allocations", most(false));
    add("cell_opening_allocations", most(true));
    player.practise("lucky-clover", None);
    add("burst_of_1000_samples_ms", player.rub(1, 1000)[0].milliseconds);
}

/// An effect is judged by the frame that nine in ten are faster than, since its quiet end would flatter a median.
fn effects(player: &mut Player, catalogue: &Catalogue, worst: &mut Worst, add: &mut impl FnMut(&str, f64)) {
    let ticket = &catalogue.tickets[0];
    let Rules::Chance { table, .. } = &ticket.rules else { return };
    let tiers = [
        (Tier::Loss, "loss"),
        (Tier::MoneyBack, "money_back"),
        (Tier::Small, "small_win"),
        (Tier::Big, "big_win"),
        (Tier::Jackpot, "jackpot"),
    ];
    for (tier, name) in tiers {
        let prize = table.prizes.iter().map(|row| row.prize).chain([0]).find(|&prize| Tier::of(ticket, prize) == tier);
        player.practise(&ticket.id, prize);
        let frames = [vec![player.tap("reveal-all")], player.until_rest()].concat();
        add(&format!("{name}_frame_vs_floor"), worst.note(&frames, quantile(frames.iter().map(Frame::vs_floor), 0.9)));
        add(&format!("{name}_slowest_frame_ms"), slowest(&frames));
    }
    let frames = [vec![player.tap("collect"), player.tap("again")], player.until_rest()].concat();
    add("next_ticket_frame_vs_floor", worst.note(&frames, typical(&frames)));
    add("next_ticket_slowest_frame_ms", slowest(&frames));
}

fn tickets(player: &mut Player, catalogue: &Catalogue, worst: &mut Worst, add: &mut impl FnMut(&str, f64)) {
    for ticket in &catalogue.tickets {
        add(&format!("{}_first_frame_ms", ticket.id), player.practise(&ticket.id, None).milliseconds);
        player.until_rest();
        let frames = player.rub(24, 2);
        add(&format!("{}_frame_vs_floor", ticket.id), worst.note(&frames, typical(&frames)));
    }
}

fn screens(player: &mut Player, catalogue: &Catalogue, worst: &mut Worst, add: &mut impl FnMut(&str, f64)) {
    player.start(Session::unsaved(Catalogue::shipped(), career(catalogue, 1000)));
    let ways = [
        ("counter", "counter"),
        ("ticket_back", "ticket-lucky-clover"),
        ("", "back"),
        ("tools", "tab-tools"),
        ("goals", "tab-goals"),
        ("album", "tab-album"),
        ("album_page", "album-lucky-clover"),
        ("", "back"),
        ("ledger", "tab-ledger"),
        ("", "back"),
        ("settings", "settings"),
    ];
    for (name, widget) in ways {
        let opening = [vec![player.tap(widget)], player.until_rest()].concat();
        if name.is_empty() {
            continue;
        }
        // Down the list and up again.
        let mut scroll = |notch: i32| {
            player.send(Input::Wheel(if notch < 45 { -1. } else { 1. }, vec2(0., 0.)));
            player.frame()
        };
        let scrolling: Vec<Frame> = (0..90).map(&mut scroll).collect();
        add(
            &format!("{name}_frame_vs_floor"),
            worst.note(&scrolling[45..], quantile(scrolling[45..].iter().map(Frame::vs_floor), 0.75)),
        );
        add(&format!("{name}_slowest_frame_ms"), slowest(&[opening, scrolling].concat()));
    }
}

/// Usual play is 10 tickets, each rubbed for 120 samples. One game plays that much and another ten times more.
/// Then they take turns to be timed, so that the machine's other work falls on both alike.
fn growth(player: &mut Player, add: &mut impl FnMut(&str, f64)) {
    let play = |player: &mut Player, tickets: usize, samples: usize| {
        for _ in 0..tickets {
            player.rub(1, samples.min(240));
            for widget in ["reveal-all", "collect", "again"] {
                player.frame();
                player.tap(widget);
            }
        }
        player.until_rest();
        // The same stretch of foil, over and over.
        (0..samples / 120).for_each(|_| _ = player.rub(1, 120));
        player.until_rest();
        (resident_megabytes(std::process::id(), "VmRSS"), player.app.gpu.objects() as f64)
    };
    player.practise("lucky-clover", Some(0));
    let (usual, tenfold) = (play(player, 10, 120), play(player, 100, 1200));
    add("memory_growth_10x", tenfold.0 / usual.0);
    add("gl_objects_growth_10x", tenfold.1 / usual.1);

    let mut aside = Aside::empty();
    player.swap(&mut aside);
    player.practise("lucky-clover", Some(0));
    play(player, 10, 120);
    let mut turn = || {
        let time = median(player.rub(8, 2).iter().map(|frame| frame.milliseconds));
        player.swap(&mut aside);
        time
    };
    add("frame_growth_10x", median((0..21).map(|_| [turn(), turn()]).map(|[usual, tenfold]| tenfold / usual)));
}
