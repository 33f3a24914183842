//! An effect: an amount on a target, under conditions.

use std::collections::BTreeMap;
use std::fmt;

use defense_core::{Bounded, Flags, Rounding, Target};
use serde::de::{self, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Decimal;
use super::amount::{Input, Inputs, Linear, Scaling};
use crate::ruleset::AMOUNT_KEYS;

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
    #[serde(default, skip_serializing_if = "Flags::is_empty")]
    pub when: Flags,
    /// It does not count while any of these holds.
    #[serde(default, skip_serializing_if = "Flags::is_empty")]
    pub unless: Flags,
}

impl Effect {
    fn flat(amount: Decimal) -> Self {
        Self { flat: Some(amount), ..Self::default() }
    }

    /// The amount times `scale`, or 0 if its conditions do not hold.
    pub fn at_scale(&self, inputs: &Inputs, scale: i64) -> i64 {
        let flags = inputs.build.flags;
        if !flags.has_all(self.when) || flags.has_any(self.unless) {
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
pub(crate) struct Effects(BTreeMap<Target, EffectList>);

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Effects {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Effects".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": "object",
            "propertyNames": generator.subschema_for::<Target>(),
            "additionalProperties": generator.subschema_for::<EffectList>(),
        })
    }
}

impl Effects {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each effect, with what it acts on.
    pub fn iter(&self) -> impl Iterator<Item = (Target, &Effect)> {
        self.0.iter().flat_map(|(target, list)| list.0.iter().map(|effect| (*target, effect)))
    }

    /// Whether any amount grows with spell power.
    pub fn use_power(&self) -> bool {
        let grows = |linear: &Linear| linear.of == Input::Power;
        self.iter().any(|(_, effect)| effect.linear.as_deref().is_some_and(grows))
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
struct EffectList(Vec<Effect>);

impl Serialize for EffectList {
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

impl<'de> Deserialize<'de> for EffectList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> de::Visitor<'de> for EffectList {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, an effect or a list of effects")
    }

    fn visit_f64<E: de::Error>(self, amount: f64) -> Result<Self, E> {
        Ok(Self(vec![Effect::flat(Decimal::read(amount)?)]))
    }

    fn visit_i64<E: de::Error>(self, amount: i64) -> Result<Self, E> {
        self.visit_f64(amount as f64)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Ok(Self(vec![Effect::deserialize(MapAccessDeserializer::new(map))?.checked()?]))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Self(effects)) = list.next_element()? {
            self.0.extend(effects);
        }
        Ok(self)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for EffectList {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "EffectList".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let (number, effect) =
            (generator.subschema_for::<Decimal>(), generator.subschema_for::<Effect>());
        let one = schemars::json_schema!({ "anyOf": [number, effect] });
        schemars::json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
    }
}
