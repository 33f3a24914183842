//! The arguments that most calls share: a request, and the rules to answer it under.

use std::cell::RefCell;

use defense::request::Request;
use defense::{Error, Ruleset};
use serde::Deserialize;
use serde_json::value::RawValue;

/// A built-in rule set by its name (`0.27`, `latest`), or a what-if file by its text.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = r#"expected a rule set's name in quotes, or {"toml": "…"}"#)]
pub enum Rules {
    Name(String),
    WhatIf { toml: String },
}

thread_local! {
    /// The page sends the same what-if with every call.
    static LAST_WHAT_IF: RefCell<Option<(String, Result<Ruleset, Error>)>> =
        const { RefCell::new(None) };
}

impl Rules {
    pub fn load(&self) -> Result<Ruleset, Error> {
        match self {
            Self::Name(name) => name.parse(),
            Self::WhatIf { toml } => LAST_WHAT_IF.with_borrow_mut(|last| {
                last.take_if(|(text, _)| text != toml);
                last.get_or_insert_with(|| (toml.clone(), Ruleset::from_toml(toml))).1.clone()
            }),
        }
    }
}

/// A request, kept as text for the reader of `defense batch`, whose errors name the field.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Asked(#[cfg_attr(feature = "schema", schemars(with = "Request"))] Box<RawValue>);

impl Asked {
    pub fn read(&self) -> Result<Request, Error> {
        Request::from_json(self.0.get())
    }

    /// The request with its rules: those given, else its own, else the latest.
    pub fn under(&self, rules: Option<&Rules>) -> Result<(Ruleset, Request), Error> {
        let given = rules.map(Rules::load).transpose()?;
        let request = self.read()?;
        let own = || request.ruleset.as_deref().unwrap_or("latest").parse();
        Ok((given.map_or_else(own, Ok)?, request))
    }
}
