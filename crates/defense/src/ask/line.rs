//! A line of a batch that has `ask` or `morgue`, and so is more than a request.

use crate::Error;
use crate::input::Id;

use crate::ask::{Arguments, Defaults, answer, to_json};

/// The answer in JSON, or `None` if the line is not an object with one of those keys.
pub fn answer_line(json: &str, defaults: &Defaults) -> Option<Result<String, Error>> {
    let arguments = Arguments::parse(json).ok()?;
    (arguments.has("ask") || arguments.has("morgue")).then(|| answered(arguments, defaults))
}

fn answered(mut arguments: Arguments, defaults: &Defaults) -> Result<String, Error> {
    let Some(name) = arguments.take::<String>("ask")? else {
        return answer("calc", arguments, defaults);
    };
    let id = arguments.take::<Id>("id")?.map(|id| format!(r#""id":{},"#, to_json(&id)));
    let answer = answer(&name.trim().to_lowercase(), arguments, defaults)?;
    Ok(format!(r#"{{{}"answer":{answer}}}"#, id.unwrap_or_default()))
}
