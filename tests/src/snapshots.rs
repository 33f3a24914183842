//! What the snapshots hold: for each rule set, its figures, its rules written out, and its
//! monsters and spells.
//!
//! All are `[heading]` lines over `key = value` lines, so a diff of any reads by itself and
//! [`crate::review`] can report on them all.

use std::collections::BTreeMap;

use defense::input::{Answer, Request};
use defense::odds::{Attack, Duel, Odds, Opponent, Swing, Threat};
use defense::{ErrorCode, Ruleset, diff};

/// Situations that reach the formulas which the roster does not. Each line's `id` names it.
const PROBES: &str = include_str!("probes.jsonl");

/// One snapshot.
#[derive(Debug, Clone)]
pub struct Snapshot {
    /// Its file's name, less `.snap`: `figures@0.27`.
    pub name: String,
    /// What it holds.
    pub text: String,
}

/// The snapshots of `rules`, filed under `name`.
pub fn of(name: &str, rules: &Ruleset) -> [Snapshot; 3] {
    let snapshot = |kind: &str, text| Snapshot { name: format!("{kind}@{name}"), text };
    [
        snapshot("figures", figures(rules)),
        snapshot("rules", rules.to_toml()),
        snapshot("monsters", monsters_and_spells(rules)),
    ]
}

/// The snapshots of every built-in rule set.
pub fn all() -> Vec<Snapshot> {
    Ruleset::builtins().flat_map(|name| of(name, &name.parse().expect(name))).collect()
}

/// Those that differ from the parent's, since all of them for each rule set would be megabytes.
/// So each number of each monster and spell is in exactly one snapshot.
fn monsters_and_spells(rules: &Ruleset) -> String {
    let own = rules.monsters_and_spells_to_toml();
    let inherited = rules.parent().map(|it| it.monsters_and_spells_to_toml()).unwrap_or_default();
    let rows = |table: &str| -> BTreeMap<String, String> {
        let rows = table.lines().filter_map(|line| line.split_once(" = "));
        rows.map(|(name, row)| (name.to_owned(), row.to_owned())).collect()
    };
    let mut text = String::new();
    let mut earlier = inherited.split("\n\n");
    for (heading, table) in ["monster", "spell"].into_iter().zip(own.split("\n\n")) {
        let (old, new) = (rows(earlier.next().unwrap_or_default()), rows(table));
        let gone = old.keys().filter(|name| !new.contains_key(*name));
        let changed = new.iter().filter(|(name, row)| old.get(*name) != Some(row));
        let lines = changed.map(|(name, row)| (name.clone(), row.clone()));
        section(
            &mut text,
            heading,
            lines.chain(gone.map(|name| (name.clone(), "gone".to_owned()))),
        );
    }
    text
}

fn figures(rules: &Ruleset) -> String {
    let mut text = String::new();
    for diff::Entrant { name, mut request, .. } in diff::roster() {
        request.character = rules.carry(&request.character).character;
        let monster = Threat::typical_monsters(request.character.xl)[0];
        let attacks = [
            (monster.to_owned(), Attack::monster(monster)),
            (format!("{monster} × 4"), Attack::monster(monster).count(4)),
            ("3d12 projectile".to_owned(), Attack::projectile(20, "3d12")),
        ];
        let mut lines = build_lines(&request.answer(rules).expect(&name));
        for (label, attack) in attacks {
            let odds = rules.odds(&request.character, &attack).expect(&name);
            lines.push((format!("against {label}"), odds_text(&odds)));
        }
        let (hero, opponent) =
            (rules.resolve(&request.character).expect(&name), Opponent::named(monster));
        lines.extend(
            hero.swing(&opponent).ok().map(|it| (format!("swing at {monster}"), swing_text(&it))),
        );
        section(&mut text, &name, lines);
    }
    section(&mut text, "situations", PROBES.lines().filter_map(|line| probe(line, rules)));
    text
}

fn section(text: &mut String, heading: &str, lines: impl IntoIterator<Item = (String, String)>) {
    text.push_str(&format!("[{heading}]\n"));
    text.extend(lines.into_iter().map(|(key, value)| format!("{key:<28} = {value}\n")));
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

fn odds_text(odds: &Odds) -> String {
    let damage = odds.mean_damage.map(|mean| format!(", damage {mean:.3}")).unwrap_or_default();
    let poison = if odds.mean_poison > 0.0 {
        format!(", poison {:.3}", odds.mean_poison)
    } else {
        String::new()
    };
    format!("blocked {:.2}%, hit {:.2}%{damage}{poison}", 100.0 * odds.blocked, 100.0 * odds.hit)
}

fn swing_text(swing: &Swing) -> String {
    format!(
        "hit {:.2}%, damage {:.3}, a turn {:.3}",
        100.0 * swing.hit,
        swing.mean_damage,
        swing.damage_per_turn
    )
}

fn duel_text(duel: &Duel) -> String {
    format!(
        "death {:.2}%, lost {:.2}, swings {:.2}, actions {:.2}",
        100.0 * duel.death,
        duel.hp_lost,
        duel.swings,
        duel.monster_attacks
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
    let fight = answer.swing.as_ref().map(swing_text).or(answer.duel.as_ref().map(duel_text));
    Some((name, answer.odds.as_ref().map(odds_text).or(fight).unwrap_or(text)))
}
