//! The skill tickets, played through the same interface as the game uses.

mod eye;
mod fairness;
mod marks;
mod pictures;
mod returns;
mod rules;

use rand::SeedableRng;
use silverlining::rules::catalogue::shipped_files;
use silverlining::rules::face::{Face, Figure, Print};
use silverlining::rules::mechanics::{Move, Reading, Skill};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::rules::Random;

const LINE: [&str; 2] = ["compass-lines", "constellation"];
const LUCK: [&str; 2] = ["mushroom-hunt", "chocolate-box"];
const SAFE: [&str; 2] = ["sunken-safe", "diamond-vault"];
const PICTURE: [&str; 2] = ["garden-peek", "gift-wrap"];
const BANK: Move = Move::Choose { choice: 0, cleared: 0 };

fn text(id: &str) -> &'static str {
    shipped_files().find(|(name, _)| *name == format!("{id}.json")).unwrap().1
}

/// A shipped ticket, with a seeded stream to deal it from.
struct Table {
    ticket: Ticket,
    random: Random,
}

fn table(id: &str) -> Table {
    Table { ticket: Ticket::parse(id, text(id)).unwrap(), random: Random::seed_from_u64(4) }
}

fn tables() -> impl Iterator<Item = Table> {
    [LINE, LUCK, SAFE, PICTURE].into_iter().flatten().map(table)
}

fn game(ticket: &Ticket) -> &dyn Skill {
    match &ticket.rules {
        Rules::Metered => unreachable!("not in the catalogue"),
        Rules::Skill(game) => &**game,
        Rules::Chance { .. } => panic!("{} is a chance ticket", ticket.id),
    }
}

fn open(cell: usize) -> Move {
    Move::Open { cell: cell as u16 }
}

trait Player: FnMut(&dyn Skill, &[Print], &[Move], &mut Random) -> Move {}
impl<F: FnMut(&dyn Skill, &[Print], &[Move], &mut Random) -> Move> Player for F {}

fn best(game: &dyn Skill, face: &[Print], moves: &[Move], _: &mut Random) -> Move {
    game.best_move(face, moves)
}

fn blind(game: &dyn Skill, face: &[Print], moves: &[Move], random: &mut Random) -> Move {
    game.blind_move(face, moves, random)
}

impl Table {
    fn game(&self) -> &dyn Skill {
        game(&self.ticket)
    }

    fn deal(&mut self) -> Face {
        game(&self.ticket).deal(&mut self.random)
    }

    fn group(&self, name: &str) -> Vec<usize> {
        (0..self.ticket.cells.len()).filter(|&cell| self.ticket.cells[cell].group == name).collect()
    }

    fn play(&mut self, player: &mut impl Player) -> (Face, Vec<Move>, Reading) {
        let (face, mut moves, game) = (self.deal(), Vec::new(), game(&self.ticket));
        loop {
            let reading = game.judge(&face, &moves);
            if reading.finished {
                return (face, moves, reading);
            }
            let step = player(game, &face, &moves, &mut self.random);
            assert!(reading.allows(step), "{}: {step:?} after {moves:?}", self.ticket.id);
            moves.push(step);
        }
    }
}

fn number(print: &Print) -> usize {
    let Figure::Number(number) = print.figure else { panic!("{print:?} is no number") };
    number as usize
}
