//! The character's rolls to hit and to hurt.

use defense_core::combat::{Aim, Light, ToHit};
use defense_core::offence::StatDamage;
use defense_core::{Dice, Distribution, Ratio, Roll};

use crate::rules::mechanics::{CombatRules, StatDamageRule};
use crate::strike::Rounded;

/// One term of the number that to-hit is rolled on.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    Fixed(i64),
    /// A skill in hundredths, which is rolled and so is worth about half of its level.
    Skill(i64),
    Rolled(Distribution),
}

impl Term {
    pub fn roll<D: Dice>(&self, dice: D) -> D::Roll {
        match self {
            Self::Fixed(value) => dice.fixed(*value),
            Self::Skill(0) => dice.fixed(0),
            Self::Skill(hundredths) => dice.quotient(0, hundredths + 100, 100),
            Self::Rolled(roll) => dice.draw(roll),
        }
    }
}

/// The game's `attack::calc_to_hit`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Accuracy {
    pub terms: Vec<(&'static str, Term)>,
    /// What is added to the result.
    pub aim: i64,
    /// The faces of a die that is added to it too.
    pub aim_faces: i64,
    /// Whether light on the target counts.
    pub uses_light: bool,
    /// Whether the character's halo lights the target.
    pub has_halo: bool,
    /// The chance that a blow which would have hit misses.
    pub misses: f64,
}

impl Accuracy {
    pub fn roll<D: Dice>(&self, rules: &CombatRules, dice: D, is_lit: bool) -> D::Roll {
        let number =
            self.terms.iter().fold(dice.fixed(0), |sum, (_, term)| sum.plus(term.roll(dice)));
        let roll =
            number.then(|number| dice.below(number)).plus_below(self.aim_faces).shift(self.aim);
        if !self.uses_light || !(is_lit || self.has_halo) {
            return roll;
        }
        // Light adds to the character's roll what it adds to a monster's number.
        let light = Aim {
            to_hit: 0,
            penalty: 0,
            repelled: 0,
            cannot_see_itself: false,
            sees_defender: true,
            translucency: 0,
            light: Light::Lit,
        };
        roll.plus(rules.to_hit.with_weapon(dice, &light))
    }
}

/// The game's `attack::calc_damage`.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Force {
    pub base: Distribution,
    /// Whether `base` is the damage dealt, with no further step.
    pub is_direct: bool,
    pub is_auxiliary: bool,
    pub stat: i64,
    /// Each skill in hundredths, with the hundredths at which it can double damage.
    pub skills: Vec<(&'static str, i64, i64)>,
    /// The sides of the die of might.
    pub might: i64,
    /// Slaying and enchantment.
    pub slaying: i64,
    pub rolled_slaying: Rounded,
    /// The faces of a Demonspawn's die.
    pub demonic: i64,
    pub before_ac: Vec<(&'static str, Ratio)>,
    pub ignores_ac: bool,
    /// The dice by which hooves win back what AC took.
    pub trampling: i64,
    pub after_ac: Vec<(&'static str, Ratio)>,
}

impl Force {
    fn rule<'r>(&self, rules: &'r CombatRules) -> &'r StatDamageRule {
        if self.is_auxiliary { &rules.auxiliary_damage } else { &rules.stat_damage }
    }

    /// The damage to a monster with that `ac`. `step` is told of it after each step.
    pub fn roll<D: Dice>(
        &self,
        rules: &CombatRules,
        dice: D,
        ac: i64,
        step: &mut impl FnMut(&'static str, &D::Roll),
    ) -> D::Roll {
        let mut noted = |label, roll: D::Roll| {
            step(label, &roll);
            roll
        };
        let base = noted("base damage", dice.draw(&self.base));
        if self.is_direct {
            return base;
        }
        let mut damage =
            noted("rolled, with the stat", self.rule(rules).roll(dice, base, self.stat));
        for &(label, hundredths, doubles_at) in &self.skills {
            damage = noted(label, damage.boosted(hundredths + 1, doubles_at));
        }
        damage = noted("might", damage.plus(dice.sum(1, self.might)));
        let slaying = self.rolled_slaying.roll(dice).shift(self.slaying);
        let slaying = slaying.then(|it| dice.below(it + 1).minus_below(1 - it));
        damage = noted("slaying and enchantment", damage.plus(slaying));
        damage = noted("demonic weapon", damage.plus_below(self.demonic));
        for &(label, Ratio(times, over)) in &self.before_ac {
            damage = noted(label, damage.scaled(times, over));
        }
        let faces = if self.ignores_ac { 0 } else { ac + 1 };
        damage = noted(
            "the monster's AC",
            match self.trampling {
                ..=0 => damage.minus_below(faces).at_least(0),
                count => damage.at_least(0).then(|whole| {
                    let taken = dice.below(faces).map(|roll| roll.min(whole));
                    taken.then(|taken| dice.best_of(count, taken).shift(whole - taken))
                }),
            },
        );
        for &(label, Ratio(times, over)) in &self.after_ac {
            damage = noted(label, damage.scaled(times, over));
        }
        damage
    }

    /// About the most that it can be at any step.
    pub fn most(&self, rules: &CombatRules) -> f64 {
        let rolled = self.rule(rules).most(self.base.highest(), self.stat) as f64;
        let skilled = self.skills.iter().fold(rolled, |it, (_, level, doubles_at)| {
            it * (1.0 + *level as f64 / *doubles_at as f64)
        });
        let added = self.might
            + self.demonic
            + self.slaying.abs()
            + (self.rolled_slaying.value / self.rolled_slaying.over).abs();
        let ratios = self.before_ac.iter().chain(&self.after_ac);
        ratios.fold(skilled + added as f64, |it, (_, Ratio(times, over))| {
            it * (*times as f64 / *over as f64).max(1.0)
        })
    }
}
