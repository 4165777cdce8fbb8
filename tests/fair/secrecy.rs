//! Nothing that a board tells depends on what has not been seen.

use crate::scene::{held, ticket};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use silverlining::fair::{Board, CellSet, Content, Hand, Piece, Step, Treatment};
use silverlining::rules::Random;

fn all_it_tells(board: &Board) -> String {
    let cells: Vec<_> = CellSet::ALL.map(|cell| (board.cell(cell), board.allows(Step::Open(cell)))).collect();
    let mut dream = board.imagined(&mut Random::seed_from_u64(1));
    dream.step(Step::Score).unwrap();
    let dreamt: Vec<_> = CellSet::ALL.map(|cell| dream.cell(cell)).collect();
    let choices = (board.openable(), board.nickable(), board.is_spent(), board.edge_at_start());
    format!(
        "{board:?} {cells:?} {choices:?} {:?} {:?} {:?} {dreamt:?}",
        board.unseen(),
        board.tally(),
        board.count_out()
    )
}

fn any_hand(random: &mut Random) -> Hand {
    let content = Content::shipped();
    let mut piece = |_| Piece {
        symbol: content.symbols.choose(random).unwrap().entry.id.clone(),
        treatment: Treatment::ALL.get(random.random_range(0..12)).copied(),
        stored: random.random_range(0..2),
    };
    Hand {
        pieces: (0..16).map(&mut piece).collect(),
        spare: (0..6).map(piece).collect(),
        charms: content.charms.sample(random, 4).map(|charm| held(&charm.entry.id)).collect(),
        kit: content.kits.choose(random).unwrap().entry.id.clone(),
        twist: content.twists.get(random.random_range(0..24)).map(|twist| twist.id.clone()),
        ..Hand::default()
    }
}

#[test]
fn shuffling_the_unseen_pieces_changes_nothing_that_can_be_asked() {
    let random = &mut Random::seed_from_u64(7);
    let mut compared = 0;
    for _ in 0..1_500 {
        let mut hand = any_hand(random);
        let mut board = hand.board();
        for _ in 0..random.random_range(0..8) {
            let (cell, scrapes) = (random.random_range(0..16), *[1, 6].choose(random).unwrap());
            let steps = std::iter::repeat_n(Step::Scrape(cell), scrapes).chain([Step::Open(cell)]);
            hand.steps.extend(steps.filter(|&step| board.step(step).is_ok()));
        }
        let mut other = hand.clone();
        let unseen = (!board.seen_cells()).map(usize::from);
        other.spare.extend(unseen.clone().map(|cell| hand.pieces[cell].clone()));
        other.spare.shuffle(random);
        unseen.for_each(|cell| other.pieces[cell] = other.spare.pop().unwrap());
        // A charm such as the spyglass may show a piece in its new place, and then the player sees the difference.
        if other.board().seen_cells() == board.seen_cells() {
            assert_eq!(all_it_tells(&other.board()), all_it_tells(&board), "{hand:?}");
            compared += 1;
        }
    }
    assert!(compared > 1_200, "{compared}");
}

#[test]
fn what_was_missed_shows_once_the_ticket_is_scored() {
    let scene = ticket("bee crown").nick([0]);
    assert_eq!((scene.board().cell(1).seen, scene.board().cell(1).missed), (None, None));
    assert_eq!(scene.board().unseen().len(), 19);
    assert!(scene.board().unseen().iter().all(|piece| piece.id() != "bee"));
    let board = scene.scored().board();
    assert_eq!([0, 1].map(|cell| board.cell(cell).missed.map(|piece| piece.id())), [None, Some("crown")]);
}
