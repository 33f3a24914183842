//! Install from a git URL and from packages, and try the result.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::root;

/// The library must not pull these in, or any crate whose name begins with one, unasked.
const SHELL_CRATES: [&str; 10] = [
    "anstream",
    "anstyle",
    "clap",
    "console",
    "crossterm",
    "indicatif",
    "plotters",
    "rayon",
    "terminal_size",
    "textwrap",
];

const UNPUBLISHED: [&str; 4] = ["defense-py", "defense-tests", "defense-web", "xtask"];

/// A Human with Str 20, Dex 15, skills of 10, plate and a kite shield: SH 24 in the game's 0.13.
const CHARACTER: &str = "examples/characters/reference.toml";

pub fn run() -> Result<()> {
    let (sh, outside) = (Shell::new()?, tempfile::tempdir()?);
    sh.change_dir(root());
    check_library_is_lean(&sh)?;

    let repository = outside.path().join("repository");
    commit_copy(&sh, &repository)?;
    let url = format!("file://{}", repository.display());
    sh.change_dir(outside.path());
    sh.set_var("CARGO_TARGET_DIR", root().join("target/install"));
    sh.set_var("CARGO_TERM_QUIET", "true");

    cmd!(sh, "cargo install --debug --root from-git --git {url} defense-cli").run()?;
    check_binary(&sh, "from-git")?;
    install_packages(&sh, &repository)?;
    check_binary(&sh, "from-packages")?;
    check_dependent_crate(&sh, &url)
}

fn check_library_is_lean(sh: &Shell) -> Result<()> {
    let tree = cmd!(sh, "cargo tree -p defense -e normal --prefix none").read()?;
    let is_shell = |line: &&str| SHELL_CRATES.iter().any(|name| line.starts_with(name));
    let found: Vec<&str> = tree.lines().filter(is_shell).collect();
    ensure!(found.is_empty(), "without its `clap` feature the library pulls in {found:?}");
    Ok(())
}

/// Makes a repository of the working tree, so that changes not yet committed are tried too.
fn commit_copy(sh: &Shell, repository: &Path) -> Result<()> {
    let files = cmd!(sh, "git ls-files -z --cached --others --exclude-standard").read()?;
    for file in files.split_terminator('\0').filter(|file| sh.path_exists(file)) {
        sh.write_file(repository.join(file), sh.read_binary_file(file)?)?;
    }
    let _inside = sh.push_dir(repository);
    cmd!(sh, "git init --quiet").run()?;
    cmd!(sh, "git add --all").run()?;
    let anonymous = ["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgsign=false"];
    Ok(cmd!(sh, "git {anonymous...} commit --quiet --message Copy").run()?)
}

/// Installs from the `.crate` files alone, each standing in for its published self.
fn install_packages(sh: &Shell, repository: &Path) -> Result<()> {
    let manifest = repository.join("Cargo.toml");
    let private = UNPUBLISHED.iter().flat_map(|name| ["--exclude", name]);
    cmd!(sh, "cargo package --workspace {private...} --no-verify --manifest-path {manifest} --target-dir built")
        .run()?;
    let unpacked = sh.create_dir("unpacked")?;
    for package in sh.read_dir("built/package")?.iter().filter(|path| path.is_file()) {
        cmd!(sh, "tar -xmzf {package} -C {unpacked}").quiet().run()?;
    }
    let mut install = cmd!(sh, "cargo install --debug --root from-packages");
    for folder in sh.read_dir(&unpacked)? {
        ensure!(folder.join("LICENSE").is_file(), "{} has no licence", folder.display());
        install = match package_name(&folder).as_str() {
            "defense-cli" => install.arg("--path").arg(folder),
            name => install.arg(format!("--config=patch.crates-io.{name}.path={folder:?}")),
        };
    }
    Ok(install.run()?)
}

/// `defense-core` for the folder `defense-core-0.1.0`.
fn package_name(folder: &Path) -> String {
    let folder = folder.file_name().unwrap_or_default().to_string_lossy();
    folder.rsplit_once('-').map_or(&*folder, |(name, _)| name).to_owned()
}

fn check_binary(sh: &Shell, prefix: &str) -> Result<()> {
    let defense: PathBuf = sh.current_dir().join(prefix).join("bin/defense");
    let ask = |question: &[&str], file: &str| -> Result<serde_json::Value> {
        let command = cmd!(sh, "{defense} {question...} - --format json");
        Ok(command.stdin(sh.read_file(root().join(file))?).read()?.parse()?)
    };
    let answer = ask(&["calc", "--ruleset", "0.13"], CHARACTER)?;
    ensure!(answer["sh"] == 24, "the binary installed {prefix} answered {answer}");
    let answer = ask(&["compare"], "examples/morgue.txt")?;
    let is_advice =
        answer["verdict"].is_string() && answer["trials"][0]["standing"]["risk"].is_f64();
    ensure!(is_advice, "the binary installed {prefix} answered {answer}");
    Ok(())
}

/// Builds the example tool as a crate of its own, which knows the library only by its git URL.
fn check_dependent_crate(sh: &Shell, url: &str) -> Result<()> {
    cmd!(sh, "cargo new --vcs none tool").run()?;
    let _inside = sh.push_dir("tool");
    cmd!(sh, "cargo add defense --git {url} --features clap").run()?;
    cmd!(sh, "cargo add clap@4 --features derive").run()?;
    sh.copy_file(root().join("crates/defense/examples/shield_check.rs"), "src/main.rs")?;
    let printed = cmd!(sh, "cargo run -- --ruleset 0.13").read()?;
    ensure!(printed.contains("kite shield: SH 24"), "the outside crate printed:\n{printed}");
    Ok(())
}
