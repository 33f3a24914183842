//! Where the workspace and its program are, and how its generated files are kept current.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// The workspace's root folder.
pub fn root() -> PathBuf {
    let mut xtask = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    xtask.pop();
    xtask
}

/// Writes `text` to `path` (from the root), or with `check`, fails unless it is there already.
pub fn keep_current(path: impl AsRef<Path>, text: &str, check: bool, task: &str) -> Result<()> {
    let (shown, file) = (path.as_ref().display(), root().join(&path));
    if fs::read_to_string(&file).is_ok_and(|current| current == text) {
        return Ok(());
    }
    if check {
        bail!("{shown} is out of date: run `cargo xtask {task}` and commit the result");
    }
    fs::write(&file, text).with_context(|| format!("cannot write {shown}"))?;
    eprintln!("wrote {shown}");
    Ok(())
}

/// Builds the `defense` program with that Cargo profile, and gives its path.
pub fn binary(profile: &str) -> Result<PathBuf> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    let build = cmd!(sh, "cargo build --quiet -p defense-cli --profile {profile}");
    let messages = build.arg("--message-format=json-render-diagnostics").read()?;
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    messages.lines().find_map(executable).context("cargo built no binary")
}
