//! The steps of spell failure.

use defense_core::spell::{Cast, FailureCurve, SpellSkill, Wizardry};
use defense_core::{Bounded, Build, Flag, Target, formula, stepdown_above};

/// A score, and the rate for any score below it.
type Step = (Bounded<-1000, 1000>, Bounded<0, 100>);

#[rustfmt::skip]
const STEPS: [(i64, i64); 24] = [
    (45, 45), (42, 43), (38, 41), (35, 40), (32, 38), (28, 36), (22, 34), (16, 32),
    (10, 30), (2, 28), (-7, 26), (-12, 24), (-18, 22), (-24, 20), (-30, 18), (-38, 16),
    (-46, 14), (-60, 12), (-80, 10), (-100, 8), (-120, 6), (-140, 4), (-160, 2), (-180, 0),
];

formula! {
    /// Skill counts in whole points of power, stepped down above 50.
    pub struct WholePoints {
        /// The score for each point.
        per_point: i64 [0, 100] = 6,
    }

    /// A high score is the rate. A low one is looked up.
    pub struct StepTable {
        /// Pairs of a score and the rate below it. The lowest score that applies wins.
        steps: Vec<Step> = STEPS.map(|(below, rate)| (Bounded(below), Bounded(rate))).into(),
    }

    /// Each point of wizardry multiplies the rate, by less than the point before.
    pub struct Compounding {
        /// What the first point leaves, in percent.
        first_point: i64 [0, 100] = 87,
        /// The least that the whole multiplier can be, in percent.
        floor: i64 [0, 100] = 50,
    }

    /// Wizardry divides the rate, by `(7 + sources) / 6`.
    pub struct Diminishing {
        /// The least that the whole multiplier can be, in percent.
        floor: i64 [0, 100] = 50,
    }
}

impl SpellSkill for WholePoints {
    fn term(&self, power: i64) -> i64 {
        self.per_point * stepdown_above(power / 100, 0, 50)
    }
}

impl FailureCurve for StepTable {
    fn rate(&self, score: i64) -> i64 {
        let above = self.steps.iter().filter(|(below, _)| score < below.0);
        above.min_by_key(|(below, _)| below.0).map_or(score, |(_, rate)| rate.0)
    }
}

impl Wizardry for Compounding {
    fn percent(&self, cast: &Cast, caster: &Build) -> i64 {
        let mut percent = if cast.destructive && caster.has(Flag::Vehumet) { 67 } else { 100 };
        let mut point = self.first_point;
        for _ in 0..caster.bonuses[Target::Wizardry].min(100) {
            percent = percent * point / 100;
            point += (100 - point) / 3;
        }
        if caster.has(Flag::Brilliant) {
            percent = percent * 67 / 100;
        }
        percent.max(self.floor)
    }
}

impl Wizardry for Diminishing {
    fn percent(&self, cast: &Cast, caster: &Build) -> i64 {
        // Each step truncates, so their order matters.
        let mut percent = 100;
        if cast.destructive && caster.has(Flag::Vehumet) {
            percent = percent * 2 / 3;
        }
        for aid in caster.aids.iter().filter(|aid| cast.schools.contains(&aid.school)) {
            percent = percent * aid.times / aid.over;
        }
        let sources = caster.bonuses[Target::Wizardry];
        if sources > 0 {
            percent = percent * 6 / (7 + sources);
        }
        if caster.has(Flag::Brilliant) {
            percent /= 2;
        }
        percent.max(self.floor)
    }
}
