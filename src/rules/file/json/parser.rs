//! Builds the tree from nanoserde's tokens. It reads on past a slip whose meaning is plain, to find the next.

use super::{quoted, Fault, Node, Value};
use crate::rules::file::faults::Faults;
use crate::rules::file::numeral;
use nanoserde::{DeJsonErr, DeJsonErrReason, DeJsonState, DeJsonTok as Token};
use std::collections::HashSet;
use std::rc::Rc;
use std::str::Chars;

const MAX_DEPTH: usize = 16;

/// The tree, unless a slip hid the shape of the rest of the file.
pub fn parse(text: &str, faults: &mut Faults) -> Option<Node> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut parser = Parser { state: DeJsonState::default(), text, chars: text.chars(), key: "".into(), faults };
    let root = parser.root();
    faults.note(root)
}

struct Parser<'a> {
    state: DeJsonState,
    text: &'a str,
    chars: Chars<'a>,
    /// The last key read, which places a slip of syntax.
    key: Rc<str>,
    faults: &'a mut Faults,
}

impl Parser<'_> {
    fn root(&mut self) -> Result<Node, Fault> {
        self.state.next(&mut self.chars);
        self.advance()?;
        let root = self.value("".into(), 0)?;
        if self.state.tok != Token::Eof || self.chars.next().is_some() {
            self.key = "".into();
            self.faults.add(self.fault("there is more text after the closing bracket"));
        }
        Ok(root)
    }

    /// The tokeniser is one character ahead, and may have counted the token's line end already.
    fn line(&self) -> usize {
        self.state.line + usize::from(self.state.cur != '\n')
    }

    fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { line: self.line(), key: self.key.to_string(), message: message.into() }
    }

    fn expected(&self, what: &str) -> Fault {
        let ended = if self.state.tok == Token::Eof { ", but the file ends" } else { "" };
        self.fault(format!("expected {what}{ended}"))
    }

    /// Reads the next token. A word without quotes is left as `BareIdent`, for the caller to complain of.
    fn advance(&mut self) -> Result<(), Fault> {
        self.state.tok = Token::Bof;
        let Err(DeJsonErr { msg, .. }) = self.state.next_tok(&mut self.chars) else { return Ok(()) };
        Err(self.fault(match (msg, self.state.cur) {
            _ if self.state.tok == Token::BareIdent => return Ok(()),
            (DeJsonErrReason::CannotParse(what), _) => format!("cannot read this {what}"),
            (_, found) => match found {
                '“' | '”' | '„' | '‘' | '’' | '\'' => {
                    format!("{found:?} does not belong here: use straight double quotes")
                }
                '\u{ff01}'..='\u{ff5e}' => format!("{found:?} does not belong here: type it in half width"),
                '`' => "'`' does not belong here: remove the ``` lines around the JSON".into(),
                _ if found.is_whitespace() => format!("{found:?} does not belong here: use a plain space"),
                _ => format!("{found:?} does not belong here"),
            },
        }))
    }

    /// A value that stands in for one which could not be read.
    fn slip(&mut self, message: String) -> Value {
        let fault = self.fault(message);
        self.faults.add(fault.clone());
        Value::Slip(fault)
    }

    /// Takes a number such as 380,976 before the tokeniser can split it.
    fn misspelt_number(&mut self) -> Option<Value> {
        while self.state.cur.is_ascii_whitespace() {
            self.state.next(&mut self.chars);
        }
        let unread = self.chars.as_str().len() + self.state.cur.len_utf8();
        let ahead = self.text.get(self.text.len().checked_sub(unread)?..).filter(|_| self.state.cur != '\0')?;
        let (written, message) = numeral::misspelt(ahead)?;
        written.chars().for_each(|_| self.state.next(&mut self.chars));
        Some(self.slip(message))
    }

    fn value(&mut self, key: Rc<str>, depth: usize) -> Result<Node, Fault> {
        if depth > MAX_DEPTH {
            return Err(self.fault(format!("brackets are nested more than {MAX_DEPTH} deep")));
        }
        let line = self.line();
        let value = match self.state.tok {
            Token::Null => Value::Null,
            Token::Bool(flag) => Value::Flag(flag),
            Token::U64(number) => Value::Number(number as f64),
            Token::I64(number) => Value::Number(number as f64),
            Token::F64(number) if numeral::is_ambiguous(&self.state.numbuf) => {
                Value::Ambiguous(number, self.state.numbuf.clone())
            }
            Token::F64(number) => Value::Number(number),
            Token::Str => Value::Text(self.state.strbuf.clone()),
            Token::BareIdent => {
                let mut word = self.state.identbuf.clone();
                while self.state.cur == '-' || self.state.cur.is_alphanumeric() {
                    word.push(self.state.cur);
                    self.state.next(&mut self.chars);
                }
                self.slip(format!("{} is no number, and text needs quotes", quoted(&word)))
            }
            Token::BlockOpen => {
                Value::List(self.items(Token::BlockClose, "a comma or ]", |it| it.value(key.clone(), depth + 1))?)
            }
            Token::CurlyOpen => {
                let mut seen = HashSet::new();
                Value::Object(self.items(Token::CurlyClose, "a comma or }", |it| it.field(&mut seen, depth + 1))?)
            }
            _ => return Err(self.expected("a value")),
        };
        self.advance()?;
        Ok(Node { line, key, value })
    }

    fn items(
        &mut self,
        close: Token,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<Node, Fault>,
    ) -> Result<Vec<Node>, Fault> {
        let mut items = Vec::new();
        self.advance()?;
        while self.state.tok != close {
            items.push(item(self)?);
            if self.state.tok == Token::Comma {
                self.advance()?;
            } else if self.state.tok != close {
                // Only a comma is missing if another item of the same kind begins here.
                let follows = match (&self.state.tok, items.last().map(|item| &item.value)) {
                    (Token::Str, _) if close == Token::CurlyClose => true,
                    (Token::CurlyOpen, Some(Value::Object(_))) | (Token::BlockOpen, Some(Value::List(_))) => {
                        close == Token::BlockClose
                    }
                    _ => false,
                };
                if !follows {
                    return Err(self.expected(separator));
                }
                self.faults.add(self.expected(separator));
            }
        }
        Ok(items)
    }

    fn field(&mut self, seen: &mut HashSet<Rc<str>>, depth: usize) -> Result<Node, Fault> {
        if self.state.tok != Token::Str {
            return Err(self.expected("a key in double quotes"));
        }
        self.key = self.state.strbuf.as_str().into();
        if !seen.insert(self.key.clone()) {
            self.faults.add(self.fault("this key is repeated"));
        }
        let line = self.line();
        self.advance()?;
        if self.state.tok != Token::Colon {
            return Err(self.expected("a colon"));
        }
        let misspelt = self.misspelt_number();
        self.advance()?;
        if let Some(value) = misspelt {
            return Ok(Node { line, key: self.key.clone(), value });
        }
        Ok(Node { line, ..self.value(self.key.clone(), depth)? })
    }
}
