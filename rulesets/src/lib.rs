//! The built-in rule set files, embedded as text. This crate is a part of `defense`.

pub mod bestiary;
pub mod blocking;

/// A rule set file.
#[derive(Debug)]
pub struct File {
    /// The name that selects it.
    pub name: &'static str,
    /// Its TOML.
    pub text: &'static str,
}

impl File {
    /// The release that it is, or that it extends.
    pub fn release(&self) -> &'static str {
        self.name.trim_start_matches("wiki-")
    }
}

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(File { name: $name, text: include_str!(concat!("../", $name, ".toml")) }),*]
    };
}

/// The releases, oldest first. Each extends the one before it.
pub const RELEASES: &[File] = files![
    "0.13", "0.14", "0.15", "0.16", "0.17", "0.18", "0.19", "0.20", "0.21", "0.22", "0.23", "0.24",
    "0.25", "0.26", "0.27", "0.28", "0.29", "0.30", "0.31", "0.32", "0.33", "0.34",
];

/// The arithmetic of CrawlWiki's pages. Each extends the release in its name.
pub const WIKI: &[File] = files!["wiki-0.30", "wiki-0.31", "wiki-0.33"];

/// The players' spells, each with the releases that have it.
pub const SPELLS: &str = include_str!("../spells.toml");
