//! A game on a make-believe device, and the things that a player does to it.

use crate::careers::{CATALOGUE, TODAY};
use silverlining::career::Career;
use silverlining::career::InHand;
use silverlining::feedback::Cue;
use silverlining::geometry::{vec2, Rect, Vec2};
use silverlining::gfx::Canvas;
use silverlining::language::Language;
use silverlining::platform::{Display, Input};
use silverlining::round::Round;
use silverlining::rules::mechanics::Move;
use silverlining::save::{self, Opened, Saver};
use silverlining::screens::table::Table;
use silverlining::screens::Game;
use silverlining::session::Session;
use std::collections::BTreeSet;

pub const FRAME: f32 = 1. / 60.;
/// The longest step that the frame loop takes.
pub const LONG_FRAME: f32 = 0.1;

pub fn device(width_dp: f32, height_dp: f32, density: f32) -> Display {
    let size = (vec2(width_dp, height_dp) * density).round();
    Display { size, density, insets: [0.; 4], language: Language::English, font_scale: 1., reduced_motion: false }
}

pub fn phone() -> Display {
    device(360., 800., 2.)
}

pub struct Player {
    pub game: Game,
    pub canvas: Canvas,
    pub display: Display,
    /// The last frame asked for another.
    pub busy: bool,
    /// Over all frames so far.
    pub bad_texts: BTreeSet<String>,
}

impl Player {
    /// At rest on a phone.
    pub fn new(career: Career) -> Player {
        let mut player = Player::opening(career);
        player.settle();
        player
    }

    /// Before the first frame.
    pub fn opening(career: Career) -> Player {
        Player::of(Session::unsaved(CATALOGUE.clone(), career))
    }

    pub fn of(session: Session) -> Player {
        let mut game = Game::new(session);
        game.session.today = TODAY;
        Player { game, canvas: Canvas::default(), display: phone(), busy: true, bad_texts: BTreeSet::new() }
    }

    /// Pauses, and starts again from the bytes of the save.
    pub fn reopen(&mut self) {
        self.game.let_go();
        let save = save::decode(&save::encode(&self.game.session.whole_save())).unwrap();
        let opened = Opened { save: Some(save), notice: None, saver: Saver::none() };
        let today = self.game.session.today;
        (self.game, self.canvas) = (Game::new(Session::resume(CATALOGUE.clone(), opened, 0)), Canvas::default());
        self.game.session.today = today;
        self.frame(&[], FRAME);
    }

    pub fn frame(&mut self, inputs: &[Input], dt: f32) {
        self.busy = self.game.frame(&mut self.canvas, inputs, &self.display, dt);
        self.bad_texts.extend(self.canvas.bad_texts.iter().map(|text| text.to_string()));
    }

    /// Runs frames of `dt` until the game rests, and returns the seconds that it took.
    pub fn seconds_to_rest(&mut self, dt: f32) -> f32 {
        let mut frames = 0.;
        while self.busy {
            self.frame(&[], dt);
            frames += 1.;
            assert!(frames < 2000., "{:?} never comes to rest", self.game.screen);
        }
        frames * dt
    }

    /// Lets everything that moves come to its end, in few frames.
    pub fn settle(&mut self) {
        self.busy = true;
        self.seconds_to_rest(5.);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.frame(&[], FRAME));
    }

    /// Whether the last frame drew these words.
    pub fn shows(&self, words: &str) -> bool {
        self.canvas.words.contains(words)
    }

    pub fn says(&self, key: &str) -> bool {
        self.shows(self.game.strings.get(key))
    }

    pub fn career(&self) -> &Career {
        self.game.session.career()
    }

    pub fn held(&self) -> &InHand {
        self.career().table.as_ref().unwrap()
    }

    pub fn table(&self) -> &Table {
        self.game.table.as_ref().unwrap()
    }

    pub fn round(&self) -> &Round {
        self.game.session.round.as_ref().unwrap()
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.game.cues)
    }

    pub fn has(&self, id: &str) -> bool {
        self.game.widgets.find(id).is_some_and(|widget| widget.enabled)
    }

    pub fn place_of(&self, id: &str) -> Rect {
        self.game.widgets.find(id).unwrap_or_else(|| panic!("{:?} shows no {id}", self.game.screen)).rect
    }

    /// Each widget's id, label, state and place.
    pub fn widgets(&self) -> Vec<String> {
        let all = self.game.widgets.all.iter();
        all.map(|widget| format!("{} {:?} {} {:?}", widget.id, widget.label, widget.enabled, widget.rect)).collect()
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.frame(&[Input::Down(0, at), Input::Up(0, at)], FRAME);
    }

    /// A deliberate tap, which counts however new the widget is.
    pub fn tap(&mut self, id: &str) {
        self.game.widgets.aim_at(id);
        self.tap_at(self.place_of(id).centre());
    }

    /// Scrolls down to a widget if need be, taps it and waits.
    pub fn press(&mut self, id: &str) {
        self.scroll_to(id);
        self.tap(id);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.frame(&[Input::Paste(text.into())], FRAME);
    }

    /// The shortest rub that picks a skill ticket's cell, from a place given in shares of it.
    pub fn pick(&mut self, cell: usize, across: f32, down: f32) {
        let from = self.on_card(self.cell(cell).at(across, down));
        self.frame(&[Input::Down(0, from), Input::Up(0, from + Vec2::Y * 11. * self.display.density)], FRAME);
    }

    pub fn back(&mut self) {
        self.frame(&[Input::Back], FRAME);
        self.settle();
    }

    pub fn scroll_to(&mut self, id: &str) {
        for _ in 0..200 {
            if self.game.widgets.find(id).is_some_and(|widget| !widget.clipped) {
                return;
            }
            self.scroll(0.25);
        }
        panic!("{id} never shows whole on {:?}", self.game.screen);
    }

    fn dragging(&self, share: f32) -> Option<(Vec2, Vec2)> {
        let list = self.game.widgets.list?;
        Some((list.at(0.005, 0.98), list.at(0.005, 0.98 - share)))
    }

    /// Moves the list on by this share of its height, with no glide.
    pub fn scroll(&mut self, share: f32) {
        if let Some((from, to)) = self.dragging(share) {
            self.frame(&[Input::Down(0, from), Input::Up(0, to)], FRAME);
        }
    }

    /// As `scroll`, but holds on. Says whether there may be more, since a list has no speed left at its end.
    pub fn drag_list(&mut self, share: f32) -> bool {
        let (from, to) = self.dragging(share).expect("a list");
        self.frame(&[Input::Down(0, from), Input::Move(0, to)], FRAME);
        self.busy
    }

    /// From ticket units to pixels.
    pub fn on_card(&self, point: Vec2) -> Vec2 {
        self.table().to_pixels.transform_point2(point)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        self.round().ticket.cells[cell].rect
    }

    pub fn covered_cells(&self) -> Vec<usize> {
        let cells = self.round().ticket.cells.iter().enumerate();
        cells.filter(|(_, cell)| cell.covered).map(|(index, _)| index).collect()
    }

    /// A finger that lands in the middle of a part of the ticket and rubs all of it, without lifting.
    pub fn rubbing(&self, area: Rect) -> Vec<Input> {
        let rows = (area.h * self.round().ticket.magnification / 16.).ceil() as usize;
        let path = (0..=rows).flat_map(|row| {
            [0., 0.1, 0.5, 0.9, 1.].map(|x| area.at(if row % 2 == 0 { x } else { 1. - x }, row as f32 / rows as f32))
        });
        let moves = path.map(|point| Input::Move(0, self.on_card(point)));
        [Input::Down(0, self.on_card(area.centre()))].into_iter().chain(moves).collect()
    }

    pub fn rub(&mut self, area: Rect) {
        let mut inputs = self.rubbing(area);
        inputs.push(Input::Up(0, self.on_card(area.max())));
        self.frame(&inputs, FRAME);
    }

    /// Shows the whole of a jumbo ticket.
    pub fn zoom_out(&mut self) {
        if self.has("minimap") {
            self.press("zoom");
        }
    }

    /// Makes a skill ticket's move by hand.
    pub fn make(&mut self, chosen: Move) {
        let made = self.held().deal.moves.len();
        match chosen {
            Move::Open { cell } => self.rub(self.cell(cell.into())),
            Move::Choose { choice, .. } => self.tap(&format!("choice-{choice}")),
        }
        assert_eq!(self.held().deal.moves.len(), made + 1, "{chosen:?} was not taken on {}", self.held().deal.ticket);
    }
}
