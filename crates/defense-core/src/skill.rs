//! Skills and their levels.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;

use crate::{Error, ErrorCode, names};

/// A skill of any release. Skills that the game merged answer to each other's names, so
/// [`Skill::Bows`] works where there is only [`Skill::RangedWeapons`], and the reverse.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is the game's name for the skill")]
pub enum Skill {
    Fighting,
    ShortBlades,
    LongBlades,
    Axes,
    MacesAndFlails,
    Polearms,
    Staves,
    Slings,
    Bows,
    Crossbows,
    RangedWeapons,
    Throwing,
    Armour,
    Dodging,
    Stealth,
    Shields,
    UnarmedCombat,
    Spellcasting,
    Conjurations,
    Hexes,
    Charms,
    Summonings,
    Necromancy,
    Translocations,
    Transmutations,
    Forgecraft,
    FireMagic,
    IceMagic,
    AirMagic,
    EarthMagic,
    PoisonMagic,
    Alchemy,
    Invocations,
    Evocations,
    Shapeshifting,
}

/// What players call skills for short, folded and run together.
const SHORT_NAMES: [(&str, Skill); 16] = [
    ("maces", Skill::MacesAndFlails),
    ("mandf", Skill::MacesAndFlails),
    ("ranged", Skill::RangedWeapons),
    ("dodge", Skill::Dodging),
    ("unarmed", Skill::UnarmedCombat),
    ("uc", Skill::UnarmedCombat),
    ("fire", Skill::FireMagic),
    ("ice", Skill::IceMagic),
    ("air", Skill::AirMagic),
    ("earth", Skill::EarthMagic),
    ("poison", Skill::PoisonMagic),
    ("conj", Skill::Conjurations),
    ("necro", Skill::Necromancy),
    ("invo", Skill::Invocations),
    ("evo", Skill::Evocations),
    ("hex", Skill::Hexes),
];

impl Skill {
    /// The skill's name in files and JSON: `maces_and_flails`.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The skill's name on the game's screen: `Maces & Flails`.
    pub fn title(self) -> String {
        let word = |word: &str| match word {
            "and" => "&".to_owned(),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        self.key().split('_').map(word).collect::<Vec<_>>().join(" ")
    }

    /// Whether it is a weapon's skill, Throwing or Unarmed Combat.
    pub fn strikes(self) -> bool {
        (Self::ShortBlades..=Self::Throwing).contains(&self) || self == Self::UnarmedCombat
    }

    /// Whether it is a school or Spellcasting.
    pub fn is_magic(self) -> bool {
        self.is_school() || self == Self::Spellcasting
    }

    /// Whether it is a school of magic.
    pub fn is_school(self) -> bool {
        (Self::Conjurations..=Self::Alchemy).contains(&self)
    }

    /// Whether it is a skill of the body, which Heroism raises.
    pub fn is_physical(self) -> bool {
        self <= Self::UnarmedCombat
    }

    /// Every skill of every release.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl FromStr for Skill {
    type Err = Error;

    /// Takes the key, the title, the singular or a common short name, in any letter case.
    fn from_str(name: &str) -> Result<Self, Error> {
        if let Some(skill) = Self::all().find(|skill| skill.key() == name) {
            return Ok(skill);
        }
        let folded = names::fold(name).replace('&', "and").replace(' ', "");
        let is_meant = |skill: &Self| {
            let key = skill.key().replace('_', "");
            key == folded || key.strip_suffix('s') == Some(&folded)
        };
        (Self::all().find(is_meant))
            .or_else(|| SHORT_NAMES.iter().find(|(short, _)| *short == folded).map(|pair| pair.1))
            .ok_or_else(|| names::unknown("skill", name, Self::all().map(Self::key)))
    }
}

impl<'de> Deserialize<'de> for Skill {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl serde::de::Visitor<'_> for Name {
            type Value = Skill;
            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("the name of a skill")
            }
            fn visit_str<E: serde::de::Error>(self, name: &str) -> Result<Skill, E> {
                name.parse().map_err(E::custom)
            }
        }
        deserializer.deserialize_str(Name)
    }
}

/// A level of skill from 0 to 27, held exactly to four decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "f64"))]
#[serde(try_from = "f64", into = "f64")]
pub struct SkillLevel(u32);

impl TryFrom<f64> for SkillLevel {
    type Error = Error;

    fn try_from(level: f64) -> Result<Self, Error> {
        Self::new(level).ok_or_else(|| {
            let level = names::clip(&level.to_string());
            let message = format!("{level} is out of range: skills go from 0 to 27");
            Error::new(ErrorCode::OutOfRange, message)
        })
    }
}

impl From<SkillLevel> for f64 {
    fn from(level: SkillLevel) -> Self {
        level.to_f64()
    }
}

impl SkillLevel {
    /// How many parts make one level.
    pub const PARTS: i64 = 10_000;

    /// `None` unless `level` is from 0 to 27.
    pub fn new(level: f64) -> Option<Self> {
        let parts = (level * Self::PARTS as f64).round();
        (0.0..=27.0).contains(&level).then_some(Self(parts as u32))
    }

    /// The level of that many parts, held from 0 to 27.
    pub fn from_parts(parts: i64) -> Self {
        Self(parts.clamp(0, 27 * Self::PARTS) as u32)
    }

    /// The level in [`Self::PARTS`].
    pub fn parts(self) -> i64 {
        i64::from(self.0)
    }

    /// The level as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / Self::PARTS as f64
    }

    /// The game's `skill(x, scale)`: the level times `scale`, truncated.
    #[inline]
    pub fn times(self, scale: i64) -> i64 {
        i64::from(self.0) * scale / Self::PARTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skills_answer_to_their_screen_names() {
        for skill in Skill::all() {
            assert_eq!(skill.title().parse(), Ok(skill));
        }
        assert_eq!("ARMOR".parse(), Ok(Skill::Armour));
        for typed in ["Maces&Flails", "MacesAndFlails", " maces  and flails", "M & F"] {
            assert_eq!(typed.parse(), Ok(Skill::MacesAndFlails), "{typed}");
        }
        assert_eq!("conjuration".parse(), Ok(Skill::Conjurations));
    }

    #[test]
    fn every_tenth_is_exact() {
        for tenths in 0..=270 {
            let level = SkillLevel::new(tenths as f64 / 10.0);
            assert_eq!(level.map(|level| level.times(10)), Some(tenths));
        }
        assert_eq!(SkillLevel::new(27.1), None);
        assert_eq!(SkillLevel::new(f64::NAN), None);
    }
}
