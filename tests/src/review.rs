//! Changes between two sets of snapshots, as a report for a reviewer.

use std::collections::{BTreeMap, BTreeSet};

use defense::Ruleset;
use defense_rulesets::{BUILTINS, Builtin};

use crate::snapshots::{REMOVED, TOLL, Texts};

/// The most rows that a report shows.
const MOST_ROWS: usize = 150;
/// Stands for a value that one side does not have.
const ABSENT: &str = "–";

/// One value that changed in the same way in some rule sets.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// Those rule sets, in the order of the built-in ones.
    pub rulesets: Vec<String>,
    /// The build, or the section of the rules.
    pub build: String,
    /// The figure, or the key of a row or a mechanic.
    pub figure: String,
    /// The old value.
    pub before: String,
    /// The new value.
    pub after: String,
}

/// Every value that differs: the rules first, since they are the cause, then the figures.
pub fn compare(before: &Texts, after: &Texts) -> Vec<Row> {
    let mut names: Vec<&String> = before.keys().chain(after.keys()).collect();
    names.sort_by_key(|name| (place(kind_and_ruleset(name).1), *name));
    names.dedup();
    let mut rulesets_by_change: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for name in names {
        let (kind, ruleset) = kind_and_ruleset(name);
        let changes = match (before.contains_key(name), after.contains_key(name)) {
            (true, true) => changes(&values(before, name), &values(after, name)),
            (true, false) => vec![["all", kind, "there", ABSENT]],
            (false, _) => vec![["all", kind, ABSENT, "new"]],
        };
        for change in changes {
            let rulesets = rulesets_by_change.entry((kind == "figures", change)).or_default();
            rulesets.push(ruleset.to_owned());
        }
    }
    let row = |((_, change), rulesets): ((bool, [&str; 4]), _)| {
        let [build, figure, before, after] = change.map(str::to_owned);
        Row { rulesets, build, figure, before, after }
    };
    rulesets_by_change.into_iter().map(row).collect()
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
    text.push_str(&gains_and_losses(rows));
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

/// Each build whose toll moved, with the releases in which it moved most: the gains first.
fn gains_and_losses(rows: &[Row]) -> String {
    let number = |text: &str| text.trim_end_matches('%').parse::<f64>().ok();
    let mut greatest: BTreeMap<(&str, bool), (f64, &Row)> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.figure == TOLL) {
        let Some((before, after)) = number(&row.before).zip(number(&row.after)) else { continue };
        let change = 100.0 * (after / before - 1.0);
        let most = greatest.entry((&row.build, change < 0.0)).or_insert((change, row));
        if change.abs() > most.0.abs() {
            *most = (change, row);
        }
    }
    let mut moved: Vec<_> = greatest.into_values().collect();
    moved.sort_by(|a, b| a.0.total_cmp(&b.0));
    let line = |(change, Row { build, rulesets, .. }): (f64, &Row)| {
        let verb = if change < 0.0 { "Gains" } else { "Loses" };
        format!("- {verb}: {build}, {change:+.1}% {TOLL} in {}\n", as_runs(rulesets))
    };
    match moved.into_iter().map(line).collect::<String>() {
        none if none.is_empty() => "No build gains or loses in its exact odds.\n\n".to_owned(),
        lines => lines + "\n",
    }
}

fn kind_and_ruleset(snapshot: &str) -> (&str, &str) {
    snapshot.split_once('@').unwrap_or((snapshot, snapshot))
}

fn place(ruleset: &str) -> usize {
    Builtin::index_of(ruleset).unwrap_or(usize::MAX)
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

/// Values by their heading and key.
type Values<'t> = BTreeMap<(&'t str, &'t str), &'t str>;

/// Heading, key, old value and new value of each line that differs.
fn changes<'t>(old: &Values<'t>, new: &Values<'t>) -> Vec<[&'t str; 4]> {
    let keys: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let change = |at @ &(heading, key): &(&'t str, &'t str)| {
        let [before, after] = [old, new].map(|side| side.get(at).copied().unwrap_or(ABSENT));
        (before != after).then_some([heading, key, before, after])
    };
    keys.into_iter().filter_map(change).collect()
}

/// The values of a snapshot with those that it inherits, so that a change is reported in every
/// rule set that it reaches. A snapshot of figures inherits nothing.
fn values<'t>(texts: &'t Texts, name: &str) -> Values<'t> {
    let (kind, ruleset) = kind_and_ruleset(name);
    let names = match Builtin::index_of(ruleset) {
        Some(index) if kind != "figures" => {
            let lineage = Builtin::lineage(index).into_iter();
            lineage.map(|index| format!("{kind}@{}", BUILTINS[index].name)).collect()
        }
        _ => vec![name.to_owned()],
    };
    let (mut values, mut heading) = (Values::new(), "");
    for line in names.iter().filter_map(|name| texts.get(name)).flat_map(|text| text.lines()) {
        match line.split_once(" = ") {
            Some((key, value)) => set(&mut values, heading, key.trim_end(), value),
            None => heading = line.trim_matches(['[', ']']),
        }
    }
    values
}

/// A line replaces the value of its key, of the keys inside it, and of those that it is inside.
fn set<'t>(values: &mut Values<'t>, heading: &'t str, key: &'t str, value: &'t str) {
    let later = values.range((heading, key)..).map(|(at, _)| *at);
    let alike = later.take_while(|at| at.0 == heading && at.1.starts_with(key));
    let inner: Vec<_> = alike.filter(|at| at.1[key.len()..].starts_with('.')).collect();
    let outer = key.match_indices('.').map(|(end, _)| (heading, &key[..end]));
    for at in outer.chain(inner).chain([(heading, key)]) {
        values.remove(&at);
    }
    if value != REMOVED {
        values.insert((heading, key), value);
    }
}
