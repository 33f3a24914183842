//! Changes of skill, and the effective levels that follow any change.

use std::collections::BTreeMap;

use defense_core::{Character, Error, Note, Skill, SkillLevel, Skills};

use super::{Edit, Editor};
use crate::character::resolve::Schooling;
use crate::{Resolved, Ruleset};

/// A dump cuts trained and effective levels to a tenth each, so they can disagree by this much
/// with no cause. More is a boost or a drain that is not modelled, and is kept.
const ROUNDING: i64 = SkillLevel::PARTS / 5;

impl Editor<'_> {
    pub(super) fn train(&mut self, skill: Skill, level: SkillLevel) -> Result<(), Error> {
        let character = &mut self.character;
        let has_trained = !character.trained_skills.is_empty();
        let levels =
            if has_trained { &mut character.trained_skills } else { &mut character.skills };
        self.rules.put(levels, skill, level);
        Ok(())
    }

    /// The trained level becomes the least that gives the effective one.
    pub(super) fn set_skill(&mut self, skill: Skill, level: SkillLevel) -> Result<(), Error> {
        self.rules.put(&mut self.character.skills, skill, level);
        let Some(schooling) = self.rules.resolve(&self.character)?.schooling else { return Ok(()) };
        let mut schooling = (*schooling).clone();
        for &here in self.rules.data().skills_for(skill) {
            let trained = schooling.train_to(here, level, self.rules);
            self.rules.put(&mut self.character.trained_skills, here, trained);
        }
        Ok(())
    }

    /// Works out again each effective level whose causes have changed, but for those just set.
    pub(super) fn move_skills(&mut self, before: &Resolved, after: &Resolved, edits: &[Edit]) {
        let rules = self.rules;
        let is_set = |skill: Skill, trained: bool| {
            edits.iter().any(|edit| match edit {
                Edit::Skill { skill: it, .. } if !trained => {
                    rules.data().skills_for(*it).contains(&skill)
                }
                Edit::Train { skill: it, .. } if trained => {
                    rules.data().skills_for(*it).contains(&skill)
                }
                _ => false,
            })
        };
        let mut moved = Vec::new();
        let has_trained = !self.character.trained_skills.is_empty();
        let is_stated = |skill| is_set(skill, false) || (!has_trained && is_set(skill, true));
        for (skill, to) in moved_levels(before, after).filter(|(it, _)| !is_stated(*it)) {
            rules.put(&mut self.character.skills, skill, to);
            let from = before.build.skills.get(skill);
            let is_trained =
                after.schooling.as_ref().is_some_and(|it| it.trained.get(skill).parts() > 0);
            if from.times(10) != to.times(10) && is_trained && !is_set(skill, true) {
                let [from, to] = [from, to].map(|level| level.times(10) as f64 / 10.0);
                moved.push(format!("{} goes from {from} to {to}", skill.title()));
            }
        }
        if moved.len() > 3 {
            moved = vec![format!("{}, and {} other skills move", moved[0], moved.len() - 1)];
        }
        self.notes.extend(moved.into_iter().map(Note::Plain));
    }
}

/// The effective levels that are no longer what they were.
fn moved_levels<'a>(
    before: &'a Resolved,
    after: &'a Resolved,
) -> impl Iterator<Item = (Skill, SkillLevel)> + 'a {
    let both = before.schooling.as_deref().zip(after.schooling.as_deref());
    both.into_iter().flat_map(move |(old, new)| {
        Skill::all().filter_map(move |skill| {
            let (was, is) = (old.level(skill, &before.rules), new.level(skill, &after.rules));
            (was != is).then(|| (skill, follow(before.build.skills.get(skill), was, is)))
        })
    })
}

/// A stated level, after the level that is worked out for it has gone from `was` to `is`.
pub(crate) fn follow(stated: SkillLevel, was: SkillLevel, is: SkillLevel) -> SkillLevel {
    match stated.parts() - was.parts() {
        _ if was == is => stated,
        unexplained if unexplained.abs() <= ROUNDING => is,
        unexplained => SkillLevel::from_parts(is.parts() + unexplained),
    }
}

impl Ruleset {
    /// A character that gives only effective levels, before and after an edit that moves skills,
    /// with the trained levels that lie behind them.
    pub(super) fn with_trained_levels(
        &self,
        [(was, before), (is, after)]: [(&Character, &Resolved); 2],
    ) -> Option<[Resolved; 2]> {
        if before.schooling.is_some() || Schooling::causes(before) == Schooling::causes(after) {
            return None;
        }
        let with = |character: &Character, trained: &Skills| {
            let levels = Skill::all().filter(|it| self.data().skills_for(*it) == [*it]);
            let trained_skills = levels.map(|it| (it, trained.get(it).to_f64())).collect();
            let mut character = character.clone();
            character.trained_skills = trained_skills;
            self.resolve(&character).ok()
        };
        let stated = &before.build.skills;
        let mut schooling = Schooling::clone(&*with(was, stated)?.schooling?);
        // One skill's boost can come from another, so the levels are found twice over.
        for skill in Skill::all().chain(Skill::all()) {
            schooling.train_to(skill, stated.get(skill), self);
        }
        Some([with(was, &schooling.trained)?, with(is, &schooling.trained)?])
    }

    /// Sets a level, in place of any under another release's name for the same skill.
    fn put(&self, levels: &mut BTreeMap<Skill, f64>, skill: Skill, level: SkillLevel) {
        let here = self.data().skills_for(skill);
        levels.retain(|had, _| here.is_empty() || self.data().skills_for(*had) != here);
        levels.insert(skill, level.to_f64());
    }
}
