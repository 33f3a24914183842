//! Hit points, magic, resistances, willpower and regeneration.

use defense_core::resist::{Regeneration, Steam};
use defense_core::{Flag, Resists, Tally, Target, Trace};

use crate::{Resolved, Slot};

/// What each of [`crate::Figure::RESISTS`] sums.
pub(super) const RESIST_TARGETS: [Target; 6] =
    [Target::Fire, Target::Cold, Target::Elec, Target::Poison, Target::Negative, Target::Corrosion];

impl Resolved {
    pub(crate) fn max_hp(&self) -> i64 {
        self.traced_max_hp(&mut ())
    }

    /// The hit points that a fight starts from: the present ones if it is alive, or else the maximum.
    pub(crate) fn starting_hp(&self) -> i64 {
        self.hp.filter(|hp| *hp > 0).unwrap_or_else(|| self.max_hp())
    }

    pub(super) fn traced_max_hp(&self, trace: &mut impl Trace) -> i64 {
        let full = self.rules.data().rules.hit_points.total(&self.build, trace);
        let adjustment = self.overrides.max_hp.max(1 - full);
        Tally::new(trace).add("drain, or another difference that the character states", adjustment);
        full + adjustment
    }

    pub(crate) fn max_mp(&self) -> i64 {
        self.traced_max_mp(&mut ())
    }

    pub(super) fn traced_max_mp(&self, trace: &mut impl Trace) -> i64 {
        self.rules.data().rules.magic.total(&self.build, trace)
    }

    /// The magic points that it has now.
    pub(crate) fn magic(&self) -> i64 {
        (self.max_mp() - self.build.bonuses[Target::SpentMagic].max(0)).max(0)
    }

    pub(crate) fn resists(&self) -> Resists {
        let mut all = Resists::default();
        [all.fire, all.cold, all.elec, all.poison, all.negative, all.corrosion] =
            RESIST_TARGETS.map(|target| self.resistance(target, &mut ()));
        all
    }

    pub(super) fn resistance(&self, target: Target, trace: &mut impl Trace) -> i64 {
        self.rules.data().rules.resist_limits.level(target, &self.build, trace)
    }

    /// Willpower, in the game's points.
    pub(crate) fn willpower(&self) -> i64 {
        self.traced_willpower(&mut ())
    }

    pub(super) fn traced_willpower(&self, trace: &mut impl Trace) -> i64 {
        self.rules.data().rules.willpower.total(&self.build, trace)
    }

    /// The level of resistance to steam.
    pub(crate) fn steam_resistance(&self) -> i64 {
        let fire = self.resistance(Target::Fire, &mut ());
        self.rules.data().rules.steam.level(self.build.bonuses[Target::Steam], fire)
    }

    /// The hundredths of a hit point regained in 10 aut, with a monster in sight.
    pub(crate) fn regeneration(&self) -> i64 {
        let sure = self.build.bonuses[Target::SureRegeneration];
        if self.build.has(Flag::NoRegeneration) {
            return sure.max(0);
        }
        let unaided = self.rules.data().rules.regeneration.rate(self.max_hp());
        ((unaided + self.build.bonuses[Target::Regeneration]).max(0) + sure).max(0)
    }

    /// How many sources of harm the character has.
    pub(crate) fn harm_sources(&self) -> i64 {
        self.build.bonuses[Target::Harm].max(0)
    }

    /// What an acid splash meets: the empty slots among cloak, helmet, gloves, boots and body;
    /// whether a cloak is worn; and the level of shaggy fur.
    pub(crate) fn acid_exposure(&self) -> (i64, bool, i64) {
        let wears = |slot| self.filled[slot as usize];
        let feet = wears(Slot::Boots) || wears(Slot::Barding);
        let rest = [Slot::Cloak, Slot::Helmet, Slot::Gloves, Slot::Body].map(wears);
        let bare = rest.into_iter().chain([feet]).filter(|covered| !covered).count();
        (bare as i64, wears(Slot::Cloak), self.build.bonuses[Target::Fur].clamp(0, 3))
    }
}
