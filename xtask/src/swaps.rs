//! Check changes of gear that were measured in the running game.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use defense::advice::{Compare, Gear, Trial};
use defense::morgue::CharacterFile;
use defense::{Figure, Ruleset, Slot, Subject, Values};
use serde::Deserialize;

/// The measured delay has four decimals.
const DELAY_TOLERANCE: f64 = 0.0001;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of `.jsonl` files, each line a dump, an item to try and the figures after.
    dir: PathBuf,
}

#[derive(Deserialize)]
struct Case {
    ruleset: String,
    id: String,
    dump: String,
    #[serde(rename = "try")]
    tried: String,
    takes_off: Vec<String>,
    expect: Expected,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Expected {
    Figures { ac: i64, ev: i64, sh: i64, attack_delay: f64 },
    Refusal { unusable: bool },
}

pub fn run(args: Args) -> Result<()> {
    let (mut count, mut wrong) = (0, 0);
    for entry in
        fs::read_dir(&args.dir).with_context(|| format!("cannot list {}", args.dir.display()))?
    {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "jsonl") {
            continue;
        }
        for line in fs::read_to_string(&path)?.lines() {
            let case: Case = serde_json::from_str(line)?;
            count += 1;
            if let Err(error) = case.check() {
                wrong += 1;
                println!("{} {}, `{}`: {error}", case.ruleset, case.id, case.tried);
            }
        }
    }
    println!("{} of {count} changes of gear give the game's figures", count - wrong);
    ensure!(count > 0 && wrong == 0, "{wrong} of {count} differ");
    Ok(())
}

impl Case {
    fn check(&self) -> Result<()> {
        let file = CharacterFile::from_bytes(&self.id, self.dump.as_bytes())?;
        let rules: Ruleset = self.ruleset.parse()?;
        let gear = Gear { tried: vec![self.tried.clone()], ..Gear::default() };
        // A blow that is no monster's keeps duels, and their time, out of this.
        let monsters = vec![serde_json::from_str(r#"{"hd": 5, "damage": 10}"#)?];
        let question = Compare { gear, monsters, keep_statuses: true, ..Compare::default() };
        let trials = Subject::new(file.request, rules.clone()).ask(&question)?.trials;
        let shown = |it: Values| {
            [Figure::Ac, Figure::Ev, Figure::Sh].map(|figure| it.or_zero(figure) as i64)
        };
        // The dump and the case word an item differently, so each is known by what it is.
        let kinds = |items: &[String]| {
            let read =
                items.iter().map(|item| rules.item(item).map(|it| (it.slot, it.base, it.plus)));
            read.collect::<Result<Vec<(Slot, String, i64)>, _>>().ok().map(|mut kinds| {
                kinds.sort();
                kinds
            })
        };
        let agrees = |trial: &Trial| match (&self.expect, trial.standing) {
            (Expected::Refusal { unusable }, None) => *unusable,
            (&Expected::Figures { ac, ev, sh, attack_delay }, Some(ours)) => {
                shown(ours) == [ac, ev, sh]
                    && ours[Figure::AttackDelay]
                        .is_some_and(|it| (it - attack_delay).abs() <= DELAY_TOLERANCE)
                    && kinds(&trial.takes_off) == kinds(&self.takes_off)
            }
            _ => false,
        };
        if !trials.iter().any(agrees) {
            let outcome = |it: &Trial| {
                let figures = it.standing.map(|it| (shown(it), it[Figure::AttackDelay]));
                format!(
                    "{figures:?} without {:?} {:?}",
                    it.takes_off,
                    it.error.as_ref().map(ToString::to_string)
                )
            };
            let ours: Vec<String> = trials.iter().map(outcome).collect();
            bail!(
                "the game has {:?} without {:?}; here it is {}",
                self.expect,
                self.takes_off,
                ours.join(" or ")
            );
        }
        Ok(())
    }
}
