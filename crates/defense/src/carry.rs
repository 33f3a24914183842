//! Taking a character to another release.

use defense_core::{Character, Skill};

use crate::rows::Row;
use crate::ruleset::{Section, catalogue};
use crate::{Edited, Ruleset};

impl Ruleset {
    /// The character without those of its skills that these rules lack, and without a god whom
    /// they lack and who never affects a defence. Each is noted, and so is a form that here needs
    /// a skill which the character lacks.
    ///
    /// Anything else that they lack stays, so evaluating the result still says what it is.
    pub fn carry(&self, character: &Character) -> Edited {
        let (mut character, mut notes) = (character.clone(), Vec::new());
        character.skills.retain(|skill, level| {
            let is_here = !self.data().skills_for(*skill).is_empty();
            if !is_here && *level != 0.0 {
                notes.push(format!("{self} has no {} skill, so that is left out", skill.title()));
            }
            is_here
        });
        let is_lacking = |name: &str| self.data().gods.find(name).is_none() && is_idle_god(name);
        if let Some(god) = character.god.take_if(|god| is_lacking(&god.name)) {
            notes.push(format!(
                "{self} has no {}, who changes no defence by being worshipped",
                god.name
            ));
        }
        notes.extend(self.untrained_form(&character));
        Edited { character, notes }
    }

    /// A form that was once a spell needs a skill which a character of that time cannot have.
    fn untrained_form(&self, character: &Character) -> Option<String> {
        let form = self.data().forms.find(character.form.as_ref()?)?;
        let (lowest, _) =
            form.skill.filter(|_| !character.skills.contains_key(&Skill::Shapeshifting))?;
        let name = form.name;
        (lowest.0 > 0).then(|| {
            format!(
                "in {self}, {name} form is weak below Shapeshifting {}, and the character has none",
                lowest.0
            )
        })
    }
}

fn is_idle_god(name: &str) -> bool {
    let newest = catalogue().releases_with(Section::God, name).and_then(|it| it.names().last());
    let rules = newest.and_then(|release| release.parse::<Ruleset>().ok());
    rules.is_some_and(|it| it.data().gods.find(name).is_some_and(|god| !god.influence().matters()))
}
