//! Loading a user's rule set, and the files that it extends.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use defense_core::{Error, ErrorCode};
use toml::Spanned;

use super::builtin;
use super::layer::Layer;
use crate::text::{clean, to_unicode};
use defense_rulesets::document::{Document, Origin};
use defense_rulesets::fault::Fault;
use defense_rulesets::limits::{DEEPEST_EXTENDS, LARGEST_FILE, MOST_CHANGES};

/// Loads a file. `above` are the files that led to it.
pub(super) fn file(path: &Path, above: &[PathBuf]) -> Result<Arc<Layer>, Error> {
    let name = path.display().to_string();
    let unreadable = |cause| Error::new(ErrorCode::Io, format!("cannot read {name}: {cause}"));
    let mut bytes = Vec::new();
    let opened = File::open(path).map_err(unreadable)?;
    opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(&name, bytes.len())?;
    let identity = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let chain = [above, &[identity]].concat();
    let text =
        to_unicode(&bytes).map_err(|error| Error::new(error.code(), format!("{name}: {error}")))?;
    layer(&name, &text, |extends| {
        let parent = path.parent().unwrap_or(Path::new("")).join(extends);
        let fault = |message: String| Err(Error::new(ErrorCode::InvalidRuleset, message));
        if parent.canonicalize().is_ok_and(|parent| chain.contains(&parent)) {
            return fault(format!("`extends` makes a cycle: {extends} leads back to this file"));
        }
        if chain.len() == DEEPEST_EXTENDS {
            return fault(format!("`extends` may go through {DEEPEST_EXTENDS} files at most"));
        }
        file(&parent, &chain)
    })
}

/// Loads text that has no folder, and so can extend only a built-in rule set.
pub(super) fn text(name: &str, text: &str) -> Result<Arc<Layer>, Error> {
    check_size(name, text.len())?;
    layer(name, text, |_| {
        let message = "a rule set that is not in a file can extend only a built-in one";
        Err(Error::new(ErrorCode::InvalidRuleset, message))
    })
}

/// Whether a rule set's name is meant for a path.
pub(super) fn is_path(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml") || name.contains(['/', '\\'])
}

fn layer(
    name: &str,
    text: &str,
    load_file: impl FnOnce(&str) -> Result<Arc<Layer>, Error>,
) -> Result<Arc<Layer>, Error> {
    let is_toml = |text: &str| toml::de::DeTable::parse(text).is_ok();
    let text = clean(text, is_toml, |text| text.lines().any(|line| line.starts_with("[[change]]")));
    let locate = |fault: Fault| fault.locate(name, &text);
    let at = |culprit: &Spanned<String>, error: Error| match error.location() {
        Some(_) => error,
        None => locate(Fault::new(culprit, error.message())),
    };
    let parsed = Document::parse(&text).map(|file| (file.origin, file.changes.len()));
    let (origin, count) = parsed.map_err(locate)?;
    let named = |name: &str| builtin::index_of(name).map(builtin::layer_at);
    let (release, parent) = match origin {
        Origin::Extends(extends) => {
            let parent = extends.get_ref();
            let parent = if is_path(parent) { load_file(parent) } else { named(parent) };
            let parent = parent.map_err(|error| at(&extends, error))?;
            (parent.release, Some(parent))
        }
        Origin::Release(of) => (named(of.get_ref()).map_err(|error| at(&of, error))?.release, None),
    };
    let layer = Layer::new(name, release, text.into(), parent);
    if layer.changes_below() + count > MOST_CHANGES {
        let message = format!("with those it extends, this file has over {MOST_CHANGES} changes");
        return Err(Fault::at(0..0, message).locate(name, layer.text()));
    }
    layer.steps()?;
    Ok(Arc::new(layer))
}

fn check_size(name: &str, bytes: usize) -> Result<(), Error> {
    if bytes <= LARGEST_FILE {
        return Ok(());
    }
    Err(Error::new(
        ErrorCode::TooLarge,
        format!("{name} is over {} KB, the limit for a rule set", LARGEST_FILE >> 10),
    ))
}
