//! Splitting skill points between offence and defence.

use defense_core::{Error, Flag};

use super::Advisor;
use super::course::Course;
use super::split::{Split, Targets, affordable};
use crate::Figure;

/// A budget is tried in this many equal parts.
const PARTS: i64 = 8;

impl Advisor {
    /// The best split of `points` by damage or by hit points per kill.
    ///
    /// For the second, it gives 0, 1/8, … or all of the points to the skills of offence,
    /// and splits the rest to minimise the damage taken. The split whose kills cost least wins.
    pub fn split(&self, points: i64, by: Figure) -> Result<Split, Error> {
        let can_choose = !self.resolved.build.has(Flag::DistributedTraining);
        if by == Figure::Damage || points < 0 || !can_choose {
            return self.split_among_defences(points);
        }
        let (defensive, offensive) = (self.courses()?.0, self.offensive_courses()?.0);
        let mut best: Option<(f64, Targets)> = None;
        for part in 0..=PARTS {
            let mut targets = self.deadliest_targets(&offensive, share(points, part))?;
            let spent: i64 = targets.iter().map(|(_, step)| step.points).sum();
            targets.extend(self.best_targets(&defensive, points - spent)?);
            let cost = self
                .figure(&self.trained_to(&targets)?, Figure::HpPerKill)
                .unwrap_or(f64::INFINITY);
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, targets));
            }
        }
        let targets = best.map(|(_, targets)| targets).unwrap_or_default();
        self.split_into(&[defensive, offensive].concat(), &targets, points)
    }

    /// Gives each part of `points` to the course in which it deals most.
    fn stepwise_targets(&self, courses: &[Course], points: i64) -> Result<Targets, Error> {
        let targets = |parts: &[i64]| -> Targets {
            let step = |(course, parts): (&Course, &i64)| {
                Some((course.skill, *affordable(&course.steps, share(points, *parts)).last()?))
            };
            courses.iter().zip(parts).filter_map(step).collect()
        };
        let mut parts = vec![0; courses.len()];
        for _ in 0..PARTS {
            let mut best = (f64::MIN, 0);
            for index in 0..courses.len() {
                parts[index] += 1;
                let dealt = self.figure(&self.trained_to(&targets(&parts))?, Figure::DamageDealt);
                best = if dealt > Some(best.0) { (dealt.unwrap_or(0.0), index) } else { best };
                parts[index] -= 1;
            }
            parts[best.1] += 1;
        }
        Ok(targets(&parts))
    }

    /// The targets in `courses` that deal most for at most `points`.
    fn deadliest_targets(&self, courses: &[Course], points: i64) -> Result<Targets, Error> {
        if courses.len() > 2 {
            return self.stepwise_targets(courses, points);
        }
        let mut best: (f64, Targets) = (f64::MIN, Vec::new());
        for part in 0..=PARTS {
            let (mut targets, mut left) = (Targets::new(), points);
            for (index, course) in courses.iter().enumerate() {
                let budget = if index + 1 < courses.len() { share(points, part) } else { left };
                targets.extend(
                    affordable(&course.steps, budget).last().map(|step| (course.skill, *step)),
                );
                left = points - targets.iter().map(|(_, step)| step.points).sum::<i64>();
            }
            let dealt =
                self.figure(&self.trained_to(&targets)?, Figure::DamageDealt).unwrap_or(0.0);
            if dealt > best.0 {
                best = (dealt, targets);
            }
        }
        Ok(best.1)
    }
}

fn share(points: i64, parts: i64) -> i64 {
    points / PARTS * parts + points % PARTS * parts / PARTS
}
