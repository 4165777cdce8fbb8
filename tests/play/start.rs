//! Starting the game: its window, its options and its scripts.

use crate::harness::{binary, Game};
use crate::saves::{folder_with, holding, without_motion};
use silverlining::foil::Tool;
use silverlining::save::export;
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

#[test]
fn the_window_is_opengl_es_with_no_stencil_buffer_as_on_a_phone() {
    let mut game = Game::practice("lucky-clover --size 200x300");
    let gl = game.state().gl;
    assert!(gl.version.starts_with("OpenGL ES"), "{}", gl.version);
    assert_eq!(gl.window_stencil_bits, 0);
    assert_eq!(game.shot().dimensions(), (200, 300));
    game.quit();
}

/// Runs the binary to its end in a folder that holds `script.txt`.
fn run(options: &str, script: &[u8], adjust: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("script.txt"), script).unwrap();
    adjust(&mut binary(folder.path(), options)).output().unwrap()
}

#[track_caller]
fn assert_refused(output: Output, words: &[&str]) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    assert!(errors.contains("error: ") && !errors.contains("panicked"), "{errors}");
    assert!(words.iter().all(|word| errors.contains(word)), "{words:?} are not all in: {errors}");
}

#[test]
fn with_no_sound_device_the_game_plays_and_prints_nothing() {
    let script = b"down 0 60 200\nmove 0 180 260\nwait 200\nup 0 60 300\ntap reveal-all\nwait 5000\ntap collect\npause\nresume\nwait 200";
    let output = run("--script script.txt", script, |command| command.env("ALSA_CONFIG_PATH", "/dev/null"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(!errors.contains("panic") && !errors.contains("ALSA"), "{errors}");
}

#[test]
fn a_bad_option_is_named_with_what_would_be_right() {
    for (options, words) in [
        ("--size 540", ["--size", "1080x2400"]),
        ("--size 0x100", ["--size", "1 to 4096"]),
        ("--size 100x99999", ["--size", "1 to 4096"]),
        ("--size 100x100@NaN", ["--size", "0.25 to 8"]),
        ("--lang fr", ["--lang", "en and zh"]),
        ("--seed soon", ["--seed", "soon"]),
        ("--tikcet lucky-clover", ["--tikcet", "--ticket"]),
        ("--ticket unlucky-clover", ["unlucky-clover", "ticket"]),
        ("--prize top", ["required", "--ticket"]),
        ("--ticket lucky-clover --prize lots", ["--prize", "top"]),
        ("--ticket lucky-clover --prize 99999999999", ["cannot print", "its prizes are"]),
        ("--ticket mushroom-hunt --prize top", ["mushroom-hunt", "skill"]),
        ("--script missing.txt", ["missing.txt", "No such file"]),
    ] {
        // With no display, an option that was wrongly accepted ends in the wrong error and not in a game.
        assert_refused(run(options, b"", |command| command.env_remove("DISPLAY")), &words);
    }
    assert_refused(run("", b"", |command| command.env_remove("DISPLAY")), &["DISPLAY"]);
}

#[test]
fn a_display_that_is_not_there_is_named_and_no_save_is_made() {
    let folder = TempDir::new().unwrap();
    // The socket of a server that has ended, at a number that Xvfb does not reach. `unix/` rules out TCP.
    let number = 30_000 + std::process::id() % 20_000;
    let (display, socket) = (format!("unix/:{number}"), format!("/tmp/.X11-unix/X{number}"));
    let mut command = binary(folder.path(), "--data-dir data");
    drop(std::os::unix::net::UnixListener::bind(&socket).unwrap());
    let output = command.env("DISPLAY", &display).output();
    fs::remove_file(socket).unwrap();
    assert_refused(output.unwrap(), &["no X display", &display, "refused"]);
    assert!(!folder.path().join("data").exists());
}

#[test]
fn a_bad_script_line_is_named_with_its_number() {
    let (endless, deep) = ("x".repeat(100_000), format!("masks {}", ["polygon 0 0 9 0 0 9"; 9].join(",")));
    for (line, words) in [
        (&b"scratch 1 2"[..], "`scratch` is not a command"),
        (b"down 0 10", "expected `down F X Y`"),
        (b"move 0 ten 10", "`ten` is not a number"),
        (b"wait -5", "`-5` is not a time"),
        (b"resize 100 99999", "`99999`"),
        (b"tap jackpot", "reveal-all"),
        (b"shot missing/shot.png", "missing/shot.png"),
        (b"masks symbol unicorn 0 0 9", "unicorn"),
        (deep.as_bytes(), "8 deep at most"),
        (endless.as_bytes(), "16384 bytes"),
        (b"\xff\xfe", "UTF-8"),
    ] {
        let script = [b"# A comment counts as a line.\nwait 1\n", line, b"\nstate\n"].concat();
        assert_refused(run("--mute --script script.txt", &script, |command| command), &["script.txt, line 3", words]);
    }
}

#[test]
fn a_script_saved_on_windows_plays_as_a_clean_one() {
    let clean = "down 0 60 200 # on the foil\nup 0 180 260\n\nwait 50\nstate\n";
    let [clean, windows] = [clean.into(), format!("\u{feff}{}", clean.replace('\n', "\r\n").trim_end())]
        .map(|script: String| run("--mute --script script.txt", script.as_bytes(), |command| command));
    assert!(clean.status.success() && clean.stdout.starts_with(b"{"), "{clean:?}");
    assert_eq!(clean.stdout, windows.stdout);
}

#[test]
fn a_script_can_paste_a_code_among_other_text() {
    let (data, save) = (TempDir::new().unwrap(), holding("busy-bees", Tool::default(), 1));
    let mut game = Game::career(data.path(), "");
    assert_eq!(game.send("paste").send("paste no code").state().screen, "table");
    assert_eq!(game.send(format_args!("paste # my code: {}", export(&save))).state().screen, "import");
    assert_eq!(game.rest().tap("confirm-import").state().coins, save.career.coins);
}

#[test]
fn with_no_threads_the_pictures_are_the_same() {
    // Large enough for a scene to be painted in bands, and for the painting to be shared out.
    let [threaded, alone] = ["", "--no-threads"].map(|option| {
        let data = folder_with(&without_motion("lucky-clover"));
        let mut game = Game::career(data.path(), &format!("--size 720x1000@2 {option}"));
        ([game.rest().shot(), game.tap("counter").rest().shot()], game.process.status("Threads"))
    });
    assert!(threaded.0 == alone.0 && alone.0[0] != alone.0[1]);
    assert!(alone.1 < threaded.1, "the saver still has a thread");
}
