//! The steps of EV.

use defense_core::ev::{DisabledEv, EvMultipliers, EvOrder};
use defense_core::{Build, Tally, Target, Trace, formula};

formula! {
    /// Lasting bonuses are multiplied; temporary ones come after.
    pub struct LastingFirst {}

    /// The disabled EV is only a ceiling.
    pub struct Caps {
        /// The least that the ceiling can be, in whole points.
        least: i64 [-100, 100] = -100,
    }
}

impl EvOrder for LastingFirst {
    fn finish(&self, multipliers: &impl EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>) {
        ev.add_effects(build, Target::Ev);
        multipliers.apply(build, ev);
        ev.add_effects(build, Target::TemporaryEv);
    }
}

impl DisabledEv for Caps {
    #[inline]
    fn total(&self, able: i64, motionless: i64, _: &Build) -> i64 {
        able.min(100 * motionless.max(self.least))
    }
}
