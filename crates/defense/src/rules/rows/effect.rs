//! An effect: an amount on a target, under conditions.

use std::collections::BTreeMap;

use defense_core::{Bounded, FlagList, Rounding, Skill, Target};
use defense_rulesets::merge::AMOUNT_KEYS;
use serde::de;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_untagged::UntaggedEnumVisitor;

use super::Decimal;
use super::amount::{Input, Inputs, Linear, Scaling};

/// One amount, and the flags under which it counts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Effect {
    /// A fixed amount.
    pub flat: Option<Decimal>,
    /// The amount at each level of a mutation.
    pub by_level: Option<Vec<Decimal>>,
    /// Pairs of a piety and the amount from that piety on.
    pub by_piety: Option<Vec<(Bounded<0, 200>, Decimal)>>,
    /// An amount that grows with one input.
    pub linear: Option<Box<Linear>>,
    /// An amount that grows with Shapeshifting, over the form's range.
    pub scaling: Option<Scaling>,
    /// It counts only while all of these flags hold.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub when: FlagList,
    /// It does not count while any of these holds.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub unless: FlagList,
    /// While any of these holds, its row's `unless` is waived for it.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub despite: FlagList,
}

impl Effect {
    fn flat(amount: Decimal) -> Self {
        Self { flat: Some(amount), ..Self::default() }
    }

    /// The amount times `scale`, or 0 if its conditions do not hold.
    pub fn at_scale(&self, inputs: &Inputs, scale: i64) -> i64 {
        let flags = inputs.build.flags;
        if !flags.is_superset(*self.when) || !flags.is_disjoint(*self.unless) {
            return 0;
        }
        if let Some(linear) = &self.linear {
            return linear.at_scale(inputs, scale);
        }
        if let Some(scaling) = &self.scaling {
            return scaling.at_scale(inputs, scale);
        }
        let by_level =
            || self.by_level.iter().flatten().take(inputs.level as usize).last().copied();
        let reached = self.by_piety.iter().flatten().filter(|(from, _)| from.0 <= inputs.piety);
        let by_piety = || reached.max_by_key(|(from, _)| from.0).map(|(_, amount)| *amount);
        self.flat.or_else(by_level).or_else(by_piety).map_or(0, |amount| amount.times(scale))
    }

    /// Whether the game may cut a fraction off the amount.
    pub fn rounding(&self) -> Rounding {
        let divides = |linear: &Linear| linear.of != Input::Count;
        let grows = self.scaling.is_some() || self.linear.as_deref().is_some_and(divides);
        if grows { Rounding::Truncated } else { Rounding::Exact }
    }

    fn checked<E: de::Error>(self) -> Result<Self, E> {
        let Self { flat, by_level, by_piety, linear, scaling, .. } = &self;
        let given = [
            flat.is_some(),
            by_level.is_some(),
            by_piety.is_some(),
            linear.is_some(),
            scaling.is_some(),
        ];
        if given.iter().filter(|given| **given).count() == 1 {
            return Ok(self);
        }
        Err(E::custom(format!("an effect needs exactly one of {}", AMOUNT_KEYS.join(", "))))
    }
}

/// A row's effects. Each target takes a number, one effect, or a list of effects that add up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Effects {
    by_target: BTreeMap<Target, Amount>,
    /// The unit of SH in the rule set that lent the row, if one did.
    #[serde(skip)]
    pub raw_per_sh: Option<i64>,
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Effects {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Effects".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": "object",
            "propertyNames": generator.subschema_for::<Target>(),
            "additionalProperties": generator.subschema_for::<Amount>(),
        })
    }
}

impl Effects {
    pub fn is_empty(&self) -> bool {
        self.by_target.is_empty()
    }

    /// Each effect, with what it acts on.
    pub fn iter(&self) -> impl Iterator<Item = (Target, &Effect)> {
        self.by_target
            .iter()
            .flat_map(|(target, list)| list.0.iter().map(|effect| (*target, effect)))
    }

    /// The skills that any amount grows with.
    pub fn skills(&self) -> impl Iterator<Item = Skill> {
        self.iter().filter_map(|(_, effect)| match (&effect.scaling, effect.linear.as_deref()) {
            (Some(_), _) => Some(Skill::Shapeshifting),
            (_, Some(Linear { of: Input::Skill(skill), .. })) => Some(*skill),
            _ => None,
        })
    }

    /// Whether any amount grows with spell power.
    pub fn use_power(&self) -> bool {
        let grows = |linear: &Linear| linear.of == Input::Power;
        self.iter().any(|(_, effect)| effect.linear.as_deref().is_some_and(grows))
    }
}

/// A number, one effect, or a list of effects that add up.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Amount(Vec<Effect>);

impl Amount {
    /// The sum, to a thousandth.
    pub fn value(&self, inputs: &Inputs) -> f64 {
        self.0.iter().map(|effect| effect.at_scale(inputs, 1000)).sum::<i64>() as f64 / 1000.0
    }

    pub fn terms(&self) -> &[Effect] {
        &self.0
    }

    /// Whether it grows with something that only a fight tells.
    pub fn needs_a_moment(&self) -> bool {
        self.0.iter().filter_map(|it| it.linear.as_deref()).any(|it| it.of.is_of_a_moment())
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_slice() {
            [only @ Effect { flat: Some(amount), .. }] if *only == Effect::flat(*amount) => {
                amount.serialize(serializer)
            }
            [only] => only.serialize(serializer),
            several => several.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let flat = |amount| Ok(vec![Effect::flat(Decimal::read(amount)?)]);
        UntaggedEnumVisitor::new()
            .expecting("a number, an effect or a list of effects")
            .f64(flat)
            .i64(|amount| flat(amount as f64))
            .map(|table| Ok(vec![table.deserialize::<Effect>()?.checked()?]))
            .seq(|list| {
                Ok(list.deserialize::<Vec<Self>>()?.into_iter().flat_map(|it| it.0).collect())
            })
            .deserialize(deserializer)
            .map(Self)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Amount {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Amount".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let (number, effect) =
            (generator.subschema_for::<Decimal>(), generator.subschema_for::<Effect>());
        let one = schemars::json_schema!({ "anyOf": [number, effect] });
        schemars::json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
    }
}
