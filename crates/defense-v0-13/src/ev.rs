//! The steps of EV.

use defense_core::ev::{DexterityCurve, DisabledEv, DodgeCut, EvMultipliers, EvOrder, EvStepdown};
use defense_core::{
    Build, Cause, Flag, Ratio, Skill, Tally, Target, Trace, formula, stepdown_above,
};

formula! {
    /// The EV that a body has before any skill.
    pub struct BaseEv {
        /// For a medium body.
        medium: i64 [-100, 100] = 10,
        /// For a medium body that cannot move. Size counts half as much then.
        motionless: i64 [-100, 100] = 2,
    }

    /// The bonus of Dodging and Dexterity: `(base + skill in tenths × Dex × per_skill)`
    /// hundredths, over `divisor - size factor`.
    pub struct DodgeBonus {
        /// What an untrained character has.
        base: i64 [0, 10000] = 700,
        /// The worth of a level of Dodging with a point of Dexterity, in tenths.
        per_skill: i64 [0, 100] = 10,
        /// What a medium body divides it by.
        divisor: i64 [10, 1000] = 20,
    }

    /// The multipliers of EV, which every release applies in one order (`_player_scale_evasion`).
    pub struct Multipliers {
        /// What a ponderous form leaves.
        ponderous: Ratio = Ratio(4, 5),
        /// What a net, or turning to stone, leaves.
        hampered: Ratio = Ratio(1, 2),
        /// What grasping roots leave.
        rooted: Ratio = Ratio(2, 3),
        /// The share that swimming adds.
        swimming: Ratio = Ratio(1, 4),
        /// The least that it adds, in whole points.
        least_swimming: i64 [0, 100] = 2,
        /// The share that a Tengu's flight adds.
        flight: Ratio = Ratio(1, 5),
        /// The least that it adds, in whole points.
        least_flight: i64 [0, 100] = 1,
        /// The most that swimming or flight adds, in whole points.
        bonus_cap: i64 [0, 1000] = 9,
    }

    /// Dexterity counts in full up to `first + step`, and is stepped down from there.
    pub struct SteppedWhenHigh {
        /// Where the curve is anchored.
        first: i64 [0, 125] = 14,
        /// Each doubling above `first` is worth this much.
        step: i64 [1, 125] = 10,
    }

    /// Armour takes a fixed amount off the dodge bonus, more from a smaller body.
    pub struct Subtracted {
        /// The rating that costs nothing.
        free_rating: i64 [0, 100] = 3,
        /// The percentage more that the rating counts for each size class below medium.
        per_size_class: i64 [0, 100] = 25,
    }

    /// EV counts in full up to `first + step`, and is stepped down from there.
    pub struct Logarithmic {
        /// Where the curve is anchored, in whole points.
        first: i64 [0, 100] = 10,
        /// Each doubling above `first` is worth this many points.
        step: i64 [1, 100] = 20,
    }

    /// Every flat bonus is added first, and so is multiplied too.
    pub struct BonusesFirst {}

    /// The disabled EV stands in for the usual one, even where it is higher.
    pub struct Replaces {
        /// The least that it can be, in whole points.
        least: i64 [-100, 100] = 1,
    }
}

impl BaseEv {
    /// The whole EV that size alone gives a character who cannot move.
    #[inline]
    pub fn motionless(&self, build: &Build) -> i64 {
        self.motionless + build.size_factor / 2
    }
}

impl DodgeBonus {
    /// The bonus before armour's cut, for that effective Dexterity.
    #[inline]
    pub fn of(&self, dexterity: i64, build: &Build) -> i64 {
        let trained = build.skill(Skill::Dodging, 10) * dexterity * self.per_skill;
        (self.base + trained) / (self.divisor - build.size_factor)
    }
}

impl EvMultipliers for Multipliers {
    fn apply(&self, build: &Build, ev: &mut Tally<impl Trace>) {
        if build.has(Flag::Ponderous) {
            ev.scale("statue form", self.ponderous);
        }
        if build.has(Flag::Hampered) {
            ev.scale("hampered", self.hampered);
            ev.because([Cause::Flag(Flag::Hampered)]);
        } else if build.has(Flag::Rooted) {
            ev.scale("grasping roots", self.rooted);
        }
        let bonus = |share: Ratio, least: i64| {
            share.of(ev.total()).max(100 * least).min(100 * self.bonus_cap)
        };
        if build.has(Flag::Swimming) {
            ev.add_truncated("swimming", bonus(self.swimming, self.least_swimming));
        } else if build.has(Flag::AirborneEv) && build.has(Flag::Flying) {
            ev.add_truncated("Tengu flight", bonus(self.flight, self.least_flight));
        }
    }
}

impl DexterityCurve for SteppedWhenHigh {
    #[inline]
    fn effective(&self, dexterity: i64) -> i64 {
        stepdown_above(dexterity, self.first, self.step)
    }
}

impl DodgeCut for Subtracted {
    #[inline]
    fn remaining(&self, bonus: i64, wearer: &Build) -> i64 {
        let sized =
            (wearer.encumbrance() * (100 + self.per_size_class * (wearer.size_factor / 2))).max(0);
        let cut = 10 * (sized - 100 * self.free_rating) / wearer.strength.max(1);
        (bonus - cut.max(0)).max(0)
    }
}

impl EvStepdown for Logarithmic {
    #[inline]
    fn apply(&self, core: i64) -> i64 {
        stepdown_above(core, 100 * self.first, 100 * self.step)
    }
}

impl EvOrder for BonusesFirst {
    fn finish(&self, multipliers: &impl EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>) {
        ev.add_effects(build, Target::Ev);
        ev.add_effects(build, Target::TemporaryEv);
        multipliers.apply(build, ev);
    }
}

impl DisabledEv for Replaces {
    #[inline]
    fn total(&self, _able: i64, motionless: i64, build: &Build) -> i64 {
        100 * (motionless + build.bonuses[Target::DisabledEv]).max(self.least)
    }
}
