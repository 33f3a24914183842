//! Whether a shield can block an attack, and why.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defense_core::{Error, ErrorCode, names};
use defense_rulesets::ReleaseSet;
use serde::Deserialize;

use super::{Entry, Kind, cast};
use crate::Ruleset;
use crate::rules::mechanics::CombatRules;
use crate::rules::monster::Bolt;

static ATTACKS: LazyLock<Attacks> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::ATTACKS.get()).expect("the tests read every attack")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attacks {
    kind: BTreeMap<String, AttackKind>,
    example: BTreeMap<String, Vec<Example>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AttackKind {
    also: Vec<String>,
    from: Option<String>,
    to: Option<String>,
    rule: Option<Rule>,
    blocked: Option<String>,
    passes: Option<String>,
    notes: Vec<DatedNote>,
    mirror: Option<Mirror>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DatedNote {
    from: Option<String>,
    to: Option<String>,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    from: Option<String>,
    to: Option<String>,
    is: String,
    note: Option<String>,
}

/// The key of the `combat` section that decides whether a kind can be blocked.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rule {
    Phantasmal,
    BlocksSureBlows,
    BlocksSureBeams,
    BlocksPenetratingMissiles,
}

impl Rule {
    fn allows_a_block(self, combat: &CombatRules) -> bool {
        match self {
            Self::Phantasmal => combat.phantasmal.is_empty(),
            Self::BlocksSureBlows => combat.blocks_sure_blows,
            Self::BlocksSureBeams => combat.blocks_sure_beams,
            Self::BlocksPenetratingMissiles => combat.blocks_penetrating_missiles,
        }
    }
}

/// What the Warlock's Mirror does about a kind that passes other shields.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mirror {
    Rolls,
    ForMissiles,
    ByShieldClass,
}

impl Mirror {
    fn in_words(self, combat: &CombatRules) -> String {
        match self {
            Self::ForMissiles if !combat.mirror_blocks_penetrating_missiles => {
                "cannot block it".into()
            }
            Self::Rolls | Self::ForMissiles => "can block it, by the usual roll".into(),
            Self::ByShieldClass => {
                format!(
                    "stops it with chance C / (C + {}), at shield class C",
                    combat.mirror_even_odds.0
                )
            }
        }
    }
}

fn between(from: &Option<String>, to: &Option<String>) -> ReleaseSet {
    let first = from.as_deref().or_else(|| Ruleset::releases().next());
    first.and_then(|first| ReleaseSet::between(first, to.as_deref())).unwrap_or_default()
}

/// Adds whether the kind of attack of that name can be blocked, and why.
pub(super) fn add_verdict(entry: &mut Entry, name: &str, rules: &Ruleset) {
    let (kind, combat) = (&ATTACKS.kind[name], &rules.data().combat);
    let blockable = kind.rule.map_or(kind.blocked.is_some(), |rule| rule.allows_a_block(combat));
    if names::fold(&entry.name) != names::fold(name) {
        entry.add("kind of attack", name);
    }
    entry.add("can be blocked", blockable);
    let reason = if blockable { &kind.blocked } else { &kind.passes };
    entry.add_some("because", reason.as_deref());
    for note in kind.notes.iter().filter(|it| between(&it.from, &it.to).has(rules.release())) {
        entry.add("note", note.text.as_str());
    }
    let has_mirror = || {
        let mut artefacts = rules.data().artefacts.iter();
        artefacts.any(|artefact| artefact.grants.contains(defense_core::Flag::Omnireflects))
    };
    if let Some(mirror) = kind.mirror
        && !blockable
        && has_mirror()
    {
        entry.add("the Warlock's Mirror", mirror.in_words(combat));
    }
}

fn examples(folded: &str) -> Option<(&'static String, &'static Vec<Example>)> {
    ATTACKS.example.iter().find(|(name, _)| names::fold(name) == folded)
}

/// Adds the verdict on the entry if it is a listed example, and says whether it is.
pub(super) fn add_example(entry: &mut Entry, rules: &Ruleset) -> bool {
    let mut eras = examples(&names::fold(&entry.name)).into_iter().flat_map(|(_, eras)| eras);
    let Some(example) = eras.find(|it| between(&it.from, &it.to).has(rules.release())) else {
        return false;
    };
    add_verdict(entry, &example.is, rules);
    entry.add_some("note", example.note.as_deref());
    true
}

/// Adds whether a spell can be blocked, if that is known, and the monsters that aim it.
pub(super) fn add_spell(entry: &mut Entry, rules: &Ruleset) {
    let casters: Vec<_> = casters(&names::fold(&entry.name), rules).collect();
    if !add_example(entry, rules)
        && let Some((_, _, bolt)) = casters.first()
    {
        add_verdict(entry, kind_of(bolt), rules);
    }
    entry.add_list("aimed by", casters.iter().map(|(monster, ..)| monster));
    cast::add_row(entry, rules);
}

/// The monsters that aim a spell or a breath, each with its name for it and the bolt.
fn casters<'r>(
    folded: &str,
    rules: &'r Ruleset,
) -> impl Iterator<Item = (&'r str, &'r str, &'r Bolt)> {
    let initial = folded.chars().next();
    let is_it = move |name: &str| {
        name.starts_with(|c: char| Some(c.to_ascii_lowercase()) == initial)
            && names::fold(name) == folded
    };
    rules.monsters().filter_map(move |monster| {
        let (name, bolt) = monster.bolts.iter().find(|(name, _)| is_it(name))?;
        Some((monster.name.as_str(), name.as_str(), bolt))
    })
}

fn kind_of(bolt: &Bolt) -> &'static str {
    match bolt {
        Bolt { blockable: true, to_hit: Some(_), .. } => "projectile",
        Bolt { blockable: true, .. } => "sure-hit beam",
        Bolt { explodes: true, .. } => "explosion",
        Bolt { penetrates: true, .. } => "bolt spell",
        Bolt { flavour, .. } if flavour == "electricity" => "electricity",
        Bolt { to_hit: None, .. } => "sure-hit beam",
        _ => "direct effect",
    }
}

/// The kind of attack of that name.
pub(super) fn kind(folded: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let (name, kind) = ATTACKS.kind.iter().find(|(name, kind)| {
        kind.also.iter().chain([*name]).any(|name| names::fold(name) == folded)
    })?;
    Some(attack(name, between(&kind.from, &kind.to), rules).map(|mut entry| {
        add_verdict(&mut entry, name, rules);
        entry
    }))
}

/// A spell or a breath that is a listed example or that monsters aim, in any release.
pub(super) fn spell(folded: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let aimed_in = |release: &str| {
        casters(folded, &release.parse().ok()?).next().map(|(_, name, _)| name.to_owned())
    };
    let (name, releases) = match examples(folded) {
        Some((name, eras)) => {
            let has = |release| eras.iter().any(|era| between(&era.from, &era.to).has(release));
            (name.clone(), ReleaseSet::of(has))
        }
        None => (
            Ruleset::releases().rev().chain(["trunk"]).find_map(aimed_in)?,
            ReleaseSet::of(|release| aimed_in(release).is_some()),
        ),
    };
    Some(attack(&name, releases, rules).map(|mut entry| {
        add_spell(&mut entry, rules);
        entry
    }))
}

fn attack(name: &str, releases: ReleaseSet, rules: &Ruleset) -> Result<Entry, Error> {
    if releases.has(rules.release()) {
        return Ok(Entry::new(Kind::Attack, name, releases));
    }
    let message = format!("{rules} has no attack `{name}`; it is in {releases}");
    Err(Error::new(ErrorCode::NotInRelease, message))
}

/// The kinds of attack that the rule set has.
pub(super) fn kinds(rules: &Ruleset) -> impl Iterator<Item = &'static str> {
    let here = ATTACKS.kind.iter().filter(|(_, it)| between(&it.from, &it.to).has(rules.release()));
    here.map(|(name, _)| name.as_str())
}

/// The names of the listed examples.
pub(super) fn example_names() -> impl Iterator<Item = &'static str> {
    ATTACKS.example.keys().map(String::as_str)
}
