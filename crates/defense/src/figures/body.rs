//! Hit points, resistances and regeneration.

use defense_core::Resists;

use crate::Resolved;

impl Resolved {
    pub(crate) fn max_hp(&self) -> i64 {
        self.build.xl * 11 / 2 + 8
    }

    pub(crate) fn resists(&self) -> Resists {
        Resists::default()
    }

    /// The level of resistance to steam.
    pub(crate) fn steam_resistance(&self) -> i64 {
        0
    }

    /// The hundredths of a hit point regained in 10 aut, with a monster in sight.
    pub(crate) fn regeneration(&self) -> i64 {
        20 + self.max_hp() / 6
    }

    /// How many sources of harm the character has.
    pub(crate) fn harm_sources(&self) -> i64 {
        0
    }

    /// What an acid splash meets: the empty slots among cloak, helmet, gloves, boots and body;
    /// whether a cloak is worn; and the level of shaggy fur.
    pub(crate) fn acid_exposure(&self) -> (i64, bool, i64) {
        (0, false, 0)
    }
}
