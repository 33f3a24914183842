//! The JSON Schemas from which the packages' types are made.

#![expect(dead_code, reason = "only the schemas of these types are used")]

use std::borrow::Cow;
use std::marker::PhantomData;

use defense::request::Request;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use crate::arguments::About;
use crate::table::{AllArguments, AllResults};
use crate::{Question, Rules};

/// The schemas of every question's arguments and of every answer, each with its name.
pub fn schemas() -> [(&'static str, Schema); 2] {
    let (input, output) = (SchemaSettings::draft07(), SchemaSettings::draft07().for_serialize());
    [
        ("arguments", input.into_generator().into_root_schema_for::<AllArguments>()),
        ("results", output.into_generator().into_root_schema_for::<AllResults>()),
    ]
}

#[derive(JsonSchema)]
pub(crate) struct SubjectKeys {
    request: Request,
    /// The rules to use, whichever the request names.
    rules: Option<Rules>,
}

#[derive(JsonSchema)]
pub(crate) struct SourceKeys {
    request: Request,
}

#[derive(JsonSchema)]
pub(crate) struct RulesetKeys {
    /// The rules to use, if not the latest.
    rules: Option<Rules>,
}

/// A list, or its one item alone.
#[derive(JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub(crate) enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

/// A question's own keys, with those of what it is asked about.
pub(crate) struct ArgumentsOf<Q>(PhantomData<Q>);

impl<Q: Question<About: About> + JsonSchema> JsonSchema for ArgumentsOf<Q> {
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
        let about = <Q::About as About>::Keys::json_schema(generator);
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
