//! The character's casts.

use defense_core::{Dice, Flag};

use super::Fight;
use super::side::CHARACTER;
use super::unit::Stream;
use crate::Resolved;
use crate::fight::encounter::{Action, Encounter};
use crate::fight::own_spell::OwnSpell;

/// The character's spell, prepared for one fight.
#[derive(Debug)]
pub(super) struct Sorcery {
    spell: OwnSpell,
    /// For each kind of monster, the cast from each distance.
    casts: Vec<(String, Vec<Action>)>,
}

impl Sorcery {
    /// `None` while the character cannot cast it.
    pub fn new(character: &Resolved, name: &str, targets: &[String]) -> Option<Self> {
        let spell = OwnSpell::of(character, name).ok()?;
        let casts = |target: &String| {
            let each = spell.distances.clone().map(|it| spell.action(character, it, target));
            (target.clone(), each.collect())
        };
        Some(Self { casts: targets.iter().map(casts).collect(), spell })
    }

    pub fn reach(&self) -> i64 {
        *self.spell.distances.end()
    }
}

impl Encounter {
    /// The name of each kind of monster that has to be killed.
    pub(super) fn targets(&self) -> Vec<String> {
        self.enemies.iter().map(|enemy| enemy.name.clone()).collect()
    }
}

impl Fight<'_> {
    /// Casts at the monster, if it is in range and the cost can be paid. Gives the aut that it takes.
    pub(super) fn cast_at(&mut self, target: usize) -> Option<i64> {
        let stance = self.stance.clone();
        let Sorcery { spell, casts } = stance.sorcery.as_ref()?;
        let (monster, pays_in_blood) = (&self.units[target], stance.defender.has(Flag::NoMagic));
        let (_, casts) = casts.iter().find(|it| it.0 == monster.side.repertoire.monster.name)?;
        let action =
            casts.get(usize::try_from(monster.distance - spell.distances.start()).ok()?)?;
        let means = if pays_in_blood { self.units[CHARACTER].hp - 1 } else { self.magic };
        if means < spell.cost || spell.row.charges.is_some_and(|it| self.counts.casts >= it.0) {
            return None;
        }
        let seed = self.units[target].next(Stream::BeingAttacked);
        let dice = &seed.dice();
        let fails = dice.passes(spell.miscast);
        self.counts.casts += 1;
        match spell.refund > 0.0 && (fails || dice.passes(spell.refund)) {
            true => {}
            false if pays_in_blood => self.hurt(CHARACTER, spell.cost, "casting"),
            false => self.add_magic(-spell.cost),
        }
        if !fails {
            self.act(CHARACTER, target, action, seed);
        }
        Some(dice.draw(&spell.times[usize::from(fails)]).value)
    }

    /// Whether a caster does better to let that monster come, since it can do nothing from afar.
    pub(super) fn waits_for(&self, target: usize) -> bool {
        let (unit, kind) = (&self.units[target], &self.units[target].side.repertoire);
        let comes = unit.speed > 0 && !kind.monster.stationary && !kind.monster.keeps_distance;
        self.stance.sorcery.is_some() && comes && !unit.side.strikes_from_afar
    }
}
