//! What the snapshots hold: for each rule set, its figures, and how its rules, monsters, spells
//! and places differ from its parent's.
//!
//! All are `[heading]` lines over `key = value` lines, so a diff of any reads by itself and
//! [`crate::review`] can report on them all.

use std::collections::{BTreeMap, BTreeSet};

use defense::calc::Answer;
use defense::fight::{AttackOdds, Opponent, SwingOdds};
use defense::input::Request;
use defense::{ErrorCode, Ruleset, diff};
use toml::{Table, Value};

use crate::by_hand::{beam, read};

/// Stands for the value of a row or key that the parent has and the rule set lacks.
pub const REMOVED: &str = "removed";
/// The key of what a build loses in its place. A review tells who gains and loses by it.
pub const TOLL: &str = "life lost for 100 dealt";
/// How many of the commonest monsters of a place that is reckoned from.
const COMMONEST: usize = 8;
/// A list that is longer than this, in bytes, gets a line for each item.
const LONGEST_LIST: usize = 140;

/// Situations that reach the formulas which the roster does not. Each line's `id` names it.
const PROBES: &str = include_str!("probes.jsonl");

/// The text of each snapshot, by its file's name without `.snap`: `figures@0.27`.
pub type Texts = BTreeMap<String, String>;

/// The snapshots of `rules`, filed under `name`.
pub fn of(name: &str, rules: &Ruleset) -> Texts {
    Texts::from([
        (format!("figures@{name}"), figures(rules)),
        (format!("rules@{name}"), differences(rules, Ruleset::to_toml)),
        (format!("monsters@{name}"), differences(rules, Ruleset::monsters_and_spells_to_toml)),
        (format!("places@{name}"), differences(rules, Ruleset::places_to_toml)),
    ])
}

/// The snapshots of every built-in rule set.
pub fn all() -> Texts {
    Ruleset::builtins().flat_map(|name| of(name, &name.parse().expect(name))).collect()
}

/// A line for each key that `print` writes differently for `rules` than for its parent.
fn differences(rules: &Ruleset, print: fn(&Ruleset) -> String) -> String {
    let sections = |rules: &Ruleset| {
        let mut file: Table = print(rules).parse().expect("a printed rule set is TOML");
        if let Some(Value::Table(rows)) = file.remove("add") {
            file.extend(rows);
        }
        file
    };
    let inherited = rules.parent().as_ref().map(sections).unwrap_or_default();
    let mut text = String::new();
    for (heading, own) in &sections(rules) {
        let mut lines = String::new();
        write_parts(&mut lines, heading, inherited.get(heading), own);
        if !lines.is_empty() {
            text.push_str(&format!("[{heading}]\n{lines}\n"));
        }
    }
    text
}

/// Writes a line for each key below `path` that differs. A key's line leaves out the heading.
fn write_parts(lines: &mut String, path: &str, old: Option<&Value>, new: &Value) {
    let (old, new) = (old.map(|old| parts(path, old)).unwrap_or_default(), parts(path, new));
    for path in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (_heading, key) = path.split_once('.').expect("a part's path has a dot");
        match (old.get(path).copied(), new.get(path).copied()) {
            (old, new) if old == new => {}
            (_, None) => lines.push_str(&format!("{key} = {REMOVED}\n")),
            (old, Some(new)) if !parts(path, new).is_empty() => write_parts(lines, path, old, new),
            (_, Some(new)) => lines.push_str(&format!("{key} = {new}\n")),
        }
    }
}

/// The keys of a table, or the items of a list that does not suit one line, each by its path.
fn parts<'v>(path: &str, value: &'v Value) -> BTreeMap<String, &'v Value> {
    let mut parts: BTreeMap<String, &Value> = match value {
        Value::Table(table) => {
            table.iter().map(|(key, part)| (format!("{path}.{}", quoted(key)), part)).collect()
        }
        Value::Array(list)
            if list.iter().any(Value::is_table) || value.to_string().len() > LONGEST_LIST =>
        {
            (1..).zip(list).map(|(place, item)| (format!("{path}.{place}"), item)).collect()
        }
        _ => BTreeMap::new(),
    };
    parts.retain(|path, part| !(path.starts_with("monster.") && is_monsters_default(path, part)));
    parts
}

/// Other rows are printed without their defaults. A formula's constants are all kept, since
/// their defaults are in the code, and a change there must show.
fn is_monsters_default(path: &str, value: &Value) -> bool {
    match value {
        Value::Boolean(truth) => !truth,
        Value::Integer(0) => path.contains(".resists."),
        Value::Integer(10) => path.ends_with(".speed"),
        Value::String(text) if text == "hit" => path.ends_with(".type"),
        Value::String(text) if text == "normal" => path.ends_with(".ac_rule"),
        _ => false,
    }
}

fn quoted(key: &str) -> String {
    let is_bare = key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if is_bare { key.to_owned() } else { format!("{key:?}") }
}

fn figures(rules: &Ruleset) -> String {
    let mut text = String::new();
    for diff::NamedRequest { name, mut request } in diff::roster() {
        request.borrow = Some(true);
        let monster = request.usual_opponent();
        let mut lines = build_lines(&request.answer(rules).expect(&name));
        for attack in
            [monster.clone(), Opponent { count: Some(4), ..monster.clone() }, read(beam())]
        {
            let label = format!("against {attack}");
            request.attack = Some(attack);
            lines
                .extend(request.answer(rules).expect(&name).odds.map(|it| (label, odds_text(&it))));
        }
        request.swing = Some(monster.clone());
        let swing = request.answer(rules).ok().and_then(|answer| answer.swing);
        lines.extend(swing.map(|it| (format!("swing at {monster}"), swing_text(&it))));
        lines.extend(toll(&request, rules).map(|it| (TOLL.to_owned(), format!("{it:.3}%"))));
        section(&mut text, &name, lines);
    }
    section(&mut text, "situations", PROBES.lines().filter_map(|line| probe(line, rules)));
    text
}

/// The percentage of its hit points that a build loses while it deals 100, with its best attack, to
/// the common monsters of its place. It is from exact odds, so no reordered roll moves it.
fn toll(build: &Request, rules: &Ruleset) -> Option<f64> {
    let population = rules.population(build.character.place.as_ref()?).ok()?;
    let (mut request, mut taken, mut dealt) = (build.clone(), 0.0, 0.0);
    for (name, share) in population.into_iter().take(COMMONEST) {
        (request.attack, request.swing) = (Some(Opponent::named(name)), None);
        let Ok(Answer { odds: Some(odds), figures, .. }) = request.answer(rules) else { continue };
        let damage = odds.mean_damage.unwrap_or(0.0) + odds.ranged_damage.unwrap_or(0.0);
        taken += share * (damage + odds.mean_poison) / figures.max_hp as f64;
        let ways = [None].into_iter().chain(build.character.spells.iter().cloned().map(Some));
        let each = ways.filter_map(|spell| {
            (request.attack, request.swing) =
                (None, Some(Opponent { spell, ..Opponent::named(name) }));
            Some(request.answer(rules).ok()?.swing?.damage_per_turn)
        });
        dealt += share * each.fold(0.0, f64::max);
    }
    (dealt > 0.0).then(|| 10_000.0 * taken / dealt)
}

fn section(text: &mut String, heading: &str, lines: impl IntoIterator<Item = (String, String)>) {
    text.push_str(&format!("[{heading}]\n"));
    text.extend(lines.into_iter().map(|(key, value)| format!("{key} = {value}\n")));
    text.push('\n');
}

fn build_lines(answer: &Answer) -> Vec<(String, String)> {
    let it = &answer.figures;
    let to_hit = it.to_hit_penalty.armour + it.to_hit_penalty.shield;
    let decimals = |value: f64| format!("{value:.4}");
    let lines = [
        ("AC", Some(format!("{} ({})", it.ac, it.exact.ac))),
        ("EV", Some(format!("{} ({})", it.ev, it.exact.ev))),
        ("SH", Some(format!("{} ({}), class {}", it.sh, it.exact.sh, it.shield_class))),
        ("guaranteed reduction", Some(format!("{}%", it.gdr))),
        ("hit points", Some(it.max_hp.to_string())),
        ("resistances", Some(format!("{:?}", it.resists.levels()))),
        ("blocks a turn", it.max_blocks.map(|limit| limit.to_string())),
        ("shield penalty", Some(it.shield_penalty.to_string())),
        ("shield penalty ends at", it.shield_penalty_ends_at.map(|level| level.to_string())),
        ("armour penalty", Some(it.armour_penalty.to_string())),
        ("spell penalty", Some(it.spell_penalty.to_string())),
        ("stealth penalty", Some(it.stealth_penalty.to_string())),
        ("accuracy lost", (to_hit > 0.0).then(|| decimals(to_hit))),
        ("off-hand punch", it.offhand_punch.filter(|chance| *chance > 0.0).map(decimals)),
        ("attack delay", it.attack_delay.map(decimals)),
        ("throw delay", it.throw_delay.map(decimals)),
        ("spell failure", answer.spell_failure.map(|percent| format!("{percent}%"))),
    ];
    lines.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn odds_text(odds: &AttackOdds) -> String {
    let damage = odds.mean_damage.map(|mean| format!(", damage {mean:.3}")).unwrap_or_default();
    let poison = if odds.mean_poison > 0.0 {
        format!(", poison {:.3}", odds.mean_poison)
    } else {
        String::new()
    };
    format!("blocked {:.2}%, hit {:.2}%{damage}{poison}", 100.0 * odds.blocked, 100.0 * odds.hit)
}

fn swing_text(swing: &SwingOdds) -> String {
    format!(
        "hit {:.2}%, damage {:.3}, a turn {:.3}",
        100.0 * swing.hit,
        swing.mean_damage,
        swing.damage_per_turn
    )
}

/// A situation on one line, unless the rule set lacks something in it.
fn probe(line: &str, rules: &Ruleset) -> Option<(String, String)> {
    let request = Request::from_json(line).expect(line);
    let name = serde_json::to_value(&request.id).ok()?.as_str()?.to_owned();
    let answer = match request.answer(rules) {
        Err(error) if matches!(error.code(), ErrorCode::NotInRelease | ErrorCode::Unsupported) => {
            return None;
        }
        answer => answer.expect(line),
    };
    let (figures, exact) = (&answer.figures, answer.figures.exact);
    let mut text = format!("AC {}, EV {}, SH {}", exact.ac, exact.ev, exact.sh);
    text.extend(figures.attack_delay.map(|delay| format!(", delay {delay:.4}")));
    text.extend(figures.offhand_punch.filter(|it| *it > 0.0).map(|it| format!(", punch {it:.4}")));
    text.extend(answer.spell_failure.map(|percent| format!(", failure {percent}%")));
    let fight = answer.odds.as_ref().map(odds_text).or(answer.swing.as_ref().map(swing_text));
    Some((name, fight.unwrap_or(text)))
}
