//! Every ticket, played on the table with nothing but touches.

use crate::saves::{held, holding, stored, CATALOGUE};
use crate::table::{differences, Table};
use silverlining::career::Account;
use silverlining::foil::Tool;
use silverlining::geometry::{vec2, Rect};
use silverlining::rules::mechanics::{Move, Skill};
use silverlining::rules::ticket::{Rules, Ticket};
use silverlining::save::Save;

fn skill_tickets() -> impl Iterator<Item = (&'static Ticket, &'static dyn Skill)> {
    CATALOGUE.tickets.iter().filter_map(|ticket| match &ticket.rules {
        Rules::Skill(rules) => Some((&**ticket, &**rules)),
        Rules::Chance { .. } | Rules::Metered => None,
    })
}

/// A deal of this ticket that `wins` likes.
fn first_deal(ticket: &Ticket, wins: impl Fn(&Save) -> bool) -> Save {
    (0..200).map(|seed| holding(&ticket.id, Tool::default(), seed)).find(wins).expect("a winner in 200 deals")
}

#[track_caller]
fn assert_pays(mut table: Table, before: &Save, prize: u64) {
    let id = &table.ticket.id;
    assert_eq!(table.look().prize, Some(prize), "{id}");
    let state = table.game.rest().state();
    let label = &state.find("collect").expect(id).label;
    assert_eq!(label.replace(|letter: char| !letter.is_ascii_digit(), ""), prize.to_string(), "{id}: {label}");
    assert_eq!(state.coins, before.career.coins, "{id}");
    // Goals may add to the coins, so the ledger's line for prizes is the one to read.
    let coins = table.game.tap("collect").send("pause").state().coins;
    let prizes = |save: &Save| save.career.ledger.totals[Account::Prizes as usize];
    assert_eq!(prizes(&stored(table.folder()).unwrap()), prizes(before) + prize, "{id}");
    assert!(coins >= before.career.coins + prize, "{id}");
}

#[test]
fn every_chance_ticket_is_scratched_to_its_prize() {
    let mut played = 0;
    for ticket in &CATALOGUE.tickets {
        let Rules::Chance { rules, .. } = &ticket.rules else { continue };
        let save = first_deal(ticket, |save| held(save).deal.owed > 0);
        let mut table = Table::saved(&save, "--size 120x210");
        let mut showing: Vec<bool> = ticket.cells.iter().map(|cell| !cell.covered).collect();
        while !table.look().revealed {
            let trail = rules.judge(&held(&save).deal.face, &showing).next;
            let cell = trail.or(showing.iter().position(|showing| !showing));
            let cell = cell.unwrap_or_else(|| panic!("{} is all scratched, and not revealed", ticket.id));
            if trail.is_some() {
                // The view has to bring the next cell to the player.
                table.game.wait(500);
                table.look();
            }
            table.scrub(ticket.cells[cell].rect.inset(table.brush_width() * 0.2));
            showing[cell] = true;
        }
        assert_pays(table, &save, held(&save).deal.owed);
        played += 1;
    }
    assert_eq!(played + skill_tickets().count(), 24);
}

#[test]
fn every_skill_ticket_is_played_to_its_prize() {
    for (ticket, rules) in skill_tickets() {
        let best_game = |save: &Save| {
            let (face, mut moves) = (&held(save).deal.face, Vec::new());
            while !rules.judge(face, &moves).finished {
                // One short rub is all the foil that comes off before a choice here, where that counts.
                moves.push(match rules.best_move(face, &moves) {
                    Move::Choose { choice, .. } => Move::Choose { choice, cleared: 0 },
                    open => open,
                });
            }
            (rules.judge(face, &moves).prize, moves)
        };
        let save = first_deal(ticket, |save| best_game(save).0 > 0);
        let (mut table, (prize, moves)) = (Table::saved(&save, "--size 120x210"), best_game(&save));
        for made in moves {
            assert!(!table.look().revealed, "{} is revealed before {made:?}", ticket.id);
            match made {
                Move::Open { .. } if table.shown.cells.len() == 1 => {
                    _ = table.stroke(&[0., 36.].map(|by| table.area.centre() + vec2(by, 0.)))
                }
                Move::Open { cell } => _ = table.scrub(ticket.cells[usize::from(cell)].rect),
                Move::Choose { choice, .. } => _ = table.game.tap(&format!("choice-{choice}")),
            }
            table.game.frame();
        }
        assert_pays(table, &save, prize);
    }
}

#[test]
fn a_skill_brush_cannot_peek_outside_the_committed_cells() {
    /// Ticket units around a cell that go with its foil, so that no hairline is left.
    const MARGIN: f32 = 5.;
    for (ticket, _) in skill_tickets() {
        let mut table = Table::saved(&holding(&ticket.id, Tool::Card, 1), "");
        let everywhere = [&[table.area.at(0.5, -0.3)], &table.zigzag(table.area)[..]].concat();
        assert!(table.stroke(&everywhere).game.foil() == table.whole, "{}: a drag is no pick", ticket.id);

        let picked = table.best_cell();
        table.touch("down", 1, picked.centre()).drag(&everywhere);
        everywhere.iter().for_each(|&point| _ = table.touch("move", 1, point));
        let layer = table.game.frame().foil();
        let texel = table.area.size() / vec2(layer.width() as f32, layer.height() as f32);
        let mut gone = differences(&table.whole, &layer).map(|at| table.area.min() + at * texel);
        assert_eq!(gone.find(|&at| !picked.inset(-MARGIN).contains(at)), None, "{}", ticket.id);
        assert!(table.cleared_in(&layer, picked) > 0.99, "{}", ticket.id);
        for other in table.covered_cells().into_iter().filter(|&cell| cell != picked) {
            assert_eq!(table.cleared_in(&layer, other), 0., "{}", ticket.id);
        }
    }
}

#[test]
fn a_touch_commits_no_cell_once_the_picks_are_used() {
    for id in ["compass-lines", "constellation"] {
        let mut table = Table::saved(&holding(id, Tool::default(), 1), "");
        while matches!(table.best_move(), Move::Open { .. }) {
            table.scrub(table.best_cell()).look();
            table.game.frame().state();
        }
        let (before, cells) = (table.game.foil(), table.covered_cells().into_iter().zip(table.look().cells.clone()));
        let closed: Vec<Rect> = cells.filter(|(_, shown)| !shown.open).map(|(cell, _)| cell).collect();
        assert!(closed.len() >= 3, "{id}");
        closed.iter().for_each(|&cell| _ = table.scrub(cell));
        assert!(table.game.foil() == before && !table.look().revealed, "{id}");
    }
}
