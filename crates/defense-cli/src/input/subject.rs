//! From a file and flags to the character that a command works on.

use std::io::{self, IsTerminal};
use std::path::Path;

use defense::diff::{self, NamedRequest};
use defense::input::Request;
use defense::morgue::CharacterFile;
use defense::{Error, NoteKind, Ruleset, RulesetArg, Spell, Subject};
use defense_core::names;

use super::{CharacterArgs, describe, file, save};
use crate::failure::Failure;
use crate::output::messages;

impl CharacterArgs {
    /// The character under `--ruleset`, else its file's release, else the default rule set.
    /// This also gives its warnings, and saves it if that was asked for.
    pub fn load(&self, flag: &RulesetArg) -> Result<Subject, Error> {
        let file = self.read()?;
        let is_chosen = flag.given().is_some() || file.request.ruleset.is_some();
        self.finish(self.subject(file, flag.given().is_some(), || flag.load())?, is_chosen)
    }

    /// The character under the rules of its file, unless it has none or the `flag`'s are chosen.
    pub fn subject(
        &self,
        file: CharacterFile,
        is_flag_given: bool,
        flag: impl FnOnce() -> Result<Ruleset, Error>,
    ) -> Result<Subject, Error> {
        let own = if is_flag_given { None } else { file.rules()? };
        self.edited(&self.asked(file, own.map_or_else(flag, Ok)?)?)
    }

    /// As [`Self::load`], for a command with several rule sets: the character is read under its
    /// file's release, else under the first of `others` that can have it.
    pub fn load_among(
        &self,
        others: impl IntoIterator<Item = Ruleset>,
        takes_any_game: bool,
    ) -> Result<Subject, Error> {
        let file = self.read()?;
        let own = file.rules().or_else(|it| if takes_any_game { Ok(None) } else { Err(it) })?;
        let is_chosen = own.is_some();
        let all: Vec<Ruleset> = own.into_iter().chain(others).collect();
        let mut given = self.asked(file, all[0].clone())?;
        let (asked_to_borrow, mut errors) = (given.request.borrow, Vec::new());
        for borrows in [false, true] {
            for rules in &all {
                (given.rules, given.request.borrow) = (rules.clone(), Some(borrows));
                match self.edited(&given) {
                    Ok(mut subject) => {
                        // The question reports what it borrows, but never sees what is left off here.
                        if !borrows {
                            subject.rules.carried().iter().for_each(messages::note);
                        }
                        subject.request.borrow = asked_to_borrow;
                        return self.finish(subject, is_chosen);
                    }
                    Err(error) => errors.push(error),
                }
            }
        }
        Err(errors.swap_remove(0))
    }

    /// The spell that `--spell` names. A file's own is only asked about, and may be no attack.
    pub fn cast(&self) -> Result<Option<String>, Failure> {
        match self.spells()?.as_slice() {
            [_, _, ..] => Err(Failure::misuse("this takes one --spell: the one that is cast")),
            one => Ok(one.first().map(ToString::to_string)),
        }
    }

    /// The spells that `--spell` names.
    pub fn spells(&self) -> Result<Vec<Spell>, Error> {
        self.spell.iter().map(|it| it.parse()).collect()
    }

    fn read(&self) -> Result<CharacterFile, Error> {
        self.file.as_deref().map_or_else(|| Ok(Request::default().into()), read)
    }

    /// What the file asks, with what the flags ask.
    fn asked(&self, file: CharacterFile, rules: Ruleset) -> Result<Subject, Error> {
        let mut subject = Subject::new(file, rules);
        subject.more_spells = self.spells()?;
        subject.request.spell = subject.more_spells.pop().or(subject.request.spell);
        subject.request.borrow = self.borrow.then_some(true).or(subject.request.borrow);
        Ok(subject)
    }

    /// The subject with the flags' changes, adapted to its rules.
    fn edited(&self, subject: &Subject) -> Result<Subject, Error> {
        let edited = subject.edited(|character, home, rules| match self.file {
            Some(_) => self.traits.edit(subject, character, home, rules),
            None => self.traits.build(rules),
        });
        edited?.adapted()
    }

    fn finish(&self, mut subject: Subject, is_ruleset_chosen: bool) -> Result<Subject, Error> {
        if subject.morgue().is_none()
            && let Some(defaults) = describe::defaults(&subject.request, &self.traits)
        {
            subject.notes.assume(defaults);
        }
        // A pipe is never read unasked, since it may stay open for ever.
        if self.is_empty() && !io::stdin().is_terminal() {
            messages::note("no character is given; to read one from standard input, add -");
        }
        subject.notes.of(NoteKind::Notes).iter().for_each(messages::note);
        subject.resolve()?.warnings().iter().for_each(messages::warning);
        subject.notes.of(NoteKind::Warnings).iter().for_each(messages::warning);
        subject.disagreement().iter().for_each(messages::warning);
        if let Some(path) = &self.save {
            save::write(path, &subject, is_ruleset_chosen, self.force)?;
        }
        Ok(subject)
    }
}

/// A file, or else the build of the roster that has that name.
pub fn read(path: &Path) -> Result<CharacterFile, Error> {
    let name = file::name(path);
    let is_named = |build: &NamedRequest| names::fold(&build.name) == names::fold(&name);
    let bytes = match (!path.exists()).then(|| diff::roster().into_iter().find(is_named)) {
        Some(Some(build)) => serde_json::to_vec(&build.request).expect("a request is JSON"),
        _ => file::read(path)?,
    };
    CharacterFile::from_bytes(&name, &bytes)
}
