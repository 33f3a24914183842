//! Body armour's fit, and guaranteed damage reduction.

use defense_core::ac::{BodyArmourFit, Gdr};
use defense_core::{Build, Flag, Piece, Target, formula};

formula! {
    /// A deformed body loses a share of the base AC, and keeps all that skill adds.
    pub struct LosesBase {
        /// The share, in percent.
        deformed_percent: i64 [0, 100] = 50,
    }

    /// Grows with the root of the body armour's base AC. A Gargoyle adds to any armour's.
    pub struct ByArmour {
        /// The percentage for each unit of the root.
        per_root: i64 [0, 50] = 14,
    }

    /// As `by-armour`, but a Gargoyle's hide counts as base AC, with or without armour.
    pub struct ByArmourAndHide {
        /// The percentage for each unit of the root.
        per_root: i64 [0, 50] = 14,
        /// The base AC that the hide counts as.
        hide: i64 [0, 100] = 5,
    }
}

impl BodyArmourFit for LosesBase {
    #[inline]
    fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64 {
        trained - if wearer.has(Flag::Deformed) { self.deformed_percent * armour.base } else { 0 }
    }
}

impl Gdr for ByArmour {
    fn percent(&self, _ac: i64, build: &Build) -> i64 {
        let Some(armour) = build.body_armour else { return of_form(build).unwrap_or(0) };
        let plain = by_root(self.per_root, armour.piece.base);
        of_form(build).unwrap_or(if build.has(Flag::Gargoyle) {
            plain + 24 - plain / 6
        } else {
            plain
        })
    }
}

impl Gdr for ByArmourAndHide {
    fn percent(&self, _ac: i64, build: &Build) -> i64 {
        let armour = build.body_armour.map_or(0, |armour| armour.piece.base);
        let hide = if build.has(Flag::Gargoyle) { self.hide } else { 0 };
        of_form(build).unwrap_or_else(|| by_root(self.per_root, armour + hide))
    }
}

fn by_root(per_root: i64, base_ac: i64) -> i64 {
    (per_root * per_root * (base_ac - 2).max(0)).isqrt()
}

fn of_form(build: &Build) -> Option<i64> {
    Some(build.bonuses[Target::Gdr]).filter(|percent| *percent > 0)
}
