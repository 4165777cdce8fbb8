//! The string tables, and text that is put together without allocating.

#[cfg(debug_assertions)]
pub mod lookups;

use crate::assets::STRINGS;
use crate::language::{Language, Phrase};
use icu_decimal::input::Decimal;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use nanoserde::DeJson;
use std::collections::HashMap;
use std::fmt::{self, Display, Write};
use std::sync::OnceLock;
use writeable::Writeable;

/// A short text on the stack. Whatever does not fit is left off.
pub type Text = arrayvec::ArrayString<400>;

pub fn text(value: impl Display) -> Text {
    let mut text = Text::new();
    let _ = write!(text, "{value}");
    text
}

struct Tables {
    strings: HashMap<String, String>,
    numbers: DecimalFormatter,
    plurals: PluralRules,
}

#[derive(Clone, Copy)]
pub struct Strings {
    pub language: Language,
    tables: &'static Tables,
}

impl Strings {
    pub fn of(language: Language) -> Strings {
        static TABLES: [OnceLock<Tables>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
        let tables = TABLES[language as usize].get_or_init(|| {
            let files = STRINGS.get_dir(language.code()).into_iter().flat_map(|folder| folder.files());
            let tables = files.filter_map(|file| file.contents_utf8()).map(HashMap::<String, String>::deserialize_json);
            Tables::new(language.code(), tables.flat_map(|table| table.expect("a shipped string table")).collect())
        });
        Strings { language, tables }
    }

    /// Every key, with its template.
    pub fn table(self) -> &'static HashMap<String, String> {
        &self.tables.strings
    }

    /// Tests build with debug assertions, so any screen that they show fails on a missing string.
    pub fn get(self, key: &str) -> &'static str {
        #[cfg(debug_assertions)]
        lookups::note(key, &[]);
        let found = self.table().get(key);
        debug_assert!(found.is_some(), "the {} string tables lack {key}", self.language.code());
        found.map_or("?", String::as_str)
    }

    /// The string for `group.name`.
    pub fn named(self, group: &str, name: &str) -> &'static str {
        self.get(&text(format_args!("{group}.{name}")))
    }

    /// A whole number as the language writes it.
    pub fn number(self, number: u64) -> Text {
        self.tables.decimal(number, 0)
    }

    /// A number with one decimal place.
    pub fn tenths(self, tenths: u64) -> Text {
        self.tables.decimal(tenths, 1)
    }

    /// A number with as many decimal places as it needs, up to two.
    pub fn hundredths(self, hundredths: u64) -> Text {
        let zeros = [10, 100].into_iter().filter(|&unit| hundredths.is_multiple_of(unit)).count() as u32;
        self.tables.decimal(hundredths / 10u64.pow(zeros), 2 - zeros as i16)
    }

    /// A string with its `{0}`, `{1}`… filled in.
    pub fn fill(self, key: &str, values: &[&dyn Display]) -> Text {
        substitute(self.get(key), |index, _, out| values.get(index).map_or(Ok(()), |value| write!(out, "{value}")))
    }

    /// As `fill`, with numbers. `{0|one:coin|other:coins}` is the form that goes with number 0.
    pub fn count(self, key: &str, numbers: &[u64]) -> Text {
        #[cfg(debug_assertions)]
        lookups::note(key, numbers);
        self.tables.count(self.get(key), numbers)
    }

    /// An empty phrase is empty text.
    pub fn phrase(self, phrase: &Phrase) -> Text {
        match phrase.key.as_str() {
            "" => Text::new(),
            key => self.count(key, &phrase.numbers),
        }
    }
}

impl Tables {
    fn new(code: &str, strings: HashMap<String, String>) -> Tables {
        let locale = &Locale::try_from_str(code).expect("a language's own code");
        let numbers = DecimalFormatter::try_new(locale.into(), Default::default()).expect("data for every locale");
        Tables {
            strings,
            numbers,
            plurals: PluralRules::try_new_cardinal(locale.into()).expect("data for every locale"),
        }
    }

    fn decimal(&self, digits: u64, places: i16) -> Text {
        let (decimal, mut out) = (Decimal::from(digits), Text::new());
        let decimal = Decimal::new(decimal.sign, decimal.absolute.multiplied_pow10(-places).padded_end(-places));
        let _ = self.numbers.format(&decimal).write_to(&mut out);
        out
    }

    fn count(&self, template: &str, numbers: &[u64]) -> Text {
        substitute(template, |index, forms, out| match (numbers.get(index), forms) {
            (None, _) => Ok(()),
            (Some(&number), None) => out.write_str(&self.decimal(number, 0)),
            (Some(&number), Some(forms)) => {
                let form = |wanted| {
                    let mut forms = forms.split('|').filter_map(|form| form.split_once(':'));
                    forms.find(|(name, _)| PluralCategory::get_for_cldr_string(name) == Some(wanted))
                };
                let chosen = form(self.plurals.category_for(number)).or(form(PluralCategory::Other));
                out.write_str(chosen.map_or("", |(_, words)| words))
            }
        })
    }
}

/// `write_value` is given each placeholder's index, and its plural forms if it has any.
fn substitute(template: &str, write_value: impl Fn(usize, Option<&str>, &mut Text) -> fmt::Result) -> Text {
    let mut out = Text::new();
    // Split at the braces, text and placeholders take turns.
    let _ = template.split(['{', '}']).enumerate().try_for_each(|(n, part)| {
        let (index, forms) = part.split_once('|').map_or((part, None), |(index, forms)| (index, Some(forms)));
        match index.parse() {
            Ok(index) if n % 2 == 1 => write_value(index, forms, &mut out),
            _ => out.write_str(part),
        }
    });
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_locale() {
        let english = Strings::of(Language::English);
        let shown = [0, 999, 1000, 1_002_003, u64::MAX].map(|n| english.number(n).to_string());
        assert_eq!(shown, ["0", "999", "1,000", "1,002,003", "18,446,744,073,709,551,615"]);
        assert_eq!([0, 5, 30, 12_345].map(|n| english.tenths(n).to_string()), ["0.0", "0.5", "3.0", "1,234.5"]);
        assert_eq!(Tables::new("de", HashMap::new()).decimal(12_345_678, 1).as_str(), "1.234.567,8");
    }

    #[test]
    fn plurals_follow_the_locale() {
        let forms = |code: &str| {
            let tables = Tables::new(code, HashMap::new());
            [0, 1, 2, 5, 21].map(|n| tables.count("{1|one:a|few:b|other:c}", &[1, n]).to_string()).concat()
        };
        assert_eq!(["en", "zh", "ru"].map(forms), ["caccc", "ccccc", "cabca"]);
    }

    #[test]
    fn values_go_where_their_indices_are() {
        let filled = substitute("{1}7{0} 8", |index, _, out| out.write_str(["{0}", "b"][index]));
        assert_eq!(filled.as_str(), "b7{0} 8");
    }
}
