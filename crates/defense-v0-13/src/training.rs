//! What skill levels cost in skill points, and what raises them for nothing.

use defense_core::{Bounded, SkillLevel, formula};

#[rustfmt::skip]
const BASELINE: [i64; 27] = [
    50, 150, 300, 500, 750, 1050, 1400, 1800, 2250,
    2800, 3450, 4200, 5050, 6000, 7050, 8200, 9450, 10800,
    12300, 13950, 15750, 17700, 19800, 22050, 24450, 27000, 29750,
];

formula! {
    /// The skill points of each level. Every 4 points of aptitude halve them.
    pub struct SkillCosts {
        /// What reaching levels 1 to 27 takes in all, at aptitude 0.
        totals: [Bounded<1, 1_000_000>; 27] = BASELINE.map(Bounded),
    }

    /// What makes an effective level differ from the trained one (`player::skill`).
    pub struct SkillBoosts {
        /// The share of a skill's points that passes to each of its partners.
        cross_training_percent: i64 [0, 100] = 0,
        /// Whether each partner that is higher halves a skill's cost.
        partner_halves_cost: bool = true,
        /// The skill points that a manual gives in all. In the game it is 2000 to 3000.
        manual_points: i64 [0, 100_000] = 2500,
        /// The levels of trained Evocations for which a charlatan gains one in every other skill.
        charlatan_divisor: i64 [1, 100] = 5,
        /// The level of Invocations that a hermit has.
        hermit_invocations: i64 [0, 27] = 14,
        /// Half levels that a walking scroll adds to every school, without Shapeshifting.
        scroll_half_levels: i64 [0, 54] = 1,
        /// The most levels of Shapeshifting that each add another half.
        scroll_most_skill: i64 [0, 27] = 7,
    }

    /// The skill points that Ashenzari's curses give (`ash_skill_point_boost`).
    pub struct Ashenzari {
        /// Whether a curse names its skills. If not, they follow from the slots that are cursed.
        by_inscription: bool = false,
        /// The stars of piety that the boost needs.
        least_stars: i64 [0, 6] = 2,
        /// Thirds of the multiplier, for any boost.
        base_thirds: i64 [0, 1000] = 30,
        /// Thirds of the multiplier, for each degree of the boost.
        thirds_per_curse: i64 [0, 1000] = 60,
        /// The least that a skill counts as trained to, in tenths.
        least_tenths: i64 [0, 270] = 0,
        /// The encumbrance from which cursed armour boosts Armour and not Stealth.
        medium_armour: i64 [0, 100] = 6,
        /// The encumbrance from which it boosts Armour alone.
        heavy_armour: i64 [0, 100] = 12,
        /// Whether a boost to Fighting gives hit points.
        gives_hit_points: bool = false,
    }
}

impl Ashenzari {
    /// The piety at which each star comes.
    const STARS: [i64; 6] = [30, 50, 75, 100, 120, 160];

    /// The skill points that a boost of that degree adds.
    pub fn points(&self, degree: i64, piety: i64, trained: SkillLevel, aptitude: i64) -> i64 {
        let stars = Self::STARS.iter().filter(|from| **from <= piety).count() as i64;
        if degree <= 0 || stars < self.least_stars {
            return 0;
        }
        let multiplier = (self.thirds_per_curse * degree + self.base_thirds) / 3;
        let product = multiplier * (stars + 1) * trained.times(10).max(self.least_tenths);
        (product as f64 * (-aptitude as f64 / 4.0).exp2() / 10.0) as i64
    }
}

impl SkillCosts {
    /// The fewest skill points that give `level`.
    pub fn points(&self, level: SkillLevel, aptitude: i64) -> i64 {
        let parts = SkillLevel::PARTS;
        let (whole, fraction) = (level.times(1), level.times(parts) % parts);
        let (floor, next) = (self.total(whole, aptitude), self.total(whole + 1, aptitude));
        floor + ((next - floor) * fraction + parts - 1) / parts
    }

    /// The level that `points` give. Between two whole levels it grows evenly.
    pub fn level(&self, points: i64, aptitude: i64) -> SkillLevel {
        let reached = |level: &i64| self.total(*level, aptitude) <= points;
        let whole = (1..=27).take_while(reached).count() as i64;
        let (floor, next) = (self.total(whole, aptitude), self.total(whole + 1, aptitude));
        let fraction =
            (points.clamp(floor, next) - floor) * SkillLevel::PARTS / (next - floor).max(1);
        SkillLevel::from_parts(whole * SkillLevel::PARTS + fraction)
    }

    /// Whether each level takes more than the one before.
    pub fn rise(&self) -> bool {
        self.totals.is_sorted_by(|lower, higher| lower.0 < higher.0)
    }

    /// The game's `skill_exp_needed`. Past 27 it stays as it is.
    fn total(&self, level: i64, aptitude: i64) -> i64 {
        let base = self.totals.iter().take(level as usize).next_back().map_or(0, |total| total.0);
        (base as f64 * (-aptitude as f64 / 4.0).exp2()) as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(level: f64) -> SkillLevel {
        SkillLevel::new(level).unwrap()
    }

    #[test]
    fn four_points_of_aptitude_halve_the_cost() {
        let costs = SkillCosts::default();
        assert_eq!(
            [0, 4, -4].map(|aptitude| costs.points(level(10.0), aptitude)),
            [2800, 1400, 5600]
        );
    }

    #[test]
    fn a_level_grows_evenly_with_points_and_stops_at_27() {
        let costs = SkillCosts::default();
        assert_eq!(costs.points(level(1.5), 0), 100);
        assert_eq!(
            [0, 100, 29750, 99999].map(|points| costs.level(points, 0)),
            [0.0, 1.5, 27.0, 27.0].map(level)
        );
    }
}
