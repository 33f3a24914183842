//! EV: dodging, multipliers, and the order in which they meet the flat bonuses.
//!
//! Amounts are in hundredths of a point.

use crate::{Build, Cause, Flag, Skill, Tally, Trace, formula};

/// The Dexterity that dodging counts.
pub trait DexterityCurve {
    /// The effective value.
    fn effective(&self, dexterity: i64) -> i64;
}

/// What body armour leaves of the dodge bonus.
pub trait DodgeCut {
    /// The part of `bonus` that remains.
    fn remaining(&self, bonus: i64, wearer: &Build) -> i64;
}

/// Diminishing returns on size, dodging and penalties together.
pub trait EvStepdown {
    /// What `core` comes to.
    fn apply(&self, core: i64) -> i64;
}

/// The order of the multipliers and the flat bonuses.
pub trait EvOrder {
    /// Takes `ev` from the core sum to the total.
    fn finish(&self, multipliers: &EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>);
}

/// The EV of a character who cannot move.
pub trait DisabledEv {
    /// The total, given what it would otherwise be.
    fn total(&self, able: i64, build: &Build) -> i64;
}

formula! {
    /// The bonus of Dodging and Dexterity: `(base + skill in tenths × Dex × per_skill)`
    /// hundredths, over `20 - size factor`.
    pub struct DodgeBonus {
        /// What an untrained character has.
        base: i64 [0, 10000] = 700,
        /// The worth of a level of Dodging with a point of Dexterity, in tenths.
        per_skill: i64 [0, 100] = 10,
    }

    /// The multipliers of EV, which every release applies in one order.
    pub struct EvMultipliers {
        /// The most that swimming or flight adds, in whole points.
        bonus_cap: i64 [0, 1000] = 9,
    }
}

impl DodgeBonus {
    /// The bonus before armour's cut, for that effective Dexterity.
    #[inline]
    pub fn of(&self, dexterity: i64, build: &Build) -> i64 {
        let trained = build.skill(Skill::Dodging, 10) * dexterity * self.per_skill;
        (self.base + trained) / (20 - build.size_factor)
    }
}

impl EvMultipliers {
    /// Applies each that holds to the result of the one before, as `_player_scale_evasion` does.
    pub fn apply(&self, build: &Build, ev: &mut Tally<impl Trace>) {
        if build.has(Flag::Ponderous) {
            ev.scale("statue form: four fifths", 4, 5);
        }
        if build.has(Flag::Hampered) {
            ev.scale("halved", 1, 2);
            ev.because([Cause::Flag(Flag::Hampered)]);
        } else if build.has(Flag::Rooted) {
            ev.scale("grasping roots: two thirds", 2, 3);
        }
        let cap = 100 * self.bonus_cap;
        if build.has(Flag::Swimming) {
            ev.add_truncated("swimming: a quarter more", (ev.total() / 4).max(200).min(cap));
        } else if build.has(Flag::AirborneEv) && build.has(Flag::Flying) {
            ev.add_truncated("Tengu flight: a fifth more", (ev.total() / 5).max(100).min(cap));
        }
    }
}

/// The whole EV that size alone gives a character who cannot move.
#[inline]
pub fn motionless(build: &Build) -> i64 {
    2 + build.size_factor / 2
}
