//! The JSON Schema of a rule set file, made from the types that its rows and formulas load into.

#![expect(dead_code, reason = "these types are only described: a file is read as TOML values")]

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};
use strum::VariantNames;

use super::Section;
use super::content::Rows;
use super::mechanics::{CombatRules, Rules};

/// Stands for a rule set file in `schemars::schema_for!`. It has no values.
#[derive(Debug)]
pub enum RulesetFile {}

/// A rule set: another one plus named changes, or a whole baseline.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields)]
struct File {
    /// The format of the file: 3. A baseline of an earlier one, or without it, takes from its release all that came later.
    format: Option<defense_core::Bounded<1, { defense_rulesets::FORMAT }>>,
    /// A built-in rule set, in quotes, or the path of a file, relative to this one.
    extends: Option<String>,
    /// In place of `extends`, for a baseline: the release whose monsters and spells it has.
    release: Option<String>,
    /// The changes, in the order in which they apply.
    change: Option<Vec<ChangeTable>>,
    /// A baseline's formulas.
    rules: Option<Rules>,
    /// A baseline's formulas of combat.
    combat: Option<CombatRules>,
    /// A baseline's rows.
    add: Option<Rows>,
    /// The monsters and spells of its release that a baseline lacks.
    remove: Option<BTreeMap<SectionName, Vec<String>>>,
}

/// One named change. A section's key patches rows that are there already.
#[derive(JsonSchema)]
#[schemars(deny_unknown_fields, rename = "Change")]
struct ChangeTable {
    /// Its name, unique in the file.
    id: String,
    /// What it does, in a sentence.
    summary: Option<String>,
    /// How things stood before, as a clause that follows "Prior to 0.31,".
    before: Option<String>,
    /// Topics beyond those that its keys imply.
    topics: Option<Vec<String>>,
    /// The topics in whose history it is a major change. A what-if's change is major in all, if it does not say.
    major: Option<Vec<String>>,
    /// Whether it changes only what the screen shows.
    display_only: Option<bool>,
    /// Formulas to patch or replace.
    rules: Option<Rules>,
    /// Formulas of combat to patch or replace.
    combat: Option<CombatRules>,
    /// New rows.
    add: Option<Rows>,
    /// Rows to take away.
    remove: Option<BTreeMap<SectionName, Vec<String>>>,
    /// Rows to rename: each old name with its new one.
    rename: Option<BTreeMap<SectionName, BTreeMap<String, String>>>,
    #[schemars(flatten)]
    patches: Rows,
}

#[derive(JsonSchema)]
#[schemars(rename = "Section", extend("enum" = Section::VARIANTS))]
struct SectionName(String);

impl JsonSchema for RulesetFile {
    fn schema_name() -> Cow<'static, str> {
        "RulesetFile".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let file = File::json_schema(generator);
        let definitions = generator.definitions_mut().iter_mut();
        definitions.filter(|(name, _)| *name != "Change").for_each(|(_, schema)| as_patch(schema));
        file
    }
}

/// A change gives only the keys that it sets, and `"none"` takes one away, at any depth.
fn as_patch(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    keywords.remove("required");
    for keyword in ["properties", "patternProperties"] {
        let properties = keywords.get_mut(keyword).and_then(Value::as_object_mut);
        properties.into_iter().flat_map(|all| all.values_mut()).for_each(or_unset);
    }
    if let Some(others @ Value::Object(_)) = keywords.get_mut("additionalProperties") {
        or_unset(others);
    }
}

fn or_unset(property: &mut Value) {
    as_patch(property);
    let description = property.as_object_mut().and_then(|it| it.remove("description"));
    *property = json!({ "anyOf": [property.take(), { "const": "none" }] });
    if let Some(description) = description {
        property["description"] = description;
    }
}
