//! What the effects of rows add up to, by what they act on.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// What an effect acts on. A rule set names it in snake case.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumCount,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// AC.
    Ac,
    /// SH, in the release's displayed points.
    Sh,
    /// EV from a lasting source.
    Ev,
    /// EV from a temporary source.
    TemporaryEv,
    /// EV, before the stepdown and every multiplier.
    CoreEv,
    /// Whole EV, after rounding, disabled or not.
    FinalEv,
    /// Whole EV against weapons only. It is not on the screen.
    WeaponEv,
    /// Whole EV that a disabled character keeps.
    DisabledEv,
    /// Raw spell failure, after the curve.
    Failure,
    /// Enhancers of every spell.
    Enhancers,
    /// The same, of which only so many count.
    Archmagi,
    /// Enhancers of the spells that Vehumet supports.
    DestructiveEnhancers,
    /// Hundredths of spell power, before Intelligence.
    RawPower,
    /// Levels of wild magic, which multiply spell power.
    WildMagic,
    /// Levels of subdued magic, which divide it.
    SubduedMagic,
    /// Levels of augmentation, which multiply it next.
    Augmentation,
    /// Points of horror, which divide it after that.
    Horror,
    /// The range of the spells that Vehumet supports.
    SpellRange,
    /// How far the character sees, and so how far its spells reach.
    Sight,
    /// The percentage of successful casts that cost nothing. With any, no miscast does.
    Refund,
    /// Sources or points of wizardry.
    Wizardry,
    /// Half levels of Armour skill on each worn piece, and a like bonus to a shield.
    Craft,
    /// Quarters added to the bonus of a piece that the wearer's own people made.
    KinCraft,
    /// Divine Shield's strength, where it competes with the shield's stat term.
    DivineStrength,
    /// Blocks that need no roll. A fraction is the chance of one more.
    SureBlocks,
    /// Guaranteed damage reduction, in place of the body armour's.
    Gdr,
    /// A percentage added to the body armour's AC.
    BodyArmourPercent,
    /// The body armour's encumbrance rating.
    Encumbrance,
    /// The rating in the body armour penalty only, not in dodging or stealth.
    PenaltyEncumbrance,
    /// Taken off the to-hit of a monster that sees the character.
    Concealment,
    /// Archery egos, where several each count.
    ArcheryEgos,
    /// Slaying: to-hit and damage, for every blow.
    Slaying,
    /// Slaying whose fraction is rolled at each use.
    RolledSlaying,
    /// The number that a main blow's to-hit is rolled on.
    Accuracy,
    /// The same for an auxiliary attack.
    AuxiliaryAccuracy,
    /// The same for an unarmed main blow only.
    UnarmedAccuracy,
    /// The result of the roll to hit.
    Aim,
    /// The faces of a die that a form adds to an unarmed blow's roll to hit.
    FormAim,
    /// Slaying that counts only for damage.
    Damage,
    /// The same for a weapon's own blow only.
    WeaponDamage,
    /// The base damage of an unarmed main blow.
    UnarmedDamage,
    /// The level of claws.
    Claws,
    /// The base damage of a kick.
    Kick,
    /// The dice by which a kick wins back what AC took.
    Trampling,
    /// The level of horns.
    Horns,
    /// The base damage of a peck.
    Peck,
    /// The base damage of a tail slap.
    Tail,
    /// The level of demonic touch.
    Touch,
    /// The base damage of an off-hand punch.
    Punch,
    /// The level of fangs.
    Fangs,
    /// The base damage of a bite, in place of what Strength adds.
    Bite,
    /// The dice of acid that a bite adds.
    AcidBite,
    /// The base damage of a slap with pseudopods.
    Pseudopods,
    /// The base damage of a squeeze.
    Squeeze,
    /// The base damage of a maw's bite.
    Maw,
    /// The base damage of each of a form's two blades.
    Blades,
    /// The percentage of melee blows that miss outright, or are fumbled.
    Misses,
    /// A percentage added to a main blow's damage, before AC.
    BlowPercent,
    /// A percentage added to each piece of damage that the character deals.
    DealtPercent,
    /// The points of magic that a main melee blow spends, while there are any.
    Infusion,
    /// A Coglin's rev, out of 100.
    Rev,
    /// Strength. A character's stats include it already: it counts when gear or form is changed.
    Str,
    /// Intelligence, likewise.
    Int,
    /// Dexterity, likewise.
    Dex,
    /// Levels of resistance to fire.
    Fire,
    /// The same, added after the upper limit.
    LateFire,
    /// Levels of resistance to cold.
    Cold,
    /// Levels of resistance to electricity.
    Elec,
    /// Levels of resistance to poison.
    Poison,
    /// The same, added after the upper limit.
    LatePoison,
    /// Levels of resistance to negative energy.
    Negative,
    /// Levels of resistance to corrosion.
    Corrosion,
    /// Levels of resistance to steam, apart from what fire resistance gives.
    Steam,
    /// Willpower, in the game's points: 40 for a pip.
    Willpower,
    /// Hit points, before `hp_percent`.
    Vitality,
    /// A percentage added to hit points.
    HpPercent,
    /// Hit points, after `hp_percent`.
    Hp,
    /// A percentage added to hit points after those.
    BerserkHp,
    /// A percentage added after that.
    VigourHp,
    /// The percentage that a form adds to hit points, last of all.
    FormHp,
    /// Hundredths of a hit point regained in 10 aut.
    Regeneration,
    /// The same, even where regeneration is stopped.
    SureRegeneration,
    /// Hit points of poison that have yet to be lost.
    Poisoned,
    /// A species' modifier of magic points.
    SpeciesMp,
    /// A percentage added to magic points.
    MpPercent,
    /// Magic points, after that.
    Mp,
    /// A staff of power's magic points. Where magic is stepped down, it adds two fifths too.
    StaffMp,
    /// The magic points that have been spent.
    SpentMagic,
    /// Hundredths of a magic point regained in 10 aut.
    MagicRegeneration,
    /// Sources of harm.
    Harm,
    /// Levels of fur, which keeps acid off.
    Fur,
    /// Levels added to Fighting, the weapon skills, Armour, Dodging, Stealth and Shields.
    PhysicalSkills,
    /// Levels added to Short Blades and Long Blades.
    BladeSkills,
    /// Levels added to Shapeshifting.
    Shapeshifting,
    /// Added to every aptitude.
    Aptitude,
}

impl Target {
    /// The parts of a charge in which [`Target::SureBlocks`] is summed: the game's own divisor.
    pub const PARTS_PER_SURE_BLOCK: i64 = 1280;

    /// The parts of a point in which damage is summed, where its fraction is rolled. It holds
    /// thirds and hundredths exactly.
    pub const PARTS_PER_DAMAGE: i64 = 300;

    /// How many of the summed units make one point as a player sees it.
    pub fn scale(self, raw_per_sh: i64) -> i64 {
        match self {
            Self::Ac | Self::Ev | Self::TemporaryEv | Self::CoreEv | Self::Misses => 100,
            Self::Sh => raw_per_sh,
            Self::RolledSlaying | Self::UnarmedDamage | Self::Bite | Self::Maw | Self::Blades => {
                Self::PARTS_PER_DAMAGE
            }
            Self::SureBlocks => Self::PARTS_PER_SURE_BLOCK,
            _ => 1,
        }
    }
}

/// The sum of a character's effects on each target, at that target's [`Target::scale`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bonuses([i64; Target::COUNT]);

impl Default for Bonuses {
    fn default() -> Self {
        Self([0; Target::COUNT])
    }
}

impl Index<Target> for Bonuses {
    type Output = i64;

    #[inline]
    fn index(&self, target: Target) -> &i64 {
        &self.0[target as usize]
    }
}

impl IndexMut<Target> for Bonuses {
    fn index_mut(&mut self, target: Target) -> &mut i64 {
        &mut self.0[target as usize]
    }
}
