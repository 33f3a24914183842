//! The constants of attack delay that no step's formula owns, and the time of an ordinary action.

use defense_core::{Build, Distribution, Flag, Ratio, Skill, Target, Weapon, formula};

formula! {
    /// The constants of attack delay that no formula owns.
    pub struct DelayConstants {
        /// The delay of an unarmed blow with no skill and no armour.
        unarmed: i64 [1, 50] = 10,
        /// The tenths of a level of Unarmed Combat that take off one aut.
        unarmed_tenths_per_aut: i64 [1, 1000] = 54,
        /// What a bat's bite leaves of an unarmed blow's delay.
        quick_bite: Ratio = Ratio(3, 5),
        /// The share of a weapon's base delay that skill can bring it down to.
        least_share: Ratio = Ratio(1, 2),
        /// Skill can bring any weapon down to this, if that is lower.
        least_cap: i64 [1, 50] = 7,
        /// The same for a short blade.
        short_blade_cap: i64 [1, 50] = 5,
        /// The least that skill and brand can make any delay.
        quickest: i64 [1, 50] = 3,
        /// The most that skill can take off a weapon's base delay.
        skill_reach: i64 [0, 100] = 100,
        /// The most that a shield adds, evenly from 0, to a blow with nothing wielded.
        bare_hand_with_shield: i64 [0, 20] = 1,
        /// Whether the body armour penalty is added to a launcher's delay.
        armour_slows_launchers: bool = false,
        /// What each archery ego divides the armour's rating by, for that.
        archery_divisor: i64 [1, 10] = 2,
        /// Whether several archery egos each count.
        archery_stacks: bool = false,
        /// Whether each stat at zero doubles the time of actions. If not, any counts as slowness.
        stat_zero_doubles: bool = true,
        /// The time of actions when slowed, in percent.
        slowed_percent: i64 [100, 300] = 150,
        /// The speed of actions when hasted, in percent.
        hasted_percent: i64 [100, 300] = 150,
        /// The time of a stiff body's actions, in percent.
        stiff_percent: i64 [100, 300] = 150,
        /// The time of a tree's actions at first, in tenths of the usual.
        wooden_tenths: i64 [10, 30] = 15,
        /// The experience levels that take a tenth off that.
        wooden_levels: i64 [3, 100] = 5,
    }
}

impl DelayConstants {
    /// The least delay that skill can reach (`weapon_min_delay`).
    pub fn least(&self, weapon: &Weapon) -> i64 {
        let is_short = weapon.skill == Some(Skill::ShortBlades);
        let cap = if is_short { self.short_blade_cap } else { self.least_cap };
        let usual = self.least_share.of(weapon.delay).min(cap);
        weapon.min_delay.unwrap_or(usual).max(weapon.delay - self.skill_reach).max(self.quickest)
    }

    /// The time of an ordinary action (`player_speed`).
    pub fn pace(&self, build: &Build) -> Distribution {
        let zeroes = build.stats_at_zero();
        let mut pace =
            Distribution::constant(if self.stat_zero_doubles { 10 << zeroes } else { 10 });
        if build.has(Flag::Slowed) || (zeroes > 0 && !self.stat_zero_doubles) {
            pace = pace.scale_randomly(self.slowed_percent, 100);
        }
        if build.has(Flag::Hasted) {
            pace = pace.scale_randomly(100, self.hasted_percent);
        }
        if build.has(Flag::Stiff) {
            pace = pace.map(|aut| aut * self.stiff_percent / 100);
        }
        if build.has(Flag::Wooden) {
            pace = pace.map(|aut| aut * (self.wooden_tenths - build.xl / self.wooden_levels) / 10);
        }
        pace
    }

    /// The rating of body armour as it slows a launcher.
    pub fn rating_when_shooting(&self, rating: i64, wearer: &Build) -> i64 {
        let egos = i64::from(wearer.has(Flag::Archery));
        let egos = if self.archery_stacks {
            wearer.bonuses[Target::ArcheryEgos].clamp(egos, 4)
        } else {
            egos
        };
        rating / self.archery_divisor.pow(egos as u32)
    }
}
