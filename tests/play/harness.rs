//! Starts the binary on a display of its own, and talks to it a line at a time.

use crate::state::{State, Ticket};
use image::RgbaImage;
use nanoserde::DeJson;
use silverlining::geometry::Vec2;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Real time after which the game counts as hung.
const PATIENCE: Duration = Duration::from_secs(60);
/// Each applies unless a test gives that option itself.
const DEFAULTS: [[&str; 2]; 3] = [["--size", "240x420"], ["--seed", "1"], ["--lang", "en"]];

/// Every scripted game shares it.
static XVFB: LazyLock<Xvfb> = LazyLock::new(Xvfb::start);

pub struct Xvfb {
    pub display: String,
    /// Ends the server when its input closes, as it does however the tests end.
    _shell: Child,
}

impl Xvfb {
    pub fn start() -> Xvfb {
        let script = "Xvfb -displayfd 1 -screen 0 1024x1024x24 -noreset -nolisten tcp & exec >&-; read -r _; kill $!";
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut shell, mut number) = (shell.spawn().expect("a shell"), String::new());
        BufReader::new(shell.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start: these tests need it, with Mesa's EGL and OpenGL ES");
        Xvfb { display: format!(":{}", number.trim()), _shell: shell }
    }
}

/// A process that is killed when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Process {
    /// A number from the kernel's account of it, such as `VmRSS` in kB.
    pub fn status(&self, key: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(key)).expect("a live process");
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }
}

/// Waits in real time for what a script cannot wait for.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The binary, run in `folder` and with its default save there too.
pub fn binary(folder: &Path, options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_silverlining"));
    command.env("DISPLAY", &XVFB.display);
    // The tests already run side by side, so Mesa's own threads would only get in the way.
    command.current_dir(folder).env("XDG_DATA_HOME", folder).env("LP_NUM_THREADS", "0");
    command.args(options.split_whitespace());
    command.args(DEFAULTS.iter().filter(|[option, _]| !options.contains(option)).flatten());
    command
}

/// A running game. Dropping it kills it.
pub struct Game {
    pub process: Process,
    lines: Receiver<String>,
    folder: TempDir,
}

impl Game {
    /// A practice table. `ticket` may be followed by options: `lucky-clover --prize top --size 360x640`.
    pub fn practice(ticket: &str) -> Game {
        Game::start(&format!("--ticket {ticket}"), |_| {})
    }

    /// The career that is saved in `data`, or a new one there.
    pub fn career(data: &Path, options: &str) -> Game {
        Game::start(options, |command| _ = command.arg("--data-dir").arg(data))
    }

    pub fn start(options: &str, adjust: impl FnOnce(&mut Command)) -> Game {
        let folder = TempDir::new().unwrap();
        let mut command = binary(folder.path(), options);
        adjust(command.args(["--mute", "--script", "-"]));
        let errors = File::create(folder.path().join("stderr")).unwrap();
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Game { process: Process(child), lines, folder }
    }

    /// One line of script or several. It does not wait for them to run.
    pub fn send(&mut self, script: impl Display) -> &mut Game {
        let sent = self.process.0.stdin.as_ref().unwrap().write_all(format!("{script}\n").as_bytes());
        assert!(sent.is_ok(), "the game has ended: {}", self.errors());
        self
    }

    pub fn wait(&mut self, milliseconds: u32) -> &mut Game {
        self.send(format_args!("wait {milliseconds}"))
    }

    pub fn frame(&mut self) -> &mut Game {
        self.wait(1)
    }

    pub fn tap(&mut self, id: &str) -> &mut Game {
        self.send(format_args!("tap {id}"))
    }

    /// Turns the wheel over a list until the whole of a widget shows, and taps it.
    #[track_caller]
    pub fn scroll_and_tap(&mut self, id: &str) -> &mut Game {
        for _ in 0..100 {
            if self.state().find(id).is_some_and(|widget| !widget.clipped) {
                return self.tap(id);
            }
            self.send("wheel -1 0 0").frame();
        }
        panic!("`{id}` never scrolled into view")
    }

    /// `phase` is `down`, `move` or `up`.
    pub fn touch(&mut self, phase: &str, finger: usize, at: Vec2) -> &mut Game {
        self.send(format_args!("{phase} {finger} {} {}", at.x, at.y))
    }

    /// Finger 0 comes down on the first point, passes the others and lifts, all in one frame.
    pub fn stroke(&mut self, points: &[Vec2]) -> &mut Game {
        self.touch("down", 0, points[0]);
        points[1..].iter().for_each(|&point| _ = self.touch("move", 0, point));
        self.touch("up", 0, points[points.len() - 1]).frame()
    }

    /// Runs frames until nothing moves, which has to be within 5 s.
    #[track_caller]
    pub fn rest(&mut self) -> &mut Game {
        let state = self.wait(5000).state();
        assert!(state.resting, "`{}` still asks for frames after 5 s", state.screen);
        self
    }

    #[track_caller]
    pub fn state(&mut self) -> State {
        self.send("state").answer()
    }

    /// The answer to a `state` that was sent before.
    #[track_caller]
    pub fn answer(&mut self) -> State {
        let line = self.lines.recv_timeout(PATIENCE);
        let line = line.unwrap_or_else(|cause| panic!("no state came ({cause}): {}", self.errors()));
        State::deserialize_json(&line).unwrap_or_else(|cause| panic!("{cause} in {line}"))
    }

    #[track_caller]
    pub fn ticket(&mut self) -> Ticket {
        self.state().ticket.expect("a ticket on the table")
    }

    /// The window.
    pub fn shot(&mut self) -> RgbaImage {
        self.picture("shot")
    }

    /// The paint layer, which covers the ticket's `area`.
    pub fn foil(&mut self) -> RgbaImage {
        self.picture("foil")
    }

    fn picture(&mut self, command: &str) -> RgbaImage {
        self.send(format_args!("{command} picture.png")).state();
        image::open(self.folder.path().join("picture.png")).unwrap().into_rgba8()
    }

    /// Ends the script, and checks that the game leaves cleanly with nothing more to say.
    #[track_caller]
    pub fn quit(mut self) {
        drop(self.process.0.stdin.take());
        assert_eq!(self.lines.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        assert!(self.process.0.wait().unwrap().success(), "{}", self.errors());
    }

    /// Sends SIGKILL, and returns the number of answers that were printed but not yet taken.
    pub fn kill(mut self) -> usize {
        assert!(self.process.0.try_wait().unwrap().is_none(), "the game has ended: {}", self.errors());
        self.answers_left()
    }

    /// As `kill`, for a game that may have ended already.
    pub fn answers_left(self) -> usize {
        drop(self.process);
        self.lines.iter().count()
    }

    fn errors(&self) -> String {
        fs::read_to_string(self.folder.path().join("stderr")).unwrap()
    }
}
