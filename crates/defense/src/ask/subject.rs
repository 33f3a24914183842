//! The character that a question is about, under its rules.

use crate::input::Request;
use crate::morgue::Morgue;
use crate::{Character, Error, Resolved, Ruleset, Spell};
use defense_core::Remedy;

use crate::ask::{Question, Source};

/// Changes a character, given the rules that it comes from and those that it goes to, and says
/// what followed.
pub type Editor<'a> =
    &'a dyn Fn(&Character, &Ruleset, &Ruleset) -> Result<(Character, Vec<String>), Error>;

/// A request under one rule set, with all that its file said.
#[derive(Clone)]
pub struct Subject {
    /// The rules to answer under.
    pub rules: Ruleset,
    /// The character as it is under those rules, and what is asked about it.
    pub request: Request,
    /// The character as it was given.
    pub source: Source,
    /// A sentence for each thing that followed from an edit.
    pub consequences: Vec<String>,
    /// A sentence on what was left to its default, if the caller has one to add.
    pub defaults: Option<String>,
    /// Whether the rules may borrow what they lack.
    borrows: bool,
}

impl Subject {
    /// The character under `rules`. A file's is carried there from its own release.
    pub fn new(source: &Source, rules: Ruleset) -> Result<Self, Error> {
        Self::edited(source, rules, &|character, _, _| Ok((character.clone(), Vec::new())))
    }

    /// As [`Self::new`], with a change to the character.
    pub fn edited(source: &Source, rules: Ruleset, edit: Editor) -> Result<Self, Error> {
        Self::make(source, rules, edit, source.request.borrow == Some(true))
    }

    /// The character under the first of `rulesets` that can have it, if need be by borrowing.
    pub fn among(source: &Source, rulesets: &[Ruleset], edit: Editor) -> Result<Self, Error> {
        let mut first_error = None;
        for borrows in [false, true] {
            for rules in rulesets {
                match Self::make(source, rules.clone(), edit, borrows).and_then(Self::checked) {
                    Ok(mut subject) => {
                        // What the rule sets borrow, the question tells. What is left off here, it never sees.
                        if !borrows {
                            subject.consequences.extend(subject.rules.carried());
                        }
                        return Ok(subject);
                    }
                    Err(error) => first_error = first_error.or(Some(error)),
                }
            }
        }
        Err(first_error.expect("there is at least one rule set to try"))
    }

    fn make(
        source: &Source,
        mut rules: Ruleset,
        edit: Editor,
        borrows: bool,
    ) -> Result<Self, Error> {
        let mut request = source.request_with_release();
        let consequences;
        if borrows {
            let edited;
            (rules, (edited, consequences)) =
                rules.ask_borrowing(&request.character, &[], |resolved, character| {
                    let lent = resolved.ruleset();
                    Ok((lent.clone(), edit(character, lent, lent)?))
                })?;
            (rules, request.character) = rules.borrowing_for(&edited)?;
        } else {
            if source.is_from_another_release(&rules) {
                (rules, request.character) = rules.carrying(&request.character);
            }
            let home = source.rules().ok().flatten();
            (request.character, consequences) =
                edit(&request.character, home.as_ref().unwrap_or(&rules), &rules)?;
        }
        Ok(Self { rules, request, source: source.clone(), consequences, defaults: None, borrows })
    }

    /// Itself, if the rules can have the character and its spell.
    pub fn checked(mut self) -> Result<Self, Error> {
        self.borrowing(|subject| {
            let resolved = subject.resolve()?;
            subject.named_spells().try_for_each(|it| resolved.spell_failure(it).map(drop))
        })?;
        Ok(self)
    }

    /// Answers a question, borrowing for it if the request allows that.
    pub fn ask<Q: Question<About = Self>>(&mut self, question: &Q) -> Result<Q::Answer, Error> {
        self.borrowing(|subject| question.answer(subject))
    }

    /// Does `work`. If that fails for lack of something, such as a monster, the rules borrow it
    /// and the work is done again, or the error says that they could.
    pub fn borrowing<T>(&mut self, work: impl Fn(&Self) -> Result<T, Error>) -> Result<T, Error> {
        loop {
            let error = match work(self) {
                Err(error) => error,
                outcome => return outcome,
            };
            self.rules = match self.rules.borrowing_after(&error) {
                Some(lent) if self.borrows => lent,
                Some(_) => return Err(error.without_remedy().with_remedy(Remedy::Borrow)),
                None => return Err(error),
            };
        }
    }

    /// Whether the rules would borrow to mend `error`.
    pub(crate) fn would_borrow_for(&self, error: &Error) -> bool {
        self.borrows && self.rules.borrowing_after(error).is_some()
    }

    /// The character as it now is, for a question about other rule sets.
    pub fn to_source(&self) -> Source {
        let mut source = self.source.clone();
        source.request = self.request.clone();
        source
    }

    /// The character, checked against the rules.
    pub fn resolve(&self) -> Result<Resolved, Error> {
        let character = &self.request.character;
        self.rules.resolve(character).map_err(|error| {
            let is_as_written = *character == self.source.request.character;
            if is_as_written { self.source.locate(error) } else { error }
        })
    }

    /// All else that a morgue tells, if the character is from one.
    pub fn morgue(&self) -> Option<&Morgue> {
        self.source.morgue()
    }

    /// The items of a morgue's pack that `name` stands for, unless it is an item's name by itself.
    pub fn packed(&self, name: &str) -> Vec<&str> {
        self.source.packed(name, &self.rules)
    }

    /// The spells that are asked about by name.
    pub fn named_spells(&self) -> impl Iterator<Item = &Spell> {
        self.source.more_spells.iter().chain(&self.request.spell)
    }

    /// The subject to advise, and the names of what it is without. After a death, that is what
    /// the morgue has and would have passed, unless it is to be kept.
    pub fn rested(&self, keeps_statuses: bool) -> Result<(Self, Vec<String>), Error> {
        let character = &self.request.character;
        let Some(morgue) = self.morgue().filter(|it| it.is_death() && !keeps_statuses) else {
            return Ok((self.clone(), Vec::new()));
        };
        let mut at_death = character.clone();
        at_death.statuses.retain(|status| morgue.character.statuses.contains(status));
        at_death.form.take_if(|form| morgue.character.form.as_ref() != Some(form));
        let (names, edits): (Vec<_>, Vec<_>) = self.rules.passing(&at_death)?.into_iter().unzip();
        let mut rested = self.clone();
        rested.request.character = self.rules.edit(character, &edits)?.character;
        rested.request.character.hp.take_if(|hp| *hp <= 0);
        Ok((rested, names))
    }

    /// The spells that a morgue has memorised.
    pub fn spells(&self) -> Vec<Spell> {
        self.morgue().iter().flat_map(|morgue| morgue.spells()).map(Spell::named).collect()
    }

    /// Whether this is a morgue's character as it stood, under the rules that it was played by.
    pub fn is_as_played(&self) -> bool {
        self.morgue().is_some_and(|morgue| {
            morgue.character == self.request.character && morgue.release() == Ok(self.rules.name())
        })
    }

    /// Why our figures for a morgue are not those that it prints, if they are not.
    pub fn disagreement(&self) -> Option<String> {
        let (ruleset, sentence) = self.source.disagreement.as_ref()?.as_ref().ok()?;
        Some(if self.is_as_played() {
            sentence.clone()
        } else {
            format!("This is of the character as played, under {ruleset}. {sentence}")
        })
    }

    /// What was left to its default, or assumed of a morgue.
    pub fn notes(&self) -> Vec<String> {
        let assumed = self.morgue().into_iter().flat_map(|it| it.assumed.iter().chain(&it.remarks));
        self.defaults.iter().chain(assumed).cloned().collect()
    }
}
