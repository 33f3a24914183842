//! A question's arguments in JSON: what it is asked about, and its own keys.

pub(crate) use crate::input::verbatim;
use crate::input::{self, Request, Value};
use crate::{Error, ErrorCode, Ruleset};
use serde::de::DeserializeOwned;

use crate::ask::{Question, Rules, Source, Subject};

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

/// The keys of a JSON object, in snake case, each with its value.
///
/// A request is given under `request`, as the packages do, or as its own keys among the others,
/// as a line of a batch does.
pub struct Arguments(pub(super) Value);

impl Arguments {
    /// Splits a JSON object.
    pub fn parse(json: &str) -> Result<Self, Error> {
        input::parse_line(json).map(Self)
    }

    /// Takes a key out, and gives its value as it is written, unless that is null.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Error> {
        self.0.take(key)?.map(|value| value.read_verbatim()).transpose()
    }

    /// The keys that are left, read as people type them.
    pub(crate) fn read<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        self.0.read()
    }

    /// The first of a sweep's rule sets, under which its character is read.
    fn first_swept(&self) -> Option<Ruleset> {
        self.0.get("rulesets")?.read_verbatim::<Vec<Rules>>().ok()?.first()?.load().ok()
    }

    /// Whether there is a character to ask about.
    pub(crate) fn has_character(&self) -> bool {
        ["request", "character", "morgue"].into_iter().any(|key| self.has(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some()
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
        let is_own = |key: &str| key == "morgue" || input::key_of::<Request>(key).is_some();
        let own = self.0.children.extract_if(.., |entry| is_own(&entry.key));
        let mut own = Self(Value::table("", own.collect()));
        if let Some(request) = self.0.take("request")? {
            let request = request.into_table().map_err(|error| error.in_field("request"))?;
            own.0.children.extend(request.children);
        }
        let Some(morgue) = own.take::<String>("morgue")? else {
            return Request::from_table(own.0).map(Source::from);
        };
        if own.0.take("character")?.is_some() {
            let message = "a request has a `character` or a `morgue`, not both";
            return Err(Error::new(ErrorCode::Syntax, message).in_field("morgue"));
        }
        own.0.children.push(Value::table("character", Vec::new()));
        Source::of_morgue(&morgue, Request::from_table(own.0)?)
    }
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
