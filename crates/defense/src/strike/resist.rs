//! What resistances do to damage and to poison.

use defense_core::{Dice, Distribution, Exact, Flag, Ratio, Roll};

use super::defender::Defender;
use super::means::{Beam, Means, Strike};
use crate::rules::DamageDice;
use crate::rules::rows::{Divisors, Element, Resist};

/// The level of poison resistance that is immunity, and the most of any resistance.
const HIGHEST_LEVEL: i64 = 3;

impl Defender {
    /// The level of a resistance. The dragonskin cloak makes it a roll.
    pub fn level<D: Dice>(&self, dice: D, resist: Resist) -> D::Roll {
        let levels = &self.soaking.resists;
        let (level, most) = match resist {
            Resist::Fire => (levels.fire, HIGHEST_LEVEL),
            Resist::Cold => (levels.cold, HIGHEST_LEVEL),
            Resist::Negative => (levels.negative, HIGHEST_LEVEL),
            Resist::Elec => (levels.elec, 1),
            Resist::Poison => (levels.poison, 1),
            Resist::Corrosion => (levels.corrosion, 1),
            Resist::Steam => (self.soaking.steam, HIGHEST_LEVEL),
            Resist::Water => (
                [Flag::Undead, Flag::Nonliving, Flag::Amphibious]
                    .into_iter()
                    .any(|it| self.has(it))
                    .into(),
                1,
            ),
        };
        let can_rise = level < most
            && self.has(Flag::Dragonskin)
            && self.combat().dragonskin.contains(&resist);
        dice.happens(if can_rise { 0.5 } else { 0.0 }).shift(level)
    }

    /// What is left of the damage of a flavour or a brand.
    pub fn resisted<D: Dice>(&self, dice: D, damage: D::Roll, resist: Resist) -> D::Roll {
        let divisors = self.combat().resistances.get(&resist);
        self.level(dice, resist).then(|level| match level {
            0 => damage.clone(),
            1.. if self.is_monster => {
                damage.clone().map(|it| self.combat().monster_body.resisted(it, level))
            }
            _ => damage.clone().map(|it| scaled(it, level, divisors, self.combat().vulnerability)),
        })
    }

    /// What is left of a bolt's damage: the game's `check_your_resists`.
    pub fn of_element<D: Dice>(&self, dice: D, mut damage: D::Roll, element: &Element) -> D::Roll {
        if let Some((_, ratio)) =
            element.against.iter().find(|(flags, _)| self.soaking.flags.is_superset(**flags))
        {
            damage = damage.map(|it| ratio.of(it));
        }
        let by = |resist: Resist| {
            let divisors = element.divisors.as_ref().or(self.combat().resistances.get(&resist));
            let vulnerable = element.vulnerable.unwrap_or(self.combat().bolt_vulnerability);
            let level = self.level(dice, resist).then(|level| match element.poisoning_chance {
                None => dice.fixed(level),
                Some(_) if level <= 0 || level >= HIGHEST_LEVEL => dice.fixed(level.clamp(0, 1)),
                Some(chance) => dice.happens(1.0 - chance.chance()),
            });
            level.then(|level| {
                damage.clone().map(|whole| {
                    let part = whole * element.share.map_or(100, i64::from) / 100;
                    whole - part + scaled(part, level, divisors, vulnerable)
                })
            })
        };
        match (element.resist, element.or_resist) {
            (Some(first), Some(second)) => dice.either(0.5, || by(first), || by(second)),
            (Some(resist), None) | (None, Some(resist)) => by(resist),
            (None, None) => damage.clone(),
        }
    }

    /// The damage of a splash of acid.
    pub fn splash<D: Dice>(&self, dice: D, strength: i64) -> D::Roll {
        if !self.soaking.flags.is_disjoint(*self.combat().splash.unless) {
            return dice.fixed(0);
        }
        self.resisted(
            dice,
            self.combat().splash.roll(dice, strength, self.soaking.acid_exposure),
            Resist::Corrosion,
        )
    }

    /// The mean of what is added to the pool of poison. It forces its way through the levels for
    /// which `is_forced` holds.
    fn poison_taken(&self, amount: &Distribution, is_forced: impl Fn(i64) -> bool) -> f64 {
        let rules = &self.combat().poisoning;
        let at_level = |level: i64| {
            let amount = if is_forced(level) {
                amount.map(|it| rules.forced.of(it))
            } else {
                amount.clone()
            };
            match level {
                HIGHEST_LEVEL.. => 0.0,
                ..=-1 => amount.map(|it| rules.vulnerable.of(it)).mean(),
                1.. if !is_forced(level) => rules.resisted_chance.chance() * amount.mean(),
                _ => amount.mean(),
            }
        };
        self.level(Exact, Resist::Poison)
            .iter()
            .map(|(level, chance)| chance * at_level(level))
            .sum()
    }

    fn poison_of_bolt(&self, DamageDice { count, sides }: DamageDice, element: &Element) -> f64 {
        let rules = &self.combat().poisoning;
        let amount =
            Exact.rounded(count * sides * rules.bolt_share.0, rules.bolt_share.1).then(|about| {
                let (low, high) = (rules.bolt_low.of(about), rules.bolt_high.of(about));
                Exact.below(high - low + 1).shift(rules.bolt_base + low)
            });
        self.poison_taken(&amount, |level| element.forces_poison && level != 0)
    }

    /// The mean hit points of poison that a hit adds, to be lost later.
    pub(super) fn mean_poison(&self, strike: &Strike) -> f64 {
        if let Means::Beam(Beam { dice: Some(dice), element: Some(element), .. }) = &strike.means {
            return if element.poisons { self.poison_of_bolt(*dice, element) } else { 0.0 };
        }
        let poisons = strike.extras.iter().filter(|extra| extra.poisons && !self.is_monster);
        let means = poisons.filter_map(|extra| {
            let amount = self
                .after_armour(Exact, strike)?
                .then(|dealt| self.extra(Exact, extra, &strike.origin, dealt));
            Some(self.poison_taken(&amount, |level| extra.forces_poison && level == 1))
        });
        means.sum::<f64>() + 0.0
    }
}

/// The game's `resist_adjust_damage` for the character.
fn scaled(damage: i64, level: i64, divisors: Option<&Divisors>, vulnerable: Ratio) -> i64 {
    match (level, divisors) {
        (..0, _) => vulnerable.of(damage),
        (0, _) | (_, None) => damage,
        (_, Some(divisors)) => {
            damage.checked_div(divisors[level.min(HIGHEST_LEVEL) as usize - 1].0).unwrap_or(0)
        }
    }
}
