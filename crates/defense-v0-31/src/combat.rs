//! The block limit, and monsters' SH to go with it.

use defense_core::combat::{MonsterBlock, MonsterShield, RepeatedBlocks, Side};
use defense_core::{Ratio, formula};

formula! {
    /// Every block is as likely as the first, but a shield makes only so many in a turn.
    pub struct Limit {}
}

impl RepeatedBlocks for Limit {
    fn fatigue(&self, _: i64, _: Side) -> i64 {
        0
    }

    fn limit(&self, offhand_limit: i64) -> Option<i64> {
        Some(offhand_limit)
    }
}

formula! {
    /// A monster's SH comes from its shield and its hit dice, whatever its size.
    pub struct BlockByShield {
        /// The worth of a point of enchantment.
        per_plus: i64 [0, 20] = 2,
        /// The worth of a hit die.
        per_hd: Ratio = Ratio(4, 3),
    }
}

impl MonsterBlock for BlockByShield {
    fn class(&self, shield: &MonsterShield) -> i64 {
        2 * shield.base + self.per_plus * shield.plus + self.per_hd.of(shield.hd)
    }

    fn blocks_on_zero(&self) -> bool {
        false
    }
}
