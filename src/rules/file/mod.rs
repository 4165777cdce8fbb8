//! Reading ticket files. docs/tickets.md describes the format.

mod json;
mod layout;
mod setup;
mod table;

pub use json::{Fault, Node, Object};
pub use layout::Grid;
pub use setup::{Cover, Setup};

use super::face::is_name;
use super::mechanics::{self, Build};
use super::ticket::{PrizeTable, Rules, Stall, Ticket};
use crate::assets;
use crate::language::Localized;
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

#[derive(Clone, Debug, PartialEq)]
pub struct TicketError {
    pub file: String,
    pub fault: Fault,
}

impl fmt::Display for TicketError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Fault { line, key, message } = &self.fault;
        let key = if key.is_empty() { String::new() } else { format!(", {}", json::quoted(key)) };
        write!(out, "{}: line {line}{key}: {message}", self.file)
    }
}

impl std::error::Error for TicketError {}

impl Ticket {
    /// Reads a ticket file with every check but that its drawings exist.
    pub fn parse(file_name: &str, text: &str) -> Result<Ticket, TicketError> {
        read(file_name, text, |root| ticket(root, Drawings::Trusted))
    }

    /// Reads a ticket file with every check.
    pub fn parse_with_art(file_name: &str, text: &str) -> Result<Ticket, TicketError> {
        read(file_name, text, |root| ticket(root, Drawings::Checked))
    }
}

impl PrizeTable {
    /// Reads a bare table, or the table of a chance ticket.
    pub fn parse(file_name: &str, text: &str) -> Result<PrizeTable, TicketError> {
        read(file_name, text, |root| {
            let file = root.object(&KEYS)?;
            if root.object(&table::KEYS).is_ok() {
                return table::read(&file);
            }
            match ticket(root, Drawings::Trusted)?.rules {
                Rules::Chance { table, .. } => Ok(table),
                Rules::Skill(_) => Err(file.get("mechanic")?.fault("a skill ticket has no print run, and so no odds")),
            }
        })
    }
}

fn read<T>(file: &str, text: &str, build: impl Fn(&Node) -> Result<T, Fault>) -> Result<T, TicketError> {
    let root = match text.len() {
        0..=MAX_FILE => Node::parse(text),
        _ => Err(Fault { line: 1, key: String::new(), message: TOO_LARGE.into() }),
    };
    root.and_then(|root| build(&root)).map_err(|fault| TicketError { file: file.into(), fault })
}

fn ticket(root: &Node, art: Drawings) -> Result<Ticket, Fault> {
    let file = root.object(&KEYS)?;
    let mechanics: Vec<_> = mechanics::all().map(|mechanic| (mechanic.name, mechanic)).collect();
    let mechanic = file.get("mechanic")?.one_of(&mechanics)?;
    let price = table::price(&file)?;
    let (keys, groups) = mechanic.vocabulary();
    let layout = Layout::read(&file, &groups, art)?;
    let rules = file.section("rules", &keys)?;
    let mut setup = Setup { rules, price, prizes: Vec::new(), layout: &layout, file, art };
    let rules = match mechanic.build {
        Build::Chance(build) => {
            let table = table::read(&file)?;
            setup.prizes = table.prizes.iter().rev().map(|row| row.prize).collect();
            let rules = mechanics::chance::with_extras(build(&setup)?, &setup)?;
            table::check_printable(&file, &*rules)?;
            Rules::Chance { rules, table }
        }
        Build::Skill(build) => match file.optional("tickets").or(file.optional("prizes")) {
            Some(node) => return Err(node.fault("a skill ticket has no print run")),
            None => Rules::Skill(build(&setup)?),
        },
    };
    Ok(Ticket {
        id: name(file.get("id")?)?,
        title: localized(file.get("title")?)?,
        how: localized(file.get("how")?)?,
        art: art.drawing("tickets", file.get("art")?)?,
        stall: file.get("stall")?.one_of(&Stall::ALL.map(|stall| (stall.id(), stall)))?,
        level: file.get("level")?.whole(1..=999)?,
        price,
        threshold: file.or("threshold", 0.8, |node| node.number(0.1..=1.))?,
        magnification: file.or("magnification", 1., |node| node.number(1.0..=4.))?,
        cells: layout.cells,
        panels: layout.panels,
        labels: layout.labels,
        mechanic: mechanic.name,
        rules,
    })
}

/// Whether the drawings that a file names are looked up.
#[derive(Clone, Copy, PartialEq)]
enum Drawings {
    Trusted,
    Checked,
}

impl Drawings {
    fn drawing(self, folder: &str, node: &Node) -> Result<String, Fault> {
        let name = name(node)?;
        if self == Drawings::Checked && assets::art(&format!("{folder}/{name}.svg")).is_none() {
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
            text => Ok(text.to_string()),
        }
    };
    Ok(Localized { en: line("en")?, zh: line("zh")? })
}
