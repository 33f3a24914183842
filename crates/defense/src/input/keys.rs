//! Keys, however they are spelt.

use std::borrow::Cow;

use defense_core::names;
use serde::de::{self, DeserializeOwned, Visitor};

use super::fault::Fault;
use crate::{Skill, text};

/// Other names for keys, in snake case: the struct that has the key, the other name, the key.
const ALIASES: [(&str, &str, &str); 10] = [
    ("Character", "strength", "str"),
    ("Character", "intelligence", "int"),
    ("Character", "dexterity", "dex"),
    ("Character", "level", "xl"),
    ("Character", "race", "species"),
    ("Character", "skill", "skills"),
    ("Character", "wear", "equipment"),
    ("Character", "mutation", "mutations"),
    ("Character", "status", "statuses"),
    ("Request", "rule_set", "ruleset"),
];

/// A struct's name and keys, as its derived `Deserialize` gives them.
#[derive(Clone, Copy, Default)]
pub(super) struct Keys {
    pub owner: &'static str,
    pub names: &'static [&'static str],
}

impl Keys {
    /// The key that `typed` stands for.
    pub fn find(self, typed: &str) -> Option<&'static str> {
        let find = |name: &str| {
            let alias = ALIASES.iter().find(|it| it.1 == name && it.0 == self.owner);
            alias.map(|it| it.2).or_else(|| self.names.iter().copied().find(|key| *key == name))
        };
        find(typed).or_else(|| find(&snake_case(typed)))
    }
}

/// Whether `typed` stands for one of the keys of the struct `T`.
pub(super) fn belongs_to<T: DeserializeOwned>(typed: &str) -> bool {
    let mut keys = Keys::default();
    let _always_fails = T::deserialize(&mut keys);
    keys.find(typed).is_some()
}

/// Reads nothing, but notes the keys that it was asked for.
impl<'de> de::Deserializer<'de> for &mut Keys {
    type Error = Fault;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        owner: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        *self = Keys { owner, names };
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Fault> {
        Err(de::Error::custom(""))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Whether `typed` is a way to write `key`, a step in an error's field.
pub(super) fn means(typed: &str, key: &str) -> bool {
    let snake = snake_case(typed);
    snake == snake_case(key)
        || ALIASES.iter().any(|it| it.1 == snake && it.2 == key)
        || key.parse::<Skill>().is_ok_and(|skill| typed.parse() == Ok(skill))
}

/// `Form Power`, `form-power` and `formPower` are all `form_power`.
pub(super) fn snake_case(key: &str) -> Cow<'_, str> {
    if key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') {
        return key.into();
    }
    let mut spaced = String::new();
    for c in text::name(key).chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    names::fold(&spaced).replace(' ', "_").into()
}
