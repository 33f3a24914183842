//! A character or a monster, as a strike meets it.
//!
//! Each of its three parts holds all that one step of a strike reads, so each is also the key
//! under which that step's result can be cached.

use defense_core::{Dice, Distribution, Flag, Flags, Resists, Target};

use crate::rules::mechanics::CombatRules;
use crate::{Notes, Resolved, Ruleset};

#[derive(Debug, Clone)]
pub(crate) struct Defender {
    pub rules: Ruleset,
    pub is_monster: bool,
    pub blocking: Blocking,
    pub dodging: Dodging,
    pub soaking: Soaking,
}

/// A number whose fraction is rounded at random, anew at each use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rounded {
    pub value: i64,
    pub over: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Blocking {
    /// The size of the block dice.
    pub class: Rounded,
    /// Divine Shield's sure blocks.
    pub charges: Rounded,
    /// The most blocks in a turn.
    pub limit: Option<i64>,
    pub flags: Flags,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dodging {
    pub ev: Rounded,
    /// What is added to it against weapons.
    pub against_weapons: i64,
    /// What is added against beams.
    pub against_beams: i64,
    /// Whether beams are more accurate against it.
    pub is_exposed: bool,
    pub translucency: i64,
    pub willpower: i64,
    pub flags: Flags,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Soaking {
    pub ac: Rounded,
    /// Guaranteed reduction, with AC rounded down and rounded up.
    pub gdr: [i64; 2],
    pub resists: Resists,
    pub steam: i64,
    pub harm_sources: i64,
    /// Empty armour slots, whether a cloak is worn, and the level of fur.
    pub acid_exposure: (i64, bool, i64),
    pub xl: i64,
    pub shatter_dice: Option<(i64, i64)>,
    pub flags: Flags,
}

impl Default for Rounded {
    fn default() -> Self {
        Self::whole(0)
    }
}

impl Rounded {
    pub fn whole(value: i64) -> Self {
        Self { value, over: 1 }
    }

    pub fn roll<D: Dice>(self, dice: D) -> D::Roll {
        dice.draw(&Distribution::rounded(self.value, self.over))
    }

    /// The chance that it is rounded up.
    pub fn fraction(self) -> f64 {
        (self.value % self.over).max(0) as f64 / self.over as f64
    }
}

impl Defender {
    pub fn of(character: &Resolved) -> Self {
        let build = &character.build;
        if character.rules.data().rules.fractions.random_in_combat {
            let exact =
                [character.ac_x100(&mut ()), character.ev_x100(&mut ()), character.raw_sh(&mut ())];
            Self::with(
                character,
                exact.map(|value| Rounded { value, over: 100 }),
                build.bonuses[Target::FinalEv],
            )
        } else {
            let shown = character.defences();
            Self::at(character, [shown.ac, shown.ev, shown.shield_class])
        }
    }

    /// The character with this whole AC, EV and shield class in place of its own.
    pub fn at(character: &Resolved, figures: [i64; 3]) -> Self {
        Self::with(character, figures.map(Rounded::whole), 0)
    }

    fn with(character: &Resolved, [ac, ev, class]: [Rounded; 3], final_ev: i64) -> Self {
        let (bonuses, flags) = (&character.build.bonuses, character.build.flags);
        let charges = Rounded {
            value: bonuses[Target::SureBlocks].max(0),
            over: Target::PARTS_PER_SURE_BLOCK,
        };
        let lower = ac.value / ac.over;
        Self {
            rules: character.rules.clone(),
            is_monster: false,
            blocking: Blocking { class, charges, limit: character.max_blocks(), flags },
            dodging: Dodging {
                is_exposed: false,
                ev,
                against_weapons: final_ev + bonuses[Target::WeaponEv],
                against_beams: final_ev,
                translucency: bonuses[Target::Concealment],
                willpower: character.willpower(),
                flags,
            },
            soaking: Soaking {
                ac,
                gdr: [lower, lower + i64::from(ac.fraction() > 0.0)].map(|ac| character.gdr(ac)),
                resists: character.resists(),
                steam: character.steam_resistance(),
                harm_sources: character.harm_sources(),
                acid_exposure: character.acid_exposure(),
                xl: character.build.xl,
                shatter_dice: None,
                flags,
            },
        }
    }

    pub fn combat(&self) -> &CombatRules {
        self.rules.combat()
    }

    pub fn note_assumptions(&self, notes: &mut Notes) {
        if self.blocking.charges.value > 0 {
            notes
                .assume("Divine Shield starts fully charged, and blinds only until the turn ends.");
        }
        if self.has(Flag::Asleep) {
            notes.assume("The character stays asleep, though in play the first hit would wake it.");
        }
    }
}

impl Ruleset {
    pub(crate) fn combat(&self) -> &CombatRules {
        &self.data().combat
    }
}
