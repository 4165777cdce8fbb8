//! Has a mechanic build the rules that a file describes.

use super::faults::Faults;
use super::layout::Layout;
use super::{table, Checks, Object, Setup};
use crate::rules::mechanics::chance::{broken_promises, with_extras};
use crate::rules::mechanics::{Build, Built, Chance, Mechanic};
use crate::rules::ticket::Rules;

pub fn read(
    file: Object,
    mechanic: Option<&Mechanic>,
    layout: &Layout,
    checks: Checks,
    faults: &mut Faults,
) -> Option<Rules> {
    let table_key = file.optional("tickets").or(file.optional("prizes"));
    let has_table = mechanic.map_or(table_key.is_some(), |mechanic| matches!(mechanic.build, Build::Chance(_)));
    let table = has_table.then(|| table::read(&file, faults));
    let mechanic = mechanic?;
    let rules = match file.optional("rules") {
        Some(node) => faults.object(node, &mechanic.vocabulary().0)?,
        None => faults.note(file.section("rules", &[]))?,
    };
    let price = table::price(&file).unwrap_or(1);
    let mut setup = Setup { rules, price, prizes: Vec::new(), layout, file, checks };
    match mechanic.build {
        Build::Chance(build) => {
            let table = table.filter(|table| !table.prizes.is_empty())?;
            setup.prizes = table.prizes.iter().rev().map(|row| row.prize).collect();
            let rules = note_built(build(&setup).and_then(|rules| with_extras(rules, &setup)), layout, faults)?;
            table::check_printable(&file, &*rules, faults);
            // Dealing needs every row of the table and every cell, and prizes that can all be printed.
            let can_deal = layout.has_every_grid && table::is_sound(&file, &*rules);
            if checks == Checks::Thorough && can_deal {
                check_promises(&setup, &*rules, faults);
            }
            Some(Rules::Chance { rules, table })
        }
        Build::Skill(build) => {
            if let Some(node) = table_key {
                faults.add(node.fault("a skill ticket has no print run"));
            }
            note_built(build(&setup), layout, faults).map(Rules::Skill)
        }
    }
}

/// When a grid was left out for a fault of its own, a complaint about the cells would only repeat it.
fn note_built<T: ?Sized>(built: Built<T>, layout: &Layout, faults: &mut Faults) -> Option<Box<T>> {
    match built {
        Err(fault) if fault.key == "cells" && !layout.has_every_grid => None,
        built => faults.note(built),
    }
}

fn check_promises(setup: &Setup, rules: &dyn Chance, faults: &mut Faults) {
    for promise in broken_promises(rules, &setup.prizes) {
        let message =
            format!("no prize of this table is ever won with {}: change the prizes or the rule", promise.name);
        faults.add(
            setup.rules.optional(promise.key).map_or_else(|| setup.rules.fault(&message), |it| it.fault(&message)),
        );
    }
}
