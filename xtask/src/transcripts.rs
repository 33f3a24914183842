//! Run the commands that the docs show, and write their output in.
//!
//! A transcript is a `console` block in the README or in `docs/`. Each `$` line, with any lines
//! that a backslash joins to it, is run by bash, and what follows it is replaced by its output.
//! After `console`, `parts=1,3` keeps only those paragraphs of the output, and `lines=5` cuts each.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use defense_tests::program::binary;
use xshell::{Shell, cmd};

use crate::workspace::{keep_current, root};

/// A command that opens otherwise, such as `cargo install`, is left as it is written.
const RUNNABLE: [&str; 8] =
    ["defense ", "DEFENSE_", "cargo run ", "cat ", "echo ", "head ", "printf ", "python3 "];
/// The long way to say `defense`, which would cost another build.
const THROUGH_CARGO: &str = "cargo run -p defense-cli --";
/// Likewise, an example is run from the tests' build.
const OF_AN_EXAMPLE: [&str; 2] = ["-p defense --features clap --example", "-p defense --example"];
const AS_TESTS: &str = "--profile test --example";
const COLUMNS: &str = "100";

#[derive(clap::Args)]
pub struct Args {
    /// Fail if a page is out of date, instead of writing it
    #[arg(long)]
    check: bool,
    /// The pages to run, from the workspace's root [default: README.md and docs/*.md]
    pages: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let binary = binary("test")?;
    let pages = if args.pages.is_empty() { all_pages()? } else { args.pages };
    let mut stale = 0;
    for page in pages {
        let text = fs::read_to_string(root().join(&page)).context(page.display().to_string())?;
        let stage = Stage::new(&binary)?;
        let fresh = refreshed(&text, |command| stage.run(command))?;
        if let Err(error) = keep_current(&page, &fresh, args.check, "transcripts") {
            eprintln!("{error:#}");
            if let Some((old, new)) = text.lines().zip(fresh.lines()).find(|(a, b)| a != b) {
                eprintln!("-{old}\n+{new}");
            }
            stale += 1;
        }
    }
    ensure!(stale == 0, "{stale} of the pages do not show what their commands print");
    Ok(())
}

fn all_pages() -> Result<Vec<PathBuf>> {
    let mut pages = vec![PathBuf::from("README.md")];
    for entry in fs::read_dir(root().join("docs"))? {
        pages.push(Path::new("docs").join(entry?.file_name()));
    }
    pages.retain(|page| page.extension().is_some_and(|md| md == "md"));
    pages.sort();
    Ok(pages)
}

/// `page` with the output of each runnable command replaced by what `run` gives.
fn refreshed(page: &str, mut run: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let mut fresh = String::new();
    let mut lines = page.split_inclusive('\n').peekable();
    let mut options = None;
    while let Some(line) = lines.next() {
        fresh.push_str(line);
        if line.starts_with("```") {
            options = line.strip_prefix("```console");
        }
        let Some(options) = options.filter(|_| line.starts_with("$ ")) else { continue };
        let mut command = line["$ ".len()..].to_owned();
        while let Some(more) = lines.next_if(|_| command.trim_end().ends_with('\\')) {
            fresh.push_str(more);
            command.push_str(more);
        }
        if RUNNABLE.iter().any(|opening| command.starts_with(opening)) {
            let is_output = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");
            while lines.next_if(is_output).is_some() {}
            fresh
                .extend(shortened(&run(&command)?, options)?.into_iter().flat_map(|it| [it, "\n"]));
        }
    }
    Ok(fresh)
}

/// The lines of `output` that the block's `options` keep, with `…` for each run of the others.
fn shortened<'o>(output: &'o str, options: &str) -> Result<Vec<&'o str>> {
    let numbers = |key: &str| {
        let list = options.split_whitespace().find_map(|it| it.strip_prefix(key));
        list.map(|it| it.split(',').map(str::parse).collect::<Result<Vec<usize>, _>>()).transpose()
    };
    let (parts, most) = (numbers("parts=")?, numbers("lines=")?.map_or(usize::MAX, |it| it[0]));
    let mut kept = Vec::new();
    for (part, number) in output.split("\n\n").zip(1..) {
        let is_shown = parts.as_ref().is_none_or(|it| it.contains(&number));
        let shown = part.lines().take(if is_shown { most } else { 0 });
        kept.extend((is_shown && kept.last().is_some_and(|it| *it != "…")).then_some(""));
        let is_cut = shown.clone().count() < part.lines().count();
        kept.extend(shown);
        kept.extend((is_cut && kept.last() != Some(&"…")).then_some("…"));
    }
    Ok(kept)
}

/// A folder that looks like the workspace's root, so that `--save hero.toml` leaves no litter.
struct Stage {
    folder: tempfile::TempDir,
    sh: Shell,
}

impl Stage {
    fn new(binary: &Path) -> Result<Self> {
        let (folder, sh) = (tempfile::tempdir()?, Shell::new()?);
        let (entries, path) = (sh.read_dir(root())?, folder.path());
        cmd!(sh, "ln -s {entries...} {path}").quiet().run()?;
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search = binary.parent().map(Path::to_owned).into_iter();
        sh.set_var("PATH", env::join_paths(search.chain(env::split_paths(&inherited)))?);
        sh.set_var("COLUMNS", COLUMNS);
        sh.set_var("NO_COLOR", "1");
        sh.set_var("CARGO_TERM_QUIET", "true");
        Ok(Self { folder, sh })
    }

    /// Both streams, as a terminal shows them. A failure may be the point of the example.
    fn run(&self, command: &str) -> Result<String> {
        let command = command.replace(THROUGH_CARGO, "defense");
        let command = OF_AN_EXAMPLE.iter().fold(command, |it, flags| it.replace(flags, AS_TESTS));
        let is_cargo = command.starts_with("cargo ");
        self.sh.change_dir(if is_cargo { root() } else { self.folder.path().to_owned() });
        let script = format!("exec 2>&1\n{command}");
        let bash = cmd!(self.sh, "bash -c {script}").env_remove("DEFENSE_RULESET");
        let output = bash.ignore_status().output()?;
        if !output.status.success() {
            eprintln!("shown failing: {}", command.trim_end());
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_runnable_commands_in_console_blocks_get_new_output() {
        let page = "```console\n$ defense a \\\n  b\nold\n\nold\n$ cargo install x\nkept\n```\n\
                    ```sh\n$ defense c\nkept\n```\n";
        let fresh =
            refreshed(page, |command| Ok(format!("{} words", command.split_whitespace().count())));
        assert_eq!(fresh.unwrap(), page.replace("old\n\nold", "4 words"));
    }

    #[test]
    fn what_a_block_leaves_out_is_marked() {
        let output = "a\n\nb\nc\nd\n\ne\n\nf\n";
        assert_eq!(shortened(output, " parts=2,4 lines=2").unwrap(), ["…", "b", "c", "…", "f"]);
        assert_eq!(shortened(output, "").unwrap().join("\n"), output.trim_end());
    }
}
