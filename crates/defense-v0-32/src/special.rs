//! The numbers of things that came from 0.32 on. Rows switch each on by its flag.

use defense_core::{Ratio, formula};

formula! {
    /// A second weapon in place of a shield.
    pub struct TwoWeapons {
        /// The share of the sum of the two delays that an attack with both takes.
        delay_share: Ratio = Ratio(1, 2),
    }

    /// A Mountain Dwarf's casting in armour.
    pub struct RunicMagic {
        /// What is left of the body armour's part of the spell penalty.
        armour_share: Ratio = Ratio(1, 4),
    }

    /// A Revenant's enkindled spells, which also ignore armour and shield.
    pub struct Enkindling {
        /// What is left of the raw failure rate.
        rate_share: Ratio = Ratio(3, 4),
        /// What is then taken off it.
        less: i64 [0, 100] = 5,
    }

    /// The reckless mutation.
    pub struct Recklessness {
        /// What is left of SH.
        sh_share: Ratio = Ratio(1, 2),
    }

    /// Divine Shield's sure blocks.
    pub struct SureBlocks {
        /// The chance that one blinds a monster in melee, in percent.
        blinding_percent: i64 [0, 100] = 50,
    }
}
