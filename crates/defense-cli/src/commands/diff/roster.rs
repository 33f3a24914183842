//! `--roster`: many characters under two rule sets, from who gains most to who loses most.

use std::path::Path;

use defense::Figure;
use defense::diff::{DiffResult, NamedRequest, RosterResult, Step};
use defense::morgue::CharacterFile;
use defense::{Error, ErrorCode, NoteKind, Ruleset, Values};

use super::gauges::{SHOWN, number};
use super::listing::label;
use crate::input::{as_sentence, file};
use crate::output::{Cell, Number, Report, Table, figure, messages};

/// The characters in a folder and in those below it, by path. A file that holds none is passed
/// over with a warning.
pub fn read_folder(folder: &Path) -> Result<Vec<NamedRequest>, Error> {
    let mut characters = Vec::new();
    for path in &file::files_in(folder).collect::<Vec<_>>() {
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
        match file::read(path)
            .and_then(|bytes| CharacterFile::from_bytes(&file::name(path), &bytes))
        {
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
    let mut table = Table::new(["Character", "Damage taken", "Against"].into_iter().chain(headers));
    let mut causes = Table::new(["Character", "Changes, the greatest first"]);
    for RosterResult { name, damage_change, diff, error, .. } in standings {
        let Some(diff) = diff else {
            table.row([name.as_str().into(), Cell::from(error.as_ref().map(Error::message)).dim()]);
            continue;
        };
        let share = Cell::from(damage_change.map(|share| Number::percent(share).signed()));
        let opening = [name.as_str().into(), share.judged(false), diff.attack.to_string().into()];
        table.row(
            opening.into_iter().chain(
                figures
                    .iter()
                    .map(|it| figure::changed(*it, diff.from.values()[*it], diff.to.values()[*it])),
            ),
        );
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
    for RosterResult { name, panel, .. } in judged {
        let shares =
            panel.iter().map(|it| it.damage_change.map(|share| Number::percent(share).signed()));
        table.row(
            [name.as_str().into()].into_iter().chain(shares.map(|it| Cell::from(it).judged(false))),
        );
    }
    table.titled("Damage taken from each opponent")
}

/// Who gains most and who loses most: in damage taken, in attack delay and in spell failure.
fn extremes(standings: &[RosterResult]) -> Vec<String> {
    type Reading = fn(&RosterResult, &Values) -> Vec<(f64, String)>;
    let damage: Reading = |standing, _| {
        let shares = standing.panel.iter().filter_map(|it| Some((it.damage_change?, &it.against)));
        let words = |share: f64, against| {
            let way = if share < 0.0 { "less" } else { "more" };
            format!("takes {} {way} damage from {against}", Number::percent(share.abs()))
        };
        shares.map(|(share, against)| (share, words(share, against))).collect()
    };
    let delay: Reading = |_, delta| {
        let aut = delta.or_zero(Figure::AttackDelay);
        let way = if aut < 0.0 { "faster" } else { "slower" };
        vec![(aut, format!("attacks {} aut {way}", Number::new(aut.abs(), 2)))]
    };
    let failure: Reading = |_, delta| {
        let points = delta.or_zero(Figure::SpellFailure);
        let way = if points < 0.0 { "less" } else { "more" };
        vec![(points, format!("fails its spell {} points in 100 {way}", points.abs()))]
    };
    let mut sentences = Vec::new();
    for (verb, sign) in [("Gains", -1.0), ("Loses", 1.0)] {
        for read in [damage, delay, failure] {
            let each = standings.iter().filter_map(|standing| {
                let diff = standing.diff.as_ref()?;
                let readings = read(standing, &diff.to.since(&diff.from));
                Some(readings.into_iter().map(|(by, words)| (by * sign, &standing.name, words)))
            });
            let most = each.flatten().filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
            sentences
                .extend(most.map(|(_, name, words)| format!("{verb} most: {name}, who {words}.")));
        }
    }
    sentences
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
