//! What happens to the character's damage after AC, as it stood in 0.13.

use defense_core::{Dice, Flag, FlagList, Flags, Ratio, Roll, formula};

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
