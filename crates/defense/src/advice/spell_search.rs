//! The search for the cheapest mix of skills that meets a goal of failure.
//!
//! Failure depends on skills only through three sums: the schools' levels, the power that they make
//! with Spellcasting, and the penalty of armour and shield. So only the cheapest way to each value
//! of each sum needs to be tried.

use std::collections::BTreeMap;

use defense_core::{Error, Flag, Skill, SkillLevel};
use itertools::Itertools;

use super::course::{Course, Step};
use crate::{Character, Resolved, Spell};

/// Targets for some skills.
#[derive(Clone, Default)]
pub(super) struct Mix {
    pub points: i64,
    pub targets: Vec<(Skill, Step)>,
}

impl Mix {
    fn and(&self, more: &[(Skill, Step)]) -> Self {
        let points = self.points + more.iter().map(|(_, step)| step.points).sum::<i64>();
        Self { points, targets: [&self.targets, more].concat() }
    }

    fn set(targets: &[(Skill, Step)], caster: &mut Resolved) {
        for (skill, step) in targets {
            caster.build.skills.set(*skill, SkillLevel::new(step.level).unwrap_or_default());
        }
    }
}

/// Each of `mixes` with each step of the course: the cheapest for each `value`, by rising value.
fn extend<K: Ord>(
    mixes: &[Mix],
    course: Option<&Course>,
    caster: &mut Resolved,
    value: impl Fn(&Resolved) -> K,
) -> Vec<Mix> {
    let Some(Course { skill, steps, .. }) = course else { return mixes.to_vec() };
    let mut cheapest = BTreeMap::<K, (i64, &Mix, Step)>::new();
    for mix in mixes {
        Mix::set(&mix.targets, caster);
        for &step in steps {
            Mix::set(&[(*skill, step)], caster);
            let tried = (mix.points + step.points, mix, step);
            let best = cheapest.entry(value(caster)).or_insert(tried);
            if tried.0 < best.0 {
                *best = tried;
            }
        }
    }
    cheapest.into_values().map(|(_, mix, step)| mix.and(&[(*skill, step)])).collect()
}

/// Those of `mixes`, which rise in worth, that cost less than every better one.
fn undominated(mut mixes: Vec<Mix>) -> Vec<Mix> {
    let mut least = i64::MAX;
    mixes.reverse();
    mixes.retain(|mix| {
        let is_cheaper = mix.points < least;
        least = least.min(mix.points);
        is_cheaper
    });
    mixes.reverse();
    mixes
}

pub(super) struct Search<'a> {
    spell: &'a Spell,
    goal: i64,
    schools: Vec<Skill>,
    pub courses: Vec<Course>,
    /// The cheapest mix of the schools and Spellcasting for each power, weakest first.
    powers: Vec<Mix>,
}

impl<'a> Search<'a> {
    pub fn new(
        spell: &'a Spell,
        goal: i64,
        schools: Vec<Skill>,
        courses: Vec<Course>,
        caster: &Resolved,
    ) -> Self {
        let mut search = Self { spell, goal, schools, courses, powers: Vec::new() };
        if caster.has(Flag::TrainsMagicAsOne) {
            search.share_equally();
        } else {
            search.find_powers(caster);
        }
        search
    }

    /// The only mixes give the same points to each magic skill that can take them.
    fn share_equally(&mut self) {
        let magic = || self.courses.iter().filter(|course| course.skill.is_magic());
        let telling =
            magic().filter(|it| !it.skill.is_school() || self.schools.contains(&it.skill));
        let shares = telling.flat_map(|it| &it.steps).map(|step| step.points).chain([0]);
        let mix = |share: i64| {
            let reached = |course: &Course| {
                let step = course.steps.iter().rfind(|step| step.points <= share)?;
                let points = share.min(course.steps.last()?.points);
                Some((course.skill, Step { points, ..*step }))
            };
            Mix::default().and(&magic().filter_map(reached).collect_vec())
        };
        self.powers = shares.sorted().dedup().map(mix).collect();
    }

    fn course(&self, skill: Skill) -> Option<&Course> {
        self.courses.iter().find(|course| course.skill == skill)
    }

    fn find_powers(&mut self, caster: &Resolved) {
        let (mut caster, mut mixes) = (caster.clone(), vec![Mix::default()]);
        for (count, school) in (1..).zip(&self.schools) {
            let level = |of: &Resolved, school: &Skill| {
                of.build.skill(*school, of.rules.data().rules.spell_score.power_per_school)
            };
            let sum =
                |of: &Resolved| self.schools[..count].iter().map(|it| level(of, it)).sum::<i64>();
            mixes = undominated(extend(&mixes, self.course(*school), &mut caster, sum));
        }
        let power =
            |of: &Resolved| of.rules.data().rules.spell_score.power(&self.schools, &of.build);
        self.powers =
            undominated(extend(&mixes, self.course(Skill::Spellcasting), &mut caster, power));
    }

    /// The cheapest mix that meets the goal, and its failure; or the least failure of any.
    pub fn cheapest(
        &self,
        character: &Character,
        caster: &Resolved,
    ) -> Result<(Option<Mix>, i64), Error> {
        let (rules, mut caster) = (caster.ruleset(), caster.clone());
        // An ego of command makes Armour ease a school, and then every level of it counts.
        let is_aided = caster.build.aids.iter().any(|aid| self.schools.contains(&aid.school));
        let armour = |of: &Resolved| is_aided.then(|| of.build.skills.get(Skill::Armour));
        let penalty = |of: &Resolved| (armour(of), of.armour_penalty(100));
        let mixes = extend(&[Mix::default()], self.course(Skill::Armour), &mut caster, penalty);
        let penalty = |of: &Resolved| (armour(of), of.spell_penalty(&mut ()));
        let mut mixes = extend(&mixes, self.course(Skill::Shields), &mut caster, penalty);
        mixes.sort_by_key(|mix| mix.points);

        let (mut best, mut least): (Option<(Mix, i64)>, i64) = (None, 100);
        for mix in mixes {
            if best.as_ref().is_some_and(|(best, _)| best.points <= mix.points) {
                break;
            }
            Mix::set(&mix.targets, &mut caster);
            if is_aided {
                let level = caster.skill(Skill::Armour);
                caster.build.aids =
                    rules.resolve(&character.clone().skill(Skill::Armour, level))?.build.aids;
            }
            let mut failure = |power: &Mix| {
                Mix::set(&power.targets, &mut caster);
                caster.spell_failure(self.spell).unwrap_or(100)
            };
            let first = self.powers.partition_point(|power| failure(power) > self.goal);
            let Some(power) = self.powers.get(first).or(self.powers.last()) else { continue };
            let (both, failure) = (power.and(&mix.targets), failure(power));
            least = least.min(failure);
            if failure <= self.goal && best.as_ref().is_none_or(|(it, _)| both.points < it.points) {
                best = Some((both, failure));
            }
        }
        Ok(best.map_or((None, least), |(mix, failure)| (Some(mix), failure)))
    }
}
