//! The steps of EV.

use defense_core::ev::{
    DexterityCurve, DisabledEv, DodgeCut, EvMultipliers, EvOrder, EvStepdown, motionless,
};
use defense_core::{Build, Tally, Target, Trace, formula, stepdown_above};

formula! {
    /// Dexterity counts in full up to `first + step`, and is stepped down from there.
    pub struct SteppedWhenHigh {
        /// Where the curve is anchored.
        first: i64 [0, 125] = 14,
        /// Each doubling above `first` is worth this much.
        step: i64 [1, 125] = 10,
    }

    /// Armour takes a fixed amount off the dodge bonus, more from a smaller body.
    pub struct Subtracted {
        /// The rating that costs nothing.
        free_rating: i64 [0, 100] = 3,
    }

    /// EV counts in full up to `first + step`, and is stepped down from there.
    pub struct Logarithmic {
        /// Where the curve is anchored, in whole points.
        first: i64 [0, 100] = 10,
        /// Each doubling above `first` is worth this many points.
        step: i64 [1, 100] = 20,
    }

    /// Every flat bonus is added first, and so is multiplied too.
    pub struct BonusesFirst {}

    /// The disabled EV stands in for the usual one, even where it is higher.
    pub struct Replaces {
        /// The least that it can be, in whole points.
        least: i64 [-100, 100] = 1,
    }
}

impl DexterityCurve for SteppedWhenHigh {
    #[inline]
    fn effective(&self, dexterity: i64) -> i64 {
        stepdown_above(dexterity, self.first, self.step)
    }
}

impl DodgeCut for Subtracted {
    #[inline]
    fn remaining(&self, bonus: i64, wearer: &Build) -> i64 {
        let sized = (wearer.encumbrance() * (100 + 25 * (wearer.size_factor / 2))).max(0);
        let cut = 10 * (sized - 100 * self.free_rating) / wearer.strength.max(1);
        (bonus - cut.max(0)).max(0)
    }
}

impl EvStepdown for Logarithmic {
    #[inline]
    fn apply(&self, core: i64) -> i64 {
        stepdown_above(core, 100 * self.first, 100 * self.step)
    }
}

impl EvOrder for BonusesFirst {
    fn finish(&self, multipliers: &EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>) {
        ev.add_effects(build, Target::Ev);
        ev.add_effects(build, Target::TemporaryEv);
        multipliers.apply(build, ev);
    }
}

impl DisabledEv for Replaces {
    #[inline]
    fn total(&self, _able: i64, build: &Build) -> i64 {
        100 * (motionless(build) + build.bonuses[Target::DisabledEv]).max(self.least)
    }
}
