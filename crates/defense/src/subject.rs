//! The character that a question is about, and the way that every question goes.

use std::borrow::Cow;
use std::sync::Arc;

use defense_core::names;
use serde::Serialize;

use crate::character::Fit;
use crate::character::item::Gear;
use crate::fight::Opponent;
use crate::fight::opponent::check::{Purpose, inside};
use crate::input::Request;
use crate::morgue::{CharacterFile, Check, Morgue, is_killer};
use crate::{Character, Edit, Error, NoteKind, Notes, Resolved, Ruleset, Skill, Slot, Spell};

/// Something to ask of a [`Subject`]. Each field is also a key in JSON and, with the feature
/// `clap`, a flag.
pub trait Question {
    /// The finished result.
    type Answer: Serialize;

    /// Answers it, as [`Subject::ask`] does.
    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error>;

    /// The answer in one line for a chat, if this question has such a form.
    fn line(&self, _subject: &Subject, _answer: &Self::Answer) -> Option<String> {
        None
    }
}

/// A character under a rule set, with all that its file said.
///
/// A question first adapts the character to the rules. A file from another release loses what they
/// lack and what changes no defence. If the request allows it, they borrow all else that they lack.
#[derive(Debug, Clone)]
pub struct Subject {
    /// The rules to answer under.
    pub rules: Ruleset,
    /// The character, and what is asked about it.
    pub request: Request,
    /// Spells that are asked about besides the request's.
    pub more_spells: Vec<Spell>,
    /// What a morgue left to be assumed or could not be read of, and what followed from an edit.
    pub notes: Notes,
    /// Whether advice is a first estimate, from a few fights with a place's commonest monsters.
    pub is_quick: bool,
    file: Arc<CharacterFile>,
    /// For a morgue, our figures beside those that it prints.
    pub(crate) check: Option<Arc<Result<Check, Error>>>,
    /// Whether the character has already left behind what another release lacks.
    is_carried: bool,
    /// The rules that its fixed artefacts have been made to follow, if any have.
    artefacts_of: Option<Ruleset>,
}

/// A character with nothing, for a question about the rules alone.
impl From<Ruleset> for Subject {
    fn from(rules: Ruleset) -> Self {
        Self::new(Request::default(), rules)
    }
}

impl Subject {
    /// Reads a morgue, or a character in TOML or JSON, as it was saved. Its rules are those of the
    /// file, or else the latest. `name` is for messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let file = CharacterFile::from_bytes(name, bytes)?;
        let rules = file.rules()?.unwrap_or_else(Ruleset::latest);
        Ok(Self::new(file, rules))
    }

    /// A file or a [`Request`] under `rules`, whichever rule set it names itself.
    pub fn new(file: impl Into<CharacterFile>, rules: Ruleset) -> Self {
        let (file, mut notes) = (file.into(), Notes::default());
        let check = file.morgue.as_ref().map(Morgue::check);
        if let Some(morgue) = &file.morgue {
            let of_check = check.iter().flatten().flat_map(|check| &check.assumed);
            let assumed = morgue.assumed.iter().chain(of_check).chain(&morgue.remarks);
            notes.add(NoteKind::Assumed, assumed.cloned());
            notes.add(NoteKind::Warnings, morgue.unread.iter().cloned());
            notes = notes.always_with(NoteKind::Assumed);
        }
        let (request, check) = (file.request.clone(), check.map(Arc::new));
        Self {
            rules,
            request,
            more_spells: Vec::new(),
            notes,
            is_quick: false,
            file: Arc::new(file),
            check,
            is_carried: false,
            artefacts_of: None,
        }
    }

    /// Answers a question.
    pub fn ask<Q: Question>(&self, question: &Q) -> Result<Q::Answer, Error> {
        question.answer(&self.with_monsters_named()?)
    }

    /// The subject with the full name of each monster in the request. That of `killer` is in a
    /// morgue's header. Every question starts with this.
    pub fn with_monsters_named(&self) -> Result<Self, Error> {
        let mut subject = self.clone();
        for (key, opponent, purpose) in [
            ("attack", &mut subject.request.attack, Purpose::Odds),
            ("swing", &mut subject.request.swing, Purpose::Swing),
            ("duel", &mut subject.request.duel, Purpose::Duel),
        ] {
            if let Some(opponent) = opponent {
                self.name_in_full(opponent, purpose).map_err(|error| inside(key, error))?;
            }
        }
        Ok(subject)
    }

    /// Does the same to one opponent, which may be a crowd.
    pub(crate) fn name_in_full(
        &self,
        opponent: &mut Opponent,
        purpose: Purpose,
    ) -> Result<(), Error> {
        if is_killer(opponent) {
            *opponent = self.request.killer(opponent, purpose, &self.rules)?;
        }
        let is_a_label = opponent.hd.is_some() && opponent.damage.is_some();
        if let Some(name) = opponent.monster.as_mut().filter(|_| !is_a_label)
            && self.rules.monster_named(&names::fold(name)).is_none()
            && let Ok(monster) = self.rules.monster(name)
        {
            name.clone_from(&monster.name);
        }
        opponent.attackers.iter_mut().try_for_each(|it| self.name_in_full(it, purpose))
    }

    /// The subject as a fight starts. Unless `keep_statuses`, a dead character is without what
    /// it died with and would have passed. The notes name each such status, and the form.
    pub fn rested(&self, keep_statuses: bool) -> Result<Self, Error> {
        let (mut rested, character) = (self.clone(), &self.request.character);
        let died_with = match &self.request.died_with {
            Some(died_with) if !keep_statuses => died_with,
            _ => return Ok(rested),
        };
        let mut at_death = character.clone();
        at_death.statuses.retain(|status| died_with.contains(status));
        at_death.form.take_if(|form| !died_with.contains(&format!("{form} form")));
        let (names, edits): (Vec<_>, Vec<_>) = self.rules.passing(&at_death)?.into_iter().unzip();
        rested.request.character = self.rules.edit(character, &edits)?.character;
        rested.request.character.hp.take_if(|hp| *hp <= 0);
        rested.notes.add(NoteKind::LeftOut, names);
        let is_weapon =
            |item: &String| self.rules.item(item).is_ok_and(|it| it.slot == Slot::Weapon);
        if !character.equipment.iter().any(is_weapon)
            && let Some((weapon, armed)) = rested.trained_weapon(0.0)
        {
            rested
                .notes
                .add(NoteKind::LeftOut, [format!("empty hands (it takes up its {weapon})")]);
            rested.request.character = armed;
        }
        Ok(rested)
    }

    /// The weapon of the pack that the character is best trained in, and the character with
    /// it, if that skill is more than `lead` above the one that it strikes with. A weapon that it was
    /// given by an edit stays, and so does a caster's magical staff.
    pub(crate) fn trained_weapon(&self, lead: f64) -> Option<(String, Character)> {
        let character = &self.request.character;
        let is_as_read = character.equipment == self.file.request.character.equipment;
        self.request.pack.as_ref().filter(|_| is_as_read)?;
        let now = self.resolve().ok()?;
        let skill_of = |it: &Resolved| {
            let skill = it.build.weapons[0].map_or(Some(Skill::UnarmedCombat), |it| it.skill);
            skill.map_or(0.0, |skill| now.skill(skill))
        };
        let keeps_spells = |then: &Resolved| {
            self.spells().iter().all(|it| then.spell_power(it).ok() >= now.spell_power(it).ok())
        };
        let armed = |item: &str| {
            self.rules.item(item).ok().filter(|it| it.slot == Slot::Weapon)?;
            let armed = self.rules.edit(character, &[Edit::Wear(item.into())]).ok()?.character;
            let then = self.rules.resolve(&armed).ok()?;
            let is_better = skill_of(&then) > skill_of(&now) + lead
                && armed.equipment.len()
                    >= character.equipment.len() + usize::from(now.build.weapons[0].is_none());
            (is_better && keeps_spells(&then)).then(|| (skill_of(&then), item.to_owned(), armed))
        };
        let best = self.request.packed().filter_map(armed).min_by(|a, b| b.0.total_cmp(&a.0));
        best.map(|(_, item, armed)| (item, armed))
    }

    /// As [`Self::adapt`], for the character as it is once [`rested`](Self::rested).
    pub(crate) fn adapt_rested<T>(
        &self,
        keep_statuses: bool,
        mut work: impl FnMut(&Self, &Resolved) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.adapt(|subject, _| {
            let rested = subject.rested(keep_statuses)?;
            work(&rested, &rested.resolve()?)
        })
    }

    /// The subject as a question meets it. Its rules can have the character and the named spells,
    /// and their [`carried`](Ruleset::carried) says what that took.
    pub fn adapted(&self) -> Result<Self, Error> {
        self.adapt(|subject, resolved| {
            subject.named_spells().try_for_each(|it| resolved.spell_failure(it).map(drop))?;
            Ok(subject.clone())
        })
    }

    /// Does `work` for the adapted subject. Work that names something which the rules lack, such
    /// as a monster, is done again once they have borrowed it.
    pub(crate) fn adapt<T>(
        &self,
        mut work: impl FnMut(&Self, &Resolved) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (given, followed) = (&self.request.character, self.with_own_artefacts());
        let done =
            self.rules.adapt(&followed.request.character, self.fit(), |resolved, character| {
                let character = resolved.rules.with_full_names(character.clone());
                work(&followed.carried_to(resolved.rules.clone(), character), resolved)
            });
        done.map_err(|error| {
            let is_of_character = error.field().is_some_and(|it| it.starts_with("character."));
            let is_as_written = *given == self.file.request.character;
            if is_of_character && is_as_written { self.file.locate(error) } else { error }
        })
    }

    /// The rules under which the character's fixed artefacts were written down, if they are known.
    pub(crate) fn home(&self) -> Option<Ruleset> {
        self.artefacts_of.clone().or_else(|| self.file.rules().ok().flatten())
    }

    /// The subject with its fixed artefacts as its rules have them.
    fn with_own_artefacts(&self) -> Cow<'_, Self> {
        let named = self.file.request.ruleset.as_deref();
        let written_for = self.artefacts_of.as_ref().map(Ruleset::name).or(named);
        let is_away = written_for.is_some_and(|it| it != self.rules.name());
        let Some(home) = is_away.then(|| self.home()).flatten() else { return Cow::Borrowed(self) };
        let mut subject = Self { artefacts_of: Some(self.rules.clone()), ..self.clone() };
        subject.request.character = self.rules.with_own_artefacts(&self.request.character, &home);
        Cow::Owned(subject)
    }

    pub(crate) fn fit(&self) -> Fit<'static> {
        if self.request.borrow == Some(true) {
            Fit::Borrow(&[])
        } else if !self.is_carried && self.file.is_from_another_release(&self.rules) {
            Fit::Carry
        } else {
            Fit::AsGiven
        }
    }

    fn carried_to(&self, rules: Ruleset, character: Character) -> Self {
        let mut subject = Self { rules, is_carried: true, ..self.clone() };
        subject.request.character = character;
        subject
    }

    /// The subject after a change to its character, which may mend one that the rules refuse.
    ///
    /// `edit` is given the character, the rules that it comes from and those that it goes to. It
    /// gives the new character, and a sentence for each thing that followed.
    pub fn edited(
        &self,
        edit: impl Fn(&Character, &Ruleset, &Ruleset) -> Result<(Character, Vec<String>), Error>,
    ) -> Result<Self, Error> {
        let apply = |mut subject: Self, home: Option<Ruleset>| {
            let home = home.as_ref().unwrap_or(&subject.rules);
            let (character, followed) = edit(&subject.request.character, home, &subject.rules)?;
            let has_new_skills = character.skills != subject.request.character.skills;
            subject.request.lacks_skills.take_if(|_| has_new_skills);
            subject.request.character = character;
            subject.notes.add(NoteKind::Notes, followed);
            Ok(subject)
        };
        let (home, followed) = (self.file.rules().ok().flatten(), self.with_own_artefacts());
        match self.fit() {
            Fit::Borrow(_) => self.adapt(|subject, _| apply(subject.clone(), None)),
            Fit::Carry => {
                let (rules, character) = self.rules.carry(&followed.request.character);
                apply(followed.carried_to(rules, character), home)
            }
            Fit::AsGiven => apply(followed.into_owned(), home),
        }
    }

    /// The character as it is, checked against the rules.
    pub fn resolve(&self) -> Result<Resolved, Error> {
        self.rules.resolve(&self.request.character)
    }

    /// Its notes, without those on a morgue's build and the others that change no fight.
    pub fn notes_for_fights(&self) -> Notes {
        let idle = self
            .morgue()
            .into_iter()
            .flat_map(|it| it.remarks.iter().cloned().chain(it.build.note()));
        self.notes.clone().without(&idle.collect::<Vec<_>>())
    }

    /// The file as it was read.
    pub fn file(&self) -> &CharacterFile {
        &self.file
    }

    /// All else that a morgue tells, if the character is from one.
    pub fn morgue(&self) -> Option<&Morgue> {
        self.file.morgue.as_ref()
    }

    /// The items that a letter or a short name stands for: those of the pack, or else the one that
    /// the rules have. There are none if it is an item's name by itself.
    pub fn items_called(&self, name: &str) -> Vec<String> {
        if self.rules.has_item_as_written(name) {
            return Vec::new();
        }
        let packed: Vec<String> = self.request.packed_as(name).map(str::to_owned).collect();
        if packed.is_empty() { Vec::from_iter(Gear::full_name(name, &self.rules)) } else { packed }
    }

    /// The spells that are asked about by name.
    pub(crate) fn named_spells(&self) -> impl Iterator<Item = &Spell> {
        self.more_spells.iter().chain(&self.request.spell)
    }

    /// Adds the spells that are named to those that the character has memorised.
    pub(crate) fn memorise_named(&mut self) {
        let named =
            self.named_spells().filter(|it| it.row(&self.rules).is_ok()).map(Spell::to_string);
        let new: Vec<String> =
            named.filter(|it| !self.request.character.spells.contains(it)).collect();
        self.request.character.spells.extend(new);
    }

    /// The spells that the character has memorised.
    pub(crate) fn spells(&self) -> Vec<Spell> {
        self.request.character.spells.iter().map(Spell::named).collect()
    }

    /// Whether this is a morgue's character as it stood, under the rules that it was played by.
    pub fn is_as_played(&self) -> bool {
        self.morgue().is_some_and(|morgue| {
            morgue.character == self.request.character && morgue.release() == Ok(self.rules.name())
        })
    }

    /// Why our figures for a morgue are not those that it prints, if they are not.
    pub fn disagreement(&self) -> Option<String> {
        let check = self.check.as_deref()?.as_ref().ok()?;
        let sentence = check.disagreements()?;
        Some(if self.is_as_played() {
            sentence
        } else {
            format!("This is of the character as played, under {}. {sentence}", check.ruleset)
        })
    }
}
