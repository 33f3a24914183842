//! The amounts that grow with something: linear in one input, or scaled with a form's skill.

use defense_core::{Bounded, Build, Skill, Target, names, stepdown_above};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Decimal, is_default};

/// What an effect's amount can depend on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Inputs<'b> {
    pub build: &'b Build,
    /// A mutation's level.
    pub level: i64,
    /// The spell power of a form or a status.
    pub power: Decimal,
    /// A status's counter, a property's number, or how many mutations there are.
    pub count: Decimal,
    pub piety: i64,
    /// Hit points. Where they are not known, the character is taken to be healthy.
    pub hp: Option<i64>,
    /// The levels of Shapeshifting over which the present form grows.
    pub form_skill: (i64, i64),
    pub moment: Moment,
}

/// What a trigger knows of its event.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Moment {
    pub damage: i64,
    pub max_hp: i64,
    /// That of the weapon whose trigger it is.
    pub base_damage: i64,
    /// The monster's hit dice and hit points.
    pub hd: i64,
    pub monster_hp: i64,
}

/// What a linear amount grows with: `power`, `count`, `xl`, `piety`, `hp`, `slaying`, `str`,
/// `dex` or a skill. In a trigger it can also be the event's `damage`, `max_hp`, its weapon's `base_damage`, or the monster's
/// `hd` or `monster_hp`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String", into = "String")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Input {
    Power,
    Count,
    Xl,
    Piety,
    Hp,
    Slaying,
    Str,
    Dex,
    Damage,
    MaxHp,
    BaseDamage,
    Hd,
    MonsterHp,
    #[strum(disabled)]
    Skill(Skill),
}

impl TryFrom<String> for Input {
    type Error = defense_core::Error;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let found = Self::all().find(|input| input.key() == name);
        found.ok_or_else(|| names::unknown("input", &name, Self::all().map(Self::key)))
    }
}

impl From<Input> for String {
    fn from(input: Input) -> Self {
        input.key().to_owned()
    }
}

impl Input {
    fn all() -> impl Iterator<Item = Self> {
        Self::iter().chain(Skill::all().map(Self::Skill))
    }

    pub fn key(self) -> &'static str {
        if let Self::Skill(skill) = self { skill.key() } else { self.into() }
    }

    pub fn is_of_a_moment(self) -> bool {
        matches!(self, Self::Damage | Self::MaxHp | Self::Hd | Self::MonsterHp)
    }

    fn value(self, inputs: &Inputs) -> Decimal {
        match self {
            Self::Power => inputs.power,
            Self::Count => inputs.count,
            Self::Xl => Decimal::whole(inputs.build.xl),
            Self::Str => Decimal::whole(inputs.build.strength),
            Self::Dex => Decimal::whole(inputs.build.dexterity),
            Self::Damage => Decimal::whole(inputs.moment.damage),
            Self::MaxHp => Decimal::whole(inputs.moment.max_hp),
            Self::BaseDamage => Decimal::whole(inputs.moment.base_damage),
            Self::Hd => Decimal::whole(inputs.moment.hd),
            Self::MonsterHp => Decimal::whole(inputs.moment.monster_hp),
            Self::Piety => Decimal::whole(inputs.piety),
            Self::Hp => Decimal::whole(inputs.hp.unwrap_or(Decimal::LIMIT)),
            Self::Slaying => Decimal::whole(inputs.build.bonuses[Target::Slaying].max(0)),
            Self::Skill(skill) => Decimal::from_parts(inputs.build.skill(skill, Decimal::PARTS)),
        }
    }
}

/// `base`, and a part that grows by `per / over` for each unit of one input.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Linear {
    /// The fixed part.
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Decimal,
    /// What each unit of the input adds.
    pub per: Decimal,
    /// Divides `per`, for a rate that has no exact decimal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub over: Bounded<1, 10_000>,
    /// The input.
    pub of: Input,
    /// Only the input's excess over this counts.
    pub above: Option<Decimal>,
    /// Only the input's shortfall from this counts.
    pub below: Option<Decimal>,
    /// The growing part is stepped down above this.
    pub stepdown: Option<Decimal>,
    /// The most that the growing part can be.
    pub most: Option<Decimal>,
    /// What each experience level adds to `most`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub most_per_xl: Decimal,
    /// The growing part is truncated to a multiple of this.
    pub step: Option<Decimal>,
    /// Taken off for each point of the body armour's encumbrance, down to nothing.
    pub less_per_encumbrance: Option<Decimal>,
    /// Whether the whole is multiplied by the status's counter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times_count: bool,
}

impl Linear {
    /// The amount times `scale`. The growing part is truncated once, at that scale.
    pub fn at_scale(&self, inputs: &Inputs, scale: i64) -> i64 {
        let mut input = self.of.value(inputs).parts();
        if let Some(above) = self.above {
            input = (input - above.parts()).max(0);
        }
        if let Some(below) = self.below {
            input = (below.parts() - input).max(0);
        }
        let product = i128::from(self.per.parts() * scale) * i128::from(input);
        let mut grown = (product / i128::from(self.over.0 * Decimal::PARTS.pow(2))) as i64;
        if let Some(from) = self.stepdown {
            grown = stepdown_above(grown, 0, from.times(scale).max(1));
        }
        if let Some(most) = self.most {
            let most = most.parts() + self.most_per_xl.parts() * inputs.build.xl;
            grown = grown.min(Decimal::from_parts(most).times(scale));
        }
        let mut amount = self.base.times(scale) + to_multiple(grown, self.step, scale);
        if let Some(rate) = self.less_per_encumbrance {
            amount = (amount - rate.times(scale * inputs.build.encumbrance())).max(0);
        }
        if self.times_count { amount * inputs.count.times(1) } else { amount }
    }
}

/// `base` at the bottom of the form's range of Shapeshifting and `base + gain` at the top. Below
/// the range it falls at the same rate (`Form::scaling_value`).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Scaling {
    /// The amount at the bottom of the range.
    pub base: Bounded<-1000, 1000>,
    /// What the whole range adds.
    pub gain: Bounded<-1000, 1000>,
    /// The least that it can be.
    #[serde(default, skip_serializing_if = "is_default")]
    pub least: Bounded<-1000, 1000>,
    /// Whether only whole levels count, for whole points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whole_levels: bool,
    /// The amount is truncated to a multiple of this.
    pub step: Option<Decimal>,
}

impl Scaling {
    /// The amount times `scale`.
    pub fn at_scale(&self, inputs: &Inputs, scale: i64) -> i64 {
        let (low, high) = inputs.form_skill;
        let fine = if self.whole_levels { 1 } else { 100 };
        let trained = inputs.build.skill(Skill::Shapeshifting, fine).min(fine * high) - fine * low;
        let amount = fine * self.base.0 + trained * self.gain.0 / (high - low).max(1);
        to_multiple(amount * scale / fine, self.step, scale).max(self.least.0 * scale)
    }
}

fn to_multiple(amount: i64, step: Option<Decimal>, scale: i64) -> i64 {
    let step = step.map_or(1, |step| step.times(scale).max(1));
    amount / step * step
}
