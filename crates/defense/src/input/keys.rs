//! Keys, however they are spelt.

use std::borrow::Cow;

use defense_core::names;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;

use super::fault::Fault;
use crate::{Skill, text};

/// Other names for a character's keys.
const ALIASES: [(&str, &str); 9] = [
    ("strength", "str"),
    ("intelligence", "int"),
    ("dexterity", "dex"),
    ("level", "xl"),
    ("race", "species"),
    ("skill", "skills"),
    ("wear", "equipment"),
    ("mutation", "mutations"),
    ("status", "statuses"),
];

/// The one spelling of a key that was `typed` in the table called `parent`.
pub(super) fn spelling<'a>(parent: &str, typed: &'a str) -> Cow<'a, str> {
    if holds_skills(parent) {
        return text::name(typed).parse().map_or(typed, |skill: Skill| skill.key()).into();
    } else if parent == "mutations" {
        return names::fold(&text::name(typed)).into();
    }
    let key = snake_case(typed);
    match ALIASES.into_iter().find(|(alias, _)| *alias == key) {
        Some((_, key)) if parent == "character" => key.into(),
        _ if key == "rule_set" => "ruleset".into(),
        _ => key,
    }
}

pub(super) fn holds_skills(key: &str) -> bool {
    key.ends_with("skills")
}

/// The keys of the struct `T`, which must deny unknown ones.
pub(super) fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    // A struct lists its keys when it refuses one.
    match T::deserialize(MapDeserializer::new([("", ())].into_iter())) {
        Err(Fault::UnknownKey { known, .. }) => known,
        _ => &[],
    }
}

/// The one of them that `typed` stands for.
pub(crate) fn key_of<T: DeserializeOwned>(typed: &str) -> Option<&'static str> {
    let key = spelling("character", typed);
    keys_of::<T>().iter().copied().find(|known| *known == key)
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
