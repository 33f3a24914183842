//! The steps of EV.

use defense_core::ev::{DexterityCurve, DodgeCut, EvMultipliers, EvOrder, EvStepdown};
use defense_core::{Build, Tally, Target, Trace, formula, stepdown};

formula! {
    /// Armour takes a share of the dodge bonus: half when its rating matches Strength.
    pub struct Proportional {
        /// The rating that costs nothing.
        free_rating: i64 [0, 100] = 3,
    }

    /// All of Dexterity is on one curve, which lifts low values a little.
    pub struct SteppedThroughout {
        /// The Dexterity that the curve leaves as it is.
        step: i64 [1, 125] = 18,
    }

    /// Dexterity counts in full.
    pub struct FullDexterity {}

    /// EV counts in full.
    pub struct NoStepdown {}

    /// The multipliers come first, so no flat bonus is multiplied.
    pub struct MultipliersFirst {}
}

impl DodgeCut for Proportional {
    #[inline]
    fn remaining(&self, bonus: i64, wearer: &Build) -> i64 {
        let strength = wearer.strength.max(1);
        match wearer.encumbrance() - self.free_rating {
            ..=0 => bonus,
            // The cut is truncated, not what remains: this rounds in the wearer's favour.
            excess if excess < strength => bonus - bonus * excess / (2 * strength),
            excess => bonus * strength / (2 * excess),
        }
    }
}

impl DexterityCurve for SteppedThroughout {
    #[inline]
    fn effective(&self, dexterity: i64) -> i64 {
        (stepdown(dexterity, self.step) + 0.5) as i64
    }
}

impl DexterityCurve for FullDexterity {
    #[inline]
    fn effective(&self, dexterity: i64) -> i64 {
        dexterity
    }
}

impl EvStepdown for NoStepdown {
    #[inline]
    fn apply(&self, core: i64) -> i64 {
        core
    }
}

impl EvOrder for MultipliersFirst {
    fn finish(&self, multipliers: &impl EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>) {
        multipliers.apply(build, ev);
        ev.add_effects(build, Target::Ev);
        ev.add_effects(build, Target::TemporaryEv);
    }
}
