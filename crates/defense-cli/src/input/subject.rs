//! From a file and flags to the character that a command works on.

use std::io::{self, IsTerminal};
use std::path::Path;

use defense::ask::{Source, Subject};
use defense::diff::{self, Entrant};
use defense::{Character, Error, Ruleset, RulesetArg};
use defense_core::names;

use super::{CharacterArgs, describe, file, save};
use crate::output::messages;

impl CharacterArgs {
    /// The character under `--ruleset`, else its file's release, else the default rule set.
    /// This also gives its warnings, and saves it if that was asked for.
    pub fn load(&self, flag: &RulesetArg) -> Result<Subject, Error> {
        let source = self.source(self.file.as_deref())?;
        let is_chosen = flag.given().is_some() || source.request_with_release().ruleset.is_some();
        self.finish(self.subject(&source, flag.given().is_some(), || flag.load())?, is_chosen)
    }

    /// The character under the rules of its file, unless it has none or the `flag`'s are chosen.
    pub fn subject(
        &self,
        source: &Source,
        is_flag_given: bool,
        flag: impl FnOnce() -> Result<Ruleset, Error>,
    ) -> Result<Subject, Error> {
        let own = if is_flag_given { None } else { source.rules()? };
        let rules = own.map_or_else(flag, Ok)?;
        Subject::edited(source, rules, &|it, home, rules| self.edit(source, it, home, rules))?
            .checked()
    }

    /// As [`Self::load`], for a command with several rule sets: the character is read under its
    /// file's release, else under the first of `others` that can have it.
    pub fn load_among(
        &self,
        others: impl IntoIterator<Item = Ruleset>,
        takes_any_game: bool,
    ) -> Result<Subject, Error> {
        let source = self.source(self.file.as_deref())?;
        let own = source.rules().or_else(|it| if takes_any_game { Ok(None) } else { Err(it) })?;
        let is_chosen = own.is_some();
        let all: Vec<Ruleset> = own.into_iter().chain(others).collect();
        let subject =
            Subject::among(&source, &all, &|it, home, rules| self.edit(&source, it, home, rules));
        self.finish(subject?, is_chosen)
    }

    /// What the file asks, with what the flags ask.
    pub fn source(&self, path: Option<&Path>) -> Result<Source, Error> {
        let mut source = path.map(read).transpose()?.unwrap_or_default();
        source.more_spells = self.spell.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
        source.request.spell = source.more_spells.pop().or(source.request.spell);
        if self.borrow {
            source.request.borrow = Some(true);
        }
        Ok(source)
    }

    fn edit(
        &self,
        source: &Source,
        character: &Character,
        home: &Ruleset,
        rules: &Ruleset,
    ) -> Result<(Character, Vec<String>), Error> {
        match self.file {
            Some(_) => self.traits.edit(source, character, home, rules),
            None => self.traits.build(rules),
        }
    }

    fn finish(&self, mut subject: Subject, is_ruleset_chosen: bool) -> Result<Subject, Error> {
        if subject.morgue().is_none() {
            subject.defaults = describe::defaults(&subject.request, &self.traits);
        }
        // A pipe is never read unasked, since it may stay open for ever.
        if self.is_empty() && !io::stdin().is_terminal() {
            messages::note("no character is given; to read one from standard input, add -");
        }
        subject.consequences.iter().for_each(messages::note);
        subject.resolve()?.warnings().iter().for_each(messages::warning);
        subject.morgue().iter().flat_map(|morgue| &morgue.unread).for_each(messages::warning);
        subject.disagreement().iter().for_each(messages::warning);
        if let Some(path) = &self.save {
            save::write(path, &subject, is_ruleset_chosen, self.force)?;
        }
        Ok(subject)
    }
}

/// A file, or else the build of the roster that has that name.
fn read(path: &Path) -> Result<Source, Error> {
    let name = file::name(path);
    let is_named = |build: &Entrant| names::fold(&build.name) == names::fold(&name);
    let bytes = match (!path.exists()).then(|| diff::roster().into_iter().find(is_named)) {
        Some(Some(build)) => serde_json::to_vec(&build.request).expect("a request is JSON"),
        _ => file::read(path)?,
    };
    Source::read(&name, &bytes)
}
