//! Everything that gives AC, EV or SH.

use defense_core::{Section, Target, names};
use defense_rulesets::ReleaseSet;
use itertools::{Itertools, chain, iproduct};
use serde::Serialize;
use toml::Value;

use super::effects::{FormSkill, phrase};
use super::{Entry, Kind, words};
use crate::Ruleset;
use crate::rules::AnyTable;
use crate::rules::algebra::{Part, Term};
use crate::rules::rows::Effect;

/// One thing that gives or takes a defence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Source {
    /// Where it comes in the term's algebra: `lasting EV`, `multiplier`.
    pub part: &'static str,
    /// What sort of thing it is: `mutation`, `jewellery`.
    pub kind: &'static str,
    /// Its name.
    pub name: String,
    /// How much it gives and when, for people.
    pub amount: String,
}

pub(super) fn of(term: &str, rules: &Ruleset) -> Vec<Source> {
    let parts = Term::find(&names::fold(term)).into_iter().flat_map(|(_, term)| &term.parts);
    let mut sources = Vec::new();
    for (part, table) in iproduct!(parts, rules.data().tables()) {
        let section = table.section();
        let kind = if section == Section::Interaction { Section::Status } else { section }.into();
        for name in table.names().into_iter().sorted_by_key(|it| it.to_lowercase()) {
            let amount = amount(part, table, name, rules).filter(|it| !it.is_empty());
            let source = |amount| Source { part: &part.name, kind, name: name.to_owned(), amount };
            sources.extend(amount.map(source));
        }
    }
    sources
}

/// What the row of that name gives to the part, which is nothing for most.
fn amount(part: &Part, table: &dyn AnyTable, name: &str, rules: &Ruleset) -> Option<String> {
    let (row, influence) = (table.value_of(name)?, table.influence_of(name)?);
    let property = part.property.as_deref();
    if table.section() == Section::Property && property == Some(name) {
        return Some("the number in an artefact's braces".to_owned());
    }
    let number = |value: Option<&Value>| value?.as_integer().filter(|it| *it != 0);
    let is_worn = matches!(table.section(), Section::Armour | Section::Artefact);
    let of_key =
        part.key.as_ref().filter(|_| is_worn).and_then(|key| match key.strip_prefix('-') {
            Some(key) => number(row.get(key)).map(|it| -it),
            None => number(row.get(key)),
        });
    let of_property = property.and_then(|it| number(row.get("properties")?.get(it)));
    let is_its_plus = property.is_some() && row.get("plus_is").and_then(Value::as_str) == property;
    let of_plus = is_its_plus
        .then(|| number(row.get("plus")).map_or("its enchantment".into(), |it| it.to_string()));

    let form = rules.data().forms.find(name).filter(|_| table.section() == Section::Form);
    let skill = form.and_then(|it| it.skill).map(|(low, high)| (low.0, high.0));
    let effects = influence.effects.iter().filter(|(target, _)| part.targets.contains(target));
    let flags = part.flags.iter().filter(|flag| influence.grants.contains(**flag));
    let amounts = chain!(
        chain!(of_key, of_property).map(|it| it.to_string()),
        of_plus,
        effects.map(|(target, effect)| in_words(target, effect, skill)),
        flags.filter_map(|flag| words::consequence(*flag)).map(str::to_owned),
    );
    let all = amounts.reduce(|all, next| format!("{all}; {next}"))?;
    Some(all + &phrase(", only ", influence.when, words::all_of))
}

/// `2 at level 1, 3 at level 2`.
fn in_words(target: Target, effect: &Effect, skill: FormSkill) -> String {
    let mut entry = Entry::new(Kind::Term, "", ReleaseSet::default());
    entry.add_effect(target, effect, skill);
    let name = words::target(target).0;
    entry.facts.iter().map(|it| it.text() + &it.label[name.len()..]).join(", ")
}
