//! The steps of spell failure.

use defense_core::spell::{Cast, FailureCurve, SpellSkill, Wizardry};
use defense_core::{Bounded, Build, Flag, Ratio, Skill, Target, formula, stepdown_above};

/// A score, and the rate for any score below it.
type Step = (Bounded<-1000, 1000>, Bounded<0, 100>);

#[rustfmt::skip]
const STEPS: [(i64, i64); 24] = [
    (45, 45), (42, 43), (38, 41), (35, 40), (32, 38), (28, 36), (22, 34), (16, 32),
    (10, 30), (2, 28), (-7, 26), (-12, 24), (-18, 22), (-24, 20), (-30, 18), (-38, 16),
    (-46, 14), (-60, 12), (-80, 10), (-100, 8), (-120, 6), (-140, 4), (-160, 2), (-180, 0),
];

formula! {
    /// The constants of the failure score.
    pub struct SpellScore {
        /// The score before anything is counted.
        base_score: i64 [-1000, 1000] = 60,
        /// What each point of Intelligence takes off it.
        per_intelligence: i64 [0, 100] = 2,
        /// The hundredths of a point of power for each level of the spell's schools, on average.
        power_per_school: i64 [0, 2000] = 200,
        /// The same for each level of Spellcasting.
        power_per_spellcasting: i64 [0, 2000] = 50,
        /// The score for each point of the armour and shield penalties.
        per_penalty: i64 [0, 100] = 25,
        /// How much of that is forgiven.
        allowance: i64 [0, 1000] = 20,
        /// The difficulty of spell levels 1 to 9.
        difficulty: [Bounded<0, 2000>; 9] = [3, 15, 35, 70, 100, 150, 200, 260, 330].map(Bounded),
    }

    /// Skill counts in whole points of power, stepped down.
    pub struct WholePoints {
        /// The score for each point.
        per_point: i64 [0, 100] = 6,
        /// Each doubling of power from here on is worth this much.
        power_step: i64 [1, 1000] = 50,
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
        /// How much of the way to 100 each further point's percentage moves.
        fading: Ratio = Ratio(1, 3),
        /// What Vehumet leaves, and Brilliance too.
        blessing: Ratio = Ratio(67, 100),
        /// The least that the whole multiplier can be, in percent.
        floor: i64 [0, 100] = 50,
    }

    /// Wizardry multiplies the rate by `numerator / (offset + sources)`.
    pub struct Diminishing {
        /// The numerator.
        numerator: i64 [0, 100] = 6,
        /// What is added to the number of sources.
        offset: i64 [0, 100] = 7,
        /// What Vehumet leaves.
        vehumet: Ratio = Ratio(2, 3),
        /// What Brilliance leaves.
        brilliance: Ratio = Ratio(1, 2),
        /// The least that the whole multiplier can be, in percent.
        floor: i64 [0, 100] = 50,
    }
}

impl SpellScore {
    /// The power that skills give a spell of those schools, in hundredths.
    pub fn power(&self, schools: &[Skill], caster: &Build) -> i64 {
        if caster.has(Flag::InnateCaster) {
            return caster
                .skill(Skill::Spellcasting, self.power_per_school + self.power_per_spellcasting);
        }
        let sum: i64 = schools.iter().map(|it| caster.skill(*it, self.power_per_school)).sum();
        sum / schools.len().max(1) as i64
            + caster.skill(Skill::Spellcasting, self.power_per_spellcasting)
    }
}

impl SpellSkill for WholePoints {
    fn term(&self, power: i64) -> i64 {
        self.per_point * stepdown_above(power / 100, 0, self.power_step)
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
        let is_supported = cast.destructive && caster.has(Flag::Vehumet);
        let mut percent =
            caster.aided(if is_supported { self.blessing.of(100) } else { 100 }, cast.schools);
        let mut point = self.first_point;
        for _ in 0..caster.bonuses[Target::Wizardry].min(100) {
            percent = percent * point / 100;
            point = (point + self.fading.of(100 - point)).min(100);
        }
        if caster.has(Flag::Brilliant) {
            percent = self.blessing.of(percent);
        }
        percent.max(self.floor)
    }
}

impl Wizardry for Diminishing {
    fn percent(&self, cast: &Cast, caster: &Build) -> i64 {
        // Each step truncates, so their order matters.
        let mut percent = 100;
        if cast.destructive && caster.has(Flag::Vehumet) {
            percent = self.vehumet.of(percent);
        }
        percent = caster.aided(percent, cast.schools);
        let sources = caster.bonuses[Target::Wizardry];
        if sources > 0 {
            percent = percent * self.numerator / (self.offset + sources);
        }
        if caster.has(Flag::Brilliant) {
            percent = self.brilliance.of(percent);
        }
        percent.max(self.floor)
    }
}
