//! Places: a level or a whole branch of one release, and which of them a character is judged by.

mod population;

use std::fmt;
use std::sync::LazyLock;

use defense_core::{Character, Error, ErrorCode, names};
use defense_rulesets::ReleaseSet;
use itertools::Itertools;
use serde::Deserialize;

use super::Ruleset;

/// A place that is shallower than the typical one by more levels than this is only passed through.
const MOST_LEVELS_SHALLOWER: i64 = 10;
/// Below this experience level, a character is in the Abyss because it was banished.
const LEAST_LEVEL_FOR_THE_ABYSS: i64 = 20;
const MOST_PARTS: usize = 8;

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::BRANCHES).expect("the tests of places read the branches")
});

/// `rulesets/branches.toml`, which explains each key.
#[derive(Deserialize)]
struct Atlas {
    branches: Vec<Branch>,
    typical: Vec<(Releases, i64, String)>,
    orbs: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Branch {
    releases: Releases,
    pub name: String,
    short: String,
    pub long: String,
    pub levels: i64,
    depth: i64,
    #[serde(default)]
    portal: bool,
}

/// `0.13`, `0.13..0.26`, or `0.27..` for all from there on.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Releases(ReleaseSet);

impl TryFrom<String> for Releases {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((&text, &text));
        let releases = ReleaseSet::between(first, (!last.is_empty()).then_some(last));
        releases.map(Self).ok_or(format!("`{text}` is no range of releases"))
    }
}

impl Branch {
    /// Those of a release.
    pub fn all(release: &str) -> impl Iterator<Item = &'static Self> {
        ATLAS.branches.iter().filter(move |it| it.releases.0.has(release))
    }

    /// The releases that have a branch of that folded name.
    pub fn releases_with(folded: &str) -> ReleaseSet {
        let mut releases = ReleaseSet::default();
        let named = ATLAS.branches.iter().filter(|it| it.is_called(folded));
        named.for_each(|it| releases.include(it.releases.0));
        releases
    }

    /// The orbs of which a game has one in Zot.
    pub fn orbs() -> impl Iterator<Item = &'static str> {
        ATLAS.orbs.iter().map(String::as_str)
    }

    fn is_called(&self, folded: &str) -> bool {
        let bare = self.long.strip_prefix("the ").unwrap_or(&self.long);
        let is_name = |name: &str| names::fold(name) == folded.trim_start_matches("the ");
        [&self.name, &self.short, bare].into_iter().any(is_name)
    }
}

/// One level, one branch, or several of those that are each as likely: `Swamp:3, Snake:3`.
#[derive(Debug, Clone)]
pub(crate) struct Place {
    parts: Vec<Part>,
    release: &'static str,
    /// The character's own place, if this one stands in for it.
    replaces: Option<String>,
}

#[derive(Debug, Clone, Copy)]
struct Part {
    branch: &'static Branch,
    level: Option<i64>,
}

impl Part {
    /// `Lair:3`, `lair 3` or `Lair`.
    fn parse(text: &str, rules: &Ruleset) -> Result<Self, Error> {
        let text = text.trim();
        let (name, level) = match text.rsplit_once(':').or(text.rsplit_once(' ')) {
            Some((name, level)) if let Ok(level) = level.trim().parse() => (name, Some(level)),
            _ if text.contains(':') => {
                let message = format!("in `{}`, expected a level, as in Lair:3", names::clip(text));
                return Err(Error::new(ErrorCode::Syntax, message));
            }
            _ => (text, None),
        };
        let folded = names::fold(name);
        let Some(branch) = Branch::all(rules.release()).find(|it| it.is_called(&folded)) else {
            if let Some(Branch { name, .. }) =
                ATLAS.branches.iter().find(|it| it.is_called(&folded))
            {
                let releases = Branch::releases_with(&folded);
                let message = format!("{rules} has no place {name}; it is in {releases}");
                return Err(Error::new(ErrorCode::NotInRelease, message));
            }
            let known = Branch::all(rules.release()).flat_map(|it| [&*it.name, &*it.short]);
            return Err(names::unknown("place", name, known.dedup()));
        };
        let Branch { name, levels, .. } = branch;
        match level {
            Some(level) if !(1..=*levels).contains(&level) => {
                let message =
                    format!("{name} has no level {level} in {rules}: it has 1 to {levels}");
                Err(Error::new(ErrorCode::OutOfRange, message))
            }
            _ => Ok(Self { branch, level: if *levels > 1 { level } else { None } }),
        }
    }

    fn levels(self) -> std::ops::RangeInclusive<i64> {
        self.level.unwrap_or(1)..=self.level.unwrap_or(self.branch.levels)
    }

    /// The level of D that is as deep.
    fn depth(self) -> i64 {
        self.branch.depth + self.level.unwrap_or(1) - 1
    }
}

impl Place {
    /// The place of that name, whether or not monsters are generated there.
    pub fn parse(text: &str, rules: &Ruleset) -> Result<Self, Error> {
        if text.split(',').count() > MOST_PARTS {
            let message = format!("a place can list {MOST_PARTS} levels or branches at most");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let parts = text.split(',').map(|part| Part::parse(part, rules)).try_collect()?;
        Ok(Self { parts, release: rules.release(), replaces: None })
    }

    /// The `named` place, which must have monsters. Otherwise it is the character's own, unless
    /// that says little about what it will meet; and then the typical one for its level.
    pub fn choose(
        named: Option<&str>,
        character: &Character,
        rules: &Ruleset,
    ) -> Result<Self, Error> {
        if let Some(text) = named {
            return Self::inhabited(text, rules).map_err(|error| error.in_field("place"));
        }
        let mut lines = ATLAS.typical.iter().filter(|line| line.0.0.has(rules.release()));
        let line = lines.rfind(|line| line.1 <= character.xl);
        let typical = Self::parse(line.map_or("D:1", |line| &line.2), rules)?;
        let Some(text) = &character.place else { return Ok(typical) };
        let suits = |part: &Part| {
            part.depth() + MOST_LEVELS_SHALLOWER >= typical.parts[0].depth()
                && (part.branch.name != "Abyss" || character.xl >= LEAST_LEVEL_FOR_THE_ABYSS)
        };
        match Self::inhabited(text, rules) {
            Ok(own) if own.parts.iter().all(suits) => Ok(own),
            Err(error) if matches!(error.code(), ErrorCode::UnknownName | ErrorCode::Syntax) => {
                Err(error.in_field("character.place"))
            }
            _ => Ok(Self { replaces: Some(names::clip(text)), ..typical }),
        }
    }

    fn inhabited(text: &str, rules: &Ruleset) -> Result<Self, Error> {
        let place = Self::parse(text, rules)?;
        match place.parts.iter().find(|part| !part.has_monsters(place.release)) {
            Some(part) => {
                let name = &part.branch.name;
                let message =
                    format!("the game has no table of monsters for {name}; name another place");
                Err(Error::new(ErrorCode::Unsupported, message))
            }
            None => Ok(place),
        }
    }

    /// The error for a place whose monsters all have tricks that are not computed.
    pub fn has_nothing_computed(&self) -> Error {
        let message = format!("no monster of {self} is computed; name another place");
        Error::new(ErrorCode::Unsupported, message).in_field("place")
    }

    /// Its branch, if it has only one.
    pub fn branch(&self) -> Option<&'static Branch> {
        self.parts.iter().map(|part| part.branch).exactly_one().ok()
    }

    /// What a player should know of how well its table stands for the real thing.
    pub fn caveats(&self) -> Vec<String> {
        let is_built_by_hand = |Part { branch, level }: &Part| {
            branch.portal || branch.name != "D" && *level == Some(branch.levels)
        };
        let stand_in = self.replaces.as_ref().map(|own| {
            format!("{own} says little about what this character will meet, so the typical place for its level is taken.")
        });
        let rough = self.parts.iter().any(is_built_by_hand).then(|| {
            format!("The figures for {self} are rough: much of it is vaults, whose monsters are not counted.")
        });
        stand_in.into_iter().chain(rough).collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |Part { branch, level }: &Part| match level {
            Some(level) => format!("{}:{level}", branch.name),
            None => branch.name.clone(),
        };
        f.write_str(&self.parts.iter().map(name).join(", "))
    }
}
