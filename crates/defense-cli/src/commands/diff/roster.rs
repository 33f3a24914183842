//! `--roster`: many characters under two rule sets, from who gains most to who loses most.

use std::path::Path;

use defense::diff::{DiffResult, NamedRequest, RosterResult, Step};
use defense::{Error, ErrorCode, Figure, NoteKind, Ruleset};
use itertools::{chain, iproduct};

use super::gauges::{SHOWN, number};
use super::listing::label;
use crate::input::{self, as_sentence, file};
use crate::output::{Cell, Number, Report, Table, figure, messages, row};

/// The characters in a folder and in those below it, by path. A file that holds none is passed
/// over with a warning.
pub fn read_folder(folder: &Path) -> Result<Vec<NamedRequest>, Error> {
    let mut characters = Vec::new();
    for path in file::files_in(folder) {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        match input::read(&path) {
            Ok(file) => characters.push(NamedRequest { name: name.into(), request: file.request }),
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
    let table = Table::new(["Character", "Damage taken", "Against"].into_iter().chain(headers));
    let mut table = table.sparing((2..3 + figures.len()).rev());
    let mut causes = Table::new(["Character", "Changes, the greatest first"]);
    for RosterResult { name, damage_change, diff, error, .. } in standings {
        let Some(diff) = diff else {
            table.row([name.as_str().into(), Cell::from(error.as_ref().map(Error::message)).dim()]);
            continue;
        };
        let (before, after) = (diff.from.values(), diff.to.values());
        let moves = figures.iter().map(|it| figure::changed(*it, before[*it], after[*it]));
        table.row(chain!(row![name, share(*damage_change), diff.attack.to_string()], moves));
        causes.row([name.clone(), chief_causes(diff)].map(Cell::from));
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

/// The change in damage from each opponent, for those who met the whole panel.
fn panel<'a>(standings: &[RosterResult]) -> Table<'a> {
    let judged: Vec<&RosterResult> = standings.iter().filter(|it| it.panel.len() > 1).collect();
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

/// Who gains most and who loses most: in damage taken, in attack delay and in spell failure.
fn extremes(standings: &[RosterResult]) -> Vec<String> {
    let (mut damage, mut delay, mut failure) = (Vec::new(), Vec::new(), Vec::new());
    let way = |by: f64, gain, loss| if by < 0.0 { gain } else { loss };
    for RosterResult { name, panel, diff, .. } in standings {
        let Some(diff) = diff else { continue };
        for (by, against) in panel.iter().filter_map(|it| Some((it.damage_change?, &it.against))) {
            let (share, way) = (Number::percent(by.abs()), way(by, "less", "more"));
            damage.push((by, format!("{name}, who takes {share} {way} damage from {against}")));
        }
        let delta = diff.to.since(&diff.from);
        let [aut, points] = [Figure::AttackDelay, Figure::SpellFailure].map(|it| delta.or_zero(it));
        let pace = format!("{} aut {}", Number::new(aut.abs(), 2), way(aut, "faster", "slower"));
        delay.push((aut, format!("{name}, who attacks {pace}")));
        let rate = format!("{} points in 100 {}", points.abs(), way(points, "less", "more"));
        failure.push((points, format!("{name}, who fails its spell {rate}")));
    }
    let most = |((verb, sign), all): ((&str, f64), &Vec<(f64, String)>)| {
        let moved = all.iter().filter(|it| it.0 * sign > 0.0);
        let (_, who) = moved.max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))?;
        Some(format!("{verb} most: {who}."))
    };
    let ways = [("Gains", -1.0), ("Loses", 1.0)];
    iproduct!(ways, [&damage, &delay, &failure]).filter_map(most).collect()
}

fn chief_causes(diff: &DiffResult) -> String {
    const MOST: usize = 3;
    let weight =
        |step: &Step| [Figure::Damage, Figure::AttackDelay].map(|it| step.delta.or_zero(it).abs());
    let mut steps: Vec<&Step> = diff.changes.iter().collect();
    steps.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(std::cmp::Ordering::Equal));
    let mut names: Vec<String> = steps.iter().take(MOST).map(|step| label(&step.change)).collect();
    names.dedup();
    names.extend((steps.len() > MOST).then(|| format!("{} more", steps.len() - MOST)));
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
