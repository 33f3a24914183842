//! The one table of built-in rule sets, and sets of releases.

use std::fmt;

/// A built-in rule set.
#[derive(Debug)]
pub struct Builtin {
    /// The name that selects it, which is also that of its file.
    pub name: &'static str,
    /// The one that it extends.
    pub parent: Option<&'static str>,
    pub kind: Kind,
    /// Its TOML.
    pub text: crate::Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A release of the game.
    Stable,
    /// A development build of the release after the last stable one, with its version.
    Trunk(&'static str),
    /// The arithmetic of one of CrawlWiki's pages.
    Wiki,
}

macro_rules! builtins {
    ($($name:literal, $parent:expr, $kind:expr;)*) => {
        &[$(Builtin {
            name: $name,
            parent: $parent,
            kind: $kind,
            text: crate::late!(include_str!(concat!("../", $name, ".toml"))),
        }),*]
    };
}

/// The game's versions, oldest first, and then the wiki's pages. A rule set is known by its index.
pub const BUILTINS: &[Builtin] = builtins! {
    "0.13", None, Kind::Stable;
    "0.14", Some("0.13"), Kind::Stable;
    "0.15", Some("0.14"), Kind::Stable;
    "0.16", Some("0.15"), Kind::Stable;
    "0.17", Some("0.16"), Kind::Stable;
    "0.18", Some("0.17"), Kind::Stable;
    "0.19", Some("0.18"), Kind::Stable;
    "0.20", Some("0.19"), Kind::Stable;
    "0.21", Some("0.20"), Kind::Stable;
    "0.22", Some("0.21"), Kind::Stable;
    "0.23", Some("0.22"), Kind::Stable;
    "0.24", Some("0.23"), Kind::Stable;
    "0.25", Some("0.24"), Kind::Stable;
    "0.26", Some("0.25"), Kind::Stable;
    "0.27", Some("0.26"), Kind::Stable;
    "0.28", Some("0.27"), Kind::Stable;
    "0.29", Some("0.28"), Kind::Stable;
    "0.30", Some("0.29"), Kind::Stable;
    "0.31", Some("0.30"), Kind::Stable;
    "0.32", Some("0.31"), Kind::Stable;
    "0.33", Some("0.32"), Kind::Stable;
    "0.34", Some("0.33"), Kind::Stable;
    "trunk", Some("0.34"), Kind::Trunk("0.35-a0-870-g5539bdd7ae");
    "wiki-0.30", Some("0.30"), Kind::Wiki;
    "wiki-0.31", Some("0.31"), Kind::Wiki;
    "wiki-0.33", Some("0.33"), Kind::Wiki;
};

impl Builtin {
    /// The index of the one that has exactly that name.
    pub fn index_of(name: &str) -> Option<usize> {
        BUILTINS.iter().position(|builtin| builtin.name == name)
    }

    /// The names of the stable releases, oldest first.
    pub fn stable() -> impl DoubleEndedIterator<Item = &'static str> + Clone {
        BUILTINS.iter().filter(|it| it.kind == Kind::Stable).map(|it| it.name)
    }

    /// The version of the game that it is, or that it extends.
    pub fn release(&self) -> &'static str {
        match (self.kind, self.parent) {
            (Kind::Wiki, Some(parent)) => parent,
            _ => self.name,
        }
    }

    /// The index of each file that makes up the one at `index`, the baseline first.
    pub fn lineage(index: usize) -> Vec<usize> {
        let parent = |index: &usize| Self::index_of(BUILTINS[*index].parent?);
        let mut lineage: Vec<usize> = std::iter::successors(Some(index), parent).collect();
        lineage.reverse();
        lineage
    }
}

/// Some versions of the game, trunk among them. It prints as `0.13 to 0.30 and 0.33 to 0.34`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ReleaseSet(u64);

impl ReleaseSet {
    /// The version at that index, and all later ones.
    pub fn from_index(index: usize) -> Self {
        Self(u64::MAX << index)
    }

    /// The versions from `first` to `last`, or to the newest.
    pub fn between(first: &str, last: Option<&str>) -> Option<Self> {
        let mut releases = Self::from_index(Builtin::index_of(first)?);
        if let Some(last) = last {
            releases.exclude(Self::from_index(Builtin::index_of(last)? + 1));
        }
        Some(releases)
    }

    /// The versions for which `holds` returns true.
    pub fn of(holds: impl Fn(&'static str) -> bool) -> Self {
        let chosen = Self(u64::MAX).indices().filter(|index| holds(BUILTINS[*index].name));
        Self(chosen.map(|index| 1 << index).sum())
    }

    pub fn include(&mut self, others: Self) {
        self.0 |= others.0;
    }

    pub fn exclude(&mut self, others: Self) {
        self.0 &= !others.0;
    }

    pub fn has(self, release: &str) -> bool {
        Builtin::index_of(release).is_some_and(|index| self.0 >> index & 1 == 1)
    }

    /// The release nearest to `release`. If two are equally near, it is the older one.
    pub fn nearest_to(self, release: &str) -> Option<&'static str> {
        let from = Builtin::index_of(release)?;
        self.indices().min_by_key(|index| index.abs_diff(from)).map(|index| BUILTINS[index].name)
    }

    /// Their names, oldest first. Trunk is named only where no stable release is in the set.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.named().into_iter().map(|index| BUILTINS[index].name)
    }

    /// Their names, trunk's too.
    pub fn all(self) -> impl DoubleEndedIterator<Item = &'static str> {
        self.indices().map(|index| BUILTINS[index].name)
    }

    fn indices(self) -> impl DoubleEndedIterator<Item = usize> {
        let is_in = move |index: &usize| self.0 >> index & 1 == 1;
        (0..BUILTINS.len()).filter(is_in).filter(|index| BUILTINS[*index].kind != Kind::Wiki)
    }

    fn named(self) -> Vec<usize> {
        let stable = self.indices().filter(|index| BUILTINS[*index].kind == Kind::Stable);
        let stable: Vec<usize> = stable.collect();
        if stable.is_empty() { self.indices().collect() } else { stable }
    }
}

impl fmt::Display for ReleaseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.named().chunk_by(|a, b| a + 1 == *b).enumerate() {
            let separator = if index > 0 { " and " } else { "" };
            write!(f, "{separator}{}", BUILTINS[run[0]].name)?;
            if let [_, .., last] = run {
                write!(f, " to {}", BUILTINS[*last].name)?;
            }
        }
        Ok(())
    }
}
