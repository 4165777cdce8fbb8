//! Saving, loading, dealing and the solvers.

use crate::player::career;
use crate::report::{median, milliseconds, quantile, Report};
use rand::SeedableRng;
use silverlining::launch::open_save;
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::Rules;
use silverlining::rules::Random;
use silverlining::save::Save;
use std::time::Duration;

pub fn measure(report: &mut Report) {
    let catalogue = Catalogue::shipped();
    for tickets in [10, 10_000, 100_000] {
        let (folder, save) =
            (tempfile::tempdir().unwrap(), Save { career: career(&catalogue, tickets), ..Save::default() });
        let saver = open_save(folder.path()).saver;
        let write = |round: u8| {
            let mut changed = save.clone();
            changed.settings.sound = round;
            saver.submit(changed);
            assert!(saver.flush(Duration::from_secs(5)));
        };
        report.add(
            format!("save_after_{tickets}_tickets_ms"),
            median((0..21).map(|round| milliseconds(|| write(round)))),
        );
        drop(saver);
        let load = || milliseconds(|| open_save(folder.path()).save.unwrap());
        report.add(format!("load_after_{tickets}_tickets_ms"), median((0..21).map(|_| load())));
    }

    let (random, mut worst_deal, mut worst_solve) = (&mut Random::seed_from_u64(1), 0f64, 0f64);
    for ticket in &catalogue.tickets {
        let (mut deals, mut solves) = (Vec::new(), vec![0.]);
        for game in 0..300 {
            match &ticket.rules {
                Rules::Metered => unreachable!("not in the catalogue"),
                Rules::Chance { rules, table } => {
                    let prize = table.prizes.get(game % (table.prizes.len() + 1)).map_or(0, |row| row.prize);
                    deals.push(milliseconds(|| rules.print(prize, random)));
                }
                Rules::Skill(rules) => {
                    let (mut face, mut moves) = (Vec::new(), Vec::new());
                    deals.push(milliseconds(|| face = rules.deal(random)));
                    while !rules.judge(&face, &moves).finished {
                        solves.push(milliseconds(|| moves.push(rules.best_move(&face, &moves))));
                    }
                    solves.push(milliseconds(|| rules.review(&face, &moves)));
                }
            }
        }
        worst_deal = worst_deal.max(quantile(deals, 0.99));
        worst_solve = worst_solve.max(quantile(solves, 0.99));
    }
    report.add("deal_worst_ticket_ms", worst_deal);
    report.add("solver_worst_ticket_ms", worst_solve);
}
