//! Scratching asks nothing of the allocator.

use crate::allocations;
use crate::careers::{holding, tickets};
use crate::player::{Player, FRAME};
use silverlining::geometry::Vec2;
use silverlining::gfx::Canvas;
use silverlining::platform::Input;
use silverlining::rules::ticket::Ticket;
use silverlining::save::{decode, encode, Save};
use silverlining::session::Session;
use std::time::Duration;

/// The allocations of a rub that is saved on the way and at its lift, but for frames in which a cell opens.
fn allocations_while_rubbing(ticket: &Ticket, canvas: &mut Canvas) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.dat");
    std::fs::write(&file, encode(&Save { career: holding(ticket, 2), ..Save::default() })).unwrap();
    let mut player = Player::of(Session::open(silverlining::launch::open_save(&folder), 0));
    std::mem::swap(&mut player.canvas, canvas);
    player.settle();
    player.zoom_out();
    let cell = player.cell(player.covered_cells()[0]);
    let path: Vec<Vec2> = (0..150).map(|n| player.on_card(cell.at(0.1 + n as f32 * 0.005, 0.05))).collect();
    let flush = |player: &Player| player.game.session.saver.flush(Duration::from_secs(60));
    // Picking a cell is a move, and a move is judged and saved whole.
    player.pick(player.covered_cells()[0], 0.5, 0.5);
    assert!(flush(&player));
    player.settle();
    player.frame(&[Input::Down(0, path[0])], FRAME);
    assert!(flush(&player));
    player.frame(&[], FRAME);

    let mut count = 0;
    for input in path.iter().map(|&at| Input::Move(0, at)).chain([Input::Up(0, path[149])]) {
        let (open, before) = (player.round().foil().opened().len(), allocations::so_far());
        player.frame(&[input], FRAME);
        count += if player.round().foil().opened().len() == open { allocations::so_far() - before } else { 0 };
    }
    assert!(flush(&player) && !decode(&std::fs::read(file).unwrap()).unwrap().scratches.pieces.is_empty());
    std::mem::swap(&mut player.canvas, canvas);
    count
}

#[test]
fn rubbing_saving_and_lifting_allocate_nothing_on_any_ticket() {
    for ticket in tickets() {
        // The first round paints each glyph and drawing that the second needs.
        let canvas = &mut Canvas::default();
        allocations_while_rubbing(ticket, canvas);
        assert_eq!(allocations_while_rubbing(ticket, canvas), 0, "{}", ticket.id);
    }
}
