//! The Python package's types, made from the JSON Schemas of the questions.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

pub const TYPES: &str = "crates/defense-py/python/dcss_defense/types.py";

const HEAD: &str = r#""""The arguments and the results of the calls. `cargo xtask schemas` writes this file."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
"#;

/// The text of `types.py`.
pub fn types() -> Result<String> {
    let [arguments, results] = defense::ask::schemas().map(|(_, schema)| schema.to_value());
    let mut module = Module {
        defined: definitions(&arguments)?.clone(),
        written: BTreeMap::new(),
        aliases: String::new(),
    };
    for name in ["Request", "MorgueRequest", "Rules", "Gear"] {
        module.named(name);
    }
    for (name, schema) in definitions(&arguments)? {
        let Some(question) = name.strip_suffix("Arguments") else { continue };
        // A call's `Options` are the arguments that it does not take by position.
        let positional: &[&str] = match question {
            "Compare" => &["request", "gear"],
            "Diff" | "Changes" | "Roster" => &["request", "from", "to"],
            _ => &["request"],
        };
        let mut options = schema.clone();
        let keys = options["properties"].as_object_mut().context("a question has no keys")?;
        keys.retain(|key, _| !positional.contains(&key.as_str()));
        module.define(&format!("{question}Options"), &options);
    }
    // A type that goes both ways stays as an argument has it, so that a result can be passed on.
    for (name, schema) in definitions(&results)? {
        if module.written.contains_key(name)
            && let Some(given) = module.defined.get(name)
        {
            ensure!(given["description"] == schema["description"], "two types are named {name}");
        }
    }
    module.defined = definitions(&results)?.clone();
    for name in definitions(&results)?.keys() {
        module.named(name);
    }
    Ok(format!("{HEAD}{}{}", String::from_iter(module.written.into_values()), module.aliases))
}

fn definitions(schema: &Value) -> Result<&Map<String, Value>> {
    schema["definitions"].as_object().context("the schema has no definitions")
}

struct Module {
    /// The schemas that names refer to.
    defined: Map<String, Value>,
    /// Each type's statement, by its name, unless it is an alias.
    written: BTreeMap<String, String>,
    /// These come last, each after those that it uses, since Python evaluates them.
    aliases: String,
}

impl Module {
    fn named(&mut self, name: &str) -> String {
        if !self.written.contains_key(name) {
            self.define(name, &self.defined[name].clone());
        }
        name.to_owned()
    }

    /// Writes the type's statement, and gives its name.
    fn define(&mut self, name: &str, schema: &Value) -> String {
        self.written.insert(name.to_owned(), String::new());
        if let Some(keys) = schema["properties"].as_object()
            && alternatives(schema).is_none()
        {
            let line = |(key, value): (&String, &Value)| {
                let kind = self.of(value, &format!("{name}{}", camel_case(key)));
                if list(&schema["required"]).iter().any(|it| it == key) {
                    format!("    \"{key}\": \"{kind}\",\n")
                } else {
                    format!("    \"{key}\": NotRequired[\"{kind}\"],\n")
                }
            };
            let lines: String = keys.iter().map(line).collect();
            let statement = format!("\n{name} = TypedDict(\"{name}\", {{\n{lines}}})\n");
            self.written.insert(name.to_owned(), statement);
        } else {
            let kind = self.of(schema, name);
            self.aliases.push_str(&format!("\n{name}: TypeAlias = {kind}\n"));
        }
        name.to_owned()
    }

    /// The schema's type. If it needs a statement of its own, that gets `name`.
    fn of(&mut self, schema: &Value, name: &str) -> String {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.named(reference.trim_start_matches("#/definitions/"));
        } else if let [only] = list(&schema["allOf"]) {
            return self.of(only, name);
        } else if let Some(values) = constants(schema) {
            let text = |value: Value| value.as_str().map_or("None".into(), |it| format!("'{it}'"));
            return format!("Literal[{}]", Vec::from_iter(values.into_iter().map(text)).join(", "));
        } else if let Some(cases) = alternatives(schema) {
            let case = |(case, number): (&Value, usize)| {
                self.of(&self.with_shared_keys(case, schema), &format!("{name}{number}"))
            };
            return Vec::from_iter(cases.iter().zip(1..).map(case)).join(" | ");
        }
        let kind = |kind: &Value| match kind.as_str().unwrap_or_default() {
            "null" => "None".to_owned(),
            "boolean" => "bool".to_owned(),
            "integer" => "int".to_owned(),
            "number" => "float".to_owned(),
            "string" => "str".to_owned(),
            "array" => format!("list[{}]", self.of(&schema["items"], name)),
            "object" if schema["properties"].is_object() => self.define(name, schema),
            "object" => format!("dict[str, {}]", self.of(&schema["additionalProperties"], name)),
            _ => "Any".to_owned(),
        };
        let kinds = schema["type"].as_array().cloned().unwrap_or(vec![schema["type"].clone()]);
        Vec::from_iter(kinds.iter().map(kind)).join(" | ")
    }

    /// One of a schema's alternatives, with the keys that they all have.
    fn with_shared_keys(&self, case: &Value, schema: &Value) -> Value {
        let Some(shared) = schema["properties"].as_object() else { return case.clone() };
        let reference = list(&case["allOf"]).first().unwrap_or(case)["$ref"].as_str();
        let name = reference.map(|it| it.trim_start_matches("#/definitions/"));
        let mut case = name.map_or(case, |name| &self.defined[name]).clone();
        shared.iter().for_each(|(key, value)| case["properties"][key] = value.clone());
        case["required"] = [list(&case["required"]), list(&schema["required"])].concat().into();
        case
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn alternatives(schema: &Value) -> Option<&Vec<Value>> {
    schema["anyOf"].as_array().or(schema["oneOf"].as_array())
}

/// The values that a schema allows, if it lists them.
fn constants(schema: &Value) -> Option<Vec<Value>> {
    let listed = schema["enum"].as_array().cloned();
    listed.or(schema.get("const").map(|only| vec![only.clone()])).or_else(|| {
        let each: Option<Vec<_>> = alternatives(schema)?.iter().map(constants).collect();
        Some(each?.concat())
    })
}

fn camel_case(key: &str) -> String {
    let words = key.split('_').filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
