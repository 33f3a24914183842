//! What happens to the character's damage after AC, as it stood in 0.13.

use defense_core::{Dice, Flag, FlagList, Flags, Ratio, Roll, Seeded, formula};

formula! {
    /// What multiplies every piece of damage, truncating: the game's `ouch`.
    pub struct LastSteps {
        /// One source of harm.
        harm: Ratio = Ratio(5, 4),
        /// Two or more.
        double_harm: Ratio = Ratio(5, 4),
        /// Being vitrified.
        vitrified: Ratio = Ratio(3, 2),
        /// Shadow form.
        shadow: Ratio = Ratio(1, 2),
        /// Slaughter form.
        slaughter: Ratio = Ratio(10, 15),
        /// Being petrified.
        petrified: Ratio = Ratio(1, 2),
        /// Turning to stone.
        petrifying: Ratio = Ratio(2, 3),
    }

    /// What resistance does to poison: the game's `poison_player`.
    pub struct Poisoning {
        /// The chance that poison gets through one level of resistance.
        resisted_chance: Ratio = Ratio(1, 10),
        /// What is left of a poison that forces its way through.
        forced: Ratio = Ratio(1, 2),
        /// What vulnerability multiplies it by.
        vulnerable: Ratio = Ratio(2, 1),
        /// The least that a bolt adds.
        bolt_base: i64 [0, 100] = 3,
        /// The share of the most of a bolt's dice that its poison is about.
        bolt_share: Ratio = Ratio(1, 3),
        /// The least that it is of that.
        bolt_low: Ratio = Ratio(2, 3),
        /// The most.
        bolt_high: Ratio = Ratio(4, 3),
        /// Whether the pool is of levels, each of which goes on hurting until it wears off by chance.
        /// If not, it is of hit points that will all be lost.
        in_levels: bool = true,
        /// The share of the pool that is lost in a turn.
        drain: Ratio = Ratio(1, 15),
        /// The least that is lost in a turn, in hundredths.
        least_drain: i64 [1, 10_000] = 25,
        /// The most.
        most_drain: i64 [1, 10_000] = 1000,
    }

    /// A splash of acid, which AC does not soften.
    pub struct Splash {
        /// Its dice against a character who is covered.
        dice: i64 [0, 20] = 2,
        /// Whether each empty armour slot adds a die.
        counts_bare_slots: bool = true,
        /// The chance that an empty slot counts under a cloak.
        under_cloak: Ratio = Ratio(1, 2),
        /// The share of those dice that each level of fur takes off.
        per_fur: Ratio = Ratio(1, 5),
        /// It does nothing to a character of whom any of these holds.
        unless: FlagList = FlagList(Flags::only(Flag::Wisp)),
    }
}

impl Poisoning {
    /// The hit points that an action of so many aut takes out of the `pool`.
    pub fn drain(&self, dice: &Seeded, pool: &mut f64, aut: i64) -> i64 {
        if self.in_levels {
            return by_levels(dice, pool);
        }
        let (before, turns) = (*pool, aut as f64 / 10.0);
        let share = 1.0 - (1.0 - self.drain.chance()).powf(turns);
        let [least, most] = [self.least_drain, self.most_drain].map(|it| it as f64 * turns / 100.0);
        *pool = (before - (before * share).min(most).max(least)).max(0.0);
        before as i64 - *pool as i64
    }
}

/// Five levels hurt in every action, more hurt worse, and one hurt in eight ends a level.
fn by_levels(dice: &Seeded, pool: &mut f64) -> i64 {
    let levels = (*pool as i64).min(40);
    if dice.below(5).value >= levels {
        return 0;
    }
    *pool = (levels - dice.happens(0.125).value) as f64;
    match levels {
        11.. if dice.below(levels).value >= 8 => dice.between(5, 14),
        6.. if dice.passes(0.5) => dice.between(2, 3),
        _ => 1,
    }
}

impl Splash {
    /// The damage of a splash of that `strength`, before resistance.
    pub fn roll<D: Dice>(
        &self,
        dice: D,
        strength: i64,
        (bare, cloaked, fur): (i64, bool, i64),
    ) -> D::Roll {
        let bare = if self.counts_bare_slots { bare } else { 0 };
        let chance = if cloaked { self.under_cloak.chance() } else { 1.0 };
        let exposed = (0..bare).fold(dice.fixed(0), |sum, _| sum.plus(dice.happens(chance)));
        exposed.then(|exposed| {
            dice.sum((self.dice + exposed - self.per_fur.of(fur * exposed)).max(0), strength)
        })
    }
}
