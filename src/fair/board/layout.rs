//! A ticket's printed pieces, seen or not, with the sets of cells that rules ask for worked out once.

use crate::fair::cells::{CellSet, CELLS};
use crate::fair::content::{Family, Rarity};
use crate::fair::file::MAX_SYMBOLS;
use crate::fair::rule::{Effect, Switch, When};
use crate::fair::terms::{Printed, Terms};

#[derive(Clone, Default)]
pub struct Layout {
    pub pieces: [Printed; CELLS],
    /// For each cell, those that count as like it, itself included.
    pub alike: [CellSet; CELLS],
    pub families: [CellSet; Family::ALL.len()],
    pub traps: CellSet,
    pub rare: CellSet,
    pub treated: CellSet,
    /// The cells with a rule that makes others score again or not at all.
    pub repeaters: CellSet,
    /// The cells with a rule that multiplies the mult.
    pub multipliers: CellSet,
    /// The cells with a rule for when they are nicked and left shut.
    pub shut_scorers: CellSet,
}

impl Layout {
    pub fn new(terms: &Terms, pieces: [Printed; CELLS]) -> Layout {
        let mut layout = Layout { pieces, ..Layout::default() };
        let symbols = pieces.map(|piece| &terms.content.symbols[usize::from(piece.index)]);
        let mut same = [CellSet::NONE; MAX_SYMBOLS];
        for ((cell, piece), symbol) in CellSet::ALL.zip(pieces).zip(symbols) {
            let only_if = |wanted: bool| CellSet(u16::from(wanted) << cell);
            same[usize::from(piece.index)] |= CellSet::only(cell);
            layout.families[symbol.family as usize] |= CellSet::only(cell);
            layout.traps |= only_if(symbol.trap);
            layout.rare |= only_if(symbol.rarity == Rarity::Rare);
            layout.treated |= only_if(piece.treatment.is_some());
            let treatment = piece.treatment.map_or(&[][..], |it| &terms.content.treatment(it).entry.rules);
            for rule in symbol.entry.rules.iter().chain(treatment) {
                layout.repeaters |= only_if(matches!(rule.effect, Effect::Again | Effect::Mute));
                layout.multipliers |= only_if(rule.effect == Effect::Times);
                layout.shut_scorers |= only_if(rule.when == When::Shut);
            }
        }
        for (cell, symbol) in symbols.into_iter().enumerate() {
            layout.alike[cell] = match terms.is_on(Switch::FamiliesAlike) {
                true => layout.families[symbol.family as usize],
                false => same[usize::from(pieces[cell].index)],
            };
        }
        layout
    }
}
