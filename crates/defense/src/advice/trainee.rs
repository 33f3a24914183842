//! A character whose defensive skills are set over and over.

use defense_core::{Character, Error, Skill, SkillLevel};

use super::Advisor;
use crate::Resolved;
use crate::character::resolve::Person;

/// The skills that defences come from.
pub(super) const DEFENSIVE: [Skill; 3] = [Skill::Armour, Skill::Dodging, Skill::Shields];

/// The game shows skills, and takes targets for them, in tenths of a level.
pub(super) fn tenths() -> impl DoubleEndedIterator<Item = f64> {
    (0..=270).map(|tenths| f64::from(tenths) / 10.0)
}

#[derive(Debug, Clone)]
pub(super) struct Trainee {
    character: Character,
    resolved: Resolved,
    /// Whether no effect grows with these skills, so that only the formulas need to know them.
    is_direct: bool,
}

impl Trainee {
    pub fn new(character: &Character, resolved: &Resolved) -> Self {
        let bonuses_at = |skill: Skill, level: f64| {
            let trained = resolved.ruleset().resolve(&character.clone().skill(skill, level));
            trained.ok().map(|it| it.build.bonuses)
        };
        let is_idle = |skill| {
            [0.0, 27.0]
                .iter()
                .all(|end| bonuses_at(skill, *end).as_ref() == Some(&resolved.build.bonuses))
        };
        let is_direct = DEFENSIVE.into_iter().all(is_idle);
        Self { character: character.clone(), resolved: resolved.clone(), is_direct }
    }

    /// Sets a skill that the character can train.
    pub fn set(&mut self, skill: Skill, level: f64) {
        self.character.skills.insert(skill, level);
        self.resolved.build.skills.set(skill, SkillLevel::new(level).unwrap_or_default());
    }

    /// The character with those skills set too. It is fit for every figure but spell failure.
    pub fn at(&mut self, levels: &[(Skill, f64)]) -> Result<&Resolved, Error> {
        levels.iter().for_each(|(skill, level)| self.set(*skill, *level));
        if !self.is_direct {
            self.resolved = self.resolved.ruleset().resolve(&self.character)?;
        }
        Ok(&self.resolved)
    }
}

/// A skill that the character can raise.
#[derive(Debug, Clone)]
pub(super) struct Course {
    pub skill: Skill,
    pub aptitude: i64,
    /// The present level for nothing, then each higher tenth with its cost in skill points.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub level: f64,
    pub points: i64,
}

impl Advisor {
    /// The defensive skills that can be raised, and a sentence on each of the others.
    pub(super) fn courses(&self) -> Result<(Vec<Course>, Vec<String>), Error> {
        let person = Person::look_up(&self.character, self.rules(), &mut Vec::new())?;
        let (mut courses, mut notes) = (Vec::new(), Vec::new());
        for skill in DEFENSIVE {
            let (title, from) = (skill.title(), level_of(&self.resolved, skill));
            match person.barred_from(skill) {
                Some(cause) if cause == person.species.name => {
                    notes.push(format!("{title} is left out: {cause} cannot train it."));
                }
                Some(cause) => {
                    notes.push(format!("{title} is left out: the character has {cause}."))
                }
                None if from >= 27.0 => notes.push(format!("{title} is left out: it is at 27.")),
                None => {
                    let aptitude = person.species.aptitudes.get(&skill).map_or(0, |it| it.0);
                    let levels = std::iter::once(from).chain(tenths().filter(|it| *it > from));
                    let step = |level| Step { level, points: self.cost(from, level, aptitude) };
                    courses.push(Course { skill, aptitude, steps: levels.map(step).collect() });
                }
            }
        }
        Ok((courses, notes))
    }

    /// The skill points from one level to another.
    pub(super) fn cost(&self, from: f64, to: f64, aptitude: i64) -> i64 {
        let costs = &self.rules().data().rules.skill_costs;
        let total = |level| costs.points(SkillLevel::new(level).unwrap_or_default(), aptitude);
        total(to) - total(from)
    }
}

/// The level that counts: 0 for a skill that the character cannot have.
pub(super) fn level_of(character: &Resolved, skill: Skill) -> f64 {
    character.build.skill(skill, SkillLevel::PARTS) as f64 / SkillLevel::PARTS as f64
}
