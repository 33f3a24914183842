//! A character's figures.

mod answer;

use serde::{Deserialize, Serialize};

pub use self::answer::{Answer, Refusal};
use crate::{Character, Error, Question, Resolved, Spell, Subject};

/// A character's figures.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Calc {
    /// Show every term of every figure, with its rounding
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub explain: bool,
    /// Whether to repeat the character in the result, as is done by default.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub describe: Option<bool>,
    /// Whether the request's attack, swing and duel keep the statuses that a morgue's character
    /// died with. The figures always do.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub keep_statuses: bool,
}

/// The result of a request.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Calculation {
    /// The figures.
    #[serde(flatten)]
    pub answer: Answer,
    /// The file, where the command line read several.
    pub file: Option<String>,
    /// For a morgue, the character's name.
    pub name: Option<String>,
    /// For a morgue, its name, title, species and job.
    pub title: Option<String>,
    /// The character whose figures these are, as a request takes it.
    pub character: Option<Character>,
    /// For a morgue whose printed figures are not ours, the likely cause.
    pub disagreement: Option<String>,
    /// The spells that are named, if there are several; else those that the character has memorised.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<CastSpell>,
}

/// A spell's failure, power and damage.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CastSpell {
    /// The spell.
    pub name: String,
    /// Its failure in percent.
    pub failure: i64,
    /// Its power, if it has any.
    pub power: Option<i64>,
    /// Its dice, such as `3d12`, if it has plain ones.
    pub damage: Option<String>,
    /// The failure that a morgue prints for it.
    pub printed: Option<i64>,
    /// Why that is not ours, if it is not and the character is as it was played.
    pub cause: Option<String>,
    /// Likewise, how its power or its dice differ from those that are printed, and why.
    pub disagreement: Option<String>,
}

fn spells(subject: &Subject, caster: &Resolved) -> Vec<CastSpell> {
    let spells = match subject.request.spell {
        None => subject.spells(),
        Some(_) if subject.morgue().is_none() && subject.more_spells.is_empty() => Vec::new(),
        Some(_) => subject.named_spells().cloned().collect(),
    };
    let checks = subject.check.as_deref().into_iter().flatten().flat_map(|check| &check.spells);
    let cast = |spell: &Spell| {
        let (name, failure) = (spell.to_string(), caster.spell_failure(spell).ok()?);
        let check = checks.clone().find(|check| check.name == name);
        let as_played = check.filter(|_| subject.is_as_played());
        Some(CastSpell {
            power: caster.spell_power(spell).ok().filter(|it| *it > 0),
            damage: caster.spell_dice(spell),
            printed: check.map(|check| check.printed),
            cause: as_played.and_then(|it| it.cause.clone()),
            disagreement: as_played.and_then(|it| it.disagreement.clone()),
            name,
            failure,
        })
    };
    spells.iter().filter_map(cast).collect()
}

impl Question for Calc {
    type Answer = Calculation;

    fn answer(&self, subject: &Subject) -> Result<Calculation, Error> {
        let has_fights = subject.request.opponents().next().is_some();
        subject.adapt(|subject, resolved| {
            if !has_fights {
                return self.calculate(subject, resolved, resolved);
            }
            let rested = subject.rested(self.keep_statuses)?;
            let mut calculation = self.calculate(subject, resolved, &rested.resolve()?)?;
            calculation.answer.annotate(&rested);
            Ok(calculation)
        })
    }

    fn line(&self, subject: &Subject, calculation: &Calculation) -> Option<String> {
        let (answer, request) = (&calculation.answer, &subject.request);
        let mut parts = vec![calculation.gist()];
        parts.extend([answer.swing_gist(request), answer.duel_gist(request)].into_iter().flatten());
        Some(subject.line_with(&parts.join("; ")))
    }
}

impl Calc {
    /// The result for a subject that is adapted and `resolved` already. Any fights are the `fighter`'s.
    pub(crate) fn calculate(
        &self,
        subject: &Subject,
        resolved: &Resolved,
        fighter: &Resolved,
    ) -> Result<Calculation, Error> {
        let Subject { rules, request, .. } = subject;
        let mut answer = request.answer_with_fighter(resolved, fighter)?;
        answer.annotate(subject);
        if self.explain {
            answer.explanation = Some(rules.explain(&request.character, request.spell.as_ref())?);
        }
        let title = subject.morgue().map(|it| it.title.clone()).filter(|it| !it.is_empty());
        Ok(Calculation {
            answer,
            file: None,
            name: title.as_deref().map(|title| name_in(title).to_owned()),
            title,
            character: (self.describe != Some(false)).then(|| request.character.clone()),
            disagreement: subject.disagreement(),
            spells: spells(subject, resolved),
        })
    }
}

/// The game writes `Brakka the Skirmisher (Minotaur Fighter)`, or `Brakka, Slayer (MiFi)`.
fn name_in(title: &str) -> &str {
    let end = [" the ", ", ", " ("].iter().filter_map(|mark| title.find(mark)).min();
    &title[..end.unwrap_or(title.len())]
}
