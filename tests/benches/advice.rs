//! Advice beside the plain way to the same answer, and each command as a user runs it.

use std::error::Error;
use std::process::{Command, Stdio};

use defense::advice::{Advisor, Figure, Grid, Sweep, Yardstick};
use defense::odds::Threat;
use defense::{Character, Ruleset, Skill};
use defense_tests::program::binary;
use defense_tests::timing::seconds_per_call;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const COMMANDS: [&[&str]; 14] = [
    &["calc"],
    &["compare", "--try", "+2 tower shield", "--try", "no shield"],
    &["compare", "--inventory"],
    &["compare", "--all", "shields"],
    &["compare", "--all", "armour"],
    &["compare", "--all", "weapons"],
    &["duel", "--monster", "death yak"],
    &["history"],
    &["history", "--monster", "yak:10"],
    &["history", "--monster", "yak:100"],
    &["train"],
    &["train", "--points", "5000"],
    &["sweep", "--vary", "shields=0..27"],
    &["sweep", "--vary", "shields=0..27", "--vary", "dodging=0..27"],
];

fn main() -> Result<(), Box<dyn Error>> {
    against_plain_loops()?;
    commands()
}

/// A sweep remembers each block chance, dodge chance and harm. The loop works all three out anew.
fn against_plain_loops() -> Result<(), defense::Error> {
    let hero = Character::new("Minotaur").xl(14).strength(21).dexterity(13);
    let hero = hero.wear("+2 plate armour").wear("+1 kite shield");
    let grid = Grid::new("shields".parse()?).by("dodging".parse()?).figures([Figure::Damage]);
    println!("{:<52}{:>12}{:>12}{:>8}", "", "advice", "plain loop", "ratio");
    for release in ["0.28", "0.34"] {
        let rules: [Ruleset; 1] = [release.parse()?];
        let threat = Threat::typical(&rules[0], hero.xl)?;
        let damage = |cell: u32| {
            let hero =
                hero.clone().skill(Skill::Shields, cell / 28).skill(Skill::Dodging, cell % 28);
            rules[0].resolve(&hero).map(|hero| threat.mean_damage(&hero))
        };
        let plain = seconds_per_call(|| (0..28 * 28).map(damage).collect::<Vec<_>>());
        let swept = seconds_per_call(|| {
            Sweep::new(&rules, &hero, &grid).map(|sweep| sweep.rows().collect::<Vec<_>>())
        });
        let name = format!("{release}: damage at 28 × 28 skills");
        println!("{name:<52}{:>9.1} ms{:>9.1} ms{:>7.1}×", 1e3 * swept, 1e3 * plain, plain / swept);

        let advisor = Advisor::new(&rules[0], &hero, &Yardstick::default())?;
        let widest = seconds_per_call(|| advisor.split(100_000));
        println!(
            "{:<52}{:>9.1} ms",
            format!("{release}: the widest split, 0 to 27 in all"),
            1e3 * widest
        );
    }
    Ok(())
}

/// From the start of the process to its end, beside `calc`, which does little but start.
fn commands() -> Result<(), Box<dyn Error>> {
    let binary = binary("release")?;
    println!("\n{:<64}{:>12}{:>8}", "on examples/morgue.txt", "time", "to calc");
    for release in ["0.28", "0.34"] {
        let mut calc = None;
        for arguments in COMMANDS {
            let mut command = Command::new(&binary);
            command.args(arguments).args(["examples/morgue.txt", "--ruleset", release]);
            command.current_dir(ROOT).stdout(Stdio::null()).stderr(Stdio::null());
            let name = format!("{release}: {}", arguments.join(" "));
            if !command.status()?.success() {
                return Err(format!("{name} failed").into());
            }
            let seconds = seconds_per_call(|| command.status());
            let ratio = seconds / *calc.get_or_insert(seconds);
            println!("{name:<64}{:>9.1} ms{ratio:>7.1}×", 1e3 * seconds);
        }
    }
    Ok(())
}
