//! The built-in rule sets, each loaded on first use.

use std::sync::{Arc, LazyLock, OnceLock};

use defense_core::{Error, ErrorCode, names};
use defense_rulesets::{RELEASES, WIKI};

use super::Ruleset;
use super::document::Document;
use super::layer::Layer;
use crate::releases::Releases;

struct Builtin {
    layer: Arc<Layer>,
    text: &'static str,
    loaded: OnceLock<Ruleset>,
    document: OnceLock<Document<'static>>,
}

static BUILTINS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let mut all: Vec<Builtin> = Vec::new();
    for (place, file) in RELEASES.iter().chain(WIKI).enumerate() {
        let release = file.release();
        let is_release = place < RELEASES.len();
        let parent = if is_release { place.checked_sub(1) } else { Releases::place(release) };
        let parent = parent.map(|parent| Arc::clone(&all[parent].layer));
        let layer = Layer::new(file.name, release, file.text.into(), parent).built_in_at(place);
        all.push(Builtin {
            layer: Arc::new(layer),
            text: file.text,
            loaded: OnceLock::new(),
            document: OnceLock::new(),
        });
    }
    all
});

/// The built-in rule set at that place. The tests load every one, so none has a fault.
pub(super) fn at(place: usize) -> Ruleset {
    let Builtin { layer, loaded, .. } = &BUILTINS[place];
    let load = || Ruleset::of(Arc::clone(layer)).expect(&layer.name);
    loaded.get_or_init(load).clone()
}

/// The file at that place, parsed once. It parsed when the crate was built.
pub(super) fn document(place: usize) -> &'static Document<'static> {
    let Builtin { layer, text, document, .. } = &BUILTINS[place];
    document.get_or_init(|| Document::parse(text).expect(&layer.name))
}

pub(super) fn layer_at(place: usize) -> Arc<Layer> {
    Arc::clone(&BUILTINS[place].layer)
}

/// The place of the rule set that `name` stands for: `0.27`, `v0.27.1`, `latest`, `wiki-0.31`.
pub(super) fn place(name: &str) -> Result<usize, Error> {
    let exact = |name: &str| Ruleset::builtins().position(|builtin| builtin == name);
    let tidied = || {
        let lower = name.trim().to_lowercase();
        if lower == "latest" { Some(RELEASES.len() - 1) } else { exact(without_point(&lower)) }
    };
    exact(name).or_else(tidied).ok_or_else(|| unknown(name))
}

/// `0.27` for `v0.27.1`.
fn without_point(name: &str) -> &str {
    let name = name.strip_prefix('v').unwrap_or(name);
    let is_point = |(_, point): &(&str, &str)| point.parse::<u8>().is_ok();
    let split = name.rsplit_once('.').filter(is_point).filter(|(release, _)| release.contains('.'));
    split.map_or(name, |(release, _)| release)
}

fn unknown(name: &str) -> Error {
    let (first, last) = (RELEASES[0].name, RELEASES[RELEASES.len() - 1].name);
    let near =
        nearest(name).map(|near| format!("; did you mean `{near}`?")).unwrap_or_else(|| ".".into());
    let others = names::either(
        ["latest"].into_iter().chain(WIKI.iter().map(|file| file.name)).map(str::to_owned),
    );
    let name = names::clip(name);
    let message = format!(
        "unknown rule set `{name}`{near} The built-in ones are {first} to {last}, {others}"
    );
    Error::new(ErrorCode::UnknownRuleset, message).in_field("ruleset")
}

/// A number is nearest by its value, and `0.3` is a `0.30` that has lost its zero.
fn nearest(name: &str) -> Option<&'static str> {
    let minor = |name: &str| {
        let digits = name.trim().trim_start_matches('v').trim_start_matches("0.");
        digits.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok()
    };
    let Some(typed) = minor(name) else {
        return names::nearest(name, Ruleset::builtins().chain(["latest"])).first().copied();
    };
    let typed = if matches!(typed, 2 | 3) { typed * 10 } else { typed };
    Ruleset::releases().min_by_key(|release| minor(release).map(|minor| minor.abs_diff(typed)))
}
