//! The desktop's window, with a real mouse and keyboard.

use crate::harness::{binary, eventually, Game, Process, Xvfb};
use crate::saves::{folder_with, held, stored, without_motion};
use crate::table::Table;
use silverlining::geometry::{vec2, Vec2};
use silverlining::round::Stage;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, CreateWindowAux, ImageFormat, PropMode, WindowClass};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// A display has one pointer, and the other tests' windows would lie under it, so each of these has its own.
struct Desk {
    xvfb: Xvfb,
    x: RustConnection,
}

/// An unscripted game on a desk.
struct Window<'a> {
    desk: &'a Desk,
    game: Process,
    id: u32,
}

impl Desk {
    fn new() -> Desk {
        let xvfb = Xvfb::start();
        Desk { x: x11rb::connect(Some(&xvfb.display)).unwrap().0, xvfb }
    }

    fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.env("DISPLAY", &self.xvfb.display).args(words.split_whitespace()).output();
        String::from_utf8(output.expect("xdotool").stdout).unwrap()
    }

    fn open(&self, data: &Path) -> Window<'_> {
        self.start(binary(data, "--mute --data-dir ."))
    }

    fn start(&self, mut command: Command) -> Window<'_> {
        let (game, mut id) = (Process(command.env("DISPLAY", &self.xvfb.display).spawn().unwrap()), None);
        eventually("the window opens", || {
            id = self.xdotool("search --onlyvisible --name Silver.Lining").trim().parse().ok();
            id.is_some()
        });
        Window { desk: self, game, id: id.unwrap() }
    }
}

impl Window<'_> {
    /// xdotool's words for moving the pointer.
    fn to(&self, at: Vec2) -> String {
        format!("mousemove --window {} {} {} ", self.id, at.x.round(), at.y.round())
    }

    fn falls_asleep(&self) {
        eventually("the game sleeps", || {
            let wakings = || ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"].map(|key| self.game.status(key));
            let before = wakings();
            std::thread::sleep(Duration::from_millis(700));
            wakings() == before
        })
    }

    /// Does this with xdotool, and waits until the game has nothing more to do.
    fn perform(&self, words: &str) {
        self.desk.xdotool(words);
        self.falls_asleep();
    }

    fn size(&self) -> (u16, u16) {
        let geometry = self.desk.x.get_geometry(self.id).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    /// What the server shows, as red, green and blue.
    fn picture(&self) -> Vec<u8> {
        let (width, height) = self.size();
        let image = self.desk.x.get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, width, height, !0).unwrap();
        image.reply().unwrap().data.chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    /// The picture, once the game has drawn one and rests.
    fn resting_picture(&self) -> Vec<u8> {
        eventually("the game draws", || self.picture().iter().any(|&byte| byte != 0));
        self.falls_asleep();
        self.picture()
    }
}

#[test]
fn a_real_mouse_scratches_the_first_ticket_to_its_prize_and_then_the_game_sleeps() {
    // The same game under a script says where things are.
    let (scripted, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut table = Table::of(Game::career(scripted.path(), ""));
    let rubbing: Vec<Vec2> = table.zigzag(table.area).into_iter().map(|point| table.to_pixels(point)).collect();
    let collect = table.game.stroke(&rubbing).rest().state().widget("collect").centre();
    let prize = table.look().prize.filter(|&prize| prize > 0).expect("the first ticket wins");
    let coins = table.game.tap("collect").state().coins;

    let desk = Desk::new();
    let window = desk.open(data.path());
    let stage = || stored(data.path()).map(|save| held(&save).stage);
    let moves: String = rubbing.iter().map(|&at| window.to(at)).collect();
    desk.xdotool(&format!("{} mousedown 1 {moves} mouseup 1", window.to(rubbing[0])));
    eventually("the ticket is revealed", || stage() == Some(Stage::Revealed { prize }));
    window.falls_asleep();
    desk.xdotool(&format!("{} click 1", window.to(collect)));
    eventually("the prize is paid", || stored(data.path()).is_some_and(|save| save.career.coins == coins));
    assert_eq!(stage(), Some(Stage::Collected { prize }));
    window.falls_asleep();
}

#[test]
fn a_pointer_that_left_the_window_in_a_stroke_scratches_nothing_when_it_comes_back() {
    let save = without_motion("lucky-clover");
    let (area, desk) = (Table::saved(&save, "").shown.area, Desk::new());
    // The pauses let frames run, each of which ends X's grab.
    for outside in ["sleep 0.5 mouseup 1 sleep 0.5", "mouseup 1", "sleep 0.5", ""] {
        let data = folder_with(&save);
        let window = desk.open(data.path());
        let (before, to) = (window.resting_picture(), |x, y| window.to(area.at(x, y)));
        let leave = window.to(vec2(600., 600.));
        window.perform(&format!(
            "{} mousedown 1 {} sleep 0.5 {leave} {outside} {} {} mouseup 1 {leave}",
            to(0.2, 0.1),
            to(0.8, 0.1),
            to(0.1, 0.9),
            to(0.9, 0.9)
        ));
        let (after, row) = (window.picture(), usize::from(window.size().0) * 3);
        let rows = |top: f32, bottom: f32| area.at(0., top).y as usize * row..area.at(0., bottom).y as usize * row;
        assert!(before[rows(0., 0.4)] != after[rows(0., 0.4)], "the stroke itself scratches");
        assert!(before[rows(0.6, 1.)] == after[rows(0.6, 1.)], "with `{outside}` outside");
    }
}

#[test]
fn a_resting_window_is_drawn_again_when_it_is_restored_or_uncovered() {
    let (data, desk) = (folder_with(&without_motion("lucky-clover")), Desk::new());
    // The pointer would wake the game as the window came back under it.
    desk.xdotool("mousemove 900 900");
    let window = desk.open(data.path());
    let picture = window.resting_picture();

    desk.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id));
    eventually("the restored window is drawn", || window.picture() == picture);
    window.falls_asleep();

    let (cover, white) = (desk.x.generate_id().unwrap(), CreateWindowAux::new().background_pixel(!0));
    desk.x.create_window(0, cover, desk.root(), 20, 20, 150, 150, 0, WindowClass::INPUT_OUTPUT, 0, &white).unwrap();
    desk.x.map_window(cover).unwrap();
    desk.x.destroy_window(cover).unwrap().check().unwrap();
    eventually("the uncovered window is drawn", || window.picture() == picture);
    window.falls_asleep();
}

#[test]
fn the_window_has_the_systems_scale_and_fits_the_screen() {
    let (save, desk) = (without_motion("lucky-clover"), Desk::new());
    // The screen is 1024 pixels high.
    for (dpi, size, density) in [("96", (440, 880), 1), ("192", (880, 922), 2), ("0", (440, 880), 1)] {
        let (setting, data) = (format!("Xft.dpi:\t{dpi}\n"), folder_with(&save));
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        desk.x
            .change_property8(PropMode::REPLACE, desk.root(), name, kind, setting.as_bytes())
            .unwrap()
            .check()
            .unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_silverlining"));
        command.args(["--mute", "--lang", "en", "--data-dir"]).arg(data.path()).env("LP_NUM_THREADS", "0");
        let window = desk.start(command);
        assert_eq!(window.size(), size, "at {dpi} dpi");

        let mut scripted = Table::saved(&save, &format!("--size {}x{}@{density}", size.0, size.1));
        let shot = image::DynamicImage::from(scripted.game.rest().shot()).into_rgb8();
        assert!(window.resting_picture() == *shot, "at {dpi} dpi");
    }
}

#[test]
fn control_v_pastes_and_v_alone_does_not() {
    let save = without_motion("lucky-clover");
    let (data, desk) = (folder_with(&save), Desk::new());
    let window = desk.open(data.path());
    let table = window.resting_picture();
    window.perform(&format!("{} key v", window.to(vec2(1., 1.))));
    assert!(window.picture() == table);
    // With nothing on the clipboard, the game says that it found no code.
    for _ in 0..2 {
        desk.xdotool("key ctrl+v");
        eventually("the game answers", || window.picture() != table);
        eventually("its message goes", || window.picture() == table);
    }
}
