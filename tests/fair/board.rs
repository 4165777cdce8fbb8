//! Paying for foil, the events of a step, and the count-out.

use crate::scene::{coins, ticket};
use silverlining::fair::{Change, Command, Event, Mult, Refusal, Source, Step};

#[test]
fn a_cell_opens_only_once_its_four_parts_are_paid() {
    let scene = coins().nick([0, 0, 0]);
    let cell = scene.board().cell(0);
    assert_eq!((cell.paid, cell.parts, cell.next_cost, cell.cost_to_open, scene.edge()), (3, 4, 1, 1, 21));
    assert_eq!(scene.refusal(Command::Step(Step::Open(0))), Refusal::Unpaid);
    let scene = scene.nick([0]);
    assert_eq!((scene.score(), scene.board().cell(0).refusal), (0, Some(Refusal::PaidUp)));
    let scene = scene.open([0]);
    assert_eq!(scene.refusal(Command::Step(Step::Scrape(0))), Refusal::AlreadyOpen);
    assert_eq!(scene.refusal(Command::Step(Step::Scrape(16))), Refusal::NoSuchThing);
    assert_eq!(scene.scored().refusal(Command::Step(Step::Scrape(1))), Refusal::NotNow);
}

#[test]
fn a_paid_up_cell_opens_with_no_edge() {
    let scene = coins().open(0..5).nick([5; 4]);
    assert_eq!(scene.refusal(Command::Step(Step::Scrape(6))), Refusal::NoEdge);
    assert!(!scene.board().nothing_to_open() && !scene.board().is_spent());
    assert!(scene.open([5]).board().is_spent());
}

#[test]
fn a_ticket_waits_for_last_nicks_only_if_they_could_pay() {
    for (mut scene, spent) in [(coins(), true), (coins().with("magnifier"), false), (ticket("shell"), false)] {
        scene = scene.open(4..9).nick([9, 10]);
        assert!(scene.board().nothing_to_open());
        assert_eq!(scene.board().is_spent(), spent);
    }
}

#[test]
fn a_step_tells_what_it_caused() {
    let by = Some(Source::Cell(0));
    assert_eq!(
        ticket("diamond toadstool").with("tweezers").open([0]).events,
        [
            Event::Scraped { cell: 0, cost: 1 },
            Event::Seen { cell: 0, by: None },
            Event::Scraped { cell: 0, cost: 1 },
            Event::Scraped { cell: 0, cost: 1 },
            Event::Scraped { cell: 0, cost: 1 },
            Event::Opened { cell: 0, by: None },
            Event::Fired(Source::Cell(0)),
            Event::Seen { cell: 1, by },
            Event::TrapSeen { cell: 1 },
            Event::Fired(Source::Charm(0)),
            Event::EdgeChanged { change: 3, by: Source::Charm(0) },
            Event::Seen { cell: 4, by },
        ]
    );
}

#[test]
fn the_count_out_goes_cells_sets_charms_traps() {
    let board = ticket("toadstool clover").with("candle").open(0..4).board();
    let lines: Vec<_> =
        board.count_out().iter().map(|it| (it.source, it.change, it.points, it.mult.to_string())).collect();
    assert_eq!(
        lines,
        [
            (Source::Cell(1), Change::Points(2), 2, "1".into()),
            (Source::Cell(1), Change::Mult(1), 2, "2".into()),
            (Source::Cell(2), Change::Points(4), 6, "2".into()),
            (Source::Cell(3), Change::Points(4), 10, "2".into()),
            (Source::Likes, Change::Mult(1), 10, "3".into()),
            (Source::Charm(0), Change::Times(Mult::whole(3)), 10, "9".into()),
            (Source::Cell(0), Change::Halved, 5, "9".into()),
        ]
    );
    assert_eq!(board.count_out()[4].cells.collect::<Vec<_>>(), [2, 3]);
    assert_eq!(board.score(), 45);
}

#[test]
fn a_mult_shows_no_needless_digits() {
    assert_eq!([300, 150, 225, 105].map(|hundredths| Mult { hundredths }.to_string()), ["3", "1.5", "2.25", "1.05"]);
}
