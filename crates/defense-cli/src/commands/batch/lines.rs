//! Cutting a stream into chunks of whole lines, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

/// The longest line that is answered, in bytes.
pub const MAX_LINE: usize = 1 << 20;
/// The usual size of a chunk: enough that handing it to a thread costs nothing beside answering it.
pub const CHUNK_BYTES: usize = 64 << 10;
/// An answer can be far longer than its line, so short lines are limited by count.
const CHUNK_LINES: usize = 256;

pub struct Chunk {
    /// The number of the first line, from 1.
    first_line: u64,
    /// Each line has its end. A line over the limit is cut to just over it.
    pub bytes: Vec<u8>,
}

impl Chunk {
    /// Each line with its number.
    pub fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', &self.bytes)
            .map(move |end| &self.bytes[std::mem::replace(&mut start, end + 1)..end]);
        (self.first_line..).zip(lines)
    }
}

/// Gives each line as soon as it has arrived, together with any that arrived with it.
pub fn chunks(stream: impl Read) -> impl Iterator<Item = io::Result<Chunk>> {
    let (mut reader, mut next_line) = (BufReader::with_capacity(CHUNK_BYTES, stream), 1);
    let question = memchr::memmem::Finder::new(b"\"ask\"");
    let mut next = move || {
        let mut chunk = Chunk { first_line: next_line, bytes: Vec::new() };
        for _ in 0..CHUNK_LINES {
            let start = chunk.bytes.len();
            if reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut chunk.bytes)? == 0 {
                break;
            }
            if chunk.bytes.len() - start > MAX_LINE && !chunk.bytes.ends_with(b"\n") {
                reader.skip_until(b'\n')?;
            }
            chunk.bytes.extend((!chunk.bytes.ends_with(b"\n")).then_some(b'\n'));
            next_line += 1;
            // A question can be slow and its answer long, so a chunk holds one at most.
            if question.find(&chunk.bytes[start..]).is_some() || !reader.buffer().contains(&b'\n') {
                break;
            }
        }
        Ok((!chunk.bytes.is_empty()).then_some(chunk))
    };
    std::iter::from_fn(move || next().transpose())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_and_the_next_keeps_its_number() {
        let stream = io::repeat(b'x').take(5 * MAX_LINE as u64).chain(&b"\n\nlast"[..]);
        let chunks: Vec<Chunk> = chunks(stream).map(Result::unwrap).collect();
        let lines: Vec<_> =
            chunks.iter().flat_map(Chunk::lines).map(|(n, l)| (n, l.len())).collect();
        assert_eq!(lines, [(1, MAX_LINE + 1), (2, 0), (3, 4)]);
    }
}
