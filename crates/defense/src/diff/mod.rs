//! Old against new: what moved between two rule sets, and which change moved it.
//!
//! Displayed numbers mislead, so every comparison has odds in it too: of the request's attack, or
//! else of a monster that suits the character's level.

mod delta;
mod evaluator;
mod history;
mod listing;
mod remarks;
mod reply;
mod roster;
mod topic;

use serde::{Deserialize, Serialize};

pub use self::delta::Step;
use self::evaluator::Evaluator;
pub use self::history::{History, Outcome, ReleaseResult, notes_by_span};
pub use self::listing::{Changes, Listing};
pub use self::roster::{Judgement, NamedRequest, RiskChange, Roster, RosterResult, roster};
use crate::calc::Answer;
use crate::fight::Opponent;
use crate::input::{Request, Rules, verbatim};
use crate::{Change, Error, ErrorCode, NoteKind, Notes, Question, Ruleset, Subject};

/// A request under two rule sets, and the changes that explain the difference.
///
/// The changes are applied one at a time, through the common ancestor of the two, so either may be
/// older or a what-if. Each rule set on the way borrows what it lacks, unless `strict` is set. Then
/// a stretch in which the character cannot exist is one step, with the id `gap`.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Diff {
    /// The rules to start from. Left out, they are what a what-if `to` extends, else the
    /// character's release, else the release before `to`.
    #[serde(default, deserialize_with = "verbatim")]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub from: Option<Rules>,
    /// The rules to end at, if not the latest.
    #[serde(default, deserialize_with = "verbatim")]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub to: Option<Rules>,
    /// Borrow nothing: refuse a character that either rule set cannot have
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "borrow"))]
    pub strict: bool,
    /// Show each change's keys, with their old and new values, as for a what-if
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keys: bool,
    /// With no character: only the changes on one topic, such as shields, evasion or encumbrance,
    /// with their numbers, and from the oldest release unless another is given
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "keys"))]
    pub topic: Option<String>,
}

/// One character under two rule sets, and the changes between.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Diff"))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(enumset::EnumSet::new(), NoteKind::Carried)))]
#[non_exhaustive]
pub struct DiffResult {
    /// The result under the first rule set.
    pub from: Answer,
    /// The result under the second.
    pub to: Answer,
    /// What the odds are of.
    pub attack: Opponent,
    /// Each change that moved the character, in order. Their exact deltas sum to the whole difference.
    pub changes: Vec<Step>,
    /// What was borrowed from another release, or left off, at either end.
    #[serde(flatten)]
    pub notes: Notes,
}

impl Question for Diff {
    type Answer = DiffResult;

    fn answer(&self, subject: &Subject) -> Result<DiffResult, Error> {
        let request = self.checked(subject.request.clone())?;
        let (from, to) =
            self.ends(if self.from.is_none() { subject.file().rules()? } else { None })?;
        let way = from.walk_to(&to, self.keys);
        let mut diff = along([&from, &to], &way, &request, subject.home())?;
        let befores = [&from].into_iter().chain(way.iter().map(|(_, rules)| rules));
        for ((change, after), before) in way.iter().zip(befores) {
            if let Some(step) = diff.changes.iter_mut().find(|step| step.change == *change) {
                step.change.describe(before, after);
            }
        }
        diff.from.annotate(subject);
        diff.to.annotate(subject);
        Ok(diff)
    }

    fn line(&self, subject: &Subject, diff: &DiffResult) -> Option<String> {
        let ends = format!("{}, {}", diff.from.ruleset, diff.to.ruleset);
        Some(crate::line::of(&ends, &subject.title(), &diff.gist()))
    }
}

impl Diff {
    /// The rule sets at both ends, for a character whose own release is `own`.
    pub fn ends(&self, own: Option<Ruleset>) -> Result<(Ruleset, Ruleset), Error> {
        let to = self.to.as_ref().map_or_else(|| Ok(Ruleset::latest()), Rules::load)?;
        let oldest = if self.topic.is_some() { Ruleset::releases().next() } else { None };
        let given =
            self.from.as_ref().map(Rules::load).or_else(|| oldest.map(str::parse)).transpose()?;
        let own = own.filter(|own| to.name() == to.release() && own.name() != to.name());
        let from = given.or(own).or_else(|| to.parent()).ok_or_else(|| {
            let message = format!("no release comes before {to}, so give `from`, or a later `to`");
            Error::new(ErrorCode::Syntax, message).in_field("from").quoting_keys()
        })?;
        Ok((from, to))
    }

    /// The same, ending at the subject's rules unless it names its own end.
    fn ending_at(&self, subject: &Subject) -> Self {
        let to = self.to.clone().unwrap_or_else(|| Rules::Loaded(subject.rules.clone()));
        Self { to: Some(to), ..self.clone() }
    }

    /// The request as it is to be compared.
    fn checked(&self, mut request: Request) -> Result<Request, Error> {
        if self.topic.is_some() {
            let message = "a `topic` is for a list of changes, which has no character";
            return Err(Error::new(ErrorCode::Syntax, message).in_field("topic"));
        }
        Evaluator::check(&request)?;
        if self.strict {
            request.borrow = Some(false);
        }
        Ok(request)
    }
}

fn along(
    ends: [&Ruleset; 2],
    way: &[(Change, Ruleset)],
    request: &Request,
    home: Option<Ruleset>,
) -> Result<DiffResult, Error> {
    let ([from, to], evaluator) = (ends, Evaluator::new(request, home, &ends));
    let (first, last) = (evaluator.ask(from)?, evaluator.ask(to)?);
    if let Some(error) = first.shared_fault(&last) {
        return Err(error);
    }
    let changes = evaluator.steps(way, &first);
    let (from, to) = (first.answer, last.answer);
    let mut notes = from.figures.notes.clone();
    notes.extend(&to.figures.notes);
    let notes = notes.only(NoteKind::Carried);
    Ok(DiffResult { from, to, attack: evaluator.attack, changes, notes })
}
