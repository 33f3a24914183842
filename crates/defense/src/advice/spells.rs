//! What a change does to the spells that a character has.

use defense_core::Flag;
use serde::Serialize;

use super::Advisor;
use super::placing::Outcome;
use crate::{Resolved, Spell};

/// The highest failure, in percent, at which a memorised spell is taken to be relied on.
const RELIED_ON: i64 = 30;
/// The same for the spell that advice is judged by.
const IN_USE: i64 = 50;
/// The rise in failure that ruins such a spell.
const RUINOUS: i64 = 20;

/// A spell and its failure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SpellFailure {
    /// The spell.
    pub name: String,
    /// Its failure in percent.
    pub failure: i64,
}

impl Advisor {
    pub(super) fn spell_failures(&self, caster: &Resolved) -> Vec<SpellFailure> {
        let failure = |spell: &Spell| {
            Some(SpellFailure {
                name: spell.to_string(),
                failure: caster.spell_failure(spell).ok()?,
            })
        };
        self.spells.iter().filter_map(failure).collect()
    }

    pub(super) fn ruined_by(&self, outcome: &Outcome) -> Vec<String> {
        if self.resolved.has(Flag::NoCasting) {
            return Vec::new();
        }
        let named = self.spell.iter().filter(|spell| !self.spells.contains(spell));
        let spells =
            self.spells.iter().map(|it| (it, RELIED_ON)).chain(named.map(|it| (it, IN_USE)));
        let is_ruined = |(spell, limit): &(&Spell, i64)| {
            let both = (self.resolved.spell_failure(spell), outcome.resolved.spell_failure(spell));
            let (Ok(now), Ok(then)) = both else { return false };
            now <= *limit && (then >= now + RUINOUS || outcome.resolved.has(Flag::NoCasting))
        };
        spells.filter(is_ruined).map(|(spell, _)| spell.to_string()).collect()
    }
}

/// The one of `spells` that says most about a change of gear: the hardest that is in use, or else
/// the easiest.
pub(super) fn most_telling(spells: &[Spell], caster: &Resolved) -> Option<Spell> {
    let known = spells.iter().filter_map(|spell| {
        let level = spell.facts(caster.ruleset()).ok()?.level;
        Some((caster.spell_failure(spell).ok()?, level, spell))
    });
    let hardness = |(failure, level, _): &(i64, i64, &Spell)| (*failure, *level);
    let hardest = known.clone().filter(|(failure, ..)| *failure <= IN_USE).max_by_key(hardness);
    hardest.or_else(|| known.min_by_key(hardness)).map(|(.., spell)| spell.clone())
}
