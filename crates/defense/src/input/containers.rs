//! The normalising pass over a list's items and a table's entries.

use std::borrow::Cow;
use std::collections::BTreeSet;

use defense_core::names;
use serde::Deserialize;
use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, MapAccess, SeqAccess};
use serde_json::value::RawValue;

use super::fault::Fault;
use super::keys::snake_case;
use super::reader::{At, parser};
use super::value::Want;
use crate::{Skill, text};

pub(super) struct Items<'p, A> {
    at: At<'p, A>,
    index: usize,
}

impl<'p, A> Items<'p, A> {
    pub fn new(at: At<'p, A>) -> Self {
        Self { at, index: 0 }
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Items<'_, A> {
    type Error = Fault;

    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Fault>
    where
        S: DeserializeSeed<'de>,
    {
        let (seed, index) = (self.at.with(seed), self.index);
        self.index += 1;
        let item = self.at.inner.next_element_seed(seed);
        item.map_err(|error| self.at.pass.recover(error).within(&format!("[{index}]")))
    }
}

pub(super) struct Entries<'p, 'de, A> {
    at: At<'p, A>,
    want: Want,
    /// A map's keys so far. A struct finds its own repeats.
    seen: BTreeSet<Cow<'static, str>>,
    /// The key whose value comes next, and that value if it has been looked at.
    next: (Cow<'static, str>, Option<&'de RawValue>),
}

/// Text that is copied only if it has an escape.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'p, A> Entries<'p, '_, A> {
    pub fn new(at: At<'p, A>, want: Want) -> Self {
        Self { at, want, seen: BTreeSet::new(), next: Default::default() }
    }

    /// The key as the type spells it. One that a struct lacks is left for the struct to refuse.
    fn spelling(&self, typed: &str) -> Result<Cow<'static, str>, Fault> {
        Ok(match self.want {
            Want::Struct(keys) => {
                keys.find(typed).map_or_else(|| typed.to_owned().into(), Cow::from)
            }
            Want::Map if self.at.key.ends_with("skills") => {
                let skill = text::name(typed).parse::<Skill>();
                skill.map_err(|error| Fault::unknown_skill(typed, error))?.key().into()
            }
            Want::Map if self.at.key == "mutations" => names::fold(&text::name(typed)).into(),
            _ => snake_case(typed).into_owned().into(),
        })
    }

    /// Whether a key counts as left out, because it is null or empty. An id may be either.
    fn is_blank(&self, key: &str, value: &RawValue) -> bool {
        let is_known = !matches!(self.want, Want::Struct(keys) if keys.find(key).is_none());
        let is_empty = |Text(typed)| text::name(&typed).trim().is_empty();
        let is_blank = value.get() == "null" || Text::deserialize(value).is_ok_and(is_empty);
        is_blank && is_known && key != "id"
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Entries<'_, 'de, A> {
    type Error = Fault;

    fn next_key_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Fault>
    where
        S: DeserializeSeed<'de>,
    {
        let pass = self.at.pass;
        while let Some(Text(typed)) = self.at.inner.next_key().map_err(|it| pass.recover(it))? {
            self.at.count()?;
            let (key, mut value) = (self.spelling(&typed)?, None);
            if pass.looks_ahead {
                value = Some(self.at.inner.next_value().map_err(|error| pass.recover(error))?);
            }
            if value.is_some_and(|value| self.is_blank(&key, value)) {
                continue;
            }
            if matches!(self.want, Want::Map) && !self.seen.insert(key.clone()) {
                return Err(Fault::repeated(&key));
            }
            self.next = (key, value);
            return seed.deserialize(StrDeserializer::new(&self.next.0)).map(Some);
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (pass, mut seed) = (self.at.pass, self.at.with(seed));
        if let (Want::Struct(keys), Cow::Borrowed(key)) = (self.want, &self.next.0) {
            seed.key = key;
            if matches!(keys.owner, "Request" | "Character" | "God") {
                pass.given.borrow_mut().push(key);
            }
        }
        match self.next.1 {
            Some(value) => seed.deserialize(&mut parser(value)).map_err(|it| pass.recover(it)),
            None => self.at.inner.next_value_seed(seed).map_err(|it| pass.recover(it)),
        }
        .map_err(|fault| fault.within(&self.next.0))
    }
}
