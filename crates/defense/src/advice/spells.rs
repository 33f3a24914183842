//! What a change does to the spells that a character has.

use defense_core::Flag;
use serde::Serialize;

use super::Advisor;
use crate::{Resolved, Spell};

/// The highest failure, in percent, at which a memorised spell is taken to be relied on.
const RELIED_ON: i64 = 30;
/// The same for the spell that advice is judged by.
const IN_USE: i64 = 50;
/// The rise in failure that ruins such a spell.
const RUINOUS: i64 = 20;
/// The rise that weakens one, where no fight shows its cost.
const NOTICEABLE: i64 = 3;
/// The share of its power that such a spell must keep not to be weakened.
const KEPT_POWER: f64 = 0.8;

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

    pub(super) fn ruined_by(&self, after: &Resolved) -> Vec<String> {
        if self.resolved.has(Flag::NoCasting) {
            return Vec::new();
        }
        let named = self.spell.iter().filter(|spell| !self.spells.contains(spell));
        let spells =
            self.spells.iter().map(|it| (it, RELIED_ON)).chain(named.map(|it| (it, IN_USE)));
        let is_ruined = |(spell, limit): &(&Spell, i64)| {
            let both = (self.resolved.spell_failure(spell), after.spell_failure(spell));
            let (Ok(now), Ok(then)) = both else { return false };
            now <= *limit && (then >= now + RUINOUS || after.has(Flag::NoCasting))
        };
        spells.filter(is_ruined).map(|(spell, _)| spell.to_string()).collect()
    }

    /// The spells that it relies on that lose much of their power, unless its fights show that. For
    /// one who kills by spells that are not computed, a few points of failure count too.
    pub(super) fn weakened_by(&self, after: &Resolved) -> Vec<String> {
        let (ways, is_unweighed) = (self.opponents.ways(), self.conditions.kills_by_magic);
        let is_weakened = |spell: &&Spell| {
            let both = [&self.resolved, after];
            let powers = both.map(|it| it.spell_power(spell).unwrap_or(0) as f64);
            let [now, then] = both.map(|it| it.spell_failure(spell).unwrap_or(100));
            let is_cast = ways.iter().any(|(way, _)| *way == Some(&spell.to_string()));
            let is_weaker =
                powers[1] < KEPT_POWER * powers[0] || is_unweighed && then >= now + NOTICEABLE;
            now <= RELIED_ON && then < now + RUINOUS && (is_unweighed || !is_cast) && is_weaker
        };
        self.spells.iter().filter(is_weakened).map(Spell::to_string).collect()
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
