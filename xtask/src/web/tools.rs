//! Finding or installing what the web build needs, or else naming it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::workspace::root;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const OLDEST_NODE: u32 = 20;
/// The Rust to take from conda-forge, where rustup cannot add the target.
const CONDA_RUST: &str = "1.96";
const BINARYEN: &str = "121";

/// Installs the packages of the lock file in the shell's folder, unless that is already done.
pub fn node_packages(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read().unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next().and_then(|it| it.parse().ok());
    ensure!(
        major >= Some(OLDEST_NODE) && works(cmd!(sh, "{NPM} --version")),
        "the web build needs Node.js {OLDEST_NODE} or later, with npm, on PATH"
    );
    let (wanted, installed) = ("package-lock.json", "node_modules/.installed-lock.json");
    if sh.read_file(installed).ok() != Some(sh.read_file(wanted)?) {
        cmd!(sh, "{NPM} ci --ignore-scripts --no-audit --no-fund").run()?;
        sh.copy_file(wanted, installed)?;
    }
    Ok(())
}

/// A `cargo` that can build for WebAssembly.
pub fn wasm_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    if has_target(sh, Path::new("rustc")) {
        return Ok(cmd!(sh, "cargo"));
    }
    let prefix = cache()?.join(format!("rust-{CONDA_RUST}"));
    let bin = prefix.join("bin");
    if !has_target(sh, &bin.join("rustc")) {
        eprintln!("Installing Rust's {TARGET} target.");
        if works(cmd!(sh, "rustup target add {TARGET}")) && has_target(sh, Path::new("rustc")) {
            return Ok(cmd!(sh, "cargo"));
        }
        install_from_conda(sh, &prefix)?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
    Ok(sh.cmd(bin.join("cargo")).env("PATH", path))
}

/// The program that writes the JavaScript glue, built on first use.
pub fn bindgen(sh: &Shell) -> Result<PathBuf> {
    let (manifest, built) = (root().join("xtask/bindgen/Cargo.toml"), cache()?.join("bindgen"));
    cmd!(sh, "cargo build --locked --manifest-path {manifest} --target-dir {built}")
        .quiet()
        .run()?;
    Ok(built.join("debug/defense-bindgen").with_extension(env::consts::EXE_EXTENSION))
}

/// Binaryen's `wasm-split`: conda-forge's, in the version that is tested, or else any on `PATH`.
pub fn wasm_split(sh: &Shell) -> Result<Option<PathBuf>> {
    let prefix = cache()?.join(format!("binaryen-{BINARYEN}"));
    let program = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" }).join("wasm-split");
    if !prefix.is_dir() && works(cmd!(sh, "micromamba --version")) {
        eprintln!("Taking Binaryen from conda-forge, into {}.", prefix.display());
        cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge binaryen={BINARYEN}").run()?;
    }
    Ok([program, "wasm-split".into()].into_iter().find(|it| works(cmd!(sh, "{it} --version"))))
}

fn install_from_conda(sh: &Shell, prefix: &Path) -> Result<()> {
    if !works(cmd!(sh, "micromamba --version")) {
        bail!(
            "the web build needs Rust's {TARGET} target: run `rustup target add {TARGET}`, \
             or install micromamba, with which this task takes it from conda-forge"
        );
    }
    eprintln!("rustup cannot add it: taking it from conda-forge, into {}.", prefix.display());
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
    Ok(cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run()?)
}

fn has_target(sh: &Shell, rustc: &Path) -> bool {
    let libraries = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").ignore_stderr();
    libraries.read().is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn works(command: Cmd) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

/// Where tools are kept between builds, and shared between checkouts.
fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(folder.context("no folder for tools: set XDG_CACHE_HOME")?.join("defense-web"))
}
