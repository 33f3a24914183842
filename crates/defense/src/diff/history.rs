//! One character in every release.

use defense_core::Note;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Step;
use super::evaluator::Evaluator;
use crate::calc::Answer;
use crate::fight::Opponent;
use crate::{Error, Question, Ruleset, Subject, parallel};

/// A request in each release, oldest first, and last in trunk if it is from there.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Add a row for trunk, as for a character from trunk
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub trunk: bool,
    /// Whether to leave out offence and the changes between releases, which take most of the time.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub brief: bool,
}

/// A character in one release.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReleaseResult {
    /// Its result there, or why it has none.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// What the odds are of.
    pub attack: Opponent,
    /// The changes that moved it since the last release in which it has figures.
    pub changes: Vec<Step>,
}

impl ReleaseResult {
    /// Its result there, if it has one.
    pub fn answer(&self) -> Option<&Answer> {
        match &self.outcome {
            Outcome::Answer(answer) => Some(answer),
            Outcome::Gap { .. } => None,
        }
    }
}

/// A result, or a gap.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Outcome {
    /// The character exists in this release, if need be by borrowing.
    Answer(Box<Answer>),
    /// It does not.
    Gap {
        /// The release.
        ruleset: &'static str,
        /// What the release lacks or forbids.
        error: Error,
    },
}

impl Question for History {
    type Answer = Vec<ReleaseResult>;

    fn answer(&self, subject: &Subject) -> Result<Vec<ReleaseResult>, Error> {
        Evaluator::check(&subject.request)?;
        let evaluator = Evaluator::new(&subject.request, subject.home(), &[]);
        let evaluator = if self.brief { evaluator.defence_only() } else { evaluator };
        let own = subject.request.ruleset.as_deref().and_then(|name| name.parse::<Ruleset>().ok());
        let has_trunk = self.trunk || own.is_some_and(|rules| rules.release() == "trunk");
        let names = Ruleset::releases().chain(has_trunk.then_some("trunk"));
        let all: Vec<(&str, Ruleset)> =
            names.map(|it| it.parse().map(|rules| (it, rules))).try_collect()?;
        let replies = parallel::map(&all, |(_, rules)| evaluator.ask(rules));
        Ok(parallel::map(&(0..all.len()).collect_vec(), |&at| {
            let ((ruleset, rules), attack) = (&all[at], evaluator.attack.clone());
            let mut answer = match &replies[at] {
                Ok(reply) => Box::new(reply.answer.clone()),
                Err(error) => {
                    let outcome = Outcome::Gap { ruleset, error: error.clone() };
                    return ReleaseResult { outcome, attack, changes: Vec::new() };
                }
            };
            let last = (0..at).rev().find_map(|it| Some((&all[it].1, replies[it].as_ref().ok()?)));
            let steps =
                |(from, first): (&Ruleset, _)| evaluator.steps(&from.walk_to(rules, false), first);
            let changes = last.filter(|_| !self.brief).map(steps).unwrap_or_default();
            answer.annotate(subject);
            ReleaseResult { outcome: Outcome::Answer(answer), attack, changes }
        }))
    }
}

/// What the releases borrowed, left off or held to a bound: each thing once for each run of
/// releases in which it was.
pub fn notes_by_span(results: &[ReleaseResult]) -> Vec<String> {
    let answers: Vec<&Answer> = results.iter().filter_map(ReleaseResult::answer).collect();
    let is_of_release = |note: &&Note| !matches!(note, Note::Plain(_) | Note::UnknownWord { .. });
    let (mut said, mut sentences) = (Vec::new(), Vec::new());
    for note in answers.iter().flat_map(|answer| answer.figures.notes.iter()).filter(is_of_release)
    {
        if said.contains(&note) {
            continue;
        }
        said.push(note);
        let applies = |answer: &Answer| answer.figures.notes.iter().any(|it| it == note);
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
