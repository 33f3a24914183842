//! Gear, training and sweeps. Each is judged by the request's attack, or else by monsters that
//! suit the character's level, and priced by the request's spell.

use defense::advice::{
    Advisor, Choice, Comparison, Figure, Grid, Rack, Split, Sweep, SweepTable, Thresholds,
    Training, Yardstick,
};
use defense::request::Request;
use defense::{Character, Error, Ruleset, Slot};
use serde::Deserialize;

use crate::asked::{Asked, Rules};

/// What to try in place of what is worn.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct Gear {
    /// Each as `--try` takes it: `+2 kite shield`, `no shield`, `battleaxe; no shield`.
    r#try: Vec<String>,
    /// Items, each taken as one name whatever it holds: a morgue's `pack`.
    items: Vec<String>,
    /// Going without, and every plain item of this kind.
    all: Option<All>,
    /// The enchantment of `all`. Left out, it is that of the one that is worn.
    plus: Option<i64>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
enum All {
    Shields,
    Armour,
}

impl Gear {
    fn choices(&self, rules: &Ruleset, character: &Character) -> Vec<Choice> {
        let all = self.all.into_iter().flat_map(|all| {
            let (rack, slot) = match all {
                All::Shields => (Rack::Shields, Slot::Offhand),
                All::Armour => (Rack::Armour, Slot::Body),
            };
            Choice::all(rack, rules, self.plus.unwrap_or_else(|| worn_plus(slot, rules, character)))
        });
        let tried = self.r#try.iter().map(|text| Choice::from(text.as_str()));
        all.chain(self.items.iter().map(Choice::wear)).chain(tried).collect()
    }
}

fn worn_plus(slot: Slot, rules: &Ruleset, character: &Character) -> i64 {
    let mut worn = character.equipment.iter().filter_map(|name| rules.item(name).ok());
    worn.find(|item| item.slot == slot).map_or(0, |item| item.plus)
}

fn yardstick(request: &Request) -> Yardstick {
    let against = request.attack.iter().cloned().fold(Yardstick::default(), Yardstick::against);
    request.spell.iter().cloned().fold(against, Yardstick::casting)
}

fn advisor((rules, request): &(Ruleset, Request)) -> Result<Advisor, Error> {
    Advisor::new(rules, &request.character, &yardstick(request))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CompareArguments {
    request: Asked,
    /// The rules to use, whichever the request names.
    rules: Option<Rules>,
    gear: Gear,
}

pub fn compare(arguments: CompareArguments) -> Result<Comparison, Error> {
    let subject @ (rules, request) = &arguments.request.under(arguments.rules.as_ref())?;
    let mut comparison =
        advisor(subject)?.compare(&arguments.gear.choices(rules, &request.character));
    comparison.rank();
    Ok(comparison)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ThresholdsArguments {
    request: Asked,
    rules: Rules,
    plus: Option<i64>,
    delay: f64,
}

pub fn thresholds(arguments: ThresholdsArguments) -> Result<Thresholds, Error> {
    let subject @ (rules, request) = &arguments.request.under(Some(&arguments.rules))?;
    let plus =
        arguments.plus.unwrap_or_else(|| worn_plus(Slot::Offhand, rules, &request.character));
    advisor(subject)?.shield_thresholds(plus, arguments.delay)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TrainArguments {
    request: Asked,
    /// The rules to use, whichever the request names.
    rules: Option<Rules>,
}

pub fn train(arguments: TrainArguments) -> Result<Training, Error> {
    advisor(&arguments.request.under(arguments.rules.as_ref())?)?.train()
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SplitArguments {
    request: Asked,
    rules: Rules,
    points: i64,
}

pub fn split(arguments: SplitArguments) -> Result<Split, Error> {
    advisor(&arguments.request.under(Some(&arguments.rules))?)?.split(arguments.points)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SweepArguments {
    request: Asked,
    /// What varies, as `--vary` takes it: `shields=0..27:0.5`.
    vary: String,
    /// What to give at each step: `sh`, `exact_ev`, `damage`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Figure>"))]
    figures: Vec<String>,
    /// A series for each of these, in place of the request's own rule set.
    #[serde(default)]
    rulesets: Vec<Rules>,
    /// A series for each of these.
    gear: Option<Gear>,
}

pub fn sweep(arguments: SweepArguments) -> Result<SweepTable, Error> {
    let (first, request) = arguments.request.under(arguments.rulesets.first())?;
    let figures = arguments.figures.iter().map(|figure| figure.parse());
    let grid = Grid::new(arguments.vary.parse()?)
        .figures(figures.collect::<Result<Vec<Figure>, _>>()?)
        .choices(arguments.gear.unwrap_or_default().choices(&first, &request.character))
        .yardstick(yardstick(&request));
    let others = arguments.rulesets.iter().skip(1).map(Rules::load);
    let rulesets = std::iter::once(Ok(first)).chain(others).collect::<Result<Vec<_>, _>>()?;
    let sweep = Sweep::new(&rulesets, &request.character, &grid)?;
    Ok(sweep.table(sweep.rows().collect()))
}
