//! The character, as an attack meets it.

use defense_core::{Distribution, Flag, Flags, Target};

use super::assumed::Assumed;
use crate::data::mechanics::CombatRules;
use crate::{Resolved, Ruleset};

/// Where a release rounds AC, EV and SH at random, each has two outcomes, drawn anew at each use.
#[derive(Debug, Clone)]
pub(super) struct Defender {
    pub rules: Ruleset,
    pub ac: Distribution,
    pub gdr: Distribution,
    pub ev: Distribution,
    pub shield_class: Distribution,
    /// Divine Shield's sure blocks.
    pub charges: Distribution,
    /// The change to EV that counts only against weapons.
    pub weapon_ev: i64,
    pub offhand_limit: i64,
    pub translucency: i64,
    pub xl: i64,
    pub flags: Flags,
}

impl Defender {
    pub fn of(character: &Resolved) -> Self {
        let (shown, build) = (character.defences(), &character.build);
        let [ac, ev, shield_class] = if character.rules.data().rules.fractions.random_in_combat {
            let [ac, ev, class] =
                [character.ac_x100(&mut ()), character.ev_x100(&mut ()), character.raw_sh(&mut ())]
                    .map(|hundredths| Distribution::rounded(hundredths, 100));
            [ac, ev.shift(build.bonuses[Target::FinalEv]), class]
        } else {
            [shown.ac, shown.ev, shown.shield_class].map(Distribution::constant)
        };
        let charges = build.bonuses[Target::SureBlocks].max(0);
        Self {
            rules: character.rules.clone(),
            gdr: ac.map(|ac| character.gdr(ac)),
            ac,
            ev,
            shield_class,
            charges: Distribution::rounded(charges, Target::PARTS_PER_SURE_BLOCK),
            weapon_ev: build.bonuses[Target::WeaponEv],
            offhand_limit: character.offhand_blocks,
            translucency: build.bonuses[Target::Concealment],
            xl: build.xl,
            flags: build.flags,
        }
    }

    pub fn combat(&self) -> &CombatRules {
        self.rules.combat()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    pub fn note_assumptions(&self, assumed: &mut Assumed) {
        if self.charges.highest() > 0 {
            assumed
                .note("Divine Shield starts fully charged, and blinds only until the turn ends.");
        }
        if self.has(Flag::Asleep) {
            assumed.note("The character stays asleep, though in play the first hit would wake it.");
        }
    }
}

impl Ruleset {
    pub(super) fn combat(&self) -> &CombatRules {
        &self.data().combat
    }
}
