//! Body armour's fit.

use defense_core::ac::BodyArmourFit;
use defense_core::{Build, Flag, Piece, Target, formula};

formula! {
    /// A form and a deformed body each change the armour's AC by a percentage. The two add.
    pub struct PercentagesAdded {
        /// What a deformed body loses, in percent.
        deformed_percent: i64 [0, 100] = 40,
    }

    /// A form and a deformed body each change the armour's AC by a percentage. The two multiply.
    pub struct PercentagesMultiplied {
        /// What a deformed body loses, in percent.
        deformed_percent: i64 [0, 100] = 40,
    }
}

impl BodyArmourFit for PercentagesAdded {
    #[inline]
    fn remaining(&self, trained: i64, _: &Piece, wearer: &Build) -> i64 {
        let deformity = if wearer.has(Flag::Deformed) { self.deformed_percent } else { 0 };
        changed_by(trained, of_form(wearer) - deformity)
    }
}

impl BodyArmourFit for PercentagesMultiplied {
    #[inline]
    fn remaining(&self, trained: i64, _: &Piece, wearer: &Build) -> i64 {
        let kept = if wearer.has(Flag::Deformed) { 100 - self.deformed_percent } else { 100 };
        changed_by(trained, (100 + of_form(wearer)) * kept / 100 - 100)
    }
}

fn of_form(wearer: &Build) -> i64 {
    wearer.bonuses[Target::BodyArmourPercent].clamp(-100, 1000)
}

/// The change is truncated, not the result, so a loss rounds in the wearer's favour.
fn changed_by(ac: i64, percent: i64) -> i64 {
    (ac + ac * percent / 100).max(0)
}
