//! Questions about the rules alone.

use serde::{Deserialize, Serialize};

use super::{Found, History, Kind, Listed, Listing, Summary};
use crate::{Error, ErrorCode, Figure, FigureInfo, Pip, Question, Ruleset, Skill, Subject, line};

/// What the rules know of a name, or the names of one kind.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lookup {
    /// The name, from any release.
    pub name: Option<String>,
    /// Only things of this kind, where several share the name.
    pub kind: Option<Kind>,
    /// The kind whose names to list, in place of `name`.
    pub list: Option<Kind>,
    /// Whether to give the changes to the thing of that name, in place of its facts.
    #[serde(default)]
    pub history: bool,
}

/// What a lookup gives.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum LookupAnswer {
    /// For a name.
    Found(Found),
    /// For a list.
    Listing(Listing),
    /// For a name, with `history`.
    History(History),
}

impl Question for Lookup {
    type Answer = LookupAnswer;

    fn answer(&self, Subject { rules, .. }: &Subject) -> Result<LookupAnswer, Error> {
        match (&self.name, self.list) {
            (Some(name), None) if self.history => {
                History::of(rules, name, self.kind).map(LookupAnswer::History)
            }
            (Some(name), None) => Found::of(rules, name, self.kind).map(LookupAnswer::Found),
            (None, Some(kind)) if !self.history => {
                let (ruleset, names) = (rules.name().to_owned(), rules.names(kind));
                Ok(LookupAnswer::Listing(Listing { ruleset, kind, names }))
            }
            _ => {
                let message = "a lookup takes a `name`, or else a kind to `list`";
                Err(Error::new(ErrorCode::Syntax, message).in_field("name"))
            }
        }
    }

    fn line(&self, _: &Subject, answer: &LookupAnswer) -> Option<String> {
        let LookupAnswer::Found(Found { ruleset, entries }) = answer else { return None };
        let first = entries.first()?;
        Some(line::of(ruleset, &format!("{}: {}", first.name, first.kind), &first.gist()))
    }
}

/// All the names that a rule set has.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Names {}

/// All that one rule set has, each list in alphabetical order.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Names"))]
pub(crate) struct NameLists {
    species: Vec<Listed>,
    skills: Vec<SkillName>,
    items: Vec<Listed>,
    artefacts: Vec<Listed>,
    forms: Vec<Listed>,
    mutations: Vec<Listed>,
    statuses: Vec<Listed>,
    gods: Vec<Listed>,
    spells: Vec<Listed>,
    monsters: Vec<Listed>,
    places: Vec<Listed>,
    pips: Vec<Pip>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SkillName {
    key: Skill,
    title: String,
}

impl Question for Names {
    type Answer = NameLists;

    fn answer(&self, Subject { rules, .. }: &Subject) -> Result<NameLists, Error> {
        let skill = |it: Listed| Ok(SkillName { key: it.name.parse()?, title: it.name });
        let skills = rules.names(Kind::Skill).into_iter().map(skill);
        Ok(NameLists {
            species: rules.names(Kind::Species),
            skills: skills.collect::<Result<_, Error>>()?,
            items: rules.names(Kind::Item),
            artefacts: rules.names(Kind::Artefact),
            forms: rules.names(Kind::Form),
            mutations: rules.names(Kind::Mutation),
            statuses: rules.names(Kind::Status),
            gods: rules.names(Kind::God),
            spells: rules.names(Kind::Spell),
            monsters: rules.names(Kind::Monster),
            places: rules.names(Kind::Place),
            pips: Pip::all().collect(),
        })
    }
}

/// The table of figures: what each is called, how it is shown, and where a result has it.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Figures {}

impl Question for Figures {
    type Answer = Vec<FigureInfo>;

    fn answer(&self, _: &Subject) -> Result<Self::Answer, Error> {
        Ok(Figure::all().map(|figure| *figure.info()).collect())
    }
}

/// The names of the built-in rule sets.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rulesets {}

/// The names of the built-in rule sets.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Rulesets"))]
pub(crate) struct RulesetNames {
    /// The game's releases, oldest first.
    releases: Vec<&'static str>,
    /// The rules as CrawlWiki's pages give them.
    wiki: Vec<&'static str>,
    /// The newest release.
    latest: &'static str,
    /// The version of the development build that the rule set `trunk` follows.
    trunk: &'static str,
}

impl Question for Rulesets {
    type Answer = RulesetNames;

    fn answer(&self, _: &Subject) -> Result<RulesetNames, Error> {
        let is_wiki = |name: &&str| !Ruleset::releases_and_trunk().any(|it| it == *name);
        Ok(RulesetNames {
            releases: Ruleset::releases().collect(),
            wiki: Ruleset::builtins().filter(is_wiki).collect(),
            latest: Ruleset::latest().release(),
            trunk: Ruleset::trunk_build(),
        })
    }
}

/// Each built-in rule set, with what it changed.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Summaries {}

impl Question for Summaries {
    type Answer = Vec<Summary>;

    fn answer(&self, _: &Subject) -> Result<Self::Answer, Error> {
        Ruleset::builtins().map(|name| Ok(Summary::of(&name.parse()?))).collect()
    }
}
