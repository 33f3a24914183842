//! A rule set as an argument.

use std::cell::RefCell;

use crate::{Error, Ruleset};
use serde::Deserialize;

/// A built-in rule set by its name (`0.27`, `latest`), or a what-if file by its text.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = r#"expected a rule set's name in quotes, or {"toml": "…"}"#)]
pub enum Rules {
    /// A built-in rule set. It is never the path of a file.
    Name(String),
    /// A what-if.
    WhatIf {
        /// The file's text.
        toml: String,
    },
    /// One that the caller has loaded.
    #[serde(skip)]
    Loaded(Ruleset),
}

thread_local! {
    /// The page sends the same what-if with every call.
    static LAST_WHAT_IF: RefCell<Option<(String, Result<Ruleset, Error>)>> =
        const { RefCell::new(None) };
}

impl Rules {
    /// The rule set, or each release of a range such as `0.27..0.34`.
    pub fn load_each(&self) -> Result<Vec<Ruleset>, Error> {
        let range = if let Self::Name(name) = self { Ruleset::range(name) } else { None };
        range.unwrap_or_else(|| Ok(vec![self.load()?]))
    }

    /// The rule set.
    pub fn load(&self) -> Result<Ruleset, Error> {
        match self {
            Self::Name(name) => name.parse(),
            Self::WhatIf { toml } => LAST_WHAT_IF.with_borrow_mut(|last| {
                last.take_if(|(text, _)| text != toml);
                last.get_or_insert_with(|| (toml.clone(), Ruleset::from_toml(toml))).1.clone()
            }),
            Self::Loaded(rules) => Ok(rules.clone()),
        }
    }
}
