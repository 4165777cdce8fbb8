//! The practice mode: one kind of ticket, again and again, for nothing and with nothing saved.

use crate::career::Back;
use crate::foil::Brush;
use crate::round::{Deal, Stage};
use crate::rules::run::{PrintRun, Sale, Serial};
use crate::rules::ticket::{Rules, Ticket};
use crate::rules::{Coins, Random};
use rand::SeedableRng;
use std::sync::Arc;

pub struct Practice {
    pub ticket: Arc<Ticket>,
    pub brush: Brush,
    pub deal: Deal,
    pub stage: Stage,
    /// All that has been collected.
    pub won: Coins,
    /// What every ticket wins, if that was asked for.
    prize: Option<Coins>,
    seed: u64,
    dealt: u64,
    /// A chance ticket's. It is sold to the end, and so returns just what its table says.
    run: Option<PrintRun>,
}

impl Practice {
    /// With the first ticket dealt.
    pub fn new(ticket: Arc<Ticket>, prize: Option<Coins>, seed: u64) -> Result<Practice, String> {
        let id = &ticket.id;
        let run = match (&ticket.rules, prize) {
            (Rules::Metered, _) => return Err(format!("{id} can only be played on a tour")),
            (Rules::Skill(_), None) => None,
            (Rules::Skill(_), Some(_)) => {
                return Err(format!("{id} is a skill ticket: its prize depends on how it is played"));
            }
            (Rules::Chance { rules, table }, Some(prize)) if prize > 0 && rules.cannot_print(prize).is_some() => {
                let prizes: Vec<String> = table.prizes.iter().map(|row| row.prize.to_string()).collect();
                return Err(format!("{id} cannot print a prize of {prize}; its prizes are {}", prizes.join(", ")));
            }
            (Rules::Chance { table, .. }, _) => Some(PrintRun::new(table, 1)),
        };
        let (brush, deal, stage) = Default::default();
        let mut practice = Practice { ticket, brush, deal, stage, won: 0, prize, seed, dealt: 0, run };
        practice.deal_next();
        Ok(practice)
    }

    /// Collects the last ticket if need be, and deals another.
    pub fn deal_next(&mut self) {
        self.collect();
        self.dealt += 1;
        let random =
            |stream| -> Random { Random::seed_from_u64(crate::career::stream_seed(self.seed, self.dealt, stream)) };
        let (mut for_prize, mut for_face) = (random(0), random(1));
        self.deal = match &self.ticket.rules {
            Rules::Chance { rules, .. } => {
                // From a copy of the run, so that the back gives nothing away before the reveal.
                let sold =
                    self.run.clone().filter(|_| self.prize.is_none()).and_then(|mut run| run.deal(&mut for_prize));
                let asked = Sale { prize: self.prize.unwrap_or(0), serial: Serial { run: 0, position: self.dealt } };
                let Sale { prize, serial } = sold.unwrap_or(asked);
                Deal::new(&self.ticket, serial, rules.print(prize, &mut for_face), prize)
            }
            Rules::Metered => return,
            Rules::Skill(rules) => {
                let serial = Serial { run: 1, position: self.dealt };
                Deal::new(&self.ticket, serial, rules.deal(&mut for_face), self.ticket.price)
            }
        };
        self.stage = Stage::Scratching;
    }

    pub fn settle(&mut self, prize: Coins) {
        self.stage = Stage::Revealed { prize };
        if let (Rules::Chance { table, .. }, Some(run)) = (&self.ticket.rules, &mut self.run) {
            crate::career::take_from_run(run, self.deal.serial, prize);
            if run.remaining() == 0 {
                *run = PrintRun::new(table, run.number + 1);
            }
        }
    }

    /// Returns the prize, if there was a revealed ticket to collect.
    pub fn collect(&mut self) -> Option<Coins> {
        let Stage::Revealed { prize } = self.stage else { return None };
        (self.stage, self.won) = (Stage::Collected { prize }, self.won.saturating_add(prize));
        Some(prize)
    }

    pub fn back(&self) -> Option<Back<'_>> {
        let Rules::Chance { table, .. } = &self.ticket.rules else { return None };
        Some(Back { table, run: self.run.as_ref()?, welcome: false })
    }
}
