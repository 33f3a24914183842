//! Which game wrote the file, and which rule set that calls for.

use defense::{Error, ErrorCode};

use super::panel::Panel;
use crate::notes::Notes;

/// The first and last releases whose wording is known here.
const OLDEST: u32 = 13;
const NEWEST: u32 = 34;

/// A release takes some thousands of commits. Up to this many, trunk is nearer the one before.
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
        self.version.strip_prefix("0.")?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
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
        let is_older = self.minor().is_some_and(|minor| minor < OLDEST);
        is_older.then(|| format!("the file is from version {version}, older than 0.{OLDEST}"))
    }

    /// `0.30-a0-120-g…` and `0.30-b1` lead up to 0.30; `0.24.0-123-g…` follows 0.24.
    fn is_trunk(self) -> bool {
        self.version.split('-').nth(1).is_some_and(|stage| stage.starts_with(['a', 'b', 'r']))
    }

    fn is_early_trunk(self) -> bool {
        let commits = self.version.split_once("-a0-").and_then(|(_, rest)| rest.split('-').next());
        commits.and_then(|count| count.parse().ok()).is_some_and(|count: u32| count < EARLY_TRUNK)
    }
}

/// The build of the game that wrote a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub version: Option<String>,
    /// The release that the file is nearest to.
    pub nearest: String,
    minor: u32,
    standing: Standing,
}

/// How a build stands to its nearest release.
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
    pub(super) fn of(header: Option<Header>, panel: &Panel, notes: &mut Notes) -> Self {
        let Some(header) = header else {
            let minor = by_layout(panel);
            notes.miss("version line", &format!("0.{minor} is guessed from its layout"));
            return Self::new(None, minor, Standing::Guessed);
        };
        let version = header.version;
        let refusal = header.refusal().or_else(|| {
            let fork = "a fork or a translation: its stats do not have the game's labels";
            panel.is_translated.then(|| format!("the file says {version}, but is from {fork}"))
        });
        let minor =
            header.minor().filter(|_| !header.is_fork()).unwrap_or_else(|| by_layout(panel));
        let (minor, standing) = match refusal {
            Some(refusal) => (minor, Standing::Refused(refusal)),
            None if header.is_early_trunk() => (minor - 1, Standing::Trunk(minor)),
            None if header.is_trunk() => (minor, Standing::Trunk(minor)),
            None if minor > NEWEST => (minor, Standing::Newer),
            None => (minor, Standing::Same),
        };
        Self::new(Some(version.to_owned()), minor, standing)
    }

    fn new(version: Option<String>, minor: u32, standing: Standing) -> Self {
        let minor = minor.clamp(OLDEST, NEWEST);
        Self { version, nearest: format!("0.{minor}"), minor, standing }
    }

    /// A trunk build, taken for the release on its other side.
    pub fn other_neighbour(&self) -> Option<Self> {
        let Standing::Trunk(next) = self.standing else { return None };
        let minor = if self.minor == next { next - 1 } else { next };
        Some(Self::new(self.version.clone(), minor, self.standing.clone()))
    }

    pub fn is_trunk(&self) -> bool {
        matches!(self.standing, Standing::Trunk(_))
    }

    /// What to say if the nearest release stands in for the file's own.
    pub fn note(&self) -> Option<String> {
        let kind = match self.standing {
            Standing::Trunk(_) => "a trunk build",
            Standing::Newer => "a release that is not covered",
            _ => return None,
        };
        let (version, nearest) = (self.version.as_deref()?, &self.nearest);
        Some(format!("The file is from {kind}, {version}; the nearest release is {nearest}."))
    }

    /// Why the build's rules may not be those of the nearest release, if they may not.
    pub fn caveat(&self) -> Option<String> {
        let version = self.version.as_deref().unwrap_or("the game that wrote the file");
        let differs = self.standing != Standing::Same;
        differs.then(|| format!("the rules of {version} may not be those of {}", self.nearest))
    }

    pub fn minor(&self) -> u32 {
        self.minor
    }

    pub fn release(&self) -> Result<&str, Error> {
        let Standing::Refused(refusal) = &self.standing else { return Ok(&self.nearest) };
        let message = format!(
            "{refusal}; to read it all the same, choose a rule set (--ruleset {})",
            self.nearest
        );
        Err(Error::new(ErrorCode::Unsupported, message))
    }
}

/// The newest release that could have written this overview.
fn by_layout(panel: &Panel) -> u32 {
    let rows = || panel.rows.iter().copied().take(3).chain(panel.gear_rows());
    let clues = LAYOUTS.into_iter().filter(|(clue, _)| rows().any(|row| row.contains(clue)));
    clues.map(|(_, last)| last).min().unwrap_or(NEWEST)
}
