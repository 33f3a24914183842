//! The `--ruleset` flag for clap programs.

use std::env;

use crate::{Error, Ruleset};

/// The environment variable that names the rule set when the flag does not.
const VARIABLE: &str = "DEFENSE_RULESET";

/// A `--ruleset` flag, with its help and its errors, for any clap program.
///
/// ```
/// use clap::Parser;
///
/// #[derive(Parser)]
/// struct Args {
///     #[command(flatten)]
///     rules: defense::RulesetArg,
/// }
///
/// let args = Args::parse_from(["tool", "--ruleset", "0.27.1"]);
/// assert_eq!(args.rules.load()?.name(), "0.27");
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RulesetArg {
    /// The rules: a release (0.27), latest, a wiki-* rule set, or the path of a TOML file
    /// (default: DEFENSE_RULESET, else latest)
    #[arg(long = "ruleset", value_name = "RULESET", value_hint = clap::ValueHint::FilePath)]
    ruleset: Option<String>,
}

impl RulesetArg {
    /// The flag as if it had been given that value, or left out.
    pub fn new(ruleset: Option<String>) -> Self {
        Self { ruleset }
    }

    /// The flag's value, if it was given.
    pub fn given(&self) -> Option<&str> {
        self.ruleset.as_deref()
    }

    /// The rule set that the flag names, else the one in `DEFENSE_RULESET`, else the latest.
    ///
    /// # Errors
    ///
    /// If the name is neither a built-in rule set nor a file that loads.
    pub fn load(&self) -> Result<Ruleset, Error> {
        if let Some(name) = self.given() {
            return Ruleset::load(name);
        }
        let name = env::var_os(VARIABLE).unwrap_or_default();
        match name.to_string_lossy().trim() {
            "" => Ok(Ruleset::latest()),
            name => Ruleset::load(name).map_err(|error| match error.location() {
                Some(_) => error,
                None => Error::new(error.code(), format!("{VARIABLE}: {error}")),
            }),
        }
    }
}
