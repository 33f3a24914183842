//! Which game wrote the file, and which rule set that calls for.

use std::cmp::Ordering;

use crate::{Error, ErrorCode, Ruleset};

use super::panel::Panel;
use crate::morgue::gaps::Gaps;

/// A release takes some thousands of commits. A trunk build with fewer than this is nearer to the
/// previous release than to the next.
const EARLY_TRUNK: u32 = 500;

/// Wordings of the overview, each with the last release that has it.
const LAYOUTS: [(&str, u32); 9] = [
    ("Res.Fire", 13),
    (",+", 14),
    ("Gold ", 15),
    ("Warding", 17),
    ("memorised", 21),
    (" large shield", 24),
    ("MR ", 25),
    ("SeeInvis", 29),
    ("(no shield)", 31),
];

/// The first line: ` Dungeon Crawl Stone Soup version 0.27.1 (tiles) character file.`
#[derive(Clone, Copy)]
pub struct Header<'a> {
    game: &'a str,
    pub version: &'a str,
}

impl<'a> Header<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (game, rest) = line.split_once(" version ")?;
        let header = Self { game: game.trim(), version: rest.split_whitespace().next()? };
        let is_header = header.version.starts_with(|c: char| c.is_ascii_digit())
            && (rest.contains("character fil") || header.game == "Dungeon Crawl Stone Soup")
            && !game.contains(['#', '"', '=', '|']);
        is_header.then_some(header)
    }

    /// The 27 of `0.27.1`, if the version has that form.
    fn minor(self) -> Option<u32> {
        minor_of(self.version)
    }

    /// Sprint, seeded and other games are named `… DCSS`. Some forks keep the game's name, and
    /// put their own in the version.
    fn is_fork(self) -> bool {
        let is_ours = self.game.ends_with("Stone Soup") || self.game.ends_with("DCSS");
        let version = self.version.to_lowercase();
        let names_another = ["crawl", "kimchi", "fork"].iter().any(|name| version.contains(name));
        !is_ours || names_another || self.minor().is_none()
    }

    pub fn refusal(self) -> Option<String> {
        let Self { game, version } = self;
        if self.is_fork() {
            return Some(format!(
                "the file is from {game} {version}, a fork with rules of its own"
            ));
        }
        let is_older = self.minor().is_some_and(|minor| minor < oldest());
        is_older.then(|| format!("the file is from version {version}, older than 0.{}", oldest()))
    }

    /// `0.30-a0-120-g…` and `0.30-b1` lead up to 0.30; `0.24.0-123-g…` follows 0.24.
    fn is_trunk(self) -> bool {
        self.version.split('-').nth(1).is_some_and(|stage| stage.starts_with(['a', 'b', 'r']))
    }

    /// Whether it is so early in a cycle that the release before is nearer. The cycle after the
    /// newest release has a rule set of its own.
    fn is_early_trunk(self) -> bool {
        let is_early = commits_of(self.version).is_some_and(|count| count < EARLY_TRUNK);
        is_early && self.minor().is_some_and(|minor| minor <= newest())
    }
}

/// The 27 of `0.27.1`.
fn minor_of(version: &str) -> Option<u32> {
    version.strip_prefix("0.")?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The 120 of `0.30-a0-120-g…`.
fn commits_of(version: &str) -> Option<u32> {
    version.split_once("-a0-")?.1.split('-').next()?.parse().ok()
}

fn oldest() -> u32 {
    Ruleset::releases().find_map(minor_of).unwrap_or_default()
}

fn newest() -> u32 {
    Ruleset::releases().rev().find_map(minor_of).unwrap_or_default()
}

/// Whether a version after the newest release is older or newer than the build that `trunk`
/// follows. `None` if it is of the same cycle and gives no count of commits.
fn order_to_trunk(version: &str) -> Option<Ordering> {
    let ours = Ruleset::trunk_build();
    if minor_of(version) > minor_of(ours) || !version.contains("-a0") {
        return Some(Ordering::Greater);
    }
    Some(commits_of(version)?.cmp(&commits_of(ours)?))
}

/// The build of the game that wrote a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub version: Option<String>,
    /// The release that the file is nearest to, or `trunk`.
    pub nearest: String,
    minor: u32,
    standing: Standing,
}

/// How a build is related to its nearest release.
#[derive(Debug, Clone, PartialEq)]
enum Standing {
    Same,
    /// On the way to this release.
    Trunk(u32),
    Newer,
    /// The file has no version line.
    Guessed,
    Refused(String),
}

impl Build {
    pub(super) fn of(header: Option<Header>, panel: &Panel, gaps: &mut Gaps) -> Self {
        let Some(header) = header else {
            let minor = by_layout(panel);
            gaps.miss("version line", &format!("0.{minor} is guessed from its layout"));
            return Self::new(None, minor, Standing::Guessed);
        };
        let version = header.version;
        let refusal = header.refusal().or_else(|| {
            let fork = "a fork or a translation: its stats do not have the game's labels";
            panel.is_translated.then(|| format!("the file says {version}, but is from {fork}"))
        });
        let minor = match header.minor() {
            Some(minor) if !header.is_fork() => minor,
            _ => by_layout(panel),
        };
        let (minor, standing) = match refusal {
            Some(refusal) => (minor, Standing::Refused(refusal)),
            None if header.is_early_trunk() => (minor - 1, Standing::Trunk(minor)),
            None if header.is_trunk() => (minor, Standing::Trunk(minor)),
            None if minor > newest() => (minor, Standing::Newer),
            None => (minor, Standing::Same),
        };
        Self::new(Some(version.to_owned()), minor, standing)
    }

    fn new(version: Option<String>, minor: u32, standing: Standing) -> Self {
        // A fork's numbers say nothing of how near it is to trunk.
        let last = if matches!(standing, Standing::Refused(_)) { newest() } else { newest() + 1 };
        let minor = minor.clamp(oldest(), last);
        let nearest = if minor > newest() { "trunk".to_owned() } else { format!("0.{minor}") };
        Self { version, nearest, minor, standing }
    }

    /// A trunk build lies between two releases. This takes it for the one that is not the nearest.
    pub fn other_neighbour(&self) -> Option<Self> {
        let Standing::Trunk(next) = self.standing else { return None };
        if next > newest() {
            return None;
        }
        let minor = if self.minor == next { next - 1 } else { next };
        Some(Self::new(self.version.clone(), minor, self.standing.clone()))
    }

    pub fn is_trunk(&self) -> bool {
        matches!(self.standing, Standing::Trunk(_))
    }

    /// What to say if the nearest release stands in for the file's own.
    pub fn note(&self) -> Option<String> {
        let (version, nearest) = (self.version.as_deref()?, &self.nearest);
        if self.minor > newest() {
            let age = match order_to_trunk(version) {
                Some(Ordering::Equal) => return None,
                Some(Ordering::Less) => "an earlier build than",
                Some(Ordering::Greater) => "a later build than",
                None => "which may be another build than",
            };
            let ours = Ruleset::trunk_build();
            return Some(format!(
                "The file is from {version}, {age} the one that the rule set trunk follows, {ours}."
            ));
        }
        self.is_trunk().then(|| {
            format!("The file is from a trunk build, {version}; the nearest release is {nearest}.")
        })
    }

    /// Why the build's rules may not be those of the nearest release, if they may not.
    pub fn caveat(&self) -> Option<String> {
        let version = self.version.as_deref().unwrap_or("the game that wrote the file");
        let differs = self.standing != Standing::Same && version != Ruleset::trunk_build();
        differs.then(|| format!("the rules of {version} may not be those of {}", self.nearest))
    }

    pub fn minor(&self) -> u32 {
        self.minor
    }

    pub fn release(&self) -> Result<&str, Error> {
        let Standing::Refused(refusal) = &self.standing else { return Ok(&self.nearest) };
        let error = Error::new(ErrorCode::Unsupported, refusal.clone());
        Err(error.with_remedy(defense_core::Remedy::ChooseRuleset(self.nearest.clone())))
    }
}

/// The newest release that could have written this overview.
fn by_layout(panel: &Panel) -> u32 {
    let rows = || panel.rows.iter().copied().take(3).chain(panel.gear_rows());
    let clues = LAYOUTS.into_iter().filter(|(clue, _)| rows().any(|row| row.contains(clue)));
    clues.map(|(_, last)| last).min().unwrap_or_else(newest)
}
