//! Changes between two sets of snapshots, as a report for a reviewer.

use std::collections::BTreeMap;

use defense::Ruleset;

/// The most rows that a report shows.
const MOST_ROWS: usize = 150;
/// Stands for a value that one side does not have.
const ABSENT: &str = "–";

/// The text of each snapshot, by its name.
pub type Texts = BTreeMap<String, String>;

/// One value that changed in the same way in some rule sets.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// Those rule sets, in the order of the built-in ones.
    pub rulesets: Vec<String>,
    /// The build, or the section of the rules.
    pub build: String,
    /// The figure, or the row or mechanic.
    pub figure: String,
    /// The old value.
    pub before: String,
    /// The new value.
    pub after: String,
}

/// Every value that differs: the rules first, since they are the cause, then the figures.
pub fn compare(before: &Texts, after: &Texts) -> Vec<Row> {
    let mut names: Vec<&String> = before.keys().chain(after.keys()).collect();
    names.sort_by_key(|name| (name.starts_with("figures@"), place(ruleset_of(name)), *name));
    names.dedup();
    let mut rows: Vec<Row> = Vec::new();
    for name in names {
        let changes = match (before.get(name), after.get(name)) {
            (Some(old), Some(new)) => changes(old, new),
            (old, _) => {
                let [was, is] = if old.is_some() { ["there", ABSENT] } else { [ABSENT, "new"] };
                vec![["all", name.split('@').next().unwrap_or(name), was, is].map(str::to_owned)]
            }
        };
        for [build, figure, before, after] in changes {
            let same = |row: &&mut Row| {
                [&row.build, &row.figure, &row.before, &row.after]
                    == [&build, &figure, &before, &after]
            };
            match rows.iter_mut().find(same) {
                Some(row) => row.rulesets.push(ruleset_of(name).to_owned()),
                None => rows.push(Row {
                    rulesets: vec![ruleset_of(name).to_owned()],
                    build,
                    figure,
                    before,
                    after,
                }),
            }
        }
    }
    rows
}

/// The report in Markdown.
pub fn report(rows: &[Row]) -> String {
    if rows.is_empty() {
        return "## Snapshot review\n\nNo rule and no figure has changed.\n".to_owned();
    }
    let mut touched: Vec<String> = rows.iter().flat_map(|row| row.rulesets.clone()).collect();
    touched.sort_by_key(|name| (place(name), name.clone()));
    touched.dedup();
    let mut text = format!("## Snapshot review\n\nChanged in {}.\n\n", as_runs(&touched));
    text.push_str("| Release | Build | Figure | Before | After |\n|---|---|---|---|---|\n");
    for Row { rulesets, build, figure, before, after } in rows.iter().take(MOST_ROWS) {
        let cells = [&as_runs(rulesets), build, figure, before, after];
        text.push_str(&format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | ")));
    }
    if rows.len() > MOST_ROWS {
        text.push_str(&format!(
            "\n{} more rows are in the snapshots' diff.\n",
            rows.len() - MOST_ROWS
        ));
    }
    text
}

fn ruleset_of(snapshot: &str) -> &str {
    snapshot.split_once('@').map_or(snapshot, |(_, ruleset)| ruleset)
}

fn place(ruleset: &str) -> usize {
    Ruleset::builtins().position(|name| name == ruleset).unwrap_or(usize::MAX)
}

/// `0.27 to 0.29, 0.33`.
fn as_runs(rulesets: &[String]) -> String {
    let follows = |a: &String, b: &String| {
        Ruleset::releases_and_trunk()
            .zip(Ruleset::releases_and_trunk().skip(1))
            .any(|pair| pair == (a, b))
    };
    let run = |run: &[String]| match run {
        [first, .., last] => format!("{first} to {last}"),
        one => one.concat(),
    };
    rulesets.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ")
}

/// Heading, key, old value and new value of each line that differs.
fn changes(old: &str, new: &str) -> Vec<[String; 4]> {
    let (old, new) = (entries(old), entries(new));
    let gone = old.iter().filter(|(key, _)| value(&new, *key).is_none());
    let change = |&(key, _): &Entry| {
        let [before, after] =
            [&old, &new].map(|side| value(side, key).unwrap_or(ABSENT.to_owned()));
        (before != after).then(|| {
            let (heading, name) = key;
            let [before, after] =
                [without_common(&before, &after), without_common(&after, &before)];
            [heading.replace("add.", "rules: "), name.trim_matches('"').to_owned(), before, after]
        })
    };
    if old == new { Vec::new() } else { new.iter().chain(gone).filter_map(change).collect() }
}

/// A heading and a key, and the value there.
type Entry<'t> = ((&'t str, &'t str), &'t str);

fn value(entries: &[Entry], key: (&str, &str)) -> Option<String> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1.to_owned())
}

fn entries(text: &str) -> Vec<Entry<'_>> {
    let mut heading = "";
    let mut entries = Vec::new();
    for line in text.lines() {
        match line.split_once(" = ") {
            Some((key, value)) => entries.push(((heading, key.trim_end()), value)),
            None if line.starts_with('[') => heading = line.trim_matches(['[', ']']),
            None => {}
        }
    }
    entries
}

/// Of an inline table, only the keys that `other` does not have alike.
fn without_common(value: &str, other: &str) -> String {
    let parse = |text: &str| text.parse::<toml::Value>().ok().filter(toml::Value::is_table);
    let Some((value, other)) = parse(value).zip(parse(other)) else { return value.to_owned() };
    let mut parts = Vec::new();
    differing("", &value, Some(&other), &mut parts);
    if parts.is_empty() { ABSENT.to_owned() } else { parts.join(", ") }
}

fn differing(
    path: &str,
    value: &toml::Value,
    other: Option<&toml::Value>,
    parts: &mut Vec<String>,
) {
    match value.as_table().filter(|_| other.is_some()) {
        Some(table) => table.iter().for_each(|(key, inner)| {
            differing(&format!("{path}.{key}"), inner, other.and_then(|it| it.get(key)), parts);
        }),
        None if other == Some(value) => {}
        None => parts.push(format!("{} = {value}", path.trim_start_matches('.'))),
    }
}
