//! A tour with a ticket laid out by hand. Cells are numbered:
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7
//!  8  9 10 11
//! 12 13 14 15
//! ```

use silverlining::fair::{Board, Command, Event, HeldCharm, Phase, Piece, Refusal, Start, Step, Tour};

#[derive(Clone)]
pub struct Scene {
    pub tour: Tour,
    /// All since the ticket was laid.
    pub events: Vec<Event>,
}

/// Symbols from cell 0 on. A dot, every cell after the last and the bag's four spare pieces are coins, of 4 points.
pub fn ticket(symbols: &str) -> Scene {
    let mut tour = Tour::new(Start::with_every_charm(1));
    tour.bag = symbols.split_whitespace().map(|id| Piece::plain(if id == "." { "coin" } else { id })).collect();
    tour.bag.resize(20, Piece::plain("coin"));
    (tour.hand.pieces, tour.hand.spare) = (tour.bag[..16].into(), tour.bag[16..].into());
    Scene { tour, events: Vec::new() }.tokens(0)
}

pub fn coins() -> Scene {
    ticket("")
}

pub fn held(id: &str) -> HeldCharm {
    HeldCharm { id: id.into(), paid: 6, stored: 0 }
}

impl Scene {
    pub fn with(mut self, charm: &str) -> Scene {
        self.tour.charms.push(held(charm));
        self.tour.hand.charms.push(held(charm));
        self
    }

    pub fn twist(mut self, id: &str) -> Scene {
        (self.tour.twist, self.tour.hand.twist) = (Some(id.into()), Some(id.into()));
        self
    }

    pub fn kit(mut self, id: &str) -> Scene {
        (self.tour.kit, self.tour.hand.kit) = (id.into(), id.into());
        self
    }

    pub fn stake(mut self, id: &str) -> Scene {
        (self.tour.stake, self.tour.hand.stake) = (id.into(), id.into());
        self
    }

    pub fn tokens(mut self, tokens: u32) -> Scene {
        (self.tour.tokens, self.tour.hand.tokens) = (tokens, tokens);
        self
    }

    pub fn then(mut self, command: Command) -> Scene {
        let events = self.tour.apply(command).unwrap_or_else(|refusal| panic!("{command:?} met {refusal:?}"));
        self.events.extend(events);
        self
    }

    pub fn nick(self, cells: impl IntoIterator<Item = u8>) -> Scene {
        cells.into_iter().fold(self, |scene, cell| scene.then(Command::Step(Step::Scrape(cell))))
    }

    pub fn open(mut self, cells: impl IntoIterator<Item = u8>) -> Scene {
        for cell in cells {
            while self.board().allows(Step::Open(cell)).is_err() {
                self = self.nick([cell]);
            }
            self = self.then(Command::Step(Step::Open(cell)));
        }
        self
    }

    pub fn scored(self) -> Scene {
        self.then(Command::Step(Step::Score))
    }

    /// Scores the ticket and deals the next of the night, laid out in the bag's order.
    pub fn next_ticket(mut self) -> Scene {
        (self.tour.rent, self.tour.tickets_left) = (u64::MAX, 3);
        self = self.scored().then(Command::Next).then(Command::Next);
        (self.tour.hand.pieces, self.tour.hand.spare) = (self.tour.bag[..16].into(), self.tour.bag[16..].into());
        self
    }

    /// Scores the ticket, has it pay the rent whatever it scored, and stops at the picks or the win.
    pub fn rent_paid(mut self) -> Scene {
        self = self.scored();
        self.tour.earned = self.tour.earned.max(self.tour.rent);
        self.then(Command::Next)
    }

    pub fn shop(self) -> Scene {
        let scene = self.rent_paid().then(Command::Next);
        assert_eq!(scene.tour.phase, Phase::Shop);
        scene
    }

    pub fn board(&self) -> Board {
        self.tour.board()
    }

    pub fn score(&self) -> u64 {
        self.board().score()
    }

    pub fn edge(&self) -> u32 {
        self.board().edge()
    }

    pub fn opened(&self) -> Vec<u8> {
        self.board().open_cells().collect()
    }

    /// The cells that are nicked and shut.
    pub fn nicked(&self) -> Vec<u8> {
        (self.board().seen_cells() & !self.board().open_cells()).collect()
    }

    pub fn in_bag(&self, symbol: &str) -> usize {
        self.tour.bag.iter().filter(|piece| piece.symbol == symbol).count()
    }

    /// Checks that the refusal changes nothing.
    pub fn refusal(&self, command: Command) -> Refusal {
        let mut tour = self.tour.clone();
        let refusal = tour.apply(command).expect_err("a refusal");
        assert_eq!(tour, self.tour);
        refusal
    }
}
