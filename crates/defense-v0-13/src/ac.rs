//! Body armour's fit, and guaranteed damage reduction.

use defense_core::ac::{BodyArmourFit, Gdr};
use defense_core::{Build, Flag, Piece, Ratio, Skill, Target, formula};

formula! {
    /// What Armour skill adds to each piece (`base_ac_from`).
    pub struct ArmourSkill {
        /// The levels that double the piece's base AC.
        doubling_levels: i64 [1, 1000] = 22,
    }

    /// A deformed body loses a share of the base AC, and keeps all that skill adds.
    pub struct LosesBase {
        /// The share, in percent.
        deformed_percent: i64 [0, 100] = 50,
    }

    /// Grows with the root of the body armour's base AC. A Gargoyle adds to any armour's.
    pub struct ByArmour {
        /// The percentage for each unit of the root.
        per_root: i64 [0, 50] = 14,
        /// The base AC that gives nothing.
        idle_ac: i64 [0, 100] = 2,
        /// The percentage that a Gargoyle adds.
        gargoyle: i64 [0, 100] = 24,
        /// The share of the armour's percentage that a Gargoyle loses for that.
        gargoyle_overlap: Ratio = Ratio(1, 6),
    }

    /// As `by-armour`, but a Gargoyle's hide counts as base AC, with or without armour.
    pub struct ByArmourAndHide {
        /// The percentage for each unit of the root.
        per_root: i64 [0, 50] = 14,
        /// The base AC that gives nothing.
        idle_ac: i64 [0, 100] = 2,
        /// The base AC that the hide counts as.
        hide: i64 [0, 100] = 5,
    }
}

impl ArmourSkill {
    /// A piece's AC without its enchantment.
    #[inline]
    pub fn trained(&self, piece: &Piece, wearer: &Build) -> i64 {
        let doubling = 20 * self.doubling_levels;
        100 * piece.base * (doubling + wearer.skill(Skill::Armour, 20) + 10 * piece.craft)
            / doubling
    }
}

impl BodyArmourFit for LosesBase {
    #[inline]
    fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64 {
        let deformity = if wearer.has(Flag::Deformed) { self.deformed_percent } else { 0 };
        wearer.with_form_percent(trained) - deformity * armour.base
    }
}

impl Gdr for ByArmour {
    fn percent(&self, _ac: i64, build: &Build) -> i64 {
        let Some(armour) = build.body_armour else { return of_form(build).unwrap_or(0) };
        let plain = by_root(self.per_root, armour.piece.base - self.idle_ac);
        of_form(build).unwrap_or(if build.has(Flag::Gargoyle) {
            plain + self.gargoyle - self.gargoyle_overlap.of(plain)
        } else {
            plain
        })
    }
}

impl Gdr for ByArmourAndHide {
    fn percent(&self, _ac: i64, build: &Build) -> i64 {
        let armour = build.body_armour.map_or(0, |armour| armour.piece.base);
        let hide = if build.has(Flag::Gargoyle) { self.hide } else { 0 };
        of_form(build).unwrap_or_else(|| by_root(self.per_root, armour + hide - self.idle_ac))
    }
}

fn by_root(per_root: i64, base_ac: i64) -> i64 {
    (per_root * per_root * base_ac.max(0)).isqrt()
}

fn of_form(build: &Build) -> Option<i64> {
    Some(build.bonuses[Target::Gdr]).filter(|percent| *percent > 0)
}
