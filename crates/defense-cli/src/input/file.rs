//! Reading and writing the files that the user names. `-` is standard input.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use defense::{Error, ErrorCode};
use defense_morgue::MAX_BYTES;

use crate::output::messages;

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// The file's bytes, and their number if it is an ordinary file.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, Option<u64>), Error> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            messages::note(format!("reading what you type or paste; end it with {keys}"));
        }
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    let length = file.metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len());
    Ok((Box::new(file), length))
}

/// The file as clean text, however it was saved.
pub fn read_text(path: &Path) -> Result<String, Error> {
    decode(path, open(path)?.0)
}

/// Reads no more of `stream` than it takes to see that it is too long.
pub fn decode(path: &Path, stream: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    defense_morgue::decode(&bytes).map_err(|error| naming(path, error))
}

/// Says which file an error is about, unless it says so already.
pub fn naming(path: &Path, error: Error) -> Error {
    let name = name(path);
    if error.location().is_some() || error.message().starts_with(&name) {
        return error;
    }
    Error::new(error.code(), format!("{name}: {error}"))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(ErrorCode::Io, format!("cannot read {}: {error}", name(path)))
}

/// Writes a file whole or not at all. One that exists is replaced only with `force`.
pub fn write(path: &Path, text: &str, force: bool) -> Result<(), Error> {
    if is_stdin(path) {
        return Err(Error::new(ErrorCode::Io, "cannot write to -; give the name of a file"));
    }
    let written = if force && path.exists() { replace(path, text) } else { create(path, text) };
    written.map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::AlreadyExists if !force => {
                format!("{} exists already; add --force to replace it", path.display())
            }
            _ => format!("cannot write {}: {error}", path.display()),
        };
        Error::new(ErrorCode::Io, message)
    })
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}

/// The old file stays until the new one is complete. A link is followed, not replaced.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path)?;
    if !old.is_file() {
        return fs::write(path, text);
    }
    let path = fs::canonicalize(path)?;
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    create(&draft, text)?;
    let moved =
        fs::set_permissions(&draft, old.permissions()).and_then(|()| fs::rename(&draft, path));
    moved.inspect_err(|_| drop(fs::remove_file(&draft)))
}
