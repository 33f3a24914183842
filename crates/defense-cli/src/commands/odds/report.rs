//! A fight as tables.

use defense::Defences;
use defense::fight::{
    AttackOdds, Deaths, Estimate, MonsterDefences, NamedOdds, Outlook, Simulated,
};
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
    report.notes(outlook.worst_turn.as_ref().map(|it| format!("At worst, {it}.")));
    let whole = (outlook.blows.len() > 1).then_some(&outlook.odds);
    report.table(odds_table(&outlook.blows, whole, &outlook.ranged));
    let mut hexes = Table::new(["Hex", "Lands"]);
    outlook
        .hexes
        .iter()
        .for_each(|hex| hexes.row(row![hex.name.as_str(), Number::percent(hex.chance)]));
    report.table(hexes);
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
        report.notes(worst.and_then(|chance| slim_chance(*chance, outlook.bound.is_some())));
    }
    report.notes(outlook.notes.why_no_chance());
    if let Some(simulated) = &outlook.simulated {
        report.table(beside_exact(simulated, outlook));
    }
    let report = report.assuming(&outlook.notes);
    if outlook.target.is_none() { report.assuming(&subject.notes) } else { report }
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

fn death_by_turn(deaths: &Deaths, outlook: &Outlook) -> Table<'static> {
    let worst = outlook.worst_attack.as_ref().map(|attack| format!("Dead, at worst ({attack})"));
    let first = if worst.is_some() { "Dead, by the attack above" } else { "Dead" };
    let mut table = Table::new(chain!(["By turn", first], worst.as_deref()));
    for (index, chance) in deaths.chances.iter().enumerate() {
        let worst =
            outlook.worst_deaths.as_ref().map(|it| Number::fine_percent(it.chances[index]).into());
        table.row(chain!(row![index as i64 + 1, Number::fine_percent(*chance)], worst));
    }
    let at_least = if outlook.bound.is_some() { ", at least" } else { "" };
    table.titled(format!("Chance of dying from {} hit points{at_least}", deaths.hp))
}

/// Tells a death that cannot happen from one that only rounds to nothing, or is only a floor.
fn slim_chance(chance: f64, is_floor: bool) -> Option<&'static str> {
    if is_floor {
        Some("These chances are a floor: they count only the damage that is done at once.")
    } else if !Number::fine_percent(chance).is_zero() {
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
    row("Blocked", Some((exact.blocked, simulated.blocked)), Number::fine_percent);
    row("Dodged", Some((exact.dodged, simulated.dodged)), Number::fine_percent);
    row("Hit", Some((exact.hit, simulated.hit)), Number::fine_percent);
    row("Mean damage", exact.mean_damage.zip(simulated.mean_damage), |mean| Number::new(mean, 3));
    let death = outlook.deaths.as_ref().and_then(|deaths| deaths.chances.last().copied());
    row("Death", death.zip(simulated.death), Number::fine_percent);
    table.titled(format!("Played {rounds} times with seed {seed}"))
}
