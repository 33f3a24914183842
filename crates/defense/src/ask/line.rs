//! A line of a batch that has `ask`, `morgue` or `format`, and so is more than a request.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::Error;
use crate::input::Id;

use crate::ask::{Arguments, Defaults, answer, to_json};

#[derive(Serialize)]
struct Answered {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    answer: Box<RawValue>,
}

/// The answer in JSON, or `None` if the line is not an object with one of those keys.
pub fn answer_line(json: &str, defaults: &Defaults) -> Option<Result<String, Error>> {
    let arguments = Arguments::parse(json).ok()?;
    ["ask", "morgue", "format"]
        .into_iter()
        .any(|key| arguments.has(key))
        .then(|| answered(arguments, defaults))
}

fn answered(mut arguments: Arguments, defaults: &Defaults) -> Result<String, Error> {
    let name = match arguments.take::<String>("ask")? {
        Some(name) => name,
        None if arguments.has("format") => "calc".to_owned(),
        None => return answer("calc", arguments, defaults),
    };
    let id = arguments.0.take_id()?;
    let answer = answer(&name.trim().to_lowercase(), arguments, defaults)?;
    let answer = RawValue::from_string(answer).expect("an answer is JSON");
    Ok(to_json(&Answered { id, answer }))
}
