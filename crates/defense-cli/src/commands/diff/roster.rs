//! `--roster`: many characters under two rule sets, from who gains most to who loses most.

use std::path::{Path, PathBuf};

use defense::diff::{Diff, Entrant, Standing, Step};
use defense::{Error, ErrorCode, Ruleset};
use defense_morgue::CharacterFile;

use super::gauges::{DELAY, FAILURE, Gauge, SHOWN};
use super::listing::label;
use crate::input::file;
use crate::output::{Cell, Number, Report, Table, messages};

/// The characters in a folder, by file name. A file that holds none is passed over with a warning.
pub fn read_folder(folder: &Path) -> Result<Vec<Entrant>, Error> {
    let unreadable = |error| file::unreadable(folder, &error);
    let entries = folder.read_dir().map_err(unreadable)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<Result<_, _>>().map_err(unreadable)?;
    paths.sort();
    let mut entrants = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        match file::read_text(path)
            .and_then(|text| CharacterFile::from_text(&file::name(path), &text))
        {
            Ok(character) => entrants.push(Entrant::new(name, character.request)),
            Err(error) => messages::warning(format!("left out: {error}")),
        }
    }
    if entrants.is_empty() {
        let message = format!("{} holds no morgue, TOML or JSON character", folder.display());
        return Err(Error::new(ErrorCode::Io, message));
    }
    Ok(entrants)
}

pub fn report<'a>(from: &Ruleset, to: &Ruleset, standings: &[Standing]) -> Report<'a> {
    let mut report = Report::new("Who gains and who loses", [from.name(), to.name()]);
    report.notes(extremes(standings));
    let diffs = || standings.iter().filter_map(|standing| standing.diff.as_ref());
    let has_moved =
        |gauge: &Gauge| diffs().any(|diff| gauge.number(&diff.from) != gauge.number(&diff.to));
    let gauges: Vec<Gauge> = SHOWN.into_iter().chain([DELAY, FAILURE]).filter(has_moved).collect();
    let headers = gauges.iter().map(|gauge| gauge.header);
    let mut table = Table::new(["Character", "Damage taken"].into_iter().chain(headers));
    let mut causes = Table::new(["Character", "Against", "Changes, the greatest first"]);
    for Standing { name, damage_change, diff, error, .. } in standings {
        let Some(diff) = diff else {
            table.row([name.as_str().into(), Cell::from(error.as_ref().map(Error::message)).dim()]);
            continue;
        };
        let share = Cell::from(damage_change.map(|share| Number::percent(share).signed()));
        let opening = [name.as_str().into(), share.judged(false)];
        table.row(
            opening.into_iter().chain(gauges.iter().map(|it| it.changed(&diff.from, &diff.to))),
        );
        causes.row([name.clone(), diff.attack.to_string(), chief_causes(diff)].map(Cell::from));
    }
    report.table(table);
    report.table(causes.titled("Why"));
    report
}

fn extremes(standings: &[Standing]) -> Vec<String> {
    let shares = || standings.iter().filter_map(|it| Some((&it.name, it.damage_change?)));
    let gainer = shares().next().filter(|(_, share)| *share < 0.0);
    let loser = shares().next_back().filter(|(_, share)| *share > 0.0);
    let sentence = |verb: &str, way: &str, (name, share): (&String, f64)| {
        format!("{verb} most: {name}, who takes {} {way} damage.", Number::percent(share.abs()))
    };
    let gainer = gainer.map(|it| sentence("Gains", "less", it));
    gainer.into_iter().chain(loser.map(|it| sentence("Loses", "more", it))).collect()
}

fn chief_causes(diff: &Diff) -> String {
    const MOST: usize = 3;
    let weight = |step: &Step| [step.delta.mean_damage.abs(), step.delta.attack_delay.abs()];
    let mut steps: Vec<&Step> = diff.changes.iter().collect();
    steps.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(std::cmp::Ordering::Equal));
    let mut names: Vec<String> = steps.iter().take(MOST).map(|step| label(&step.change)).collect();
    names.dedup();
    names.extend((steps.len() > MOST).then(|| format!("{} more", steps.len() - MOST)));
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
