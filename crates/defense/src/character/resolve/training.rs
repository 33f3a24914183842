//! From trained levels of skill to effective ones (`player::skill`).

use std::collections::BTreeMap;

use defense_core::{Build, Character, Error, Flag, Skill, SkillLevel, Skills, Target};

use super::melding::Melded;
use super::{Person, Resolved, curses};
use crate::character::item::Gear;
use crate::rules::Ruleset;

/// The targets that act on skills.
const BOOSTS: [Target; 4] =
    [Target::PhysicalSkills, Target::BladeSkills, Target::Shapeshifting, Target::Aptitude];

/// All that stands between a character's trained levels and its effective ones.
#[derive(Debug, Clone)]
pub(crate) struct Schooling {
    pub trained: Skills,
    /// Of each skill that the character can have.
    aptitudes: BTreeMap<Skill, i64>,
    /// The degree of Ashenzari's boost.
    curses: BTreeMap<Skill, i64>,
    piety: i64,
    /// The sum of each of [`BOOSTS`].
    boosts: [i64; 4],
    flags: defense_core::Flags,
}

impl Schooling {
    pub fn of(
        character: &Character,
        person: &Person,
        (items, melded): (&[Gear], Melded),
        build: &Build,
        total: impl Fn(Target) -> i64,
        rules: &Ruleset,
    ) -> Result<Self, Error> {
        let boosts = BOOSTS.map(total);
        let skills = rules.data().skills.iter().filter_map(|row| row.name.parse::<Skill>().ok());
        let aptitude = |skill| {
            let own = person.species.aptitudes.get(&skill).map_or(0, |it| it.0);
            (skill, (own + boosts[3]).clamp(-20, 20))
        };
        let mut trained = Skills::default();
        for (&skill, &level) in &character.trained_skills {
            let at = |error: Error| error.in_field(format!("character.trained_skills.{skill}"));
            let level = SkillLevel::try_from(level).map_err(at)?;
            if level > SkillLevel::default() {
                for &here in rules.skills_for(skill).map_err(at)? {
                    trained.set(here, level.max(trained.get(here)));
                }
            }
        }
        let is_cursebound = build.has(Flag::Cursebound);
        Ok(Self {
            trained,
            aptitudes: skills
                .filter(|it| person.cannot_train(*it).is_none())
                .map(aptitude)
                .collect(),
            curses: if is_cursebound {
                curses::degrees(person, items, melded, rules)
            } else {
                BTreeMap::new()
            },
            piety: character.god.as_ref().map_or(0, |god| god.piety),
            boosts,
            flags: build.flags,
        })
    }

    /// Gives `build` the effective level of each skill that the character does not state.
    pub fn fill(&self, build: &mut Build, character: &Character, rules: &Ruleset) {
        let stated = character.skills.keys().flat_map(|skill| rules.data().skills_for(*skill));
        let stated: Vec<Skill> = stated.copied().collect();
        for skill in self.skills().filter(|skill| !stated.contains(skill)) {
            build.skills.set(skill, self.level(skill, rules));
        }
        build.passing_fighting = self.passing_fighting(rules);
    }

    /// What moves a character's skills, apart from curses.
    pub fn causes(character: &Resolved) -> ([i64; 4], [bool; 3]) {
        let flags = [Flag::Charlatan, Flag::ScrollForm, Flag::Hermit];
        (BOOSTS.map(|it| character.build.bonuses[it]), flags.map(|it| character.has(it)))
    }

    /// Sets the least trained level, in tenths, that gives the effective `level`.
    pub fn train_to(&mut self, skill: Skill, level: SkillLevel, rules: &Ruleset) -> SkillLevel {
        let tenths = (0..=level.times(10)).map(|it| it * SkillLevel::PARTS / 10);
        let reaches = |trained: &SkillLevel| {
            self.trained.set(skill, *trained);
            self.level(skill, rules) >= level
        };
        let trained = tenths.map(SkillLevel::from_parts).find(reaches).unwrap_or(level);
        self.trained.set(skill, trained);
        trained
    }

    /// The skills that the character can have.
    pub fn skills(&self) -> impl Iterator<Item = Skill> {
        self.aptitudes.keys().copied()
    }

    /// The aptitude for a skill that the character can have.
    pub fn aptitude(&self, skill: Skill) -> Option<i64> {
        self.aptitudes.get(&skill).copied()
    }

    /// The effective level.
    pub fn level(&self, skill: Skill, rules: &Ruleset) -> SkillLevel {
        let heroism = if skill.is_physical() { self.boosts[0] } else { 0 };
        self.raised(skill, self.curse(skill), heroism, rules)
    }

    /// The level that meets a training target: the effective one, without Heroism.
    pub fn lasting_level(&self, skill: Skill, rules: &Ruleset) -> SkillLevel {
        self.raised(skill, self.curse(skill), 0, rules)
    }

    /// The part of Fighting that gives no hit points.
    fn passing_fighting(&self, rules: &Ruleset) -> SkillLevel {
        let gives = rules.data().rules.ashenzari.gives_hit_points;
        let curse = if gives { self.curse(Skill::Fighting) } else { 0 };
        let lasting = self.raised(Skill::Fighting, curse, 0, rules);
        SkillLevel::from_parts(self.level(Skill::Fighting, rules).parts() - lasting.parts())
    }

    fn curse(&self, skill: Skill) -> i64 {
        self.curses.get(&skill).copied().unwrap_or(0)
    }

    fn raised(&self, skill: Skill, curse: i64, heroism: i64, rules: &Ruleset) -> SkillLevel {
        const LEVEL: i64 = SkillLevel::PARTS;
        let Some(aptitude) = self.aptitude(skill) else { return SkillLevel::default() };
        let (constants, has) = (&rules.data().rules.skill_boosts, |it| self.flags.contains(it));
        let mut parts = self.with_free_points(skill, aptitude, curse, rules).parts();
        parts += heroism * LEVEL;
        if has(Flag::Charlatan) && skill != Skill::Evocations {
            let tenths = self.trained.get(Skill::Evocations).times(10);
            parts += tenths * LEVEL / 10 / constants.charlatan_divisor;
        }
        if has(Flag::ScrollForm) && skill.is_school() {
            let tenths = self.level(Skill::Shapeshifting, rules).times(10);
            let counted = tenths.min(10 * constants.scroll_most_skill);
            parts += (10 * constants.scroll_half_levels + counted) * LEVEL / 20;
        }
        SkillLevel::from_parts(match skill {
            Skill::ShortBlades | Skill::LongBlades => parts + self.boosts[1] * LEVEL,
            Skill::Shapeshifting => parts + self.boosts[2] * LEVEL,
            Skill::Invocations if has(Flag::Hermit) => constants.hermit_invocations * LEVEL,
            Skill::Evocations if has(Flag::Hermit) => 0,
            _ => parts,
        })
    }

    /// The trained level, with the points of cross-training and of Ashenzari.
    fn with_free_points(
        &self,
        skill: Skill,
        aptitude: i64,
        curse: i64,
        rules: &Ruleset,
    ) -> SkillLevel {
        let (data, own) = (rules.data(), self.trained.get(skill));
        let costs = &data.rules.skill_costs;
        let mut free = data.rules.ashenzari.points(curse, self.piety, own, aptitude);
        if !self.flags.contains(Flag::DistributedTraining) {
            for &partner in rules.partners_of(skill) {
                let Some(aptitude) = self.aptitude(partner) else { continue };
                let points = costs.points(self.trained.get(partner), aptitude);
                free += points * data.rules.skill_boosts.cross_training_percent / 100;
            }
        }
        if free == 0 { own } else { costs.level(costs.points(own, aptitude) + free, aptitude) }
    }
}

impl Ruleset {
    /// The skills that cross-train `skill`.
    pub(crate) fn partners_of(&self, skill: Skill) -> &[Skill] {
        self.data().skills.exactly(skill.key()).map_or(&[], |row| &row.partners)
    }
}
