//! Reads the files of assets/fair. docs/fair.md describes the format.

mod proof;
mod rules;
mod vocabulary;

pub use proof::Lookup;

use super::cells::CELLS;
use super::content::{Category, Charm, Content, Entry, Family, Feat, Kit, Rarity, Symbol, Treating};
use super::hand::Treatment;
use super::tour::NIGHTS;
use crate::assets;
use crate::rules::file::{Fault, Node, Object};
use rules::Reader;
use std::fmt;

/// A board keeps a bit for each symbol.
pub(super) const MAX_SYMBOLS: usize = 128;
const MAX_ENTRIES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub file: String,
    pub fault: Fault,
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Fault { line, key, message } = &self.fault;
        let key = if key.is_empty() { String::new() } else { format!(", {key:?}") };
        write!(out, "{}: line {line}{key}: {message}", self.file)
    }
}

impl std::error::Error for FileError {}

/// The key that holds a file's list, which is also the shipped file's name.
fn list_key(category: Category) -> String {
    format!("{}s", category.id())
}

/// What a file lists, going by its first key or else by its name. A ticket file lists none of these.
pub fn category_of(name: &str, text: &str) -> Option<Category> {
    let stem = name.rsplit(['/', '\\']).next().and_then(|name| name.strip_suffix(".json"));
    let mut clues = text.split('"').nth(1).into_iter().chain(stem);
    clues.find_map(|clue| Category::ALL.into_iter().find(|&category| list_key(category) == clue))
}

pub(super) fn read_shipped() -> Result<Content, FileError> {
    Files { replaced: None, lookup: None }.read()
}

/// Reads the fair with this file in the place of the shipped one of its category, and checks that everything in the
/// file has its drawing and its strings.
pub fn check(category: Category, name: &str, text: &str, lookup: &dyn Lookup) -> Result<Content, FileError> {
    Files { replaced: Some((category, name, text)), lookup: Some(lookup) }.read()
}

struct Files<'a> {
    replaced: Option<(Category, &'a str, &'a str)>,
    lookup: Option<&'a dyn Lookup>,
}

impl Files<'_> {
    fn read(&self) -> Result<Content, FileError> {
        // Rules name symbols, later ones too, so their ids come first.
        let symbol_keys = ["family", "rarity", "points", "trap", "rules"];
        let ids = self.list(Category::Symbol, &symbol_keys, |item| Ok(item.get("id")?.text()?.to_string()))?;
        let reader = Reader { symbols: &ids };
        let symbols = self.entries(Category::Symbol, &symbol_keys, reader, symbol)?;
        let charms = self.entries(Category::Charm, &["rarity", "price", "theme", "rules"], reader, charm)?;
        let mut treatments = Treatment::ALL.into_iter();
        let content = Content {
            twists: self.entries(Category::Twist, &["rules"], reader, |_, entry| Ok(entry))?,
            stakes: self.entries(Category::Stake, &["rules"], reader, |_, entry| Ok(entry))?,
            kits: self.entries(Category::Kit, &["bag", "rules"], reader, |item, entry| kit(item, entry, reader))?,
            treatments: self.entries(Category::Treatment, &["price", "rules"], reader, |item, entry| {
                item.get("id")?.one_of(&[(treatments.next().map_or("", Treatment::id), ())])?;
                Ok(Treating { entry, price: item.get("price")?.whole(1..=99)? })
            })?,
            feats: self
                .entries(Category::Feat, &rules::FEAT_KEYS, reader, |item, entry| feat(item, entry, reader, &charms))?,
            rents: self.file(Category::Stake, |root| {
                let nights = NIGHTS as usize;
                root.get("rents")?.list(nights..=nights, |rent| rent.whole(1..=1_000_000_000))
            })?,
            symbols,
            charms,
        };
        Ok(content)
    }

    fn file<T>(&self, category: Category, read: impl FnOnce(Object) -> Result<T, Fault>) -> Result<T, FileError> {
        let key = list_key(category);
        let shipped = format!("{key}.json");
        let (name, text) = match self.replaced {
            Some((replaced, name, text)) if replaced == category => (name, text),
            _ => (shipped.as_str(), assets::fair(&shipped).unwrap_or_default()),
        };
        let keys = [key.as_str(), "rents"];
        let keys = &keys[..if category == Category::Stake { 2 } else { 1 }];
        Node::parse(text)
            .and_then(|root| read(root.object(keys)?))
            .map_err(|fault| FileError { file: name.into(), fault })
    }

    fn list<T>(
        &self,
        category: Category,
        keys: &[&str],
        mut read: impl FnMut(Object) -> Result<T, Fault>,
    ) -> Result<Vec<T>, FileError> {
        let length = match category {
            Category::Symbol => 1..=MAX_SYMBOLS,
            Category::Treatment => Treatment::ALL.len()..=Treatment::ALL.len(),
            _ => 1..=MAX_ENTRIES,
        };
        let keys = [&["id"], keys].concat();
        self.file(category, |root| root.get(&list_key(category))?.list(length, |item| read(item.object(&keys)?)))
    }

    fn entries<T>(
        &self,
        category: Category,
        keys: &[&str],
        reader: Reader,
        mut finish: impl FnMut(Object, Entry) -> Result<T, Fault>,
    ) -> Result<Vec<T>, FileError> {
        let mut ids = Vec::new();
        let lookup = self.lookup.filter(|_| self.replaced.is_some_and(|replaced| replaced.0 == category));
        self.list(category, keys, |item| {
            let (node, entry) = (item.get("id")?, reader.entry(category, item)?);
            if !entry.id.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
                return Err(node.fault("an id is made of small letters, digits and hyphens"));
            }
            if ids.contains(&entry.id) {
                return Err(node.fault(format!("another {} has the id \"{}\"", category.id(), entry.id)));
            }
            ids.push(entry.id.clone());
            let flaw = lookup.and_then(|lookup| proof::flaw(&entry, lookup));
            let finished = finish(item, entry)?;
            flaw.map_or(Ok(finished), |flaw| Err(node.fault(flaw)))
        })
    }
}

fn rarity(item: Object) -> Result<Rarity, Fault> {
    item.get("rarity")?.one_of(&Rarity::ALL.map(|rarity| (rarity.id(), rarity)))
}

fn symbol(item: Object, entry: Entry) -> Result<Symbol, Fault> {
    Ok(Symbol {
        entry,
        family: item.get("family")?.one_of(&Family::ALL.map(|family| (family.id(), family)))?,
        rarity: rarity(item)?,
        points: rules::points(item)?.unwrap_or(0),
        trap: item.or("trap", false, Node::flag)?,
    })
}

fn charm(item: Object, entry: Entry) -> Result<Charm, Fault> {
    item.get("rules")?;
    let theme = item.get("theme")?.text()?.into();
    Ok(Charm { entry, rarity: rarity(item)?, price: item.get("price")?.whole(1..=99)?, theme })
}

fn kit(item: Object, entry: Entry, reader: Reader) -> Result<Kit, Fault> {
    let ids: Vec<&str> = reader.symbols.iter().map(String::as_str).collect();
    let counts = item.get("bag")?.object(&ids)?;
    let mut bag = Vec::new();
    for id in ids {
        bag.extend(std::iter::repeat_n(id.to_string(), counts.or(id, 0, |count| count.whole(1..=99))?));
    }
    match bag.len() {
        CELLS.. => Ok(Kit { entry, bag }),
        size => Err(counts.fault(format!("a bag needs {CELLS} pieces to fill a ticket, and this has {size}"))),
    }
}

fn feat(item: Object, entry: Entry, reader: Reader, charms: &[Charm]) -> Result<Feat, Fault> {
    let charm = item.get("opens")?;
    let id = charm.text()?;
    if charms.iter().all(|charm| charm.entry.id != id) {
        return Err(charm.fault(format!("there is no charm {id:?}")));
    }
    Ok(Feat { entry, charm: id.into(), test: reader.feat_test(item, &mut Vec::new())? })
}
