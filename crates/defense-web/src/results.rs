//! The calls that give what the commands of the same names print as JSON.

use defense::diff::{self, Diff, Era};
use defense::lookup::Entry;
use defense::odds::Outlook;
use defense::request::Answer;
use defense::{Error, ErrorCode, Ruleset};
use serde::Deserialize;

use crate::asked::{Asked, Rules};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CalcArguments {
    request: Asked,
    /// The rules to use, whichever the request names.
    rules: Option<Rules>,
    /// Whether to add every term of every figure.
    #[serde(default)]
    explain: bool,
}

pub fn calc(arguments: CalcArguments) -> Result<Answer, Error> {
    let (rules, request) = arguments.request.under(arguments.rules.as_ref())?;
    let mut answer = request.answer(&rules)?;
    if arguments.explain {
        answer.explanation = Some(rules.explain(&request.character, request.spell.as_ref())?);
    }
    Ok(answer)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OddsArguments {
    request: Asked,
    /// The rules to use, whichever the request names.
    rules: Option<Rules>,
    /// For how many turns to give the chance of dying. The character needs its `hp`.
    turns: Option<i64>,
}

pub fn odds(arguments: OddsArguments) -> Result<Outlook, Error> {
    let (rules, request) = arguments.request.under(arguments.rules.as_ref())?;
    let lacking = |field, message| Error::new(ErrorCode::Syntax, message).in_field(field);
    let attack = request.attack.as_ref();
    let attack = attack.ok_or_else(|| lacking("attack", "odds need the request's `attack`"))?;
    let fight = rules.resolve(&request.character)?.fight(attack)?;
    let mut outlook = fight.outlook()?;
    if let Some(turns) = arguments.turns {
        let hp = request.character.hp;
        let hp = hp.ok_or_else(|| lacking("character.hp", "`turns` needs the character's `hp`"))?;
        outlook.deaths = Some(fight.deaths(hp, turns)?);
    }
    Ok(outlook)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DiffArguments {
    request: Asked,
    /// The rules to start from.
    from: Rules,
    /// The rules to end at.
    to: Rules,
}

pub fn diff(DiffArguments { request, from, to }: DiffArguments) -> Result<Diff, Error> {
    diff::diff(&from.load()?, &to.load()?, &request.read()?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HistoryArguments {
    request: Asked,
}

pub fn history(arguments: HistoryArguments) -> Result<Vec<Era>, Error> {
    Ok(diff::history(&arguments.request.read()?))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LookupArguments {
    name: String,
    /// The rules to look in, if not the latest.
    rules: Option<Rules>,
}

pub fn lookup(LookupArguments { name, rules }: LookupArguments) -> Result<Vec<Entry>, Error> {
    rules.map_or_else(|| Ok(Ruleset::latest()), |rules| rules.load())?.lookup(&name)
}
