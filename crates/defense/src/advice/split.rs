//! The best way to spend a budget of skill points.

use defense_core::{Character, Error, ErrorCode, Flag, Skill};
use serde::Serialize;

use super::Advisor;
use super::course::{Course, Step};
use super::trainee::Trainee;
use crate::Values;
use crate::fight::DamageCache;

/// Damages that differ by less are the same, but for the error of floats.
const EPSILON: f64 = 1e-10;

/// A budget of skill points, divided among Armour, Dodging and Shields.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Split {
    /// The budget.
    pub points: i64,
    /// What is left over, because spending it would avoid no more damage.
    pub unspent: i64,
    /// One for each skill that can be raised.
    pub shares: Vec<Share>,
    /// How the character then stands.
    pub standing: Values,
    /// The difference from how it stands now.
    pub change: Values,
}

/// One skill's part of a budget.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Share {
    /// The skill.
    pub skill: Skill,
    /// Its level now.
    pub from: f64,
    /// The level to set as its target.
    pub to: f64,
    /// What that costs in skill points.
    pub points: i64,
}

impl Share {
    /// One for each of `courses` that has a target.
    pub(super) fn each(courses: &[Course], targets: &[(Skill, Step)]) -> Vec<Self> {
        let share = |course: &Course| {
            let (skill, step) = *targets.iter().find(|it| it.0 == course.skill)?;
            let now = course.steps[0];
            let from = if now.target == now.trained { now.target } else { now.shown_target() };
            let to = if step.target == now.target { from } else { step.target };
            Some(Self { skill, from, to, points: step.points })
        };
        courses.iter().filter_map(share).collect()
    }
}

impl Advisor {
    /// The targets, in tenths of a level, that leave the least damage for at most `points`; and
    /// of those the cheapest. A character that trains every skill at once gets equal shares.
    pub(super) fn split_among_defences(&self, points: i64) -> Result<Split, Error> {
        if points < 0 {
            let message = format!("a budget of {points} is out of range: give 0 points or more");
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("points"));
        }
        let (courses, _) = self.courses()?;
        let targets = if self.resolved.build.has(Flag::DistributedTraining) {
            let share = |course: &Course| {
                let steps = affordable(&course.steps, points / courses.len() as i64);
                (course.skill, steps[steps.len() - 1])
            };
            courses.iter().map(share).collect()
        } else {
            self.best_targets(&courses, points)?
        };
        self.split_into(&courses, &targets, points)
    }

    /// The character, trained to those targets.
    pub(super) fn trained_to(&self, targets: &[(Skill, Step)]) -> Result<crate::Resolved, Error> {
        let raise = |hero: Character, (skill, step): &(Skill, Step)| hero.skill(*skill, step.level);
        self.rules().resolve(&targets.iter().fold(self.character.clone(), raise))
    }

    pub(super) fn split_into(
        &self,
        courses: &[Course],
        targets: &Targets,
        points: i64,
    ) -> Result<Split, Error> {
        let (shares, standing) =
            (Share::each(courses, targets), self.standing(&self.trained_to(targets)?, 1.0).values);
        let unspent = points - shares.iter().map(|share| share.points).sum::<i64>();
        Ok(Split {
            points,
            unspent,
            shares,
            standing,
            change: standing.since(&self.standing(&self.resolved, 1.0).values),
        })
    }

    pub(super) fn best_targets(&self, courses: &[Course], points: i64) -> Result<Targets, Error> {
        let mut courses: Vec<&Course> = courses.iter().collect();
        courses.sort_by_key(|course| course.skill == Skill::Dodging);
        let mut search = Search {
            trainee: Trainee::new(&self.character, &self.resolved),
            cache: DamageCache::new(&self.opponents),
            chosen: Vec::new(),
            best: Best { damage: f64::INFINITY, left: 0, targets: Vec::new() },
        };
        search.spend(&courses, points)?;
        Ok(search.best.targets)
    }
}

pub(super) type Targets = Vec<(Skill, Step)>;

/// Every target of Armour against every target of Shields: a block can use up the guard that a
/// harder blow would have met, so more is not always better. More EV always is, so Dodging comes
/// last and takes what is left.
struct Search<'a> {
    trainee: Trainee,
    cache: DamageCache<'a>,
    chosen: Targets,
    best: Best,
}

struct Best {
    damage: f64,
    left: i64,
    targets: Targets,
}

impl Search<'_> {
    fn spend(&mut self, courses: &[&Course], left: i64) -> Result<(), Error> {
        let Some((course, rest)) = courses.split_first() else {
            let damage = self.damage_with(&[])?;
            let is_tied = damage < self.best.damage + EPSILON;
            if damage < self.best.damage - EPSILON || is_tied && left > self.best.left {
                self.best = Best { damage, left, targets: self.chosen.clone() };
            }
            return Ok(());
        };
        let mut steps = affordable(&course.steps, left);
        if course.skill == Skill::Dodging {
            steps = self.least_dodging_that_matters(steps)?;
        }
        for &step in steps {
            self.trainee.set(course.skill, step.level);
            self.chosen.push((course.skill, step));
            self.spend(rest, left - step.points)?;
            self.chosen.pop();
        }
        Ok(())
    }

    /// The cheapest of `steps` that does as well as the last, or none if that cannot be best.
    fn least_dodging_that_matters<'s>(&mut self, steps: &'s [Step]) -> Result<&'s [Step], Error> {
        let mut place = steps.len() - 1;
        let least = self.damage_with(&[(Skill::Dodging, steps[place].level)])?;
        if least >= self.best.damage + EPSILON {
            return Ok(&[]);
        }
        // Steps down in strides that double. Where fractions count, the first step is already worse.
        let mut stride = 1;
        while stride > 0 && place > 0 {
            let lower = place.saturating_sub(stride);
            if self.damage_with(&[(Skill::Dodging, steps[lower].level)])? < least + EPSILON {
                (place, stride) = (lower, 2 * stride);
            } else {
                stride /= 2;
            }
        }
        Ok(&steps[place..=place])
    }

    fn damage_with(&mut self, levels: &[(Skill, f64)]) -> Result<f64, Error> {
        Ok(self.cache.mean_damage(self.trainee.at(levels)?))
    }
}

/// Never empty: the present level is free.
pub(super) fn affordable(steps: &[Step], points: i64) -> &[Step] {
    &steps[..steps.partition_point(|step| step.points <= points)]
}
