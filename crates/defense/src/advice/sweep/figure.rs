//! The figures that a sweep can give.

use std::str::FromStr;

use defense_core::sh::ShBase;
use defense_core::{Error, names, penalty};
use serde::Serialize;
use strum::{VariantArray, VariantNames};

use crate::advice::standing::attack_delay;
use crate::figures::tidy;
use crate::odds::{Meter, Threat};
use crate::{Resolved, Spell};

/// One number about a character. As text it is its name in JSON, with hyphens or underscores.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr, VariantArray, VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Figure {
    /// AC, as the game's screen shows it.
    Ac,
    /// EV, as the screen shows it.
    Ev,
    /// SH, as the screen shows it.
    Sh,
    /// AC before rounding.
    ExactAc,
    /// EV before rounding.
    ExactEv,
    /// SH before rounding.
    ExactSh,
    /// The hit points lost to one round of an opponent's attacks, on average.
    Damage,
    /// The share of the opponents' blows that are blocked, from 0 to 1.
    Blocked,
    /// The share that are dodged.
    Dodged,
    /// The share that hit.
    Hit,
    /// The mean time of an attack, in aut.
    AttackDelay,
    /// What the shield adds to that.
    ShieldDelay,
    /// The failure of the yardstick's spell, in percent.
    SpellFailure,
    /// What armour and shield add to the spell failure score.
    SpellPenalty,
    /// The shield's penalty, in points of EV.
    ShieldPenalty,
    /// The body armour's penalty, in points of EV.
    ArmourPenalty,
    /// What body armour takes off the stealth score.
    StealthPenalty,
    /// Guaranteed damage reduction, in percent.
    Gdr,
    /// The value that block rolls use.
    ShieldClass,
    /// The most blocks in a turn, where there is a limit.
    MaxBlocks,
    /// The level of Shields at which the shield's penalty ends, if it does.
    ShieldPenaltyEndsAt,
    /// The shield's base value, after any change for the bearer's size.
    ShieldBase,
    /// The shield's encumbrance rating, which counts from 0.28.
    ShieldEncumbrance,
    /// 2 for each size class of the body below medium, -2 for each above.
    SizeFactor,
}

impl Figure {
    /// Every figure.
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    /// Its name in JSON: `attack_delay`.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name for a heading or an axis: `Attack delay (aut)`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Ac => "AC",
            Self::Ev => "EV",
            Self::Sh => "SH",
            Self::ExactAc => "Unrounded AC",
            Self::ExactEv => "Unrounded EV",
            Self::ExactSh => "Unrounded SH",
            Self::Damage => "Damage taken",
            Self::Blocked => "Blocked",
            Self::Dodged => "Dodged",
            Self::Hit => "Hit",
            Self::AttackDelay => "Attack delay (aut)",
            Self::ShieldDelay => "Shield delay (aut)",
            Self::SpellFailure => "Spell failure",
            Self::SpellPenalty => "Spell penalty",
            Self::ShieldPenalty => "Shield penalty (EV)",
            Self::ArmourPenalty => "Armour penalty (EV)",
            Self::StealthPenalty => "Stealth penalty",
            Self::Gdr => "GDR",
            Self::ShieldClass => "Shield class",
            Self::MaxBlocks => "Max blocks",
            Self::ShieldPenaltyEndsAt => "Shields skill that ends the penalty",
            Self::ShieldBase => "Base SH",
            Self::ShieldEncumbrance => "Encumbrance",
            Self::SizeFactor => "Size factor",
        }
    }

    /// Whether it depends on the opponents.
    pub fn needs_opponents(self) -> bool {
        matches!(self, Self::Damage | Self::Blocked | Self::Dodged | Self::Hit)
    }

    pub(super) fn of(self, character: &Resolved, gauges: &mut Gauges) -> Option<f64> {
        let (build, shield) = (&character.build, character.build.shield.as_ref());
        Some(match self {
            Self::Ac => character.defences().ac as f64,
            Self::Ev => character.defences().ev as f64,
            Self::Sh => character.defences().sh as f64,
            Self::ExactAc => character.defences().exact.ac,
            Self::ExactEv => character.defences().exact.ev,
            Self::ExactSh => character.defences().exact.sh,
            Self::Damage => tidy(gauges.meter.mean_damage(character)),
            Self::Blocked => tidy(gauges.threat.shares(character)[0]),
            Self::Dodged => tidy(gauges.threat.shares(character)[1]),
            Self::Hit => tidy(gauges.threat.shares(character)[2]),
            Self::AttackDelay => attack_delay(character)?,
            Self::ShieldDelay => tidy(character.shield_delay()),
            Self::SpellFailure => character.spell_failure(gauges.spell?).ok()? as f64,
            Self::SpellPenalty => character.spell_penalty(&mut ()) as f64,
            Self::ShieldPenalty => character.shield_penalty(100) as f64 / 100.0,
            Self::ArmourPenalty => penalty::body_armour(build, 100) as f64 / 100.0,
            Self::StealthPenalty => penalty::stealth(build) as f64,
            Self::Gdr => character.gdr(character.defences().ac) as f64,
            Self::ShieldClass => character.defences().shield_class as f64,
            Self::MaxBlocks => character.max_blocks()? as f64,
            Self::ShieldPenaltyEndsAt => character.shield_penalty_ends_at()?,
            Self::ShieldBase => {
                character.ruleset().data().rules.sh_base.doubled(shield?, build) as f64 / 2.0
            }
            Self::ShieldEncumbrance => shield?.encumbrance as f64,
            Self::SizeFactor => build.size_factor as f64,
        })
    }
}

/// What figures need besides the character.
#[derive(Debug)]
pub(super) struct Gauges<'a> {
    pub threat: &'a Threat,
    pub meter: Meter<'a>,
    pub spell: Option<&'a Spell>,
}

impl FromStr for Figure {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let key = names::fold(name).replace([' ', '.'], "_");
        let key = match key.as_str() {
            "delay" => "attack_delay",
            "failure" => "spell_failure",
            "block" => "blocked",
            "mean_damage" => "damage",
            key => key,
        };
        Self::all().find(|figure| figure.key() == key).ok_or_else(|| {
            names::unknown("figure", name, <Self as VariantNames>::VARIANTS.iter().copied())
        })
    }
}
