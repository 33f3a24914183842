//! The `--ruleset` flag for clap programs.

/// A `--ruleset` flag.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RulesetArg {
    /// The rules: a release (0.27), `latest`, a wiki-* rule set, or a TOML file
    #[arg(long = "ruleset", value_name = "RULESET")]
    ruleset: Option<String>,
}
