//! The licence texts of the crates that a build holds, to ship beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::workspace::root;

/// How the names of files that hold a licence or a notice start, in lower case.
const FILE_NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
const RUST: &str = "The Rust standard library, under MIT OR Apache-2.0, is copyright the Rust \
                    project's contributors. Both texts follow.";

#[derive(clap::Args)]
pub struct Args {
    /// The package that is built: defense-cli, defense-py or defense-web.
    package: String,
    /// The target that it is built for.
    #[arg(long, default_value = "host-tuple")]
    target: String,
    /// The features that it is built with, separated by commas.
    #[arg(long, default_value = "")]
    features: String,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// The workspace's own packages have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    print!("{}", texts(&args.package, &args.target, &args.features)?);
    Ok(())
}

/// A list of the crates from outside the workspace that `package` links, then each of their
/// licence files, once for all the crates that share it.
pub fn texts(package: &str, target: &str, features: &str) -> Result<String> {
    let mut list = vec![RUST.to_owned()];
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for linked in linked_crates(package, target, features)? {
        let Package { name, version, license, authors, manifest_path, .. } = linked;
        let license = license.with_context(|| format!("{name} names no licence"))?;
        let files = licence_files(&manifest_path.with_file_name(""))?;
        let mut line = format!("{name} {version}, under {license}");
        if files.is_empty() {
            // The other crates' files supply these two texts.
            let is_common = license.contains("MIT") || license.contains("Apache-2.0");
            ensure!(is_common, "{name} has no file for its licence, {license}");
            line += &format!(", by {}", authors.first().map_or("its authors", String::as_str));
        }
        list.push(line);
        for text in files {
            users.entry(text).or_default().insert(name.clone());
        }
    }
    let mut sections = vec![format!("{package} holds these Rust crates.\n\n{}", list.join("\n"))];
    for (text, names) in users {
        sections.push(format!("{}\n\n{text}", Vec::from_iter(names).join(", ")));
    }
    Ok(sections.join(&format!("\n\n{}\n", "-".repeat(80))) + "\n")
}

fn linked_crates(package: &str, target: &str, features: &str) -> Result<Vec<Package>> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    let tree = cmd!(sh, "cargo tree --locked --package {package} --target {target}")
        .args(["--edges=normal,no-proc-macro", "--prefix=none", "--features", features])
        .read()?;
    let metadata = cmd!(sh, "cargo metadata --locked --format-version 1 --all-features")
        .args(["--filter-platform", target])
        .read()?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|it| {
        let listed = format!("{} v{}", it.name, it.version);
        it.source.is_some() && tree.lines().any(|line| line.trim_end_matches(" (*)") == listed)
    });
    Ok(packages)
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            let text = fs::read_to_string(entry.path())?;
            texts.push(text.replace("\r\n", "\n").trim_matches('\n').to_owned());
        }
    }
    Ok(texts)
}
