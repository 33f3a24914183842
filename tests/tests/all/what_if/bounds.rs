//! The range that a JSON Schema gives each number of a document.

use serde_json::Value;

/// Is called with a number's dotted path, the number, and the least and most that it may be.
pub type Visitor<'v> = dyn FnMut(&str, &mut Value, [i64; 2]) + 'v;

/// Visits every number of `document`.
///
/// # Panics
///
/// If the schema leaves one unbounded.
pub fn visit(document: &mut Value, schema: &Value, visitor: &mut Visitor) {
    descend("", document, &[schema], schema, visitor);
}

fn descend(path: &str, value: &mut Value, schemas: &[&Value], root: &Value, visitor: &mut Visitor) {
    let choices: Vec<&Value> = schemas.iter().flat_map(|schema| choices(schema, root)).collect();
    let children: Vec<(String, &mut Value)> = match value {
        Value::Object(table) => table.iter_mut().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(list) => {
            list.iter_mut().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        Value::Number(_) => {
            let range = |it: &&Value| Some([it["minimum"].as_i64()?, it["maximum"].as_i64()?]);
            let range = choices.iter().find_map(range);
            return visitor(path, value, range.unwrap_or_else(|| panic!("{path} has no range")));
        }
        _ => return,
    };
    for (key, child) in children {
        let inner: Vec<&Value> = choices.iter().filter_map(|schema| member(schema, &key)).collect();
        descend(&format!("{path}.{key}"), child, &inner, root, visitor);
    }
}

fn member<'s>(schema: &'s Value, key: &str) -> Option<&'s Value> {
    let named =
        ["properties", "prefixItems"].map(|keyword| schema.pointer(&format!("/{keyword}/{key}")));
    let any = ["additionalProperties", "items"].map(|keyword| schema.get(keyword));
    named.into_iter().chain(any).flatten().next()
}

/// A schema with all that it refers to or offers as alternatives.
fn choices<'s>(schema: &'s Value, root: &'s Value) -> Vec<&'s Value> {
    let referred = schema["$ref"].as_str().and_then(|pointer| root.pointer(&pointer[1..]));
    let offered = ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array());
    let inner = referred.into_iter().chain(offered.flatten()).flat_map(|it| choices(it, root));
    std::iter::once(schema).chain(inner).collect()
}
