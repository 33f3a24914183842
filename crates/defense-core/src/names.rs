//! Matching names as people type them.

use crate::{Error, ErrorCode};

/// American spellings and the game's own.
const SPELLINGS: [(&str, &str); 6] = [
    ("armor", "armour"),
    ("paralyzed", "paralysed"),
    ("gray", "grey"),
    ("artifact", "artefact"),
    ("jewelry", "jewellery"),
    ("&", "and"),
];

/// The most of a user's text that an error repeats or compares, in characters.
const LONGEST_NAME: usize = 80;

/// The form in which names are compared: lower case, the game's spelling, one space between
/// words, with no quotes or apostrophes. `Maces & Flails` and `maces_and_flails` fold alike.
pub fn fold(name: &str) -> String {
    // Most names are the game's own, and need no more than lower case.
    let is_plain = |word: &[u8]| {
        !word.is_empty()
            && word.iter().all(u8::is_ascii_alphanumeric)
            && !SPELLINGS.iter().any(|(theirs, _)| theirs.as_bytes().eq_ignore_ascii_case(word))
    };
    if name.as_bytes().split(|byte| *byte == b' ').all(is_plain) {
        return name.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(name.len());
    let is_gap = |c: char| c.is_whitespace() || c == '_' || c == '-';
    for word in name.split(is_gap).filter(|word| !word.is_empty()) {
        if !folded.is_empty() {
            folded.push(' ');
        }
        let start = folded.len();
        if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            folded.push_str(word);
            folded[start..].make_ascii_lowercase();
        } else {
            let kept = word.chars().filter(|c| !matches!(c, '\'' | '"' | '‘' | '’' | '“' | '”'));
            folded.extend(kept.flat_map(char::to_lowercase));
        }
        if let Some((_, ours)) = SPELLINGS.iter().find(|(theirs, _)| *theirs == &folded[start..]) {
            folded.replace_range(start.., ours);
        }
    }
    folded
}

/// Up to three of `known` that `typed` may have meant, best first.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = fold(&clip(typed));
    let mut scored: Vec<(f64, &str)> = known
        .into_iter()
        .map(|name| (likeness(&typed, &fold(name)), name))
        .filter(|(score, _)| *score >= 0.5)
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    scored.dedup_by_key(|(_, name)| *name);
    let best = scored.first().map_or(0.0, |(score, _)| *score);
    let close = scored.into_iter().take_while(|(score, _)| best - score < 0.12);
    close.take(3).map(|(_, name)| name).collect()
}

fn likeness(typed: &str, name: &str) -> f64 {
    let longest = typed.chars().count().max(name.chars().count()).max(1);
    let by_edits = 1.0 - strsim::osa_distance(typed, name) as f64 / longest as f64;
    if is_one_letter_from(typed, name) {
        by_edits.max(0.9)
    } else if typed.len() >= 3 && name.contains(typed) {
        by_edits.max(0.7 + by_edits / 10.0)
    } else {
        by_edits
    }
}

/// Whether one letter more, fewer, changed or swapped turns one folded name into the other.
pub fn is_one_letter_from(typed: &str, name: &str) -> bool {
    typed.len() >= 3
        && typed.len().abs_diff(name.len()) <= 1
        && strsim::osa_distance(typed, name) == 1
}

/// The error for a name that is not among `known`, with the nearest ones or, if few, all of them.
pub fn unknown<'a>(kind: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let known: Vec<&str> = known.into_iter().collect();
    let quoted = |names: &[&str]| either(names.iter().map(|name| format!("`{name}`")));
    let hint = match nearest(typed, known.iter().copied()).as_slice() {
        [] if known.is_empty() => String::new(),
        [] if known.len() <= 12 => format!("; expected {}", quoted(&known)),
        [] => format!("; expected a name such as {}", quoted(&known[..3])),
        near => format!("; did you mean {}?", quoted(near)),
    };
    Error::new(ErrorCode::UnknownName, format!("unknown {kind} `{}`{hint}", clip(typed)))
}

/// `a, b or c`.
pub fn either(choices: impl IntoIterator<Item = String>) -> String {
    let mut choices: Vec<String> = choices.into_iter().collect();
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { format!("{} or {last}", choices.join(", ")) }
}

/// A user's text, cut to a length fit for a message.
pub fn clip(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_spelling_fold_away() {
        assert_eq!(fold("  Plate\u{a0}ARMOR "), "plate armour");
        assert_eq!(fold("Maces & Flails"), fold("maces_and_flails"));
        assert_eq!(fold("Lear’s hauberk"), fold("lear's hauberk"));
    }

    #[test]
    fn a_typo_or_a_part_finds_its_name() {
        let known = ["buckler", "kite shield", "tower shield"];
        assert_eq!(nearest("kite sheild", known), ["kite shield"]);
        assert_eq!(nearest("tower", known), ["tower shield"]);
        assert!(nearest("xyzzy", known).is_empty());
    }
}
