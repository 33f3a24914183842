//! Taking a character to another release, without what changes no figure there.

use defense_core::{Character, Note, Section, Skill};

use crate::data::rows::Row;
use crate::{Edited, Ruleset};

impl Ruleset {
    /// The character without those of its skills that these rules lack, and without a god whom
    /// they lack and who never affects a defence. A form that was a spell and is here a talisman's
    /// gets its Shapeshifting from Transmutations. Each is noted.
    ///
    /// Anything else that they lack stays, so evaluating the result still says what it is.
    /// [`Ruleset::borrowing_for`] goes further.
    pub fn carry(&self, character: &Character) -> Edited {
        let (character, notes) = self.carry_noting(character);
        Edited { character, notes: Note::sentences(&notes, self.name()) }
    }

    /// As [`Self::carry`], with the notes kept by the rule set for its results to list.
    #[doc(hidden)]
    pub fn carrying(&self, character: &Character) -> (Self, Character) {
        let (character, notes) = self.carry_noting(character);
        (self.noting(notes), character)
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
