//! Answering lines.

use std::collections::HashMap;
use std::io::{self, Write};

use defense::request::{Answer, Refusal, Request};
use defense::{Error, ErrorCode, Ruleset};

use super::lines::{Chunk, MAX_LINE, Position};
use crate::output::json::Escaping;

/// A release has endless names (`0.27.1`, `0.27.2`), so only this many are remembered.
const REMEMBERED_NAMES: usize = 256;

pub struct Answers {
    /// A line of JSON for each line of the chunk that was not blank.
    pub json: Vec<u8>,
    pub count: usize,
    pub failed_lines: Vec<u64>,
    pub reached: Position,
}

/// Each thread has its own, so that they share nothing that changes.
#[derive(Clone)]
pub struct Answerer {
    /// For lines that name no rule set.
    default: Ruleset,
    named: HashMap<String, Ruleset>,
    /// For lines that do not say whether to borrow.
    borrows: bool,
}

impl Answerer {
    pub fn new(default: Ruleset, borrows: bool) -> Self {
        Self { default, named: HashMap::new(), borrows }
    }

    pub fn answer_chunk(&mut self, chunk: &Chunk) -> io::Result<Answers> {
        let mut json = Vec::with_capacity(chunk.bytes.len());
        let (mut count, mut failed_lines) = (0, Vec::new());
        for (number, line) in chunk.lines() {
            let Some(outcome) = self.answer_line(line) else { continue };
            match outcome {
                Ok(answer) => serde_json::to_writer(&mut json, &answer)?,
                Err(refusal) => {
                    serde_json::to_writer(&mut json, &refusal.on_line(number))?;
                    failed_lines.push(number);
                }
            }
            json.push(b'\n');
            count += 1;
        }
        let mut escaped = Escaping(Vec::new());
        escaped.write_all(&json)?;
        Ok(Answers { json: escaped.0, count, failed_lines, reached: chunk.reached })
    }

    /// `None` for a line that shows nothing, or only the fence that a forum puts around code.
    fn answer_line(&mut self, line: &[u8]) -> Option<Result<Answer, Refusal>> {
        if line.len() > MAX_LINE {
            let message = "the line is over 1 MB, which is the limit";
            return Some(Err(Refusal::new("", Error::new(ErrorCode::TooLarge, message))));
        }
        if let Ok(json) = str::from_utf8(line)
            && let Ok(request) = Request::from_json(json)
        {
            return Some(self.answer(request).map_err(|error| Refusal::new(json, error)));
        }
        if is_blank(line) {
            return None;
        }
        let json =
            defense_morgue::decode(line).unwrap_or_else(|_| String::from_utf8_lossy(line).into());
        let answer = Request::from_json(&json).and_then(|request| self.answer(request));
        Some(answer.map_err(|error| Refusal::new(&json, error)))
    }

    fn answer(&mut self, mut request: Request) -> Result<Answer, Error> {
        request.borrow.get_or_insert(self.borrows);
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

fn is_blank(line: &[u8]) -> bool {
    // 0xA0 is the no-break space of Windows' code pages.
    if line.iter().all(|byte| *byte == 0xa0 || byte.is_ascii_whitespace()) {
        return true;
    }
    let line = String::from_utf8_lossy(line).replace('\0', "");
    let is_unseen = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
    let text = line.trim_matches(is_unseen);
    let language = text.strip_prefix("```").or(text.strip_prefix("~~~"));
    text.is_empty()
        || language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
        || ["[code]", "[/code]"].iter().any(|tag| text.eq_ignore_ascii_case(tag))
}
