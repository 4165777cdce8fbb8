//! Recognises a prize table that was pasted or exported from a spreadsheet.

use super::Fault;

const ADVICE: &str = "this looks like a table from a spreadsheet, and the file must be JSON: \
    write each row as {\"prize\": 25, \"count\": 100}, in the list \"prizes\"";

/// Replaces the faults that such rows cause, which would each name a symptom, with one that names the cause.
pub fn explain(text: &str, faults: &mut Vec<Fault>) {
    let lines: Vec<&str> = text.lines().collect();
    let advice = |line: usize, key: &str| Fault { line, key: key.into(), message: ADVICE.into() };
    if let Some(index) = lines.iter().position(|line| is_row(line)).filter(|_| !text.contains('{')) {
        *faults = vec![advice(index + 1, "")];
        return;
    }
    let is_symptom = |fault: &Fault| {
        ["prizes", "prize", "count"].contains(&&*fault.key)
            && lines.get(fault.line.wrapping_sub(1)).is_some_and(|line| is_row(line))
    };
    if let Some(line) = faults.iter().filter(|fault| is_symptom(fault)).map(|fault| fault.line).min() {
        faults.retain(|fault| !is_symptom(fault));
        let rows_above = lines[..line - 1].iter().rev().take_while(|line| is_row(line)).count();
        faults.push(advice(line - rows_above, "prizes"));
    }
}

/// Two fields or more, and none of JSON's keys.
fn is_row(line: &str) -> bool {
    let fields = line.split(['\t', ';', ',']).filter(|field| field.contains(char::is_alphanumeric));
    fields.count() >= 2 && !line.contains(['{', '}']) && !line.contains("\":")
}
