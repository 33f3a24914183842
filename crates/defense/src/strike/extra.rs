//! What a flavour or a brand adds to a blow, in either direction.

use defense_core::{Dice, Ratio, Roll};

use super::defender::Defender;
use super::means::Origin;
use crate::rules::monster::AcRule;
use crate::rules::rows::Extra;

/// The power of its hit dice with which a monster's blast of air grows.
const BLAST_POWER: f64 = 1.2;

impl Extra {
    /// Whether it can do damage at once.
    pub(crate) fn hurts(&self) -> bool {
        let has_amount = [self.base, self.faces, self.lead, self.averaged]
            .iter()
            .any(|it| it.0 > 0)
            || self.faces_per_damage.0 > 0
            || [self.per_hd, self.per_listed, self.faces_per_hd, self.most_per_hd, self.second_die]
                .iter()
                .any(Option::is_some)
            || self.by_necromancy
            || self.dice.is_some()
            || self.roll.is_some()
            || self.splash.is_some()
            || self.blast.is_some()
            || self.unresisted.is_some();
        has_amount && !self.poisons
    }

    /// Its amount after a blow that `dealt` so much, before AC and resistance.
    fn amount<D: Dice>(&self, dice: D, origin: &Origin, dealt: i64) -> D::Roll {
        let of = |ratio: Option<Ratio>, value: i64| ratio.map_or(0, |ratio| ratio.of(value));
        let of_hd = of(self.per_hd, origin.hd);
        let faces =
            self.faces.0 + of(self.faces_per_hd, origin.hd) + self.faces_per_damage.0 * dealt;
        let mut amount = dice
            .quotient(self.lead.0, faces, self.over.0)
            .plus_below(of(self.most_per_hd, origin.hd) - of_hd + 1)
            .plus_below(of(self.second_die, dealt))
            .shift(self.base.0 + of_hd + of(self.per_listed, origin.listed));
        if self.averaged.0 > 0 {
            amount = amount.plus(dice.averaged(self.averaged.0));
        }
        if let Some((count, sides)) = self.dice {
            amount = amount.plus(dice.sum(count.0, sides.0));
        }
        if let Some(roll) = &self.roll {
            amount = amount.plus(dice.draw(roll));
        }
        if self.by_necromancy {
            let pain = || origin.necromancy.roll(dice).then(|skill| dice.below(skill + 1));
            let works =
                |skill| dice.either(Ratio(skill, skill + 1).chance(), pain, || dice.fixed(0));
            amount = amount.plus(origin.necromancy.roll(dice).then(works));
        }
        if let Some((least, most)) = self.blast {
            let grown = |hd: i64, Ratio(times, over)| {
                ((hd as f64).powf(BLAST_POWER) * times as f64 / over as f64) as i64
            };
            let (least, most) = (grown(origin.hd, least), grown(origin.hd + 1, most));
            amount = amount.shift(least).plus_below(most - least + 1);
        }
        amount
    }
}

impl Defender {
    /// Whether `extra` can act after a blow that `dealt` so much after AC.
    pub fn is_open_to(&self, extra: &Extra, origin: &Origin, dealt: i64) -> bool {
        (dealt > 0 || extra.on_any_hit)
            && self.soaking.flags.is_superset(*extra.when)
            && self.soaking.flags.is_disjoint(*extra.unless)
            && origin.flags.is_disjoint(*extra.unless_attacker)
    }

    /// The damage, or the poison, that it adds to such a blow.
    pub fn extra<D: Dice>(&self, dice: D, extra: &Extra, origin: &Origin, dealt: i64) -> D::Roll {
        let chance = match extra.light_blow {
            _ if !self.is_open_to(extra, origin, dealt) => 0.0,
            Some((most, chance)) if dealt <= most.0 => chance.chance(),
            _ => extra.chance.map_or(1.0, Ratio::chance),
        };
        let unless_stopped = || match extra.stopped_by {
            None => self.extra_damage(dice, extra, origin, dealt),
            Some(resist) => self.level(dice, resist).then(|level| match level {
                1.. => dice.fixed(0),
                _ => self.extra_damage(dice, extra, origin, dealt),
            }),
        };
        let chance = chance * extra.to_hit.map_or(1.0, |to_hit| self.is_hit_by_bolt(dice, to_hit));
        dice.either(chance, unless_stopped, || dice.fixed(0))
    }

    fn extra_damage<D: Dice>(
        &self,
        dice: D,
        extra: &Extra,
        origin: &Origin,
        dealt: i64,
    ) -> D::Roll {
        let mut damage = extra.amount(dice, origin, dealt);
        if let Some(share) = extra.less_ac {
            damage = damage
                .minus(self.armour(dice, AcRule::Normal).map(|roll| share.of(roll)))
                .at_least(0);
        }
        if let Some(strength) = extra.splash {
            damage = damage.plus(self.splash(dice, strength.0));
        }
        let Some(resist) = extra.resist else { return damage };
        damage = self.resisted(dice, damage, resist);
        let Some((least, faces)) = extra.unresisted else { return damage };
        let immune_from = self.combat().monster_body.immune_from;
        damage.plus(self.level(dice, resist).then(|level| {
            let can_fail = extra.unresisted_can_fail || level >= immune_from;
            let fails = if can_fail { Ratio(level, immune_from).chance() } else { 0.0 };
            dice.either(fails, || dice.fixed(0), || dice.below(faces.0).shift(least.0))
        }))
    }
}
