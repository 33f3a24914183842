//! A fight as tables.

use defense::fight::{
    AttackOdds, Deaths, Estimate, MonsterDefences, NamedOdds, Outlook, Simulated,
};
use defense::{Defences, NoteKind};

use super::histogram;
use crate::input::Subject;
use crate::output::{Cell, Number, Report, Screen, Table};

pub fn of<'a>(outlook: &Outlook, subject: &'a Subject, defences: Defences) -> Report<'a> {
    let mut report = if let Some(target) = outlook.target {
        Report::new(format!("A monster with {}", describe(target)), [&outlook.ruleset])
    } else {
        let mut report = Report::about(subject, &outlook.notes);
        report.note(format!("AC {}, EV {}, SH {}", defences.ac, defences.ev, defences.sh));
        report
    };
    report.gist(gist(outlook));
    report.table(attacks(outlook));
    if let Some(mean) = outlook.damage_per_turn.filter(|mean| {
        Some(Number::new(*mean, 2)) != outlook.odds.mean_damage.map(|it| Number::new(it, 2))
    }) {
        report.note(format!(
            "At the monsters' own speed, that is {} damage in a turn of 10 aut.",
            Number::new(mean, 2)
        ));
    }
    if outlook.damage_chances.len() > 1 {
        let title = if outlook.blows.len() > 1 { "Damage in a round" } else { "Damage" };
        report.drawing(histogram::draw(title, &outlook.damage_chances, Screen::detect()));
    }
    if let Some(deaths) = &outlook.deaths {
        report.table(death_by_turn(deaths, outlook));
        let worst = outlook.worst_deaths.as_ref().unwrap_or(deaths);
        report.notes(
            worst
                .chances
                .last()
                .and_then(|chance| slim_chance(*chance, &outlook.notes.of(NoteKind::NotComputed))),
        );
    }
    if let Some(simulated) = &outlook.simulated {
        report.table(beside_exact(simulated, outlook));
    }
    report.assumed(&outlook.notes);
    if outlook.target.is_none() {
        report.assumed(&subject.notes);
    }
    report
}

fn gist(outlook: &Outlook) -> String {
    let mut parts = vec![odds_gist(&outlook.odds)];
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

fn odds_gist(odds: &AttackOdds) -> String {
    let [blocked, dodged, hit] = [odds.blocked, odds.dodged, odds.hit].map(Number::percent);
    let damage = odds.mean_damage.zip(odds.max_damage);
    let damage =
        damage.map(|(mean, most)| format!(", damage {} (at most {most})", Number::new(mean, 2)));
    format!("blocked {blocked}, dodged {dodged}, hit {hit}{}", damage.unwrap_or_default())
}

/// A line of chat has no notes under it, so it must say this itself.
pub fn not_computed_gist(not_computed: &[String]) -> Option<String> {
    (!not_computed.is_empty()).then(|| format!("not computed: {}", not_computed.join("; ")))
}

pub fn describe(target: MonsterDefences) -> String {
    let limit = target.max_blocks.map(|blocks| format!(", at most {blocks} blocks a turn"));
    format!("AC {}, EV {}, SH {}{}", target.ac, target.ev, target.sh, limit.unwrap_or_default())
}

fn attacks(outlook: &Outlook) -> Table<'static> {
    let whole = (outlook.blows.len() > 1).then_some(("whole round", &outlook.odds));
    odds_table(&outlook.blows, whole, &outlook.ranged)
}

/// A row for each of `blows`, one in bold for the `whole`, and one for each of the `others`.
pub fn odds_table(
    blows: &[NamedOdds],
    whole: Option<(&str, &AttackOdds)>,
    others: &[NamedOdds],
) -> Table<'static> {
    let every = || blows.iter().chain(others).map(|row| &row.odds);
    let columns = match (
        every().any(|it| it.mean_damage.is_some()),
        every().any(|it| it.mean_poison > 0.0),
    ) {
        (_, true) => 7,
        (true, false) => 6,
        (false, false) => 4,
    };
    let row = |name: &str, odds: &AttackOdds| {
        let [blocked, dodged, hit] =
            [odds.blocked, odds.dodged, odds.hit].map(|chance| Number::percent(chance).into());
        let [mean, poison] = [odds.mean_damage, Some(odds.mean_poison)]
            .map(|mean| mean.map(|it| Number::new(it, 2)).into());
        [name.into(), blocked, dodged, hit, mean, odds.max_damage.into(), poison]
            .into_iter()
            .take(columns)
    };
    let headers =
        ["Attack", "Blocked", "Dodged", "Hit", "Mean damage", "Max damage", "Mean poison"];
    let mut table = Table::new(headers.into_iter().take(columns));
    blows.iter().for_each(|blow| table.row(row(&blow.name, &blow.odds)));
    whole.into_iter().for_each(|(name, odds)| table.row(row(name, odds).map(Cell::bold)));
    others.iter().for_each(|shot| table.row(row(&shot.name, &shot.odds)));
    table
}

pub fn fine_percent(chance: f64) -> Number {
    Number::new(100.0 * chance, 2).as_percent()
}

fn death_by_turn(deaths: &Deaths, outlook: &Outlook) -> Table<'static> {
    let headers = match &outlook.worst_attack {
        Some(attack) => {
            vec!["Dead, by the attack above".to_owned(), format!("Dead, at worst ({attack})")]
        }
        None => vec!["Dead".to_owned()],
    };
    let mut table = Table::new(["By turn".to_owned()].into_iter().chain(headers));
    for index in 0..deaths.chances.len() {
        let chances = [deaths]
            .into_iter()
            .chain(&outlook.worst_deaths)
            .map(|it| fine_percent(it.chances[index]).into());
        table.row([Cell::from(index as i64 + 1)].into_iter().chain(chances));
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
