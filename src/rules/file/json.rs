//! Strict JSON in which every value knows its line.
//!
//! nanoserde's derived readers ignore unknown keys, let the last of two equal keys win and ignore text
//! after the value, so this builds a tree from its tokens instead.

mod parser;

use super::faults::Faults;
use super::numeral;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// What is wrong at one place in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    /// The nearest key, or nothing at the top of the file.
    pub key: String,
    pub message: String,
}

#[derive(Debug)]
pub struct Node {
    line: usize,
    /// Its own key, or that of the list which holds it.
    key: Rc<str>,
    value: Value,
}

#[derive(Debug)]
enum Value {
    Null,
    Flag(bool),
    Number(f64),
    /// A number such as 25.000, and how it was written.
    Ambiguous(f64, String),
    /// Text that is no value. Reading it gives the fault that the parser found.
    Slip(Fault),
    Text(String),
    List(Vec<Node>),
    Object(Vec<Node>),
}

/// The keys and values between a pair of braces.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    node: &'a Node,
    fields: &'a [Node],
}

impl Node {
    /// The tree, or the first slip of syntax.
    pub fn parse(text: &str) -> Result<Node, Fault> {
        let mut faults = Faults::default();
        let root = Node::parse_noting(text, &mut faults);
        match (root, faults.into_list().into_iter().next()) {
            (Some(root), None) => Ok(root),
            (_, fault) => Err(fault.expect("the parser gives up only at a fault")),
        }
    }

    /// Notes every slip of syntax, and gives the tree if its shape is clear in spite of them.
    pub(super) fn parse_noting(text: &str, faults: &mut Faults) -> Option<Node> {
        parser::parse(text, faults)
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { line: self.line, key: self.key.to_string(), message: message.into() }
    }

    fn expected(&self, what: impl Display) -> Fault {
        let found = match &self.value {
            Value::Null => "null".into(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Ambiguous(_, written) => written.clone(),
            Value::Slip(fault) => return fault.clone(),
            Value::Text(text) if text.parse::<u64>().is_ok() => {
                format!("the text {}: a number takes no quotes", quoted(text))
            }
            Value::Text(text) => format!("the text {}", quoted(text)),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn number(&self, range: RangeInclusive<f32>) -> Result<f32, Fault> {
        match self.value {
            Value::Ambiguous(number, ref written) if range.contains(&(number as f32 * 1000.)) => {
                Err(self.fault(numeral::ambiguity(written)))
            }
            Value::Number(number) | Value::Ambiguous(number, _) if range.contains(&(number as f32)) => {
                Ok(number as f32)
            }
            _ => Err(self.expected(format_args!("a number from {} to {}", range.start(), range.end()))),
        }
    }

    /// A whole number of any unsigned type. `10.0` counts as one, but `10.000` might mean ten thousand.
    pub fn whole<T: TryFrom<u64> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Result<T, Fault> {
        let whole = match self.value {
            Value::Ambiguous(_, ref written) => return Err(self.fault(numeral::ambiguity(written))),
            Value::Number(number) if number.fract() == 0. && (0. ..2f64.powi(53)).contains(&number) => {
                T::try_from(number as u64).ok().filter(|whole| range.contains(whole))
            }
            _ => None,
        };
        whole.ok_or_else(|| self.expected(format_args!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn text(&self) -> Result<&str, Fault> {
        match &self.value {
            Value::Text(text) if !text.trim().is_empty() => Ok(text),
            _ => Err(self.expected("some text in quotes")),
        }
    }

    /// The value that goes with this text.
    pub fn one_of<T: Copy>(&self, options: &[(&str, T)]) -> Result<T, Fault> {
        let text = self.text()?;
        let found = options.iter().find(|(name, _)| *name == text).map(|&(_, value)| value);
        found.ok_or_else(|| self.expected(format_args!("one of {}", listed(options.iter().map(|option| option.0)))))
    }

    /// A list with this many items, each read by `read`.
    pub fn list<'a, T>(
        &'a self,
        length: RangeInclusive<usize>,
        read: impl FnMut(&'a Node) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        match &self.value {
            Value::List(items) if length.contains(&items.len()) => items.iter().map(read).collect(),
            _ => Err(self.expected(format_args!("a list of {}", span(&length)))),
        }
    }

    /// An object with no keys but these.
    pub fn object(&self, keys: &[&str]) -> Result<Object<'_>, Fault> {
        let object = self.any_object()?;
        object.unknown_keys(keys).next().map_or(Ok(object), Err)
    }

    pub(super) fn any_object(&self) -> Result<Object<'_>, Fault> {
        match &self.value {
            Value::Object(fields) => Ok(Object { node: self, fields }),
            _ => Err(self.expected("an object in { }")),
        }
    }
}

impl<'a> Object<'a> {
    /// A fault for each key that is not one of these.
    pub(super) fn unknown_keys<'b>(self, keys: &'b [&str]) -> impl Iterator<Item = Fault> + use<'a, 'b> {
        self.fields.iter().filter(|field| !keys.contains(&&*field.key)).map(move |field| match keys {
            [] => field.fault("unknown key; there are none here"),
            _ => field.fault(format!("unknown key; the keys here are {}", keys.join(", "))),
        })
    }

    pub fn get(&self, key: &str) -> Result<&'a Node, Fault> {
        self.optional(key).ok_or_else(|| self.node.fault(format!("the key \"{key}\" is missing")))
    }

    pub fn optional(&self, key: &str) -> Option<&'a Node> {
        self.fields.iter().find(|field| &*field.key == key)
    }

    /// Reads an optional key.
    pub fn or<T>(&self, key: &str, default: T, read: impl FnOnce(&'a Node) -> Result<T, Fault>) -> Result<T, Fault> {
        self.optional(key).map_or(Ok(default), read)
    }

    /// The object under an optional key, which counts as empty when it is left out.
    pub fn section(&self, key: &str, keys: &[&str]) -> Result<Object<'a>, Fault> {
        self.or(key, Object { node: self.node, fields: &[] }, |node| node.object(keys))
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.node.fault(message)
    }
}

/// A file's text for a message: short, and with control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

pub(super) fn span(range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
