//! Where the workspace is, and how its generated files are kept current.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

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
