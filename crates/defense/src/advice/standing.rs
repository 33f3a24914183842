//! The figures by which one state of a character is set against another.

use serde::Serialize;

use super::{Advisor, Figure};
use crate::figures::rounded;
use crate::odds::Duels;
use crate::{Defences, Exact, Resists, Resolved};

/// A character's defences, the damage that gets through them, and their price. Also a difference
/// between two of those.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standing {
    /// AC, as the game's screen shows it.
    pub ac: i64,
    /// EV, as the screen shows it.
    pub ev: i64,
    /// SH, as the screen shows it.
    pub sh: i64,
    /// The same three before rounding.
    pub exact: Exact,
    /// The hit points lost to one round of an opponent's attacks, on average.
    pub damage: f64,
    /// The mean time of an attack in aut, unless the character cannot act.
    pub attack_delay: Option<f64>,
    /// What armour and shield add to the spell failure score.
    pub spell_penalty: i64,
    /// The failure of the yardstick's spell in percent, if it has one.
    pub spell_failure: Option<i64>,
    /// The hit points lost to one of the opponents' shots and spells, on average, if they have any.
    pub ranged_damage: Option<f64>,
    /// The damage that it deals an opponent in 10 aut, on average. This and the next two are left
    /// out where its attack is not computed, or no opponent is a named monster.
    pub damage_dealt: Option<f64>,
    /// The hit points that killing an opponent costs, on average, if it could not die.
    pub hp_per_kill: Option<f64>,
    /// The chance of dying in a duel with an opponent, from full health.
    pub death: Option<f64>,
    /// Maximum hit points.
    pub max_hp: i64,
    /// The levels of resistance.
    pub resists: Resists,
}

impl Standing {
    /// One of its figures, if it has that one.
    #[doc(hidden)]
    pub fn get(&self, figure: Figure) -> Option<f64> {
        match figure {
            Figure::Ac => Some(self.ac as f64),
            Figure::Ev => Some(self.ev as f64),
            Figure::Sh => Some(self.sh as f64),
            Figure::ExactAc => Some(self.exact.ac),
            Figure::ExactEv => Some(self.exact.ev),
            Figure::ExactSh => Some(self.exact.sh),
            Figure::Damage => Some(self.damage),
            Figure::AttackDelay => self.attack_delay,
            Figure::SpellPenalty => Some(self.spell_penalty as f64),
            Figure::SpellFailure => self.spell_failure.map(|failure| failure as f64),
            Figure::RangedDamage => self.ranged_damage,
            Figure::DamageDealt => self.damage_dealt,
            Figure::HpPerKill => self.hp_per_kill,
            Figure::Death => self.death,
            Figure::MaxHp => Some(self.max_hp as f64),
            _ => Figure::RESISTS
                .iter()
                .position(|it| *it == figure)
                .map(|at| self.resists.levels()[at] as f64),
        }
    }

    /// The change from `before` to this.
    pub(super) fn since(&self, before: &Self) -> Self {
        let (exact, was) = (self.exact, before.exact);
        let moved = |figure| Some(rounded(self.get(figure)? - before.get(figure)?));
        Self {
            ac: self.ac - before.ac,
            ev: self.ev - before.ev,
            sh: self.sh - before.sh,
            exact: Exact {
                ac: rounded(exact.ac - was.ac),
                ev: rounded(exact.ev - was.ev),
                sh: rounded(exact.sh - was.sh),
            },
            damage: rounded(self.damage - before.damage),
            attack_delay: moved(Figure::AttackDelay),
            spell_penalty: self.spell_penalty - before.spell_penalty,
            spell_failure: self.spell_failure.zip(before.spell_failure).map(|(a, b)| a - b),
            ranged_damage: moved(Figure::RangedDamage),
            damage_dealt: moved(Figure::DamageDealt),
            hp_per_kill: moved(Figure::HpPerKill),
            death: moved(Figure::Death),
            max_hp: self.max_hp - before.max_hp,
            resists: self.resists.since(&before.resists),
        }
    }
}

impl Advisor {
    /// How the character stands as it is.
    pub fn standing(&self) -> Standing {
        self.standing_of(&self.resolved)
    }

    pub(super) fn standing_of(&self, character: &Resolved) -> Standing {
        let Defences { ac, ev, sh, exact, .. } = character.defences();
        let means = [Figure::DamageDealt, Figure::HpPerKill];
        let wanted: &[Figure] = if self.is_brief { &means } else { &Duels::FIGURES };
        let duels = self.opponents.duels.values(character, wanted);
        Standing {
            ac,
            ev,
            sh,
            exact,
            damage: rounded(self.opponents.melee.mean_damage(character)),
            attack_delay: character.attack_delay(),
            spell_penalty: character.spell_penalty(&mut ()),
            spell_failure: self.spell.as_ref().and_then(|it| character.spell_failure(it).ok()),
            ranged_damage: self.ranged_damage(character),
            damage_dealt: duels[Figure::DamageDealt],
            hp_per_kill: duels[Figure::HpPerKill],
            death: duels[Figure::Death],
            max_hp: character.max_hp(),
            resists: character.resists(),
        }
    }

    pub(super) fn ranged_damage(&self, character: &Resolved) -> Option<f64> {
        self.opponents.ranged.as_ref().map(|threat| rounded(threat.mean_damage(character)))
    }

    /// One figure of the duels, without the work of the others.
    pub(super) fn in_duels(&self, character: &Resolved, figure: Figure) -> Option<f64> {
        self.opponents.duels.values(character, &[figure])[figure]
    }
}
