//! Constants that several mechanics share.

use defense_core::{Size, formula};

formula! {
    /// How fractions of AC, EV and SH are rounded.
    pub struct Fractions {
        /// The raw SH that one point on the screen stands for.
        raw_per_sh: i64 [1, 1000] = 100,
        /// Added to raw SH before the screen truncates it.
        sh_offset: i64 [0, 1000] = 50,
        /// Added to raw SH before it is truncated to the shield class.
        class_offset: i64 [0, 99] = 50,
        /// Hundredths added to EV before it is truncated: 99 rounds up, 0 down.
        ev_offset: i64 [0, 99] = 99,
        /// Whether combat rounds AC, EV and SH at random at each use.
        random_in_combat: bool = false,
    }

    /// The measures of a body.
    pub struct Physique {
        /// The highest that a stat counts for.
        stat_cap: i64 [1, 125] = 72,
        /// Whether there is a size class, "big", between large and giant.
        has_big: bool = true,
    }
}

impl Physique {
    /// How many classes `size` is above medium.
    pub fn above_medium(&self, size: Size) -> i64 {
        let skips_big = !self.has_big && size > Size::Big;
        size as i64 - Size::Medium as i64 - i64::from(skips_big)
    }
}
