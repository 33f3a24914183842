//! Splitting skill points between offence and defence.

use defense_core::{Error, Flag};

use super::Advisor;
use super::course::Course;
use super::split::{Split, Targets, affordable};
use crate::{Figure, parallel};

/// A budget is tried in this many equal parts.
const PARTS: i64 = 8;

impl Advisor {
    /// The best split of `points` by damage, or by a figure of fights.
    ///
    /// For the second, it gives 0, 1/8, … or all of the points to the skills of offence,
    /// and splits the rest to minimise the damage taken. The split whose fights cost least wins.
    pub fn split(&self, points: i64, by: Figure) -> Result<Split, Error> {
        let can_choose = !self.resolved.build.has(Flag::DistributedTraining);
        if by == Figure::Damage || points < 0 || !can_choose {
            return self.split_among_defences(points);
        }
        let (defensive, offensive) = (self.courses()?.0, self.offensive_courses()?.0);
        let candidates = parallel::map(&Vec::from_iter(0..=PARTS), |part| {
            let mut targets = self.deadliest_targets(&offensive, share(points, *part))?;
            let spent: i64 = targets.iter().map(|(_, step)| step.points).sum();
            targets.extend(self.best_targets(&defensive, points - spent)?);
            let cost = self.figure(&self.trained_to(&targets)?, by).unwrap_or(f64::INFINITY);
            Ok((cost, targets))
        });
        let candidates = candidates.into_iter().collect::<Result<Vec<_>, Error>>()?;
        let best = candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let targets = best.map(|(_, targets)| targets).unwrap_or_default();
        self.split_into(&[defensive, offensive].concat(), &targets, points)
    }

    /// What the character then deals, times its hit points: a fight's risk falls as that rises.
    fn strength(&self, targets: &Targets) -> Result<f64, Error> {
        let trained = self.trained_to(targets)?;
        Ok(self.figure(&trained, Figure::DamageDealt).unwrap_or(0.0) * trained.max_hp() as f64)
    }

    /// Gives each part of `points` to the course in which it adds most strength.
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
                let strength = self.strength(&targets(&parts))?;
                best = if strength > best.0 { (strength, index) } else { best };
                parts[index] -= 1;
            }
            parts[best.1] += 1;
        }
        Ok(targets(&parts))
    }

    /// The targets in `courses` that add most strength for at most `points`.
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
            let strength = self.strength(&targets)?;
            if strength > best.0 {
                best = (strength, targets);
            }
        }
        Ok(best.1)
    }
}

fn share(points: i64, parts: i64) -> i64 {
    points / PARTS * parts + points % PARTS * parts / PARTS
}
