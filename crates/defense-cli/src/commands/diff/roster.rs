//! `--roster`: many characters under two rule sets, from who gains most to who loses most.

use std::path::Path;

use defense::diff::{DiffResult, NamedRequest, RosterResult, Step};
use defense::{Error, ErrorCode, Figure, NoteKind, Ruleset, Subject};
use itertools::{Itertools, chain};

use super::gauges::{SHOWN, number};
use super::listing::label;
use crate::input::{self, as_sentence, file};
use crate::output::{Cell, Number, Report, Table, figure, messages, row};

/// The characters in a folder and in those below it, by path. A file that holds none is passed
/// over with a warning. A morgue's character is without the passing statuses of its death.
pub fn read_folder(folder: &Path) -> Result<Vec<NamedRequest>, Error> {
    let mut characters = Vec::new();
    for path in file::files_in(folder) {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        match input::read(&path) {
            Ok(file) => {
                let own = file.rules().ok().flatten().unwrap_or_else(Ruleset::latest);
                let subject = Subject::new(file, own);
                let mut request = subject.rested(false).unwrap_or(subject).request;
                request.character.hp = None;
                characters.push(NamedRequest { name: name.into(), request });
            }
            Err(error) => messages::warning(format!("left out: {error}")),
        }
    }
    if characters.is_empty() {
        let message = format!("{} holds no morgue, TOML or JSON character", folder.display());
        return Err(Error::new(ErrorCode::Io, message));
    }
    Ok(characters)
}

pub fn report<'a>(from: &Ruleset, to: &Ruleset, standings: &[RosterResult]) -> Report<'a> {
    let mut report = Report::new("Who gains and who loses", [from.name(), to.name()]);
    report.notes(extremes(standings));
    let diffs = || standings.iter().filter_map(|standing| standing.diff.as_ref());
    let has_moved = |figure: &Figure| {
        diffs().any(|diff| number(*figure, &diff.from) != number(*figure, &diff.to))
    };
    let others = [Figure::MaxHp, Figure::AttackDelay, Figure::SpellFailure, Figure::DamageDealt];
    let figures: Vec<Figure> = SHOWN.into_iter().chain(others).filter(has_moved).collect();
    let headers = figures.iter().map(|figure| figure.info().heading);
    let table = Table::new(["Character", "Place", "Risk", "Change"].into_iter().chain(headers));
    let mut table = table.sparing((4..4 + figures.len()).rev());
    let mut causes =
        Table::new(["Character", "Changes, the greatest first", "Monsters that changed"]);
    for RosterResult { name, risk, diff, error, .. } in standings {
        let Some(diff) = diff else {
            table.row([name.as_str().into(), Cell::from(error.as_ref().map(Error::message)).dim()]);
            continue;
        };
        let (before, after) = (diff.from.values(), diff.to.values());
        let moves = figures.iter().map(|it| figure::changed(*it, before[*it], after[*it]));
        let (place, now) = risk.as_ref().map(|it| (&it.against, Number::percent(it.to))).unzip();
        let change = match risk {
            Some(risk) if risk.change == 0.0 => Cell::from("level").dim(),
            _ => share(risk.as_ref().map(|it| it.change)),
        };
        table.row(chain!(row![name, place, now, change], moves));
        let monsters =
            risk.iter().filter(|it| it.change != 0.0).flat_map(|it| &it.changed_monsters);
        let lists = [chief_causes(diff), at_most_three(monsters.cloned().collect())];
        if lists.iter().any(|it| !it.is_empty()) {
            causes.row(chain!([name.clone()], lists).map(Cell::from));
        }
    }
    report.table(table);
    report.table(panel(standings));
    report.table(causes.titled("Why"));
    for RosterResult { name, diff, .. } in standings {
        let carried = diff.iter().flat_map(|diff| diff.notes.of(NoteKind::Carried));
        report.notes(carried.map(|it| as_sentence(&format!("{name}: {it}"))));
    }
    report
}

/// The change in damage from each opponent, for those who met the whole panel and took other damage.
fn panel<'a>(standings: &[RosterResult]) -> Table<'a> {
    let moved = standings.iter().filter(|it| it.damage_change.is_some_and(|by| by != 0.0));
    let judged: Vec<&RosterResult> = moved.filter(|it| it.panel.len() > 1).collect();
    // The first opponent suits each character's level, and the rest are the same for all.
    let shared = judged.first().into_iter().flat_map(|it| &it.panel[1..]).map(|it| &*it.against);
    let mut table = Table::new(["Character", "Usual monster"].into_iter().chain(shared));
    for RosterResult { name, panel, .. } in &judged {
        table.row(chain!(row![name], panel.iter().map(|it| share(it.damage_change))));
    }
    table
        .titled("Damage taken from each opponent")
        .sparing((2..judged.first().map_or(0, |it| it.panel.len() + 1)).rev())
}

fn share(damage_change: Option<f64>) -> Cell {
    Cell::from(damage_change.map(|share| Number::percent(share).signed())).judged(false)
}

/// Who gains most and who loses most.
fn extremes(standings: &[RosterResult]) -> Vec<String> {
    let risks = || standings.iter().filter_map(|it| Some((&it.name, it.risk.as_ref()?)));
    let gains = risks().find(|it| it.1.change < 0.0).map(|it| ("Gains", "falls", it));
    let loses = risks().rfind(|it| it.1.change > 0.0).map(|it| ("Loses", "rises", it));
    let sentences = chain!(gains, loses).map(|(verb, way, (name, risk))| {
        let by = Number::percent(risk.change.abs());
        format!("{verb} most: {name}, whose risk ({}) {way} by {by}.", risk.against)
    });
    let mut sentences: Vec<String> = sentences.collect();
    if sentences.is_empty() && risks().next().is_some() {
        sentences.push("Nobody's risk moves by more than its error.".to_owned());
    }
    sentences
}

fn chief_causes(diff: &DiffResult) -> String {
    let figures = [Figure::HpPerKill, Figure::Damage, Figure::DamageDealt];
    let weight = |step: &Step| figures.map(|it| step.delta.or_zero(it).abs());
    let mut steps: Vec<&Step> = diff.changes.iter().collect();
    steps.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(std::cmp::Ordering::Equal));
    at_most_three(steps.iter().map(|step| label(&step.change)).dedup().collect())
}

fn at_most_three(names: Vec<String>) -> String {
    let more = names.len().checked_sub(3).filter(|it| *it > 0).map(|it| format!("{it} more"));
    names.into_iter().take(3).chain(more).join(", ")
}
