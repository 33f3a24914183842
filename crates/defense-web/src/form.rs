//! What the page's form offers, and the edits that it makes.

use defense::advice::{Advisor, Basis, Yardstick};
use defense::lookup::{Kind, Listed};
use defense::request::Request;
use defense::{Character, Error, Ruleset, Skill, Spell};
use serde::{Deserialize, Serialize};

use crate::asked::{Asked, Rules};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NoArguments {}

/// The names of the built-in rule sets.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rulesets {
    /// The game's releases, oldest first.
    releases: Vec<&'static str>,
    /// The rules as CrawlWiki's pages give them.
    wiki: Vec<&'static str>,
    /// The newest release.
    latest: &'static str,
}

pub fn rulesets(_: NoArguments) -> Result<Rulesets, Error> {
    let releases: Vec<_> = Ruleset::releases().collect();
    let wiki = Ruleset::builtins().filter(|name| !releases.contains(name)).collect();
    Ok(Rulesets { latest: Ruleset::latest().release(), releases, wiki })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NamesArguments {
    rules: Rules,
}

/// All that one rule set has, each list in alphabetical order.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Names {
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SkillName {
    key: Skill,
    title: String,
}

pub fn names(arguments: NamesArguments) -> Result<Names, Error> {
    let rules = arguments.rules.load()?;
    let skill = |listed: Listed| Ok(SkillName { key: listed.name.parse()?, title: listed.name });
    Ok(Names {
        species: rules.names(Kind::Species),
        skills: rules.names(Kind::Skill).into_iter().map(skill).collect::<Result<_, Error>>()?,
        items: rules.names(Kind::Item),
        artefacts: rules.names(Kind::Artefact),
        forms: rules.names(Kind::Form),
        mutations: rules.names(Kind::Mutation),
        statuses: rules.names(Kind::Status),
        gods: rules.names(Kind::God),
        spells: rules.names(Kind::Spell),
        monsters: rules.names(Kind::Monster),
    })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TypicalArguments {
    request: Asked,
    spells: Vec<String>,
}

/// Monsters that suit the character, and the one of `spells` that says most about its gear.
pub fn typical(arguments: TypicalArguments) -> Result<Basis, Error> {
    let (rules, Request { character, .. }) = arguments.request.under(None)?;
    let spells: Vec<Spell> = arguments.spells.iter().map(Spell::named).collect();
    let yardstick = Yardstick::default().casting_one_of(&spells, &rules.resolve(&character)?);
    Ok(Advisor::new(&rules, &character, &yardstick)?.compare(&[]).basis)
}

/// A character after a change, with a sentence for each thing that followed from it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Edited {
    character: Character,
    notes: Vec<String>,
}

impl From<defense::Edited> for Edited {
    fn from(edited: defense::Edited) -> Self {
        Self { character: edited.character, notes: edited.notes }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CarryArguments {
    request: Asked,
    rules: Rules,
}

pub fn carry(arguments: CarryArguments) -> Result<Edited, Error> {
    let (rules, request) = arguments.request.under(Some(&arguments.rules))?;
    Ok(rules.carry(&request.character).into())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EditArguments {
    request: Asked,
    rules: Rules,
    edit: Edit,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[serde(rename_all = "lowercase")]
enum Edit {
    Wear(String),
    Remove(String),
    Form(Option<String>),
}

pub fn edit(arguments: EditArguments) -> Result<Edited, Error> {
    let (rules, request) = arguments.request.under(Some(&arguments.rules))?;
    let edit = match arguments.edit {
        Edit::Wear(item) => defense::Edit::Wear(item),
        Edit::Remove(item) => defense::Edit::Remove(item),
        Edit::Form(form) => defense::Edit::Form(form),
    };
    Ok(rules.edit(&request.character, &[edit])?.into())
}
