//! A question's arguments in JSON: what it is asked about, and its own keys.

use std::borrow::Cow;

use crate::input::{self, Request};
use crate::{Error, ErrorCode, Ruleset};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::ask::{Question, Rules, Source, Subject, to_json};

/// What stands for the arguments that are left out.
#[derive(Clone, Default)]
pub struct Defaults {
    /// The rules for a request that names none, in place of the latest.
    pub rules: Option<Ruleset>,
    /// Whether the user chose those rules, so that they win over a morgue's own release.
    pub are_rules_chosen: bool,
    /// Whether to answer as the command of the question's name does.
    pub as_command: bool,
    /// Whether to borrow for a request that does not say.
    pub borrows: bool,
}

/// The keys of a JSON object, in snake case, each with the text of its value.
///
/// A request is given under `request`, as the packages do, or as its own keys among the others,
/// as a line of a batch does.
pub struct Arguments<'a>(Vec<(Cow<'static, str>, &'a str)>);

impl<'a> Arguments<'a> {
    /// Splits a JSON object.
    pub fn parse(json: &'a str) -> Result<Self, Error> {
        input::outline(json).map(Self)
    }

    /// Takes a key out, and gives its value unless that is null.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let wrong = |error: serde_json::Error| {
            let message = format!("{key}: {}", input::without_position(&error));
            Error::new(ErrorCode::Syntax, message).in_field(key)
        };
        self.take_text(key)?.map(|json| serde_json::from_str(json).map_err(wrong)).transpose()
    }

    fn take_text(&mut self, key: &str) -> Result<Option<&'a str>, Error> {
        let values = self.0.extract_if(.., |entry| entry.0 == key).map(|entry| entry.1);
        match values.filter(|value| *value != "null").collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [value] => Ok(Some(value)),
            _ => Err(input::given_twice(key)),
        }
    }

    /// The keys that are left, read as people type them.
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        input::read(&self.json())
    }

    fn json(&self) -> String {
        let entries = self.0.iter().map(|(key, value)| format!("{}:{value}", to_json(key)));
        format!("{{{}}}", entries.collect::<Vec<_>>().join(","))
    }

    /// The first of a sweep's rule sets, under which its character is read.
    fn first_swept(&self) -> Option<Ruleset> {
        let (_, list) = self.0.iter().find(|entry| entry.0 == "rulesets")?;
        serde_json::from_str::<Vec<Rules>>(list).ok()?.first()?.load().ok()
    }

    /// Whether there is a character to ask about.
    pub(crate) fn has_character(&self) -> bool {
        ["request", "character", "morgue"].into_iter().any(|key| self.has(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|entry| entry.0 == key)
    }

    fn take_rules(&mut self) -> Result<Option<Ruleset>, Error> {
        self.take::<Rules>("rules")?.map(|rules| rules.load()).transpose()
    }

    /// Takes out the request, which has a `character` or a `morgue`.
    fn take_source(&mut self, defaults: &Defaults) -> Result<Source, Error> {
        let mut source = self.take_request()?;
        source.request.borrow = source.request.borrow.or(defaults.borrows.then_some(true));
        Ok(source)
    }

    fn take_request(&mut self) -> Result<Source, Error> {
        let is_own = |key: &str| key == "morgue" || input::is_key(key);
        let mut own = Self(self.0.extract_if(.., |entry| is_own(&entry.0)).collect());
        if let Some(request) = self.take_text("request")? {
            own.0.extend(input::outline(request).map_err(|it| it.in_field("request"))?);
        }
        let Some(morgue) = own.take::<String>("morgue")? else {
            return Request::from_json(&own.json()).map(Source::from);
        };
        if own.take_text("character")?.is_some() {
            let message = "a request has a `character` or a `morgue`, not both";
            return Err(Error::new(ErrorCode::Syntax, message).in_field("morgue"));
        }
        own.0.push(("character".into(), "{}"));
        Source::of_morgue(&morgue, Request::from_json(&own.json())?)
    }
}

/// Reads a value as it is written, where tidying would spoil it: a release's name, a file's text.
pub(crate) fn verbatim<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: DeserializeOwned,
    D: serde::Deserializer<'de>,
{
    let json: Box<RawValue> = serde::Deserialize::deserialize(deserializer)?;
    let wrong = |error| serde::de::Error::custom(input::without_position(&error));
    serde_json::from_str(json.get()).map_err(wrong)
}

/// What a question can be asked about.
pub(crate) trait About: Sized {
    /// The keys that say so, for a schema.
    #[cfg(feature = "schema")]
    type Keys: schemars::JsonSchema;

    /// Takes those keys out of `arguments`, even if it fails.
    fn take(arguments: &mut Arguments, defaults: &Defaults) -> Result<Self, Error>;

    fn put<Q: Question<About = Self>>(&mut self, question: &Q) -> Result<Q::Answer, Error> {
        question.answer(self)
    }
}

impl About for Subject {
    #[cfg(feature = "schema")]
    type Keys = crate::ask::schema::SubjectKeys;

    fn take(arguments: &mut Arguments, defaults: &Defaults) -> Result<Self, Error> {
        let (given, source) = (arguments.take_rules(), arguments.take_source(defaults));
        let spells = arguments.take("more_spells");
        let (given, mut source) = (given?, source?);
        source.more_spells = spells?.unwrap_or_default();
        source.request.spell = source.request.spell.or_else(|| source.more_spells.pop());
        let is_overruled = defaults.are_rules_chosen && source.request.ruleset.is_none();
        let swept = source.morgue().is_none().then(|| arguments.first_swept()).flatten();
        let rules = match given.or(swept) {
            Some(rules) => Some(rules),
            None if is_overruled => None,
            None => source.rules()?,
        };
        let rules = rules.or_else(|| defaults.rules.clone()).unwrap_or_else(Ruleset::latest);
        Subject::new(&source, rules)
    }

    fn put<Q: Question<About = Self>>(&mut self, question: &Q) -> Result<Q::Answer, Error> {
        self.ask(question)
    }
}

impl About for Source {
    #[cfg(feature = "schema")]
    type Keys = crate::ask::schema::SourceKeys;

    fn take(arguments: &mut Arguments, defaults: &Defaults) -> Result<Self, Error> {
        arguments.take_source(defaults)
    }
}

impl About for Ruleset {
    #[cfg(feature = "schema")]
    type Keys = crate::ask::schema::RulesetKeys;

    fn take(arguments: &mut Arguments, defaults: &Defaults) -> Result<Self, Error> {
        let (given, named) = (arguments.take_rules(), arguments.take::<String>("ruleset"));
        let named = named?.map(|name| name.parse().map_err(|it: Error| it.in_field("ruleset")));
        let rules = given?.map(Ok).or(named).transpose()?;
        Ok(rules.or_else(|| defaults.rules.clone()).unwrap_or_else(Ruleset::latest))
    }
}
