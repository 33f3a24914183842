//! The built-in rule sets, each loaded on first use.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

use defense_core::{Error, ErrorCode, names};
use defense_rulesets::document::Document;
use defense_rulesets::{BUILTINS, Builtin, Kind};

use super::layer::Layer;
use super::{Data, Loaded, Ruleset};

static LAYERS: LazyLock<Vec<Arc<Layer>>> = LazyLock::new(|| {
    let mut all: Vec<Arc<Layer>> = Vec::new();
    for (index, file) in BUILTINS.iter().enumerate() {
        let parent = file.parent.and_then(Builtin::index_of).map(|it| Arc::clone(&all[it]));
        let mut layer = Layer::new(file.name, file.release(), "".into(), parent);
        layer.builtin = Some(index);
        all.push(Arc::new(layer));
    }
    all
});
static RULESETS: [OnceLock<Ruleset>; BUILTINS.len()] = [const { OnceLock::new() }; _];
static DOCUMENTS: [OnceLock<Document>; BUILTINS.len()] = [const { OnceLock::new() }; _];

/// The built-in rule set at that index. The tests load every one, so none has a fault.
pub(super) fn at(index: usize) -> Ruleset {
    let load = || {
        let data = Data::prepared(index).expect(BUILTINS[index].name);
        Ruleset(Arc::new(Loaded::new(layer_at(index), data, BUILTINS[index].release())))
    };
    RULESETS[index].get_or_init(load).clone()
}

impl Ruleset {
    /// These rules for the life of the program, with their index, if they are built in and unchanged.
    pub(crate) fn as_builtin(&self) -> Option<(usize, &'static Self)> {
        let index = self.0.layer.builtin?;
        RULESETS[index].get().filter(|it| Arc::ptr_eq(&it.0, &self.0)).map(|it| (index, it))
    }
}

/// The file at that index, parsed once. It parsed when the crate was built.
pub(super) fn document(index: usize) -> &'static Document<'static> {
    let file = &BUILTINS[index];
    DOCUMENTS[index].get_or_init(|| Document::parse(file.text.get()).expect(file.name))
}

pub(super) fn layer_at(index: usize) -> Arc<Layer> {
    Arc::clone(&LAYERS[index])
}

pub(super) fn latest() -> usize {
    BUILTINS.iter().rposition(|it| it.kind == Kind::Stable).unwrap_or_default()
}

/// The index of the rule set that `name` stands for: `0.27`, `v0.27.1`, `latest`, `wiki-0.31`.
pub(super) fn index_of(name: &str) -> Result<usize, Error> {
    let tidied = || {
        let lower = name.trim().to_lowercase();
        if lower == "latest" { Some(latest()) } else { Builtin::index_of(without_point(&lower)) }
    };
    Builtin::index_of(name).or_else(tidied).ok_or_else(|| unknown(name))
}

/// The indexes of the releases from `first` to `last`. An end left out is the oldest or the latest.
pub(super) fn range(first: &str, last: &str) -> Result<RangeInclusive<usize>, Error> {
    let end = |name: &str, usual| if name.trim().is_empty() { Ok(usual) } else { index_of(name) };
    let (from, to) = (end(first, 0)?, end(last.trim_start_matches('='), latest())?);
    let message = match [from, to].map(|index| &BUILTINS[index]) {
        [wiki, _] | [_, wiki] if wiki.kind == Kind::Wiki => {
            format!("{} is no release, so it cannot end a range", wiki.name)
        }
        [first, last] if from > to => {
            format!("a range must rise: write {}..{}", last.name, first.name)
        }
        _ => return Ok(from..=to),
    };
    Err(Error::new(ErrorCode::OutOfRange, message).in_field("ruleset"))
}

/// `0.27` for `v0.27.1`.
fn without_point(name: &str) -> &str {
    let name = name.strip_prefix('v').unwrap_or(name);
    let is_point = |(_, point): &(&str, &str)| point.parse::<u8>().is_ok();
    let split = name.rsplit_once('.').filter(is_point).filter(|(release, _)| release.contains('.'));
    split.map_or(name, |(release, _)| release)
}

fn unknown(name: &str) -> Error {
    let (first, last) = (BUILTINS[0].name, BUILTINS[latest()].name);
    let near =
        nearest(name).map(|near| format!("; did you mean `{near}`?")).unwrap_or_else(|| ".".into());
    let others = BUILTINS.iter().filter(|it| it.kind != Kind::Stable).map(|it| it.name);
    let others = names::either(["latest"].into_iter().chain(others).map(str::to_owned));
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
