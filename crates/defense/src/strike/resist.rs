//! What resistances do to damage and to poison.

use defense_core::{Dice, Exact, Flag, Ratio, Roll};

use super::defender::Defender;
use super::means::{Beam, Means, Strike};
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

    /// What `amount` adds to the pool of poison. It forces its way through the levels for which
    /// `is_forced` holds.
    pub fn poison_taken<D: Dice>(
        &self,
        dice: D,
        amount: D::Roll,
        is_forced: impl Fn(i64) -> bool,
    ) -> D::Roll {
        let rules = &self.combat().poisoning;
        self.level(dice, Resist::Poison).then(|level| {
            let is_forced = is_forced(level);
            let amount = amount.clone().map(|it| if is_forced { rules.forced.of(it) } else { it });
            match level {
                HIGHEST_LEVEL.. => dice.fixed(0),
                ..=-1 => amount.map(|it| rules.vulnerable.of(it)),
                1.. if !is_forced => {
                    dice.either(rules.resisted_chance.chance(), || amount, || dice.fixed(0))
                }
                _ => amount,
            }
        })
    }

    /// The hit points of poison, to be lost later, that a hit adds which `dealt` so much after AC.
    pub fn poison<D: Dice>(&self, dice: D, strike: &Strike, dealt: i64) -> D::Roll {
        if let Means::Beam(Beam { dice: Some(raw), element: Some(element), .. }) = &strike.means
            && element.poisons
        {
            let rules = &self.combat().poisoning;
            let Ratio(times, over) = rules.bolt_share;
            let amount = dice.rounded(raw.count * raw.sides * times, over).then(|about| {
                let (low, high) = (rules.bolt_low.of(about), rules.bolt_high.of(about));
                dice.below(high - low + 1).shift(rules.bolt_base + low)
            });
            return self.poison_taken(dice, amount, |level| element.forces_poison && level != 0);
        }
        strike.extras.iter().filter(|extra| extra.poisons).fold(dice.fixed(0), |sum, extra| {
            let amount = self.extra(dice, extra, &strike.origin, dealt);
            sum.plus(self.poison_taken(dice, amount, |level| extra.forces_poison && level == 1))
        })
    }

    /// The mean of that over all hits.
    pub(super) fn mean_poison(&self, strike: &Strike) -> f64 {
        if self.is_monster {
            return 0.0;
        }
        let by_damage = strike.extras.iter().any(|extra| extra.poisons);
        let dealt = if by_damage { self.after_armour(Exact, strike) } else { None };
        let dealt = dealt.unwrap_or_else(|| Exact.fixed(0));
        dealt.then(|dealt| self.poison(Exact, strike, dealt)).mean() + 0.0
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
