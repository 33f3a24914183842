//! Levels of resistance, and regeneration.

use serde::{Deserialize, Serialize};

/// Levels of resistance, as the game's screen counts them. Below 0 is a vulnerability.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Resists {
    /// Fire, from -3 to 3.
    pub fire: i64,
    /// Cold, from -3 to 3.
    pub cold: i64,
    /// Electricity, from -1 to 1.
    pub elec: i64,
    /// Poison: 1 at most, or 3 for immunity.
    pub poison: i64,
    /// Negative energy, from 0 to 3.
    pub negative: i64,
    /// Corrosion and acid, 0 or 1.
    pub corrosion: i64,
}

impl Resists {
    /// The levels, in the order of the fields.
    pub fn levels(&self) -> [i64; 6] {
        [self.fire, self.cold, self.elec, self.poison, self.negative, self.corrosion]
    }
}

/// How resistance to fire protects from steam.
pub trait Steam {
    /// The level of resistance, from the levels that are only for steam and those for fire.
    fn level(&self, own: i64, fire: i64) -> i64;
}

/// How fast a character heals unaided.
pub trait Regeneration {
    /// The hundredths of a hit point regained in 10 aut.
    fn rate(&self, max_hp: i64) -> i64;
}
