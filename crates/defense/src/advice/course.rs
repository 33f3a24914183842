//! The levels that a skill can be trained to, and what each costs.

use defense_core::{Error, Flag, Skill, SkillLevel, Target};

use super::Advisor;
use super::trainee::{DEFENSIVE, tenths};
use crate::character::edit::follow;
use crate::character::resolve::{Person, Schooling};

/// A skill that the character can raise.
#[derive(Debug, Clone)]
pub(super) struct Course {
    pub skill: Skill,
    pub aptitude: i64,
    /// The present level for nothing, then each higher target, a tenth apart.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub trained: f64,
    /// What to type into the game's skill screen: the effective level without Heroism.
    pub target: f64,
    /// The effective level.
    pub level: f64,
    /// The cost from the present level.
    pub points: i64,
}

impl Advisor {
    /// The defensive skills that can be raised, and a sentence on each of the others.
    pub(super) fn courses(&self) -> Result<(Vec<Course>, Vec<String>), Error> {
        self.courses_in(&DEFENSIVE)
    }

    pub(super) fn courses_in(&self, skills: &[Skill]) -> Result<(Vec<Course>, Vec<String>), Error> {
        let person = Person::look_up(&self.character, self.rules(), &mut Vec::new())?;
        let (mut courses, mut notes) = (Vec::new(), Vec::new());
        for &skill in skills {
            let title = skill.title();
            let own = person.species.aptitudes.get(&skill).map_or(0, |it| it.0);
            let aptitude = (own + self.resolved.build.bonuses[Target::Aptitude]).clamp(-20, 20);
            let course = match person.cannot_train(skill) {
                Some(cause) if cause == person.species.name => {
                    Err(format!("{cause} cannot train it"))
                }
                Some(cause) => Err(format!("the character has `{cause}`")),
                None if skill.is_magic() && self.resolved.has(Flag::CannotTrainMagic) => {
                    Err("the character's god forbids training magic".to_owned())
                }
                None => Ok(Course { skill, aptitude, steps: self.steps(skill, aptitude) }),
            };
            match course {
                Err(why) => notes.push(format!("{title} is left out: {why}.")),
                Ok(course) if course.steps.len() == 1 => {
                    notes.push(format!("{title} is left out: it is at 27."));
                }
                Ok(course) => {
                    if self.character.manuals.contains(&skill) {
                        let gift = self.rules().data().rules.skill_boosts.manual_points;
                        notes.push(format!(
                            "A manual halves the cost of {title}; it is taken to have {gift} points left."
                        ));
                    }
                    courses.push(course);
                }
            }
        }
        Ok((courses, notes))
    }

    fn steps(&self, skill: Skill, aptitude: i64) -> Vec<Step> {
        let mut schooling = self.resolved.schooling.as_deref().cloned();
        let from = self.trained(skill);
        let mut at = |trained| self.step_with(schooling.as_mut(), skill, aptitude, trained);
        let mut steps = vec![at(from)];
        let (now, mut least) = (steps[0].target, from.parts());
        for target in tenths().filter(|it| *it > now) {
            // The least trained level that meets the target. With no boost, it is the target.
            let mut most = SkillLevel::new(target).unwrap_or_default().parts().max(least);
            let mut meets = |parts| at(SkillLevel::from_parts(parts)).target >= target;
            if !meets(most) {
                break;
            } else if !meets(most - 1) {
                least = most;
            }
            while least < most {
                let middle = least.midpoint(most);
                if meets(middle) { most = middle } else { least = middle + 1 }
            }
            steps.push(Step { target, ..at(SkillLevel::from_parts(most)) });
        }
        steps
    }

    /// The skill trained to that level.
    pub(super) fn step(&self, course: &Course, trained: f64) -> Step {
        let mut schooling = self.resolved.schooling.as_deref().cloned();
        let trained = SkillLevel::new(trained).unwrap_or_default();
        self.step_with(schooling.as_mut(), course.skill, course.aptitude, trained)
    }

    fn step_with(
        &self,
        schooling: Option<&mut Schooling>,
        skill: Skill,
        aptitude: i64,
        trained: SkillLevel,
    ) -> Step {
        let (mut target, mut level) = (trained, trained);
        if let Some((then, now)) = schooling.zip(self.resolved.schooling.as_deref()) {
            let (rules, stated) = (self.rules(), self.resolved.build.skills.get(skill));
            then.trained.set(skill, trained);
            target = then.lasting_level(skill, rules);
            level = follow(stated, now.level(skill, rules), then.level(skill, rules));
        }
        let points = self.points_to(skill, trained, aptitude);
        Step { trained: trained.to_f64(), target: target.to_f64(), level: level.to_f64(), points }
    }

    /// The trained level. For a character that has none, the effective one stands in.
    fn trained(&self, skill: Skill) -> SkillLevel {
        self.resolved
            .schooling
            .as_ref()
            .map_or(&self.resolved.build.skills, |it| &it.trained)
            .get(skill)
    }

    /// The skill points from the present trained level to another.
    fn points_to(&self, skill: Skill, to: SkillLevel, aptitude: i64) -> i64 {
        let (rules, from) = (&self.rules().data().rules, self.trained(skill));
        let total = |level| rules.skill_costs.points(level, aptitude);
        let mut points = total(to) - total(from);
        if rules.skill_boosts.partner_halves_cost {
            let is_higher = |partner: &&Skill| self.trained(**partner).times(10) > from.times(10);
            points >>= self.rules().partners_of(skill).iter().filter(is_higher).count().min(8);
        }
        if self.character.manuals.contains(&skill) {
            points -= (points / 2).min(rules.skill_boosts.manual_points);
        }
        points
    }
}

impl Step {
    /// The target, cut to a tenth as the game's screen cuts it.
    pub fn shown_target(&self) -> f64 {
        SkillLevel::new(self.target).unwrap_or_default().times(10) as f64 / 10.0
    }
}
