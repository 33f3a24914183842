//! Reports snapshot changes as Markdown.

use std::fs;

use anyhow::{Context, Result, ensure};
use defense_tests::review;
use defense_tests::snapshots::{self, Texts};
use xshell::{Shell, cmd};

use crate::workspace;

const FOLDER: &str = "tests/snapshots";

#[derive(clap::Args)]
pub struct Args {
    /// The commit to compare with. Name a branch to report the changes committed since.
    #[arg(long, default_value = "HEAD")]
    base: String,
    /// Also fail if a snapshot is stale, pending or unreferenced.
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (accepted, pending) = (in_folder(".snap")?, in_folder(".snap.new")?);
    let current: Texts =
        snapshots::all().into_iter().map(|(name, text)| (name, body(&text))).collect();
    let before = at_commit(&args.base)?.unwrap_or_else(|| accepted.clone());

    // What a reviewer would be asked to accept: a pending file, else an edited one, else what
    // the code gives now.
    let mut after = current.clone();
    after
        .extend(accepted.clone().into_iter().filter(|(name, text)| before.get(name) != Some(text)));
    after.extend(pending.clone());
    print!("{}", review::report(&review::compare(&before, &after)));

    if args.check {
        let stale = current.iter().filter(|(name, text)| accepted.get(*name) != Some(text));
        none_are("stale", stale.map(|(name, _)| name), "`cargo insta test --review`")?;
        none_are("pending", pending.keys(), "`cargo insta review`")?;
        let unreferenced = accepted.keys().filter(|name| !current.contains_key(*name));
        none_are("unreferenced", unreferenced, "`git rm` on them")?;
    }
    Ok(())
}

fn none_are<'n>(what: &str, names: impl Iterator<Item = &'n String>, cure: &str) -> Result<()> {
    let names: Vec<&str> = names.map(String::as_str).collect();
    ensure!(names.is_empty(), "{what} snapshots in {FOLDER}: {}. Run {cure}", names.join(", "));
    Ok(())
}

fn in_folder(ending: &str) -> Result<Texts> {
    let mut texts = Texts::new();
    for entry in fs::read_dir(workspace::root().join(FOLDER)).context(FOLDER)? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(ending) {
            texts.insert(name.to_owned(), body(&fs::read_to_string(entry.path())?));
        }
    }
    Ok(texts)
}

/// The snapshots of a commit, or `None` outside a git checkout.
fn at_commit(commit: &str) -> Result<Option<Texts>> {
    if !workspace::root().join(".git").exists() {
        return Ok(None);
    }
    let shell = Shell::new()?;
    shell.change_dir(workspace::root());
    let listing = cmd!(shell, "git ls-tree --name-only {commit} -- {FOLDER}/").quiet().read();
    let mut texts = Texts::new();
    for path in listing.with_context(|| format!("`{commit}` is not a commit here"))?.lines() {
        if let Some(name) = path.rsplit('/').next().and_then(|file| file.strip_suffix(".snap")) {
            let file = cmd!(shell, "git show {commit}:{path}").quiet().read()?;
            texts.insert(name.to_owned(), body(&file));
        }
    }
    Ok(Some(texts))
}

/// A snapshot without insta's header, and with its line ends as insta compares them.
fn body(file: &str) -> String {
    let file = file.replace("\r\n", "\n");
    let after_header = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    after_header.map_or(file.as_str(), |(_, body)| body).trim_end().to_owned()
}
