//! A question's arguments in JSON: what it is asked about, and its own keys.

use serde::de::DeserializeOwned;

use crate::input::{self, Request, Rules, Value};
use crate::morgue::{self, CharacterFile, Morgue};
use crate::{Error, ErrorCode, Ruleset, Subject};

/// What a question is about, which decides the keys that it takes besides its own.
#[derive(Clone, Copy)]
pub(super) enum About {
    /// A request under one rule set.
    Subject,
    /// A request under rule sets that the question chooses.
    Request,
    Ruleset,
}

/// What an answer is given as.
#[derive(PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    /// The whole result.
    Json,
    /// One line of text, for a chat.
    Line,
}

/// What stands for the arguments that are left out.
#[derive(Clone, Default)]
pub struct Defaults {
    /// The rules for a request that names none, in place of the latest.
    pub rules: Option<Ruleset>,
    /// Whether the user chose those rules, so that they win over a morgue's own release.
    pub are_rules_chosen: bool,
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

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some()
    }

    fn take_rules(&mut self) -> Result<Option<Ruleset>, Error> {
        self.take::<Rules>("rules")?.map(|rules| rules.load()).transpose()
    }

    /// Takes out the keys that say what the question is about, even if it fails.
    pub(super) fn take_subject(
        &mut self,
        about: About,
        defaults: &Defaults,
    ) -> Result<Subject, Error> {
        let usual = || defaults.rules.clone().unwrap_or_else(Ruleset::latest);
        match about {
            About::Ruleset => {
                let (given, named) = (self.take_rules(), self.take::<String>("ruleset"));
                let named =
                    named?.map(|name| name.parse().map_err(|it: Error| it.in_field("ruleset")));
                Ok(given?.map(Ok).or(named).transpose()?.unwrap_or_else(usual).into())
            }
            About::Request => Ok(Subject::new(self.take_file(defaults)?.0, usual())),
            About::Subject => {
                let (given, file) = (self.take_rules(), self.take_file(defaults));
                let (spells, is_quick) = (self.take("more_spells"), self.take("quick"));
                let (given, (file, names_rules)) = (given?, file?);
                let rules = match given {
                    None if names_rules || !defaults.are_rules_chosen => file.rules()?,
                    given => given,
                };
                let mut subject = Subject::new(file, rules.unwrap_or_else(usual));
                subject.more_spells = spells?.unwrap_or_default();
                subject.is_quick = is_quick?.unwrap_or(false);
                subject.request.spell = subject.request.spell.or_else(|| subject.more_spells.pop());
                Ok(subject)
            }
        }
    }

    /// Takes out the request, which has a `character` or a `morgue`. Gives also whether it names a
    /// rule set itself.
    fn take_file(&mut self, defaults: &Defaults) -> Result<(CharacterFile, bool), Error> {
        let is_own = |key: &str| key == "morgue" || input::key_of::<Request>(key).is_some();
        let own = self.0.children.extract_if(.., |entry| is_own(&entry.key));
        let mut own = Self(Value::table("", own.collect()));
        if let Some(request) = self.0.take("request")? {
            let request = request.into_table().map_err(|error| error.in_field("request"))?;
            own.0.children.extend(request.children);
        }
        let text = own.take::<String>("morgue")?;
        if text.is_some() {
            if own.0.take("character")?.is_some() {
                let message = "a request has a `character` or a `morgue`, not both";
                return Err(Error::new(ErrorCode::Syntax, message).in_field("morgue"));
            }
            own.0.children.push(Value::table("character", Vec::new()));
        }
        let mut request = Request::from_table(own.0)?;
        request.borrow = request.borrow.or(defaults.borrows.then_some(true));
        let names_rules = request.ruleset.is_some();
        let Some(text) = text else { return Ok((request.into(), names_rules)) };
        let morgue = read_morgue(&text).map_err(|error| error.in_field("morgue"))?;
        Ok((CharacterFile::of_morgue(morgue, request), names_rules))
    }
}

fn read_morgue(text: &str) -> Result<Morgue, Error> {
    let text = morgue::decode(text.as_bytes())?;
    if !morgue::is_morgue(&text) {
        let message = "`morgue` takes the text of a morgue, and this is not one";
        return Err(Error::new(ErrorCode::Unsupported, message));
    }
    text.parse()
}
