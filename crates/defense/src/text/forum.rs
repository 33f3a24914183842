//! What a forum, a chat or an e-mail puts round a paste.

/// The marks that open and close a block of code.
const FENCES: [(&str, &str); 4] =
    [("```", "```"), ("~~~", "~~~"), ("[code", "[/code]"), ("[pre]", "[/pre]")];

/// Takes away quoting and fences, and the talk outside the fences. Every line keeps its number.
/// Indentation stays: none of the formats minds it.
pub fn unwrap(text: String, is_content: fn(&str) -> bool) -> String {
    let text = unquote(&text).unwrap_or(text);
    unfence(&text, is_content).unwrap_or(text)
}

fn unquote(text: &str) -> Option<String> {
    let lines = || text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    let is_quoted = lines().filter(|line| line.starts_with('>')).count() * 2 > lines().count();
    is_quoted.then(|| {
        let bare = |line| match str::trim_start(line).starts_with('>') {
            true => str::trim_start_matches(line, [' ', '\t', '>']),
            false => "",
        };
        text.lines().flat_map(|line| [bare(line), "\n"]).collect()
    })
}

fn unfence(text: &str, is_content: fn(&str) -> bool) -> Option<String> {
    let mut offset = 0;
    text.split_inclusive('\n').find(|line| {
        let is_fence = opening(line).is_some();
        offset += if is_fence { 0 } else { line.len() };
        is_fence
    })?;
    // A fence after the start of a morgue is in the player's notes.
    if is_content(&text[..offset]) {
        return None;
    }
    let mut code = String::with_capacity(text.len());
    let mut closing = None;
    for mut line in text.lines() {
        if closing.is_none()
            && let Some((rest, mark)) = opening(line)
        {
            (line, closing) = (rest, Some(mark));
        }
        if let Some(mark) = closing {
            let last = strip_closing(line, mark);
            code.push_str(last.unwrap_or(line));
            if last.is_some() {
                closing = None;
            }
        }
        code.push('\n');
    }
    // A paste may have caught the closing fence alone.
    Some(if code.trim().is_empty() { text[..offset].to_owned() } else { code })
}

/// If `line` opens a block: the code that follows on that line, and the mark that will close it.
fn opening(line: &str) -> Option<(&str, &'static str)> {
    // Talk may come before the mark, but not a string or a comment of TOML or JSON.
    let talk = line.split(['"', '=', '#', '{']).next().unwrap_or(line);
    let indented = line.trim_start().len();
    let mut marks = talk.match_indices(['`', '~', '[']).map(|(at, _)| &line[at..]);
    let (block, close) = marks.find_map(|block| {
        let starts =
            |open: &str| block.get(..open.len()).is_some_and(|s| s.eq_ignore_ascii_case(open));
        let (open, close) = FENCES.into_iter().find(|(open, _)| starts(open))?;
        // Tildes are also water, on a dump's map.
        (open != "~~~" || block.len() == indented).then_some((block, close))
    })?;
    if block.starts_with('[') {
        return Some((block.split_once(']')?.1, close));
    }
    let rest = block.trim_start_matches(['`', '~']);
    let is_language = rest.trim().chars().all(|c| c.is_ascii_alphanumeric());
    Some((if is_language { "" } else { rest }, close))
}

/// The code before `mark`, if `line` has that mark.
fn strip_closing<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    Some(&line[..line.to_ascii_lowercase().find(mark)?])
}
