//! The flags that build a character, or edit the one in a file.

use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct CharacterArgs {
    /// A morgue, TOML or JSON file, or - for standard input
    #[arg(value_name = "CHARACTER")]
    file: Option<PathBuf>,
}
