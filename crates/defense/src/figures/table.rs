//! The one table of figures: what each is called, how it is shown, and how it is read.

use std::str::FromStr;

use defense_core::{Error, Number, names};
use serde::Serialize;

use super::Figures;

/// What a figure's number stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// The game's points, hit points, levels or aut.
    Plain,
    /// A chance from 0 to 1, which is shown as a percentage.
    Chance,
    /// A number that is a percentage already.
    Percent,
}

impl Unit {
    /// A value as it is shown, to so many decimals.
    pub fn number(self, value: f64, decimals: u8) -> Number {
        match self {
            Self::Plain => Number::new(value, decimals),
            Self::Chance => Number::new(100.0 * value, decimals).as_percent(),
            Self::Percent => Number::new(value, decimals).as_percent(),
        }
    }
}

/// Which way a figure is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Better {
    /// The higher.
    More,
    /// The lower.
    Less,
}

/// A figure's row of the table.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FigureInfo {
    /// Its name in JSON.
    pub key: Figure,
    /// Its name for a row or an axis.
    pub title: &'static str,
    /// Its name for a narrow column.
    pub heading: &'static str,
    /// What it is, in a sentence.
    pub meaning: &'static str,
    /// What its number stands for.
    pub unit: Unit,
    /// The decimals to show, of a chance's percentage.
    pub decimals: u8,
    /// Which way it is better.
    pub better: Better,
    /// Where a result has it: keys, joined by dots. Empty if results do not have it.
    pub path: &'static str,
    /// How to read it from a character's figures, unless it takes a spell or an opponent.
    #[serde(skip)]
    read: Option<fn(&Figures) -> Option<f64>>,
}

macro_rules! figures {
    (@read) => { None };
    (@read $it:ident $read:expr) => { Some(|$it| $read) };
    ($(
        #[doc = $doc:literal]
        $name:ident: $key:literal, $title:literal, $heading:literal, $unit:ident, $decimals:literal,
        $better:ident, $path:literal $(, |$it:ident| $read:expr)?;
    )*) => {
        /// One number about a character. As text it is its name in JSON, with hyphens or underscores.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum Figure {
            $(#[doc = $doc] #[serde(rename = $key)] #[strum(serialize = $key)] $name,)*
        }

        const TABLE: &[FigureInfo] = &[$(FigureInfo {
            key: Figure::$name,
            title: $title,
            heading: $heading,
            meaning: $doc.trim_ascii(),
            unit: Unit::$unit,
            decimals: $decimals,
            better: Better::$better,
            path: $path,
            read: figures!(@read $($it $read)?),
        }),*];
    };
}

figures! {
    /// Armour class, as the game shows it. It takes some damage off each hit.
    Ac: "ac", "AC", "AC", Plain, 0, More, "ac", |it| Some(it.ac as f64);
    /// Evasion, as the game shows it. It dodges attacks.
    Ev: "ev", "EV", "EV", Plain, 0, More, "ev", |it| Some(it.ev as f64);
    /// Shield, as the game shows it. It blocks attacks.
    Sh: "sh", "SH", "SH", Plain, 0, More, "sh", |it| Some(it.sh as f64);
    /// AC before rounding.
    ExactAc: "exact_ac", "Unrounded AC", "AC", Plain, 2, More, "exact.ac", |it| Some(it.exact.ac);
    /// EV before rounding.
    ExactEv: "exact_ev", "Unrounded EV", "EV", Plain, 2, More, "exact.ev", |it| Some(it.exact.ev);
    /// SH before rounding.
    ExactSh: "exact_sh", "Unrounded SH", "SH", Plain, 2, More, "exact.sh", |it| Some(it.exact.sh);
    /// The hit points that the character loses to one round of an opponent's blows, on average.
    Damage: "damage", "Damage taken", "Damage", Plain, 2, Less, "odds.mean_damage";
    /// The share of the opponents' blows that are blocked.
    Blocked: "blocked", "Blocked", "Blocked", Chance, 1, More, "odds.blocked";
    /// The share of the opponents' blows that are dodged.
    Dodged: "dodged", "Dodged", "Dodged", Chance, 1, More, "odds.dodged";
    /// The share of the opponents' blows that hit.
    Hit: "hit", "Hit", "Hit", Chance, 1, Less, "odds.hit";
    /// The mean time of the character's attack. 10 aut make a turn.
    AttackDelay: "attack_delay", "Attack delay (aut)", "Delay (aut)", Plain, 2, Less, "attack_delay", |it| it.attack_delay;
    /// What the shield adds to the time of an attack.
    ShieldDelay: "shield_delay", "Shield delay (aut)", "Shield delay", Plain, 2, Less, "shield_delay", |it| Some(it.shield_delay);
    /// The chance that the spell fails.
    SpellFailure: "spell_failure", "Spell failure", "Failure", Percent, 0, Less, "spell_failure";
    /// The power of the spell that is asked about.
    SpellPower: "spell_power", "Spell power", "Power", Plain, 0, More, "spell_power";
    /// What armour and shield add to the spell failure score.
    SpellPenalty: "spell_penalty", "Spell penalty", "Spell penalty", Plain, 0, Less, "spell_penalty", |it| Some(it.spell_penalty as f64);
    /// The shield's penalty, in points of EV.
    ShieldPenalty: "shield_penalty", "Shield penalty (EV)", "Shield penalty", Plain, 2, Less, "shield_penalty", |it| Some(it.shield_penalty);
    /// The body armour's penalty, in points of EV.
    ArmourPenalty: "armour_penalty", "Armour penalty (EV)", "Armour penalty", Plain, 2, Less, "armour_penalty", |it| Some(it.armour_penalty);
    /// What body armour takes off the stealth score.
    StealthPenalty: "stealth_penalty", "Stealth penalty", "Stealth penalty", Plain, 0, Less, "stealth_penalty", |it| Some(it.stealth_penalty as f64);
    /// Guaranteed damage reduction: the least share of a blow's greatest damage that AC takes off.
    Gdr: "gdr", "GDR", "GDR", Percent, 0, More, "gdr", |it| Some(it.gdr as f64);
    /// The value that block rolls use.
    ShieldClass: "shield_class", "Shield class", "Shield class", Plain, 0, More, "shield_class", |it| Some(it.shield_class as f64);
    /// The most blocks in a turn, where there is a limit.
    MaxBlocks: "max_blocks", "Max blocks", "Blocks", Plain, 0, More, "max_blocks", |it| Some(it.max_blocks? as f64);
    /// The level of Shields at which the shield's penalty ends, if it does.
    ShieldPenaltyEndsAt: "shield_penalty_ends_at", "Shields skill that ends the penalty", "Penalty ends", Plain, 1, Less, "shield_penalty_ends_at", |it| it.shield_penalty_ends_at;
    /// The shield's base value, after any change for the bearer's size.
    ShieldBase: "shield_base", "Base SH", "Base SH", Plain, 1, More, "", |it| it.shield_base;
    /// The shield's encumbrance rating, which counts from 0.28.
    ShieldEncumbrance: "shield_encumbrance", "Shield encumbrance", "Encumbrance", Plain, 0, Less, "", |it| Some(it.shield_encumbrance? as f64);
    /// 2 for each size class of the body below medium, -2 for each above.
    SizeFactor: "size_factor", "Size factor", "Size factor", Plain, 0, More, "", |it| Some(it.size_factor as f64);
    /// The body armour's encumbrance rating.
    Encumbrance: "encumbrance", "Encumbrance", "Encumbrance", Plain, 0, Less, "encumbrance", |it| Some(it.encumbrance as f64);
    /// The mean accuracy that armour and shield cost.
    ToHitPenalty: "to_hit_penalty", "To-hit penalty", "To-hit penalty", Plain, 2, Less, "", |it| Some(it.to_hit_penalty.armour + it.to_hit_penalty.shield);
    /// The mean time of a throw, in aut.
    ThrowDelay: "throw_delay", "Throw delay (aut)", "Throw delay", Plain, 2, Less, "throw_delay", |it| it.throw_delay;
    /// Maximum hit points.
    MaxHp: "max_hp", "Hit points", "HP", Plain, 0, More, "max_hp", |it| Some(it.max_hp as f64);
    /// The level of resistance to fire.
    Fire: "fire", "Fire resistance", "rF", Plain, 0, More, "resists.fire", |it| Some(it.resists.fire as f64);
    /// The level of resistance to cold.
    Cold: "cold", "Cold resistance", "rC", Plain, 0, More, "resists.cold", |it| Some(it.resists.cold as f64);
    /// The level of resistance to electricity.
    Elec: "elec", "Electricity resistance", "rElec", Plain, 0, More, "resists.elec", |it| Some(it.resists.elec as f64);
    /// The level of resistance to poison. 3 is immunity.
    Poison: "poison", "Poison resistance", "rPois", Plain, 0, More, "resists.poison", |it| Some(it.resists.poison as f64);
    /// The level of resistance to negative energy.
    Negative: "negative", "Negative energy resistance", "rN", Plain, 0, More, "resists.negative", |it| Some(it.resists.negative as f64);
    /// The level of resistance to corrosion.
    Corrosion: "corrosion", "Corrosion resistance", "rCorr", Plain, 0, More, "resists.corrosion", |it| Some(it.resists.corrosion as f64);
    /// Maximum magic points.
    MaxMp: "max_mp", "Magic points", "MP", Plain, 0, More, "max_mp", |it| Some(it.max_mp as f64);
    /// Willpower, or magic resistance, in the game's points: 40 for a pip.
    Willpower: "willpower", "Willpower", "Will", Plain, 0, More, "willpower", |it| Some(it.willpower as f64);
    /// The hit points regained in a turn, with a monster in sight.
    Regeneration: "regeneration", "Regeneration (HP a turn)", "Regen", Plain, 2, More, "regeneration", |it| Some(it.regeneration);
    /// The hit points lost to one of an opponent's shots and spells, on average.
    RangedDamage: "ranged_damage", "Damage from shots and spells", "Ranged", Plain, 2, Less, "odds.ranged_damage";
    /// The damage that the character deals in a turn, on average.
    DamageDealt: "damage_dealt", "Damage dealt", "Dealt", Plain, 2, More, "swing.damage_per_turn";
    /// The hit points that killing an opponent costs, on average, if the character could not die.
    HpPerKill: "hp_per_kill", "Hit points per kill", "HP per kill", Plain, 1, Less, "hp_per_kill";
    /// The chance of dying in one fight.
    Death: "death", "Chance of dying", "Death", Chance, 1, Less, "duel.death";
    /// The mean share of maximum hit points that one fight costs. A death counts as all of them.
    Risk: "risk", "Risk", "Risk", Chance, 2, Less, "duel.risk";
}

impl Figure {
    /// The six resistances.
    pub const RESISTS: [Self; 6] =
        [Self::Fire, Self::Cold, Self::Elec, Self::Poison, Self::Negative, Self::Corrosion];

    /// Every figure.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.key)
    }

    /// Its name in JSON: `attack_delay`.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name for a heading or an axis: `Attack delay (aut)`.
    pub fn title(self) -> &'static str {
        self.info().title
    }

    /// A value of it, as it is shown.
    pub fn shown(self, value: f64) -> Number {
        self.info().unit.number(value, self.info().decimals)
    }

    /// Whether it depends on the opponents.
    pub fn needs_opponents(self) -> bool {
        self.info().read.is_none() && !matches!(self, Self::SpellFailure | Self::SpellPower)
    }

    /// Its value among a character's figures, unless it takes a spell or an opponent.
    pub(super) fn read(self, figures: &Figures) -> Option<f64> {
        self.info().read.and_then(|read| read(figures))
    }

    /// Whether it comes from fights that are played with dice, and so has a standard error.
    pub fn is_played(self) -> bool {
        matches!(self, Self::HpPerKill | Self::Death | Self::Risk)
    }

    /// Its row of the table.
    pub fn info(self) -> &'static FigureInfo {
        &TABLE[self as usize]
    }
}

impl FromStr for Figure {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let key = names::fold(name).replace([' ', '.'], "_");
        let key = match key.as_str() {
            "block" => "blocked",
            "delay" => "attack_delay",
            "mr" | "magic_resistance" => "willpower",
            "mean_damage" => "damage",
            "armour_encumbrance" => "encumbrance",
            key => key,
        };
        let by_heading = || Self::all().find(|it| it.info().heading.eq_ignore_ascii_case(key));
        let found = Self::all().find(|figure| figure.key() == key).or_else(by_heading);
        found.ok_or_else(|| names::unknown("figure", name, Self::all().map(Self::key)))
    }
}
