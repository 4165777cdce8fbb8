//! Numbers as people write them, which JSON would misread, or refuse without naming the cause.

/// What separates thousands, or decimals, somewhere in the world.
const SEPARATORS: [char; 10] = ['.', ',', '，', '\'', '’', '_', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];
const UNITS: [char; 7] = ['$', '€', '£', '¥', '￥', '元', '%'];

/// Whether a JSON number could also be thousands with a point between them, as 25.000 is in German.
pub fn is_ambiguous(number: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    number.split_once('.').is_some_and(|(whole, fraction)| {
        (1..=3).contains(&whole.len())
            && fraction.len() == 3
            && !whole.starts_with('0')
            && are_digits(whole)
            && are_digits(fraction)
    })
}

pub fn ambiguity(number: &str) -> String {
    let (thousands, decimal) = (number.replace('.', ""), number.trim_end_matches('0').trim_end_matches('.'));
    let decimal = if decimal == number { format!("{number}0") } else { decimal.into() };
    format!("{number} is ambiguous, since a point may separate thousands: write {thousands} or {decimal}")
}

/// If the value of a key starts with a number that JSON does not allow, that number and what is wrong with it.
/// Items of a list are not checked, since there a comma separates them.
pub fn misspelt(value: &str) -> Option<(&str, String)> {
    let unsigned = value.strip_prefix(UNITS).map_or(value, |rest| rest.trim_start_matches(' '));
    let mut rest = after_digits(unsigned)?;
    while let Some(further) = rest.strip_prefix(SEPARATORS).and_then(after_digits) {
        rest = further;
    }
    let number = &unsigned[..unsigned.len() - rest.len()];
    let rest = rest.trim_start_matches([' ', '\u{a0}']).strip_prefix(UNITS).unwrap_or(rest);
    let written = &value[..value.len() - rest.len()];
    let groups: Vec<&str> = number.split(SEPARATORS).collect();
    let is_json = groups.len() == 1 || groups.len() == 2 && number.contains('.');
    let cause = match &groups[1..] {
        _ if is_json && written == number => return None,
        _ if is_json => "has a unit: write the number alone".into(),
        later if later.iter().all(|group| group.len() == 3) && !number.starts_with('0') => {
            format!("has a separator between its thousands: write {}", groups.concat())
        }
        [fraction] if number.contains(',') => format!("has a decimal comma: write {}.{fraction}", groups[0]),
        _ => "has separators: write digits only, with a point before any decimals".into(),
    };
    Some((written, format!("{} {cause}", written.chars().take(40).collect::<String>())))
}

/// What follows the digits at the start, if there are any.
fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|character: char| character.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}
