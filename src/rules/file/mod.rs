//! Reading ticket files. docs/tickets.md describes the format.

mod faults;
mod json;
mod layout;
mod numeral;
mod rules;
mod setup;
mod spreadsheet;
mod table;

pub use json::{Fault, Node, Object};
pub use layout::Grid;
pub use setup::{Cover, Setup};

use super::face::is_name;
use super::mechanics;
use super::ticket::{PrizeTable, Rules, Stall, Ticket};
use crate::assets;
use crate::language::Localized;
use faults::Faults;
use layout::Layout;
use std::fmt;

/// The size in bytes above which a file is refused unread.
pub const MAX_FILE: usize = 1_000_000;
pub const TOO_LARGE: &str = "the file is over 1 MB";

#[rustfmt::skip]
const KEYS: [&str; 16] = [
    "id", "title", "how", "art", "stall", "level", "price", "mechanic", "rules", "threshold", "magnification",
    "cells", "panels", "labels", "tickets", "prizes",
];

/// The faults of a file, in the order of its lines. It shows as a line for each.
#[derive(Clone, Debug, PartialEq)]
pub struct TicketError {
    pub file: String,
    pub faults: Vec<Fault>,
}

impl fmt::Display for TicketError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, Fault { line, key, message }) in self.faults.iter().enumerate() {
            let key = if key.is_empty() { String::new() } else { format!(", {}", json::quoted(key)) };
            write!(out, "{}{}: line {line}{key}: {message}", if index > 0 { "\n" } else { "" }, self.file)?;
        }
        Ok(())
    }
}

impl std::error::Error for TicketError {}

impl Ticket {
    /// Reads a ticket file with the checks that are quick enough for start-up.
    pub fn parse(file_name: &str, text: &str) -> Result<Ticket, TicketError> {
        read(file_name, text, |root, faults| ticket(root, Checks::Quick, faults))
    }

    /// Reads a ticket file, and also checks that its drawings exist and that all it names can be dealt.
    pub fn parse_with_art(file_name: &str, text: &str) -> Result<Ticket, TicketError> {
        read(file_name, text, |root, faults| ticket(root, Checks::Thorough, faults))
    }
}

impl PrizeTable {
    /// Reads a bare table, or the table of a chance ticket.
    pub fn parse(file_name: &str, text: &str) -> Result<PrizeTable, TicketError> {
        read(file_name, text, |root, faults| {
            let file = faults.note(root.any_object())?;
            if KEYS.iter().all(|key| table::KEYS.contains(key) || file.optional(key).is_none()) {
                return Some(table::read(&faults.object(root, &table::KEYS)?, faults));
            }
            match ticket(root, Checks::Quick, faults)?.rules {
                Rules::Chance { table, .. } => Some(table),
                Rules::Skill(_) | Rules::Metered => {
                    faults.add(file.optional("mechanic")?.fault("a skill ticket has no print run, and so no odds"));
                    None
                }
            }
        })
    }
}

/// What `build` makes of the file counts only if no fault was noted on the way.
fn read<T>(file: &str, text: &str, build: impl Fn(&Node, &mut Faults) -> Option<T>) -> Result<T, TicketError> {
    if text.len() > MAX_FILE {
        let fault = Fault { line: 1, key: String::new(), message: TOO_LARGE.into() };
        return Err(TicketError { file: file.into(), faults: vec![fault] });
    }
    let mut faults = Faults::default();
    let built = Node::parse_noting(text, &mut faults).and_then(|root| build(&root, &mut faults));
    let mut faults = faults.into_list();
    built.filter(|_| faults.is_empty()).ok_or_else(|| {
        spreadsheet::explain(text, &mut faults);
        // A fault of the file as a whole, such as a missing key, often follows from one on a line.
        faults.sort_by_key(|fault| (fault.key.is_empty(), fault.line));
        TicketError { file: file.into(), faults }
    })
}

fn ticket(root: &Node, checks: Checks, faults: &mut Faults) -> Option<Ticket> {
    let file = faults.object(root, &KEYS)?;
    let id = faults.note(file.get("id").and_then(name));
    let [title, how] = ["title", "how"].map(|key| faults.note(file.get(key).and_then(localized)));
    let art = faults.note(file.get("art").and_then(|node| checks.drawing("tickets", node)));
    let stall = faults.note(file.get("stall").and_then(|node| node.one_of(&Stall::ALL.map(|it| (it.id(), it)))));
    let level = faults.note(file.get("level").and_then(|node| node.whole(1..=999)));
    let price = faults.note(table::price(&file));
    let threshold = faults.note(file.or("threshold", 0.8, |node| node.number(0.1..=1.)));
    let magnification = faults.note(file.or("magnification", 1., |node| node.number(1.0..=4.)));
    let mechanics: Vec<_> = mechanics::all().map(|mechanic| (mechanic.name, mechanic)).collect();
    let mechanic = faults.note(file.get("mechanic").and_then(|node| node.one_of(&mechanics)));
    // With the mechanic unknown, the groups of any will do, so that the layout is checked all the same.
    let possible = mechanics::all().filter(|other| mechanic.is_none_or(|known| known.name == other.name));
    let mut groups: Vec<&str> = Vec::new();
    for group in possible.flat_map(|mechanic| mechanic.vocabulary().1) {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    let layout = Layout::read(&file, &groups, checks, faults);
    let rules = rules::read(file, mechanic, &layout, checks, faults);
    Some(Ticket {
        id: id?,
        title: title?,
        how: how?,
        art: art?,
        stall: stall?,
        level: level?,
        price: price?,
        threshold: threshold?,
        magnification: magnification?,
        cells: layout.cells,
        panels: layout.panels,
        labels: layout.labels,
        mechanic: mechanic?.name,
        rules: rules?,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Checks {
    Quick,
    /// Also looks up each drawing, and deals faces until each way to win has come up.
    Thorough,
}

impl Checks {
    fn drawing(self, folder: &str, node: &Node) -> Result<String, Fault> {
        let name = name(node)?;
        if self == Checks::Thorough && assets::art(&format!("{folder}/{name}.svg")).is_none() {
            return Err(node.fault(format!("the drawing assets/art/{folder}/{name}.svg is missing")));
        }
        Ok(name)
    }
}

fn name(node: &Node) -> Result<String, Fault> {
    let text = node.text()?;
    if !is_name(text) {
        return Err(node.fault(format!("{} is not a name: use up to 40 of a-z, 0-9, - and _", json::quoted(text))));
    }
    Ok(text.into())
}

/// Reads `{"en": …, "zh": …}`.
pub fn localized(node: &Node) -> Result<Localized, Fault> {
    let languages = node.object(&["en", "zh"])?;
    let line = |code| {
        let node = languages.get(code)?;
        match node.text()? {
            text if text.chars().count() > 120 => Err(node.fault("over 120 characters will not fit on a ticket")),
            text => match text.chars().find(|&it| !matches!(it, ' ' | '\n') && (it.is_control() || it.is_whitespace()))
            {
                Some(unseen) => {
                    Err(node.fault(format!("this holds the invisible character {unseen:?}: use a plain space")))
                }
                None => Ok(text.to_string()),
            },
        }
    };
    Ok(Localized { en: line("en")?, zh: line("zh")? })
}
