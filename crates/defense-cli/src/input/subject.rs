//! The character that a command works on, with its rules and all that its file said.

use std::io::{self, IsTerminal};
use std::path::Path;

use defense::diff::{self, Entrant};
use defense::odds::Attack;
use defense::request::{Answer, Printed, Request};
use defense::{Character, Error, Ruleset, RulesetArg, Spell};
use defense_core::{Remedy, names};
use defense_morgue::{CharacterFile, Morgue};

use super::flags::Traits;
use super::{CharacterArgs, describe, file, save};
use crate::failure::Failure;
use crate::output::{Report, messages};

pub struct Subject {
    pub rules: Ruleset,
    /// Known to be possible under `rules`.
    pub character: Character,
    pub spell: Option<Spell>,
    /// From a file that holds a whole request.
    pub attack: Option<Attack>,
    /// The spells that a morgue has memorised.
    pub spells: Vec<Spell>,
    /// What a morgue carries but does not wear.
    pub inventory: Vec<String>,
    pub morgue: Option<Morgue>,
    /// What the file asked, for its id and for the keys that it gave.
    asked: Request,
    /// A sentence on what was left to its default, if anything was.
    defaults: Option<String>,
    /// What followed from the flags and from a change of release.
    consequences: Vec<String>,
    /// Whether `rules` may borrow what they lack.
    pub borrows: bool,
}

/// A character file, with its text so that errors can be placed in it.
struct Source {
    name: String,
    text: String,
    file: CharacterFile,
}

impl Source {
    fn read(path: &Path) -> Result<Self, Error> {
        let name = file::name(path);
        let is_named = |build: &Entrant| names::fold(&build.name) == names::fold(&name);
        let text = match (!path.exists()).then(|| diff::roster().into_iter().find(is_named)) {
            Some(Some(build)) => serde_json::to_string(&build.request).expect("a request is JSON"),
            _ => file::read_text(path)?,
        };
        Ok(Self { file: CharacterFile::from_text(&name, &text)?, name, text })
    }

    /// The file's own rule set, if it names one. An error for a fork or a release before 0.13.
    fn rules(&self) -> Result<Option<Ruleset>, Error> {
        let Some(name) = self.file.ruleset()? else { return Ok(None) };
        name.parse().map(Some).map_err(|error: Error| self.locate(error.in_field("ruleset")))
    }

    fn locate(&self, error: Error) -> Error {
        match self.file.morgue {
            Some(_) => error,
            None => Request::locate(error, &self.name, &self.text),
        }
    }
}

impl CharacterArgs {
    /// The character under `--ruleset`, else its file's release, else the default rule set.
    /// This also gives its warnings, and saves it if that was asked for.
    pub fn load(&self, flag: &RulesetArg) -> Result<Subject, Error> {
        let source = self.file.as_deref().map(Source::read).transpose()?;
        let own = source.as_ref().filter(|_| flag.given().is_none()).map(Source::rules);
        let own = own.transpose()?.flatten();
        let is_chosen = own.is_some() || flag.given().is_some();
        let rules = own.map_or_else(|| flag.load(), Ok)?;
        let asks = source.as_ref().is_some_and(|it| it.file.request.borrow == Some(true));
        self.finish(self.subject(source.as_ref(), rules, self.borrow || asks)?, is_chosen)
    }

    /// As [`Self::load`], for a command with several rule sets: the character is read under its
    /// file's release, else under the first of `others` that can have it, if need be by borrowing.
    pub fn load_among(
        &self,
        others: impl IntoIterator<Item = Ruleset>,
        takes_any_game: bool,
    ) -> Result<Subject, Error> {
        let source = self.file.as_deref().map(Source::read).transpose()?;
        let own = match source.as_ref().map(Source::rules).transpose() {
            Err(_) if takes_any_game => None,
            own => own?.flatten(),
        };
        let is_chosen = own.is_some();
        let mut first_error = None;
        let all: Vec<Ruleset> = own.into_iter().chain(others).collect();
        for (borrows, rules) in
            [false, true].into_iter().flat_map(|it| all.iter().map(move |rules| (it, rules)))
        {
            match self.subject(source.as_ref(), rules.clone(), borrows) {
                Ok(subject) => return self.finish(subject, is_chosen),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.expect("there is at least one rule set to try"))
    }

    fn subject(
        &self,
        source: Option<&Source>,
        rules: Ruleset,
        borrows: bool,
    ) -> Result<Subject, Error> {
        let asked = source.map(|source| source.file.request.clone()).unwrap_or_default();
        let morgue = source.and_then(|source| source.file.morgue.clone());
        let (rules, character, consequences) = match source {
            Some(source) if borrows => self.edited_borrowing(source, &rules)?,
            Some(source) => {
                let (character, notes) = self.edited(source, &rules)?;
                (rules, character, notes)
            }
            None => {
                let (character, notes) = self.traits.build(&rules)?;
                (rules, character, notes)
            }
        };
        let (mut rules, character) =
            if borrows { rules.borrowing_for(&character)? } else { (rules, character) };
        let spell: Option<Spell> =
            self.spell.as_deref().map(str::parse).transpose()?.or(asked.spell.clone());
        let resolved = rules.resolve(&character).map_err(|error| match source {
            Some(source) if self.traits == Traits::default() => source.locate(error),
            _ => error,
        })?;
        if let Some(Err(error)) = spell.as_ref().map(|spell| resolved.spell_failure(spell)) {
            rules = match rules.borrowing_after(&error) {
                Some(lent) if borrows => lent,
                Some(_) => return Err(error.with_remedy(Remedy::Borrow)),
                None => return Err(error),
            };
        }
        let defaults =
            morgue.is_none().then(|| describe::defaults(&character, &asked, &self.traits));
        Ok(Subject {
            spells: morgue.iter().flat_map(|morgue| &morgue.spells).map(Spell::named).collect(),
            inventory: morgue.iter().flat_map(|morgue| morgue.pack.clone()).collect(),
            attack: asked.attack.clone(),
            defaults: defaults.flatten(),
            rules,
            character,
            spell,
            morgue,
            asked,
            consequences,
            borrows,
        })
    }

    /// The file's character, carried from its own release if it has one, and changed by the flags.
    fn edited(&self, source: &Source, rules: &Ruleset) -> Result<(Character, Vec<String>), Error> {
        let home = source.rules().ok().flatten();
        let is_abroad = match &home {
            Some(home) => home.release() != rules.release(),
            None => source.file.morgue.is_some(),
        };
        let (character, home) = (&source.file.request.character, home.as_ref().unwrap_or(rules));
        if !is_abroad {
            return self.traits.edit(character, home, rules);
        }
        let carried = rules.carry(character);
        let (character, notes) = self.traits.edit(&carried.character, home, rules)?;
        Ok((character, [carried.notes, notes].concat()))
    }

    /// As [`Self::edited`], with the rules that have borrowed for the character and the flags.
    fn edited_borrowing(
        &self,
        source: &Source,
        rules: &Ruleset,
    ) -> Result<(Ruleset, Character, Vec<String>), Error> {
        rules.ask_borrowing(&source.file.request.character, &[], |resolved, character| {
            let rules = resolved.ruleset();
            let (character, notes) = self.traits.edit(character, rules, rules)?;
            Ok((rules.clone(), character, notes))
        })
    }

    fn finish(&self, mut subject: Subject, is_ruleset_chosen: bool) -> Result<Subject, Error> {
        let resolved = subject.rules.resolve(&subject.character)?;

        // A pipe is never read unasked, since it may stay open for ever.
        if self.is_empty() && !io::stdin().is_terminal() {
            messages::note("no character is given; to read one from standard input, add -");
        }
        subject.consequences.iter().for_each(messages::note);
        resolved.warnings().iter().for_each(messages::warning);
        let is_as_played = subject.is_as_played();
        if let Some(morgue) = &mut subject.morgue
            && let Ok(check) = morgue.check()
        {
            let scope = if is_as_played {
                String::new()
            } else {
                format!("This is of the character as played, under {}. ", check.ruleset)
            };
            check.disagreement.iter().for_each(|it| messages::warning(format!("{scope}{it}")));
            morgue.assumed.extend(check.assumed);
        }
        if let Some(path) = &self.save {
            save::write(path, &subject, is_ruleset_chosen, self.force)?;
        }
        Ok(subject)
    }
}

impl Subject {
    /// Runs a command. If it fails for lack of something that its flags name, such as a monster,
    /// the rules borrow that and it runs again, or the error says that they could.
    pub fn run(mut self, command: impl Fn(&Self) -> Result<(), Failure>) -> Result<(), Failure> {
        loop {
            let error = match command(&self) {
                Err(Failure::Input(error)) => error,
                outcome => return outcome,
            };
            self.rules = match self.rules.borrowing_after(&error) {
                Some(lent) if self.borrows => lent,
                Some(_) => return Err(error.without_remedy().with_remedy(Remedy::Borrow).into()),
                None => return Err(error.into()),
            };
        }
    }

    pub fn request(&self) -> Request {
        let mut request = self.asked.clone();
        request.character = self.character.clone();
        request.spell.clone_from(&self.spell);
        request
    }

    /// Adds what a morgue prints, and what it left to be assumed.
    pub fn annotate(&self, answer: &mut Answer) {
        let Some(Morgue { printed, assumed, .. }) = &self.morgue else { return };
        answer.printed = Some(Printed { ac: printed.ac, ev: printed.ev, sh: printed.sh });
        answer.assumed = Some(assumed.clone());
    }

    /// Whether the character's file names the rules that it was read under.
    pub fn has_own_ruleset(&self) -> bool {
        self.asked.ruleset.is_some()
    }

    /// Whether this is a morgue's character as it stood, under the rules that it was played by.
    pub fn is_as_played(&self) -> bool {
        self.morgue.as_ref().is_some_and(|morgue| {
            morgue.character == self.character && morgue.release() == Ok(self.rules.name())
        })
    }

    /// A report that opens with who the character is.
    pub fn report<'a>(&self) -> Report<'a> {
        let mut report = self.report_under([self.rules.name()]);
        report.notes(self.rules.carried().iter().map(|it| as_sentence(it)));
        report
    }

    /// As [`Self::report`], naming other rule sets.
    pub fn report_under<'a>(
        &self,
        rulesets: impl IntoIterator<Item = impl Into<String>>,
    ) -> Report<'a> {
        let mut report = Report::new(describe::title(self), rulesets);
        report.notes(describe::particulars(&self.character));
        report
    }

    /// What was left to its default, or assumed of a morgue.
    pub fn notes(&self) -> Vec<String> {
        let assumed = self.morgue.iter().flat_map(|morgue| &morgue.assumed);
        self.defaults.iter().chain(assumed).cloned().collect()
    }
}

/// A note with its capital and its full stop.
pub fn as_sentence(note: &str) -> String {
    let (first, rest) = note.split_at(note.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}
