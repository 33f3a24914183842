//! Answering lines.

use std::collections::HashMap;
use std::io;

use defense::ask::Defaults;
use defense::calc::{Answer, Refusal};
use defense::input::Request;
use defense::{Error, ErrorCode, Ruleset};

use super::lines::{Chunk, MAX_LINE};
use crate::output::json;

/// A release has endless names (`0.27.1`, `0.27.2`), so only this many are remembered.
const REMEMBERED_NAMES: usize = 256;

pub struct Answers {
    /// A line of JSON for each line of the chunk that was not blank.
    pub json: Vec<u8>,
    pub count: usize,
    pub failed_lines: Vec<u64>,
    /// The size of the chunk.
    pub bytes_read: usize,
}

/// Each thread has its own, so that they share nothing that changes.
#[derive(Clone)]
pub struct Answerer {
    defaults: Defaults,
    /// For lines that name no rule set.
    default: Ruleset,
    named: HashMap<String, Ruleset>,
}

impl Answerer {
    pub fn new(defaults: Defaults) -> Self {
        let default = defaults.rules.clone().unwrap_or_else(Ruleset::latest);
        Self { defaults, default, named: HashMap::new() }
    }

    pub fn answer_chunk(&mut self, chunk: &Chunk) -> io::Result<Answers> {
        let mut json = Vec::with_capacity(2 * chunk.bytes.len());
        let (mut count, mut failed_lines) = (0, Vec::new());
        for (number, line) in chunk.lines() {
            let text = String::from_utf8_lossy(line);
            let outcome = if line.len() > MAX_LINE {
                let message = "the line is over 1 MB, which is the limit";
                Err(Refusal::new("", Error::new(ErrorCode::TooLarge, message)))
            } else if text.trim().is_empty() {
                continue;
            } else {
                self.answer(&text, &mut json).map_err(|error| Refusal::new(&text, error))
            };
            if let Err(refusal) = outcome {
                serde_json::to_writer(&mut json, &refusal.on_line(number))?;
                failed_lines.push(number);
            }
            json.push(b'\n');
            count += 1;
        }
        Ok(Answers {
            json: json::escaped(json),
            count,
            failed_lines,
            bytes_read: chunk.bytes.len(),
        })
    }

    /// Adds the answer to `out`.
    fn answer(&mut self, json: &str, out: &mut Vec<u8>) -> Result<(), Error> {
        match Request::from_json(json) {
            Ok(request) => {
                let answer = self.answer_request(request)?;
                serde_json::to_writer(out, &answer).expect("results have no keys but text");
            }
            Err(error) => {
                let answer = defense::ask::answer_line(json, &self.defaults).unwrap_or(Err(error));
                out.extend(answer?.into_bytes());
            }
        }
        Ok(())
    }

    fn answer_request(&mut self, mut request: Request) -> Result<Answer, Error> {
        request.borrow.get_or_insert(self.defaults.borrows);
        let Some(name) = &request.ruleset else { return request.answer(&self.default) };
        if let Some(rules) = self.named.get(name) {
            return request.answer(rules);
        }
        let rules: Ruleset = name.parse().map_err(|error: Error| error.in_field("ruleset"))?;
        if self.named.len() < REMEMBERED_NAMES {
            self.named.insert(name.clone(), rules.clone());
        }
        request.answer(&rules)
    }
}
