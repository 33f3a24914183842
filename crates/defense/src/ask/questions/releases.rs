//! Characters under several rule sets.

use crate::diff::{self, Entrant, Era, Listing, Outcome, Standing};
use crate::input::Request;
use crate::{Error, ErrorCode, Ruleset};
use serde::Deserialize;

use crate::ask::arguments::verbatim;
use crate::ask::{Question, Rules, Source};

/// A request under two rule sets, and the changes that explain the difference.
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

impl Diff {
    /// The rule sets at both ends, for a character whose own release is `own`.
    pub fn ends(&self, own: Option<Ruleset>) -> Result<(Ruleset, Ruleset), Error> {
        let to = self.to.as_ref().map_or_else(|| Ok(Ruleset::latest()), Rules::load)?;
        let oldest = Ruleset::releases().next().filter(|_| self.topic.is_some());
        let given =
            self.from.as_ref().map(Rules::load).or_else(|| oldest.map(str::parse)).transpose()?;
        let own = own.filter(|own| to.name() == to.release() && own.name() != to.name());
        let from = given.or(own).or_else(|| to.parent()).ok_or_else(|| {
            let message = format!("{to} extends nothing, so give `from`");
            Error::new(ErrorCode::Syntax, message).in_field("from").quoting_keys()
        })?;
        Ok((from, to))
    }

    /// The changes of the rules themselves.
    pub fn listing(&self) -> Result<Listing, Error> {
        let (from, to) = self.ends(None)?;
        match &self.topic {
            Some(topic) => Listing::on_topic(&from, &to, topic),
            None if self.keys => Ok(Listing::with_keys(&from, &to)),
            None => Ok(Listing::between(&from, &to)),
        }
    }

    fn refuse_a_topic(&self) -> Result<(), Error> {
        let message = "a `topic` is for a list of changes, which has no character";
        let refusal = || Error::new(ErrorCode::Syntax, message).in_field("topic");
        self.topic.as_ref().map_or(Ok(()), |_| Err(refusal()))
    }

    /// Who of `entrants` gains, and who loses.
    pub fn standings(&self, mut entrants: Vec<Entrant>) -> Result<Vec<Standing>, Error> {
        self.refuse_a_topic()?;
        let (from, to) = self.ends(None)?;
        entrants.iter_mut().for_each(|entrant| self.set_borrowing(&mut entrant.request));
        Ok(diff::standings(&from, &to, &entrants))
    }

    fn ending_at(&self, rules: &Ruleset) -> Self {
        Self { to: self.to.clone().or_else(|| Some(Rules::Loaded(rules.clone()))), ..self.clone() }
    }

    fn set_borrowing(&self, request: &mut Request) {
        if self.strict {
            request.borrow = Some(false);
        }
    }
}

impl Question for Diff {
    type About = Source;
    type Answer = diff::Diff;

    fn answer(&self, source: &Source) -> Result<diff::Diff, Error> {
        self.refuse_a_topic()?;
        let own = if self.from.is_none() { source.rules()? } else { None };
        let (from, to) = self.ends(own)?;
        let mut request = source.request_with_release();
        self.set_borrowing(&mut request);
        let compare = if self.keys { diff::diff_with_keys } else { diff::diff };
        let mut diff = compare(&from, &to, &request)?;
        source.annotate(&mut diff.from);
        source.annotate(&mut diff.to);
        Ok(diff)
    }
}

/// The changes from one rule set to another: a diff that has no character.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Changes(Diff);

impl Question for Changes {
    type About = Ruleset;
    type Answer = Listing;

    fn answer(&self, rules: &Ruleset) -> Result<Listing, Error> {
        self.0.ending_at(rules).listing()
    }
}

/// A dozen familiar builds under two rule sets, from who gains most to who loses most.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Roster(Diff);

impl Question for Roster {
    type About = Ruleset;
    type Answer = Vec<Standing>;

    fn answer(&self, rules: &Ruleset) -> Result<Vec<Standing>, Error> {
        self.0.ending_at(rules).standings(diff::roster())
    }
}

/// A request in each release, oldest first.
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

impl Question for History {
    type About = Source;
    type Answer = Vec<Era>;

    fn answer(&self, source: &Source) -> Result<Vec<Era>, Error> {
        let mut request = source.request_with_release();
        if self.trunk {
            request.ruleset = Some("trunk".to_owned());
        }
        let mut eras =
            if self.brief { diff::brief_history(&request) } else { diff::history(&request) };
        for era in &mut eras {
            if let (Outcome::Answer(answer), _) | (_, Some(answer)) =
                (&mut era.outcome, &mut era.borrowed)
            {
                source.annotate(answer);
            }
        }
        Ok(eras)
    }
}
