//! Reads an entry's rules, and gathers the numbers that its line has to print.

use super::vocabulary::{self, EFFECTS, MOMENTS};
use crate::fair::content::{Category, Entry};
use crate::fair::rule::{Amount, Effect, Kind, Measure, Rule, Selector, Test, When};
use crate::rules::file::{Fault, Node, Object};

pub const FEAT_KEYS: [&str; 5] = ["opens", "if", "least", "most", "exactly"];
const BOUNDS: [&str; 4] = ["least", "most", "exactly", "multiple"];
const SCALING: [&str; 4] = ["from", "per", "every", "limit"];

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub symbols: &'a [String],
}

/// What the words of a rule may refer to.
#[derive(Clone, Copy)]
struct Scope {
    has_cell: bool,
    has_score: bool,
}

pub fn points(item: Object) -> Result<Option<u32>, Fault> {
    item.optional("points").map(|points| points.whole(1..=100_000)).transpose()
}

impl Reader<'_> {
    pub fn entry(self, category: Category, item: Object) -> Result<Entry, Fault> {
        let mut numbers: Vec<u64> = points(item)?.into_iter().map(u64::from).collect();
        let rules =
            item.or("rules", Vec::new(), |rules| rules.list(1..=8, |it| self.rule(it, category, &mut numbers)))?;
        if category == Category::Feat {
            self.feat_test(item, &mut numbers)?;
        }
        Ok(Entry { category, id: item.get("id")?.text()?.into(), numbers, rules })
    }

    pub fn feat_test(self, item: Object, numbers: &mut Vec<u64>) -> Result<Test, Fault> {
        self.test(item, item.get("if")?, Scope { has_cell: false, has_score: true }, numbers)
    }

    fn rule(self, node: &Node, owner: Category, numbers: &mut Vec<u64>) -> Result<Rule, Fault> {
        let then =
            node.object(&[&["when", "if", "unless", "then", "by", "on", "symbol"][..], &BOUNDS, &SCALING].concat())?;
        let mut effect = then.get("then")?.one_of(&EFFECTS)?;
        let is_piece = matches!(owner, Category::Symbol | Category::Treatment);
        let when = moment(then, effect, is_piece)?;
        if matches!(effect, Effect::Store | Effect::Forget) && !is_piece && owner != Category::Charm {
            return Err(then.get("then")?.fault("only a symbol or a charm can store"));
        }
        let fields = node.object(&keys_of(then, effect, when))?;
        let scope = Scope {
            has_cell: is_piece || matches!(when, When::Nick | When::Open),
            has_score: matches!(when, When::Scored | When::Night),
        };
        let test = match (fields.optional("if"), fields.optional("unless")) {
            (Some(measure), _) => Some(self.test(fields, measure, scope, numbers)?),
            (_, Some(measure)) => Some(Test { measure: self.measure(measure, scope)?, least: 0, most: 0, multiple: 1 }),
            _ => None,
        };
        if let Effect::AddSymbol(index) = &mut effect {
            let symbols: Vec<_> = self.symbols.iter().map(String::as_str).zip(0..).collect();
            *index = fields.get("symbol")?.one_of(&symbols)?;
        }
        let on = if effect.works_on_cells() { self.selector(fields.get("on")?, scope)? } else { Selector::ALL };
        Ok(Rule { when, test, effect, amount: self.amount(fields, effect, scope, numbers)?, on })
    }

    fn test(self, fields: Object, measure: &Node, scope: Scope, numbers: &mut Vec<u64>) -> Result<Test, Fault> {
        let measure = self.measure(measure, scope)?;
        let mut bound = |key, least| -> Result<Option<u64>, Fault> {
            let bound = fields.optional(key).map(|node| node.whole(least..=1_000_000_000_000)).transpose()?;
            numbers.extend(bound);
            Ok(bound)
        };
        let (least, most, exactly) = (bound("least", 0)?, bound("most", 0)?, bound("exactly", 0)?);
        let test = Test {
            measure,
            least: exactly.or(least).unwrap_or(most.is_none().into()),
            most: exactly.or(most).unwrap_or(u64::MAX),
            multiple: bound("multiple", 2)?.unwrap_or(1),
        };
        match test.least <= test.most {
            true => Ok(test),
            false => Err(fields.get("most")?.fault("this is below \"least\", so it can never hold")),
        }
    }

    fn amount(self, fields: Object, effect: Effect, scope: Scope, numbers: &mut Vec<u64>) -> Result<Amount, Fault> {
        let (least, most) = effect.range().unwrap_or((1., 1.));
        let tenths = effect == Effect::Times;
        let read = |key, least, numbers: &mut Vec<u64>| {
            fields.optional(key).map(|node| number(node, least, most, tenths, numbers)).transpose()
        };
        let from = read("from", 0., numbers)?;
        if tenths {
            fields.get("by")?;
        }
        let by = read("by", if from.is_some() { -most } else { least }, numbers)?.unwrap_or(1);
        let every = fields.optional("every").map(|node| node.whole(2..=1_000)).transpose()?;
        numbers.extend(every);
        Ok(Amount {
            from,
            by,
            per: fields.optional("per").map(|per| self.measure(per, scope)).transpose()?,
            every: every.unwrap_or(1),
            limit: read("limit", 1., numbers)?.unwrap_or(i64::MAX),
        })
    }

    fn measure(self, node: &Node, scope: Scope) -> Result<Measure, Fault> {
        match vocabulary::measure(node.text()?, self.symbols).map_err(|cause| node.fault(cause))? {
            Measure::Cells(_) => self.selector(node, scope).map(Measure::Cells),
            Measure::Turn if !scope.has_cell => Err(node.fault(NO_CELL)),
            Measure::Score if !scope.has_score => Err(node.fault("the score is known only once the ticket is scored")),
            measure => Ok(measure),
        }
    }

    fn selector(self, node: &Node, scope: Scope) -> Result<Selector, Fault> {
        let selector = vocabulary::selector(node.text()?, self.symbols).map_err(|cause| node.fault(cause))?;
        let needs_a_cell = selector.place.needs_a_cell() || selector.this.is_some() || selector.kind == Kind::Alike;
        match needs_a_cell && !scope.has_cell {
            true => Err(node.fault(NO_CELL)),
            false => Ok(selector),
        }
    }
}

const NO_CELL: &str = "these words need a cell to start from: a symbol's own, or that of a \"nick\" or \"open\" rule";

/// The rule's `when`, which has to suit both its effect and its owner.
fn moment(fields: Object, effect: Effect, is_piece: bool) -> Result<When, Fault> {
    let suits_owner = |when| match when {
        When::Shut => is_piece,
        When::Always | When::Tour | When::Start | When::Night => !is_piece,
        When::Nick | When::Open | When::Count | When::Scored => true,
    };
    let suitable = MOMENTS.into_iter().filter(|&(_, when)| effect.moments().contains(&when) && suits_owner(when));
    let suitable: Vec<_> = suitable.collect();
    if suitable.is_empty() || is_piece && effect == Effect::Halve {
        return Err(fields.get("then")?.fault("a symbol or a treatment cannot have this effect"));
    }
    fields.get("when")?.one_of(&suitable)
}

/// The keys that mean something in this rule. Any other would be ignored, and so is a mistake.
fn keys_of(fields: Object, effect: Effect, when: When) -> Vec<&'static str> {
    let has = |key| fields.optional(key).is_some();
    let compounds = effect == Effect::Times && !has("from");
    let groups: [(bool, &[&str]); 10] = [
        (true, &["when", "then"]),
        (when != When::Always, &["if"]),
        (when != When::Always && !has("if"), &["unless"]),
        (has("if"), &BOUNDS),
        (effect.range().is_some(), &["by"]),
        (effect.scales(), &["per"]),
        (has("per"), &["from", "every"]),
        (has("per") && !compounds, &["limit"]),
        (effect.works_on_cells(), &["on"]),
        (matches!(effect, Effect::AddSymbol(_)), &["symbol"]),
    ];
    groups.into_iter().filter(|group| group.0).flat_map(|group| group.1).copied().collect()
}

/// A phrase holds whole numbers, so 1.5 is printed as the two numbers 1 and 5. Signs are left to the words.
fn number(node: &Node, least: f32, most: f32, tenths: bool, numbers: &mut Vec<u64>) -> Result<i64, Fault> {
    let scaled = node.number(least..=most)? * if tenths { 10. } else { 1. };
    if (scaled - scaled.round()).abs() > 0.001 {
        return Err(node.fault(if tenths { "expected one decimal place at most" } else { "expected a whole number" }));
    }
    let value = scaled.round() as i64;
    match value.unsigned_abs() {
        size if !tenths => numbers.push(size),
        size if size % 10 == 0 => numbers.push(size / 10),
        size => numbers.extend([size / 10, size % 10]),
    }
    Ok(value)
}
