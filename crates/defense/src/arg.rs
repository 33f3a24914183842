//! The `--ruleset` flag for clap programs.
