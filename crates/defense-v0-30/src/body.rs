//! Regeneration.

use defense_core::formula;
use defense_core::resist::Regeneration;

formula! {
    /// A fixed rate, and a sixth of maximum hit points.
    pub struct SixthOfHp {
        /// The fixed rate.
        base_rate: i64 [0, 1000] = 20,
    }
}

impl Regeneration for SixthOfHp {
    fn rate(&self, max_hp: i64) -> i64 {
        self.base_rate + max_hp / 6
    }
}
