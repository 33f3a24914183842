//! Resistance to steam.

use defense_core::formula;
use defense_core::resist::Steam;

formula! {
    /// A level of fire resistance gives two against steam, which is the most.
    pub struct TwiceFire {
        /// Whether vulnerability to fire is ignored for one who resists steam itself.
        spares_the_resistant: bool = false,
    }
}

impl Steam for TwiceFire {
    fn level(&self, own: i64, fire: i64) -> i64 {
        let fire = if self.spares_the_resistant && own > 0 { fire.max(0) } else { fire };
        (own + 2 * fire).min(2)
    }
}
