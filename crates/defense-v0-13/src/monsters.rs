//! A monster's pace, hit points and healing, as they stood in 0.13.

use defense_core::offence::AttackEnergy;
use defense_core::{Dice, Distribution, Exact, Ratio, Roll, formula};

formula! {
    /// An armed monster's attack takes halfway between a plain action and its weapon's delay.
    pub struct HalfwayToWeapon {
        /// Whether the brand's share of the delay is rounded up, and not at random.
        brand_rounds_up: bool = true,
        /// Whether the halving is rounded at random, and not down.
        rounds_randomly: bool = true,
    }
}

impl AttackEnergy for HalfwayToWeapon {
    fn tenths(&self, delay: i64, brand: Option<Ratio>) -> Distribution {
        let Ratio(times, over) = brand.unwrap_or(Ratio(1, 1));
        let lift =
            if self.brand_rounds_up { over - 1 - (delay * times + over - 1) % over } else { 0 };
        let sum = Distribution::rounded(delay * times + lift, over).shift(10);
        if self.rounds_randomly { sum.scale_randomly(1, 2) } else { sum.map(|sum| sum / 2) }
    }
}

formula! {
    /// How monsters gain and spend energy: the game's `handle_monsters`.
    pub struct MonsterPace {
        /// The energy from which a monster acts.
        ready: i64 [1, 200] = 80,
        /// The energy of one that has just arrived.
        fresh: i64 [0, 200] = 70,
        /// The energy of an action, unless the monster has its own.
        action: i64 [1, 200] = 10,
        /// The least that it gains after each of the character's actions.
        least_gain: i64 [0, 10] = 1,
        /// What haste or berserk multiplies its speed by.
        hasted: Ratio = Ratio(3, 2),
        /// What slowing does.
        slowed: Ratio = Ratio(2, 3),
    }

    /// A monster's hit points, its healing and its heads.
    pub struct MonsterBody {
        /// How far hit points can lie from their mean, where a monster has a mean.
        spread: Ratio = Ratio(33, 100),
        /// The dice whose mean places them in that spread.
        spread_dice: i64 [1, 16] = 8,
        /// The points of healing in which one hit point is certain, in each action.
        healing_parts: i64 [1, 1000] = 25,
        /// The hit dice below which healing is slowed.
        healing_hd: i64 [0, 100] = 15,
        /// The hit dice short of that for each step of slowing.
        healing_step: i64 [1, 100] = 4,
        /// How many times slower the undead heal.
        undead_healing: i64 [1, 100] = 4,
        /// How many times slower the nonliving do.
        nonliving_healing: i64 [1, 100] = 5,
        /// The level of resistance from which a monster is immune.
        immune_from: i64 [1, 10] = 3,
        /// The damage from which a cutting blow is sure to take a head. Less does half of the time.
        sure_cut: i64 [1, 100] = 4,
        /// The heads that grow for each that is cut off.
        heads_grown: i64 [0, 5] = 2,
        /// The heads left from which none grow, unless the monster starts with more.
        most_heads: i64 [1, 90] = 19,
        /// The least that growing heads heals, and the faces of the die that is added.
        head_healing: i64 [0, 100] = 8,
        /// The Necromancy for each hit die behind a weapon of pain.
        necromancy: Ratio = Ratio(1, 2),
        /// The same for the undead and demons.
        unholy_necromancy: Ratio = Ratio(1, 1),
        /// The same for a monster with a spell of Necromancy, where that is more.
        caster_necromancy: Ratio = Ratio(1, 2),
    }
}

impl MonsterBody {
    /// The game's `hit_points`, for a mean in tenths.
    pub fn hit_points(&self, mean_x10: i64) -> Distribution {
        let dice = self.spread_dice;
        let tenths = Exact
            .rounded(self.spread.0.min(self.spread.1) * mean_x10, self.spread.1)
            .then(|spread| {
                let sum = (1..dice)
                    .fold(Exact.below(2 * spread), |sum, _| sum.plus_below(2 * spread + 1));
                sum.map(|sum| mean_x10 - spread + sum / dice)
            });
        tenths.scaled(1, 10).at_least(1)
    }

    /// The chance of regaining a hit point in an action, for one that heals `slowness` times slower.
    pub fn healing(&self, hd: i64, slowness: i64) -> f64 {
        let divisor = Exact.rounded(self.healing_hd - hd, self.healing_step).at_least(1);
        let points = divisor.then(|divisor| Exact.rounded(hd, divisor * slowness)).at_least(1);
        points
            .iter()
            .map(|(points, chance)| chance * Ratio(points, self.healing_parts).chance())
            .sum()
    }

    /// What a level of resistance leaves of `damage`, from level 0 up.
    pub fn resisted(&self, damage: i64, level: i64) -> i64 {
        if level >= self.immune_from { 0 } else { damage / (1 + level * level) }
    }
}
