//! One hit of the character's spell on a monster.

use std::sync::Arc;

use defense_core::{Dice, Flag, Ratio, Roll};

use super::Defender;
use crate::rules::rows::{Fading, Growth, Shape, SpellFlavour, SpellPart};

/// The squares round a monster in the open.
const OPEN_SQUARES: i64 = 8;
/// The most that a die's size can be.
const MOST_SIDES: i64 = 1000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SpellHit {
    pub part: SpellPart,
    pub flavour: Option<Arc<SpellFlavour>>,
    pub power: i64,
    pub distance: i64,
    /// How far the caster sees.
    pub sight: i64,
}

impl SpellHit {
    /// Its roll with that many dice, before AC.
    pub fn roll<D: Dice>(&self, dice: D, count: i64) -> D::Roll {
        let (part, power, Growth(base, times, over)) = (&self.part, self.power, self.part.size);
        let size = match part.fades {
            Some(Fading::Cone(full)) if self.distance > full.0 => {
                dice.fixed(3 * part.size.at(power) / (6 * self.distance / self.sight).max(3))
            }
            _ if part.rounds => dice.rounded(power * times.0, over.0).shift(base.0),
            _ => dice.fixed(part.size.at(power)),
        };
        let free = OPEN_SQUARES - i64::from(self.distance == 1);
        let averaged = |size: i64| {
            let sum = (1..count).fold(dice.below(size), |sum, _| sum.plus_below(size + 1));
            sum.map(|sum| sum / count.max(1))
        };
        size.map(|size| size.min(MOST_SIDES)).then(|size| match part.shape {
            Shape::Each => dice.sum(count, size),
            Shape::Total if size <= count || count == 0 => dice.fixed(size),
            Shape::Total => {
                self.faded(dice.rounded(size, count)).then(|sides| dice.sum(count, sides))
            }
            Shape::AirByRolls => {
                let part = |over: i64| dice.below(power).map(|it| it / over);
                dice.below(4).plus(part(6)).plus(part(7)).then(|it| dice.below(it)).shift(8)
            }
            Shape::AirBySize => dice.below(size).shift(8),
            Shape::AirInTheOpen => averaged(size).shift(5 + OPEN_SQUARES),
            Shape::AirInFreeSquares => averaged(size).shift(5 + free),
            Shape::AirOnEachDie => dice.sum(count, size + 2 * free),
        })
    }

    fn faded<R: Roll>(&self, sides: R) -> R {
        let by = |ratio: Ratio, times: f64| {
            let share = ratio.chance().powf(times);
            sides.clone().map(|it| (it as f64 * share) as i64)
        };
        match self.part.fades {
            Some(Fading::Steps(ratio)) => by(ratio, ((self.distance - 1) / 3) as f64),
            Some(Fading::Smoothly(ratio)) => by(ratio, (self.distance - 1) as f64 / 3.0),
            Some(Fading::Near(full, Ratio(times, over))) if self.distance < full.0 => {
                sides.scaled(times, over)
            }
            _ => sides,
        }
    }
}

impl Defender {
    /// What the hit does to this monster after AC.
    pub(super) fn spell_after_armour<D: Dice>(&self, dice: D, hit: &SpellHit) -> D::Roll {
        let part = &hit.part;
        let raw = match self.soaking.shatter_dice.filter(|_| part.shatters) {
            Some((least, most)) => {
                dice.below(most - least + 1).then(|more| hit.roll(dice, least + more))
            }
            None => hit.roll(dice, part.dice.0),
        };
        let raw = match part.fliers.filter(|_| self.has(Flag::Flying)) {
            Some(ratio) => raw.map(|it| ratio.of(it)),
            None => raw,
        };
        if part.short_ac {
            raw.minus_below(self.soaking.ac.value)
        } else {
            raw.minus(self.armour(dice, part.ac_rule))
        }
    }

    /// What is left of that after this monster's resistance.
    pub(super) fn of_spell_flavour<D: Dice>(
        &self,
        dice: D,
        damage: D::Roll,
        flavour: &SpellFlavour,
    ) -> D::Roll {
        if !self.soaking.flags.is_superset(*flavour.when) {
            return dice.fixed(0);
        }
        let Some(resist) = flavour.resist else { return damage };
        let immune_from = self.combat().monster_body.immune_from;
        self.level(dice, resist).then(|level| {
            let left = damage.clone().map(|whole| {
                let part = whole * flavour.share.map_or(100, i64::from) / 100;
                let left = match level {
                    ..0 => flavour.vulnerable.unwrap_or(self.combat().vulnerability).of(part),
                    0 => part,
                    _ if level >= immune_from => 0,
                    _ => part / (1 + flavour.bonus.0 + level * level),
                };
                whole - part + left
            });
            if !flavour.drains || level >= immune_from {
                return left;
            }
            let fails = if flavour.drain_can_fail {
                Ratio(level.max(0), immune_from).chance()
            } else {
                0.0
            };
            left.plus(dice.either(fails, || dice.fixed(0), || dice.below(3).shift(2)))
        })
    }
}
