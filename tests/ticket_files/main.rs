//! Ticket files: the shipped ones, mistakes in typed ones, the rules that they set, and the commands that read them.

mod commands;
mod faces;
mod judges;
mod mistakes;
mod readers;
mod shipped;
mod typed;

use silverlining::rules::catalogue::shipped_files;

/// A ticket whose lines and figures the tests may rely on.
const SAMPLE: &str = r#"{
  "id": "sample",
  "title": {"en": "Sample", "zh": "彩票"},
  "how": {"en": "Match three.", "zh": "三个相同。"},
  "art": "lucky-clover",
  "stall": "meadow",
  "level": 1,
  "price": 10,
  "mechanic": "match-three",
  "cells": [
    {"group": "amounts", "rect": [100, 600, 620, 200], "columns": 3, "gap": 10},
    {"group": "amounts", "rect": [100, 900, 620, 200], "columns": 3, "gap": 10}
  ],
  "labels": [{"rect": [100, 500, 300, 60], "text": {"en": "HERE", "zh": "这里"}, "symbol": "clover"}],
  "panels": [[90, 590, 640, 520]],
  "tickets": 100,
  "prizes": [
    {"prize": 10, "count": 20},
    {"prize": 120, "count": 5}
  ]
}
"#;

fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from} to replace");
    text.replacen(from, to, 1)
}

/// A shipped ticket's file with one of each of these prizes for its table, one to a line.
fn with_prizes(id: &str, prizes: &[u64]) -> String {
    let (_, text) = shipped_files().find(|(name, _)| *name == format!("{id}.json")).unwrap();
    let rows: Vec<_> = prizes.iter().map(|prize| format!("\n{{\"prize\": {prize}, \"count\": 1}}")).collect();
    format!("{}\"tickets\": 100, \"prizes\": [{}]}}", text.split_once("\"tickets\"").unwrap().0, rows.join(","))
}
