//! The stat term of SH.

use defense_core::sh::ShStat;
use defense_core::{Build, Shield, formula};

formula! {
    /// Dexterity alone counts, for every shield.
    pub struct DexterityOnly {
        /// The weight of Dexterity.
        weight: i64 [0, 1000] = 38,
        /// What is added to the doubled base, which the term grows with.
        base_offset: i64 [0, 1000] = 13,
        /// What the product is divided by.
        divisor: i64 [1, 1000] = 26,
        /// How much of the doubled base the term grows with, in percent.
        base_percent: i64 [0, 1000] = 100,
    }
}

impl ShStat for DexterityOnly {
    #[inline]
    fn term(&self, doubled_base: i64, _: &Shield, bearer: &Build) -> i64 {
        self.weight * bearer.dexterity * (doubled_base * self.base_percent / 100 + self.base_offset)
            / self.divisor
    }
}
