//! Check changes of gear that were measured in the running game.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use defense::Subject;
use defense::advice::{Compare, Trial};
use defense::morgue::CharacterFile;
use defense_tests::by_hand::{blow, read};
use defense_tests::measured::differences;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of `.jsonl` files, each line a dump, an item to try and the figures after.
    dir: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let (mut count, mut wrong) = (0, 0);
    for path in crate::morgues::files_below(&args.dir, "jsonl")? {
        for (line, number) in fs::read_to_string(&path)?.lines().zip(1..) {
            count += 1;
            if let Err(error) = check(&serde_json::from_str(line)?) {
                wrong += 1;
                println!("{}:{number}: {error}", path.display());
            }
        }
    }
    println!("{} of {count} changes of gear give the game's figures", count - wrong);
    ensure!(count > 0 && wrong == 0, "{wrong} of {count} differ");
    Ok(())
}

/// Fails unless one of the places for the item gives the game's figures, and takes the same off.
fn check(case: &Value) -> Result<()> {
    let text = |key: &str| case[key].as_str().unwrap_or_default();
    let file = CharacterFile::from_bytes(text("id"), text("dump").as_bytes())?;
    let subject = Subject::new(file.request, text("ruleset").parse()?);
    // A blow that is no monster's keeps duels, and their time, out of this.
    let keys = json!({"gear": {"try": [case["try"]]}, "monsters": [blow()], "keep_statuses": true});
    let trials = subject.ask(&read::<Compare>(keys))?.trials;
    // The dump and the case word an item differently, so each is known by what it is.
    let kinds = |items: &[String]| {
        let items = items.iter().map(|item| subject.rules.item(item).ok());
        let mut kinds: Vec<_> = items.map(|it| it.map(|it| (it.slot, it.base, it.plus))).collect();
        kinds.sort();
        kinds
    };
    let (expect, taken_off) = (&case["expect"], read::<Vec<String>>(&case["takes_off"]));
    let agrees = |it: &Trial| match it.standing {
        None => expect["unusable"] == true,
        Some(ours) => {
            differences(expect, &json!(ours)).is_empty()
                && kinds(&it.takes_off) == kinds(&taken_off)
        }
    };
    let ours = json!(trials);
    ensure!(trials.iter().any(agrees), "the game has {expect} without {taken_off:?}, not {ours}");
    Ok(())
}
