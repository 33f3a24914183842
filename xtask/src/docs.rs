//! Writes the page of changes by release, from the rule sets.

use anyhow::Result;
use defense::Ruleset;

use crate::workspace;

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the page is out of date.
    #[arg(long)]
    check: bool,
}

const OPENING: &str = "\
# Changes by release

<!-- Written by `cargo xtask docs` from rulesets/. Edit those files, not this one. -->

What each release of the game changed in its defences, newest first. 0.13 is the baseline. The names
are those that `defense diff` and `defense history` print. Changes to monsters' and spells' own
numbers are not listed; a diff gathers them in the step `monsters-and-spells`.
";

pub fn run(args: Args) -> Result<()> {
    let mut page = OPENING.to_owned();
    for name in Ruleset::releases_and_trunk().rev() {
        let rules: Ruleset = name.parse()?;
        if rules.parent().is_some() {
            page.push_str(&format!("\n## {name}\n\n"));
            page.extend(rules.changes().iter().map(|change| {
                let label = if change.display_only { " *(display only)*" } else { "" };
                format!("- `{}`{label}: {}\n", change.id, change.summary)
            }));
        }
    }
    workspace::keep_current("docs/changes.md", &page, args.check, "docs")
}
