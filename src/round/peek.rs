//! How much has been seen of a ticket that pays by the foil removed.
//!
//! Saving every frame would wear the disk, and saving less often would let a kill undo a peek. So while the foil is
//! being rubbed, the save already counts all of it as gone up to the end of the present prize's range.

use crate::foil::Foil;
use crate::rules::mechanics::Skill;

const WHOLE: u16 = 1000;

/// All amounts are thousandths of the foil.
pub(super) struct Peek {
    /// Seen earlier, through scratches that this foil does not have.
    carried: u16,
}

impl Peek {
    pub fn resume(foil: &Foil) -> Peek {
        Peek { carried: foil.scratches().seen.saturating_sub(removed(foil)) }
    }

    pub fn seen(&self, foil: &Foil) -> u16 {
        (self.carried + removed(foil)).min(WHOLE)
    }

    /// Says whether the save counted too little, and now has to be written before the foil is shown.
    pub fn count_ahead(&self, foil: &mut Foil, rules: &dyn Skill) -> bool {
        let seen = self.seen(foil);
        let is_behind = seen > foil.scratches().seen;
        if is_behind {
            let same_prize = |&more: &u16| rules.prize_rung(more) == rules.prize_rung(seen);
            foil.set_seen((seen..=WHOLE).take_while(same_prize).last().unwrap_or(seen));
        }
        is_behind
    }

    /// The rubbing has stopped, so the save need count no more than is gone.
    pub fn count_exactly(&self, foil: &mut Foil) {
        foil.set_seen(self.seen(foil));
    }
}

fn removed(foil: &Foil) -> u16 {
    (foil.cleared_now() * f32::from(WHOLE)).ceil() as u16
}
