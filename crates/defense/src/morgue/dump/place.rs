//! Where a dump's character is.

use super::Dump;
use crate::rules::Branch;

/// `Lair:3`, from the sentence below the overview or else from the header. A winner's is Zot.
pub(super) fn read(dump: &Dump) -> Option<String> {
    let (top, ending) = (&dump.sections.top, dump.sections.ending());
    if top.iter().any(|line| line.starts_with("Dungeon Sprint")) {
        return None;
    }
    if ending.iter().any(|line| line.starts_with("Escaped with the Orb")) {
        return Some("Zot".to_owned());
    }
    let sentences = top.iter().filter_map(|it| after_any(it, ["You are ", "You were "]));
    let of_header = ending.iter().filter_map(|it| after_any(it, ["... ", "Quit the game "]));
    sentences.chain(of_header).find_map(|words| named_by(words, dump.rules.release()))
}

/// `orb of winter`, if the dump says that those guard Zot.
pub(super) fn orb(dump: &Dump) -> Option<String> {
    let kind = dump.sections.orbs?.trim_end_matches('.');
    Branch::orbs().find(|orb| orb.strip_prefix("orb of ") == Some(kind)).map(str::to_owned)
}

fn after_any<'t>(line: &'t str, starts: [&str; 2]) -> Option<&'t str> {
    starts.into_iter().find_map(|start| line.strip_prefix(start))
}

/// Reads `on level 3 of the Lair of Beasts.`, or `in a sewer.` for a branch of one level.
fn named_by(words: &str, release: &str) -> Option<String> {
    let (level, rest) = match after_any(words, ["on level ", "on Level "]) {
        Some(rest) => {
            let (level, rest) = rest.split_once(" of ")?;
            (Some(level.parse::<u8>().ok()?), rest)
        }
        None => (None, words.strip_prefix("in ")?),
    };
    // A vault in brackets or a date may follow.
    let is_end = |rest: &str| rest.is_empty() || rest.starts_with(['.', ' ']);
    let branch = Branch::all(release).find(|it| rest.strip_prefix(&it.long).is_some_and(is_end))?;
    Some(match level {
        Some(level) if branch.levels > 1 => format!("{}:{level}", branch.name),
        _ => branch.name.clone(),
    })
}
