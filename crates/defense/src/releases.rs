//! Sets of releases.

use std::fmt;

use defense_rulesets::RELEASES;

/// Some of the built-in releases. It prints as `0.13 to 0.30 and 0.33 to 0.34`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Releases(u64);

impl Releases {
    /// The place of a release among the built-in ones.
    pub fn place(release: &str) -> Option<usize> {
        RELEASES.iter().position(|file| file.name == release)
    }

    /// The release at that place, and all later ones.
    pub fn from_place(place: usize) -> Self {
        Self(u64::MAX << place)
    }

    /// The releases from `first` to `last`, or to the latest.
    pub fn between(first: &str, last: Option<&str>) -> Option<Self> {
        let mut releases = Self::from_place(Self::place(first)?);
        if let Some(last) = last {
            releases.exclude(Self::from_place(Self::place(last)? + 1));
        }
        Some(releases)
    }

    pub fn include(&mut self, others: Self) {
        self.0 |= others.0;
    }

    pub fn exclude(&mut self, others: Self) {
        self.0 &= !others.0;
    }

    pub fn has(self, release: &str) -> bool {
        Self::place(release).is_some_and(|place| self.has_place(place))
    }

    fn has_place(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }

    fn places(self) -> impl Iterator<Item = usize> {
        (0..RELEASES.len()).filter(move |place| self.has_place(*place))
    }

    /// Their names, oldest first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.places().map(|place| RELEASES[place].name)
    }
}

impl fmt::Display for Releases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places: Vec<usize> = self.places().collect();
        for (index, run) in places.chunk_by(|a, b| a + 1 == *b).enumerate() {
            let separator = if index > 0 { " and " } else { "" };
            write!(f, "{separator}{}", RELEASES[run[0]].name)?;
            if let [_, .., last] = run {
                write!(f, " to {}", RELEASES[*last].name)?;
            }
        }
        Ok(())
    }
}
