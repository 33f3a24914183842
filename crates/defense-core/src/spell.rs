//! Spell failure: a score, a curve, a multiplier, and the dice of a cast.

use crate::Build;

/// What skill takes off the failure score.
pub trait SpellSkill {
    /// The term, for `power`: 200 a level of the spell's schools and 50 a level of Spellcasting.
    fn term(&self, power: i64) -> i64;
}

/// The curve from the failure score to the raw rate.
pub trait FailureCurve {
    /// The rate, before additions and multipliers.
    fn rate(&self, score: i64) -> i64;
}

/// Wizardry and all else that multiplies the raw rate.
pub trait Wizardry {
    /// The multiplier, in percent.
    fn percent(&self, cast: &Cast, caster: &Build) -> i64;
}

/// What the formulas know of a spell.
#[derive(Debug, Clone, Copy)]
pub struct Cast<'a> {
    /// Its schools.
    pub schools: &'a [crate::Skill],
    /// Whether it is one that Vehumet supports.
    pub destructive: bool,
}

/// The percentage that the spell list shows for a raw rate (`failure_rate_to_int`).
///
/// A cast fails when the mean of three dice, of 100, 101 and 101 faces, is below the rate.
pub fn shown_percent(rate: i64) -> i64 {
    match failures(rate) {
        0 => 0,
        failures => (failures * 100 / OUTCOMES).max(1),
    }
}

/// The true chance of failure at that rate.
pub fn failure_chance(rate: i64) -> f64 {
    failures(rate) as f64 / OUTCOMES as f64
}

/// The ways in which the three dice of a cast can fall.
const OUTCOMES: i64 = 100 * 101 * 101;

fn failures(rate: i64) -> i64 {
    let tetrahedral = |n: i64| n * (n + 1) * (n + 2) / 6;
    match 3 * rate {
        ..=0 => 0,
        300.. => OUTCOMES,
        sum @ ..=100 => tetrahedral(sum),
        sum @ ..=200 => tetrahedral(sum) - 2 * tetrahedral(sum - 101) - tetrahedral(sum - 100),
        sum => OUTCOMES - tetrahedral(300 - sum),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn raw_rates_show_as_the_game_shows_them() {
        let rates = [0, 16, 17, 20, 30, 40, 50, 60, 80, 99, 100];
        assert_eq!(rates.map(super::shown_percent), [0, 1, 2, 3, 12, 28, 50, 71, 96, 99, 100]);
    }
}
