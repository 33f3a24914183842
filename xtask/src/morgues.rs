//! Report how a folder of morgues fares.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use defense::diff::{Diff, DiffResult, Step};
use defense::fight::{Damage, Opponent};
use defense::input::{Request, Rules};
use defense::morgue::{Check, Morgue, SpellCheck};
use defense::{Ruleset, Subject};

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
    /// Fail unless each file has figures in every release, and diffs whose steps sum.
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
    spells: Tally,
    warnings: Vec<String>,
    refused: Vec<String>,
    unread: Vec<String>,
    /// Files from release builds that disagree with nothing assumed.
    unexcused: usize,
}

pub fn run(args: Args) -> Result<()> {
    let files = text_files(&args.dir)?;
    ensure!(!files.is_empty(), "there are no .txt files in {}", args.dir.display());
    let mut report = Report::default();
    for file in files {
        let name = file.strip_prefix(&args.dir)?.display().to_string();
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        if args.everywhere {
            check_everywhere(&bytes).with_context(|| name.clone())?;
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
        match resist_disagreement {
            Some(sentence) => self.resists.others.push(format!("{name}: {sentence}")),
            None => self.resists.agree += 1,
        }
        match morgue.hp_difference {
            Some((ours, printed)) => self.hp.others.push(format!("{name}: {ours}, not {printed}")),
            None => self.hp.agree += 1,
        }
        for SpellCheck { name: spell, printed, computed, cause, .. } in spells {
            match cause {
                Some(cause) => self.spells.others.push(format!(
                    "{name}: {spell} is {computed}%, but the file prints {printed}%: {cause}"
                )),
                None => self.spells.agree += 1,
            }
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
        match disagreement {
            Some(sentence) => tally.others.push(format!("{name}: {sentence}")),
            None => tally.agree += 1,
        }
        Ok(())
    }

    fn print(&self) {
        let tallies = [
            ("Release builds", "AC, EV and SH", &self.release),
            ("Trunk builds", "AC, EV and SH", &self.trunk),
            ("Partial pastes", "AC, EV and SH", &self.partial),
            ("All files", "resistances", &self.resists),
            ("All files", "maximum hit points", &self.hp),
            ("Spells", "failure", &self.spells),
        ];
        for (kind, what, tally) in tallies.into_iter().filter(|(.., tally)| tally.total() > 0) {
            let (agree, total) = (tally.agree, tally.total());
            let share = 100.0 * agree as f64 / total as f64;
            println!("{kind}: {agree} of {total} ({share:.1}%) give the printed {what}");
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
    request.attack =
        Some(Opponent { hd: Some(10), damage: Some(Damage::Listed(30)), ..Opponent::default() });
    let subject = Subject::new(request, own.clone());
    for release in ["0.13", "0.27", "0.34"] {
        let (from, to) = (Some(Rules::Loaded(own.clone())), Some(Rules::Name(release.into())));
        let DiffResult { from, to, changes, .. } =
            subject.ask(&Diff { from, to, ..Diff::default() })?;
        for figure in Step::figures() {
            let steps: f64 = changes.iter().map(|step| step.delta.or_zero(figure)).sum();
            let whole = to.since(&from).or_zero(figure);
            ensure!(
                (steps - whole).abs() < 1e-6,
                "the steps to {release} do not sum in {}",
                figure.key()
            );
        }
        ensure!(
            changes.iter().all(|step| step.change.id != "gap"),
            "the way to {release} has a gap"
        );
    }
    Ok(())
}

fn text_files(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir).with_context(|| format!("cannot list {}", dir.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(text_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "txt") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
