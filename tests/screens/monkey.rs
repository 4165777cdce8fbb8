//! Seeded random play: whatever the fingers and the system do, the books balance and the game goes on.

use crate::careers::{self, TODAY};
use crate::night_fair;
use crate::player::{device, phone, Player, FRAME, LONG_FRAME};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use silverlining::career::{Career, Day};
use silverlining::fair::Tour;
use silverlining::geometry::{vec2, Vec2};
use silverlining::language::Language;
use silverlining::platform::{Display, Input};
use silverlining::round::Stage;
use silverlining::rules::{mechanics, Random};
use silverlining::save::{self, Notice, Settings};
use silverlining::screens::fair::Page;
use silverlining::screens::{Request, Screen};
use std::collections::{BTreeSet, HashSet};
use std::mem::{discriminant, Discriminant};

const STEPS: usize = 100_000;
/// Steps between two searches for a dead end.
const SAMPLE_EVERY: usize = 500;
/// With the 8 pages of the fair.
const SCREENS: usize = 20;
const SLIP_EVERY: usize = 20;
const SLIPS: [&str; 4] = ["a resting palm", "several resting fingers", "a cancel", "a double tap"];
/// More than the game follows.
const FINGERS: u64 = 12;
const WILD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e9, -1e5, 0.];

/// A screen, whichever ticket or tool it shows.
type Place = (Discriminant<Screen>, &'static str);

fn place_of(screen: Screen) -> Place {
    (discriminant(&screen), screen.id())
}

/// What the random steps came to, leaving out the searches for dead ends.
#[derive(Default)]
struct Reached {
    screens: HashSet<Place>,
    scratched: BTreeSet<&'static str>,
    revealed: BTreeSet<&'static str>,
    slips: HashSet<(Place, usize)>,
    imported: bool,
    bad_texts: BTreeSet<String>,
}

struct Monkey {
    player: Player,
    random: Random,
    clipboard: String,
    /// What the next frame will be given.
    inputs: Vec<Input>,
    /// Where each finger last was.
    fingers: [Vec2; FINGERS as usize],
}

impl Monkey {
    fn point(&mut self) -> Vec2 {
        let share = vec2(self.random.random(), self.random.random());
        match (self.random.random_range(0..20), &self.player.game.table) {
            (0, _) => Vec2::from_array([(); 2].map(|()| *WILD.choose(&mut self.random).unwrap())),
            (1..12, Some(_)) => self.player.on_card(self.player.round().foil().area.at(share.x, share.y)),
            _ => (share * 1.1 - 0.05) * self.player.display.size,
        }
    }

    fn tap_a_widget(&mut self) -> Vec<Input> {
        let game = &self.player.game;
        // Left to even odds, the tabs would keep it from the lists, and it would seldom stay to scratch.
        let weight = |id: &str| match id {
            _ if id.starts_with("buy-") || id.starts_with("choice-") => 4,
            "table" | "collect" | "settings" | "import" | "tab-counter" => 4,
            _ => 1,
        };
        let hat: Vec<_> = game.widgets.all.iter().flat_map(|widget| vec![widget.rect; weight(&widget.id)]).collect();
        let at = hat.choose(&mut self.random).map(|rect| rect.at(self.random.random(), self.random.random()));
        // Most of its taps are meant, or it would seldom get past a button that has just appeared.
        if self.random.random_ratio(3, 4) {
            self.player.game.widgets.all.iter_mut().for_each(|widget| widget.since = f64::MIN);
        }
        at.map_or(Vec::new(), |at| vec![Input::Down(0, at), Input::Up(0, at)])
    }

    /// One event of one finger, in or out of turn.
    fn fidget(&mut self) -> Input {
        let most = if self.random.random_ratio(1, 8) { FINGERS } else { 2 };
        let (finger, far) = (self.random.random_range(0..most), self.point());
        let nudge = vec2(self.random.random_range(-30. ..30.), self.random.random_range(-30. ..30.));
        let at = &mut self.fingers[finger as usize];
        let kind = self.random.random_range(0..10);
        *at = if kind < 4 { far } else { *at + nudge };
        match kind {
            0..2 => Input::Down(finger, *at),
            2..6 => Input::Move(finger, *at),
            6..9 => Input::Up(finger, *at),
            _ => Input::Cancel(finger),
        }
    }

    fn stroke(&mut self) -> Vec<Input> {
        let mut inputs = vec![Input::Down(0, self.point())];
        inputs.extend((0..self.random.random_range(0..6)).map(|_| Input::Move(0, self.point())));
        inputs.push(Input::Up(0, self.point()));
        inputs
    }

    /// Chance alone would seldom finish a ticket that takes several moves.
    fn get_on_with_it(&mut self) -> Vec<Input> {
        let player = &self.player;
        let way = player.game.widgets.all.iter().find(|it| &it.id == "table" || it.id.starts_with("choice-"));
        match way.map(|widget| widget.rect.centre()) {
            Some(at) => vec![Input::Down(0, at), Input::Up(0, at)],
            None if player.game.screen == Screen::Table => {
                let cell = next_cell(player).or(player.covered_cells().choose(&mut self.random).copied());
                player.rubbing(player.cell(cell.unwrap()))
            }
            None => vec![Input::Back],
        }
    }

    fn change_display(&mut self) {
        let (random, display) = (&mut self.random, &mut self.player.display);
        match random.random_range(0..10) {
            0 => display.size = *[Vec2::ZERO, vec2(0., 900.), Vec2::ONE, vec2(17., 3000.)].choose(random).unwrap(),
            1..4 => {
                let [width, height] = [(); 2].map(|()| random.random_range(100. ..1300.));
                *display =
                    Display { language: display.language, ..device(width, height, random.random_range(0.75..3.5)) };
            }
            4 => display.insets = [(); 4].map(|()| *[0., 0., 40., 130., 130., 5000.].choose(random).unwrap()),
            5 => display.language = *Language::ALL.choose(random).unwrap(),
            6 => (display.font_scale, display.reduced_motion) = (random.random_range(0.8..2.), random.random()),
            _ => *display = phone(),
        }
    }

    fn paste(&mut self) {
        let starts: Vec<usize> = self.clipboard.char_indices().map(|(start, _)| start).collect();
        let cut = *starts.choose(&mut self.random).unwrap();
        let text = match self.random.random_range(0..6) {
            0 => self.clipboard[..cut].to_string(),
            1 => format!("{}银\0{}", &self.clipboard[..cut], &self.clipboard[cut..]),
            _ => self.clipboard.clone(),
        };
        self.inputs.push(Input::Paste(text));
    }

    /// What must not change but by a deliberate touch.
    fn at_stake(&self) -> (Career, Settings, Option<Tour>) {
        let save = &self.player.game.session.save;
        (save.career.clone(), save.settings, save.fair.tour.clone())
    }

    /// Rests a palm, lands extra fingers, has a touch cancelled or taps twice, and sees that nothing came of it.
    fn slip(&mut self, reached: &mut Reached) {
        self.player.game.let_go();
        self.inputs.clear();
        self.player.settle();
        let widgets: Vec<_> = self.player.game.widgets.all.iter().map(|widget| widget.rect).collect();
        let place = |monkey: &mut Monkey| match widgets.choose(&mut monkey.random).filter(|_| monkey.random.random()) {
            Some(rect) => rect.at(monkey.random.random(), monkey.random.random()),
            None => monkey.point(),
        };
        let (slip, screen) = (self.random.random_range(0..SLIPS.len()), self.player.game.screen);
        let places: Vec<Vec2> = (0..if slip == 1 { 4 } else { 1 }).map(|_| place(self)).collect();
        let wobble = Vec2::splat(2. * self.player.game.metrics.map_or(0., |metrics| metrics.scale));
        let all = |input: fn(u64, Vec2) -> Input, by: Vec2| -> Vec<Input> {
            (0..).zip(&places).map(|(finger, &at)| input(finger, at + by)).collect()
        };
        if SLIPS[slip] == "a double tap" {
            self.player.tap_at(places[0]);
            self.player.frame(&[], self.random.random_range(0.05..0.45));
            // There the player has asked for a second tap to open a nicked cell.
            if self.player.game.session.save.settings.tap_to_open && self.player.game.session.at_fair() {
                return;
            }
        }
        let before = self.at_stake();
        let was_showing = self.player.game.session.round.as_ref().map(|round| round.foil().scratches().progress());
        self.player.frame(&all(Input::Down, Vec2::ZERO), 0.);
        match SLIPS[slip] {
            "a cancel" => self.player.frame(&all(|finger, _| Input::Cancel(finger), wobble), FRAME),
            "a double tap" => self.player.frame(&all(Input::Up, Vec2::ZERO), FRAME),
            _ => {
                self.player.frame(&all(Input::Move, wobble), 1.5);
                self.player.frame(&all(Input::Up, -wobble), FRAME);
            }
        }
        // On a chance ticket any touch leaves a dab, which costs nothing but may be the one that reveals it.
        let round = self.player.game.session.round.as_ref();
        let dabbed = round.is_some_and(|it| {
            !it.ticket.is_skill() && !it.ticket.is_metered() && Some(it.foil().scratches().progress()) > was_showing
        });
        let (after, is_due) = (self.at_stake(), dabbed && before.0.coins == self.player.career().coins);
        assert!(after == before || is_due, "{} at {places:?} on {screen:?} changed something", SLIPS[slip]);
        reached.slips.insert((place_of(screen), slip));
    }

    fn step(&mut self) {
        let mut inputs = Vec::new();
        let roomless = self.player.game.metrics.is_none();
        let at_skill_ticket =
            self.player.game.screen == Screen::Table && careers::skill_rules(&self.player.round().ticket).is_some();
        match self.random.random_range(0..1000) {
            0..100 if roomless => self.player.display = phone(),
            100..250 if at_skill_ticket => inputs = self.get_on_with_it(),
            0..300 => inputs = self.tap_a_widget(),
            300..520 => inputs = (0..self.random.random_range(1..5)).map(|_| self.fidget()).collect(),
            520..680 => inputs = self.stroke(),
            680..720 => inputs = [Input::Down, Input::Up].map(|input| input(0, self.fingers[1])).to_vec(),
            720..800 => inputs = self.get_on_with_it(),
            800..860 => inputs.push(Input::Wheel(self.random.random_range(-30. ..20.), self.point())),
            860..890 => inputs.push(Input::Back),
            890..910 => self.player.game.let_go(),
            910..925 => self.change_display(),
            925 => self.paste(),
            926 => self.player.reopen(),
            927 => self.player.game.session.today = Day(TODAY.0 + self.random.random_range(-400..400)),
            928 => self.player.game.banners.notice = Some(Notice::DiskFull.phrase()),
            _ => {}
        }
        // A slow frame is given several steps at once, all aimed at the widgets of the frame before.
        self.inputs.append(&mut inputs);
        if self.random.random() {
            self.frame();
        }
    }

    fn frame(&mut self) {
        let dt = *[0., FRAME / 2., FRAME, FRAME, LONG_FRAME, LONG_FRAME].choose(&mut self.random).unwrap();
        self.player.frame(&std::mem::take(&mut self.inputs), dt);
        self.player.game.cues.clear();
        while let Some(request) = self.player.game.requests.pop() {
            match request {
                Request::Copy(code) => self.clipboard = code,
                Request::Paste => self.paste(),
                Request::Leave => {}
            }
        }
    }
}

/// On a skill ticket, a cell that is begun, or else one that may be.
fn next_cell(player: &Player) -> Option<usize> {
    let round = player.round();
    let begun = round.committed().find(|&cell| !round.foil().is_open(cell));
    begun.or(round.reading().openable.first().copied())
}

/// Takes one more ticket and collects it, by touching only what shows.
fn play_on(player: &mut Player) {
    player.game.let_go();
    if player.display.safe().size().min_element() < 100. {
        player.display = phone();
    }
    let dealt = player.career().dealt;
    for _ in 0..120 {
        player.settle();
        if player.career().dealt > dealt && matches!(player.held().stage, Stage::Collected { .. }) {
            return;
        }
        let ways = ["dismiss", "table", "again", "collect", "reveal-all", "choice-"];
        let live = player.game.widgets.all.iter().filter(|widget| widget.enabled).map(|widget| widget.id);
        match (ways.iter().find_map(|way| live.clone().find(|id| id.starts_with(way))), player.game.screen) {
            (_, Screen::Trial(_) | Screen::Fair(_)) => player.back(),
            (Some(id), _) => player.tap(&id),
            (None, Screen::Table) => player.rub(player.cell(next_cell(player).expect("a cell to scratch"))),
            (None, Screen::Counter) => {
                player.scroll(-100.);
                player.press(if player.has("free") { "free" } else { "buy-lucky-clover" });
            }
            (None, _) => player.back(),
        }
    }
    panic!("a dead end on {:?} with {:#?} on {:?}", player.game.screen, player.widgets(), player.display);
}

fn roam(player: Player, steps: usize, reached: &mut Reached) {
    let seed = player.career().seed;
    let clipboard = save::export(&player.game.session.save);
    let (inputs, fingers) = Default::default();
    let mut monkey = Monkey { player, random: Random::seed_from_u64(seed), clipboard, inputs, fingers };
    for step in 1..=steps {
        monkey.step();
        let place = place_of(monkey.player.game.screen);
        let lacks_a_slip = (0..SLIPS.len()).any(|slip| !reached.slips.contains(&(place, slip)));
        if step % SLIP_EVERY == 0 || lacks_a_slip && monkey.random.random_ratio(1, 2) {
            monkey.slip(reached);
        }
        let (game, career) = (&monkey.player.game, monkey.player.career());
        assert_eq!(career.coins, career.ledger.sum(), "seed {seed}, step {step}");
        reached.screens.insert(place_of(game.screen));
        reached.imported |= !game.session.saver.kept().is_empty();
        if let Some(table) = &game.table {
            assert!(table.to_pixels.is_finite(), "the ticket is nowhere: seed {seed}, step {step}");
        }
        if game.screen == Screen::Fair(Page::Ticket) && game.table.is_some() {
            night_fair::assert_nothing_is_unpaid(&monkey.player, &format!("seed {seed}, step {step}"));
        } else if game.table.is_some() && !game.session.at_fair() {
            let (round, held) = (monkey.player.round(), monkey.player.held());
            reached.scratched.extend((round.foil().scratches().progress() > 0).then_some(round.ticket.mechanic));
            reached.revealed.extend(matches!(held.stage, Stage::Revealed { .. }).then_some(round.ticket.mechanic));
        }
        if step % SAMPLE_EVERY == 0 {
            play_on(&mut monkey.player);
        }
    }
    reached.bad_texts.append(&mut monkey.player.bad_texts);
}

#[test]
fn a_monkey_finds_no_panic_no_dead_end_and_no_lost_coin() {
    let first_seed = std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().expect("a whole number"));
    let broke = |seed| careers::with_coins(careers::beginner(seed), 0);
    let kinds = [careers::newcomer, careers::newcomer, careers::veteran, broke].repeat(2);
    let mut starts: Vec<_> =
        careers::tickets().zip(first_seed..).map(|(it, seed)| careers::holding(it, seed)).collect();
    starts.extend(kinds.iter().zip(first_seed + starts.len() as u64..).map(|(kind, seed)| kind(seed)));
    let (mut reached, steps) = (Reached::default(), STEPS.div_ceil(starts.len()));
    starts.into_iter().for_each(|career| roam(Player::new(career), steps, &mut reached));
    for (tour, seed) in night_fair::pages::moments().into_iter().cycle().zip(first_seed..first_seed + 96) {
        roam(night_fair::touring(Tour { seed, ..tour }), SAMPLE_EVERY / 2, &mut reached);
    }

    let all: BTreeSet<_> = mechanics::all().map(|mechanic| mechanic.name).collect();
    assert_eq!(reached.screens.len(), SCREENS);
    assert_eq!((reached.scratched, reached.revealed), (all.clone(), all));
    for (place, slip) in reached.screens.iter().flat_map(|place| (0..SLIPS.len()).map(move |slip| (*place, slip))) {
        assert!(reached.slips.contains(&(place, slip)), "{} was never made on {}", SLIPS[slip], place.1);
    }
    assert!(reached.imported);
    assert_eq!(reached.bad_texts, BTreeSet::new());
}
