//! Times the game beside its baselines, prints a table and writes target/bench.json. docs/performance.md gives the method.

mod allocations;
mod baselines;
mod clear_check;
mod frames;
mod player;
mod processes;
mod report;
mod rules;

use report::Report;
use silverlining::cli::Size;
use silverlining::launch::Window;
use std::process::Command;

/// Set in the copies of this program that it starts.
const ROLE: &str = "SILVERLINING_BENCH";

fn main() {
    let role = std::env::var(ROLE).unwrap_or_default();
    let this = std::env::current_exe().unwrap();
    match role.as_str() {
        "" => {
            let mut display = Command::new("xvfb-run");
            display
                .args(["-a", "-s", "-screen 0 1600x3300x24"])
                .arg(this)
                .args(std::env::args().skip(1))
                .env(ROLE, "all");
            std::process::exit(display.status().expect("xvfb-run, which .ci/setup installs").code().unwrap_or(1));
        }
        "empty" => baselines::empty_window(),
        _ => measure(),
    }
}

/// With a name such as `cargo bench -- tickets`, only that part runs and nothing is written.
fn measure() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let whole = only.is_none();
    let wanted = move |part: &str| only.as_deref().is_none_or(|only| only == part);
    let mut report = Report::default();
    if wanted("processes") {
        processes::measure(&mut report);
    }
    if wanted("rules") {
        rules::measure(&mut report);
    }
    let window = Window::new(Some(Size { pixels: frames::LARGE.0, density: frames::LARGE.1 }), None).unwrap();
    window.open(async move |system| {
        if wanted("check") {
            clear_check::measure(&mut report);
        }
        frames::measure(&mut report, system, wanted).await;
        if whole {
            report.write();
        }
    });
}
