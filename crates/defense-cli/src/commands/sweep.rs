//! `defense sweep`.

use defense::{ErrorCode, RulesetArg};

use crate::failure::{Failure, Result};
use crate::input::CharacterArgs;
use crate::output::FormatArg;

/// How figures scale, as a table or a plot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    // Last, because it opens a heading of its own in the help.
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = "\
Examples:
  defense sweep morgue.txt --vary shields=0..27";

pub fn run(_: Args) -> Result {
    Err(Failure::input(ErrorCode::Unsupported, "not built yet"))
}
