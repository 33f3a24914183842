//! The `defense` program, for the tasks and benchmarks that run it.

use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Builds it with that Cargo profile, and gives its path.
pub fn binary(profile: &str) -> io::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--bin", "defense", "--profile", profile]);
    cargo.arg("--message-format=json-render-diagnostics");
    let workspace = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let built = cargo.current_dir(workspace).stderr(Stdio::inherit()).output()?;
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let path = String::from_utf8_lossy(&built.stdout).lines().find_map(executable);
    match path {
        Some(path) if built.status.success() => Ok(path),
        _ => Err(io::Error::other("cargo built no binary")),
    }
}
