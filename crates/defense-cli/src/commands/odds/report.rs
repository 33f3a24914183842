//! A fight as tables.

use defense::fight::{
    AttackOdds, Deaths, Estimate, MonsterDefences, NamedOdds, Outlook, Simulated,
};
use defense::{Defences, NoteKind};
use itertools::chain;

use super::histogram;
use crate::input::Subject;
use crate::output::{Cell, Number, Report, Table, row};

pub fn of<'a>(outlook: &Outlook, subject: &'a Subject, defences: Defences) -> Report<'a> {
    let mut report = if let Some(target) = outlook.target {
        Report::new(format!("A monster with {}", describe(target)), [&outlook.ruleset])
    } else {
        let mut report = Report::about(subject, &outlook.notes);
        report.note(format!("AC {}, EV {}, SH {}", defences.ac, defences.ev, defences.sh));
        report
    };
    report.gist(gist(outlook));
    let whole = (outlook.blows.len() > 1).then_some(&outlook.odds);
    report.table(odds_table(&outlook.blows, whole, &outlook.ranged));
    let [a_turn, a_round] = [outlook.damage_per_turn, outlook.odds.mean_damage].map(mean);
    if let Some(damage) = a_turn
        && a_turn != a_round
    {
        let note =
            format!("At the monsters' own speed, that is {damage} damage in a turn of 10 aut.");
        report.note(note);
    }
    if outlook.damage_chances.len() > 1 {
        let title = if outlook.blows.len() > 1 { "Damage in a round" } else { "Damage" };
        report.drawing(histogram::draw(title, &outlook.damage_chances));
    }
    if let Some(deaths) = &outlook.deaths {
        report.table(death_by_turn(deaths, outlook));
        let worst = outlook.worst_deaths.as_ref().unwrap_or(deaths).chances.last();
        let not_computed = outlook.notes.of(NoteKind::NotComputed);
        report.notes(worst.and_then(|chance| slim_chance(*chance, &not_computed)));
    }
    if let Some(simulated) = &outlook.simulated {
        report.table(beside_exact(simulated, outlook));
    }
    let report = report.assuming(&outlook.notes);
    if outlook.target.is_none() { report.assuming(&subject.notes) } else { report }
}

fn gist(outlook: &Outlook) -> String {
    let odds = &outlook.odds;
    let [blocked, dodged, hit] = [odds.blocked, odds.dodged, odds.hit].map(Number::percent);
    let mut parts = vec![format!("blocked {blocked}, dodged {dodged}, hit {hit}")];
    if let Some((mean, most)) = mean(odds.mean_damage).zip(odds.max_damage) {
        parts[0] += &format!(", damage {mean} (at most {most})");
    }
    let worst = outlook.ranged.iter().filter_map(|it| Some((it.odds.max_damage?, &it.name))).max();
    parts.extend(worst.map(|(most, name)| format!("{name} does at most {most}")));
    if let Some(deaths) = outlook.worst_deaths.as_ref().or(outlook.deaths.as_ref())
        && let Some(chance) = deaths.chances.last()
    {
        let (turns, hp) = (deaths.chances.len(), deaths.hp);
        parts.push(format!("death by turn {turns} from {hp} HP {}", fine_percent(*chance)));
    }
    parts.extend(not_computed_gist(&outlook.notes.of(NoteKind::NotComputed)));
    parts.join("; ")
}

/// A line of chat has no notes under it, so it must say this itself.
pub fn not_computed_gist(not_computed: &[String]) -> Option<String> {
    (!not_computed.is_empty()).then(|| format!("not computed: {}", not_computed.join("; ")))
}

pub fn describe(target: MonsterDefences) -> String {
    let limit = target.max_blocks.map(|blocks| format!(", at most {blocks} blocks a turn"));
    format!("AC {}, EV {}, SH {}{}", target.ac, target.ev, target.sh, limit.unwrap_or_default())
}

fn mean(damage: Option<f64>) -> Option<Number> {
    damage.map(|it| Number::new(it, 2))
}

/// A row for each of `blows`, one in bold for the `whole` round, and one for each of the `others`.
pub fn odds_table(
    blows: &[NamedOdds],
    whole: Option<&AttackOdds>,
    others: &[NamedOdds],
) -> Table<'static> {
    let any = |has: fn(&AttackOdds) -> bool| blows.iter().chain(others).any(|row| has(&row.odds));
    let without_poison = if any(|it| it.mean_damage.is_some()) { 6 } else { 4 };
    let columns = if any(|it| it.mean_poison > 0.0) { 7 } else { without_poison };
    let row = |name: &str, odds: &AttackOdds| {
        let [blocked, dodged, hit] = [odds.blocked, odds.dodged, odds.hit].map(Number::percent);
        let [damage, poison] = [odds.mean_damage, Some(odds.mean_poison)].map(mean);
        row![name, blocked, dodged, hit, damage, odds.max_damage, poison].into_iter().take(columns)
    };
    let headers =
        ["Attack", "Blocked", "Dodged", "Hit", "Mean damage", "Max damage", "Mean poison"];
    let mut table = Table::new(headers.into_iter().take(columns));
    blows.iter().for_each(|blow| table.row(row(&blow.name, &blow.odds)));
    whole.into_iter().for_each(|odds| table.row(row("whole round", odds).map(Cell::bold)));
    others.iter().for_each(|shot| table.row(row(&shot.name, &shot.odds)));
    table
}

pub fn fine_percent(chance: f64) -> Number {
    Number::new(100.0 * chance, 2).as_percent()
}

fn death_by_turn(deaths: &Deaths, outlook: &Outlook) -> Table<'static> {
    let worst = outlook.worst_attack.as_ref().map(|attack| format!("Dead, at worst ({attack})"));
    let first = if worst.is_some() { "Dead, by the attack above" } else { "Dead" };
    let mut table = Table::new(chain!(["By turn", first], worst.as_deref()));
    for (index, chance) in deaths.chances.iter().enumerate() {
        let worst = outlook.worst_deaths.as_ref().map(|it| fine_percent(it.chances[index]).into());
        table.row(chain!(row![index as i64 + 1, fine_percent(*chance)], worst));
    }
    table.titled(format!("Chance of dying from {} hit points", deaths.hp))
}

/// Tells a death that cannot happen from one that only rounds to nothing, or is not computed.
pub fn slim_chance(chance: f64, not_computed: &[String]) -> Option<&'static str> {
    if !not_computed.is_empty() {
        Some("The real chance may be higher: some of this fight is not computed, as listed below.")
    } else if !fine_percent(chance).is_zero() {
        None
    } else if chance > 0.0 {
        Some("Death is possible, but rarer than 1 in 20,000.")
    } else {
        Some("The attacks cannot do that much damage in that time.")
    }
}

fn beside_exact(simulated: &Simulated, outlook: &Outlook) -> Table<'static> {
    let (Simulated { rounds, seed, .. }, exact) = (simulated, &outlook.odds);
    let mut table = Table::new(["Figure", "Exact", "Simulated", "Standard error"]);
    let mut row = |name: &str, pair: Option<(f64, Estimate)>, show: fn(f64) -> Number| {
        if let Some((exact, Estimate { mean, standard_error, .. })) = pair {
            table.row(row![name, show(exact), show(mean), show(standard_error)]);
        }
    };
    row("Blocked", Some((exact.blocked, simulated.blocked)), fine_percent);
    row("Dodged", Some((exact.dodged, simulated.dodged)), fine_percent);
    row("Hit", Some((exact.hit, simulated.hit)), fine_percent);
    row("Mean damage", exact.mean_damage.zip(simulated.mean_damage), |mean| Number::new(mean, 3));
    let death = outlook.deaths.as_ref().and_then(|deaths| deaths.chances.last().copied());
    row("Death", death.zip(simulated.death), fine_percent);
    table.titled(format!("Played {rounds} times with seed {seed}"))
}
