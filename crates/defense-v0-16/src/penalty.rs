//! What penalties cost an attack.

use defense_core::penalty::ToHitPenalty;
use defense_core::{Distribution, formula};

formula! {
    /// A die of the penalty's twentieths, and then a second roll below that result plus 20.
    pub struct DieOfADie {}
}

impl ToHitPenalty for DieOfADie {
    fn roll(&self, penalty: i64) -> Option<Distribution> {
        // The second roll can give `value` after any face above `value - 20`, so going down from
        // the top face, each value keeps the chances of all the faces before it.
        let by_value = (0..penalty + 20).rev().scan(0.0, |chance, value| {
            if value >= 20 {
                *chance += 1.0 / (penalty * (value + 1)) as f64;
            }
            Some((value / 20, *chance))
        });
        Some(Distribution::from_chances(by_value))
    }

    fn lowers_accuracy(&self) -> bool {
        true
    }
}
