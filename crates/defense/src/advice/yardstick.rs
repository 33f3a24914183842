//! What advice is judged by: opponents for the gain, and a spell for the price.

use defense_core::{Error, ErrorCode};
use serde::Serialize;

use crate::odds::{Attack, Duels, Threat};
use crate::{Resolved, Spell};

/// The highest failure, in percent, at which a spell is taken to be in use.
const IN_USE: i64 = 50;

/// Opponents and a spell. By default: a few monsters that suit the character's level, and none.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Yardstick {
    attacks: Vec<Attack>,
    pub(super) spell: Option<Spell>,
    left_out: Vec<String>,
}

/// The opponents, looked up.
#[derive(Debug, Clone)]
pub(super) struct Opponents {
    pub melee: Threat,
    /// Their shots and spells, if they have any.
    pub ranged: Option<Threat>,
    pub duels: Duels,
}

/// What a piece of advice rests on.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Basis {
    /// The rule set's name.
    pub ruleset: String,
    /// The opponents. Each is met alone, and damage is the mean over them.
    pub opponents: Vec<String>,
    /// The missile and the bolt that `ranged_damage` is of, where no opponent was named. Named
    /// ones have their own shots and spells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub ranged_opponents: Vec<String>,
    /// The spell whose failure is given.
    pub spell: Option<String>,
    /// What was taken for granted or left out about the opponents, a sentence each.
    pub assumed: Vec<String>,
    /// The same about the character's own blows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub assumed_of_offence: Vec<String>,
    /// Whether the character's best school is far above its best way of fighting, so that what its
    /// melee deals and costs says little.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub kills_by_magic: bool,
    /// The statuses and the form of a death that are left out, as they would have passed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// A sentence for each thing that was borrowed from another release, or left off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub carried: Vec<String>,
}

impl Yardstick {
    /// Adds an opponent. Each is met alone: for several at once, add an [`Attack::crowd`].
    #[must_use]
    pub fn against(mut self, attack: Attack) -> Self {
        self.attacks.push(attack);
        self
    }

    /// Records what was taken off the character before it was judged.
    #[doc(hidden)]
    #[must_use]
    pub fn having_left_out(self, left_out: Vec<String>) -> Self {
        Self { left_out, ..self }
    }

    /// Sets the spell whose failure is given.
    #[must_use]
    pub fn casting(self, spell: Spell) -> Self {
        Self { spell: Some(spell), ..self }
    }

    /// Sets the spell to the one of `spells` that says most about a change of gear: the hardest
    /// that `caster` fails at most half the time, or else the easiest.
    #[must_use]
    pub fn casting_one_of(self, spells: &[Spell], caster: &Resolved) -> Self {
        let known = spells.iter().filter_map(|spell| {
            let level = spell.facts(caster.ruleset()).ok()?.level;
            Some((caster.spell_failure(spell).ok()?, level, spell))
        });
        let hardness = |(failure, level, _): &(i64, i64, &Spell)| (*failure, *level);
        let hardest = known.clone().filter(|(failure, ..)| *failure <= IN_USE).max_by_key(hardness);
        let chosen = hardest.or_else(|| known.min_by_key(hardness));
        Self { spell: chosen.map(|(.., spell)| spell.clone()).or(self.spell), ..self }
    }

    pub(super) fn prepare(&self, character: &Resolved) -> Result<(Opponents, Basis), Error> {
        let rules = character.ruleset();
        let attacks = match self.attacks.as_slice() {
            [] => {
                let names = Threat::typical_monsters(character.build.xl);
                names.iter().copied().map(Attack::monster).collect()
            }
            stated => stated.to_vec(),
        };
        for attack in &self.attacks {
            if character.odds(attack)?.mean_damage.is_none() {
                let message = format!("{attack} does the character no damage to judge by");
                return Err(Error::new(ErrorCode::Unsupported, message).in_field("attack"));
            }
        }
        let opponents = attacks.iter().map(Attack::to_string).collect();
        let (duels, melee) = (Duels::new(rules, &attacks), Threat::new(rules, attacks)?);
        let (ranged, ranged_opponents) = if self.attacks.is_empty() {
            let typical = Threat::typical_ranged(character.build.xl);
            let names = typical.iter().map(Attack::to_string).collect();
            (Threat::new(rules, typical).ok(), names)
        } else {
            (melee.ranged(), Vec::new())
        };
        let (ruleset, spell) = (rules.name().to_owned(), self.spell.as_ref().map(Spell::to_string));
        let basis = Basis {
            left_out: self.left_out.clone(),
            ruleset,
            opponents,
            spell,
            ranged_opponents,
            assumed: melee.assumed(),
            assumed_of_offence: duels.assumed(character),
            kills_by_magic: super::spells::kills_by_magic(character),
            carried: rules.carried(),
        };
        Ok((Opponents { melee, ranged, duels }, basis))
    }
}
