//! Taking a character to another release, without what changes no figure there.

use defense_core::{Character, Note, Section, Skill, Target};
use defense_rulesets::format_1;

use crate::rules::rows::{Influence, Row};
use crate::{Edited, Ruleset};

impl Ruleset {
    /// The character without those of its skills that these rules lack, and without a god whom
    /// they lack and who never affects a defence; likewise for mutations and statuses. A form that was a spell and is here a talisman's
    /// gets its Shapeshifting from Transmutations. Each is noted.
    ///
    /// Anything else that they lack stays, so evaluating the result still says what it is.
    /// [`Ruleset::borrowing_for`] goes further.
    pub fn carry(&self, character: &Character) -> Edited {
        let (mut character, mut notes) = self.carry_noting(character);
        notes.extend(self.leave_off_lesser(&mut character));
        Edited { character, notes: Note::sentences(&notes, self.name()) }
    }

    /// As [`Self::carry`], with the notes kept by the rule set for its results to list.
    #[doc(hidden)]
    pub fn carrying(&self, character: &Character) -> (Self, Character) {
        let (mut character, mut notes) = self.carry_noting(character);
        notes.extend(self.leave_off_lesser(&mut character));
        (self.noting(notes), character)
    }

    /// As [`Self::carrying`], but what can be borrowed stays.
    pub(super) fn carrying_to_borrow(&self, character: &Character) -> (Self, Character) {
        let (character, notes) = self.carry_noting(character);
        (self.noting(notes), character)
    }

    /// Takes away the god, mutations and statuses that these rules lack and that change none of
    /// AC, EV, SH and their penalties.
    fn leave_off_lesser(&self, character: &mut Character) -> Vec<Note> {
        let mut notes = Vec::new();
        let mut stays = |section: Section, name: &str| {
            let name = name.split([':', '=']).next().unwrap_or_default();
            let is_here = self.data().table(section).is_some_and(|it| it.name_of(name).is_some());
            let is_lesser = |lender: Self| {
                let Some(table) = lender.data().table(section) else { return false };
                let is_later =
                    !table.name_of(name).is_some_and(|it| format_1::has_row(section, it));
                is_later
                    || section == Section::God && table.influence_of(name).is_some_and(is_of_body)
            };
            let goes = !is_here && self.nearest_with(section, name).is_some_and(is_lesser);
            if goes {
                let why = "it does not exist, and changes no AC, EV or SH".to_owned();
                notes.push(Note::LeftOff { thing: format!("the {section} `{name}`"), why });
            }
            !goes
        };
        character.mutations.retain(|name, _| stays(Section::Mutation, name));
        character.statuses.retain(|name| stays(Section::Status, name));
        character.god.take_if(|god| !stays(Section::God, &god.name));
        notes
    }

    fn carry_noting(&self, character: &Character) -> (Character, Vec<Note>) {
        let (mut character, mut notes) = (character.clone(), Vec::new());
        character.skills.retain(|skill, level| {
            let is_here = !self.data().skills_for(*skill).is_empty();
            if !is_here && *level != 0.0 {
                let thing = format!("the {} skill", skill.title());
                notes.push(Note::LeftOff { thing, why: "it does not exist".to_owned() });
            }
            is_here
        });
        character.trained_skills.retain(|skill, _| !self.data().skills_for(*skill).is_empty());
        if let Some(god) = character.god.take_if(|god| self.lacks_idle_god(&god.name)) {
            let why = "the god does not exist, and changes no defence".to_owned();
            notes.push(Note::LeftOff { thing: god.name, why });
        }
        notes.extend(self.train_for_form(&mut character));
        (character, notes)
    }

    fn lacks_idle_god(&self, name: &str) -> bool {
        let is_idle =
            |rules: Self| rules.data().gods.find(name).is_some_and(|it| !it.influence().matters());
        self.data().gods.find(name).is_none()
            && self.nearest_with(Section::God, name).is_some_and(is_idle)
    }

    /// A character from the time of form spells cannot have the skill that replaced them.
    fn train_for_form(&self, character: &mut Character) -> Option<Note> {
        let form = self.data().forms.find(character.form.as_ref()?)?;
        let (lowest, name) = (form.skill?.0.0, form.name);
        if character.skills.contains_key(&Skill::Shapeshifting) {
            return None;
        }
        let Some(&level) = character.skills.get(&Skill::Transmutations) else {
            let weak = format!(
                "{name} form is weak below Shapeshifting {lowest}, and the character has none"
            );
            return (lowest > 0).then_some(Note::UnderRules(weak));
        };
        character.skills.insert(Skill::Shapeshifting, level);
        Some(Note::UnderRules(format!(
            "{name} form goes by Shapeshifting, which is taken to be its Transmutations, {level}"
        )))
    }
}

/// Whether a row acts only on hit points and resistances.
fn is_of_body(influence: Influence) -> bool {
    let of_body = Target::Fire..=Target::Fur;
    influence.grants.is_empty() && influence.effects.iter().all(|(it, _)| of_body.contains(&it))
}
