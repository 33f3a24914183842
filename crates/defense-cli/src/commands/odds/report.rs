//! A fight as tables.

use defense::Defences;
use defense::odds::{Deaths, Estimate, MonsterDefences, Odds, Outlook, Simulated};

use super::histogram;
use crate::input::Subject;
use crate::output::{Cell, Number, Report, Screen, Table};

pub fn of<'a>(outlook: &Outlook, subject: &'a Subject, defences: Defences) -> Report<'a> {
    let mut report = if let Some(target) = outlook.target {
        Report::new(describe(target), [&outlook.ruleset])
    } else {
        let mut report = Report::about(subject);
        report.note(format!("AC {}, EV {}, SH {}", defences.ac, defences.ev, defences.sh));
        report
    };
    report.table(attacks(outlook));
    if outlook.damage_chances.len() > 1 {
        let title = if outlook.blows.len() > 1 { "Damage in a turn" } else { "Damage" };
        report.drawing(histogram::draw(title, &outlook.damage_chances, Screen::detect()));
    }
    if let Some(deaths) = &outlook.deaths {
        report.table(death_by_turn(deaths));
        report.notes(slim_chance(deaths));
    }
    if let Some(simulated) = &outlook.simulated {
        report.table(beside_exact(simulated, outlook));
    }
    report.notes(&outlook.assumed);
    if outlook.target.is_none() {
        report.notes(subject.notes());
    }
    report
}

fn describe(target: MonsterDefences) -> String {
    let limit = target.max_blocks.map(|blocks| format!(", at most {blocks} blocks a turn"));
    format!("A monster with EV {}, SH {}{}", target.ev, target.sh, limit.unwrap_or_default())
}

fn attacks(outlook: &Outlook) -> Table<'static> {
    let every = || outlook.blows.iter().chain(&outlook.ranged);
    let has_damage = every().any(|row| row.odds.mean_damage.is_some());
    let columns = if has_damage { 6 } else { 4 };
    let row = |name: &str, odds: &Odds| {
        let [blocked, dodged, hit] =
            [odds.blocked, odds.dodged, odds.hit].map(|chance| Number::percent(chance).into());
        let mean = odds.mean_damage.map(|mean| Number::new(mean, 2)).into();
        [name.into(), blocked, dodged, hit, mean, odds.max_damage.into()].into_iter().take(columns)
    };
    let headers = ["Attack", "Blocked", "Dodged", "Hit", "Mean damage", "Max damage"];
    let mut table = Table::new(headers.into_iter().take(columns));
    outlook.blows.iter().for_each(|blow| table.row(row(&blow.name, &blow.odds)));
    if outlook.blows.len() > 1 {
        table.row(row("whole turn of melee", &outlook.odds).map(Cell::bold));
    }
    outlook.ranged.iter().for_each(|shot| table.row(row(&shot.name, &shot.odds)));
    table
}

fn fine_percent(chance: f64) -> Number {
    Number::new(100.0 * chance, 2).as_percent()
}

fn death_by_turn(deaths: &Deaths) -> Table<'static> {
    let rows = (1..).zip(&deaths.chances);
    let mut table = Table::new(["By turn", "Dead"]);
    rows.for_each(|(turn, &chance): (i64, _)| {
        table.row([turn.into(), fine_percent(chance).into()])
    });
    table.titled(format!("Chance of dying from {} hit points", deaths.hp))
}

/// Tells a death that cannot happen from one that only rounds to nothing.
fn slim_chance(deaths: &Deaths) -> Option<&'static str> {
    let chance = *deaths.chances.last().filter(|chance| fine_percent(**chance).is_zero())?;
    Some(if chance > 0.0 {
        "Death is possible, but rarer than 1 in 20,000."
    } else {
        "The attacks cannot do that much damage in that time."
    })
}

fn beside_exact(simulated: &Simulated, outlook: &Outlook) -> Table<'static> {
    let (Simulated { rounds, seed, .. }, exact) = (simulated, &outlook.odds);
    let mut table = Table::new(["Figure", "Exact", "Simulated", "Standard error"]);
    let mut row = |name: &str, pair: Option<(f64, Estimate)>, show: fn(f64) -> Number| {
        if let Some((exact, Estimate { mean, standard_error, .. })) = pair {
            let numbers = [exact, mean, standard_error].map(|value| show(value).into());
            table.row(std::iter::once(name.into()).chain(numbers));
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
