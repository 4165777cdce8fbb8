//! A small sample of the balance table, with bounds wide enough for its size. docs/fair.md has the full figures.

use nanoserde::DeJson;
use silverlining::cli::simulate::fair::BUILDS;
use silverlining::fair::Content;
use std::process::Command;

#[derive(Debug, DeJson)]
struct Figures {
    charms: u32,
    wins: Wins,
    planner_wins_at_last_stake: f64,
    nick_gain: f64,
    commonest_charm: f64,
}

#[derive(Debug, DeJson)]
struct Wins {
    blind: f64,
    greedy: f64,
    planner: f64,
}

fn simulate(arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_silverlining")).arg("simulate").args(arguments.split(' ')).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn skill_wins_tours() {
    let figures = Figures::deserialize_json(&simulate("--fair 50 --json")).unwrap();
    let Wins { blind, greedy, planner } = figures.wins;
    assert!(blind < 0.03 && blind < greedy && greedy < planner && (0.4..0.85).contains(&planner), "{figures:?}");
    assert!(figures.planner_wins_at_last_stake < planner - 0.15, "{figures:?}");
    assert!(figures.nick_gain > 1.3 && figures.commonest_charm < 0.5 && figures.charms == 60, "{figures:?}");
}

#[test]
fn the_figures_and_a_study_print_as_tables() {
    assert!(simulate("--fair 1").contains("planner wins"));
    assert_eq!(simulate("--fair 1 --study charms").lines().count(), 60);
}

#[test]
fn the_studies_cover_every_charm() {
    let content = Content::shipped();
    for charm in &content.charms {
        assert!(BUILDS.iter().any(|build| build.name == charm.theme), "no build has the theme {}", charm.theme);
    }
    assert!(BUILDS.iter().flat_map(|build| build.symbols).all(|id| content.symbol(id).is_some()));
}
