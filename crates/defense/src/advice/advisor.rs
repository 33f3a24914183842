//! The character that is advised, and what it is judged by.

use defense_core::Error;
use serde::Serialize;

use super::Choice;
use super::spells::most_telling;
use crate::fight::opponent::check::Purpose;
use crate::fight::{Measured, Opponent, Opponents};
use crate::strike::Defender;
use crate::{Character, Figure, NoteKind, Notes, Resolved, Ruleset, Spell, Subject};

/// One character under one rule set, with what it is judged by.
#[derive(Debug, Clone)]
pub(super) struct Advisor {
    pub character: Character,
    pub resolved: Resolved,
    pub opponents: Opponents,
    /// The spell whose failure is given.
    pub spell: Option<Spell>,
    /// The spells that the character has.
    pub spells: Vec<Spell>,
    pub conditions: Conditions,
}

/// What a piece of advice rests on.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_advice))]
#[non_exhaustive]
pub struct Conditions {
    /// The rule set's name.
    pub ruleset: String,
    /// The opponents. Each is met alone, and damage is the mean over them.
    pub opponents: Vec<String>,
    /// The missile and the bolt that `ranged_damage` is of, where no opponent was named. Named
    /// ones have their own shots and spells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub ranged_opponents: Vec<String>,
    /// The spell whose failure is given.
    pub spell: Option<String>,
    /// Whether the character kills by spells that are not computed, such as summons, so that what its
    /// melee deals and costs says little.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub kills_by_magic: bool,
    /// What was taken for granted, left out or borrowed.
    #[serde(flatten)]
    pub notes: Notes,
}

impl Conditions {
    /// Whether no opponent was named, so that they are those that suit the character's level.
    pub fn are_typical(&self) -> bool {
        !self.ranged_opponents.is_empty()
    }
}

impl Subject {
    /// Adapts the subject, and does `work` with its advisor.
    pub(super) fn advise<T>(
        &self,
        monsters: &[Opponent],
        keeps_statuses: bool,
        work: impl Fn(&Advisor, &Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.adapt(|subject, _| {
            work(&Advisor::new(&subject.rested(keeps_statuses)?, monsters)?, subject)
        })
    }

    /// Fails if the rules would borrow something for one of the `choices`. That is found out before
    /// any of them is measured, so that none is measured twice.
    pub(super) fn borrow_for(&self, choices: &[Choice]) -> Result<(), Error> {
        if self.request.borrow != Some(true) {
            return Ok(());
        }
        let refusal = |it: &Choice| self.rules.edit(&self.request.character, &it.edits).err();
        let mut refusals = choices.iter().filter_map(refusal);
        refusals.find(|error| self.rules.borrowing_after(error).is_some()).map_or(Ok(()), Err)
    }
}

impl Advisor {
    /// The opponents are the `monsters`, else the request's attack, else the typical ones. The
    /// spell is the request's, else the most telling of a morgue's.
    pub fn new(subject: &Subject, monsters: &[Opponent]) -> Result<Self, Error> {
        let mut spells = subject.spells();
        let mut subject = subject.clone();
        subject.memorise_named();
        let Subject { rules, request, .. } = &subject;
        let resolved = rules.resolve_strictly(&request.character)?;
        let mut named =
            if monsters.is_empty() { request.attack.as_slice() } else { monsters }.to_vec();
        named.iter_mut().try_for_each(|it| subject.name_killer(it, Purpose::Duel))?;
        let opponents = Opponents::new(&resolved, &named)?;
        // At full health, each option starts from its own maximum.
        let mut character = request.character.clone();
        character.hp.take_if(|hp| *hp == resolved.max_hp());
        let spell = request.spell.clone().or_else(|| most_telling(&spells, &resolved));
        spell.as_ref().map(|spell| resolved.spell_failure(spell)).transpose()?;
        if !subject.more_spells.is_empty() {
            let named: Vec<_> = subject.named_spells().filter(|it| !spells.contains(it)).collect();
            spells.extend(named.into_iter().cloned());
        }
        let mut notes = opponents.notes(&resolved);
        notes.add(NoteKind::LeftOut, subject.notes.of(NoteKind::LeftOut));
        notes.add_under(rules.name(), NoteKind::Carried, rules.carried_notes());
        let conditions = Conditions {
            ruleset: rules.name().to_owned(),
            opponents: opponents.names.clone(),
            ranged_opponents: opponents.ranged_names.clone(),
            spell: spell.as_ref().map(Spell::to_string),
            kills_by_magic: resolved.kills_by_other_spells(),
            notes,
        };
        Ok(Self { character, resolved, opponents, spell, spells, conditions })
    }

    pub fn rules(&self) -> &Ruleset {
        self.resolved.ruleset()
    }

    /// The `wanted` figures of the character after some change.
    pub fn measure(&self, character: &Resolved, wanted: &[Figure]) -> Measured {
        let mut measured = self.opponents.measure(character, wanted);
        let failure = self.spell.as_ref().and_then(|spell| character.spell_failure(spell).ok());
        measured.values[Figure::SpellFailure] = failure.map(|percent| percent as f64);
        let power = self.spell.as_ref().and_then(|spell| character.spell_power(spell).ok());
        measured.values[Figure::SpellPower] = power.map(|power| power as f64);
        measured
    }

    /// All the figures by which advice sets one character against another.
    pub fn standing(&self, character: &Resolved) -> Measured {
        self.measure(character, &Figure::of_a_standing())
    }

    /// One figure, without the work of the others.
    pub fn figure(&self, character: &Resolved, figure: Figure) -> Option<f64> {
        self.measure(character, &[figure]).values[figure]
    }

    /// The hit points lost to one action of an opponent, on average.
    pub fn damage(&self, character: &Resolved) -> f64 {
        self.opponents.mean_damage(&Defender::of(character))
    }
}
