//! `defense batch`: JSON lines in, JSON lines out.

mod answerer;
mod lines;

use std::io::{self, Write};
use std::path::PathBuf;

use defense::RulesetArg;
use defense::ask::Defaults;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::pool;
use crate::failure::{Failure, Result};
use crate::input::file;
use crate::output::{Progress, messages};
use answerer::Answerer;
use lines::{CHUNK_BYTES, Chunk, chunks};

/// JSON lines in, JSON lines out
///
/// Each line is a request: a "character" or the text of a "morgue", and optionally "ruleset",
/// "spell", "attack" and "id". With "ask", such as "compare", it gets that command's JSON. Each is
/// answered by one line, in order, as soon as it arrives. A line's own rule set wins over
/// --ruleset. A line that fails is answered with an "error"; the rest still run, and the exit
/// status is 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of requests, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Borrow what a rule set lacks, for each line that does not say otherwise
    #[arg(long)]
    borrow: bool,
    #[command(flatten)]
    ruleset: RulesetArg,
}

const EXAMPLES: &str = r#"Examples:
  defense batch requests.jsonl --ruleset 0.31 > results.jsonl
  echo '{"id": 1, "character": {"species": "Troll", "equipment": ["tower shield"]}}' | defense batch
  jq -cRs '{morgue: ., ask: "train"}' morgue.txt | defense batch"#;

pub fn run(args: Args) -> Result {
    let mut answerer = Answerer::new(Defaults {
        rules: Some(args.ruleset.load()?),
        are_rules_chosen: args.ruleset.given().is_some(),
        borrows: args.borrow,
    });
    let (bytes, length) = file::open(&args.file)?;
    let stream = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let progress =
        Progress::beside_output(length, if length.is_some() { "bytes" } else { "lines" });
    let weight =
        |chunk: &io::Result<Chunk>| chunk.as_ref().map_or(1, |c| c.bytes.len() / CHUNK_BYTES);
    let answer = move |chunk: io::Result<Chunk>| answerer.answer_chunk(&chunk?);

    let (mut count, mut bytes_read, mut failures, mut first_failure) = (0, 0, 0, None);
    let mut out = io::stdout().lock();
    for answers in pool::map_in_order(chunks(stream), weight, answer) {
        let answers = answers.map_err(|error| file::unreadable(&args.file, &error))?;
        out.write_all(&answers.json).and_then(|()| out.flush()).map_err(Failure::Output)?;
        count += answers.count;
        bytes_read += answers.bytes_read;
        progress.set(if length.is_some() { bytes_read } else { count } as u64);
        failures += answers.failed_lines.len();
        first_failure = first_failure.or(answers.failed_lines.first().copied());
    }
    if count == 0 {
        messages::warning(format!("{} has no requests", file::name(&args.file)));
    }
    let Some(line) = first_failure else { return Ok(()) };
    let message = format!("{failures} of {count} requests failed, the first on line {line}");
    Err(Failure::Partly(message))
}
