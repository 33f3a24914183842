//! The JSON Schemas from which the packages' types are made.

#![expect(dead_code, reason = "only the schemas of these types are used")]

use std::borrow::Cow;
use std::marker::PhantomData;

use crate::input::Request;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

use crate::ask::QUESTIONS;
use crate::ask::table::{AllArguments, AllResults};

/// The schemas of every question's arguments and of every answer, each with its name.
pub fn schemas() -> [(&'static str, Schema); 2] {
    let (input, output) = (SchemaSettings::draft07(), SchemaSettings::draft07().for_serialize());
    [
        ("arguments", input.into_generator().into_root_schema_for::<AllArguments>()),
        ("results", output.into_generator().into_root_schema_for::<AllResults>()),
    ]
}

/// The keys that say what a question is about.
pub(super) mod keys {
    use schemars::JsonSchema;

    use super::Asked;
    use crate::input::Rules;

    #[derive(JsonSchema)]
    pub struct Subject {
        request: Asked,
        /// The rules to use, whichever the request names.
        rules: Option<Rules>,
        /// Spells to give the failure of, besides the request's.
        more_spells: Option<Vec<crate::Spell>>,
        /// Whether advice is a first estimate, from a few fights with a place's commonest monsters.
        quick: Option<bool>,
    }

    #[derive(JsonSchema)]
    pub struct Request {
        request: Asked,
    }

    #[derive(JsonSchema)]
    pub struct Ruleset {
        /// The rules to use, if not the latest.
        rules: Option<Rules>,
    }
}

/// A question's own keys, with those of what it is asked about.
pub(crate) struct ArgumentsOf<Q, About>(PhantomData<(Q, About)>);

impl<Q: JsonSchema, About: JsonSchema> JsonSchema for ArgumentsOf<Q, About> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Arguments", Q::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Q::json_schema(generator);
        if let Some(reference) = schema.get("$ref").and_then(Value::as_str) {
            // A question that wraps another takes its keys.
            let name = reference.rsplit('/').next().unwrap_or_default();
            let wrapped = generator.definitions().get(name).cloned();
            schema = wrapped.and_then(|it| it.try_into().ok()).unwrap_or(schema);
        }
        let about = About::json_schema(generator);
        for key in ["properties", "required"] {
            match (about.get(key).cloned(), schema.get_mut(key)) {
                (Some(Value::Object(more)), Some(Value::Object(own))) => own.extend(more),
                (Some(Value::Array(more)), Some(Value::Array(own))) => own.extend(more),
                (Some(more), _) => drop(schema.insert(key.to_owned(), more)),
                (None, _) => {}
            }
        }
        schema
    }
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Asked {
    Character(Box<Request>),
    Morgue(MorgueRequest),
}

/// A request that has `morgue` in place of `character`.
struct MorgueRequest;

impl JsonSchema for MorgueRequest {
    fn schema_name() -> Cow<'static, str> {
        "MorgueRequest".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Request::json_schema(generator).to_value();
        schema["description"] = "A morgue, and what is asked about its character.".into();
        schema["properties"]["morgue"] = morgue();
        schema["properties"].as_object_mut().map(|keys| keys.remove("character"));
        schema["required"] = json!(["morgue"]);
        schema.try_into().expect("an object is a schema")
    }
}

fn morgue() -> Value {
    json!({"type": "string", "description": "The text of a morgue, in place of `character`."})
}

/// The schema of a line of a batch: a request, and with `ask` that question's arguments too.
pub fn line_schema() -> Schema {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let questions = AllArguments::json_schema(&mut generator).to_value();
    let mut line = generator.into_root_schema_for::<Request>().to_value();
    let mut cases = Vec::new();
    for name in QUESTIONS {
        let reference = questions["properties"][name]["$ref"].as_str().unwrap_or_default();
        let defined = line["$defs"].as_object_mut().expect("a request has parts");
        let arguments = defined.remove(reference.trim_start_matches("#/$defs/"));
        cases.push(json!({
            "if": {"properties": {"ask": {"const": name}}, "required": ["ask"]},
            "then": {"properties": arguments.expect("each question has a schema")["properties"]},
        }));
    }
    line["properties"]["morgue"] = morgue();
    line["properties"]["ask"] = json!({
        "enum": QUESTIONS,
        "description": "A question to answer in place of the character's figures.",
    });
    line["properties"]["format"] = json!({
        "enum": ["json", "line"],
        "description": "With `line`, the answer is one line of text, for a chat.",
    });
    line["allOf"] = cases.into();
    line["anyOf"] = ["character", "morgue", "ask"].map(|key| json!({"required": [key]})).into();
    line["unevaluatedProperties"] = false.into();
    let keys = line.as_object_mut().expect("a request is an object");
    keys.retain(|key, _| key != "additionalProperties" && key != "required");
    line.try_into().expect("an object is a schema")
}
