//! The base of SH.

use defense_core::sh::ShBase;
use defense_core::{Build, Shield, formula};

formula! {
    /// A shield has the same base for a torso of any size.
    pub struct SameForAll {}
}

impl ShBase for SameForAll {
    #[inline]
    fn doubled(&self, shield: &Shield, _: &Build) -> i64 {
        2 * shield.base
    }
}
