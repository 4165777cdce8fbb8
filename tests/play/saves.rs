//! Saves made with the library, to put the binary in any position.

use rand::seq::IndexedRandom;
use rand::SeedableRng;
use silverlining::career::{Account, Career, Command, Day, InHand};
use silverlining::foil::Tool;
use silverlining::rules::catalogue::Catalogue;
use silverlining::rules::ticket::Rules;
use silverlining::rules::Random;
use silverlining::save::{decode, encode, Save, Settings};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use tempfile::TempDir;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::shipped);

pub fn apply(career: &mut Career, command: Command) {
    career.apply(&CATALOGUE, command, Day(0)).unwrap();
}

/// A rich player with every stall open, who has just bought this ticket and holds this tool.
pub fn holding(ticket: &str, tool: Tool, seed: u64) -> Save {
    const FORTUNE: u64 = 100_000;
    let mut career = Career::new(seed, &CATALOGUE);
    apply(&mut career, Command::Settle);
    while career.welcome_left() > 0 {
        apply(&mut career, Command::Again);
        apply(&mut career, Command::Settle);
    }
    career.level.number = CATALOGUE.tickets.last().unwrap().level;
    career.coins += FORTUNE;
    career.ledger.totals[Account::Goals as usize] += FORTUNE;
    career.stock.get_mut(ticket).unwrap().count = 1;
    if !career.owns(tool) {
        apply(&mut career, Command::BuyTool(tool));
    }
    apply(&mut career, Command::Buy(ticket.into()));
    career.reconcile(&CATALOGUE);
    Save { career, ..Save::default() }
}

/// With reduced motion there are no crumbs and the sheen stays put, so only scratches change the picture.
pub fn without_motion(ticket: &str) -> Save {
    Save { settings: Settings { reduced_motion: true, ..Settings::default() }, ..holding(ticket, Tool::default(), 1) }
}

/// The same save, but for what is printed under the foil. What looks the same in both gives nothing away.
pub fn twin(save: &Save) -> Save {
    let (mut twin, ticket) = (save.clone(), CATALOGUE.get(&held(save).deal.ticket).unwrap());
    let (own, random) = (&held(save).deal.face, &mut Random::seed_from_u64(1));
    let covered: Vec<usize> = (0..own.len()).filter(|&cell| ticket.cells[cell].covered).collect();
    // A skill ticket's clues have to stay true, which leaves few faces: some of another deal's, or a shuffle of its own.
    let mut faces = (1..200_000).map(|attempt| {
        let mut face = own.clone();
        if attempt < 200 {
            let other = holding(&ticket.id, Tool::default(), save.career.seed + attempt);
            covered.iter().for_each(|&cell| face[cell] = held(&other).deal.face[cell].clone());
        } else {
            (0..=attempt % 3)
                .for_each(|_| face.swap(*covered.choose(random).unwrap(), *covered.choose(random).unwrap()));
        }
        face
    });
    let dealt = twin.career.table.as_mut().unwrap();
    dealt.deal.face = faces.find(|face| face != own && ticket.rules.accepts(face)).expect(&ticket.id);
    if let Rules::Chance { rules, .. } = &ticket.rules {
        dealt.deal.owed = rules.judge(&dealt.deal.face, &vec![true; dealt.deal.face.len()]).prize;
    }
    twin
}

/// Two saves that look the same, with a collected ticket, and whose next tickets differ.
pub fn about_to_buy() -> [Save; 2] {
    let mut save = holding("lucky-clover", Tool::default(), 1);
    [Command::Settle, Command::Collect].into_iter().for_each(|command| apply(&mut save.career, command));
    let mut other = save.clone();
    other.career.seed += 1;
    [save, other]
}

pub fn held(save: &Save) -> &InHand {
    save.career.table.as_ref().unwrap()
}

pub fn folder_with(save: &Save) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.dat"), encode(save)).unwrap();
    folder
}

/// None until the first write, and for a moment during each.
pub fn stored(folder: &Path) -> Option<Save> {
    Some(decode(&fs::read(folder.join("save.dat")).ok()?).unwrap())
}
