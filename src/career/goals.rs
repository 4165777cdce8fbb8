//! Forty goals on three tracks, so that one which a player ignores holds up only its own track.

use super::{Account, Career, Event};
use crate::rules::Coins;
use Measure::*;
use Track::*;

const SHOWING: usize = 3;

/// Counts over the whole career, of tickets collected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Prizes over what was paid for the ticket.
    pub wins: u64,
    pub big_wins: u64,
    pub jackpots: u64,
    /// Bought from a run that returned over 100%.
    pub good_buys: u64,
    /// Bought from a run that returned over 150%.
    pub great_buys: u64,
    pub skill_tickets: u64,
    /// Skill tickets on which every move was the best.
    pub perfect: u64,
    pub free_tickets: u64,
}

#[derive(Debug, PartialEq)]
pub struct Goal {
    pub id: &'static str,
    pub target: u64,
    pub reward: Coins,
    track: Track,
    measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Track {
    Playing,
    Odds,
    Collect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Measure {
    Tickets,
    Wins,
    BigWins,
    Jackpots,
    CoinsWon,
    BacksRead,
    GoodBuys,
    GreatBuys,
    SkillTickets,
    Perfect,
    Dailies,
    Kinds,
    Tools,
    BestPrize,
    Levels,
}

const fn goal(track: Track, id: &'static str, measure: Measure, target: u64, reward: Coins) -> Goal {
    Goal { id, target, reward, track, measure }
}

/// Each track is shown in this order. Saves hold the ids.
pub static GOALS: [Goal; 40] = [
    goal(Playing, "scratch-3", Tickets, 3, 30),
    goal(Playing, "scratch-10", Tickets, 10, 60),
    goal(Playing, "win-8", Wins, 8, 100),
    goal(Playing, "scratch-40", Tickets, 40, 150),
    goal(Playing, "earn-1000", CoinsWon, 1_000, 200),
    goal(Playing, "scratch-100", Tickets, 100, 250),
    goal(Playing, "win-50", Wins, 50, 300),
    goal(Playing, "earn-5000", CoinsWon, 5_000, 400),
    goal(Playing, "scratch-300", Tickets, 300, 500),
    goal(Playing, "win-125", Wins, 125, 600),
    goal(Playing, "scratch-500", Tickets, 500, 750),
    goal(Playing, "earn-30000", CoinsWon, 30_000, 1_000),
    goal(Playing, "scratch-1000", Tickets, 1_000, 1_500),
    goal(Playing, "earn-200000", CoinsWon, 200_000, 5_000),
    goal(Odds, "read-back", BacksRead, 1, 30),
    goal(Odds, "read-backs", BacksRead, 2, 40),
    goal(Odds, "good-buy", GoodBuys, 1, 80),
    goal(Odds, "skill", SkillTickets, 1, 60),
    goal(Odds, "daily", Dailies, 1, 80),
    goal(Odds, "good-buy-15", GoodBuys, 15, 200),
    goal(Odds, "perfect", Perfect, 1, 200),
    goal(Odds, "great-buy", GreatBuys, 1, 300),
    goal(Odds, "skill-25", SkillTickets, 25, 400),
    goal(Odds, "daily-5", Dailies, 5, 500),
    goal(Odds, "perfect-25", Perfect, 25, 1_000),
    goal(Odds, "great-buy-75", GreatBuys, 75, 2_000),
    goal(Odds, "perfect-100", Perfect, 100, 4_000),
    goal(Collect, "kinds-2", Kinds, 2, 40),
    goal(Collect, "tool", Tools, 1, 60),
    goal(Collect, "big-3", BigWins, 3, 120),
    goal(Collect, "kinds-6", Kinds, 6, 200),
    goal(Collect, "prize-300", BestPrize, 300, 250),
    goal(Collect, "level-10", Levels, 10, 300),
    goal(Collect, "tools-3", Tools, 3, 400),
    goal(Collect, "jackpot", Jackpots, 1, 500),
    goal(Collect, "kinds-18", Kinds, 18, 750),
    goal(Collect, "big-30", BigWins, 30, 800),
    goal(Collect, "kinds-24", Kinds, 24, 1_500),
    goal(Collect, "jackpot-10", Jackpots, 10, 3_000),
    goal(Collect, "tools-7", Tools, 7, 5_000),
];

impl Goal {
    /// It is met by turning a ticket over.
    pub fn is_about_backs(&self) -> bool {
        self.measure == BacksRead
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoalView {
    pub goal: &'static Goal,
    /// Up to the goal's `target`.
    pub progress: u64,
}

impl Career {
    /// The goals that are showing: the next of each track, with others standing in for a finished track.
    pub fn goals(&self) -> impl Iterator<Item = GoalView> + '_ {
        let undone = || GOALS.iter().filter(|goal| !self.goals_done.contains(goal.id));
        let next: [_; SHOWING] = [Playing, Odds, Collect].map(|track| undone().find(|goal| goal.track == track));
        let mut spare = undone().filter(move |&goal| !next.contains(&Some(goal)));
        let showing = next.into_iter().filter_map(move |goal| goal.or_else(|| spare.next()));
        showing.map(|goal| GoalView { goal, progress: self.measure(goal.measure).min(goal.target) })
    }

    /// Out of `GOALS.len()`.
    pub fn goals_done_count(&self) -> usize {
        GOALS.iter().filter(|goal| self.goals_done.contains(goal.id)).count()
    }

    fn measure(&self, measure: Measure) -> u64 {
        match measure {
            Tickets => self.ledger.latest().tickets,
            Wins => self.tally.wins,
            BigWins => self.tally.big_wins,
            Jackpots => self.tally.jackpots,
            CoinsWon => self.ledger.total(Account::Prizes),
            BacksRead => self.stock.values().filter(|stock| stock.back_read).count() as u64,
            GoodBuys => self.tally.good_buys,
            GreatBuys => self.tally.great_buys,
            SkillTickets => self.tally.skill_tickets,
            Perfect => self.tally.perfect,
            Dailies => self.dailies.count(),
            Kinds => self.album.len() as u64,
            Tools => self.tools.len() as u64,
            BestPrize => self.album.values().map(|entry| entry.prize).max().unwrap_or(0),
            Levels => self.level.number.into(),
        }
    }

    pub(super) fn pay_goals(&mut self, events: &mut Vec<Event>) {
        let met = |career: &Career| career.goals().find(|view| view.progress == view.goal.target);
        while let Some(GoalView { goal, .. }) = met(self) {
            self.goals_done.insert(goal.id.into());
            events.push(Event::GoalDone { goal, coins: self.book(Account::Goals, goal.reward) });
        }
    }
}
