//! Declaring a formula: a struct whose fields are the constants that a rule set may set.

use serde::de::{self, Deserialize, Deserializer, Visitor};

/// A whole number that is refused on loading unless it lies from `MIN` to `MAX`.
///
/// These ranges are what keeps every formula free of overflow and of division by zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Bounded<const MIN: i64, const MAX: i64>(pub i64);

impl<const MIN: i64, const MAX: i64> Default for Bounded<MIN, MAX> {
    /// The allowed value nearest to zero.
    fn default() -> Self {
        Self(0.clamp(MIN, MAX))
    }
}

impl<const MIN: i64, const MAX: i64> From<Bounded<MIN, MAX>> for i64 {
    fn from(bounded: Bounded<MIN, MAX>) -> Self {
        bounded.0
    }
}

impl<const MIN: i64, const MAX: i64> From<i64> for Bounded<MIN, MAX> {
    fn from(value: i64) -> Self {
        Self(value.clamp(MIN, MAX))
    }
}

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Within(MIN, MAX)).map(Self)
    }
}

struct Within(i64, i64);

impl Visitor<'_> for Within {
    type Value = i64;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a whole number from {} to {}", self.0, self.1)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<i64, E> {
        if (self.0..=self.1).contains(&value) {
            return Ok(value);
        }
        Err(E::custom(format_args!("{value} is out of range: expected {} to {}", self.0, self.1)))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<i64, E> {
        let too_large = E::invalid_value(de::Unexpected::Unsigned(value), &self);
        self.visit_i64(i64::try_from(value).map_err(|_| too_large)?)
    }
}

#[cfg(feature = "schema")]
impl<const MIN: i64, const MAX: i64> schemars::JsonSchema for Bounded<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Bounded{MIN}To{MAX}").into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    }
}

/// Declares a formula's struct. Each field has the value that the formula was introduced with,
/// which `{}` in a rule set takes, and each `i64` has the range that a rule set may give it.
///
/// ```
/// defense_core::formula! {
///     /// A flat share.
///     pub struct Share {
///         /// How much.
///         percent: i64 [0, 100] = 25,
///         /// Whether it applies at all.
///         applies: bool = true,
///     }
/// }
/// assert_eq!(Share::default().percent, 25);
/// ```
#[macro_export]
macro_rules! formula {
    (@checked $type:ty) => { $type };
    (@checked $type:ty, $min:literal, $max:literal) => { $crate::Bounded<{ $min }, { $max }> };
    ($(
        $(#[$doc:meta])*
        pub struct $name:ident {$(
            $(#[$field_doc:meta])*
            $field:ident: $type:ty $([$min:literal, $max:literal])? = $default:expr,
        )*}
    )+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, ::serde::Serialize)]
        pub struct $name {$(
            $(#[$field_doc])*
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        // The same fields with their ranges, so that formulas can compute on plain integers.
        const _: () = {
            #[derive(::serde::Deserialize)]
            #[cfg_attr(feature = "schema", derive(::schemars::JsonSchema))]
            #[serde(default, deny_unknown_fields, expecting = "a table of constants")]
            $(#[$doc])*
            struct Checked {$(
                $(#[$field_doc])*
                $field: $crate::formula!(@checked $type $(, $min, $max)?),
            )*}

            impl Default for Checked {
                fn default() -> Self {
                    let $name { $($field,)* } = $name::default();
                    Self { $($field: $field.into(),)* }
                }
            }

            impl<'de> ::serde::Deserialize<'de> for $name {
                fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let Checked { $($field,)* } = Checked::deserialize(from)?;
                    Ok(Self { $($field: $field.into(),)* })
                }
            }

            #[cfg(feature = "schema")]
            impl ::schemars::JsonSchema for $name {
                fn inline_schema() -> bool {
                    true
                }

                fn schema_name() -> ::std::borrow::Cow<'static, str> {
                    stringify!($name).into()
                }

                fn json_schema(generator: &mut ::schemars::SchemaGenerator) -> ::schemars::Schema {
                    Checked::json_schema(generator)
                }
            }
        };
    )+};
}
