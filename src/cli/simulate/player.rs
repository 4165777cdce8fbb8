//! A bot at the table, giving the commands that the screens would.

use super::Bot;
use crate::career::{Career, Command, Day, Event, Refusal};
use crate::rules::catalogue::Catalogue;
use crate::rules::Random;
use rand::SeedableRng;

const TICKETS_A_DAY: u64 = 50;
/// Careers start on different dates in the four years from 2026, and so meet different daily tickets.
const FIRST_DAY: u64 = 20_454;
const START_DAYS: u64 = 1_461;

pub struct Player<'a> {
    pub career: Career,
    bot: Bot,
    catalogue: &'a Catalogue,
    random: Random,
}

impl<'a> Player<'a> {
    pub fn new(bot: Bot, career: Career, catalogue: &'a Catalogue) -> Player<'a> {
        Player { bot, random: Random::seed_from_u64(!career.seed), career, catalogue }
    }

    /// Takes a ticket if the table is free, plays it to the end and collects it. A refusal means that the bot is stuck.
    pub fn play_ticket(&mut self) -> Result<Vec<Event>, Refusal> {
        let Player { career, bot, catalogue, random } = self;
        let today = Day((FIRST_DAY + career.seed % START_DAYS + career.dealt / TICKETS_A_DAY) as i32);
        let mut events = Vec::new();
        if career.table.as_ref().is_none_or(|held| held.stage.prize().is_some()) {
            let mut command = Command::Again;
            if career.welcome_left() == 0 {
                while let Some(errand) = bot.errand(career, catalogue) {
                    events.extend(career.apply(catalogue, errand, today)?);
                }
                command = bot.next_ticket(career, catalogue, today, random);
            }
            events.extend(career.apply(catalogue, command, today)?);
        }
        if let Some(held) = &mut career.table {
            bot.play_out(catalogue.get(&held.deal.ticket).ok_or(Refusal::NotSold)?, &mut held.deal, random);
        }
        for command in [Command::Settle, Command::Collect] {
            events.extend(career.apply(catalogue, command, today)?);
        }
        Ok(events)
    }
}
