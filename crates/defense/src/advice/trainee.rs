//! A character whose defensive skills are set over and over.

use defense_core::{Character, Error, Skill, SkillLevel};

use crate::Resolved;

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
