//! What a monster does besides plain melee: its spell books, its spells and its varied gear.

use std::fmt;

use defense_core::{Bounded, Error, ErrorCode};
use serde::{Deserialize, Serialize};

use super::DamageDice;
use super::monster::AcRule;
use super::rows::{Decimal, Dose, Lean, is_default};

/// A name, a number and perhaps some words, written as text: `hand axe 16`, `Blink 12 emergency`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Counted {
    pub name: String,
    pub number: i64,
    pub marks: Vec<Mark>,
}

/// When a spell of a book may be cast, and what it costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mark {
    /// Only below a third of its hit points.
    Emergency,
    /// Only within two squares.
    Near,
    /// Only beyond three squares.
    Far,
    /// All of its breaths must then wait a while.
    Breath,
    /// It takes no time.
    Instant,
}

impl TryFrom<String> for Counted {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let mut marks = Vec::new();
        while let Some(mark) = words.last().and_then(|word| word.parse().ok()) {
            marks.insert(0, mark);
            words.pop();
        }
        match words.pop().map(str::parse) {
            Some(Ok(number @ 0..=1000)) if !words.is_empty() => {
                Ok(Self { name: words.join(" "), number, marks })
            }
            _ => {
                let message = "expected a name and a number from 0 to 1000, such as `Blink 12`";
                Err(Error::new(ErrorCode::Syntax, message))
            }
        }
    }
}

impl From<Counted> for String {
    fn from(counted: Counted) -> Self {
        counted.to_string()
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.number)?;
        self.marks.iter().try_for_each(|mark| write!(f, " {mark}"))
    }
}

/// One set of spells that a monster can be made with.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Book {
    /// How likely it is beside the monster's other books, if they are not all as likely.
    pub share: Option<Bounded<1, 100>>,
    /// Each spell with its frequency out of 200, then any of `emergency`, `near`, `far`, `breath`
    /// and `instant`.
    pub spells: Vec<Counted>,
    /// In place of those, up to 0.15: each spell with its slot, from 1 to 6.
    pub slots: Vec<Counted>,
}

/// What monsters of one kind are made with. Each name is followed by its percentage, and what is
/// missing from 100 has none.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Kit {
    /// Melee weapons and fixed artefacts.
    pub weapons: Vec<Counted>,
    /// Their enchantments, such as `+2`.
    pub plus: Vec<Counted>,
    /// Their brands.
    pub brands: Vec<Counted>,
    /// Launchers.
    pub launchers: Vec<Counted>,
    /// Their enchantments.
    pub launcher_plus: Vec<Counted>,
    /// Their brands.
    pub launcher_brands: Vec<Counted>,
    /// What is thrown or shot, with any brand after a colon: `dart:curare`.
    pub missiles: Vec<Counted>,
    /// Shields.
    pub shields: Vec<Counted>,
    /// AC and EV with all gear counted, such as `6/9`. The rest have the monster's own.
    pub defences: Vec<Counted>,
}

/// The ways in which a monster's spell works.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CastKind {
    /// The beam of that name among the monster's `bolts`.
    Bolt,
    /// It meets no shield and no EV. If it has a power, it is a hex, which willpower can resist.
    Direct,
    /// The monster's `orb`.
    Orb,
    /// What it `inflicts` is on the caster: a status, healing or a blink.
    Buff,
    /// It brings other monsters.
    Summon,
    /// A shot with the monster's launcher, at any distance and more accurate.
    Shot,
    /// Some spells picked from `of`.
    Random,
    /// It only uses up the action.
    Idle,
    /// It needs allies, walls, water or corpses, so a monster alone in the open never casts it.
    Never,
}

/// When a badly hurt monster with six slots turns to a spell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Desperate {
    Always,
    Adjacent,
    Apart,
}

/// A spell or an ability of monsters. A monster's own `casts` give the keys in which it differs.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Cast {
    /// Its name in that release.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// How it works.
    pub kind: Option<CastKind>,
    /// The least distance at which it is cast, if not 1.
    pub from: Option<Bounded<1, 8>>,
    /// The greatest, if not all that can be seen.
    pub range: Option<Bounded<1, 8>>,
    /// The damage of a direct spell.
    pub damage: Option<DamageDice>,
    /// The element of that damage.
    pub flavour: Option<String>,
    /// How AC is rolled against it.
    pub ac_rule: Option<AcRule>,
    /// The mean number of times that it strikes, if not 1.
    pub hits: Option<Decimal>,
    /// A hex's power.
    pub power: Option<Bounded<0, 1000>>,
    /// Its power for each of the caster's hit dice, which is added to that.
    pub power_per_hd: Option<Bounded<0, 50>>,
    /// The caster mostly holds it back where the willpower seems to exceed its power by this much.
    pub judged: Option<Bounded<0, 200>>,
    /// The power for each hit die that the caster then believes it has, if not the true one.
    pub judged_per_hd: Option<Bounded<0, 50>>,
    /// The share of its damage that heals the caster.
    pub heals: Option<Decimal>,
    /// It is cast only at the living, and only by a caster that is hurt.
    pub drains: Option<bool>,
    /// What follows if it lands. A cloud is laid even by a bolt that misses.
    pub inflicts: Option<Vec<Dose>>,

    /// The kinds of monster that it summons, each with its share.
    pub monsters: Option<Vec<Counted>>,
    /// The mean number that it summons, or that it picks from `of`.
    pub count: Option<Decimal>,
    /// The most of its summons that can be there at once.
    pub cap: Option<Bounded<1, 30>>,
    /// The aut for which they stay, if they ever go.
    pub lifetime: Option<Bounded<1, 10_000>>,
    /// They come beside the character, and not beside the caster.
    pub beside_target: Option<bool>,
    /// They come berserk.
    pub berserk: Option<bool>,
    /// The names of the spells that it picks among.
    pub of: Option<Vec<String>>,

    /// In a book of six slots: when a badly hurt monster turns to it.
    pub desperate: Option<Desperate>,
    /// In such a book: drawing it when it is of no use ends the search for a spell.
    pub ends_draw: Option<bool>,
    /// It is cast only at a character of whom any of these holds, and that is not computed.
    pub threatens: Option<defense_core::FlagList>,
    /// What else it does, that is not computed.
    pub leaves_out: Option<String>,
    /// Whom that would favour. Left out, it is a danger.
    pub fight: Option<Lean>,
}

impl Cast {
    /// This spell, with each key that `own` has in place of its own.
    pub fn with(&self, own: &Self) -> Self {
        let [mut keys, more] = [self, own].map(|it| toml::Table::try_from(it).unwrap_or_default());
        keys.extend(more);
        keys.try_into().expect("the keys of two spells make a spell")
    }
}
