//! What skill levels cost, in skill points.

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
