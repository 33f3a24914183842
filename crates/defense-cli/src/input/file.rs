//! Reading and writing the files that the user names. `-` is standard input.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use defense::morgue::MAX_BYTES;
use defense::{Error, ErrorCode};

use crate::output::messages;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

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

/// The file's bytes. It reads no more than it takes to see that there are too many.
pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let (stream, _) = open(path)?;
    let mut bytes = Vec::new();
    let read = stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(ErrorCode::Io, format!("cannot read {}: {error}", name(path)))
}

/// Writes a file whole or not at all. One that exists is replaced only with `force`, and a morgue
/// never, since the game will not write it again.
pub fn write(path: &Path, text: &str, force: bool) -> Result<(), Error> {
    if is_stdin(path) {
        return Err(Error::new(ErrorCode::Io, "cannot write to -; give the name of a file"));
    }
    if path.is_file() && super::read(path).is_ok_and(|old| old.morgue.is_some()) {
        let message =
            format!("{} is a morgue, and is never replaced; give another name", path.display());
        return Err(Error::new(ErrorCode::Io, message));
    }
    write_whole(path, text, force).map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::AlreadyExists if !force => {
                format!("{} exists already; add --force to replace it", path.display())
            }
            _ => format!("cannot write {}: {error}", path.display()),
        };
        Error::new(ErrorCode::Io, message)
    })
}

/// The text goes to a draft beside the file, which takes the file's name once it is complete.
fn write_whole(path: &Path, text: &str, force: bool) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.is_some() && !force {
        return Err(io::ErrorKind::AlreadyExists.into());
    } else if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, text);
    }
    let path = if force { link_target(path)? } else { path.to_owned() };
    // The crate's own files are private to the user; this one gets the usual permissions.
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    if force { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// Where a chain of links ends, whether or not a file is there. A link is followed, not replaced.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The files in a folder and in those below it, in order of their paths, and each folder that
/// cannot be read, whose error reading it will give. Hidden ones are left out.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown = |it: &walkdir::DirEntry| {
        it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.')
    };
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    entries.filter_entry(is_shown).filter_map(|entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file() || !path.exists()),
        Err(error) => error.path().map(Path::to_owned),
    })
}
