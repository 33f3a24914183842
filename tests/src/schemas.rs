//! The published JSON Schemas, as checks.

use serde_json::Value;

/// What is wrong with a value, under the schema of that name.
pub fn validator(name: &str) -> impl Fn(&Value) -> Option<String> + use<> {
    let path = format!("{}/../schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
    let schema = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:schema", schema).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |value| schemas.validate(value, index).err().map(|error| format!("{error:#}"))
}
