//! What the picture tickets return to the model player of `eye.rs`. `--nocapture` prints the figures of docs/skill.md.

use super::eye::{Eye, Opinion};
use super::*;

const GAMES: usize = 200;
/// The careful model scratches on until the second candidate fits this many times worse than the first.
const SURE: f32 = 1.15;

struct Trial {
    table: Table,
    games: Vec<(Face, Vec<Opinion>)>,
}

impl Trial {
    /// `shown` turns the picture in a face's window into the one that the model sees.
    fn new(mut table: Table, games: usize, shown: impl Fn(&mut Table, Figure) -> Figure) -> Trial {
        let (window, names) = (table.group("window")[0], table.group("names"));
        let faces: Vec<Face> = (0..games).map(|_| table.deal()).collect();
        let zooms = faces.iter().filter_map(|face| match face[window].figure {
            Figure::Picture { zoom, .. } => Some(zoom),
            _ => None,
        });
        let game = table.game();
        let limits: Vec<u16> =
            (0..1000).filter(|&limit| game.prize_rung(limit) != game.prize_rung(limit + 1)).collect();
        let eye = Eye::new(&table.ticket, window, zooms.clone().min().unwrap()..=zooms.max().unwrap(), &limits);
        let play = |face: Face| {
            let candidates = [0, 1, 2, 3].map(|choice| match &face[names[choice]].figure {
                Figure::Symbol(name) => name.as_str(),
                other => panic!("{other:?} is no name"),
            });
            let seen = eye.see(&shown(&mut table, face[window].figure.clone()), &mut table.random);
            let opinions = eye.consider(&seen, candidates);
            (face, opinions)
        };
        let games = faces.into_iter().map(play).collect();
        Trial { table, games }
    }

    /// The percentage of first guesses that are right, and the return, when the model answers as `stop` chooses.
    fn result(&self, stop: impl Fn(&[Opinion]) -> &Opinion) -> (f64, f64) {
        let (mut right, mut won) = (0, 0);
        for (face, opinions) in &self.games {
            let Opinion { cleared, ranking, .. } = *stop(opinions);
            let reading = self.table.game().judge(face, &ranking.map(|choice| Move::Choose { choice, cleared }));
            right += u32::from(reading.traps.is_empty());
            won += reading.prize;
        }
        let games = self.games.len() as f64;
        (100. * f64::from(right) / games, 100. * won as f64 / games / self.table.ticket.price as f64)
    }

    fn careful(&self) -> (f64, f64) {
        self.result(|all| all.iter().find(|opinion| opinion.margin > SURE).unwrap_or(&all[all.len() - 1]))
    }

    /// The last stage that stays within the share of the foil that the ticket's file expects of an expert.
    fn as_expert(&self) -> (f64, f64) {
        let window = open(self.table.group("window")[0]);
        let Move::Choose { cleared, .. } = self.table.game().best_move(&self.games[0].0, &[window]) else {
            panic!("no answer")
        };
        self.result(|all| all.iter().rfind(|opinion| opinion.cleared <= cleared).unwrap())
    }
}

#[test]
fn a_player_who_sees_only_what_is_scratched_beats_the_price() {
    for (table, documented) in PICTURE.map(table).into_iter().zip([180., 196.]) {
        let trial = Trial::new(table, GAMES, |_, picture| picture);
        let id = &trial.table.ticket.id;
        for (stage, Opinion { cleared, .. }) in trial.games[0].1.iter().enumerate() {
            let (right, returned) = trial.result(|all| &all[stage]);
            println!("{id}: at {:.1}% scratched, {right:.1}% right, returns {returned:.1}%", f32::from(*cleared) / 10.);
        }
        let ((_, expert), (right, careful)) = (trial.as_expert(), trial.careful());
        println!("{id}: scratching until sure, {right:.1}% right, returns {careful:.1}%");
        assert!((125. ..150.).contains(&expert), "{id} returns {expert}% at the expert's share");
        assert!((careful - documented).abs() < 5., "{id} returns {careful}%, and docs/skill.md says {documented}%");
    }
}

#[test]
fn the_model_loses_when_the_window_says_nothing_of_the_answer() {
    for table in PICTURE.map(table) {
        let window = table.group("window")[0];
        let trial = Trial::new(table, GAMES / 4, |table, _| table.deal().swap_remove(window).figure);
        let ((right, careful), (_, expert)) = (trial.careful(), trial.as_expert());
        assert!(right < 45. && careful.max(expert) < 100., "{}: {right}% right", trial.table.ticket.id);
    }
}
