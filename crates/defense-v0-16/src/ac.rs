//! Guaranteed damage reduction.

use defense_core::ac::Gdr;
use defense_core::{Build, formula};

formula! {
    /// Grows with the fourth root of all the character's AC, whatever its source.
    pub struct ByTotalAc {
        /// The percentage for each unit of the root.
        per_root: i64 [0, 50] = 16,
    }
}

impl Gdr for ByTotalAc {
    fn percent(&self, ac: i64, _: &Build) -> i64 {
        (self.per_root.pow(4) * ac.max(0)).isqrt().isqrt()
    }
}
