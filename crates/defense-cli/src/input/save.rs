//! `--save`: the character as a file that gives the same figures again.

use std::path::Path;

use defense::{Error, ErrorCode};
use serde::Serialize;

use super::{Subject, file};
use crate::output::{escape, json, messages};

/// Writes a whole request if there is more to keep than the character. A file can name only a
/// built-in rule set, so a what-if is kept as the release that it extends.
pub fn write(
    path: &Path,
    subject: &Subject,
    keeps_ruleset: bool,
    force: bool,
) -> Result<(), Error> {
    let (rules, mut request) = (&subject.rules, subject.request.clone());
    let is_builtin = defense::Ruleset::builtins().any(|name| name == rules.name());
    let name = if is_builtin { rules.name() } else { rules.release() };
    request.ruleset = keeps_ruleset.then(|| name.to_owned());
    request.id = None;
    let is_bare = serde_json::json!(request).as_object().is_some_and(|keys| keys.len() == 1);
    let text = if is_bare { text(path, &request.character) } else { text(path, &request) };
    file::write(path, &text.map_err(|cause| Error::new(ErrorCode::Unsupported, cause))?, force)?;
    messages::note(format!("saved the character to {}", path.display()));
    if !is_builtin {
        messages::note(format!(
            "the file names {name}, so give the same --ruleset when you use it"
        ));
    }
    Ok(())
}

fn text(path: &Path, value: &impl Serialize) -> Result<String, String> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        let text = toml::to_string_pretty(value).map_err(|error| error.to_string())?;
        return Ok(escape::toml(&text));
    }
    let mut text = Vec::new();
    json::write(&mut text, value, true).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
