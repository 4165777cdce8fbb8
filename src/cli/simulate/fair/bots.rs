//! Plays whole tours through the commands that a player has.

use super::builds::Build;
use super::planner::Planner;
use super::scratching::{self, Move};
use crate::fair::{Board, Command, Content, Phase, Step, Tour};
use crate::rules::Random;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy)]
pub enum Bot {
    /// Opens cells without looking, and picks and buys at random.
    Blind,
    /// Nicks nine cells and opens whatever gains most at once. It takes the rarest symbol and the dearest charm.
    Greedy,
    Planner(Option<&'static Build>),
}

impl Bot {
    /// Plays until the tour is won or lost.
    pub fn play(self, tour: Tour) -> Tour {
        self.play_until(tour, |_| false)
    }

    pub fn play_until(self, mut tour: Tour, stop: impl Fn(&Tour) -> bool) -> Tour {
        let random = &mut Random::seed_from_u64(!tour.seed);
        let mut planner = Planner::aiming_for(if let Bot::Planner(aim) = self { aim } else { None });
        while !tour.is_over() && !stop(&tour) {
            let command = match (tour.phase, self) {
                (Phase::Scratching, Bot::Blind) => scratch(&mut tour, scratching::blind_move),
                (Phase::Scratching, Bot::Greedy) => scratch(&mut tour, |board| scratching::greedy_move(board, random)),
                (Phase::Scratching, Bot::Planner(_)) => scratch_with_a_plan(&mut tour, &mut planner, random),
                (Phase::Picking, Bot::Blind) => Command::Pick(random.random_range(0..tour.offers.len() as u32)),
                (Phase::Picking | Phase::Shop, Bot::Greedy) => greedy_choice(&tour),
                (Phase::Picking, Bot::Planner(_)) => planner.pick(&tour, random),
                (Phase::Shop, Bot::Blind) => first_allowed(&tour, (0..3).map(Command::Buy)),

                (Phase::Shop, Bot::Planner(_)) => {
                    planner.shop(&mut tour, random);
                    Command::Next
                }
                _ => Command::Next,
            };
            tour.apply(command).expect("bots give only commands that are allowed");
        }
        tour
    }
}

pub fn scratch_with_a_plan(tour: &mut Tour, planner: &mut Planner, random: &mut Random) -> Command {
    if tour.hand.ticket == 1 {
        planner.prepare(tour, random);
    }
    scratch(tour, |board| scratching::planned_move(board, planner.style, random))
}

/// Makes moves until there are no more, and gives the command that scores the ticket.
pub fn scratch(tour: &mut Tour, mut next: impl FnMut(&Board) -> Option<Move>) -> Command {
    let mut board = tour.board();
    while let Some(chosen) = next(&board) {
        let mut step = |step| board.step_quietly(step).and_then(|()| tour.apply(Command::Step(step))).is_ok();
        let made = match chosen {
            Move::Nick(cell) => step(Step::Scrape(cell)),
            Move::Open(cell) => {
                let scrapes = std::iter::repeat(Step::Scrape(cell)).take_while(|&scrape| step(scrape)).count();
                step(Step::Open(cell)) || scrapes > 0
            }
        };
        if !made {
            break;
        }
    }
    Command::Step(Step::Score)
}

fn first_allowed(tour: &Tour, commands: impl IntoIterator<Item = Command>) -> Command {
    commands.into_iter().find(|&command| tour.allows(command).is_ok()).unwrap_or(Command::Next)
}

/// What the greedy bot does next between tickets.
pub fn greedy_choice(tour: &Tour) -> Command {
    match tour.phase {
        Phase::Picking => pick_the_rarest(tour),
        Phase::Shop => buy_the_dearest(tour),
        _ => Command::Next,
    }
}

fn pick_the_rarest(tour: &Tour) -> Command {
    let symbols = (0..).zip(&tour.offers).filter_map(|(offer, id)| Some((offer, Content::shipped().symbol(id)?)));
    let best = symbols.filter(|(_, symbol)| !symbol.trap).max_by_key(|(_, symbol)| (symbol.rarity, symbol.points));
    best.map_or(Command::Next, |(offer, _)| Command::Pick(offer))
}

/// With every slot full it sells its cheapest charm for a dearer one, and then removes traps and treats symbols.
fn buy_the_dearest(tour: &Tour) -> Command {
    let affordable = (0..).zip(&tour.shop.charms).filter(|(_, offer)| !offer.sold && offer.price <= tour.tokens);
    let dearest = affordable.max_by_key(|(_, offer)| offer.price);
    let cheapest = (0..).zip(&tour.charms).min_by_key(|(_, held)| held.paid);
    let sale = cheapest.filter(|(_, held)| dearest.is_some_and(|(_, offer)| offer.price > held.paid));
    let is_trap = |id: &str| Content::shipped().symbol(id).is_some_and(|symbol| symbol.trap);
    let trap = (0..).zip(&tour.bag).find(|(_, piece)| is_trap(&piece.symbol));
    let newest = (0..).zip(&tour.bag).filter(|(_, it)| !is_trap(&it.symbol) && it.treatment.is_none()).last();
    let commands = [
        dearest.map(|(offer, _)| Command::Buy(offer)),
        sale.map(|(slot, _)| Command::Sell(slot)),
        newest.map(|(piece, _)| Command::Treat(piece)),
        trap.map(|(piece, _)| Command::Remove(piece)),
    ];
    first_allowed(tour, commands.into_iter().flatten())
}
