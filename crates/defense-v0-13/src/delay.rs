//! The steps of attack delay.

use defense_core::delay::{
    AttackTime, FLOOR, LauncherDelay, PACE, PACE_CAUSES, ShieldDelay, ThrowDelay, UnarmedDelay,
    WeaponDelay, at_pace, quickening, with_finesse,
};
use defense_core::{
    Bounded, Build, Distribution, Flag, Ratio, RollTally, Skill, Trace, Weapon, formula,
};

formula! {
    /// Skill is rolled first, and each outcome then held at the weapon's least delay.
    pub struct FloorAfterSkill {
        /// The tenths of a level that take off one aut.
        tenths_per_aut: i64 [1, 1000] = 20,
        /// Whether a brand's multiplier rounds up, not at random.
        brand_rounds_up: bool = true,
    }

    /// A blow takes `1d10` and two dice of the armour penalty, if that is over 10 aut.
    pub struct ArmourDice {}

    /// The smaller of two dice with as many sides as the penalty has twentieths.
    pub struct SmallerOfTwoDice {}

    /// Skill and stats together quicken a launcher, and a shield slows a two-handed one.
    pub struct LauncherByStats {
        /// An untrained shot's time in percent, by the shield's rank: tower shield first.
        shield_percent: [Bounded<100, 400>; 3] = [200, 150, 125].map(Bounded),
        /// What skill in quarter levels, times the stats in tenths, is divided by to give tenths of an aut.
        stats_divisor: i64 [1, 10000] = 250,
        /// The least time of a bow's shot, in tenths of an aut.
        least_with_bow: i64 [0, 500] = 60,
        /// The same for any other launcher.
        least_otherwise: i64 [0, 500] = 70,
        /// What the speed brand leaves, whatever it does for a melee weapon.
        speed_brand: Ratio = Ratio(2, 3),
    }

    /// A launcher's delay is that of a melee weapon.
    pub struct LauncherLikeMelee {}

    /// A throw takes one action, whatever the skill, armour or shield.
    pub struct ThrowOneAction {}

    /// A throw is timed as an unarmed blow, with Throwing for the skill.
    pub struct ThrowLikeUnarmed {
        /// The tenths of a level that take off one aut.
        tenths_per_aut: i64 [1, 1000] = 54,
    }

    /// Finesse halves the time of an action, which then scales the delay.
    pub struct FinesseOnPace {
        /// The least time that an attack takes.
        least: i64 [0, 20] = 2,
    }
}

impl WeaponDelay for FloorAfterSkill {
    fn train(&self, weapon: &Weapon, least: i64, build: &Build, delay: &mut RollTally<impl Trace>) {
        let tenths = weapon.skill.map_or(0, |skill| build.skill(skill, 10));
        let trained = delay.roll().plus(&quickening(tenths, self.tenths_per_aut));
        delay.set("weapon skill", trained.at_least(least));
        match weapon.brand_delay {
            Some(Ratio(times, over)) if self.brand_rounds_up => {
                delay.set("brand", delay.roll().map(|aut| (aut * times + over - 1) / over));
            }
            Some(brand) => delay.scale("brand", brand),
            None => {}
        }
    }
}

impl UnarmedDelay for ArmourDice {
    fn untrained(&self, base: i64, armour_penalty: i64) -> Distribution {
        let second_lowest = i64::from(armour_penalty > 0);
        let dice =
            Distribution::die(armour_penalty).plus_below(armour_penalty).shift(second_lowest);
        dice.scale_randomly(1, 20).plus_below(base).shift(1).at_least(base)
    }
}

impl ShieldDelay for SmallerOfTwoDice {
    fn addition(&self, sides: i64) -> Distribution {
        // The smaller die shows `face` in 2 × (sides - face) + 1 of the possible throws.
        let chance = |face| (2 * (sides - face) + 1) as f64 / (sides * sides) as f64;
        let smaller = Distribution::from_chances((1..=sides).map(|face| (face, chance(face))));
        smaller.scale_randomly(1, 20)
    }
}

impl LauncherByStats {
    /// The time of a shot with a shield, as a percentage of its time without one.
    fn hindrance(&self, weapon: &Weapon, build: &Build) -> Distribution {
        let shield = match build.shield {
            Some(shield) if weapon.two_handed => shield,
            _ => return Distribution::constant(100),
        };
        let untrained = self.shield_percent[shield.rank.clamp(0, 2) as usize].0;
        // Skill 27 removes half of the excess.
        let trained = build.skill(Skill::Shields, 256 * (untrained - 100));
        quickening(trained, 2 * 27 * 256).shift(untrained)
    }
}

impl LauncherDelay for LauncherByStats {
    fn own_time(
        &self,
        weapon: &Weapon,
        build: &Build,
        pace: &Distribution,
    ) -> Option<Distribution> {
        let on_strength = weapon.strength_weight;
        let stats = on_strength * build.strength + (10 - on_strength) * build.dexterity;
        let saved =
            weapon.skill.map_or(0, |skill| build.skill(skill, 4)) * stats / self.stats_divisor;
        let least = if weapon.skill == Some(Skill::Bows) {
            self.least_with_bow
        } else {
            self.least_otherwise
        };
        let mut tenths = self
            .hindrance(weapon, build)
            .map(|percent| (10 * weapon.delay * percent / 100 - saved).max(least * percent / 100));

        if weapon.brand_delay.is_some_and(|Ratio(times, over)| times < over) {
            tenths = tenths.map(|tenths| self.speed_brand.of(tenths));
        }
        if build.has(Flag::Finesse) {
            tenths = with_finesse(&tenths, build);
        }
        Some(at_pace(&tenths, pace, 100))
    }
}

impl LauncherDelay for LauncherLikeMelee {
    fn own_time(&self, _: &Weapon, _: &Build, _: &Distribution) -> Option<Distribution> {
        None
    }
}

impl ThrowDelay for ThrowOneAction {
    fn base(&self, _: i64, _: &Distribution, _: &Build) -> Option<Distribution> {
        None
    }
}

impl ThrowDelay for ThrowLikeUnarmed {
    fn base(&self, _damage: i64, untrained: &Distribution, build: &Build) -> Option<Distribution> {
        Some(untrained.plus(&quickening(build.skill(Skill::Throwing, 10), self.tenths_per_aut)))
    }
}

impl AttackTime for FinesseOnPace {
    fn apply(&self, pace: &Distribution, build: &Build, delay: &mut RollTally<impl Trace>) {
        if build.has(Flag::Finesse) {
            let pace = with_finesse(pace, build);
            delay.set("Finesse, and speed of actions", at_pace(delay.roll(), &pace, 10));
        } else {
            delay.set(PACE, at_pace(delay.roll(), pace, 10));
        }
        delay.because(PACE_CAUSES);
        delay.at_least(FLOOR, self.least);
    }
}
