//! Report how a folder of morgues fares.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use defense::advice::{Compare, Train};
use defense::duel::Duel;
use defense::fight::Opponent;
use defense::input::Request;
use defense::morgue::{Check, Morgue, SpellCheck};
use defense::{Ruleset, Subject};
use defense_tests::by_hand::{blow, diff, read};
use serde_json::json;
use walkdir::WalkDir;

#[derive(clap::Args)]
pub struct Args {
    /// Every `.txt` file in this folder and below is read.
    dir: PathBuf,
    /// Fail unless this share of the complete files from release builds give all three figures.
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    at_least: usize,
    /// Fail if a file from a release build disagrees though nothing had to be assumed.
    #[arg(long)]
    all_but_assumed: bool,
    /// Fail unless each file has figures in every release, diffs whose steps sum, and the same
    /// answers once it is saved.
    #[arg(long)]
    everywhere: bool,
}

/// How the files of one kind fare.
#[derive(Default)]
struct Tally {
    agree: usize,
    /// A line for each file that does not.
    others: Vec<String>,
}

impl Tally {
    fn add(&mut self, file: &str, disagreement: Option<String>) {
        match disagreement {
            Some(sentence) => self.others.push(format!("{file}: {sentence}")),
            None => self.agree += 1,
        }
    }

    fn total(&self) -> usize {
        self.agree + self.others.len()
    }
}

#[derive(Default)]
struct Report {
    release: Tally,
    trunk: Tally,
    partial: Tally,
    resists: Tally,
    hp: Tally,
    duels: Tally,
    spells: Tally,
    powers: Tally,
    warnings: Vec<String>,
    refused: Vec<String>,
    unread: Vec<String>,
    /// Files from release builds that disagree with nothing assumed.
    unexcused: usize,
}

pub fn run(args: Args) -> Result<()> {
    let files = files_below(&args.dir, "txt")?;
    ensure!(!files.is_empty(), "there are no .txt files in {}", args.dir.display());
    let mut report = Report::default();
    for file in files {
        let name = file.strip_prefix(&args.dir)?.display().to_string();
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        if args.everywhere {
            check_everywhere(&bytes)
                .and_then(|()| check_saved(&bytes))
                .with_context(|| name.clone())?;
        }
        if let Err(error) = report.add(&name, &bytes) {
            report.unread.push(format!("{name}: {error}"));
        }
    }
    report.print();

    let Report { release, unread, unexcused, .. } = report;
    ensure!(unread.is_empty(), "{} of the files could not be read", unread.len());
    let is_enough = release.agree * 100 >= release.total() * args.at_least;
    ensure!(is_enough, "under {}% of the files from release builds agree", args.at_least);
    ensure!(!args.all_but_assumed || unexcused == 0, "{unexcused} disagree with nothing assumed");
    Ok(())
}

impl Report {
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), defense::Error> {
        let morgue: Morgue = defense::morgue::decode(bytes)?.parse()?;
        if let Err(refusal) = morgue.release() {
            self.refused.push(format!("{name}: {refusal}"));
            return Ok(());
        }
        let Check { disagreement, assumed, resist_disagreement, spells, .. } = morgue.check()?;
        self.resists.add(name, resist_disagreement);
        self.duels.add(name, why_no_figures(name, bytes));
        self.hp.add(name, morgue.hp_difference.map(|(ours, games)| format!("{ours}, not {games}")));
        for SpellCheck { name: spell, printed, computed, cause, disagreement, .. } in spells {
            self.powers.add(name, disagreement.map(|it| format!("{spell}: {it}")));
            let figures = format!("{spell} is {computed}%, but the file prints {printed}%");
            self.spells.add(name, cause.map(|cause| format!("{figures}: {cause}")));
        }
        self.warnings.extend(morgue.unread.iter().map(|line| format!("{name}: {line}")));
        let tally = if !morgue.missing.is_empty() {
            &mut self.partial
        } else if morgue.is_trunk() {
            &mut self.trunk
        } else {
            let lacks_no_fact = morgue.assumed.is_empty() && assumed.is_empty();
            self.unexcused += usize::from(disagreement.is_some() && lacks_no_fact);
            &mut self.release
        };
        tally.add(name, disagreement);
        Ok(())
    }

    fn print(&self) {
        let tallies = [
            ("Release builds", "the printed AC, EV and SH", &self.release),
            ("Trunk builds", "the printed AC, EV and SH", &self.trunk),
            ("Partial pastes", "the printed AC, EV and SH", &self.partial),
            (
                "All files",
                "the printed resistances, willpower, regeneration and see invisible",
                &self.resists,
            ),
            ("All files", "figures against a yak", &self.duels),
            ("All files", "the printed maximum hit points", &self.hp),
            ("Spells", "the printed failure", &self.spells),
            ("Spells", "the printed power and damage", &self.powers),
        ];
        for (kind, what, tally) in tallies.into_iter().filter(|(.., tally)| tally.total() > 0) {
            let (agree, total) = (tally.agree, tally.total());
            let share = 100.0 * agree as f64 / total as f64;
            println!("{kind}: {agree} of {total} ({share:.1}%) give {what}");
            tally.others.iter().for_each(|line| println!("  {line}"));
        }
        for (kind, lines) in [
            ("Lines left out", &self.warnings),
            ("Refused", &self.refused),
            ("Not read", &self.unread),
        ] {
            println!("{kind}: {}", lines.len());
            lines.iter().for_each(|line| println!("  {line}"));
        }
    }
}

/// Why a duel with a yak has no chance of dying, if it has none.
fn why_no_figures(name: &str, bytes: &[u8]) -> Option<String> {
    let duel = Subject::read(name, bytes).and_then(|mut subject| {
        subject.request.duel = Some(read(json!({"monster": "yak", "simulate": 10})));
        subject.ask(&Duel::default())
    });
    match duel.map(|it| json!(it)["duel"].take()) {
        Ok(duel) => duel["death"].is_null().then(|| duel["not_computed"].to_string()),
        Err(error) => Some(error.to_string()),
    }
}

/// The character has figures in each release, and a diff to three whose steps sum.
fn check_everywhere(bytes: &[u8]) -> Result<()> {
    let Ok(morgue) = defense::morgue::decode(bytes)?.parse::<Morgue>() else { return Ok(()) };
    let own = morgue.release().map_or(Ok(Ruleset::latest()), str::parse)?;
    let mut request = Request::new(morgue.character);
    request.borrow = Some(true);
    for release in Ruleset::releases() {
        request.answer(&release.parse()?).with_context(|| format!("in {release}"))?;
    }
    // A blow that is no monster's keeps duels, and their time, out of this.
    request.attack = Some(read(blow()));
    for release in ["0.13", "0.27", "0.34"] {
        let steps = diff(&own, &release.parse()?, request.clone()).map_err(Error::msg)?.changes;
        ensure!(steps.iter().all(|it| it.change.id != "gap"), "the way to {release} has a gap");
    }
    Ok(())
}

/// A duel with the killer, the pack and training are answered alike for the morgue and its request.
fn check_saved(bytes: &[u8]) -> Result<()> {
    let Ok(morgue) = Subject::read("morgue", bytes) else { return Ok(()) };
    let saved = Subject::read("saved", &serde_json::to_vec(&morgue.request)?)?;
    let [played, saved] = [morgue, saved].map(|mut subject| {
        let monsters = vec![Opponent::named("jackal")];
        let pack = subject.ask(&Compare { monsters: monsters.clone(), ..Compare::default() });
        let training = subject.ask(&Train { monsters, ..Train::default() });
        subject.request.duel = Some(read(json!({"monster": "killer", "simulate": 20})));
        let duel = subject.ask(&Duel::default()).map(|it| it.answer.duel);
        json!([pack.map(|it| it.trials).ok(), training.map(|it| it.skills).ok(), duel.ok()])
    });
    ensure!(played == saved, "saving it changes an answer");
    Ok(())
}

pub fn files_below(dir: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(dir).sort_by_file_name().into_iter();
    let mut paths: Vec<PathBuf> = entries.map(|it| Ok(it?.into_path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == ending));
    Ok(paths)
}
