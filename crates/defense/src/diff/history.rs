//! One character in every release.

use defense_core::Note;
use serde::Serialize;

use super::{Question, Step};
use crate::input::{Answer, Request};
use crate::odds::Attack;
use crate::{Change, Error, Ruleset};

/// A character in one release.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Era {
    /// Its result there, or why it has none.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// For a release that lacks something, its result once it has borrowed that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub borrowed: Option<Box<Answer>>,
    /// What the odds are of.
    pub attack: Attack,
    /// The changes that moved it since the last release in which it has figures.
    pub changes: Vec<Step>,
}

impl Era {
    /// Its result there, whether or not the release had to borrow for it.
    pub fn answer(&self) -> Option<&Answer> {
        match &self.outcome {
            Outcome::Answer(answer) => Some(answer),
            Outcome::Gap { .. } => self.borrowed.as_deref(),
        }
    }
}

/// A result, or a gap.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Outcome {
    /// The character exists in this release.
    Answer(Box<Answer>),
    /// It does not.
    Gap {
        /// The release.
        ruleset: &'static str,
        /// What the release lacks or forbids.
        error: Error,
    },
}

/// The character in each release, oldest first, and last in trunk if that is the request's `ruleset`.
///
/// ```
/// use defense::diff::{Outcome, history};
/// use defense::{Character, request::Request};
///
/// let eras = history(&Request::new(Character::new("Formicid")));
/// assert!(matches!(eras[0].outcome, Outcome::Gap { ruleset: "0.13", .. }));
/// assert!(eras[0].borrowed.is_some());
/// assert!(matches!(eras[1].outcome, Outcome::Answer(_)));
/// ```
pub fn history(request: &Request) -> Vec<Era> {
    eras(request, &Question::new(request, &[]), |from, to| from.walk_to(to, false))
}

/// As [`history`], without offence or the changes between releases, which take most of its time.
#[doc(hidden)]
pub fn brief_history(request: &Request) -> Vec<Era> {
    eras(request, &Question::new(request, &[]).defence_only(), |_, _| Vec::new())
}

fn eras(
    request: &Request,
    question: &Question,
    way: impl Fn(&Ruleset, &Ruleset) -> Vec<(Change, Ruleset)>,
) -> Vec<Era> {
    let mut last: Option<(Ruleset, Answer)> = None;
    let era = |ruleset: &'static str| {
        let rules: Ruleset = ruleset.parse().expect("a release is built in");
        let gap = |error| Outcome::Gap { ruleset, error };
        let attack = question.attack.clone();
        let reply = match question.ask(&rules) {
            Ok(reply) => reply,
            Err(error) => {
                return Era { outcome: gap(error), borrowed: None, attack, changes: Vec::new() };
            }
        };
        let earlier = last.replace((rules.clone(), reply.answer.clone()));
        let since = |(from, first): (Ruleset, _)| question.steps(&way(&from, &rules), &first);
        let changes = earlier.map(since).unwrap_or_default();
        let lack = if reply.answer.carried.is_empty() { None } else { question.lack_of(&rules) };
        let answer = Box::new(reply.answer);
        match lack {
            Some(error) => Era { outcome: gap(error), borrowed: Some(answer), attack, changes },
            None => Era { outcome: Outcome::Answer(answer), borrowed: None, attack, changes },
        }
    };
    let named = request.ruleset.as_deref().and_then(|name| name.parse::<Ruleset>().ok());
    let trunk = named.map(|rules| rules.release()).filter(|release| *release == "trunk");
    Ruleset::releases().chain(trunk).map(era).collect()
}

/// What the releases borrowed, left off or held to a bound: each thing once for each run of
/// releases in which it was.
pub fn notes_by_span(eras: &[Era]) -> Vec<String> {
    let answers: Vec<&Answer> = eras.iter().filter_map(Era::answer).collect();
    let is_of_release = |note: &&Note| !matches!(note, Note::Plain(_) | Note::UnknownWord { .. });
    let (mut said, mut sentences) = (Vec::new(), Vec::new());
    for note in answers.iter().flat_map(|answer| &answer.notes).filter(is_of_release) {
        if said.contains(&note) {
            continue;
        }
        said.push(note);
        let applies = |answer: &Answer| answer.notes.contains(note);
        for run in answers.chunk_by(|a, b| applies(a) == applies(b)).filter(|run| applies(run[0])) {
            sentences.push(match run {
                [first, .., last] => {
                    note.sentence(&format!("{} to {}", first.ruleset, last.ruleset))
                }
                _ => note.sentence(&run[0].ruleset),
            });
        }
    }
    sentences
}
