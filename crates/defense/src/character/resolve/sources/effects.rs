//! Adding up the sources' effects, once all flags are known.

use std::collections::BTreeMap;

use defense_core::{Build, Cause, Error, ErrorCode, Flag, Rounding, SchoolAid, Skill, Target};

use super::Sources;
use super::source::Source;
use crate::rules::Ruleset;
use crate::rules::rows::Aid;

/// The most that the effects on one target may add up to, in a player's points.
const LARGEST_SUM: i64 = 5000;

/// What an explanation needs to know of the sources.
#[derive(Debug, Default)]
pub(crate) struct Contributions {
    pub contributions: Vec<Contribution>,
    /// Each flag granted, target added to and school eased, with what did it.
    pub causes: Vec<(Cause, String)>,
}

/// What one effect added to a target, for an explanation.
#[derive(Debug)]
pub(crate) struct Contribution {
    pub target: Target,
    pub label: String,
    pub amount: i64,
    pub rounding: Rounding,
}

impl Sources<'_> {
    /// The sum on a target whose effects do not depend on skills.
    pub fn total(&self, target: Target, build: &Build) -> i64 {
        let counts = |source: &&Source| {
            source.influence.holds(build.flags) && !source.place.is_some_and(|it| self.melds(it))
        };
        let of_source = |source: &Source| -> i64 {
            let effects = source.influence.effects.iter().filter(|(of, _)| *of == target);
            effects.map(|(_, effect)| effect.at_scale(&self.inputs(source, build), 1)).sum()
        };
        self.list.iter().filter(counts).map(of_source).sum()
    }

    /// Adds up `build.bonuses` and lists `build.aids`.
    pub fn add_effects(
        &self,
        build: &mut Build,
        rules: &Ruleset,
        mut noted: Option<&mut Contributions>,
    ) -> Result<(), Error> {
        let flags = build.flags;
        let is_on = |source: &&Source| !source.place.is_some_and(|place| self.melds(place));
        let counts = |source: &&Source| is_on(source) && source.influence.holds(flags);
        for source in self.list.iter().filter(is_on) {
            let holds = source.influence.holds(flags);
            if holds && let Some(noted) = noted.as_deref_mut() {
                let granted = source.influence.grants.iter().map(Cause::Flag);
                let causes = granted.chain(source.aid.map(|aid| Cause::Aid(aid.school)));
                let causes =
                    causes.chain(source.influence.enhances.iter().copied().map(Cause::Enhancer));
                noted.causes.extend(causes.map(|cause| (cause, source.label.to_string())));
            }
            let times = source.level.clamp(1, 3)
                * (1 + i64::from(source.is_staff && flags.contains(Flag::Attuned)));
            (0..times)
                .filter(|_| holds)
                .for_each(|_| build.enhancers.extend(source.influence.enhances));
            for (target, effect) in source.influence.effects.iter() {
                let persists = || {
                    flags.is_superset(source.influence.when) && !flags.is_disjoint(*effect.despite)
                };
                if !holds && !persists() {
                    continue;
                }
                let own_unit = source.influence.effects.raw_per_sh;
                let scale =
                    target.scale(own_unit.unwrap_or(rules.data().rules.fractions.raw_per_sh));
                let amount = effect.at_scale(&self.inputs(source, build), scale);
                build.bonuses[target] += amount;
                if build.bonuses[target].abs() > LARGEST_SUM * scale {
                    let message =
                        format!("{} takes a bonus past the limit of {LARGEST_SUM}", source.label);
                    return Err(Error::new(ErrorCode::OutOfRange, message).in_field("character"));
                }
                if let Some(noted) = noted.as_deref_mut() {
                    let (label, rounding) = (source.label.to_string(), effect.rounding());
                    noted
                        .causes
                        .extend((amount != 0).then(|| (Cause::Target(target), label.clone())));
                    noted.contributions.push(Contribution { target, label, amount, rounding });
                }
            }
        }
        // The form's aid comes first and then the egos' by name, each once: every step truncates.
        let aids =
            self.list.iter().filter(counts).filter_map(|it| Some((it.label.rank(), it.aid?)));
        let aids: BTreeMap<_, _> = aids.collect();
        build.aids = aids.into_values().map(|aid| school_aid(aid, build)).collect();
        Ok(())
    }
}

fn school_aid(aid: &Aid, caster: &Build) -> SchoolAid {
    let over = aid.over.0 + caster.skill(Skill::Armour, aid.per_armour.0);
    SchoolAid { school: aid.school, times: aid.times.0.min(over), over }
}
