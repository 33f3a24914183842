//! The chances of auxiliary attacks in 0.28 and 0.29.

use defense_core::offence::AuxiliaryChance;
use defense_core::{Build, Ratio, Skill, formula};

formula! {
    /// Auxiliary attacks come more often with experience.
    pub struct ByLevel {
        /// The levels that every character is credited with.
        head_start: i64 [0, 100] = 30,
        /// The levels in all from which each comes at its full rate.
        levels: i64 [1, 200] = 60,
        /// The tenths of Unarmed Combat that every punch is credited with.
        punch_base: i64 [0, 1000] = 30,
        /// The tenths in all that make its rate 1.
        punch_parts: i64 [1, 1000] = 600,
    }

    /// The same, in whole percentages.
    pub struct ByLevelInPercent {
        /// The levels that every character is credited with.
        head_start: i64 [0, 100] = 30,
        /// The levels in all from which each comes at its full rate.
        levels: i64 [1, 200] = 59,
        /// The rate of a punch with no skill, in percent.
        punch_base: i64 [0, 100] = 5,
        /// What each level of Unarmed Combat adds to that.
        punch_per_level: Ratio = Ratio(5, 3),
    }
}

impl AuxiliaryChance for ByLevel {
    fn of(&self, rate: Ratio, build: &Build) -> f64 {
        rate.chance() * Ratio(self.head_start + build.xl, self.levels).chance()
    }

    fn punch(&self, build: &Build) -> Option<f64> {
        let rate = Ratio(self.punch_base + build.skill(Skill::UnarmedCombat, 10), self.punch_parts);
        Some(self.of(rate, build))
    }
}

impl AuxiliaryChance for ByLevelInPercent {
    fn of(&self, Ratio(times, over): Ratio, build: &Build) -> f64 {
        let percent = (200 * times + over) / (2 * over);
        Ratio(percent * (self.head_start + build.xl) / self.levels, 100).chance()
    }

    fn punch(&self, build: &Build) -> Option<f64> {
        let Ratio(times, over) = self.punch_per_level;
        let percent = self.punch_base + build.skill(Skill::UnarmedCombat, times) / over;
        Some(self.of(Ratio(percent, 100), build))
    }
}
