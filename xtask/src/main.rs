//! Maintainers' tasks, run as `cargo xtask TASK`.

mod bench;
mod conformance;
mod docs;
mod install;
mod licences;
mod morgues;
mod python;
mod review;
mod schemas;
mod swaps;
mod transcripts;
mod web;
mod workspace;

use clap::Parser;

/// Tasks for working on defense.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks.
    Bench(bench::Args),
    /// Count the measured cases that match, by release and figure.
    Conformance(conformance::Args),
    /// Write the docs that are generated from the rule sets.
    Docs(docs::Args),
    /// Install from a git URL and from packages, and try the result.
    Install,
    /// Print the licence texts of the crates that a package is built from.
    Licences(licences::Args),
    /// Report how a folder of morgues fares.
    Morgues(morgues::Args),
    /// Report snapshot changes as Markdown.
    Review(review::Args),
    /// Write the JSON Schemas.
    Schemas(schemas::Args),
    /// Check a folder of measured changes of gear.
    Swaps(swaps::Args),
    /// Run the commands that the docs show, and write their output in.
    Transcripts(transcripts::Args),
    /// Build the web page and the npm package.
    Web(web::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Conformance(args) => conformance::run(args),
        Task::Docs(args) => docs::run(args),
        Task::Install => install::run(),
        Task::Licences(args) => licences::run(args),
        Task::Morgues(args) => morgues::run(args),
        Task::Review(args) => review::run(args),
        Task::Schemas(args) => schemas::run(args),
        Task::Swaps(args) => swaps::run(args),
        Task::Transcripts(args) => transcripts::run(args),
        Task::Web(args) => web::run(args),
    }
}
