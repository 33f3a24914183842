//! Cutting a stream into chunks of whole lines, in bounded memory.

use std::io::{self, Read};

/// The longest line that is answered, in bytes.
pub const MAX_LINE: usize = 1 << 20;
/// The usual size of a chunk: enough that handing it to a thread costs nothing beside answering it.
pub const CHUNK_BYTES: usize = 64 << 10;
/// An answer can be far longer than its line, so short lines are limited by count.
const CHUNK_LINES: usize = 256;

pub struct Chunk {
    /// The number of the first line, from 1.
    first_line: u64,
    /// A line over the limit is cut to just over it.
    pub bytes: Vec<u8>,
    /// How many bytes and lines of the stream lie before the next chunk.
    pub reached: Position,
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    pub bytes: u64,
    pub lines: u64,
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
pub struct Chunks<R> {
    stream: R,
    pending: Vec<u8>,
    position: Position,
    has_ended: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(stream: R) -> Self {
        Self { stream, pending: Vec::new(), position: Position::default(), has_ended: false }
    }

    /// Reads until a whole line is pending, or the stream ends.
    fn await_line(&mut self) -> io::Result<()> {
        let mut searched = 0;
        while !self.has_ended && memchr::memchr(b'\n', &self.pending[searched..]).is_none() {
            self.position.bytes += self.pending.len().saturating_sub(MAX_LINE + 1) as u64;
            self.pending.truncate(MAX_LINE + 1);
            searched = self.pending.len();
            self.has_ended = read_more(&mut self.stream, &mut self.pending)? == 0;
            if self.has_ended && !self.pending.is_empty() {
                self.pending.push(b'\n');
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.await_line() {
            return Some(Err(error));
        }
        // A question can be slow and its answer long, so a chunk holds one at most.
        let question = memchr::memmem::find(&self.pending, b"\"ask\"");
        let its_end =
            question.and_then(|at| Some(at + memchr::memchr(b'\n', &self.pending[at..])?));
        let ready = &self.pending[..its_end.map_or(self.pending.len(), |end| end + 1)];
        let ends = memchr::memchr_iter(b'\n', ready);
        let (end, lines) = ends.zip(1..=CHUNK_LINES as u64).last()?;
        let bytes: Vec<u8> = self.pending.drain(..=end).collect();
        let first_line = self.position.lines + 1;
        self.position.lines += lines;
        self.position.bytes += bytes.len() as u64;
        Some(Ok(Chunk { first_line, bytes, reached: self.position }))
    }
}

/// Appends the bytes that have arrived, waiting only if none have. Zero is the end.
fn read_more(stream: &mut dyn Read, buffer: &mut Vec<u8>) -> io::Result<usize> {
    let start = buffer.len();
    buffer.resize(start + CHUNK_BYTES, 0);
    let count = loop {
        match stream.read(&mut buffer[start..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            count => break count,
        }
    };
    buffer.truncate(start + count.as_ref().map_or(0, |count| *count));
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_and_the_next_keeps_its_number() {
        let stream = io::repeat(b'x').take(5 * MAX_LINE as u64).chain(&b"\n\nlast"[..]);
        let chunks: Vec<Chunk> = Chunks::new(stream).map(Result::unwrap).collect();
        let lines: Vec<_> =
            chunks.iter().flat_map(Chunk::lines).map(|(n, l)| (n, l.len())).collect();
        assert_eq!(lines, [(1, MAX_LINE + 1), (2, 0), (3, 4)]);
    }
}
